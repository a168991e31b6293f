"""A turn of the clash phase: each PC's action, then the ship's repairs and its volley."""

from typing import NamedTuple

from ..core.errors import NotOpen
from ..core.table import Table
from ..core.wording import Words
from . import goals
from .ending import founder_if_wrecked, lose_hit_points
from .positioning import advantage_term
from .rolls import gun_crews_succeed, has_edge, secret_move, succeeds, tell_roll
from .state import CLOSE, FAR, GUN_RANGE, NAME, Fight, Person, Ship, words


class Action(NamedTuple):
    skill: str
    #: The greatest distance at which it is open.
    reach: int


ACTIONS = {
    "fire": Action("cannon", GUN_RANGE),
    "repair": Action("repair", FAR),
    "morale": Action("command", FAR),
    "ram": Action("ram", CLOSE),
    "board": Action("board", CLOSE),
    "grapple": Action("board", CLOSE),
    "demand": Action("command", GUN_RANGE),
    "free": Action("", FAR),
}


def target_of(fight: Fight, ship: Ship) -> Ship:
    """The enemy that a ship has chosen if it is in range; else the weakest in range; else any."""
    reachable = fight.enemies_within(ship, GUN_RANGE) or fight.enemies(ship)
    return min(reachable, key=lambda enemy: (enemy.id != ship.committed, enemy.id != ship.target, enemy.hit_points))


def _is_spared(fight: Fight, ship: Ship, enemy: Ship) -> bool:
    """Whether this volley would sink the very ship that the side is out to take."""
    if not fight.goals or fight.rules.switches.cripple or ship.holds_fire is False:
        return False
    return enemy is goals.prize_of(fight, ship) and volley_damage(ship) >= enemy.hit_points


def holds_fire(fight: Fight, ship: Ship, enemy: Ship) -> bool:
    return bool(ship.holds_fire) or _is_spared(fight, ship, enemy)


def can_change_target(fight: Fight, ship: Ship) -> bool:
    return not ship.committed or not fight.ships[ship.committed].fighting


def _secret_move_on_target(fight: Fight, ship: Ship, person: Person, table: Table, *, minor: bool = False) -> int:
    """The edge is over one enemy, so a ship that uses it keeps to that target for the turn."""
    enemy = target_of(fight, ship)
    if has_edge(fight, ship, enemy):
        ship.committed = enemy.id
    return secret_move(fight, ship, person, enemy, table, minor=minor)


def is_at_top_speed(fight: Fight, ship: Ship) -> bool:
    return fight.rules.switches.limited_speed and ship.advantages["speed"] >= fight.rules.most_speed_advantages


def aim(fight: Fight, ship: Ship, enemy: Ship, table: Table) -> None:
    if fight.pair(ship, enemy).distance > GUN_RANGE:
        raise NotOpen(f"{NAME}.out_of_range")
    if enemy.id != ship.committed and not can_change_target(fight, ship):
        raise NotOpen(f"{NAME}.committed", enemy=fight.ships[ship.committed].name)
    ship.target = enemy.id
    table.log(f"{NAME}.event.aim", minor=True, ship=ship.name, enemy=enemy.name)


def _earn_advantage(
    fight: Fight, ship: Ship, person: Person, action: str, kind: str, result: str | None, table: Table
) -> bool:
    """A success earns one advantage, and advantages stack."""
    skill, named = ACTIONS[action].skill, words(f"figure.{kind}")
    # Minor, since the volley, the repairs and the next positioning tell what came of it.
    success = succeeds(fight, ship, person, skill, action, result, table, minor=True, kind=named)
    if success:
        had, count = ship.advantages[kind], _secret_move_on_target(fight, ship, person, table, minor=True)
        ship.advantages[kind], person.earned, person.excelled = had + count, kind, count > 1
        if kind == "speed" and is_at_top_speed(fight, ship):
            ship.advantages[kind] = max(had, fight.rules.most_speed_advantages)
            table.log(f"{NAME}.event.top_speed", minor=True, ship=ship.name, count=ship.advantages[kind])
    return success


def repair(fight: Fight, ship: Ship, person: Person, result: str | None, table: Table) -> None:
    _earn_advantage(fight, ship, person, "repair", "repair", result, table)


def boost_morale(fight: Fight, ship: Ship, person: Person, kind: str, result: str | None, table: Table) -> None:
    _earn_advantage(fight, ship, person, "morale", kind, result, table)


