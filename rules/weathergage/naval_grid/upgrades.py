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


def note_each_ships_class(state: Json, definitions: Definitions) -> None:
    """The figures by which an enemy sizes her up, and whether she is rowed."""
    for ship in state["ships"]:
        if not ship["monster"] and (hull := definitions.all("hull").get(ship["kind"])):
            ship["usual_hull"], ship["usual_hands"] = hull[NAME]["hull_points"], hull["hands"]
            ship["oars"] = ship["ram_ship"] or not ship["can_patch"]


UPGRADES = {1: (keep_only_the_scenarios_switches, count_the_rounds_played, note_each_ships_class)}
