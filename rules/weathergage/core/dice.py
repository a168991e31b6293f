"""Dice expressions such as ``1D100 + 30``, and the seeded streams that roll them."""

import re
from collections import Counter
from fractions import Fraction
from functools import lru_cache
from hashlib import blake2b
from itertools import accumulate
from struct import Struct

import msgspec

from . import limits
from .errors import BadInput

_TERM = re.compile(r" *([+-]?) *(?:([0-9]{0,7}) *d *([0-9]{1,7}|%)|([0-9]{1,7})) *")
_WORDS = Struct("<16I")


class Dice(msgspec.Struct, frozen=True):
    """A sum of dice and a constant. `sides` has one entry a die, negative for a die that is subtracted."""

    sides: tuple[int, ...]
    constant: int

    @property
    def minimum(self) -> int:
        return self.constant + sum(1 if sides > 0 else sides for sides in self.sides)

    @property
    def maximum(self) -> int:
        return self.constant + sum(sides if sides > 0 else -1 for sides in self.sides)

    @property
    def mean(self) -> float:
        return (self.minimum + self.maximum) / 2

    def __str__(self) -> str:
        return _written(self.sides, self.constant)


@lru_cache(maxsize=1024)
def _written(dice: tuple[int, ...], constant: int) -> str:
    terms = [f"{'-' if sides < 0 else '+'}{count}d{abs(sides)}" for sides, count in Counter(dice).items()]
    if constant or not terms:
        terms.append(f"{constant:+}")
    return "".join(terms).removeprefix("+")


@lru_cache(maxsize=1024)
def parse(expression: str | int) -> Dice:
    """Read ``2d6+3``, ``1D100 + 30``, ``d%`` or a plain number."""
    source = re.sub(r"\s", " ", str(expression)).lower().replace("−", "-")
    shown = str(expression)[:40]
    if len(source) > limits.NAME_CHARACTERS:
        raise BadInput("bad_dice", expression=shown)
    counts: Counter[int] = Counter()
    constant = position = 0
    while position < len(source) or not position:
        term = _TERM.match(source, position)
        if term is None or (position and not term[1]):
            raise BadInput("bad_dice", expression=shown)
        sign = -1 if term[1] == "-" else 1
        if term[4]:
            constant += sign * int(term[4])
        else:
            count, sides = int(term[2] or 1), 100 if term[3] == "%" else int(term[3])
            if not count or not sides:
                raise BadInput("bad_dice", expression=shown)
            counts[sign * sides] += count
            if counts.total() > limits.DICE or sides > limits.DIE_SIDES:
                raise BadInput("too_many_dice", expression=shown, dice=limits.DICE, sides=limits.DIE_SIDES)
        position = term.end()
    return Dice(tuple(counts.elements()), constant)


@lru_cache(maxsize=64)
def distribution(dice: Dice) -> dict[int, Fraction]:
    """The exact chance of each total."""
    ways = [1]
    for sides in map(abs, dice.sides):
        running = [0, *accumulate(ways)]
        ways = [running[min(n + 1, len(ways))] - running[max(n + 1 - sides, 0)] for n in range(len(ways) + sides - 1)]
    outcomes, lowest = sum(ways), dice.minimum
    return {lowest + offset: Fraction(count, outcomes) for offset, count in enumerate(ways)}


@lru_cache(maxsize=4096)
def chance_at_least(dice: Dice, target: int) -> Fraction:
    return sum((chance for total, chance in distribution(dice).items() if total >= target), Fraction())


def chance_under(skill: int) -> float:
    """The chance that a d100 shows `skill` or less."""
    return min(max(skill, 0), 100) / 100


class Streams:
    """Secret seeded dice, one stream a purpose, so that one roll never shifts another.

    Each face is a hash of the seed, the stream and a count. The counts are therefore the whole state, the faces
    are the same on every Python, and the rolls that players have seen tell them nothing of those to come.
    """

    __slots__ = ("_hashed", "_unspent", "seed")

    def __init__(self, seed: int | str, counts: dict[str, int] | None = None) -> None:
        self.seed = str(seed)
        #: By stream, how many faces have been worked out; and the words for those not yet drawn, the next one last.
        self._hashed = dict(counts or {})
        self._unspent: dict[str, list[int]] = {}

    @property
    def counts(self) -> dict[str, int]:
        """How many faces each stream has given."""
        return {stream: count - len(self._unspent.get(stream, ())) for stream, count in self._hashed.items()}

    def draw(self, stream: str, sides: int) -> int:
        """The next face, from 1 to `sides`, of one stream."""
        return ((self._unspent.get(stream) or self._hash_more(stream)).pop() * sides >> 32) + 1

    def _hash_more(self, stream: str) -> list[int]:
        count = self._hashed.get(stream, 0)
        self._hashed[stream] = (count | 15) + 1
        digest = blake2b(f"{self.seed}/{stream}/{count >> 4}".encode()).digest()
        words = self._unspent[stream] = [*_WORDS.unpack(digest)[count & 15 :]]
        words.reverse()
        return words

    def total(self, stream: str, dice: Dice) -> int:
        total = dice.constant
        for sides in dice.sides:
            total += self.draw(stream, sides) if sides > 0 else -self.draw(stream, -sides)
        return total

    def copy(self) -> "Streams":
        """Streams that will give the same faces, for looking ahead without spending them."""
        return Streams(self.seed, self.counts)
