"""A hero's deeds, each with its chance, its effect on the zone's odds and its risk."""

from ..core.data import Json
from ..core.dice import chance_under
from ..core.game import Choice
from ..core.seats import GM
from ..core.table import Table
from ..core.wording import Text, percent, text
from . import heroes
from .forecast import facing, lead_of, odds
from .hero_orders import can_choose, can_duel, is_directed_by
from .modifiers import battalion, chance_of_rout, cover_of
from .reports import named, place_name
from .state import DEEDS, ZONES, Battle, Deed, Hero, Side
from .tables import Tables


def choices(battle: Battle, seat: str, tables: Tables, table: Table) -> list[Choice]:
    found = _duels(battle, tables) if seat == GM and battle.phase == "combat" else []
    for side in battle.sides:
        for hero in side.heroes:
            if is_directed_by(hero, side, seat, table) and can_choose(battle, hero):
                own = _deeds(battle, side, hero, seat, tables, table) + _posts(battle, hero)
                for choice in own:
                    choice.action["hero"] = hero.id
                    choice.data = (choice.data or {}) | {"hero": hero.id, "short": choice.label, "row": choice.group}
                    if seat != hero.seat:
                        choice.label = text("mass_battle.choice.for", side=hero.name, choice=choice.label)
                        choice.data["more"] = True
                found += own
    return found


def _posts(battle: Battle, hero: Hero) -> list[Choice]:
    return [
        Choice({"type": "post", "zone": zone}, label, group="post", data={"more": True})
        for zone in ZONES
        if zone != hero.zone and battle.phase != "combat"
        for label in [text("mass_battle.choice.post", place=place_name(battle, zone))]
    ]


def _deeds(battle: Battle, side: Side, hero: Hero, seat: str, tables: Tables, table: Table) -> list[Choice]:
    rival = heroes.opponent(battle, side, hero, tables)
    ruled = int(sum(amount for amount, _reason in table.ruled("deed", hero.seat)))
    force = battalion(side, hero.zone, tables)
    other = facing(battle, force, seat, tables) if battle.phase != "deployment" else None
    stance = (lead_of(force, other, table), cover_of(force), cover_of(other)) if other else None
    found = []
    for deed in DEEDS:
        if deed == "challenge" and rival is None:
            continue
        duel = rival if deed == "challenge" else None
        chance = chance_under(
            ruled + (heroes.duel_target(hero, duel, tables) if duel else heroes.skill_now(hero, tables, deed))
        )
        effect, risk = _effect(side, deed, stance, tables), percent((1 - chance) * tables.heroes.deeds[deed].risk / 100)
        peril = text("mass_battle.risk" if risk else "mass_battle.no_risk", risk=risk)
        # Until the round begins, a hero with no order has not made up their mind.
        data: Json = {
            "effect": effect,
            "risk": peril,
            "chosen": hero.deed == deed and (hero.ordered or battle.phase == "combat"),
        }
        label = text(f"mass_battle.choice.deed.{deed}", name=duel and duel.name)
        cost = text("mass_battle.deed_cost", effect=effect, risk=peril)
        found.append(Choice({"type": "deed", "deed": deed}, label, cost, chance, group="deed", data=data))
    return found


def _effect(side: Side, deed: Deed, stance: tuple[int, int, int] | None, tables: Tables) -> Text:
    """What success would do. `stance` is the battalion's lead, its cover and the enemy's, if it faces one."""
    amount = tables.heroes.deeds[deed].amount
    if deed == "rally" and (unit := heroes.best_to_rally(side)):
        return text("mass_battle.gain.unit", unit=named(unit))
    if deed == "rally" or stance is None:
        return text(f"mass_battle.gain.{deed}", amount=amount)
    lead, cover, theirs = stance
    if deed == "hold":
        before, after = (float(chance_of_rout(lead, cover + more, theirs, tables)) for more in (0, amount))
        return text("mass_battle.gain.rout", before=percent(before), after=percent(after))
    return text("mass_battle.gain.odds", before=percent(odds(lead, tables)), after=percent(odds(lead + amount, tables)))


def _duels(battle: Battle, tables: Tables) -> list[Choice]:
    """Either result of each challenge, for a GM who plays it in their own game."""
    pairs: dict[tuple[str, str], Text] = {}
    for side in battle.sides:
        for hero in side.heroes:
            rival = heroes.opponent(battle, side, hero, tables) if hero.deed == "challenge" else None
            if rival and can_duel(battle, hero, rival):
                for winner, loser in ((hero, rival), (rival, hero)):
                    pairs[winner.id, loser.id] = text("mass_battle.choice.duel", winner=winner.name, loser=loser.name)
    return [
        Choice({"type": "duel", "winner": winner, "loser": loser}, label, group="duel", data={"more": True})
        for (winner, loser), label in pairs.items()
    ]
