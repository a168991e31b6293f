"""The NPC generals. They read their own army in full, and the enemy's only as far as their seat may.

`orders_card` says all of it in words, so that a GM can follow it on paper: change the two together.
"""

from .arrivals import value_away
from .combat import targets
from .modifiers import battalion, weigh
from .movement import order_limit
from .reports import guessed_worth
from .state import (
    CENTRE_FIRST,
    GROUNDS,
    OFF_THE_FIELD,
    SUPPORT,
    WINGS,
    ZONE_OF,
    ZONES,
    Battle,
    Ground,
    Post,
    Side,
    Unit,
    Zone,
    is_walled,
    mustered,
    starting_value,
    units_at,
    value_of,
    worth,
)
from .tables import Tables

#: How many times a general looks at the enemy's reports while deploying a large army.
_LOOKS = 4
#: The goals that can be met without beating the enemy.
_PASSIVE = ("hold", "withdraw")


def key_zone(battle: Battle, side: Side) -> Zone | None:
    """The zone that a side's goal names, or else the one that it knows the enemy's to name."""
    found = None
    for goal in battle.goals:
        if goal.target in ZONE_OF and goal.is_known_to(side.id) and (found is None or goal.side == side.id):
            found = ZONE_OF[goal.target]
    return found


def share_to_save(battle: Battle, side: Side) -> int | None:
    goal = battle.goal_of(side)
    return goal.share if goal and goal.kind == "withdraw" else None


def reserve_share(battle: Battle, side: Side, tables: Tables) -> int:
    doctrine, saved = tables.doctrine(side), share_to_save(battle, side)
    return doctrine.reserve if saved is None else min(max(saved + doctrine.sets_aside, 0), 90)


def most_in_reserve(battle: Battle, side: Side, tables: Tables) -> int:
    """No more units than one round's orders can commit, unless the reserve is there to get away."""
    return tables.orders.base if share_to_save(battle, side) is None else len(side.units)


def line_shares(battle: Battle, side: Side, tables: Tables) -> dict[Zone, float]:
    """The zones that a general fills, each with its percentage of the line before any report of the enemy."""
    doctrine, key = tables.doctrine(side), key_zone(battle, side)
    main, share = (key, doctrine.focus) if key else ("centre", doctrine.centre)
    if side.walls or side.shared:
        # Walls must be manned, and every commander needs a battalion.
        share = min(share, doctrine.focus)
    return {zone: share if zone == main else (100 - share) / 2 for zone in ZONES if zone == main or share < 100}


def siege_zone(battle: Battle, side: Side) -> Zone | None:
    """The enemy walls that a general's siege troops go to."""
    zones = (key_zone(battle, side), *CENTRE_FIRST)
    return next((zone for zone in zones if zone and is_walled(battle.enemy(side), zone)), None)


def breaking_point(battle: Battle, side: Side, tables: Tables) -> int:
    """Unless the GM has set it, a general who has only to last out, or to save an army, halves the usual share."""
    if side.breaking_point is not None:
        return side.breaking_point
    usual = tables.doctrine(side).concede
    for goal in battle.goals:
        is_passive = goal.kind in _PASSIVE
        if is_passive if goal.side == side.id else (goal.deadline and not is_passive and not goal.secret):
            return usual // 2
    return usual


def _enemy_strengths(battle: Battle, side: Side) -> dict[Zone, float]:
    """The value of each enemy battalion, as far as this side knows."""
    seen, rounding = dict.fromkeys(ZONE_OF, 0), battle.report_rounding
    for unit in battle.enemy(side).units:
        if unit.place in seen:
            seen[unit.place] += guessed_worth(unit, rounding) if battle.secret else unit.men * unit.weight
    return {zone: seen[zone] + seen[SUPPORT[zone]] / 2 for zone in ZONES}


def _own_strengths(side: Side) -> tuple[dict[str, float], set[str]]:
    """The value in or bound for each zone, and the zones that have support or soon will."""
    strengths: dict[str, float] = dict.fromkeys(ZONES, 0)
    supported: set[str] = set()
    for unit in side.units:
        place = unit.bound if unit.place == "transit" else side.orders.get(unit.id, unit.place)
        if place in strengths:
            strengths[place] += unit.men * unit.weight
        elif place in ZONE_OF:
            strengths[ZONE_OF[place]] += unit.men * unit.weight / 2
            supported.add(ZONE_OF[place])
    return strengths, supported


