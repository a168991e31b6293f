"""Sailing on until something happens, told as one stretch of days."""

from ..core.table import Table
from ..core.wording import text
from . import ashore, bots, flow, route, watch
from .ending import is_over
from .state import Passage
from .tables import Rules, in_force
from .weather import name_of

#: What every day brings. Over several days it folds under one line.
_ROUTINE = (
    "voyage.helm_",
    "voyage.made.",
    "voyage.drift_",
    "voyage.repaired",
    "voyage.sky_unread",
    "voyage.strain.",
    "voyage.foreseen",
)
#: The hull is news each time that it falls through one of these parts.
_HULL_PARTS = 4


def skip(state: Passage, rules: Rules, table: Table) -> None:
    """Until the weather turns, something is met, a port is reached, or a ship is in new trouble."""
    if route.is_off_port(state) and bots.should_put_in(state, rules):
        flow.play_the_day(state, rules, table)
        return
    leaving = flow.is_in_or_off_port(state)
    first = state.day + leaving
    heading = text("voyage.card.from_port", day=first)
    if state.weather and not leaving:
        heading = text("voyage.card.from_day", day=first, weather=name_of(state.weather))
    with table.one_card(f"from-day-{first}", heading):
        if leaving:
            flow.cast_off(state, rules, table)
        if not is_over(state):
            _sail_on(state, in_force(state, rules.definitions), table)


def _sail_on(state: Passage, rules: Rules, table: Table) -> None:
    first, told = state.day, len(table.events)
    before = {ship.seat: (ship.left, ship.hit_points) for ship in flow.yet_to_sail(state)}
    while True:
        day, meeting, quiet, worst = state.day, watch.due_today(state), _news(state, rules), _hull_parts(state)
        flow.sail_the_day(state, rules, table, asking=True)
        battered = any(now < was for now, was in zip(_hull_parts(state), worst, strict=True))
        if meeting or battered or state.day == day or is_over(state) or _news(state, rules) != quiet:
            break
    sailed = [one.day for one in state.trail if one.day >= first]
    if sailed and max(sailed) > first and table.recording:
        _sum_up(state, before, range(first, max(sailed) + 1), told, table)


def _news(state: Passage, rules: Rules) -> list[object]:
    rations = [
        (ship.provisions > 0, ship.orders.get("rations") == "full" and bots.advised_rations(ship))
        for ship in state.ships
        if rules.stores
    ]
    return [state.weather, [ship.at_sea for ship in state.ships], rations, ashore.port_of_call(state)]


def _hull_parts(state: Passage) -> list[int]:
    return [-(-_HULL_PARTS * ship.hit_points // ship.most_hit_points) for ship in state.ships]


def _sum_up(state: Passage, before: dict[str, tuple[float, int]], days: range, start: int, table: Table) -> None:
    """Fold the routine, and put one line a ship before whatever ended the stretch."""
    routine = [at for at in range(start, len(table.events)) if table.events[at]["text"]["$"].startswith(_ROUTINE)]
    for at in routine:
        table.events[at]["minor"] = True
    ending = table.events[routine[-1] + 1 :]
    del table.events[routine[-1] + 1 :]
    for ship in state.ships:
        if ship.seat in before:
            left, hit_points = before[ship.seat]
            way = "ahead" if ship.left < left else "back" if ship.left > left else "none"
            hull = text("voyage.stretch.hull", now=ship.hit_points, most=ship.most_hit_points)
            table.log(
                f"voyage.stretch.{way}",
                first=days[0],
                last=days[-1],
                ship=ship.name,
                distance=abs(left - ship.left),
                left=ship.left,
                hull="" if ship.hit_points == hit_points else hull,
            )
    table.events += ending
