"""The battle zone board with its round track, and the counters that go on it."""

from collections.abc import Iterator, Mapping
from typing import Any

from weathergage.core.shapes import Said
from weathergage.mass_battle.board import BOARD, BOXES, FRONT_ROW, TRACK_ROW, ZONE_WIDTH
from weathergage.mass_battle.board import Box as Place
from weathergage.mass_battle.shapes import Side
from weathergage.mass_battle.state import ZONES
from weathergage.mass_battle.view import MINUTES_A_ROUND

from ..cutouts import counter_sheet
from ..drawing import Box, Chart, Counter, Pen, SignName, Slip, draw_sign, side_ink
from .common import BattleJob, known_sides, rules_of, term, words
from .works import draw_works

_SIGNS: dict[str, SignName] = {"transit": "hourglass", "reserve": "shield", "rally": "flag", "fleeing": "wind"}
_TRACK_ROWS = 2
_MOST_ON_TRACK = 48
#: Where each of the board's lines falls on a kit's two pages, whose boxes are deeper so as to fill them.
_TABLE_ROWS = {0: 0, 3: 4, 4: 5, 7: 10, 8: 12, 11: 17, 12: 18, 15: 22, 17: 24}


def board(job: BattleJob) -> Chart:
    view = job.view
    names: Mapping[str, Said] = (
        {place: term(f"place.{place}") for place in view["places"]} if job.blank else view["places"]
    )

    rows = _TABLE_ROWS if job.options.board == "table" else {}

    def strip(x: float, row: int, width: float, depth: int, cell: float) -> Box:
        top, bottom = rows.get(row, row), rows.get(row + depth, row + depth)
        return Box(x * cell, top * cell, width * cell, (bottom - top) * cell)

    def draw(pen: Pen, cell: float) -> None:
        for place in BOXES:
            side, box = view["sides"][place.side], strip(place.x, place.y, place.width, place.height, cell)
            _draw_place(pen, place, box, side["id"], names[place.place], cell)
            if place.place in ZONES and not job.blank:
                draw_works(pen, _works(side, place.place), box.inset(0.1 * cell, 0), cell, facing_down=bool(place.side))
            if rows and (note := _note(job, side, place.place)):
                under = box.top(1.3 * cell).foot(0.7 * cell) if place.side else box.foot(1.3 * cell).top(0.7 * cell)
                pen.text(note, under.inset(1.5, 0), 10, "serif-italic", "centre", ink="soft", shorten=True)
        for index, zone in enumerate(ZONES):
            front = strip(index * ZONE_WIDTH, FRONT_ROW, ZONE_WIDTH, 1, cell)
            _draw_front(pen, names[zone], front, cell)
            # The rules speak of wings and of the centre, whatever a battle calls them.
            if rows and names[zone] != job.text(f"mass_battle.place.{zone}"):
                pen.text(term(f"place.{zone}"), front.foot(0.5 * cell), 10, "serif-italic", "centre", ink="soft")
        track = strip(0, TRACK_ROW, BOARD.width, BOARD.height - TRACK_ROW, cell)
        _draw_track(pen, track, min(view["round_limit"], _MOST_ON_TRACK), cell)

    pieces, height = job.pieces if view["round"] else (), rows.get(BOARD.height, BOARD.height)
    return Chart(words("kind.board"), BOARD.width, height, draw, ground="land", pieces=pieces)


def _note(job: BattleJob, side: Side, place: str) -> Any:
    if place == "reserve":
        return None if job.blank else side["name"]
    morale = rules_of(job).morale
    is_explained = place in ("transit", "rally", "fleeing")
    return words(f"board.{place}", foot=morale.foot_wait, mounted=morale.mounted_wait) if is_explained else None


def _works(side: Side, zone: str) -> list[str]:
    wall = side["walls"].get(zone)
    return ["walls"] * bool(wall and wall["left"]) + [position["id"] for position in side["positions"][zone]]


def _draw_place(pen: Pen, place: Place, box: Box, side: str, name: Said, cell: float) -> None:
    """Boxes fill from the front, so each is named along its rear edge, or at its far end if it is one cell deep."""
    ink, in_line = side_ink(side), place.place in ZONES
    wash = f"{ink}-tint" if in_line and pen.options.colour else None
    pen.rect(box.inset(0.02 * cell), ink, wash, 0.5 if in_line else 0.2, dash=0.08 * cell * (place.height == 1))
    for column in range(1, place.width):
        for row in range(1, round(box.height / cell) - 1):
            y = box.bottom - row * cell if place.side else box.y + row * cell
            pen.circle(box.x + column * cell, y, 0.012 * cell, None, "rule")
    if sign := "swords" if in_line else _SIGNS.get(place.place):
        draw_sign(pen, sign, Box(*box.centre, 0, 0).inset(-0.55 * cell), "wave")
    inner = box.inset(0.12 * cell, 0.06 * cell)
    strip = inner.top(0.5 * cell) if place.side else inner.foot(0.5 * cell)
    pen.text(name, strip, 0.75 * cell, "serif", "right" if place.height == 1 else "centre", ink=ink, shorten=True)


def _draw_front(pen: Pen, zone: Said, strip: Box, cell: float) -> None:
    middle = strip.centre[1]
    name = strip.inset(0.9 * cell, (strip.height - cell) / 2)
    for start, end in ((strip.x + 0.15 * cell, name.x), (name.right, strip.right - 0.15 * cell)):
        for offset in (-0.03 * cell, 0.03 * cell):
            pen.line(start, middle + offset, end, middle + offset, weight=0.2)
    pen.text(zone, name, 1.2 * cell, "serif", "centre", ink="accent", shorten=True)


def _draw_track(pen: Pen, track: Box, rounds: int, cell: float) -> None:
    """Each fourth round, which ends an hour, is shaded."""
    caption = track.top(0.45 * cell)
    pen.rect(track, None, "paper")
    pen.text(words("track", minutes=MINUTES_A_ROUND), caption.inset(1, 0), 0.55 * cell, "serif", ink="accent")
    across = _MOST_ON_TRACK // _TRACK_ROWS
    width, height = track.width / across, (track.height - caption.height) / _TRACK_ROWS
    for number in range(1, rounds + 1):
        row, column = divmod(number - 1, across)
        box = Box(column * width, caption.bottom + row * height, width, height)
        pen.rect(box, "ink", "tint" if number * MINUTES_A_ROUND % 60 == 0 else None, 0.2)
        pen.text(number, box, 0.7 * cell, "serif", "centre")


def counters(job: BattleJob) -> Iterator[Slip]:
    units = [
        Counter(unit["id"], f"unit-{unit['type']}", side["id"], unit["name"], unit["morale"])
        for side in known_sides(job)
        for unit in side["units"]
    ]
    units += [
        Counter(hero["code"], "unit-hero", side["id"], hero["name"])
        for side in job.view["sides"]
        if job.wanted(side["id"])
        for hero in side["heroes"]
    ]
    markers = [Counter(words("marker.round"), sign="hourglass")]
    markers += [Counter(words("marker.no_orders"), side=side["id"]) for side in job.view["sides"]]
    yield counter_sheet(job, [*units, *markers], words("counters"))
