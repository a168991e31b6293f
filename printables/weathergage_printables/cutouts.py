"""A sheet of counters at the scale of their board."""

from collections.abc import Sequence
from typing import Any

from weathergage.core.wording import text

from .drawing import Counter, Counters, Para, Slip
from .jobs import AnyJob


def counter_sheet(job: AnyJob, counters: Sequence[Counter], how: Any = None) -> Slip:
    blocks = [Counters(counters, job.cell), Para(how, style="note") if how else None]
    return Slip(text("print.kind.counters"), blocks, text("print.counters.how", cell=job.cell), "rose")


def piece_counters(job: AnyJob) -> list[Slip]:
    """For a game that draws none of its own."""
    return [counter_sheet(job, [Counter.of(piece) for piece in job.pieces])] if job.pieces else []
