"""What a GM's browser asks on a player's behalf. The bridge looks the seats up itself, so a slip shows nothing."""

from sqlite3 import Connection

from flask import Response

from weathergage.core.data import Json
from weathergage.core.errors import NotAllowed
from weathergage.core.seats import PUBLIC
from weathergage.core.wording import render

from .. import playing
from ..api import FLAG, LINE, Call, Routes, fields
from ..cards import CardsPage, as_cards
from ..pairing import LEASE_SECONDS
from ..store import claims, games
from ..store.games import Record

routes = Routes(__name__)

_USER = fields("user", user=LINE)


def _own_seat(call: Call, connection: Connection, game_id: str, asked: str | None) -> str:
    """The seat asked for if this user holds it; with none asked, their first, or else the public's."""
    held = claims.held(connection, game_id, call.query["user"])
    if asked is None:
        return held[0] if held else PUBLIC
    if asked != PUBLIC and asked not in held:
        raise NotAllowed("not_your_seat")
    return asked


def _present(call: Call, connection: Connection, record: Record, seat: str) -> Json:
    match = games.load(connection, record)
    # The GM may have abolished a post since it was claimed.
    seat = seat if any(known.id == seat for known in match.seats()) else PUBLIC
    return playing.present(connection, record, match, seat, call.lang, call.query["user"])


@routes.get("/relay/games", query=_USER)
def list_games(call: Call) -> Json:
    """The games that players can see."""
    with call.db.reading() as connection:
        return {"games": render(games.listed(connection, for_players=True), call.lang)}


@routes.get("/relay/games/<game_id>", query=fields("user", user=LINE, seat=LINE))
def show_game(call: Call, game_id: str) -> Json:
    """A game as one of this player's seats knows it."""
    with call.db.reading() as connection:
        record = games.find(connection, game_id, for_players=True)
        return _present(call, connection, record, _own_seat(call, connection, game_id, call.query.get("seat")))


@routes.get("/relay/games/<game_id>/events", query=fields("user", user=LINE, **playing.EVENTS))
def list_events(call: Call, game_id: str) -> Json:
    """The events of one of this player's seats."""
    with call.db.reading() as connection:
        record = games.find(connection, game_id, for_players=True)
        return playing.events_page(
            call, connection, record, _own_seat(call, connection, game_id, call.query.get("seat"))
        )


@routes.get("/relay/games/<game_id>/cards", query=fields("user", user=LINE, **playing.EVENTS))
def list_cards(call: Call, game_id: str) -> CardsPage:
    """The events of one of this player's seats, gathered into cards."""
    return as_cards(list_events(call, game_id))


@routes.post("/relay/games/<game_id>/actions", query=_USER, body=playing.ACTION)
def act(call: Call, game_id: str) -> Response:
    """Apply an action for one of this player's seats."""
    with call.db.writing() as connection:
        record = games.find(connection, game_id, for_players=True)
        seat = _own_seat(call, connection, game_id, call.body.get("seat"))
        return playing.act(call, connection, record, seat, call.query["user"])


@routes.post("/relay/games/<game_id>/claims", query=_USER, body=fields("seat", seat=LINE, name=LINE, claim=FLAG))
def claim_seat(call: Call, game_id: str) -> Json:
    """Take a free seat, or give one up."""
    user, asked = call.query["user"], call.body["seat"]
    with call.db.writing() as connection:
        record = games.find(connection, game_id, for_players=True)
        if call.body.get("claim", True):
            # A hidden seat and one that does not exist get the same answer.
            seat = next((one for one in games.load(connection, record).seats() if one.id == asked), None)
            if seat is None:
                raise NotAllowed("ask_the_gm")
            claims.claim(connection, game_id, seat, user, call.body.get("name", user))
        else:
            claims.leave(connection, game_id, asked, user)
            asked = _own_seat(call, connection, game_id, None)
        return _present(call, connection, games.find(connection, game_id), asked)


@routes.post("/lease", body=fields("holder", holder=LINE, table=LINE, release=FLAG))
def take_lease(call: Call) -> Json:
    """Become, or stay, the one tab of this VTT that relays for its players.

    One world can be open at two addresses, so a VTT that knows its world names it as the `table`.
    """
    table = call.body.get("table") or (call.client.origin if call.client else "")
    granted = call.bridge.leases.take(table, call.body["holder"], release=call.body.get("release", False))
    return {"granted": granted, "seconds": LEASE_SECONDS}
