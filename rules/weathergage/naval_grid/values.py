"""The GM's hand on the state: the values that can be set or brought back from paper, and a dragged token."""

from collections.abc import Callable, Sequence
from typing import Any

from ..core.errors import BadInput, NotOpen
from ..core.game import Value, column_name
from ..core.nerve import RESOLVES
from ..core.table import Table
from ..core.wording import Words, text
from . import flow
from .announcing import announce
from .boarding import ships_of
from .calls import may_call
from .damage import cast_off, wreck_of
from .geometry import AHEAD, cell_name, distance
from .guns import full_load
from .lookouts import raise_the_alarm, sight_if_close
from .painting import refloat
from .sight import look_about
from .state import Fight, Melee, Orders, Ship
from .terms import FATES, HEADINGS, LOOKOUT_CALLS, MOODS, TROUBLES, Trouble
from .terrain import HAZARDS, LAND, OFF_THE_CHART, draught_of, painted, true_sea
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


class _BoardingBoxes:
    """The boarding that a ship leads. Its boxes are set in any order, and `_settle_boardings` makes sense of them."""

    def __init__(self, fight: Fight, ship: Ship) -> None:
        self._fight, self._ship = fight, ship
        self._melee = next((melee for melee in fight.melees if melee.attacker == ship.id), Melee(ship.id, ""))
        #: Her bouts, then the defenders'.
        self.wins = self._melee.boarding.wins

    @property
    def prey(self) -> str:
        return self._melee.defender

    @prey.setter
    def prey(self, ship_id: str) -> None:
        self._melee.defender = ship_id
        if self._melee not in self._fight.melees:
            self._fight.melees.append(self._melee)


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

    def value(name: str, label: Words, owner: object, attribute: str | int, **limits: Any) -> Value:
        return Value(f"{ship.id}.{name}", label, group, owner, attribute, series=ship.id, **limits)

    def own(name: str, label: str = "", **limits: Any) -> Value:
        return value(name, text(f"naval_grid.value.{label or name}"), ship, name, **limits)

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
        value(f"weapon{number}", text("naval_grid.value.wait", weapon=weapon.name), weapon, "wait", maximum=1000)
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
            value(name, text(f"naval_grid.value.{name}"), ship.loading, index, maximum=full_load(fight, ship))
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
            value(trouble, trouble_name(trouble), _TroubleBox(ship, trouble), "ticked")
            for trouble in TROUBLES
            if switches.trouble and can_have(ship, trouble)
        ),
        *([own("has_call")] if switches.captains_call else ()),
        *(
            [value("nerve", text("naval_grid.roll.nerve"), ship.nerve, "resolve", options=resolves)]
            if switches.nerve
            else ()
        ),
        *([own("arrives", minimum=1, maximum=1000)] if ship.arrives else ()),
        *(_of_boarding(fight, ship, value) if switches.boarding and not ship.fort else ()),
    ]


def _of_boarding(fight: Fight, ship: Ship, value: Callable[..., Value]) -> list[Value]:
    boxes, most = _BoardingBoxes(fight, ship), fight.rules.boarding.bouts_to_win - 1
    foes = [(foe.id, foe.code) for foe in fight.ships if foe.side != ship.side and not foe.monster]
    return [
        value("boards", text("core.boarding.value.boards"), boxes, "prey", options=[("", "—"), *foes]),
        value("bouts_won", text("core.boarding.value.won"), boxes.wins, 0, maximum=most),
        value("bouts_lost", text("core.boarding.value.lost"), boxes.wins, 1, maximum=most),
    ]


def settle(fight: Fight, keys: Sequence[str], table: Table) -> None:
    """A change of the clock, as after play on paper, starts that step afresh with everyone in sight."""
    fight.put_under(fight.rules)
    for ship in fight.ships:
        if f"{ship.id}.x" in keys or f"{ship.id}.y" in keys:
            _require_water(fight, ship, ship.x, ship.y)
            _ground_if_on_a_hazard(fight, ship)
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
    _settle_boardings(fight, keys)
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


def _settle_boardings(fight: Fight, keys: Sequence[str]) -> None:
    """A boarding that was written in locks its two ships, and one that was rubbed out frees them."""
    fight.melees = [melee for melee in fight.melees if melee.defender]
    for ship in fight.ships:
        ship.grappled = ""
    for melee in fight.melees:
        ship, prey = ships_of(fight, melee)
        if ship.grappled or prey.grappled:
            raise NotOpen("naval_grid.boarded_twice", ship=(ship if ship.grappled else prey).name)
        is_alongside = ship.is_fighting and prey.is_fighting and distance(ship, prey) <= 1
        if f"{ship.id}.boards" in keys and not is_alongside:
            raise NotOpen("naval_grid.boarded_from_afar", ship=ship.name, prey=prey.name)
        ship.grappled, prey.grappled = prey.id, ship.id


def _ground_if_on_a_hazard(fight: Fight, ship: Ship) -> None:
    """Her cell says that she is aground, so that needs no box. She will float off astern, or to any clear water."""
    sea, hazards = true_sea(fight), HAZARDS[draught_of(ship)]
    if sea is None or ship.fort or sea.at(ship.x, ship.y) not in hazards:
        return
    ways = (AHEAD[(ship.heading + turns) % 4] for turns in (2, 1, 3, 0))
    around = [(ship.x + east, ship.y + south) for east, south in ways]
    clear = (cell for cell in around if sea.at(*cell) not in LAND + OFF_THE_CHART + hazards)
    ship.grounded_from = next(clear, None)
    if not ship.is_unseen:
        fight.terrain = painted(fight.terrain, {(ship.x, ship.y): sea.at(ship.x, ship.y)})


def _fit_the_rules(fight: Fight, ship: Ship) -> None:
    """The house rules may have changed under a fight that is under way."""
    switches = fight.rules.switches
    if not switches.trouble:
        ship.troubles.clear()
    if not switches.boarding and ship.grappled:
        cast_off(fight, ship)
    ship.has_call = ship.has_call and may_call(fight, ship)
    if not switches.lookouts_call and ship.standing_orders.get("watch") in LOOKOUT_CALLS:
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
