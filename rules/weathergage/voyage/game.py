"""The voyage, behind the interface that every game shares."""

from collections.abc import Iterator, Sequence

from ..core.data import Json
from ..core.definitions import Definitions
from ..core.effects import Effect
from ..core.errors import Problem
from ..core.game import Choice, Game, Outcome, Tally, Value
from ..core.seats import Seat
from ..core.table import Table
from ..core.wording import Text, Words, text
from . import ashore, choices, effects, ending, flow, orders, route, setup, upgrades, values, view
from .shapes import View
from .state import OFFICERS, SIDE, Passage, Ship
from .tables import Rules, in_force


class Voyage(Game[Passage]):
    name = "voyage"
    state_type = Passage
    looks_up = ("weather",)
    view_type = View
    upgrades = upgrades.UPGRADES
    rolls = (
        "helm", "lookout", "repair", "repair_amount", "officer", "change", "weather", "drift", "storm_damage",
        "encounter", "strain", "sky", "cook",
    )  # fmt: skip
    after_the_end = frozenset({"refit"})

    @classmethod
    def problems(cls, document: Json, definitions: Definitions) -> Iterator[Problem]:
        return setup.problems(document, definitions)

    @classmethod
    def warnings(cls, document: Json, definitions: Definitions) -> Iterator[Problem]:
        if document["kind"] == "scenario":
            yield from setup.warnings(document, definitions)

    def rules(self, state: Passage) -> Rules:
        return in_force(state, self.definitions)

    def title(self, scenario: Json) -> Text:
        destination = route.legs_of(scenario)[-1].get("to")
        if scenario.get("from") and destination:
            return text("voyage.title.ports", origin=scenario["from"], destination=destination)
        names = [self.definitions.get("ship", entry["ship"])["name"] for entry in scenario["ships"]]
        return text("voyage.title.ships", ships=names)

    def start(self, scenario: Json, table: Table) -> Passage:
        return setup.start(scenario, self.definitions)

    def seats(self, state: Passage) -> list[Seat]:
        posts = [
            Seat(ship.seat_of(post), _seat_label(state, ship, post, person.name), claimable=True, person=person.id)
            for ship in state.ships
            if not ship.prize
            for post in OFFICERS
            if (person := ship.officer(post))
        ]
        return [Seat(SIDE, text("voyage.seat.crew")), *posts]

    def sides(self, state: Passage) -> dict[str, Words]:
        return {SIDE: text("voyage.seat.crew")}

    def awaited(self, state: Passage, table: Table) -> list[str]:
        seats = {seat.id for seat in self.seats(state)}
        return [seat for seat in choices.awaited(state, self.rules(state)) if seat in seats]

    def choices(self, state: Passage, seat: str, table: Table) -> list[Choice]:
        return choices.choices(state, seat, self.rules(state), table)

    def apply(self, state: Passage, seat: str, action: Json, table: Table) -> None:
        orders.apply(state, seat, action, self.definitions, table)

    def auto(self, state: Passage, table: Table) -> None:
        flow.play_the_day(state, self.rules(state), table)

    def effects(self, state: Passage, seat: str) -> list[Effect]:
        return effects.effects(state, seat, self.rules(state))

    def view(self, state: Passage, seat: str, table: Table) -> View:
        return view.view(state, seat, self.rules(state), table)

    def phase(self, state: Passage) -> str:
        return f"day-{state.day}"

    def clock(self, state: Passage) -> Text:
        if port := ashore.port_of_call(state):
            return text("voyage.clock.call", day=state.day, port=port)
        return text("voyage.clock.day", day=state.day) if state.day else text("voyage.clock.port")

    def outcome(self, state: Passage) -> Outcome | None:
        return ending.outcome(state)

    def values(self, state: Passage) -> list[Value]:
        return values.values(state, self.rules(state))

    def settle(self, state: Passage, keys: Sequence[str], table: Table) -> None:
        values.settle(state, keys, self.definitions, table)

    def tally(self, state: Passage) -> Tally:
        return ending.tally(state)

    def consequences(self, state: Passage) -> list[Json]:
        return ending.consequences(state, self.rules(state))

    def exact_odds(self, state: Passage, table: Table, bonus: int | None = None) -> Json | None:
        """Where the crew has choices to make, the odds are simulated instead."""
        if state.places or self.rules(state).has_choices:
            return None
        # Imported late: numpy is needed for nothing else.
        from .odds import exact_odds

        return exact_odds(state, max(state.afloat or state.ships, key=lambda ship: ship.left), self.rules(state), bonus)


def _seat_label(state: Passage, ship: Ship, post: str, name: Words) -> Text:
    label = text("voyage.seat.post", post=text(f"voyage.post.{post}"), name=name)
    several = sum(not one.prize for one in state.ships) > 1
    return text("voyage.choice.for_ship", choice=label, ship=ship.name) if several else label
