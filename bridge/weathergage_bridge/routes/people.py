"""The party: its people, how their skills are written, and which ships and armies are its own."""

from sqlite3 import Connection
from typing import TypedDict

from weathergage.campaign import people_table
from weathergage.campaign.changes import without_nulls
from weathergage.campaign.entries import Entry, Remark, edit_of
from weathergage.campaign.party import PARTY, SHELVES, left_without, party_of
from weathergage.campaign.shapes import PeopleTable
from weathergage.core.data import Json
from weathergage.core.people import PERSON, people_of, skill_names
from weathergage.core.scales import scale_from, scale_of
from weathergage.core.schemas import schema
from weathergage.core.wording import text

from ..api import FLAG, ID, Call, Routes, fields
from ..store import campaigns, logbook
from ._shared import worded

routes = Routes(__name__)


class ActorRead(TypedDict):
    person: Json
    kept: list[str]


def _or_null(shape: Json) -> Json:
    return {"anyOf": [shape, {"type": "null"}]} | {key: shape[key] for key in ("x-label",) if key in shape}


_PERSON, _PARTY = (schema(f"{kind}.json")["properties"] for kind in (PERSON, PARTY))
_FIGURE = {"type": "integer", "minimum": -100_000, "maximum": 100_000}
_FIGURES = {skill: _FIGURE | {"x-label": name} for skill, name in skill_names().items()}
_CELLS = {name: _or_null(_PERSON[name]) for name in ("player", "pc", "picture", "level", "posts", "ship", "ashore")}
_CELLS |= {"name": _PERSON["name"], "figures": fields(**{skill: _or_null(one) for skill, one in _FIGURES.items()})}
_READING = fields(
    "actor",
    "name",
    actor=_PERSON["actor"],
    name=_PERSON["name"],
    **{name: _CELLS[name] for name in ("player", "level", "picture")},
    skills=fields(**{skill: one | {"type": "number"} for skill, one in _FIGURES.items()}),
    scale=_PARTY["scale"],
    post=_PERSON["posts"]["items"],
    person=ID,
)
_MEMBER = fields("kind", "id", kind={"enum": list(SHELVES)}, id=ID)
_SETTINGS = ("coin", "edition", "scale")
_PARTY_CHANGE = fields(
    **{name: _PARTY[name] for name in _SETTINGS},
    usual_figure=_FIGURE | {"x-label": _PARTY["usual_skill"]["x-label"]},
    keep_figures=FLAG,
    join=_MEMBER,
    leave=_MEMBER,
)


def _keep(connection: Connection, campaign: str, document: Json) -> Json:
    return campaigns.save_document(connection, campaign, document, document["kind"], document["id"])


def _table(call: Call, connection: Connection, campaign: str) -> PeopleTable:
    return worded(call, people_table.table_of(campaigns.definitions(connection, campaign)))


@routes.patch("/campaigns/<campaign>/party", body=_PARTY_CHANGE)
def change_party(call: Call, campaign: str) -> Json:
    """Change one thing about the party. With a new `scale`, `keep_figures` reads the figures typed so far by it."""
    order = call.body
    with call.db.writing() as connection:
        now = campaigns.definitions(connection, campaign)
        party = party_of(now) | {name: order[name] for name in _SETTINGS if name in order}
        if "scale" in order:
            people_table.require_a_line(order["scale"])
            if order.get("keep_figures"):
                for person in people_table.rescaled(now, order["scale"]):
                    _keep(connection, campaign, person)
        if "usual_figure" in order:
            party["usual_skill"] = scale_of(now.overlay([party])).to_percent(order["usual_figure"])
        if joining := order.get("join"):
            shelf = SHELVES[joining["kind"]]
            party[shelf] = list(dict.fromkeys([*party[shelf], joining["id"]]))
        if leaving := order.get("leave"):
            shelf = SHELVES[leaving["kind"]]
            party[shelf] = [key for key in party[shelf] if key != leaving["id"]]
            for person in left_without(leaving["kind"], leaving["id"], now):
                _keep(connection, campaign, person)
        return _keep(connection, campaign, party)


