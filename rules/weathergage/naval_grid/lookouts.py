"""The lookouts: the contest for surprise, and what they learn of the enemy."""

from collections.abc import Sequence
from itertools import combinations

from ..core.dice import parse
from ..core.events import Modifier
from ..core.table import Table
from ..core.wording import Text, text
from .announcing import confide, report
from .crew import acts_as_pc, attempt, contest, rolls_made, title, top_speed
from .geometry import distance, nearest
from .state import Fight, Ship, Sighting
from .tables import Expression

FACTS = ("firepower", "top_speed", "hands", "leaks", "threshold", "points")


def within_sight(fight: Fight) -> bool:
    """Whether two enemies are so close that neither can go unseen."""
    for ship, other in combinations(fight.ships, 2):
        is_near = ship.side != other.side and distance(ship, other) <= fight.rules.spotting_distance
        if is_near and ship.is_fighting and other.is_fighting:
            return True
    return False


def roll_for_surprise(fight: Fight, table: Table) -> None:
    """The enemy is kept off the players' chart until now. Unless she wins the surprise, this is a sighting."""
    withheld = [ship for ship in fight.ships if ship.hidden]
    for ship in withheld:
        ship.hidden = False
    _contest_surprise(fight, table)
    fight.incidents += any(not ship.is_unseen for ship in withheld)


def _contest_surprise(fight: Fight, table: Table) -> None:
    """The ships whose lookouts beat every enemy lookout act unseen for some steps."""
    steps = parse(fight.rules.switches.surprise_steps)
    if steps.maximum <= 0 or within_sight(fight):
        table.log("naval_grid.no_surprise", minor=True)
        return
    entrants = [index for index, ship in enumerate(fight.ships) if ship.is_fighting]
    ranking = [fight.ships[index] for index in contest(fight, entrants, "lookout", "lookout", table)]
    fight.surprise = max(0, table.roll("surprise", steps))
    if not fight.surprise:
        table.log("naval_grid.no_surprise")
        return
    for ship in ranking:
        if ship.side != ranking[0].side:
            break
        if not ship.fort:
            ship.hidden = True
            report(table, ship, "unseen", 1 if steps.sides else 0, steps=fight.surprise)
    if not any(ship.hidden for ship in ranking):
        fight.surprise = 0
        table.log("naval_grid.no_surprise", rolls=1 if steps.sides else 0)


def raise_the_alarm(fight: Fight, table: Table) -> None:
    """One ship sighted ends the surprise for all."""
    fight.surprise = 0
    for ship in fight.ships:
        if ship.hidden:
            ship.hidden = False
            if not ship.screened:
                fight.incidents += 1
                ship.last_seen = (ship.x, ship.y) if fight.bounded else None
                table.log("naval_grid.spotted" if ship.open_dice else "naval_grid.sighted", ship=ship.name)


def sight_if_close(fight: Fight, table: Table) -> None:
    if within_sight(fight):
        raise_the_alarm(fight, table)


def facts_about(target: Ship) -> tuple[str, ...]:
    if target.fort:
        return ("firepower", "hands", "leaks", "threshold")
    return ("top_speed", "leaks", "threshold", "points") if target.monster else FACTS


def fact_name(fact: str, target: Ship) -> Text:
    return text(f"naval_grid.fact.{'monster.' if target.monster and fact in ('leaks', 'threshold') else ''}{fact}")


def fact_penalties(fight: Fight, facts: Sequence[str]) -> list[Modifier]:
    """The penalties of all the facts sought add up, on one roll."""
    return [(fight.rules.facts[fact], f"naval_grid.fact.{fact}") for fact in facts if fight.rules.facts[fact]]


def _truth(fight: Fight, target: Ship, fact: str) -> Expression:
    if fact == "top_speed":
        return top_speed(fight, target)
    if fact == "threshold":
        return target.maximum - target.threshold
    if fact == "hands":
        return target.hands + target.pc_sailors
    value: Expression = getattr(target, fact)
    return value


def observe(fight: Fight, ship: Ship, target: Ship, facts: Sequence[str], table: Table) -> bool:
    success = attempt(fight, ship, "lookout", "lookout", table, fact_penalties(fight, facts)) >= 0
    if success:
        for fact in facts:
            target.seen[fact] = Sighting(_truth(fight, target, fact), fight.step)
    if table.recording:
        learnt = [
            text("naval_grid.fact_is", fact=fact_name(fact, target), value=_truth(fight, target, fact))
            for fact in facts
        ]
        key, who = "look.success" if success else "look.failure", title(ship, "lookout")
        told = {"who": who, "target": target.name, "facts": learnt if success else []}
        confide(table, ship, key, rolls_made(ship, "lookout"), minor=not (success and ship.has_pcs), **told)
    return success


def free_facts(fight: Fight, target: Ship) -> tuple[str, ...]:
    return tuple([fact for fact in facts_about(target) if not fight.rules.facts[fact]])


def npc_looks_once(fight: Fight, ship: Ship, table: Table) -> None:
    """An NPC lookout has one roll in the fight, on first seeing the enemy, for the facts that carry no penalty."""
    ship.has_looked = True
    if not ship.monster and not acts_as_pc(fight, ship, "lookout") and (foes := fight.foes(ship)):
        target = nearest(ship, foes)
        if facts := free_facts(fight, target):
            observe(fight, ship, target, facts, table)
