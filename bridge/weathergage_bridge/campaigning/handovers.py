"""Hand-overs: from a voyage into a fight, and from any finished game into its campaign."""

from dataclasses import asdict

from weathergage import Match
from weathergage.campaign import amending, encounters, handover
from weathergage.campaign.entries import Entry, Remark
from weathergage.campaign.handover import Proposal
from weathergage.campaign.logbook import highlights
from weathergage.campaign.narration import paired
from weathergage.campaign.overview import coin_of
from weathergage.core.data import Json
from weathergage.core.errors import NotFound, NotOpen
from weathergage.core.seats import GM, PUBLIC
from weathergage.core.wording import text

from ..store import campaigns, events, games, logbook
from ..store.games import Record
from ..store.logbook import Link
from .snapshot import Snapshot


def account(snapshot: Snapshot, record: Record) -> Json:
    """All that the GM reviews of one game, unworded."""
    match, done = snapshot.match(record.id), snapshot.handed_over.get(record.id)
    changed = [] if match.ending() else amending.changed(record.game, match.definitions, snapshot.now)
    told = {
        "revision": record.revision,
        "coin": coin_of(snapshot.now),
        "done": done and snapshot.shown(done),
        "rules_changed": [one.get("name") or text(f"{record.game}.name") for one in changed],
    }
    if done:
        resumed = snapshot.games.get(done.linked("resumed") or "")
        return told | {"resumed": resumed, "played_since": record.head != done.links["game"].head}
    proposals = _proposals(snapshot, record, match)
    if match.ending():
        voyages = _voyages(snapshot, record, proposals)
        opener = _opener(snapshot, record.id)
        came_from = opener and opener.linked("game")
        told |= {
            "proposals": list(map(_shown, proposals)),
            "voyages": voyages,
            "voyage": came_from if any(voyage["id"] == came_from for voyage in voyages) else None,
            "choices_left": bool(match.choices(GM)),
        }
    if not _can_open_a_fight(record, match):
        return told
    fights = _fights(snapshot, record.id)
    return told | {
        "encounters": [met | {"fight": fights.get(met["key"])} for met in encounters.met(match.state, snapshot.now)],
        "gunnery": encounters.gunnery(match.state.weather, snapshot.now),
        "ships": [ship.source for ship in match.state.ships],
        "carried": [line.words for line in handover.carry(_afloat(proposals), snapshot.now)[1]],
    }


def _shown(proposal: Proposal) -> Json:
    shown = asdict(proposal) | {"fates": proposal.fates}
    if proposal.kind == "army":
        pairs = list(paired(proposal.before["units"], proposal.after["units"]))
        places = iter(range(len(pairs)))
        shown["units"] = [{"before": old, "after": new, "index": next(places) if new else None} for old, new in pairs]
    return shown


def _opener(snapshot: Snapshot, game_id: str) -> logbook.Line | None:
    return next((line for line in snapshot.lines if line.linked("opened") == game_id), None)


def _proposals(snapshot: Snapshot, record: Record, match: Match) -> list[Proposal]:
    opener = _opener(snapshot, record.id)
    force = opener.entry.force if opener and opener.entry else None
    began = match.definitions
    if any(line.linked("resumed") == record.id or _opened_from(line, record.id) for line in snapshot.lines):
        # A voyage that has been through a fight was brought into step with its ships, and counts from there.
        began = began.overlay(snapshot.now.all("ship").values())
    return handover.propose(match.game.consequences(match.state), began, snapshot.now, snapshot.own, force)


def _opened_from(line: logbook.Line, voyage: str) -> bool:
    return line.is_a("encounter") and line.linked("game") == voyage


def _afloat(proposals: list[Proposal]) -> list[Proposal]:
    return [proposal for proposal in proposals if proposal.fate == "carry"]


def _voyages(snapshot: Snapshot, record: Record, proposals: list[Proposal]) -> list[Json]:
    """The voyages that a sea fight may have interrupted."""
    if record.game not in encounters.NAVAL_GAMES:
        return []
    return snapshot.voyages_of({proposal.id for proposal in proposals})


def _fights(snapshot: Snapshot, voyage: str) -> dict[str | None, str]:
    """The fight that each encounter opened. One that was binned unplayed leaves its encounter open."""
    return {
        line.entry.encounter: fight
        for line in snapshot.lines
        if line.entry and _opened_from(line, voyage) and (fight := line.linked("opened"))
        if fight in snapshot.games or fight in snapshot.handed_over
    }


def _seal(snapshot: Snapshot, record: Record, *, moved: bool = False) -> Link:
    """Fix a game's past as it is now, since the campaign has come to rest on it."""
    link = Link(record.id, record.floor, record.head, moved)
    games.set_floor(snapshot.connection, record, record.head)
    return link


def _require_as_reviewed(snapshot: Snapshot, record: Record, match: Match, revision: int) -> None:
    if record.id in snapshot.handed_over:
        raise NotOpen("campaign.already_handed_over")
    if revision != record.revision:
        raise NotOpen("stale")
    if match.pending:
        raise NotOpen("die_awaited")


