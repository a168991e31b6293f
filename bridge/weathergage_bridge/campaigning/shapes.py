"""The replies about a campaign, its logbook and its hand-overs."""

from typing import NotRequired, TypedDict

from weathergage.campaign.proposals import Fate
from weathergage.campaign.shapes import EnemyChoice, GunneryModifier, Holdings, Lot, Named, PartyShip, PortOffers
from weathergage.core.rulebook import Edition
from weathergage.core.shapes import Said

from ..shapes import GameSummary


class CampaignList(TypedDict):
    campaigns: list[Named]


class CampaignGame(GameSummary):
    to_hand_over: bool


class PartyDocument(TypedDict):
    """It has the other fields of a ``party`` document too."""

    ships: list[str]
    armies: list[str]
    edition: NotRequired[Edition]


class CampaignReply(Named, Holdings):
    purse: float
    games: list[CampaignGame]
    party: PartyDocument
    #: The games in which the party's ships can fight.
    sea_fights: list[str]


class LogbookLine(TypedDict):
    text: Said
    secret: bool


class LogbookEntry(TypedDict):
    id: str
    moment: str
    type: str
    game: str | None
    title: Said
    lines: list[LogbookLine]
    secret: bool
    money: float


class Logbook(TypedDict):
    entries: list[LogbookEntry]


class HomePort(PortOffers):
    #: The title of a voyage that the ship is still on.
    at_sea: Said | None


class ShipInPort(PortOffers):
    ship: PartyShip


class PortOfCall(TypedDict):
    name: Said
    purse: float
    ships: list[ShipInPort]
    #: The latest work done here, if it can still be taken back.
    last: LogbookEntry | None


class RosterUnit(Named):
    type: str
    men: int
    points: float
    morale: str
    citations: int
    strength: NotRequired[int]


class Lasting(TypedDict, total=False):
    """What a ship takes from one game to the next, or an army's `units`."""

    status: str
    hands: int
    morale: int
    damage: float
    provisions: int
    units: list[RosterUnit]


class UnitChange(TypedDict):
    before: RosterUnit
    after: RosterUnit | None
    #: Its place among the survivors.
    index: int | None


class Spoils(TypedDict):
    goods: list[Lot]
    ransom: float
    #: The fewest hands that can sail her.
    least_crew: int


class Captor(TypedDict):
    #: The tons free in her hold, and the fewest hands that she must keep.
    room: int
    least_crew: int


class ProposalReply(TypedDict):
    key: int
    kind: str
    name: Said
    side: str
    id: str | None
    fleet: tuple[str, int] | None
    party: bool
    disbands: bool
    players: bool
    before: Lasting
    after: Lasting
    fate: Fate
    fates: list[Fate]
    stale: bool
    carries_damage: bool
    lost: bool
    sunk: bool
    spoils: NotRequired[Spoils]
    captor: NotRequired[Captor]
    units: NotRequired[list[UnitChange]]
    replacements: NotRequired[str]
    #: `units`, for each answer on replacements.
    supplies: NotRequired[dict[str, list[UnitChange]]]


class Sighting(TypedDict):
    key: str
    day: int
    name: Said
    stage: str
    force: str | None
    gunnery: GunneryModifier
    #: Whom it is fought against unless the GM says otherwise, and what to call them.
    enemy: EnemyChoice
    enemy_name: Said
    fight: str | None


class HandoverReply(TypedDict):
    revision: int
    coin: Said
    done: LogbookEntry | None
    rules_changed: list[Said]
    resumed: NotRequired[GameSummary | None]
    played_since: NotRequired[bool]
    proposals: NotRequired[list[ProposalReply]]
    #: What befell people.
    remarks: NotRequired[list[Said]]
    share_rate: NotRequired[Said]
    voyages: NotRequired[list[GameSummary]]
    voyage: NotRequired[str | None]
    choices_left: NotRequired[bool]
    encounters: NotRequired[list[Sighting]]
    gunnery: NotRequired[GunneryModifier]
    ships: NotRequired[list[str | None]]
    #: What the voyage so far would carry into a fight.
    carried: NotRequired[list[Said]]
    sea_fights: NotRequired[list[str]]
    port: NotRequired[PortOfCall | None]


class FightOpened(TypedDict):
    fight: str
