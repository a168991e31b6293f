"""Deployment: both sides place their units at once, and in secret play exchange reports as they go."""

from itertools import islice

from ..core.definitions import Definitions
from ..core.table import Table
from ..core.wording import Words
from .reports import arm_count, as_reported, count_by_arm, named, place_name, reported_units, sight
from .state import GROUNDS, POSTS, SUPPORT, ZONE_OF, ZONES, Battle, Place, Post, Side, Unit, places_of, unit_by_id

#: Beyond this the log counts units by arm. The view still lists each one.
_MOST_LISTED = 20


def posts_for(unit: Unit) -> tuple[Post, ...]:
    """Only missile units may stand in support."""
    return POSTS if unit.missile else GROUNDS


def put(side: Side, unit: Unit, place: Place) -> None:
    unit.place = place
    if place in ZONE_OF:
        sight(side, unit)


def leaves_the_way_open(side: Side) -> bool:
    """Whether the deployment so far has neither a centre nor a reserve, which loses the battle at once."""
    return not any(side.orders.get(unit.id, unit.place) in ("centre", "reserve") for unit in side.units)


def forms_no_line(side: Side) -> bool:
    """Whether the deployment so far leaves all three zones to the enemy."""
    return not any(side.orders.get(unit.id, unit.place) in ZONES for unit in side.units)


def place_next_units(battle: Battle, side: Side) -> None:
    """Put down the next batch, or in open play the whole army."""
    count = battle.report_every if battle.secret else None
    for code in list(islice(side.orders, count)):
        put(side, unit_by_id(side, code), side.orders.pop(code))


def report(battle: Battle, side: Side, definitions: Definitions, table: Table) -> None:
    """Announce the units that have joined a battalion since the last report."""
    if not table.recording:
        return
    newcomers = [unit for unit in reported_units(side) if unit.sighting > side.announced]
    side.announced = side.sightings
    if not newcomers:
        return
    is_late = battle.phase != "deployment"
    table.log("mass_battle.reinforced" if is_late else "mass_battle.forms_up", minor=is_late, side=side.name)
    for zone in ZONES:
        line, support = (
            _listed(battle, [unit for unit in newcomers if unit.place == place], definitions)
            for place in (zone, SUPPORT[zone])
        )
        if line and support:
            where = place_name(battle, zone)
            table.log("mass_battle.report_supported", minor=True, place=where, units=line, support=support)
        elif line or support:
            where = place_name(battle, zone if line else SUPPORT[zone])
            table.log("mass_battle.report", minor=True, place=where, units=line or support)


def _listed(battle: Battle, units: list[Unit], definitions: Definitions) -> list[Words]:
    if len(units) > _MOST_LISTED:
        return [arm_count(arm, count) for arm, count in count_by_arm(units).items()]
    return [as_reported(battle, unit, definitions) if battle.secret else named(unit) for unit in units]


def recall_lone_support(side: Side) -> None:
    """Archers with no line in front of them go to the reserve."""
    places = places_of(side)
    for zone, support in SUPPORT.items():
        if support in places and zone not in places:
            for unit in side.units:
                if unit.place == support:
                    unit.place = "reserve"
