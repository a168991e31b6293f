"""What a seat knows, built up from nothing: its own ships whole, and of the enemy what can be seen or was learnt."""

from msgspec.structs import asdict

from ..core import boarding as melees
from ..core.game import Piece, column_name
from ..core.goals import Goal
from ..core.seats import GM, PUBLIC
from ..core.table import Table
from ..core.wording import Text, text
from . import flow, goals, trouble
from .boarding import parties_of
from .ending import is_over
from .figures import figures, gauges
from .geometry import arc_outlines, distance, pose_of
from .helm import quarry
from .knowledge import is_own, side_names, side_watched_by, terrain_known_to, visible
from .lookouts import fact_name, facts_about
from .previews import arcs, ghost
from .sailing import weather_gage
from .shapes import Chart, Destination, Fact, Ghost, Purpose, Sighted, View, Wind
from .state import Fight, Ship
from .story import placed
from .terms import HEADINGS

_STILL_THERE = ("fighting", "struck", "taken", "silenced")


def art(ship: Ship) -> str:
    return f"{'monster' if ship.monster else 'fort' if ship.fort else 'hull'}-{ship.kind}"


def pieces(fight: Fight, seat: str) -> list[Piece]:
    """A ship that has struck or been taken still floats, but draws no arcs."""
    return [
        Piece(
            ship.id, ship.name, art(ship), ship.side, ship.x, ship.y, ship.code, ship.heading * 90,
            areas=arc_outlines(pose_of(ship), ship.range, ship.arc) if ship.is_fighting else [],
            document=ship.document or "" if ship.open_dice or is_own(seat, ship) else "",
        )
        for ship in visible(fight, seat)
        if ship.fate in _STILL_THERE
    ]  # fmt: skip


def clock(fight: Fight) -> Text:
    if fight.stage == "lookouts":
        return text("naval_grid.clock.lookouts")
    return text(
        "naval_grid.clock.step" if fight.round else "naval_grid.clock.approach", round=fight.round, step=fight.step
    )


def view(fight: Fight, seat: str, table: Table) -> View:
    ships, over = visible(fight, seat, table), is_over(fight)
    known = {ship.id for ship in ships}
    acting = None if over or fight.boarding else fight.acting
    helm = [fight.ships[index].id for index in flow.contenders(fight)]
    return {
        "stage": "over" if over else "boarding" if fight.boarding else fight.stage,
        "edition": fight.edition,
        "round": fight.round,
        "step": fight.step,
        "chart": _chart(fight, seat, table),
        "wind": _wind(fight) if fight.rules.switches.wind else None,
        "goals": [_purpose(fight, goal, ships) for goal in fight.goals if goal.is_known_to(seat)],
        "sides": side_names(fight, seat),
        "acting": acting.id if acting and acting.id in known else None,
        "to_act": [fight.ships[index].id for index in fight.queue if fight.ships[index].id in known],
        "helm": helm[0] if fight.round and len(helm) > 1 and helm[0] in known else None,
        "surprise": fight.surprise if any(ship.hidden for ship in ships) else 0,
        "side_withheld": seat == GM and _is_a_side_withheld(fight),
        "boarding": list(fight.boarding),
        "melees": [
            melees.view(fight.rules.boarding, one.boarding, parties_of(fight, one, table)) for one in fight.melees
        ],
        "gunnery": {"amount": fight.gunnery, "reason": fight.gunnery_reason} if fight.gunnery else None,
        "switches": asdict(fight.rules.switches),
        "ships": [_seen(fight, ship, seat, table) for ship in ships],
    }


def _is_a_side_withheld(fight: Fight) -> bool:
    in_sight = {ship.side for ship in fight.ships if not (ship.is_unseen or ship.is_expected)}
    return any(ship.side not in in_sight for ship in fight.ships)


def _chart(fight: Fight, seat: str, table: Table) -> Chart:
    picture = fight.picture
    return {
        "width": fight.width,
        "height": fight.height,
        "terrain": terrain_known_to(fight, seat, table),
        "bounded": fight.bounded,
        "exits": list(fight.exits),
        "picture": {
            "image": picture["image"],
            "x": picture.get("x", 0),
            "y": picture.get("y", 0),
            "width": picture.get("width", fight.width),
            "height": picture.get("height", fight.height),
        }
        if picture
        else None,
    }


def _wind(fight: Fight) -> Wind:
    gage, label = weather_gage(fight), text(f"naval_grid.wind.{fight.wind}")
    return {"origin": None if fight.wind == "calm" else fight.wind, "label": label, "gage": gage.id if gage else None}


