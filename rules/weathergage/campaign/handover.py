"""What a game leaves behind: proposed to the GM, then carried into the campaign as they decide."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import TypeAlias

from ..core.data import FORMAT, Json, Name
from ..core.definitions import Definitions, bundled
from ..core.errors import BadInput
from ..core.ships import STATUSES
from ..core.wording import say, text
from . import narration
from .entries import Edit, Remark, edit_of, removal_of
from .party import LASTING, SHELVES, condition, free_id, party_of, roster

#: The id of a ship or an army, or a saved fleet and a place in it.
Place: TypeAlias = str | tuple[str, int]
#: What a unit takes from a battle, besides its losses.
_EARNED = ("points", "morale", "citations")


@dataclass(slots=True)
class Proposal:
    """What becomes of one ship or army."""

    #: Its place among the game's consequences.
    key: int
    kind: str
    name: Name
    side: str
    #: Its own id, or else the saved fleet that holds it and its place there.
    id: str | None
    fleet: tuple[str, int] | None
    party: bool
    #: Whether it is a saved enemy army, which has nothing to leave but the campaign itself.
    disbands: bool
    #: Whether it is the players' own, in the party or not.
    players: bool
    before: Json
    after: Json
    #: "carry" its changes, "lose" it from the party or the fleet, take it as a "prize", or "skip" it.
    fate: str
    #: The campaign's copy has changed since the game began.
    stale: bool
    carries_damage: bool

    @property
    def fates(self) -> list[str]:
        return ["carry", "lose", *(["prize"] if self.fleet else []), "skip"]


def carries_damage(definitions: Definitions) -> bool:
    """Hull points come back between fights, unless either naval game has the house rule that keeps them."""
    return any(book.get("switches", {}).get("carry_damage") for book in definitions.all("rules").values())


def propose(
    consequences: Iterable[Json], pinned: Definitions, now: Definitions, own: Definitions, force: str | None = None
) -> list[Proposal]:
    """`pinned` is what the game began with, `now` the campaign as it stands, and `own` the GM's own documents."""
    proposals: list[Proposal] = []
    taken: set[tuple[str, Place]] = set()
    for key, result in enumerate(consequences):
        free = (place for place in _places(result, now, own, force) if (result["kind"], place) not in taken)
        if (place := next(free, None)) is not None:
            taken.add((result["kind"], place))
            proposals.append(_proposal(key, result, place, pinned, now, own))
    return proposals


def _proposal(
    key: int, result: Json, place: Place, pinned: Definitions, now: Definitions, own: Definitions
) -> Proposal:
    kind, name = result["kind"], result["name"]
    if isinstance(place, str):
        document, began = now.get(kind, place), pinned.all(kind).get(place)
    else:
        document, then = now.get("fleet", place[0])["ships"][place[1]], pinned.all("fleet").get(place[0], {})
        began = next((ship for ship in then.get("ships", ()) if ship["name"] == name), None)
    before = _lasting(kind, document, now)
    start = _lasting(kind, began, pinned) if began else before
    if kind == "ship":
        after, lost = _ship_after(before, start, result["changes"], pinned), result.get("lost")
    else:
        after = {"units": list(_units_after(before["units"], result))}
        lost = not after["units"]
    in_party = place in party_of(now)[SHELVES[kind]]
    proposal = Proposal(
        key=key,
        kind=kind,
        name=name,
        side=result["side"],
        id=place if isinstance(place, str) else None,
        fleet=None if isinstance(place, str) else place,
        party=in_party,
        disbands=kind == "army" and not in_party and place in own.all(kind) and not _is_needed(kind, place, now),
        players=in_party or any(person.get("pc") for person in document.get("crew", ())),
        before=before,
        after=before if lost and kind == "army" else after,
        fate="skip",
        stale=before != start,
        carries_damage=carries_damage(pinned),
    )
    # Our own sample enemies stay as they are unless the GM asks otherwise.
    if proposal.players or proposal.fleet or proposal.id in own.all(kind):
        proposal.fate = "lose" if lost else "carry"
    return proposal


def _places(result: Json, now: Definitions, own: Definitions, force: str | None) -> Iterator[Place]:
    """Where the campaign may keep a ship or an army: in the fleet that was met, under its id, or in another fleet."""
    fleets = now.all("fleet") if result["kind"] == "ship" else {}

    def aboard(keys: Iterable[str]) -> Iterator[tuple[str, int]]:
        for key in keys:
            yield from ((key, at) for at, ship in enumerate(fleets[key]["ships"]) if ship["name"] == result["name"])

    if result.get("id") in now.all(result["kind"]):
        yield result["id"]
    elif force and force in fleets:
        yield from aboard([force])
    else:
        yield from aboard(key for key in own.all("fleet") if key in fleets)


def _is_needed(kind: str, key: Place, now: Definitions) -> bool:
    """Whether it is a copy of one that we ship, or a saved scenario names it."""
    sides = [side for scenario in now.all("scenario").values() for side in scenario.get("sides", ())]
    return key in bundled().all(kind) or any(side.get(kind) == key for side in sides)


