"""The rules in words, with every number taken from the definitions and the house rules in force."""

from typing import Any, TypeAlias, cast

from msgspec import Struct
from msgspec.structs import asdict

from weathergage.core.data import Json
from weathergage.core.dice import parse
from weathergage.core.wording import Text, text
from weathergage.naval_grid.game import NavalGrid
from weathergage.naval_grid.geometry import MOVES_PER_STEP
from weathergage.naval_grid.shapes import Figures, Sighted, Station, View
from weathergage.naval_grid.tables import Rules

from ..crews import Talents
from ..drawing import Block, Move, Para, SignName, Stage
from ..jobs import Job
from ..wording import bring, unmarked

GridJob: TypeAlias = Job[View]


def words(key: str, /, **parameters: Any) -> Text:
    return text(f"naval_grid.{key}", **parameters)


TALENTS: Talents = {"fight": words("print.fighting"), "guns": words("roll.cannon"), "command": words("roll.command")}
CALL_SIGNS: dict[str, SignName] = {
    "sail": "sail",
    "brace": "shield",
    "double": "cannon",
    "demand": "flag",
    "weak_point": "target",
    "course": "compass",
    "snipe": "eye",
}


def rules_of(job: GridJob) -> Rules:
    return cast(NavalGrid, job.match.game).rules(job.match.state)


def captains_calls(job: GridJob) -> list[str]:
    return ["sail", "brace", "double", *["demand"] * rules_of(job).switches.nerve]


def lookout_calls(job: GridJob) -> list[str]:
    return ["weak_point", "course", *["snipe"] * rules_of(job).switches.trouble]


def ships_of(job: GridJob) -> list[Sighted]:
    return [ship for ship in job.view["ships"] if job.wanted(ship["side"])]


def is_a_ship(piece: Sighted) -> bool:
    return not (piece["monster"] or piece["fort"])


def has_pcs(own: Figures) -> bool:
    return any(post["pc"] for post in own["posts"])


def skill(post: Station, name: str) -> int:
    return next(each["value"] for each in post["skills"] if each["id"] == name)


def roll_of(job: GridJob, post: Station, name: str, modifier: int = 0) -> str:
    """A PC's roll is in the table's own system. The GM rolls a d100 for the others."""
    label = words(f"roll.{name}")
    if post["pc"] or job.blank:
        return job.roll(label, skill(post, name), modifier)
    return f"{job.say(label)} {skill(post, name) + modifier}"


def numbers(job: GridJob) -> Json:
    """Every figure that a sentence may name: a table's own by its name, and also as ``table_name``."""
    if "numbers" not in job.memo:
        rules = rules_of(job)
        found = asdict(rules)
        for name, table in asdict(rules).items():
            if isinstance(table, Struct):
                found = asdict(table) | found | {f"{name}_{key}": value for key, value in asdict(table).items()}
        surprise = str(parse(rules.switches.surprise_steps))
        job.memo["numbers"] = found | {"moves": MOVES_PER_STEP, "surprise_steps": surprise}
    figures: Json = job.memo["numbers"]
    return figures


def sentence(job: GridJob, key: str, /, **more: Any) -> str:
    """A wording that may name any figure of the rules, or any of `more`."""
    return job.say({**numbers(job), **more, **words(key)})


def rule(job: GridJob, *keys: str) -> str:
    """Some sentences, each with the mark of its origin."""
    return " ".join(sentence(job, f"rule.{key}") for key in keys)


def rule_paragraph(job: GridJob, key: str, *more: str) -> Para:
    """A rule after its name in bold, and any further sentences."""
    return Para(rule(job, key, *more), words(f"lead_in.{key}"))


def unmarked_paragraph(job: GridJob, key: str) -> Para:
    return Para(unmarked(rule(job, key)), words(f"lead_in.{key}"))


def our_rule(
    job: GridJob, sign: SignName, name: str, roll: Any = None, details: Block | None = None, **more: Any
) -> Move:
    """One that the source does not have."""
    return Move(sign, words(f"print.ours.{name}.name"), sentence(job, f"print.ours.{name}", **more), roll, details)


def stage(job: GridJob, sign: SignName, key: str, *more: str) -> Stage:
    return Stage(sign, words(f"lead_in.{key}"), [rule(job, key, *more)])


def switched_on(job: GridJob, *switches: str) -> list[str]:
    """Those of some house rules that are in force. Each has a sentence under its own name."""
    return [switch for switch in switches if job.view["switches"].get(switch)]


def house_rules(job: GridJob, *switches: str) -> list[str]:
    """The same, less those that are part of the edition and so on its own page."""
    edition = job.rules.get("editions", {}).get(job.view["edition"], {})
    return [switch for switch in switched_on(job, *switches) if switch not in edition]


def dice_to_bring(job: GridJob) -> Text:
    rules = rules_of(job)
    thrown: list[Any] = ["d100", rules.switches.surprise_steps, rules.shot.grape_kills]
    thrown += ["d6"] * rules.switches.trouble + [rules.terrain.reef_damage] * job.view["chart"]["bounded"]
    for ship in ships_of(job):
        if own := ship["own"]:
            thrown += [own["speed"], own["firepower"], own["ram_dealt"], own["ram_taken"]]
            thrown += [weapon["damage"] for weapon in own["weapons"]]
    return bring(thrown)
