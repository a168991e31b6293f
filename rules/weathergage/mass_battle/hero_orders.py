"""What a hero's seat can do, and the GM's own result of a challenge."""

from ..core.data import Json
from ..core.errors import BadInput, NotAllowed, NotOpen
from ..core.seats import GM
from ..core.table import Table
from . import heroes
from .state import Battle, Hero, Side
from .tables import Tables

ORDERS = ("deed", "post", "duel")


def is_directed_by(hero: Hero, side: Side, seat: str, table: Table) -> bool:
    """A general also directs the heroes that nobody plays."""
    return seat in (GM, hero.seat) or (seat == side.id and hero.seat not in table.held)


def can_choose(battle: Battle, hero: Hero) -> bool:
    """A deed can be chosen, and changed, at any time until it is done."""
    if battle.phase == "combat":
        return heroes.can_act(battle, hero) and not battle.has_round_begun
    return hero.state == "fit" and not battle.is_over


def can_duel(battle: Battle, one: Hero, other: Hero) -> bool:
    """Two heroes on their feet in one zone, one of whom has yet to make good a challenge."""
    is_issued = any(hero.deed == "challenge" and can_choose(battle, hero) for hero in (one, other))
    return is_issued and one.zone == other.zone and one.state == other.state == "fit"


def _find(battle: Battle, wanted: str) -> tuple[Side, Hero]:
    for side in battle.sides:
        for hero in side.heroes:
            if wanted in (hero.id, hero.seat):
                return side, hero
    raise BadInput("mass_battle.unknown_hero")


def apply(battle: Battle, seat: str, action: Json, tables: Tables, table: Table) -> None:
    if not tables.switches.heroes:
        raise NotOpen("mass_battle.no_heroes")
    if action["type"] == "duel":
        (side, winner), (other, loser) = _find(battle, action["winner"]), _find(battle, action["loser"])
        if side is other or not can_duel(battle, winner, loser):
            raise NotOpen("mass_battle.no_challenge")
        heroes.enter_duel(battle, side, winner, loser, action.get("mishap", "unhorsed"), tables, table)
        return
    side, hero = _find(battle, action.get("hero", seat))
    if not is_directed_by(hero, side, seat, table):
        raise NotAllowed("mass_battle.not_your_hero", name=hero.name)
    if not can_choose(battle, hero):
        raise NotOpen("mass_battle.hero_cannot_act", name=hero.name)
    if action["type"] == "post":
        hero.zone = action["zone"]
    elif action["deed"] == "challenge" and not heroes.opponent(battle, side, hero, tables):
        raise NotOpen("mass_battle.nobody_to_challenge")
    else:
        hero.deed, hero.ordered, hero.picked = action["deed"], True, True
