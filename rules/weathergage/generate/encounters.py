"""A sea fight made from what a voyage has met."""

from collections.abc import Sequence
from typing import Any

from ..core.data import Json
from ..core.definitions import Definitions
from ..core.wording import LANGUAGES
from ..voyage.state import Encounter
from .battles import scenario_against
from .fleets import FleetMaker
from .forces import maker_for
from .maker import Plan
from .request import read_request

_USUAL_PROFILE = "pirates"
#: The rungs of a profile's ladder above or below the force that looks a match for the players.
_RUNGS = {"easy": -2, "fair": -1, "hard": 0, "deadly": 1}
_ABSTRACT_DISTANCES = {"near": "close", "medium": "gun_range", "far": "far"}


def opening(encounter: Encounter, game: str) -> Json:
    """The scenario's fields that follow from the day's wind, the lookout's roll and the crew's choice."""
    return {"distance": _ABSTRACT_DISTANCES[encounter.distance]} if game == "naval_abstract" else {}


def from_sighting(
    encounter: Encounter,
    ships: Sequence[Json],
    definitions: Definitions,
    *,
    game: str = "naval_grid",
    seed: int,
    difficulty: str = "fair",
) -> Json:
    """A whole scenario, at once: the enemy is sized by the worth of the hulls, and no odds are measured."""
    asked = {"profile": encounter.profile or _USUAL_PROFILE, "seed": seed, "game": game, "count": 1}
    english, french = (
        maker_for(read_request(asked | {"lang": lang}, definitions), definitions, None) for lang in LANGUAGES
    )
    plans, match = english.ladder(ships)
    plan = plans[min(max(match + _RUNGS[difficulty], 0), len(plans) - 1)]
    if not encounter.hunts and isinstance(english, FleetMaker):
        plan = Plan([max(english.profile["members"], key=lambda member: member["weight"])])
    force = in_both_languages(english.build(plan), french.build(plan) | {"generated": {}})
    return scenario_against(force, ships, game) | opening(encounter, game)


def in_both_languages(english: Any, french: Any) -> Any:
    """One force from the two that a seed gives, whose words are all that differs."""
    if isinstance(english, dict):
        return {key: in_both_languages(value, french.get(key, value)) for key, value in english.items()}
    if isinstance(english, list):
        return [in_both_languages(*both) for both in zip(english, french, strict=True)]
    return {"en": english, "fr": french} if isinstance(english, str) and english != french else english
