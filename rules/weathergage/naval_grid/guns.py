"""Broadsides, reloading, special shot, optional weapons and monsters' attacks."""

from functools import lru_cache
from math import prod

from ..core.dice import parse
from ..core.events import Modifier
from ..core.table import Table
from ..core.wording import Text, text
from .announcing import announce, announce_attempt, confide
from .crew import acts_as_pc, attempt, lucky, spare_actions, throw
from .damage import is_a_scratch, suffer
from .geometry import PORT, STARBOARD, Pose, distance, gap, in_arc, is_close, is_raking, offset, pose_of, range_band
from .lookouts import raise_the_alarm
from .nerve import after_a_blow
from .sight import has_a_line
from .state import Fight, Ship, Weapon
from .story import blow_data, tell_broadside
from .tables import Expression
from .terms import Trouble
from .trouble import befall, brings_trouble, can_have, roll_trouble

#: Each battery's load still to do, the batteries that may fire, and the sailor actions to spare.
GunWork = tuple[list[int], list[int], int]


def full_load(fight: Fight, ship: Ship) -> int:
    """The sailor actions that load a battery: the ship's gunners, in each step of reloading."""
    return ship.gunners * fight.rules.reload_steps


def fewest_at_the_guns(fight: Fight, ship: Ship) -> int:
    """Too few gunners are only slow, unless the house rule forbids them. None at all can do nothing."""
    return ship.gunners if fight.rules.switches.short_crews_forbidden else 1


def work_the_guns(fight: Fight, ship: Ship, reloading: bool) -> GunWork:
    """What this step's work at the guns comes to. It changes nothing yet.

    A battery fires in the step after its loading ends, or in that very step if the quartermaster helped to finish
    a loading already begun.
    """
    spare, fewest = spare_actions(fight, ship), fewest_at_the_guns(fight, ship)
    if spare < fewest:
        return ship.loading, [], spare
    if not any(ship.loading):
        return ship.loading, [PORT, STARBOARD][: len(ship.loading)], spare
    loading, ready, is_aided = ship.loading.copy(), [], ship.aided == "guns"
    for battery in (PORT,) if len(loading) == 1 else loading_order(fight, ship):
        left = loading[battery]
        if not left:
            ready.append(battery)
        elif reloading and spare >= fewest:
            saved = _saved_by_morale(fight, ship) if ship.mood == "high" and left >= full_load(fight, ship) else 0
            given = min(spare, ship.gunners - saved, left)
            spare -= given
            done = (given + saved) * (2 if is_aided else 1)
            loading[battery] = left - done if left > done else 0
            if is_aided and done >= left and left < full_load(fight, ship):
                ready.append(battery)
    return loading, ready, spare


def loading_order(fight: Fight, ship: Ship) -> tuple[int, ...]:
    """Port first; but in the adventure edition the hands finish the battery that they have begun."""
    loading = ship.loading
    if len(loading) < 2:
        return (PORT,) if loading else ()
    return (
        (STARBOARD, PORT) if loading[STARBOARD] < loading[PORT] and fight.edition == "adventure" else (PORT, STARBOARD)
    )


def _saved_by_morale(fight: Fight, ship: Ship) -> int:
    return min(fight.rules.morale.reload_saving, ship.gunners - 1) if ship.mood == "high" else 0


