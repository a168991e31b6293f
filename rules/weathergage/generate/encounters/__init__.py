"""Whole sea fights to order: a chart, a wind, forces, positions and a story, for a goal and a difficulty."""

from .order import EncounterOrder
from .sightings import from_sighting, opening

__all__ = ["EncounterOrder", "from_sighting", "opening"]
