"""The aftermath sheet: casualties, replacements and promotions, filled in once the battle is over."""

from collections.abc import Iterator
from typing import Any, Final

from weathergage.mass_battle.shapes import Side, Unit

from ..drawing import Block, Bold, Columns, Field, Heading, Lines, Name, Sheet, Steps, Table
from .common import BattleJob, pages_of, rules_of, spare_rows, words
from .tables import aftermath_steps

_COLUMNS = {
    "code": 9, "unit": 42, "start": 12, "before": 22, "left": 14, "lost": 14, "earned": 14, "spent": 15, "greens": 14,
    "veterans": 15, "banked": 15, "new_morale": 14, "new_points": 14,
}  # fmt: skip
_REFIT: Final = ("spend", "greens", "veterans", "banked", "morale", "points")


def aftermath_sheets(job: BattleJob) -> Iterator[Sheet]:
    headers = [words(f"column.{name}") for name in _COLUMNS]
    steps = aftermath_steps(job)
    for side, units, subtitle in pages_of(job, "aftermath"):
        rows = [_row(job, unit) for unit in units]
        blocks: list[Block] = [
            Table(headers, rows, "ll", list(_COLUMNS.values()), spare_rows(job, units), own=True, size=7.5),
            Columns([Steps(steps)], [_casualties(job, side)], weights=(5, 3)),
            Heading(words("deeds")),
            Lines(1, fill=True),
        ]
        yield Sheet(side["name"], blocks, subtitle, "unit-cavalry", own=True, size=7.5)


def _row(job: BattleJob, unit: Unit) -> list[Any]:
    after = unit.get("refit")
    over = "withdrawal_losses" in unit
    figures: list[Any] = [unit["men"] if over else None, after and after["lost"], unit["citations"] if over else None]
    figures += [after and after[name] for name in _REFIT]
    before = job.dotted((unit["points"], unit["morale"], unit["banked"]))
    return [
        Bold(unit["id"]),
        Name(unit["name"]),
        unit["start"],
        before,
        *(Field(value="" if figure is None else figure, write=True) for figure in figures),
    ]


def _casualties(job: BattleJob, side: Side) -> Table:
    counted = [line["men"] for line in side["aftermath"]["casualties"]] if "aftermath" in side else []
    rows = [
        [
            words("returning", name=line.name) if line.returns else line.name,
            f"{line.winner} / {line.loser} / {line.undecided}",
            Field(value=counted[index] if counted else "", write=True),
        ]
        for index, line in enumerate(rules_of(job).casualties.rows)
    ]
    return Table([words("table.casualties"), words("column.shares"), words("column.army_total")], rows, "l", (5, 5, 4))
