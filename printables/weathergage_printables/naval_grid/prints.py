"""The game's sheets by kind, its kit and its board."""

from collections.abc import Iterator

from weathergage.core.data import Json

from ..documents import against_a_stand_in, batches, two_sides
from ..jobs import Prints
from .additions import additions
from .briefing import briefing, secrets
from .cards import captains_orders, post_cards
from .chart import sea_chart
from .cutouts import arc_templates, counters
from .reference import reference_sheet
from .roster import roster_sheet
from .rule_text import dice_to_bring
from .ship import ship_sheets


def _with_its_monsters(document: Json, example: Json, side: str) -> Iterator[Json]:
    yield from against_a_stand_in(document, example, side)
    yield from (two_sides(side, {"ships": [], "monsters": batch}) for batch in batches(document.get("monsters", [])))


PRINTS = Prints(
    sheets={
        "ship": ship_sheets,
        "cards": post_cards,
        "counters": counters,
        "roster": roster_sheet,
        "reference": reference_sheet,
        "additions": additions,
        "briefing": briefing,
        "secrets": secrets,
        "arcs": arc_templates,
    },
    kit=(
        "counters",
        "arcs",
        "reference",
        "additions",
        "ship",
        "secrets",
        "briefing",
        "roster",
        "record",
        "cards",
        "board",
    ),
    example="duel",
    board=sea_chart,
    bring=dice_to_bring,
    stage=_with_its_monsters,
    orders=captains_orders,
)
