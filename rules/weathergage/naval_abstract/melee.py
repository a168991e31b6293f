"""Ours: two grappled ships fight it out in bouts, under the house rule `boarding_bouts`."""

from ..core import boarding
from ..core.boarding import Boarding, Fighter, Parties, Party
from ..core.table import Table
from . import nerve
from .ending import leave_fight
from .state import Fight, Ship


def is_in_bouts(fight: Fight) -> bool:
    return bool(fight.grapple) and fight.rules.switches.boarding_bouts


def party(fight: Fight, ship: Ship) -> Party:
    fighters = [
        Fighter(
            person.seat,
            person.name,
            person.pc,
            {"fight": person.skills["board"], "guns": person.skills["cannon"], "command": person.skills["command"]},
        )
        for person in ship.crew
    ]
    shaken = ship.nerve.resolve != "steady"
    return Party(ship.id, ship.name, ship.seat, ship.fit_hands, fighters, shaken, fight.sides[ship.side].players)


def parties(fight: Fight) -> Parties:
    boarders, defenders = (party(fight, fight.ships[ship_id]) for ship_id in fight.grapple)
    return boarders, defenders


def prospects(fight: Fight, ship: Ship, enemy: Ship) -> float:
    """A ship's rough chance of taking an enemy, were it to grapple now."""
    both = party(fight, ship), party(fight, enemy)
    return boarding.prospects(fight.rules.boarding, Boarding(), both, both[0])


def fight_bout(fight: Fight, table: Table) -> None:
    bout = boarding.fight_bout(fight.rules.boarding, fight.melee, parties(fight), table)
    for ship_id, fallen in bout.fallen.items():
        fight.ships[ship_id].hands -= min(fallen, fight.ships[ship_id].hands)
    if bout.taken:
        leave_fight(fight, fight.ships[bout.taken], "taken", table)
    elif bout.parted:
        fight.grapple = []
    for ship in (fight.ships[ship_id] for ship_id in bout.captains_beaten if fight.grapple):
        nerve.test(fight, ship, "captain_beaten", table)
        if ship.nerve.resolve == "broken":
            leave_fight(fight, ship, "struck", table)
