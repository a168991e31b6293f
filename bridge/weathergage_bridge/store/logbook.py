"""A campaign's logbook in the store. Every function works inside its caller's transaction."""

import secrets
from dataclasses import dataclass, field
from hashlib import blake2b
from sqlite3 import Connection

import msgspec

from weathergage import check
from weathergage.campaign.entries import Entry, applied, pay
from weathergage.core.errors import NotFound

from . import campaigns
from .rows import now, to_json


@dataclass(slots=True)
class Link:
    """A game that an entry bears on, with the floor that it had before and the state that it was left in."""

    id: str
    floor: int = 0
    head: int = 0
    #: Whether the entry played an action of its own in it.
    moved: bool = False


@dataclass(slots=True)
class Line:
    """A row of ``logbook``. It links to the ``game`` that it comes from, and one that it ``opened`` or ``resumed``."""

    id: str
    moment: str
    secret: bool | None
    entry: Entry | None
    links: dict[str, Link] = field(default_factory=dict)

    def linked(self, role: str) -> str | None:
        return self.links[role].id if role in self.links else None

    def is_a(self, kind: str) -> bool:
        return self.entry is not None and self.entry.type == kind


def lines(connection: Connection, campaign: str) -> list[Line]:
    """Oldest first."""
    rows = connection.execute("SELECT * FROM logbook WHERE campaign = ? ORDER BY place", (campaign,))
    return [
        Line(
            row["id"],
            row["moment"],
            None if row["secret"] is None else bool(row["secret"]),
            msgspec.json.decode(row["body"] or "null", type=Entry | None),
            msgspec.json.decode(row["links"], type=dict[str, Link]),
        )
        for row in rows
    ]


def find(found: list[Line], line_id: str) -> Line:
    line = next((line for line in found if line.id == line_id), None)
    if line is None:
        raise NotFound("campaign.no_such_entry")
    return line


def handed_over(found: list[Line]) -> dict[str, Line]:
    """Each hand-over, by the id of its game."""
    return {line.links["game"].id: line for line in found if line.is_a("handover")}


def purse(connection: Connection, campaign: str) -> float:
    (total,) = connection.execute("SELECT total(money) FROM logbook WHERE campaign = ?", (campaign,)).fetchone()
    return float(round(total, 2)) + 0.0


def id_for(request_id: str | None) -> str:
    """The same request always names the same entry, so that sending it again adds nothing."""
    return blake2b(request_id.encode(), digest_size=8).hexdigest() if request_id else secrets.token_hex(8)


def record(connection: Connection, campaign: str, entry: Entry, line_id: str | None = None) -> Line:
    """Carry out an entry's edits, take its money from the purse or put it in, and write it down."""
    pay(purse(connection, campaign), entry.money)
    definitions = campaigns.definitions(connection, campaign)
    for edit in entry.edits:
        if edit.removes:
            campaigns.bin_document(connection, campaign, edit.kind, edit.id)
            continue
        document = check(applied(edit, definitions), definitions)
        campaigns.put_document(connection, campaign, document)
        definitions = definitions.overlay([document])
    line = Line(line_id or id_for(None), now(), None, entry)
    insert(connection, campaign, line)
    return line


def insert(connection: Connection, campaign: str, line: Line) -> None:
    money, body = (line.entry.money, to_json(line.entry)) if line.entry else (0, None)
    connection.execute(
        "INSERT INTO logbook (campaign, id, moment, secret, money, body, links) VALUES (?, ?, ?, ?, ?, ?, ?)",
        (campaign, line.id, line.moment, line.secret, money, body, to_json(line.links)),
    )


def update(connection: Connection, campaign: str, line: Line) -> None:
    connection.execute(
        "UPDATE logbook SET secret = ?, links = ? WHERE campaign = ? AND id = ?",
        (line.secret, to_json(line.links), campaign, line.id),
    )


def remove(connection: Connection, campaign: str, line_id: str) -> None:
    connection.execute("DELETE FROM logbook WHERE campaign = ? AND id = ?", (campaign, line_id))
