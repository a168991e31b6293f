"""What `view.py` gives a seat, typed for the panel and the sheets."""

from typing import NotRequired, TypedDict

from ..core.boarding import BoardingView
from ..core.goals import Progress
from ..core.nerve import Resolve
from ..core.rulebook import Edition
from ..core.shapes import Said
from .state import Band, Fate, Kind, Stage


class StepView(TypedDict):
    label: Said
    past: bool
    now: bool


class BandView(TypedDict):
    id: Band
    label: Said
    #: What can be done at that distance.
    opens: Said


class SideView(TypedDict):
    id: str
    name: Said
    players: bool


class HullView(TypedDict):
    id: str
    name: Said
    size: str
    masts: int


class AdvantageView(TypedDict):
    kind: Kind
    label: Said
    count: int
    score: int
    bonus: int


class TotalView(TypedDict):
    base: int
    successes: int
    bonus: int
    points: int


class VolleyView(TypedDict):
    target: str
    damage: int
    #: Whether the guns will stay silent, by order or to spare a prize.
    held: bool


class PersonView(TypedDict):
    seat: str
    name: Said
    pc: bool
    done: bool
    aboard: str
    free_action: str | None
    doubled: bool
    #: Those of the GM's own officers are secret.
    skills: NotRequired[dict[str, int]]


class CaptainView(TypedDict):
    temperament: Said
    manner: Said
    breaking_point: int
    #: The most hit points at which the captain is below the breaking point; 0 for never.
    breaks_at: int
    broken: bool
    motive: Said
    cargo: Said


class NerveView(TypedDict):
    resolve: Resolve
    label: Said


class ShipView(TypedDict):
    id: str
    side: str
    code: str
    name: Said
    hull: HullView
    origin: str
    fate: Fate
    state: Said
    rank: int
    hands: int
    speed: int
    manoeuvre: int
    damage: int
    hit_points: int
    max_hit_points: int
    advantages: list[AdvantageView]
    #: What can still be mended, where repairs at sea are limited, and what has been.
    mendable: int | None
    mended: int
    #: None for a crew whose nerve is never tested.
    nerve: NerveView | None
    totals: dict[str, TotalView]
    volley: VolleyView | None
    crew: list[PersonView]
    #: An NPC captain's mind, for the GM and that side.
    captain: NotRequired[CaptainView]


class PairView(TypedDict):
    key: str
    ships: list[str]
    distance: Band
    edge: str


class GunneryView(TypedDict):
    amount: int
    reason: Said


class GoalView(TypedDict):
    side: str
    text: Said
    progress: Progress
    secret: bool


class View(TypedDict):
    stage: Stage
    phase: int
    turn: int
    steps: list[StepView]
    bands: list[BandView]
    active: str
    grapple: list[str]
    melee: BoardingView | None
    goals: list[GoalView]
    edition: Edition
    prompt: Said | None
    sides: list[SideView]
    ships: list[ShipView]
    pairs: list[PairView]
    #: The house rules that are on, by name and in words.
    switches: list[str]
    house_rules: list[Said]
    gunnery: GunneryView | None
    may_give_results: bool
