"""All that a phone or a TV can ask. The paths under /relay mirror the VTTs', so that the same panels serve."""

import gzip
from functools import cache
from hashlib import blake2b
from sqlite3 import Connection
from typing import Literal, TypedDict

from flask import Response, request

from weathergage.core.errors import BadInput, NotAllowed, NotFound
from weathergage.core.seats import PUBLIC

from .. import assets, playing, seating, view_pictures
from ..access import NoToken
from ..api import LINE, Routes, fields
from ..cards import CardsPage, as_cards
from ..shapes import Game, GameList, ViewPicture
from ..store import devices, games
from ..store.devices import Device
from . import limits, roles
from .errands import Errand
from .pulse import DeviceStatus
from .visit import Visit

routes = Routes(__name__)

_FOLDERS = (*assets.SHARED, "table")
_NAME = {"type": "string", "minLength": 1, "maxLength": limits.NAME_CHARACTERS}
_CODE = _NAME | {"x-label": {"en": "Code", "fr": "Code"}}
_JOIN = fields("code", "kind", "name", code=_CODE, kind={"enum": ["phone", "tv"]}, name=_NAME, role=LINE)


class Welcome(TypedDict):
    roles: list[roles.Role]


@routes.get("/", access="open", in_api=False)
def page(visit: Visit) -> Response:
    return static_file(visit, "table/index.html")


@routes.get("/table/static/<path:path>", access="open", in_api=False)
def static_file(_visit: Visit, path: str) -> Response:
    if path.partition("/")[0] not in _FOLDERS or assets.read(path) is None:
        raise NotFound("table.no_such_route")
    packed, version = _packed(path)
    headers = {"Cache-Control": "no-cache"} | ({"Content-Encoding": "gzip"} if takes_gzip() else {})
    response = Response(
        packed if takes_gzip() else assets.read(path), headers=headers, mimetype=assets.media_type(path)
    )
    response.set_etag(version, weak=True)
    response.make_conditional(request)
    return response


def takes_gzip() -> bool:
    return bool(request.accept_encodings["gzip"])


@cache
def _packed(path: str) -> tuple[bytes, str]:
    content = assets.read(path) or b""
    return gzip.compress(content, 6, mtime=0), blake2b(content, digest_size=8).hexdigest()


def _require_code(visit: Visit, connection: Connection) -> None:
    """Once an address has guessed too often, even the right code gets no answer."""
    is_right = devices.is_the_code(connection, visit.body["code"])
    visit.table.limits.joining.spend(visit.address, 0 if is_right else 1)
    if not is_right:
        raise NotAllowed("table.wrong_code")


@routes.post("/welcome", access="open", body=fields("code", code=_CODE))
def welcome(visit: Visit) -> Welcome:
    """Who one can ask to be."""
    with visit.table.db.reading() as connection:
        _require_code(visit, connection)
        return {"roles": roles.offered(connection, visit.lang)}


@routes.post("/join", access="open", body=_JOIN)
def join(visit: Visit) -> Response:
    """Ask the GM to be let in. The reply's token is worth nothing until then."""
    with visit.table.db.reading() as connection:
        _require_code(visit, connection)
        known = [role["id"] for role in roles.offered(connection, visit.lang)]
    # A name is shown to the GM and the other players, so it holds nothing unseen that could reorder their text.
    name = " ".join("".join(one if one.isprintable() else " " for one in visit.body["name"]).split())
    if not name:
        raise BadInput("table.needs_a_name")
    if "role" in visit.body and visit.body["role"] not in known:
        raise BadInput("table.no_such_role")
    visit.table.limits.joining.spend(visit.address)
    return visit.table.messenger.send(Errand("join", visit.body | {"name": name, "address": visit.address}, visit.lang))


@routes.get("/me", query=fields(seen=LINE))
def device_status(visit: Visit) -> DeviceStatus:
    """Where this device stands. Given the version last `seen`, the reply waits for a change."""
    assert visit.device is not None
    found = visit.table.pulse.news(visit.device, visit.query.get("seen", ""))
    if found is None:
        raise NoToken("table.not_admitted")
    return found


def _admitted(visit: Visit) -> Device:
    if visit.device is None or not visit.device.admitted:
        raise NotAllowed("table.still_waiting")
    return visit.device


def _viewpoint(visit: Visit, connection: Connection, game_id: str) -> tuple[str | None, str]:
    """The seat and the user to look from. A phone chooses among its own seats, and a TV has no say."""
    device = _admitted(visit)
    if device.kind == "phone":
        return visit.query.get("seat"), device.id
    record = games.find(connection, game_id, for_players=True)
    return roles.players_side(connection, record) if device.knows_side else PUBLIC, ""


@routes.get("/relay/games")
def list_games(visit: Visit) -> GameList:
    """The games that players can see."""
    with visit.table.db.reading() as connection:
        return playing.listed(connection, visit.lang, user=_admitted(visit).id)


@routes.get("/relay/games/<game_id>", query=fields(seat=LINE))
def show_game(visit: Visit, game_id: str) -> Game:
    """A game as this device may know it."""
    with visit.table.db.reading() as connection:
        seat, user = _viewpoint(visit, connection, game_id)
        game = playing.shown(connection, game_id, seat, visit.lang, user)
    if not user:
        game["choices"] = []
    return game


@routes.get("/relay/games/<game_id>/pictures/<picture_id>", query=fields(seat=LINE))
def show_picture(visit: Visit, game_id: str, picture_id: str) -> ViewPicture:
    """One of the `pictures` that are left out of this device's view."""
    with visit.table.db.reading() as connection:
        record, seat = playing.find(connection, game_id, *_viewpoint(visit, connection, game_id))
        return view_pictures.find(connection, record, seat, picture_id)


@routes.get("/relay/games/<game_id>/cards", query=fields(**playing.EVENTS))
def list_cards(visit: Visit, game_id: str) -> CardsPage:
    """The log as this device may know it."""
    with visit.table.db.reading() as connection:
        seat, user = _viewpoint(visit, connection, game_id)
        return as_cards(playing.events_after(connection, game_id, visit.query | {"seat": seat}, visit.lang, user))


def _move(visit: Visit, what: Literal["act", "claim"], game_id: str) -> Response:
    device = _admitted(visit)
    if device.kind != "phone":
        raise NotAllowed("table.only_watches")
    visit.table.limits.moves.spend(device.id, limits.cost_of_move(request.content_length or limits.BODY_BYTES))
    return visit.table.messenger.send(Errand(what, visit.body, visit.lang, device.id, game_id))


@routes.post("/relay/games/<game_id>/actions", body=playing.ACTION)
def act(visit: Visit, game_id: str) -> Response:
    """Apply an action for one of this phone's seats."""
    return _move(visit, "act", game_id)


@routes.post("/relay/games/<game_id>/claims", body=seating.CLAIM)
def claim_seat(visit: Visit, game_id: str) -> Response:
    """Take a free seat on one's own side, or give one up."""
    return _move(visit, "claim", game_id)
