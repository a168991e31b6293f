"""Carrying out an action, or refusing it."""

from ..core.data import Json
from ..core.definitions import Definitions
from ..core.dice import parse
from ..core.errors import BadInput, NotAllowed, NotOpen
from ..core.seats import GM, within
from ..core.table import Table
from ..core.wording import text
from . import ashore, flow, hull, refits, route, setup, sightings, skipping, sky, watch
from .duties import DECISIONS, ORDERS, TASKS, can_cast_off, decides, is_open, post_for, rows_of, ship_named, speaks_for
from .state import Passage, Ship
from .tables import Rules, in_force
from .weather import enter_region, name_of, turn_at_once

_MOST_PLANTED = 100


def apply(state: Passage, seat: str, action: Json, definitions: Definitions, table: Table) -> None:
    kind, rules = action["type"], in_force(state, definitions)
    if kind in TASKS:
        _work(state, seat, action, rules, table)
    elif kind == "order":
        _order(state, seat, action, rules, table)
    elif kind == "cast_off":
        if not can_cast_off(state, seat):
            raise NotAllowed("voyage.not_your_post", post=text("voyage.post.helmsman"))
        if not flow.is_in_or_off_port(state):
            raise NotOpen("voyage.at_sea")
        flow.cast_off(state, rules, table)
    elif kind in DECISIONS:
        _decide(state, seat, action, rules, table)
    elif seat == GM:
        _gm_action(state, action, rules, table)
    else:
        raise NotAllowed("gm_only")


def _require(seat: str, ship: Ship, decision: str) -> None:
    if not decides(seat, ship, decision):
        raise NotAllowed("voyage.not_your_post", post=text(f"voyage.post.{post_for(decision, ship)}"))


def _work(state: Passage, seat: str, action: Json, rules: Rules, table: Table) -> None:
    task = action["type"]
    ships = [ship_named(state, action["ship"])] if "ship" in action else state.ships
    own = [ship for ship in ships if speaks_for(seat, ship, TASKS[task])]
    if not own:
        raise NotAllowed("voyage.not_your_post", post=text(f"voyage.post.{TASKS[task]}"))
    if flow.is_in_or_off_port(state):
        raise NotOpen("voyage.in_port")
    ship = next((ship for ship in own if is_open(task, state, ship, rules)), None)
    if ship is None:
        raise NotOpen(f"voyage.cannot_{task}")
    flow.open_the_days_card(state, table)
    if task == "sail":
        flow.sail(state, ship, rules, table)
    elif task == "lookout":
        watch.keep_watch(state, ship, rules, table)
        flow.follow_the_standing_response(state, rules, table)
    elif task == "repair":
        hull.repair(state, ship, rules, table)
    else:
        sky.read(state, ship, rules, table)


def _order(state: Passage, seat: str, action: Json, rules: Rules, table: Table) -> None:
    row, order = action["row"], action["order"]
    own = (ship for ship in state.ships if within(seat, ship.seat))
    ship = ship_named(state, action["ship"]) if "ship" in action else next(own, state.flagship)
    _require(seat, ship, row)
    if row not in rows_of(state, ship, rules):
        raise NotOpen("voyage.no_such_order", row=text(f"voyage.row.{row}"))
    if order == "auto":
        ship.orders.pop(row, None)
    elif order in ORDERS[row]:
        ship.orders[row] = order
    else:
        raise BadInput("voyage.unknown_order", order=order, known=[*ORDERS[row], "auto"])
    flow.open_the_days_card(state, table)
    said = text(f"voyage.order.{row}.{order}")
    table.log("voyage.ordered", minor=True, ship=ship.name, row=text(f"voyage.row.{row}"), order=said)


def _decide(state: Passage, seat: str, action: Json, rules: Rules, table: Table) -> None:
    kind = action["type"]
    _require(seat, state.flagship, kind)
    flow.open_the_days_card(state, table)
    if kind == "respond":
        _respond(state, action, rules, table)
    elif kind == "set_course":
        _set_course(state, action, table)
    else:
        _at_port(state, action, rules, table)


