"""Heroes and champions: one deed each a round, done before its combats, and what may befall them."""

from typing import Any, Literal, TypeAlias

from ..core.data import Json
from ..core.events import Modifier
from ..core.seats import GM
from ..core.table import D100, Table
from ..core.wording import Text, text
from .deployment import put
from .reports import audience, named, place_name
from .state import Battle, Deed, Feat, Hero, Side, Unit, Zone, units_at, worth
from .tables import Tables

Mishap: TypeAlias = Literal["none", "hurt", "unhorsed", "taken"]
#: A duel between equals, before the challenger's initiative.
_EVEN = 50


def skill_for(hero: Hero, deed: Deed) -> int:
    return hero.command if deed in ("hold", "rally") else hero.skill


def skill_now(hero: Hero, tables: Tables, deed: Deed = "challenge") -> int:
    return skill_for(hero, deed) - hero.hurts * tables.heroes.hurt


def can_act(battle: Battle, hero: Hero) -> bool:
    """In this round's combat phase."""
    return hero.state == "fit" and hero.acted_in != battle.round


def opponent(battle: Battle, side: Side, hero: Hero, tables: Tables) -> Hero | None:
    """Who answers a challenge: the best of the enemy's heroes in that zone who is on their feet."""
    rivals = [rival for rival in battle.enemy(side).heroes if rival.zone == hero.zone and rival.state == "fit"]
    return max(rivals, key=lambda rival: skill_now(rival, tables)) if rivals else None


def deed_terms(hero: Hero, tables: Tables) -> list[Modifier]:
    return [(-hero.hurts * tables.heroes.hurt, "mass_battle.term.hurts")] if hero.hurts else []


def duel_terms(hero: Hero, rival: Hero, tables: Tables, *, challenging: bool = True) -> list[Modifier]:
    """What is added to a hero's skill in a duel, so that two equals would each have an even chance."""
    initiative = tables.heroes.initiative if challenging else -tables.heroes.initiative
    against = text("mass_battle.term.against", name=rival.name, skill=skill_now(rival, tables))
    terms: list[Modifier] = [(_EVEN - skill_now(rival, tables), against), (initiative, "mass_battle.term.initiative")]
    return [*deed_terms(hero, tables), *terms]


def duel_target(hero: Hero, rival: Hero, tables: Tables) -> int:
    return skill_now(hero, tables) + _EVEN - skill_now(rival, tables) + tables.heroes.initiative


def best_to_rally(side: Side) -> Unit | None:
    return max(units_at(side, "rally"), key=worth, default=None)


def do_deeds(battle: Battle, tables: Tables, table: Table) -> None:
    """Challenges come first, and whoever is still on their feet then does their own deed."""
    doers = [(side, hero) for side in battle.sides for hero in side.heroes if can_act(battle, hero)]
    # Neither side always throws down the first gauntlet.
    for side, hero in doers[:: 1 if battle.round % 2 else -1]:
        if hero.deed == "challenge" and can_act(battle, hero):
            _challenge(battle, side, hero, tables, table)
    for side, hero in doers:
        if can_act(battle, hero):
            if hero.deed == "challenge":
                table.log("mass_battle.nobody_answers", minor=not hero.ordered, name=hero.name)
            _do(battle, side, hero, "charge" if hero.deed == "challenge" else hero.deed, tables, table)


def _tell(battle: Battle, hero: Hero, key: str, table: Table, rolls: int = 1, **words: Any) -> None:
    """In the log, and in its zone's line on the screen."""
    if table.recording:
        table.log(key, rolls=rolls, name=hero.name, place=place_name(battle, hero.zone), **words)
        battle.deeds.append({"zone": hero.zone, "round": battle.round, "text": table.events[-1]["text"]})


def _roll(hero: Hero, terms: list[Modifier], table: Table, deed: Deed = "challenge") -> bool:
    return table.roll_under("deed", skill_for(hero, deed), terms, seat=hero.seat, pc=hero.pc, who=hero.name) >= 0


def _do(battle: Battle, side: Side, hero: Hero, deed: Deed, tables: Tables, table: Table) -> None:
    hero.acted_in = battle.round
    amount = tables.heroes.deeds[deed].amount
    if not _roll(hero, deed_terms(hero, tables), table, deed):
        _tell(battle, hero, f"mass_battle.deed.{deed}.failed", table)
        _face_peril(battle, hero, deed, tables, table)
        return
    _tell(battle, hero, f"mass_battle.deed.{deed}.done", table, amount=amount)
    side.feats.append(
        Feat(hero.zone, "score" if deed == "charge" else "cover" if deed == "hold" else "morale", amount, hero.name)
    )
    if deed == "rally":
        bring_back(battle, side, hero.zone, table)


