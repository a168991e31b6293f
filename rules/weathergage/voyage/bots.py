"""What a post does when nobody has given it an order. Each decides from what the crew knows."""

from dataclasses import replace
from typing import cast

from . import route
from .canvas import Prospect, prospects
from .hull import points_of
from .sky import can_read, is_foul
from .state import DAYS_A_STANDARD_DAY, Canvas, Passage, Response, Ship
from .tables import Rules

#: A sound hull's first knocks count for this much, since the carpenter mends them on the way.
_MENDED_ON_THE_WAY = 0.6
_SOUND_PERCENT = 95
_NEEDS_A_PORT_PERCENT = 60
#: Nearer than this many detours to port, going round foul weather does not pay.
_WORTH_A_DETOUR = 2


def advised_canvas(ship: Ship, ahead: dict[Canvas, Prospect], rules: Rules) -> Canvas:
    """The canvas that saves the most days, counting those that repairs would take. None that could sink her."""
    will_be_mended = ship.officer("carpenter") and ship.hull_percent >= _SOUND_PERCENT
    days_a_percent = (_MENDED_ON_THE_WAY if will_be_mended else 1) / rules.harbour.mend_percent

    def worth(canvas: Canvas) -> tuple[bool, float, bool]:
        day = ahead[canvas]
        risk = day.strain if day.chance < 1 else None
        repairs = (1 - day.chance) * risk.mean * days_a_percent if risk else 0
        is_safe = not risk or points_of(risk.maximum, ship) < ship.hit_points
        return is_safe, day.mean_distance * DAYS_A_STANDARD_DAY - repairs, canvas == "plain"

    return max(ahead, key=worth)


def canvas_carried(state: Passage, ship: Ship, rules: Rules) -> Canvas:
    if not rules.canvas or state.weather is None or state.weather.difficulty is None:
        return "plain"
    if "canvas" in ship.orders:
        return cast(Canvas, ship.orders["canvas"])
    return advised_canvas(ship, prospects(as_she_will_sail(state, ship, rules), state.weather, rules), rules)


def seeks_fair_weather(state: Passage, ship: Ship, rules: Rules) -> bool:
    if not rules.sky or ship is not state.flagship or ship.officer("navigator") is None:
        return False
    return (ship.orders.get("navigator") or advised_navigation(state, ship, rules)) == "seek"


def as_she_will_sail(state: Passage, ship: Ship, rules: Rules) -> Ship:
    """For chances: without her navigator's help, if they are about to spend the day on the sky."""
    will_read = can_read(state, ship, rules) and seeks_fair_weather(state, ship, rules)
    return replace(ship, read_sky=True) if will_read else ship


def advised_navigation(state: Passage, ship: Ship, rules: Rules) -> str:
    """Seek fair weather while it is foul, and there is far enough to go."""
    coming = state.foreseen or state.weather
    if rules.sky and coming and is_foul(coming, rules.sky) and ship.left > _WORTH_A_DETOUR * rules.sky.detour:
        return "seek"
    return "course"


def advised_rations(ship: Ship) -> str:
    return "short" if ship.provisions < ship.left * DAYS_A_STANDARD_DAY else "full"


def advised_response(ship: Ship) -> Response:
    return "avoid" if ship.hull_percent < _NEEDS_A_PORT_PERCENT else "hold_on"


def should_put_in(state: Passage, rules: Rules) -> bool:
    onward = route.days_onward(state)
    return any(
        ship.hull_percent < _NEEDS_A_PORT_PERCENT or (rules.stores and ship.provisions < onward * DAYS_A_STANDARD_DAY)
        for ship in state.afloat
        if not ship.prize
    )
