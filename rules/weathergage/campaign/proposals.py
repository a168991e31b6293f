"""What a game would leave behind, for the GM to review. Only what the game itself did is carried."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from ..core.data import Json, Name
from ..core.definitions import Definitions, bundled
from ..core.ids import identified, with_ids
from ..core.ships import STATUSES, carries_pcs
from . import armies
from .party import LASTING, carries_damage, condition, party_of, with_same_change
from .played import Played

Fate: TypeAlias = Literal["carry", "lose", "prize", "ransom", "burn", "skip"]


@dataclass(slots=True)
class Proposal:
    """What becomes of one ship or army."""

    #: Its place among the game's consequences.
    key: int
    kind: str
    name: Name
    side: str
    #: Its id in the library, or else the saved fleet that holds it and its place there. It may have neither.
    id: str | None
    fleet: tuple[str, int] | None
    #: As the campaign has it, or as the game did if the campaign has not.
    document: Json
    party: bool
    #: Whether it is the players' own, in the party or not.
    players: bool
    before: Json
    after: Json
    #: The campaign's copy has changed since the game began.
    stale: bool
    fate: Fate = "skip"
    #: Whether it is a saved enemy army, which has nothing to leave but the campaign itself.
    disbands: bool = False
    carries_damage: bool = False
    lost: bool = False
    sunk: bool = False
    #: For an army: the answer on replacements, and its units after each possible answer.
    replacements: str | None = None
    rosters: dict[str, list[Json]] = field(default_factory=dict)
    #: The GM's own figures for plunder: see `plunder`.
    terms: Json = field(default_factory=dict)

    @property
    def can_be_plundered(self) -> bool:
        """Whatever became of her: the GM may rule that she was boarded before she sank, or caught after she ran."""
        return self.kind == "ship" and not self.players

    @property
    def fates(self) -> list[Fate]:
        if self.kind == "army" and self.id is None:
            return ["carry", "skip"]
        taken: list[Fate] = ["prize", "ransom", "burn"] if self.can_be_plundered else ["prize"] if self.fleet else []
        return ["carry", "lose", *taken, "skip"]

    @property
    def goods(self) -> list[Json]:
        return with_ids(self.document.get("goods", ()))


def propose(played: Played, now: Definitions, own: Definitions) -> list[Proposal]:
    """`now` is the campaign as it stands, and `own` the GM's own documents."""
    proposals: list[Proposal] = []
    for key, result in enumerate(played.consequences):
        taken = {one.id or one.fleet for one in proposals if one.kind == result["kind"]}
        if result["kind"] == "ship":
            place = next((place for place in _places(played, key, now, own) if place not in taken), None)
            proposal = _for_ship(played, key, place, now)
        elif result["kind"] != "army":
            proposal = None
        elif result.get("id") in now.all("army").keys() - taken:
            proposal = _for_army(played, key, now, own)
        else:
            proposal = _for_unsaved_army(played, key)
        if proposal:
            proposal.fate = _usual_fate(proposal, own)
            proposals.append(proposal)
    return proposals


def _usual_fate(proposal: Proposal, own: Definitions) -> Fate:
    """Unless the GM asks otherwise, an army that was never saved is not kept, and our sample enemies do not change."""
    is_unsaved_army = proposal.kind == "army" and proposal.id is None
    is_sample_enemy = not proposal.players and proposal.id is not None and proposal.id not in own.all(proposal.kind)
    if is_unsaved_army or is_sample_enemy:
        return "skip"
    return "lose" if proposal.lost else "carry"


def is_the_same_ship(fielded: Json, pinned: Definitions) -> bool:
    """A library's ship that is given another hull for one game is another ship, whatever her id."""
    return bool(pinned.all("ship").get(fielded.get("id", ""), fielded)["hull"] == fielded["hull"])


def _places(played: Played, key: int, now: Definitions, own: Definitions) -> Iterator[str | tuple[str, int]]:
    """Where the campaign may keep a ship: under her id, in the fleet that was met, or in another fleet."""
    result, side, fielded = played.consequences[key], played.side_of(key), played.fielded(key)
    if result.get("id") in now.all("ship"):
        if fielded is None or is_the_same_ship(fielded, played.pinned):
            yield result["id"]
        return
    # A copy of a fleet has ships with the same ids, so the one that the side is named after comes first.
    fleets = sorted(own.all("fleet").values(), key=lambda fleet: fleet.get("name") != side.get("name"))
    met = now.all("fleet").get(played.force or "")
    for fleet in [met] if met else fleets:
        ids = [result["id"]] if result.get("id") else _ids_by_name(result["name"], played.pinned, fleet)
        ships = identified(fleet)["ships"]
        yield from ((fleet["id"], at) for wanted in ids for at, ship in enumerate(ships) if ship["id"] == wanted)


