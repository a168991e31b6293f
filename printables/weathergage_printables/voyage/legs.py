"""The list of a route's legs, and how far each haven lies from the course."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil

from weathergage.voyage.route import days_between
from weathergage.voyage.state import Place

from ..drawing import Block, Bold, Close, Ladder, Name, Para, Slip, Table
from .rule_text import VoyageJob, words

_MOST_RUNGS = 20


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
        havens = (_way_to(place, job.match.state.places) for place in job.match.state.places if place.haven)
        yield Slip(words("kind.legs"), [Table(headers, rows, "clll", (1, 5, 6, 5)), *havens], job.title)


def _way_to(haven: Place, places: list[Place]) -> Block:
    start, port = places[haven.leg - 1].point, places[haven.leg]
    length = int(port.point.along - start.along)
    rungs = [
        (left, days_between(replace(port.point, along=port.point.along - left), haven.point))
        for left in range(length, 0, -ceil(length / _MOST_RUNGS) or -1)
    ]
    how = words("divert", haven=haven.name, port=port.name, onward=days_between(haven.point, port.point))
    return Close(Para(how), Ladder(rungs) if rungs else None)
