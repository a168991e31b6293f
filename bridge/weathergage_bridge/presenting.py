"""A game as one seat knows it. Nothing here reads the store, so it holds up nobody."""

from dataclasses import dataclass
from typing import Any, cast

from weathergage import Match
from weathergage.core.data import Json
from weathergage.core.events import told
from weathergage.core.seats import GM, PUBLIC, Seat, within
from weathergage.core.wording import render, say, text

from . import shapes, view_pictures
from .store import history
from .store.claims import Holder
from .store.games import Record
from .store.soundness import Unplayable


@dataclass(slots=True, frozen=True)
class Onlooker:
    seat: str
    lang: str
    #: The player who asks. It is empty for the GM, who may look from any seat.
    user: str = ""


def portrait(match: Match, record: Record, holders: dict[str, list[Holder]], who: Onlooker) -> shapes.Portrait:
    """It may share parts of the match's state, so encode it before the match plays on."""
    game, state, seat, lang = match.game, match.state, who.seat, who.lang
    known = match.seats_known_to(seat)
    seats = _seats(known, holders, who)
    ending = match.ending()
    awaited = [match.pending.seat] if match.pending else [] if ending else game.awaited(state, match.table)
    if seat != GM:
        # Which of the enemy's ships is awaited, or that it exists at all, can be a secret.
        awaited = [one for one in awaited if any(one == shown["id"] for shown in seats)]
    view, pictures = view_pictures.taken_out(match, match.passing_view(seat, lang))
    pieces = game.pieces(state, seat)
    for piece in pieces:
        piece.name = say(piece.name, lang)
    return {
        "title": say(match.title_for(seat, record.title), lang),
        "seat": seat,
        "clock": say(game.clock(state), lang),
        "seats": seats,
        "sides": {side: say(name, lang) for side, name in game.sides_known_to(state, seat).items()},
        "view": view,
        "pictures": pictures,
        "choices": cast("list[shapes.Choice]", match.passing_choices(seat, lang)),
        "attempts": cast(Any, match.attempts(seat, lang)),
        "pending": render(match.awaited_dice(seat), lang),
        "outcome": {"result": ending.result, "winner": ending.winner, "reason": say(ending.reason, lang)}
        if ending
        else None,
        "awaited": awaited,
        "board": game.board(state),
        "pieces": cast("list[shapes.Piece]", pieces),
        "dice": cast(Any, match.real_dice),
    }


def _seats(known: list[Seat], holders: dict[str, list[Holder]], who: Onlooker) -> list[shapes.Seat]:
    listed: list[shapes.Seat] = []
    for one in known:
        held_by = holders.get(one.id, [])
        mine = any(holder["user"] == who.user for holder in held_by)
        if who.seat == GM or one.claimable or mine or (who.seat != PUBLIC and within(one.id, who.seat)):
            label = say(one.label, who.lang)
            listed.append({
                "id": one.id, "label": label, "claimable": one.claimable, "mine": mine, "holders": held_by,
                "person": one.person,
            })  # fmt: skip
    return listed


def blank(record: Record, trouble: Unplayable, who: Onlooker) -> shapes.Portrait:
    """In the place of a game that cannot be shown. Its title and the cause could hold secrets."""
    for_gm = who.seat == GM
    return {
        "title": say(record.title if for_gm else text(f"{record.game}.name"), who.lang),
        "seat": who.seat,
        "clock": "",
        "seats": [],
        "sides": {},
        "view": None,
        "pictures": [],
        "choices": [],
        "attempts": [],
        "pending": None,
        "outcome": None,
        "awaited": [],
        "board": None,
        "pieces": [],
        "dice": "nobody",
        "trouble": say(trouble.text if for_gm else text("error.gm_must_mend"), who.lang),
    }


def game_of(record: Record, drawn: shapes.Portrait) -> shapes.Game:
    for_gm = drawn["seat"] == GM
    return {
        "id": record.id,
        "game": record.game,
        "campaign": record.campaign,
        "revision": record.revision,
        "stamp": record.stamp,
        "shown": record.shown,
        "can_undo": for_gm and history.can_undo(record),
        "can_redo": for_gm and bool(record.redo),
        **drawn,  # type: ignore[typeddict-item]
    }


def with_events(game: shapes.Game, happened: list[Json], lang: str) -> shapes.Game:
    game["events"] = cast("list[shapes.GameEvent]", told(happened, game["seat"], lang))
    return game
