"""The counters, and the firing arcs as a diagram and as a template."""

from collections.abc import Iterator
from functools import partial

from weathergage.core.seats import side_of
from weathergage.naval_grid.geometry import broadside_outlines, in_arc

from ..cutouts import counter_sheet
from ..drawing import Box, Chart, Counter, Figure, Part, Pen, SignName, Slip, draw_art
from .rule_text import GridJob, ships_of, words

_EAST = 1
#: A longer range is drawn as this one, with its true figure beside it.
_WIDEST_DIAGRAM = 8
_WIDEST_SLIP = 186.0


def counters(job: GridJob) -> Iterator[Slip]:
    ships = ships_of(job)
    pieces = [
        Counter(ship["code"], ship["art"], ship["side"], None if job.blank else ship["name"], bow=True)
        for ship in ships
    ]
    if not job.gm and not job.only:
        # The same spare counters whatever lies in wait, so that a players' copy betrays no unseen ship.
        sides = job.view["sides"]
        own = side_of(job.seat) if side_of(job.seat) in sides else ships[0]["side"] if ships else "blue"
        other = next(side for side in sides if side != own)
        pieces += [Counter("?", side=other, bow=True)] * 3
    pieces.append(Counter(words("print.marker.helm"), sign="compass"))
    pieces += [Counter(words("print.marker.sinking"), sign="drop")] * min(len(ships), 3)
    pieces += [Counter(words("print.marker.submerged"), sign="anchor")] * sum(ship["monster"] for ship in ships)
    switches = job.view["switches"]
    markers: list[tuple[SignName, str, object]] = [
        ("wind", "gage", switches["wind"]),
        ("chain", "grappled", switches["boarding"]),
        ("shield", "braced", switches["captains_call"]),
        ("reef", "aground", job.view["chart"]["bounded"]),
    ]
    pieces += [Counter(words(f"print.marker.{name}"), sign=sign) for sign, name, wanted in markers if wanted]
    yield counter_sheet(job, pieces, words("print.counters"))


def draw_arc_diagram(reach: int, art: str, pen: Pen, box: Box) -> None:
    """A ship heading north between its two triangles, with each cell in arc shaded."""
    reach = min(max(reach, 1), _WIDEST_DIAGRAM)
    cell = min(box.width / (2 * reach + 1), box.height / (2 * reach - 1), 8)
    with pen.moved(box.x + (box.width - cell) / 2, box.y + (box.height - cell) / 2):
        for abeam in range(-reach, reach + 1):
            for ahead in range(1 - reach, reach):
                shaded = in_arc(ahead, abeam, reach)
                pen.rect(
                    Box(abeam * cell, ahead * cell, cell, cell),
                    "soft" if shaded else "rule",
                    "shade" if shaded else None,
                )
        draw_art(pen, art, Box(-cell * 0.3, -cell * 0.3, cell * 1.6, cell * 1.6))


def arc_templates(job: GridJob) -> Iterator[Part]:
    """One broadside, to cut out and turn round for the other side. Its rows are numbered, so it serves every range."""
    reaches = sorted({ship["range"] for ship in ships_of(job) if 0 < ship["range"] <= _WIDEST_DIAGRAM})
    if not reaches:
        return
    reach, cell = reaches[-1], job.cell
    title, width = words("print.arc_template", range=reaches), 2 * reach - 1

    def draw(pen: Pen, box: Box) -> None:
        with pen.moved(box.centre[0] - width * cell / 2, box.y):
            _draw_template(reach, pen, cell)

    if width * cell <= _WIDEST_SLIP:
        yield Slip(title, [Figure((reach + 1) * cell, draw)], words("print.arc_how"))
    else:
        yield Chart(title, width, reach + 1, partial(_draw_template, reach), ground="paper", mode="tiles", cell=cell)


def _draw_template(reach: int, pen: Pen, cell: float) -> None:
    middle = reach - 1
    for abeam in range(1, reach + 1):
        for ahead in range(-middle, reach):
            if in_arc(ahead, abeam, reach):
                pen.rect(Box((middle + ahead) * cell, (reach - abeam) * cell, cell, cell), "ink")
        pen.text(abeam, Box(middle * cell, (reach - abeam) * cell, cell, cell), 16, "serif", "centre", ink="soft")
    with pen.inside(Box(0, 0, (2 * reach - 1) * cell, (reach + 1) * cell)):
        port, _starboard = broadside_outlines((middle, reach, _EAST), reach)
        pen.polygon([(x * cell, y * cell) for x, y in port], "rule", dash=1.5)
    own_cell = Box(middle * cell, reach * cell, cell, cell)
    pen.rect(own_cell, "ink", weight=0.5)
    draw_art(pen, "hull-brigantine", own_cell, heading=90)
