"""Ours: the four goals, in distances. To get through is to get away, and a deadline counts phases."""

from msgspec.structs import replace

from ..core.goals import Goal, Progress, describe
from ..core.wording import Text
from .state import Fight, Ship, fates_of, words

_GIVEN_UP = ("struck", "taken")


def goal_of(fight: Fight, side: str) -> Goal | None:
    return next((goal for goal in fight.goals if goal.side == side), None)


def prize_of(fight: Fight, ship: Ship) -> Ship | None:
    """The enemy that this ship's side is out to take."""
    goal = goal_of(fight, ship.side)
    return fight.ships[goal.target] if goal and goal.kind == "capture" else None


def must_get_away(fight: Fight, ship: Ship) -> bool:
    goal = goal_of(fight, ship.side)
    return goal is not None and goal.kind in ("escort", "run") and goal.target in ("", ship.id)


def progress(fight: Fight, goal: Goal) -> Progress:
    return goal.in_time(_progress_but_for_time(fight, goal), fight.phase - 1)


def _progress_but_for_time(fight: Fight, goal: Goal) -> Progress:
    ours = [ship for ship in fight.ships.values() if ship.side == goal.side]
    theirs = [ship for ship in fight.ships.values() if ship.side != goal.side]
    we_fight, they_fight = any(ship.fighting for ship in ours), any(ship.fighting for ship in theirs)
    if goal.kind == "capture":
        fate = fight.ships[goal.target].fate
        if fate in _GIVEN_UP or (fate == "crippled" and we_fight and not they_fight):
            return "met"
        return "open" if we_fight and fate in ("fighting", "crippled") else "failed"
    if goal.kind == "defeat":
        if we_fight and they_fight:
            return "open"
        return "met" if we_fight and any(ship.fate != "fled" for ship in theirs) else "failed"
    return _getting_through([fight.ships[goal.target]] if goal.target else ours, they_fight)


def _getting_through(ships: list[Ship], opposed: bool) -> Progress:
    """Those still afloat must all be away, or have nobody left to stop them."""
    if any(ship.fighting for ship in ships):
        return "open" if opposed else "met"
    return "met" if any(ship.fate == "fled" for ship in ships) else "failed"


def in_words(fight: Fight, goal: Goal) -> Text:
    target = fight.ships[goal.target].name if goal.target else None
    if goal.kind == "defeat":
        aim = describe(replace(goal, deadline=None))
    else:
        aim = words(f"goal.{'escort' if goal.kind == 'run' and target else goal.kind}", ship=target)
    return aim if goal.deadline is None else words("goal.by_phase", goal=aim, phase=goal.deadline)


def why(fight: Fight, goal: Goal) -> Text:
    """What has settled a goal."""
    if _progress_but_for_time(fight, goal) == "open":
        return words("goal.too_late", phase=goal.deadline)
    return fates_of([ship for ship in fight.ships.values() if not ship.fighting])
