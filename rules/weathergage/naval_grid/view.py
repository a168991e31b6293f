"""What a seat knows, built up from nothing: its own ships whole, and of the enemy what can be seen or was learnt."""

from ..core.data import Json
from ..core.dice import parse
from ..core.events import itemise
from ..core.game import Piece, column_name
from ..core.seats import GM, PUBLIC, side_of
from ..core.table import Table
from ..core.wording import Text, Wordless, text
from . import bots, flow
from .crew import acts_as_pc, holder, post_name, sailor_actions, spare_actions
from .ending import is_over, status_in_port
from .geometry import HEADINGS, Pose, broadside_outlines, cell_name, pose_of, track
from .guns import full_load, may_use
from .lookouts import fact_name, facts_about
from .orders import commands
from .rounds import quartermaster_may_help, speed_modifiers
from .state import Fight, Orders, Ship


def is_own(seat: str, ship: Ship) -> bool:
    return side_of(seat) in (GM, ship.side)


def visible(fight: Fight, seat: str) -> list[Ship]:
    return [ship for ship in fight.ships if not ship.hidden or is_own(seat, ship)]


def art(ship: Ship) -> str:
    return f"{'monster' if ship.monster else 'hull'}-{ship.kind}"


def pieces(fight: Fight, seat: str) -> list[Piece]:
    """A ship that has struck or been taken still floats, but draws no arcs."""
    return [
        Piece(
            ship.id, ship.name, art(ship), ship.side, ship.x, ship.y, ship.code, ship.heading * 90,
            areas=broadside_outlines(pose_of(ship), ship.range) if ship.fate == "fighting" else [],
        )
        for ship in visible(fight, seat)
        if ship.fate in ("fighting", "struck", "taken")
    ]  # fmt: skip


def clock(fight: Fight) -> Text:
    if fight.stage == "lookouts":
        return text("naval_grid.clock.lookouts")
    return text(
        "naval_grid.clock.step" if fight.round else "naval_grid.clock.approach", round=fight.round, step=fight.step
    )


def view(fight: Fight, seat: str, table: Table) -> Json:
    ships = visible(fight, seat)
    known = {ship.id for ship in ships}
    acting = None if is_over(fight) or fight.boarding else fight.acting
    helm = [fight.ships[index].id for index in flow.contenders(fight)]
    return {
        "stage": "over" if is_over(fight) else "boarding" if fight.boarding else fight.stage,
        "edition": "book",
        "round": fight.round,
        "step": fight.step,
        "chart": {
            "width": fight.width,
            "height": fight.height,
            "terrain": [],
            "bounded": False,
            "exits": [],
            "picture": None,
        },
        "wind": None,
        "goals": [],
        "melees": [],
        "sides": {name: side.name for name, side in fight.sides.items()},
        "acting": acting.id if acting and acting.id in known else None,
        "to_act": [fight.ships[index].id for index in fight.queue if fight.ships[index].id in known],
        "helm": helm[0] if fight.round and len(helm) > 1 and helm[0] in known else None,
        "surprise": fight.surprise if any(ship.hidden for ship in ships) else 0,
        "boarding": list(fight.boarding),
        "gunnery": {"amount": fight.gunnery, "reason": fight.gunnery_reason} if fight.gunnery else None,
        "switches": {name: getattr(fight.rules.switches, name) for name in fight.rules.switches.__slots__},
        "ships": [_seen(fight, ship, seat, table) for ship in ships],
    }