@routes.get("/campaigns/<campaign>/people")
def show_people(call: Call, campaign: str) -> PeopleTable:
    """The campaign's people, with their skills in its scale."""
    with call.db.reading() as connection:
        return _table(call, connection, campaign)


@routes.post("/campaigns/<campaign>/people", body=fields("name", **_CELLS), status=201)
def add_person(call: Call, campaign: str) -> Json:
    """Add someone. Their `figures` are skills in the campaign's scale."""
    with call.db.writing() as connection:
        person = people_table.new_person(call.body["name"], campaigns.ids_taken(connection, campaign, PERSON))
        scale = scale_of(campaigns.definitions(connection, campaign))
        return _keep(connection, campaign, people_table.with_cells(person, call.body, scale))


@routes.patch("/campaigns/<campaign>/people/<person_id>", body=fields(**_CELLS))
def change_person(call: Call, campaign: str, person_id: str) -> Json:
    """Change some of a person's cells. Null empties one."""
    with call.db.writing() as connection:
        now = campaigns.definitions(connection, campaign)
        return _keep(
            connection, campaign, people_table.with_cells(now.get(PERSON, person_id), call.body, scale_of(now))
        )


@routes.post("/campaigns/<campaign>/people/actors", body=_READING)
def read_actor(call: Call, campaign: str) -> ActorRead:
    """Add someone from a VTT's actor, or refresh them. `kept` lists the GM's corrections, which stay."""
    reading = call.body
    with call.db.writing() as connection:
        now = campaigns.definitions(connection, campaign)
        if "scale" in reading:
            people_table.require_a_line(reading["scale"])
            party = party_of(now)
            if "scale" not in party:
                now = now.overlay([_keep(connection, campaign, party | {"scale": reading["scale"]})])
        # The GM's own conversion holds for an actor whose skills are written the same way.
        scale = scale_of(now)
        if reading.get("scale", {}).get("kind", scale.kind) != scale.kind:
            scale = scale_from(reading["scale"])
        linked = (one for one in people_of(now) if one.get("actor", {}).get("uuid") == reading["actor"]["uuid"])
        person = now.get(PERSON, reading["person"]) if "person" in reading else next(linked, None)
        person = person or people_table.new_person(reading["name"], campaigns.ids_taken(connection, campaign, PERSON))
        person, kept = people_table.from_actor(person, reading, scale)
        return {"person": _keep(connection, campaign, person), "kept": kept}


@routes.put("/campaigns/<campaign>/ships/<ship_id>/actor", body=schema("ship.json")["properties"]["actor"])
def give_token(call: Call, campaign: str, ship_id: str) -> Json:
    """Let a ship use the token of a VTT's actor."""
    with call.db.writing() as connection:
        ship = campaigns.definitions(connection, campaign).get("ship", ship_id)
        return _keep(connection, campaign, ship | {"actor": call.body})


@routes.post("/campaigns/<campaign>/ships/<ship_id>/people", body=fields())
def adopt_crew(call: Call, campaign: str, ship_id: str) -> PeopleTable:
    """Turn a ship's own crew into people of the campaign. The logbook can take it back."""
    with call.db.writing() as connection:
        now = campaigns.definitions(connection, campaign)
        ship = now.get("ship", ship_id)
        people = people_table.from_crew(ship, now, campaigns.ids_taken(connection, campaign, PERSON))
        edits = [edit for person in people for edit in edit_of(None, person)]
        edits += edit_of(ship, without_nulls(ship | {"crew": None}))
        names = Remark(text("campaign.line.names", names=[person["name"] for person in people]))
        title = text("campaign.title.adopted", ship=ship["name"])
        logbook.record(connection, campaign, Entry("note", title, [names] if people else [], secret=True, edits=edits))
        return _table(call, connection, campaign)
