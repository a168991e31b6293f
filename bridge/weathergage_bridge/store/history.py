"""Undo and redo, which move between stored states and never run the rules again."""

from sqlite3 import Connection, Row

from weathergage.core.data import Json
from weathergage.core.errors import NotOpen
from weathergage.core.seats import PUBLIC
from weathergage.core.wording import text

from . import events, games
from .games import Record
from .rows import insert


def can_undo(record: Record) -> bool:
    return record.head > record.floor


def undo(connection: Connection, record: Record) -> list[Json]:
    """Take back the last action with the dice typed for it and, if it resolved a phase, the orders pooled for it."""
    if not can_undo(record):
        raise NotOpen("handed_over" if record.head else "nothing_to_undo")
    oldest = _state(connection, record, record.head)
    passed_over = ("pending", "pooled") if oldest["stage"] == "resolving" else ("pending",)
    while (
        oldest["parent"] > record.floor
        and (parent := _state(connection, record, oldest["parent"]))["stage"] in passed_over
    ):
        oldest = parent
    record.redo += ((record.head, record.revision + 1),)
    _jump(connection, record, oldest["parent"])
    return events.retract(connection, record.id, oldest["logged"], record.revision)


def redo(connection: Connection, record: Record) -> list[Json]:
    """Go forward to the state that the last undo left, and log its events anew."""
    if not record.redo:
        raise NotOpen("nothing_to_redo")
    (head, undone_at), record.redo = record.redo[-1], record.redo[:-1]
    passed, since = head, undone_at
    while passed != record.head:
        state = _state(connection, record, passed)
        connection.execute(
            "UPDATE states SET logged = ? WHERE game = ? AND revision = ?", (record.revision + 1, record.id, passed)
        )
        passed, since = state["parent"], state["logged"]
    again = events.retracted_by(connection, record.id, since, undone_at)
    _jump(connection, record, head)
    return events.append(connection, record.id, record.revision, again)


def carry_on_from(connection: Connection, game_id: str, revision: int) -> None:
    """After a restore, move a game past the revision that clients have seen, retracting what the backup lacks."""
    row = connection.execute("SELECT revision, head FROM games WHERE id = ?", (game_id,)).fetchone()
    if row is None or row["revision"] == revision:
        return
    after = max(revision, row["revision"]) + 1
    connection.execute("UPDATE games SET revision = ?, barrier = ? WHERE id = ?", (after, after, game_id))
    insert(connection, "jumps", game=game_id, revision=after, head=row["head"])
    notice = {"text": text("bridge.restored"), "see": [PUBLIC], "retracts_from": events.first_id(row["revision"] + 1)}
    events.append(connection, game_id, after, [notice])


def _state(connection: Connection, record: Record, revision: int) -> Row:
    row: Row = connection.execute(
        "SELECT parent, stage, logged FROM states WHERE game = ? AND revision = ?", (record.id, revision)
    ).fetchone()
    return row


def _jump(connection: Connection, record: Record, head: int) -> None:
    record.revision += 1
    record.head, record.barrier = head, record.revision
    insert(connection, "jumps", game=record.id, revision=record.revision, head=head)
    games.save(connection, record)
