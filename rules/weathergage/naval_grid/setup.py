"""From a scenario to a fight."""

from collections import Counter
from typing import NamedTuple

from ..core.data import Json
from ..core.definitions import Definitions
from ..core.dice import parse
from ..core.goals import goals_of
from ..core.seats import GM
from ..core.table import Table
from ..core.wording import text
from .announcing import confide
from .geometry import AHEAD, Pose, gap
from .goals import JOURNEYS
from .lookouts import within_sight
from .muster import Berth, muster
from .sight import look_about
from .state import Destination, Fight, Ship, Side
from .tables import Rules, rules_in_force
from .terms import HEADINGS
from .terrain import LAND, REEF, SHALLOWS, filled_out

#: The cells beyond the escape distance that a chart keeps, so that a chase can be won on it.
_SEA_ROOM = 4
_GROUPS = ("ships", "monsters", "forts")


class Listed(NamedTuple):
    """An entry of a scenario, its path there, and its place in the fight."""

    entry: Json
    path: list[str | int]
    berth: Berth


def rules_of(scenario: Json, definitions: Definitions) -> Rules:
    return rules_in_force(definitions, scenario.get("edition", "book"), scenario.get("switches"))


def start(scenario: Json, definitions: Definitions, table: Table) -> Fight:
    fight = empty_sea(scenario, rules_of(scenario, definitions))
    listed = placements(scenario, fight)
    fight.ships = [muster(entry, berth, fight.rules, definitions) for entry, _path, berth in listed]
    fight.ranking = list(range(len(fight.ships)))
    fight.read_aloud, fight.secret = scenario.get("read_aloud", ""), scenario.get("secret", "")
    _tell_namesakes_apart(fight.ships)
    _set_goals(fight, scenario, listed)
    fight.put_under(fight.rules)
    _conceal(fight)
    look_about(fight, table)
    if "read_aloud" in scenario:
        table.log("core.note", note=scenario["read_aloud"])
    if "secret" in scenario:
        table.log("core.note", see=GM, note=scenario["secret"])
    for ship in fight.ships:
        if ship.is_foundering and not ship.is_expected:
            confide(table, ship, "starts_sinking", minor=False, hull=ship.hull, threshold=ship.threshold)
    return fight


def empty_sea(scenario: Json, rules: Rules) -> Fight:
    """The fight's sides, weather and chart, with no ship on it yet."""
    sides = {
        side["id"]: Side(side.get("name") or text(f"naval_grid.side.{side['id']}"), side.get("players", False))
        for side in scenario["sides"]
    }
    fight, chart = Fight(sides, [], *chart_size(scenario, rules)), scenario.get("chart", {})
    fight.put_under(rules)
    fight.edition, fight.switches = scenario.get("edition", "book"), dict(scenario.get("switches", {}))
    fight.wind = scenario.get("wind", fight.wind)
    if "gunnery" in scenario:
        fight.gunnery, fight.gunnery_reason = scenario["gunnery"]["amount"], scenario["gunnery"].get("reason", "")
    if has_edges(scenario):
        fight.bounded, fight.terrain = True, filled_out(chart.get("terrain", ()), fight.width, fight.height)
        fight.exits = tuple(edge for edge in HEADINGS if edge in chart.get("exits", HEADINGS))
        fight.pilots, fight.picture = tuple(chart.get("pilots", ())), chart.get("picture")
    return fight


def has_edges(scenario: Json) -> bool:
    """A chart can slide to follow the fight only while nothing on it is fixed."""
    chart = scenario.get("chart", {})
    is_fixed = any(side.get("forts") or side.get("destination") for side in scenario["sides"])
    return bool(chart.get("terrain") or "exits" in chart or "picture" in chart or is_fixed)


def chart_size(scenario: Json, rules: Rules) -> tuple[int, int]:
    """Unless it is given, that of the terrain, or else the usual one."""
    own = scenario.get("chart", {})
    rows = own.get("terrain")
    drawn = {"width": max(len(row) for row in rows), "height": len(rows)} if rows else {}
    chart = {axis: max(size, drawn.get(axis, 0)) for axis, size in rules.chart.items()} | own
    least = 0 if has_edges(scenario) else rules.switches.escape_distance + _SEA_ROOM
    return max(chart["width"], least), max(chart["height"], least)


def placements(scenario: Json, fight: Fight) -> list[Listed]:
    """Every entry with its id, its code and where it starts. Reinforcements come last, so that no gap betrays them."""
    entries: list[tuple[Json, list[str | int], int]] = [
        (entry, ["sides", number, group, index], number)
        for number, side in enumerate(scenario["sides"])
        for group in _GROUPS
        for index, entry in enumerate(side.get(group, ()))
    ]
    entries.sort(key=lambda each: bool(each[0].get("arrives")))
    present = Counter(number for entry, _path, number in entries if not entry.get("arrives"))
    ranks: Counter[int] = Counter()
    listed: list[Listed] = []
    for entry, path, number in entries:
        side, rank = scenario["sides"][number]["id"], ranks[number]
        ranks[number] += 1
        x, y, heading = _line_abreast(scenario, fight, number, rank, max(present[number], rank + 1))
        if fight.bounded and not ("x" in entry and "y" in entry):
            x, y = _nearest_berth(fight, x, y, [one.berth.pose[:2] for one in listed])
        heading = HEADINGS.index(entry["heading"]) if "heading" in entry else heading
        pose = entry.get("x", x), entry.get("y", y), heading
        listed.append(Listed(entry, path, Berth(f"ship{len(listed) + 1}", f"{side[0].upper()}{rank + 1}", side, pose)))
    return listed


