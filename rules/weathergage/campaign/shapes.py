"""What the campaign's screens are sent."""

from typing import TypedDict

from ..core.data import Json
from ..core.scales import Roll, ScaleKind
from ..core.shapes import Said


class Named(TypedDict):
    id: str
    name: Said


class SkillCell(TypedDict):
    #: In the campaign's scale.
    figure: int
    percent: int
    #: False for a default.
    own: bool


class PersonRow(Named):
    player: str
    pc: bool
    picture: str | None
    level: int | None
    posts: list[str]
    ship: str | None
    ashore: bool
    skills: dict[str, SkillCell]
    #: Whether some game has a post or a figure of its own for them.
    set_apart: bool
    actor: Json | None


class PostOption(Named):
    #: The skills that matter most at it.
    skills: list[str]


class Example(TypedDict):
    figure: int
    percent: int


class ScaleOption(Named):
    examples: list[Example]
    roll: Roll


class ScaleInUse(TypedDict):
    kind: ScaleKind
    examples: list[Example]
    roll: Roll
    signed: bool
    lowest: int
    highest: int
    #: What someone with the second example's skill rolls against.
    target: int
    #: The figure of a skill left empty.
    usual: int


class PeopleTable(TypedDict):
    people: list[PersonRow]
    skills: list[Named]
    posts: list[PostOption]
    scale: ScaleInUse
    scales: list[ScaleOption]
    rolls: list[Named]
