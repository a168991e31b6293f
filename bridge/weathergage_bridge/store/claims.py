"""Which player holds which seat, and which character. Undo leaves these alone."""

from collections.abc import Iterable
from sqlite3 import Connection
from typing import TypedDict

from weathergage.core.errors import NotAllowed, NotOpen
from weathergage.core.seats import Seat, side_of

from .rows import insert

#: How the id of a phone begins, as a user.
DEVICE = "device-"
_BARE_SEAT = "@"


class Holder(TypedDict):
    user: str
    name: str


def holders(connection: Connection, game_id: str) -> dict[str, list[Holder]]:
    """The users in each seat, in the order in which they sat down."""
    seated: dict[str, list[Holder]] = {}
    for seat, user, name in connection.execute(
        "SELECT seat, user, name FROM claims WHERE game = ? AND held ORDER BY rowid", (game_id,)
    ):
        seated.setdefault(seat, []).append({"user": user, "name": name})
    return seated


def held(connection: Connection, game_id: str, user: str | None = None) -> list[str]:
    """The seats that one user holds, or that anyone does."""
    rows = connection.execute(
        "SELECT seat FROM claims WHERE game = ? AND held AND user = coalesce(?, user) ORDER BY rowid", (game_id, user)
    )
    return [seat for (seat,) in rows]


def first_seats(connection: Connection, user: str) -> dict[str, str]:
    """By game, the seat from which a user sees it unless they choose another."""
    return dict(
        connection.execute("SELECT game, seat FROM claims WHERE user = ? AND held ORDER BY rowid DESC", (user,))
    )


def claim(connection: Connection, game_id: str, seat: Seat, user: str, name: str) -> None:
    """A player takes a free seat, on the one side whose secrets they may already have seen."""
    if not seat.claimable:
        raise NotAllowed("ask_the_gm")
    seated = holders(connection, game_id).get(seat.id, [])
    if seated and all(holder["user"] != user for holder in seated):
        raise NotOpen("seat_taken", name=seated[0]["name"])
    if _has_seen_only_the_other_side(connection, game_id, seat.id, user):
        raise NotAllowed("other_side")
    give(connection, game_id, seat.id, user, name)


def _has_seen_only_the_other_side(connection: Connection, game_id: str, seat: str, user: str) -> bool:
    seen = connection.execute("SELECT seat FROM claims WHERE game = ? AND user = ?", (game_id, user)).fetchall()
    return bool(seen) and all(side_of(other) != side_of(seat) for (other,) in seen)


def give(connection: Connection, game_id: str, seat: str, user: str, name: str) -> None:
    insert(connection, "claims", "REPLACE", game=game_id, seat=seat, user=user, name=name, held=1)
    _changed(connection, game_id)


def leave(connection: Connection, game_id: str, seat: str, user: str) -> None:
    connection.execute("UPDATE claims SET held = 0 WHERE game = ? AND seat = ? AND user = ?", (game_id, seat, user))
    _changed(connection, game_id)


def leave_everything(connection: Connection, user: str) -> None:
    for game_id in first_seats(connection, user):
        _changed(connection, game_id)
    connection.execute("UPDATE claims SET held = 0 WHERE user = ?", (user,))
    connection.execute("DELETE FROM characters WHERE user = ?", (user,))


def _changed(connection: Connection, game_id: str) -> None:
    connection.execute("UPDATE games SET seating = seating + 1 WHERE id = ?", (game_id,))


def role_of(seat: Seat) -> str:
    """What a player keeps from game to game: a seat's character or, if it has none, the seat itself."""
    return seat.person or _BARE_SEAT + seat.id


def is_bare_seat(role: str) -> bool:
    return role.startswith(_BARE_SEAT)


def players(connection: Connection, campaign: str) -> dict[str, list[Holder]]:
    """Who plays each of a campaign's characters."""
    playing: dict[str, list[Holder]] = {}
    rows = connection.execute(
        "SELECT person, user, name FROM characters WHERE campaign = ? ORDER BY rowid", (campaign,)
    )
    for person, user, name in rows:
        playing.setdefault(person, []).append({"user": user, "name": name})
    return playing


def take_character(connection: Connection, campaign: str, person: str, user: str, name: str) -> None:
    insert(connection, "characters", "REPLACE", campaign=campaign, person=person, user=user, name=name)


def leave_character(connection: Connection, campaign: str, person: str, user: str) -> None:
    connection.execute(
        "DELETE FROM characters WHERE campaign = ? AND person = ? AND user = ?", (campaign, person, user)
    )


def seat_the_players(
    connection: Connection, game_id: str, seats: Iterable[Seat], playing: dict[str, list[Holder]]
) -> None:
    """Give each open seat to whoever is `playing` its role, on one side only."""
    seated = holders(connection, game_id)
    for seat in seats:
        for player in playing.get(role_of(seat), ()) if seat.claimable else ():
            is_there = any(holder["user"] == player["user"] for holder in seated.get(seat.id, ()))
            if not is_there and not _has_seen_only_the_other_side(connection, game_id, seat.id, player["user"]):
                give(connection, game_id, seat.id, **player)