def _respond(state: Passage, action: Json, rules: Rules, table: Table) -> None:
    met = sightings.unanswered(state, rules)
    if met is None:
        raise NotOpen("voyage.nothing_sighted")
    sightings.respond(state, met, action["response"], rules, table)


def _set_course(state: Passage, action: Json, table: Table) -> None:
    if state.weather is None or action["to"] not in route.other_courses(state):
        raise NotOpen("voyage.no_such_course")
    route.set_course(state, action["to"])
    kind = route.kind_of_course(state, action["to"])
    table.log(f"voyage.course.{kind}", ship=state.flagship.name, port=state.destination, length=state.length)


def _at_port(state: Passage, action: Json, rules: Rules, table: Table) -> None:
    kind = action["type"]
    if kind in ("put_in", "pass_by"):
        if not route.is_off_port(state):
            raise NotOpen("voyage.not_off_port")
        (ashore.put_in if kind == "put_in" else flow.cast_off)(state, rules, table)
    elif not state.ashore:
        raise NotOpen("voyage.not_in_port")
    elif kind == "end_here":
        state.cut_short = True
        table.log("voyage.outcome.cut_short", port=state.destination, day=state.day)
    elif kind == "mend":
        if not (needed := ashore.days_to_mend_all(state, rules)):
            raise NotOpen("voyage.nothing_to_mend")
        ashore.mend(state, min(action.get("days", needed), needed), rules, table)
    elif ashore.with_room_for_food(state, rules):
        ashore.victual(state, rules, table)
    else:
        raise NotOpen("voyage.stores_full")


def _gm_action(state: Passage, action: Json, rules: Rules, table: Table) -> None:
    kind = action["type"]
    if kind == "skip":
        skipping.skip(state, rules, table)
    elif kind == "set_weather":
        _set_weather(state, action, rules, table)
    elif kind == "change_region":
        state.region = action["region"]
        enter_region(state, in_force(state, rules.definitions), table)
    elif kind == "set_repair":
        state.repair_difficulty, state.repair_dice = action["difficulty"], str(parse(action["amount"]))
        table.log("voyage.repair_set", difficulty=state.repair_difficulty, dice=state.repair_dice)
    elif kind == "refit":
        flow.open_the_days_card(state, table)
        refits.refit(state, action, rules, table)
        flow.end_the_day_if_sailed(state, rules, table)
    elif kind == "plant":
        _plant(state, action, rules.definitions, table)
    else:
        _unplant(state, action["index"], table)


def _set_weather(state: Passage, action: Json, rules: Rules, table: Table) -> None:
    if action["row"] is None:
        state.tomorrow = None
        table.log("voyage.weather_freed", see=GM)
        return
    if action["row"] >= len(rules.rows):
        raise BadInput("voyage.unknown_row", last=len(rules.rows) - 1)
    weather = rules.rows[action["row"]]
    if action.get("when") == "today" and state.weather is not None:
        flow.open_the_days_card(state, table)
        table.log("voyage.weather_set_today", see=GM, minor=True, weather=name_of(weather))
        turn_at_once(state, weather, rules, table)
    else:
        state.tomorrow = weather
        table.log("voyage.weather_set_tomorrow", see=GM, weather=name_of(weather))


def _plant(state: Passage, action: Json, definitions: Definitions, table: Table) -> None:
    if action["day"] < state.day:
        raise NotOpen("voyage.day_past", day=action["day"], today=state.day)
    if len(state.encounters) >= _MOST_PLANTED:
        raise NotOpen("voyage.too_many_planted", limit=_MOST_PLANTED)
    if "profile" in action:
        definitions.get("profile", action["profile"])
    state.encounters.append(setup.planted(action, definitions))
    table.log("voyage.planted", see=GM, name=action["name"], day=action["day"])


def _unplant(state: Passage, index: int, table: Table) -> None:
    if index >= len(state.encounters) or state.encounters[index].stage != "planted":
        raise NotOpen("voyage.not_planted")
    table.log("voyage.unplanted", see=GM, name=state.encounters.pop(index).name)
