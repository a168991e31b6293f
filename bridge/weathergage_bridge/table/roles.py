"""The game that the table follows, and who one can be in it."""

from collections.abc import Iterable
from contextlib import suppress
from sqlite3 import Connection
from typing import TypedDict

from weathergage.core.people import is_pc, people_of
from weathergage.core.seats import PUBLIC, side_of
from weathergage.core.wording import say

from ..store import campaigns, claims, devices, games
from ..store.games import Record
from ..store.soundness import Unplayable


class Role(TypedDict):
    """A character, or a seat that has none, such as the command of an army."""

    id: str
    label: str
    taken: bool


def campaign_of(connection: Connection, record: Record | None) -> str:
    wanted = record.campaign if record else devices.setting(connection, "campaign")
    return wanted if any(one["id"] == wanted for one in campaigns.listed(connection)) else campaigns.DEFAULT


def offered(connection: Connection, lang: str) -> list[Role]:
    """The open seats that everyone knows of in the table's game, then the party's other characters."""
    record = games.last_shown(connection)
    campaign = campaign_of(connection, record)
    labels: dict[str, str] = {}
    taken = set(claims.players(connection, campaign))
    if record is not None:
        held = claims.held(connection, record.id)
        with suppress(Unplayable):
            for seat in games.load(connection, record).seats_known_to(PUBLIC):
                if seat.claimable:
                    labels.setdefault(claims.role_of(seat), say(seat.label, lang))
                    if seat.id in held:
                        taken.add(claims.role_of(seat))
    for person in filter(is_pc, people_of(campaigns.definitions(connection, campaign))):
        labels.setdefault(person["id"], say(person["name"], lang))
    # Most players are a character, so the seats that are none come last.
    in_order = sorted(labels, key=claims.is_bare_seat)
    return [{"id": role, "label": labels[role], "taken": role in taken} for role in in_order]


def players_side(connection: Connection, record: Record) -> str:
    """The seat that knows what all the players know. With players on both sides, that is only the public's."""
    try:
        seats = games.load(connection, record).seats()
    except Unplayable:
        return PUBLIC
    side = _only_side(claims.held(connection, record.id) or (seat.id for seat in seats if seat.claimable))
    return side if any(seat.id == side for seat in seats) else PUBLIC


def _only_side(seats: Iterable[str]) -> str:
    sides = set(map(side_of, seats))
    return sides.pop() if len(sides) == 1 else PUBLIC
