"""What the GM's routes and the players' have in common: showing a game to a seat, and moving it once.

The rules run outside any write transaction, so that a slow game holds up no other. Call these outside one too.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from sqlite3 import Connection
from typing import cast

import msgspec

from weathergage import Match
from weathergage.core.data import Json
from weathergage.core.errors import NotAllowed, NotOpen
from weathergage.core.seats import GM, PUBLIC
from weathergage.core.wording import render

from . import presenting, shapes
from .api import COUNT, LINE, Call, fields
from .presenting import Onlooker
from .store import claims, events, games, replies, soundness
from .store.claims import Holder
from .store.games import Record
from .store.replies import Answer
from .store.soundness import Unplayable

ACTION = fields(
    "request_id",
    "revision",
    "action",
    request_id=LINE,
    revision=COUNT,
    seat=LINE,
    action={"type": "object", "required": ["type"], "properties": {"type": LINE}},
)
EVENTS = {"seat": LINE, "after": COUNT, "last": COUNT | {"maximum": events.PAGE}}
#: How often a move is worked out again when a seat or a title changed meanwhile.
_TRIES = 5


def find(connection: Connection, game_id: str, seat: str | None, user: str = "") -> tuple[Record, str]:
    """A game, and the seat to see it from. The GM has any seat, and a player one of their own or the public's."""
    record = games.find(connection, game_id, for_players=bool(user))
    if not user:
        return record, seat or GM
    held = claims.held(connection, game_id, user)
    if seat is None:
        return record, held[0] if held else PUBLIC
    if seat != PUBLIC and seat not in held:
        raise NotAllowed("not_your_seat")
    return record, seat


def listed(connection: Connection, lang: str, campaign: str | None = None, user: str = "") -> shapes.GameList:
    return {"games": render(games.listed(connection, campaign, for_players=bool(user), user=user), lang)}


@contextmanager
def watching(call: Call, game_id: str) -> Iterator[Connection]:
    """Those who poll a game read it one at a time, so that a move shares the interpreter with one of them at most."""
    with call.bridge.turns.taken(f"watching {game_id}"), call.db.reading() as connection:
        yield connection


def show(call: Call, game_id: str, seat: str | None = None, user: str = "") -> shapes.Game:
    """All who watch a game ask for it just after a move, so the public's is drawn once, and no move waits for them."""
    public_views = call.bridge.public_views
    with watching(call, game_id) as connection:
        record, known_seat = find(connection, game_id, seat, user)
    if game := public_views.find((game_id, record.stamp, known_seat, call.lang, user)):
        return game
    with call.bridge.turns.taken(game_id), call.db.reading() as connection:
        record, known_seat = find(connection, game_id, seat, user)
        key = game_id, record.stamp, known_seat, call.lang, user
        game = public_views.find(key) or shown(connection, game_id, seat, call.lang, user)
        return public_views.keep(key, game) if known_seat == PUBLIC else game


def shown(connection: Connection, game_id: str, seat: str | None, lang: str, user: str = "") -> shapes.Game:
    record, seat = find(connection, game_id, seat, user)
    return _drawn(connection, record, claims.holders(connection, game_id), Onlooker(seat, lang, user), strict=not user)


def _drawn(
    connection: Connection, record: Record, holders: dict[str, list[Holder]], who: Onlooker, *, strict: bool = False
) -> shapes.Game:
    try:
        match = games.load(connection, record, held=holders)
        if strict:
            match.require_seat(who.seat)
        with soundness.showing():
            drawn = presenting.portrait(match, record, holders, _still_seated(match, who))
    except Unplayable as trouble:
        drawn = presenting.blank(record, trouble, who)
    return presenting.game_of(record, drawn)


def _still_seated(match: Match, who: Onlooker) -> Onlooker:
    """The GM may have abolished a post since it was claimed."""
    exists = who.seat in (GM, PUBLIC) or any(known.id == who.seat for known in match.seats())
    return who if exists else replace(who, seat=PUBLIC)


