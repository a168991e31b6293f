"""Scripted dice."""

from types import SimpleNamespace

from weathergage.core.dice import Streams
from weathergage.core.table import Table


class Script(Streams):
    """Gives the listed faces in order, whatever the stream, and fails when they run out or do not fit the die."""

    def __init__(self, faces):
        super().__init__("script")
        self.faces = list(faces)

    def draw(self, stream, sides):
        assert self.faces, f"no face left for a d{sides} of {stream}"
        face = self.faces.pop(0)
        assert 1 <= face <= sides, f"{face} is not on the d{sides} of {stream}"
        return face


def scripted(game, *faces):
    return Table(game, Script(faces))


def load_dice(match, *faces):
    """Make a match roll these faces next."""
    match.table.streams = Script(faces)
    return match.table.streams


def with_known_dice(monkeypatch, seed):
    """Every game that a bridge in this process starts gets that seed, where it would have had a secret one."""
    monkeypatch.setattr("weathergage.match.secrets", SimpleNamespace(token_hex=lambda _length: str(seed)))
