"""A route through ports of call, pinned on our chart or on the GM's own picture."""

from collections.abc import Iterator
from itertools import pairwise
from math import atan2, ceil, cos, dist, pi, sin, tau

from weathergage.voyage.shapes import Pin, PlaceView, RouteView

from ..drawing import Box, Chart, Pen, draw_art, draw_rhumb_lines, draw_sign
from ..drawing.images import MAP_PIXELS, read_picture
from ..drawing.pen import Point
from .rule_text import VoyageJob, words

_WIDTH, _HEIGHT = 10, 7
#: In millimetres: the radius of a port's or a day's mark, and the least between two marks of a course.
_MARK = 3.9
_APART = 2 * _MARK + 0.6
_LABEL_HEIGHT = 6.2


def chart_of_ports(job: VoyageJob, route: RouteView) -> Chart:
    places = route["places"]
    ports = [place for place in places if not place["haven"]]

    def draw(pen: Pen, cell: float) -> None:
        sea = _draw_sea(pen, route["picture"], cell)

        def at(pin: Pin) -> Point:
            return sea.x + pin["x"] * sea.width, sea.y + pin["y"] * sea.height

        points = list(map(at, places))
        legs = list(pairwise(points[: len(ports)]))
        courses = [*legs, *_spurs(job, points)]
        inland = [_away_from(courses, point) for point in points]
        for place, point, bearing in () if route["picture"] else zip(places, points, inland, strict=True):
            radius = cell * (0.3 if place["haven"] else 0.45)
            _draw_island(pen, sea, _towards(point, bearing, 1.05 * radius), radius)
        for index, (start, end) in enumerate(courses):
            pen.line(*start, *end, "accent", *((0.45, 1.3) if index < len(legs) else (0.3, 0.6)))
        taken = [_around(point, _MARK) for point in points]
        for (start, end), port in zip(legs, ports[1:], strict=True):
            _draw_days(pen, start, end, port["days"], taken)
        for place, point in zip(places, points, strict=True):
            pen.circle(*point, _MARK, "ink", "paper", 0.2 if place["haven"] else 0.6)
            draw_sign(pen, "anchor", _around(point, 2.6))
        for place, point, bearing in zip(places, points, inland, strict=True):
            _draw_name(pen, sea, place, point, bearing, taken)
        # On the board to play on, her counter shows where she is.
        if job.code and job.options.board != "table" and (pin := job.view["ships"][0]["at"]):
            draw_art(pen, f"hull-{job.view['ships'][0]['hull']['id']}", _around(at(pin), 7), "blue", 90)

    return Chart(words("passage", origin=ports[0]["name"], destination=ports[-1]["name"]), _WIDTH, _HEIGHT, draw)


def _around(point: Point, reach: float) -> Box:
    return Box(point[0] - reach, point[1] - reach, 2 * reach, 2 * reach)


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _towards(point: Point, bearing: float, far: float) -> Point:
    return point[0] + far * cos(bearing), point[1] + far * sin(bearing)


def _spurs(job: VoyageJob, points: list[Point]) -> Iterator[tuple[Point, Point]]:
    """From the course to each haven."""
    places = job.match.state.places
    for place, point in zip(places, points, strict=True):
        if place.haven:
            start, end = (places[index].point.along for index in (place.leg - 1, place.leg))
            yield _between(points[place.leg - 1], points[place.leg], (place.point.along - start) / (end - start)), point


def _away_from(courses: list[tuple[Point, Point]], point: Point) -> float:
    """The bearing on which no course leaves a place: its land lies that way, and its name."""
    others = [other for course in courses if point in course for other in course if other != point]
    east, south = (sum((point[axis] - other[axis]) / dist(point, other) for other in others) for axis in (0, 1))
    return atan2(south, east) if abs(east) + abs(south) > 0.05 else -pi / 2


def _draw_sea(pen: Pen, picture: str | None, cell: float) -> Box:
    """Gives the box in which the places are pinned."""
    sea = Box(0, 0, _WIDTH * cell, _HEIGHT * cell)
    if not picture:
        draw_rhumb_lines(pen, sea, 1.3 * cell, 1.3 * cell, cell)
        return sea
    image = read_picture(picture, MAP_PIXELS)
    scale = min(sea.width / image.width, sea.height / image.height)
    sea = sea.inset((sea.width - image.width * scale) / 2, (sea.height - image.height * scale) / 2)
    pen.picture(image, sea)
    return sea


def _draw_island(pen: Pen, sea: Box, middle: Point, radius: float) -> None:
    def shore(reach: float) -> Iterator[Point]:
        for turn in (step / 64 * tau for step in range(64)):
            far = reach * (1 + 0.14 * sin(3 * turn + middle[0]) + 0.07 * sin(7 * turn + middle[1]))
            yield _towards(middle, turn, far)

    with pen.inside(sea):
        for ripple in (3, 1.5):
            pen.polygon(shore(radius + ripple), "wave")
        pen.polygon(shore(radius), "ink", "shore", 0.25)


def _draw_days(pen: Pen, start: Point, end: Point, days: float, taken: list[Box]) -> None:
    """Each mark gives the standard days still to go."""
    every = ceil(_APART * days / max(dist(start, end), 1))
    for left in range(every, ceil(days), every):
        point = _between(end, start, left / days)
        if not any(_around(point, _MARK / 2).meets(other) for other in taken):
            taken.append(_around(point, _MARK))
            pen.circle(*point, _MARK, "ink", "paper", 0.25)
            pen.text(left, _around(point, _MARK - 0.4), 11, align="centre")


def _draw_name(pen: Pen, sea: Box, place: PlaceView, point: Point, bearing: float, taken: list[Box]) -> None:
    """As near as it can be to a bearing from its place, where it hides no mark and no other name."""
    width = min(pen.measure(pen.say(place["name"]), "serif-italic", 14) + 2, 48)
    for far in (_MARK + 1, 3 * _MARK, 5 * _MARK):
        for turn in (bearing + step * tau / 12 for step in sorted(range(-5, 7), key=abs)):
            x, y = _towards(point, turn, far)
            left = min(max(x - width / 2 * (1 - cos(turn)), sea.x + 1), sea.right - width - 1)
            label = Box(left, y - _LABEL_HEIGHT / 2 * (1 - sin(turn)), width, _LABEL_HEIGHT)
            if sea.y <= label.y <= sea.bottom - label.height and not any(label.meets(other) for other in taken):
                taken.append(label)
                pen.rect(label, "rule", "paper")
                pen.text(place["name"], label.inset(0.8, 0), 14, "serif-italic", "centre", shorten=True)
                return
