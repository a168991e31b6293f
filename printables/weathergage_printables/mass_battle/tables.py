"""The game's tables, from the rules document in force, each under its origin."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Any

from weathergage.core.data import Json
from weathergage.core.dice import parse
from weathergage.core.wording import Text, text
from weathergage.mass_battle.state import GRADES

from ..drawing import Block, Bold, Heading, Table
from ..wording import span
from .common import BattleJob, term, words


def _table(
    job: BattleJob, name: str, columns: Sequence[str], rows: Iterable[Sequence[Any]], align: str = ""
) -> list[Block]:
    origin = text(f"core.origin.{job.rules[name]['origin']}")
    headers = [words(f"column.{column}") for column in columns]
    return [Heading(words(f"table.{name}"), origin), Table(headers or None, list(rows), align)]


def _modifiers(job: BattleJob, rows: list[Json]) -> list[list[Any]]:
    return [[row["name"], job.signed(row["amount"])] for row in rows]


def strategic(job: BattleJob) -> list[Block]:
    table = job.rules["strategic"]
    rows = [[words("per_command"), job.signed(table["commander"])], *_modifiers(job, table["rows"])]
    return _table(job, "strategic", (), rows, "lr")


def tactical(job: BattleJob) -> list[Block]:
    table = job.rules["tactical"]
    rows = [[Bold(term("term.flank")), job.signed(table["flank"])], *_modifiers(job, table["rows"])]
    return _table(job, "tactical", (), rows, "lr")


def terrain(job: BattleJob, *, only_this: bool = False) -> list[Block]:
    grounds = job.rules["terrain"]["rows"]
    rows = [
        [
            Bold(term(f"terrain.{name}")) if name == job.view["terrain"]["id"] else term(f"terrain.{name}"),
            *(job.signed(row[column]) if row[column] else None for column in ("mounted", "home", "support")),
        ]
        for name, row in grounds.items()
        if name == job.view["terrain"]["id"] or not only_this
    ]
    return _table(job, "terrain", ("ground", "mounted_line", "home", "supported"), rows)


def ratio(job: BattleJob) -> list[Block]:
    bands = job.rules["ratio"]["rows"]
    rows = [
        [Bold(words("column.ratio")), *(band["ratio"] for band in bands)],
        [Bold(words("column.modifier")), *(job.signed(band["amount"]) for band in bands)],
    ]
    return _table(job, "ratio", (), rows)


def sequence(job: BattleJob) -> list[Block]:
    orders = job.rules["sequence"]["rows"]
    rows = [[Bold(face), [term(f"place.{zone}") for zone in order]] for face, order in enumerate(orders, start=1)]
    return _table(job, "sequence", (), rows, "cl")


def matrix(job: BattleJob) -> list[Block]:
    lines = job.rules["matrix"]["rows"]
    lows = [1, *(line["least"] for line in lines[1:])]
    gaps = [*(span(low, above - 1) for low, above in pairwise(lows)), f"{lows[-1]}+"]
    rows = [
        [
            Bold(gap),
            *(str(parse(line[column])) for column in ("winner", "loser")),
            span(1, line["to_winner"]),
            span(line["to_winner"] + 1, 100 - line["to_loser"]),
            span(101 - line["to_loser"], 100),
        ]
        for gap, line in zip(gaps, lines, strict=True)
    ]
    columns = ("gap", "winner_losses", "loser_losses", "to_winner", "contested", "to_loser")
    return _table(job, "matrix", columns, rows, "c")


def _by_grade(job: BattleJob, name: str, label: str, figures: Json) -> list[Block]:
    rows = [
        [Bold(term("value.morale")), *(term(f"grade.{grade}") for grade in GRADES)],
        [Bold(words(f"column.{label}")), *(figures[grade] for grade in GRADES)],
    ]
    return _table(job, name, (), rows)


def rally(job: BattleJob) -> list[Block]:
    return _by_grade(job, "rally", "target", job.rules["rally"]["targets"])


def experience(job: BattleJob) -> list[Block]:
    return _by_grade(job, "experience", "totals", job.rules["experience"]["totals"])


def movement(job: BattleJob) -> list[Block]:
    rows = [[words(f"from.{name}"), row["foot"], row["mounted"]] for name, row in job.rules["movement"]["rows"].items()]
    return _table(job, "movement", ("delay", "foot", "mounted"), rows)


def casualties(job: BattleJob) -> list[Block]:
    rows = [
        [words("returning", name=line["name"]) if line.get("returns") else line["name"]]
        + [line[column] for column in ("winner", "loser", "undecided")]
        for line in job.rules["casualties"]["rows"]
    ]
    return _table(job, "casualties", ("share", "winner", "loser", "undecided"), rows)


def aftermath_steps(job: BattleJob) -> list[Text]:
    rules = job.rules
    refit, totals = job.view["refit_rules"], rules["experience"]["totals"]
    grades = [words("grade_total", grade=term(f"grade.{grade}"), total=totals[grade]) for grade in GRADES]
    return [
        words("after.casualties"),
        words("after.replace", above=refit["above"], greens=refit["greens"], bonus=refit["per_citation"]),
        words("after.medals", count=rules["citations"]["per_medal"], points=rules["level"]["points"]),
        words("after.grades", totals=grades, count=rules["experience"]["per_level"], points=rules["level"]["points"]),
    ]
