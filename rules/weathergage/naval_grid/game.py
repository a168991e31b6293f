"""Naval combat on a grid, behind the interface that every game shares."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

import msgspec

from ..core.data import Json
from ..core.definitions import Definitions
from ..core.dice import Streams
from ..core.effects import Effect
from ..core.errors import Problem
from ..core.game import Board, Choice, Game, Outcome, Piece, Tally, Value
from ..core.seats import GM, Seat
from ..core.table import Table
from ..core.wording import Text, Words, text
from . import checks, choices, effects, ending, flow, knowledge, orders, pace, setup, values, view
from .announcing import has_rivals
from .crew import holder, post_name
from .shapes import Ghost, View
from .state import Fight, Ship
from .tables import NAME, Rules, rules_in_force
from .upgrades import UPGRADES

_DECODER = msgspec.msgpack.Decoder(Fight)


class _Pattern:
    """A fight as it was set up. Its copies share what bots never change: the rules, the names, the officers."""

    def __init__(self, fight: Fight) -> None:
        ships = [msgspec.structs.replace(ship, officers={}, began={}, name="", kind_name="") for ship in fight.ships]
        self._fight, self._saved = fight, msgspec.msgpack.encode(replace(fight, ships=ships, sides={}, picture=None))

    def copy(self) -> Fight:
        first, fight = self._fight, _DECODER.decode(self._saved)
        fight.sides, fight.picture = first.sides, first.picture
        fight.work_out(first.rules, first.is_plain_sailing, first.memo)
        for ship, like in zip(fight.ships, first.ships, strict=True):
            ship.officers, ship.began, ship.name, ship.kind_name = like.officers, like.began, like.name, like.kind_name
        return fight


class NavalGrid(Game[Fight]):
    name = NAME
    state_type = Fight
    view_type = View
    choice_data_type = Ghost
    rolls = (
        "lookout", "surprise", "command", "speed", "navigation", "aid", "manoeuvre", "cannon", "attack", "damage",
        "shot_effect", "killed", "ram", "ram_dealt", "ram_taken", "repair", "trouble", "nerve", "deed", "bout", "reef",
    )  # fmt: skip
    upgrades = UPGRADES
    pooled = orders.POOLED
    after_the_end = frozenset({"morale"})

    @classmethod
    def problems(cls, document: Json, definitions: Definitions) -> Iterator[Problem]:
        if document["kind"] == "scenario":
            yield from checks.problems(document, definitions)

    @classmethod
    def warnings(cls, document: Json, definitions: Definitions) -> Iterator[Problem]:
        if document["kind"] == "scenario":
            yield from checks.scenario_warnings(document, definitions)
        elif document["kind"] == "ship":
            yield from checks.ship_warnings(document, definitions)

    def __init__(self, definitions: Definitions) -> None:
        super().__init__(definitions)
        # Setting up rolls no dice, so a simulation does it once and copies the result for each run.
        self._set_up = lru_cache(maxsize=8)(self._set_up_unrecorded)

    def _set_up_unrecorded(self, scenario: bytes) -> _Pattern:
        table = Table(NAME, Streams(0), recording=False)
        return _Pattern(setup.start(msgspec.json.decode(scenario), self.definitions, table))

    def rules(self, state: Fight) -> Rules:
        """The rules in force in a fight."""
        return self._ruled(state).rules

    def _ruled(self, state: Fight) -> Fight:
        """A state that has just been loaded is given its rules here."""
        if not hasattr(state, "rules"):
            state.put_under(rules_in_force(self.definitions, state.edition, state.switches))
        return state

    def _at(self, state: Fight, table: Table) -> Fight:
        """Tokens are drawn with no table to hand, so a state about to change notes whether the players are divided."""
        if table.held or state.has_rivals:
            state.has_rivals = any(has_rivals(ship.side, table) for ship in state.ships if ship.open_dice)
        return self._ruled(state)

    def start(self, scenario: Json, table: Table) -> Fight:
        if table.recording:
            return setup.start(scenario, self.definitions, table)
        return self._set_up(msgspec.json.encode(scenario)).copy()

    def seats(self, state: Fight) -> list[Seat]:
        return _seats(state, state.ships, self.sides(state))

    def known_seats(self, state: Fight, seat: str) -> list[Seat]:
        return _seats(state, knowledge.heard_of(state, seat), knowledge.side_names(state, seat))

    def veiled_title(self, state: Fight, seat: str) -> Words | None:
        present = sum(not ship.is_expected for ship in state.ships)
        return text("naval_grid.veiled_title") if len(knowledge.heard_of(state, seat)) < present else None

    def sides(self, state: Fight) -> dict[str, Words]:
        return {name: side.name for name, side in state.sides.items()}

    def awaited(self, state: Fight, table: Table) -> list[str]:
        posts = pace.awaited_posts(self._ruled(state), table)
        seats = dict.fromkeys(holder(ship, post, table) or GM for ship, post in posts)
        return list(seats) or ([] if ending.is_over(state) else [GM])

    def choices(self, state: Fight, seat: str, table: Table) -> list[Choice]:
        return choices.choices(self._ruled(state), seat, table)

    def apply(self, state: Fight, seat: str, action: Json, table: Table) -> None:
        orders.apply(self._at(state, table), seat, action, table)

    def auto(self, state: Fight, table: Table) -> None:
        flow.play_step(self._at(state, table), table)

    def view(self, state: Fight, seat: str, table: Table) -> View:
        return view.view(self._ruled(state), seat, table)

    def effects(self, state: Fight, seat: str) -> list[Effect]:
        return [] if ending.is_over(state) else effects.effects(self._ruled(state), seat)

    def declare(self, state: Fight, outcome: Outcome, table: Table) -> None:
        state.declared, state.boarding = outcome, []

    def phase(self, state: Fight) -> str:
        acting = state.acting
        return f"step{state.step}/{acting.id if acting else state.stage}"

    def clock(self, state: Fight) -> Text:
        return view.clock(state)

    def outcome(self, state: Fight) -> Outcome | None:
        return ending.outcome(state)

    def values(self, state: Fight) -> list[Value]:
        return values.values(self._ruled(state))

    def settle(self, state: Fight, keys: Sequence[str], table: Table) -> None:
        values.settle(self._at(state, table), keys, table)

    def tally(self, state: Fight) -> Tally:
        return ending.tally(state)

    def consequences(self, state: Fight) -> list[Json]:
        return ending.consequences(state)

    def board(self, state: Fight) -> Board:
        return Board(state.width, state.height)

    def pieces(self, state: Fight, seat: str) -> list[Piece]:
        return view.pieces(state, seat)

    def move_piece(self, state: Fight, piece: str, x: float, y: float, heading: int | None, table: Table) -> None:
        values.move_piece(self._at(state, table), piece, x, y, heading, table)


def _seats(fight: Fight, known: list[Ship], names: dict[str, Words]) -> list[Seat]:
    seats = []
    for name, side in fight.sides.items():
        present = [ship for ship in fight.ships if ship.side == name and not ship.is_expected]
        seats.append(Seat(name, names[name]))
        # Twenty ships would offer 120 posts: players are offered those of the ships with PCs, or of the first.
        crewed = [ship.id for ship in present if ship.has_pcs] or [ship.id for ship in present[:1]]
        for ship in known:
            if ship.side == name:
                is_open = side.players and not ship.is_expected
                seats.append(Seat(ship.seat, text("naval_grid.seat.ship", ship=ship.name), is_open))
                seats += _post_seats(ship, is_open and ship.id in crewed)
    return seats


def _post_seats(ship: Ship, claimable: bool) -> list[Seat]:
    return [
        Seat(
            officer.seat,
            text("naval_grid.seat.post", post=post_name(post), who=officer.name or ship.name),
            claimable,
            officer.person,
        )
        for post, officer in ship.officers.items()
        if not ship.monster and not officer.vacant
    ]
