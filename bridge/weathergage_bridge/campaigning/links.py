"""Tying a logbook entry to a game, whose past the campaign then rests on."""

from weathergage import Match
from weathergage.campaign.entries import Remark
from weathergage.campaign.logbook import highlights
from weathergage.core.data import Json
from weathergage.core.errors import NotOpen
from weathergage.core.seats import GM, PUBLIC

from ..store import events, games
from ..store.games import Record
from ..store.logbook import Link
from .snapshot import Snapshot


def require_as_reviewed(snapshot: Snapshot, record: Record, match: Match, revision: int) -> None:
    if record.id in snapshot.handed_over:
        raise NotOpen("campaign.already_handed_over")
    if revision != record.revision:
        raise NotOpen("stale")
    if match.pending:
        raise NotOpen("die_awaited")


def story_of(snapshot: Snapshot, record: Record) -> list[Remark]:
    """What stood out in a game since the logbook last told of it."""
    since = events.first_id(record.floor + 1) if record.floor else 0
    return highlights(events.unretracted(snapshot.connection, record.id, PUBLIC, since))


def seal_past(snapshot: Snapshot, record: Record, action: Json | None = None) -> Link:
    """Play the entry's own action in a game, if it has one, and put all its past beyond the reach of undo."""
    if action:
        match, _events = games.act(snapshot.connection, record, GM, action)
        if match.pending:
            # Losing a ship can end the day. Half an entry must not wait on a die.
            games.act(snapshot.connection, record, GM, {"type": "answer", "rest": True})
    link = Link(record.id, record.floor, record.head, moved=bool(action))
    games.set_floor(snapshot.connection, record, record.head)
    return link
