"""The party and the saved forces at a glance."""

from typing import cast

from ..core.data import Json
from ..core.definitions import Definitions
from ..core.ids import with_ids
from ..core.people import aboard, own_crew
from ..core.ships import carries_pcs, hold_of, named_crew, ship_of, tons_aboard, yard_rules
from ..core.wording import Words, text
from .armies import men_short, roster
from .party import SHELVES, coin_of, condition, members, party_of
from .shapes import Holdings, Lot, PartyArmy, PartyShip, SavedForce


def overview(now: Definitions, own: Definitions) -> Holdings:
    party = party_of(now)
    forces: list[SavedForce] = [
        {"kind": kind, "id": key, "name": force.get("name", key), "summary": _strength(force)}
        for kind in ("fleet", "army")
        for key, force in own.all(kind).items()
        if kind not in SHELVES or key not in party[SHELVES[kind]]
    ]
    return {
        "coin": coin_of(now),
        "ships": [ship_at_a_glance(ship, now) for ship in members("ship", now)],
        "armies": [_army(army, now) for army in members("army", now)],
        "forces": forces,
    }


def ship_at_a_glance(ship: Json, definitions: Definitions) -> PartyShip:
    hull, state = definitions.get("hull", ship["hull"]), condition(ship, definitions)
    people = {person["id"] for person in aboard(ship, definitions)}
    return {
        "id": ship["id"],
        "name": ship["name"],
        "picture": ship.get("picture"),
        "hull": {"name": hull["name"], "size": hull["size"], "masts": hull["masts"], "hands": hull["hands"]},
        "status": state["status"],
        "hands": state["hands"],
        "morale": state["morale"],
        "damage": state["damage"],
        "upgrades": ship.get("upgrades", {}),
        "crew": [{"name": one["name"], "pc": one.get("pc", False)} for one in named_crew(ship_of(ship, definitions))],
        "own_crew": sum(member["id"] not in people for member in own_crew(ship)),
        "goods": cast(list[Lot], with_ids(ship.get("goods", ()))),
        "tons": tons_aboard(ship),
        "hold": hold_of(ship, definitions),
        "provisions": ship.get("provisions"),
        "sunk": ship.get("sunk", False),
        "prize": ship.get("prize", False) and not people,
    }


def _army(army: Json, definitions: Definitions) -> PartyArmy:
    units = roster(army, definitions)
    return {
        "id": army["id"],
        "name": army.get("name") or army["id"],
        "units": len(units),
        "men": sum(unit["men"] for unit in units),
        "citations": sum(unit["citations"] for unit in units),
        "missing": men_short(army),
    }


def glance(document: Json, definitions: Definitions) -> Json:
    """What tells one entry of the library from the next: a ``summary``, and for a ship or a hull its ``outline``."""
    kind = document["kind"]
    if kind in ("fleet", "army"):
        return {"summary": _strength(document)}
    if kind == "profile":
        return {"at_sea": document["makes"] != "units"}
    if kind == "troop":
        return {"summary": text("campaign.glance.troop", **{key: document[key] for key in ("men", "points", "morale")})}
    hull = document if kind == "hull" else definitions.all("hull").get(document.get("hull", ""))
    if hull is None:
        return {}
    figures = text(
        "campaign.glance.hull", points=hull[yard_rules(definitions)["id"]]["hull_points"], hands=hull["hands"]
    )
    return {
        "summary": figures if kind == "hull" else hull["name"],
        "has_pcs": kind == "ship" and carries_pcs(document, definitions),
        "party_aboard": [person["name"] for person in aboard(document, definitions)] if kind == "ship" else [],
        "outline": {"size": hull["size"], "masts": hull["masts"]},
    }


def _strength(force: Json) -> list[Words]:
    counts = {shelf: len(force.get(shelf, ())) for shelf in ("ships", "monsters", "units")}
    told: list[Words] = [text(f"campaign.count.{shelf}", count=count) for shelf, count in counts.items() if count]
    return told or [text("campaign.count.none")]
