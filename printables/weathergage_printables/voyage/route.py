"""The route: a winding course from port to port, on which counters show the standard days to go."""

from collections.abc import Iterator
from itertools import pairwise
from math import ceil, sin

from weathergage.core.shapes import Said
from weathergage.core.wording import text

from ..cutouts import counter_sheet
from ..drawing import Box, Chart, Counter, Counters, Pen, Slip, draw_rhumb_lines
from .log import passage
from .port_chart import chart_of_ports
from .rule_text import VoyageJob, words

#: At full size this is the largest board that one page of either paper holds.
_WIDTH, _HEIGHT = 7, 9
_MOST_STATIONS = 42
_SMALL_CELL = 14.0


def _stations(job: VoyageJob) -> list[float]:
    """The distances to mark, from the whole length down to port, as finely as the weather needs and the page allows."""
    length = job.view["length"]
    distances = [length, *(each for row in job.view["region"]["rows"] for each in (row["success"], row["failure"]))]
    finest = 0.25 if any(distance * 2 % 1 for distance in distances) else 0.5
    step = next(step for step in (finest, 0.5, 1, 2, 5, 10, 25, 50) if ceil(length / step) < _MOST_STATIONS)
    return [length, *(count * step for count in reversed(range(ceil(length / step))))]


def _places(count: int) -> list[tuple[float, float]]:
    """In cells: back and forth down the page."""
    across = min((each for each in (4, 3, 5, 6) if count <= 7 * each), key=lambda each: -count % each)
    rows = ceil(count / across)
    places = []
    for index in range(count):
        row, column = divmod(index, across)
        along = (column + 0.5) / across
        x = 0.3 + (_WIDTH - 0.6) * (1 - along if row % 2 else along)
        places.append((x, 0.95 + (_HEIGHT - 1.9) * (row + 0.5) / rows + sin(x * 1.7) * (0.16 if rows < 6 else 0.09)))
    return places


def route_chart(job: VoyageJob) -> Chart:
    if (route := job.view["route"]) and not job.blank:
        return chart_of_ports(job, route)
    stations = _stations(job)
    places = _places(len(stations))
    ports = (None, None) if job.blank else (job.view["from"], job.view["to"])

    def draw(pen: Pen, cell: float) -> None:
        sea = Box(0, 0, _WIDTH * cell, _HEIGHT * cell)
        draw_rhumb_lines(pen, sea, *sea.centre, 2.2 * cell)
        for port, far in zip(ports, (False, True), strict=True):
            _draw_coast(pen, sea, cell, port, far=far)
        points = [(x * cell, y * cell) for x, y in places]
        for start, end in pairwise([(points[0][0], 0.75 * cell), *points, (points[-1][0], sea.bottom - 0.75 * cell)]):
            pen.line(*start, *end, "accent", 0.45, dash=1.3)
        for left, (x, y) in zip(stations, points, strict=True):
            whole = left % 1 == 0
            radius = cell * (0.4 if whole else 0.28)
            pen.circle(x, y, radius, "ink", "paper", 0.35 if whole else 0.2)
            if left in (0, stations[0]):
                pen.circle(x, y, radius - 0.9)
            label = Box(x - radius * 0.85, y - radius / 2, radius * 1.7, radius)
            pen.text(left, label, 22 if whole else 12, "serif", "centre")

    return Chart(passage(job) or text("voyage.print.kind.board"), _WIDTH, _HEIGHT, draw)


def _draw_coast(pen: Pen, sea: Box, cell: float, port: Said | None, *, far: bool) -> None:
    edge, inward = (sea.bottom, -1) if far else (0, 1)
    for reach in (0.14, 0.07, 0):
        shore = [
            (
                sea.width * step / 90,
                edge + inward * cell * (0.72 + reach + 0.07 * sin(step / 4 + far) + 0.03 * sin(step)),
            )
            for step in range(91)
        ]
        if reach:
            pen.polygon(shore, "wave", closed=False)
        else:
            pen.polygon([(0, edge), *shore, (sea.width, edge)], "ink", "tint", 0.25)
    land = (sea.foot if far else sea.top)(0.6 * cell).inset(3, 0.5)
    pen.text(
        port or text("voyage.print.arrival" if far else "voyage.print.departure"),
        land,
        20,
        "serif-italic",
        "centre",
        shorten=True,
    )


def ship_counters(job: VoyageJob) -> Iterator[Slip]:
    counters = [
        Counter(number, f"hull-{ship['hull']['id']}", "blue", ship["name"], bow=True)
        for number, ship in enumerate(job.view["ships"], start=1)
    ]
    markers = [Counter(words("marker.sail"), sign="spyglass")] * 3
    if job.view["route"] and not job.blank:
        # A chart of ports has small marks, which a full-size counter would hide.
        yield Slip(text("print.kind.counters"), [Counters(counters + markers, _SMALL_CELL)], words("who.counters"))
    else:
        yield counter_sheet(job, counters + markers)
