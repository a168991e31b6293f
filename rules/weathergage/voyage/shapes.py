"""The types of a voyage's view, from which the panel's are generated."""

from typing import Literal, NotRequired, TypedDict

from ..core.rulebook import Edition
from ..core.shapes import Said, Term
from .state import Direction, Stage, StormDrift, Wind


class WeatherView(TypedDict):
    name: Said
    wind: Wind
    direction: Direction | None
    difficulty: int | None
    success: float
    failure: float
    drift: bool
    failures: list[float]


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


class Secrets(TypedDict):
    forecast: list[Coming]
    forecast_holds: bool
    tomorrow: WeatherView | None
    regions: list[Named]
    encounters: list[EncounterView]


_Ends = TypedDict("_Ends", {"from": Said | None, "to": Said | None})


class View(_Ends):
    day: int
    length: float
    region: Region
    weather: Today | None
    ships: list[ShipView]
    trail: list[DayView]
    sightings: list[Sighting]
    repair: Repair
    rules: RulesView
    gm: NotRequired[Secrets]
