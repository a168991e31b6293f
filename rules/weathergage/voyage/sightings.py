"""What the crew does about something sighted, and how that and the lookout's roll open a fight."""

from ..core.table import Table
from ..core.wording import Text, text
from . import route
from .state import Distance, Encounter, Gage, Passage, Response
from .tables import Rules, Sightings

RESPONSES: tuple[Response, ...] = ("close", "hold_on", "avoid")
#: By response, and by whether the lookout saw it in good time.
OPENINGS: dict[tuple[Response, bool], tuple[Distance, Gage | None]] = {
    ("close", True): ("near", "players"),
    ("close", False): ("medium", "players"),
    ("hold_on", True): ("far", None),
    ("hold_on", False): ("medium", "enemy"),
}
UNSEEN: tuple[Distance, Gage] = ("near", "enemy")


def unanswered(state: Passage, rules: Rules) -> Encounter | None:
    if not rules.sightings or not state.has_ships_at_sea:
        return None
    today = (met for met in state.encounters if met.stage == "sighted" and met.day == state.day)
    return next((met for met in today if met.response is None), None)


def detour(met: Encounter, response: Response, costs: Sightings) -> float:
    """The standard days that a response adds. Nothing is rolled, so it costs what the crew is told."""
    return {"close": costs.close, "hold_on": 0.0, "avoid": costs.avoid_early if met.early else costs.avoid}[response]


def opening(distance: Distance, gage: Gage | None) -> Text:
    return text(
        "voyage.opening", distance=text(f"voyage.distance.{distance}"), gage=text(f"voyage.gage.{gage or 'even'}")
    )


def respond(state: Passage, met: Encounter, response: Response, rules: Rules, table: Table) -> None:
    assert rules.sightings is not None
    days = detour(met, response, rules.sightings)
    route.go_out_of_the_way(state, days)
    met.response = response
    ship = state.flagship.name
    if response == "avoid" or (response == "hold_on" and not met.hunts):
        met.stage = "avoided" if response == "avoid" else "passed"
        table.log(f"voyage.met.{met.stage}", ship=ship, name=met.name, days=days)
    else:
        met.distance, met.gage = OPENINGS[response, met.early]
        table.log(
            f"voyage.met.{response}", ship=ship, name=met.name, days=days, opening=opening(met.distance, met.gage)
        )
