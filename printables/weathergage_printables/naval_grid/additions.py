"""Our own rules that are in force, on one side."""

from collections.abc import Iterator

from weathergage.core.nerve import Cause
from weathergage.naval_grid import trouble
from weathergage.naval_grid.nerve import LONG_ODDS, NEARBY
from weathergage.naval_grid.terms import TROUBLES

from .. import crews
from ..additions import additions_sheet
from ..drawing import Block, Bold, Heading, Para, Sheet, Steps, Table
from .rule_text import TALENTS, GridJob, captains_calls, lookout_calls, our_rule, rules_of, sentence, words

_CAUSES: tuple[Cause, ...] = ("raked", "half_hull", "escort_gone", "demand", "captain_beaten")
#: More rules than this take a page of their own.
_FEW = 8


def additions(job: GridJob) -> Iterator[Sheet]:
    groups = {"sailing": list(_sailing(job)), "guns": list(_guns(job)), "officers": list(_officers(job))}
    crews_rules = list(_crews(job))
    are_many = len(crews_rules) + sum(map(len, groups.values())) > _FEW
    rules: list[Block] = []
    for name, group in groups.items():
        rules += [Heading(words(f"print.ours.group.{name}")), *group] if group and are_many else group
    yield from additions_sheet(job.view["edition"], [*rules, *crews_rules], whole_page=are_many)


def _sailing(job: GridJob) -> Iterator[Block]:
    switches = rules_of(job).switches
    if switches.wind:
        yield our_rule(job, "wind", "wind")
    if switches.wind and switches.headway:
        yield our_rule(job, "sail", "headway")


def _guns(job: GridJob) -> Iterator[Block]:
    rules = rules_of(job)
    switches = rules.switches
    if switches.range_bands:
        yield our_rule(job, "target", "range", bands=list(map(job.signed, rules.gunnery.range_bands)))
    if switches.raking:
        yield our_rule(job, "cannon", "rake")
    if switches.separate_batteries and job.view["edition"] == "adventure":
        yield our_rule(job, "barrel", "batteries")
    if switches.trouble:
        yield our_rule(job, "flame", "trouble", details=_troubles(job))
    if switches.scaled_patching:
        yield our_rule(job, "hammer", "patching")
    if switches.wrecks:
        yield our_rule(job, "drop", "wrecks")


def _troubles(job: GridJob) -> Table:
    fight = job.match.state
    rows = [
        [Bold(face), Bold(trouble.name(each)), trouble.effect(fight, each)] for face, each in enumerate(TROUBLES, 1)
    ]
    return Table(None, rows, "cll", (1.2, 6.2, 11), size=8)


def _calls(job: GridJob, *calls: str) -> Steps:
    def call(name: str) -> Para:
        return Para(sentence(job, f"print.ours.call.{name}"), words(f"print.ours.call.{name}.name"))

    return Steps(list(map(call, calls)), numbered=False)


def _officers(job: GridJob) -> Iterator[Block]:
    switches = rules_of(job).switches
    if switches.captains_call:
        calls = _calls(job, *captains_calls(job))
        yield our_rule(job, "horn", "calls", words("roll.command"), calls)
    if switches.lookouts_call:
        yield our_rule(job, "spyglass", "lookout", words("roll.lookout"), _calls(job, *lookout_calls(job)))
    if switches.npcs_count_as_pcs and job.view["edition"] == "adventure":
        yield our_rule(job, "hands", "npcs")


def _crews(job: GridJob) -> Iterator[Block]:
    rules = rules_of(job)
    if rules.switches.nerve:
        yield crews.nerve_rules(job, rules.nerve, _CAUSES, cells=NEARBY, times=LONG_ODDS)
    if rules.switches.boarding:
        roll = f"{job.say(words('roll.manoeuvre'))} {job.signed(rules.grapple_modifier)}"
        yield from crews.boarding_rules(job, rules.boarding, TALENTS, our_rule(job, "chain", "grapple", roll))
