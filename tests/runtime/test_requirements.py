import tomllib
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]


def pins(name):
    parsed = [Requirement(line) for line in (ROOT / name).read_text().splitlines()]
    return {canonicalize_name(pin.name): str(pin.specifier).removeprefix("==") for pin in parsed}


def test_the_pins_meet_pyproject():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    running, developing = pins("requirements.txt"), pins("requirements-dev.txt")
    for wishes, pinned in ((project["dependencies"], running), (project["optional-dependencies"]["dev"], developing)):
        for wish in map(Requirement, wishes):
            version = pinned.get(canonicalize_name(wish.name))
            assert version and version in wish.specifier, f"{wish} is not pinned: run `make requirements`"
    assert running.items() <= developing.items()
    assert "torch" not in developing
