"""The GM's own slip: what lies in wait."""

from collections.abc import Iterator

from weathergage.core.data import Json
from weathergage.core.wording import text

from ..drawing import Balanced, Block, Bold, Field, Name, Para, Slip, Table
from ..wording import span
from .rule_text import VoyageJob, rule, words
from .weather import regions_of


def encounter_sheet(job: VoyageJob) -> Iterator[Slip]:
    secrets = job.view.get("gm")
    if secrets is None:
        return
    planted = [
        [Bold(met["day"]), Name(met["name"]), met["difficulty"], Field(value=met["stage"] not in ("planted", "missed"))]
        for met in secrets["encounters"]
    ]
    headers = [text("voyage.value.day"), *(text(f"voyage.print.{each}") for each in ("what", "difficulty", "sighted"))]
    blocks: list[Block] = [Para(text("voyage.print.encounters.how", difficulty=job.rules["sighting_difficulty"]))]
    if secrets["tomorrow"] and not job.blank:
        blocks.append(Para(text("voyage.weather_set_tomorrow", weather=secrets["tomorrow"]["name"])))
    rolled = job.view["rules"]["encounter_table"] or job.source
    regions = [region for region in regions_of(job) if rolled and region.get("encounters")]
    if regions:
        blocks += [Para(rule(job, "encounter_roll")), Balanced(*map(_table_of, regions))]
    blocks.append(Table(headers, planted, "clcl", (1, 8, 2, 1.4), 2, fill=bool(regions), own=True))
    yield Slip(text("voyage.print.kind.encounters"), blocks, text("voyage.print.who.encounters"))


def _table_of(region: Json) -> Table:
    rows = [[Bold(span(row["from"], row["to"])), row["name"], row["difficulty"]] for row in region["encounters"]]
    return Table(["d20", region["name"], words("difficulty_short")], rows, "clc", (1.4, 8, 1.4), size=8)
