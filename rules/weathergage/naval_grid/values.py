"""The GM's hand on the state: the values that can be set or brought back from paper, and a dragged token."""

from collections.abc import Sequence
from typing import Any

from ..core.errors import BadInput, NotOpen
from ..core.game import Value, column_name
from ..core.nerve import RESOLVES
from ..core.table import Table
from ..core.wording import Words, text
from . import flow
from .announcing import announce
from .calls import may_call
from .damage import cast_off, wreck_of
from .geometry import cell_name, distance
from .guns import full_load
from .lookouts import raise_the_alarm, sight_if_close
from .painting import refloat
from .sight import look_about
from .state import Fight, Orders, Ship
from .terms import FATES, HEADINGS, MOODS, TROUBLES, Trouble
from .terrain import LAND
from .trouble import can_have
from .trouble import name as trouble_name

_MOST = 1_000_000


class _TroubleBox:
    """One of a ship's troubles as a box to tick."""

    def __init__(self, ship: Ship, trouble: Trouble) -> None:
        self._troubles, self._trouble = ship.troubles, trouble

    @property
    def ticked(self) -> bool:
        return self._trouble in self._troubles

    @ticked.setter
    def ticked(self, on: bool) -> None:
        if on != self.ticked:
            (self._troubles.append if on else self._troubles.remove)(self._trouble)


def values(fight: Fight) -> list[Value]:
    clock = text("naval_grid.value.clock")
    codes = [(index, ship.code) for index, ship in enumerate(fight.ships) if not ship.is_expected]
    entries = [
        Value("round", text("naval_grid.value.round"), clock, fight, "round", maximum=1000),
        Value("step", text("naval_grid.value.step"), clock, fight, "step"),
        Value("gunnery", text("naval_grid.value.gunnery"), clock, fight, "gunnery", -100, 100),
        Value("helm", text("naval_grid.value.helm"), clock, fight.ranking, 0, options=codes),
    ]
    if fight.rules.switches.wind:
        winds = [(wind, text(f"naval_grid.wind.{wind}")) for wind in (*HEADINGS, "calm")]
        # A fight by the book keeps the box numbers of its printed sheets, should it be given a wind midway.
        series = "" if fight.edition == "adventure" else "wind"
        entries.append(Value("wind", text("naval_grid.value.wind"), clock, fight, "wind", options=winds, series=series))
    columns = [(x, column_name(x)) for x in range(fight.width)]
    rows = [(y, str(y + 1)) for y in range(fight.height)]
    for ship in fight.ships:
        entries += _of_ship(fight, ship, columns, rows)
    return entries


def _of_ship(
    fight: Fight, ship: Ship, columns: Sequence[tuple[int, Words]], rows: Sequence[tuple[int, Words]]
) -> list[Value]:
    """In the order of the ship's sheet. The last few have their boxes on the GM's record."""
    group = text("naval_grid.value.ship", code=ship.code, ship=ship.name)

    def kept(name: str, label: Words, owner: object, attribute: str | int, **limits: Any) -> Value:
        return Value(f"{ship.id}.{name}", label, group, owner, attribute, series=ship.id, **limits)

    def own(name: str, label: str = "", **limits: Any) -> Value:
        return kept(name, text(f"naval_grid.value.{label or name}"), ship, name, **limits)

    hull = own("hull", "hit_points" if ship.monster else "", minimum=-_MOST, maximum=ship.maximum)
    whereabouts = [
        own("x", options=columns),
        own("y", options=rows),
        own("heading", options=[(turns, text(f"naval_grid.heading.{name}")) for turns, name in enumerate(HEADINGS)]),
        own(
            "fate",
            options=[(fate, text(f"naval_grid.state.{fate}")) for fate in FATES if fate != "expected" or ship.arrives],
        ),
        own("points"),
    ]
    weapons = [
        kept(f"weapon{number}", text("naval_grid.value.wait", weapon=weapon.name), weapon, "wait", maximum=1000)
        for number, weapon in enumerate(ship.weapons, start=1)
    ]
    if ship.monster:
        return [own("exposure", minimum=-100, maximum=100), hull, own("submerged"), *whereabouts, *weapons]
    switches, resolves = fight.rules.switches, [(resolve, text(f"core.nerve.{resolve}")) for resolve in RESOLVES]
    batteries = ("loading",) if len(ship.loading) == 1 else ("loading_port", "loading_starboard")
    return [
        hull,
        own("worst"),
        own("countdown", maximum=1000),
        *(
            kept(name, text(f"naval_grid.value.{name}"), ship.loading, index, maximum=full_load(fight, ship))
            for index, name in enumerate(batteries)
        ),
        own("hands", maximum=2000),
        own("morale", minimum=1, maximum=100),
        own("chained", maximum=fight.rules.shot.chain_cap),
        own("inspired"),
        own("can_aid"),
        *whereabouts,
        *weapons,
        own("delay", maximum=1000),
        own("mood", options=[(mood, text(f"naval_grid.mood.{mood}")) for mood in MOODS]),
        own("exposure", minimum=-100, maximum=100),
        *(
            kept(trouble, trouble_name(trouble), _TroubleBox(ship, trouble), "ticked")
            for trouble in TROUBLES
            if switches.trouble and can_have(ship, trouble)
        ),
        *([own("has_call")] if switches.captains_call else ()),
        *(
            [kept("nerve", text("naval_grid.roll.nerve"), ship.nerve, "resolve", options=resolves)]
            if switches.nerve
            else ()
        ),
        *([own("arrives", minimum=1, maximum=1000)] if ship.arrives else ()),
    ]


