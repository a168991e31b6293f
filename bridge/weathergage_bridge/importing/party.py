"""The party's people from a table of one character a row."""

import re
from functools import cache, partial

from weathergage.core.data import FORMAT, Json
from weathergage.core.definitions import Definitions
from weathergage.core.people import PERSON, people_of, skill_names
from weathergage.core.scales import Scale, scale_from, scale_of
from weathergage.core.schemas import schema
from weathergage.core.wording import LANGUAGES, say, text

from .cells import misread, read_number
from .columns import Layout
from .records import Records
from .sheets import Row

_USUAL_SKILLS = ("navigation", "command", "cannon", "repair", "lookout", "fighting")
_BETWEEN_POSTS = re.compile(r"\s*(?:[,;/&+]|\band\b|\bet\b)\s*")


@cache
def layout() -> Layout:
    person = schema("person.json")
    posts = person["properties"]["posts"]
    shape = person | {"properties": person["properties"] | {"posts": posts["items"] | {"x-label": posts["x-label"]}}}
    usual = ("name", "player", "level", "posts", *(f"skills.{skill}" for skill in _USUAL_SKILLS))
    return Layout("party", shape, ("name",), usual, own_readers=("posts", "skills"))


def build(records: Records) -> tuple[Json, dict[str, list[Row]]]:
    named = records.corrections.scale
    scale = scale_of(records.definitions) if named == "campaign" else scale_from({"kind": named or "percent"})
    if any(path[0] == "skills" for path in records.columns):
        records.notes.append(text(f"importing.note.scale.{scale.kind}" if named else "importing.note.scale.assumed"))
    readers = {f"skills.{skill}": partial(_read_skill, records, scale) for skill in skill_names()}
    people = []
    for row in records.rows:
        person = records.read(row, {**readers, "posts": partial(_read_posts, records)})
        records.require(row, "name")
        people.append({"format": FORMAT, "kind": PERSON} | {key: value for key, value in person.items() if value != []})
    return {"people": people}, {"people": records.rows}


def _read_skill(records: Records, scale: Scale, _row: Row, cell: str) -> int:
    if cell.endswith("%"):
        return round(read_number(cell[:-1], records.mark))
    if scale.kind == "percent" and cell.lstrip("'").startswith(("+", "-", "−")):
        raise misread("bonus_for_percent", cell)
    # A sheet of Call of Cthulhu gives each skill with its half and its fifth.
    whole = re.split(r"\s*[(/]", cell)[0]
    return scale.to_percent(read_number(cell if whole == cell else whole, records.mark))


def _read_posts(records: Records, row: Row, cell: str) -> list[str]:
    words = [cell] if records.known(("posts",), cell) else filter(None, _BETWEEN_POSTS.split(cell[:200]))
    return list(dict.fromkeys(filter(None, (records.choice(row, ("posts",), word) for word in words))))


def as_kept(document: Json, definitions: Definitions) -> Json:
    """An imported document takes a new id, unless it is someone whom the campaign knows by that name."""
    fresh = {key: value for key, value in document.items() if key != "id"}
    name = fresh.get("name")
    if fresh["kind"] == PERSON and isinstance(name, str):
        for known in people_of(definitions):
            if any(say(known["name"], lang).casefold() == name.casefold() for lang in LANGUAGES):
                return (
                    known | fresh | {"name": known["name"], "skills": known.get("skills", {}) | fresh.get("skills", {})}
                )
    return fresh


def table_rows(party: Json) -> list[Json]:
    names = layout().shape_of(("posts",))["x-options"]
    return [
        person
        | ({"posts": text("core.note", note=[names[post] for post in person["posts"]])} if "posts" in person else {})
        for person in party["people"]
    ]
