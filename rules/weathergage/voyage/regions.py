"""A region's weather table, whatever its dice: one die, a sum such as 2d6, or a weight for each row."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from ..core.data import Json
from ..core.dice import Dice, distribution, parse
from ..core.errors import Problem
from ..core.limits import DIE_SIDES
from ..core.wording import text

#: Exact odds need the whole law of the dice, which stays quick up to this many dice and this span.
MOST_DICE = 20
WIDEST_SPAN = 1_000


@dataclass(slots=True, frozen=True)
class WeatherTable:
    """How a table is rolled. `spans` and `chances` have one entry a row."""

    dice: Dice
    #: The lowest and the highest total that give the row.
    spans: tuple[tuple[int, int], ...]
    chances: tuple[Fraction, ...]

    def row_at(self, total: int) -> int:
        return next(index for index, (low, high) in enumerate(self.spans) if low <= total <= high)


def weather_table(region: Json) -> WeatherTable:
    """The dice of a checked ``weather`` document. Weights become the faces of one die."""
    if "die" in region:
        return _table(dice_of(region["die"]), tuple((row["from"], row["to"]) for row in region["rows"]))
    return _weighted(tuple(row["weight"] for row in region["rows"]))


def dice_of(die: int | str) -> Dice:
    """A plain number is the sides of one die."""
    dice = parse(die)
    return dice if dice.sides else parse(f"1d{die}")


@lru_cache(maxsize=64)
def _table(dice: Dice, spans: tuple[tuple[int, int], ...]) -> WeatherTable:
    law = distribution(dice)
    chances = (sum((law[total] for total in range(low, high + 1)), Fraction()) for low, high in spans)
    return WeatherTable(dice, spans, tuple(chances))


@lru_cache(maxsize=64)
def _weighted(weights: tuple[float, ...]) -> WeatherTable:
    spans, last = [], 0
    for faces in _faces(weights):
        spans.append((last + 1, last + faces))
        last += faces
    return _table(parse(f"1d{last}"), tuple(spans))


def _faces(weights: Sequence[float]) -> list[int]:
    """Whole faces in the proportions of the weights: exactly if a die has enough, else the nearest on the largest."""
    exact = [Fraction(str(weight)) for weight in weights]
    total = sum(exact)
    shares = [weight / total for weight in exact]
    # Whole weights keep their own die, and so do percentages and shares of 1, as a d100.
    usual = [int(total)] if total > 1 else []
    for sides in (*usual, 100, *range(1, DIE_SIDES + 1)):
        if sides <= DIE_SIDES and all((share * sides).denominator == 1 for share in shares):
            return [int(share * sides) for share in shares]
    faces = [max(int(share * DIE_SIDES), 1) for share in shares]
    while sum(faces) != DIE_SIDES:
        step = 1 if sum(faces) < DIE_SIDES else -1
        movable = (row for row in range(len(faces)) if faces[row] + step > 0)
        faces[max(movable, key=lambda row: step * (shares[row] * DIE_SIDES - faces[row]))] += step
    return faces


def is_too_wide(dice: Dice) -> bool:
    return len(dice.sides) > MOST_DICE or dice.maximum - dice.minimum > WIDEST_SPAN


def problems(region: Json) -> Iterator[Problem]:
    """A table must give one row for each total of its dice, and let a ship make headway."""
    rows = region["rows"]
    needed = ("from", "to") if "die" in region else ("weight",)
    lacking = [(index, field) for index, row in enumerate(rows) for field in needed if field not in row]
    for index, field in lacking:
        yield ["rows", index, field], text("voyage.problem.no_span" if "die" in region else "voyage.problem.no_weight")
    if "die" in region and not lacking:
        yield from _span_problems(region)
    if all(row["success"] <= 0 and (row["failure"] <= 0 or "difficulty" not in row) for row in rows):
        yield ["rows"], text("voyage.problem.no_headway")
    for index, row in enumerate(region.get("encounters", ())):
        if row["to"] < row["from"]:
            yield ["encounters", index, "to"], _not_a_range(row, "d20")


def _span_problems(region: Json) -> Iterator[Problem]:
    written = parse(region["die"])
    if not written.sides and not (str(region["die"]).strip().isdecimal() and 1 <= written.constant <= DIE_SIDES):
        yield ["die"], text("voyage.problem.no_die", limit=DIE_SIDES)
        return
    dice = dice_of(region["die"])
    if is_too_wide(dice):
        yield ["die"], text("voyage.problem.wide_dice", limit=WIDEST_SPAN, dice=MOST_DICE)
        return
    covered: set[int] = set()
    for index, row in enumerate(region["rows"]):
        span = set(range(row["from"], row["to"] + 1))
        if not span or row["from"] < dice.minimum or row["to"] > dice.maximum:
            yield ["rows", index, "to"], _not_a_range(row, dice_name(dice))
        elif span & covered:
            yield ["rows", index, "from"], text("voyage.problem.overlap", face=min(span & covered))
        covered |= span
    if gap := sorted(set(range(dice.minimum, dice.maximum + 1)) - covered):
        yield ["rows"], text("voyage.problem.gap", faces=gap[:10], dice=dice_name(dice))


def _not_a_range(row: Json, dice: str) -> Json:
    return text("voyage.problem.range", low=row["from"], high=row["to"], dice=dice)


def dice_name(dice: Dice) -> str:
    """As a table's heading gives it: "d20", "2d6"."""
    return str(dice)[1:] if str(dice).startswith("1d") else str(dice)
