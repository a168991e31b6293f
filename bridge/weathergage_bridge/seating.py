"""Taking and leaving seats. A seat that has a character brings that character's seats in the other games under way."""

from sqlite3 import Connection

from weathergage.core.errors import BadInput, NotAllowed, NotOpen
from weathergage.core.seats import GM, PUBLIC, Seat

from . import playing, shapes
from .api import FLAG, LINE, Call, fields
from .store import claims, games
from .store.claims import Holder
from .store.database import Database
from .store.games import Record
from .store.soundness import Unplayable

CLAIM = fields("seat", seat=LINE, name=LINE, claim=FLAG)
#: A claim reaches this many of the games last played, and every game started afterwards.
_GAMES_FOLLOWED = 6


def claim(call: Call, game_id: str, user: str) -> shapes.Game:
    """A player takes the free seat that the `CLAIM` in a request's body names, or gives it up."""
    asked, player = call.body["seat"], Holder(user=user, name=call.body.get("name", user))
    with call.db.reading() as connection:
        record, own = playing.find(connection, game_id, None, user)
        seats = _seats(connection, record)
        is_held = asked in claims.held(connection, game_id, user)
        try:
            known = [] if is_held else games.load(connection, record).seats_known_to(own)
        except Unplayable:
            raise NotOpen("gm_must_mend") from None
    if not call.body.get("claim", True):
        if is_held:
            _leave(call.db, record, seats.get(asked, Seat(asked, "")), user)
        return playing.show(call, game_id, None, user)
    # A hidden seat and one that does not exist get the same answer.
    if asked not in seats or not (is_held or any(one.id == asked for one in known)):
        raise NotAllowed("ask_the_gm")
    _sit(call.db, record, seats[asked], player, by_gm=False)
    return playing.show(call, game_id, asked, user)


def assign(db: Database, game_id: str, seat: str, player: Holder, *, give: bool = True) -> None:
    """The GM gives a player any seat, or takes it from them."""
    with db.reading() as connection:
        record = games.find(connection, game_id)
        seats = _seats(connection, record)
    if not give:
        _leave(db, record, seats.get(seat, Seat(seat, "")), player["user"])
    elif seat in seats:
        _sit(db, record, seats[seat], player, by_gm=True)
    else:
        raise BadInput("unknown_seat", seat=seat[:60])


def _seats(connection: Connection, record: Record) -> dict[str, Seat]:
    try:
        return {seat.id: seat for seat in games.load(connection, record).seats() if seat.id not in (GM, PUBLIC)}
    except Unplayable:
        return {}


def _lasting_role(seat: Seat, user: str) -> str:
    """A character always follows their player. A phone keeps any other seat too, as it has no lobby to choose from."""
    return claims.role_of(seat) if seat.person or user.startswith(claims.DEVICE) else ""


def _sit(db: Database, record: Record, seat: Seat, player: Holder, *, by_gm: bool) -> None:
    role = _lasting_role(seat, player["user"])
    under_way = games_under_way(db, record.campaign) if role else {}
    with db.writing() as connection:
        games.find(connection, record.id)
        if by_gm:
            claims.give(connection, record.id, seat.id, **player)
        else:
            claims.claim(connection, record.id, seat, **player)
        if role:
            give_role(connection, record.campaign, role, player, under_way)


def _leave(db: Database, record: Record, seat: Seat, user: str) -> None:
    role = _lasting_role(seat, user)
    under_way = games_under_way(db, record.campaign) if role else {}
    with db.writing() as connection:
        claims.leave(connection, record.id, seat.id, user)
        if role:
            take_role_back(connection, record.campaign, role, user, under_way)


def games_under_way(db: Database, campaign: str) -> dict[str, list[Seat]]:
    """The seats of a campaign's unfinished games, by game. Read them before the transaction that changes a claim."""
    with db.reading() as connection:
        unfinished = [game["id"] for game in games.listed(connection, campaign) if game["outcome"] is None]
        return {
            game_id: list(_seats(connection, games.find(connection, game_id)).values())
            for game_id in unfinished[:_GAMES_FOLLOWED]
        }


def give_role(
    connection: Connection, campaign: str, role: str, player: Holder, under_way: dict[str, list[Seat]]
) -> None:
    claims.take_character(connection, campaign, role, **player)
    for game_id, seats in under_way.items():
        claims.seat_the_players(connection, game_id, seats, {role: [player]})


def take_role_back(
    connection: Connection, campaign: str, role: str, user: str, under_way: dict[str, list[Seat]]
) -> None:
    claims.leave_character(connection, campaign, role, user)
    for game_id, seats in under_way.items():
        for seat in seats:
            if claims.role_of(seat) == role:
                claims.leave(connection, game_id, seat.id, user)
