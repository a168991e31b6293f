"""Who decides for a side: one seat, or a general with a commander for each zone and for the reserve."""

from itertools import chain, zip_longest

from ..core.seats import GM, Seat
from ..core.table import Table
from ..core.wording import text
from .reports import place_name
from .state import GROUNDS, POSTS, ZONE_OF, Battle, Ground, Side, Unit, unit_by_id


def command_seat(side: Side, ground: str) -> str:
    """The seat of a shared side's command, which is that of the hero who leads it if one does."""
    for hero in side.heroes:
        if hero.leads == ground:
            return hero.seat
    return f"{side.id}/{ground}"


def command_of(side: Side, seat: str) -> Ground | None:
    return next((ground for ground in GROUNDS if side.shared and command_seat(side, ground) == seat), None)


def seats_of(battle: Battle, side: Side) -> list[Seat]:
    seats = [
        Seat(
            side.id,
            text("mass_battle.seat_general" if side.shared else "mass_battle.seat", side=side.name),
            side.players,
        )
    ]
    for hero in side.heroes:
        led = hero.leads and place_name(battle, hero.leads)
        label = text("mass_battle.seat_leader" if led else "mass_battle.seat_hero", name=hero.name, place=led)
        seats.append(Seat(hero.seat, label, side.players and hero.pc, hero.person))
    for ground in GROUNDS if side.shared else ():
        if all(hero.leads != ground for hero in side.heroes):
            label = text("mass_battle.seat_command", side=side.name, place=place_name(battle, ground))
            seats.append(Seat(command_seat(side, ground), label, side.players))
    return seats


def is_commanded(side: Side, table: Table) -> bool:
    """Whether a person, rather than its NPC general, decides for a side as a whole in this phase."""
    return side.directed or side.by_hand or side.id in table.held


def is_taken(side: Side, seat: str, table: Table) -> bool:
    """Whether a person decides for a command in this phase. The general plays the others."""
    return seat in table.held or seat in side.steering


def can_be_ordered(battle: Battle, unit: Unit) -> bool:
    """A unit that has been put down and reported stays put until the battle begins."""
    return unit.place == "reserve" if battle.phase == "deployment" else unit.place in POSTS


def ground_of(battle: Battle, unit: Unit) -> Ground:
    """The command that a unit answers to: the one that it was allotted to deploy, and then that where it stands."""
    return unit.allotted if battle.phase == "deployment" else ZONE_OF.get(unit.place, "reserve")


def grounds_of(side: Side, seat: str, table: Table) -> tuple[Ground, ...]:
    """The commands whose units a seat may order."""
    if seat == GM or (seat == side.id and not side.shared):
        return GROUNDS
    if seat == side.id:
        return tuple(ground for ground in GROUNDS if not is_taken(side, command_seat(side, ground), table))
    own = command_of(side, seat)
    return (own,) if own else ()


def units_of(battle: Battle, side: Side, grounds: tuple[Ground, ...]) -> list[Unit]:
    """The units of those commands that can take an order now."""
    if len(grounds) == len(GROUNDS):
        return [unit for unit in side.units if can_be_ordered(battle, unit)]
    return [unit for unit in side.units if can_be_ordered(battle, unit) and ground_of(battle, unit) in grounds]


def dealt_orders(battle: Battle, side: Side) -> list[str]:
    """The units with an order, in the order in which those go out.

    A shared side deals them one to each command in turn, and a different command comes first each round. So it
    never matters who clicked first.
    """
    if not side.shared:
        return list(side.orders)
    first = battle.round % len(GROUNDS)
    hands: dict[Ground, list[str]] = {ground: [] for ground in GROUNDS[first:] + GROUNDS[:first]}
    for code in side.orders:
        hands[ground_of(battle, unit_by_id(side, code))].append(code)
    return [code for code in chain.from_iterable(zip_longest(*hands.values())) if code]
