"""No order is too large to refuse, and none that is accepted exhausts the machine."""

import subprocess
import sys

import pytest
from PIL import Image

from support import printing_orders
from support.grid_fights import scenario, ship
from support.pdf import has_text
from weathergage import Match, Refusal, check
from weathergage.core.definitions import bundled
from weathergage_printables.drawing import Lines, Pen, Sheet, limits
from weathergage_printables.drawing.forms import Form
from weathergage_printables.jobs import Job
from weathergage_printables.kinds import kinds_in_kit, parts_of
from weathergage_printables.options import Options
from weathergage_printables.press import Estimate, make_pdf, print_parts, printing
from weathergage_printables.shop import print_document

LARGEST_BOARD = """
import sys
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
# Not ru_maxrss, which starts at the peak of the process that ran this one.
print(int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) // 1024)
"""


@pytest.mark.long
@pytest.mark.skipif(sys.platform != "linux", reason="the peak is read from Linux's /proc")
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


@pytest.mark.parametrize("name", printing_orders.TOO_LARGE)
def test_an_order_over_a_limit_is_refused_by_name_before_anything_is_drawn(name, monkeypatch):
    monkeypatch.setattr(Pen, "new_page", lambda *_: pytest.fail("a page was begun"))
    order, words = printing_orders.TOO_LARGE[name]
    options = Options(**{key: order[key] for key in ("fillable", "cards") if key in order})
    with pytest.raises(Refusal, match=words):
        print_document(check(order["document"], bundled()), order["kind"], options, game=order.get("game", ""))


@pytest.mark.parametrize(
    ("scenario", "options"),
    [
        ("narrows", Options("letter", "fr", fillable=True, cards="duplex")),
        ("passage", Options(fillable=True, cards="fold", blank=True)),
        ("chase", Options(fillable=True)),
        ("siege", Options(fillable=True, board="tiles", drop=("reference",))),
    ],
)
def test_the_estimate_is_never_more_than_a_part_takes(scenario, options, monkeypatch):
    drawn = []
    monkeypatch.setattr(Form, "add", lambda *_, **__: drawn.append(1))
    job, estimated = Job(Match.start(scenario), "gm", options), 0
    for part in (part for kind in kinds_in_kit(job) for part in parts_of(job, kind)):
        before = len(drawn)
        with printing(None, options) as (press, printout):
            estimate = Estimate(press)
            print_parts(press, estimate.admit([part]))
        assert estimate.pages <= printout.pages <= estimate.pages + 1
        assert estimate.fields <= len(drawn) - before
        if isinstance(part, Sheet) and part.own:
            estimated += estimate.fields
    assert estimated >= 50


def test_pages_that_no_estimate_foresaw_still_stop_at_the_limit(monkeypatch):
    monkeypatch.setattr(limits, "MOST_PAGES", 3)
    assert make_pdf("", [Sheet("Page", [])] * 3, Options()).pages == 3
    with pytest.raises(Refusal, match="more than 3 pages"):
        make_pdf("", [Sheet("Long", [Lines(200)])], Options())
