"""What the captain, the gunner, the carpenter and the lookout would order, given the course."""

from .calls import can_snipe, is_within_hail
from .crew import acts_as_pc
from .damage import patch_yield
from .geometry import is_close, pose_of
from .guns import battery_bearing, grape_tells, work_the_guns
from .helm import battered, prize_of
from .lookouts import free_facts
from .state import Fight, Ship
from .tactics import Plan
from .trouble import by_urgency

_A_HANDFUL = 4
#: How hurt a prize looks when the gunner spares her hull, and when he holds his fire altogether.
_SPARE_HER, _LEAVE_HER = 0.45, 0.8
#: How hurt an enemy may look for grape still to be worth half a broadside, and how hurt before she is summoned.
_STILL_FRESH, _RIPE = 0.35, 0.7
#: The gain (see `tactics`) for which a captain spends the call early in a round.
_WORTH_A_CALL = 75
#: How likely the enemy is to take her best shot, and the shot that an officer of hers is worth to a lookout.
_LIKELY, _AN_OFFICER = 0.7, 130


def guns_order(fight: Fight, ship: Ship, foe: Ship, plan: Plan | None, fleeing: bool) -> str:
    """Chain to slow a pursuer or a prize, or from afar; grape to thin a crew that still has a long fight before it."""
    is_prize = fight.goals and foe.id == prize_of(fight, ship.side)
    if is_prize and battered(foe) >= _LEAVE_HER:
        return "hold"
    if foe.monster or not acts_as_pc(fight, ship, "gunner"):
        return "round"
    can_be_slowed = foe.masts and foe.chained < fight.rules.shot.chain_cap and "rigging" not in foe.troubles
    if can_be_slowed and (fleeing or (is_prize and fight.rules.switches.trouble)):
        return "chain"
    if is_prize and battered(foe) >= _SPARE_HER:
        return "grape"
    if plan and plan.shot and grape_tells(fight, ship, plan.cells) and _grape_is_worth_it(fight, ship, foe):
        return "grape"
    if plan and can_be_slowed and _is_a_shot_for_chain(fight, ship, foe, plan):
        return "chain"
    if plan and _is_worth_waiting(fight, ship, foe, plan):
        return "close"
    counted = foe.seen.get("hands")
    return "grape" if counted and 0 < int(counted.value) <= _A_HANDFUL else "round"


def _is_a_shot_for_chain(fight: Fight, ship: Ship, foe: Ship, plan: Plan) -> bool:
    """Beyond half range it is surer than round shot, and leaves her helpless to be closed with."""
    switches = fight.rules.switches
    is_long = plan.shot and not plan.rake and not is_close(plan.cells, ship.range)
    return bool(is_long and switches.range_bands and switches.trouble and not foe.countdown)


def _is_worth_waiting(fight: Fight, ship: Ship, foe: Ship, plan: Plan) -> bool:
    """The last loaded battery is not spent on a long shot at an enemy who is coming on."""
    is_long = plan.shot and not plan.rake and not is_close(plan.cells, ship.range)
    is_coming_on = plan.threat and plan.gap <= plan.cells and not (foe.fort or foe.merchant or ship.is_foundering)
    return bool(fight.rules.switches.range_bands and is_long and is_coming_on and any(ship.loading))


def _grape_is_worth_it(fight: Fight, ship: Ship, foe: Ship) -> bool:
    """A sinking enemy still has gunners, unless she can be finished off. A small crew cannot thin a great one."""
    if foe.countdown:
        return not fight.rules.switches.wrecks
    return battered(foe) < _STILL_FRESH and not foe.dead_seen and foe.usual_hands <= 2 * ship.usual_hands


def patching_saves_her(fight: Fight, ship: Ship) -> bool:
    """Whether taking the gunners off the guns could bring a sinking ship back above its threshold in time."""
    if not ship.can_patch or "holed" in ship.troubles:
        return False
    _loading, _ready, spare = work_the_guns(fight, ship, False)
    return ship.hull + patch_yield(fight, ship, spare) * (ship.countdown or ship.delay) > ship.threshold


