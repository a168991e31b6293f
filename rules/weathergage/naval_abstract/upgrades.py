"""From the states that earlier formats saved."""

from ..core.data import Json
from ..core.definitions import Definitions
from ..core.rulebook import overrides
from .tables import NAME


def keep_only_overrides(state: Json, definitions: Definitions) -> None:
    """Format 1 copied every number and switch into the state, with the scenario's modifier to Cannon."""
    copied = state.pop("rules")
    state["switches"] = overrides(copied, definitions, NAME)
    state["gunnery"], state["gunnery_reason"] = copied["gunnery"], copied["gunnery_reason"]