def _line_abreast(scenario: Json, fight: Fight, side: int, rank: int, count: int) -> Pose:
    """Where a ship starts unless the GM says: the sides face each other across the middle of the chart.

    Where one has the weather gage they lie along the wind instead, the leeward side across it.
    """
    facing, gage = HEADINGS.index("west" if side else "east"), scenario.get("weather_gage")
    heading = facing
    if gage and fight.wind != "calm":
        upwind, is_to_windward = HEADINGS.index(fight.wind), scenario["sides"][side]["id"] == gage
        facing = (upwind + 2) % 4 if is_to_windward else upwind
        heading = facing if is_to_windward else (upwind + 1) % 4
    east, south = AHEAD[facing]
    length, breadth = (fight.width, fight.height) if east else (fight.height, fight.width)
    between, per_line = scenario.get("chart", {}).get("gap", fight.rules.chart["gap"]), breadth // 2
    line, place = divmod(rank, per_line)
    near = (length - between) // 2
    along = min(max(near - 2 * line if east + south > 0 else near + between + 2 * line, 0), length - 1)
    across = breadth // 2 - min(count, per_line) + 2 * place
    return (along, across, heading) if east else (across, along, heading)


def _nearest_berth(fight: Fight, x: int, y: int, taken: list[tuple[int, int]]) -> tuple[int, int]:
    """The nearest cell that is free, and that every chart shows as safe."""

    def is_free(cell: tuple[int, int]) -> bool:
        return fight.terrain[cell[1]][cell[0]] not in LAND + REEF + SHALLOWS and cell not in taken

    if is_free((x, y)):
        return x, y
    cells = ((across, down) for down in range(fight.height) for across in range(fight.width))
    return min(filter(is_free, cells), key=lambda cell: gap(x, y, *cell), default=(x, y))


def named_by(target: str, listed: list[Listed]) -> Listed | None:
    """The entry that a goal names: by its own id, by that of its ship's or monster's document, or as "ship3"."""

    def document_id(entry: Json) -> object:
        reference = entry.get("ship", entry.get("monster"))
        return reference.get("id") if isinstance(reference, dict) else reference

    by_own_id = (one for one in listed if one.entry.get("id") == target)
    return next(by_own_id, None) or next(
        (one for one in listed if target in (document_id(one.entry), one.berth.id)), None
    )


def _set_goals(fight: Fight, scenario: Json, listed: list[Listed]) -> None:
    fight.goals = goals_of(scenario["sides"])
    for goal in fight.goals:
        named = named_by(goal.target, listed) if goal.target else None
        goal.target = named.berth.id if named else _obvious_target(fight, goal.side, goal.kind)
        if goal.kind in JOURNEYS:
            side = next(side for side in scenario["sides"] if side["id"] == goal.side)
            fight.destinations[goal.side] = _destination(fight, side.get("destination", {}))


def _obvious_target(fight: Fight, side: str, kind: str) -> str:
    """A goal that names no ship means a merchantman, or for a run the ship with PCs aboard; or else the first."""
    if kind == "defeat":
        return ""
    ships = [ship for ship in fight.ships if (ship.side == side) == (kind in JOURNEYS) and not ship.is_expected]
    return min(
        ships, key=lambda ship: (ship.fort or ship.monster, not (ship.has_pcs if kind == "run" else ship.merchant))
    ).id


def _destination(fight: Fight, given: Json) -> Destination:
    if "x" in given:
        return Destination(place=(given["x"], given["y"]), name=given.get("name", ""))
    return Destination((given["edge"],) if "edge" in given else fight.exits, name=given.get("name", ""))


def _tell_namesakes_apart(ships: list[Ship]) -> None:
    """The log and the targets go by name, so a ship whose name is taken adds its code. The first gives no hint."""
    taken: set[str] = set()
    for ship in ships:
        name = ship.name
        spellings = [name] if isinstance(name, str) else list(name.values())
        if not taken.isdisjoint(spellings):
            ship.name = (
                f"{name} {ship.code}"
                if isinstance(name, str)
                else {lang: f"{spelling} {ship.code}" for lang, spelling in name.items()}
            )
        taken.update(spellings)


def _conceal(fight: Fight) -> None:
    """Until the lookouts have rolled, any ship may turn out to be unseen, so players are shown no enemy."""
    can_surprise = parse(fight.rules.switches.surprise_steps).maximum > 0 and not within_sight(fight)
    playing = [name for name, side in fight.sides.items() if side.players]
    for ship in fight.ships:
        ship.open_dice = playing == [ship.side]
        ship.hidden = can_surprise and not (ship.open_dice or ship.fort or ship.is_expected)
