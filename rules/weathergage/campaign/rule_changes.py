"""Bringing changed rules into a game under way, which otherwise keeps those that it began with."""

from ..core.data import Json
from ..core.definitions import Definitions
from ..core.ids import substance_of
from ..core.seats import GM, PUBLIC
from ..core.wording import text
from ..match import Match


def changed_documents(match: Match, now: Definitions) -> list[Json]:
    """The documents that bear on a game and are no longer as it pinned them."""
    pinned, game = match.definitions, match.game
    rules = now.get("rules", game.name)
    tables = [
        document
        for kind in game.looks_up
        for key, document in now.all(kind).items()
        if key not in pinned.all(kind) or substance_of(pinned.get(kind, key)) != substance_of(document)
    ]
    return ([rules] if substance_of(pinned.get("rules", game.name)) != substance_of(rules) else []) + tables


def under_new_rules(match: Match, now: Definitions) -> Match:
    """The same game under the campaign's rules. A switch set for this game alone stays."""
    documents = changed_documents(match, now)
    result = match.under(match.definitions.overlay(documents))
    # Setting nothing still lets the game make its state whole under the new numbers.
    result.apply(GM, {"type": "set", "values": {}})
    names = [document.get("name") or text(f"{match.game.name}.name") for document in documents]
    result.events = [{"text": text("campaign.rules_applied", names=names), "see": [GM]}, *result.events]
    result.events.append({"text": text("campaign.rules_changed"), "see": [PUBLIC], "unless": [GM]})
    return result
