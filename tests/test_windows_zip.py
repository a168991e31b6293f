"""The Windows download, run under Wine, which is not Windows."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from support.api import BridgeProcess
from support.tables import SAMPLES, old_workbook, sample_rows

ROOT = Path(__file__).parents[1]
#: The current rpds-py does not load in Wine 8. Nor does calamine, so an .ods is not tried. Nothing else differs from
#: the zip that GMs get.
FOR_WINE = "rpds-py==0.18.0"

pytestmark = [
    pytest.mark.long,
    pytest.mark.skipif(not (shutil.which("wine") and shutil.which("micromamba")), reason="needs Wine and micromamba"),
]


@pytest.fixture(scope="module")
def unzipped(tmp_path_factory):
    folder = tmp_path_factory.mktemp("windows") / "Mes Téléchargements (1)"
    built = os.environ.get("WEATHERGAGE_ZIP") or folder.parent / "built.zip"
    if not Path(built).exists():
        command = [sys.executable, "-m", "tools.windows_zip", "-o", built, "--with", FOR_WINE]
        subprocess.run(command, cwd=ROOT, check=True)
    zipfile.ZipFile(built).extractall(folder)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WINEPREFIX", str(folder.parent / "wine"))
        patch.setenv("WINEDEBUG", "-all")
        # numpy needs Microsoft's C library, which the zip holds, and not Wine's own.
        patch.setenv("WINEDLLOVERRIDES", "ucrtbase=n,b;winedbg.exe=d;mscoree=d;mshtml=d")
        patch.setenv("LC_ALL", "C.UTF-8")
        subprocess.run(["wine", "winecfg", "-v", "win10"], stdin=subprocess.DEVNULL, check=True)
        yield folder / "Weathergage"
        subprocess.run(["wineserver", "-k"], check=False)


def start(folder, *arguments):
    command = ["wine", "cmd", "/c", "Start Weathergage.bat", *arguments]
    done = subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, timeout=300)
    assert b"Traceback" not in done.stderr, done.stderr.decode(errors="replace")
    return done.stdout


def test_it_holds_the_licences_and_nothing_of_the_machine_that_built_it(unzipped):
    assert {"python", "weathergage", "reportlab", "numpy", "openssl"} <= {
        path.name for path in (unzipped / "licences").iterdir()
    }
    assert not list(unzipped.rglob("direct_url.json"))


def test_it_prints_and_imports(unzipped):
    start(unzipped, "print", "kit", "convoy", "--lang", "fr", "-o", "convoi.pdf")
    assert (unzipped / "convoi.pdf").read_bytes().startswith(b"%PDF")
    shutil.copy(SAMPLES / "army-excel-fr.csv", unzipped / "army.csv")
    (unzipped / "army.xls").write_bytes(old_workbook(sample_rows("army.csv")))
    for name in ("army.csv", "army.xls"):
        assert json.loads(start(unzipped, "import", "army", name))["units"][2]["name"] == "Archers de Valcœur"


@pytest.mark.parametrize(
    "asked", [["duel", "--runs", "200", "--seed", "1"], ["crossing", "--days", "9", "--bonus", "5"]]
)
def test_its_odds_are_those_of_linux(unzipped, asked):
    here = subprocess.check_output([sys.executable, "-m", "weathergage_bridge", "odds", *asked, "--json"])
    there, expected = json.loads(start(unzipped, "odds", *asked, "--json")), json.loads(here)
    assert (there.get("wins"), there.get("mean_days")) == (
        expected.get("wins"),
        pytest.approx(expected.get("mean_days")),
    )


def test_it_serves_from_a_data_folder_outside_itself(unzipped):
    command = ("wine", unzipped / "python" / "python.exe", "-I", "-m", "weathergage_bridge")
    with BridgeProcess("C:\\Mes données", command=command, stderr=subprocess.STDOUT, errors="replace") as bridge:
        game = bridge.api.act(bridge.api.start("broadsides"), {"type": "skip"})
        assert bridge.api.undo(game)["can_redo"]
        assert bridge.api.get(f"/games/{game['id']}/board.png").mimetype == "image/png"
        assert "Mener une partie" in bridge.api.get("//manual/fr/playing.md").get_data(as_text=True)
    assert not list(unzipped.rglob("*.sqlite"))
