"""Bringing a voyage saved in an older format up to date."""

from ..core.data import Json
from ..core.definitions import Definitions, bundled


def keep_flat_bonuses(state: Json, definitions: Definitions) -> None:
    """In format 1 officers did not roll unless the GM said so, and a voyage under way keeps its rule."""
    pinned = definitions.all("rules")["voyage"]
    if pinned == bundled().all("rules")["voyage"] or not pinned["switches"]["officers_roll"]:
        state["switches"].setdefault("officers_roll", False)


def note_how_ships_began(state: Json, _definitions: Definitions) -> None:
    for ship in state["ships"]:
        ship["began"] = {"status": ship["status"]}


UPGRADES = {1: (keep_flat_bonuses, note_how_ships_began)}
