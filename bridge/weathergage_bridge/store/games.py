"""Games in the store. Every function works inside its caller's transaction."""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass
from sqlite3 import Connection, Row

from weathergage import Match
from weathergage.core.data import Json, Name
from weathergage.core.errors import NotFound, NotOpen
from weathergage.core.seats import GM, PUBLIC, Seat, side_of
from weathergage.core.wording import say, text

from . import claims, events, pictures, pins, soundness, states
from .rows import from_json, insert, now, to_json
from .soundness import Unplayable
from .states import Stage

_NOT_BINNED = "binned IS NULL AND campaign NOT IN (SELECT id FROM campaigns WHERE binned IS NOT NULL)"
#: What lists show of a game whose state cannot be read.
_NO_SUMMARY = {"clock": "—", "outcome": None}


@dataclass(slots=True)
class Record:
    """A row of ``games``: the columns are explained in ``tables/1/10_games.sql``."""

    id: str
    campaign: str
    game: str
    title: Name
    shown: bool
    revision: int = 0
    head: int = 0
    barrier: int = 0
    floor: int = 0
    redo: tuple[tuple[int, int], ...] = ()
    seating: int = 0

    @property
    def stamp(self) -> str:
        """Changes whenever a screen showing this game should be drawn again."""
        return f"{self.revision}.{self.seating}"


def find(connection: Connection, game_id: str, *, for_players: bool = False) -> Record:
    row = connection.execute(f"SELECT * FROM games WHERE id = ? AND {_NOT_BINNED}", (game_id,)).fetchone()
    if row is None or (for_players and not row["shown"]):
        raise NotFound("no_such_game")
    return record_of(row)


def last_shown(connection: Connection) -> Record | None:
    """The game last played of those that players can see."""
    row = connection.execute(
        f"SELECT * FROM games WHERE {_NOT_BINNED} AND shown ORDER BY updated DESC, rowid DESC LIMIT 1"
    ).fetchone()
    return record_of(row) if row else None


def record_of(row: Row) -> Record:
    columns: Json = {name: row[name] for name in Record.__dataclass_fields__}
    redo = tuple(map(tuple, from_json(row["redo"])))
    columns.update(title=from_json(row["title"]), redo=redo, shown=bool(row["shown"]))
    return Record(**columns)


def is_as_read(connection: Connection, record: Record) -> bool:
    """Whether nothing has happened to a game since its record was read."""
    row = connection.execute("SELECT revision, seating, binned FROM games WHERE id = ?", (record.id,)).fetchone()
    return row is not None and tuple(row) == (record.revision, record.seating, None)


def listed(
    connection: Connection, campaign: str | None = None, *, for_players: bool = False, user: str = ""
) -> list[Json]:
    """The games that are not in the bin, last played first, unworded. A player gets the titles that they may know."""
    rows = connection.execute(
        f"SELECT * FROM games WHERE {_NOT_BINNED} AND campaign = coalesce(?, campaign) AND shown >= ?"
        " ORDER BY updated DESC, rowid DESC",
        (campaign, for_players),
    )
    seated = claims.first_seats(connection, user) if user else {}
    return [_entry(connection, row, seated.get(row["id"], PUBLIC) if for_players else GM) for row in rows.fetchall()]


def _entry(connection: Connection, row: Row, seat: str) -> Json:
    summary, title = from_json(row["summary"]), from_json(row["title"])
    if seat != GM:
        veils = summary["veils"] if "veils" in summary else _veils_of_old_game(connection, record_of(row))
        title = veils.get(side_of(seat), veils[PUBLIC]) or title
    entry = {name: row[name] for name in ("id", "game", "campaign", "revision", "updated")}
    return entry | {
        "title": title,
        "shown": bool(row["shown"]),
        "clock": summary["clock"],
        "outcome": summary["outcome"],
    }


def _veils(match: Match) -> Json:
    return {side: match.game.veiled_title(match.state, side) for side in (PUBLIC, *match.game.sides(match.state))}