def _seen(fight: Fight, ship: Ship, seat: str, table: Table) -> Json:
    watching = _side_at_the_table(fight, table) if seat == PUBLIC else side_of(seat)
    return {
        "id": ship.id,
        "code": ship.code,
        "side": ship.side,
        "name": ship.name,
        "kind": ship.kind,
        "kind_name": ship.kind_name,
        "art": art(ship),
        "monster": ship.monster,
        "fort": False,
        "arc": "broadside",
        "column": column_name(ship.x),
        "row": ship.y + 1,
        "anchored": False,
        "aground": False,
        "grappled": None,
        "troubles": [],
        "forecast": None,
        "size": ship.size,
        "masts": ship.masts,
        "range": ship.range,
        **placed(pose_of(ship)),
        "bearing": text(f"naval_grid.heading.{HEADINGS[ship.heading]}"),
        "arcs": _arcs(ship, pose_of(ship)),
        "fate": ship.fate,
        "state": text(f"naval_grid.state.{ship.fate}"),
        "unseen": ship.hidden,
        "submerged": ship.submerged,
        "sinking": ship.countdown > 0,
        "chained": ship.chained,
        "fired": ship.fired if ship.fired > 0 else None,
        "exposure": ship.exposure + (ship.submerged_exposure if ship.submerged else 0),
        "facts": _facts(ship) if watching not in (ship.side, PUBLIC) else [],
        "open": _in_the_open(fight, ship) if seat == PUBLIC and watching == ship.side else None,
        "own": _figures(fight, ship, seat, table) if is_own(seat, ship) else None,
    }


def _side_at_the_table(fight: Fight, table: Table) -> str:
    """The screen at the table shows the players a little of their own, as long as none sits on the other side."""
    side = next((ship.side for ship in fight.ships if ship.open_dice), PUBLIC)
    return side if all(side_of(held) == side for held in table.held) else PUBLIC


def _in_the_open(fight: Fight, ship: Ship) -> Json:
    return {"hull": ship.hull, "maximum": ship.maximum, "points": ship.points, "batteries": _batteries(fight, ship)}