def _waiting(side: Side) -> list[Unit]:
    """The reserve units that have no order yet, strongest first."""
    units = [unit for unit in side.units if unit.place == "reserve" and unit.id not in side.orders]
    return sorted(units, key=worth, reverse=True)


def plan_deployment(battle: Battle, side: Side, tables: Tables) -> list[tuple[Unit, Post]]:
    """Where the units not yet placed should go: by doctrine, leaning towards where the enemy is reported."""
    strengths, supported = _own_strengths(side)
    waiting, army = _waiting(side), mustered(side)
    shares = _leaning(battle, side, tables)
    bare = [zone for zone in shares if zone not in supported] if uses_support(battle, len(army), tables) else []
    behind = _plan_support(battle, side, waiting, bare)
    apart = {unit.id for unit, _place in behind}
    kept, room = 0, value_of(army) * reserve_share(battle, side, tables) / 100
    most = len(apart) + most_in_reserve(battle, side, tables)
    for unit in reversed(waiting):
        if unit.id not in apart and kept + unit.men * unit.weight <= room and len(apart) < most:
            kept += unit.men * unit.weight
            apart.add(unit.id)
    zones = [zone for zone in CENTRE_FIRST if zone in shares]
    plan: list[tuple[Unit, Post]] = []
    for unit in waiting:
        if unit.id not in apart:
            zone = min(zones, key=lambda zone: strengths[zone] / shares[zone])
            strengths[zone] += unit.men * unit.weight
            plan.append((unit, zone))
    return plan + behind


def _leaning(battle: Battle, side: Side, tables: Tables) -> dict[Zone, float]:
    shares = {zone: share / 100 for zone, share in line_shares(battle, side, tables).items()}
    enemy = _enemy_strengths(battle, side)
    if seen := sum(enemy.values()):
        lean = tables.doctrine(side).lean / 100
        # No share may be 0, since a zone's strength is divided by it.
        shares = {zone: (1 - lean) * shares[zone] + lean * enemy[zone] / seen or 0.01 for zone in shares}
    return shares


def uses_support(battle: Battle, units: int, tables: Tables) -> bool:
    return tables.terrain.rows[battle.terrain].support > 0 and units >= tables.generals.support_from


def _plan_support(battle: Battle, side: Side, waiting: list[Unit], bare: list[Zone]) -> list[tuple[Unit, Post]]:
    """Siege troops face the walls, and the weakest missile units stand behind the `bare` zones."""
    besieged = siege_zone(battle, side) if battle.enemy(side).walls else None
    plan = [(unit, SUPPORT[besieged]) for unit in waiting if unit.type == "siege"] if besieged else []
    zones = [zone for zone in bare if not (plan and zone == besieged)]
    weakest = [unit for unit in reversed(waiting) if unit.missile and not (besieged and unit.type == "siege")]
    return plan + [(unit, SUPPORT[zone]) for unit, zone in zip(weakest, zones, strict=False)]