def bring_back(battle: Battle, side: Side, zone: Zone, table: Table) -> None:
    """The strongest unit in the rally box rejoins the line at once."""
    if unit := best_to_rally(side):
        put(side, unit, zone)
        if table.recording:
            where = place_name(battle, zone)
            table.log("mass_battle.brought_back", see=audience(battle, side), unit=named(unit), place=where)


def _challenge(battle: Battle, side: Side, hero: Hero, tables: Tables, table: Table) -> None:
    """One roll, which is a player's if either of the two is a PC. With nobody to answer it, the hero charges."""
    rival = opponent(battle, side, hero, tables)
    if rival is None:
        return
    if rival.pc and not hero.pc:
        won = not _roll(rival, duel_terms(rival, hero, tables, challenging=False), table)
    else:
        won = _roll(hero, duel_terms(hero, rival, tables), table)
    winner, loser = (hero, rival) if won else (rival, hero)
    _win_duel(battle, side if won else battle.enemy(side), winner, loser, tables, table, rolls=1)
    _face_peril(battle, loser, "challenge", tables, table)


def enter_duel(
    battle: Battle, side: Side, winner: Hero, loser: Hero, mishap: Mishap, tables: Tables, table: Table
) -> None:
    """The result of a challenge that the GM has played in their own game. `side` is the winner's."""
    _win_duel(battle, side, winner, loser, tables, table, rolls=0)
    _suffer(battle, loser, mishap, table, rolls=0)


def _win_duel(battle: Battle, side: Side, winner: Hero, loser: Hero, tables: Tables, table: Table, rolls: int) -> None:
    amount = tables.heroes.deeds["challenge"].amount
    for hero in (winner, loser):
        if hero.deed == "challenge":
            hero.acted_in = battle.round
    side.feats.append(Feat(winner.zone, "score", amount, winner.name))
    _tell(battle, winner, "mass_battle.deed.challenge.done", table, rolls, loser=loser.name, amount=amount)


def _face_peril(battle: Battle, hero: Hero, deed: Deed, tables: Tables, table: Table) -> None:
    row = tables.heroes.deeds[deed]
    if row.risk:
        roll = table.roll("peril", D100, seat=hero.seat, pc=hero.pc, who=hero.name, on_table=True)
        unhorsed = row.taken + row.unhorsed
        mishap: Mishap = (
            "taken" if roll <= row.taken else "unhorsed" if roll <= unhorsed else "hurt" if roll <= row.risk else "none"
        )
        _suffer(battle, hero, mishap, table, rolls=1)


def _suffer(battle: Battle, hero: Hero, mishap: Mishap, table: Table, rolls: int) -> None:
    """Nobody dies of it: what it costs a PC in their own game is for the GM to say."""
    if mishap == "none":
        table.log("mass_battle.mishap.none", rolls=rolls, minor=True, name=hero.name)
        return
    if mishap == "hurt":
        hero.hurts += 1
    else:
        hero.state, hero.down_until = mishap, battle.round + 1
        hero.falls += mishap == "unhorsed"
    _tell(battle, hero, f"mass_battle.mishap.{mishap}", table, rolls)
    if hero.pc:
        table.log("mass_battle.mishap.for_gm", see=GM, name=hero.name)


def end_round(battle: Battle) -> None:
    for side in battle.sides:
        side.feats = []
        for hero in side.heroes:
            hero.picked = False
            if hero.state == "unhorsed" and hero.down_until <= battle.round:
                hero.state = "fit"


def befell(battle: Battle, side: Side, hero: Hero) -> Text | None:
    """All that a battle has done to a hero. A prisoner is freed if the enemy is driven from the field."""
    parts = [
        text(f"mass_battle.befell.{what}", count=count)
        for what, count in (("hurt", hero.hurts), ("unhorsed", hero.falls))
        if count
    ]
    if hero.state == "taken":
        freed = battle.retreating == battle.enemy(side).id
        parts.append(text("mass_battle.befell.freed" if freed else "mass_battle.befell.taken"))
    return text("mass_battle.befell", name=hero.name, what=parts) if parts else None


def consequence(battle: Battle, side: Side, hero: Hero) -> Json:
    story = befell(battle, side, hero)
    who = {"kind": "person", "id": hero.person or None, "name": hero.name, "side": side.id, "pc": hero.pc}
    return who | {"changes": {}, "befell": story, "notes": [story] if story else []}
