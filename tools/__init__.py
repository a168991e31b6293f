"""Developers' commands. None of this is installed."""
