"""What a zone's ground looks like, drawn along the edge that faces the enemy."""

from collections.abc import Callable

from ..drawing import Box, Pen


def _walls(pen: Pen, edge: Box) -> None:
    count = round(edge.width / edge.height / 2) * 2 + 1
    step = edge.width / count
    outline = [(0.0, edge.bottom)]
    for merlon in range(count):
        top = edge.height * (0.5 if merlon % 2 else 0)
        outline += [(merlon * step, top), ((merlon + 1) * step, top)]
    pen.polygon([*outline, (edge.width, edge.bottom)], "ink", "shade", 0.25)


def _stakes(pen: Pen, edge: Box) -> None:
    count = round(edge.width / edge.height / 1.2)
    for stake in range(count):
        x, half = (stake + 0.5) * edge.width / count, edge.height * 0.35
        pen.line(x - half, edge.bottom, x + half, edge.y, weight=0.35)
        pen.line(x + half, edge.bottom, x - half, edge.y, weight=0.35)


def _river(pen: Pen, edge: Box) -> None:
    count, high = round(edge.width / edge.height / 3), edge.height
    step = edge.width / count
    for y in (0.15 * high, 0.5 * high, 0.85 * high):
        waves = (
            f"C{x + step / 3:.2f} {y - high / 2:.2f} {x + 2 * step / 3:.2f} {y + high / 2:.2f} {x + step:.2f} {y:.2f}"
            for x in (wave * step for wave in range(count))
        )
        pen.path(f"M0 {y:.2f} {' '.join(waves)}", "blue", None, 0.25)


def _hills(pen: Pen, edge: Box) -> None:
    count = round(edge.width / edge.height / 3)
    step, foot = edge.width / count, edge.bottom
    for x in (hill * step for hill in range(count)):
        crest = f"C{x + step * 0.4:.2f} {-foot / 3:.2f} {x + step * 0.6:.2f} {-foot / 3:.2f} {x + step:.2f} {foot:.2f}"
        pen.path(f"M{x:.2f} {foot:.2f} {crest}", "soft", "shore", 0.25)


#: By the id of a row of the tactical table.
_WORKS: dict[str, Callable[[Pen, Box], None]] = {
    "walls": _walls,
    "stakes": _stakes,
    "river": _river,
    "high_ground": _hills,
}


def draw_works(pen: Pen, names: list[str], zone: Box, cell: float, *, facing_down: bool) -> None:
    """One behind another, from the front."""
    depth = 0.3 * cell
    with pen.moved(*((zone.right, zone.bottom, 180) if facing_down else (zone.x, zone.y, 0))):
        for rank, name in enumerate(name for name in dict.fromkeys(names) if name in _WORKS):
            with pen.moved(0, (rank * 1.2 + 0.15) * depth):
                _WORKS[name](pen, Box(0, 0, zone.width, depth))
