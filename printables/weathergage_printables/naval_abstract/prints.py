"""The game's sheets by kind, its kit and its board."""

from weathergage.core.data import Json
from weathergage.core.definitions import Definitions
from weathergage.core.wording import Text, text
from weathergage.naval_abstract.state import NAME, words

from ..crews import breaking_point
from ..jobs import Prints
from ..wording import bring
from .additions import additions, briefing
from .board import board
from .cards import cards
from .counters import counters
from .reference import reference
from .roster import roster
from .ship import ship_sheets


def _captains_orders(ship: Json, definitions: Definitions) -> tuple[int, list[Text]]:
    percent = breaking_point(ship, NAME, definitions)
    when_broken = [text("generate.print.when_broken")] if percent else []
    return percent, [words(f"manner.{ship['temperament']}"), text("generate.print.volley"), *when_broken]


PRINTS = Prints(
    sheets={
        "ship": ship_sheets,
        "cards": cards,
        "counters": counters,
        "roster": roster,
        "reference": reference,
        "additions": additions,
        "briefing": briefing,
    },
    kit=("counters", "briefing", "additions", "reference", "ship", "roster", "record", "cards", "board"),
    example="chase",
    board=board,
    bring=lambda job: bring(["d100", f"d{job.rules['secret_move']['die']}"]),
    orders=_captains_orders,
)
