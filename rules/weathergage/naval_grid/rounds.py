"""The opening of a round (command, speed, the helm contest) and of a step (the quartermaster's aid, the lead)."""

from ..core.table import Table
from ..core.wording import text
from .announcing import announce, confide
from .crew import acts_as_pc, attempt, contest, lucky, rolls_made, sailor_actions, speed_modifiers, throw, title
from .sailing import has_headway, weather_gage
from .state import Fight, Ship
from .trouble import clear_the_worst


def quartermaster_may_help(fight: Fight, ship: Ship) -> bool:
    return fight.rules.switches.npc_quartermasters_help or acts_as_pc(fight, ship, "quartermaster")


def roll_command(fight: Fight, ship: Ship, table: Table) -> None:
    """The captain's success helps every officer for the round, but not the quartermaster's own Command roll."""
    ship.inspired = False
    inspired = attempt(fight, ship, "captain", "command", table) >= 0
    if table.recording:
        key = "command.success" if inspired else "command.failure"
        confide(table, ship, key, rolls_made(ship, "captain"), bonus=fight.rules.command_bonus)
    passed = attempt(fight, ship, "quartermaster", "command", table) >= 0
    ship.inspired, ship.can_aid = inspired, passed and quartermaster_may_help(fight, ship)
    if table.recording:
        key = "success" if ship.can_aid else "npc" if passed else "failure"
        confide(table, ship, f"quartermaster.{key}", rolls_made(ship, "quartermaster"))


def roll_speed(fight: Fight, ship: Ship, sail_crew: int, table: Table) -> None:
    """The sailing crew is fixed for the round; too few of them make only their share of the speed points."""
    ship.sailing = min(sail_crew, ship.sailors, sailor_actions(fight, ship))
    ship.points = throw(ship, "helmsman", "speed", ship.speed, table, speed_modifiers(fight, ship))
    if ship.sailing >= ship.sailors:
        if table.recording:
            confide(table, ship, "speed", 1, points=ship.points)
        return
    ship.points = 0 if fight.rules.switches.short_crews_forbidden else ship.points * ship.sailing // ship.sailors
    confide(table, ship, "speed_short", 1, points=ship.points, sailing=ship.sailing, sailors=ship.sailors)


def roll_helm_contest(fight: Fight, entrants: list[int], table: Table) -> None:
    """A fort has no helm, and ranks last."""
    forts = [index for index in entrants if fight.ships[index].fort] if fight.bounded else []
    ranking = [index for index in entrants if index not in forts] if forts else entrants
    if len(ranking) > 1:
        ranking = contest(fight, ranking, "helmsman", "navigation", table, weather_gage(fight))
        if table.recording:
            announce(table, fight.ships[ranking[0]], "wins_the_helm", minor=True)
    fight.ranking = ranking + forts


def round_is_over(fight: Fight) -> bool:
    """When every speed point is spent, or nobody has cared to move for some steps. A surprise lasts its own time."""
    if not fight.round:
        return fight.surprise <= 0
    if fight.idle:
        rules = fight.rules
        if fight.idle >= (rules.wind.idle_steps if has_headway(fight) else rules.idle_steps):
            return True
        # Or a ship could keep a helpless enemy under her guns by moving just often enough.
        if fight.stranded >= rules.stranded_steps:
            return True
    return not sides_with_points(fight)


def sides_with_points(fight: Fight) -> int:
    """How many sides can still move in this round."""
    first = None
    for ship in fight.ships:
        if ship.points and not ship.anchored:
            if first is None:
                first = ship.side
            elif ship.side != first:
                return 2
    return int(first is not None)


def give_aid(fight: Fight, ship: Ship, station: str, table: Table) -> None:
    """The quartermaster tries to help one station. Bailing puts off the end only of a ship that is sinking.

    Where there is trouble, that can be the station: success clears the most pressing.
    """
    if station == "trouble" and not ship.troubles:
        return
    helped = lucky(ship, "quartermaster", "aid", fight.rules.aid_chance, table)
    ship.aided = station if helped else ""
    if ship.aided == "repairs" and ship.countdown:
        ship.countdown += 1
    if table.recording:
        effect = "dry" if station == "repairs" and not ship.countdown else station
        key = f"aid.{effect}" if helped else "aid.failure"
        confide(table, ship, key, 1, who=title(ship, "quartermaster"), station=text(f"naval_grid.station.{station}"))
    if ship.aided == "trouble":
        clear_the_worst(ship, table)


def order_of_play(ranking: list[int], leads: list[str]) -> list[int]:
    """From the best helmsman down, each takes the earliest place left, or the latest."""
    if len(ranking) == 2:
        return ranking if leads[0] == "first" else ranking[::-1]
    early: list[int] = []
    late: list[int] = []
    for index, lead in zip(ranking, leads, strict=True):
        (early if lead == "first" else late).append(index)
    return early + late[::-1]
