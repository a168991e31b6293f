"""What can be wrong with a battle's scenario or rules beyond their schemas, and what is merely odd."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from ..core import limits
from ..core.data import Json
from ..core.definitions import Definitions, bundled
from ..core.dice import parse
from ..core.errors import Problem
from ..core.goals import goals_of
from ..core.people import PERSON
from ..core.ships import hands_of
from ..core.wording import Text, Words, text
from .setup import is_landing, parties_of
from .state import GRADES
from .tables import Roll, Tables, tables_of

#: The columns of the casualty breakdown.
FORTUNES = ("winner", "loser", "undecided")
#: In any one roll of a battle, some of which are made for every unit.
MOST_DICE = 20
#: One for each zone, and one to keep the reserve.
FEWEST_UNITS = 4


def _problem(key: str, **words: object) -> Text:
    return text(f"mass_battle.problem.{key}", **words)


def _tables_for(scenario: Json, definitions: Definitions) -> Tables:
    return tables_of(definitions, scenario.get("edition", "book"), scenario.get("switches"))


def row_name(table: str, key: str) -> Words:
    """What to call a row that the tables in force lack: by our name for it, if it is one of ours."""
    rows = bundled().get("rules", "mass_battle")[table]["rows"]
    return next((row["name"] for row in rows if row["id"] == key), key)


def row_problems(scenario: Json, tables: Tables) -> Iterator[Problem]:
    """The modifiers that a scenario names and the tables lack."""
    for index, entry in enumerate(scenario["sides"]):
        lists = [(["strategic"], entry.get("strategic", ()), "strategic")]
        lists += [(["positions", ground], keys, "tactical") for ground, keys in entry.get("positions", {}).items()]
        for path, keys, table in lists:
            known = getattr(tables, table).by_id
            for key in keys:
                if key not in known:
                    yield ("sides", index, *path), _problem("no_such_row", row=row_name(table, key), known=list(known))


def scenario_problems(scenario: Json, definitions: Definitions) -> Iterator[Problem]:
    tables, (first, second) = _tables_for(scenario, definitions), scenario["sides"]
    if first["id"] == second["id"]:
        yield ("sides", 1, "id"), _problem("same_side")
    for zone in second.get("walls", {}).keys() & first.get("walls", {}).keys():
        yield ("sides", 1, "walls", zone), _problem("both_walled")
    yield from row_problems(scenario, tables)
    goals = goals_of(scenario["sides"])
    last = (goals and goals[0].deadline) or tables.switches.round_limit
    for index, entry in enumerate(scenario["sides"]):
        found = [*_goal_problems(entry), *_ally_problems(entry, last, definitions), *_hero_problems(entry, definitions)]
        yield from ((("sides", index, *path), what) for path, what in found)


def _goal_problems(entry: Json) -> Iterator[Problem]:
    goal = entry.get("goal", {})
    if goal.get("kind") == "take" and "target" not in goal:
        yield ("goal", "target"), _problem("no_zone")
    if goal.get("kind") == "hold" and "deadline" not in goal:
        yield ("goal", "deadline"), _problem("no_deadline")


def _count_units(entry: Json, allies: Iterable[Json], definitions: Definitions) -> int:
    """Those of a side's own army and of the given allies."""
    count = 0
    for force in (entry, *allies):
        if "ship" in force:
            count += len(parties_of(force, definitions, landing=is_landing(entry)))
        elif "army" in force:
            count += len(definitions.get("army", force["army"])["units"])
    return count


def _ally_problems(entry: Json, last_round: int, definitions: Definitions) -> Iterator[Problem]:
    allies = entry.get("allies", ())
    seen = [] if is_landing(entry) else [("army", definitions.get("army", entry["army"]).get("id"))]
    if is_landing(entry) and all(ally.get("round", 0) > 1 for ally in allies):
        yield ("army",), _problem("nobody_on_the_field")
    for index, ally in enumerate(allies):
        if ("army" in ally) == ("ship" in ally):
            yield ("allies", index, "army"), _problem("army_or_ship")
            continue
        kind = "ship" if "ship" in ally else "army"
        document = definitions.get(kind, ally[kind])
        if "id" in document and (kind, document["id"]) in seen:
            yield ("allies", index, kind), _problem("twice")
        seen.append((kind, document.get("id")))
        if ally.get("round", 0) > last_round:
            yield ("allies", index, "round"), _problem("arrives_too_late", round=last_round)
        if kind == "ship" and not 0 < ally.get("men", hands := hands_of(document, definitions)) <= hands:
            yield ("allies", index, "men"), _problem("too_few_hands", hands=hands)
    if _count_units(entry, allies, definitions) > limits.ARMY_UNITS:
        yield ("allies",), _problem("too_many_units", most=limits.ARMY_UNITS)