def steps_to_load(fight: Fight, ship: Ship, left: int, after: int = 0) -> int | None:
    """With the hands now free, of whom another battery will first take `after`. None if it cannot be loaded."""
    spare = spare_actions(fight, ship)
    if not left:
        return 0
    if spare < fewest_at_the_guns(fight, ship):
        return None
    each = min(spare, ship.gunners)
    if left == full_load(fight, ship):
        left -= min(spare + _saved_by_morale(fight, ship), ship.gunners) - each
    return max(-(-left // each), -(-(left + after) // spare))


def battery_bearing(fight: Fight, ship: Ship, pose: Pose, target: Ship) -> int | None:
    """The battery that bears on a target from a pose, if any does."""
    ahead, abeam = offset(pose, target.x, target.y)
    if not in_arc(ahead, abeam, ship.range, ship.arc):
        return None
    if fight.bounded and not has_a_line(fight, pose[0], pose[1], target):
        return None
    return STARBOARD if abeam > 0 and len(ship.loading) > 1 else PORT


def rakes(fight: Fight, pose: Pose, target: Ship) -> bool:
    """Only a ship has a bow and a stern to be raked from."""
    if not fight.rules.switches.raking or target.monster or target.fort:
        return False
    return is_raking(pose_of(target), pose[0], pose[1])


def aim_modifiers(fight: Fight, target: Ship) -> list[Modifier]:
    """The conditions of the fight, and the target's size and depth."""
    modifiers: list[Modifier] = []
    if fight.gunnery:
        modifiers.append(
            (fight.gunnery, text("core.note", note=fight.gunnery_reason or text("naval_grid.why.conditions")))
        )
    if target.exposure:
        modifiers.append((target.exposure, "naval_grid.why.size"))
    if target.submerged and target.submerged_exposure:
        modifiers.append((target.submerged_exposure, "naval_grid.why.submerged"))
    return modifiers


def is_aimed_high(shot: str, target: Ship) -> bool:
    """Chain shot has a whole spread of canvas for its mark, and counts as in the nearest band at any range."""
    return shot == "chain" and target.masts > 0


def range_modifier(fight: Fight, ship: Ship, pose: Pose, target: Ship, shot: str) -> int:
    if not fight.rules.switches.range_bands:
        return 0
    bands = fight.rules.gunnery.range_bands
    if is_aimed_high(shot, target):
        return bands[0]
    return bands[range_band(gap(pose[0], pose[1], target.x, target.y), ship.range, len(bands))]


def broadside_modifiers(fight: Fight, ship: Ship, pose: Pose, target: Ship, shot: str) -> list[Modifier]:
    """All that her own side knows to bear on a broadside from a pose."""
    modifiers = aim_modifiers(fight, target)
    if by_range := range_modifier(fight, ship, pose, target, shot):
        modifiers.append((by_range, f"naval_grid.why.{'aimed_high' if is_aimed_high(shot, target) else 'range'}"))
    if "weak_point" in ship.boons:
        modifiers.append((fight.rules.calls.weak_point, "naval_grid.order.watch.weak_point"))
    return modifiers


def fire_broadside(
    fight: Fight, ship: Ship, battery: int, target: Ship, shot: str, steered: bool, table: Table
) -> bool:
    """Hit or miss, the battery is emptied. It returns whether the shot was a rake."""
    if ship.hidden:
        raise_the_alarm(fight, table)
    ship.loading[battery] = full_load(fight, ship)
    ship.fired = ship.fired_to[battery] = fight.step
    fight.incidents += 1
    pose = pose_of(ship)
    modifiers, rake = broadside_modifiers(fight, ship, pose, target, shot), rakes(fight, pose, target)
    if "course" in target.boons:
        modifiers.append((fight.rules.calls.course, "naval_grid.why.forewarned"))
    hit = attempt(fight, ship, "gunner", "cannon", table, modifiers) >= 0
    told = tell_broadside(ship, target, shot, hit, rake, steered, table) if table.recording else None
    if not hit:
        return rake
    amount, working = throw(ship, "gunner", "damage", ship.firepower, table), []
    if shares := damage_shares(fight, ship, target, shot, rake):
        amount = amount * prod([percent for percent, _why in shares]) // 100 ** len(shares)
        working = [text(f"naval_grid.working.{why}", percent=percent) for percent, why in shares] if told else []
    amount = _wound(fight, ship, target, amount, working, table, minor=True)
    trouble: Trouble | None = None
    if shot == "chain":
        trouble = _foul_rigging(fight, target, table)
        _cut_rigging(fight, ship, target, table)
    elif shot == "grape":
        _sweep_deck(fight, ship, target, rake, table)
    elif brings_trouble(fight, target, amount, rake):
        trouble = roll_trouble(fight, target, table, minor=True)
    if told:
        told.finish(target, amount, trouble)
    after_a_blow(fight, target, rake, table)
    return rake


def damage_shares(fight: Fight, ship: Ship, target: Ship, shot: str, rake: bool) -> list[tuple[int, str]]:
    """The percentages that multiply a broadside's damage, each with its reason."""
    rules, shares = fight.rules, []
    if shot != "round":
        shares.append((rules.shot.special_percent, "special"))
    if rake:
        shares.append((100 + rules.gunnery.rake_percent, "rake"))
    if "double" in ship.boons and is_close(distance(ship, target), ship.range):
        shares.append((100 + rules.calls.double_percent, "double"))
    if "guns" in ship.troubles:
        shares.append((rules.trouble.guns_percent, "dismounted"))
    if "brace" in target.boons:
        shares.append((rules.calls.brace_percent, "braced"))
    return shares


def _wound(
    fight: Fight, ship: Ship, target: Ship, hull_points: int, working: list[Text], table: Table, minor: bool
) -> int:
    """Guns do tenfold damage to a monster, whose hit points are smaller than a ship's hull points."""
    factor = fight.rules.hit_points_per_hull_point if target.monster else 1
    if target.monster:
        working.append(text("naval_grid.working.monster", factor=factor))
    suffer(fight, target, hull_points * factor, ship, table, working, minor)
    return hull_points * factor


def _foul_rigging(fight: Fight, target: Ship, table: Table) -> Trouble | None:
    """Where there is trouble, chain shot always brings this one."""
    if not fight.rules.switches.trouble or "rigging" in target.troubles or not can_have(target, "rigging"):
        return None
    befall(fight, target, "rigging", table, minor=True)
    return "rigging"


def _cut_rigging(fight: Fight, ship: Ship, target: Ship, table: Table) -> None:
    shot = fight.rules.shot
    if target.masts and target.chained < shot.chain_cap:
        cut = lucky(ship, "gunner", "shot_effect", shot.effect_chance, table)
        target.chained += cut
        # Where it fouls her rigging too, that is the news.
        key, minor = "chain.cut" if cut else "chain.spared", not cut or fight.rules.switches.trouble
        announce_attempt(table, ship, key, 1, minor=minor, target=target.name, lost=target.chained)


def grape_tells(fight: Fight, ship: Ship, cells: int) -> bool:
    """Where range counts, grapeshot from close by never fails to sweep the deck."""
    return fight.rules.switches.range_bands and is_close(cells, ship.range)


def _sweep_deck(fight: Fight, ship: Ship, target: Ship, rake: bool, table: Table) -> None:
    if target.monster:
        return
    if grape_tells(fight, ship, distance(ship, target)):
        gunnery = fight.rules.gunnery
        share = gunnery.close_grape_percent * (100 + gunnery.rake_percent * rake)
        # A boat's gun cannot clear the deck of a ship of the line.
        _kill_hands(ship, target, -(-min(target.hands, ship.usual_hands or ship.hands) * share // 10_000), 0, table)
    elif lucky(ship, "gunner", "shot_effect", fight.rules.shot.effect_chance, table):
        _kill_hands(ship, target, throw(ship, "gunner", "killed", fight.rules.shot.grape_kills, table), 2, table)
    else:
        announce_attempt(table, ship, "grape.spared", 1, minor=True, target=target.name)


def _kill_hands(ship: Ship, target: Ship, dead: int, rolls: int, table: Table) -> None:
    dead = min(dead, target.hands)
    target.hands -= dead
    target.dead_seen += dead
    announce(
        table, ship, "hands_killed" if dead else "hands_spared", rolls, minor=not dead, target=target.name, dead=dead
    )


def may_use(fight: Fight, ship: Ship, weapon: Weapon) -> bool:
    """The lookout's weapons are for a PC; any chief gunner may use the gunner's."""
    return acts_as_pc(fight, ship, "lookout") if weapon.post == "lookout" else not ship.officers[weapon.post].vacant


def weapon_bears(fight: Fight, weapon: Weapon, pose: Pose, target: Ship) -> bool:
    if not in_arc(*offset(pose, target.x, target.y), weapon.range, weapon.arc):
        return False
    return not fight.bounded or has_a_line(fight, pose[0], pose[1], target)


def weapon_roll(fight: Fight, ship: Ship, weapon: Weapon, target: Ship) -> tuple[str, list[Modifier]]:
    """The skill that aims a weapon, and the modifiers to it."""
    own: list[Modifier] = [(weapon.modifier, text("core.note", note=weapon.name))] if weapon.modifier else []
    if ship.monster:
        return "attack", own
    return "lookout" if weapon.post == "lookout" else "cannon", own + aim_modifiers(fight, target)


def use_weapon(fight: Fight, ship: Ship, weapon: Weapon, target: Ship, table: Table) -> None:
    if ship.hidden:
        raise_the_alarm(fight, table)
    if ship.submerged and not weapon.from_below:
        change_depth(ship, False, table)
    # The step of the shot is not one of the steps of reloading.
    weapon.wait = weapon.reload + 1
    skill, modifiers = weapon_roll(fight, ship, weapon, target)
    hit = attempt(fight, ship, weapon.post, skill, table, modifiers) >= 0
    # A popgun that fires in every step would drown the story, and stop play for nothing.
    minor = is_a_popgun(fight, ship, weapon, target)
    fight.incidents += not minor
    data = blow_data("shot", ship, target, hit) if table.recording else {}
    key = "weapon.hit" if hit else "weapon.miss"
    announce_attempt(table, ship, key, 1, minor=minor, data=data, weapon=weapon.name, target=target.name)
    if not hit:
        return
    amount, working = throw(ship, weapon.post, "damage", weapon.damage, table), []
    if ship.vigour != 100:
        amount = amount * ship.vigour // 100
        working.append(text("naval_grid.working.vigour", percent=ship.vigour))
    if "brace" in target.boons:
        amount = amount * fight.rules.calls.brace_percent // 100
        working.append(text("naval_grid.working.braced", percent=fight.rules.calls.brace_percent))
    if weapon.in_hit_points and target.monster:
        data["amount"] = amount
        suffer(fight, target, amount, ship, table, working, minor)
        return
    if weapon.in_hit_points:
        amount //= fight.rules.hit_points_per_hull_point
        working.append(text("naval_grid.working.hit_points", factor=fight.rules.hit_points_per_hull_point))
    amount = data["amount"] = _wound(fight, ship, target, amount, working, table, minor)
    if weapon.kills and not target.monster:
        _kill_hands(ship, target, throw(ship, weapon.post, "killed", weapon.kills, table), 1, table)
    if brings_trouble(fight, target, amount, False):
        roll_trouble(fight, target, table)
    after_a_blow(fight, target, False, table)


def is_a_popgun(fight: Fight, ship: Ship, weapon: Weapon, target: Ship) -> bool:
    """Whether the most that a weapon can do to this target is a scratch."""
    tenfold = target.monster and not weapon.in_hit_points
    most = _highest(weapon.damage) * (fight.rules.hit_points_per_hull_point if tenfold else 1)
    return not ship.monster and not weapon.kills and is_a_scratch(most, target)


@lru_cache(maxsize=256)
def _highest(dice: Expression) -> int:
    return parse(dice).maximum


def change_depth(monster: Ship, submerged: bool, table: Table) -> None:
    if monster.submerged != submerged:
        monster.submerged = submerged
        announce(table, monster, "dives" if submerged else "surfaces")


def report_loading(fight: Fight, ship: Ship, loading: list[int], used: int, table: Table) -> None:
    if loading != ship.loading:
        confide(table, ship, "reloading" if any(loading) else "reloaded", actions=used, left=sum(loading))
    elif any(loading) and ship.orders.reload:
        confide(table, ship, "lapse.no_gunners", gunners=ship.gunners, spare=spare_actions(fight, ship))
