"""What each seat knows of an army.

In secret play the enemy learns the type, the place and the rough size of each unit in a battalion, and no more.
"""

from ..core.definitions import Definitions
from ..core.seats import GM, PUBLIC, side_of
from ..core.wording import Text, Words, text
from .state import ARMS, PLACES, ZONE_OF, Army, Battle, Grade, Side, Unit, is_walled

_PLACE_NAMES: dict[str, Words] = {place: text(f"mass_battle.place.{place}") for place in PLACES}


def is_with(seat: str, side: Side) -> bool:
    """Whether a seat shares a side's secrets."""
    return seat == GM or side_of(seat) == side.id


def knows(battle: Battle, seat: str, side: Side) -> bool:
    """Whether a seat sees a side's roster as it is."""
    return not battle.secret or is_with(seat, side)


def has_arrived(side: Side, army: Army) -> bool:
    return any(unit.place != "absent" and side.armies[unit.army] is army for unit in side.units)


def known_units(seat: str, side: Side) -> list[Unit]:
    """Of a roster that a seat `knows`: all but an enemy's that are to arrive in secret."""
    if len(side.armies) == 1 or is_with(seat, side):
        return side.units
    return [unit for unit in side.units if unit.place != "absent" or not side.armies[unit.army].secret]


def audience(battle: Battle, side: Side) -> str:
    """Who may read an event that names a side's units or gives its exact figures."""
    return side.id if battle.secret else PUBLIC


def rough_size(men: int, rounding: int) -> int:
    """To the nearest 10 or 100, halves up."""
    return (2 * men + rounding) // (2 * rounding) * rounding


def sight(side: Side, unit: Unit) -> None:
    """Give a unit that joins a battalion its number in the reports."""
    side.sightings += 1
    unit.sighting = side.sightings


def reported_units(side: Side) -> list[Unit]:
    return sorted((unit for unit in side.units if unit.place in ZONE_OF), key=lambda unit: unit.sighting)


def kind_of(unit: Unit, definitions: Definitions) -> Words:
    """The type under which a unit is reported."""
    troop = definitions.all("troop").get(unit.troop)
    return troop["name"] if troop else text(f"mass_battle.arm.{unit.type}")


def reported_size(battle: Battle, unit: Unit) -> Words:
    size = rough_size(unit.men, battle.report_rounding)
    return text("mass_battle.about", men=size) if size else text("mass_battle.handful")


def as_reported(battle: Battle, unit: Unit, definitions: Definitions) -> Words:
    return text("mass_battle.reported", kind=kind_of(unit, definitions), size=reported_size(battle, unit))


def count_by_arm(units: list[Unit]) -> dict[str, int]:
    return {arm: count for arm in ARMS if (count := sum(unit.type == arm for unit in units))}


def arm_count(arm: str, count: int) -> Words:
    return text("mass_battle.stack", arm=text(f"mass_battle.arm.{arm}"), count=count)


def guessed_worth(unit: Unit, rounding: int) -> int:
    """What its report suggests that a unit is worth. A handful is taken for a quarter of the rounding."""
    # `rough_size` written out, since the generals ask this of every enemy unit in every round.
    return ((2 * unit.men + rounding) // (2 * rounding) * rounding or rounding // 4 or 1) * unit.usual_weight


def place_name(battle: Battle, place: str) -> Words:
    """A place, under the name that the scenario gives to its zone if it gives one."""
    name = battle.zone_names.get(ZONE_OF.get(place, "")) if battle.zone_names else None
    if name is None:
        return _PLACE_NAMES[place]
    return name if ZONE_OF[place] == place else text("mass_battle.support_of", zone=name)


def grade_name(grade: Grade) -> Words:
    # A letter is the same in both languages, and wording it for every unit would slow every reply.
    return text("mass_battle.grade.Elite") if grade == "Elite" else grade


def named(unit: Unit) -> Words:
    return text("mass_battle.unit_name", code=unit.id, name=unit.name)


def aim_name(battle: Battle, side: Side, zone: str, aim: str) -> Text:
    if aim in battle.zone_names:
        return text("mass_battle.aim.named", place=place_name(battle, aim))
    if is_walled(side, zone) and aim in ("hold", "best"):
        return text(f"mass_battle.aim.walled_{aim}")
    return text(f"mass_battle.aim.{aim}")
