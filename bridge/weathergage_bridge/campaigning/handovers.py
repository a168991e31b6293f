"""From any finished game into its campaign, and into the voyage that it interrupted."""

from typing import cast

from weathergage import Match
from weathergage.campaign import encounters, handover, plunder, rule_changes, voyage_ships
from weathergage.campaign.entries import Entry, Remark
from weathergage.campaign.narration import paired
from weathergage.campaign.party import coin_of
from weathergage.campaign.proposals import Proposal, propose
from weathergage.campaign.shapes import Lot
from weathergage.core.data import Json
from weathergage.core.definitions import Definitions
from weathergage.core.errors import NotOpen
from weathergage.core.seats import GM, PUBLIC
from weathergage.core.ships import hold_of, tons_aboard
from weathergage.core.wording import text

from ..shapes import GameSummary
from ..store import games, logbook
from ..store.games import Record
from . import fights, voyages
from .links import require_as_reviewed, seal_past, story_of
from .shapes import HandoverReply, ProposalReply, UnitChange
from .snapshot import Snapshot


def review_of(snapshot: Snapshot, record: Record, foreman: int | None) -> HandoverReply:
    """All that the GM reviews of one game, unworded."""
    match, done = snapshot.match(record.id), snapshot.handed_over.get(record.id)
    changed = [] if match.ending() else rule_changes.changed_documents(match, snapshot.now)
    review: HandoverReply = {
        "revision": record.revision,
        "coin": coin_of(snapshot.now),
        "done": snapshot.shown(done) if done else None,
        "rules_changed": [one.get("name") or text(f"{record.game}.name") for one in changed],
    }
    if done:
        review["resumed"] = cast(GameSummary | None, snapshot.games.get(done.linked("resumed") or ""))
        review["played_since"] = record.head != done.links["game"].head
        return review
    if match.ending():
        _add_proposals(review, snapshot, record, match)
    if voyages.is_under_way(match):
        _add_voyage(review, snapshot, record, match, foreman)
    return review


def _add_voyage(review: HandoverReply, snapshot: Snapshot, record: Record, match: Match, foreman: int | None) -> None:
    ledger, _has_changed = voyages.mustered(snapshot, record, match)
    review["encounters"] = fights.sightings(snapshot, record, match)
    review["gunnery"] = encounters.gunnery(match.state.weather, snapshot.now)
    review["ships"] = [ship.source for ship in match.state.ships]
    review["carried"] = [line.words for line in ledger.lines]
    review["sea_fights"] = encounters.sea_fights()
    review["port"] = voyages.port_now(snapshot, record, match, ledger, foreman)


def _add_proposals(review: HandoverReply, snapshot: Snapshot, record: Record, match: Match) -> None:
    played = snapshot.played(record, match)
    proposals = propose(played, snapshot.now, snapshot.own)
    interrupted, usual = _interrupted(snapshot, record, proposals)
    # A ship that is in no library has something to carry only into a voyage.
    proposals = [one for one in proposals if one.id or one.fleet or not one.players or usual]
    review["proposals"] = [_shown(proposal, snapshot.now) for proposal in proposals]
    review["remarks"] = played.remarks()
    review["voyages"], review["voyage"] = cast(list[GameSummary], interrupted), usual
    review["choices_left"] = any(choice["action"]["type"] != "refit" for choice in match.choices(GM))
    if crews := [one.after["hands"] for one in proposals if one.kind == "ship" and one.players and not one.lost]:
        review["share_rate"] = plunder.share_rate(sum(crews), snapshot.now)


