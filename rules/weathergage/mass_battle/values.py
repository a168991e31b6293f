"""What the GM can set, and what changes on paper."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from ..core.errors import NotOpen
from ..core.game import Outcome, Value
from ..core.table import Table
from ..core.wording import Words, text
from . import board
from .arrivals import bring_on
from .commands import can_be_ordered
from .deployment import posts_for, put, recall_lone_support
from .flow import clear_orders
from .morale import send_to_rally_box
from .movement import delay, order_limit
from .problems import row_name
from .reports import audience, named, place_name, sight
from .state import (
    CHARACTERS,
    GRADES,
    HERO_STATES,
    PHASES,
    PLACES,
    POINT,
    POSTS,
    ZONE_OF,
    ZONES,
    Battle,
    Place,
    Side,
    Unit,
    unit_by_id,
    weight_of,
)
from .tables import Tables

_MOST_ROUNDS = 1_000
Options: TypeAlias = list[tuple[str | int, Words]]


def _options(prefix: str, names: Sequence[str]) -> Options:
    return [(name, text(f"mass_battle.{prefix}.{name}")) for name in names]


_GRADES, _CHARACTERS = _options("grade", GRADES), _options("character", CHARACTERS)


def _places(battle: Battle, places: Sequence[str]) -> Options:
    return [(place, place_name(battle, place)) for place in places]


def _label(name: str, **parameters: object) -> Words:
    return text(f"mass_battle.value.{name}", **parameters)


def values(battle: Battle) -> list[Value]:
    group = text("mass_battle.the_battle")
    winners: Options = [("", _label("nobody")), *((side.id, side.name) for side in battle.sides)]
    found = [
        Value("round", _label("round"), group, battle, "round", 0, _MOST_ROUNDS),
        Value("phase", _label("phase"), group, battle, "phase", options=_options("phase", PHASES)),
        Value("daytime", _label("daytime"), group, battle, "daytime"),
        Value("winner", _label("winner"), group, battle, "winner", options=winners),
    ]
    for side in battle.sides:
        for value in _side_values(battle, side):
            value.series = side.id
            found.append(value)
    return found


def _side_values(battle: Battle, side: Side) -> Iterator[Value]:
    """Boxes are numbered in this order. Sheets already printed stop after the first army, so all else follows it."""
    yield from _command_values(battle, side)
    yield from _army_values(battle, side, 0)
    yield from _character_wall_and_hero_values(battle, side)
    for index, army in enumerate(side.armies[1:], start=1):
        yield Value(f"{side.id}.army{index + 1}.round", _label("arrives"), army.name, army, "round", 0, _MOST_ROUNDS)
        yield from _army_values(battle, side, index)


def _army_values(battle: Battle, side: Side, army: int) -> Iterator[Value]:
    places, posts = _places(battle, PLACES), _places(battle, POSTS)
    for unit in side.units:
        if unit.army == army:
            yield from _unit_values(battle, side, unit, places, posts)


def _character_wall_and_hero_values(battle: Battle, side: Side) -> list[Value]:
    found = [Value(f"{side.id}.character", _label("character"), side.name, side, "character", options=_CHARACTERS)]
    for zone, wall in side.walls.items():
        label = _label("wall", place=place_name(battle, zone))
        found.append(Value(f"{side.id}.walls.{zone}", label, side.name, wall, "left", 0, wall.whole))
    for hero in side.heroes:
        key, group = f"{side.id}.{hero.id}", hero.name
        found += [
            Value(f"{key}.skill", _label("skill"), group, hero, "skill", 0, 200),
            Value(f"{key}.command", _label("leadership"), group, hero, "command", 0, 200),
            Value(f"{key}.zone", _label("place"), group, hero, "zone", options=_places(battle, ZONES)),
            Value(f"{key}.state", _label("state"), group, hero, "state", options=_options("hero", HERO_STATES)),
            Value(f"{key}.hurts", _label("hurts"), group, hero, "hurts", 0, _MOST_ROUNDS),
        ]
    return found


def _command_values(battle: Battle, side: Side) -> list[Value]:
    found = [
        Value(f"{side.id}.{name}", _label(name), side.name, side, name, 0, most)
        for name, most in (("command", 10), ("advantage", 1_000), ("rallied_in", _MOST_ROUNDS))
    ]
    for ground in side.bonus:
        label = _label("bonus", place=place_name(battle, ground))
        found.append(Value(f"{side.id}.bonus.{ground}", label, side.name, side.bonus, ground, -1_000, 1_000))
    return found


@dataclass(slots=True)
class _Drafted:
    """While deploying, a unit's place is the one that it has been ordered to, as its sheet prints it."""

    side: Side
    unit: Unit

    @property
    def place(self) -> Place:
        return self.side.orders.get(self.unit.id, self.unit.place)

    @place.setter
    def place(self, place: Place) -> None:
        self.side.orders.pop(self.unit.id, None)
        self.unit.place = place


def _unit_values(battle: Battle, side: Side, unit: Unit, places: Options, posts: Options) -> list[Value]:
    key, group = f"{side.id}.{unit.id}", named(unit)
    placed = _Drafted(side, unit) if battle.phase == "deployment" else unit
    return [
        Value(f"{key}.points", _label("points"), group, unit, "points", 1 / POINT, 10_000, 1 / POINT),
        Value(f"{key}.morale", _label("morale"), group, unit, "morale", options=_GRADES),
        Value(f"{key}.men", _label("men"), group, unit, "men", 0, unit.start),
        Value(f"{key}.place", _label("place"), group, placed, "place", options=places),
        Value(f"{key}.bound", _label("bound"), group, unit, "bound", options=posts),
        Value(f"{key}.due", _label("due"), group, unit, "due", 0, 2 * _MOST_ROUNDS),
        Value(f"{key}.citations", _label("citations"), group, unit, "citations", 0, 3 * _MOST_ROUNDS),
    ]


