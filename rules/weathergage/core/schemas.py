"""The JSON schemas in ``templates/schemas``, and validation that speaks to a GM."""

import json
import math
import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice
from typing import TYPE_CHECKING, Any, TypeGuard

from .data import TEMPLATES, Json, Name
from .dice import parse
from .errors import Invalid, Labeller, Problem, Refusal
from .limits import NAME_CHARACTERS
from .wording import Words, text

if TYPE_CHECKING:
    from jsonschema import ValidationError
    from jsonschema.protocols import Validator

_MOST_PROBLEMS = 20
_BOUNDS = ("minimum", "maximum", "exclusiveMinimum", "minItems", "maxItems", "minLength", "maxLength", "multipleOf")


@cache
def _file(name: str) -> Json:
    loaded: Json = json.loads((TEMPLATES / "schemas" / name).read_bytes())
    return loaded


@cache
def schema(reference: str) -> Json:
    """A schema such as ``ship.json`` or ``common.json#/$defs/name``, with every reference written out.

    Forms and the OpenAPI document can then use it as it is, and validation is faster.
    """
    name, _, pointer = reference.partition("#")
    found = _file(name)
    for step in pointer.split("/")[1:]:
        found = found[step]
    written: Json = written_out(found, name)
    return written


def written_out(node: Any, file: str = "common.json") -> Any:
    """A schema with its references replaced. Keywords beside a reference win over the ones behind it."""
    if isinstance(node, list):
        return [written_out(item, file) for item in node]
    if not isinstance(node, dict):
        return node
    own = {key: written_out(value, file) for key, value in node.items() if key not in ("$ref", "$defs", "$schema")}
    if "$ref" not in node:
        return own
    return schema(file + node["$ref"] if node["$ref"].startswith("#") else node["$ref"]) | own


def action_types(game: str) -> list[str]:
    """The types of action of a game, or of ``core``: the entries of its ``<game>.actions.json``."""
    return list(_file(f"{game}.actions.json")["$defs"])


@cache
def _validator_class() -> Any:
    # Imported late: it takes a tenth of a second, and printing a bundled sheet needs none of it.
    from jsonschema import Draft202012Validator, ValidationError, validators

    # Each keeps its schema alive, so that an id is never used again.
    for_fields: dict[int, Validator] = {}

    def dice_format(_validator: Any, name: str, value: Any, _schema: Json) -> Iterator[ValidationError]:
        if name == "dice" and isinstance(value, str):
            try:
                parse(value)
            except Refusal as refusal:
                yield ValidationError(name, cause=refusal)

    def whole_pattern(_validator: Any, pattern: str, value: Any, _schema: Json) -> Iterator[ValidationError]:
        # Python's "$" also matches before a final newline.
        if isinstance(value, str) and not re.search(re.sub(r"\$$", r"\\Z", pattern), value):
            yield ValidationError(pattern)

    def items(validator: Any, wanted: Any, value: Any, around: Json) -> Iterator[ValidationError]:
        # A list over its limit is refused for that alone, without the time to read it through.
        if not (isinstance(value, list) and len(value) > around.get("maxItems", len(value))):
            yield from Draft202012Validator.VALIDATORS["items"](validator, wanted, value, around)

    def properties(_validator: Any, wanted: Json, value: Any, _schema: Json) -> Iterator[ValidationError]:
        # The library's own makes a validator for each field at each use, which is most of its time.
        for name, shape in wanted.items() if isinstance(value, dict) else ():
            if name in value:
                inner = for_fields.get(id(shape)) or for_fields.setdefault(id(shape), validator(shape))
                for error in inner.iter_errors(value[name]):
                    error.path.appendleft(name)
                    yield error

    types = Draft202012Validator.TYPE_CHECKER.redefine_many({
        "integer": lambda _checker, value: type(value) is int,
        "number": lambda _checker, value: type(value) is int or (type(value) is float and math.isfinite(value)),
    })  # fmt: skip
    keywords = {"format": dice_format, "pattern": whole_pattern, "items": items, "properties": properties}
    return validators.extend(Draft202012Validator, keywords, type_checker=types)  # type: ignore[no-untyped-call]


def validator(written: Json) -> "Validator":
    """A validator for a schema that has been written out. Build it once and keep it."""
    built: Validator = _validator_class()(written)
    return built


@cache
def _named_validator(reference: str) -> "Validator":
    return validator(schema(reference))


