"""The bots: NPC captains by temperament and goal, and officers who choose the action likeliest to help.

They read only their own side's secrets.
"""

from ..core.data import Json
from . import goals, melee, nerve
from .boarding import boarding_odds
from .clash import is_at_top_speed, mendable, repairs_due, volley_damage
from .positioning import can_flee, winner
from .state import CLOSE, DISTANCES, FAR, GUN_RANGE, Fight, Person, Ship

_WANTED_DISTANCE = {"rammer": CLOSE, "gunner": GUN_RANGE, "runner": FAR}
#: Hurting the enemy ends a fight and mending only prolongs it, so a point mended counts for less.
_WORTH_OF_MENDING = 0.6
#: The share of its hull that a ship must be able to mend for drawing off to be worth while.
_WORTH_A_REFIT = 0.1
#: The chance of carrying the enemy's deck at which a captain grapples.
_WORTH_BOARDING = 0.65
#: The share of its hull that an enemy has left when it is worth calling on it to surrender.
_WORTH_A_DEMAND = 0.6


def is_broken(ship: Ship) -> bool:
    """Below the captain's breaking point, or out of nerve. PCs decide that for themselves."""
    below = ship.hit_points * 100 < ship.captain.breaking_point * ship.max_hit_points
    return (below or ship.nerve.resolve == "broken") and not ship.has_pcs


def wants_to_flee(fight: Fight, ship: Ship) -> bool:
    if ship.intent not in ("", "auto"):
        return ship.intent == "flee"
    if is_broken(ship) or goals.must_get_away(fight, ship):
        return True
    return ship.captain.temperament == "runner" and goals.goal_of(fight, ship.side) is None


def wanted_distance(fight: Fight, ship: Ship, enemy: Ship | None = None) -> int:
    """From one enemy, or from the enemy in general."""
    if wants_to_flee(fight, ship):
        return FAR
    if ship.intent in DISTANCES:
        return DISTANCES.index(ship.intent)
    if fight.rules.switches.wily_captains and _should_refit(fight, ship):
        return FAR
    prize = goals.prize_of(fight, ship)
    if prize and prize.fighting and (enemy is None or enemy is prize):
        return CLOSE
    return min(_WANTED_DISTANCE[ship.captain.temperament], GUN_RANGE)


def _usual_volley(ship: Ship) -> float:
    """With half the people on deck earning an advantage."""
    return ship.damage + ship.scores["damage"] * len(ship.on_deck()) / 2


def _should_refit(fight: Fight, ship: Ship) -> bool:
    """The first trick: rather than sink in the next phase, draw off, mend what can be mended, and come back."""
    worth_it = mendable(fight, ship) >= _WORTH_A_REFIT * ship.max_hit_points
    if not (worth_it and ship.on_deck() and ship.scores["repair"]):
        return False
    enemies, turns = fight.enemies(ship), fight.rules.turns_per_phase
    punishment = sum(_usual_volley(enemy) for enemy in enemies)
    if ship.hit_points * _usual_volley(ship) > punishment * sum(enemy.hit_points for enemy in enemies):
        return False
    if not fight.enemies_within(ship, GUN_RANGE):
        return True
    turns_left = turns - fight.turn_in_phase + 1 if fight.stage == "clash" else 0
    return ship.hit_points <= punishment * (turns + turns_left)


def would_strike(fight: Fight, ship: Ship) -> bool:
    """A broken captain gives in under the guns of an enemy that the ship has not outsailed."""
    return is_broken(ship) and any(
        winner(ship, enemy, "speed") is not ship for enemy in fight.enemies_within(ship, GUN_RANGE)
    )


def choose_course(fight: Fight, ship: Ship, enemy: Ship) -> str:
    """Against an enemy that the ship has outrun."""
    if wants_to_flee(fight, ship) and can_flee(fight, ship):
        return "flee"
    gap = fight.pair(ship, enemy).distance - wanted_distance(fight, ship, enemy)
    return "close" if gap > 0 else "open" if gap < 0 else "hold"


