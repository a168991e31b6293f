"""Ramming and boarding. The close combat itself belongs to the GM, who enters its result."""

from ..core.boarding import Boarding
from ..core.errors import NotOpen
from ..core.table import Table
from .ending import founder_if_wrecked, leave_fight, lose_hit_points
from .rolls import secret_move, succeeds
from .state import CLOSE, NAME, Fight, Person, Ship, words


def _require_close(fight: Fight, ship: Ship, enemy: Ship) -> None:
    if fight.pair(ship, enemy).distance != CLOSE:
        raise NotOpen(f"{NAME}.not_close")


def ram(fight: Fight, ship: Ship, person: Person, enemy: Ship, result: str | None, table: Table) -> None:
    """Any attempt damages both ships. A success locks them together and forces everyone into a boarding."""
    _require_close(fight, ship, enemy)
    if ship.has_rammed:
        raise NotOpen(f"{NAME}.one_ram")
    ship.has_rammed = True
    success = succeeds(fight, ship, person, "ram", "ram", result, table, enemy=enemy.name)
    if success or not fight.rules.switches.ram_needs_success:
        _collide(fight, ship, enemy, secret_move(fight, ship, person, enemy, table) if success else 1, table)
    if success and ship.fighting and enemy.fighting:
        _lock_together(fight, ship, enemy, table)


def grapple(fight: Fight, ship: Ship, person: Person, enemy: Ship, result: str | None, table: Table) -> None:
    """Ours: a Board success brings on the boarding without the shock of a ram."""
    if not fight.rules.switches.boarding_bouts:
        raise NotOpen(f"{NAME}.no_bouts")
    _require_close(fight, ship, enemy)
    if succeeds(fight, ship, person, "board", "grapple", result, table, enemy=enemy.name):
        _lock_together(fight, ship, enemy, table)


def _lock_together(fight: Fight, ship: Ship, enemy: Ship, table: Table) -> None:
    fight.grapple, fight.melee = [ship.id, enemy.id], Boarding()
    table.log(f"{NAME}.event.grappled", ship=ship.name, enemy=enemy.name)


def _collide(fight: Fight, ship: Ship, enemy: Ship, multiplier: int, table: Table) -> None:
    """Each takes the other's Damage. A secret move multiplies only what the rammer deals."""
    for struck, by, times in ((enemy, ship, multiplier), (ship, enemy, 1)):
        damage = by.damage * times
        lose_hit_points(struck, damage)
        terms = [(by.damage, words("term.damage_of", ship=by.name))]
        if times > 1:
            terms.append((damage - by.damage, words("roll.secret_move")))
        data = {"kind": "ram", "ship": by.id, "target": struck.id, "amount": damage}
        table.log(
            f"{NAME}.event.collision", terms=terms, data=data, ship=struck.name, damage=damage, left=struck.hit_points
        )
    founder_if_wrecked(fight, enemy, table)
    founder_if_wrecked(fight, ship, table)


def board(fight: Fight, ship: Ship, person: Person, enemy: Ship, result: str | None, table: Table) -> None:
    """A success starts close combat for that PC alone. A failure wastes the action."""
    _require_close(fight, ship, enemy)
    if succeeds(fight, ship, person, "board", "board", result, table, enemy=enemy.name):
        person.aboard = enemy.id
        person.doubled = secret_move(fight, ship, person, enemy, table) > 1


def come_back(ship: Ship, person: Person, table: Table) -> None:
    if not person.aboard:
        raise NotOpen(f"{NAME}.no_boarding")
    person.aboard, person.doubled = "", False
    table.log(f"{NAME}.event.back", who=person.name, ship=ship.name)


def at_stake(fight: Fight) -> list[Ship]:
    """The ships on whose decks there is fighting."""
    boarded = {person.aboard for ship in fight.ships.values() for person in ship.crew}
    return [ship for ship in fight.fighting() if ship.id in fight.grapple or ship.id in boarded]


def capture(fight: Fight, ship: Ship, table: Table) -> None:
    if all(ship is not other for other in at_stake(fight)):
        raise NotOpen(f"{NAME}.no_boarding")
    leave_fight(fight, ship, "taken", table)


def _grappled(fight: Fight) -> tuple[Ship, Ship]:
    if not fight.grapple:
        raise NotOpen(f"{NAME}.no_boarding")
    return fight.ships[fight.grapple[0]], fight.ships[fight.grapple[1]]


def release(fight: Fight, table: Table) -> None:
    """The ships part, still Close, and the turn goes on."""
    ship, enemy = _grappled(fight)
    fight.grapple = []
    table.log(f"{NAME}.event.released", ship=ship.name, enemy=enemy.name)


def strength(fight: Fight, ship: Ship) -> int:
    """The fit hands, with each PC or officer worth several."""
    return max(ship.fit_hands + fight.rules.hands_per_officer * len(ship.crew), 1)


def boarding_odds(fight: Fight, ship: Ship, enemy: Ship) -> int:
    """A ship's percentage of the strength on deck."""
    ours = strength(fight, ship)
    return 100 * ours // (ours + strength(fight, enemy))


def roll_for_boarding(fight: Fight, table: Table) -> None:
    """Ours, for the bots and for a GM in a hurry: one roll stands in for the whole close combat."""
    ship, enemy = _grappled(fight)
    won = table.roll_under("boarding", boarding_odds(fight, ship, enemy), seat=ship.seat, who=ship.name) >= 0
    ours, theirs = strength(fight, ship), strength(fight, enemy)
    table.log(f"{NAME}.event.melee", rolls=1, ship=ship.name, enemy=enemy.name, ours=ours, theirs=theirs)
    capture(fight, enemy if won else ship, table)
