"""What the GM can grant for a free action: a spell, a stunt, anything that the rules do not list."""

from collections.abc import Callable

import msgspec

from .table import Table
from .wording import Words


class Effect(msgspec.Struct):
    key: str
    #: With its figures: "+20 to the next broadside".
    label: Words
    #: Changes the state. It is given the table and what the player said, and logs only what follows from it.
    grant: Callable[[Table, str], object]


def bonus(key: str, label: Words, purpose: str, seat: str, amount: int) -> Effect:
    """A modifier, which everyone can count on, to the next roll of one purpose by a seat or those under it."""
    return Effect(
        key, label, lambda table, tried: table.rule(purpose, seat, amount=amount, reason=tried, announced=True)
    )
