"""Seats, and who may see what.

A seat's id is ``gm``, ``public``, or a path such as ``red``, ``red/ship1`` or ``red/ship1/helmsman``.
"""

from collections.abc import Iterable

import msgspec

from .wording import Words

GM = "gm"
PUBLIC = "public"


class Seat(msgspec.Struct, frozen=True):
    id: str
    label: Words
    #: Whether a player may take it without the GM's leave. Holding a seat shows its side's secrets.
    claimable: bool = False
    #: The id of the character who holds it, by which a player's claim follows them from game to game.
    person: str = ""


def side_of(seat: str) -> str:
    return seat.partition("/")[0]


def within(seat: str, audience: str) -> bool:
    """Whether `seat` is `audience` or lies under it, as a post lies under its ship and its side."""
    return seat == audience or seat.startswith(audience + "/")


def is_told(seat: str, audiences: Iterable[str]) -> bool:
    """Whether a seat learns what is addressed to `audiences`. The GM learns everything."""
    return seat == GM or any(audience == PUBLIC or within(seat, audience) for audience in audiences)
