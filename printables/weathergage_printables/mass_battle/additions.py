"""What a battle adds to two armies on a field: goals, walls, allies and heroes."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import asdict

from weathergage.core.wording import text
from weathergage.mass_battle.shapes import Side

from ..additions import additions_sheet
from ..briefing import Aim, briefing_slip
from ..drawing import Block, Bold, Columns, Field, Move, Name, Sheet, SignName, Slip, Table, Track, Unchanging
from .common import BattleJob, known_sides, rules_of, term, words
from .leaders import DEED_SIGNS

_SIGNS: dict[str, SignName] = {
    "goals": "flag",
    "allies": "hourglass",
    "walls": "tower",
    "road": "compass",
    "commands": "hands",
    "heroes": "star",
}


def additions(job: BattleJob) -> Iterator[Sheet]:
    view, rules = job.view, rules_of(job)
    figures = asdict(rules.walls) | asdict(rules.road) | {"hurt": rules.heroes.hurt, "sharing": view["sharing"]}
    in_force = [note["id"] for note in view["notes"] if note["id"] in _SIGNS]
    blocks = [Move(_SIGNS[name], words(f"ours.{name}.name"), words(f"ours.{name}", **figures)) for name in in_force]
    blocks += [
        Move(DEED_SIGNS[deed["id"]], deed["name"], _sentences(job, deed["effect"], deed["risk"]))
        for deed in view["deeds"]
    ]
    yield from additions_sheet(view["edition"], blocks)


def _sentences(job: BattleJob, *told: Any) -> str:
    """A deed with no risk says so in a few words that are no sentence."""
    return " ".join(said for said in map(job.say, told) if said.endswith("."))


def briefing(job: BattleJob) -> Iterator[Slip]:
    """A secret goal is on its own army's slip."""
    names: dict[str, Any] = {side["id"]: side["name"] for side in job.view["sides"]}
    yield from briefing_slip(
        job, [Aim(names[goal["side"]], goal["text"]) for goal in job.view["goals"] if not goal["secret"]]
    )


def followings(job: BattleJob) -> Iterator[Slip]:
    """What goes with an army's sheet, if there is anything."""
    for side in () if job.blank else known_sides(job):
        aims = [goal["text"] for goal in job.view["goals"] if goal["secret"] and goal["side"] == side["id"]]
        blocks: list[Block] = [Move("flag", text("print.goal.secret", goal=aim)) for aim in aims]
        blocks += [*_walls(job, side), *_allies(job, side), *_heroes(job, side)]
        if blocks:
            yield Slip(
                side["name"], blocks, words("kind.following"), "unit-hero" if side["heroes"] else "unit-siege", size=8
            )


def _walls(job: BattleJob, side: Side) -> Iterator[Block]:
    tracks = [
        Track(
            job.view["places"][zone],
            wall["whole"],
            wall["whole"] - wall["left"],
            f"{side['id']}.walls.{zone}",
            most=20,
            note=words("wall_note", **wall),
        )
        for zone, wall in side["walls"].items()
    ]
    if tracks:
        yield Columns(*([track] for track in tracks))


def _allies(job: BattleJob, side: Side) -> Iterator[Table]:
    rows = [
        [
            Name(text("print.goal.secret", goal=army["name"]) if army["secret"] else army["name"]),
            "–".join(dict.fromkeys((army["units"][0], army["units"][-1]))) if army["units"] else None,
            job.view["places"][army["place"]],
            Field(value=army["round"], key=f"{side['id']}.army{number}.round"),
        ]
        for number, army in enumerate(side["armies"][1:], start=2)
    ]
    if rows:
        headers = [words("column.allies"), words("column.units"), words("column.place"), term("value.arrives")]
        yield Table(headers, rows, "llll", (5, 2, 3, 2))


def _heroes(job: BattleJob, side: Side) -> Iterator[Block]:
    rows, fixed = [], []
    for hero in side["heroes"]:
        key = f"{side['id']}.{hero['id']}"
        fixed += [f"{key}.skill", f"{key}.command"]
        rows.append(
            [
                Bold(hero["code"]),
                Name(hero["name"]),
                hero["skill"],
                hero["command"],
                Field(value=job.view["places"][hero["zone"]], key=f"{key}.zone"),
                Field(value=hero["hurts"] or "", key=f"{key}.hurts"),
                Field(value="" if hero["state"] == "fit" else term(f"hero.{hero['state']}"), key=f"{key}.state"),
            ]
        )
    if rows:
        headers = [
            None,
            words("a_hero"),
            *map(term, ("value.skill", "value.leadership", "value.place", "value.hurts")),
            words("column.down"),
        ]
        yield Table(headers, rows, "llcclll", (11, 48, 17, 25, 38, 19, 34))
        yield Unchanging(fixed)
