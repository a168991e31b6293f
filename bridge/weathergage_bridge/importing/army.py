"""An army from a table of one unit a row."""

import re
from contextlib import suppress
from functools import cache, partial

from weathergage.core.data import Json
from weathergage.core.ids import name_id
from weathergage.core.schemas import schema
from weathergage.core.wording import Words, text

from .cells import Misread, fold, looks_numeric, read_number, restore, spellings
from .columns import NOTES, Layout, extra_field
from .meanings import Meaning, column_for, guess_names
from .records import Records
from .sheets import Row
from .words import Guess, best_guess, hinted_by, named_in

_COLUMNS = ("name", "type", "men", "points", "morale")
#: Under a bare "Points", more than this is likelier a unit's than a man's.
_MOST_FOR_A_MAN = 100
#: The troop type that stands for each arm when a row names no other.
_PLAIN_TROOPS = {
    "infantry": "spearmen",
    "cavalry": "light_horse",
    "archers": "bowmen",
    "mounted_archers": "horse_archers",
}
#: The tops of the scales on which other games grade morale.
_MORALE_SCALES = (5, 6, 10, 12, 20, 100)


@cache
def layout() -> Layout:
    army = schema("army.json")["properties"]
    unit = army["units"]["items"]
    more = {"commander": army["commander"], "total_points": extra_field("army.total_points", "number")}
    shape = unit | {"properties": unit["properties"] | more}
    return Layout("army", shape, _COLUMNS, (*_COLUMNS, "citations"), own_readers=("type", "morale", "troop"))


def reconsider(meanings: list[Meaning]) -> None:
    guess_names(meanings)
    points, commander = column_for(meanings, "points"), column_for(meanings, "commander", "name")
    if points and points.certainty != "chosen" and not _says_per_man(points.header):
        is_high = any(_figure(cell) > _MOST_FOR_A_MAN for cell in points.sample)
        was_named = points.certainty == "sure"
        points.guess(
            ("total_points",) if is_high else ("points",),
            text(f"importing.guess.{'unit' if is_high else 'man'}_points"),
        )
        points.others = ("points",), ("total_points",)
        points.is_likely = was_named and not is_high
    if commander and commander.certainty != "chosen" and len(set(commander.sample)) > 1:
        commander.path, commander.remark = NOTES, text("importing.note.captains")


def _says_per_man(header: str) -> bool:
    return any(fold(word) in fold(header) for word in spellings("importing.each_man"))


def _figure(cell: str) -> float:
    with suppress(Misread):
        return read_number(cell, "")
    return 0


def build(records: Records) -> tuple[Json, dict[str, list[Row]]]:
    army: Json = {"kind": "army", "units": []}
    arms, troops = records.options(("type",)), records.options(("troop",))
    more: dict[str, Words] = {f"troop:{key}": name for key, name in troops.items()}
    more |= {f"new:{arm}": text("importing.new_troop", arm=name) for arm, name in arms.items()}
    grades = [records.cell(row, "morale") for row in records.rows]
    top = max((_figure(cell) for cell in grades if looks_numeric(cell)), default=0)
    readers = {"type": partial(_read_type, records, more), "morale": partial(_read_morale, records, top)}
    for row in records.rows:
        unit = records.read(row, readers)
        if ("name",) not in records.columns and records.cell(row, "type"):
            unit["name"] = restore(records.cell(row, "type"))
        records.require(row, "name")
        kind = unit.pop("type", "")
        commander = unit.pop("commander", None)
        if commander and army.setdefault("commander", commander) != commander:
            records.complain(row, (), text("importing.two_commanders"))
        army["units"].append(_completed(unit, kind, row, records))
    return army, {"units": records.rows}


def _read_type(records: Records, more: dict[str, Words], row: Row, cell: str) -> str:
    """An arm, ``troop:<id>`` or ``new:<arm>``. A GM's Type column says "Pikemen" as readily as "Infantry"."""
    if not records.known(("type",), cell) and (troop := records.known(("troop",), cell)):
        return f"troop:{troop}"
    return records.choice(row, ("type",), cell, lambda: _guess_type(records, cell), more)


def _guess_type(records: Records, word: str) -> Guess:
    arms = records.options(("type",))
    troops = named_in(word, records.options(("troop",)))
    if troops and not named_in(word, arms):
        arm = records.definitions.get("troop", troops[0])["type"]
        if set(hinted_by(word, "type", arms)) <= {arm}:
            return f"troop:{troops[0]}", False
    return best_guess(word, "type", arms, "infantry")


def _read_morale(records: Records, top: float, row: Row, cell: str) -> str:
    grades = list(records.options(("morale",)))

    def guess() -> Guess:
        if figure := re.match(r"\+?([0-9]{1,3})(?![0-9])", cell):
            most = next((scale for scale in _MORALE_SCALES if top <= scale), top)
            share_of_scale = min(max(int(figure[1]) - 1, 0) / (most - 1), 1)
            return grades[round(share_of_scale * (len(grades) - 1))], False
        return best_guess(cell, "morale", records.options(("morale",)), "C")[0], False

    return records.choice(row, ("morale",), cell, guess)


def _completed(unit: Json, kind: str, row: Row, records: Records) -> Json:
    """The unit with its arm, and with what it lacks taken from the nearest troop type."""
    is_told = bool(kind or "troop" in unit)
    name = str(unit.get("name", ""))
    if not is_told:
        named = records.known(("troop",), name)
        kind = f"troop:{named}" if named else _guess_type(records, name)[0]
    how, _, key = kind.rpartition(":")
    if how == "troop" and is_told:
        unit.setdefault("troop", key)
    troop = records.definitions.get("troop", key if how == "troop" else unit.get("troop") or _plain_troop(key, records))
    unit["type"] = troop["type"] if how == "troop" or not key else key
    if not is_told:
        records.propose(row, troop["name"], ("type",), records.options(("type",))[unit["type"]])
    if records.lacks(row, unit, "men") and (counted := re.match(r"([1-9][0-9]{0,5}) ?x? \D", name)):
        unit["men"] = int(counted[1])
        records.propose(row, troop["name"], ("men",), unit["men"])
    total = unit.pop("total_points", None)
    for figure in ("men", "points", "morale"):
        if figure == "points" and total is not None and unit.get("men"):
            unit.setdefault("points", _rounded(total / unit["men"]))
        if records.lacks(row, unit, figure):
            unit[figure] = troop[figure]
            records.propose(row, troop["name"], (figure,), troop[figure])
    if how == "new" and all(figure in unit for figure in _COLUMNS):
        unit["troop"] = _new_troop(restore(records.cell(row, "type")), unit, records)
    return {key: unit[key] for key in layout().shape["properties"] if key in unit}


def _rounded(points: float) -> float:
    return int(points) if float(points).is_integer() else float(f"{points:.6g}")


def _plain_troop(arm: str, records: Records) -> str:
    of_arm = (key for key, troop in records.definitions.all("troop").items() if troop["type"] == arm)
    return _PLAIN_TROOPS.get(arm) or next(of_arm, _PLAIN_TROOPS["infantry"])


def _new_troop(word: str, unit: Json, records: Records) -> str:
    """A troop type of that name, with the figures of its first unit."""
    key = name_id(word, records.definitions.all("troop"))
    figures = {figure: unit[figure] for figure in _COLUMNS}
    records.entries.setdefault(key, {"kind": "troop", "id": key} | figures | {"name": word[:200]})
    return key


def table_rows(army: Json) -> list[Json]:
    first, *others = army["units"]
    return [first | {"commander": army.get("commander", {})}, *others]