def fire(fight: Fight, ship: Ship, person: Person, result: str | None, table: Table) -> None:
    if not fight.enemies_within(ship, GUN_RANGE):
        raise NotOpen(f"{NAME}.out_of_range")
    ship.successes += _earn_advantage(fight, ship, person, "fire", "damage", result, table)


def free_action(fight: Fight, ship: Ship, person: Person, described: str, table: Table) -> None:
    """Anything else that a PC does. It takes their action, and earns what the GM says."""
    if person.free_action is not None:
        table.log(f"{NAME}.event.no_award", who=person.name)
    person.free_action = described
    table.log(f"{NAME}.event.{'free_described' if described else 'free'}", who=person.name, what=described)
    person.doubled = _secret_move_on_target(fight, ship, person, table) > 1


def award(ship: Ship, kind: str, count: int, table: Table) -> None:
    """The GM gives any number of advantages."""
    ship.advantages[kind] += count
    table.log(f"{NAME}.event.award", ship=ship.name, count=count, kind=words(f"figure.{kind}"))


def mendable(fight: Fight, ship: Ship) -> int:
    """The hit points that can still be mended: all that is lost or, by house rule, a share of all that was."""
    lost = ship.max_hit_points - ship.hit_points
    if not fight.rules.switches.limited_repairs:
        return lost
    return max((lost + ship.mended) * fight.rules.mendable_percent // 100 - ship.mended, 0)


def repairs_due(fight: Fight, ship: Ship) -> int:
    """Only advantages mend a ship."""
    return min(ship.bonus("repair"), mendable(fight, ship))


def _helpers(ship: Ship, kind: str) -> list[Words]:
    helpers = (person for person in ship.crew if person.earned == kind)
    return [words("with_secret_move", who=person.name) if person.excelled else person.name for person in helpers]


def make_repairs(fight: Fight, ship: Ship, table: Table) -> None:
    if ship.advantages["repair"]:
        mended = repairs_due(fight, ship)
        ship.hit_points += mended
        ship.mended += mended
        terms = [(ship.bonus("repair"), advantage_term(ship, "repair"))]
        if mended < ship.bonus("repair"):
            terms.append((mended - ship.bonus("repair"), words("term.beyond_repair")))
        who = _helpers(ship, "repair")
        told = f"{NAME}.event.{'repairs_by' if who else 'repairs'}"
        table.log(told, terms=terms, who=who, count=len(who), ship=ship.name, mended=mended, left=ship.hit_points)


def volley_damage(ship: Ship) -> int:
    return ship.damage + ship.bonus("damage")


def fire_volley(fight: Fight, ship: Ship, table: Table) -> None:
    """In range, a ship fires once a turn, at one enemy, with no roll to hit."""
    enemy = target_of(fight, ship)
    if fight.pair(ship, enemy).distance > GUN_RANGE:
        table.log(f"{NAME}.event.no_target", minor=True, ship=ship.name)
    elif holds_fire(fight, ship, enemy):
        table.log(f"{NAME}.event.holds_fire", ship=ship.name)
    elif not fight.rules.switches.volley_needs_success or _guns_are_laid(fight, ship, table):
        lose_hit_points(enemy, volley_damage(ship))
        if table.recording:
            _tell_volley(ship, enemy, table)
        founder_if_wrecked(fight, enemy, table)


def _tell_volley(ship: Ship, enemy: Ship, table: Table) -> None:
    terms, damage, who = [(ship.damage, words("figure.damage"))], volley_damage(ship), _helpers(ship, "damage")
    if ship.advantages["damage"]:
        terms.append((ship.bonus("damage"), advantage_term(ship, "damage")))
    table.log(
        f"{NAME}.event.{'volley_by' if who else 'volley'}",
        terms=terms,
        data={"kind": "shot", "ship": ship.id, "target": enemy.id, "amount": damage},
        who=who,
        count=len(who),
        ship=ship.name,
        enemy=enemy.name,
        damage=damage,
        left=enemy.hit_points,
    )


def _guns_are_laid(fight: Fight, ship: Ship, table: Table) -> bool:
    """The house rule by which a volley needs a Cannon success."""
    if not ship.on_deck():
        success = gun_crews_succeed(fight, ship, table)
        tell_roll(fight, ship, "guns_laid" if success else "volley_missed", None, table, ship=ship.name)
        return success
    if not ship.successes:
        table.log(f"{NAME}.event.volley_missed", ship=ship.name)
    return ship.successes > 0
