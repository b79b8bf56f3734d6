"""Installs Voiceshop as a user would, into a new environment outside the checkout, and speaks to it.

python -m tests.runtime.installed wheel|git [--python PATH]
"""

import argparse
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import httpx

from tests.live import Installation
from tests.runtime.speaking import REQUESTS, check_speech

ROOT = Path(__file__).parents[2]
PACKAGES = ("voiceshop", "catalog", "sessions_app", "orders", "compliance", "templates")


def output(*command):
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout


def install(kind, python, folder):
    output(python, "-m", "venv", folder / "venv")
    pip = [folder / "venv/bin/pip", "install", "--quiet"]
    if kind == "git":
        output(*pip, f"git+{ROOT.as_uri()}")
    else:
        output(sys.executable, "-m", "build", "--outdir", folder)
        output(*pip, "--constraint", ROOT / "requirements.txt", *folder.glob("*.whl"))
    (site,) = folder.glob("venv/lib/python*/site-packages")
    tracked = output("git", "ls-files", "-z", *PACKAGES).strip("\0").split("\0")
    missing = [name for name in tracked if not (site / re.sub("^templates/", "voiceshop/templates/", name)).exists()]
    assert not missing, f"Not installed: {missing}"
    assert not (site / "torch").exists()
    return folder / "venv/bin/voiceshop"


def check_pages(shop):
    with httpx.Client(base_url=shop.url, follow_redirects=True, timeout=60, trust_env=False) as browser:
        home = browser.get("/").raise_for_status().text
        shops = set(re.findall(r'href="(/[^"]*demo-[^"]*)"', home))
        assert len(shops) >= 2, "The home page does not lead to the demo shops"
        for path in ("/admin/", *shops):
            assets = re.findall(r'"(/static/[^"]+\.\w+)"', browser.get(path).raise_for_status().text)
            assert assets, f"{path} has no static files"
            for asset in assets:
                browser.get(asset).raise_for_status()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=["wheel", "git"])
    parser.add_argument("--python", default=sys.executable)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        program = install(options.kind, options.python, Path(folder))
        with Installation(program=[str(program)], env={"PYTHONPATH": ""}) as shop:
            check_pages(shop)
            for merchant in REQUESTS:
                check_speech(shop, merchant)
            assert shop.stop() == 0
            assert "Traceback" not in shop.log, shop.log
    print(f"The {options.kind} installation works.")


if __name__ == "__main__":
    main()
