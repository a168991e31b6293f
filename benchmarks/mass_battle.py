"""What a round of a mass battle costs as the armies grow, and what heroes add to a battle."""

from collections.abc import Callable
from time import process_time

from weathergage.core.data import Json
from weathergage.core.definitions import bundled
from weathergage.core.dice import Streams
from weathergage.core.table import Table
from weathergage.games import rules_for
from weathergage.match import Match

from .figure import Figure

_ROUNDS = 4
_REPEATS = 3


def _field(times: int) -> Json:
    """The bundled battle, with each unit repeated."""
    definitions = bundled()
    scenario = definitions.get("scenario", "field")
    armies = [definitions.get("army", side["army"]) for side in scenario["sides"]]
    sides = [
        side | {"army": army | {"units": army["units"] * times}}
        for side, army in zip(scenario["sides"], armies, strict=True)
    ]
    return scenario | {"sides": sides}


def _simulated(scenario: Json, seed: int) -> list[float]:
    game, table = rules_for("mass_battle", bundled()), Table("mass_battle", Streams(seed), recording=False)
    battle = game.start(scenario, table)
    game.auto(battle, table)
    return _timed(lambda: game.auto(battle, table), lambda: game.outcome(battle))


def _played(scenario: Json, seed: int) -> list[float]:
    """As the bridge plays a round: load, resolve, word the log, save, and build the GM's view."""
    match = Match.start(scenario, seed)
    match.apply("gm", {"type": "auto"})

    def play() -> None:
        nonlocal match
        match = Match(match.save())
        match.act("gm", {"type": "auto"})
        match.view()
        match.choices()

    return _timed(play, lambda: match.ending())


def _timed(play: Callable[[], None], ended: Callable[[], object]) -> list[float]:
    """The seconds that each of the first rounds takes."""
    seconds: list[float] = []
    while len(seconds) < _ROUNDS and not ended():
        began = process_time()
        play()
        seconds.append(process_time() - began)
    return seconds


def _milliseconds(rounds: Callable[[Json, int], list[float]], scenario: Json, battles: int) -> float:
    runs = [[each for seed in range(battles) for each in rounds(scenario, seed)] for _ in range(_REPEATS)]
    return min(1000 * sum(run) / len(run) for run in runs)


def _whole(scenario: Json, battles: int) -> float:
    game, began = rules_for("mass_battle", bundled()), process_time()
    for seed in range(battles):
        table = Table("mass_battle", Streams(seed), recording=False)
        battle = game.start(scenario, table)
        while not game.outcome(battle):
            game.auto(battle, table)
    return 1000 * (process_time() - began) / battles


def _cost_of_heroes() -> Figure:
    """The two take turns, so that both meet the same machine."""
    turns = [[_whole(bundled().get("scenario", name), 100) for name in ("heroes", "field")] for _ in range(5)]
    heroes, field = (min(times) for times in zip(*turns, strict=True))
    return Figure(
        "A simulated `heroes` against a `field`", heroes / field, "x", 1.5, f"{heroes:.2f} ms against {field:.2f} ms"
    )


def run() -> list[Figure]:
    figures = [_cost_of_heroes()]
    for name, rounds, battles in (("simulated", _simulated, 100), ("played and shown", _played, 8)):
        small, large = (_milliseconds(rounds, _field(times), battles) for times in (1, 10))
        basis = f"{large:.2f} ms against {small:.2f} ms"
        figures.append(Figure(f"A round of 200 units a side against 20, {name}", large / small, "x", 12, basis))
    return figures