def _shown(proposal: Proposal, now: Definitions) -> ProposalReply:
    plain = ProposalReply.__required_keys__
    shown = cast(ProposalReply, {name: getattr(proposal, name) for name in plain})
    ship = proposal.document
    if proposal.kind == "army":
        shown["units"] = _unit_changes(proposal.before["units"], proposal.after["units"])
        shown["replacements"] = proposal.replacements or ""
        shown["supplies"] = {key: _unit_changes(proposal.before["units"], one) for key, one in proposal.rosters.items()}
    elif proposal.can_be_plundered:
        goods, least = cast(list[Lot], proposal.goods), plunder.least_crew(ship, now)
        shown["spoils"] = {"goods": goods, "ransom": plunder.ransom_for(ship, now), "least_crew": least}
    elif proposal.players and not proposal.lost:
        room = max(hold_of(ship, now) - tons_aboard(ship), 0)
        shown["captor"] = {"room": room, "least_crew": plunder.least_crew(ship, now)}
    return shown


def _unit_changes(before: list[Json], after: list[Json]) -> list[UnitChange]:
    places = {unit["id"]: at for at, unit in enumerate(after)}
    changes = [{"before": old, "after": new, "index": places.get(old["id"])} for old, new in paired(before, after)]
    return cast(list[UnitChange], changes)


def _interrupted(snapshot: Snapshot, record: Record, proposals: list[Proposal]) -> tuple[list[Json], str | None]:
    """The voyages that a game may have interrupted, and the one that it came from."""
    if record.game == voyages.GAME:
        return [], None
    found = voyages.carrying(snapshot, {proposal.id for proposal in proposals if proposal.kind == "ship"})
    opener = snapshot.opener_of(record.id)
    came_from = opener.linked("game") if opener else None
    if came_from is None or came_from not in snapshot.games.keys() - snapshot.handed_over.keys():
        return found, None
    return [snapshot.games[came_from], *(voyage for voyage in found if voyage["id"] != came_from)], came_from


def hand_over(snapshot: Snapshot, record: Record, order: Json) -> None:
    match = snapshot.match(record.id)
    require_as_reviewed(snapshot, record, match, order["revision"])
    ending = match.ending()
    if ending is None:
        raise NotOpen("campaign.not_over")
    played = snapshot.played(record, match)
    proposals = propose(played, snapshot.now, snapshot.own)
    voyage = _voyage_to_resume(snapshot, record, proposals, order)
    ledger = voyages.mustered(snapshot, voyage, snapshot.match(voyage.id))[0] if voyage else snapshot.ledger()
    ledger.gain(order.get("money", 0))
    voyage_ships.pay_for_provisions(played, ledger)
    handover.carry(handover.decide(proposals, order.get("decisions", ())), ledger, order.get("share", 0))
    for words in played.remarks():
        ledger.tell(words, secret=True)
    edits = ledger.edits()
    if not (edits or ledger.money or ledger.lines):
        ledger.tell(text("campaign.line.nothing"), secret=True)
    title = text("campaign.title.handover", title=match.title_for(PUBLIC, record.title))
    lines = [*story_of(snapshot, record), Remark(ending.reason), *ledger.lines]
    entry = Entry("handover", title, lines, secret=not record.shown, money=ledger.money, edits=edits)
    line = logbook.record(snapshot.connection, snapshot.id, entry)
    line.links["game"] = seal_past(snapshot, record)
    if voyage:
        line.links["resumed"] = seal_past(snapshot, voyage, voyage_ships.refit(ledger))
    logbook.update(snapshot.connection, snapshot.id, line)


def _voyage_to_resume(snapshot: Snapshot, record: Record, proposals: list[Proposal], order: Json) -> Record | None:
    interrupted, usual = _interrupted(snapshot, record, proposals)
    wanted = order.get("voyage", usual)
    if wanted and all(other["id"] != wanted for other in interrupted):
        raise NotOpen("campaign.not_that_voyage")
    return games.find(snapshot.connection, wanted) if wanted else None


def apply_rules(snapshot: Snapshot, record: Record, revision: int) -> None:
    """Give a game the campaign's rules as they are now, as one step that undo takes back."""
    match = snapshot.match(record.id)
    require_as_reviewed(snapshot, record, match, revision)
    if not rule_changes.changed_documents(match, snapshot.now):
        raise NotOpen("campaign.same_rules")
    games.commit(snapshot.connection, record, rule_changes.under_new_rules(match, snapshot.now))
