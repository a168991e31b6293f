"""An army's one sheet, from deployment to aftermath: 20 units to a page, each with its track of losses."""

from collections.abc import Iterator
from math import ceil
from typing import Any

from msgspec import Struct

from weathergage.core.wording import percent
from weathergage.mass_battle.shapes import Side, Unit

from ..drawing import Art, Block, Bold, Box, BoxNumbers, Close, Field, Fields, Name, Para, Pen, Sheet, Table, Unchanging
from ..drawing.layout import Slice, stamped
from ..drawing.tracks import draw_mark
from .common import UNITS_A_PAGE, BattleJob, known_sides, pages_of, place_of, term, words

_COLUMNS = {
    "code": 8.5, "arm": 8, "unit": 42, "start": 11, "points": 9.5, "value": 11.5, "morale": 14.5, "place": 23,
    "bound": 19, "track": 59, "men": 11, "citations": 9, "recruits": 12, "afterwards": 13,
}  # fmt: skip
_VALUES = ("points", "morale", "men", "place", "bound", "due", "citations")
_PERCENT_A_BOX, _ACROSS = 2, 25
#: In millimetres: what a page's units share, what a row adds to its track, and the tallest track.
_ROOM, _ROW_PADDING, _TALLEST_TRACK = 124, 1.3, 9.0


class Losses(Block, Struct):
    """Fifty boxes of 2%. One stroke marks 1%, and a cross the whole box."""

    percent: int
    marks: list[int]
    #: How many units share the page.
    units: int = UNITS_A_PAGE

    def slices(self, pen: Pen, width: float) -> list[Slice]:
        lost = 0 if pen.options.blank else self.percent
        high = min(_ROOM / self.units - _ROW_PADDING, _TALLEST_TRACK) / 2

        def place(index: int, box: Box) -> Box:
            row, column = divmod(index, _ACROSS)
            return Box(box.x + column * box.width / _ACROSS, box.y + row * high, box.width / _ACROSS, high)

        def draw(pen: Pen, box: Box) -> None:
            for index in range(2 * _ACROSS):
                pen.rect(place(index, box), "faint", "tint" if index // 5 % 2 else None, 0.1)
            for point in range(lost):
                at = place(point // _PERCENT_A_BOX, box)
                pen.line(at.x, at.y if point % 2 else at.bottom, at.right, at.bottom if point % 2 else at.y, weight=0.2)
            for rank, mark in enumerate(self.marks):
                draw_mark(pen, place(max(1, ceil(mark / _PERCENT_A_BOX)) - 1, box), rank, 0.9)

        return [stamped(Slice(2 * high, draw), ("losses", lost, *self.marks, width, high))]


def rosters(job: BattleJob) -> Iterator[Sheet]:
    columns = _COLUMNS | ({"boxes": 12.5} if job.code and not job.blank else {})
    headers = [None if name == "arm" else words(f"column.{name}", each=_PERCENT_A_BOX) for name in columns]
    for side, units, subtitle in pages_of(job, "roster"):
        rows = (
            [_blank_row(job)] * UNITS_A_PAGE
            if job.blank
            else [_row(job, side, unit, len(units))[: len(columns)] for unit in units]
        )
        table = Table(headers, rows, "lclrrrc", list(columns.values()), fill=not job.blank)
        note = words("roster_note", thresholds=[words("percent", share=each) for each in job.view["thresholds"]])
        blocks = [Close(_command(job, side), Unchanging([f"{side['id']}.character"]), Para(note, style="note"), table)]
        yield Sheet(side["name"], blocks, subtitle, "unit-infantry", own=True, landscape=True, size=8)
    if not known_sides(job):
        table = Table(headers[: len(_COLUMNS)], [_blank_row(job)] * UNITS_A_PAGE, "l", list(_COLUMNS.values()))
        yield Sheet(words("title.roster"), [table], None, "unit-infantry", landscape=True, size=7)


def _command(job: BattleJob, side: Side) -> Fields:
    def ground(name: str, bonus: int) -> Field:
        label = [f"{job.say(each['name'])} {job.signed(each['amount'])}" for each in side["positions"][name]]
        if (wall := side["walls"].get(name)) and wall["left"]:
            label.append(f"{job.say(term('term.walls'))} {job.signed(wall['bonus'])}")
        place = words("modifiers", place=job.view["places"][name])
        return Field(
            place, job.signed(bonus) if bonus else "", f"{side['id']}.bonus.{name}", note=label or None, span=3
        )

    return Fields(
        [
            Field(term("value.command"), side["command"], f"{side['id']}.command", span=2),
            Field(term("value.advantage"), job.signed(side["advantage"]), f"{side['id']}.advantage", span=2),
            Field(words("rallied_in"), side["rallied_in"] or "", f"{side['id']}.rallied_in", span=2),
            *(ground(name, bonus) for name, bonus in side["bonus"].items()),
        ],
        18,
    )


def _blank_row(job: BattleJob) -> list[Any]:
    return [Losses(0, job.view["thresholds"]) if name == "track" else Field() for name in _COLUMNS]


def _row(job: BattleJob, side: Side, unit: Unit, on_the_page: int) -> list[Any]:
    def pencil(value: Any) -> Field:
        return Field(value=value or "", write=True)

    places, place, refit = job.view["places"], place_of(job, unit), unit.get("refit")
    undeployed = job.view["phase"] == "deployment" and place == "reserve"
    bound = (
        words("bound", place=places[unit["bound"]], due=unit["due"])
        if place == "transit" and unit["bound"]
        else unit["due"]
    )
    return [
        Bold(unit["id"]),
        Art(f"unit-{unit['type']}", 4.2),
        Name(words("at_home", name=unit["name"]) if unit["at_home"] else unit["name"]),
        unit["start"],
        unit["points"],
        Bold(round(unit["value"])),
        f"{job.say(unit['morale'])} {unit['rally_target']}",
        pencil(None if undeployed else places[place]),
        pencil(bound),
        Losses(percent((unit["start"] - unit["men"]) / unit["start"]), job.view["thresholds"], on_the_page),
        pencil(unit["men"] != unit["start"] and str(unit["men"])),
        pencil(unit["citations"]),
        pencil(refit and refit["greens"] + refit["veterans"]),
        pencil(refit and f"{job.say(refit['morale'])} {job.say(refit['points'])}"),
        BoxNumbers([f"{side['id']}.{unit['id']}.{name}" for name in _VALUES]),
    ]
