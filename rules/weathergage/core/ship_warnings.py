"""What is odd about a ship, in any document that holds or names one, though she can still be played."""

from collections.abc import Iterator
from typing import Any

from .data import Json
from .definitions import Definitions
from .errors import Problem
from .ships import hold_of, tons_aboard
from .wording import Text, text

#: How many times her full crew a ship can carry before it looks like a slip of the finger.
_CROWDED = 3


def warnings(document: Json, definitions: Definitions) -> Iterator[Problem]:
    for path, ship in _ships_in(document, definitions):
        is_named = document["kind"] == "scenario"
        for field, what in _oddities(ship, definitions):
            yield path if is_named else [*path, field], what


def _ships_in(document: Json, definitions: Definitions) -> Iterator[tuple[list[Any], Json]]:
    if document["kind"] == "ship":
        yield [], document
    elif document["kind"] == "fleet":
        yield from ((["ships", at], ship) for at, ship in enumerate(document["ships"]))
    elif document["kind"] == "scenario":
        sides = [(["sides", at], side) for at, side in enumerate(document.get("sides", ()))]
        for path, holder in [([], document), *sides]:
            for at, entry in enumerate(holder.get("ships", ())):
                yield [*path, "ships", at, "ship"], definitions.get("ship", entry["ship"])


def _oddities(ship: Json, definitions: Definitions) -> Iterator[tuple[str, Text]]:
    full = definitions.get("hull", ship["hull"])["hands"]
    if ship.get("sunk"):
        yield "sunk", text("campaign.warning.sunk", ship=ship["name"])
    if ship.get("hands", 0) > _CROWDED * full:
        yield "hands", text("campaign.warning.crowded", ship=ship["name"], hands=ship["hands"], full=full)
    if (tons := tons_aboard(ship)) and tons > (hold := hold_of(ship, definitions)):
        yield "goods", text("campaign.warning.overladen", ship=ship["name"], tons=tons, hold=hold)