def validate(data: Any, against: "str | Validator") -> None:
    """Raise `Invalid`, with the place and the remedy of each problem, unless `data` fits a schema."""
    checker = _named_validator(against) if isinstance(against, str) else against
    problems: list[Problem] = []
    for error in islice(checker.iter_errors(data), _MOST_PROBLEMS):
        problems += [problem for problem in _problems(error) if problem not in problems]
    if problems:
        raise Invalid(problems[:_MOST_PROBLEMS], labeller(checker.schema, data))


def labeller(shape: Any, data: Any) -> Labeller:
    """Names a place as the form drawn from that schema does: by labels, and a row by its name or its number."""

    def labels(path: Sequence[str | int]) -> list[Words]:
        found: list[Words] = []
        shapes, value = [shape], data
        for step in path:
            shapes = [inner for outer in shapes for inner in _inner_shapes(outer, step)]
            value = _inner_value(value, step)
            if isinstance(step, int):
                name = value.get("name") if isinstance(value, dict) else None
                found.append(name if _is_name(name) else str(step + 1))
            elif label := next((inner["x-label"] for inner in shapes if "x-label" in inner), None):
                found.append(label)
        # A field with no label is in no form, so whoever sent it knows it by its key.
        is_labelled = not path or isinstance(path[-1], int) or any("x-label" in inner for inner in shapes)
        return found if is_labelled else []

    return labels


def _inner_shapes(shape: Any, step: str | int) -> Iterator[Json]:
    if not isinstance(shape, dict):
        return
    for branch in (*shape.get("anyOf", ()), *shape.get("allOf", ())):
        yield from _inner_shapes(branch, step)
    named = shape.get("properties", {}).get(step, shape.get("additionalProperties"))
    if isinstance(inner := shape.get("items") if isinstance(step, int) else named, dict):
        yield inner


def _inner_value(value: Any, step: Any) -> Any:
    try:
        return value[step]
    except (LookupError, TypeError):
        return None


def _is_name(name: Any) -> TypeGuard[Name]:
    parts = name.values() if isinstance(name, dict) and name.keys() == {"en", "fr"} else [name]
    return all(isinstance(part, str) and 0 < len(part) <= NAME_CHARACTERS for part in parts)


def _problems(error: "ValidationError") -> Iterator[Problem]:
    path, keyword = list(error.absolute_path), str(error.validator)
    found: Any = error.instance
    wanted: Any = error.validator_value
    around: Any = error.schema
    if error.context:
        yield from _nearest_branch(error)
    elif isinstance(error.cause, Refusal):
        yield path, error.cause.text
    elif keyword == "required":
        yield from (([*path, name], text("problem.required")) for name in wanted if name not in found)
    elif keyword == "additionalProperties" and isinstance(found, dict):
        known = list(around.get("properties", ()))
        unknown = islice((name for name in found if name not in known), _MOST_PROBLEMS)
        yield from (([*path, name[:60]], text("problem.unknown_field", known=known)) for name in unknown)
    elif keyword == "type":
        yield path, _wrong_type([wanted] if isinstance(wanted, str) else wanted, found)
    elif keyword in ("enum", "const"):
        options = [_shown(option) for option in (wanted if keyword == "enum" else [wanted])]
        yield path, text("problem.enum", found=_shown(found), options=options)
    elif keyword in _BOUNDS:
        yield path, text(f"problem.{keyword}", limit=wanted)
    else:
        yield path, text("problem.pattern" if keyword == "pattern" else "problem.other", found=_shown(found))


def _nearest_branch(error: "ValidationError") -> Iterator[Problem]:
    """Of the shapes that a value may take, report on the one that it comes closest to."""
    branches: dict[Any, list[ValidationError]] = {}
    for cause in error.context:
        branches.setdefault(cause.relative_schema_path[0], []).append(cause)
    misfits = {
        index: cause.validator_value
        for index, causes in branches.items()
        for cause in causes
        if cause.validator == "type" and not cause.relative_path
    }
    fitting = [causes for index, causes in branches.items() if index not in misfits]
    if not fitting:
        types = [name for wanted in misfits.values() for name in (wanted if isinstance(wanted, list) else [wanted])]
        yield list(error.absolute_path), _wrong_type(types, error.instance)
    for cause in min(fitting, key=len, default=[]):
        yield from _problems(cause)


def _wrong_type(types: list[Any], found: Any) -> Json:
    wanted = text(f"problem.type.{types[0]}")
    for other in types[1:]:
        wanted = text("core.either", one=wanted, other=text(f"problem.type.{other}"))
    return text("problem.type", wanted=wanted, found=_shown(found))


def _shown(value: Any) -> str:
    shown = json.dumps(value, ensure_ascii=False, default=str)
    return shown if len(shown) <= 40 else shown[:39] + "…"
