"""The helmsman under a standing order, or left alone where the book's captains would be lost.

Like every bot, this reads its own ship, what can be seen of the enemy, and the chart as its side knows it.
"""

from .geometry import distance, gap, nearest, pose_of
from .goals import JOURNEYS, journey_of
from .guns import GunWork
from .sailing import Rig, rig_of
from .shots import BOTH, NEITHER, Guns, guns
from .state import Fight, Ship
from .steering import clamp_to_horizon
from .tactics import Foe, Plan, Style, best_plan, best_plan_in_a_duel
from .terrain import known_sea
from .ways import Route

#: More than any turn costs, or two ships in one cell could face a reef for ever.
_RESTLESS = 8
#: The orders' own styles, then those that only a bot takes.
STYLES = {
    "close": Style(0.05, 0, 0, 20, 1),
    "abeam": Style(1, 0, 0.5, 5, 4),
    "rake": Style(1, 0, 0.9, 8, 2),
    "open": Style(0.2, 0.1, 0, 12, seeks="flee"),
    "ram": Style(0.5, 0, 0, 12, seeks="ram"),
    "board": Style(0.5, 0.05, 0, 14, 1, seeks="board"),
    "goal": Style(0.08, 0.04, 0, 12),
    "goto": Style(0.02, 0, 0, 12),
    "duel": Style(1, 0.7, 0.55, 6, 3),
    "bold": Style(1, 0.1, 0.35, 12, 2, restless=_RESTLESS),
    "chase": Style(0.35, 0.05, 0.1, 12, 1, seeks="board"),
    "screen": Style(1, 0.1, 0.3, 10, 1),
}
#: After this many steps with no shot, a captain stops fencing.
_LULL = 3
#: The steps for which it is worth making for the place where an enemy was last seen.
_A_TRAIL = 10
#: The enemies whose guns a helmsman keeps in mind, and how far from her ward an escort lies.
_FOES_IN_MIND, _STATION = 3, 2
#: The ratio of hands at which a captain would board.
_MANY_MORE = 1.8


def battered(ship: Ship) -> float:
    """How hurt she looks: the hits seen, against the hull of her class."""
    return ship.damage_seen / (ship.usual_hull or ship.maximum)


def prize_of(fight: Fight, side: str) -> str:
    """The id of the ship that a side must take whole."""
    goal = fight.goal_of(side) if fight.goals else None
    return goal.target if goal and goal.kind == "capture" else ""


def ward_of(fight: Fight, ship: Ship) -> Ship | None:
    """The ship that this one escorts: the one that her side's goal names, or a merchantman."""
    if ship.merchant or len(fight.ships) < 3:
        return None
    goal = fight.goal_of(ship.side)
    named = goal.target if goal and goal.kind in JOURNEYS else ""
    if named == ship.id:
        return None
    return next((one for one in fight.fleet(ship.side) if one.id == named or (one.merchant and not named)), None)


def quarry(fight: Fight, ship: Ship) -> Ship | None:
    foes = fight.foes(ship)
    return quarry_among(fight, ship, foes) if foes else None


def quarry_among(fight: Fight, ship: Ship, foes: list[Ship]) -> Ship:
    """The enemy named by her officers, or by her goal; the one nearest her ward; or the nearest that is not sinking."""
    if len(foes) == 1:
        return foes[0]
    goal = fight.goal_of(ship.side) if fight.goals else None
    for wanted in (ship.aim, goal and goal.target):
        if wanted and (named := next((foe for foe in foes if foe.id == wanted), None)):
            return named
    afloat = [foe for foe in foes if not foe.countdown] or foes
    if not fight.bounded and not fight.goals:
        return nearest(ship, afloat)
    if journey_of(fight, ship):
        return nearest(ship, afloat)
    return nearest(ward_of(fight, ship) or ship, [foe for foe in afloat if not foe.fort] or afloat)


def wants_to_board(fight: Fight, ship: Ship, foe: Ship) -> bool:
    """To take a prize whole, or with many more hands than an enemy who looks sounder than her own ship."""
    if not fight.rules.switches.boarding or ship.monster or foe.monster or foe.grappled or ship.temperament == "runner":
        return False
    if ship.is_foundering:
        return False
    theirs = foe.usual_hands - foe.dead_seen
    if fight.goals and foe.id == prize_of(fight, ship.side):
        return ship.hands >= theirs
    guns_would_do = foe.usual_hull - foe.damage_seen < ship.hull
    return ship.hands >= _MANY_MORE * theirs and not guns_would_do and not journey_of(fight, ship)


def own_style(fight: Fight, ship: Ship, foe: Ship | None, fleeing: bool) -> str:
    if fight.goals and journey_of(fight, ship):
        return "goal" if fight.bounded else "open"
    if fleeing:
        return "goal" if fight.exits else "open"
    if foe is None:
        return "screen" if ward_of(fight, ship) else "bold"
    if (fight.goals or ship.hands > foe.usual_hands - foe.dead_seen) and wants_to_board(fight, ship, foe):
        return "chase"
    if len(fight.ships) > 2 and ward_of(fight, ship):
        return "screen"
    if ship.temperament == "rammer" and not (foe.monster or foe.fort):
        return "ram"
    is_a_lull = fight.step >= _LULL and ship.fired <= fight.step - _LULL >= foe.fired
    return "bold" if is_a_lull or ship.monster or foe.merchant or foe.fort or ship.countdown else "duel"


