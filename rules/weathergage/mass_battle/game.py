"""Mass battles, behind the interface that every game offers."""

from collections.abc import Iterator, Sequence

from ..core.data import Json
from ..core.definitions import Definitions
from ..core.effects import Effect
from ..core.errors import Invalid, Problem
from ..core.game import Board, Choice, Game, Outcome, Piece, Tally, Value
from ..core.rulebook import Edition
from ..core.seats import GM, Seat
from ..core.table import Table
from ..core.wording import Text, Words, text
from . import aftermath, board, choices, effects, orders, problems, setup, upgrades, values, view
from .commands import seats_of
from .ending import Ending
from .flow import Flow, awaited_seats, open_card
from .hero_orders import can_choose
from .shapes import View
from .state import Battle, mustered
from .tables import Tables, tables_of
from .withdrawal import take_back_withdrawal


class MassBattle(Game[Battle]):
    name = "mass_battle"
    fields = "army"
    state_type = Battle
    view_type = View
    upgrades = {1: upgrades.FROM_FORMAT_1}  # noqa: RUF012
    rolls = (
        "sequence",
        "combat",
        "losses",
        "zone",
        "morale",
        "rally",
        "command",
        "pursuit",
        "battering",
        "deed",
        "peril",
    )
    # Placing an army is long work, so undoing a phase takes back only the confirmations and leaves the orders.
    pooled = frozenset({"ready", "reconsider", "concede"})
    after_the_end = frozenset({"refit", "ready", "reconsider", "proceed"})

    def __init__(self, definitions: Definitions) -> None:
        super().__init__(definitions)
        self._flows: dict[tuple[object, ...], Flow] = {}

    def _flow_under(self, edition: Edition, switches: Json) -> Flow:
        key = (edition, *switches.items())
        if key not in self._flows:
            self._flows[key] = Flow(tables_of(self.definitions, edition, switches), self.definitions)
        return self._flows[key]

    def flow(self, state: Battle) -> Flow:
        return self._flow_under(state.edition, state.switches)

    def tables(self, state: Battle) -> Tables:
        """The rules in force."""
        return self.flow(state).tables

    @classmethod
    def problems(cls, document: Json, definitions: Definitions) -> Iterator[Problem]:
        if document["kind"] == "rules":
            yield from problems.rules_problems(document, definitions)
        elif document["kind"] == "scenario":
            yield from problems.scenario_problems(document, definitions)

    @classmethod
    def warnings(cls, document: Json, definitions: Definitions) -> Iterator[Problem]:
        if document["kind"] == "scenario":
            yield from problems.scenario_warnings(document, definitions)

    def start(self, scenario: Json, table: Table) -> Battle:
        tables = self._flow_under(scenario.get("edition", "book"), scenario.get("switches", {})).tables
        # A saved scenario was checked against the tables of its day.
        if missing := list(problems.row_problems(scenario, tables)):
            raise Invalid(missing)
        return setup.start(scenario, self.definitions, tables, table)

    def seats(self, state: Battle) -> list[Seat]:
        return [seat for side in state.sides for seat in seats_of(state, side)]

    def sides(self, state: Battle) -> dict[str, Words]:
        return {side.id: side.name for side in state.sides}

    def awaited(self, state: Battle, table: Table) -> list[str]:
        if state.phase == "done":
            return []
        if state.phase != "combat":
            return [seat for side in state.sides for seat in awaited_seats(state, side, table)] or [GM]
        heroes = [hero for side in state.sides for hero in side.heroes if self.tables(state).switches.heroes]
        return [
            hero.seat for hero in heroes if hero.seat in table.held and not hero.picked and can_choose(state, hero)
        ] or [GM]

    def choices(self, state: Battle, seat: str, table: Table) -> list[Choice]:
        return choices.choices(self.flow(state), state, seat, table)

    def apply(self, state: Battle, seat: str, action: Json, table: Table) -> None:
        orders.apply(self.flow(state), state, seat, action, table)

    def auto(self, state: Battle, table: Table) -> None:
        flow = self.flow(state)
        open_card(state, table)
        if state.phase == "combat":
            flow.fight_round(state, table)
        if not state.is_over:
            flow.close_phase(state, table)

    def view(self, state: Battle, seat: str, table: Table) -> View:
        return view.view(self.flow(state), state, seat, table)

    def effects(self, state: Battle, seat: str) -> list[Effect]:
        return effects.effects(state, seat, self.tables(state))

    def declare(self, state: Battle, outcome: Outcome, table: Table) -> None:
        """The side that has not won withdraws, and may be pursued, unless the battle has had that very ending."""
        if state.is_over and state.winner == (outcome.winner or ""):
            return
        take_back_withdrawal(state)
        losers = [side.id for side in state.sides if outcome.winner and side.id != outcome.winner]
        self.flow(state).end(state, Ending(outcome, *losers), table)

    def phase(self, state: Battle) -> str:
        return f"{state.phase}/{state.round}/{state.exchanges}/{len(state.sequence)}"

    def clock(self, state: Battle) -> Text:
        phase = text(f"mass_battle.phase.{state.phase}")
        in_battle = state.phase in ("combat", "movement")
        return text("mass_battle.clock", round=state.round, phase=phase) if in_battle else phase

    def outcome(self, state: Battle) -> Outcome | None:
        return state.outcome

    def values(self, state: Battle) -> list[Value]:
        return values.values(state)

    def settle(self, state: Battle, keys: Sequence[str], table: Table) -> None:
        values.settle(state, keys, self.tables(state), table)

    def tally(self, state: Battle) -> Tally:
        losses: dict[str, float] = {}
        for side in state.sides:
            units = mustered(side)
            losses[side.id] = 1 - sum([unit.men for unit in units]) / sum([unit.start for unit in units])
        return Tally(state.round, losses)

    def consequences(self, state: Battle) -> list[Json]:
        return aftermath.consequences(state, self.tables(state))

    def board(self, state: Battle) -> Board:
        return board.BOARD

    def pieces(self, state: Battle, seat: str) -> list[Piece]:
        return board.pieces(state, seat, self.definitions)

    def move_piece(self, state: Battle, piece: str, x: float, y: float, heading: int | None, table: Table) -> None:
        values.move_piece(state, piece, x, y, self.tables(state), table)
