"""The types of a voyage's view, from which the panel's are generated."""

from typing import Literal, NotRequired, TypedDict

from ..core.rulebook import Edition
from ..core.shapes import Said, Term
from .state import Canvas, Direction, Response, Stage, StormDrift, Wind


class WeatherView(TypedDict):
    name: Said
    wind: Wind
    direction: Direction | None
    difficulty: int | None
    success: float
    failure: float
    drift: bool
    failures: list[float]
    notes: Said | None


class Today(WeatherView):
    row: int


class Coming(WeatherView):
    day: int


_Span = TypedDict("_Span", {"from": int, "to": int})


class Row(WeatherView, _Span):
    chance: float


class Region(TypedDict):
    id: str | None
    name: Said
    origin: str
    dice: str
    rows: list[Row]


class Hull(TypedDict):
    id: str
    name: Said
    size: Literal["small", "medium", "large"]
    masts: int


class WeatherBonus(TypedDict):
    wind: Wind
    direction: Direction | None
    bonus: int


class Holder(TypedDict):
    name: Said
    pc: bool
    bonus: int
    strength: int
    trained: bool


class Post(TypedDict):
    post: str
    label: Said
    seat: str
    required: bool
    person: Holder | None


class Done(TypedDict):
    watch: int | None
    repaired: bool
    sailed: bool


class StoresView(TypedDict):
    provisions: float
    most_provisions: int
    morale: int


class Hold(TypedDict):
    tons: float
    most_tons: int


class Pin(TypedDict):
    """From 0 to 1, from the top left of the chart."""

    x: float
    y: float


class ShipView(TypedDict):
    seat: str
    name: Said
    hull: Hull
    status: str
    left: float
    arrived_on: int | None
    foundered: bool
    hit_points: int
    most_hit_points: int
    sailors: int
    sailors_needed: int
    weather_bonuses: list[WeatherBonus]
    posts: list[Post]
    modifiers: list[Term]
    bonus: int
    warnings: list[Said]
    today: Done
    #: A prize keeps station on the flagship.
    prize: bool
    hands: int
    #: The days in port that her own crew would take to mend her.
    days_to_mend: int
    #: Each of these is None while its rule is not in play, or she has no goods or no route.
    canvas: Canvas | None
    stores: StoresView | None
    hold: Hold | None
    at: Pin | None


class PlaceView(Pin):
    name: Said
    haven: bool
    #: The leg that leads to it or past it, and that leg's region. The port of departure has leg 0.
    leg: int
    region: Said
    #: The length of that leg, or how far a haven lies off it.
    days: float


class RouteView(TypedDict):
    #: The ports in order, then the havens.
    places: list[PlaceView]
    leg: int
    #: The index of the place that the ships are making for or lying at, and where they set that course.
    bound: int
    start: Pin
    #: The standard days from that place to the end of the route.
    beyond: float
    picture: str | None


class DayView(TypedDict):
    day: int
    ship: str
    progress: float
    left: float
    success: bool | None
    wind: Wind
    direction: Direction | None


class Sighting(TypedDict):
    day: int
    name: Said
    stage: Stage
    response: Response | None
    #: Whether the crew has still to choose.
    open: bool
    #: How a fight would open, once the crew has chosen.
    opening: Said | None


class Addition(TypedDict):
    """One of our own rules that is in play, in a sentence or two with its numbers."""

    key: str
    title: Said
    text: Said


class Repair(TypedDict):
    difficulty: int
    amount: str


class RulesView(TypedDict):
    edition: Edition
    skill_dice: str
    change_die: int
    changes_on: int
    penalty: int
    cook_from: int
    boatswain_from: int
    officers_roll: bool
    weather_must_differ: bool
    storm_damage: str | None
    storm_drift: StormDrift
    encounter_table: bool
    sailor_cap: int
    additions: list[Addition]


class Named(TypedDict):
    id: str
    name: Said


class EncounterView(TypedDict):
    index: int
    day: int
    name: Said
    difficulty: int
    force: str | None
    stage: Stage
    weather: WeatherView | None
    opening: Said | None


class Secrets(TypedDict):
    forecast: list[Coming]
    forecast_holds: bool
    tomorrow: WeatherView | None
    regions: list[Named]
    encounters: list[EncounterView]


_Ends = TypedDict("_Ends", {"from": Said | None, "to": Said | None})


class View(_Ends):
    """`length`, `from` and `to` are those of the course being sailed."""

    day: int
    length: float
    region: Region
    weather: Today | None
    ships: list[ShipView]
    trail: list[DayView]
    sightings: list[Sighting]
    repair: Repair
    rules: RulesView
    route: RouteView | None
    #: The port of call in which the ships lie, or the one off which they have to choose.
    port: Said | None
    off_port: Said | None
    #: Tomorrow's weather, if the navigator has read it.
    foreseen: WeatherView | None
    gm: NotRequired[Secrets]
