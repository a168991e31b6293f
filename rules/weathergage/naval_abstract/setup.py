"""From a scenario to the state of a fight."""

from collections.abc import Iterator
from itertools import product

from ..core import limits
from ..core.data import Json
from ..core.definitions import Definitions
from ..core.errors import Problem
from ..core.goals import goals_of
from ..core.ships import carried_damage, figures, hands_of, named_crew, ship_of, upgraded_hit_points
from ..core.wording import as_name
from .state import DISTANCES, KINDS, NAME, SKILLS, Captain, Fight, Pair, Person, Ship, Side, pair_key, words
from .tables import Rules, rules_of

#: The PCs and officers who can act in one fight, each of whom has buttons and a roll a turn.
MOST_PEOPLE = 400


def problems(scenario: Json, definitions: Definitions) -> Iterator[Problem]:
    first, second = scenario["sides"]
    if first["id"] == second["id"]:
        yield ["sides", 1, "id"], words("problem.same_side")
    if len(first["ships"]) + len(second["ships"]) > limits.FIGHT_SHIPS:
        yield ["sides"], words("problem.too_many_ships", limit=limits.FIGHT_SHIPS)
        return
    rules = rules_of(definitions, scenario.get("edition", "book"), scenario.get("switches", {}))
    if sum(len(_crew(ship, "", rules)) for ship in _documents(scenario, definitions)) > MOST_PEOPLE:
        yield ["sides"], words("problem.too_many_people", limit=MOST_PEOPLE)
    for index, side in enumerate(scenario["sides"]):
        if "goal" in side and (trouble := _goal_trouble(scenario, side)):
            yield ["sides", index, "goal", "target"], words(f"problem.goal.{trouble}")


def warnings(scenario: Json, definitions: Definitions) -> Iterator[Problem]:
    if not any(figures(ship, NAME, definitions)["damage"] for ship in _documents(scenario, definitions)):
        yield ["sides"], words("problem.harmless")


def _documents(scenario: Json, definitions: Definitions) -> Iterator[Json]:
    return (ship_of(entry["ship"], definitions) for side in scenario["sides"] for entry in side["ships"])


def _ship_named(scenario: Json, name: str) -> tuple[str, str] | None:
    """The id in play and the side of the ship that a goal names: by its entry's id, its document's, or as "ship3"."""
    entries = [(side["id"], entry) for side in scenario["sides"] for entry in side["ships"]]
    for names in (
        [entry.get("id") for _side, entry in entries],
        [entry["ship"] if isinstance(entry["ship"], str) else entry["ship"].get("id") for _side, entry in entries],
        [f"ship{number + 1}" for number in range(len(entries))],
    ):
        if name in names:
            return f"ship{names.index(name) + 1}", entries[names.index(name)][0]
    return None


def _goal_trouble(scenario: Json, side: Json) -> str | None:
    goal = side["goal"]
    if goal["kind"] == "defeat" or (goal["kind"] == "run" and "target" not in goal):
        return None
    named = _ship_named(scenario, goal.get("target", ""))
    is_ours = goal["kind"] != "capture"
    return None if named and (named[1] == side["id"]) == is_ours else "own_ship" if is_ours else "enemy_ship"


def start(scenario: Json, definitions: Definitions) -> Fight:
    fight = Fight({}, {}, {}, edition=scenario.get("edition", "book"), switches=dict(scenario.get("switches", {})))
    fight.under(rules_of(definitions, fight.edition, fight.switches))
    if "gunnery" in scenario:
        fight.gunnery, fight.gunnery_reason = scenario["gunnery"]["amount"], scenario["gunnery"]["reason"]
    fight.goals = goals_of(scenario["sides"])
    for goal in fight.goals:
        named = goal.kind != "defeat" and _ship_named(scenario, goal.target)
        goal.target = named[0] if named else ""
    for side in scenario["sides"]:
        name = side.get("name") or as_name(words(f"side.{side['id']}"))
        fight.sides[side["id"]] = Side(name, side.get("players", False))
        for number, entry in enumerate(side["ships"], start=1):
            ship = _ship(ship_of(entry["ship"], definitions), side["id"], number, fight, definitions)
            fight.ships[ship.id] = ship
    fight.pairs = _pairs(scenario, list(fight.ships), definitions)
    return fight


def _pairs(scenario: Json, ship_ids: list[str], definitions: Definitions) -> dict[str, Pair]:
    """A ship that starts apart does so from every enemy. Between two such ships, the farther holds."""
    usual = scenario.get("distance", definitions.get("rules", NAME)["starting_distance"])
    ids, pairs = iter(ship_ids), {}
    fleets = [[(next(ids), entry.get("distance")) for entry in side["ships"]] for side in scenario["sides"]]
    for (one, its_own), (other, theirs) in product(*fleets):
        given = [DISTANCES.index(distance) for distance in (its_own, theirs) if distance]
        pairs[pair_key(one, other)] = Pair((one, other), max(given, default=DISTANCES.index(usual)))
    return pairs


def upgraded_figures(document: Json, definitions: Definitions) -> Json:
    """A ship's figures with its upgrades. A level of speed adds 1."""
    own, upgrades = figures(document, NAME, definitions), document.get("upgrades", {})
    return own | {
        "speed": max(own["speed"] + upgrades.get("speed", 0), 0),
        "hit_points": upgraded_hit_points(own["hit_points"], document, definitions),
    }


def _ship(document: Json, side: str, number: int, fight: Fight, definitions: Definitions) -> Ship:
    book, own = definitions.get("rules", NAME), upgraded_figures(document, definitions)
    ship_id = f"ship{len(fight.ships) + 1}"
    seat, temperament = f"{side}/{ship_id}", document.get("temperament", "gunner")
    carried = carried_damage(own["hit_points"], document) if fight.rules.switches.carry_damage else 0
    hands = hands_of(document, definitions)
    hit_points = max(own["hit_points"] - carried, 1)
    return Ship(
        id=ship_id,
        side=side,
        seat=seat,
        code=f"{side[0].upper()}{number}",
        name=document["name"],
        hull=document["hull"],
        document=document.get("id"),
        status=document.get("status", "intact"),
        hands=hands,
        speed=own["speed"],
        manoeuvre=own["manoeuvre"],
        damage=own["damage"],
        max_hit_points=own["hit_points"],
        hit_points=hit_points,
        scores=dict(own["advantages"]),
        advantages=dict.fromkeys(KINDS, 0),
        captain=Captain(
            temperament,
            document.get("breaking_point", book["breaking_points"][temperament]),
            document.get("motive", ""),
            document.get("cargo", ""),
        ),
        crew=_crew(document, seat, fight.rules),
        morale=document.get("morale", 50),
        began_short=own["hit_points"] - hit_points,
        began_with=hands,
    )


def _crew(document: Json, seat: str, rules: Rules) -> list[Person]:
    """Only PCs act, unless NPC officers may. Then a ship that names nobody still has a captain."""
    people = [one for one in named_crew(document) if one.get("pc") or (rules.switches.npc_officers and NAME in one)]
    if rules.switches.npc_officers and not people:
        people = [{"name": as_name(words("captain"))}]
    return [
        Person(
            f"{seat}/crew{number}",
            person["name"],
            person.get("pc", False),
            dict.fromkeys(SKILLS, rules.crew_skill) | person.get(NAME, {}).get("skills", {}),
            id=person.get("id", ""),
        )
        for number, person in enumerate(people, start=1)
    ]
