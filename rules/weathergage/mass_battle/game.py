"""Mass battles, behind the interface that every game offers."""

from collections.abc import Iterator, Sequence

from ..core.data import Json
from ..core.definitions import Definitions
from ..core.errors import Problem
from ..core.game import Board, Choice, Game, Outcome, Piece, Tally, Value
from ..core.seats import GM, Seat
from ..core.table import Table
from ..core.wording import Text, Words, text
from . import board, choices, orders, setup, values, view
from .aftermath import new_units
from .flow import Flow, is_commanded, open_card
from .morale import send_to_rally_box
from .movement import delay
from .reports import audience, named
from .shapes import View
from .state import Battle
from .tables import Tables, table_problems


class MassBattle(Game[Battle]):
    name = "mass_battle"
    fields = "army"
    state_type = Battle
    view_type = View
    rolls = ("sequence", "combat", "losses", "zone", "morale", "rally", "command", "pursuit")
    # Placing an army is long work, so undoing a phase takes back only the confirmations and leaves the orders.
    pooled = frozenset({"ready", "reconsider", "concede"})
    after_the_end = frozenset({"refit", "ready", "reconsider", "proceed"})

    def __init__(self, definitions: Definitions) -> None:
        super().__init__(definitions)
        self.tables = Tables(definitions.get("rules", self.name))
        self.flow = Flow(self.tables, definitions)

    @classmethod
    def problems(cls, document: Json, definitions: Definitions) -> Iterator[Problem]:
        if document.get("game") == cls.name and document["kind"] == "rules":
            yield from table_problems(document)
        elif document.get("game") == cls.name:
            yield from setup.scenario_problems(document, Tables(definitions.get("rules", cls.name)))

    def start(self, scenario: Json, table: Table) -> Battle:
        return setup.start(scenario, self.definitions, self.tables, table)

    def seats(self, state: Battle) -> list[Seat]:
        return [Seat(side.id, text("mass_battle.seat", side=side.name), side.players) for side in state.sides]

    def sides(self, state: Battle) -> dict[str, Words]:
        return {side.id: side.name for side in state.sides}

    def awaited(self, state: Battle, table: Table) -> list[str]:
        if state.phase == "done":
            return []
        waiting = [side.id for side in state.sides if not side.ready and is_commanded(side, table)]
        return waiting if waiting and state.phase != "combat" else [GM]

    def choices(self, state: Battle, seat: str, table: Table) -> list[Choice]:
        return choices.choices(state, seat, self.tables)

    def apply(self, state: Battle, seat: str, action: Json, table: Table) -> None:
        orders.apply(self.flow, state, seat, action, table)

    def bot(self, state: Battle, seat: str, table: Table) -> Json | None:
        if state.phase == "done":
            return None
        if seat == GM:
            return {"type": "fight", "round": True} if state.phase == "combat" else {"type": "proceed"}
        waiting = state.phase != "combat" and any(side.id == seat and not side.ready for side in state.sides)
        return {"type": "ready", "general": True} if waiting else None

    def auto(self, state: Battle, table: Table) -> None:
        open_card(state, table)
        if state.phase == "combat":
            self.flow.fight_round(state, table)
        if not state.is_over:
            self.flow.close_phase(state, table)

    def view(self, state: Battle, seat: str, table: Table) -> Json:
        return view.view(self.flow, state, seat, table)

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
        values.settle(state, keys, self.tables)

    def tally(self, state: Battle) -> Tally:
        losses = {
            side.id: 1 - sum([unit.men for unit in side.units]) / sum([unit.start for unit in side.units])
            for side in state.sides
        }
        return Tally(state.round, losses)

    def consequences(self, state: Battle) -> list[Json]:
        found = []
        for side in state.sides:
            units = new_units(state, side, self.tables)
            fate: Json = {"changes": {"units": units}} if units else {"changes": {}, "lost": True}
            fielded = [{"name": unit.name, "men": unit.start, "survives": unit.men > 0} for unit in side.units]
            army = {"kind": "army", "id": side.army, "name": side.army_name, "side": side.id, "fielded": fielded}
            found.append(army | fate)
        return found

    def board(self, state: Battle) -> Board:
        return board.BOARD

    def pieces(self, state: Battle, seat: str) -> list[Piece]:
        return board.pieces(state, seat, self.definitions)

    def move_piece(self, state: Battle, piece: str, x: float, y: float, heading: int | None, table: Table) -> None:
        side, unit, place = board.dropped(state, piece, x, y)
        if place != unit.place:
            if place == "rally":
                send_to_rally_box(state, unit, self.tables)
            elif place == "transit":
                unit.bound, unit.due = "reserve", state.round + delay(unit, "reserve", self.tables)
            unit.place = place
            self.settle(state, [f"{side.id}.{unit.id}.place"], table)
        where = text(f"mass_battle.place.{unit.place}")
        table.log("mass_battle.moved", see=audience(state, side), unit=named(unit), place=where)
