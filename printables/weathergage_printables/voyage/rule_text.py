"""The rules of a voyage in words, with the numbers and house rules in force."""

from typing import Any, TypeAlias

from weathergage.core.wording import Text, text
from weathergage.voyage.shapes import View
from weathergage.voyage.tables import Rules, in_force

from ..drawing import Flow, SignName, Stage
from ..jobs import Job
from ..wording import bring

VoyageJob: TypeAlias = Job[View]


def words(key: str, /, **parameters: Any) -> Text:
    return text(f"voyage.print.{key}", **parameters)


def rules_of(job: VoyageJob) -> Rules:
    return in_force(job.match.state, job.definitions)


def rule(job: VoyageJob, *names: Any) -> str:
    """Sentences of the rules, which may name any number in force. A name that is false is passed over."""
    view = job.view
    numbers = {**view["rules"], **view["repair"], "dice": view["region"]["dice"]}
    numbers["fewest"] = rules_of(job).fewest_sailors_percent
    return " ".join(job.say(words(f"rule.{name}", **numbers)) for name in names if name)


def has_addition(job: VoyageJob, key: str) -> bool:
    return any(addition["key"] == key for addition in job.view["rules"]["additions"])


def dice_to_bring(job: VoyageJob) -> Text:
    view, canvas = job.view, rules_of(job).canvas or {}
    thrown = [view["rules"]["skill_dice"], view["region"]["dice"], f"d{view['rules']['change_die']}"]
    strains = [dice for sails in canvas.values() for dice in sails.strain.values()]
    return bring([*thrown, view["repair"]["amount"], view["rules"]["storm_damage"], *strains])


def the_day(job: VoyageJob) -> Flow:
    rules = job.view["rules"]
    drifts = any(row["drift"] for row in job.view["region"]["rows"])

    def stage(sign: SignName, step: str, *names: Any) -> Stage | None:
        return Stage(sign, words(f"step.{step}"), [rule(job, *names)]) if any(names) else None

    stages = [
        stage(
            "wind",
            "weather",
            "weather" if rules["changes_on"] == 1 else "weather_up_to",
            rules["weather_must_differ"] and "differ",
            rules["encounter_table"] and "encounters",
        ),
        stage("spyglass", "watch", "watch", has_addition(job, "sightings") and "answer"),
        stage("hammer", "repair", "repair"),
        stage("sail", "choose", has_addition(job, "sky") and "read_sky", has_addition(job, "plain") and "canvas"),
        stage("hands", "officers", rules["officers_roll"] and "officers_roll"),
        stage("wheel", "helm", "helm"),
        stage(
            "compass",
            "progress",
            "progress",
            drifts and f"drift_{rules['storm_drift']}",
            rules["storm_damage"] and "storm_damage",
        ),
        stage("pot", "meals", has_addition(job, "provisions") and "meals"),
        stage("anchor", "port", "port"),
    ]
    return Flow(stages, words("next_day"))