def _purpose(fight: Fight, goal: Goal, ships: list[Ship]) -> Purpose:
    target, journey = fight.find(goal.target), fight.destinations.get(goal.side)
    destination: Destination | None = None
    if journey:
        destination = {
            "label": goals.destination_name(journey),
            "edges": list(journey.edges),
            "place": {"x": journey.place[0], "y": journey.place[1]} if journey.place else None,
        }
    progress = goals.progress(fight, goal)
    return {
        "side": goal.side,
        "kind": goal.kind,
        "label": goals.describe(fight, goal),
        "progress": progress,
        "status": _how_it_stands(fight, goal, ships) if progress == "open" else goals.what_settled_it(fight, goal),
        "target": goal.target if any(ship is target for ship in ships) else None,
        "destination": destination,
        "deadline": goal.deadline,
        "secret": goal.secret,
    }


def _how_it_stands(fight: Fight, goal: Goal, ships: list[Ship]) -> Text:
    """From the ships in sight alone."""
    fighting = [ship for ship in ships if ship.is_fighting]
    target, ours = (
        next((ship for ship in fighting if ship.id == goal.target), None),
        [s for s in fighting if s.side == goal.side],
    )
    if not goal.target:
        return text("naval_grid.goal.in_sight", count=len(fighting) - len(ours))
    if target is None or not ours:
        return text("naval_grid.goal.out_of_sight")
    if goal.kind not in goals.JOURNEYS:
        return text("naval_grid.goal.cells_off", ship=target.name, cells=min(distance(ship, target) for ship in ours))
    journey = fight.destinations[goal.side]
    cells = goals.cells_to_go(fight, target, journey)
    if cells is None:
        return text("naval_grid.cost.flee", cells=fight.rules.switches.escape_distance)
    return text("naval_grid.goal.to_go", cells=cells)


def _seen(fight: Fight, ship: Ship, seat: str, table: Table) -> Sighted:
    watching = side_watched_by(fight, seat, table)
    return {
        "id": ship.id,
        "code": ship.code,
        "side": ship.side,
        "name": ship.name,
        "kind": ship.kind,
        "kind_name": ship.kind_name,
        "art": art(ship),
        "monster": ship.monster,
        "fort": ship.fort,
        "size": ship.size,
        "masts": ship.masts,
        "range": ship.range,
        "arc": ship.arc,
        **placed(pose_of(ship)),
        "column": column_name(ship.x),
        "row": ship.y + 1,
        "bearing": text(f"naval_grid.heading.{HEADINGS[ship.heading]}"),
        "arcs": arcs(ship, pose_of(ship)),
        "fate": ship.fate,
        "state": text(f"naval_grid.state.{ship.fate}"),
        "unseen": ship.is_unseen,
        "submerged": ship.submerged,
        "sinking": ship.countdown > 0,
        "anchored": ship.anchored,
        "aground": ship.grounded_from is not None,
        "grappled": ship.grappled or None,
        "resolve": None if ship.nerve.resolve == "steady" else text(f"core.nerve.{ship.nerve.resolve}"),
        "troubles": [
            {"id": one, "label": trouble.name(one), "effect": trouble.effect(fight, one)} for one in ship.troubles
        ],
        "chained": ship.chained,
        "fired": ship.fired if ship.fired > 0 else None,
        "exposure": ship.exposure + (ship.submerged_exposure if ship.submerged else 0),
        "facts": _facts(ship) if watching not in (ship.side, PUBLIC) else [],
        "forecast": _forecast(fight, ship, watching, table),
        "open": gauges(fight, ship) if seat == PUBLIC and watching == ship.side else None,
        "own": figures(fight, ship, seat, table) if is_own(seat, ship) else None,
    }


def _forecast(fight: Fight, ship: Ship, watching: str, table: Table) -> Ghost | None:
    """The course that she would steer now, for a side whose lookout is reading her helm."""
    readers = (one for one in fight.fleet(watching) if "course" in one.boons)
    if ship.is_held_fast or not any(quarry(fight, reader) is ship for reader in readers):
        return None
    orders, _plan = flow.foreseen(fight, ship, table)
    return {**ghost(fight, ship, orders.moves or (), orders.anchor), "warning": None}


def _facts(ship: Ship) -> list[Fact]:
    """What the other side's lookouts have reported of a ship. It is as old as its step."""
    reports = ((fact, ship.seen.get(fact)) for fact in facts_about(ship))
    return [
        {
            "id": fact,
            "label": fact_name(fact, ship),
            "value": seen.value if seen else None,
            "step": seen.step if seen else None,
        }
        for fact, seen in reports
    ]
