"""The party: which of a campaign's ships and armies are the players' own."""

from collections.abc import Collection

from ..core.data import FORMAT, Json
from ..core.definitions import Definitions
from ..core.ids import name_id

#: Its kind and its id: a campaign has one.
PARTY = "party"
SHELVES = {"ship": "ships", "army": "armies"}
#: What a ship takes with it from one game to the next.
LASTING = ("status", "hands", "morale", "damage")


def party_of(definitions: Definitions) -> Json:
    empty = {"format": FORMAT, "kind": PARTY, "id": PARTY, "ships": [], "armies": []}
    return empty | definitions.all(PARTY).get(PARTY, {})


def members(kind: str, definitions: Definitions) -> list[Json]:
    return [definitions.get(kind, key) for key in party_of(definitions)[SHELVES[kind]]]


def condition(ship: Json, definitions: Definitions) -> Json:
    """A ship's lasting fields, with the usual value of each one that its document leaves out."""
    usual = {"status": "intact", "hands": definitions.get("hull", ship["hull"])["hands"], "morale": 50, "damage": 0}
    return {name: ship.get(name, usual[name]) for name in LASTING}


def roster(army: Json, definitions: Definitions) -> list[Json]:
    """An army's units with their banked citations written out: a unit raised at some grade has that grade's total."""
    totals = definitions.get("rules", "mass_battle")["experience"]["totals"]
    return [unit | {"citations": max(unit.get("citations", 0), totals[unit["morale"]])} for unit in army["units"]]


def free_id(kind: str, name: object, taken: Collection[str]) -> str:
    """An id made from a name, and not among those taken."""
    return name_id(name if isinstance(name, str | dict) else None, taken, kind)