def settle(battle: Battle, keys: Sequence[str], tables: Tables, table: Table) -> None:
    changed = set(keys)
    if not changed:
        _require_rows(battle, tables)
    if changed & {"phase", "winner", "round"}:
        _settle_clock(battle, changed)
    for side in battle.sides:
        for unit in side.units:
            if f"{side.id}.{unit.id}.men" in changed:
                unit.carried = 0
            _settle_unit(side, unit, moved=f"{side.id}.{unit.id}.place" in changed)
        for hero in side.heroes:
            if f"{side.id}.{hero.id}.state" in changed:
                hero.down_until = battle.round + (battle.phase != "combat")
        if battle.phase == "combat" and changed & {"phase", "round"}:
            bring_on(battle, side, table)
        if battle.phase != "deployment":
            recall_lone_support(side)
        _drop_stale_orders(battle, side, tables)


def _drop_stale_orders(battle: Battle, side: Side, tables: Tables) -> None:
    """Those to a unit that is out of reach or already there, and those beyond the commander's limit."""
    kept = [
        (code, place)
        for code, place in side.orders.items()
        if can_be_ordered(battle, unit_by_id(side, code)) and unit_by_id(side, code).place != place
    ]
    is_limited = battle.phase == "movement" and not side.shared
    side.orders = dict(kept[: order_limit(battle, side, tables)] if is_limited else kept)


def _require_rows(battle: Battle, tables: Tables) -> None:
    """Changed rules cannot take away a tactical modifier that the battle uses."""
    for side in battle.sides:
        for ground, names in side.positions.items():
            for name in names:
                if name not in tables.tactical.by_id:
                    row, where = row_name("tactical", name), place_name(battle, ground)
                    raise NotOpen("mass_battle.row_in_use", row=row, side=side.name, place=where)


def _carry_out_deployment(battle: Battle) -> None:
    """The armies went to paper as they had been deployed on screen."""
    for side in battle.sides:
        for code, place in side.orders.items():
            put(side, unit_by_id(side, code), place)


def _settle_clock(battle: Battle, changed: set[str]) -> None:
    """A battle finished on paper comes back with its withdrawal already marked on the rosters."""
    if "phase" not in changed:
        if "winner" in changed and battle.winner and not battle.is_over:
            battle.phase = "aftermath"
        elif battle.phase == "deployment" and battle.round:
            battle.phase = "combat"
    if battle.phase != "deployment" and battle.is_deploying:
        _carry_out_deployment(battle)
    clear_orders(battle)
    battle.is_deploying = battle.phase == "deployment"
    battle.sequence = []
    battle.round = 0 if battle.phase == "deployment" else max(1, battle.round)
    if battle.phase not in ("aftermath", "done"):
        battle.outcome, battle.winner, battle.retreating, battle.pursuit = None, "", "", False
    elif battle.outcome is None or "winner" in changed:
        names: dict[str, Words] = {side.id: side.name for side in battle.sides}
        battle.retreating = next(side for side in names if side != battle.winner) if battle.winner else ""
        if battle.winner:
            battle.outcome = Outcome("win", battle.winner, text("core.declared_win", side=names[battle.winner]))
        else:
            battle.outcome = Outcome("undecided", None, text("core.declared_draw"))


def _settle_unit(side: Side, unit: Unit, *, moved: bool) -> None:
    unit.weight = weight_of(unit.points)
    if moved and unit.place == "destroyed":
        unit.men = 0
    if unit.place == "absent" and not unit.army:
        # Only an ally has a round in which to arrive.
        unit.place = "reserve"
    if not unit.men:
        unit.place = "destroyed"
    elif unit.place == "destroyed":
        unit.place = "reserve"
    if unit.place in ZONE_OF and unit.place not in posts_for(unit):
        unit.place = ZONE_OF[unit.place]
    if unit.bound not in posts_for(unit):
        unit.bound = ZONE_OF[unit.bound]
    if moved and unit.place in ZONE_OF:
        sight(side, unit)
    unit.spend = min(unit.spend, unit.citations)


def move_piece(battle: Battle, piece: str, x: float, y: float, tables: Tables, table: Table) -> None:
    """A dragged token puts its unit in the box where it lands, or its hero in that zone."""
    if hero := next((hero for side in battle.sides for hero in side.heroes if hero.id == piece), None):
        board.drop_hero(hero, x)
        table.log("mass_battle.moved", unit=hero.name, place=place_name(battle, hero.zone))
        return
    side, unit, place = board.dropped(battle, piece, x, y)
    if place != unit.place:
        if place == "rally":
            send_to_rally_box(battle, unit, tables)
        elif place == "transit":
            unit.bound, unit.due = "reserve", battle.round + delay(unit, "reserve", tables)
        unit.place = place
        settle(battle, [f"{side.id}.{unit.id}.place"], tables, table)
    where = place_name(battle, unit.place)
    table.log("mass_battle.moved", see=audience(battle, side), unit=named(unit), place=where)
