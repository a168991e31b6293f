"""Our own rules that are in force, on one side."""

from collections.abc import Iterator
from typing import Any

from weathergage.core.nerve import Cause
from weathergage.core.wording import text
from weathergage.naval_grid import calls, trouble
from weathergage.naval_grid.nerve import LONG_ODDS, NEARBY
from weathergage.naval_grid.terms import TROUBLES

from .. import crews
from ..additions import additions_sheet
from ..drawing import Block, Bold, Move, Sheet, SignName, Table
from .rule_text import CALL_SIGNS, TALENTS, GridJob, numbers, rules_of, words

_CAUSES: tuple[Cause, ...] = ("raked", "half_hull", "escort_gone", "demand", "captain_beaten")
#: More rules than this take a page of their own.
_FEW = 8


def additions(job: GridJob) -> Iterator[Sheet]:
    rules = [*_sailing_and_guns(job), *_officers(job), *_crews(job)]
    yield from additions_sheet(job.view["edition"], rules, whole_page=len(rules) > _FEW)


def ours(job: GridJob, sign: SignName, name: str, roll: Any = None, **more: Any) -> Move:
    return Move(sign, words(f"print.ours.{name}.name"), words(f"print.ours.{name}", **numbers(job) | more), roll)


def _sailing_and_guns(job: GridJob) -> Iterator[Block]:
    rules = rules_of(job)
    switches = rules.switches
    if switches.wind:
        yield ours(job, "wind", "wind")
    if switches.wind and switches.headway:
        yield ours(job, "sail", "headway")
    if switches.range_bands:
        yield ours(job, "target", "range", bands=list(map(job.signed, rules.gunnery.range_bands)))
    if switches.raking:
        yield ours(job, "cannon", "rake")
    if switches.separate_batteries and job.view["edition"] == "adventure":
        yield ours(job, "barrel", "batteries")
    if switches.trouble:
        yield ours(job, "flame", "trouble")
        yield trouble_table(job)
    if switches.scaled_patching:
        yield ours(job, "hammer", "patching")


def trouble_table(job: GridJob) -> Table:
    fight = job.match.state
    rows = [
        [Bold(face), Bold(trouble.name(each)), trouble.effect(fight, each)] for face, each in enumerate(TROUBLES, 1)
    ]
    return Table(None, rows, "cll", (1, 5, 10), size=8)


def _officers(job: GridJob) -> Iterator[Block]:
    switches, fight = rules_of(job).switches, job.match.state
    if switches.captains_call:
        yield ours(job, "horn", "calls", words("roll.command"))
        if switches.nerve:
            yield ours(job, "flag", "demand", words("roll.command"))
    if switches.lookouts_call:
        yield ours(
            job, CALL_SIGNS["weak_point"], "lookout", words("roll.lookout"), weak=calls.describe(fight, "weak_point")
        )
    if switches.npcs_count_as_pcs and job.view["edition"] == "adventure":
        yield ours(job, "hands", "npcs")


def _crews(job: GridJob) -> Iterator[Block]:
    rules = rules_of(job)
    if rules.switches.nerve:
        causes = {cause: words(f"print.ours.cause.{cause}") for cause in _CAUSES}
        yield crews.nerve_rule(
            job,
            rules.nerve,
            causes,
            words("print.ours.broken"),
            text("naval_grid.print.ours.outgunned", cells=NEARBY, times=LONG_ODDS),
        )
    if rules.switches.boarding:
        yield ours(job, "chain", "grapple", f"{job.say(words('roll.manoeuvre'))} {job.signed(rules.grapple_modifier)}")
        yield crews.boarding_rule(rules.boarding)
        yield from crews.deeds(job, rules.boarding, TALENTS)
