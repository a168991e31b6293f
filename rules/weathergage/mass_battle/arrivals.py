"""Armies that reach the field late, and those that leave it in good order."""

from ..core.table import Table
from .deployment import put
from .reports import audience, named, place_name
from .state import SUPPORT, Battle, Side, starting_value, units_at, value_of, worth
from .tables import Tables


def bring_on(battle: Battle, side: Side, table: Table) -> None:
    """The armies due for the round that is beginning take their place."""
    for index, army in enumerate(side.armies):
        if index and army.round <= battle.round:
            units = [unit for unit in side.units if unit.army == index and unit.place == "absent"]
            for unit in units:
                put(side, unit, SUPPORT.get(army.place, army.place) if unit.type == "siege" else army.place)
            if units:
                table.log("mass_battle.arrives", army=army.name, side=side.name, place=place_name(battle, army.place))


def is_withdrawing(battle: Battle, side: Side) -> bool:
    goal = battle.goal_of(side)
    return goal is not None and goal.kind == "withdraw"


def value_away(side: Side) -> int:
    return value_of(units_at(side, "away"))


def share_away(side: Side) -> int:
    """As a percentage of the value that it brought."""
    return 100 * value_away(side) // starting_value(side)


def file_off(battle: Battle, side: Side, tables: Tables, table: Table) -> None:
    """Units left in the reserve take the road, strongest first, as far as it has had room for since the first round."""
    room = starting_value(side) * tables.road.share * battle.round // 100 - value_away(side)
    leaving = []
    for unit in sorted(units_at(side, "reserve"), key=worth, reverse=True):
        if worth(unit) <= room and unit.id not in side.orders:
            room -= worth(unit)
            unit.place = "away"
            leaving.append(unit)
    if leaving and table.recording:
        names, share = [named(unit) for unit in leaving], share_away(side)
        table.log("mass_battle.files_off", see=audience(battle, side), side=side.name, units=names, share=share)
