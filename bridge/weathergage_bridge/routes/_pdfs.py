"""What every route that prints shares: its options, and its reply."""

import json
from typing import TYPE_CHECKING

from flask import Response

from weathergage.core.data import Json
from weathergage_printables.options import BOARD_MODES, CARD_MODES, CELLS, FLIPS, OFFSET_LIMIT, PAPERS, Options

from ..api import FLAG, as_download

if TYPE_CHECKING:
    from weathergage_printables.press import Printout

_OFFSET = {"type": "number", "minimum": -OFFSET_LIMIT, "maximum": OFFSET_LIMIT}
PRINT_QUERY: dict[str, Json] = {
    "paper": {"enum": list(PAPERS)},
    "colour": FLAG,
    "fillable": FLAG,
    "blank": FLAG,
    "cards": {"enum": list(CARD_MODES)},
    "flip": {"enum": list(FLIPS)},
    "offset_x": _OFFSET,
    "offset_y": _OFFSET,
    "board": {"enum": list(BOARD_MODES)},
    "cell": {"enum": list(CELLS)},
}


def options_from(query: Json, lang: str) -> Options:
    """The options in a query or a body that `PRINT_QUERY` has checked."""
    chosen = {name: query[name] for name in PRINT_QUERY if name in query}
    offset = (chosen.pop("offset_x", 0), chosen.pop("offset_y", 0))
    chosen |= {name: tuple(filter(None, query.get(name, "").split(","))) for name in ("add", "drop")}
    return Options(lang=query.get("language", lang), offset=offset, picture=query.get("picture"), **chosen)


def pdf_reply(printout: "Printout", name: str = "") -> Response:
    """A PDF to download. Its warnings go in a header, as a JSON list in ASCII."""
    reply = as_download(printout.pdf, "application/pdf", name or printout.title, "pdf")
    if printout.warnings:
        reply.headers["Weathergage-Warnings"] = json.dumps([warning[:500] for warning in printout.warnings])
    return reply
