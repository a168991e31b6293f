"""Nerve, breaking points and boarding in bouts, which both sea fights share, in words with their numbers."""

from collections.abc import Iterator, Mapping
from typing import Any

from weathergage.core import boarding, nerve
from weathergage.core.data import Json
from weathergage.core.definitions import Definitions
from weathergage.core.wording import text

from .drawing import Block, Card, Field, Move, SignName
from .jobs import AnyJob

_DEED_SIGNS: dict[boarding.Deed, SignName] = {
    "charge": "flag",
    "sweep": "grape",
    "rally": "shield",
    "duel": "swords",
    "cut": "chain",
}
Talents = Mapping[boarding.Talent, Any]


def nerve_rule(job: AnyJob, rules: nerve.NerveRules, causes: Mapping[nerve.Cause, Any], broken: Any, odds: Any) -> Move:
    """`causes` says when each test is due in this game, `odds` when a crew is outgunned, `broken` what it does then."""
    tests = [f"{job.say(when)} ({job.signed(rules.causes[cause])})" for cause, when in causes.items()]
    figures = {"tenth": rules.each_tenth_lost, "outgunned": rules.outgunned, "shaken": rules.shaken}
    return Move(
        "heart", text("core.nerve.name"), text("print.nerve.rule", tests=tests, broken=broken, odds=odds, **figures)
    )


def nerve_ticks(
    rules: nerve.NerveRules, temperament: str, morale: int, resolve: nerve.Resolve, key: str
) -> list[Field]:
    """With the figure to roll under, before any cause or damage."""
    whole = nerve.Plight("", "", temperament, 1, 1, morale=morale)
    shift = (
        sum(amount for amount, _why in nerve.modifiers(rules, nerve.Nerve(), whole, "demand")) - rules.causes["demand"]
    )
    figure = rules.temperaments[temperament] + shift
    return [
        Field(text("print.nerve.shaken", figure=figure), resolve != "steady"),
        Field(text("core.nerve.broken"), resolve == "broken", key),
    ]


def boarding_rule(rules: boarding.BoardingRules) -> Move:
    figures = {name: getattr(rules, name) for name in rules.__slots__ if name != "deeds"}
    return Move(
        "swords", text("print.boarding.bouts"), text("print.boarding.rule", most=100 - rules.least_chance, **figures)
    )


def deeds(job: AnyJob, rules: boarding.BoardingRules, talents: Talents) -> Iterator[Block]:
    """`talents` names the skill that this game rolls for each."""
    for deed in boarding.DEEDS:
        modifier, skill = rules.deeds[deed].modifier, job.say(talents[boarding.TALENTS[deed]])
        roll = f"{skill} {job.signed(modifier)}" if modifier else skill
        yield Move(_DEED_SIGNS[deed], text(f"core.boarding.deed.{deed}"), boarding.describe(rules, deed), roll)


def deeds_card(job: AnyJob, rules: boarding.BoardingRules, talents: Talents) -> Card:
    return Card(
        text("core.boarding.name"), list(deeds(job, rules, talents)), text("print.boarding.card"), sign="swords"
    )


def breaking_point(ship: Json, game: str, definitions: Definitions) -> int:
    """A described ship's own, or else its captain's temperament's."""
    percent: int | None = ship["breaking_point"]
    return definitions.get("rules", game)["breaking_points"][ship["temperament"]] if percent is None else percent
