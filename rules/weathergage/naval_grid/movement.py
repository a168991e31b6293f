"""Advances, manoeuvres, headway and currents, running aground, and ramming."""

from ..core.table import Table
from ..core.wording import text
from .announcing import announce, announce_attempt
from .crew import attempt, rolls_made, throw
from .damage import lose_hull, meet_fate, share_of_hull, suffer
from .geometry import Pose, after_move, cell_name, pose_of
from .goals import arrive_if_there, fate_on_leaving
from .nerve import after_a_blow
from .sight import find_hazards, look_about
from .state import Fight, Ship
from .story import blow_data, move_data, teller
from .terms import HEADINGS, TERRAIN
from .terrain import HAZARDS, LAND, OFF_THE_CHART, REEF, draught_of, painted, true_sea
from .trouble import befall, brings_trouble, roll_trouble


def is_barred(fight: Fight, ship: Ship) -> bool:
    """Whether land, or an edge that is no way out, lies dead ahead."""
    sea, (x, y, _heading) = true_sea(fight), after_move(pose_of(ship), "advance")
    if sea is None:
        return False
    return sea.at(x, y) == LAND or (sea.at(x, y) == OFF_THE_CHART and sea.edge_crossed(x, y) not in sea.exits)


def make_move(fight: Fight, ship: Ship, move: str, cost: int, table: Table) -> None:
    """A failed Manoeuvre roll does not stop the turn: it costs more, as far as there are points to pay."""
    takes_a_roll = move != "advance" and not ship.monster
    if takes_a_roll and attempt(fight, ship, "helmsman", "manoeuvre", table) < 0:
        cost += fight.rules.failed_turn_cost
    cost = cost if cost < ship.points else ship.points
    ship.points -= cost
    fight.moved = True
    here = ship.x, ship.y, ship.heading
    before: Pose | None = here
    x, y, heading = after_move(here, move)
    if move != "advance" or (not fight.bounded and 0 <= x < fight.width and 0 <= y < fight.height):
        ship.x, ship.y, ship.heading = x, y, heading
    else:
        before = _place(fight, ship, (x, y, heading), table)
    if before is None:
        return
    if table.recording:
        bearing, cell = text(f"naval_grid.heading.{HEADINGS[ship.heading]}"), cell_name(ship.x, ship.y)
        deed = text(f"naval_grid.moved.{move}", ship=ship.name, heading=bearing, cell=cell)
        told = {"deed": deed, "cost": cost, "left": ship.points, "data": move_data(ship, before)}
        rolls = rolls_made(ship, "helmsman") if takes_a_roll else 0
        announce(table, ship, "moved", rolls, plainly="moved_plainly", minor=True, **told)
    if fight.bounded and move == "advance":
        _enter(fight, ship, before, table)


def be_carried(fight: Fight, ship: Ship, pose: Pose, by: str, table: Table) -> None:
    """By her "headway" or a "current". It costs nothing, and is no move."""
    before = _place(fight, ship, pose, table)
    assert before is not None
    if table.recording:
        announce(table, ship, f"carried.{by}", minor=True, cell=cell_name(ship.x, ship.y), data=move_data(ship, before))
    if fight.bounded:
        _enter(fight, ship, before, table)


def _place(fight: Fight, ship: Ship, pose: Pose, table: Table) -> Pose | None:
    """Put her there and return where she came from, on the chart as it now lies; None if she has left it."""
    x, y, heading = pose
    east, south, turned_from = x - ship.x, y - ship.y, ship.heading
    is_off = not (0 <= x < fight.width and 0 <= y < fight.height)
    if is_off and (sea := true_sea(fight)):
        meet_fate(fight, ship, fate_on_leaving(fight, ship, sea.edge_crossed(x, y)), table)
        return None
    ship.x, ship.y, ship.heading = x, y, heading
    if is_off:
        slide_chart(fight, ship, table)
    elif fight.bounded and (east or south):
        look_about(fight, table)
    return ship.x - east, ship.y - south, turned_from


def _enter(fight: Fight, ship: Ship, before: Pose, table: Table) -> None:
    cell = fight.terrain[ship.y][ship.x]
    if cell in HAZARDS[draught_of(ship)]:
        _run_aground(fight, ship, before, cell.lower(), table)
    if ship.is_fighting:
        find_hazards(fight, ship, table)
        arrive_if_there(fight, ship, table)


