"""Small signs for choices and steps, each drawn in a space of 100 units centred on the origin."""

# ruff: noqa: E501 (an outline reads best on one line)

from math import cos, radians, sin
from typing import Literal, NamedTuple, TypeAlias

from .geometry import Box
from .pen import Pen

SignName: TypeAlias = Literal[
    "anchor", "barrel", "cannon", "chain", "compass", "die", "drop", "eye", "flag", "flame", "grape", "hammer",
    "hands", "heart", "horn", "hourglass", "note", "pot", "ram", "reef", "sail", "scales", "shield", "skull", "spyglass",
    "star", "swords", "target", "tower", "turn", "wheel", "wind",
]  # fmt: skip
Dot: TypeAlias = tuple[float, float, float]


class _Sign(NamedTuple):
    lines: str = ""
    solid: str = ""
    rings: tuple[Dot, ...] = ()
    dots: tuple[Dot, ...] = ()


def _around(count: int, radius: float) -> list[tuple[float, float]]:
    angles = (radians(360 * step / count) for step in range(count))
    return [(round(radius * sin(angle), 1), round(-radius * cos(angle), 1)) for angle in angles]


def _star(points: int, outer: float, inner: float) -> str:
    tips, notches = _around(2 * points, outer)[::2], _around(2 * points, inner)[1::2]
    corners = (f"{x} {y}" for pair in zip(tips, notches, strict=True) for x, y in pair)
    return f"M{' L'.join(corners)} Z"


