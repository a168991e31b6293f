"""A card for each post in use, and the orders of an NPC captain."""

from collections.abc import Iterator
from functools import cache

from weathergage.core.data import Json
from weathergage.core.definitions import Definitions
from weathergage.core.wording import Text, catalogue, text
from weathergage.naval_grid import trouble
from weathergage.naval_grid.shapes import Station
from weathergage.naval_grid.terms import TROUBLES

from ..crews import breaking_point, deeds_card
from ..drawing import Card, Cards, Lines, Para, SignName
from .moves import MOVES, POST_SIGNS, Aboard
from .rule_text import TALENTS, GridJob, has_pcs, is_a_ship, numbers, rules_of, ships_of, words


def post_cards(job: GridJob) -> Iterator[Cards]:
    """For the ships that have PCs, or else for the first."""
    crewed = [Aboard(job, ship, ship["own"]) for ship in ships_of(job) if ship["own"] and is_a_ship(ship)]
    played = [aboard for aboard in crewed if has_pcs(aboard.own) and not job.blank] or crewed[:1]
    cards = [card for aboard in played for card in _cards_of(aboard)]
    rules = rules_of(job)
    spare = [_trouble_card(job)] if rules.switches.trouble else []
    spare += [deeds_card(job, rules.boarding, TALENTS)] if rules.switches.boarding else []
    if cards:
        yield Cards(text("print.kind.cards"), cards, spare)


def _trouble_card(job: GridJob) -> Card:
    lines = [
        Para(trouble.effect(job.match.state, each), f"{face}. {job.say(trouble.name(each))}")
        for face, each in enumerate(TROUBLES, 1)
    ]
    return Card(words("print.ours.trouble.name"), lines, words("print.trouble_card", **numbers(job)), sign="flame")


def _cards_of(aboard: Aboard) -> Iterator[Card]:
    own, blank = aboard.own, aboard.job.blank
    yield from (_card(aboard, post) for post in own["posts"] if blank or not post["vacant"])
    if blank or (own["pc_cook"] and not rules_of(aboard.job).switches.npcs_count_as_pcs):
        yield _plain_card(aboard, "cook", "pot")
    if own["actions"] > own["hands"] or blank:
        yield _plain_card(aboard, "sailor", "anchor")


def _card(aboard: Aboard, post: Station) -> Card:
    job, ship, sign = aboard.job, aboard.ship, POST_SIGNS[post["id"]]
    moves = MOVES[post["id"]](aboard, post["pc_powers"] or job.blank)
    if job.blank:
        return Card(post["label"], [*moves, Lines(0, fill=True)], sign=sign)
    role = [post["label"]] if post["name"] else []
    subtitle = job.dotted([*role, ship["name"], *[text("print.npc")] * (not post["pc"])])
    return Card(post["name"] or post["label"], moves, subtitle, ship["art"], job.portraits.get(post["seat"]), sign)


def _plain_card(aboard: Aboard, post: str, sign: SignName) -> Card:
    name = None if aboard.job.blank else aboard.ship["name"]
    return Card(words(f"post.{post}"), [aboard.move(sign, post)], name, art=aboard.ship["art"], sign=sign)


@cache
def orders_of(temperament: str) -> list[Text]:
    return [text(key) for key in catalogue("en") if key.startswith(f"naval_grid.temperament.{temperament}.")]


def captains_orders(ship: Json, definitions: Definitions) -> tuple[int, list[Text]]:
    return breaking_point(ship, "naval_grid", definitions), orders_of(ship["temperament"])
