"""What each seat can do now. A decision shows its gain and its risk."""

from collections.abc import Iterator

from ..core.data import Json
from ..core.dice import chance_at_least
from ..core.game import Choice
from ..core.seats import GM
from ..core.table import Table
from ..core.wording import Text, Words, text
from . import ashore, bots, crew, route, sightings
from .canvas import Prospect, helm_bonus, prospects
from .duties import ORDERS, TASKS, can_cast_off, decides, is_open, post_for, rows_of, speaks_for
from .ending import is_over
from .hull import points_of
from .state import Encounter, Passage, Response, Ship
from .stores import SHORT_RATION
from .tables import Rules, Sightings

#: The actions that move the voyage on, the most pressing first.
_LEADING = ("respond", "put_in", "pass_by", "cast_off", "sail")


def awaited(state: Passage, rules: Rules) -> list[str]:
    """Only the posts that play cannot go on without. The others follow their orders, or play themselves."""
    if is_over(state):
        return []
    flagship = state.flagship
    if sightings.unanswered(state, rules):
        return [flagship.seat_of(post_for("respond", flagship))]
    if route.is_at_a_call(state):
        return [flagship.seat_of("helmsman")]
    ships = [ship for ship in state.ships if is_open("sail", state, ship, rules)]
    return [ship.seat_of("helmsman") for ship in ships]


def choices(state: Passage, seat: str, rules: Rules, table: Table) -> list[Choice]:
    if is_over(state):
        return []
    if route.is_at_a_call(state):
        found = list(_at_port(state, seat, rules))
    elif state.weather is None:
        found = [_cast_off()] if can_cast_off(state, seat) else []
    else:
        found = [*_responses(state, seat, rules), *_tasks(state, seat, rules, table)]
    _mark_the_next(found)
    if state.weather is not None and not route.is_at_a_call(state):
        found += [*_standing_orders(state, seat, rules, table), *_courses(state, seat)]
    if seat == GM:
        found.append(Choice({"type": "skip"}, text("voyage.choice.skip"), group="gm"))
    return found


def _mark_the_next(found: list[Choice]) -> None:
    """The advised way on, or else a post's own task."""
    shown = [choice for choice in found if not choice.data or choice.data.get("advised")]
    leading = [choice for kind in _LEADING for choice in shown if choice.action["type"] == kind]
    for choice in (leading or shown)[:1]:
        choice.primary = True


def _cast_off() -> Choice:
    return Choice({"type": "cast_off"}, text("voyage.choice.cast_off"), group="crew")


def _tasks(state: Passage, seat: str, rules: Rules, table: Table) -> Iterator[Choice]:
    """The helm comes last, since it ends the day."""
    several = sum(not state.keeps_station(ship) for ship in state.afloat) > 1
    for ship in state.ships:
        for task, post in TASKS.items():
            if is_open(task, state, ship, rules) and speaks_for(seat, ship, post):
                choice = _task(state, ship, task, rules, table)
                if several:
                    choice.label = text("voyage.choice.for_ship", choice=choice.label, ship=ship.name)
                yield choice


def _task(state: Passage, ship: Ship, task: str, rules: Rules, table: Table) -> Choice:
    assert state.weather is not None
    choice = Choice({"type": task, "ship": ship.seat}, text(f"voyage.choice.{task}"), group="crew")
    if task == "sail" and (state.weather.difficulty is None or not crew.can_make_way(ship, rules)):
        choice.label = text("voyage.choice.wait")
    elif task == "sail":
        extra = table.ruled("helm", ship.seat_of("helmsman"))
        extra += helm_bonus(bots.canvas_carried(state, ship, rules), rules)
        choice.chance = float(
            crew.helm_chance(bots.as_she_will_sail(state, ship, rules), state.weather, rules, crew.total(extra))
        )
    elif task == "repair":
        choice.chance = _chance(ship, "carpenter", "repair", state.repair_difficulty, rules, table)
    elif task == "read_sky" and rules.sky:
        choice.chance = _chance(ship, "navigator", "sky", rules.sky.difficulty, rules, table)
        choice.cost, choice.data = text("voyage.cost.read_sky"), {"more": True}
    return choice


def _chance(ship: Ship, post: str, roll: str, difficulty: int, rules: Rules, table: Table) -> float | None:
    person = ship.officer(post)
    if person is None:
        return None
    bonus = crew.total(crew.own_bonus(person) + table.ruled(roll, ship.seat_of(post)))
    return float(chance_at_least(rules.skill_dice, difficulty - bonus))


def _responses(state: Passage, seat: str, rules: Rules) -> Iterator[Choice]:
    met = sightings.unanswered(state, rules)
    if met and rules.sightings and decides(seat, state.flagship, "respond"):
        for response in sightings.RESPONSES:
            label, cost = text(f"voyage.order.sighting.{response}"), _stakes(met, response, rules.sightings)
            data = {"advised": response == bots.advised_response(state.flagship)}
            yield Choice({"type": "respond", "response": response}, label, cost, group="respond", data=data)


