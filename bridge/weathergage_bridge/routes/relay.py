"""What a GM's browser asks on a player's behalf. The bridge looks the seats up itself, so a slip shows nothing."""

from typing import TypedDict

from .. import playing, seating, view_pictures
from ..api import FLAG, LINE, Call, Routes, fields
from ..cards import CardsPage, as_cards
from ..pairing import LEASE_SECONDS
from ..shapes import EventPage, Game, GameList, ViewPicture

routes = Routes(__name__)

_USER = fields("user", user=LINE)


class Lease(TypedDict):
    granted: bool
    seconds: int


@routes.get("/relay/games", query=_USER)
def list_games(call: Call) -> GameList:
    """The games that players can see."""
    with call.db.reading() as connection:
        return playing.listed(connection, call.lang, user=call.query["user"])


@routes.get("/relay/games/<game_id>", query=fields("user", user=LINE, seat=LINE))
def show_game(call: Call, game_id: str) -> Game:
    """A game as one of this player's seats knows it."""
    return playing.show(call, game_id, call.query.get("seat"), call.query["user"])


@routes.get("/relay/games/<game_id>/pictures/<picture_id>", query=fields("user", user=LINE, seat=LINE))
def show_picture(call: Call, game_id: str, picture_id: str) -> ViewPicture:
    """One of the `pictures` that are left out of this player's view."""
    with call.db.reading() as connection:
        record, seat = playing.find(connection, game_id, call.query.get("seat"), call.query["user"])
        return view_pictures.find(connection, record, seat, picture_id)


@routes.get("/relay/games/<game_id>/events", query=fields("user", user=LINE, **playing.EVENTS))
def list_events(call: Call, game_id: str) -> EventPage:
    """The events of one of this player's seats."""
    with playing.watching(call, game_id) as connection:
        return playing.events_after(connection, game_id, call.query, call.lang, call.query["user"])


@routes.get("/relay/games/<game_id>/cards", query=fields("user", user=LINE, **playing.EVENTS))
def list_cards(call: Call, game_id: str) -> CardsPage:
    """The events of one of this player's seats, gathered into cards."""
    return as_cards(list_events(call, game_id))


@routes.post("/relay/games/<game_id>/actions", query=_USER, body=playing.ACTION)
def act(call: Call, game_id: str) -> Game:
    """Apply an action for one of this player's seats."""
    return playing.play(call, game_id, call.query["user"])


@routes.post("/relay/games/<game_id>/claims", query=_USER, body=seating.CLAIM, harmless_twice=True)
def claim_seat(call: Call, game_id: str) -> Game:
    """Take a free seat, or give one up."""
    return seating.claim(call, game_id, call.query["user"])


@routes.post("/lease", body=fields("holder", holder=LINE, table=LINE, release=FLAG))
def take_lease(call: Call) -> Lease:
    """Become, or stay, the one tab of this VTT that relays for its players.

    One world can be open at two addresses, so a VTT that knows its world names it as the `table`.
    """
    table = call.body.get("table") or (call.client.origin if call.client else "")
    granted = call.bridge.leases.take(table, call.body["holder"], release=call.body.get("release", False))
    return {"granted": granted, "seconds": LEASE_SECONDS}
