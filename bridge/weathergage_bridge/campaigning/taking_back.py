"""Taking a logbook entry back: all of it, and only once nothing that came after rests on it."""

from weathergage.campaign.entries import Entry, pay, reverted, touch_the_same
from weathergage.core.data import Json
from weathergage.core.errors import NotOpen

from ..store import bin, campaigns, games, history, logbook
from ..store.logbook import Line, Link
from .snapshot import Snapshot


def take_back(snapshot: Snapshot, line_id: str) -> None:
    connection, campaign = snapshot.connection, snapshot.id
    line = logbook.find(snapshot.lines, line_id)
    if line.entry is None:
        raise NotOpen("campaign.game_is_no_entry")
    for later in reversed(snapshot.lines[snapshot.lines.index(line) + 1 :]):
        _require_independent(snapshot, line, line.entry, later)
    pay(logbook.purse(connection, campaign), -line.entry.money)
    for role, link in line.links.items():
        _release(snapshot, role, link)
    for edit in reversed(line.entry.edits):
        document = reverted(edit, campaigns.definitions(connection, campaign))
        if document is None:
            # What the entry made goes without a trace: in the bin it would be a twin of what is made again.
            campaigns.bin_document(connection, campaign, edit.kind, edit.id)
            campaigns.drop_document(connection, campaign, edit.kind, edit.id)
        else:
            campaigns.put_document(connection, campaign, document)
    logbook.remove(connection, campaign, line.id)


def _require_independent(snapshot: Snapshot, line: Line, entry: Entry, later: Line) -> None:
    if later.entry is not None:
        shared = {link.id for link in line.links.values()} & {link.id for link in later.links.values()}
        if shared - {""} or touch_the_same(entry, later.entry):
            raise NotOpen("campaign.later_entry", title=later.entry.title)
    elif later.id in snapshot.games and later.id != line.linked("opened") and _began_with(snapshot, later.id, entry):
        raise NotOpen("campaign.later_game", title=snapshot.games[later.id]["title"])


def _began_with(snapshot: Snapshot, game_id: str, entry: Entry) -> bool:
    """Whether a game took a ship or an army as an entry had left it."""
    if not entry.edits:
        return False
    match = snapshot.match(game_id)
    in_fleets = [ship for edit in entry.edits if edit.kind == "fleet" for ship in edit.after["ships"]]
    edited = {(edit.kind, edit.id) for edit in entry.edits}
    return any(
        (taken["kind"], taken.get("id")) in edited or any(_is_same_ship(taken, ship) for ship in in_fleets)
        for taken in match.game.consequences(match.state)
    )


def _is_same_ship(fielded: Json, ship: Json) -> bool:
    return bool(fielded["id"] == ship.get("id") if fielded.get("id") else fielded["name"] == ship["name"])


def _release(snapshot: Snapshot, role: str, link: Link) -> None:
    """Put a game back as it was before the entry."""
    connection = snapshot.connection
    if link.id not in snapshot.games:
        if role != "opened" and bin.holds_game(connection, link.id):
            raise NotOpen("campaign.game_in_bin")
        return
    record = games.find(connection, link.id)
    if (role != "game" or link.moved) and record.head != link.head:
        raise NotOpen(f"campaign.played_since.{'opened' if role == 'opened' else 'resumed'}", title=record.title)
    if role == "opened":
        games.put_in_bin(connection, record)
        return
    if link.moved:
        record.floor = link.floor
        history.undo(connection, record)
    # This also forgets the redo, which would bring back half of the hand-over.
    games.set_floor(connection, record, link.floor)
