"""A voyage under way: its ships as they stand, and work at its ports of call."""

from collections.abc import Collection

from weathergage import Match
from weathergage.campaign import port, voyage_ships
from weathergage.campaign.entries import Entry
from weathergage.campaign.ledger import Ledger
from weathergage.campaign.overview import ship_at_a_glance
from weathergage.core.data import Json
from weathergage.core.errors import NotFound, NotOpen
from weathergage.core.wording import text
from weathergage.voyage.ashore import port_of_call
from weathergage.voyage.state import Passage

from ..store import logbook
from ..store.games import Record
from ..store.logbook import Line
from .links import require_as_reviewed, seal_past, story_of
from .shapes import PortOfCall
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
    line.links["resumed"] = seal_past(snapshot, voyage, voyage_ships.refit(ledger))
    logbook.update(snapshot.connection, snapshot.id, line)
    return line
