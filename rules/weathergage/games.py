"""The registry of games. Each is imported when first asked for, which keeps start-up short."""

from functools import lru_cache
from importlib import import_module
from typing import Any

from .core.definitions import Definitions
from .core.errors import NotFound
from .core.game import Game

#: Each is a package whose ``game.py`` has a `Game` class of the same name: `NavalGrid` for ``naval_grid``.
GAMES = ("voyage", "naval_grid", "naval_abstract", "mass_battle")


def game_class(name: str) -> type[Game[Any]]:
    if name not in GAMES:
        raise NotFound("unknown_definition", kind="game", id=name[:60], known=list(GAMES))
    found: type[Game[Any]] = getattr(import_module(f"{__package__}.{name}.game"), name.title().replace("_", ""))
    return found


@lru_cache(maxsize=64)
def rules_for(name: str, definitions: Definitions) -> Game[Any]:
    """A game under a set of definitions, built once, so that it can work out its tables ahead."""
    return game_class(name)(definitions)