def _veils_of_old_game(connection: Connection, record: Record) -> Json:
    """A summary of format 1 has none, until the game's next move."""
    try:
        with soundness.showing():
            return _veils(load(connection, record))
    except Unplayable:
        return {PUBLIC: text(f"{record.game}.name")}


def load(
    connection: Connection, record: Record, revision: int | None = None, *, held: Iterable[str] | None = None
) -> Match:
    """The game as it stands, or as it stood at a revision, unless its rules are beyond what can be played."""
    return _load(connection, record, revision, held, to_play=True)


def load_as_stored(connection: Connection, record: Record) -> Match:
    """The game whatever its rules, to read its state or give it other rules. Playing it might never end."""
    return _load(connection, record, None, None, to_play=False)


def _load(
    connection: Connection, record: Record, revision: int | None, held: Iterable[str] | None, *, to_play: bool
) -> Match:
    head = record.head
    if revision is not None:
        jump = connection.execute(
            "SELECT head FROM jumps WHERE game = ? AND revision = ?", (record.id, revision)
        ).fetchone()
        head = jump["head"] if jump else revision
    row = connection.execute(
        "SELECT body, definitions FROM states WHERE game = ? AND revision = ?", (record.id, head)
    ).fetchone()
    if row is None:
        raise NotFound("no_such_revision", revision=str(revision))
    definitions = pins.definitions(connection, row["definitions"])
    if to_play:
        soundness.require_playable_rules(record.game, definitions)
    with soundness.showing():
        saved = states.saved(connection, record.id, row["body"])
        return Match(saved, definitions, claims.held(connection, record.id) if held is None else held)


def create(
    connection: Connection,
    match: Match,
    campaign: str,
    *,
    title: Name | None = None,
    shown: bool = True,
    scenario: Json | None = None,
) -> Record:
    """Store a match that has just been started, as revision 0. Players are seated where their characters are."""
    soundness.require_showable(match)
    record = Record(secrets.token_hex(6), campaign, match.game.name, title or match.title, shown)
    add(connection, record)
    _add_state(connection, record, match, None, "done")
    if scenario is not None:
        keep_scenario(connection, record.id, scenario)
    fill_new_seats(connection, record, match, before=[])
    return find(connection, record.id)


def fill_new_seats(connection: Connection, record: Record, match: Match, before: list[Seat]) -> None:
    """Seat the players whose characters hold a seat that they did not hold `before`."""
    known = {(seat.id, seat.person) for seat in before}
    if new := [seat for seat in match.seats() if (seat.id, seat.person) not in known]:
        claims.seat_the_players(
            connection, record.id, new, _owners(match) | claims.players(connection, record.campaign)
        )


def _owners(match: Match) -> dict[str, list[claims.Holder]]:
    """Who owns each character's actor in the GM's VTT."""
    return {
        key: [{"user": owner, "name": person.get("player") or say(person["name"], "en")}]
        for key, person in match.definitions.all("person").items()
        if (owner := person.get("actor", {}).get("owner"))
    }


def keep_scenario(connection: Connection, game_id: str, scenario: Json) -> None:
    insert(connection, "scenarios", game=game_id, body=pictures.lean(connection, scenario))


def scenario_of(connection: Connection, record: Record) -> Json | None:
    """The scenario that a game was started with. Format 1 did not keep it."""
    row = connection.execute("SELECT body FROM scenarios WHERE game = ?", (record.id,)).fetchone()
    scenario: Json | None = row and pictures.read_whole(connection, row["body"].encode())
    return scenario


def add(connection: Connection, record: Record) -> None:
    """The row alone, which `save` completes once there is a state."""
    columns = {name: getattr(record, name) for name in Record.__dataclass_fields__}
    columns |= {"title": to_json(record.title), "redo": to_json(record.redo), "summary": to_json(_NO_SUMMARY)}
    insert(connection, "games", **columns, updated="")


