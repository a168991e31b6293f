"""The rules on one page: a phase as a flow, with the actions beside it."""

from collections.abc import Iterator

from weathergage.core.wording import text
from weathergage.naval_abstract.clash import ACTIONS
from weathergage.naval_abstract.state import words

from ..drawing import Block, Columns, Flow, Heading, Move, Para, Sheet
from ..wording import key_to_origins
from .rule_text import ACTION_SIGNS, AbstractJob, gunnery, is_on, rule, rule_paragraphs, stage


def reference(job: AbstractJob) -> Iterator[Sheet]:
    positioning = [stage(job, "sail", "sail"), stage(job, "compass", "course"), stage(job, "wheel", "manoeuvre")]
    clash = [stage(job, "hands", "actions"), stage(job, "hammer", "repairs"), stage(job, "cannon", "volley")]
    play: list[Block] = [
        Heading(words("print.positioning")),
        Flow(positioning),
        Heading(words("print.clash", turns=job.rules["turns_per_phase"])),
        Para(rule(job, "order")),
        Flow(clash, words("print.next_ship")),
        *rule_paragraphs(job, "wreck", "npcs", "fleets", "end"),
    ]
    beside: list[Block] = [
        Heading(words("print.actions")),
        *(_action(job, name) for name in ACTION_SIGNS),
        Heading(words("print.advantages")),
        *rule_paragraphs(job, "advantage", "keep", "secret_move"),
        Para(rule(job, "edge_over")),
    ]
    boarding = rule_paragraphs(job, "grapple", "boarder", *["melee"] * (not is_on(job, "boarding_bouts")))
    house_rules = job.view["house_rules"] if job.view["edition"] == "book" else None
    blocks: list[Block | None] = [
        Para(rule(job, "outline")),
        Para(gunnery(job)) if gunnery(job) else None,
        Columns(play, beside, gap=1.6),
        Columns(*([each] for each in boarding)),
        Para(words("print.house_rules", rules=house_rules), style="note") if house_rules else None,
        key_to_origins(),
    ]
    yield Sheet(words("name"), blocks, text("print.kind.reference"), size=8)


def _action(job: AbstractJob, name: str) -> Move:
    skill, reach = ACTIONS[name]
    effect = f"{job.say(words(f'print.reach.{reach}'))} {rule(job, name)}"
    return Move(ACTION_SIGNS[name], words(f"action.{name}"), effect, words(f"roll.{skill}") if skill else None)
