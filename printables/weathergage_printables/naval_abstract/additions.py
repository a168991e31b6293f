"""Our own rules that are in force, and the sides' goals."""

from collections.abc import Iterator

from weathergage.core.nerve import Cause
from weathergage.naval_abstract.nerve import OVERWHELMING
from weathergage.naval_abstract.state import words

from .. import crews
from ..additions import additions_sheet
from ..briefing import Aim, briefing_slip
from ..drawing import Block, Para, Sheet
from .rule_text import TALENTS, AbstractJob, our_rule, rules_of

_CAUSES: tuple[Cause, ...] = ("half_hull", "escort_gone", "demand", "captain_beaten")


def additions(job: AbstractJob) -> Iterator[Sheet]:
    yield from additions_sheet(job.view["edition"], list(_in_force(job)))


def _in_force(job: AbstractJob) -> Iterator[Block]:
    rules = rules_of(job)
    if rules.switches.npc_officers and job.view["edition"] == "adventure":
        yield our_rule(job, "hands", "officers")
    if rules.switches.limited_repairs:
        yield our_rule(job, "hammer", "repairs")
    if rules.switches.limited_speed:
        yield our_rule(job, "sail", "speed")
    if rules.switches.nerve:
        yield our_rule(job, "horn", "demand", "command")
        yield crews.nerve_rules(job, rules.nerve, _CAUSES, times=OVERWHELMING)
    if rules.switches.boarding_bouts:
        yield from crews.boarding_rules(job, rules.boarding, TALENTS, our_rule(job, "chain", "grapple", "board"))


def briefing(job: AbstractJob) -> Iterator[Sheet]:
    names = {side["id"]: side["name"] for side in job.view["sides"]}
    aims = [Aim(names[goal["side"]], goal["text"], goal["secret"]) for goal in job.view["goals"]]
    yield from briefing_slip(job, aims, Para(words("print.goals"), style="note") if aims else None)
