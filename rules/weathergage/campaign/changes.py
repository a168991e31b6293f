"""Saving only what was changed in a document, so that two screens never undo each other."""

from collections.abc import Iterable, Sequence
from typing import Any

from ..core.data import Json
from ..core.errors import NotOpen
from ..core.wording import text


def with_changes(document: Json, changes: Iterable[Json]) -> Json:
    """Each change gives a ``path`` of keys, its ``value`` (None removes it) and, optionally, what it ``was``.

    A change that is already made is no conflict, so the same changes can be sent twice.
    """
    for change in changes:
        found = _at(document, change["path"])
        if "was" in change and found not in (change["was"], change.get("value")):
            raise NotOpen("campaign.edited_elsewhere", name=document.get("name") or text("campaign.party"))
        document = _written(document, change["path"], change.get("value"))
    return document


def without_nulls(document: Json) -> Json:
    return {name: value for name, value in document.items() if value is not None}


def _at(value: Any, path: Sequence[str]) -> Any:
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _written(holder: Any, path: Sequence[str], value: Any) -> Json:
    holder = holder if isinstance(holder, dict) else {}
    key, *rest = path
    if rest and value is None and key not in holder:
        return dict(holder)
    inner = _written(holder.get(key), rest, value) if rest else value
    return {name: one for name, one in (holder | {key: inner}).items() if name != key or one is not None}
