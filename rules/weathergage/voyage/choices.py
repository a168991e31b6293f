"""What each seat can do now."""

from ..core.data import Json
from ..core.dice import chance_at_least
from ..core.game import Choice
from ..core.seats import GM
from ..core.table import Table
from ..core.wording import Text, text
from . import crew
from .ending import is_over
from .orders import POSTS, can_cast_off, is_open, ship_named, speaks_for
from .state import Passage
from .tables import Rules


def open_to(state: Passage, seat: str) -> list[Json]:
    """The crew's actions that a seat can take now, the helm last since it ends the day."""
    if is_over(state):
        return []
    if state.weather is None:
        return [{"type": "cast_off"}] if can_cast_off(state, seat) else []
    return [
        {"type": kind, "ship": ship.seat}
        for ship in state.ships
        for kind in ("lookout", "repair", "sail")
        if is_open(kind, ship) and speaks_for(seat, ship, POSTS[kind])
    ]


def choices(state: Passage, seat: str, rules: Rules, table: Table) -> list[Choice]:
    found = [_choice(state, action, rules, table) for action in open_to(state, seat)]
    leading = next((choice for choice in found if choice.action["type"] in ("cast_off", "sail")), None)
    for choice in [leading] if leading else found[:1]:
        choice.primary = True
    if seat == GM and not is_over(state):
        found.append(Choice({"type": "skip"}, text("voyage.choice.skip"), group="gm"))
    return found


def _choice(state: Passage, action: Json, rules: Rules, table: Table) -> Choice:
    if state.weather is None:
        return Choice(action, text("voyage.choice.cast_off"), group="crew")
    ship, kind = ship_named(state, action["ship"]), action["type"]
    label: Text = text(f"voyage.choice.{kind}")
    chance = None
    if kind == "sail" and (state.weather.difficulty is None or not crew.can_make_way(ship, rules)):
        label = text("voyage.choice.wait")
    elif kind == "sail":
        extra = crew.total(table.ruled("helm", ship.seat_of("helmsman")))
        chance = float(crew.helm_chance(ship, state.weather, rules, extra))
    elif kind == "repair" and (carpenter := ship.officer("carpenter")):
        bonus = crew.total(crew.own_bonus(carpenter) + table.ruled("repair", ship.seat_of("carpenter")))
        chance = float(chance_at_least(rules.skill_dice, state.repair_difficulty - bonus))
    if len(state.ships) > 1:
        label = text("voyage.choice.for_ship", choice=label, ship=ship.name)
    return Choice(action, label, chance=chance, group="crew")
