"""A toy fifth game."""
