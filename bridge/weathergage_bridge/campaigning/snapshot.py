"""A campaign as it stands, read once for a request."""

from dataclasses import replace
from functools import cached_property
from sqlite3 import Connection

from weathergage import Match
from weathergage.campaign import logbook as story
from weathergage.campaign.entries import Entry
from weathergage.campaign.ledger import Ledger
from weathergage.campaign.party import coin_of, takes_part
from weathergage.campaign.played import Played
from weathergage.core.data import Json
from weathergage.core.definitions import Definitions, bundled

from ..store import campaigns, games, logbook
from ..store.games import Record
from ..store.logbook import Line
from .shapes import LogbookEntry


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
    def _as_players_know(self) -> dict[str, Json]:
        return {game["id"]: game for game in games.listed(self.connection, self.id, for_players=True)}

    @cached_property
    def handed_over(self) -> dict[str, Line]:
        return logbook.handed_over(self.lines)

    def awaits_hand_over(self, game: Json) -> bool:
        """One of our samples leaves nothing to carry over, unless the party has adopted a ship or an army of it."""
        if game["outcome"] is None or game["id"] in self.handed_over:
            return False
        scenario = games.scenario_of(self.connection, games.find(self.connection, game["id"])) or {}
        is_sample = scenario.get("id") in bundled().all("scenario").keys() - self.own.all("scenario").keys()
        return not is_sample or takes_part(scenario, self.now)

    def match(self, game_id: str) -> Match:
        return games.load_as_stored(self.connection, games.find(self.connection, game_id))

    def opener_of(self, game_id: str) -> Line | None:
        """The entry by which a voyage opened that fight."""
        return next((line for line in self.lines if line.linked("opened") == game_id), None)

    def played(self, record: Record, match: Match) -> Played:
        opener, scenario = self.opener_of(record.id), games.scenario_of(self.connection, record)
        force = opener.entry.force if opener and opener.entry else None
        return Played(match.game.consequences(match.state), match.definitions, scenario, force)

    def ledger(self) -> Ledger:
        binned = {key for kind in ("ship", "army") for key in campaigns.ids_taken(self.connection, self.id, kind)}
        return Ledger(self.now, logbook.purse(self.connection, self.id), binned)

    def dice_seed(self) -> str:
        """For a roll outside any game. Taking the work back and ordering it again gives the same die, as undo does."""
        return f"{self.id}/{self.lines[-1].moment if self.lines else ''}"

    def entry_of(self, line: Line, *, for_players: bool = False) -> Entry | None:
        """What a line tells, or nothing for a game that is in the bin."""
        entry = line.entry
        if entry is None and line.id in self.games:
            game = self.games[line.id]
            if for_players:
                game = self._as_players_know.get(line.id, game)
            entry = story.game_entry(game, line.id in self.handed_over)
        elif entry and (fight := self.games.get(line.linked("opened") or "")):
            # That a fight has opened is a secret for as long as the fight is one.
            voyage = self.games.get(line.linked("game") or "", {"shown": not entry.secret})
            entry = replace(entry, secret=not (fight["shown"] and voyage["shown"]))
        return entry if entry is None or line.secret is None else replace(entry, secret=line.secret)

    def shown(self, line: Line) -> LogbookEntry:
        """A line as the GM's screens show it, unworded. It must not be that of a game in the bin."""
        entry = self.entry_of(line)
        assert entry is not None
        return {
            "id": line.id,
            "moment": line.moment,
            "type": entry.type,
            "game": line.linked("game"),
            "title": entry.title,
            "lines": [{"text": one.words, "secret": one.secret} for one in story.lines_of(entry, coin_of(self.now))],
            "secret": entry.secret,
            "money": entry.money,
        }
