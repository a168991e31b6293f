"""The product away from its checkout: as a wheel, from a git URL, and set up by ``start.py``."""

import io
import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from support.api import BridgeProcess, sender
from support.table import open_table

ROOT = Path(__file__).parents[1]
PROGRAMS = "Scripts" if sys.platform == "win32" else "bin"


def run(*command, **options):
    done = subprocess.run([str(part) for part in command], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def copy_of_the_checkout(folder):
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT).split("\0")
    for name in filter(lambda name: name and (ROOT / name).is_file(), listed):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(ROOT / name, folder / name)
    return folder


def installed(folder, *requirement):
    """The command of an environment that has only this install of Weathergage, and borrows our dependencies."""
    venv.create(folder)
    python = folder / PROGRAMS / "python"
    run(sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", *requirement)
    packages = Path(run(python, "-c", "import sysconfig; print(sysconfig.get_path('purelib'))").strip())
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"), encoding="utf-8")
    assert run(python, "-c", "from weathergage.core.data import TEMPLATES; print(TEMPLATES)", cwd=folder).startswith(
        str(packages)
    )
    return [folder / PROGRAMS / "weathergage"]


def serves_the_module_and_prints(command, folder):
    with BridgeProcess(folder / "data", command=command, cwd=folder) as bridge:
        names = zipfile.ZipFile(io.BytesIO(bridge.api.get("//foundry/weathergage.zip").data)).namelist()
        for wanted in ("module.json", "panels/app.js", "lang/fr.json", "fonts/serif.ttf", "fonts/sans-licence.txt"):
            assert any(name.endswith(wanted) for name in names)
        assert bridge.api.get("//").mimetype == "text/html"
        assert bridge.api.start("crossing")["view"]["length"] == 10
        assert "Mener une partie" in bridge.api.get("//manual/fr/playing.md").get_data(as_text=True)
        convoy = bridge.api.act(bridge.api.start("convoy"), {"type": "skip"})
        assert bridge.api.get(f"/games/{convoy['id']}/print/kit.pdf").data.startswith(b"%PDF")
        port = urlsplit(open_table(bridge.api)["invitation"]["url"]).port
        assert sender(port)("GET", "/", None, {}).mimetype == "text/html"
    run(*command, "print", "weather", "-o", "weather.pdf", cwd=folder)
    assert (folder / "weather.pdf").read_bytes().startswith(b"%PDF")


def test_the_wheel(tmp_path):
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, ROOT)
    (wheel,) = tmp_path.glob("*.whl")
    assert not [
        name for name in zipfile.ZipFile(wheel).namelist() if "node_modules" in name or name.startswith("tests")
    ]
    serves_the_module_and_prints(installed(tmp_path / "env", wheel), tmp_path)


@pytest.mark.long
def test_an_install_from_a_git_url(tmp_path):
    repository = copy_of_the_checkout(tmp_path / "repository")
    for arguments in (["init"], ["add", "."], ["commit", "-m", "Copy"]):
        run("git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid", *arguments, cwd=repository)
    serves_the_module_and_prints(installed(tmp_path / "env", f"git+{repository.as_uri()}"), tmp_path)


@pytest.mark.long
def test_start_py_sets_everything_up_once(tmp_path):
    checkout = copy_of_the_checkout(tmp_path / "Téléchargements (1)")
    command = [
        Path(sys.base_prefix) / "bin" / "python3" if sys.platform != "win32" else sys.executable,
        checkout / "start.py",
    ]
    assert "Setting Weathergage up" in run(*command, "--version")
    assert "Setting Weathergage up" not in run(*command, "--version")
    serves_the_module_and_prints(command, tmp_path)
