"""A game's place in its campaign: encounters, its hand-over, and changed rules."""

from collections.abc import Iterator
from contextlib import contextmanager
from sqlite3 import Connection
from typing import get_args

from weathergage.campaign.armies import SUPPLIES
from weathergage.campaign.encounters import ENEMY_KINDS, difficulties, sea_fights
from weathergage.campaign.proposals import Fate
from weathergage.core.schemas import schema

from ..api import COUNT, FLAG, ID, LINE, Call, Routes, fields
from ..campaigning import fights, handovers
from ..campaigning.shapes import FightOpened, HandoverReply
from ..campaigning.snapshot import Snapshot
from ..store import games
from ..store.games import Record
from ._shared import MONEY, labelled, worded

routes = Routes(__name__)

_SHIP, _LOT = (schema(name)["properties"] for name in ("ship.json", "ship.json#/$defs/lot"))
_MEN = labelled(COUNT | {"minimum": 1}, "ui.campaign.men")
_CHANGES = fields(
    **{name: _SHIP[name] for name in ("status", "hands", "morale", "damage", "provisions")},
    men={"type": "object", "additionalProperties": _MEN},
)
_DECISION = fields(
    "key",
    key=COUNT,
    fate={"enum": list(get_args(Fate))},
    changes=_CHANGES,
    replacements={"enum": list(SUPPLIES)},
    goods={"type": "array", "items": fields("id", id=ID, size=_LOT["size"], worth=_LOT["worth"]), "maxItems": 100},
    prize_crew=labelled(_SHIP["hands"], "ui.plunder.prize_crew"),
    ransom=labelled(MONEY | {"minimum": 0}, "ui.plunder.ransom"),
    by=COUNT,
)
_HAND_OVER = fields(
    "revision",
    revision=COUNT,
    decisions={"type": "array", "items": _DECISION, "maxItems": 100},
    money=labelled(MONEY, "ui.campaign.amount"),
    share=labelled(MONEY | {"minimum": 0}, "campaign.port.share"),
    voyage={"type": ["string", "null"], "maxLength": 64},
)
_FIGHT = {
    "game": {"enum": sea_fights()},
    "enemy": fields("kind", kind={"enum": list(ENEMY_KINDS)}, id=ID),
    "difficulty": {"enum": difficulties()},
    "gunnery": labelled({"type": "integer", "minimum": -100, "maximum": 100}, "ui.handover.gunnery"),
    "title": labelled(LINE, "ui.handover.title"),
    "shown": FLAG,
    "seed": COUNT,
}
_SIGHTING = fields("revision", revision=COUNT, encounter=LINE | {"maxLength": 300}, **_FIGHT)
_SORTIE = fields(
    ships={"type": "array", "items": ID, "maxItems": 40}, edition=schema("common.json#/$defs/edition"), **_FIGHT
)


@contextmanager
def _changing(call: Call, game_id: str) -> Iterator[tuple[Snapshot, Record]]:
    with call.db.writing() as connection:
        record = games.find(connection, game_id)
        yield Snapshot(connection, record.campaign), record


def _review(call: Call, connection: Connection, game_id: str) -> HandoverReply:
    record = games.find(connection, game_id)
    return worded(call, handovers.review_of(Snapshot(connection, record.campaign), record, call.query.get("foreman")))


@routes.get("/games/<game_id>/handover", query=fields(foreman=COUNT))
def show_handover(call: Call, game_id: str) -> HandoverReply:
    """What a game would leave to its campaign, or has left; for a voyage, its encounters and its port of call."""
    with call.db.reading() as connection:
        return _review(call, connection, game_id)


@routes.post("/games/<game_id>/handover", body=_HAND_OVER)
def hand_over(call: Call, game_id: str) -> HandoverReply:
    """Carry a finished game into its campaign, once. What `decisions` leaves out applies as proposed."""
    with _changing(call, game_id) as (snapshot, record):
        handovers.hand_over(snapshot, record, call.body)
        return _review(call, snapshot.connection, game_id)


@routes.post("/games/<game_id>/encounters", body=_SIGHTING, status=201)
def open_fight(call: Call, game_id: str) -> FightOpened:
    """Open a sea fight from a voyage, for one of its encounters or out of the blue."""
    with _changing(call, game_id) as (snapshot, record):
        return {"fight": fights.open_fight(snapshot, record, call.body)}


@routes.post("/campaigns/<campaign>/encounters", body=_SORTIE, status=201)
def open_party_fight(call: Call, campaign: str) -> FightOpened:
    """Open a sea fight for the party's ships, outside any voyage."""
    with call.db.writing() as connection:
        return {"fight": fights.open_party_fight(Snapshot(connection, campaign), call.body)}


@routes.post("/games/<game_id>/rules", body=fields("revision", revision=COUNT))
def apply_rules(call: Call, game_id: str) -> HandoverReply:
    """Apply the campaign's changed rules to a game under way."""
    with _changing(call, game_id) as (snapshot, record):
        handovers.apply_rules(snapshot, record, call.body["revision"])
        return _review(call, snapshot.connection, game_id)
