"""No order is too large to refuse, and none that is accepted exhausts the machine."""

import subprocess
import sys

import pytest
from PIL import Image

from support.grid_fights import scenario, ship
from support.pdf import has_text
from weathergage import Refusal, check
from weathergage.core.definitions import bundled
from weathergage_printables.drawing import Sheet, pen
from weathergage_printables.options import Options
from weathergage_printables.press import make_pdf
from weathergage_printables.shop import print_document

LARGEST_BOARD = """
import resource, sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from weathergage import Match
from weathergage.core.definitions import bundled
from weathergage_printables.options import Options
from weathergage_printables.pictures import board_png
match = Match.start(bundled().get("scenario", "duel") | {"chart": {"width": 200, "height": 200}})
with ThreadPoolExecutor(3) as pool:
    images = list(pool.map(lambda _: board_png(match, Options(colour=True)), range(3)))
Path(sys.argv[1]).write_bytes(images[0])
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024)
"""


@pytest.mark.long
@pytest.mark.skipif(sys.platform != "linux", reason="the peak is read in Linux's units")
def test_three_pictures_at_once_of_the_largest_board_take_under_300_mb(tmp_path):
    megabytes = int(subprocess.check_output([sys.executable, "-c", LARGEST_BOARD, tmp_path / "sea.png"]))
    assert megabytes < 300, megabytes
    with Image.open(tmp_path / "sea.png") as image:
        assert image.size == (8000, 8000)
        assert len(image.crop((0, 7000, 1000, 8000)).getcolors()) > 2


def test_a_dice_constant_at_its_limit_prints():
    most = 9_999_999
    fast = ship(4, 8, morale=90, upgrades={"speed": 1}, grid={"speed": f"1d6+{most}", "firepower": f"1d6+{most}"})
    assert has_text(print_document(check(scenario(fast), bundled()), "kit"), f"1d6+{most}")


def test_an_order_of_too_many_pages_is_refused_by_name(monkeypatch):
    monkeypatch.setattr(pen, "MOST_PAGES", 3)
    assert make_pdf("", [Sheet("Page", [])] * 3, Options()).pages == 3
    with pytest.raises(Refusal, match="more than 3 pages"):
        make_pdf("", [Sheet("Page", [])] * 4, Options())
