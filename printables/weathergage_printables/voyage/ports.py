"""A route through ports of call: pins on our chart or on the GM's own picture, and a list of its legs."""

from collections.abc import Iterator
from itertools import pairwise
from math import ceil, hypot, sin

from weathergage.voyage.shapes import Pin, PlaceView, RouteView

from ..drawing import Bold, Box, Chart, Name, Pen, Slip, Table, draw_art, draw_rhumb_lines, draw_sign
from ..drawing.images import MAP_PIXELS, read_picture
from .rule_text import VoyageJob, words

_WIDTH, _HEIGHT = 10, 7
#: In millimetres: the least between two marks of a course.
_APART = 6.5

Point = tuple[float, float]


def chart_of_ports(job: VoyageJob, route: RouteView) -> Chart:
    places, picture = route["places"], route["picture"]
    ports = [place for place in places if not place["haven"]]

    def draw(pen: Pen, cell: float) -> None:
        sea = Box(0, 0, _WIDTH * cell, _HEIGHT * cell)
        if picture:
            image = read_picture(picture, MAP_PIXELS)
            scale = min(sea.width / image.width, sea.height / image.height)
            sea = sea.inset((sea.width - image.width * scale) / 2, (sea.height - image.height * scale) / 2)
            pen.picture(image, sea)
        else:
            draw_rhumb_lines(pen, sea, 1.3 * cell, 1.3 * cell, cell)

        def at(pin: Pin) -> Point:
            return sea.x + pin["x"] * sea.width, sea.y + pin["y"] * sea.height

        for place in () if picture else places:
            _draw_island(pen, sea, at(place), cell * (0.3 if place["haven"] else 0.5))
        for start, end in pairwise(ports):
            pen.line(*at(start), *at(end), "accent", 0.45, dash=1.3)
        taken: list[Box] = []
        for place in places:
            _draw_place(pen, sea, at(place), place, taken)
        for start, end in pairwise(ports):
            _draw_marks(pen, at(start), at(end), end["days"], taken)
        for ship in job.view["ships"][:1] if job.code else ():
            if ship["at"]:
                x, y = at(ship["at"])
                draw_art(pen, f"hull-{ship['hull']['id']}", Box(x - 7, y - 12, 14, 14), "blue", 90)

    return Chart(words("passage", origin=ports[0]["name"], destination=ports[-1]["name"]), _WIDTH, _HEIGHT, draw)


def _draw_island(pen: Pen, sea: Box, middle: Point, radius: float) -> None:
    def shore(reach: float) -> list[Point]:
        turns = [step / 48 * 6.2832 for step in range(48)]
        reaches = [reach * (1 + 0.16 * sin(3 * turn + middle[0]) + 0.08 * sin(7 * turn + middle[1])) for turn in turns]
        return [
            (middle[0] + 1.3 * far * sin(turn + 1.5708), middle[1] + far * sin(turn))
            for turn, far in zip(turns, reaches, strict=True)
        ]

    with pen.inside(sea):
        for ripple in (3, 1.5):
            pen.polygon(shore(radius + ripple), "wave")
        pen.polygon(shore(radius), "ink", "tint", 0.25)


def _draw_marks(pen: Pen, start: Point, end: Point, days: float, taken: list[Box]) -> None:
    """Each mark gives the standard days still to go."""
    length = hypot(end[0] - start[0], end[1] - start[1])
    every = ceil(_APART * days / max(length, 1))
    for left in range(every, ceil(days), every):
        along = 1 - left / days
        x, y = (one + (other - one) * along for one, other in zip(start, end, strict=True))
        mark = Box(x - 2.2, y - 2.2, 4.4, 4.4)
        if min(along, 1 - along) * length >= _APART and not any(mark.meets(other) for other in taken):
            taken.append(mark)
            pen.circle(x, y, 2.8, "ink", "paper", 0.25)
            pen.text(left, Box(x - 2.7, y - 2, 5.4, 4), 9, align="centre")


def _draw_place(pen: Pen, sea: Box, point: Point, place: PlaceView, taken: list[Box]) -> None:
    x, y = point
    pen.circle(x, y, 3.4, "ink", "paper", 0.2 if place["haven"] else 0.5)
    draw_sign(pen, "anchor", Box(x - 2.3, y - 2.3, 4.6, 4.6))
    width = min(pen.measure(pen.say(place["name"]), "serif-italic", 14) + 2, 48)
    left = min(max(x - width / 2, sea.x + 1), sea.right - width - 1)
    for top in (y + 6, y - 12.2):
        label = Box(left, top, width, 6.2)
        if sea.y <= top <= sea.bottom - label.height and not any(label.meets(other) for other in taken):
            taken.append(label)
            pen.rect(label, "rule", "paper")
            pen.text(place["name"], label.inset(0.8, 0), 14, "serif-italic", "centre", shorten=True)
            return


def legs(job: VoyageJob) -> Iterator[Slip]:
    if (route := job.view["route"]) and not job.blank:
        rows = [
            [
                Bold(place["leg"]),
                Name(place["name"]),
                words("haven" if place["haven"] else "leg_days", days=place["days"]),
                place["region"],
            ]
            for place in sorted(route["places"][1:], key=lambda place: (place["leg"], not place["haven"]))
        ]
        headers = [words(column) for column in ("leg", "bound", "how_far", "waters")]
        yield Slip(words("kind.legs"), [Table(headers, rows, "clll", (1, 5, 6, 5))], job.title, size=8)
