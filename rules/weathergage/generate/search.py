"""Finding a force against which the players win a given share of the time.

The search walks a ladder of forces to the two that lie either side of the target, then tunes the nearer one finely.
It counts runs and never seconds, so a seed gives the same force on any computer.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from ..core.data import Json
from ..odds import Count, Fight, Workers
from .battlefields import Battlefield
from .battles import PLAYERS, fingerprint, scenario_against
from .maker import Maker, Plan
from .targets import against_target, log_odds

#: A first look at a force, and the most runs that it gets while it still looks right.
_GLANCE = 40
_LONG_LOOK = 640
#: The odds reported come from runs of their own, since those that chose the force flatter it.
CHECK_RUNS = 600
#: The search stops looking after this many runs, and takes the best that it has seen.
_MOST_RUNS = 2_400
#: About how many runs a search takes in all, for a progress bar.
USUAL_RUNS = 2_200
#: How near the target a force must come for the search to stop.
_NEAR = 0.03
_FINEST_EDGE = 0.004


@dataclass(slots=True)
class _Trial:
    plan: Plan
    fight: Fight
    #: The players' side.
    side: str
    count: Count = field(default_factory=Count)

    @property
    def share(self) -> float:
        return self.count.wins(self.side) / self.count.runs


class _Search:
    def __init__(self, maker: Maker, players: Sequence[Json], workers: Workers, battle: Battlefield | None) -> None:
        self.battle, self.side = battle, battle.players["id"] if battle else PLAYERS
        self.maker, self.players, self.workers = maker, players, workers
        self.target: float = maker.settings["difficulties"][maker.request.difficulty] / 100
        self.trials: list[_Trial] = []

    def fight(self, plan: Plan) -> Fight:
        force, request = self.maker.build(plan), self.maker.request
        if self.battle:
            scenario = self.battle.facing(force)
        else:
            scenario = scenario_against(force, self.players, request.game, request.edition)
        return Fight.of_scenario(scenario, self.maker.definitions)

    def trial(self, plan: Plan, most_runs: int) -> _Trial:
        """Play a plan, twice as many runs at a time, until it is clearly off the target or has had its runs."""
        trial = next((trial for trial in self.trials if trial.plan == plan), None)
        if trial is None:
            self.trials.append(trial := _Trial(plan, self.fight(plan), self.side))
        while not (runs := trial.count.runs) or (
            runs < most_runs and self.miss(trial) <= _NEAR / 2 + 2 * self.error(runs)
        ):
            more = range(runs, max(2 * runs, _GLANCE))
            trial.count.add(self.workers.play(trial.fight, f"{self.maker.request.seed}/search", more))
        return trial

    def miss(self, trial: _Trial) -> float:
        return abs(trial.share - self.target)

    def error(self, runs: int) -> float:
        return math.sqrt(self.target * (1 - self.target) / runs)

    def is_found(self, trial: _Trial) -> bool:
        return trial.count.runs >= _LONG_LOOK and self.miss(trial) <= _NEAR

    def is_over(self) -> bool:
        return any(map(self.is_found, self.trials)) or sum(trial.count.runs for trial in self.trials) >= _MOST_RUNS

    def too_easy_by(self, trial: _Trial) -> float:
        """How much too easy a trial is, in log-odds."""
        share = (trial.count.wins(self.side) + 0.5) / (trial.count.runs + 1)
        return log_odds(share) - log_odds(self.target)

    def run(self) -> _Trial:
        plans, start = self.maker.ladder(self.players)
        nearest = _either_side(lambda rung: self.trial(plans[rung], 2 * _GLANCE).share > self.target, start, len(plans))
        rungs = sorted((self.trial(plans[rung], 0) for rung in nearest), key=lambda trial: abs(self.too_easy_by(trial)))
        # The odds may leap from one rung to the next, or sag: then the rungs beyond them are worth a try.
        beyond = [rung for rung in (nearest[0] - 1, nearest[-1] + 1) if 0 <= rung < len(plans)]
        for plan in [trial.plan for trial in rungs] + [plans[rung] for rung in beyond]:
            if not self.is_over():
                self.tune(plan)
        return min(self.trials, key=lambda trial: self.miss(trial) + 2 * self.error(trial.count.runs))

    def tune(self, plan: Plan) -> None:
        """Close in on the edge that meets the target, between one that is too easy and one that is too hard."""
        easy: _Trial | None = None
        hard: _Trial | None = None
        edge = 0.0
        while True:
            trial = self.trial(replace(plan, edge=round(edge, 3)), _LONG_LOOK)
            easy, hard = (trial, hard) if trial.share > self.target else (easy, trial)
            if self.is_over():
                return
            if easy and hard:
                gap = hard.plan.edge - easy.plan.edge
                if gap <= _FINEST_EDGE:
                    return
                along = self.too_easy_by(easy) / max(self.too_easy_by(easy) - self.too_easy_by(hard), 1e-9)
                edge = easy.plan.edge + gap * min(max(along, 0.25), 0.75)
            elif abs(edge) < 1:
                stride = min(max(abs(self.too_easy_by(trial)) / 4, 0.08), 0.5)
                edge = min(edge + stride, 1) if easy else max(edge - stride, -1)
            else:
                return


def _either_side(is_too_easy: Callable[[int], bool], start: int, rungs: int) -> list[int]:
    """The last rung that is too easy and the first that is not, or the one end of the ladder that comes nearest."""
    easy, hard, rung, stride = -1, rungs, start, 1
    while hard - easy > 1:
        easy, hard = (rung, hard) if is_too_easy(rung) else (easy, rung)
        if easy >= 0 and hard < rungs:
            rung = (easy + hard) // 2
        else:
            rung = min(easy + stride, rungs - 1) if easy >= 0 else max(hard - stride, 0)
            stride *= 2
    return [rung for rung in (easy, hard) if 0 <= rung < rungs]


def find(maker: Maker, players: Sequence[Json], workers: Workers, battle: Battlefield | None = None) -> Json:
    """The force that comes nearest to the request's difficulty, with its odds measured on fresh dice."""
    search = _Search(maker, players, workers, battle)
    best = search.run()
    force = maker.build(best.plan)
    count = workers.play(best.fight, f"{maker.request.seed}/check", range(CHECK_RUNS))
    defeats = sum(runs for (_, winner, _), runs in count.endings.items() if winner not in (search.side, None))
    odds = against_target(count.wins(search.side), CHECK_RUNS, search.target)
    force["generated"]["odds"] = odds | {"defeats": round(defeats / CHECK_RUNS, 6), "of": fingerprint(force)}
    return force
