"""The sea chart: its terrain or the GM's own map, its wind and its ways out."""

from dataclasses import replace
from functools import partial

from weathergage.core.seats import PUBLIC
from weathergage.naval_grid.shapes import View
from weathergage.naval_grid.terms import HEADINGS, Compass

from ..drawing import Box, Chart, Pen, draw_rhumb_lines, draw_sign
from ..drawing.images import MAP_PIXELS, read_picture
from .rule_text import GridJob, words
from .terrain import draw_terrain


def shared_view(job: GridJob) -> View:
    """What everyone at the table may see."""
    if "shared" not in job.memo:
        job.memo["shared"] = replace(job, seat=PUBLIC, memo={}).view
    view: View = job.memo["shared"]
    return view


def sea_chart(job: GridJob) -> Chart:
    """A board to play on lies under everyone's eyes. Only the one-page chart shows what this seat alone knows."""
    view = job.view if job.options.board in ("", "page") else shared_view(job)
    chart = view["chart"]
    title = (
        words("print.chart")
        if job.blank or not (chart["terrain"] or chart["picture"])
        else replace(job, seat=PUBLIC).title
    )
    draw = _draw_open_sea if job.blank else _draw_sea
    return Chart(title, chart["width"], chart["height"], partial(draw, view), grid=True, pieces=job.pieces)


def _draw_open_sea(view: View, pen: Pen, cell: float) -> None:
    width, height = view["chart"]["width"] * cell, view["chart"]["height"] * cell
    radius = min(width, height) / 9
    x, y = _open_water(view, radius / cell)
    draw_rhumb_lines(pen, Box(0, 0, width, height), x * cell, y * cell, radius)


def _open_water(view: View, radius: float) -> tuple[float, float]:
    """For the compass rose: the corner or the side with the least terrain."""
    chart, near = view["chart"], radius * 1.5
    places = [
        (x, y)
        for x in (near, chart["width"] - near, chart["width"] / 2)
        for y in (chart["height"] - near, near, chart["height"] / 2)
    ]

    def cluttered(place: tuple[float, float]) -> int:
        rows = chart["terrain"][int(place[1] - radius) : int(place[1] + radius) + 1]
        return sum(
            cell not in ".RS" for row in rows for cell in row[int(place[0] - radius) : int(place[0] + radius) + 1]
        )

    return min(places, key=cluttered)


def _draw_sea(view: View, pen: Pen, cell: float) -> None:
    chart, picture = view["chart"], view["chart"]["picture"]
    sea = Box(0, 0, chart["width"] * cell, chart["height"] * cell)

    def draw_ground() -> None:
        if picture:
            place = Box(
                *(length * cell for length in (picture["x"], picture["y"], picture["width"], picture["height"]))
            )
            with pen.inside(sea):
                pen.picture(read_picture(picture["image"], MAP_PIXELS), place, stretched=True)
        else:
            _draw_open_sea(view, pen, cell)
        draw_terrain(pen, chart["terrain"], cell, over_a_picture=bool(picture))
        for edge in chart["exits"] if chart["bounded"] else ():
            _draw_way_out(pen, view, edge, cell)

    pen.stamp(("sea", cell, *chart["terrain"]), draw_ground)
    if (wind := view["wind"]) and wind["origin"]:
        _draw_wind(pen, view, wind["origin"], cell)
    for goal in view["goals"]:
        if place := goal["destination"] and goal["destination"]["place"]:
            pen.rect(
                Box((place["x"] - 1) * cell, (place["y"] - 1) * cell, 3 * cell, 3 * cell), "accent", None, 0.4, 1.5
            )
            draw_sign(pen, "anchor", Box(place["x"] * cell, place["y"] * cell, cell, cell).inset(cell / 6))


def _along(view: View, edge: Compass) -> list[tuple[int, int]]:
    """The cells of water along an edge."""
    chart = view["chart"]
    columns, rows = range(chart["width"]), range(chart["height"])
    xs = {"west": columns[:1], "east": columns[-1:]}.get(edge, columns)
    ys = {"north": rows[:1], "south": rows[-1:]}.get(edge, rows)
    return [(x, y) for x in xs for y in ys if not chart["terrain"] or chart["terrain"][y][x] != "#"]


def _draw_way_out(pen: Pen, view: View, edge: Compass, cell: float) -> None:
    for x, y in _along(view, edge):
        with pen.moved((x + 0.5) * cell, (y + 0.5) * cell, 90 * HEADINGS.index(edge), cell / 100):
            pen.polygon([(-14, -31), (0, -44), (14, -31)], "accent", weight=4, closed=False)


def _draw_wind(pen: Pen, view: View, origin: Compass, cell: float) -> None:
    """Feathered arrows along the edge from which it blows."""
    cells = _along(view, origin)
    for x, y in cells[2 :: max(5, len(cells) // 4)]:
        with pen.moved((x + 0.5) * cell, (y + 0.5) * cell, 90 * HEADINGS.index(origin), cell / 100):
            pen.path("M0 -42 L0 28 M-12 -46 L0 -32 L12 -46 M-12 -34 L0 -20 L12 -34", "blue", None, 3.5)
            pen.polygon([(0, 46), (-11, 20), (11, 20)], None, "blue")


def draw_overview(job: GridJob, pen: Pen, box: Box) -> None:
    """The chart in small, as this seat knows it."""
    chart = job.view["chart"]
    cell = min(box.width / chart["width"], box.height / chart["height"])
    with pen.moved(box.right - chart["width"] * cell, box.y):
        Chart(None, chart["width"], chart["height"], partial(_draw_sea, job.view), grid=cell > 2).draw_face(pen, cell)
        pen.rect(Box(0, 0, chart["width"] * cell, chart["height"] * cell), weight=0.3)
