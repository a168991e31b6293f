"""Naval combat on a grid, behind the interface that every game shares."""

from collections.abc import Iterator, Sequence

from ..core.data import Json
from ..core.definitions import Definitions
from ..core.errors import Problem
from ..core.game import Board, Choice, Game, Outcome, Piece, Tally, Value
from ..core.seats import GM, Seat
from ..core.table import Table
from ..core.wording import Text, Words, text
from . import bots, choices, ending, flow, orders, setup, values, view
from .crew import holder, post_name
from .shapes import View
from .state import Fight, Ship
from .tables import NAME


class NavalGrid(Game[Fight]):
    name = NAME
    state_type = Fight
    view_type = View
    rolls = (
        "lookout", "surprise", "command", "speed", "navigation", "aid", "manoeuvre", "cannon", "attack", "damage",
        "shot_effect", "killed", "ram", "ram_dealt", "ram_taken", "repair",
    )  # fmt: skip
    pooled = orders.POOLED
    after_the_end = frozenset({"morale"})

    @classmethod
    def problems(cls, document: Json, definitions: Definitions) -> Iterator[Problem]:
        if document["kind"] == "scenario":
            yield from setup.problems(document, definitions)

    def start(self, scenario: Json, table: Table) -> Fight:
        return setup.start(scenario, self.definitions, table)

    def seats(self, state: Fight) -> list[Seat]:
        seats = []
        for name, side in state.sides.items():
            ships = [ship for ship in state.ships if ship.side == name]
            seats.append(Seat(name, side.name))
            # Twenty ships would offer 120 posts: players are offered those of the ships with PCs, or of the first.
            crewed = [ship.id for ship in ships if ship.has_pcs] or [ships[0].id]
            for ship in ships:
                seats.append(Seat(ship.seat, text("naval_grid.seat.ship", ship=ship.name), side.players))
                seats += _post_seats(ship, side.players and ship.id in crewed)
        return seats

    def sides(self, state: Fight) -> dict[str, Words]:
        return {name: side.name for name, side in state.sides.items()}

    def awaited(self, state: Fight, table: Table) -> list[str]:
        seats = dict.fromkeys(holder(ship, post, table) or GM for ship, post in flow.awaited_posts(state, table))
        return list(seats) or ([] if ending.is_over(state) else [GM])

    def choices(self, state: Fight, seat: str, table: Table) -> list[Choice]:
        return choices.choices(state, seat, table)

    def apply(self, state: Fight, seat: str, action: Json, table: Table) -> None:
        orders.apply(state, seat, action, table)

    def bot(self, state: Fight, seat: str, table: Table) -> Json | None:
        """A post that flags ready with no orders given leaves them to its officer."""
        if ending.is_over(state):
            return None
        if seat == GM:
            return {"type": "boarded", "winner": None} if state.boarding else {"type": "next"}
        for ship, post in flow.awaited_posts(state, table):
            if not orders.commands(seat, ship, post):
                continue
            if state.stage == "turn":
                return {"type": "ready", "ship": ship.id}
            if post == "quartermaster":
                return {"type": "aid", "ship": ship.id, "choice": bots.aid(ship)}
            return {"type": "lead", "ship": ship.id, "choice": bots.lead(state, ship)}
        return None

    def auto(self, state: Fight, table: Table) -> None:
        flow.play_step(state, table)

    def view(self, state: Fight, seat: str, table: Table) -> Json:
        return view.view(state, seat, table)

    def phase(self, state: Fight) -> str:
        acting = state.acting
        return f"step{state.step}/{acting.id if acting else state.stage}"

    def clock(self, state: Fight) -> Text:
        return view.clock(state)

    def outcome(self, state: Fight) -> Outcome | None:
        return ending.outcome(state)

    def values(self, state: Fight) -> list[Value]:
        return values.values(state)

    def settle(self, state: Fight, keys: Sequence[str], table: Table) -> None:
        values.settle(state, keys, table)

    def tally(self, state: Fight) -> Tally:
        return ending.tally(state)

    def consequences(self, state: Fight) -> list[Json]:
        return ending.consequences(state)

    def board(self, state: Fight) -> Board:
        return Board(state.width, state.height)

    def pieces(self, state: Fight, seat: str) -> list[Piece]:
        return view.pieces(state, seat)

    def move_piece(self, state: Fight, piece: str, x: float, y: float, heading: int | None, table: Table) -> None:
        values.move_piece(state, piece, x, y, heading, table)


def _post_seats(ship: Ship, claimable: bool) -> list[Seat]:
    return [
        Seat(officer.seat, text("naval_grid.seat.post", post=post_name(post), who=officer.name or ship.name), claimable)
        for post, officer in ship.officers.items()
        if not ship.monster and not officer.vacant
    ]
