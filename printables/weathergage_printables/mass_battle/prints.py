"""The game's sheets by kind, its kit and its board."""

from ..jobs import Prints
from .additions import additions, briefing, followings
from .aftermath import aftermath_sheets
from .board import board, counters
from .deployment import deployment_forms
from .leaders import cards, generals_orders
from .reference import dice_to_bring, reference
from .roster import rosters
from .worksheet import worksheet

PRINTS = Prints(
    sheets={
        "roster": rosters,
        "counters": counters,
        "reference": reference,
        "worksheet": worksheet,
        "briefing": briefing,
        "additions": additions,
        "following": followings,
        "orders": generals_orders,
        "cards": cards,
        "deployment": deployment_forms,
        "aftermath": aftermath_sheets,
    },
    kit=(
        "counters",
        "briefing",
        "additions",
        "reference",
        "worksheet",
        "roster",
        "following",
        "orders",
        "record",
        "cards",
        "board",
    ),
    art="unit-infantry",
    example="field",
    board=board,
    bring=dice_to_bring,
)
