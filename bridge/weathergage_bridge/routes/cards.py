"""A game's log as cards, for the GM's browser. The players' twin is among the relay's routes."""

from weathergage.core.seats import GM, PUBLIC

from .. import playing
from ..api import Call, Routes, fields
from ..cards import CardsPage, as_cards
from ..store import games

routes = Routes(__name__)


@routes.get("/games/<game_id>/cards", query=fields(**playing.EVENTS))
def list_cards(call: Call, game_id: str) -> CardsPage:
    """A seat's events after a cursor, gathered into cards, a page at a time."""
    seat = call.query.get("seat", GM)
    with call.db.reading() as connection:
        record = games.find(connection, game_id)
        if seat not in (GM, PUBLIC):
            games.load(connection, record).require_seat(seat)
        return as_cards(playing.events_page(call, connection, record, seat))
