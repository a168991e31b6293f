"""Where the fight stands: the clock, who is where, the lookout's reports and a log of steps."""

from collections.abc import Iterator
from typing import Any

from weathergage.core.wording import text
from weathergage.naval_grid.lookouts import FACTS
from weathergage.naval_grid.shapes import Sighted

from ..drawing import Block, Bold, Field, Fields, Name, Slip, Table
from .rule_text import GridJob, is_a_ship, ships_of, words

#: The key of each box of a boarding, and its wording.
_BOARDING = {"boards": "boards", "bouts_won": "won", "bouts_lost": "lost"}


def roster_sheet(job: GridJob) -> Iterator[Slip]:
    view, ships = job.view, ships_of(job)
    gunnery = view["gunnery"]
    clock = [
        Field(words("value.round"), view["round"] or "", "round"),
        Field(words("value.step"), view["step"] or "", "step"),
        Field(words("value.helm"), next((ship["code"] for ship in ships if ship["id"] == view["helm"]), None), "helm"),
        Field(
            words("value.gunnery"),
            job.signed(gunnery["amount"]) if gunnery else "",
            "gunnery",
            note=gunnery and gunnery["reason"],
        ),
        Field(words("value.wind"), view["wind"]["label"], "wind") if view["wind"] else None,
    ]
    log = [words(key) for key in ("value.round", "print.step", "print.first", "print.events")]
    blocks: list[Block] = [
        Fields(clock, 5 if view["wind"] else 4),
        _whereabouts(job, ships),
        *([] if job.gm else _reports([ship for ship in ships if not ship["own"]])),
        Table(log, [], "cccl", (2, 2, 3, 16), blank_rows=1, fill=True),
    ]
    yield Slip(words("print.roster"), blocks, None if job.blank else job.title, size=8)


def _whereabouts(job: GridJob, ships: list[Sighted]) -> Table:
    headers = [words(key) for key in ("print.code", "print.ship", "print.kind", "print.reach")]
    headers += [words(key) for key in ("value.x", "value.y", "value.heading", "print.out")]
    if not job.view["switches"]["boarding"]:
        return Table(headers, list(map(_row, ships)), "lllcllll", (11, 48, 30, 14, 17, 17, 22, 30), own=True)
    headers += [text(f"core.boarding.value.{name}") for name in _BOARDING.values()]
    rows = [[*_row(ship), *_boarding(job, ship)] for ship in ships]
    return Table(headers, rows, "lllclllllll", (10, 33, 24, 12, 14, 13, 17, 25, 14, 14, 14), own=True)


def _row(ship: Sighted) -> list[Any]:
    def field(name: str, value: Any) -> Field:
        return Field(value=value, key=f"{ship['id']}.{name}" if ship["own"] else "", write=True)

    return [
        Bold(ship["code"]),
        Name(ship["name"]),
        ship["kind_name"],
        ship["range"] or "—",
        field("x", ship["column"]),
        field("y", ship["row"]),
        field("heading", ship["bearing"]),
        field("fate", "" if ship["fate"] == "fighting" else ship["state"]),
    ]


def _boarding(job: GridJob, ship: Sighted) -> list[Field | None]:
    """It is marked on the line of the ship that threw the grapples."""
    if not (ship["own"] and is_a_ship(ship)):
        return [None] * len(_BOARDING)
    melee = next((melee for melee in job.match.state.melees if melee.attacker == ship["id"]), None)
    codes = {other["id"]: other["code"] for other in job.view["ships"]}
    marks = (codes.get(melee.defender), *melee.boarding.wins) if melee else (None, None, None)
    return [Field(value=mark, key=f"{ship['id']}.{name}") for mark, name in zip(marks, _BOARDING, strict=True)]


def _reports(enemies: list[Sighted]) -> list[Block]:
    rows = []
    for ship in enemies:
        known = {fact["id"]: fact["value"] for fact in ship["facts"]}
        rows.append([Bold(ship["code"]), *(Field(value=known.get(fact), write=True) for fact in FACTS)])
    headers = [words("print.reports"), *(words(f"fact.{fact}") for fact in FACTS)]
    return [Table(headers, rows, weights=(2, 2, 2, 2, 2, 2, 2), blank_rows=2, own=True)]