_SIGNS: dict[SignName, _Sign] = {
    "anchor": _Sign("M0 -27 L0 42 M-17 -13 L17 -13 M-34 12 C-28 48 28 48 34 12", "M-42 22 L-36 2 L-22 18 Z M42 22 L36 2 L22 18 Z", ((0, -36, 8),)),
    "barrel": _Sign("M-22 -40 L22 -40 C38 -15 38 15 22 40 L-22 40 C-38 15 -38 -15 -22 -40 Z M-31 -17 L31 -17 M-31 17 L31 17"),
    "cannon": _Sign("M-16 18 L-44 36", "M-38 -6 L42 -32 L47 -15 L-28 18 C-44 20 -50 0 -38 -6 Z", ((-2, 22, 17),), ((-2, 22, 4),)),
    "chain": _Sign("M-22 14 L22 -14", dots=((-28, 18, 17), (28, -18, 17))),
    "compass": _Sign("", _star(4, 48, 12), ((0, 0, 28),)),
    "die": _Sign("M-35 -35 L35 -35 L35 35 L-35 35 Z", dots=((-17, -17, 7), (0, 0, 7), (17, 17, 7))),
    "drop": _Sign("M0 -42 C14 -16 29 0 29 16 C29 50 -29 50 -29 16 C-29 0 -14 -16 0 -42 Z M-14 16 C-14 24 -9 28 -3 29"),
    "eye": _Sign("M-45 0 C-20 -34 20 -34 45 0 C20 34 -20 34 -45 0 Z", dots=((0, 0, 14),)),
    "flag": _Sign("M-30 44 L-30 -42", "M-30 -38 C-5 -52 10 -24 40 -36 L40 2 C10 14 -5 -14 -30 0 Z"),
    "flame": _Sign(solid="M2 -48 C8 -22 34 -10 32 18 C30 52 -32 52 -32 16 C-32 2 -24 -6 -20 -18 C-14 -10 -12 -6 -10 -2 C-2 -14 -6 -32 2 -48 Z"),
    "grape": _Sign(dots=((0, 0, 11), *((x, y, 11) for x, y in _around(6, 30)))),
    "hammer": _Sign(solid="M-42 32 L-32 42 L14 -4 L4 -14 Z M-14 -26 L6 -46 L46 -6 L26 14 Z"),
    "hands": _Sign(solid="M-46 36 C-46 -4 -2 -4 -2 36 Z M2 36 C2 -4 46 -4 46 36 Z", dots=((-24, -17, 14), (24, -17, 14))),
    "heart": _Sign(solid="M0 42 C-62 -2 -34 -56 0 -20 C34 -56 62 -2 0 42 Z"),
    "horn": _Sign("M30 -16 L44 -23 M32 0 L47 0 M30 16 L44 23", "M-46 -8 C-14 -8 4 -16 18 -34 L18 34 C4 16 -14 8 -46 8 Z"),
    "hourglass": _Sign("M-30 -40 L30 -40 M-30 40 L30 40 M-22 -40 C-22 -6 22 6 22 40 M22 -40 C22 -6 -22 6 -22 40", "M-20 40 L0 16 L20 40 Z"),
    "note": _Sign("M-12 28 L-12 -30 L34 -40 L34 18", dots=((-23, 28, 14), (23, 18, 14))),
    "pot": _Sign("M-44 -4 L44 -4 M-14 -18 C-24 -28 -6 -32 -14 -44 M14 -18 C4 -28 22 -32 14 -44", "M-36 -4 L36 -4 C42 54 -42 54 -36 -4 Z"),
    "ram": _Sign("M28 -16 L42 -32 M34 2 L47 2 M28 20 L42 36", "M-46 -20 L-12 -20 L24 2 L-12 24 L-46 24 L-34 2 Z"),
    "reef": _Sign("M-46 38 C-30 26 -16 46 0 38 C16 26 30 46 46 36", "M-38 22 L-20 -18 L-8 -4 L10 -42 L38 22 Z"),
    "sail": _Sign("M-30 -30 L28 -30 C42 -10 42 10 34 30 C14 20 -12 20 -30 30 C-18 10 -18 -10 -30 -30 Z M0 -46 L0 -30 M0 23 L0 46"),
    "scales": _Sign("M0 -40 L0 38 M-18 40 L18 40 M-44 8 L-30 -26 L-16 8 M44 8 L30 -26 L16 8 M-30 -26 L30 -26", "M-48 8 L-12 8 C-16 28 -44 28 -48 8 Z M48 8 L12 8 C16 28 44 28 48 8 Z"),
    "shield": _Sign("M0 -42 L34 -32 C36 6 26 30 0 44 C-26 30 -36 6 -34 -32 Z", "M0 -42 L34 -32 C36 6 26 30 0 44 Z"),
    "skull": _Sign("M-18 40 L-18 20 C-62 -10 -24 -42 0 -42 C24 -42 62 -10 18 20 L18 40 Z M0 28 L0 40", dots=((-15, -8, 10), (15, -8, 10))),
    "spyglass": _Sign("M-12 2 L26 -38 L44 -20 L4 18 Z", "M-46 34 L-12 4 L2 18 L-34 46 Z"),
    "star": _Sign(solid=_star(5, 48, 20)),
    "swords": _Sign("M-38 40 L40 -40 M38 40 L-40 -40 M-38 12 L-10 38 M38 12 L10 38"),
    "target": _Sign("M0 -46 L0 -18 M0 46 L0 18 M-46 0 L-18 0 M46 0 L18 0", "", ((0, 0, 32),), ((0, 0, 6),)),
    "tower": _Sign(solid="M-32 44 L-24 -12 L-34 -20 L-34 -42 L-19 -42 L-19 -30 L-7 -30 L-7 -42 L7 -42 L7 -30 L19 -30 L19 -42 L34 -42 L34 -20 L24 -12 L32 44 L9 44 L9 22 C9 8 -9 8 -9 22 L-9 44 Z"),
    "turn": _Sign("M-28 42 L-28 6 C-28 -14 -12 -20 16 -20", "M12 -42 L46 -20 L12 2 Z"),
    "wheel": _Sign(" ".join(f"M0 0 L{x} {y}" for x, y in _around(8, 44)), "", ((0, 0, 29),), ((0, 0, 10),)),
    "wind": _Sign("M-44 -12 L14 -12 C40 -12 36 -44 14 -36 M-44 6 L40 6 M-32 22 L8 22 C30 22 26 48 8 41"),
}  # fmt: skip


def draw_sign(pen: Pen, name: SignName, box: Box, ink: str = "accent") -> None:
    sign = _SIGNS[name]

    def draw() -> None:
        if sign.lines:
            pen.path(sign.lines, ink, None, 7)
        if sign.solid:
            pen.path(sign.solid, None, ink)
        for ring in sign.rings:
            pen.circle(*ring, ink, None, 7)
        for dot in sign.dots:
            pen.circle(*dot, None, ink)

    pen.stamp(("sign", name, ink), draw, *box.centre, 0, min(box.width, box.height) / 100)
