"""The party: which of a campaign's ships and armies are the players' own."""

from collections.abc import Collection

from ..core.data import FORMAT, Json
from ..core.definitions import Definitions, bundled, laid_over
from ..core.ids import name_id
from ..core.people import people_of
from ..core.schemas import schema
from ..core.wording import Words, text
from .changes import without_nulls

#: Its kind and its id: a campaign has one.
PARTY = "party"
SHELVES = {"ship": "ships", "army": "armies"}
#: What a ship takes with it from one game to the next.
LASTING = ("status", "hands", "morale", "damage")
_COUNTED = ("hands", "morale", "damage")


def party_of(definitions: Definitions) -> Json:
    empty = {"format": FORMAT, "kind": PARTY, "id": PARTY, "ships": [], "armies": []}
    return empty | definitions.all(PARTY).get(PARTY, {})


def members(kind: str, definitions: Definitions) -> list[Json]:
    return [definitions.get(kind, key) for key in party_of(definitions)[SHELVES[kind]]]


def left_without(kind: str, key: str, definitions: Definitions) -> list[Json]:
    """The people who lose their berth when that ship or army leaves the party, as they then are."""
    aboard = (person for person in people_of(definitions) if kind == "ship" and person.get("ship") == key)
    return [without_nulls(person | {"ship": None}) for person in aboard]


def takes_part(scenario: Json, definitions: Definitions) -> bool:
    """Whether a scenario names one of the party's ships or armies."""
    party, sides = party_of(definitions), scenario.get("sides", [scenario])
    entries = [entry for side in sides for entry in (side, *side.get("ships", ()), *side.get("allies", ()))]
    return any(entry.get(kind) in party[shelf] for entry in entries for kind, shelf in SHELVES.items())


def condition(ship: Json, definitions: Definitions) -> Json:
    """A ship's lasting fields, with the usual value of each one that its document leaves out."""
    usual = {"status": "intact", "hands": definitions.get("hull", ship["hull"])["hands"], "morale": 50, "damage": 0}
    return {name: ship.get(name, usual[name]) for name in LASTING}


def free_id(kind: str, name: object, taken: Collection[str]) -> str:
    """An id made from a name, and not among those taken."""
    return name_id(name if isinstance(name, str | dict) else None, taken, kind)


def usual_edition(definitions: Definitions) -> str:
    """The one last chosen in this campaign."""
    return str(party_of(definitions).get("edition", "adventure"))


def coin_of(definitions: Definitions) -> Words:
    coin: Words = party_of(definitions).get("coin") or text("campaign.coin")
    return coin


def tariff(definitions: Definitions) -> Json:
    """Our prices and days for all that the shipyard's rules do not cover."""
    return laid_over(bundled().get("port", "port"), definitions.all("port").get("port", {}))


def carries_damage(definitions: Definitions) -> bool:
    """Hull points come back between fights, unless some game has the house rule that keeps them."""
    return any(book.get("switches", {}).get("carry_damage") for book in definitions.all("rules").values())


def with_same_change(ship: Json, before: Json, after: Json, definitions: Definitions) -> Json:
    """A ship with what turned `before` into `after`. Hands, morale and damage move by as much as they did there."""
    now, changes = condition(ship, definitions), {}
    for name, value in after.items():
        if value == before.get(name):
            continue
        if name in _COUNTED:
            shape = schema("ship.json")["properties"][name]
            value = min(max(round(now[name] + value - before[name], 4), shape["minimum"]), shape["maximum"])
        changes[name] = value
    return without_nulls(ship | changes)
