"""How to print: paper, language, ink and the rest. Light enough for the command line to import at start-up."""

import os
from dataclasses import dataclass, field

#: Width and height in millimetres.
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
CELLS = {"25mm": 25.0, "inch": 25.4}
CARD_MODES = ("single", "fold", "duplex")
FLIPS = ("short", "long")
BOARD_MODES = ("table", "page", "tiles", "a3", "poster")
#: The furthest that card backs can be shifted, in millimetres.
OFFSET_LIMIT = 5


@dataclass(frozen=True, slots=True)
class Options:
    paper: str = "a4"
    lang: str = "en"
    colour: bool = False
    fillable: bool = False
    #: Leave out the names and figures of particular ships and armies.
    blank: bool = False
    cards: str = "single"
    #: The edge on which the printer turns a duplex sheet, and how far to shift the backs (right, down).
    flip: str = "short"
    offset: tuple[float, float] = (0, 0)
    #: One of `BOARD_MODES`. When empty: ``table`` in a kit, one page otherwise.
    board: str = ""
    cell: str = "25mm"
    #: Kinds of sheet to add to a kit, and to leave out of it.
    add: tuple[str, ...] = ()
    drop: tuple[str, ...] = ()
    #: An image's bytes or data URL, for sheets that have no picture of their own.
    picture: bytes | str | None = None
    #: The path of a TrueType font for the characters that ours lack.
    font: str = field(default_factory=lambda: os.environ.get("WEATHERGAGE_FONT", ""))
