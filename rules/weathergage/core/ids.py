"""Ids for what a document lists: an army's units, a fleet's ships, a table's rows.

A document may leave them out. They are then worked out from what it says, so that every reader finds the same ones,
and they are written down when the document is next saved.
"""

import re
import unicodedata
from collections.abc import Callable, Collection, Sequence
from functools import cache
from hashlib import blake2b
from itertools import count

import msgspec

from .data import TEMPLATES, Json, Name
from .schemas import schema

#: A ship reads back as it was saved. Her crew are known by name (see `name_id`), and her goods get ids when needed.
_UNSTAMPED = ("crew", "entries", "goods")
_WORD = re.compile("[a-z0-9]+")


def seeded_id(seed: object, *place: object) -> str:
    """The id of something generated: the same for the same seed and place, such as ``seeded_id(7, "unit", 3)``."""
    return blake2b("/".join(map(str, (seed, *place))).encode(), digest_size=5).hexdigest()


def name_id(name: Name | None, taken: Collection[str] = (), otherwise: str = "") -> str:
    """A readable id made from a name, and not among those taken. `otherwise` serves a name with no Latin letter."""
    words = _english(name)
    letters = unicodedata.normalize("NFKD", words.lower().replace("œ", "oe")).encode("ascii", "ignore").decode()
    stem = "_".join(_WORD.findall(letters))[:50] or otherwise or seeded_id(words)
    return stem if stem not in taken else next(key for n in count(2) if (key := f"{stem}_{n}") not in taken)


def with_ids(rows: Sequence[Json], scope: str = "") -> list[Json]:
    """The rows, each with an id of its own. Of two that share one, as after a copy, the first keeps it."""
    given = {row["id"] for row in rows if "id" in row}
    # A row added among others that have ids must not pass for a namesake that was taken out.
    scope = seeded_id(scope, *sorted(given)) if given else scope
    found: dict[str, Json] = {}
    namesakes: dict[str, int] = {}
    for row in rows:
        key = row.get("id")
        while key is None or key in found or (key in given and key != row.get("id")):
            label = _label(row)
            namesakes[label] = namesakes.get(label, 0) + 1
            key = seeded_id(scope, label, namesakes[label])
        found[key] = row if key == row.get("id") else row | {"id": key}
    return list(found.values())


def identified(document: Json, earlier: Json | None = None, kind: str | None = None) -> Json:
    """A document whose rows all have ids. Rows that come with none take those that they had in an `earlier` version."""
    kind = kind or document["kind"]
    # A ship's id must tell her from every other ship. A unit's need only tell it from the others of its army.
    scope = document.get("id", "") if kind == "fleet" else ""
    stamped = {}
    for name in _lists_of(kind):
        if rows := document.get(name):
            if earlier and not any("id" in row for row in rows):
                rows = _inheriting(rows, with_ids(earlier.get(name, ()), scope))
            stamped[name] = with_ids(rows, scope)
    return document | stamped


def substance_of(document: Json) -> Json:
    """What two documents must share to be the same, whoever saved them and whenever."""
    return identified(document) | {"format": None, "origin": None}


@cache
def _lists_of(kind: str) -> list[str]:
    """The lists whose rows may have an id, as the kind's schema says."""
    if not (TEMPLATES / "schemas" / f"{kind}.json").is_file():
        return []
    return [
        name
        for name, shape in schema(f"{kind}.json")["properties"].items()
        if name not in _UNSTAMPED and "id" in shape.get("items", {}).get("properties", ())
    ]


def _inheriting(rows: list[Json], earlier: list[Json]) -> list[Json]:
    """Rows are recognised if unchanged, then by name, then by place if as many are left on both sides."""
    keys: dict[int, str] = {}
    clues: tuple[Callable[[Json], str], ...] = (_content, _label)
    for clue in clues:
        waiting: dict[str, list[str]] = {}
        for row in _not_among(earlier, keys.values()):
            waiting.setdefault(clue(row), []).append(row["id"])
        for at, row in enumerate(rows):
            if at not in keys and waiting.get(clue(row)):
                keys[at] = waiting[clue(row)].pop(0)
    places, left = [at for at in range(len(rows)) if at not in keys], _not_among(earlier, keys.values())
    if len(places) == len(left):
        keys |= {at: row["id"] for at, row in zip(places, left, strict=True)}
    return [row | {"id": keys[at]} if at in keys else row for at, row in enumerate(rows)]


def _not_among(rows: list[Json], keys: Collection[str]) -> list[Json]:
    used = set(keys)
    return [row for row in rows if row["id"] not in used]


def _label(row: Json) -> str:
    return _english(row.get("name")) or _content(row)


def _content(row: Json) -> str:
    return msgspec.json.encode({key: value for key, value in row.items() if key != "id"}, order="sorted").decode()


def _english(name: Name | None) -> str:
    return str((name.get("en") or name.get("fr", "")) if isinstance(name, dict) else name or "")
