"""Naval combat on a grid, after Tempêtes: officers' stations, broadsides, sea monsters, reefs and forts."""

from .game import NavalGrid

GAME = NavalGrid
