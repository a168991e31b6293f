"""The requests that have moved a game, so that sending one again changes nothing and gets the same reply."""

from sqlite3 import Connection

import msgspec

from .claims import Holder
from .games import Record
from .rows import insert, to_json

#: Older requests are still recognised, but get the game as it stands rather than their first reply.
REVISIONS_KEPT = 500


class Answer(msgspec.Struct, array_like=True):
    """All that a reply depended on besides the stored state and events."""

    #: As the request left it.
    record: Record
    #: The revision that the request found.
    before: int
    seat: str
    lang: str
    holders: dict[str, list[Holder]]


def earlier(connection: Connection, record: Record, user: str, request_id: str) -> tuple[bool, Answer | None]:
    """Whether this request has been applied, and how it was answered unless that was long ago."""
    row = connection.execute(
        "SELECT answer FROM requests WHERE game = ? AND user = ? AND id = ?", (record.id, user, request_id)
    ).fetchone()
    if row is None or row["answer"] is None:
        return row is not None, None
    answer = msgspec.json.decode(row["answer"], type=Answer)
    return True, answer if answer.record.revision >= record.revision - REVISIONS_KEPT else None


def keep(connection: Connection, user: str, request_id: str, answer: Answer) -> None:
    insert(connection, "requests", game=answer.record.id, user=user, id=request_id, answer=to_json(answer))
