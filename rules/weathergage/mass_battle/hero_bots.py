"""Where the heroes whom nobody plays stand, and which deed they choose. The orders card says the same in words."""

from .heroes import duel_target, opponent
from .state import CENTRE_FIRST, Battle, Deed, Hero, Side
from .tables import Tables

#: The least chance in a hundred at which a hero issues a challenge.
DARING = 55


def ready_heroes(battle: Battle, side: Side, tables: Tables) -> None:
    """Heroes with no battalion join one. Those with no standing deed, or one that has lost its point, choose."""
    places = [unit.place for unit in side.units]
    to_rally, taken = places.count("rally"), set()
    for hero in side.heroes:
        if hero.state != "fit":
            continue
        if hero.zone not in places:
            hero.zone = next((zone for zone in CENTRE_FIRST if zone in places), hero.zone)
        if hero.ordered and hero.deed == "challenge" and not opponent(battle, side, hero, tables):
            hero.ordered = hero.picked = False
        if not hero.ordered:
            hero.deed = _best_deed(battle, side, hero, to_rally > 0, (hero.zone, "challenge") in taken, tables)
        to_rally -= hero.deed == "rally"
        taken.add((hero.zone, hero.deed))


def _best_deed(battle: Battle, side: Side, hero: Hero, can_rally: bool, is_second: bool, tables: Tables) -> Deed:
    rival = None if is_second else opponent(battle, side, hero, tables)
    if rival and duel_target(hero, rival, tables) >= DARING:
        return "challenge"
    if can_rally:
        return "rally"
    return "hold" if side.margins.get(hero.zone, 0) <= 0 else "charge"
