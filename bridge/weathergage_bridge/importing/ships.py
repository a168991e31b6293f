"""A fleet from a table of one ship, or one monster, a row."""

import re
from functools import cache, partial

from weathergage.core.data import Json
from weathergage.core.ids import name_id
from weathergage.core.schemas import schema
from weathergage.core.wording import Words, text

from .cells import is_spelling, looks_numeric, read_count, read_value, restore
from .columns import Layout, extra_field
from .meanings import Meaning, column_for, guess_names
from .records import Readers, Records
from .sheets import Row
from .words import Guess, best_guess, hinted_by, named_in

_FIGURES = ("hull_points", "speed", "firepower", "range")
_HULL_POINTS = ("naval_grid", "hull_points")
_USUAL_HULL = "brigantine"


@cache
def layout() -> Layout:
    ship = schema("ship.json")
    monster = schema("fleet.json")["properties"]["monsters"]["items"]
    more = {"damage_taken": extra_field("ships.damage_taken", "integer")}
    shape = ship | {"properties": ship["properties"] | monster["properties"] | more}
    usual = ("name", "hull", "status", "morale", "hands", *(f"naval_grid.{figure}" for figure in _FIGURES))
    return Layout("ships", shape, ("name",), usual, own_readers=("hull", "monster"))


def reconsider(meanings: list[Meaning]) -> None:
    hull, guns = column_for(meanings, "hull"), column_for(meanings, "naval_grid", "firepower")
    if hull and hull.certainty != "chosen" and hull.share(looks_numeric) > 0.5:
        hull.path, hull.remark = _HULL_POINTS, text("importing.note.hull_is_points")
        if sum(meaning.path == _HULL_POINTS for meaning in meanings) > 1:
            hull.path, hull.remark = None, None
    if guns and guns.certainty != "chosen" and is_spelling(guns.header, "importing.damage"):
        is_dice = guns.share(re.compile(r"\d*\s*d\s*\d", re.IGNORECASE).search) > 0
        if not is_dice:
            is_taken = "0" in guns.sample and not column_for(meanings, "damage_taken")
            guns.guess(("damage_taken",) if is_taken else guns.path, text("importing.guess.damage"))
            guns.others = (("damage_taken",),)
    if not column_for(meanings, "hull"):
        guess_names(meanings)


def build(records: Records) -> tuple[Json, dict[str, list[Row]]]:
    fleet: Json = {"kind": "fleet", "ships": []}
    rows: dict[str, list[Row]] = {}
    readers: Readers = {"hull": lambda _row, _cell: "", "naval_grid.hull_points": partial(_read_hull_points, records)}
    for row in records.rows:
        entry = records.read(row, readers)
        if "monster" not in entry:
            # A list of classes has no other names to give.
            if ("name",) not in records.columns and records.cell(row, "hull"):
                entry["name"] = restore(records.cell(row, "hull"))
            records.require(row, "name")
            with records.noting_misreads(row, ("hull",)):
                _fit_out(entry, row, records)
        shelf = "monsters" if "monster" in entry else "ships"
        fleet.setdefault(shelf, []).append({key: entry[key] for key in layout().shape["properties"] if key in entry})
        rows.setdefault(shelf, []).append(row)
    return fleet, rows


def _read_hull_points(records: Records, _row: Row, cell: str) -> int:
    """``120/150`` is a hull of 150."""
    whole: int = read_value(cell.rpartition("/")[2].strip() if "/" in cell else cell, {"type": "integer"}, records.mark)
    return whole


def _fit_out(ship: Json, row: Row, records: Records) -> None:
    """A GM's own table seldom names our hulls: the nearest supplies the figures that it lacks."""
    word, name = records.cell(row, "hull"), str(ship.get("name", ""))
    more: dict[str, Words] = {"nearest": text("importing.nearest_hull"), "new": text("importing.new_hull")}
    chosen = records.choice(row, ("hull",), word, lambda: _guess_hull(word, ship, records), more) if word else ""
    if chosen in ("", *more):
        near = records.known(("hull",), name) or _nearest(ship, word or name, records)
        hull = records.definitions.get("hull", near)
        records.propose(row, hull["name"], ("hull",), hull["name"])
        chosen = _new_hull(restore(word), hull, ship, records) if chosen == "new" else near
    ship["hull"] = chosen
    cell = records.cell(row, *_HULL_POINTS)
    hull = records.entries.get(chosen) or records.definitions.get("hull", chosen)
    whole = ship.get("naval_grid", {}).get("hull_points") or hull["naval_grid"]["hull_points"]
    lost = ship.pop("damage_taken", whole - read_count(cell, records.mark) if "/" in cell else 0)
    if lost > 0:
        ship["damage"] = round(min(lost / whole, 1), 4)
        ship.setdefault("status", "badly_damaged" if lost * 2 > whole else "damaged")


def _guess_hull(word: str, ship: Json, records: Records) -> Guess:
    option, is_sure = best_guess(word, "hull", records.options(("hull",)), _USUAL_HULL)
    return ("nearest", True) if not is_sure and _size_of(ship) else (option, is_sure)


def _size_of(ship: Json) -> tuple[str, int] | None:
    if points := ship.get("naval_grid", {}).get("hull_points"):
        return "hull_points", points
    return ("hands", ship["hands"]) if ship.get("hands") else None


def _nearest(ship: Json, word: str, records: Records) -> str:
    options, size = records.options(("hull",)), _size_of(ship)
    if size is None:
        return (*named_in(word, options), *hinted_by(word, "hull", options), _USUAL_HULL)[0]
    figure, wanted = size
    hulls = records.definitions.all("hull")
    return min(hulls, key=lambda key: abs((hulls[key] | hulls[key]["naval_grid"])[figure] - wanted))


def _new_hull(word: str, model: Json, ship: Json, records: Records) -> str:
    """A hull of that name: the nearest, with the figures of its first ship."""
    key = name_id(word, records.definitions.all("hull"))
    own = {name: value for name, value in ship.get("naval_grid", {}).items() if name in model["naval_grid"]}
    hull = model | {"id": key, "origin": "house", "name": word[:200], "naval_grid": model["naval_grid"] | own}
    records.entries.setdefault(key, hull | ({"hands": ship["hands"]} if ship.get("hands") else {}))
    return key


def table_rows(fleet: Json) -> list[Json]:
    return [*fleet["ships"], *fleet.get("monsters", ())]
