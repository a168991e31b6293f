"""The place and the purpose of a fight, and on a slip of its own what only the GM knows of them."""

from collections.abc import Iterator
from functools import partial

from weathergage.core.game import column_name
from weathergage.naval_grid.terms import TERRAIN, Compass

from ..briefing import Aim, briefing_slip
from ..drawing import Balanced, Block, Box, Columns, Figure, Move, Para, Pen, Slip
from .chart import draw_overview, shared_view
from .rule_text import GridJob, numbers, our_rule, words
from .terrain import draw_ground

_KEY_CELL = 8.0
#: The small chart shows any others.
_MOST_LISTED = 40


def briefing(job: GridJob) -> Iterator[Slip]:
    """The GM's is for the table, so it holds no secret."""
    view = shared_view(job) if job.gm else job.view
    aims = [Aim(view["sides"][goal["side"]], goal["label"], goal["secret"]) for goal in view["goals"]]
    rules = [
        our_rule(job, "compass", "goals") if aims else None,
        our_rule(job, "tower", "forts") if any(ship["fort"] for ship in view["ships"]) else None,
        *_key(job, view["chart"]["terrain"], view["chart"]["exits"]),
    ]
    yield from briefing_slip(job, aims, Balanced(*rules) if any(rules) else None, read_aloud=job.match.state.read_aloud)


def _key(job: GridJob, terrain: list[str], exits: list[Compass]) -> Iterator[Block]:
    """Reefs are always explained, or their absence from the key would tell that none is hidden."""
    if not terrain:
        return
    present = {TERRAIN[cell].removeprefix("hidden_").partition("_")[0] for cell in set("".join(terrain))}
    for kind in ("land", "reef", "shallows", "fog", "current"):
        if kind in present or kind in ("reef", "shallows"):
            mark = Figure(_KEY_CELL, partial(_draw_mark, "current_east" if kind == "current" else kind))
            yield Columns(
                [mark],
                [Para(words(f"print.ground.{kind}", **numbers(job)), words(f"print.ground.{kind}.name"))],
                weights=(1, 12),
            )
    yield our_rule(job, "spyglass", "soundings", words("roll.lookout"))
    yield our_rule(job, "anchor", "edges" if exits else "no_exit", exits=[words(f"heading.{edge}") for edge in exits])


def _draw_mark(kind: str, pen: Pen, box: Box) -> None:
    draw_ground(pen, kind, Box(box.x, box.y, _KEY_CELL, _KEY_CELL))


def secrets(job: GridJob) -> Iterator[Slip]:
    if not job.gm or job.blank:
        return
    view, chart = job.view, job.view["chart"]
    told: list[Block] = [Para(secret, style="flavour")] if (secret := job.match.state.secret) else []
    told += [Move("flag", view["sides"][goal["side"]], goal["label"]) for goal in view["goals"] if goal["secret"]]
    told += [
        Move(
            "hourglass",
            ship["name"],
            words("print.arrives", round=own["arrives"], cell=ship["cell"], heading=ship["bearing"]),
        )
        for ship in view["ships"]
        if (own := ship["own"]) and own["arrives"]
    ]
    hazards = [
        f"{column_name(x)}{y + 1}"
        for y, row in enumerate(chart["terrain"])
        for x, cell in enumerate(row)
        if TERRAIN[cell].startswith("hidden_")
    ]
    if hazards:
        pilots = [view["sides"][side] for side in job.match.state.pilots]
        told.append(Para(words("print.hidden_at", cells=hazards[:_MOST_LISTED])))
        told += [Para(words("print.pilots", sides=pilots))] if pilots else []
        overview = Figure(min(70, 100 * chart["height"] / chart["width"]), partial(draw_overview, job))
        told = [Columns(told, [overview], weights=(4, 5))]
    if told:
        yield Slip(words("print.kind.secrets"), told, words("print.cut_off_secrets", title=job.title), size=8)
