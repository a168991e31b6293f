"""The party's table of people: showing it, changing a row, and filling it from a ship's crew or a VTT's actor."""

from collections.abc import Collection, Iterator
from hashlib import blake2b

from ..core import people
from ..core.data import FORMAT, Json, Name
from ..core.definitions import Definitions
from ..core.errors import BadInput, NotOpen
from ..core.ids import name_id
from ..core.people import PERSON, post_table, skill_names, skill_of
from ..core.scales import HIGHEST_SKILL, Scale, is_a_line, scale_from, scale_of, usual_scales
from ..core.schemas import schema
from .changes import without_nulls
from .shapes import PeopleTable, PersonRow

#: What an actor brings, besides its skills.
_READ = ("name", "player", "level", "picture")
_MOST_POSTS = 2


def table_of(definitions: Definitions) -> PeopleTable:
    scale, shapes = scale_of(definitions), schema("party.json#/$defs/scale")["properties"]
    lowest, highest = _ends_of(scale)
    example = scale.own_roll(scale.examples[1][1])
    return {
        "people": [_row(person, scale, definitions) for person in people.people_of(definitions)],
        "skills": [{"id": skill, "name": name} for skill, name in skill_names().items()],
        "posts": [
            {"id": post, "name": name, "skills": post_table()["skills_of_posts"][post]}
            for post, name in people.post_names().items()
        ],
        "scale": {
            "kind": scale.kind,
            "examples": [{"figure": figure, "percent": percent} for figure, percent in scale.examples],
            "roll": scale.roll,
            "signed": scale.is_bonus,
            "lowest": lowest,
            "highest": highest,
            "target": example.target,
            "usual": scale.from_percent(people.usual_skill(definitions)),
        },
        "scales": [
            {"id": kind, "name": name, "examples": usual["examples"], "roll": usual["roll"]}
            for kind, name in shapes["kind"]["x-options"].items()
            for usual in [usual_scales()[kind]]
        ],
        "rolls": [{"id": roll, "name": name} for roll, name in shapes["roll"]["x-options"].items()],
    }


def _row(person: Json, scale: Scale, definitions: Definitions) -> PersonRow:
    percents = {skill: skill_of(person, skill, definitions) for skill in skill_names()}
    return {
        "id": person["id"],
        "name": person["name"],
        "player": person.get("player", ""),
        "pc": people.is_pc(person),
        "picture": person.get("picture"),
        "level": person.get("level"),
        "posts": person.get("posts", []),
        "ship": people.berth_of(person, definitions),
        "ashore": person.get("ashore", False),
        "skills": {
            skill: {"figure": scale.from_percent(percent), "percent": percent, "own": skill in person.get("skills", ())}
            for skill, percent in percents.items()
        },
        "set_apart": any(person.get(game) for game in post_table()["games"]),
        "actor": person.get("actor"),
    }


def new_person(name: Name, taken: Collection[str]) -> Json:
    return {"format": FORMAT, "kind": PERSON, "id": name_id(name, taken), "origin": "house"}


def with_cells(person: Json, fields: Json, scale: Scale) -> Json:
    """A row with some cells changed. Its ``figures`` are skills in the campaign's scale. None empties a cell."""
    percents = {
        skill: None if figure is None else _percent(figure, skill, scale)
        for skill, figure in fields.get("figures", {}).items()
    }
    changed = person | {name: value for name, value in fields.items() if name != "figures"}
    changed["skills"] = without_nulls(person.get("skills", {}) | percents) or None
    for game, table in post_table()["games"].items():
        part = changed.get(game, {}) | ({"post": None, "bonus": None} if "posts" in fields else {})
        changed[game] = _still_apart(without_nulls(part), table, changed.get("posts") or [], percents) or None
    return without_nulls(changed)


def _still_apart(part: Json, table: Json, posts: list[str], typed: Collection[str]) -> Json:
    """A skill typed anew replaces the figure that one game had of its own for it."""
    skills = {name: one for name, one in part.get("skills", {}).items() if table["skills"].get(name) not in typed}
    held = [part["post"]] if "post" in part else posts
    is_retyped = any(table.get("bonus", {}).get(post) in typed for post in held)
    return without_nulls(part | {"skills": skills or None} | ({"bonus": None} if is_retyped else {}))


def _percent(figure: int, skill: str, scale: Scale) -> int:
    percent = scale.to_percent(figure)
    if percent in (0, HIGHEST_SKILL) and scale.from_percent(percent) != figure:
        low, high = _ends_of(scale)
        raise BadInput("campaign.off_the_scale", skill=skill_names()[skill], figure=figure, low=low, high=high)
    return percent


