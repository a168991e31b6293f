"""The types of the replies about generated forces."""

from typing import Any, Literal, NotRequired, TypedDict


class ForceChoice(TypedDict):
    id: str
    name: str


class ForceDifficulty(ForceChoice):
    #: How often the players should win.
    share: float


class ForceProfile(ForceChoice):
    summary: str | None
    makes: Literal["ships", "monsters", "units"]
    quality: str
    games: list[str]
    most: int


class ForceSort(ForceChoice):
    #: Of a hull or a monster, or the points of one man.
    price: float


class ForceSorts(TypedDict):
    """What each kind of force can be made of, from the weakest to the strongest."""

    ships: list[ForceSort]
    monsters: list[ForceSort]
    units: list[ForceSort]


class ForcePlayers(TypedDict):
    ships: list[str]
    armies: list[str]


class ForceStatuses(TypedDict):
    #: The one game in which a status counts.
    game: str
    names: dict[str, str]
    ships: dict[str, str]


class ForceOptions(TypedDict):
    profiles: list[ForceProfile]
    sorts: ForceSorts
    party: ForcePlayers
    #: The players' side in our own scenarios, for a campaign that has no party yet.
    samples: ForcePlayers
    #: The one that the campaign last chose.
    edition: str
    statuses: ForceStatuses
    qualities: list[ForceChoice]
    editions: list[ForceChoice]
    difficulties: list[ForceDifficulty]


class ForceFact(TypedDict):
    label: str
    value: str | float


class ForceOfficer(TypedDict):
    post: str | None
    name: str
    skills: str


class ForceEntry(TypedDict):
    field: str
    index: int
    code: str
    name: str
    art: str
    figure: NotRequired[dict[str, Any]]
    sort: str
    sighting: str
    facts: list[ForceFact]
    notes: list[ForceFact]
    officers: list[ForceOfficer]
    locked: bool
    captain: NotRequired[str | None]
    temperament: NotRequired[str]
    breaking_point: NotRequired[int | None]


class ForceOdds(TypedDict):
    reached: bool
    share: float
    lines: list[str]


class ForceDescription(TypedDict):
    name: str
    kind: str
    count: list[str]
    look: str | None
    commander: str | None
    entries: list[ForceEntry]
    makes: Literal["ships", "monsters", "units"]
    games: list[str]
    secret: str | None
    totals: list[ForceFact]
    odds: ForceOdds | None


class DescribedForce(TypedDict):
    document: dict[str, Any]
    description: ForceDescription


class ForceSection(TypedDict):
    heading: str
    lines: list[str]


class ForceJournal(TypedDict):
    name: str
    summary: str | None
    pieces: list[dict[str, Any]]
    sections: list[ForceSection]


class ForceScenario(TypedDict):
    scenario: dict[str, Any]
