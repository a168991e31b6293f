"""`wording.render` for data of a known type, which is looked at only where that type says `Said`.

Most of a view is figures, so this is much quicker. What holds no words is shared with the original, and so perhaps
with the game's state: use the result before the next action.
"""

from collections.abc import Callable
from functools import cache, partial
from types import UnionType
from typing import Any, TypeAlias, Union, get_args, get_origin, get_type_hints, is_typeddict

from .data import Json
from .shapes import Said
from .wording import render, say

#: Given data that is not empty, and a language.
Renderer: TypeAlias = Callable[[Any, str], Any]


def render_as(shape: Any, data: Any, lang: str) -> Any:
    renderer = _renderer(shape)
    return renderer(data, lang) if renderer and data else data


@cache
def _renderer(shape: Any) -> Renderer | None:
    """None for a type that holds no words."""
    if shape is Said:
        return say
    if shape is Any:
        return render
    if is_typeddict(shape):
        of_rows = _for_rows(shape)
        return partial(_one_row, of_rows) if of_rows else None
    origin, parts = get_origin(shape), get_args(shape)
    if origin is list and is_typeddict(parts[0]):
        return _for_rows(parts[0])
    if origin in (list, dict):
        of_item = _renderer(parts[-1])
        return partial(_each_item, of_item) if of_item else None
    if origin in (Union, UnionType) and len(given := [part for part in parts if part is not type(None)]) == 1:
        return _renderer(given[0])
    return render if origin in (Union, UnionType, tuple) and any(map(_renderer, parts)) else None


def _each_item(of_item: Renderer, items: list[Any] | Json, lang: str) -> list[Any] | Json:
    if isinstance(items, dict):
        return {key: item and of_item(item, lang) for key, item in items.items()}
    return [item and of_item(item, lang) for item in items]


def _one_row(of_rows: Renderer, row: Json, lang: str) -> Any:
    return of_rows([row], lang)[0]


def _for_rows(shape: Any) -> Renderer | None:
    """For a list of one `TypedDict`, a key at a time."""
    renderers = {key: _renderer(field) for key, field in get_type_hints(shape).items()}
    said = [key for key, renderer in renderers.items() if renderer is say]
    nested = [(key, renderer) for key, renderer in renderers.items() if renderer and renderer is not say]

    def render_rows(rows: list[Json], lang: str) -> list[Json]:
        rows = [*map(dict.copy, rows)]
        for key in said:
            for row in rows:
                if type(words := row.get(key)) is dict:
                    row[key] = words.get(lang) or say(words, lang)
        for key, renderer in nested:
            for row in rows:
                if value := row.get(key):
                    row[key] = renderer(value, lang)
        return rows

    return render_rows if said or nested else None
