"""The rules on one page: the round and a ship's turn as flows, with the tables beside them."""

from collections.abc import Iterator

from weathergage.core.dice import parse
from weathergage.core.wording import text
from weathergage.naval_grid.sailing import has_headway

from ..drawing import Block, Bold, Columns, Flow, Heading, Para, Sheet, Table
from ..wording import key_to_origins
from .rule_text import GridJob, house_rules, rule, rule_paragraph, rules_of, stage, switched_on, words


def reference_sheet(job: GridJob) -> Iterator[Sheet]:
    short = "short_forbidden" if switched_on(job, "short_crews_forbidden") else "short"
    each_round = [
        stage(job, "horn", "both_commands"),
        stage(job, "sail", "speed"),
        stage(job, "compass", "helm_contest"),
        stage(job, "hourglass", "step", *house_rules(job, "npc_quartermasters_help", "npcs_count_as_pcs")),
        stage(job, "flag", "round_end_headway" if has_headway(job.match.state) else "round_end"),
    ]
    turn = [
        stage(job, "hands", "hands", short),
        stage(job, "barrel", "reload", *house_rules(job, "separate_batteries")),
        stage(job, "wheel", "move"),
        stage(job, "cannon", "fire"),
        stage(job, "ram", "ram"),
        stage(job, "hammer", "patch"),
    ]
    play: list[Block | None] = [
        rule_paragraph(job, "surprise") if parse(rules_of(job).switches.surprise_steps).maximum > 0 else None,
        Heading(words("print.ref.round")),
        Flow(each_round, words("print.ref.next_round")),
        Heading(words("print.ref.turn")),
        Flow(turn, words("print.ref.next_ship")),
    ]
    whose_shot = "any_special_shot" if switched_on(job, "npcs_count_as_pcs") else "special_shot"
    beside: list[Block | None] = [
        rule_paragraph(job, "dice"),
        _sizes(job),
        _morale(job),
        Para(rule(job, "morale"), style="note"),
        rule_paragraph(job, "sinking", *switched_on(job, "boats_sink_at_once")),
        _statuses(job),
        Para(rule(job, "special_shot"), words(f"lead_in.{whose_shot}")),
        rule_paragraph(job, "weapons"),
        _monster_sizes(job) if job.blank or any(ship["monster"] for ship in job.view["ships"]) else None,
        rule_paragraph(
            job,
            "victory",
            "escape_by_edge" if job.view["chart"]["bounded"] else "escape",
            "boarding_here" if switched_on(job, "boarding") else "boarding_own",
        ),
    ]
    subtitle = [text("print.kind.reference"), text(f"print.edition.{job.view['edition']}")]
    blocks = [Columns(play, beside, weights=(3, 2), gap=1.8), key_to_origins(words("print.ref.why"))]
    yield Sheet(words("name"), blocks, job.dotted(subtitle), size=8)


def _sizes(job: GridJob) -> Table:
    headers = [words(f"print.ref.{column}") for column in ("size", "manoeuvre", "dealt", "taken")]
    rows = [
        [Bold(words(f"size.{name}")), size.turn_cost, str(size.ram_dealt), str(size.ram_taken)]
        for name, size in rules_of(job).sizes.items()
    ]
    return Table(headers, rows, size=8)


def _morale(job: GridJob) -> Table:
    morale, sizes = rules_of(job).morale, rules_of(job).sizes.values()
    bands = {
        "low": (f"1–{morale.low_up_to}", -1),
        "neutral": (f"{morale.low_up_to + 1}–{morale.high_from - 1}", 0),
        "high": (f"{morale.high_from}–100", 1),
    }
    rows = [
        [
            Bold(f"{job.say(words(f'mood.{mood}'))} {band}"),
            " / ".join(job.signed(way * size.morale_speed) for size in sizes) if way else "—",
            morale.actions_per_patch[mood],
        ]
        for mood, (band, way) in bands.items()
    ]
    return Table([words(f"print.ref.{column}") for column in ("morale", "speed", "patch")], rows, size=8)


def _statuses(job: GridJob) -> Table:
    headers = [words(key) for key in ("print.status", "print.ref.threshold", "print.ref.delay")]
    rows = [
        [Bold(text(f"core.status.{name}")), text("print.percent", share=status.threshold_percent), status.delay]
        for name, status in rules_of(job).statuses.items()
    ]
    return Table(headers, rows, size=8)


def _monster_sizes(job: GridJob) -> Para:
    sizes = [
        f"{job.say(words(f'size.{size}')).lower()} {job.signed(amount)}"
        for size, amount in rules_of(job).monster_sizes.items()
    ]
    factor = rules_of(job).hit_points_per_hull_point
    return Para(words("print.ref.monsters", sizes=sizes, factor=factor), words("lead_in.monsters"))
