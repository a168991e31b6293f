"""From a scenario to a voyage in port, and what can be wrong with its documents."""

from collections.abc import Iterator

from ..core import ships
from ..core.data import Json
from ..core.definitions import Definitions
from ..core.dice import parse
from ..core.errors import Problem
from ..core.limits import VOYAGE_DAYS
from ..core.wording import text
from . import crew, regions, route
from .fitting import fit_out, man_as_prize
from .state import OFFICERS, SIDE, Encounter, Passage
from .tables import in_force


def start(scenario: Json, definitions: Definitions) -> Passage:
    repair = definitions.get("rules", "voyage")["repair"] | scenario.get("repair", {})
    legs = route.legs_of(scenario)
    first, longest = legs[0], max(leg["days"] for leg in legs)
    state = Passage(
        length=float(first["days"]),
        origin=scenario.get("from"),
        destination=first.get("to"),
        region=first.get("region") or scenario.get("region", "generic"),
        switches=dict(scenario.get("switches", {})),
        repair_difficulty=repair["difficulty"],
        repair_dice=str(repair["amount"]),
        ships=[
            fit_out(entry["ship"], f"{SIDE}/ship{number}", longest, definitions)
            for number, entry in enumerate(scenario["ships"], start=1)
        ],
        encounters=[planted(entry, definitions) for entry in scenario.get("encounters", ())],
        edition=scenario.get("edition", "book"),
        places=route.places_of(scenario),
        picture=scenario.get("picture"),
    )
    for ship in state.ships:
        ship.left = state.length
        # Only a prize can set out with nobody at her helm.
        if ship.officer("helmsman") is None:
            man_as_prize(ship)
    return state


def planted(entry: Json, definitions: Definitions) -> Encounter:
    usual: int = definitions.get("rules", "voyage")["sighting_difficulty"]
    who = {"force": entry.get("force"), "profile": entry.get("profile"), "hunts": entry.get("hunts", True)}
    return Encounter(entry["day"], entry["name"], entry.get("difficulty", usual), **who)


def warnings(scenario: Json, definitions: Definitions) -> Iterator[Problem]:
    state = start(scenario, definitions)
    rules = in_force(state, definitions)
    longest = max(leg["days"] for leg in route.legs_of(scenario))
    for index, ship in enumerate(state.ships):
        sailors, fewest = crew.sailors_at_work(ship), crew.fewest_sailors(ship, rules)
        if sailors < fewest:
            yield ["ships", index, "ship"], text("voyage.warning.too_few", count=sailors, fewest=fewest)
        if rules.stores and ship.provisions < longest:
            yield ["ships", index, "ship"], text("voyage.warning.hungry", days=ship.provisions, length=longest)


def problems(document: Json, definitions: Definitions) -> Iterator[Problem]:
    if document["kind"] == "weather":
        yield from regions.problems(document)
    elif document["kind"] == "ship":
        yield from _doubled_posts(document)
    elif document.get("game") == "voyage":
        if regions.is_too_wide(parse(document.get("switches", {}).get("skill_dice", 0))):
            too_wide = text("voyage.problem.wide_dice", limit=regions.WIDEST_SPAN, dice=regions.MOST_DICE)
            yield ["switches", "skill_dice"], too_wide
        if document["kind"] == "scenario":
            yield from _scenario_problems(document, definitions)


def _scenario_problems(scenario: Json, definitions: Definitions) -> Iterator[Problem]:
    if isinstance(scenario.get("region"), dict):
        yield from ((["region", *path], what) for path, what in regions.problems(scenario["region"]))
    yield from _route_problems(scenario)
    for index, entry in enumerate(scenario["ships"]):
        ship = ships.ship_of(entry["ship"], definitions)
        yield from ((["ships", index, "ship", *path], what) for path, what in _doubled_posts(ship))
        if not ship.get("prize") and all(part["post"] != "helmsman" for _person, part in ships.crew(ship, "voyage")):
            yield ["ships", index, "ship"], text("voyage.problem.no_helmsman", ship=ship["name"])


def _route_problems(scenario: Json) -> Iterator[Problem]:
    """A voyage has either a length or legs."""
    legs = scenario.get("legs", ())
    if not legs and "days" not in scenario:
        yield ["days"], text("problem.required")
    if legs and ("days" in scenario or "to" in scenario):
        yield ["legs"], text("voyage.problem.legs_and_days")
    if not legs and "picture" in scenario:
        yield ["picture"], text("voyage.problem.picture_needs_legs")
    if sum(leg["days"] for leg in legs) > VOYAGE_DAYS:
        yield ["legs"], text("voyage.problem.long_route", limit=VOYAGE_DAYS)
    for index, leg in enumerate(legs):
        if isinstance(leg.get("region"), dict):
            yield from ((["legs", index, "region", *path], what) for path, what in regions.problems(leg["region"]))
        if leg.get("haven", {}).get("after", 0) > leg["days"]:
            yield ["legs", index, "haven", "after"], text("voyage.problem.haven_beyond", days=leg["days"])


def _doubled_posts(ship: Json) -> Iterator[Problem]:
    taken = set()
    for index, person in enumerate(ship.get("crew", ())):
        post = person.get("voyage", {}).get("post")
        if post in OFFICERS and post in taken:
            yield ["crew", index, "voyage", "post"], text("voyage.problem.doubled", post=text(f"voyage.post.{post}"))
        taken.add(post)
