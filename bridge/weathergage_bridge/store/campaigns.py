"""Campaigns and their own definitions. Every function works inside its caller's transaction."""

import secrets
from sqlite3 import Connection

from weathergage import check
from weathergage.campaign.party import PARTY, SHELVES, free_id, party_of
from weathergage.core.data import FORMAT, Json, Name, strings_in
from weathergage.core.definitions import Definitions, bundled
from weathergage.core.errors import BadInput, Invalid, NotFound, NotOpen
from weathergage.core.ids import identified, substance_of
from weathergage.core.wording import text

from . import pictures, soundness
from .rows import from_json, insert, now, to_json

DEFAULT = "default"


def create(connection: Connection, name: Name, wanted_id: str | None = None) -> str:
    """A new, empty campaign. It gets the id wanted if that is free."""
    campaign = wanted_id if wanted_id and not exists(connection, wanted_id) else secrets.token_hex(6)
    insert(connection, "campaigns", id=campaign, name=to_json(name))
    return campaign


def exists(connection: Connection, campaign: str) -> bool:
    """In the bin or out of it."""
    return connection.execute("SELECT 1 FROM campaigns WHERE id = ?", (campaign,)).fetchone() is not None


def listed(connection: Connection) -> list[Json]:
    rows = connection.execute("SELECT id, name FROM campaigns WHERE binned IS NULL ORDER BY rowid")
    return [{"id": key, "name": from_json(name)} for key, name in rows]


def name_of(connection: Connection, campaign: str) -> Name:
    row = connection.execute("SELECT name FROM campaigns WHERE id = ? AND binned IS NULL", (campaign,)).fetchone()
    if row is None:
        raise NotFound("no_such_campaign", id=campaign[:60])
    name: Name = from_json(row["name"])
    return name


def rename(connection: Connection, campaign: str, name: Name) -> None:
    name_of(connection, campaign)
    connection.execute("UPDATE campaigns SET name = ? WHERE id = ?", (to_json(name), campaign))


def put_in_bin(connection: Connection, campaign: str) -> None:
    name_of(connection, campaign)
    if campaign == DEFAULT:
        raise NotOpen("campaign.default_stays")
    connection.execute("UPDATE campaigns SET binned = ? WHERE id = ?", (now(), campaign))


def documents(connection: Connection, campaign: str) -> list[Json]:
    name_of(connection, campaign)
    rows = connection.execute(
        "SELECT body FROM documents WHERE campaign = ? AND binned IS NULL ORDER BY rowid", (campaign,)
    )
    return [pictures.read_whole(connection, body.encode()) for (body,) in rows.fetchall()]


def definitions(connection: Connection, campaign: str) -> Definitions:
    """The bundled definitions with the campaign's own laid over them."""
    return bundled().overlay(documents(connection, campaign))


def ids_taken(connection: Connection, campaign: str, kind: str) -> set[str]:
    """Those in the bin too, which a new document must not write over."""
    rows = connection.execute("SELECT id FROM documents WHERE campaign = ? AND kind = ?", (campaign, kind))
    return {key for (key,) in rows} | set(bundled().all(kind))


def put_document(connection: Connection, campaign: str, document: Json) -> None:
    """Keep a checked document. One that is back to what we ship needs no copy."""
    kind, key = document["kind"], document["id"]
    shipped = bundled().all(kind).get(key)
    if shipped and substance_of(shipped) == substance_of(document):
        drop_document(connection, campaign, kind, key)
        return
    connection.execute(
        "INSERT INTO documents (campaign, kind, id, body) VALUES (?, ?, ?, ?)"
        " ON CONFLICT (campaign, kind, id) DO UPDATE SET body = excluded.body, binned = NULL",
        (campaign, kind, key, pictures.lean(connection, document)),
    )


def save_document(connection: Connection, campaign: str, body: Json, kind: str, key: str | None = None) -> Json:
    """Check a GM's document and keep it: under `key`, or else under a new id."""
    known = definitions(connection, campaign)
    if kind == "pack":
        raise BadInput("campaign.pack_is_no_document")
    if key is None:
        key = free_id(kind, body.get("name"), ids_taken(connection, campaign, kind))
    document = {"format": FORMAT} | body | {"kind": kind, "id": key, "origin": "house"}
    _require_no_new_problem(document, known)
    document = _identified(document, known)
    require_nothing_broken(known, known.overlay([document]), [document])
    put_document(connection, campaign, document)
    return document


