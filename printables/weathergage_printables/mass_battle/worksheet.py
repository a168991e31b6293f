"""The worksheet: a round's three combats, each summed by filling in boxes, over the tables that they need."""

from collections.abc import Iterator
from typing import Any

from weathergage.mass_battle.state import ZONES

from ..drawing import Block, Bold, Close, Columns, Field, Fields, Para, Sheet, Table, Ticks, Unchanging
from . import tables
from .common import BattleJob, rules_of, term, words

#: Each line of the sum, and whether it is a result.
_LINES = {
    "where": False, "line": False, "support": False, "value": True, "ratio": False, "terrain": False,
    "position": False, "advantage": False, "score": True, "final": False, "die": False, "total": True,
    "differential": False, "losses": False, "zone": False,
}  # fmt: skip


def worksheet(job: BattleJob) -> Iterator[Sheet]:
    view = job.view
    sides = view["sides"] * len(ZONES)
    headers = [
        None,
        *(words("sum.side", number=at // 2 + 1, side=term(f"print.{side['id']}")) for at, side in enumerate(sides)),
    ]
    rows: list[list[Any]] = []
    for line, is_result in _LINES.items():
        label = words(f"sum.{line}", flank=rules_of(job).tactical.flank)
        given = [job.signed(side["advantage"]) if line == "advantage" and side["advantage"] else "" for side in sides]
        rows.append([Bold(label) if is_result else label, *(Field(value=each, write=True) for each in given)])
    results = [at for at, is_result in enumerate(_LINES.values()) if is_result]
    blocks: list[Block] = [
        Close(
            Columns([_clock(job)], [_zones_fought(job)]),
            Unchanging(["daytime"]),
            Table(headers, rows, "l", (70, *[19] * len(sides)), marked=results, size=8.5, row_height=7.4),
        ),
        Close(*tables.ratio(job)),
        Columns(tables.matrix(job), tables.terrain(job, only_this=not job.blank), weights=(3, 2)),
        *_reports(job),
    ]
    names = [words("colour_is", colour=term(f"print.{side['id']}"), side=side["name"]) for side in view["sides"]]
    yield Sheet(
        words("kind.worksheet"),
        blocks,
        None if job.blank else job.dotted(names),
        "unit-archers",
        size=7.5,
    )


def _reports(job: BattleJob) -> list[Block]:
    if not job.view["secret"]:
        return []
    zones = [job.view["places"][zone] for zone in ZONES]
    return [Table([words("enemy_reports"), *zones], [], "lccc", (1, 1, 1, 1), blank_rows=1, fill=True, size=8)]


def _clock(job: BattleJob) -> Fields:
    view = job.view
    winner = next((term(f"print.{side['id']}") for side in view["sides"] if side["id"] == view["winner"]), "")
    return Fields(
        [
            Field(term("value.round"), view["round"] or "", "round"),
            Field(term("value.phase"), term(f"phase.{view['phase']}"), "phase", span=2),
            Field(term("value.winner"), winner, "winner"),
        ],
        4,
    )


def _zones_fought(job: BattleJob) -> Close:
    view = job.view
    ticks = [Field(view["places"][zone], zone in view["fought"]) for zone in ZONES]
    order = [view["places"][zone] for zone in view["sequence"]] if not job.blank else []
    return Close(
        Para(None, words("fought")),
        Ticks(ticks),
        Para(words("next_zones", zones=order), style="note") if order else None,
    )
