"""Build the Windows download, on any system that has micromamba: ``python -m tools.windows_zip``."""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PYTHON_VERSION = "3.11"
MOST_BYTES = 100 * 10**6
#: What Python's own packages hold that Weathergage never loads.
_UNUSED = (
    "conda-meta", "include", "libs", "Library", "Scripts", "Tools", "etc", "share", "Lib/ensurepip", "Lib/idlelib",
    "Lib/lib2to3", "Lib/test", "Lib/tkinter", "Lib/turtledemo", "Lib/venv", "DLLs/_tkinter.pyd", "DLLs/_test*",
    "Lib/site-packages/bin", "Lib/site-packages/numpy/**/tests", "tcl*.dll", "tk*.dll", "**/*.pdb", "**/__pycache__",
)  # fmt: skip
_START = r"""@echo off
if not exist "%~dp0python\python.exe" (
  echo Extract the whole zip first: right-click it, then Extract All.
  echo Extrayez d'abord tout le zip : clic droit, puis Extraire tout.
  pause
  exit /b 1
)
rem Isolated, so that no other Python on this computer has a say.
"%~dp0python\python.exe" -I -m weathergage_bridge %*
if errorlevel 1 pause
"""
_READ_ME = """Double-click "Start Weathergage". Your campaigns are kept in %LOCALAPPDATA%\\Weathergage and not here,
so a newer Weathergage opens them too. The manual is under the i at the top of its page.
The licences of Python and its libraries are in "licences".

Double-cliquez sur « Start Weathergage ». Vos campagnes sont dans %LOCALAPPDATA%\\Weathergage et non ici :
une version plus récente les ouvrira donc aussi. Le manuel est sous le i, en haut de la page.
Les licences de Python et de ses bibliothèques sont dans « licences ».
"""


def fetch_python(python: Path, licences: Path) -> None:
    """conda-forge's build, with its libraries beside it so that it needs nothing on the PATH."""
    options = ["--yes", "--quiet", "--always-copy", "--no-py-pin", "--platform", "win-64", "--channel", "conda-forge"]
    wanted = f"python={PYTHON_VERSION}"
    subprocess.run(["micromamba", "create", *options, "--prefix", python, wanted], check=True)
    for record in (python / "conda-meta").glob("*.json"):
        package = json.loads(record.read_bytes())
        found = Path(package["extracted_package_dir"]) / "info" / "licenses"
        if found.is_dir():
            shutil.copytree(found, licences / package["name"])
    for library in (python / "Library" / "bin").glob("*.dll"):
        shutil.move(library, python / library.name)
    # The installer puts pip and its kin where this system would, and none of them is needed.
    shutil.rmtree(python / "Lib" / "site-packages", ignore_errors=True)
    shutil.rmtree(python / "lib" / f"python{PYTHON_VERSION}", ignore_errors=True)


def install_weathergage(packages: Path, licences: Path, scratch: Path, also: list[str]) -> None:
    pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", scratch, ROOT], check=True)
    target = ["--platform", "win_amd64", "--python-version", PYTHON_VERSION, "--only-binary=:all:", "--no-compile"]
    # pip reads a dependency's conditions for this system and not for Windows, where click wants colorama.
    wanted = [*map(str, scratch.glob("*.whl")), "colorama", *also]
    subprocess.run([*pip, "install", *target, "--target", packages, *wanted], check=True)
    for about in packages.glob("*.dist-info"):
        (about / "direct_url.json").unlink(missing_ok=True)
        terms = [path for path in about.rglob("*") if path.is_file() and _is_licence(path.relative_to(about))]
        for path in terms or [about / "METADATA"]:
            copy = licences / about.name.partition("-")[0] / path.relative_to(about)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(path, copy)


def _is_licence(path: Path) -> bool:
    return any(word in path.as_posix().lower() for word in ("licen", "copying", "notice"))


def prune(python: Path) -> None:
    for path in [path for pattern in _UNUSED for path in python.glob(pattern)]:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)


def build(output: Path, also: list[str]) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch) / "Weathergage"
        python, licences = folder / "python", folder / "licences"
        fetch_python(python, licences)
        install_weathergage(python / "Lib" / "site-packages", licences, Path(scratch), also)
        prune(python)
        (folder / "Start Weathergage.bat").write_text(_START, encoding="ascii", newline="\r\n")
        (folder / "Read me - Lisez-moi.txt").write_text(_READ_ME, encoding="utf-8-sig", newline="\r\n")
        output.parent.mkdir(parents=True, exist_ok=True)
        with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
            for path in sorted(path for path in folder.rglob("*") if path.is_file()):
                archive.write(path, path.relative_to(scratch))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("-o", "--output", type=Path, default=ROOT / "dist" / "Weathergage-windows.zip")
    parser.add_argument("--with", dest="also", action="append", default=[], help="a requirement to add, such as a pin")
    options = parser.parse_args()
    if not shutil.which("micromamba"):
        parser.error("micromamba is needed, to fetch Python for Windows: see https://mamba.readthedocs.io")
    build(options.output, options.also)
    size = options.output.stat().st_size
    print(f"{options.output}: {size / 10**6:.0f} MB")
    return 0 if size < MOST_BYTES else 1


if __name__ == "__main__":
    sys.exit(main())
