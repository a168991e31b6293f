"""The round as a flow with its small tables beside it, and on another page all that comes before and after."""

from collections.abc import Iterator

from msgspec.structs import asdict

from weathergage.core.dice import parse
from weathergage.core.wording import Text

from ..drawing import Block, Close, Columns, Flow, Heading, Para, Sheet, SignName, Stage, Steps
from ..wording import bring, key_to_origins
from . import tables
from .common import BattleJob, rules_of, term, words


def reference(job: BattleJob) -> Iterator[Sheet]:
    beside = [*tables.sequence(job), *tables.tactical(job), *tables.movement(job), *tables.rally(job)]
    each_round = [Columns(_the_round(job), beside, weights=(13, 7), gap=1.6), key_to_origins(words("why"))]
    yield Sheet(term("name"), each_round, words("title.procedure"), "unit-infantry", size=8)
    before = [Heading(words("before")), Para(words("step.advantage")), Para(_deployment(job))]
    after = [Heading(words("the_end")), *_the_end(job), Steps(tables.aftermath_steps(job))]
    beside = [*tables.strategic(job), *tables.casualties(job), *tables.experience(job)]
    blocks: list[Block] = [
        Columns([*before, *after], beside, weights=(11, 9), gap=1.6),
        Close(*tables.ratio(job)),
        Columns(tables.matrix(job), tables.terrain(job), weights=(11, 9)),
    ]
    yield Sheet(term("name"), blocks, words("title.tables"), "unit-cavalry", size=7.5)


def _stage(sign: SignName, name: str, **figures: object) -> Stage:
    return Stage(sign, words(f"lead.{name}"), [words(f"step.{name}", **figures)])


def _the_round(job: BattleJob) -> list[Block]:
    rules, view = rules_of(job), job.view
    tie = words("tie.stands" if rules.switches.ties_contested else "tie.rerolled")
    shelter = rules.ratio.shelter
    combat = [
        _stage("target", "target", transit=words("transit.idle" if rules.switches.transit_idle else "transit.defends")),
        _stage("scales", "score"),
        _stage("die", "roll", tie=tie),
        _stage("swords", "matrix"),
        _stage("skull", "losses", shelter=words("shelter", twice=2 * shelter, thrice=3 * shelter) if shelter else ""),
        _stage("heart", "morale", thresholds=[words("percent", share=share) for share in view["thresholds"]]),
        _stage("star", "citation", **asdict(rules.citations)),
    ]
    movement = [
        _stage("horn", "plan", **asdict(rules.orders), die=str(parse(rules.movement.command_die))),
        _stage("flag", "rally"),
        _stage("hourglass", "return", foot=rules.morale.foot_wait, mounted=rules.morale.mounted_wait),
    ]
    return [
        Heading(words("each_round")),
        Para(words("step.sequence", sides=len(rules.sequence.rows))),
        Flow(combat, words("next_zone")),
        Heading(words("then_movement")),
        Flow(movement),
    ]


def _deployment(job: BattleJob) -> str:
    view = job.view
    reports = words("step.report", count=view["report_every"], rounding=view["report_rounding"])
    return " ".join(map(job.say, [words("step.deploy"), *[reports] * view["secret"]]))


def _at_dusk(job: BattleJob) -> str:
    goal = next((goal for goal in job.view["goals"] if goal["decides"]), None)
    if goal is None:
        return "zones" if job.view["switches"]["dusk_most_zones"] else "undecided"
    return "failed" if goal["kind"] != "hold" else "held_zone" if goal["target"] else "held"


def _the_end(job: BattleJob) -> list[Block]:
    view, withdrawal = job.view, rules_of(job).withdrawal
    dusk = words(f"dusk.{_at_dusk(job)}")
    figures = asdict(withdrawal) | {"pursuit": str(parse(withdrawal.pursuit))}
    light = words("by_day" if view["daytime"] else "by_night", **figures)
    return [
        Para(words("step.victory", rounds=view["round_limit"], dusk=dusk)),
        Para(words("step.withdraw", light=light, **figures)),
    ]


def dice_to_bring(job: BattleJob) -> Text:
    rules = rules_of(job)
    thrown = [rules.movement.command_die, rules.withdrawal.pursuit, "d100", f"d{len(rules.sequence.rows)}"]
    thrown += [losses for line in rules.matrix.rows for losses in (line.winner, line.loser)]
    return words("bring", dice=bring(thrown))