def batch_size(battle: Battle, side: Side) -> int:
    """How many units a general places between two looks at the reports."""
    return -(-len(mustered(side)) // (_LOOKS * battle.report_every)) * battle.report_every


def deploy(battle: Battle, side: Side, tables: Tables) -> bool:
    """Add the general's next placements to the side's orders. Returns whether they are its last."""
    plan = plan_deployment(battle, side, tables)
    count = batch_size(battle, side) if battle.secret else len(plan)
    side.orders.update({unit.id: place for unit, place in plan[:count]})
    return len(plan) <= count


def has_only_to_last(battle: Battle, side: Side) -> bool:
    goal = battle.goal_of(side)
    return goal is not None and goal.kind in _PASSIVE


def best_target(battle: Battle, side: Side, zone: Ground, tables: Tables) -> Ground | None:
    """A wing falls on the centre. A centre goes for the reserve unless a wing is the easier prey."""
    enemy = battle.enemy(side)

    def lead(target: Ground) -> int:
        attacker, defender = battalion(side, zone, tables), battalion(enemy, target, tables)
        if not defender.line:
            return 1_000
        weigh(battle, attacker, defender, tables, enemy if battle.secret else None)
        return attacker.score - defender.score

    flanks = targets(enemy, zone)
    if "reserve" in flanks:
        flanks.remove("reserve")
        if not flanks or ((not side.wary) if battle.secret else lead("reserve") >= 0):
            return "reserve"
    if has_only_to_last(battle, side):
        flanks = [target for target in flanks if lead(target) >= 0]
    return max(flanks, key=lead) if len(flanks) > 1 else next(iter(flanks), None)


def should_concede(battle: Battle, side: Side, tables: Tables) -> bool:
    """When little of the army is left, in the field or safely away, and the enemy in sight looks the stronger."""
    left = value_of([unit for unit in side.units if unit.place not in OFF_THE_FIELD or unit.place == "away"])
    is_spent = left * 100 < starting_value(side) * breaking_point(battle, side, tables)
    return is_spent and left * 100 < sum(_enemy_strengths(battle, side).values()) * tables.doctrine(side).fears


def plan_movement(battle: Battle, side: Side, tables: Tables, grounds: tuple[Ground, ...] = GROUNDS) -> None:
    """Orders for the units of those commands. A general always tries to rally, which needs no order."""
    limit = order_limit(battle, side, tables) - len(side.orders)
    if limit <= 0:
        return
    if (share := share_to_save(battle, side)) is not None:
        _fall_back(side, share, min(limit, tables.orders.sure), grounds)
    elif waiting := _waiting(side):
        if "reserve" in grounds:
            _commit(battle, side, waiting[:limit], tables)
    else:
        for unit in _spare_from_wings(side, grounds)[: min(limit, tables.orders.sure)]:
            side.orders[unit.id] = "centre"


def _commit(battle: Battle, side: Side, units: list[Unit], tables: Tables) -> None:
    """Each goes where the line is weakest, counting the enemy double in a zone that a goal names."""
    strengths, _supported = _own_strengths(side)
    enemy, key = _enemy_strengths(battle, side), key_zone(battle, side)
    if key:
        enemy[key] *= 2
    enough, besieged = tables.doctrine(side).commits_below, battle.enemy(side).walls and siege_zone(battle, side)
    for unit in units:
        if besieged and unit.type == "siege":
            side.orders[unit.id] = SUPPORT[besieged]
            continue
        zone = min(CENTRE_FIRST, key=lambda zone: (strengths[zone] + 1) / (enemy[zone] + 1))
        if not strengths["centre"]:
            zone = "centre"
        elif enough and strengths[zone] and strengths[zone] * 100 >= enemy[zone] * enough:
            continue
        strengths[zone] += unit.men * unit.weight
        side.orders[unit.id] = zone


def _spare(side: Side, zones: list[Zone]) -> list[Unit]:
    """The line units of those zones but the first of each in the roster, strongest first."""
    units = [unit for zone in zones for unit in units_at(side, zone)[1:] if unit.id not in side.orders]
    return sorted(units, key=worth, reverse=True)


def _spare_from_wings(side: Side, grounds: tuple[Ground, ...]) -> list[Unit]:
    """With no centre and nobody to guard the reserve the battle is lost, so the wings give up what they can."""
    if side.orders or any(unit.place in ("centre", "transit") for unit in side.units):
        return []
    return _spare(side, [wing for wing in WINGS if wing in grounds and not is_walled(side, wing)])


def _fall_back(side: Side, share: int, most: int, grounds: tuple[Ground, ...]) -> None:
    """Call back units from the line until those away or on their way make up the share that must be saved."""
    leaving = [unit for unit in side.units if unit.place in ("reserve", "rally", "transit")]
    short = starting_value(side) * share / 100 - value_away(side) - value_of(leaving)
    for unit in _spare(side, [zone for zone in ZONES if zone in grounds])[:most]:
        if short > 0:
            short -= worth(unit)
            side.orders[unit.id] = "reserve"