def guns_of(fight: Fight, ship: Ship, style: str = "") -> Guns:
    kept: Guns | None = fight.memo.get((ship.id, style))
    if kept is None:
        kept = fight.memo[ship.id, style] = _guns_now(fight, ship, style)
    return kept


def _guns_now(fight: Fight, ship: Ship, style: str) -> Guns:
    """As a helmsman under that order sees them: to keep her abeam any shot will do, and to rake her no other."""
    switches, gunnery = fight.rules.switches, fight.rules.gunnery
    if ship.monster:
        return guns(1, "all")
    if style == "abeam":
        return guns(ship.range, ship.arc)
    plain = 0 if style == "rake" else 100
    bands = gunnery.range_bands if switches.range_bands else (0,)
    return guns(ship.range, ship.arc, bands, gunnery.rake_percent if switches.raking else 0, plain)


def _sized_up(fight: Fight, foe: Ship) -> tuple[Rig, Guns, int, bool]:
    """Everyone saw her broadsides and knows how long guns take to load; her speed points can only be guessed."""
    since = fight.step - fight.rules.reload_steps
    if len(foe.loading) > 1:
        loaded = (foe.fired_to[0] <= since) + 2 * (foe.fired_to[1] <= since)
    else:
        loaded = BOTH if foe.fired <= since else NEITHER
    return rig_of(fight, foe, foe.turn_cost + 1), guns_of(fight, foe), loaded, not (foe.monster or foe.fort)


def _batteries(ship: Ship, work: GunWork) -> tuple[int, int]:
    """Those that can fire in this turn, and those that will in the next."""
    loading, ready, _spare = work
    if len(loading) < 2:
        return (BOTH if ready else NEITHER), (BOTH if 0 in loading and not ready else NEITHER)
    return (0 in ready) + 2 * (1 in ready), (not loading[0]) + 2 * (not loading[1])


def _route(fight: Fight, ship: Ship, foe: Ship | None, style: str) -> Route | None:
    if style == "goto":
        return Route(ship.waypoint)
    if style == "goal":
        journey = journey_of(fight, ship) or fight.destinations.get(ship.side)
        return Route(journey.place, 1, journey.edges) if journey else Route(edges=fight.exits)
    if style == "screen" and (ward := ward_of(fight, ship)):
        return _station(fight, ship, ward, foe)
    if foe is None:
        return _search(fight, ship)
    return None


def _station(fight: Fight, ship: Ship, ward: Ship, foe: Ship | None) -> Route | None:
    """Between her ward and the enemy, until the enemy is near enough to be fought."""
    if foe is None:
        return Route((ward.x, ward.y), 1)
    cells = distance(ward, foe)
    if cells <= max(foe.range, ship.range) + _STATION:
        return None
    return Route((ward.x + (foe.x - ward.x) * _STATION // cells, ward.y + (foe.y - ward.y) * _STATION // cells), 1)


def _search(fight: Fight, ship: Ship) -> Route:
    """Where an enemy was last seen; failing that, the quarters of the chart in turn."""
    lost = [one for one in fight.ships if one.side != ship.side and one.is_fighting and one.last_seen]
    prize = prize_of(fight, ship.side)
    for one in sorted(lost, key=lambda one: one.id != prize):
        if one.last_seen and gap(ship.x, ship.y, *one.last_seen) > 1 and fight.step - one.seen_at <= _A_TRAIL:
            return Route(one.last_seen, 1)
    across, down = ((2, 2), (3, 1), (3, 3), (1, 3), (1, 1))[fight.step * 4 // (fight.width + fight.height) % 5]
    return Route((fight.width * across // 4, fight.height * down // 4), 1)


def plan_course(
    fight: Fight, ship: Ship, foe: Ship | None, style: str, work: GunWork, ordered: tuple[str, ...] | None = None
) -> Plan:
    """The course that a style leads to, or what the one `ordered` would give."""
    own, loaded = guns_of(fight, ship, style), _batteries(ship, work)
    if ship.monster:
        attack = next((attack for attack in ship.weapons if not attack.wait), None)
        own, loaded = (guns(attack.range, attack.arc), (BOTH, BOTH)) if attack else (own, (NEITHER, BOTH))
    route = _route(fight, ship, foe, style) if foe is None or style in ("goto", "goal", "screen") else None
    if foe and not route and not fight.bounded and len(fight.ships) == 2:
        (now, soon), (x, y) = loaded, clamp_to_horizon(foe.x - ship.x, foe.y - ship.y, own.reach)
        her_rig, her_guns, her_loaded, can_be_raked = _sized_up(fight, foe)
        return best_plan_in_a_duel(
            ship.heading, rig_of(fight, ship), own, now, soon, STYLES[style], ordered,
            x, y, foe.heading, her_rig, her_guns, her_loaded, can_be_raked,
        )  # fmt: skip
    near = [one for one in fight.foes(ship) if one is not foe and distance(ship, one) <= one.range + 4]
    foes = [foe, *sorted(near, key=lambda one: distance(ship, one))][:_FOES_IN_MIND] if foe else []
    seen: tuple[Foe, ...] = tuple([(pose_of(one), *_sized_up(fight, one)) for one in foes])
    sea = known_sea(fight, ship.side)
    return best_plan(sea, pose_of(ship), rig_of(fight, ship), own, loaded, seen, STYLES[style], route, ordered)