def _ids_by_name(name: Name, pinned: Definitions, fleet: Json) -> list[str]:
    """For a ship fielded without her id: those that bore her name when the game began."""
    then = identified(pinned.all("fleet").get(fleet["id"], fleet))
    return [ship["id"] for ship in then["ships"] if ship["name"] == name]


def _for_ship(played: Played, key: int, place: str | tuple[str, int] | None, now: Definitions) -> Proposal | None:
    result, pinned = played.consequences[key], played.pinned
    fielded = played.fielded(key)
    then: Json | None
    if isinstance(place, str):
        document, then = now.get("ship", place), pinned.all("ship").get(place)
    elif place:
        document = identified(now.get("fleet", place[0]))["ships"][place[1]]
        earlier = identified(pinned.all("fleet").get(place[0], {"ships": []}), kind="fleet")["ships"]
        then = next((ship for ship in earlier if ship["id"] == document["id"]), None)
    elif fielded and fielded["hull"] in now.all("hull"):
        document = then = fielded
    else:
        return None
    before = condition(document, now)
    kept = condition(then, pinned) if then else before
    began = (condition(fielded, pinned) if fielded else kept) | result.get("began", {})
    if "hands_lost" in result:
        began["hands"] = result["changes"]["hands"] + result["hands_lost"]
    if "provisions" in began:
        before["provisions"] = document.get("provisions", began["provisions"])
    at_stake = {name: began[name] for name in began.keys() & result["changes"].keys()}
    is_party = place in party_of(now)["ships"]
    return Proposal(
        key=key,
        kind="ship",
        name=result["name"],
        side=result["side"],
        id=place if isinstance(place, str) else None,
        fleet=place if isinstance(place, tuple) else None,
        document=document,
        party=is_party,
        players=is_party or played.is_ours(key) or carries_pcs(document, now),
        before=before,
        after=ship_after(document, before, began, result["changes"], now, pinned),
        stale=all(any(before[name] != known[name] for name in LASTING) for known in (kept, before | at_stake)),
        carries_damage=carries_damage(pinned),
        lost=bool(result.get("lost")),
        sunk=result.get("fate") == "sunk",
    )


def ship_after(ship: Json, before: Json, began: Json, changes: Json, now: Definitions, rules: Definitions) -> Json:
    """`before`, with what a game did to her. No game makes a status better, so an old one never undoes a later."""
    ended = {name: value for name, value in changes.items() if name in before and name in began}
    after = with_same_change(ship | before, {name: began[name] for name in ended}, ended, now)
    after["status"] = max(before["status"], after["status"], key=STATUSES.index)
    return {name: after[name] for name in before} | ({} if carries_damage(rules) else {"damage": 0})


def _for_army(played: Played, key: int, now: Definitions, own: Definitions) -> Proposal:
    result = played.consequences[key]
    army, then = now.get("army", result["id"]), played.pinned.all("army").get(result["id"])
    units = armies.roster(army, now)
    rosters = armies.rosters_after(army, result, then or army, played.pinned)
    answer = result.get("replacements") or armies.usual_supply(army)
    is_party, is_lost = army["id"] in party_of(now)["armies"], not rosters[answer]
    return Proposal(
        key=key,
        kind="army",
        name=result["name"],
        side=result["side"],
        id=army["id"],
        fleet=None,
        document=army,
        party=is_party,
        players=is_party or played.is_ours(key),
        before={"units": units},
        after={"units": units if is_lost else rosters[answer]},
        stale=then is not None and units != armies.roster(then, played.pinned),
        disbands=not is_party and army["id"] in own.all("army") and not _is_needed(army["id"], now),
        lost=is_lost,
        replacements=answer,
        rosters={} if is_lost else rosters,
    )


def _for_unsaved_army(played: Played, key: int) -> Proposal | None:
    """The GM may keep it for another battle."""
    result, army = played.consequences[key], played.unsaved_army(key)
    if army is None or result.get("lost") or result.get("id") in played.pinned.all("army"):
        return None
    rosters = armies.rosters_after(army, result, army, played.pinned)
    answer = result.get("replacements") or armies.usual_supply(army)
    return Proposal(
        key=key,
        kind="army",
        name=result["name"],
        side=result["side"],
        id=None,
        fleet=None,
        document=army,
        party=False,
        players=played.is_ours(key),
        before={"units": armies.roster(army, played.pinned)},
        after={"units": rosters[answer]},
        stale=False,
        replacements=answer,
        rosters=rosters,
    )


def _is_needed(army: str, now: Definitions) -> bool:
    """Whether it is a copy of one that we ship, or a saved scenario names it."""
    sides = [side for scenario in now.all("scenario").values() for side in scenario.get("sides", ())]
    named = [entry.get("army") for side in sides for entry in (side, *side.get("allies", ()))]
    return army in bundled().all("army") or army in named
