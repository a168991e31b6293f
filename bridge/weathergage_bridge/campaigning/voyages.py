"""What interrupts a voyage: a fight, or work at a port of call."""

from collections.abc import Collection
from hashlib import blake2b

from weathergage import Match
from weathergage.campaign import encounters, port, voyage_ships
from weathergage.campaign.entries import Entry, Remark
from weathergage.campaign.ledger import Ledger
from weathergage.campaign.overview import ship_at_a_glance
from weathergage.campaign.party import members, usual_edition
from weathergage.core.data import Json
from weathergage.core.errors import NotFound, NotOpen
from weathergage.core.wording import text
from weathergage.voyage.ashore import port_of_call
from weathergage.voyage.state import Encounter, Passage

from ..store import campaigns, games, logbook
from ..store.games import Record
from ..store.logbook import Line, Link
from .links import fix_past, require_as_reviewed, story_of
from .shapes import PortOfCall, Sighting
from .snapshot import Snapshot

GAME = "voyage"


def is_under_way(match: Match) -> bool:
    """Until it is handed over, even once in port: the enemy may have come on the last day."""
    return isinstance(match.state, Passage) and bool(match.state.afloat)


def carrying(snapshot: Snapshot, ships: Collection[str | None]) -> list[Json]:
    """The voyages that one of these ships of the library is on, and that have not been handed over."""
    return [
        game
        for game in snapshot.games.values()
        if game["game"] == GAME
        and game["id"] not in snapshot.handed_over
        and any(ship.source and ship.source in ships for ship in snapshot.match(game["id"]).state.afloat)
    ]


def mustered(snapshot: Snapshot, voyage: Record, match: Match) -> tuple[Ledger, bool]:
    """A ledger that holds the voyage's ships and what it has done to them so far, and whether it has done any."""
    ledger = snapshot.ledger()
    return ledger, voyage_ships.muster(match.state, snapshot.played(voyage, match), ledger)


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
    fight = _start(snapshot, voyage_ships.fighting_ships(ledger), met, order | {"shown": is_shown}, seed)
    line.links = {
        "game": fix_past(snapshot, voyage, voyage_ships.refit(ledger) if has_changed else None),
        "opened": Link(fight),
    }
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


def port_now(
    snapshot: Snapshot, voyage: Record, match: Match, ledger: Ledger, foreman: int | None
) -> PortOfCall | None:
    """What the port in which a voyage lies offers each of its ships."""
    name = port_of_call(match.state)
    if name is None:
        return None
    last = next((line for line in reversed(snapshot.lines) if line.linked("resumed") == voyage.id), None)
    is_latest = last is not None and last.is_a("port") and last.links["resumed"].head == voyage.head
    return {
        "name": name,
        "purse": ledger.purse,
        "ships": [
            {"ship": ship_at_a_glance(one.document, ledger.now), **port.offers(key, ledger, foreman)}
            for key, one in ledger.sailing.items()
        ],
        "last": snapshot.shown(last) if last and is_latest else None,
    }


def work_at_call(snapshot: Snapshot, voyage: Record, ship: str, order: Json) -> Line:
    """Have work done at a port of call. The voyage goes on with the ship as she then is, that many days later."""
    match = snapshot.match(voyage.id)
    name = port_of_call(match.state) if is_under_way(match) else None
    if name is None:
        raise NotOpen("campaign.not_in_port")
    require_as_reviewed(snapshot, voyage, match, order["revision"])
    ledger, _has_changed = mustered(snapshot, voyage, match)
    if ship not in ledger.sailing:
        raise NotFound("campaign.not_on_voyage")
    title = text("campaign.title.port_of_call", port=name, ship=ledger.ship(ship)["name"])
    port.work(ship, order, ledger, snapshot.dice_seed())
    lines = [*story_of(snapshot, voyage), *ledger.lines]
    entry = Entry("port", title, lines, secret=not voyage.shown, money=ledger.money, edits=ledger.edits())
    line = logbook.record(snapshot.connection, snapshot.id, entry)
    line.links["resumed"] = fix_past(snapshot, voyage, voyage_ships.refit(ledger))
    logbook.update(snapshot.connection, snapshot.id, line)
    return line
