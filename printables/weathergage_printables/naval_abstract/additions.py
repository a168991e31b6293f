"""Our own rules that are in force, and the sides' goals."""

from collections.abc import Iterator

from weathergage.core.nerve import Cause
from weathergage.naval_abstract.nerve import OVERWHELMING
from weathergage.naval_abstract.state import words

from .. import crews
from ..additions import additions_sheet
from ..briefing import Aim, briefing_slip
from ..drawing import Block, Move, Para, Sheet, SignName
from .rule_text import TALENTS, AbstractJob, rules_of

_CAUSES: tuple[Cause, ...] = ("half_hull", "escort_gone", "demand", "captain_beaten")


def additions(job: AbstractJob) -> Iterator[Sheet]:
    yield from additions_sheet(job.view["edition"], list(_in_force(job)))


def _in_force(job: AbstractJob) -> Iterator[Block]:
    rules = rules_of(job)

    def ours(sign: SignName, name: str, skill: str = "") -> Move:
        said = words(f"print.ours.{name}", share=rules.mendable_percent, most=rules.most_speed_advantages)
        return Move(sign, words(f"print.ours.{name}.name"), said, words(f"roll.{skill}") if skill else None)

    if rules.switches.npc_officers and job.view["edition"] == "adventure":
        yield ours("hands", "officers")
    if rules.switches.limited_repairs:
        yield ours("hammer", "repairs")
    if rules.switches.limited_speed:
        yield ours("sail", "speed")
    if rules.switches.nerve:
        yield ours("horn", "demand", "command")
        yield crews.nerve_rules(job, rules.nerve, _CAUSES, times=OVERWHELMING)
    if rules.switches.boarding_bouts:
        yield from crews.boarding_rules(job, rules.boarding, TALENTS, ours("chain", "grapple", "board"))


def briefing(job: AbstractJob) -> Iterator[Sheet]:
    names = {side["id"]: side["name"] for side in job.view["sides"]}
    aims = [Aim(names[goal["side"]], goal["text"], goal["secret"]) for goal in job.view["goals"]]
    yield from briefing_slip(job, aims, Para(words("print.goals"), style="note") if aims else None)
