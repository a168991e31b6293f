"""The rules in force in one game: its ``rules`` document, under an edition and the scenario's own switches."""

from typing import Literal, TypeAlias

from .data import Json
from .definitions import Definitions

Edition: TypeAlias = Literal["book", "adventure"]


def in_force(definitions: Definitions, game: str, edition: Edition = "book", switches: Json | None = None) -> Json:
    """A game's ``rules`` document with the switches that apply. An edition is a named set of them, in ``editions``.

    A state keeps only `edition` and `switches`, so that changed rules reach it without being merged in.
    """
    document = definitions.get("rules", game)
    of_edition = document.get("editions", {}).get(edition, {})
    return document | {"switches": document["switches"] | of_edition | (switches or {})}


def overrides(copied: Json, definitions: Definitions, game: str) -> Json:
    """Of the switches that a format-1 state copied whole, those that its scenario must have set."""
    usual = definitions.get("rules", game)["switches"]
    return {name: value for name, value in copied.items() if name in usual and value != usual[name]}
