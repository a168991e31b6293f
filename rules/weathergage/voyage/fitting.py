"""From a ship's document to a ship of the voyage, at the start or after a refit."""

import math

from ..core import ships
from ..core.data import Json
from ..core.definitions import Definitions
from ..core.people import post_table, skill_of
from ..core.wording import as_name, text
from .state import DAYS_A_STANDARD_DAY, Person, Ship

#: What the GM may have set during the voyage, which a refit leaves alone unless it changes that very thing.
_KEPT = ("crew", "sailors", "untrained_sailors", "sailor_bonus")
#: What a refit always takes from the new document.
_TAKEN = (
    "source", "name", "hull", "status", "most_hit_points", "sailors_needed", "required_posts", "weather_bonuses",
    "reference", "morale",
)  # fmt: skip


def fit_out(reference: str | Json, seat: str, length: float, definitions: Definitions) -> Ship:
    """A ship that lists no provisions has the usual store, or enough for `length` standard days."""
    document = ships.ship_of(reference, definitions)
    figures = ships.figures(document, "voyage", definitions)
    crew = [_person(member, part, definitions) for member, part in ships.crew(document, "voyage")]
    sailors = _sailors(document, figures, crew, definitions)
    most = ships.upgraded_hit_points(figures["hit_points"], document, definitions)
    hit_points = max(most - ships.carried_damage(most, document), 1)
    store = max(definitions.get("rules", "voyage")["provisions"]["days"], math.ceil(DAYS_A_STANDARD_DAY * length))
    ship = Ship(
        seat=seat,
        source=document.get("id"),
        name=document["name"],
        hull=document["hull"],
        status=document.get("status", "intact"),
        hit_points=hit_points,
        most_hit_points=most,
        first_hit_points=hit_points,
        fewest_hit_points=hit_points,
        sailors_needed=figures["sailors_needed"],
        sailors=sailors,
        untrained_sailors=min(figures.get("untrained_sailors", 0), sailors),
        sailor_bonus=figures.get("sailor_bonus", 0),
        required_posts=list(figures.get("required_posts", ("navigator", "fiddler"))),
        weather_bonuses=list(figures.get("weather_bonuses", ())),
        crew=crew,
        left=float(length),
        reference=reference
        if isinstance(reference, str)
        else {key: reference[key] for key in reference if key != "picture"},
        morale=document.get("morale", 50),
        provisions=float(document.get("provisions", store)),
        most_provisions=max(store, document.get("provisions", 0)),
    )
    _begin_afresh(ship)
    return ship


def _person(member: Json, part: Json, definitions: Definitions) -> Person:
    skill = skill_of(member, post_table()["games"]["voyage"]["bonus"][part["post"]], definitions)
    return Person(member["name"], pc=member.get("pc", False), id=member.get("id", ""), skill=skill, **part)


def _sailors(document: Json, figures: Json, crew: list[Person], definitions: Definitions) -> int:
    """As many unnamed sailors as she needs or her document says, but no more than the hands aboard."""
    hands = ships.hands_of(document, definitions)
    wanted = max(figures["sailors_needed"] - sum(person.post == "sailor" for person in crew), 0)
    sailors: int = figures.get("sailors", min(wanted, hands))
    return min(sailors, hands) if "hands" in document else sailors


def _begin_afresh(ship: Ship) -> None:
    ship.first_hit_points = ship.fewest_hit_points = ship.hit_points
    ship.began, ship.bought = {"status": ship.status, "morale": ship.morale, "provisions": int(ship.provisions)}, 0


def document_of(ship: Ship, definitions: Definitions) -> Json:
    """The document that she was started or last refitted with. Format 1 kept none, so one is then made up."""
    if ship.reference is not None:
        return ships.ship_of(ship.reference, definitions)
    if ship.source and ship.source in definitions.all("ship"):
        return ships.ship_of(ship.source, definitions) | {"name": ship.name, "hull": ship.hull}
    crew = [{"name": person.name, "pc": person.pc} for person in ship.crew]
    return {"name": ship.name, "hull": ship.hull, "crew": crew}


def fit_again(ship: Ship, document: Json, definitions: Definitions) -> None:
    """Her hull and her food stay as they are unless the document gives them."""
    was = fit_out(document_of(ship, definitions), ship.seat, 0, definitions)
    now = fit_out(document, ship.seat, 0, definitions)
    share = ship.hit_points / ship.most_hit_points
    for name in (*_TAKEN, *(name for name in _KEPT if getattr(now, name) != getattr(was, name))):
        setattr(ship, name, getattr(now, name))
    ship.untrained_sailors = min(ship.untrained_sailors, ship.sailors)
    ship.hit_points = now.hit_points if "damage" in document else round(share * ship.most_hit_points)
    if "provisions" in document and document["provisions"] != int(ship.provisions):
        ship.provisions, ship.most_provisions = now.provisions, max(ship.most_provisions, document["provisions"])
    if ship.prize and now.officer("helmsman") is None:
        man_as_prize(ship)
    _begin_afresh(ship)


def man_as_prize(ship: Ship) -> None:
    """One of her prize crew takes the helm, should she ever have to find her own way."""
    ship.prize, ship.required_posts = True, []
    if ship.officer("helmsman") is None:
        ship.crew.append(Person(as_name(text("voyage.prize_master")), "helmsman"))
