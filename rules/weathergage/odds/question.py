"""Asking for the odds of a scenario, or of a game as it stands."""

import secrets
from typing import Any, Self

from ..checking import check
from ..core import limits
from ..core.data import Json, Name
from ..core.definitions import Definitions, bundled
from ..core.dice import Streams
from ..core.errors import BadInput, NotOpen
from ..core.game import Game
from ..core.table import Table
from ..core.wording import text
from ..games import rules_for
from ..match import Match
from .fights import Fight
from .summary import summarise
from .workers import Workers

USUAL_RUNS = 1_000
#: Few enough for a seed to be noted down. Odds and generators decide nothing secret.
SEEDS = 1_000_000


class Question:
    """A position whose odds are wanted. It takes a copy, so play can go on meanwhile."""

    def __init__(self, title: Name | Json, game: Game[Any], state: Any, fight: Fight, exact: Json | None) -> None:
        self.title, self._sides, self._fight = title, game.sides(state), fight
        #: The answer, for a game that can work it out with no runs at all.
        self.exact = exact and {"game": game.name, "title": title, "exact": True, **exact}

    @classmethod
    def of_scenario(
        cls, scenario: str | Json, definitions: Definitions | None = None, bonus: int | None = None
    ) -> Self:
        """`bonus` replaces the crew's total bonus, where the odds are exact."""
        definitions = definitions or bundled()
        if isinstance(scenario, str):
            document = definitions.get("scenario", scenario)
        else:
            document = check(scenario | {"kind": "scenario"}, definitions)
        game = rules_for(document["game"], definitions)
        table = Table(game.name, Streams(0), recording=False)
        state = game.start(document, table)
        title = document.get("name") or text(f"{game.name}.name")
        return cls(title, game, state, Fight.of_scenario(document, definitions), _exact(game, state, table, bonus))

    @classmethod
    def of_match(cls, match: Match, bonus: int | None = None) -> Self:
        """The rest of a game, with fresh dice and the GM's standing rulings."""
        if match.ending():
            raise NotOpen("odds.game_over")
        game, state, table = match.game, match.state, match.table
        return cls(
            match.title, game, state, Fight.of_state(game, state, table.rulings), _exact(game, state, table, bonus)
        )

    def answer(self, runs: int = USUAL_RUNS, seed: int | None = None, workers: Workers | None = None) -> Json:
        """The odds, with texts still to be worded. The same seed gives the same answer whatever the workers."""
        if not 1 <= runs <= limits.RUNS:
            raise BadInput("odds.runs", runs=runs, most=limits.RUNS)
        if self.exact:
            return self.exact
        seed = secrets.randbelow(SEEDS) if seed is None else seed
        count = (workers or Workers()).play(self._fight, seed, range(runs))
        return summarise(count, self._fight.game, self._sides) | {"title": self.title, "exact": False, "seed": seed}


def _exact(game: Game[Any], state: Any, table: Table, bonus: int | None) -> Json | None:
    exact = game.exact_odds(state, table, bonus)
    if exact is None and bonus is not None:
        raise BadInput("odds.voyage_only")
    return exact