def _ends_of(scale: Scale) -> list[int]:
    """Its lowest figure and its highest."""
    return sorted(scale.from_percent(percent) for percent in (0, HIGHEST_SKILL))


def require_a_line(written: Json) -> None:
    """Refuse a scale whose examples give no way to convert a figure."""
    if not is_a_line(written):
        raise BadInput("campaign.flat_scale")


def rescaled(definitions: Definitions, written: Json) -> list[Json]:
    """The people with the figures that were typed for them read by a new scale, if it is one."""
    old, new = scale_of(definitions), scale_from(written)
    if old == new:
        return []

    def converted(holder: Json) -> Json:
        skills = {skill: new.to_percent(old.from_percent(one)) for skill, one in holder.get("skills", {}).items()}
        return holder | ({"skills": skills} if skills else {})

    changed = []
    for person in people.people_of(definitions):
        actor = person.get("actor", {})
        read = {"actor": actor | {"read": converted(actor["read"])}} if "read" in actor else {}
        changed.append(converted(person) | read)
    return changed


def from_actor(person: Json, reading: Json, scale: Scale) -> tuple[Json, list[str]]:
    """A person with what was read from their actor, and the fields in which the GM's corrections were kept instead."""
    last = person.get("actor", {}).get("read")
    skills = {skill: scale.to_percent(figure) for skill, figure in reading.get("skills", {}).items()}
    fresh = {name: reading[name] for name in _READ if reading.get(name) is not None}
    read = {name: _remembered(name, value) for name, value in fresh.items()} | {"skills": skills}
    kept: list[str] = []

    def merged(own: Json, new: Json, before: Json | None) -> Json:
        for name, value in new.items():
            is_corrected = before is not None and _remembered(name, own.get(name)) != before.get(name)
            if not is_corrected:
                own = own | {name: value}
            elif own.get(name) != value:
                kept.append(name)
        return own

    after = merged(person, fresh, last)
    after = after | {"skills": merged(person.get("skills", {}), skills, last and last.get("skills", {}))}
    if "post" in reading:
        after = with_cells(after, {"posts": [reading["post"]]}, scale)
    return after | {"actor": reading["actor"] | {"read": read}}, kept


def _remembered(name: str, value: object) -> object:
    """What is remembered of a reading: the value, or for a picture its digest."""
    return blake2b(value.encode(), digest_size=8).hexdigest() if name == "picture" and isinstance(value, str) else value


def from_crew(ship: Json, definitions: Definitions, taken: Collection[str]) -> list[Json]:
    """A ship's own crew as people of the campaign, aboard her, who play in every game as they did."""
    crew = people.own_crew(ship)
    if not crew:
        raise NotOpen("campaign.no_crew", name=ship["name"])
    found: list[Json] = []
    known = {person["id"] for person in people.aboard(ship, definitions)}
    for member in (member for member in crew if member["id"] not in known):
        used = {*taken, *(person["id"] for person in found)}
        person = new_person(member["name"], used) | ({} if member["id"] in used else {"id": member["id"]})
        person |= {"name": member["name"], "pc": member.get("pc", False), "ship": ship["id"]}
        person |= {"level": member.get("level"), "skills": people.skills_in_games(member) | member.get("skills", {})}
        posts = [member[game]["post"] for game in post_table()["games"] if "post" in member.get(game, ())]
        person["posts"] = list(dict.fromkeys(posts))[:_MOST_POSTS]
        found.append(without_nulls(person | dict(_differences(member, person, definitions))))
    return found


def _differences(member: Json, person: Json, definitions: Definitions) -> Iterator[tuple[str, Json]]:
    """What each game must set apart for a person to be what they were as one of the crew."""
    for game, table in post_table()["games"].items():
        part = member.get(game, {})
        apart = {name: value for name, value in part.items() if name not in ("post", "bonus", "skills")}
        if "post" in part and [post for post in person["posts"] if post in table["posts"]] != [part["post"]]:
            apart["post"] = part["post"]
        if part.get("post") in table.get("bonus", ()):
            percent = skill_of(person, table["bonus"][part["post"]], definitions)
            if scale_from({"kind": "d20"}).from_percent(percent) != part.get("bonus", 0):
                apart["bonus"] = part.get("bonus", 0)
        skills = {
            name: percent
            for name, percent in part.get("skills", {}).items()
            if name not in table["skills"] or percent != skill_of(person, table["skills"][name], definitions)
        }
        if apart := apart | ({"skills": skills} if skills else {}):
            yield game, apart
