"""Free actions: a player says what they try, and the GM grants one of the game's effects, perhaps on a roll."""

from typing import Any, TypedDict

import msgspec

from .data import Json
from .errors import BadInput, NotOpen
from .game import Game
from .seats import GM, PUBLIC, side_of, within
from .shapes import Said
from .table import ATTEMPT, Table
from .wording import Words


class Attempt(msgspec.Struct):
    """It holds nothing up: play goes on while it waits for the GM."""

    seat: str
    text: str


class EffectView(TypedDict):
    key: str
    label: Said


class AttemptView(TypedDict):
    """A free action that waits for the GM, who alone is given its `effects`."""

    seat: str
    who: Said
    text: str
    effects: list[EffectView]


def shown_to(seat: str, attempts: list[Attempt], game: Game[Any], state: Any) -> list[AttemptView]:
    return [
        {
            "seat": attempt.seat,
            "who": _who(game, state, attempt.seat),
            "text": attempt.text,
            "effects": [
                {"key": effect.key, "label": effect.label}
                for effect in (game.effects(state, attempt.seat) if seat == GM else ())
            ],
        }
        for attempt in attempts
        if seat == GM or within(attempt.seat, seat)
    ]


def propose(attempts: list[Attempt], seat: str, action: Json, game: Game[Any], state: Any, table: Table) -> None:
    """A seat has one at a time: saying another replaces it. The GM may speak for any seat."""
    seat = action.get("seat", seat) if seat == GM else seat
    if seat in (GM, PUBLIC) or all(known.id != seat for known in game.seats(state)):
        raise BadInput("attempt_needs_a_seat")
    tried = " ".join(action["text"].split())
    if not tried:
        raise BadInput("attempt_needs_words")
    attempts[:] = [*(attempt for attempt in attempts if attempt.seat != seat), Attempt(seat, tried)]
    table.log("core.attempt.made", see=side_of(seat), who=_who(game, state, seat), tried=tried)


def grant(attempts: list[Attempt], action: Json, game: Game[Any], state: Any, table: Table) -> None:
    """With no effect it succeeds in the story alone. With a chance, its player first rolls under that."""
    attempt = _take(attempts, action)
    effects = {effect.key: effect for effect in game.effects(state, attempt.seat)}
    if "effect" in action and action["effect"] not in effects:
        raise NotOpen("no_such_effect")
    who = _who(game, state, attempt.seat)
    told: Json = {"see": side_of(attempt.seat), "who": who, "tried": attempt.text, "rolls": int("chance" in action)}
    if "chance" in action and table.roll_under(ATTEMPT, action["chance"], seat=attempt.seat, pc=True, who=who) < 0:
        table.log("core.attempt.failed", **told)
    elif "effect" in action:
        effect = effects[action["effect"]]
        table.log("core.attempt.granted", effect=effect.label, **told)
        effect.grant(table, attempt.text)
    else:
        table.log("core.attempt.succeeded", **told)


def deny(attempts: list[Attempt], action: Json, game: Game[Any], state: Any, table: Table) -> None:
    attempt = _take(attempts, action)
    table.log("core.attempt.denied", see=side_of(attempt.seat), who=_who(game, state, attempt.seat), tried=attempt.text)


def _take(attempts: list[Attempt], action: Json) -> Attempt:
    attempt = next((attempt for attempt in attempts if attempt.seat == action["seat"]), None)
    if attempt is None:
        raise NotOpen("no_such_attempt")
    attempts.remove(attempt)
    return attempt


def _who(game: Game[Any], state: Any, seat: str) -> Words:
    return next((known.label for known in game.seats(state) if known.id == seat), seat)