def _run_aground(fight: Fight, ship: Ship, before: Pose, hazard: str, table: Table) -> None:
    """Those who see it happen know the place from then on. A reef holes her besides."""
    ship.grounded_from = before[:2]
    fight.incidents += ship.open_dice or not ship.is_unseen
    if not ship.is_unseen:
        fight.terrain = painted(fight.terrain, {(ship.x, ship.y): hazard})
    elif (ship.x, ship.y) not in fight.found.get(ship.side, ()):
        fight.found[ship.side] = (*fight.found.get(ship.side, ()), (ship.x, ship.y))
    announce(table, ship, f"aground.{TERRAIN[hazard]}", cell=cell_name(ship.x, ship.y))
    if hazard != REEF:
        return
    percent = throw(ship, "helmsman", "reef", fight.rules.terrain.reef_damage, table)
    amount = share_of_hull(ship, percent)
    announce(
        table,
        ship,
        "aground.damage",
        1,
        plainly="aground.damage_plainly",
        minor=not ship.open_dice,
        amount=amount,
        percent=percent,
    )
    if fight.rules.switches.trouble:
        befall(fight, ship, "holed", table)
    lose_hull(fight, ship, amount, table)


def try_to_float_off(fight: Fight, ship: Ship, table: Table) -> None:
    """A Manoeuvre roll takes her back to the cell that she came from, and takes the whole of her moves."""
    afloat = attempt(fight, ship, "helmsman", "manoeuvre", table) >= 0
    before, data = pose_of(ship), None
    if afloat and ship.grounded_from:
        (ship.x, ship.y), ship.grounded_from = ship.grounded_from, None
        fight.moved, data = True, move_data(ship, before)
        look_about(fight, table)
    key, who = "aground.floats" if afloat else "aground.stuck", teller(ship, "helmsman", table)
    announce_attempt(table, ship, key, rolls_made(ship, "helmsman"), minor=not afloat, who=who, data=data)


def slide_chart(fight: Fight, leaver: Ship, table: Table) -> None:
    """The open sea has no edge: the chart is centred on the fight again. A straggler too far behind rides its rim."""
    afloat = [ship for ship in fight.ships if ship.is_fighting]
    east = _shift([ship.x for ship in afloat], leaver.x, fight.width)
    south = _shift([ship.y for ship in afloat], leaver.y, fight.height)
    for ship in fight.ships:
        ship.x = min(max(ship.x + east, 0), fight.width - 1)
        ship.y = min(max(ship.y + south, 0), fight.height - 1)
        if ship.waypoint:
            ship.waypoint = ship.waypoint[0] + east, ship.waypoint[1] + south
    data = {"kind": "slide", "east": east, "south": south}
    announce(table, leaver, "chart_slides", minor=True, data=data, east=east, south=south)


def _shift(places: list[int], leaver: int, size: int) -> int:
    centring = (size - 1 - min(places) - max(places)) // 2
    return max(centring, 1) if leaver < 0 else min(centring, -1) if leaver >= size else 0


def ram_victim(fight: Fight, ship: Ship, x: int, y: int) -> Ship | None:
    """The enemy that a ship would strike by entering a cell. A submerged monster passes under the keel."""
    if ship.monster:
        return None
    there = (foe for foe in fight.foes(ship) if foe.x == x and foe.y == y)
    return next((foe for foe in there if not foe.submerged and not foe.fort), None)


def ram(fight: Fight, ship: Ship, victim: Ship, table: Table) -> None:
    """The rammer's size gives both figures. A ram ship doubles only what it deals, and a failure harms nobody."""
    success = attempt(fight, ship, "helmsman", "ram", table) >= 0
    fight.incidents += 1
    key, data = "ram.hit" if success else "ram.miss", blow_data("ram", ship, victim, success)
    announce_attempt(table, ship, key, rolls_made(ship, "helmsman"), target=victim.name, data=data)
    if not success:
        return
    size = fight.rules.sizes[ship.size]
    factor = fight.rules.ram_ship_factor if ship.ram_ship else 1
    dealt = data["amount"] = throw(ship, "helmsman", "ram_dealt", size.ram_dealt, table) * factor
    working = [text("naval_grid.working.ram_ship", factor=factor)] if ship.ram_ship else []
    suffer(fight, victim, dealt, ship, table, working)
    suffer(fight, ship, throw(ship, "helmsman", "ram_taken", size.ram_taken, table), ship, table)
    if brings_trouble(fight, victim, dealt, False):
        roll_trouble(fight, victim, table)
    after_a_blow(fight, victim, False, table)