def repair_order(fight: Fight, ship: Ship) -> str:
    """Keep her afloat first; then the trouble that costs most."""
    if ship.hull <= ship.threshold and patching_saves_her(fight, ship) and "fire" not in ship.troubles:
        return "all_hands"
    if ship.troubles:
        return by_urgency(ship)[0]
    return "patch" if ship.can_patch and ship.hull < ship.maximum else "rest"


def watch_order(fight: Fight, foe: Ship, plan: Plan) -> str:
    """A lookout's call, for whichever weighs most: her own shot, the enemy's answer, or an officer alongside."""
    answer, musket = plan.threat * _LIKELY, _AN_OFFICER if can_snipe(fight, foe, plan.gap) else 0
    if not (plan.shot or answer or musket):
        return ""
    if musket > plan.shot and musket > answer:
        return "snipe"
    return "weak_point" if plan.shot >= answer else "course"


def questions(fight: Fight, foe: Ship) -> tuple[str, ...]:
    """The free facts, then the crew and the threshold, then the leaks every few steps."""
    seen = foe.seen
    first = "firepower" if foe.fort else "top_speed"
    if first not in seen:
        return free_facts(fight, foe) or (first,)
    if "threshold" not in seen:
        return ("threshold",) if foe.monster else ("hands", "threshold")
    stale = "leaks" not in seen or fight.step - seen["leaks"].step > 2 * fight.rules.reload_steps
    return ("leaks",) if stale else ()


def is_short_of_way(ship: Ship) -> bool:
    """The moment to crowd on sail: too few speed points to turn and advance."""
    return ship.points <= ship.turn_cost and not ship.is_held_fast and not ship.anchored


def is_the_moment(call: str, ship: Ship, foe: Ship, plan: Plan) -> bool:
    """A call that stands is made at the round's first occasion for it."""
    if call == "double":
        return bool(plan.shot) and is_close(plan.cells, ship.range)
    if call == "brace":
        return plan.threat > 0
    return call == "demand" and plan.gap <= max(ship.range, 1) and not foe.monster


def wants_sail(fight: Fight, ship: Ship, foe: Ship | None, is_racing: bool) -> bool:
    """In a race, with no broadside to be doubled or feared, or to bring a loaded battery to bear."""
    if not is_short_of_way(ship):
        return False
    if is_racing or foe is None or not is_within_hail(ship, foe):
        return True
    if ship.points >= ship.turn_cost or 0 not in ship.loading:
        return False
    battery = battery_bearing(fight, ship, pose_of(ship), foe)
    return battery is None or ship.loading[battery] > 0


def call_order(fight: Fight, ship: Ship, foe: Ship, plan: Plan, shot: str) -> str:
    """The call that this turn gives occasion for, if any."""
    is_prize = fight.goals and foe.id == prize_of(fight, ship.side)
    if fight.rules.switches.nerve and not foe.open_dice:
        is_ripe = foe.countdown or battered(foe) >= (_STILL_FRESH if foe.merchant else _RIPE if is_prize else 1)
        if is_ripe and is_the_moment("demand", ship, foe, plan):
            return "demand"
    calls, doubled = fight.rules.calls, 0.0
    if plan.shot and shot == "round" and not (is_prize or foe.countdown) and is_the_moment("double", ship, foe, plan):
        doubled = plan.shot * calls.double_percent / 100
    braced = plan.threat * (100 - calls.brace_percent) / 100 * _LIKELY
    call, gain = ("double", doubled) if doubled > braced else ("brace", braced)
    # The call is lost with the round, which is near its end once the speed points are.
    return call if gain > (_WORTH_A_CALL if ship.points > 2 * ship.turn_cost else 0) else ""
