"""Gives ``start.py`` and ``check.py`` a private environment in ``.venv``, using nothing but Python itself."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
HOME = ROOT / ".venv"
PROGRAMS = HOME / ("Scripts" if sys.platform == "win32" else "bin")
PYTHON = PROGRAMS / ("python.exe" if sys.platform == "win32" else "python")

_NO_NETWORK = (
    "Weathergage could not fetch what it needs. Check the internet connection and try again.\n"
    "Weathergage n'a pas pu télécharger ce qu'il lui faut. Vérifiez la connexion et réessayez."
)


def prepare(extra: str = "") -> None:
    """Install Weathergage, unless that has been done for these dependencies, this folder and this Python."""
    if sys.version_info[:2] < (3, 11):  # noqa: UP036 - this file is run by whatever Python the user has
        sys.exit("Weathergage needs Python 3.11 or newer. / Il faut Python 3.11 ou plus récent. https://www.python.org")
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    receipt = HOME / f"installed{extra}.txt"
    works = _succeeds(str(PYTHON), "-c", "")
    if works and receipt.exists() and receipt.read_text(encoding="ascii") == wanted:
        return
    print("Setting Weathergage up, once: about a minute. / Première installation : environ une minute.", flush=True)
    if not (works and _succeeds(str(PYTHON), "-c", "import pip")):
        _make_environment()
    # Compiling all of the checks' tools takes longer than installing them, and most of their code is never imported.
    target = ["--no-compile", "-e", f".[{extra}]"] if extra else ["-e", "."]
    if subprocess.call([PYTHON, "-m", "pip", "install", "-qq", "--disable-pip-version-check", *target], cwd=ROOT):
        sys.exit(_NO_NETWORK)
    receipt.write_text(wanted, encoding="ascii")


def environment() -> dict[str, str]:
    """Our variables, with the source folders named in them.

    The install names them too, in a ``.pth`` file. But on Windows an older Python misreads the accents in that file,
    and on macOS Python skips it once iCloud has marked it as hidden.
    """
    folders = [str(ROOT / name) for name in ("rules", "printables", "bridge")]
    return {**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, [*folders, os.environ.get("PYTHONPATH")]))}


def _make_environment() -> None:
    if not _succeeds(sys.executable, "-m", "venv", "--clear", str(HOME)):
        sys.exit(
            f"Python could not create {HOME}. Move Weathergage to a folder of your own; "
            "on Debian or Ubuntu, also install the package python3-venv.\n"
            f"Python n'a pas pu créer {HOME}. Déplacez Weathergage dans un dossier à vous ; "
            "sous Debian ou Ubuntu, installez aussi le paquet python3-venv."
        )


def _succeeds(*command: str) -> bool:
    try:
        return subprocess.run(command, capture_output=True, check=False).returncode == 0
    except OSError:
        return False
