"""The round as a flow with its small tables beside it, and on another page all that comes before and after."""

from collections.abc import Iterator

from weathergage.core.dice import parse
from weathergage.core.wording import Text

from ..drawing import Block, Close, Columns, Flow, Heading, Para, Sheet, SignName, Stage, Steps
from ..wording import bring, key_to_origins
from . import tables
from .common import BattleJob, term, words


def reference(job: BattleJob) -> Iterator[Sheet]:
    beside = [*tables.sequence(job), *tables.tactical(job), *tables.movement(job), *tables.rally(job)]
    each_round = [Columns(_the_round(job), beside, weights=(13, 7), gap=1.6), key_to_origins()]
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
    rules, view = job.rules, job.view
    morale, tie = rules["morale"], words("tie.stands" if view["switches"]["ties_contested"] else "tie.rerolled")
    combat = [
        _stage("target", "target"),
        _stage("scales", "score"),
        _stage("die", "roll", tie=tie),
        _stage("swords", "matrix"),
        _stage("skull", "losses"),
        _stage("heart", "morale", thresholds=[words("percent", share=share) for share in view["thresholds"]]),
        _stage("star", "citation", **rules["citations"]),
    ]
    movement = [
        _stage("horn", "plan", **rules["orders"], die=str(parse(rules["movement"]["command_die"]))),
        _stage("flag", "rally"),
        _stage("hourglass", "return", foot=morale["foot_wait"], mounted=morale["mounted_wait"]),
    ]
    return [
        Heading(words("each_round")),
        Para(words("step.sequence", sides=len(rules["sequence"]["rows"]))),
        Flow(combat, words("next_zone")),
        Heading(words("then_movement")),
        Flow(movement),
    ]


def _deployment(job: BattleJob) -> str:
    view = job.view
    reports = words("step.report", count=view["report_every"], rounding=view["report_rounding"])
    return " ".join(map(job.say, [words("step.deploy"), *[reports] * view["secret"]]))


def _the_end(job: BattleJob) -> list[Block]:
    view, withdrawal = job.view, job.rules["withdrawal"]
    dusk = words("dusk.zones" if view["switches"]["dusk_most_zones"] else "dusk.undecided")
    figures = withdrawal | {"pursuit": str(parse(withdrawal["pursuit"]))}
    light = words("by_day" if view["daytime"] else "by_night", **figures)
    return [
        Para(words("step.victory", rounds=view["round_limit"], dusk=dusk)),
        Para(words("step.withdraw", light=light, **figures)),
    ]


def dice_to_bring(job: BattleJob) -> Text:
    rules = job.rules
    thrown = [rules["movement"]["command_die"], rules["withdrawal"]["pursuit"], "d100"]
    thrown += [line[column] for line in rules["matrix"]["rows"] for column in ("winner", "loser")]
    return words("bring", dice=bring([*thrown, f"d{len(rules['sequence']['rows'])}"]))