def _identified(document: Json, known: Definitions) -> Json:
    return identified(document, known.all(document["kind"]).get(document["id"]))


def _require_no_new_problem(document: Json, known: Definitions) -> None:
    """What was stored before a limit can be edited, and left beyond that limit: only playing it is refused."""
    try:
        check(document, known)
    except Invalid as invalid:
        stored = known.all(document["kind"]).get(document["id"])
        had = {(*path, what["$"]) for path, what in soundness.problems_of(stored, known)} if stored else set()
        if not {(*path, what["$"]) for path, what in invalid.problems} <= had:
            raise


def require_nothing_broken(before: Definitions, after: Definitions, changed: list[Json]) -> None:
    """Refuse a change that a saved document could not bear, such as the loss of a row that it uses."""
    replaced = [one for one in changed if one["id"] in before.all(one["kind"])]
    is_new = {(one["kind"], one["id"]) for one in changed}
    for document in after if replaced else ():
        place = (document["kind"], document["id"])
        if place in is_new or bundled().all(place[0]).get(place[1]) is document:
            continue
        if any(_may_use(document, one) for one in replaced):
            problems = soundness.problems_of(document, after)
            if problems and not soundness.problems_of(document, before):
                raise NotOpen("would_break", name=soundness.name_of(document), cause=problems[0][1])


def _may_use(document: Json, other: Json) -> bool:
    if other["kind"] == "rules":
        return bool(document.get("game", other["id"]) == other["id"])
    return other["kind"] != PARTY and other["id"] in strings_in(document)


def save_together(connection: Connection, campaign: str, documents: list[Json]) -> list[Json]:
    """Check and keep documents that may name one another. Those with no id get a new one."""
    taken = {kind: ids_taken(connection, campaign, kind) for kind in {document["kind"] for document in documents}}
    named = []
    for document in documents:
        key = document.get("id") or free_id(document["kind"], document.get("name"), taken[document["kind"]])
        taken[document["kind"]].add(key)
        named.append({"format": FORMAT} | document | {"id": key, "origin": "house"})
    known = definitions(connection, campaign)
    check({"kind": "pack", "entries": named}, known)
    named = [_identified(document, known) for document in named]
    require_nothing_broken(known, known.overlay(named), named)
    for document in named:
        put_document(connection, campaign, document)
    return named


def enlist(connection: Connection, campaign: str, document: Json) -> None:
    """Make a ship or an army the party's."""
    party = party_of(definitions(connection, campaign))
    if (shelf := SHELVES.get(document["kind"])) is not None and document["id"] not in party[shelf]:
        save_document(connection, campaign, party | {shelf: [*party[shelf], document["id"]]}, PARTY, PARTY)


def bin_document(connection: Connection, campaign: str, kind: str, key: str) -> None:
    """Take a document out of use. A ship or an army leaves the party; anything else that needs it is named."""
    party = party_of(definitions(connection, campaign))
    was_in_party = kind in SHELVES and key in party[SHELVES[kind]] and key not in bundled().all(kind)
    if was_in_party:
        put_document(connection, campaign, party | {SHELVES[kind]: [one for one in party[SHELVES[kind]] if one != key]})
    connection.execute(
        "UPDATE documents SET binned = ?, was_in_party = ? WHERE campaign = ?"
        " AND kind = ? AND id = ? AND binned IS NULL",
        (now(), was_in_party, campaign, kind, key),
    )
    require_unused(connection, campaign, kind, key)


def require_unused(connection: Connection, campaign: str, kind: str, key: str) -> None:
    """Refuse if a document names one that has just gone."""
    left = definitions(connection, campaign)
    for document in () if key in left.all(kind) else documents(connection, campaign):
        try:
            if key in strings_in(document):
                check(document, left)
        except Invalid:
            raise NotOpen("campaign.in_use", name=document.get("name") or text("campaign.party")) from None


def drop_document(connection: Connection, campaign: str, kind: str, key: str) -> None:
    connection.execute("DELETE FROM documents WHERE campaign = ? AND kind = ? AND id = ?", (campaign, kind, key))
