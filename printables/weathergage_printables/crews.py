"""Nerve, breaking points and boarding in bouts, which both sea fights share, in words with their numbers."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from msgspec.structs import asdict

from weathergage.core import boarding, nerve
from weathergage.core.data import Json
from weathergage.core.definitions import Definitions
from weathergage.core.wording import Text, text

from .drawing import Block, Bold, Card, Close, Field, Heading, Move, Para, SignName, Steps, Table
from .jobs import AnyJob

_DEED_SIGNS: dict[boarding.Deed, SignName] = {
    "charge": "flag",
    "sweep": "grape",
    "rally": "shield",
    "duel": "swords",
    "cut": "chain",
}
Talents = Mapping[boarding.Talent, Any]


def nerve_rules(job: AnyJob, rules: nerve.NerveRules, causes: Iterable[nerve.Cause], **outgunned: Any) -> Block:
    """Each game words its `causes`, what a broken crew does, and when a crew is outgunned, with those figures."""

    def own(name: str, **figures: Any) -> Text:
        return text(f"{job.game}.print.ours.{name}", **figures)

    rows = [(rules.causes[cause], own(f"cause.{cause}")) for cause in causes]
    added = [
        (rules.each_tenth_lost, text("print.nerve.each_tenth")),
        (rules.outgunned, text("print.nerve.if", odds=own("outgunned", **outgunned))),
        (rules.shaken, text("print.nerve.if_shaken")),
    ]
    tables = [
        Table(
            [text(f"print.nerve.{title}"), None],
            [[why, Bold(job.signed(amount))] for amount, why in lines],
            "lr",
            (8, 1),
            size=8,
        )
        for title, lines in (("when", rows), ("add", added))
    ]
    outcome = Para(text("print.nerve.outcome", broken=own("broken")))
    return Close(Heading(text("core.nerve.name"), text("print.nerve.roll")), *tables, outcome)


def nerve_figure(rules: nerve.NerveRules, temperament: str, morale: int) -> Text:
    """What a crew rolls under, before any cause or damage."""
    whole = nerve.Plight("", "", temperament, 1, 1, morale=morale)
    shift = sum(amount for amount, _why in nerve.modifiers(rules, nerve.Nerve(), whole, "demand"))
    return text("print.nerve.figure", figure=rules.temperaments[temperament] + shift - rules.causes["demand"])


def nerve_ticks(resolve: nerve.Resolve, key: str) -> list[Field]:
    return [
        Field(text("core.nerve.shaken"), resolve != "steady"),
        Field(text("core.nerve.broken"), resolve == "broken", key),
    ]


def boarding_rules(job: AnyJob, rules: boarding.BoardingRules, talents: Talents, grapple: Move) -> list[Block]:
    """`grapple` is how a boarding begins in this game."""
    figures = asdict(rules) | {"most": 100 - rules.least_chance}
    figures |= {name: text(f"{job.game}.print.ours.{name}") for name in ("fighters", "hands")}
    steps = Steps([text(f"print.boarding.step.{step}", **figures) for step in ("deeds", "roll", "losses")])
    rows = [[Bold(deed.roll), deed.name, deed.effect] for deed in deeds(job, rules, talents)]
    return [
        Close(Heading(text("print.boarding.bouts")), grapple, steps),
        Table(None, rows, "lll", (25, 24, 46), size=8),
    ]


def deeds(job: AnyJob, rules: boarding.BoardingRules, talents: Talents) -> Iterator[Move]:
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
