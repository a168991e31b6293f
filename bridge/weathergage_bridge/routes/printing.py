"""Sheets as PDFs and previews, boards and tokens as pictures, and the codes that lead back from paper."""

import base64
import re
from typing import TYPE_CHECKING, TypedDict

import msgspec
from flask import Response

from weathergage import Match, check
from weathergage.core import limits
from weathergage.core.data import Json
from weathergage.core.errors import BadInput, NotFound
from weathergage.core.seats import GM, PUBLIC
from weathergage.core.wording import render, say, text
from weathergage.games import GAMES
from weathergage_printables.options import Options

from ..api import COUNT, FLAG, ID, LINE, OBJECT, Call, Routes, as_download, fields
from ..store import games
from ..store.games import Record
from ._pdfs import PRINT_QUERY, options_from, pdf_reply
from ._shared import definitions_for, saved_game

if TYPE_CHECKING:
    from weathergage_printables.press import Printout

routes = Routes(__name__)

_KINDS = {"type": "string", "pattern": "^[a-z_,-]*$", "maxLength": 300}
#: For a kit: the kinds to add and to drop, with commas between them, and the code on the sheets last printed.
_KIT = {"add": _KINDS, "drop": _KINDS, "since": LINE}
_ORDER = {
    "kind": LINE,
    "game_id": LINE,
    "document": {"anyOf": [ID, OBJECT]},
    "document_kind": ID,
    "game": {"enum": list(GAMES)},
    "campaign": ID,
    "seat": LINE,
    "picture": {"type": "string", "pattern": "^data:"},
    "language": {"enum": ["en", "fr"]},
    **PRINT_QUERY,
    **_KIT,
}
#: Room for a document and for a picture in base 64.
_ORDER_BYTES = limits.FILE_BYTES * 3
_PREVIEW = fields(
    "kind",
    **_ORDER,
    first=COUNT,
    count={"type": "integer", "minimum": 1, "maximum": 12},
    width={"type": "integer", "minimum": 100, "maximum": 2000},
)
_MAP = fields(cell={"type": "integer", "minimum": 20, "maximum": 280}, colour=FLAG)
_TOKEN = fields(
    side=ID,
    size={"type": "integer", "minimum": 16, "maximum": 1024},
    heading={"type": "integer", "minimum": 0, "maximum": 359},
    code={"type": "string", "maxLength": 8},
    campaign=ID,
)
_CODE_DIGITS = 6


class KitPart(TypedDict):
    kind: str
    pages: list[int]


class PrintPreview(TypedDict):
    title: str
    pages: int
    contents: list[KitPart]
    warnings: list[str]
    images: list[str]


class SheetKind(TypedDict):
    id: str
    name: str
    about: str
    documents: list[str]
    #: Whether a kit usually holds it, and whether one can.
    in_kit: bool
    for_kit: bool


class GameSheets(TypedDict):
    id: str
    name: str
    kinds: list[SheetKind]


class SheetKinds(TypedDict):
    games: list[GameSheets]


class PrintedCode(TypedDict):
    game: str
    title: str
    revision: int
    clock: str
    moved_on: bool


def _code_of(record: Record) -> str:
    """The short code printed on a game's sheets: the start of its id, and its revision."""
    return f"{record.id[:_CODE_DIGITS].upper()}-{record.revision}"


def _named_by(call: Call, code: str) -> tuple[str, int]:
    """The id of the game that a printed code stands for, and its revision."""
    # O, I and L are what people read for 0 and 1.
    typed = re.fullmatch(
        rf"([0-9a-f]{{{_CODE_DIGITS}}})-?([0-9]{{1,9}})", code.lower().translate(str.maketrans("oil–", "011-", " "))
    )
    with call.db.reading() as connection:
        named = [game for game in games.listed(connection) if typed and game["id"].startswith(typed[1])]
    if not typed or not named or int(typed[2]) > named[0]["revision"]:
        raise NotFound("print.unknown_code", code=code[:20])
    return named[0]["id"], int(typed[2])


def _as_printed(call: Call, game_id: str, code: str) -> Match:
    named, revision = _named_by(call, code)
    if named != game_id:
        raise BadInput("print.other_game", code=code[:20])
    return saved_game(call, game_id, revision)[1]


def _print(call: Call, order: Json) -> "Printout":
    from weathergage_printables import shop

    options, seat = options_from(order, call.lang), order.get("seat", GM)
    if "game_id" in order:
        record, match = saved_game(call, order["game_id"])
        since = _as_printed(call, order["game_id"], order["since"]) if order.get("since") else None
        return shop.print_match(match, order["kind"], options, seat, _code_of(record), since=since)
    definitions, document = definitions_for(call), order.get("document")
    if isinstance(document, str):
        document = definitions.get(order.get("document_kind", "scenario"), document)
    elif document is not None:
        document = check(document, definitions)
    return shop.print_document(document, order["kind"], options, seat, order.get("game", ""), definitions)


