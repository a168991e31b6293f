"""A game's log as cards, for the GM's browser. The players' twin is among the relay's routes."""

from .. import playing
from ..api import Call, Routes, fields
from ..cards import CardsPage, as_cards

routes = Routes(__name__)


@routes.get("/games/<game_id>/cards", query=fields(**playing.EVENTS))
def list_cards(call: Call, game_id: str) -> CardsPage:
    """A seat's events after a cursor, gathered into cards, a page at a time."""
    with playing.watching(call, game_id) as connection:
        return as_cards(playing.events_after(connection, game_id, call.query, call.lang))
