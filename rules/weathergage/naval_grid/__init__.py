"""Naval combat on a grid, after Tempêtes: officers' stations, broadsides, sea monsters, reefs and forts."""
