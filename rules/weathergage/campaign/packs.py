"""A GM's own definitions as one file to share."""

from collections.abc import Collection

from ..core.data import FORMAT, Json, Name, strings_in
from .party import PARTY


def pack_of(own: list[Json], name: Name, only: Collection[tuple[str, str]] | None = None) -> Json:
    """The documents asked for, by kind and id, with any others of the GM's that they name."""
    shareable = [document for document in own if document["kind"] != PARTY]
    chosen = [document for document in shareable if only is None or (document["kind"], document["id"]) in only]
    # The list grows as it is read, so what those others name comes too.
    for document in chosen:
        named = set(strings_in([value for key, value in document.items() if key not in ("id", "kind", "game", "name")]))
        chosen += [other for other in shareable if other["id"] in named and other not in chosen]
    return {"format": FORMAT, "kind": "pack", "origin": "house", "name": name, "entries": chosen}
