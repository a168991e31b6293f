"""Damage, the ways out of a fight, and how it ends."""

from ..core.data import Json
from ..core.game import Outcome
from ..core.goals import verdict
from ..core.ships import status_after
from ..core.table import Table
from . import goals
from .state import NAME, Fate, Fight, Ship, fates_of, words


def lose_hit_points(ship: Ship, damage: int) -> None:
    ship.hit_points = max(ship.hit_points - damage, 0)
    ship.worst_loss = max(ship.worst_loss, ship.max_hit_points - ship.hit_points)


def founder_if_wrecked(fight: Fight, ship: Ship, table: Table) -> None:
    """A ship with no hit points is out of the fight at once."""
    if ship.fighting and not ship.hit_points:
        leave_fight(fight, ship, "crippled" if fight.rules.switches.cripple else "sunk", table)


def leave_fight(fight: Fight, ship: Ship, fate: Fate, table: Table) -> None:
    """Boarders come back from a ship that gives in, but go with one that sinks or flees."""
    ship.fate = fate
    table.log(f"{NAME}.event.fate.{fate}", ship=ship.name)
    if ship.id in fight.grapple:
        fight.grapple = []
    for person in (person for other in fight.ships.values() for person in other.crew if person.aboard == ship.id):
        if fate in ("sunk", "fled"):
            table.log(f"{NAME}.event.left_behind", who=person.name, ship=ship.name)
        else:
            person.aboard, person.doubled = "", False


def is_over(fight: Fight) -> bool:
    if fight.declared is not None or (fight.goals and goals.progress(fight, fight.goals[0]) != "open"):
        return True
    return len({ship.side for ship in fight.fighting()}) < 2 or fight.phase > fight.rules.phase_limit


def outcome(fight: Fight) -> Outcome | None:
    if not is_over(fight) or fight.declared is not None:
        return None
    if fight.goals and (progress := goals.progress(fight, fight.goals[0])) != "open":
        sides = {key: side.name for key, side in fight.sides.items()}
        return verdict(fight.goals[0], progress, sides, goals.why(fight, fight.goals[0]))
    standing = {ship.side for ship in fight.fighting()}
    if len(standing) == 2:
        return Outcome("undecided", None, words("outcome.limit", phases=fight.rules.phase_limit))
    if not standing:
        return Outcome("draw", None, words("outcome.none_left"))
    side = standing.pop()
    beaten = [ship for ship in fight.ships.values() if ship.side != side]
    fates = fates_of(beaten)
    if all(ship.fate == "fled" for ship in beaten):
        # In a chase, to get away is hardly to lose.
        return Outcome("draw", None, words("ended.escape", fates=fates))
    return Outcome("win", side, words("ended.win", side=fight.sides[side].name, fates=fates))


def is_lost(fight: Fight, ship: Ship) -> bool:
    """A crippled ship is taken if only the enemy is left to reach it."""
    if ship.fate == "crippled":
        standing = {fight.declared} if fight.declared else {other.side for other in fight.fighting()}
        return bool(standing) and ship.side not in standing
    return ship.fate in ("sunk", "struck", "taken")


def losses(fight: Fight, side: str) -> float:
    """The share of a side's hit points that is gone, a lost ship counting whole."""
    ships = [ship for ship in fight.ships.values() if ship.side == side]
    left = sum(ship.hit_points for ship in ships if not is_lost(fight, ship))
    return 1 - left / sum(ship.max_hit_points for ship in ships)


def consequence(fight: Fight, ship: Ship) -> Json:
    began: Json = {"status": ship.status, "damage": round(ship.began_short / ship.max_hit_points, 6)}
    changes: Json = {
        "status": status_after(ship.status, ship.worst_loss, ship.max_hit_points),
        "damage": round(1 - ship.hit_points / ship.max_hit_points, 6),
    }
    if ship.began_with not in (None, ship.hands):
        began["hands"], changes["hands"] = ship.began_with, ship.hands
    return {
        "kind": "ship",
        "id": ship.document,
        "name": ship.name,
        "side": ship.side,
        "fate": ship.fate,
        "began": began,
        "changes": changes,
        "lost": is_lost(fight, ship),
    }