def settle(fight: Fight, keys: Sequence[str], table: Table) -> None:
    """A change of the clock, as after play on paper, starts that step afresh with everyone in sight."""
    fight.put_under(fight.rules)
    for ship in fight.ships:
        if f"{ship.id}.x" in keys or f"{ship.id}.y" in keys:
            _require_water(fight, ship, ship.x, ship.y)
        _fit_the_rules(fight, ship)
        ship.worst = max(ship.worst, ship.leaks)
        if ship.hull > ship.threshold:
            ship.countdown = 0
        elif (ship.monster or ship.fort) and ship.is_fighting:
            ship.fate = wreck_of(ship)
        if not ship.is_fighting:
            ship.points = ship.countdown = 0
            ship.orders = Orders()
            if ship.id in fight.boarding:
                fight.boarding = []
    if "round" in keys or "step" in keys:
        raise_the_alarm(fight, table)
        fight.round, fight.step = max(1, fight.round), max(1, fight.step)
        fight.rounds_played, fight.stranded = fight.round - 1, 0
        fight.stage, fight.queue, fight.idle, fight.out_of_time = "opening", [], 0, False
        for ship in fight.ships:
            ship.orders = Orders()
    # During a surprise only the unseen ships take turns.
    playing = [index for index, ship in enumerate(fight.ships) if ship.hidden or not fight.surprise]
    fight.ranking = [index for index in dict.fromkeys([*fight.ranking, *playing]) if index in playing]
    _after_a_change(fight, table)


def _fit_the_rules(fight: Fight, ship: Ship) -> None:
    """The house rules may have changed under a fight that is under way."""
    switches = fight.rules.switches
    if not switches.trouble:
        ship.troubles.clear()
    if not switches.boarding and ship.grappled:
        cast_off(fight, ship)
    ship.has_call = ship.has_call and may_call(fight, ship)
    if not switches.lookouts_call and ship.standing_orders.get("watch") in ("weak_point", "course"):
        del ship.standing_orders["watch"]
    ship.loading = [min(left, full_load(fight, ship)) for left in ship.loading]


def _require_water(fight: Fight, ship: Ship, x: int, y: int) -> None:
    if fight.bounded and not ship.fort and fight.terrain[y][x] == LAND:
        raise NotOpen("naval_grid.on_land", ship=ship.name, cell=cell_name(x, y))


def move_piece(fight: Fight, piece: str, x: float, y: float, heading: int | None, table: Table) -> None:
    """A dragged token snaps to the nearest cell and quarter turn, at no cost in speed points."""
    ship = fight.find(piece)
    if ship is None:
        raise BadInput("naval_grid.unknown_ship")
    if not (0 <= round(x) < fight.width and 0 <= round(y) < fight.height):
        raise NotOpen("naval_grid.off_the_chart")
    _require_water(fight, ship, round(x), round(y))
    ship.x, ship.y = round(x), round(y)
    if heading is not None:
        ship.heading = round(heading / 90) % 4
    bearing = text(f"naval_grid.heading.{HEADINGS[ship.heading]}")
    look_about(fight, table)
    if not ship.is_expected:
        announce(table, ship, "dragged", cell=cell_name(ship.x, ship.y), heading=bearing)
    _after_a_change(fight, table)


def _after_a_change(fight: Fight, table: Table) -> None:
    for ship in fight.ships:
        partner = fight.find(ship.grappled)
        if partner and not (ship.is_fighting and distance(ship, partner) <= 1):
            cast_off(fight, ship)
    refloat(fight)
    look_about(fight, table)
    if fight.surprise:
        sight_if_close(fight, table)
    if fight.stage == "turn":
        flow.drop_absent(fight)
