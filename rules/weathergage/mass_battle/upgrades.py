"""From a battle saved in format 1 to the present state."""

from ..core.data import Json
from ..core.definitions import Definitions
from ..core.ids import with_ids
from ..core.rulebook import overrides


def keep_only_the_scenarios_switches(battle: Json, definitions: Definitions) -> None:
    battle["switches"] = overrides(battle["switches"], definitions, "mass_battle")


def list_each_sides_army(battle: Json, _definitions: Definitions) -> None:
    for side in battle["sides"]:
        side["armies"] = [{"id": side.pop("army"), "name": side.pop("army_name")}]


def identify_units(battle: Json, _definitions: Definitions) -> None:
    """Their army's document had no ids either, so both get the same ones from the units' names."""
    for side in battle["sides"]:
        rows = with_ids([{"name": unit["name"]} for unit in side["units"]])
        for unit, row in zip(side["units"], rows, strict=True):
            unit["key"] = row["id"]


def note_whether_it_is_deploying(battle: Json, _definitions: Definitions) -> None:
    battle["is_deploying"] = battle["phase"] == "deployment"


def name_the_side_that_retreated(battle: Json, _definitions: Definitions) -> None:
    if battle.get("winner"):
        battle["retreating"] = next(side["id"] for side in battle["sides"] if side["id"] != battle["winner"])


FROM_FORMAT_1 = (
    keep_only_the_scenarios_switches,
    list_each_sides_army,
    identify_units,
    note_whether_it_is_deploying,
    name_the_side_that_retreated,
)
