"""A route: its ports and havens, where the ships are on it, and the courses that they can set."""

import math
from itertools import accumulate
from typing import Literal

from ..core.data import Json
from ..core.wording import as_name, text
from .state import Passage, Place, Point, Ship

#: Where the first and the last port stand on our own chart, and the heights between which the route zigzags.
_WEST, _EAST = 0.112, 0.888
_HEIGHTS = (0.6, 0.36, 0.62, 0.4)


def legs_of(scenario: Json) -> list[Json]:
    """A plain crossing is its own one leg."""
    return scenario.get("legs") or [scenario]


def places_of(scenario: Json) -> list[Place]:
    """The ports in order, then the havens. A place with no pin on the GM's picture takes its place on our chart."""
    legs, usual = scenario.get("legs"), scenario.get("region", "generic")
    if not legs:
        return []
    reached = [0.0, *accumulate(float(leg["days"]) for leg in legs)]

    def pinned(entry: Json, along: float, off: float, height: float) -> Point:
        ours = _WEST + (_EAST - _WEST) * along / reached[-1], height
        x, y = (entry["pin"]["x"] / 100, entry["pin"]["y"] / 100) if "pin" in entry and "picture" in scenario else ours
        return Point(along, off, x, y)

    origin = scenario.get("from") or as_name(text("voyage.departure"))
    ports, havens = [Place(origin, pinned(scenario, 0, 0, _HEIGHTS[0]), 0, usual)], []
    for number, leg in enumerate(legs, start=1):
        region = leg.get("region", usual)
        ports.append(Place(leg["to"], pinned(leg, reached[number], 0, _HEIGHTS[number % 4]), number, region))
        if haven := leg.get("haven"):
            along = reached[number - 1] + haven.get("after", leg["days"] / 2)
            point = pinned(haven, along, haven.get("off", 1), 0.84 if number % 2 else 0.14)
            havens.append(Place(haven["name"], point, number, region, haven=True))
    return ports + havens


def last_port(state: Passage) -> int:
    return sum(not place.haven for place in state.places) - 1


def ends_where_bound(state: Passage) -> bool:
    return not state.places or state.cut_short or state.bound == last_port(state)


def is_at_a_call(state: Passage) -> bool:
    """Whether the ships lie at or off a port that is not the end of their voyage."""
    return not state.has_ships_at_sea and bool(state.afloat) and not ends_where_bound(state)


def is_off_port(state: Passage) -> bool:
    """Whether the crew has still to choose between putting in and passing by."""
    return not state.ashore and is_at_a_call(state)


def position(state: Passage, ship: Ship) -> Point:
    start, end = state.start or state.places[0].point, state.places[state.bound].point
    share = 1 - ship.left / state.length

    def between(first: float, last: float) -> float:
        return first + (last - first) * share

    return Point(
        between(start.along, end.along), between(start.off, end.off), between(start.x, end.x), between(start.y, end.y)
    )


def days_between(start: Point, end: Point) -> float:
    """In a straight line, to the nearest quarter, and never nothing."""
    return max(round(4 * math.hypot(end.along - start.along, end.off - start.off)) / 4, 0.25)


def next_leg(state: Passage) -> int:
    """The leg that the ships will be on when they leave the place that they are making for."""
    return state.leg + (state.bound == state.leg)


def days_onward(state: Passage) -> float:
    """The standard days from the place that the ships are making for to the next port."""
    return days_between(state.places[state.bound].point, state.places[next_leg(state)].point)


def days_beyond(state: Passage) -> float:
    """The standard days from the place that the ships are making for to the end of the route."""
    if ends_where_bound(state):
        return 0.0
    onward, last = (state.places[index].point for index in (next_leg(state), last_port(state)))
    return days_onward(state) + last.along - onward.along


def places_on(state: Passage, leg: int) -> list[int]:
    """Those that ships on a leg can make for: the port at its end, its haven, and the port behind."""
    havens = [index for index, place in enumerate(state.places) if place.haven and place.leg == leg]
    return [leg, *havens, leg - 1]


def other_courses(state: Passage) -> dict[int, float]:
    """The standard days to each other place that the ships can make for."""
    if not state.places or not state.flagship.at_sea:
        return {}
    here = position(state, state.flagship)
    others = [index for index in places_on(state, state.leg) if index != state.bound]
    return {index: days_between(here, state.places[index].point) for index in others}


def kind_of_course(state: Passage, bound: int) -> Literal["onward", "divert", "back"]:
    return "onward" if bound == state.leg else "divert" if state.places[bound].haven else "back"


def set_course(state: Passage, bound: int) -> None:
    """The ships gather on the flagship and make for a place together."""
    state.start = position(state, state.flagship)
    state.origin = None if state.flagship.at_sea else state.places[state.bound].name
    state.bound, state.destination = bound, state.places[bound].name
    state.length = days_between(state.start, state.places[bound].point)
    for ship in state.afloat:
        ship.left, ship.arrived_on = state.length, None


def go_out_of_the_way(state: Passage, days: float) -> None:
    """A detour adds to what every ship at sea has still to sail."""
    for ship in state.ships:
        if ship.at_sea:
            ship.left += days
            state.length = max(state.length, ship.left)
