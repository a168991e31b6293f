"""A sea fight made from what a voyage has met."""

from collections.abc import Sequence

from ...core.data import Json
from ...core.definitions import Definitions
from ...core.wording import LANGUAGES
from ...voyage.state import Encounter
from ..battles import FOES, PLAYERS, scenario_against
from ..forces import maker_for
from ..maker import settings_of
from ..request import read_request
from .order import MOST_PLAYERS, navigable, usual_strength
from .staging import GAME, PARTS, Approach, Stage, in_both_languages

_GAPS = {"near": 4, "medium": 7, "far": 11}
_ABSTRACT_DISTANCES = {"near": "close", "medium": "gun_range", "far": "far"}
#: Where the wind blows from, for a ship that heads east.
_WINDS = {"astern": "west", "abeam": "north", "ahead": "east"}
#: The rungs of a profile's ladder above or below the force that looks a match for the players.
_RUNGS = {"easy": -2, "fair": -1, "hard": 0, "deadly": 1}


def opening(encounter: Encounter, game: str) -> Json:
    """The scenario's fields that follow from the day's wind, the lookout's roll and the crew's choice."""
    if game != GAME:
        return {"distance": _ABSTRACT_DISTANCES[encounter.distance]}
    gage = {"weather_gage": PLAYERS if encounter.gage == "players" else FOES} if encounter.gage else {}
    return {"wind": _wind(encounter), "chart": {"gap": _GAPS[encounter.distance]}} | gage | _surprise(encounter)


def _surprise(encounter: Encounter) -> Json:
    """There is none once the crew has seen the other ship, and chosen what to do about her."""
    return {"switches": {"surprise_steps": 0}} if encounter.response else {}


def _wind(encounter: Encounter) -> str:
    weather = encounter.weather
    if weather and weather.wind == "calm":
        return "calm"
    return _WINDS[(weather and weather.direction) or "abeam"]


def from_sighting(
    encounter: Encounter,
    ships: Sequence[Json],
    definitions: Definitions,
    *,
    game: str = GAME,
    seed: int,
    difficulty: str = "fair",
) -> Json:
    """A whole scenario, at once. The enemy has the usual strength for the difficulty, and no odds are measured.

    What gives chase is to be defeated. What does not is a prize to be taken before she gets away.
    """
    settings = settings_of(definitions)["encounters"]
    profile = encounter.profile or (settings["factions"]["defeat"][0] if encounter.hunts else settings["traders"])
    if definitions.get("profile", profile)["makes"] != "ships" or len(ships) > MOST_PLAYERS:
        return _plain(profile, ships, definitions, game, seed, difficulty) | opening(encounter, game)
    coast = settings["waters"].get(encounter.region, "open")
    approach = Approach(coast, _wind(encounter), _GAPS[encounter.distance], encounter.gage)
    goal = "defeat" if encounter.hunts else "capture"
    stage = Stage(goal, dict.fromkeys(PARTS, seed), ships, definitions, profile=profile, approach=approach)
    strength = usual_strength(stage, difficulty)
    scenario = navigable(stage, strength).whole(strength)
    return (
        scenario | _surprise(encounter) if game == GAME else _without_a_chart(scenario, game) | opening(encounter, game)
    )


def _without_a_chart(scenario: Json, game: str) -> Json:
    sides = [
        {key: side[key] for key in ("id", "name", "players", "goal") if key in side}
        | {"ships": [{key: entry[key] for key in ("id", "ship") if key in entry} for entry in side["ships"]]}
        for side in scenario["sides"]
    ]
    return {key: scenario[key] for key in ("format", "kind", "edition")} | {"game": game, "sides": sides}


def _plain(
    profile: str, ships: Sequence[Json], definitions: Definitions, game: str, seed: int, difficulty: str
) -> Json:
    """Monsters, or the foes of a whole squadron, on the open sea."""
    asked = {"profile": profile, "seed": seed, "game": game}
    english, french = (
        maker_for(read_request(asked | {"lang": lang}, definitions), definitions, None) for lang in LANGUAGES
    )
    plans, match = english.ladder(ships)
    plan = plans[min(max(match + _RUNGS[difficulty], 0), len(plans) - 1)]
    return scenario_against(in_both_languages(english.build(plan), french.build(plan) | {"generated": {}}), ships, game)
