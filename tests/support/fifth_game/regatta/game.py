"""A toy: two boats, and the first to make good the course wins."""

from dataclasses import dataclass

from weathergage.core.dice import parse
from weathergage.core.game import Choice, Game, Outcome, Tally, Value
from weathergage.core.rulebook import in_force
from weathergage.core.seats import Seat
from weathergage.core.wording import text

NAMES = {"blue": "Blue", "red": "Red"}


@dataclass(slots=True)
class Race:
    made: dict[str, int]
    leg: int = 0


class Regatta(Game):
    name = "regatta"
    state_type = Race
    rolls = ("run",)

    def start(self, scenario, table):
        return Race(dict.fromkeys(NAMES, 0))

    def seats(self, state):
        return [Seat(side, name, claimable=True) for side, name in NAMES.items()]

    def sides(self, state):
        return NAMES

    def awaited(self, state, table):
        return [[*NAMES][state.leg % 2]]

    def choices(self, state, seat, table):
        is_open = not self.outcome(state) and seat in ("gm", *self.awaited(state, table))
        return [Choice({"type": "run"}, text("regatta.roll.run"))] if is_open else []

    def apply(self, state, seat, action, table):
        self.auto(state, table)

    def auto(self, state, table):
        (side,) = self.awaited(state, table)
        state.made[side] += table.roll("run", parse("1d6"), seat=side)
        state.leg += 1
        table.log("regatta.ran", rolls=1, boat=NAMES[side], made=state.made[side])

    def view(self, state, seat, table):
        return {"made": dict(state.made)}

    def phase(self, state):
        return str(state.leg)

    def clock(self, state):
        return text("regatta.clock", leg=state.leg)

    def outcome(self, state):
        course = in_force(self.definitions, self.name)["course"]
        first = next((side for side, made in state.made.items() if made >= course), None)
        return first and Outcome("win", first, text("regatta.won", boat=NAMES[first]))

    def values(self, state):
        return [Value(side, text("regatta.made"), name, state.made, side, maximum=99) for side, name in NAMES.items()]

    def settle(self, state, keys, table):
        pass

    def tally(self, state):
        return Tally(state.leg, dict.fromkeys(NAMES, 0))

    def consequences(self, state):
        return []