@routes.get(
    "/games/<game_id>/print/<kind>.pdf", query=fields(seat=LINE, **PRINT_QUERY, **_KIT), produces="application/pdf"
)
def print_game(call: Call, game_id: str, kind: str) -> Response:
    """A game as it stands and as a seat knows it. The seat `players` gives the players' copy."""
    return pdf_reply(_print(call, call.query | {"game_id": game_id, "kind": kind}))


@routes.post("/print", body=fields("kind", **_ORDER), produces="application/pdf", limit=_ORDER_BYTES)
def print_order(call: Call) -> Response:
    """A PDF of a saved game (`game_id`), or of a scenario, ship, fleet, army or weather table (`document`)."""
    return pdf_reply(_print(call, call.body))


@routes.post("/print/preview", body=_PREVIEW, limit=_ORDER_BYTES)
def preview(call: Call) -> PrintPreview:
    """The same order as pictures of `count` pages from `first`, with the number of pages and any warnings."""
    from weathergage_printables.page_images import page_image, png

    printout, first = _print(call, call.body), call.body.get("first", 0)
    pages = range(first, min(first + call.body.get("count", 1), printout.pages))
    images = (png(page_image(printout.pdf, page, call.body.get("width", 800))) for page in pages)
    return {
        "title": printout.title,
        "pages": printout.pages,
        "contents": [{"kind": kind, "pages": on} for kind, on in printout.contents.items() if kind],
        "warnings": printout.warnings,
        "images": [f"data:image/png;base64,{base64.b64encode(image).decode('ascii')}" for image in images],
    }


@routes.get("/print/kinds")
def list_kinds(call: Call) -> SheetKinds:
    """For each game, its kinds of sheet and what each can be printed from."""
    from weathergage_printables.shop import offer

    listed = [{"id": game, "name": text(f"{game}.name"), "kinds": list(offer(game))} for game in GAMES]
    return {"games": render(listed, call.lang)}


@routes.get("/paper/<code>")
def read_code(call: Call, code: str) -> PrintedCode:
    """The game and the revision that a printed code stands for, and whether play has moved on since."""
    game_id, revision = _named_by(call, code)
    with call.db.reading() as connection:
        record = games.find(connection, game_id)
        then, now = games.load(connection, record, revision), games.load(connection, record)
    return {
        "game": record.id,
        "title": say(record.title, call.lang),
        "revision": revision,
        "clock": say(then.game.clock(then.state), call.lang),
        "moved_on": msgspec.json.encode(then.state) != msgspec.json.encode(now.state),
    }


def _public_title(call: Call, match: Match) -> str:
    """A map goes into a VTT, where players may read its file's name."""
    return say(match.title_for(PUBLIC), call.lang)


def _map_options(call: Call) -> tuple[Options, int]:
    return Options(lang=call.lang, colour=call.query.get("colour", True)), call.query.get("cell", 100)


@routes.get("/games/<game_id>/board.png", query=_MAP, produces="image/png")
def board_image(call: Call, game_id: str) -> Response:
    """The board with no margin and no pieces, at `cell` pixels to a cell."""
    from weathergage_printables.pictures import board_png

    _record, match = saved_game(call, game_id)
    return as_download(board_png(match, *_map_options(call)), "image/png", _public_title(call, match), "png")


@routes.get("/games/<game_id>/board.dd2vtt", query=_MAP)
def board_map(call: Call, game_id: str) -> Response:
    """The board as a Universal VTT map."""
    from weathergage_printables.pictures import universal_vtt

    _record, match = saved_game(call, game_id)
    content = universal_vtt(match, *_map_options(call))
    return as_download(content, "application/json", _public_title(call, match), "dd2vtt")


@routes.get(
    "/games/<game_id>/tokens.zip",
    query=fields(seat=LINE, size=_TOKEN["properties"]["size"], heading=_TOKEN["properties"]["heading"]),
    produces="application/zip",
)
def game_tokens(call: Call, game_id: str) -> Response:
    """A transparent PNG for each piece that a seat can see, marked with its code."""
    from weathergage_printables.jobs import seat_in
    from weathergage_printables.pictures import tokens_zip

    _record, match = saved_game(call, game_id)
    seat = call.query.get("seat", GM)
    content = tokens_zip(match, seat, call.query.get("size", 256), call.query.get("heading", 180))
    return as_download(content, "application/zip", say(match.title_for(seat_in(match, seat)), call.lang), "zip")


@routes.get("/art/<art>.png", query=_TOKEN, produces="image/png")
def token_image(call: Call, art: str) -> Response:
    """A transparent token, `size` pixels square. Ships face south unless `heading` says otherwise."""
    from weathergage_printables.pictures import token_png

    chosen = {name: call.query[name] for name in ("side", "size", "heading", "code") if name in call.query}
    return as_download(token_png(art, definitions_for(call), **chosen), "image/png", art, "png", inline=True)
