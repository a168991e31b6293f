"""Headers: which field of a document each column holds."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import TypeAlias

from weathergage.core.data import Json
from weathergage.core.errors import BadInput
from weathergage.core.wording import LANGUAGES, Words, catalogue, say

from .cells import fold, holds_spelling, spellings, words_of

Path: TypeAlias = tuple[str | int, ...]

#: Between the steps of a header such as ``Named crew › 2 › Name``.
STEP = " › "
#: The one field that any number of columns can fill.
NOTES: Path = ("notes",)
#: How far across a row headers are looked for.
HEADER_CELLS = 60
#: Not a plain "Id", under which a GM may number the rows in their own way.
_ID = {"en": "Weathergage id", "fr": "Id Weathergage"}


def key_of(path: Path) -> str:
    return ".".join(map(str, path))


def extra_field(name: str, kind: str) -> Json:
    """A column that is no field of the document, but from which one is worked out."""
    return {
        "type": kind,
        "x-label": {lang: catalogue(lang)[f"importing.{name}"].partition(" / ")[0] for lang in LANGUAGES},
    }


@dataclass(frozen=True)
class Layout:
    """The columns of one kind of table.

    The usual ones have short headers, listed in the wording as ``importing.<name>.<path>``, and those that
    merely suggest them as ``importing.loose.<name>.<path>``. Any other field with a label in the schema is reached by
    its labels, so that a whole ship fits on a row.
    """

    name: str
    #: The schema of a row.
    shape: Json
    #: The columns by which a header is known for this kind of table.
    required: tuple[str, ...]
    #: The columns of the blank spreadsheet.
    usual: tuple[str, ...]
    #: The fields whose cells the subject reads in its own way.
    own_readers: tuple[str, ...] = ()

    def _listed(self, prefix: str) -> dict[Path, tuple[str, ...]]:
        keys = [key for key in catalogue("en") if key.startswith(prefix)]
        return {tuple(key.removeprefix(prefix).split(".")): spellings(key) for key in keys}

    @cached_property
    def _short(self) -> dict[str, Path]:
        return {fold(name): path for path, names in self._listed(f"importing.{self.name}.").items() for name in names}

    @cached_property
    def _suggestive(self) -> list[tuple[str, Path]]:
        listed = (self._listed(f"importing.{prefix}{self.name}.") for prefix in ("loose.", ""))
        pairs = [(words_of(name), path) for paths in listed for path, names in paths.items() for name in names]
        return sorted(pairs, key=lambda pair: -len(pair[0]))

    @cached_property
    def offered(self) -> list[Path]:
        """The fields that the GM is offered for a column."""
        return list(dict.fromkeys([*self._short.values(), *([NOTES] if self.has(NOTES) else [])]))

    def known_in(self, headers: list[str]) -> set[Path]:
        return {path for header in headers[:HEADER_CELLS] if header and (path := self.path_of(header))}

    def has_required(self, known: set[Path]) -> bool:
        return all((name,) in known for name in self.required)

    def suggested_by(self, header: str) -> Iterator[Path]:
        """The fields whose name stands in a longer header, or that another game's word brings to mind."""
        if not holds_spelling(header, "importing.unrelated"):
            spaced = f" {words_of(header)} "
            yield from (path for name, path in self._suggestive if f" {name} " in spaced)

    def is_exact(self, header: str) -> bool:
        """Whether a header is our own for its field, and not a mere synonym."""
        path = self.path_of(header)
        return path is not None and any(fold(self.header(path, lang)) == fold(header) for lang in LANGUAGES)

    def path_named(self, name: str) -> Path | None:
        """The field that the GM names, by its key or its header. Nothing, for a column to leave out."""
        if name.strip().lower() in ("", "-", "none", "ignore"):
            return None
        by_key = next((path for path in self.offered if name in (key_of(path), path[-1])), None)
        found = (
            by_key
            or self.path_of(name)
            or self.path_of(re.sub(r"\.(\d{1,2})\b", lambda at: f".{int(at[1]) + 1}", name).replace(".", STEP))
        )
        if found is None:
            raise BadInput("importing.no_such_field", field=name[:40], fields=[key_of(path) for path in self.offered])
        return found

    def has(self, path: Path) -> bool:
        return path[0] in self.shape["properties"]

    def is_figure(self, path: Path) -> bool | None:
        """Whether a field takes numbers or dice. None for a choice, which either may stand for."""
        shape = self.shape_of(path)
        if "enum" in shape:
            return None
        return shape.get("type") in ("integer", "number") or shape.get("format") == "dice"

    def label(self, path: Path) -> Words:
        try:
            return {lang: self.header(path, lang) for lang in LANGUAGES}
        except KeyError:
            return key_of(path)

    def usual_paths(self) -> list[Path]:
        return [tuple(name.split(".")) for name in self.usual]

    def usual_headers(self) -> list[Words]:
        return [self.label(path) for path in self.usual_paths()]

    @cached_property
    def path_of(self) -> Callable[[str], Path | None]:
        """The field that a header names. A remark in brackets may follow it."""
        return lru_cache(maxsize=1024)(self._path_of)

    def _path_of(self, header: str) -> Path | None:
        for written in (header[:400], re.sub(r"[(\[].*", "", header[:400])):
            if found := self._short.get(fold(written)) or self._by_labels(written):
                return found
        return None

    def _by_labels(self, header: str) -> Path | None:
        path: list[str | int] = []
        shape = self.shape
        for step in map(fold, re.split("[›>]", header)):
            if "items" in shape and re.fullmatch("[0-9]{1,3}", step):
                path.append(int(step) - 1)
                shape = shape["items"]
                continue
            key = next((key for key, inner in _labelled(shape) if step in _folded_names(key, inner)), None)
            if key is None:
                return None
            path.append(key)
            shape = shape["properties"][key]
        return None if "properties" in shape or "items" in shape else tuple(path)

    def shape_of(self, path: Path) -> Json:
        shape = self.shape
        for step in path:
            shape = shape["items"] if isinstance(step, int) else shape["properties"][step]
        return shape

    def rank(self, path: Path) -> list[int]:
        """Sorts paths in the order of the schema."""
        return [
            step if isinstance(step, int) else list(self.shape_of(path[:depth])["properties"]).index(step)
            for depth, step in enumerate(path)
        ]

    def header(self, path: Path, lang: str) -> str:
        short = catalogue(lang).get(f"importing.{self.name}.{key_of(path)}")
        if short:
            return short.partition(" / ")[0]
        return STEP.join(
            str(step + 1)
            if isinstance(step, int)
            else say(_ID if step == "id" else self.shape_of(path[: depth + 1])["x-label"], lang)
            for depth, step in enumerate(path)
        )

    def flatten(self, value: object, path: Path = ()) -> Iterator[tuple[Path, object]]:
        """Each value of a row that a column can hold."""
        shape = self.shape_of(path)
        if "properties" in shape and isinstance(value, dict):
            for key, _inner in _labelled(shape):
                if key in value:
                    yield from self.flatten(value[key], (*path, key))
        elif isinstance(value, list):
            for index, item in enumerate(value):
                yield from self.flatten(item, (*path, index))
        else:
            yield path, value


def _labelled(shape: Json) -> Iterator[tuple[str, Json]]:
    for key, inner in shape.get("properties", {}).items():
        if "x-label" in inner and "x-picture" not in inner:
            yield key, inner
        elif key == "id":
            yield key, inner | {"x-label": _ID}


def _folded_names(key: str, shape: Json) -> set[str]:
    return {*([fold(key)] if key != "id" else []), *(fold(say(shape["x-label"], lang)) for lang in LANGUAGES)}


def nest(values: dict[Path, object]) -> Json:
    """The document that has those values at those paths. Numbered columns left empty leave no gap in a list."""
    tree: dict[str | int, object] = {}
    for path, value in values.items():
        branch = tree
        for step in path[:-1]:
            branch = branch.setdefault(step, {})  # type: ignore[assignment]
        branch[path[-1]] = value
    return {str(key): _with_lists(value) for key, value in tree.items()}


def _with_lists(value: object) -> object:
    if not isinstance(value, dict):
        return value
    if all(isinstance(key, int) for key in value):
        return [_with_lists(value[key]) for key in sorted(value)]
    return {key: _with_lists(inner) for key, inner in value.items()}