def _stakes(met: Encounter, response: Response, costs: Sightings) -> Text:
    opening = None if response == "avoid" else sightings.opening(*sightings.OPENINGS[response, met.early])
    return text(f"voyage.cost.{response}", days=sightings.detour(met, response, costs), opening=opening)


def _standing_orders(state: Passage, seat: str, rules: Rules, table: Table) -> Iterator[Choice]:
    """One of a row is `chosen`: the order that stands, or else "auto", which follows the one that is `advised`."""
    for ship in state.ships:
        for row in rows_of(state, ship, rules):
            if not ship.at_sea or not decides(seat, ship, row):
                continue
            advised, stakes = _advice_and_stakes(state, ship, row, rules, table)
            for order in (*ORDERS[row], "auto"):
                cost, chance = stakes.get(order, (None, None))
                data: Json = {"ship": ship.seat, "row": row, "chosen": order == ship.orders.get(row, "auto")}
                data |= {"advised": order == advised, "more": order == "auto" or row == "sighting"}
                action = {"type": "order", "ship": ship.seat, "row": row, "order": order}
                yield Choice(action, text(f"voyage.order.{row}.{order}"), cost, chance, group=row, data=data)


def _advice_and_stakes(
    state: Passage, ship: Ship, row: str, rules: Rules, table: Table
) -> tuple[str | None, dict[str, tuple[Words, float | None]]]:
    """The order that a row's bot would give, and what each order holds, with its chance."""
    assert state.weather is not None
    if row == "canvas" and state.weather.difficulty is not None:
        sailing = bots.as_she_will_sail(state, ship, rules)
        ahead = prospects(sailing, state.weather, rules, crew.total(table.ruled("helm", ship.seat_of("helmsman"))))
        advised = bots.advised_canvas(sailing, prospects(sailing, state.weather, rules), rules)
        return advised, {canvas: (_day_under(day, ship), day.chance) for canvas, day in ahead.items()}
    if row == "navigator" and rules.sky:
        chance = _chance(ship, "navigator", "sky", rules.sky.difficulty, rules, table)
        seek = text("voyage.cost.seek", days=rules.sky.detour), None if state.foreseen else chance
        return bots.advised_navigation(state, ship, rules), {"course": (text("voyage.cost.course"), None), "seek": seek}
    if row == "rations" and rules.stores:
        chance = _chance(ship, "cook", "cook", rules.stores.cook_difficulty, rules, table)
        told = "voyage.cost.short" if chance is None else "voyage.cost.short_with_cook"
        short = text(told, days=int(ship.provisions / SHORT_RATION), morale=rules.stores.short_morale)
        full = text("voyage.cost.full", days=int(ship.provisions))
        return bots.advised_rations(ship), {"full": (full, None), "short": (short, chance)}
    return None, {}


def _day_under(day: Prospect, ship: Ship) -> Text:
    failure = text("voyage.either_way", days=abs(day.failures[0])) if len(day.failures) > 1 else day.failures[0]
    if day.strain is None:
        return text("voyage.cost.canvas", success=day.success, failure=failure)
    least, most = (points_of(percent, ship) for percent in (day.strain.minimum, day.strain.maximum))
    return text("voyage.cost.canvas_and_strain", success=day.success, failure=failure, least=least, most=most)


def _courses(state: Passage, seat: str) -> Iterator[Choice]:
    if decides(seat, state.flagship, "set_course"):
        for bound, days in route.other_courses(state).items():
            label = text(f"voyage.choice.{route.kind_of_course(state, bound)}", port=state.places[bound].name)
            cost = text("voyage.cost.days_away", days=days)
            yield Choice({"type": "set_course", "to": bound}, label, cost, group="course", data={"more": True})


def _at_port(state: Passage, seat: str, rules: Rules) -> Iterator[Choice]:
    def offered(kind: str, cost: Words | None = None, **data: bool) -> Iterator[Choice]:
        if decides(seat, state.flagship, kind):
            label = text(f"voyage.choice.{kind}", port=state.places[state.bound].name)
            yield Choice({"type": kind}, label, cost, group="port", data=data or None)

    if not state.ashore:
        wise = bots.should_put_in(state, rules)
        yield from offered("put_in", text("voyage.cost.put_in", days=rules.harbour.entry_days), advised=wise)
        onward = text(
            "voyage.cost.pass_by", port=state.places[route.next_leg(state)].name, days=route.days_onward(state)
        )
        yield from offered("pass_by", onward, advised=not wise)
        return
    if days := ashore.days_to_mend_all(state, rules):
        yield from offered("mend", text("voyage.cost.mend", days=days))
    if ships := ashore.with_room_for_food(state, rules):
        yield from offered("victual", text("voyage.cost.victual", days=max(ship.most_provisions for ship in ships)))
    yield from offered("end_here", more=True)
    if can_cast_off(state, seat):
        yield _cast_off()
