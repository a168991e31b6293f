"""The weather tables and the exact odds."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from weathergage.core.data import Json
from weathergage.core.wording import text
from weathergage.voyage.shapes import Region, Row
from weathergage.voyage.view import region_view

from ..drawing import Block, Bold, Box, Columns, Field, Fields, Figure, Heading, Lines, Para, Pen, Sheet, Slip, Table
from ..wording import key_to_origins, span
from .log import log
from .rule_text import VoyageJob, rules_of, the_day, words


def _failure(job: VoyageJob, row: Row) -> Any:
    if row["difficulty"] is None:
        return "—"
    distance, *other_way = row["failures"]
    return f"±{job.say(distance)}" if other_way else distance


def weather_table(job: VoyageJob, region: Region) -> Table:
    rows = [
        [
            Bold(span(row["from"], row["to"])),
            words("noted", weather=row["name"], notes=row["notes"]) if row["notes"] else row["name"],
            Bold("—" if row["difficulty"] is None else row["difficulty"]),
            row["success"],
            _failure(job, row),
        ]
        for row in region["rows"]
    ]
    headers = [region["dice"], *map(words, ("wind", "difficulty_short", "success", "failure"))]
    return Table(headers, rows, "clccc", (15.5, 42, 9, 14, 11))


def weather_sheets(job: VoyageJob) -> Iterator[Sheet]:
    """A table printed alone is for no crew and no passage in particular."""
    region = job.view["region"]
    table = [Heading(words("table")), weather_table(job, region), Para(words("in_standard_days"), style="note")]
    blocks: list[Block] = [
        Columns(table, [Heading(words("each_day")), the_day(job)], weights=(9, 10)),
        key_to_origins(),
        *([] if job.blank or job.source else _odds(job)),
        Lines(0, fill=True),
    ]
    yield Sheet(region["name"], blocks, words("weather"), credit=origin_of_the_table(job), size=8)
    yield from other_regions(job)
    yield from log(job)


def other_regions(job: VoyageJob) -> Iterator[Slip]:
    """The tables of the route's other waters."""
    for document in regions_of(job)[1:]:
        region = region_view(replace(rules_of(job), region=document))
        half = (len(region["rows"]) + 1) // 2
        halves = (region["rows"][:half], region["rows"][half:])
        tables = [[weather_table(job, {**region, "rows": rows})] for rows in halves]
        yield Slip(region["name"], [Columns(*tables)], words("table"), credit=_origin(document))


def regions_of(job: VoyageJob) -> list[Json]:
    """The weather documents of the voyage, each once, beginning with that of these waters."""
    found = [rules_of(job).region]
    for place in job.match.state.places[1:]:
        document = job.definitions.get("weather", place.region)
        found += [] if document in found else [document]
    return found


def origin_of_the_table(job: VoyageJob) -> Any:
    return _origin(rules_of(job).region)


def _origin(document: Json) -> Any:
    origin = document.get("origin", "house")
    if origin == "source":
        return None
    return words("table_origin", origin=list(document.get("credit", {}).values()) or text(f"core.origin.{origin}"))


def _odds(job: VoyageJob) -> list[Block]:
    odds = job.match.game.exact_odds(job.match.state, job.match.table_for(job.seat))
    if not odds or not odds["standard_days"]:
        return []
    figures = [
        Field(words(f"odds.{name}"), "—" if odds[name] is None else round(odds[name], 1))
        for name in ("mean_days", "median_days", "bad_luck_days")
    ]
    note = Para(words("odds.note", left=odds["standard_days"]), style="note")
    chart = Figure(32, lambda pen, box: _draw_odds(pen, box, odds))
    return [Heading(words("odds")), Columns([Fields(figures, 3), note], [chart])]


def _draw_odds(pen: Pen, box: Box, odds: Json) -> None:
    """The chance of making port on each day, with the days up to the median filled in."""
    each = -(-len(odds["chances"]) // 70)
    bars = [sum(odds["chances"][day : day + each]) for day in range(0, len(odds["chances"]), each)]
    plot = Box(box.x + 4, box.y + 3.5, box.width - 8, box.height - 7.5)
    width, tallest = plot.width / len(bars), max(bars) or 1
    pen.text(text("voyage.print.odds.chart"), box.top(3.2), 7, align="right", ink="soft")
    for index, chance in enumerate(bars):
        height = plot.height * chance / tallest
        early = (index + 1) * each <= (odds["median_days"] or 0)
        pen.rect(
            Box(plot.x + index * width, plot.bottom - height, width, height), "ink", "shade" if early else None, 0.1
        )
    every = next(step for step in (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 10**6) if step / each * width >= 8)
    for day in range(every, len(odds["chances"]) + 1, every):
        x = plot.x + (day - 0.5) / each * width
        pen.line(x, plot.bottom, x, plot.bottom + 0.8)
        pen.text(day, Box(x - 4, plot.bottom + 0.8, 8, 3.2), 7, align="centre")
