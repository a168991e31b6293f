"""The bin: campaigns, games and documents that were deleted, until the GM deletes them for good."""

from sqlite3 import Connection

from weathergage import check
from weathergage.core.data import Json
from weathergage.core.errors import Invalid, NotFound
from weathergage.core.wording import text

from . import campaigns, logbook, pictures, pins, soundness
from .rows import from_json


def listed(connection: Connection, campaign: str) -> list[Json]:
    """Every binned campaign, and what one campaign has binned, latest first. A ``key`` names each."""
    found = [
        (row["binned"], f"campaign.{row['id']}", from_json(row["name"]), text("campaign.kind.campaign"))
        for row in connection.execute("SELECT * FROM campaigns WHERE binned IS NOT NULL")
    ]
    for row in connection.execute("SELECT * FROM games WHERE campaign = ? AND binned IS NOT NULL", (campaign,)):
        found.append((row["binned"], f"game.{row['id']}", from_json(row["title"]), text(f"{row['game']}.name")))
    for row in connection.execute("SELECT * FROM documents WHERE campaign = ? AND binned IS NOT NULL", (campaign,)):
        key, name = f"document.{campaign}.{row['kind']}.{row['id']}", from_json(row["body"]).get("name", row["id"])
        found.append((row["binned"], key, name, text(f"ui.library.kind.{row['kind']}")))
    found.sort(key=lambda item: item[0], reverse=True)
    return [dict(zip(("binned", "key", "name", "what"), item, strict=True)) for item in found]


def _row(connection: Connection, key: str) -> tuple[str, str, list[str], Json]:
    """The table that a key points into, the condition that finds its row there, the values for that, and the row."""
    what, *values = key.split(".")
    table, columns = {
        "campaign": ("campaigns", ["id"]),
        "game": ("games", ["id"]),
        "document": ("documents", ["campaign", "kind", "id"]),
    }.get(what, ("", []))
    where = " AND ".join([*(f"{column} = ?" for column in columns), "binned IS NOT NULL"])
    fits = table and len(values) == len(columns)
    row = connection.execute(f"SELECT * FROM {table} WHERE {where}", values).fetchone() if fits else None
    if row is None:
        raise NotFound("campaign.not_in_bin")
    return table, where, values, dict(row)


def restore(connection: Connection, key: str) -> None:
    table, where, values, row = _row(connection, key)
    connection.execute(f"UPDATE {table} SET binned = NULL WHERE {where}", values)
    if table == "documents":
        document = pictures.read_whole(connection, row["body"].encode())
        try:
            check(document, campaigns.definitions(connection, row["campaign"]))
        except Invalid as invalid:
            if not soundness.is_only_too_large(invalid):
                raise
        if row["was_in_party"]:
            campaigns.enlist(connection, row["campaign"], document)


def destroy(connection: Connection, key: str) -> None:
    table, where, values, row = _row(connection, key)
    connection.execute(f"DELETE FROM {table} WHERE {where}", values)
    if table == "campaigns":
        connection.execute("DELETE FROM games WHERE campaign = ?", values)
        connection.execute("DELETE FROM logbook WHERE campaign = ?", values)
    elif table == "games":
        logbook.remove(connection, row["campaign"], row["id"])
    pins.drop_unused(connection)


def holds_game(connection: Connection, game_id: str) -> bool:
    return (
        connection.execute("SELECT 1 FROM games WHERE id = ? AND binned IS NOT NULL", (game_id,)).fetchone() is not None
    )
