"""Checking a document at the edges, so that the rules never have to."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import chain, islice
from typing import Any

from .core import ship_warnings
from .core.data import FORMAT, TEMPLATES, Json
from .core.definitions import Definitions, bundled
from .core.dice import Streams
from .core.errors import BadInput, Invalid, NotFound, Problem
from .core.schemas import labeller, schema, validate
from .core.table import Table
from .core.wording import text
from .games import GAMES, game_class, rules_for

#: Files that a script or a person wrote may leave out their kind when one field gives it away.
_KIND_BY_FIELD = {"entries": "pack", "game": "scenario", "units": "army", "ships": "fleet", "hull": "ship"}


@cache
def kinds() -> list[str]:
    """Every kind of document: one for each schema with a plain name, and the two that each game defines."""
    names = {path.stem for path in (TEMPLATES / "schemas").glob("*.json") if "." not in path.stem}
    return sorted(names - {"common"} | {"scenario", "rules"})


def schema_name(kind: str, game: Any = None) -> str:
    """The schema of a kind. A scenario or a set of rules has one for each game."""
    if kind not in kinds():
        raise Invalid([(["kind"], text("problem.enum", found=str(kind)[:40], options=kinds()))])
    if kind not in ("scenario", "rules"):
        return f"{kind}.json"
    if game not in GAMES:
        raise Invalid([(["game"], text("problem.enum", found=str(game)[:40], options=list(GAMES)))])
    return f"{game}.{kind}.json"


def check(document: Any, definitions: Definitions | None = None) -> Json:
    """Return the document, with its kind filled in, or raise a `Refusal` that says what is wrong and where."""
    definitions = definitions or bundled()
    checked = _fit_schema(document)
    if checked["kind"] != "pack":
        _make_sense(checked, definitions)
        return checked
    for index, entry in enumerate(checked["entries"]):
        with _inside(index):
            _fit_schema(entry)
    definitions = definitions.overlay([checked])
    for index, entry in enumerate(checked["entries"]):
        with _inside(index):
            _make_sense(entry, definitions)
    return checked


def warnings(document: Json, definitions: Definitions | None = None) -> list[Problem]:
    """What is odd in a checked document, though it can be played."""
    definitions = definitions or bundled()
    found = (warning for name in _games_of(document) for warning in game_class(name).warnings(document, definitions))
    return list(islice(chain(ship_warnings.warnings(document, definitions), found), 20))


def _games_of(document: Json) -> Sequence[str]:
    """Those that can find fault with a document. The others need not be imported."""
    if document.get("game") in GAMES:
        return [document["game"]]
    games: list[str] = schema(schema_name(document["kind"])).get("x-checked-by", [])
    return games


@contextmanager
def _inside(index: int) -> Iterator[None]:
    try:
        yield
    except Invalid as invalid:
        problems: list[Problem] = [(["entries", index, *path], what) for path, what in invalid.problems]
        labels = invalid.labels
        raise Invalid(problems, labels and (lambda path: labels(path[2:]))) from None


def _fit_schema(document: Any) -> Json:
    if not isinstance(document, dict):
        raise BadInput("not_a_document")
    version = document.get("format", FORMAT)
    if isinstance(version, int) and version > FORMAT:
        raise BadInput("newer_format", found=version, known=FORMAT)
    kind = document.get("kind") or next((kind for field, kind in _KIND_BY_FIELD.items() if field in document), None)
    if kind is None:
        raise Invalid([(["kind"], text("problem.required"))])
    named: Json = document | {"kind": kind}
    validate(named, schema_name(kind, named.get("game")))
    return named


def _make_sense(document: Json, definitions: Definitions) -> None:
    shape = schema(schema_name(document["kind"], document.get("game")))
    problems = list(islice(_dangling(document, shape, [], definitions), 20))
    if not problems:
        games = _games_of(document)
        found = (problem for name in games for problem in game_class(name).problems(document, definitions))
        problems = list(islice(found, 20))
    if problems:
        raise Invalid(problems, labeller(shape, document))
    if document["kind"] == "scenario":
        rules_for(document["game"], definitions).start(document, Table(document["game"], Streams(0), recording=False))


def _dangling(value: Any, shape: Any, path: list[str | int], definitions: Definitions) -> Iterator[Problem]:
    """The ids that name no definition. A schema marks an id with ``x-kind``."""
    if not isinstance(shape, dict):
        return
    for branch in (*shape.get("anyOf", ()), *shape.get("allOf", ())):
        yield from _dangling(value, branch, path, definitions)
    if isinstance(value, str) and "x-kind" in shape:
        try:
            definitions.get(shape["x-kind"], value)
        except NotFound as missing:
            yield path, missing.text
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from _dangling(item, shape.get("items"), [*path, index], definitions)
    elif isinstance(value, dict):
        for name, item in value.items():
            inner = shape.get("properties", {}).get(name, shape.get("additionalProperties"))
            yield from _dangling(item, inner, [*path, name], definitions)
