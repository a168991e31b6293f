"""Carrying a game into the campaign, as the GM decides."""

from collections.abc import Iterable
from dataclasses import replace

from ..core.data import Json
from ..core.errors import BadInput
from ..core.ids import identified
from ..core.wording import text
from . import armies, narration, plunder
from .ledger import Ledger
from .party import with_same_change
from .proposals import Proposal

_TERMS = ("goods", "prize_crew", "ransom", "by")


def decide(proposals: Iterable[Proposal], decisions: Iterable[Json]) -> list[Proposal]:
    """The proposals as the GM has amended them. One with no decision stands as proposed."""
    decided = {proposal.key: proposal for proposal in proposals}
    for decision in decisions:
        proposal = decided.get(decision["key"])
        if proposal is None or decision.get("fate", "skip") not in proposal.fates:
            raise BadInput("campaign.unknown_decision")
        if (answer := decision.get("replacements")) in proposal.rosters:
            proposal = replace(proposal, replacements=answer, after={"units": proposal.rosters[str(answer)]})
        decided[proposal.key] = replace(
            proposal,
            fate=decision.get("fate", proposal.fate),
            after=_amended(proposal.after, decision.get("changes", {})),
            terms={name: decision[name] for name in _TERMS if name in decision},
        )
    return [proposal for proposal in decided.values() if proposal.fate != "skip"]


def _amended(after: Json, changes: Json) -> Json:
    """A ship takes new values. An army takes ``men``: a new strength for some units, by their place."""
    if changes.keys() == {"men"} and "units" in after:
        units = enumerate(after["units"])
        return {"units": [unit | {"men": changes["men"].get(str(at), unit["men"])} for at, unit in units]}
    if not changes.keys() <= after.keys():
        raise BadInput("campaign.unknown_decision")
    return after | changes


def carry(decided: list[Proposal], ledger: Ledger, share: float = 0) -> None:
    """Our own ships come first, since plunder takes hands and room as the fight left them."""
    ours: dict[int, str] = {}
    for proposal in decided:
        if proposal.kind == "army":
            _carry_army(proposal, ledger)
        elif proposal.players and not proposal.fleet:
            key = _carry_our_ship(proposal, ledger)
            ours |= {proposal.key: key} if key and proposal.fate == "carry" else {}
    for proposal in decided:
        if proposal.kind == "ship" and (proposal.fleet or not proposal.players):
            _carry_their_ship(proposal, ledger, ours)
    if share:
        plunder.share_out(share, list(ours.values()), ledger)


def _carry_army(proposal: Proposal, ledger: Ledger) -> None:
    key, is_secret = proposal.id or ledger.new_id("army", proposal.document), not proposal.players
    if proposal.fate == "lose":
        ledger.tell(text("campaign.line.lost", name=proposal.name), secret=is_secret)
        if proposal.disbands:
            ledger.remove("army", key)
        else:
            ledger.discharge("army", key)
        return
    for words in narration.army_lines(proposal.name, proposal.before, proposal.after):
        ledger.tell(words, secret=is_secret)
    army = proposal.document | {"id": key} | (proposal.after if proposal.after != proposal.before else {})
    ledger.put(armies.with_usual_supply(army, proposal.replacements))


def _carry_our_ship(proposal: Proposal, ledger: Ledger) -> str | None:
    """Returns her id, if the library or the voyage has her."""
    key: str | None = proposal.id or proposal.document.get("id")
    if proposal.id is None and key not in ledger.sailing:
        key = None
    if proposal.fate == "lose":
        ledger.tell(text("campaign.line.lost", name=proposal.name))
        if key:
            _lose(key, ledger)
        return key
    if key:
        for words in narration.ship_lines(proposal.name, proposal.before, proposal.after):
            ledger.tell(words)
        ledger.change_ship(key, proposal.before, proposal.after)
    return key


def _lose(key: str, ledger: Ledger) -> None:
    ledger.discharge("ship", key)
    if key in ledger.now.all("ship"):
        ledger.put(ledger.now.get("ship", key) | {"sunk": True})
    if key in ledger.sailing:
        ledger.sailing[key].gone = "lost"


def _carry_their_ship(proposal: Proposal, ledger: Ledger, ours: dict[int, str]) -> None:
    """Players read what they took. The state of an enemy stays the GM's."""
    ship = with_same_change(proposal.document, proposal.before, proposal.after, ledger.now)
    ship = plunder.take(ship, proposal, ours, ledger)
    is_kept, is_at_large = bool(proposal.id or proposal.fleet), proposal.fate in ("carry", "ransom")
    if proposal.fate == "lose" and is_kept:
        ledger.tell(text("campaign.line.lost", name=proposal.name), secret=not proposal.players)
    if is_at_large and is_kept:
        for words in narration.ship_lines(proposal.name, proposal.before, proposal.after):
            ledger.tell(words, secret=not proposal.players)
    if proposal.fleet:
        fleet = identified(ledger.now.get("fleet", proposal.fleet[0]))
        ships = [ship if one["id"] == ship["id"] else one for one in fleet["ships"]]
        if not is_at_large or ship != proposal.document:
            ledger.put(fleet | {"ships": [one for one in ships if is_at_large or one is not ship]})
    elif proposal.id and is_at_large:
        ledger.put(ship)
    elif proposal.id and proposal.fate != "prize":
        _lose(proposal.id, ledger)
