"""A card for each post that is held, and one for the sailors."""

from collections.abc import Iterator
from typing import Any

from weathergage.core.wording import text
from weathergage.voyage import crew
from weathergage.voyage.shapes import Post, ShipView
from weathergage.voyage.state import Ship

from ..drawing import Block, Card, Cards, Lines, Move, SignName
from .rolls import Roller
from .rule_text import VoyageJob, rules_of, words
from .ship import crewed_ships, sure_terms

POST_SIGNS: dict[str, SignName] = {
    "helmsman": "wheel",
    "navigator": "compass",
    "fiddler": "note",
    "lookout": "spyglass",
    "carpenter": "hammer",
    "cook": "pot",
    "boatswain": "horn",
}


def post_cards(job: VoyageJob) -> Iterator[Cards]:
    """For the ships that have PCs, or else for the first."""
    ships = crewed_ships(job)
    played = [pair for pair in ships if any(post["person"] and post["person"]["pc"] for post in pair[0]["posts"])]
    cards = []
    for ship, state in ships[:1] if job.blank or not played else played:
        cards += [_post_card(job, ship, state, post) for post in ship["posts"] if post["person"] or job.blank]
        cards.append(_sailors_card(job, ship, state))
    yield Cards(text("print.kind.cards"), cards)


def _move(sign: SignName, name: str, roll: Any = None, **figures: Any) -> Move:
    return Move(sign, words(f"move.{name}"), words(f"effect.{name}", **figures), roll)


def _post_card(job: VoyageJob, ship: ShipView, state: Ship, post: Post) -> Card:
    person, sign, art = post["person"], POST_SIGNS[post["post"]], f"hull-{ship['hull']['id']}"
    moves = [*_moves(job, state, post), Lines(0, fill=True)] if job.blank else list(_moves(job, state, post))
    if job.blank or person is None:
        return Card(post["label"], moves, art=art, sign=sign)
    subtitle = job.dotted([post["label"], ship["name"], *[text("print.npc")] * (not person["pc"])])
    return Card(person["name"], moves, subtitle, art=art, portrait=job.portraits.get(post["seat"]), sign=sign)


def _moves(job: VoyageJob, state: Ship, post: Post) -> Iterator[Block]:
    rules, name = rules_of(job), post["post"]
    roller = Roller.at(job, state, name)
    if name == "helmsman":
        yield from _helmsman(job, state, roller)
    elif name == "lookout":
        yield _move("spyglass", "watch_own" if roller.scale else "watch", roller.roll())
        yield from roller.ladder()
    elif name == "carpenter":
        repair = job.view["repair"]
        yield _move("hammer", "repair", roller.roll(repair["difficulty"]), amount=repair["amount"])
    else:
        yield from _help(job, state, name, roller)
    if name == "navigator" and (sky := rules.sky):
        yield _move("wind", "sky", roller.roll(sky.difficulty), detour=sky.detour)
    if name == "cook" and (stores := rules.stores):
        yield _move("barrel", "stretch", roller.roll(stores.cook_difficulty), cost=stores.short_morale)
    if name == "lookout" and (costs := rules.sightings):
        yield _move(
            "flag", "answer", close=costs.close, avoid=costs.avoid, early=costs.avoid_early, margin=costs.early_margin
        )


def _help(job: VoyageJob, state: Ship, post: str, roller: Roller) -> Iterator[Block]:
    rules, sign, person = rules_of(job), POST_SIGNS[post], state.officer(post)
    gives = "__" if job.blank else job.signed(roller.bonus)
    if person and crew.lacks_the_skill(person) and not job.blank:
        yield _move(sign, "untrained", penalty=rules.penalty)
    elif not rules.officers_roll:
        yield _move(sign, "flat", gives=gives)
    else:
        cost = crew.failure_cost(person, rules) if person else rules.penalty * (post != "navigator")
        yield _move(sign, "help", roller.roll(), gives=gives, cost=job.signed(cost) if cost else 0)
        yield from roller.ladder()


def _helmsman(job: VoyageJob, state: Ship, roller: Roller) -> Iterator[Block]:
    rules = rules_of(job)
    roller.bonus = crew.total(sure_terms(state, rules))
    name = "helm_own" if roller.scale else "helm_and_help" if rules.officers_roll else "helm"
    yield _move("wheel", name, roller.roll())
    yield from roller.ladder()
    for canvas, sails in (rules.canvas or {}).items():
        harm = "harm" if sails.strain else "no_harm"
        effect = words("effect.canvas", percent=sails.distance_percent, helm=sails.helm, harm=words(f"effect.{harm}"))
        yield Move("sail", text(f"voyage.canvas.{canvas}"), effect)


def _sailors_card(job: VoyageJob, ship: ShipView, state: Ship) -> Card:
    rules = rules_of(job)
    figures: dict[str, Any] = {
        "count": ship["sailors"],
        "gives": job.signed(crew.total(crew.sailors_bonus(state, rules))),
        "needed": ship["sailors_needed"],
        "fewest": crew.fewest_sailors(state, rules),
    }
    figures = dict.fromkeys(figures, "__") if job.blank else figures
    moves = [_move("hands", "sailors", **figures), _move("anchor", "short", penalty=rules.penalty, **figures)]
    name = None if job.blank else ship["name"]
    return Card(words("sailors"), moves, name, art=f"hull-{ship['hull']['id']}", sign="hands")
