"""Abstract naval combat, after Noir Abysse: chases and boardings with no map."""
