"""A seat's events as cards: the one grouping that the log, Foundry's chat and Roll20's all show."""

from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import Any, TypedDict

from weathergage.core.data import Json


class Card(TypedDict):
    """Events that follow one another under one heading. A page's first card goes on from the last of the page
    before if they have the same `key`."""

    key: str
    #: Empty for events that the game put on no card.
    heading: str
    #: Each says whether it is `minor`: bookkeeping, to be folded under the others, which are the story.
    events: list[Json]


class Undo(TypedDict):
    """The events whose ids lie between `first` and `last` no longer count."""

    first: int
    last: int
    #: Whether the public saw none of them.
    secret: bool


class CardsPage(TypedDict):
    cards: list[Card]
    undone: list[Undo]
    cursor: int
    more: bool
    revision: int
    stamp: str


def gather(events: Iterable[Json]) -> list[Card]:
    """Worded events as cards, the oldest first."""
    played = (event | {"minor": is_bookkeeping(event)} for event in events if not _is_undo(event))
    return [_card(key, list(run)) for key, run in groupby(played, _card_key)]


def is_bookkeeping(event: Json) -> bool:
    """Someone who has rolled real dice wants to see what came of them, however small the matter."""
    return bool(event.get("minor")) and all(roll["by"] != "hand" for roll in event["rolls"])


def has_story(card: Card) -> bool:
    """A card with nothing but bookkeeping stays in the log, and out of the chat."""
    return not all(event["minor"] for event in card["events"])


def as_cards(page: Mapping[str, Any]) -> CardsPage:
    """A page of events as a page of cards."""
    undone = [
        Undo(first=event["retracts_from"], last=event["id"], secret=event["secret"])
        for event in page["events"]
        if _is_undo(event)
    ]
    return CardsPage(
        cards=gather(page["events"]),
        undone=undone,
        cursor=page["cursor"],
        more=page["more"],
        revision=page["revision"],
        stamp=page["stamp"],
    )


def _is_undo(event: Json) -> bool:
    return "retracts_from" in event


def _card_key(event: Json) -> str:
    """Events that the game put on no card share one with the rest of their action."""
    return f"card {event['card']['key']}" if "card" in event else f"revision {event['revision']}"


def _card(key: str, events: list[Json]) -> Card:
    return Card(key=key, heading=events[-1].get("card", {}).get("heading", ""), events=events)
