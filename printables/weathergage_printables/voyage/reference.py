"""The day as a flow, with the weather table beside it; and on another side, what we add."""

from collections.abc import Iterator

from weathergage.core.wording import text

from ..additions import additions_sheet
from ..drawing import Balanced, Block, Close, Heading, Move, Para, Sheet, SignName, Steps
from ..wording import key_to_origins
from .rule_text import VoyageJob, rule, the_day, words
from .weather import origin_of_the_table, weather_table

_SIGNS: dict[str, SignName] = {
    "hull": "hammer",
    "sky": "wind",
    "provisions": "barrel",
    "sightings": "spyglass",
    "ports": "anchor",
}


def reference_sheet(job: VoyageJob) -> Iterator[Sheet]:
    region, rules = job.view["region"], job.view["rules"]
    table: list[Block] = [
        Heading(region["name"]),
        weather_table(job, region),
        Para(words("in_standard_days"), style="note"),
    ]
    penalties = [rule(job, name) for name in ("untrained", "vacant", "short")]
    penalties += [rule(job, "sailor_cap")] if rules["sailor_cap"] else []
    also = [rule(job, name) for name in ("no_way", "company", "region", "founders")]
    blocks: list[Block] = [
        Para(rule(job, "standard_day"), style="flavour"),
        Balanced(
            Heading(words("each_day")),
            the_day(job),
            Close(Heading(words("penalties")), Steps(penalties, numbered=False)),
            Close(*table),
            Close(Heading(words("also")), Steps(also, numbered=False)),
        ),
        key_to_origins(),
    ]
    yield Sheet(
        words("reference"), blocks, text(f"print.edition.{rules['edition']}"), credit=origin_of_the_table(job), size=9
    )


def additions(job: VoyageJob) -> Iterator[Sheet]:
    rules = job.view["rules"]
    moves = [Move(_SIGNS.get(each["key"], "sail"), each["title"], each["text"]) for each in rules["additions"]]
    yield from additions_sheet(rules["edition"], moves)