def choose_action(fight: Fight, ship: Ship, person: Person) -> Json:
    wanted = wanted_distance(fight, ship)
    bold = _assault(fight, ship, person, wanted) or _demand(fight, ship, person)
    if bold:
        return bold | {"who": person.seat}
    in_range, skills = fight.enemies_within(ship, GUN_RANGE), person.skills
    if _needs_speed(fight, ship, wanted) and (
        not in_range or skills["command"] >= skills["cannon"] or _is_all_out(fight, wanted)
    ):
        return {"type": "morale", "who": person.seat, "kind": "speed"}
    mending = min(ship.scores["repair"], mendable(fight, ship) - repairs_due(fight, ship)) * _WORTH_OF_MENDING
    harm = ship.scores["damage"] if in_range else 0
    unlaid = fight.rules.switches.volley_needs_success and in_range and not ship.successes
    options: list[tuple[float, Json]] = [
        (0, {"type": "morale", "kind": "manoeuvre"}),
        ((skills["cannon"] + fight.gunnery) * (harm + (volley_damage(ship) if unlaid else 0)), {"type": "fire"}),
        (skills["repair"] * mending, {"type": "repair"}),
        (skills["command"] * harm, {"type": "morale", "kind": "damage"}),
        (skills["command"] * mending, {"type": "morale", "kind": "repair"}),
    ]
    return max(options, key=lambda option: option[0])[1] | {"who": person.seat}


def _is_best_left(ship: Ship, person: Person, skill: str) -> bool:
    return not any(other.skills[skill] > person.skills[skill] and not other.done for other in ship.on_deck())


def _assault(fight: Fight, ship: Ship, person: Person, wanted: int) -> Json | None:
    """The best hand at it grapples or rams, if the ship would survive the shock and likely win the deck."""
    if wanted == FAR:
        return None
    prize, in_bouts = goals.prize_of(fight, ship), fight.rules.switches.boarding_bouts
    for enemy in fight.enemies_within(ship, CLOSE):
        if in_bouts:
            if _is_best_left(ship, person, "board") and melee.prospects(fight, ship, enemy) >= _WORTH_BOARDING:
                return {"type": "grapple", "enemy": enemy.id}
        elif wanted == CLOSE and not ship.has_rammed and _is_best_left(ship, person, "ram"):
            both_last = ship.hit_points > enemy.damage and (enemy is not prize or enemy.hit_points > ship.damage)
            if both_last and boarding_odds(fight, ship, enemy) >= 50:
                return {"type": "ram", "enemy": enemy.id}
    return None


def _demand(fight: Fight, ship: Ship, person: Person) -> Json | None:
    if not fight.rules.switches.nerve or not _is_best_left(ship, person, "command"):
        return None
    for enemy in fight.enemies(ship):
        wavers = enemy.nerve.resolve != "steady" or enemy.hit_points <= _WORTH_A_DEMAND * enemy.max_hit_points
        if wavers and nerve.can_demand_surrender(fight, ship, enemy):
            return {"type": "demand", "enemy": enemy.id}
    return None


def _is_all_out(fight: Fight, wanted: int) -> bool:
    """The second trick: to get away, the whole crew boosts Speed, whatever else each is good at."""
    return wanted == FAR and fight.rules.switches.wily_captains


def _needs_speed(fight: Fight, ship: Ship, wanted: int) -> bool:
    """Whether the next contest of speed is in doubt, and there is something to gain or lose by it."""
    if fight.rules.switches.advantages_expire or not ship.scores["speed"] or is_at_top_speed(fight, ship):
        return False
    enemies, own = fight.enemies(ship), ship.speed + ship.bonus("speed")
    if _is_all_out(fight, wanted):
        # Only a lead that no roll can overturn will do.
        return own <= max(enemy.speed + enemy.bonus("speed") + len(enemy.on_deck()) for enemy in enemies)
    wily = fight.rules.switches.wily_captains
    if own + len(ship.on_deck()) // 2 > max(enemy.speed + wily * enemy.bonus("speed") for enemy in enemies):
        return False
    nearest = min(fight.pair(ship, enemy).distance for enemy in enemies)
    return nearest != wanted or nearest == FAR or fight.turn_in_phase == fight.rules.turns_per_phase