def _lasting(kind: str, document: Json, definitions: Definitions) -> Json:
    return condition(document, definitions) if kind == "ship" else {"units": roster(document, definitions)}


def _ship_after(before: Json, start: Json, changes: Json, rules: Definitions) -> Json:
    """Only what the game itself changed is carried, so that an old game never undoes a later one."""
    after = before | {name: changes[name] for name in LASTING if changes.get(name, start[name]) != start[name]}
    after["status"] = max(before["status"], after["status"], key=STATUSES.index)
    after["hands"] = min(before["hands"], after["hands"])
    after["damage"] = round(after["damage"], 4) if carries_damage(rules) else 0
    return after


def _units_after(units: list[Json], result: Json) -> Iterator[Json]:
    """A roster after a battle that it may have fought in part, or amended. Units are recognised by name."""
    survivors = iter(result["changes"].get("units", ()))
    fought: dict[str, list[tuple[int, Json]]] = {}
    for one in result["fielded"]:
        became = next(survivors) if one["survives"] else {"men": 0}
        fought.setdefault(say(one["name"], "en"), []).append((one["men"], became))
    for unit in units:
        namesakes = fought.get(say(unit["name"], "en"))
        start, became = namesakes.pop(0) if namesakes else (0, {"men": 0})
        if (men := unit["men"] + became["men"] - start) > 0:
            yield unit | {name: became[name] for name in _EARNED if name in became} | {"men": men}


def decide(proposals: Iterable[Proposal], decisions: Iterable[Json]) -> list[Proposal]:
    """The proposals as the GM has amended them. One with no decision stands as proposed."""
    decided = {proposal.key: proposal for proposal in proposals}
    for decision in decisions:
        proposal = decided.get(decision["key"])
        if proposal is None or decision.get("fate", "skip") not in proposal.fates:
            raise BadInput("campaign.unknown_decision")
        after = _amended(proposal.after, decision.get("changes", {}))
        decided[proposal.key] = replace(proposal, fate=decision.get("fate", proposal.fate), after=after)
    return [proposal for proposal in decided.values() if proposal.fate != "skip"]


def _amended(after: Json, changes: Json) -> Json:
    """A ship takes new values. An army takes ``men``: a new strength for some units, by their place."""
    if changes.keys() == {"men"} and "units" in after:
        units = enumerate(after["units"])
        return {"units": [unit | {"men": changes["men"].get(str(at), unit["men"])} for at, unit in units]}
    if not changes.keys() <= after.keys():
        raise BadInput("campaign.unknown_decision")
    return after | changes


def carry(
    decided: Iterable[Proposal], now: Definitions, binned: Collection[str] = ()
) -> tuple[list[Edit], list[Remark]]:
    """The edits that carry out the GM's decisions, and the lines that tell them. No prize takes a `binned` id."""
    party, lines = party_of(now), []
    documents: list[Json] = []
    removals: list[Edit] = []
    fleets: dict[str, list[Json | None]] = {}
    for proposal in decided:
        changes = {name: value for name, value in proposal.after.items() if value != proposal.before[name]}
        lines += _tell(proposal)
        if proposal.fleet:
            key, at = proposal.fleet
            ship = now.get("fleet", key)["ships"][at] | changes
            fleets.setdefault(key, list(now.get("fleet", key)["ships"]))[at] = (
                ship if proposal.fate == "carry" else None
            )
            if proposal.fate == "prize":
                documents.append(_prize(ship, {*now.all("ship"), *binned, *party["ships"]}))
                party = party | {"ships": [*party["ships"], documents[-1]["id"]]}
        elif proposal.fate == "lose" and proposal.disbands and proposal.id:
            removals.append(removal_of(now.get("army", proposal.id)))
        elif proposal.fate == "lose":
            shelf = SHELVES[proposal.kind]
            party = party | {shelf: [key for key in party[shelf] if key != proposal.id]}
        elif proposal.id:
            documents.append(now.get(proposal.kind, proposal.id) | changes)
    documents += [now.get("fleet", key) | {"ships": list(filter(None, ships))} for key, ships in fleets.items()]
    edits = [edit for new in documents for edit in edit_of(now.all(new["kind"]).get(new["id"]), new)]
    return edits + removals + edit_of(party_of(now), party), lines


def _prize(ship: Json, taken: Collection[str]) -> Json:
    """A captured ship joins the party without her officers, or what the GM knew of them."""
    theirs = ("crew", "temperament", "breaking_point", "motive", "notes", "flag")
    head = {"format": FORMAT, "kind": "ship", "id": free_id("ship", ship["name"], taken), "origin": "house"}
    return {name: value for name, value in ship.items() if name not in theirs} | head


def _tell(proposal: Proposal) -> list[Remark]:
    """Players read what befell their own, and what they took. The state of an enemy stays the GM's."""
    if proposal.fate == "prize":
        return [Remark(text("campaign.line.prize", name=proposal.name))]
    if proposal.fate == "lose":
        return [Remark(text("campaign.line.lost", name=proposal.name), secret=not proposal.players)]
    tell = narration.ship_lines if proposal.kind == "ship" else narration.army_lines
    return [Remark(words, not proposal.players) for words in tell(proposal.name, proposal.before, proposal.after)]
