"""Fleets, monster packs and armies, by count, by budget or to a difficulty."""

from .battles import scenario_against
from .forces import ForceOrder, add, generate, players_for, reroll

__all__ = ["ForceOrder", "add", "generate", "players_for", "reroll", "scenario_against"]