def _hero_problems(entry: Json, definitions: Definitions) -> Iterator[Problem]:
    led = [hero.get("leads") for hero in entry.get("heroes", ())]
    for index, hero in enumerate(entry.get("heroes", ())):
        if "name" not in hero and hero.get("id") not in definitions.all(PERSON):
            yield ("heroes", index, "name"), _problem("nameless_hero")
        if led[index] and led[index] in led[:index]:
            yield ("heroes", index, "leads"), _problem("two_leaders")


def scenario_warnings(scenario: Json, definitions: Definitions) -> Iterator[Problem]:
    tables = _tables_for(scenario, definitions)
    for index, entry in enumerate(scenario["sides"]):
        deploying = [ally for ally in entry.get("allies", ()) if ally.get("round", 0) <= 1]
        if (count := _count_units(entry, deploying, definitions)) < FEWEST_UNITS:
            yield ("sides", index, "army"), text("mass_battle.warning.few_units", count=count, fewest=FEWEST_UNITS)
        if entry.get("heroes") and not tables.switches.heroes:
            yield ("sides", index, "heroes"), text("mass_battle.warning.no_heroes")
        goal = entry.get("goal", {})
        needed = -(-goal.get("share", 50) // tables.road.share)
        if goal.get("kind") == "withdraw" and goal.get("deadline", tables.switches.round_limit) < needed:
            yield ("sides", index, "goal", "deadline"), text("mass_battle.warning.road_too_slow", rounds=needed)
    if all("goal" in entry for entry in scenario["sides"]):
        guiding = goals_of(scenario["sides"])[1].side
        index = [entry["id"] for entry in scenario["sides"]].index(guiding)
        yield ("sides", index, "goal"), text("mass_battle.warning.second_goal")


def rules_problems(document: Json, definitions: Definitions) -> Iterator[Problem]:
    """What a schema cannot say of a GM's own tables."""
    tables = tables_of(definitions.overlay([document]))
    rising: dict[tuple[str, str], list[float]] = {
        ("ratio", "rows"): [row.ratio for row in tables.ratio.rows],
        ("matrix", "rows"): [row.least for row in tables.matrix.rows],
        ("experience", "totals"): [tables.experience.totals[grade] for grade in GRADES],
    }
    for path, figures in rising.items():
        if any(low >= high for low, high in pairwise(figures)):
            yield path, _problem("rising")
    for index, row in enumerate(tables.matrix.rows):
        if row.to_winner + row.to_loser > 100:
            yield ("matrix", "rows", index), _problem("over_100")
    for name, table in (("strategic", tables.strategic), ("tactical", tables.tactical)):
        if len(table.by_id) < len(table.rows):
            yield (name, "rows"), _problem("same_id")
    lines = tables.casualties.rows
    if any(sum(line.share(fortune) for line in lines) != 100 for fortune in FORTUNES):
        yield ("casualties", "rows"), _problem("not_100")
    if all(line.returns for line in lines):
        yield ("casualties", "rows"), _problem("all_return")
    for place, roll in _rolls(tables):
        if len(parse(roll).sides) > MOST_DICE:
            yield place, _problem("too_many_dice", most=MOST_DICE)


def _rolls(tables: Tables) -> Iterator[tuple[tuple[str | int, ...], Roll]]:
    yield ("movement", "command_die"), tables.movement.command_die
    yield ("withdrawal", "pursuit"), tables.withdrawal.pursuit
    yield ("walls", "battering"), tables.walls.battering
    for index, row in enumerate(tables.matrix.rows):
        yield ("matrix", "rows", index, "winner"), row.winner
        yield ("matrix", "rows", index, "loser"), row.loser
