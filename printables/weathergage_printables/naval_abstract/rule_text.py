"""The rules in words, with this fight's numbers and house rules, for the reference and the cards alike."""

from typing import Any, TypeAlias, cast

from weathergage.core.wording import Text
from weathergage.naval_abstract.game import NavalAbstract
from weathergage.naval_abstract.shapes import PersonView, ShipView, View
from weathergage.naval_abstract.state import words
from weathergage.naval_abstract.tables import Rules

from ..crews import Talents
from ..drawing import Move, Para, SignName, Stage
from ..jobs import Job

AbstractJob: TypeAlias = Job[View]

#: The switch that rewrites each of these rules.
_SWITCHES = {
    "volley": "volley_needs_success",
    "ram": "ram_needs_success",
    "wreck": "cripple",
    "keep": "advantages_expire",
    "npcs": "npc_officers",
    "grapple": "boarding_bouts",
}
TALENTS: Talents = {"fight": words("roll.board"), "guns": words("roll.cannon"), "command": words("roll.command")}
#: The source's actions.
ACTION_SIGNS: dict[str, SignName] = {
    "fire": "cannon",
    "repair": "hammer",
    "morale": "horn",
    "ram": "ram",
    "board": "swords",
    "free": "star",
}
#: In the order of the distances, from the nearest.
DISTANCE_SIGNS: tuple[SignName, ...] = ("swords", "cannon", "spyglass")


def rules_of(job: AbstractJob) -> Rules:
    return cast(NavalAbstract, job.match.game).rules(job.match.state)


def is_on(job: AbstractJob, switch: str) -> bool:
    return switch in job.view["switches"]


def rule(job: AbstractJob, name: str) -> str:
    """A sentence with the marks of its origins."""
    variant = ".house" if is_on(job, _SWITCHES.get(name, "")) else ""
    rules = rules_of(job)
    wording = words(
        f"print.rule.{name}{variant}",
        turns=rules.turns_per_phase,
        phases=rules.phase_limit,
        skill=rules.crew_skill,
        worth=rules.hands_per_officer,
        die=rules.secret_move.die,
        multiplier=rules.secret_move.multiplier,
    )
    return job.say(wording)


def rule_paragraphs(job: AbstractJob, *names: str) -> list[Para]:
    """Rules as paragraphs, each after its name in bold."""
    return [Para(rule(job, name), words(f"print.lead.{name}")) for name in names]


def stage(job: AbstractJob, sign: SignName, name: str) -> Stage:
    return Stage(sign, words(f"print.lead.{name}"), [rule(job, name)])


def our_rule(job: AbstractJob, sign: SignName, name: str, skill: str = "") -> Move:
    """One that the source does not have."""
    rules = rules_of(job)
    said = words(f"print.ours.{name}", share=rules.mendable_percent, most=rules.most_speed_advantages)
    return Move(sign, words(f"print.ours.{name}.name"), said, words(f"roll.{skill}") if skill else None)


def ships_of(job: AbstractJob) -> list[ShipView]:
    return [ship for ship in job.view["ships"] if job.wanted(ship["side"])]


def own_ships(job: AbstractJob) -> list[ShipView]:
    """The GM has every ship's sheet, and players those of their own."""
    players = {side["id"] for side in job.view["sides"] if side["players"]}
    return [ship for ship in ships_of(job) if job.gm or not players or ship["side"] in players]


def has_pcs(ship: ShipView) -> bool:
    return any(person["pc"] for person in ship["crew"])


def target_of(job: AbstractJob, person: PersonView | None, skill: str) -> Any:
    """A PC's is in the table's own system. Conditions that bear on every Cannon roll are already counted."""
    if person is None or "skills" not in person or job.blank:
        return "___"
    gunnery = job.view["gunnery"]
    modifier = gunnery["amount"] if gunnery and skill == "cannon" else 0
    return job.target(person["skills"][skill], modifier) if person["pc"] else person["skills"][skill] + modifier


def gunnery(job: AbstractJob) -> Text | None:
    conditions = job.view["gunnery"]
    return words("print.gunnery", **conditions) if conditions else None
