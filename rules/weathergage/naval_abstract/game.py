"""Abstract naval combat behind the interface that every game shares."""

from collections.abc import Iterator, Sequence

from ..core.data import Json
from ..core.definitions import Definitions
from ..core.errors import Problem
from ..core.game import Choice, Game, Outcome, Tally, Value
from ..core.seats import Seat
from ..core.table import Table
from ..core.wording import Text, Words
from . import choices, ending, flow, orders, setup, values, view
from .shapes import View
from .state import NAME, SKILLS, Fight, words


class NavalAbstract(Game[Fight]):
    name = NAME
    state_type = Fight
    view_type = View
    rolls = (*SKILLS, "secret_move", "lots", "boarding")

    @classmethod
    def problems(cls, document: Json, definitions: Definitions) -> Iterator[Problem]:
        if document["kind"] == "scenario":
            yield from setup.problems(document)

    def start(self, scenario: Json, table: Table) -> Fight:
        fight = setup.start(scenario, self.definitions)
        flow.open_card(fight, table)
        table.log(f"{NAME}.event.start", ships=[ship.name for ship in fight.ships.values()])
        return fight

    def seats(self, state: Fight) -> list[Seat]:
        seats = [Seat(key, side.name) for key, side in state.sides.items()]
        for ship in state.ships.values():
            open_to_players = state.sides[ship.side].players
            seats.append(Seat(ship.seat, ship.name, open_to_players and not ship.crew))
            for person in ship.crew:
                seats.append(Seat(person.seat, words("seat", who=person.name, ship=ship.name), open_to_players))
        return seats

    def sides(self, state: Fight) -> dict[str, Words]:
        return {key: side.name for key, side in state.sides.items()}

    def awaited(self, state: Fight, table: Table) -> list[str]:
        return flow.awaited(state, table)

    def choices(self, state: Fight, seat: str, table: Table) -> list[Choice]:
        return choices.choices(state, seat, table)

    def apply(self, state: Fight, seat: str, action: Json, table: Table) -> None:
        orders.apply(state, seat, action, table)

    def bot(self, state: Fight, seat: str, table: Table) -> Json | None:
        return orders.suggest(state, seat, table)

    def auto(self, state: Fight, table: Table) -> None:
        orders.play_turn(state, table)

    def view(self, state: Fight, seat: str, table: Table) -> View:
        return view.view(state, seat, self.definitions, table)

    def phase(self, state: Fight) -> str:
        return f"{state.turn}/{state.stage}/{state.active}"

    def clock(self, state: Fight) -> Text:
        return flow.clock(state)

    def outcome(self, state: Fight) -> Outcome | None:
        return ending.outcome(state)

    def values(self, state: Fight) -> list[Value]:
        return values.values(state)

    def settle(self, state: Fight, keys: Sequence[str], table: Table) -> None:
        values.settle(state, keys, table)

    def tally(self, state: Fight) -> Tally:
        played = state.turn if state.stage == "clash" else state.turn - 1
        return Tally(played, {side: ending.losses(state, side) for side in state.sides})

    def consequences(self, state: Fight) -> list[Json]:
        return ending.consequences(state)
