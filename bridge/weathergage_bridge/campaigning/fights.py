"""Opening a sea fight: for a voyage's encounter, or for the party outside any voyage."""

from hashlib import blake2b

from weathergage import Match
from weathergage.campaign import encounters, voyage_ships
from weathergage.campaign.entries import Entry, Remark
from weathergage.campaign.party import members, usual_edition
from weathergage.core.data import Json
from weathergage.core.errors import NotFound, NotOpen
from weathergage.core.wording import text
from weathergage.voyage.state import Encounter

from ..store import campaigns, games, logbook
from ..store.games import Record
from ..store.logbook import Link
from .links import require_as_reviewed, seal_past, story_of
from .shapes import Sighting
from .snapshot import Snapshot
from .voyages import is_under_way, mustered


def sightings(snapshot: Snapshot, voyage: Record, match: Match) -> list[Sighting]:
    fights, now = _fights(snapshot, voyage.id), snapshot.now
    return [
        {
            "key": key,
            "day": met.day,
            "name": met.name,
            "stage": met.stage,
            "force": met.force,
            "gunnery": encounters.gunnery(met.weather, now),
            "enemy": enemy,
            "enemy_name": encounters.name_of_enemy(enemy, now),
            "fight": fights.get(key),
        }
        for key, met in encounters.met(match.state).items()
        for enemy in [encounters.usual_enemy(met, now)]
    ]


def _fights(snapshot: Snapshot, voyage: str) -> dict[str | None, str]:
    """The fight that each encounter opened. One that was binned unplayed leaves its encounter open."""
    return {
        line.entry.encounter: fight
        for line in snapshot.lines
        if line.entry and line.linked("game") == voyage and (fight := line.linked("opened"))
        if fight in snapshot.games or fight in snapshot.handed_over
    }


def open_fight(snapshot: Snapshot, voyage: Record, order: Json) -> str:
    """Start a sea fight with the ships of a voyage as they stand, and return its id."""
    match = snapshot.match(voyage.id)
    if not is_under_way(match):
        raise NotOpen("campaign.not_at_sea")
    require_as_reviewed(snapshot, voyage, match, order["revision"])
    met = _encounter(snapshot, voyage, match, order.get("encounter"))
    order = _completed(order, met, snapshot) | {"edition": match.state.edition}
    is_shown = order.get("shown", voyage.shown)
    ledger, has_changed = mustered(snapshot, voyage, match)
    weather = {**encounters.gunnery(met.weather, snapshot.now)}
    weather["amount"] = order.get("gunnery", weather["amount"])
    entry = Entry(
        "encounter",
        text("campaign.title.encounter", day=met.day, title=voyage.title),
        [*story_of(snapshot, voyage), Remark(text("campaign.line.weather", **weather)), *ledger.lines],
        secret=not (voyage.shown and is_shown),
        money=ledger.money,
        edits=ledger.edits(),
        encounter=order.get("encounter"),
        force=order["enemy"]["id"] if order["enemy"]["kind"] == "fleet" else None,
    )
    line = logbook.record(snapshot.connection, snapshot.id, entry)
    # Taking the fight back and opening it again brings the same enemy, as undo brings the same dice.
    seed = f"{match.table.streams.seed}/{order.get('encounter', len(snapshot.lines))}"
    sealed = seal_past(snapshot, voyage, voyage_ships.refit(ledger) if has_changed else None)
    # After any move in the voyage, since phones and the TV follow the game that moved last.
    fight = _start(snapshot, voyage_ships.fighting_ships(ledger), met, order | {"shown": is_shown}, seed)
    line.links = {"game": sealed, "opened": Link(fight)}
    logbook.update(snapshot.connection, snapshot.id, line)
    return fight


def open_party_fight(snapshot: Snapshot, order: Json) -> str:
    """Start a sea fight with some of the party's ships, or all of them, outside any voyage."""
    ours = [snapshot.now.get("ship", key) for key in order.get("ships", ())] or members("ship", snapshot.now)
    met = encounters.unplanned(None)
    order = {"edition": usual_edition(snapshot.now)} | _completed(order, met, snapshot)
    return _start(snapshot, ours, met, order, snapshot.dice_seed())


def _completed(order: Json, met: Encounter, snapshot: Snapshot) -> Json:
    return {"game": encounters.sea_fights()[0], "enemy": encounters.usual_enemy(met, snapshot.now)} | order


def _start(snapshot: Snapshot, ours: list[Json], met: Encounter, order: Json, enemy_seed: str) -> str:
    now = campaigns.definitions(snapshot.connection, snapshot.id)
    seed = order.get("seed", int.from_bytes(blake2b(enemy_seed.encode(), digest_size=4).digest()))
    scenario = encounters.fight(ours, met, order, now, seed)
    started = Match.start(scenario, order.get("seed"), now)
    return games.create(snapshot.connection, started, snapshot.id, shown=order.get("shown", True), scenario=scenario).id


def _encounter(snapshot: Snapshot, voyage: Record, match: Match, key: str | None) -> Encounter:
    if key is None:
        return encounters.unplanned(match.state)
    if key in _fights(snapshot, voyage.id):
        raise NotOpen("campaign.already_fought")
    met = encounters.met(match.state).get(key)
    if met is None:
        raise NotFound("campaign.no_such_encounter")
    return met
