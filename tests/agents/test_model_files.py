import hashlib
import json
import os
import pickle
import subprocess
import sys
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest

from voiceshop.core.errors import Invalid
from voiceshop.engines import bundles, prepare, store
from voiceshop.engines.convert import checkpoints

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


class Mirror(BaseHTTPRequestHandler):
    """A hub with one model, which has only the older kind of weights."""

    def do_GET(self):
        name, body = "pytorch_model.bin", WEIGHTS
        if "/tree/" in self.path:
            body = json.dumps([{"type": "file", "path": name, "size": len(WEIGHTS), "oid": "b" * 40}]).encode()
        elif self.path.startswith("/api/"):
            body = json.dumps({"id": "maker/small", "sha": "a" * 40, "siblings": [{"rfilename": name}]}).encode()
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("X-Repo-Commit", "a" * 40)
        self.send_header("ETag", hashlib.sha256(body).hexdigest())
        self.end_headers()
        self.wfile.write(body if self.command == "GET" else b"")

    do_HEAD = do_GET


def test_models_come_from_a_mirror(tmp_path):
    code = (
        "import shutil; from voiceshop.engines import store;"
        "build = lambda source, target: shutil.copy(source / 'pytorch_model.bin', target);"
        "store.ready(store.Model('test-1', 'maker/small', ('model.safetensors',), build))"
    )
    with ThreadingHTTPServer(("127.0.0.1", 0), Mirror) as mirror:
        threading.Thread(target=mirror.serve_forever, daemon=True).start()
        variables = {"HF_ENDPOINT": f"http://127.0.0.1:{mirror.server_port}", "HF_HOME": str(tmp_path / "hub")}
        variables |= {"VOICESHOP_CACHE": str(tmp_path), "HF_HUB_OFFLINE": "0"}
        done = subprocess.run([sys.executable, "-c", code], env=os.environ | variables, capture_output=True, text=True)
        mirror.shutdown()
    assert not done.returncode, done.stderr
    assert (tmp_path / "models/test-1--maker--small/pytorch_model.bin").read_bytes() == WEIGHTS


def checkpoint(folder, pickled):
    with zipfile.ZipFile(folder / "pytorch_model.bin", "w") as archive:
        archive.writestr("archive/data.pkl", pickled)
        archive.writestr("archive/data/0", np.arange(6, dtype="<f4").tobytes())
    return folder / "pytorch_model.bin"


def test_older_weights_are_read_as_tensors_only(tmp_path):
    def transposed(offset):
        storage = "(Vstorage\nctorch\nFloatStorage\nV0\nVcpu\nI6\ntQ"
        return f"(Vw\nctorch._utils\n_rebuild_tensor_v2\n({storage}I{offset}\n(I3\nI2\nt(I1\nI3\nttRd.".encode()

    assert checkpoints.load(checkpoint(tmp_path, transposed(0)))["w"].tolist() == [[0, 3], [1, 4], [2, 5]]
    for pickled in (transposed(1), pickle.dumps({"w": print}), b"junk"):
        with pytest.raises(ValueError):
            checkpoints.load(checkpoint(tmp_path, pickled))
