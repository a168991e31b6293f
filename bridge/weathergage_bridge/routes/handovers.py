"""A game's place in its campaign: encounters, its hand-over, and changed rules."""

from collections.abc import Iterator
from contextlib import contextmanager

from weathergage.campaign.encounters import NAVAL_GAMES
from weathergage.core.data import Json
from weathergage.core.schemas import schema

from ..api import COUNT, FLAG, ID, LINE, Call, Routes, fields
from ..campaigning import handovers
from ..campaigning.snapshot import Snapshot
from ..store import games
from ..store.games import Record
from .campaigns import MONEY, worded

routes = Routes(__name__)

_SHIP = schema("ship.json")["properties"]
_CHANGES = fields(
    **{name: _SHIP[name] for name in ("status", "hands", "morale", "damage")},
    men={"type": "object", "additionalProperties": COUNT | {"minimum": 1}},
)
_DECISION = fields("key", key=COUNT, fate={"enum": ["carry", "lose", "prize", "skip"]}, changes=_CHANGES)
_HAND_OVER = fields(
    "revision",
    revision=COUNT,
    decisions={"type": "array", "items": _DECISION, "maxItems": 100},
    money=MONEY,
    voyage={"type": ["string", "null"], "maxLength": 64},
)
_FIGHT = fields(
    "revision",
    "game",
    "enemy",
    revision=COUNT,
    encounter=LINE | {"maxLength": 300},
    game={"enum": list(NAVAL_GAMES)},
    enemy=fields("kind", "id", kind={"enum": ["fleet", "ship", "monster"]}, id=ID),
    gunnery={"type": "integer", "minimum": -100, "maximum": 100},
    title=LINE,
    shown=FLAG,
    seed=COUNT,
)


@contextmanager
def _game(call: Call, game_id: str) -> Iterator[tuple[Snapshot, Record]]:
    with call.db.writing() as connection:
        record = games.find(connection, game_id)
        yield Snapshot(connection, record.campaign), record


@routes.get("/games/<game_id>/handover")
def show_handover(call: Call, game_id: str) -> Json:
    """What a game would leave to its campaign, or has left; for a voyage, its encounters."""
    with _game(call, game_id) as (snapshot, record):
        return worded(call, handovers.account(snapshot, record))


@routes.post("/games/<game_id>/handover", body=_HAND_OVER)
def hand_over(call: Call, game_id: str) -> Json:
    """Carry a finished game into its campaign, once. What `decisions` leaves out applies as proposed."""
    with _game(call, game_id) as (snapshot, record):
        handovers.hand_over(snapshot, record, call.body)
    return show_handover(call, game_id)


@routes.post("/games/<game_id>/encounters", body=_FIGHT, status=201)
def open_fight(call: Call, game_id: str) -> Json:
    """Open a sea fight from a voyage, for one of its encounters or out of the blue."""
    with _game(call, game_id) as (snapshot, record):
        return {"fight": handovers.open_fight(snapshot, record, call.body)}


@routes.post("/games/<game_id>/rules", body=fields("revision", revision=COUNT))
def apply_rules(call: Call, game_id: str) -> Json:
    """Apply the campaign's changed rules to a game under way."""
    with _game(call, game_id) as (snapshot, record):
        handovers.apply_rules(snapshot, record, call.body["revision"])
    return show_handover(call, game_id)
