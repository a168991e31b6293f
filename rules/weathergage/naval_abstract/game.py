"""Abstract naval combat behind the interface that every game shares."""

from collections.abc import Iterator, Sequence
from types import MappingProxyType

from ..core.data import Json
from ..core.definitions import Definitions
from ..core.effects import Effect
from ..core.errors import Problem
from ..core.game import Choice, Game, Outcome, Tally, Value
from ..core.seats import Seat
from ..core.table import Table
from ..core.wording import Text, Words
from . import choices, effects, ending, flow, orders, play, setup, upgrades, values, view
from .shapes import View
from .state import NAME, SKILLS, Fight, words
from .tables import Rules, rules_of


class NavalAbstract(Game[Fight]):
    name = NAME
    state_type = Fight
    view_type = View
    rolls = (*SKILLS, "secret_move", "lots", "boarding", "nerve", "deed", "bout")
    upgrades = MappingProxyType({1: (upgrades.keep_only_overrides,)})

    @classmethod
    def problems(cls, document: Json, definitions: Definitions) -> Iterator[Problem]:
        if document["kind"] == "scenario":
            yield from setup.problems(document, definitions)

    @classmethod
    def warnings(cls, document: Json, definitions: Definitions) -> Iterator[Problem]:
        if document["kind"] == "scenario":
            yield from setup.warnings(document, definitions)

    def rules(self, state: Fight) -> Rules:
        return rules_of(self.definitions, state.edition, state.switches)

    def _ruled(self, state: Fight) -> Fight:
        return state.under(self.rules(state))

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
                label = words("seat", who=person.name, ship=ship.name)
                seats.append(Seat(person.seat, label, open_to_players, person.id))
        return seats

    def sides(self, state: Fight) -> dict[str, Words]:
        return {key: side.name for key, side in state.sides.items()}

    def awaited(self, state: Fight, table: Table) -> list[str]:
        return flow.awaited(self._ruled(state), table)

    def choices(self, state: Fight, seat: str, table: Table) -> list[Choice]:
        return choices.choices(self._ruled(state), seat, table)

    def apply(self, state: Fight, seat: str, action: Json, table: Table) -> None:
        orders.apply(self._ruled(state), seat, action, table)

    def auto(self, state: Fight, table: Table) -> None:
        play.play_turn(self._ruled(state), table)

    def view(self, state: Fight, seat: str, table: Table) -> View:
        return view.view(self._ruled(state), seat, self.definitions, table)

    def phase(self, state: Fight) -> str:
        return f"{state.turn}/{state.stage}/{state.active}"

    def clock(self, state: Fight) -> Text:
        return flow.clock(self._ruled(state))

    def outcome(self, state: Fight) -> Outcome | None:
        return ending.outcome(self._ruled(state))

    def values(self, state: Fight) -> list[Value]:
        return values.values(self._ruled(state))

    def settle(self, state: Fight, keys: Sequence[str], table: Table) -> None:
        values.settle(self._ruled(state), keys, table)

    def tally(self, state: Fight) -> Tally:
        played = state.turn if state.stage == "clash" else state.turn - 1
        return Tally(played, {side: ending.losses(state, side) for side in state.sides})

    def consequences(self, state: Fight) -> list[Json]:
        return [ending.consequence(state, ship) for ship in state.ships.values()]

    def effects(self, state: Fight, seat: str) -> list[Effect]:
        return effects.effects(self._ruled(state), seat)

    def declare(self, state: Fight, outcome: Outcome, table: Table) -> None:
        state.declared, state.grapple = outcome.winner or "", []
