"""A counter for each ship, and the markers that go on the board."""

from collections.abc import Iterator

from weathergage.naval_abstract.state import words

from ..cutouts import counter_sheet
from ..drawing import Counter, Slip
from .rule_text import AbstractJob, ships_of


def counters(job: AbstractJob) -> Iterator[Slip]:
    ships = ships_of(job)
    pieces = [Counter(ship["code"], f"hull-{ship['hull']['id']}", ship["side"], ship["name"]) for ship in ships]
    pieces += [
        Counter(words("print.marker.turn"), sign="hourglass"),
        Counter(words("print.marker.first"), sign="flag"),
        Counter(words("print.boarding"), sign="swords"),
    ]
    pieces += [Counter(words("print.marker.edge"), sign="star")] * max(len(ships) - 1, 1)
    yield counter_sheet(job, pieces, words("print.markers.how"))
