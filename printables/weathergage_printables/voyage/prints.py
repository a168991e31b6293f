"""The game's sheets by kind, its kit and its board."""

from collections.abc import Iterator

from weathergage.core.data import Json

from ..documents import ships_in_batches
from ..drawing import Slip
from ..jobs import Prints
from .cards import post_cards
from .encounters import encounter_sheet
from .legs import legs
from .log import log
from .reference import additions, reference_sheet
from .route import route_chart, ship_counters
from .rule_text import VoyageJob, dice_to_bring
from .ship import roster_sheet, ship_sheets
from .weather import other_regions, weather_sheets


def _on_a_plain_crossing(document: Json, example: Json, _side: str) -> Iterator[Json]:
    crossing = {key: example[key] for key in ("ships", "days", "region")}
    if document["kind"] == "weather":
        yield crossing | {"region": document}
    else:
        yield from (crossing | {"ships": batch} for batch in ships_in_batches(document))


def _route(job: VoyageJob) -> Iterator[Slip]:
    yield from legs(job)
    yield from other_regions(job)


PRINTS = Prints(
    sheets={
        "weather": weather_sheets,
        "ship": ship_sheets,
        "cards": post_cards,
        "reference": reference_sheet,
        "additions": additions,
        "counters": ship_counters,
        "roster": roster_sheet,
        "encounters": encounter_sheet,
        "legs": _route,
        "log": log,
    },
    kit=("counters", "additions", "reference", "ship", "legs", "encounters", "log", "record", "cards", "board"),
    example="crossing",
    board=route_chart,
    bring=dice_to_bring,
    other_documents=("weather",),
    stage=_on_a_plain_crossing,
)
