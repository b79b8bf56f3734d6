import zipfile

import pytest

from voiceshop.core.errors import Invalid
from voiceshop.engines import bundles, prepare, store

WEIGHTS = b"weights" * 100


@pytest.fixture
def bundle(tmp_path, monkeypatch):
    """Made on one machine; the test runs on another, whose cache is empty."""
    model = store.Model("test-1", "maker/small", (), lambda source, target: None)
    for module in (bundles, prepare):
        monkeypatch.setattr(module, "needed_models", lambda: [model])
    monkeypatch.setenv("VOICESHOP_CACHE", str(tmp_path / "there"))
    (model.folder / "voices").mkdir(parents=True)
    (model.folder / "voices/a.bin").write_bytes(WEIGHTS)
    bundles.make(tmp_path / "models.zip")
    monkeypatch.setenv("VOICESHOP_CACHE", str(tmp_path / "here"))
    return tmp_path / "models.zip", model


def test_a_bundle_makes_the_hub_needless(bundle):
    file, model = bundle
    assert prepare.missing_models() == [model]
    assert bundles.install(file) == bundles.install(file) == ["test-1--maker--small"]
    assert (store.ready(model) / "voices/a.bin").read_bytes() == WEIGHTS


@pytest.mark.parametrize("harm", ["cut", "changed", "outside", "missing"])
def test_a_bad_bundle_installs_nothing(bundle, harm):
    file, model = bundle
    if harm == "outside":
        with zipfile.ZipFile(file, "a") as archive:
            archive.writestr("models/a/../../../b", "")
    elif harm == "missing":
        file.unlink()
    else:
        file.write_bytes(file.read_bytes()[:400] if harm == "cut" else file.read_bytes().replace(b"tsw", b"xxx", 1))
    with pytest.raises(Invalid, match=r"models\.zip"):
        bundles.install(file)
    assert not model.folder.exists()
