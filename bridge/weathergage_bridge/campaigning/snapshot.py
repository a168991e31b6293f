"""A campaign as it stands, read once for a request."""

from dataclasses import replace
from functools import cached_property
from sqlite3 import Connection

from weathergage import Match
from weathergage.campaign import logbook as story
from weathergage.campaign.entries import Entry
from weathergage.campaign.overview import coin_of
from weathergage.core.data import Json
from weathergage.core.definitions import Definitions, bundled

from ..store import campaigns, games, logbook
from ..store.logbook import Line


class Snapshot:
    """Make a new one after any change."""

    def __init__(self, connection: Connection, campaign: str) -> None:
        self.connection, self.id = connection, campaign
        #: The GM's own documents, and those with the bundled ones beneath.
        self.own = Definitions(campaigns.documents(connection, campaign))
        self.now = bundled().overlay(self.own)

    @cached_property
    def lines(self) -> list[Line]:
        return logbook.lines(self.connection, self.id)

    @cached_property
    def games(self) -> dict[str, Json]:
        """Those that are not in the bin, last played first."""
        return {game["id"]: game for game in games.listed(self.connection, self.id)}

    @cached_property
    def handed_over(self) -> dict[str, Line]:
        return logbook.handed_over(self.lines)

    def match(self, game_id: str) -> Match:
        return games.load(self.connection, games.find(self.connection, game_id))

    def voyages_of(self, ships: set[str | None]) -> list[Json]:
        """The voyages that one of these ships is on, and that have not been handed over."""
        return [
            game
            for game in self.games.values()
            if game["game"] == "voyage"
            and game["id"] not in self.handed_over
            and any(ship.source and ship.source in ships for ship in self.match(game["id"]).state.ships)
        ]

    def dice_seed(self) -> str:
        """For a roll outside any game. Taking the work back and ordering it again gives the same die, as undo does."""
        return f"{self.id}/{self.lines[-1].moment if self.lines else ''}"

    def entry_of(self, line: Line) -> Entry | None:
        """What a line tells, or nothing for a game that is in the bin."""
        entry = line.entry
        if entry is None and line.id in self.games:
            entry = story.game_entry(self.games[line.id], line.id in self.handed_over)
        return entry if entry is None or line.secret is None else replace(entry, secret=line.secret)

    def shown(self, line: Line) -> Json | None:
        """A line as the GM's screens show it, unworded."""
        entry = self.entry_of(line)
        if entry is None:
            return None
        told = [{"text": one.words, "secret": one.secret} for one in story.lines_of(entry, coin_of(self.now))]
        head = {"id": line.id, "moment": line.moment, "type": entry.type, "game": line.linked("game")}
        return head | {"title": entry.title, "lines": told, "secret": entry.secret, "money": entry.money}