def play(record: Record, match: Match, seat: str, action: Json, revision: int | None = None) -> Stage:
    """Apply to a match an order given at `revision`. Nothing is stored.

    Officers act at the same moment, so an order is stale only once its phase has passed or been undone.
    """
    if revision is not None and not record.barrier <= revision <= record.revision:
        raise NotOpen("stale")
    phase = match.game.phase(match.state)
    resumed = match.pending.action if match.pending and action.get("type") == "answer" else action
    match.apply(seat, action)
    if match.pending:
        return "pending"
    if match.game.phase(match.state) != phase:
        return "resolving"
    return "pooled" if resumed["type"] in match.game.pooled else "done"


def act(
    connection: Connection, record: Record, seat: str, action: Json, revision: int | None = None
) -> tuple[Match, list[Json]]:
    """Play and store a short order as part of some larger change, and return the match with the unworded events."""
    match = load(connection, record)
    seats = match.seats()
    happened = commit(connection, record, match, play(record, match, seat, action, revision))
    fill_new_seats(connection, record, match, seats)
    return match, happened


def commit(connection: Connection, record: Record, match: Match, stage: Stage = "done") -> list[Json]:
    """Store a match, its definitions and its last events as the next revision, unless it could not be shown."""
    soundness.require_showable(match)
    return commit_shown(connection, record, match, stage)


def commit_shown(connection: Connection, record: Record, match: Match, stage: Stage) -> list[Json]:
    """`commit`, for a match that has just been drawn for the GM."""
    parent = record.head
    record.revision += 1
    record.head, record.redo = record.revision, ()
    if stage == "resolving":
        record.barrier = record.revision
    return _add_state(connection, record, match, parent, stage)


def _add_state(connection: Connection, record: Record, match: Match, parent: int | None, stage: Stage) -> list[Json]:
    revision, digest = record.revision, pins.pin(connection, match.definitions)
    states.add(
        connection, record.id, match.save(), revision=revision, parent=parent, stage=stage, logged=revision,
        definitions=digest,
    )  # fmt: skip
    _write(connection, record, _summary(match))
    return events.append(connection, record.id, revision, match.events)


def save(connection: Connection, record: Record) -> None:
    """Write a record's place in its history, with what lists show of the state there."""
    try:
        with soundness.showing():
            summary = _summary(load(connection, record))
    except Unplayable:
        summary = _NO_SUMMARY
    _write(connection, record, summary)


def _summary(match: Match) -> Json:
    return {"clock": match.game.clock(match.state), "outcome": match.ending(), "veils": _veils(match)}


def _write(connection: Connection, record: Record, summary: Json) -> None:
    connection.execute(
        "UPDATE games SET revision = ?, head = ?, barrier = ?, redo = ?, summary = ?, updated = ? WHERE id = ?",
        (record.revision, record.head, record.barrier, to_json(record.redo), to_json(summary), now(), record.id),
    )


def set_floor(connection: Connection, record: Record, floor: int) -> None:
    """Let undo go back no further than the state `floor`: `record.head` fixes the game's past as it is now."""
    record.floor, record.redo = floor, ()
    connection.execute(
        "UPDATE games SET floor = ?, redo = '[]', seating = seating + 1 WHERE id = ?", (floor, record.id)
    )


def describe(connection: Connection, record: Record, title: Name | None, shown: bool | None) -> None:
    record.title, record.shown = title or record.title, record.shown if shown is None else shown
    record.seating += 1
    connection.execute(
        "UPDATE games SET title = ?, shown = ?, seating = ? WHERE id = ?",
        (to_json(record.title), record.shown, record.seating, record.id),
    )
    if shown:
        # Phones and the TV follow the latest game, and showing one is how the GM calls them to it.
        connection.execute("UPDATE games SET updated = ? WHERE id = ?", (now(), record.id))


def put_in_bin(connection: Connection, record: Record) -> None:
    connection.execute("UPDATE games SET binned = ? WHERE id = ?", (now(), record.id))
