"""The GM's own slip: what lies in wait."""

from collections.abc import Iterator

from weathergage.core.wording import text

from ..drawing import Block, Bold, Field, Heading, Name, Para, Slip, Table
from ..wording import span
from .rule_text import VoyageJob, rule, rules_of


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
    table = rules_of(job).region.get("encounters")
    if table and (job.view["rules"]["encounter_table"] or job.source):
        rows = [[Bold(span(row["from"], row["to"])), Name(row["name"]), row["difficulty"]] for row in table]
        blocks += [Heading(job.view["region"]["name"]), Para(rule(job, "encounter_roll"))]
        blocks.append(Table(["d20", *headers[1:3]], rows, "clc", (1, 8, 2)))
    blocks.append(Table(headers, planted, "clcl", (1, 8, 2, 1.4), 2, own=True))
    yield Slip(text("voyage.print.kind.encounters"), blocks, text("voyage.print.who.encounters"))
