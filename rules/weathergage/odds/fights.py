"""A fight packed up so that any process can play it, and the count of how it went."""

import time
from collections import Counter
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

import msgspec

from ..core.data import Json
from ..core.definitions import Definitions, bundled
from ..core.dice import Streams
from ..core.game import Game
from ..core.table import Ruling, Table
from ..games import rules_for

#: Losses are added up as whole numbers of this many parts, so that the order of the sum cannot change it.
LOSS_PARTS = 1_000_000
#: Every game ends by its own round limit. This only keeps a faulty one from holding a core for ever.
_MOST_TURNS = 100_000
#: Of processor time. Odds that take longer than this for one run would never be of use.
MOST_SECONDS_A_RUN = 60
_TURNS_BETWEEN_LOOKS = 8


class RunTooLong(Exception):
    """Not a `Refusal`, which could not be sent back from a worker's process."""


@dataclass(slots=True, frozen=True)
class Fight:
    """Either a scenario to start or a state to play on from, as JSON."""

    game: str
    #: Only the definitions that differ from the bundled ones, which every process has.
    house: bytes
    scenario: bytes = b""
    state: bytes = b""
    rulings: bytes = b"[]"

    @classmethod
    def of_scenario(cls, scenario: Json, definitions: Definitions) -> "Fight":
        return cls(scenario["game"], _house(definitions), scenario=msgspec.json.encode(scenario))

    @classmethod
    def of_state(cls, game: Game[Any], state: Any, rulings: list[Ruling]) -> "Fight":
        encode = msgspec.json.encode
        return cls(game.name, _house(game.definitions), state=encode(state), rulings=encode(rulings))


@dataclass(slots=True)
class Count:
    """What some runs came to."""

    #: Runs by result, winner and length.
    endings: Counter[tuple[str, str | None, int]] = field(default_factory=Counter)
    losses: Counter[str] = field(default_factory=Counter)

    @property
    def runs(self) -> int:
        return self.endings.total()

    def wins(self, side: str) -> int:
        return sum(runs for (_result, winner, _length), runs in self.endings.items() if winner == side)

    def add(self, other: "Count") -> None:
        self.endings.update(other.endings)
        self.losses.update(other.losses)


def play(fight: Fight, seed: int | str, runs: range) -> Count:
    """Let the bots play some runs. Each run's dice depend on the seed and its number alone."""
    game = rules_for(fight.game, _definitions(fight.house))
    scenario = fight.scenario and msgspec.json.decode(fight.scenario)
    load_state, load_rulings = msgspec.json.Decoder(game.state_type).decode, msgspec.json.Decoder(list[Ruling]).decode
    count = Count()
    for run in runs:
        table = Table(fight.game, Streams(f"{seed}/run/{run}"), recording=False)
        table.rulings = load_rulings(fight.rulings)
        state = game.start(scenario, table) if scenario else load_state(fight.state)
        result, winner = _play_out(game, state, table)
        tally = game.tally(state)
        count.endings[result, winner, tally.length] += 1
        for side, share in tally.losses.items():
            count.losses[side] += round(share * LOSS_PARTS)
    return count


def _play_out(game: Game[Any], state: Any, table: Table) -> tuple[str, str | None]:
    deadline = time.process_time() + MOST_SECONDS_A_RUN
    for turn in range(1, _MOST_TURNS):
        if not turn % _TURNS_BETWEEN_LOOKS and time.process_time() > deadline:
            raise RunTooLong
        if outcome := game.outcome(state):
            return outcome.result, outcome.winner if outcome.result == "win" else None
        game.auto(state, table)
    return "undecided", None


def _house(definitions: Definitions) -> bytes:
    ours = bundled()
    return msgspec.json.encode([entry for entry in definitions if ours.all(entry["kind"]).get(entry["id"]) != entry])


@lru_cache(maxsize=4)
def _definitions(house: bytes) -> Definitions:
    return bundled().overlay(msgspec.json.decode(house))
