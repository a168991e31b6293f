"""What a fight is about: the goals that a seat knows, and the lines to read aloud."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from weathergage.core.wording import text

from .drawing import Block, Move, Para, Slip
from .jobs import AnyJob


class Aim(NamedTuple):
    side: Any
    goal: Any
    secret: bool = False


def briefing_slip(job: AnyJob, aims: Sequence[Aim], *more: Block | None, read_aloud: Any = None) -> Iterator[Slip]:
    blocks = [
        Para(read_aloud, style="flavour") if read_aloud else None,
        *(Move("flag", aim.side, text("print.goal.secret", goal=aim.goal) if aim.secret else aim.goal) for aim in aims),
        *more,
    ]
    if any(blocks) and not job.blank and not job.source:
        yield Slip(text("print.kind.briefing"), blocks, job.title)
