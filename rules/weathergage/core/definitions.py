"""Definitions: the documents in ``templates``, with a GM's own laid over them."""

import json
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, cached_property
from hashlib import blake2b

import msgspec

from .data import TEMPLATES, Json
from .errors import NotFound

_NOT_DOCUMENTS = ("schemas", "wording")


class Definitions:
    """Documents by kind and id. Neither the set nor its documents are ever changed: `overlay` makes another."""

    def __init__(self, documents: Iterable[Json]) -> None:
        self._kinds: dict[str, dict[str, Json]] = {}
        for document in documents:
            self._kinds.setdefault(document["kind"], {})[document["id"]] = document

    def __iter__(self) -> Iterator[Json]:
        for documents in self._kinds.values():
            yield from documents.values()

    def all(self, kind: str) -> Mapping[str, Json]:
        return self._kinds.get(kind, {})

    def get(self, kind: str, reference: str | Json) -> Json:
        """The document with that id. A document given in place of an id is returned as it is."""
        if not isinstance(reference, str):
            return reference
        known = self.all(kind)
        if reference not in known:
            raise NotFound("unknown_definition", kind=kind, id=reference[:60], known=sorted(known)[:30] or None)
        return self._rules[reference] if kind == "rules" else known[reference]

    @cached_property
    def _rules(self) -> dict[str, Json]:
        """Stored rules laid over the bundled ones, so that a number or a switch added since has its default."""
        usual = bundled().all("rules")
        return {key: laid_over(usual.get(key, {}), document) for key, document in self.all("rules").items()}

    def overlay(self, documents: Iterable[Json]) -> "Definitions":
        """These definitions with checked documents added, each replacing the one of its kind and id."""
        added = [entry for document in documents for entry in entries(document)]
        return Definitions([*self, *added]) if added else self

    @cached_property
    def saved(self) -> bytes:
        return msgspec.json.encode(list(self))

    @cached_property
    def digest(self) -> str:
        """Names this exact set, so that a game can pin it."""
        return blake2b(self.saved, digest_size=16).hexdigest()


def laid_over(defaults: Json, own: Json) -> Json:
    """`own`, with what it lacks taken from `defaults` at any depth. A table's ``rows`` are its own as they stand."""
    merged = defaults | own
    for key, value in own.items():
        if key != "rows" and isinstance(value, dict) and isinstance(defaults.get(key), dict):
            merged[key] = laid_over(defaults[key], value)
    return merged


def entries(document: Json) -> list[Json]:
    """The documents in a pack, or the one document that is not a pack."""
    return list(document["entries"]) if document["kind"] == "pack" else [document]


@cache
def bundled() -> Definitions:
    """The definitions that ship with Weathergage. The tests check them, so start-up need not."""
    paths = sorted(path.as_posix() for path in TEMPLATES.glob("*/*.json") if path.parent.name not in _NOT_DOCUMENTS)
    return Definitions(entry for path in paths for entry in entries(json.loads((TEMPLATES / path).read_bytes())))
