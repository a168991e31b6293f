"""Ours: grappling a ship or storming a fort from alongside, and the bouts that follow."""

from ..core.boarding import Fighter, Parties, Party, fight_bout
from ..core.table import Table
from ..core.wording import text
from .announcing import announce_attempt, is_in_the_open
from .crew import attempt, chance, holder, rolls_made
from .damage import cast_off, meet_fate
from .geometry import Pose, gap
from .lookouts import raise_the_alarm
from .nerve import try_nerve
from .state import Fight, Melee, Ship
from .story import teller
from .terms import POSTS, Post


def can_be_boarded(ship: Ship) -> bool:
    return not ship.monster and not ship.grappled


def prey_alongside(fight: Fight, ship: Ship, pose: Pose, wanted: str = "") -> Ship | None:
    """The enemy that she could grapple from a pose: the one wanted, or else any. A sinking ship's hands are pumping."""
    if ship.is_foundering:
        return None
    near = (foe for foe in fight.foes(ship) if gap(*pose[:2], foe.x, foe.y) <= 1 and can_be_boarded(foe))
    return next((foe for foe in near if wanted in ("", foe.id)), None)


def grapple_chance(fight: Fight, ship: Ship, table: Table) -> float:
    return chance(
        fight, ship, "helmsman", "manoeuvre", table, [(fight.rules.grapple_modifier, "naval_grid.why.grapple")]
    )


def grapple(fight: Fight, ship: Ship, prey: Ship, table: Table) -> None:
    if ship.hidden:
        raise_the_alarm(fight, table)
    modifiers = [(fight.rules.grapple_modifier, "naval_grid.why.grapple")] if fight.rules.grapple_modifier else []
    holds = attempt(fight, ship, "helmsman", "manoeuvre", table, modifiers) >= 0
    fight.incidents += 1
    if holds:
        ship.grappled, prey.grappled = prey.id, ship.id
        ship.fresh, prey.fresh = list(POSTS), list(POSTS)
        fight.melees.append(Melee(ship.id, prey.id))
    if table.recording:
        key = ("grapple.storm" if prey.fort else "grapple.hit") if holds else "grapple.miss"
        who = teller(ship, "helmsman", table)
        announce_attempt(table, ship, key, rolls_made(ship, "helmsman"), who=who, target=prey.name)


def melee_of(fight: Fight, ship: Ship) -> Melee | None:
    return next((melee for melee in fight.melees if ship.id in (melee.attacker, melee.defender)), None)


def ships_of(fight: Fight, melee: Melee) -> tuple[Ship, Ship]:
    by_id = {ship.id: ship for ship in fight.ships}
    return by_id[melee.attacker], by_id[melee.defender]


def posts_on_deck(fight: Fight, ship: Ship, table: Table) -> list[Post]:
    """Who does a deed: the captain and the PCs. Nobody fights twice.

    Where NPCs count as PCs, other officers join them up to the number that her class of ship can spare.
    """
    room = ship.usual_hands // fight.rules.hands_per_boarder if fight.rules.switches.npcs_count_as_pcs else 0
    people: dict[str, Post] = {}
    for must in (True, False):
        for post, officer in ship.officers.items():
            joins = officer.pc or post == "captain" or holder(ship, post, table) if must else len(people) < room
            if joins and not officer.vacant:
                people.setdefault(officer.person or post, post)
    return [post for post in POSTS if post in people.values()][: 1 if ship.fort else None]


def _party(fight: Fight, ship: Ship, table: Table) -> Party:
    usual = fight.rules.skills["fighting"]
    fighters = [
        Fighter(
            ship.officers[post].seat,
            teller(ship, post, table) if table.recording else text("naval_grid.name"),
            ship.officers[post].pc,
            ship.officers[post].talents or {"fight": usual, "guns": usual, "command": usual},
        )
        for post in posts_on_deck(fight, ship, table)
    ]
    hands, shaken = ship.hands + ship.pc_sailors * fight.rules.pc_sailor_actions, ship.nerve.resolve != "steady"
    return Party(ship.id, ship.name, ship.seat, hands, fighters, shaken, is_in_the_open(ship, table))


def parties_of(fight: Fight, melee: Melee, table: Table) -> Parties:
    attacker, defender = ships_of(fight, melee)
    return _party(fight, attacker, table), _party(fight, defender, table)


def fight_a_bout(fight: Fight, melee: Melee, table: Table) -> None:
    ships = ships_of(fight, melee)
    bout = fight_bout(fight.rules.boarding, melee.boarding, parties_of(fight, melee, table), table)
    fight.incidents += 1
    for ship in ships:
        fallen = min(bout.fallen[ship.id], ship.hands)
        ship.hands, ship.dead_seen, ship.fresh = ship.hands - fallen, ship.dead_seen + fallen, []
    if bout.parted:
        cast_off(fight, ships[0])
        for ship in ships:
            ship.fresh = ["helmsman"]
    for ship in ships:
        if ship.id == bout.taken:
            meet_fate(fight, ship, "taken", table)
        elif ship.id in bout.captains_beaten and not bout.taken:
            try_nerve(fight, ship, "captain_beaten", table)
