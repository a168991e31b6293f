"""Who starts where. The situations are in the generator's settings, drawn for a fairway to the east."""

from dataclasses import dataclass, field

from ...core.data import Json
from ...naval_grid.geometry import AHEAD, gap
from ...naval_grid.terms import HEADINGS
from ...naval_grid.terrain import FOG, LAND, SEA, Cell
from ..draws import Draws
from .coasts import Coast

_OPEN_WATER = SEA + FOG + "<>"
_MIRRORED = {"east": "west", "west": "east"}


@dataclass(slots=True)
class Berths:
    """Hands out places on a chart, each on open water and clear of the others."""

    coast: Coast
    draws: Draws
    taken: list[Cell] = field(default_factory=list)

    def point(self, spot: Json, shift: float = 0) -> Cell:
        """A situation's spot, given in shares of the chart, a little out of place and `shift` cells to the east."""
        x, y = spot["across"] * self.coast.width + shift, spot["down"] * self.coast.height
        return round(x) + self.draws.between(-1, 1), round(y) + self.draws.between(-1, 1)

    def near(self, x: int, y: int, heading: str) -> Json:
        """The nearest cell with sea room all round it, or failing that any open water."""

        def unfitness(cell: Cell) -> tuple[bool, bool, int]:
            around = self.coast.around(*cell)
            is_hemmed_in = len(around) < 9 or any(terrain not in _OPEN_WATER for terrain in around)
            is_crowded = any(gap(*cell, *other) < 2 for other in self.taken)
            return is_crowded, is_hemmed_in, (cell[0] - x) ** 2 + (cell[1] - y) ** 2

        self.taken.append(min(self.coast.all(SEA), key=unfitness))
        return {"x": self.taken[-1][0], "y": self.taken[-1][1], "heading": heading}

    def on_shore(self, x: int, y: int) -> Json | None:
        """The piece of land nearest to a point that looks north or south over water, and the way that it looks."""
        sites = [
            (across, down, heading)
            for across, down in self.coast.all(LAND)
            for heading, step in (("north", -1), ("south", 1))
            if (y - down) * step > 0
            and all(self.coast.at(across, down + n * step) not in (LAND, "") for n in (1, 2, 3))
        ]
        site = min(sites, key=lambda site: 4 * (site[1] - y) ** 2 + (site[0] - x) ** 2, default=None)
        return {"x": site[0], "y": site[1], "heading": site[2]} if site else None


def to_windward(cell: Cell, wind: str, cells: int, coast: Coast) -> Cell:
    """So many cells upwind, or downwind if they are negative. What the chart has no room for is made up astern."""
    east, south = AHEAD[HEADINGS.index(wind)]
    y = min(max(cell[1] + south * cells, 1), coast.height - 2)
    short = abs(south * cells) - abs(y - cell[1])
    return cell[0] + east * cells - short, y


def mirrored(scenario: Json) -> Json:
    """The same fight with east and west exchanged."""
    chart = scenario["chart"]

    def turned(entry: Json) -> Json:
        moved = {"x": chart["width"] - 1 - entry["x"]} if "x" in entry else {}
        return (
            entry
            | moved
            | {key: _MIRRORED[entry[key]] for key in ("heading", "edge", "wind") if entry.get(key) in _MIRRORED}
        )

    def side_of(side: Json) -> Json:
        lists = {key: [turned(entry) for entry in side[key]] for key in ("ships", "forts") if key in side}
        return side | lists | ({"destination": turned(side["destination"])} if "destination" in side else {})

    terrain = [row[::-1].translate(str.maketrans("<>", "><")) for row in chart["terrain"]]
    chart = chart | {"terrain": terrain, "exits": [_MIRRORED.get(edge, edge) for edge in chart["exits"]]}
    return turned(scenario) | {"chart": chart, "sides": [side_of(side) for side in scenario["sides"]]}
