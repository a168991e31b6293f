"""The secret deployment form: where each unit goes, what to report of it, and what the enemy has reported."""

from collections.abc import Iterator
from typing import Any

from weathergage.core.wording import Words
from weathergage.mass_battle.reports import rough_size
from weathergage.mass_battle.shapes import Unit
from weathergage.mass_battle.state import SUPPORT, ZONES

from ..drawing import Block, Bold, Field, Heading, Name, Para, Sheet, Table
from .common import UNITS_A_PAGE, BattleJob, known_sides, pages_of, place_of, spare_rows, term, words

_WEIGHTS = (9, 46, 36, 14, 14, 13, 13, 13, 16, 16, 15)


def deployment_forms(job: BattleJob) -> Iterator[Sheet]:
    for side, units, subtitle in pages_of(job, "deployment"):
        rows = [_row(job, unit) for unit in units]
        yield _form(job, side["name"], subtitle, rows, spare_rows(job, units))
    if not known_sides(job):
        yield _form(job, words("title.deployment"), None, [], UNITS_A_PAGE)


def _form(job: BattleJob, title: Words, subtitle: Words | None, rows: list[list[Any]], blank_rows: int) -> Sheet:
    zones = [job.view["places"][zone] for zone in ZONES]
    headers = [
        *(words(f"column.{name}") for name in ("code", "unit", "reported_type", "reported_size", "value")),
        *zones,
        words("column.support"),
        term("place.reserve"),
        words("column.batch"),
    ]
    blocks: list[Block] = [
        Para(words("deployment_how", count=job.view["report_every"], rounding=job.view["report_rounding"])),
        Table(headers, rows, "lll", _WEIGHTS, blank_rows, own=True, size=7.5),
        Heading(words("enemy_reports")),
        Table(zones, [], "ccc", (1, 1, 1), blank_rows=3, fill=True),
    ]
    return Sheet(title, blocks, subtitle, "unit-archers", own=subtitle is not None)


def _row(job: BattleJob, unit: Unit) -> list[Any]:
    place = place_of(job, unit)
    return [
        Bold(unit["id"]),
        Name(unit["name"]),
        unit["kind"],
        rough_size(unit["men"], job.view["report_rounding"]),
        round(unit["value"]),
        *(Field(value=place in (zone, SUPPORT[zone])) for zone in ZONES),
        Field(value=place in SUPPORT.values()) if unit["missile"] else "",
        Field(value=place == "reserve" and job.view["phase"] != "deployment"),
        Field(),
    ]
