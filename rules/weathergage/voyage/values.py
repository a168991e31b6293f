"""What the GM can set in a voyage, which is also what changes on paper."""

from collections.abc import Sequence
from functools import partial

from ..core.definitions import Definitions
from ..core.game import Value
from ..core.limits import VOYAGE_DAYS
from ..core.ships import STATUSES
from ..core.table import Table
from ..core.wording import Words, text
from . import flow, route
from .state import OFFICERS, PASSENGER, Passage, Ship
from .tables import Rules, in_force
from .weather import enter_region, name_of


class _WeatherBox:
    """A row of the table whose names the GM chose from, though the same action may enter other waters."""

    def __init__(self, state: Passage, rules: Rules) -> None:
        self._state, self._rows = state, rules.rows

    @property
    def row(self) -> int:
        return self._state.row

    @row.setter
    def row(self, row: int) -> None:
        self._state.row, self._state.weather = row, self._rows[row]


class _CourseBox:
    """The leg under way and the place that the ships are making for, as one choice."""

    def __init__(self, state: Passage) -> None:
        self._state = state

    @property
    def course(self) -> str:
        return f"{self._state.leg}/{self._state.bound}"

    @course.setter
    def course(self, course: str) -> None:
        self._state.leg, self._state.bound = map(int, course.split("/"))


def values(state: Passage, rules: Rules) -> list[Value]:
    group = text("voyage.value.voyage")
    rows: list[tuple[str | int, Words]] = [(index, name_of(weather)) for index, weather in enumerate(rules.rows)]
    if state.row < 0:
        rows.insert(0, (-1, name_of(state.weather) if state.weather else text("voyage.clock.port")))
    found = [
        Value("day", text("voyage.value.day"), group, state, "day", 0, rules.day_limit),
        Value("weather", text("voyage.value.weather"), group, _WeatherBox(state, rules), "row", options=rows),
        Value("length", text("voyage.value.length"), group, state, "length", 0.25, VOYAGE_DAYS, 0.25),
    ]
    # On a route, a box that came and went with the legs would renumber those after it.
    if all(isinstance(region, str) for region in [place.region for place in state.places] or [state.region]):
        regions = [(key, region["name"]) for key, region in rules.definitions.all("weather").items()]
        found.append(Value("region", text("voyage.value.region"), group, state, "region", options=regions))
    found += [value for ship in state.ships for value in _ship_values(ship)]
    found += [value for ship in state.ships if rules.stores and not ship.prize for value in _store_values(ship)]
    if state.places:
        found += [
            Value("course", text("voyage.value.course"), group, _CourseBox(state), "course", options=_courses(state)),
            Value("ashore", text("voyage.value.ashore"), group, state, "ashore"),
        ]
    return found


def _courses(state: Passage) -> list[tuple[str, Words]]:
    courses: list[tuple[str, Words]] = []
    for leg in range(1, route.last_port(state) + 1):
        for bound in route.places_on(state, leg):
            way, port = "back" if bound == leg - 1 else "to", state.places[bound].name
            courses.append((f"{leg}/{bound}", text(f"voyage.value.course.{way}", leg=leg, port=port)))
    return courses


def _of_ship(ship: Ship, name: str, minimum: float = 0, maximum: float = 1_000, step: float = 1) -> Value:
    return Value(f"{ship.seat}.{name}", text(f"voyage.value.{name}"), ship.name, ship, name, minimum, maximum, step)


def _store_values(ship: Ship) -> list[Value]:
    """They come after all the others, whose boxes may already be printed."""
    return [_of_ship(ship, "provisions", 0, 2 * VOYAGE_DAYS, 0.5), _of_ship(ship, "morale", 1, 100)]


def _ship_values(ship: Ship) -> list[Value]:
    own = partial(_of_ship, ship)
    status = own("status")
    status.options = [(name, text(f"core.status.{name}")) for name in STATUSES]
    found = [own("left", 0, VOYAGE_DAYS, 0.25), own("hit_points", 0, ship.most_hit_points), status, own("sailors")]
    found += [own("untrained_sailors"), own("sailor_bonus", -10, 20)]
    posts = [(post, text(f"voyage.post.{post}")) for post in (*OFFICERS, "sailor", PASSENGER)]
    for number, person in enumerate(ship.crew, start=1):
        group = text("voyage.value.person", name=person.name, ship=ship.name)
        for name in ("post", "bonus", "strength", "trained"):
            label = text(f"voyage.value.{name}")
            options = posts if name == "post" else ()
            found.append(Value(f"{ship.seat}.crew{number}.{name}", label, group, person, name, -10, 30, 1, options))
    return found


def settle(state: Passage, keys: Sequence[str], definitions: Definitions, table: Table) -> None:
    if "course" in keys:
        keys = [*keys, *_settle_course(state, keys)]
    rules = in_force(state, definitions)
    if state.weather and state.day and "weather" in keys and "day" not in keys:
        table.log("voyage.weather_turns", day=state.day, weather=name_of(state.weather))
    if "region" in keys or state.row >= len(rules.rows):
        enter_region(state, rules, table)
    for ship in state.ships:
        _settle_ship(state, ship, keys)
    flow.bring_up_the_prizes(state)
    state.ashore = state.ashore and route.is_at_a_call(state)
    if "day" in keys:
        state.foreseen = None
    if state.weather is None and state.day > 0:
        state.day -= 1
        flow.dawn(state, rules, table)
    elif state.weather is not None:
        state.day = max(state.day, 1)
        state.out_of_time = state.out_of_time and state.day >= rules.day_limit
        flow.end_the_day_if_sailed(state, rules, table)


def _settle_course(state: Passage, keys: Sequence[str]) -> list[str]:
    """The course runs from the far end of its leg. Gives the keys of what else it has changed."""
    start = state.places[state.leg - (state.bound != state.leg - 1)]
    end, region = state.places[state.bound], state.places[state.leg].region
    state.start, state.origin, state.destination = start.point, start.name, end.name
    if "length" not in keys:
        state.length = route.days_between(start.point, end.point)
    for ship in state.afloat:
        ship.arrived_on = None
    if "region" in keys or state.region == region:
        return []
    state.region = region
    return ["region"]


def _settle_ship(state: Passage, ship: Ship, keys: Sequence[str]) -> None:
    state.length = max(state.length, ship.left)
    ship.untrained_sailors = min(ship.untrained_sailors, ship.sailors)
    ship.fewest_hit_points = min(ship.fewest_hit_points, ship.hit_points)
    if ship.left > 0:
        ship.arrived_on = None
    elif ship.arrived_on is None:
        ship.arrived_on = state.day
    if "day" in keys:
        ship.begin_the_day()
