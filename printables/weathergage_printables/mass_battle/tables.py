"""The game's tables, from the rules in force, each under its origin."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Any

from weathergage.core.dice import parse
from weathergage.core.wording import Text, text
from weathergage.mass_battle.state import GRADES
from weathergage.mass_battle.tables import Circumstance

from ..drawing import Block, Bold, Heading, Para, Table
from ..wording import span
from .common import BattleJob, rules_of, term, words


def _table(
    job: BattleJob, name: str, columns: Sequence[str], rows: Iterable[Sequence[Any]], align: str = ""
) -> list[Block]:
    origin = text(f"core.origin.{getattr(rules_of(job), name).origin}")
    headers = [words(f"column.{column}") for column in columns]
    return [Heading(words(f"table.{name}"), origin), Table(headers or None, list(rows), align)]


def _modifiers(job: BattleJob, rows: list[Circumstance]) -> list[list[Any]]:
    return [[row.name, job.signed(row.amount)] for row in rows]


def strategic(job: BattleJob) -> list[Block]:
    table = rules_of(job).strategic
    rows = [[words("per_command"), job.signed(table.commander)], *_modifiers(job, table.rows)]
    return _table(job, "strategic", (), rows, "lr")


def tactical(job: BattleJob) -> list[Block]:
    table = rules_of(job).tactical
    rows = [[Bold(term("term.flank")), job.signed(table.flank)], *_modifiers(job, table.rows)]
    return _table(job, "tactical", (), rows, "lr")


def terrain(job: BattleJob, *, only_this: bool = False) -> list[Block]:
    here = job.view["terrain"]["id"]
    rows = [
        [
            Bold(term(f"terrain.{name}")) if name == here else term(f"terrain.{name}"),
            *(job.signed(amount) if amount else None for amount in (going.mounted, going.home, going.support)),
        ]
        for name, going in rules_of(job).terrain.rows.items()
        if name == here or not only_this
    ]
    table = _table(job, "terrain", ("ground", "mounted_line", "home", "supported"), rows)
    return [*table, Para(words("terrain_note"), style="note")] if only_this else table


def ratio(job: BattleJob) -> list[Block]:
    table = rules_of(job).ratio
    rows = [
        [Bold(words("column.ratio")), *(band.ratio for band in table.rows)],
        [Bold(words("column.modifier")), *(job.signed(band.amount) for band in table.rows)],
    ]
    return _table(job, "ratio", (), rows)


def sequence(job: BattleJob) -> list[Block]:
    orders, places = rules_of(job).sequence.rows, job.view["places"]
    rows = [[Bold(face), [places[zone] for zone in order]] for face, order in enumerate(orders, start=1)]
    return _table(job, "sequence", (), rows, "cl")


def matrix(job: BattleJob) -> list[Block]:
    lines = rules_of(job).matrix.rows
    lows = [1, *(line.least for line in lines[1:])]
    gaps = [*(span(low, above - 1) for low, above in pairwise(lows)), f"{lows[-1]}+"]
    rows = [
        [
            Bold(gap),
            *(str(parse(losses)) for losses in (line.winner, line.loser)),
            span(1, line.to_winner) or "—",
            span(line.to_winner + 1, 100 - line.to_loser) or "—",
            span(101 - line.to_loser, 100) or "—",
        ]
        for gap, line in zip(gaps, lines, strict=True)
    ]
    columns = ("gap", "winner_losses", "loser_losses", "to_winner", "contested", "to_loser")
    return _table(job, "matrix", columns, rows, "c")


def experience(job: BattleJob) -> list[Block]:
    totals = rules_of(job).experience.totals
    rows = [
        [Bold(term("value.morale")), *(term(f"grade.{grade}") for grade in GRADES)],
        [Bold(words("column.totals")), *(totals[grade] for grade in GRADES)],
    ]
    return _table(job, "experience", (), rows)


def rally(job: BattleJob) -> list[Block]:
    table = rules_of(job).rally
    rows = [
        [Bold(term("value.morale")), *(term(f"grade.{grade}") for grade in GRADES)],
        [Bold(words("column.target")), *(table.targets[grade] for grade in GRADES)],
    ]
    return [*_table(job, "rally", (), rows), Para(words("rally_note", each=table.commander), style="note")]


def movement(job: BattleJob) -> list[Block]:
    rows = [[words(f"from.{name}"), row.foot, row.mounted] for name, row in rules_of(job).movement.rows.items()]
    return _table(job, "movement", ("delay", "foot", "mounted"), rows)


def casualties(job: BattleJob) -> list[Block]:
    rows = [
        [words("returning", name=line.name) if line.returns else line.name, line.winner, line.loser, line.undecided]
        for line in rules_of(job).casualties.rows
    ]
    return _table(job, "casualties", ("share", "winner", "loser", "undecided"), rows)


def aftermath_steps(job: BattleJob) -> list[Text]:
    rules, refit = rules_of(job), job.view["refit_rules"]
    grades = [words("grade_total", grade=term(f"grade.{each}"), total=rules.experience.totals[each]) for each in GRADES]
    return [
        words("after.casualties"),
        words("after.replace", above=refit["above"], greens=refit["greens"], bonus=refit["per_citation"]),
        words("after.medals", count=refit["per_medal"], points=rules.level.points),
        words("after.grades", totals=grades, count=rules.experience.per_level, points=rules.level.points),
    ]
