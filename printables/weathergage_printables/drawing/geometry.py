"""Boxes and transforms. All lengths are millimetres from the top left, and all type sizes are points."""

import math
from typing import NamedTuple

from msgspec import Struct

#: Millimetres in a point.
POINT = 25.4 / 72
SMALLEST_TYPE = 7.0


def leading(size: float) -> float:
    """The height of a line of type."""
    return size * 1.22 * POINT


class Box(Struct, frozen=True, gc=False):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def top(self, height: float) -> "Box":
        return Box(self.x, self.y, self.width, height)

    def foot(self, height: float) -> "Box":
        return Box(self.x, self.bottom - height, self.width, height)

    def meets(self, other: "Box") -> bool:
        return self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom


class Transform(NamedTuple):
    """A PDF matrix."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    @classmethod
    def of(cls, x: float, y: float, turn: float, scale: float) -> "Transform":
        cos, sin = scale * math.cos(math.radians(turn)), scale * math.sin(math.radians(turn))
        return cls(cos, sin, -sin, cos, x, y)

    def point(self, x: float, y: float) -> tuple[float, float]:
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def then(self, inner: "Transform") -> "Transform":
        a, b, c, d = self[:4]
        turned = (a * inner.a + c * inner.b, b * inner.a + d * inner.b, a * inner.c + c * inner.d)
        return Transform(*turned, b * inner.c + d * inner.d, *self.point(inner.e, inner.f))

    def box(self, box: Box) -> Box:
        """The upright box round a transformed one."""
        if self[:4] == (1, 0, 0, 1):
            return Box(box.x + self.e, box.y + self.f, box.width, box.height)
        xs, ys = zip(*(self.point(x, y) for x in (box.x, box.right) for y in (box.y, box.bottom)), strict=True)
        return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
