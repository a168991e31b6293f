"""Boards and tokens for any VTT, drawn by the same code as the paper ones."""

import base64
import json
import re
import zipfile
from io import BytesIO

from weathergage import Match
from weathergage.core.definitions import Definitions
from weathergage.core.errors import NotFound
from weathergage.core.seats import PUBLIC

from .drawing import Box, Chart, draw_art, side_ink
from .drawing.art import FORT_TYPES, UNIT_TYPES
from .jobs import Job, prints_for, seat_in
from .options import CELLS, Options
from .page_images import page_image, png
from .press import printing

#: Graphics cards and VTTs refuse much larger textures.
LONGEST_SIDE = 8000
_CELL = CELLS["25mm"]


def board_png(match: Match, options: Options, cell: int = 100) -> bytes:
    """The empty board with no margin, at `cell` pixels to a cell, or fewer if it would be too large."""
    return _board(match, options, cell)[2]


def universal_vtt(match: Match, options: Options, cell: int = 100) -> bytes:
    """The board as a ``.dd2vtt`` map."""
    chart, cell, image = _board(match, options, cell)
    size = {"x": chart.width, "y": chart.height}
    described = {
        "format": 0.3,
        "resolution": {"map_origin": {"x": 0, "y": 0}, "map_size": size, "pixels_per_grid": cell},
        "line_of_sight": [],
        "objects_line_of_sight": [],
        "portals": [],
        "lights": [],
        "environment": {"baked_lighting": True, "ambient_light": "ffffffff"},
        "image": base64.b64encode(image).decode("ascii"),
    }
    return json.dumps(described).encode()


def _board(match: Match, options: Options, cell: int) -> tuple[Chart, int, bytes]:
    prints = prints_for(match.game.name)
    if prints.board is None:
        raise NotFound("print.no_board")
    chart = prints.board(Job(match, PUBLIC, options))
    cell = min(cell, int(LONGEST_SIDE / max(chart.width, chart.height)))
    with printing(chart.title, options, match.definitions) as (press, printout):
        press.pen.new_page(chart.width * _CELL, chart.height * _CELL)
        chart.draw_face(press.pen, _CELL)
    return chart, cell, png(page_image(printout.pdf, 0, round(chart.width * cell)))


def token_png(
    art: str, definitions: Definitions, side: str = "", size: int = 256, heading: int = 180, code: str = ""
) -> bytes:
    """A transparent square. Ships and monsters face `heading`: south by default, as Foundry expects."""
    family, _, name = art.partition("-")
    drawn = {"unit": UNIT_TYPES, "fort": FORT_TYPES}
    if name not in (definitions.all(family) if family in ("hull", "monster") else drawn.get(family, ())):
        raise NotFound("print.unknown_art", art=art[:60])
    with printing(art, Options(colour=True), definitions) as (press, printout):
        pen, box = press.pen, Box(0, 0, _CELL, _CELL)
        pen.new_page(_CELL, _CELL)
        draw_art(pen, art, box.inset(0.3), side, 0 if family == "unit" else heading)
        if code:
            label = Box(0.3, _CELL - 6.3, min(_CELL - 0.6, pen.measure(code, "sans-bold", 13) + 2), 6)
            pen.rect(label, "paper", side_ink(side), 0.3)
            pen.text(code, label, 13, "sans-bold", "centre", ink="paper", shorten=True)
    return png(page_image(printout.pdf, 0, size, transparent=True))


def tokens_zip(match: Match, seat: str, size: int, heading: int = 180) -> bytes:
    """A token for each piece that a seat can see, named by its code."""
    output = BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for count, piece in enumerate(match.game.pieces(match.state, seat_in(match, seat)), start=1):
            name = re.sub(r"[^A-Za-z0-9_-]", "", f"{count:03}-{piece.code}-{piece.art}")
            image = token_png(piece.art, match.definitions, piece.side, size, heading, piece.code)
            archive.writestr(zipfile.ZipInfo(f"{name}.png"), image)
    return output.getvalue()
