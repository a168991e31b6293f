"""What a seat knows. The sea hides no ship, so only a captain's mind, the cargo and NPCs' skills are secret."""

from ..core import boarding
from ..core.definitions import Definitions
from ..core.schemas import schema
from ..core.seats import GM, side_of
from ..core.table import Table
from ..core.wording import Text, Words, text
from . import bots, clash, flow, goals, melee, nerve, positioning
from .ending import is_over
from .shapes import AdvantageView, PersonView, ShipView, StepView, TotalView, View, VolleyView
from .state import CONTESTS, DISTANCES, GUN_RANGE, KINDS, NAME, STAGES, Fight, Kind, Person, Ship, Total, words


def view(fight: Fight, seat: str, definitions: Definitions, table: Table) -> View:
    switches = _switched_on(fight)
    return {
        "stage": fight.stage,
        "phase": fight.phase,
        "turn": fight.turn,
        "steps": _steps(fight),
        "bands": [
            {"id": name, "label": words(f"distance.{name}"), "opens": words(f"opens.{name}")} for name in DISTANCES
        ],
        "active": fight.active,
        "grapple": list(fight.grapple),
        "melee": boarding.view(fight.rules.boarding, fight.melee, melee.parties(fight))
        if melee.is_in_bouts(fight)
        else None,
        "goals": [
            {
                "side": goal.side,
                "text": goals.in_words(fight, goal),
                "progress": goals.progress(fight, goal),
                "secret": goal.secret,
            }
            for goal in fight.goals
            if goal.is_known_to(seat)
        ],
        "edition": fight.edition,
        "prompt": None if is_over(fight) else _prompt(fight),
        "sides": [{"id": key, "name": side.name, "players": side.players} for key, side in fight.sides.items()],
        "ships": [_ship(fight, ship, seat, definitions) for ship in fight.ships.values()],
        "pairs": [
            {"key": key, "ships": list(pair.ships), "distance": DISTANCES[pair.distance], "edge": pair.edge}
            for key, pair in fight.pairs.items()
        ],
        "switches": list(switches),
        "house_rules": list(switches.values()),
        "gunnery": {"amount": fight.gunnery, "reason": fight.gunnery_reason} if fight.gunnery else None,
        "may_give_results": seat == GM or table.real_dice != "nobody",
    }


def _switched_on(fight: Fight) -> dict[str, Words]:
    switches = schema(f"{NAME}.rules.json#/$defs/switches")["properties"]
    return {name: switch["x-label"] for name, switch in switches.items() if getattr(fight.rules.switches, name)}


def _steps(fight: Fight) -> list[StepView]:
    """The track of one phase: positioning, then each turn."""
    labels = [words(f"step.{stage}") for stage in STAGES[:-1]]
    labels += [words("step.turn", turn=turn + 1) for turn in range(fight.rules.turns_per_phase)]
    now = STAGES.index(fight.stage) + (fight.turn_in_phase - 1 if fight.stage == "clash" else 0)
    return [{"label": label, "past": index < now, "now": index == now} for index, label in enumerate(labels)]


def _prompt(fight: Fight) -> Text:
    if fight.grapple:
        rammer, rammed = (fight.ships[ship_id].name for ship_id in fight.grapple)
        return words("prompt.bouts" if melee.is_in_bouts(fight) else "prompt.grapple", ship=rammer, enemy=rammed)
    if fight.stage == "clash":
        return words("prompt.clash", ship=fight.ships[fight.active].name)
    faster = [ship.name for ship in flow.choosers(fight)]
    if faster:
        return words("prompt.course", ships=faster, count=len(faster))
    return words("prompt.sail" if fight.stage == "sail" else "prompt.manoeuvre")


def _ship(fight: Fight, ship: Ship, seat: str, definitions: Definitions) -> ShipView:
    own = seat == GM or side_of(seat) == ship.side
    hull = definitions.get("hull", ship.hull)
    totals = dict(ship.totals)
    if ship.fighting and fight.stage in CONTESTS:
        totals[CONTESTS[fight.stage]] = positioning.running_total(ship, CONTESTS[fight.stage])
    resolve = ship.nerve.resolve
    seen: ShipView = {
        "id": ship.id,
        "side": ship.side,
        "code": ship.code,
        "name": ship.name,
        "hull": {"id": ship.hull, "name": hull["name"], "size": hull["size"], "masts": hull["masts"]},
        "origin": hull.get("origin", "house"),
        "fate": ship.fate,
        "state": words(f"fate.{ship.fate}"),
        "rank": ship.rank,
        "hands": ship.hands,
        "speed": ship.speed,
        "manoeuvre": ship.manoeuvre,
        "damage": ship.damage,
        "hit_points": ship.hit_points,
        "max_hit_points": ship.max_hit_points,
        "advantages": [_advantages(ship, kind) for kind in KINDS],
        "mendable": clash.mendable(fight, ship) if fight.rules.switches.limited_repairs else None,
        "mended": ship.mended,
        "nerve": {"resolve": resolve, "label": text(f"core.nerve.{resolve}")}
        if nerve.can_lose_nerve(fight, ship)
        else None,
        "totals": {figure: _total(total) for figure, total in totals.items()},
        "volley": _volley(fight, ship, own=own),
        "crew": [_person(person, skills=own or fight.sides[ship.side].players) for person in ship.crew],
    }
    if own and not ship.has_pcs:
        seen["captain"] = {
            "temperament": text(f"core.temperament.{ship.captain.temperament}"),
            "manner": words(f"manner.{ship.captain.temperament}"),
            "breaking_point": ship.captain.breaking_point,
            "breaks_at": max((ship.captain.breaking_point * ship.max_hit_points - 1) // 100, 0),
            "broken": bots.is_broken(ship),
            "motive": ship.captain.motive,
            "cargo": ship.captain.cargo,
        }
    return seen


def _volley(fight: Fight, ship: Ship, *, own: bool) -> VolleyView | None:
    if not (ship.fighting and fight.enemies_within(ship, GUN_RANGE)):
        return None
    target = clash.target_of(fight, ship)
    return {
        "target": target.id,
        "damage": clash.volley_damage(ship),
        "held": own and clash.holds_fire(fight, ship, target),
    }


def _advantages(ship: Ship, kind: Kind) -> AdvantageView:
    count, score = ship.advantages[kind], ship.scores[kind]
    return {"kind": kind, "label": words(f"figure.{kind}"), "count": count, "score": score, "bonus": ship.bonus(kind)}


def _total(total: Total) -> TotalView:
    return {"base": total.base, "successes": total.successes, "bonus": total.bonus, "points": total.points}


def _person(person: Person, *, skills: bool) -> PersonView:
    seen: PersonView = {
        "seat": person.seat,
        "name": person.name,
        "pc": person.pc,
        "done": person.done,
        "aboard": person.aboard,
        "free_action": person.free_action,
        "doubled": person.doubled,
    }
    if skills:
        seen["skills"] = dict(person.skills)
    return seen
