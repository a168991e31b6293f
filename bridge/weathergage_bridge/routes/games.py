"""The GM's routes for any game."""

from sqlite3 import Connection
from typing import Any, TypedDict

from weathergage import Match
from weathergage.core import overrules
from weathergage.core.seats import GM
from weathergage.core.wording import render, text

from .. import playing, seating, view_pictures
from ..api import COUNT, FLAG, ID, LINE, NAME, OBJECT, Call, Routes, fields
from ..shapes import Done, EventPage, Game, GameList, ViewPicture
from ..store import campaigns, games, history, soundness
from ..store.claims import Holder

routes = Routes(__name__)

_SEED = {"type": "integer", "minimum": -(2**63), "maximum": 2**63}
_TITLE = NAME | {"x-label": {"en": "Title", "fr": "Titre"}}
_NEW_GAME = fields("scenario", scenario={"anyOf": [LINE, OBJECT]}, seed=_SEED, campaign=ID, title=_TITLE, shown=FLAG)
_STEP = {"request_id": LINE, "revision": COUNT}


class RollKind(TypedDict):
    purpose: str
    label: str


class StandingRuling(TypedDict):
    id: int
    text: str


class Controls(TypedDict):
    values: list[dict[str, Any]]
    rolls: list[RollKind]
    rulings: list[StandingRuling]


@routes.get("/games", query=fields(campaign=ID))
def list_games(call: Call) -> GameList:
    """The games to resume, last played first."""
    with call.db.reading() as connection:
        return playing.listed(connection, call.lang, call.query.get("campaign"))


@routes.post("/games", body=_NEW_GAME, status=201)
def start_game(call: Call) -> Game:
    """Start a scenario, given by name or whole."""
    campaign, scenario = call.body.get("campaign", campaigns.DEFAULT), call.body["scenario"]
    with call.db.reading() as connection:
        definitions = campaigns.definitions(connection, campaign)
    soundness.require_startable(scenario, definitions)
    match = Match.start(scenario, call.body.get("seed"), definitions)
    # A game that is slow to draw shows it here, before others have to wait for it.
    soundness.require_showable(match)
    started = definitions.get("scenario", scenario) | {"kind": "scenario"}
    title, shown = call.body.get("title"), call.body.get("shown", True)
    with call.db.writing() as connection:
        record = games.create(connection, match, campaign, title=title, shown=shown, scenario=started)
        return playing.shown(connection, record.id, GM, call.lang)


@routes.get("/games/<game_id>", query=fields(seat=LINE))
def show_game(call: Call, game_id: str) -> Game:
    """A game as one seat knows it."""
    return playing.show(call, game_id, call.query.get("seat"))


@routes.get("/games/<game_id>/pictures/<picture_id>", query=fields(seat=LINE))
def show_picture(call: Call, game_id: str, picture_id: str) -> ViewPicture:
    """One of the `pictures` that are left out of a seat's view."""
    with call.db.reading() as connection:
        record, seat = playing.find(connection, game_id, call.query.get("seat"))
        return view_pictures.find(connection, record, seat, picture_id)


@routes.put("/games/<game_id>", body=fields(title=_TITLE, shown=FLAG), harmless_twice=True)
def describe_game(call: Call, game_id: str) -> Game:
    """Rename a game, or show it to the players or hide it from them."""
    with call.db.writing() as connection:
        games.describe(connection, games.find(connection, game_id), call.body.get("title"), call.body.get("shown"))
    return playing.show(call, game_id)


@routes.delete("/games/<game_id>")
def bin_game(call: Call, game_id: str) -> Done:
    """Move a game to its campaign's bin."""
    with call.db.writing() as connection:
        games.put_in_bin(connection, games.find(connection, game_id))
    return {}


@routes.post("/games/<game_id>/actions", body=playing.ACTION)
def act(call: Call, game_id: str) -> Game:
    """Apply an action for a seat."""
    return playing.play(call, game_id)


@routes.post("/games/<game_id>/undo", body=fields(*_STEP, **_STEP, reroll=FLAG))
def undo(call: Call, game_id: str) -> Game:
    """Take back the last move. With `reroll`, the dice to come change too."""

    def move(connection: Connection, record: games.Record) -> None:
        history.undo(connection, record)
        if call.body.get("reroll"):
            games.act(connection, record, GM, {"type": "reroll"})

    return playing.step(call, game_id, move)


@routes.post("/games/<game_id>/redo", body=fields(*_STEP, **_STEP))
def redo(call: Call, game_id: str) -> Game:
    """Play again what the last undo took back."""
    return playing.step(call, game_id, history.redo)


@routes.get("/games/<game_id>/events", query=fields(**playing.EVENTS))
def list_events(call: Call, game_id: str) -> EventPage:
    """A seat's events after a cursor, a page at a time."""
    with playing.watching(call, game_id) as connection:
        return playing.events_after(connection, game_id, call.query, call.lang)


@routes.get("/games/<game_id>/controls", query=fields(revision=COUNT))
def show_controls(call: Call, game_id: str) -> Controls:
    """What the GM can set, modify or force: now, or as it stood at a revision."""
    with call.db.reading() as connection:
        match = games.load(connection, games.find(connection, game_id), call.query.get("revision"))
    game, state = match.game, match.state
    controls: Controls = render(
        {
            "values": overrules.describe_values(game.values(state)),
            "rolls": [{"purpose": purpose, "label": text(f"{game.name}.roll.{purpose}")} for purpose in game.rolls],
            "rulings": [
                {"id": one.id, "text": overrules.describe_ruling(game, state, one)} for one in match.table.rulings
            ],
        },
        call.lang,
    )
    return controls


@routes.post(
    "/games/<game_id>/claims",
    body=fields("seat", "user", seat=LINE, user=LINE, name=LINE, claim=FLAG),
    harmless_twice=True,
)
def seat_user(call: Call, game_id: str) -> Game:
    """Give a VTT user any seat, or take it from them."""
    player = Holder(user=call.body["user"], name=call.body.get("name", call.body["user"]))
    seating.assign(call.db, game_id, call.body["seat"], player, give=call.body.get("claim", True))
    return playing.show(call, game_id)
