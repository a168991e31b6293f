"""All that the GM can set, which is also all that changes on paper."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from ..core.boarding import Boarding
from ..core.game import Value
from ..core.nerve import RESOLVES
from ..core.table import Table
from ..core.wording import Words, text
from . import flow
from .ending import founder_if_wrecked, lose_hit_points
from .state import CLOSE, DISTANCES, FATES, KINDS, STAGES, Fight, Ship, words

_NOBODY = ("", words("value.none"))


class _GrappleBox:
    """The boarders and the ship that they have boarded, as one choice."""

    def __init__(self, fight: Fight) -> None:
        self._fight = fight
        # The state keeps the score of the last boarding, from which a new one must not start.
        self.melee = fight.melee if fight.grapple else Boarding()

    @property
    def ships(self) -> str:
        return " ".join(self._fight.grapple)

    @ships.setter
    def ships(self, ships: str) -> None:
        self._fight.grapple, self._fight.melee = ships.split(), self.melee


def values(fight: Fight) -> list[Value]:
    group = words("value.clock")
    last_turn = fight.rules.phase_limit * fight.rules.turns_per_phase
    stages = [(stage, words(f"stage.{stage}")) for stage in STAGES]
    ships = _ship_options(list(fight.ships.values()))
    found = [
        Value("turn", words("value.turn"), group, fight, "turn", 1, last_turn + 1),
        Value("stage", words("value.stage"), group, fight, "stage", options=stages),
        Value("active", words("value.active"), group, fight, "active", options=ships),
    ]
    distances = [(index, words(f"distance.{name}")) for index, name in enumerate(DISTANCES)]
    for key, pair in fight.pairs.items():
        one, other = (fight.ships[ship_id] for ship_id in pair.ships)
        group = words("value.pair", one=one.name, other=other.name)
        found.append(Value(f"{key}.distance", words("value.distance"), group, pair, "distance", options=distances))
        edges = _ship_options([one, other])
        found.append(Value(f"{key}.edge", words("value.edge"), group, pair, "edge", options=edges))
    for ship in fight.ships.values():
        found += _of_ship(fight, ship)
    # These come last, so that the boxes on sheets printed without them keep their numbers.
    for ship in fight.ships.values():
        found += _of_house_rules(fight, ship)
    return [*found, *_of_boarding(fight)]


def _of_boarding(fight: Fight) -> Iterator[Value]:
    group, box, options = text("core.boarding.name"), _GrappleBox(fight), [_NOBODY]
    for pair in fight.pairs.values():
        for ship, prey in permutations(fight.ships[ship_id] for ship_id in pair.ships):
            options.append((f"{ship.id} {prey.id}", text("core.boarding.value.who", ship=ship.name, prey=prey.name)))
    yield Value("boarding", text("core.boarding.value.under_way"), group, box, "ships", options=options)
    for place, key in enumerate(("won", "lost") if fight.rules.switches.boarding_bouts else ()):
        most = fight.rules.boarding.bouts_to_win - 1
        yield Value(f"bouts_{key}", text(f"core.boarding.value.{key}"), group, box.melee.wins, place, maximum=most)


def _of_house_rules(fight: Fight, ship: Ship) -> Iterator[Value]:
    switches = fight.rules.switches
    if switches.limited_repairs:
        yield Value(f"{ship.id}.mended", words("value.mended"), ship.name, ship, "mended")
    if switches.boarding_bouts:
        yield Value(f"{ship.id}.hands", words("value.hands"), ship.name, ship, "hands", maximum=2000)
    if switches.nerve and not ship.has_pcs:
        resolves = [(resolve, text(f"core.nerve.{resolve}")) for resolve in RESOLVES]
        yield Value(f"{ship.id}.nerve", text("core.nerve.name"), ship.name, ship.nerve, "resolve", options=resolves)


def _ship_options(ships: list[Ship]) -> list[tuple[str, Words]]:
    return [_NOBODY, *((ship.id, ship.name) for ship in ships)]


def _of_ship(fight: Fight, ship: Ship) -> Iterator[Value]:
    def own(attribute: str, label: str, minimum: int = 0, maximum: int = 1_000_000) -> Value:
        return Value(f"{ship.id}.{attribute}", words(label), ship.name, ship, attribute, minimum, maximum)

    for figure in ("speed", "manoeuvre", "damage"):
        yield own(figure, f"figure.{figure}")
    yield own("max_hit_points", "value.max_hit_points", minimum=1)
    yield own("hit_points", "figure.hit_points")
    yield own("rank", "value.rank", maximum=len(fight.ships))
    fates = [(fate, words(f"fate.{fate}")) for fate in FATES]
    yield Value(f"{ship.id}.fate", words("value.fate"), ship.name, ship, "fate", options=fates)
    for kind in KINDS:
        label = words("value.advantages", kind=words(f"figure.{kind}"))
        yield Value(f"{ship.id}.advantages.{kind}", label, ship.name, ship.advantages, kind)
    decks = _ship_options([other for other in fight.ships.values() if other.side != ship.side])
    for person in ship.crew:
        yield Value(f"{person.seat}.done", words("value.done", who=person.name), ship.name, person, "done")
        label = words("value.aboard", who=person.name)
        yield Value(f"{person.seat}.aboard", label, ship.name, person, "aboard", options=decks)


def settle(fight: Fight, keys: Sequence[str], table: Table) -> None:
    for ship in fight.ships.values():
        _settle_ship(fight, ship, keys, table)
    if "turn" in keys or "stage" in keys:
        _change_stage(fight, table)
    if any(not fight.ships[ship_id].fighting for ship_id in fight.grapple):
        fight.grapple = []
    if fight.grapple and "boarding" in keys:
        _bring_alongside(fight, table)
    if fight.stage != "clash":
        fight.active, fight.grapple = "", []
    elif not fight.active:
        order = flow.order_of_play(fight)
        fight.active = next((ship for ship in order if ship.fighting), order[0]).id


def _bring_alongside(fight: Fight, table: Table) -> None:
    """A boarding that was written in is fought in the clash, at close quarters, in the boarders' turn."""
    ship, prey = (fight.ships[ship_id] for ship_id in fight.grapple)
    if fight.stage != "clash":
        fight.stage = "clash"
        _change_stage(fight, table)
    fight.pair(ship, prey).distance, fight.active = CLOSE, ship.id


def _settle_ship(fight: Fight, ship: Ship, keys: Sequence[str], table: Table) -> None:
    """Hit points and fate must agree, and whichever the GM has just set decides."""
    ship.hit_points = min(ship.hit_points, ship.max_hit_points)
    wrecked = ship.fate in ("sunk", "crippled")
    if f"{ship.id}.fate" in keys:
        ship.hit_points = 0 if wrecked else max(ship.hit_points, 1)
    elif wrecked and ship.hit_points:
        ship.fate = "fighting"
    if any(key.startswith(f"{ship.id}.") and key.endswith(("hit_points", "fate")) for key in keys):
        lose_hit_points(ship, 0)
    founder_if_wrecked(fight, ship, table)


def _change_stage(fight: Fight, table: Table) -> None:
    """What is under way is dropped. What has a box on paper stays as the GM left it."""
    kept = [(value, value.get()) for value in values(fight)]
    flow.begin_stage(fight, fight.stage, table)
    for value, marked in kept:
        value.set(marked)
