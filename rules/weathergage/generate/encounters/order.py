"""A request for an encounter, and what comes back."""

import secrets
from collections.abc import Sequence
from dataclasses import asdict, replace
from itertools import count

from ...checking import check
from ...core.data import Json
from ...core.definitions import Definitions, bundled
from ...core.errors import BadInput, Invalid
from ...core.schemas import validate
from ...odds import Fight, Workers
from ...odds.question import SEEDS
from ..battles import PLAYERS, require_players
from ..draws import Draws
from ..maker import settings_of
from ..targets import against_target
from .foes import Strength
from .staging import PARTS, Stage
from .tuning import CHECK_RUNS, MOST_LEAN, tune

REQUEST = "encounter.shared.json#/$defs/request"
MOST_PLAYERS = 6
_MOST_CHARTS = 20


class EncounterOrder:
    """A request that has been checked. `fill` makes the encounter, which takes some seconds."""

    def __init__(self, asked: Json, definitions: Definitions | None = None, players: Sequence[Json] = ()) -> None:
        """`players` stand in for the ids in ``against``. A part that ``seeds`` names comes out as it did before."""
        definitions = definitions or bundled()
        validate(asked, REQUEST)
        ships: list[str | Json] = [*(players or asked.get("against", ()))]
        documents = [definitions.get("ship", ship) for ship in ships]
        require_players("ships", documents)
        if len(ships) > MOST_PLAYERS:
            raise BadInput("generate.too_many_players", most=MOST_PLAYERS)
        self.asked: Json = {"seed": secrets.randbelow(SEEDS), "edition": "adventure", **asked}
        # Two requests that share a seed still get charts and stories of their own.
        draws = Draws(self.asked["seed"], asked["goal"], asked["difficulty"], *(ship["hull"] for ship in documents))
        seeds = {part: draws.between(0, SEEDS - 1) for part in PARTS} | asked.get("seeds", {})
        edition, profile = self.asked["edition"], asked.get("profile")
        stage = Stage(asked["goal"], seeds, ships, definitions, edition, profile, situation_id=asked.get("situation"))
        self._target: float = settings_of(definitions)["difficulties"][asked["difficulty"]] / 100
        self._first = (
            Strength(**asked["strength"]) if "strength" in asked else usual_strength(stage, asked["difficulty"])
        )
        self._stage = navigable(stage, self._first)

    def fill(self, workers: Workers | None = None) -> Json:
        """The ``scenario``, its ``odds``, and the ``recipe``: a request that gives it again."""
        pool, batches = workers or Workers(), count()

        def trial(strength: Strength, runs: int) -> int:
            fight = Fight.of_scenario(self._stage.fight(strength), self._stage.definitions)
            return pool.play(fight, f"{self.asked['seed']}/encounter/{next(batches)}", range(runs)).wins(PLAYERS)

        if "strength" in self.asked:
            strength, wins = self._first, trial(self._first, CHECK_RUNS)
        else:
            strength, wins = tune(trial, self._target, self._first)
        return self.unmeasured(strength) | {"odds": against_target(wins, CHECK_RUNS, self._target)}

    def unmeasured(self, strength: Strength | None = None) -> Json:
        """At once, and with no odds: at the request's own strength, or else the usual one."""
        strength = strength or self._first
        recipe = self.asked | {"seeds": self._stage.seeds, "strength": asdict(strength)}
        return {"scenario": check(self._stage.whole(strength), self._stage.definitions), "recipe": recipe, "odds": None}


def usual_strength(stage: Stage, difficulty: str) -> Strength:
    """A first guess, from many searches."""
    level = stage.settings["levels"][stage.goal][difficulty]
    return Strength(level, level, stage.settings["leans"][difficulty])


def navigable(stage: Stage, strength: Strength) -> Stage:
    """The stage with the first of its seed's charts on which the goal can be reached, however the positions lean."""
    for attempt in range(_MOST_CHARTS):
        candidate = replace(stage, seeds=stage.seeds | {"chart": stage.seeds["chart"] + attempt * SEEDS})
        try:
            for lean in (-MOST_LEAN, strength.lean, MOST_LEAN):
                check(candidate.fight(replace(strength, lean=lean)), stage.definitions)
        except Invalid:
            if attempt == _MOST_CHARTS - 1:
                raise
        else:
            break
    return candidate
