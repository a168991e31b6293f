"""Mass battles on paper."""

from ..jobs import Prints
from .aftermath import aftermath_sheets
from .board import board, counters
from .deployment import deployment_forms
from .reference import dice_to_bring, reference
from .roster import rosters
from .worksheet import worksheet

PRINTS = Prints(
    sheets={
        "roster": rosters,
        "counters": counters,
        "reference": reference,
        "worksheet": worksheet,
        "deployment": deployment_forms,
        "aftermath": aftermath_sheets,
    },
    kit=("counters", "reference", "worksheet", "roster", "record", "board"),
    art="unit-infantry",
    example="field",
    board=board,
    bring=dice_to_bring,
)
