"""A game as it stands at the moment when a real die is asked for."""

from contextlib import suppress

from weathergage import Match
from weathergage.core.table import DieWanted


def midway(match):
    """A match keeps the state from before the action that waits. This copy has played it up to that die."""
    pending = match.pending
    if pending is None or pending.action["type"] in ("attempt", "grant"):
        return match
    copy = Match(match.save(), held=pending.held)
    copy.table.answers = list(pending.answers)
    with suppress(DieWanted):
        if pending.action["type"] == "auto":
            copy.game.auto(copy.state, copy.table)
        else:
            copy.game.apply(copy.state, pending.actor, pending.action, copy.table)
    return copy
