"""Ours, for both sea fights: an NPC crew's nerve, which gives way long before its ship is a wreck.

Each game says when a test is due, and what a shaken or a broken crew then does.
"""

from typing import Literal, TypeAlias, get_args

import msgspec

from .events import Modifier
from .seats import side_of
from .table import Table
from .wording import Words, text

Resolve: TypeAlias = Literal["steady", "shaken", "broken"]
Cause: TypeAlias = Literal["raked", "half_hull", "escort_gone", "demand", "captain_beaten"]
RESOLVES: tuple[Resolve, ...] = get_args(Resolve)
#: These stay true once they have happened, so each is tested only once.
_ONCE = ("half_hull", "escort_gone")
_USUAL_MORALE = 50


class NerveRules(msgspec.Struct, frozen=True):
    """The ``nerve`` of a game's rules."""

    #: The d100 to roll under, by the captain's temperament.
    temperaments: dict[str, int]
    causes: dict[str, int]
    each_tenth_lost: int
    outgunned: int
    shaken: int
    #: The points of morale, above or below 50, that are worth one of nerve.
    morale_divisor: int


class Nerve(msgspec.Struct):
    """What a ship keeps of its tests."""

    resolve: Resolve = "steady"
    tested: list[str] = msgspec.field(default_factory=list)


class Plight(msgspec.Struct):
    """How a crew stands when it is tested."""

    name: Words
    seat: str
    temperament: str
    hull: int
    full_hull: int
    #: Whether the enemies about it are far stronger than it and its friends.
    outgunned: bool = False
    morale: int = _USUAL_MORALE


def is_at_half_hull(hull: int, full_hull: int) -> bool:
    return hull * 2 <= full_hull


def is_due(nerve: Nerve, cause: Cause) -> bool:
    return nerve.resolve != "broken" and cause not in nerve.tested


def modifiers(rules: NerveRules, nerve: Nerve, plight: Plight, cause: Cause) -> list[Modifier]:
    tenths_lost = 10 * (plight.full_hull - plight.hull) // plight.full_hull
    terms: list[Modifier] = [
        (rules.causes[cause], f"core.nerve.cause.{cause}"),
        (rules.each_tenth_lost * tenths_lost, "core.nerve.term.hull"),
        (rules.outgunned * plight.outgunned, "core.nerve.term.outgunned"),
        (rules.shaken * (nerve.resolve == "shaken"), "core.nerve.shaken"),
        (int((plight.morale - _USUAL_MORALE) / rules.morale_divisor), "core.nerve.term.morale"),
    ]
    return [term for term in terms if term[0]]


def put_to_the_test(rules: NerveRules, nerve: Nerve, plight: Plight, cause: Cause, table: Table) -> Resolve:
    """Roll, if a test is due. A failure shakes a steady crew; it breaks a shaken one, a runner, or one summoned."""
    if not is_due(nerve, cause):
        return nerve.resolve
    if cause in _ONCE:
        nerve.tested.append(cause)
    base, terms = rules.temperaments[plight.temperament], modifiers(rules, nerve, plight, cause)
    held = table.roll_under("nerve", base, terms, seat=plight.seat, who=plight.name, base="core.nerve.term.base") >= 0
    if not held:
        gives_in = nerve.resolve == "shaken" or plight.temperament == "runner" or cause == "demand"
        nerve.resolve = "broken" if gives_in else "shaken"
    if table.recording:
        _tell(plight, cause, "holds" if held else nerve.resolve, table)
    return nerve.resolve


def _tell(plight: Plight, cause: Cause, result: str, table: Table) -> None:
    """Everyone sees a crew waver. The dice stay with its side, since they would show the captain's temperament."""
    key, side, why = f"core.nerve.event.{result}", side_of(plight.seat), text(f"core.nerve.cause.{cause}")
    minor = result == "holds" and cause != "demand"
    table.log(key, see=side, rolls=1, minor=minor, ship=plight.name, cause=why)
    table.log(key, unless=side, minor=minor, ship=plight.name, cause=why)
