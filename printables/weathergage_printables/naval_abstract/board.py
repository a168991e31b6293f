"""The distance board, with the track of a phase. At full size it still fits one sheet of either paper."""

from weathergage.core.shapes import Said
from weathergage.naval_abstract.state import DISTANCES, STAGES, words

from ..drawing import Box, Chart, Pen, draw_rhumb_lines, draw_sign
from .rule_text import DISTANCE_SIGNS, AbstractJob

_WIDTH, _HEIGHT = 7, 9
_SEA_HEIGHT = 7.6
_CAPTION = 0.4


def board(job: AbstractJob) -> Chart:
    def draw(pen: Pen, cell: float) -> None:
        _draw_bands(pen, Box(0, 0, _WIDTH * cell, _SEA_HEIGHT * cell), cell)
        phase = _draw_caption(pen, cell)
        _draw_phase(pen, phase, [step["label"] for step in job.view["steps"]])

    return Chart(words("print.kind.board"), _WIDTH, _HEIGHT, draw)


def _draw_bands(pen: Pen, sea: Box, cell: float) -> None:
    width = sea.width / (len(DISTANCES) + 1)
    water = sea.foot(sea.height - 0.75 * cell)
    draw_rhumb_lines(pen, water, water.x + width / 2, water.centre[1], 0.65 * cell)
    titles = [
        ("print.board.own", "print.board.own.how"),
        *((f"distance.{name}", f"opens.{name}") for name in DISTANCES),
    ]
    for index, (title, note) in enumerate(titles):
        band = Box(sea.x + index * width, sea.y, width, sea.height)
        head = band.top(0.75 * cell)
        if index:
            draw_sign(pen, DISTANCE_SIGNS[index - 1], band.foot(1.6 * cell).inset(0.4 * cell), "wave")
        pen.rect(head, "ink", "tint" if index else "paper", 0.2)
        pen.rect(band, weight=0.5 if index == 0 else 0.2)
        pen.text(words(title), head.inset(1).top(0.38 * cell), 17, "serif", "centre", ink="accent")
        pen.text(words(note), head.inset(1).foot(0.29 * cell), 8.5, align="centre")


def _draw_caption(pen: Pen, cell: float) -> Box:
    """Draw the caption of the phase's track, and give the place of the track under it."""
    strip = Box(0, _SEA_HEIGHT * cell, _WIDTH * cell, _CAPTION * cell)
    pen.rect(strip, "ink", "paper", 0.2)
    pen.text(words("print.board.phase"), strip.inset(2, 0.5), 13, "serif", ink="accent")
    return Box(0, strip.bottom, strip.width, cell)


def _draw_phase(pen: Pen, track: Box, steps: list[Said]) -> None:
    width = track.width / len(steps)
    pen.rect(track, "ink", "paper", 0.2)
    for index, label in enumerate(steps):
        box = Box(track.x + index * width, track.y, width, track.height).inset(0.8, 1.5)
        middle, point = box.centre[1], 2.5
        outline = [(box.x, box.y), (box.right - point, box.y), (box.right, middle), (box.right - point, box.bottom)]
        pen.polygon([*outline, (box.x, box.bottom)], "ink", "tint" if index < STAGES.index("clash") else None, 0.25)
        pen.text(label, box.inset(1.5), 12, "serif", "centre")
