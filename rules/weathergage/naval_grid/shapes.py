"""The shape of a fight's view, from which the panel's types are generated."""

from typing import Literal, TypeAlias, TypedDict

from ..core.boarding import BoardingView
from ..core.goals import GoalKind, Progress
from ..core.rulebook import Edition
from ..core.shapes import Said, Term
from .terms import Arc, Compass, Fate, Mood, Post, Trouble

#: A polygon, as ``[x, y]`` points in cells from the chart's corner.
Outline: TypeAlias = list[list[float]]


class Cell(TypedDict):
    x: int
    y: int


class Placed(Cell):
    #: Degrees clockwise from north.
    heading: int
    cell: str


class Ghost(TypedDict):
    """A course as the chart draws it: every pose from the present one, with headway and currents, and the last arcs."""

    path: list[Placed]
    arcs: list[Outline]
    #: A known hazard on the way.
    warning: Said | None


class Plan(Ghost):
    lines: list[Said]


class Battery(TypedDict):
    label: Said
    left: int
    full: int
    #: The steps that loading will still take with the hands now free; None if it cannot be loaded at all.
    steps: int | None


class Fact(TypedDict):
    id: str
    label: Said
    value: str | int | None
    step: int | None


class Named(TypedDict):
    id: str
    label: Said


class Skill(Named):
    value: int


class Station(TypedDict):
    id: Post
    label: Said
    seat: str
    name: Said | None
    pc: bool
    pc_powers: bool
    level: int
    vacant: bool
    skills: list[Skill]
    mine: bool
    held: bool
    ready: bool
    awaited: bool
    #: The order that stands, or None while the officer does as they think best.
    order: Said | None


class Armament(TypedDict):
    name: Said
    post: str
    damage: str | int
    range: int
    reload: int
    arc: Arc
    modifier: int
    in_hit_points: bool
    kills: str | int
    from_below: bool
    wait: int
    usable: bool


class Mishap(TypedDict):
    id: Trouble
    label: Said
    #: What it does for as long as it lasts, with its figures.
    effect: Said


class Gauges(TypedDict):
    """What the screen at the table shows of the players' own ship."""

    hull: int
    maximum: int
    points: int
    batteries: list[Battery]


class Figures(Gauges):
    """What only a ship's own side knows."""

    threshold: int
    #: The leaks at which she starts to sink, and those from which she comes to port badly damaged.
    sinks_at: int
    badly_damaged_at: int
    delay: int
    countdown: int
    worst: int
    status: Said
    status_in_port: Said
    speed: str
    speed_terms: list[Term]
    top_speed: int
    turn_cost: int
    firepower: str
    ram_dealt: str | None
    ram_taken: str | None
    hands: int
    actions: int
    sailors: int
    sailing: int
    gunners: int
    spare: int
    #: The steps that an empty battery takes to load with the hands now free; None if it cannot be loaded.
    steps_to_load: int | None
    can_patch: bool
    actions_per_patch: int
    #: The leaks that a successful repair closes with no hands at all.
    patched_alone: int
    ram_ship: bool
    morale: int
    mood: Mood
    mood_name: Said
    pc_cook: bool
    inspired: bool
    can_aid: bool
    aided: Said | None
    #: What the captain's and the lookout's calls now give her.
    boons: list[Named]
    #: Whether the captain has still this round's call to make; None without that rule.
    has_call: bool | None
    exposure: int
    vigour: int
    submerged_exposure: int
    weapons: list[Armament]
    posts: list[Station]
    plan: Plan | None
    #: The enemy that her guns and her helm make for, if one was named.
    aim: str | None
    manual: bool
    temperament: str | None
    breaking_point: int | None
    #: The round on which a reinforcement arrives. Only the GM sees such a ship.
    arrives: int | None


class Sighted(Placed):
    """A ship, a monster or a fort, as one seat knows it."""

    id: str
    code: str
    side: str
    name: Said
    kind: str
    kind_name: Said
    art: str
    monster: bool
    fort: bool
    size: str
    masts: int
    range: int
    arc: Arc
    bearing: Said
    column: str
    row: int
    arcs: list[Outline]
    fate: Fate
    state: Said
    unseen: bool
    submerged: bool
    sinking: bool
    anchored: bool
    aground: bool
    #: The id of the ship to which she is grappled.
    grappled: str | None
    #: "shaken" or "broken", once her crew is seen to waver.
    resolve: Said | None
    troubles: list[Mishap]
    chained: int
    fired: int | None
    exposure: int
    facts: list[Fact]
    #: Her next course as things stand, for the side whose lookout has read it.
    forecast: Ghost | None
    open: Gauges | None
    own: Figures | None


class Picture(TypedDict):
    """The GM's own map: its top-left corner and its size, in cells from the chart's corner."""

    image: str
    x: float
    y: float
    width: float
    height: float


class Chart(TypedDict):
    width: int
    height: int
    #: A string a row and a character a cell (`terms.TERRAIN`), as this seat knows them. Empty on the open sea.
    terrain: list[str]
    #: Whether it has edges. If so, `exits` are those that are ways out.
    bounded: bool
    exits: list[Compass]
    picture: Picture | None


class Wind(TypedDict):
    #: Where it blows from, or None in a calm.
    origin: Compass | None
    label: Said
    #: The id of the ship that has the weather gage.
    gage: str | None


class Destination(TypedDict):
    label: Said
    edges: list[Compass]
    #: A place is reached in that cell or one beside it.
    place: Cell | None


class Purpose(TypedDict):
    side: str
    kind: GoalKind
    label: Said
    progress: Progress
    #: How it stands: "9 cells to go".
    status: Said
    target: str | None
    destination: Destination | None
    deadline: int | None
    secret: bool


class Gunnery(TypedDict):
    amount: int
    reason: Said


class View(TypedDict):
    stage: Literal["lookouts", "opening", "turn", "closed", "boarding", "over"]
    edition: Edition
    round: int
    step: int
    chart: Chart
    #: None where the wind plays no part.
    wind: Wind | None
    goals: list[Purpose]
    sides: dict[str, Said]
    acting: str | None
    to_act: list[str]
    helm: str | None
    surprise: int
    #: A whole side has yet to be sighted, or to arrive. Only the GM is told.
    side_withheld: bool
    #: The two ships of a boarding that the group plays by its own rules.
    boarding: list[str]
    #: The boardings that are fought here, a bout a step.
    melees: list[BoardingView]
    gunnery: Gunnery | None
    switches: dict[str, str | int | bool]
    ships: list[Sighted]
