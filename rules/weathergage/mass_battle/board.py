"""The battle zone board in square cells, for a VTT's scene and for paper alike. The first side is at the bottom."""

from dataclasses import dataclass
from functools import cache

from ..core.definitions import Definitions
from ..core.errors import NotOpen
from ..core.game import Board, Piece
from .reports import arm_count, as_reported, count_by_arm, knows, named, reported_units
from .state import SUPPORT, ZONES, Battle, Hero, Place, Side, Unit

#: The two armies fill 15 rows, with the front between them, and the round track takes the last two.
BOARD = Board(18, 17)
FRONT_ROW = 7
TRACK_ROW = 15
ZONE_WIDTH = 6


@dataclass(slots=True, frozen=True, eq=False)
class Box:
    """A place on the board. `side` is 0 or 1."""

    side: int
    place: Place
    x: int
    y: int
    width: int
    height: int

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.x + self.width and self.y <= y < self.y + self.height


def _boxes() -> list[Box]:
    rear: list[tuple[Place, int, int]] = [("transit", 0, 4), ("reserve", 4, 7), ("rally", 11, 4), ("fleeing", 15, 3)]
    # Each is a place, its column, its distance from the front, its width and its depth.
    plan: list[tuple[Place, int, int, int, int]]
    plan = [(zone, index * ZONE_WIDTH, 0, ZONE_WIDTH, 3) for index, zone in enumerate(ZONES)]
    plan += [(SUPPORT[zone], index * ZONE_WIDTH, 3, ZONE_WIDTH, 1) for index, zone in enumerate(ZONES)]
    plan += [(place, x, 4, width, 3) for place, x, width in rear]
    return [
        Box(side, place, x, FRONT_ROW - back - depth if side else FRONT_ROW + 1 + back, width, depth)
        for side in (0, 1)
        for place, x, back, width, depth in plan
    ]


BOXES = _boxes()


@cache
def _slots(box: Box, split: int) -> list[tuple[float, float, float]]:
    """A box fills from the front. `split` is how many pieces fit along one cell."""
    return [
        (box.x + column / split, box.y + box.height - (row + 1) / split if box.side else box.y + row / split, 1 / split)
        for row in range(box.height * split)
        for column in range(box.width * split)
    ]


def pieces(battle: Battle, seat: str, definitions: Definitions) -> list[Piece]:
    found = _heroes(battle)
    placed: dict[tuple[int, str], list[Unit]] = {}
    for index, side in enumerate(battle.sides):
        for unit in side.units if knows(battle, seat, side) else reported_units(side):
            placed.setdefault((index, unit.place), []).append(unit)
    for box in BOXES:
        side, units = battle.sides[box.side], placed.get((box.side, box.place))
        if not units:
            continue
        known = knows(battle, seat, side)
        cells = box.width * box.height
        if len(units) > 4 * cells:
            found += _stacks(box, side, units)
            continue
        for unit, (x, y, size) in zip(units, _slots(box, 1 if len(units) <= cells else 2), strict=False):
            name, code = (named(unit), unit.id) if known else (as_reported(battle, unit, definitions), "")
            piece = code or f"{side.id}-{unit.sighting}"
            found.append(Piece(piece, name, f"unit-{unit.type}", side.id, x, y, code, None, size))
    return found


def _heroes(battle: Battle) -> list[Piece]:
    """They stand on the front, each side's in its own half of that row."""
    found = []
    for index, side in enumerate(battle.sides):
        count = dict.fromkeys(ZONES, 0)
        for hero in side.heroes:
            if hero.state != "taken":
                x = ZONES.index(hero.zone) * ZONE_WIDTH + count[hero.zone] % (2 * ZONE_WIDTH) / 2
                count[hero.zone] += 1
                y = FRONT_ROW + (0 if index else 0.5)
                found.append(Piece(hero.id, hero.name, "unit-hero", side.id, x, y, code=hero.id, size=0.5))
    return found


def drop_hero(hero: Hero, x: float) -> None:
    hero.zone = ZONES[min(max(int((x + 0.25) // ZONE_WIDTH), 0), len(ZONES) - 1)]


def _stacks(box: Box, side: Side, units: list[Unit]) -> list[Piece]:
    """One piece an arm, for a box too crowded even for half-size counters."""
    found = []
    for index, (arm, count) in enumerate(count_by_arm(units).items()):
        x, y, _size = _slots(box, 1)[index]
        name = arm_count(arm, count)
        found.append(Piece(f"{side.id}-{box.place}-{arm}", name, f"unit-{arm}", side.id, x, y, code=f"×{count}"))
    return found


def dropped(battle: Battle, piece: str, x: float, y: float) -> tuple[Side, Unit, Place]:
    """The unit behind a dragged token, and the box of its own side in which the token landed."""
    for index, side in enumerate(battle.sides):
        for unit in side.units:
            if piece in (unit.id, f"{side.id}-{unit.sighting}"):
                for box in BOXES:
                    if box.side == index and box.holds(x + 0.25, y + 0.25):
                        return side, unit, box.place
                raise NotOpen("mass_battle.off_the_boxes")
    raise NotOpen("piece_fixed")