def _batteries(fight: Fight, ship: Ship) -> list[Json]:
    full = full_load(fight, ship)
    return [
        {
            "label": text("naval_grid.station.guns"),
            "left": left,
            "full": full,
            "steps": -(-left // max(1, ship.gunners)),
        }
        for left in ship.loading
    ]


def _arcs(ship: Ship, pose: Pose) -> Wordless:
    return Wordless([[[x, y] for x, y in outline] for outline in broadside_outlines(pose, ship.range)])


def placed(pose: Pose) -> Json:
    x, y, heading = pose
    return {"x": x, "y": y, "heading": heading * 90, "cell": cell_name(x, y)}


def _facts(ship: Ship) -> list[Json]:
    """What the other side's lookouts have reported of a ship. It is as old as its step."""
    reports = ((fact, ship.seen.get(fact)) for fact in facts_about(ship))
    return [
        {"id": fact, "label": fact_name(fact, ship), "value": seen and seen.value, "step": seen and seen.step}
        for fact, seen in reports
    ]


def _figures(fight: Fight, ship: Ship, seat: str, table: Table) -> Json:
    return {
        "hull": ship.hull,
        "maximum": ship.maximum,
        "threshold": ship.threshold,
        "sinks_at": ship.maximum - ship.threshold,
        "badly_damaged_at": ship.maximum // 2 + 1,
        "top_speed": max(0, parse(ship.speed).maximum + int(sum(term[0] for term in speed_modifiers(fight, ship)))),
        "ram_dealt": None if ship.monster else str(fight.rules.sizes[ship.size].ram_dealt),
        "ram_taken": None if ship.monster else str(fight.rules.sizes[ship.size].ram_taken),
        "steps_to_load": fight.rules.reload_steps,
        "actions_per_patch": fight.rules.morale.actions_per_patch[ship.mood],
        "patched_alone": 0,
        "boons": [],
        "has_call": None,
        "aim": None,
        "arrives": None,
        "delay": ship.delay,
        "countdown": ship.countdown,
        "worst": ship.worst,
        "status": text(f"core.status.{ship.status}"),
        "status_in_port": text(f"core.status.{status_in_port(ship)}"),
        "speed": str(parse(ship.speed)),
        "speed_terms": itemise(speed_modifiers(fight, ship)),
        "points": ship.points,
        "turn_cost": ship.turn_cost,
        "firepower": str(parse(ship.firepower)),
        "batteries": _batteries(fight, ship),
        "hands": ship.hands,
        "actions": sailor_actions(fight, ship),
        "sailors": ship.sailors,
        "sailing": ship.sailing,
        "gunners": ship.gunners,
        "spare": spare_actions(fight, ship),
        "can_patch": ship.can_patch,
        "ram_ship": ship.ram_ship,
        "morale": ship.morale,
        "mood": ship.mood,
        "mood_name": text(f"naval_grid.mood.{ship.mood}"),
        "pc_cook": ship.pc_cook,
        "inspired": ship.inspired,
        "can_aid": ship.can_aid,
        "aided": text(f"naval_grid.station.{ship.aided}") if ship.aided else None,
        "exposure": ship.exposure,
        "vigour": ship.vigour,
        "submerged_exposure": ship.submerged_exposure,
        "weapons": [
            {name: getattr(weapon, name) for name in weapon.__slots__} | {"usable": may_use(fight, ship, weapon)}
            for weapon in ship.weapons
        ],
        "posts": _posts(fight, ship, seat, table),
        "plan": _plan(fight, ship, table) if fight.acting is ship and not is_over(fight) else None,
        "manual": ship.manual,
        "temperament": ship.temperament if seat == GM else None,
        "breaking_point": ship.breaking_point if seat == GM else None,
    }


def _posts(fight: Fight, ship: Ship, seat: str, table: Table) -> list[Json]:
    awaited = [post for other, post in flow.awaited_posts(fight, table) if other is ship]
    return [
        {
            "id": post,
            "label": post_name(post),
            "seat": officer.seat,
            "name": officer.name,
            "pc": officer.pc,
            "pc_powers": quartermaster_may_help(fight, ship)
            if post == "quartermaster"
            else acts_as_pc(fight, ship, post),
            "level": officer.level,
            "vacant": officer.vacant,
            "skills": [
                {"id": skill, "label": text(f"naval_grid.roll.{skill}"), "value": value}
                for skill, value in officer.skills.items()
            ],
            "mine": commands(seat, ship, post),
            "held": holder(ship, post, table) is not None,
            "ready": post in ship.orders.ready,
            "awaited": post in awaited,
            "order": None,
        }
        for post, officer in ship.officers.items()
    ]


def _plan(fight: Fight, ship: Ship, table: Table) -> Json:
    """What the ship will do if play moves on now, so that its officers can agree and the GM can veto."""
    orders = flow.foreseen(fight, ship, table)
    if flow.may_give_up(fight, ship, table, False) and bots.strikes(fight, ship):
        return {"lines": [text("naval_grid.choice.strike")], **preview(ship, ())}
    return {"lines": _plan_lines(fight, ship, orders), **preview(ship, orders.moves or ())}


def preview(ship: Ship, moves: tuple[str, ...]) -> Json:
    """A course as the chart draws its ghost."""
    poses = track(pose_of(ship), moves)
    return {"path": Wordless(map(placed, poses)), "arcs": _arcs(ship, poses[-1]), "warning": None}


def course_name(moves: tuple[str, ...], ram: bool) -> Text:
    name = text(f"naval_grid.move.{moves[0] if moves else 'none'}")
    for move in moves[1:]:
        name = text(f"naval_grid.move.then_{move}", course=name)
    return text("naval_grid.course.ram", course=name) if ram else name


def _plan_lines(fight: Fight, ship: Ship, orders: Orders) -> list[Text]:
    from_here = track(pose_of(ship), orders.moves or ())[1:]
    rams = orders.ram and any((foe.x, foe.y) == pose[:2] for foe in fight.foes(ship) for pose in from_here)
    lines = [course_name(orders.moves or (), rams)]
    if orders.fire != "hold":
        when, shot = text(f"naval_grid.when.{orders.fire}"), text(f"naval_grid.shot.{orders.shot}")
        lines.append(text("naval_grid.plan.fire", when=when, shot=shot))
    lines += [
        text("core.note", note=ship.weapons[index].name) for index, _target in orders.weapons.values() if index >= 0
    ]
    doings = {
        "reload": orders.reload and any(ship.loading),
        "patch": orders.patch,
        "look": orders.facts,
        "dive": orders.dive,
    }
    return lines + [text(f"naval_grid.plan.{doing}") for doing, done in doings.items() if done]
