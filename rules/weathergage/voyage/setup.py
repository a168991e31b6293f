"""From a scenario to a voyage in port, and what can be wrong with its documents."""

from collections.abc import Iterator

from ..core import ships
from ..core.data import Json
from ..core.definitions import Definitions
from ..core.dice import parse
from ..core.errors import Problem
from ..core.wording import text
from . import regions
from .state import OFFICERS, SIDE, Encounter, Passage, Person, Ship


def start(scenario: Json, definitions: Definitions) -> Passage:
    repair = definitions.get("rules", "voyage")["repair"] | scenario.get("repair", {})
    return Passage(
        length=float(scenario["days"]),
        origin=scenario.get("from"),
        destination=scenario.get("to"),
        region=scenario.get("region", "generic"),
        switches=dict(scenario.get("switches", {})),
        repair_difficulty=repair["difficulty"],
        repair_dice=str(repair["amount"]),
        ships=[
            fit_out(ships.ship_of(entry["ship"], definitions), f"{SIDE}/ship{number}", scenario["days"], definitions)
            for number, entry in enumerate(scenario["ships"], start=1)
        ],
        encounters=[planted(entry, definitions) for entry in scenario.get("encounters", ())],
    )


def planted(entry: Json, definitions: Definitions) -> Encounter:
    usual: int = definitions.get("rules", "voyage")["sighting_difficulty"]
    difficulty = entry.get("difficulty", usual)
    return Encounter(entry["day"], entry["name"], difficulty, entry.get("force"))


def fit_out(document: Json, seat: str, length: float, definitions: Definitions) -> Ship:
    figures = ships.figures(document, "voyage", definitions)
    crew = [
        Person(person["name"], pc=person.get("pc", False), id=person.get("id", ""), **part)
        for person, part in ships.crew(document, "voyage")
    ]
    full_crew: int = definitions.get("hull", document["hull"])["hands"]
    hands = document.get("hands", full_crew)
    wanted = max(figures["sailors_needed"] - sum(person.post == "sailor" for person in crew), 0)
    sailors: int = figures.get("sailors", min(wanted, hands))
    if "hands" in document:
        sailors = min(sailors, hands)
    most = ships.upgraded_hit_points(figures["hit_points"], document, definitions)
    hit_points = max(most - ships.carried_damage(most, document), 1)
    return Ship(
        seat=seat,
        source=document.get("id"),
        name=document["name"],
        hull=document["hull"],
        status=document.get("status", "intact"),
        hit_points=hit_points,
        most_hit_points=most,
        first_hit_points=hit_points,
        fewest_hit_points=hit_points,
        sailors_needed=figures["sailors_needed"],
        sailors=sailors,
        untrained_sailors=min(figures.get("untrained_sailors", 0), sailors),
        sailor_bonus=figures.get("sailor_bonus", 0),
        required_posts=list(figures.get("required_posts", ("navigator", "fiddler"))),
        weather_bonuses=list(figures.get("weather_bonuses", ())),
        crew=crew,
        left=float(length),
    )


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
    for index, entry in enumerate(scenario["ships"]):
        ship = ships.ship_of(entry["ship"], definitions)
        yield from ((["ships", index, "ship", *path], what) for path, what in _doubled_posts(ship))
        if all(part["post"] != "helmsman" for _person, part in ships.crew(ship, "voyage")):
            yield ["ships", index, "ship"], text("voyage.problem.no_helmsman", ship=ship["name"])


def _doubled_posts(ship: Json) -> Iterator[Problem]:
    taken = set()
    for index, person in enumerate(ship.get("crew", ())):
        post = person.get("voyage", {}).get("post")
        if post in OFFICERS and post in taken:
            yield ["crew", index, "voyage", "post"], text("voyage.problem.doubled", post=text(f"voyage.post.{post}"))
        taken.add(post)
