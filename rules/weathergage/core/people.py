"""The campaign's people: ``person`` documents, entered once and read by every game.

``templates/posts.json`` says which of a game's posts and skills each of the campaign's stands for.
"""

import json
from collections.abc import Iterator, Sequence
from functools import cache

from .data import TEMPLATES, Json, Name
from .definitions import Definitions
from .ids import name_id
from .scales import scale_from
from .schemas import schema

PERSON = "person"
#: Those that any number of people can hold at once.
_SHARED_POSTS = ("sailor",)


@cache
def post_table() -> Json:
    table: Json = json.loads((TEMPLATES / "posts.json").read_bytes())
    return table


@cache
def skill_names() -> dict[str, Name]:
    shapes = schema("person.json#/$defs/skills")["properties"]
    return {skill: shape["x-label"] for skill, shape in shapes.items()}


@cache
def post_names() -> dict[str, Name]:
    names: dict[str, Name] = schema("person.json#/$defs/post")["x-options"]
    return names


def people_of(definitions: Definitions) -> list[Json]:
    """Everyone, in the order of the party's table."""
    return list(definitions.all(PERSON).values())


def is_pc(person: Json) -> bool:
    """For a ``person`` document, which is a player's character unless it says otherwise."""
    return bool(person.get("pc", True))


def skill_of(person: Json, skill: str, definitions: Definitions) -> int:
    """A percentage, for a ``person`` or one of a ship's crew: their own, else a kindred skill's, else the usual."""
    known = skills_in_games(person) | person.get("skills", {})
    for name in (skill, *post_table()["kindred"].get(skill, ())):
        if name in known:
            return int(known[name])
    return usual_skill(definitions)


def usual_skill(definitions: Definitions) -> int:
    usual: int = (post_table() | _party(definitions))["usual_skill"]
    return usual


def _party(definitions: Definitions) -> Json:
    return definitions.all("party").get("party", {})


def skills_in_games(member: Json) -> dict[str, int]:
    """The campaign's skills that the sections of a ship's own crew give away. The first game to give one wins."""
    found: dict[str, int] = {}
    if member.get("kind") == PERSON:
        return found
    for game, table in post_table()["games"].items():
        part = member.get(game, {})
        for name, percent in part.get("skills", {}).items():
            if name in table.get("skills", ()):
                found.setdefault(table["skills"][name], percent)
        if "bonus" in part and part.get("post") in table.get("bonus", ()):
            found.setdefault(table["bonus"][part["post"]], scale_from({"kind": "d20"}).to_percent(part["bonus"]))
    return found


def berth_of(person: Json, definitions: Definitions) -> str | None:
    """The id of a person's ship: the one that they name, or else the party's first. None for someone ashore."""
    if person.get("ashore"):
        return None
    if person.get("ship") in definitions.all("ship"):
        return str(person["ship"])
    return next(iter(_party(definitions).get("ships", ())), None)


def aboard(ship: Json, definitions: Definitions) -> list[Json]:
    """The campaign's people who sail in a ship. One made up for a single game may take the whole ``party``."""
    if ship.get("party"):
        return [person for person in people_of(definitions) if not person.get("ashore")]
    return [person for person in people_of(definitions) if ship.get("id", "") == berth_of(person, definitions)]


def own_crew(ship: Json) -> list[Json]:
    """The crew that a ship's document names, each with an id, which comes from their name if they have none."""
    members: list[Json] = []
    taken = {member["id"] for member in ship.get("crew", ()) if "id" in member}
    for member in ship.get("crew", ()):
        members.append(member if "id" in member else member | {"id": name_id(member["name"], taken)})
        taken.add(members[-1]["id"])
    return members


def crew_of(ship: Json, definitions: Definitions) -> list[Json]:
    """The campaign's people who are aboard, then the ship's own crew at the posts that those leave them."""
    people = aboard(ship, definitions)
    if not people:
        return own_crew(ship)
    keys = {person["id"] for person in people}
    others = [member for member in own_crew(ship) if member["id"] not in keys]
    games = post_table()["games"]
    posts = {game: _posts_in(game, people, others) for game in games}
    crew = [member for person in people for member in _as_crew(person, posts, definitions)]
    filled = {(game, post) for game in games for held in posts[game].values() for post in held}
    filled -= {(game, post) for game in games for post in _SHARED_POSTS}
    for member in others:
        relieved = [game for game in games if (game, member.get(game, {}).get("post")) in filled]
        crew.append({name: value for name, value in member.items() if name not in relieved})
    return crew


def _posts_in(game: str, people: Sequence[Json], others: Sequence[Json]) -> dict[str, list[str]]:
    """Each person's posts in one game: those of their own that it has, or else the nearest that nobody holds."""
    table = post_table()["games"][game]
    held: dict[str, list[str]] = {person["id"]: [] for person in people}
    if "posts" not in table:
        return held
    taken: set[str] = set()

    def give(person: Json, post: str) -> None:
        if post in table["posts"] and (post not in taken or post in _SHARED_POSTS):
            held[person["id"]].append(post)
            taken.add(post)

    # A post set apart for this game comes before anyone's usual one.
    for person in people:
        give(person, person.get(game, {}).get("post", ""))
    for person in [person for person in people if not held[person["id"]]]:
        for post in person.get("posts", ()):
            give(person, post)
    taken |= {member[game]["post"] for member in others if game in member}
    for person in people:
        nearest = [near for post in person.get("posts", ()) for near in table["nearest"].get(post, ())]
        for post in (*table.get("first", ()), *nearest, *_SHARED_POSTS):
            if not held[person["id"]]:
                give(person, post)
    return held


def _as_crew(person: Json, posts: dict[str, dict[str, list[str]]], definitions: Definitions) -> Iterator[Json]:
    """A person in the shape of a ship's own crew: once, and once more for a second post."""
    skills = {skill: skill_of(person, skill, definitions) for skill in skill_names()}
    head = {"id": person["id"], "name": person["name"], "pc": is_pc(person), "level": person.get("level", 1)}
    held = {game: by_person[person["id"]] for game, by_person in posts.items()}
    for rank in range(max(1, *map(len, held.values()))):
        member = head | {"skills": skills}
        for game, table in post_table()["games"].items():
            if rank < len(held[game]):
                member[game] = _part(table, held[game][rank], skills, person.get(game, {}))
            elif rank == 0 and "posts" not in table:
                member[game] = _part(table, None, skills, person.get(game, {}))
        yield member


def _part(table: Json, post: str | None, skills: dict[str, int], apart: Json) -> Json:
    """One game's section. `apart` is what the GM has set for that game alone."""
    part: Json = {}
    if post in table.get("bonus", ()):
        part["bonus"] = scale_from({"kind": "d20"}).from_percent(skills[table["bonus"][post]])
        part["bonus"] = min(part["bonus"], table["highest_bonus"])
    part |= apart | ({"post": post} if post else {})
    if "skills" in table:
        part["skills"] = {name: skills[skill] for name, skill in table["skills"].items()} | apart.get("skills", {})
    return part
