"""A card for each PC, with their rolls and their ship's figures, and two for the table."""

from collections.abc import Iterator
from typing import Any

from weathergage.core.wording import text
from weathergage.naval_abstract.clash import ACTIONS
from weathergage.naval_abstract.shapes import PersonView, ShipView
from weathergage.naval_abstract.state import words

from ..crews import deeds_card
from ..drawing import Block, Card, Cards, Lines, Move, Para, SignName
from ..wording import unmarked
from .rule_text import (
    ACTION_SIGNS,
    DISTANCE_SIGNS,
    TALENTS,
    AbstractJob,
    is_on,
    our_rule,
    own_ships,
    rule,
    rules_of,
    target_of,
)

_BLANK_CARDS = 6


def cards(job: AbstractJob) -> Iterator[Cards]:
    ships = own_ships(job)
    deck = [_card(job, ship, person) for ship in ships for person in ship["crew"] if person["pc"] and not job.blank]
    if ships and not deck:
        deck = [_card(job, ships[0], None)] * (_BLANK_CARDS if job.blank else 1)
    yield Cards(text("print.kind.cards"), deck, [_edge_card(job), *_our_cards(job), _distance_card(job)])


def _moves(job: AbstractJob, ship: ShipView, person: PersonView | None) -> Iterator[Move]:
    figures: dict[str, Any] = {each["kind"]: each["score"] for each in ship["advantages"]} | {"base": ship["damage"]}
    figures = dict.fromkeys(figures, "___") if job.blank else figures

    def move(sign: SignName, name: str, skill: str) -> Move:
        roll = f"{job.say(words(f'roll.{skill}'))} {target_of(job, person, skill)}" if skill else None
        variant = ".house" if name == "ram" and is_on(job, "ram_needs_success") else ""
        # A card has just room for eight choices, and this skill's name says it all.
        title = None if name == "repair" else words(f"print.move.{name}")
        return Move(sign, title, words(f"print.effect.{name}{variant}", **figures), roll)

    yield move("sail", "sail", "sail")
    yield move("wheel", "manoeuvre", "manoeuvre")
    yield from (move(sign, action, ACTIONS[action][0]) for action, sign in ACTION_SIGNS.items())


def _card(job: AbstractJob, ship: ShipView, person: PersonView | None) -> Card:
    moves, art = _moves(job, ship, person), f"hull-{ship['hull']['id']}"
    if person is None:
        return Card(words("print.actions"), moves, None if job.blank else ship["name"], art=art)
    return Card(person["name"], moves, ship["name"], art=art, portrait=job.portraits.get(person["seat"]))


def _our_cards(job: AbstractJob) -> Iterator[Card]:
    rules = rules_of(job)
    moves = [our_rule(job, "horn", "demand", "command")] if rules.switches.nerve else []
    moves += [our_rule(job, "chain", "grapple", "board")] if rules.switches.boarding_bouts else []
    if moves:
        yield Card(words("print.more_actions"), moves, words("print.for_anyone"), sign="flag")
    if rules.switches.boarding_bouts:
        yield deeds_card(job, rules.boarding, TALENTS)


def _edge_card(job: AbstractJob) -> Card:
    blocks: list[Block] = [
        Move(
            "die", words("print.move.secret"), unmarked(rule(job, "secret_move")), f"d{job.rules['secret_move']['die']}"
        ),
        Para(unmarked(rule(job, "edge_over"))),
    ]
    return Card(words("value.edge"), blocks, words("print.edge_card"), sign="star")


def _distance_card(job: AbstractJob) -> Card:
    bands = [
        Move(sign, band["label"], band["opens"]) for sign, band in zip(DISTANCE_SIGNS, job.view["bands"], strict=True)
    ]
    return Card(words("print.pairs"), [*bands, Lines(0, fill=True)], words("print.distance_card"), sign="compass")
