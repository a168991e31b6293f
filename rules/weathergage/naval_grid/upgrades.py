"""Bringing a fight saved in an earlier format up to the present one."""

from ..core.data import Json
from ..core.definitions import Definitions
from ..core.rulebook import overrides
from .tables import NAME


def keep_only_the_scenarios_switches(state: Json, definitions: Definitions) -> None:
    """Format 1 copied the whole of the rules into the state."""
    state["switches"] = overrides(state.pop("rules")["switches"], definitions, NAME)


def count_the_rounds_played(state: Json, _definitions: Definitions) -> None:
    state["rounds_played"] = max(0, state["round"] - 1)


UPGRADES = {1: (keep_only_the_scenarios_switches, count_the_rounds_played)}