def _story(snapshot: Snapshot, record: Record) -> list[Remark]:
    """What stood out in a game since the logbook last told of it."""
    since = events.first_id(record.floor + 1) if record.floor else 0
    return highlights(events.standing(snapshot.connection, record.id, PUBLIC, since))


def hand_over(snapshot: Snapshot, record: Record, order: Json) -> None:
    """Carry a finished game into its campaign, and into the voyage that it interrupted."""
    match = snapshot.match(record.id)
    _require_as_reviewed(snapshot, record, match, order["revision"])
    ending = match.ending()
    if ending is None:
        raise NotOpen("campaign.not_over")
    proposals = _proposals(snapshot, record, match)
    voyage = order["voyage"] if "voyage" in order else account(snapshot, record)["voyage"]
    if voyage and all(other["id"] != voyage for other in _voyages(snapshot, record, proposals)):
        raise NotOpen("campaign.not_that_voyage")
    decided = handover.decide(proposals, order.get("decisions", ()))
    edits, lines = handover.carry(decided, snapshot.now, campaigns.ids_taken(snapshot.connection, snapshot.id, "ship"))
    title = text("campaign.title.handover", title=record.title)
    lines = [*_story(snapshot, record), Remark(ending.reason), *lines]
    entry = Entry("handover", title, lines, secret=not record.shown, money=order.get("money", 0), edits=edits)
    line = logbook.record(snapshot.connection, snapshot.id, entry)
    line.links["game"] = _seal(snapshot, record)
    if voyage:
        line.links["resumed"] = _resume(snapshot, games.find(snapshot.connection, voyage), decided)
    logbook.update(snapshot.connection, snapshot.id, line)


def _resume(snapshot: Snapshot, voyage: Record, decided: list[Proposal]) -> Link:
    values = encounters.resumed(snapshot.match(voyage.id).state, decided)
    if values:
        match, _events = games.act(snapshot.connection, voyage, GM, {"type": "set", "values": values})
        if match.pending:
            # Losing a ship can end the day. Half a hand-over must not wait on a die.
            games.act(snapshot.connection, voyage, GM, {"type": "answer", "rest": True})
    return _seal(snapshot, voyage, moved=bool(values))


def open_fight(snapshot: Snapshot, voyage: Record, order: Json) -> str:
    """Start a sea fight with the ships of a voyage as they stand, and return its id."""
    match = snapshot.match(voyage.id)
    if not _can_open_a_fight(voyage, match):
        raise NotOpen("campaign.not_at_sea")
    _require_as_reviewed(snapshot, voyage, match, order["revision"])
    met = _encounter(snapshot, voyage, match, order.get("encounter"))
    modifier = met["gunnery"] | ({"amount": order["gunnery"]} if "gunnery" in order else {})
    edits, lines = handover.carry(_afloat(_proposals(snapshot, voyage, match)), snapshot.now)
    enemy = order["enemy"]
    entry = Entry(
        "encounter",
        text("campaign.title.encounter", day=met["day"], title=voyage.title),
        [*_story(snapshot, voyage), Remark(text("campaign.line.weather", **modifier)), *lines],
        secret=not voyage.shown,
        edits=edits,
        encounter=order.get("encounter"),
        force=enemy["id"] if enemy["kind"] == "fleet" else None,
    )
    line = logbook.record(snapshot.connection, snapshot.id, entry)
    now = campaigns.definitions(snapshot.connection, snapshot.id)
    scenario = encounters.fight(match.state, order["game"], order.get("title"), enemy, modifier, now)
    started = Match.start(scenario, order.get("seed"), now)
    fight = games.create(snapshot.connection, started, snapshot.id, shown=order.get("shown", voyage.shown))
    line.links = {"game": _seal(snapshot, voyage), "opened": Link(fight.id)}
    logbook.update(snapshot.connection, snapshot.id, line)
    return fight.id


def _can_open_a_fight(record: Record, match: Match) -> bool:
    """Until it is handed over, even once in port: the enemy may have come on the last day."""
    return record.game == "voyage" and not all(ship.foundered for ship in match.state.ships)


def _encounter(snapshot: Snapshot, voyage: Record, match: Match, key: str | None) -> Json:
    if key is None:
        return {"day": match.state.day, "gunnery": encounters.gunnery(match.state.weather, snapshot.now)}
    if key in _fights(snapshot, voyage.id):
        raise NotOpen("campaign.already_fought")
    met = next((met for met in encounters.met(match.state, snapshot.now) if met["key"] == key), None)
    if met is None:
        raise NotFound("campaign.no_such_encounter")
    return met


def apply_rules(snapshot: Snapshot, record: Record, revision: int) -> None:
    """Give a game the campaign's rules as they are now, as one step that undo takes back."""
    match = snapshot.match(record.id)
    _require_as_reviewed(snapshot, record, match, revision)
    if not amending.changed(record.game, match.definitions, snapshot.now):
        raise NotOpen("campaign.same_rules")
    games.commit(snapshot.connection, record, amending.amended(match, snapshot.now))