def play(call: Call, game_id: str, user: str = "") -> shapes.Game:
    """Apply the `ACTION` in a request's body, unless that request has been answered before.

    The reply may be encoded already, and is good only for sending.
    """
    with call.bridge.turns.taken(game_id):
        for _ in range(_TRIES):
            try:
                if game := _try_playing(call, game_id, user):
                    return game
            except Unplayable:
                if user:
                    raise NotOpen("gm_must_mend") from None
                raise
    raise NotOpen("stale")


def _try_playing(call: Call, game_id: str, user: str) -> shapes.Game | None:
    """Nothing, if the game changed while the rules were running."""
    request_id = call.body["request_id"]
    in_play = call.bridge.in_play
    with call.db.reading() as connection:
        record, seat = find(connection, game_id, call.body.get("seat"), user)
        who = Onlooker(seat, call.lang, user)
        if answered := _answered(connection, record, who, request_id):
            return answered
        holders = claims.holders(connection, game_id)
        # Taken out, so that a move that fails at any point leaves no half-played match behind.
        match = in_play.take((game_id, record.stamp, *holders)) or games.load(connection, record, held=holders)
    # Only the GM's own hand adds a ship or moves someone to another post.
    seats = match.seats() if seat == GM and call.body["action"]["type"] not in ("auto", "skip") else None
    before, stage = record.revision, games.play(record, match, seat, call.body["action"], call.body["revision"])
    who = _still_seated(match, who)
    if who.seat != GM:
        soundness.require_showable(match)
    with soundness.showing("would_not_show"):
        drawn = presenting.portrait(match, record, holders, who)
    with call.db.writing() as connection:
        if not games.is_as_read(connection, record):
            return None
        happened = games.commit_shown(connection, record, match, stage)
        if seats is not None:
            games.fill_new_seats(connection, record, match, seats)
        replies.keep(connection, user, request_id, Answer(record, before, who.seat, who.lang, holders))
        # Before the commit, so that an event that cannot be worded is never stored.
        game = presenting.with_events(presenting.game_of(record, drawn), happened, who.lang)
        encoded = msgspec.Raw(msgspec.json.encode(game))
    call.leftovers += [game, happened]
    match.events = []
    in_play.keep((game_id, record.stamp, *holders), match)
    return cast(shapes.Game, encoded)


def step(call: Call, game_id: str, move: Callable[[Connection, Record], object]) -> shapes.Game:
    """Make one of the GM's moves through a game's history, unless that request has been answered before."""
    request_id = call.body["request_id"]
    with call.bridge.turns.taken(game_id):
        with call.db.writing() as connection:
            record = games.find(connection, game_id)
            if not replies.earlier(connection, record, "", request_id)[0]:
                # The GM must never take back a move that they have not seen.
                if (before := record.revision) != call.body["revision"]:
                    raise NotOpen("stale")
                move(connection, record)
                holders = claims.holders(connection, game_id)
                replies.keep(connection, "", request_id, Answer(record, before, GM, call.lang, holders))
        with call.db.reading() as connection:
            answered = _answered(connection, record, Onlooker(GM, call.lang), request_id)
    if answered is None:
        raise NotOpen("stale")
    return answered


def _answered(connection: Connection, record: Record, who: Onlooker, request_id: str) -> shapes.Game | None:
    """The reply that a request had, drawn again from the state that it left."""
    applied, answer = replies.earlier(connection, record, who.user, request_id)
    if not applied:
        return None
    answer = answer or Answer(record, record.revision, who.seat, who.lang, claims.holders(connection, record.id))
    game = _drawn(connection, answer.record, answer.holders, Onlooker(answer.seat, answer.lang, who.user))
    happened = events.between(connection, record.id, answer.before, answer.record.revision)
    return presenting.with_events(game, happened, answer.lang)


def events_after(connection: Connection, game_id: str, query: Json, lang: str, user: str = "") -> shapes.EventPage:
    """The page of a seat's events that a query of `EVENTS` asks for."""
    record, seat = find(connection, game_id, query.get("seat"), user)
    if not user and seat not in (GM, PUBLIC):
        games.load_as_stored(connection, record).require_seat(seat)
    found, cursor, more = events.page(
        connection, record.id, record.revision, seat, lang, query.get("after", 0), query.get("last")
    )
    worded = cast("list[shapes.GameEvent]", found)
    return {"events": worded, "cursor": cursor, "more": more, "revision": record.revision, "stamp": record.stamp}
