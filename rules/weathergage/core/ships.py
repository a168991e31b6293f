"""The ship document, which the three sea games share."""

from collections.abc import Iterator

from .data import Json
from .definitions import Definitions, bundled
from .people import crew_of

#: From best to worst.
STATUSES = ("intact", "damaged", "badly_damaged")


def ship_of(reference: str | Json, definitions: Definitions) -> Json:
    """A ship's document, with the campaign's people among its ``crew``. Someone with two posts is there twice."""
    ship = definitions.get("ship", reference)
    members = crew_of(ship, definitions)
    return ship | {"crew": members} if members else ship


def named_crew(ship: Json) -> list[Json]:
    """Each member of the crew of a `ship_of` once, however many posts they hold."""
    members: dict[object, Json] = {}
    for at, member in enumerate(ship.get("crew", ())):
        members.setdefault(member.get("id", at), member)
    return list(members.values())


def carries_pcs(ship: Json, definitions: Definitions) -> bool:
    return any(member.get("pc") for member in crew_of(ship, definitions))


def figures(ship: Json, game: str, definitions: Definitions) -> Json:
    """One game's figures for a ship: its hull's, with the ship's own laid over them."""
    return {**definitions.get("hull", ship["hull"])[game], **ship.get(game, {})}


def crew(ship: Json, game: str) -> Iterator[tuple[Json, Json]]:
    """Each named person who has a part in that game, with their section for it."""
    return ((person, person[game]) for person in ship.get("crew", ()) if game in person)


def hands_of(ship: Json, definitions: Definitions) -> int:
    """Her own, or else her hull's full crew."""
    return int((definitions.get("hull", ship["hull"]) | ship)["hands"])


def status_after(status: str, worst_loss: float, hull_points: float) -> str:
    """Any loss damages a ship and more than half damages it badly. Only a yard makes a status better."""
    earned = 2 if worst_loss * 2 > hull_points else 1 if worst_loss > 0 else 0
    return STATUSES[max(earned, STATUSES.index(status))]


def yard_rules(definitions: Definitions) -> Json:
    """The rules that price repairs and upgrades. One source has a shipyard, and it serves every game."""
    return definitions.get("rules", next(key for key, book in bundled().all("rules").items() if "upgrades" in book))


def upgraded_hit_points(hit_points: int, ship: Json, definitions: Definitions) -> int:
    """Levels add up on the base figure, and never compound."""
    level: int = ship.get("upgrades", {}).get("hull", 0)
    percent: int = yard_rules(definitions)["upgrades"]["hull_percent"] if level else 0
    return max(hit_points * (100 + level * percent) // 100, 1)


def hold_of(ship: Json, definitions: Definitions) -> int:
    """In tons. A hull that gives none has that of the hull of ours that is nearest in hands."""
    hull = definitions.get("hull", ship["hull"])
    nearest = min(
        bundled().all("hull").values(), key=lambda ours: (ours["id"] != hull["id"], abs(ours["hands"] - hull["hands"]))
    )
    return int((nearest | hull)["hold"])


def tons_aboard(ship: Json) -> int:
    return sum(lot["size"] for lot in ship.get("goods", ()))


def carried_damage(hit_points: int, ship: Json) -> int:
    """The points lost in earlier games. To the nearest, since the share was itself worked out from whole points."""
    share: float = ship.get("damage", 0)
    return round(hit_points * share)
