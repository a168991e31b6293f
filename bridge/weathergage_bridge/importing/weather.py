"""A region's weather from a table of one roll, or one chance, a row."""

import re
from contextlib import suppress
from functools import cache, partial

from weathergage.core.data import Json
from weathergage.core.definitions import bundled
from weathergage.core.dice import Dice, parse
from weathergage.core.schemas import schema
from weathergage.core.wording import Words, text

from .cells import (
    Misread,
    holds_spelling,
    int_if_whole,
    is_spelling,
    read_number,
    restore,
)
from .columns import NOTES, Layout, Path
from .meanings import Meaning, column_for, guess_by_content
from .records import Fault, Readers, Records
from .sheets import Row
from .weather_distances import read_distance
from .weather_rolls import Span, dice_in, read_span, settle, starts_at_zero
from .words import Guess, best_guess, hinted_by, named_in

_UNNAMED = {"en": "Imported weather", "fr": "Météo importée"}
_STEP = 0.25


class _WeatherLayout(Layout):
    def _path_of(self, header: str) -> Path | None:
        """The column of rolls is often headed by its dice alone."""
        if header.strip() == "%":
            return ("weight",)
        return super()._path_of(header) or (("from",) if len(header) < 30 and dice_in(header) else None)


@cache
def layout() -> Layout:
    row = schema("weather.json")["properties"]["rows"]["items"]
    return _WeatherLayout(
        "weather",
        row,
        required=("from", "wind", "success", "failure"),
        usual=("from", "wind", "direction", "difficulty", "success", "failure"),
        own_readers=("from", "wind", "success", "failure", "weight", "difficulty"),
    )


def reconsider(meanings: list[Meaning]) -> None:
    rolls, chances = column_for(meanings, "from"), column_for(meanings, "weight")
    if chances and chances.certainty != "chosen" and not rolls and chances.share(re.compile(r"\d\s*[-–]\s*\d").search):
        chances.path, rolls = ("from",), chances
    elif (
        rolls and rolls.certainty != "chosen" and not chances and rolls.share(re.compile(r"[\d.,\s]+%").fullmatch) == 1
    ):
        rolls.path = ("weight",)
    elif not chances:
        guess_by_content(meanings, ("from",), _is_span)
    winds = layout().shape_of(("wind",))["x-options"]
    guess_by_content(meanings, ("wind",), lambda cell: named_in(cell, winds) or hinted_by(cell, "wind", winds))
    guess_by_content(meanings, ("wind",), lambda cell: not _is_span(cell))
    for meaning in meanings:
        if meaning.is_free and is_spelling(meaning.header, "importing.sky"):
            meaning.path = NOTES


def _is_span(cell: str) -> bool:
    with suppress(Misread):
        return bool(read_span(cell))
    return False


def build(records: Records) -> tuple[Json, dict[str, list[Row]]]:
    readers: Readers = {
        "from": lambda _row, cell: read_span(cell),
        "wind": partial(_read_wind, records),
        "weight": lambda _row, cell: read_number(cell[:-1] if cell.endswith("%") else cell, records.mark),
        "difficulty": lambda _row, cell: _read_difficulty(cell, records.mark),
        "success": lambda _row, cell: read_distance(cell, records.mark),
        "failure": lambda _row, cell: read_distance(cell, records.mark),
    }
    read = [(_line(records.read(row, readers), row, records), row) for row in records.rows]
    region: Json = {"kind": "weather", "name": _UNNAMED}
    if ("from",) not in records.columns:
        if ("weight",) not in records.columns:
            records.notes.append(text("importing.note.even_chances"))
        read = [({"weight": 1} | line, row) for line, row in read if line.get("weight") != 0]
    elif not records.faults and _named_dice(records) == Dice((66,), 0):
        read = [(_by_weight_on_d66(line), row) for line, row in read]
        records.notes.append(text("importing.note.d66"))
    elif not records.faults:
        dice, read = _on_dice(read, records)
        region["die"] = dice.maximum if len(dice.sides) == 1 and dice.minimum == 1 else str(dice)
    order = layout().shape["properties"]
    region["rows"] = [{key: line[key] for key in order if key in line} for line, _row in read]
    return region, {"rows": [row for _line, row in read]}


def _read_wind(records: Records, row: Row, cell: str) -> str:
    """Always to be confirmed, since "Light rain" holds our word for a wind and says nothing of it."""
    winds = records.options(("wind",))

    def guess() -> Guess:
        return (*hinted_by(cell, "wind", winds), best_guess(cell, "wind", winds, "moderate")[0])[0], False

    return records.choice(row, ("wind",), cell, guess)


def _read_difficulty(cell: str, mark: str) -> float:
    bare = re.sub(r"(?i)^(dc|dd|nd|tn|sd|diff\w*\.?)\s*:?\s*|\+$", "", cell)
    return read_number(cell if bare == cell else bare, mark, whole=True)


def _line(entry: Json, row: Row, records: Records) -> Json:
    """A row's weather, with what it lacks taken from the same wind in the generic table."""
    for needed in ("wind", "from" if ("from",) in records.columns else "weight"):
        records.require(row, needed)
    word = records.cell(row, "wind")
    if word and not records.known(("wind",), word):
        entry["notes"], others = "", entry.get("notes", "")
        for note in (restore(word), others):
            records.add_note(entry, note)
    for name in ("success", "failure"):
        if name in entry:
            distance, either_way, remark = entry[name]
            entry[name] = int_if_whole(round(distance / _STEP) * _STEP)
            if entry[name] != distance:
                records.propose(row, text("importing.rounded"), (name,), entry[name])
            entry |= {"drift": True} if either_way and name == "failure" else {}
            records.add_note(entry, remark)
    if "wind" in entry:
        _complete(entry, row, records)
    return {key: value for key, value in entry.items() if value is not False and value != ""}


def _complete(entry: Json, row: Row, records: Records) -> None:
    generic = bundled().get("weather", "generic")
    source: Words = generic["name"]
    alike = [line for line in generic["rows"] if line["wind"] == entry["wind"]]
    if "direction" not in entry and "direction" in alike[0] and (way := _direction_in(records.cell(row, "wind"))):
        entry["direction"] = way
        records.propose(row, source, ("direction",), layout().shape_of(("direction",))["x-options"][way])
    model = next((line for line in alike if line.get("direction") == entry.get("direction", "abeam")), alike[0])
    # An empty cell under Difficulty is a day with no roll, as our own sheets print it.
    wanted = ["success", "failure", *(["difficulty"] if ("difficulty",) not in records.columns else [])]
    for name in wanted:
        if name in model and records.lacks(row, entry, name):
            entry[name] = model[name]
            entry |= {"drift": True} if name == "failure" and model.get("drift") else {}
            records.propose(row, source, (name,), model[name])


def _direction_in(cell: str) -> str | None:
    """A table with one column for the weather says where the wind is in the same breath: "Light headwind"."""
    ways = layout().shape_of(("direction",))["enum"]
    said = [way for way in ways if holds_spelling(cell, f"importing.wind_from.{way}")]
    return said[0] if len(said) == 1 else None


def _named_dice(records: Records) -> Dice | None:
    header = records.meanings[records.columns["from",]].header
    named = parse(records.corrections.dice) if records.corrections.dice else dice_in(header)
    return named if named and named.sides else None


def _span_of(line: Json) -> Span:
    """The last total may have a column of its own."""
    first, last = line["from"]
    return first, line.get("to", last)


def _by_weight_on_d66(line: Json) -> Json:
    """A d66 is two d6 read as tens and units, so its 36 results are equally likely."""
    first, last = _span_of(line)
    faces = sum((first or 11) <= 10 * tens + units <= (last or 66) for tens in range(1, 7) for units in range(1, 7))
    return {key: value for key, value in line.items() if key not in ("from", "to")} | {"weight": faces}


def _on_dice(read: list[tuple[Json, Row]], records: Records) -> tuple[Dice, list[tuple[Json, Row]]]:
    """The rows in the order of their totals, with like neighbours joined. Each total needs exactly one."""
    spans = [_span_of(line) for line, _row in read]
    named = _named_dice(records)
    hinted = named or next(filter(None, map(dice_in, records.table.lines_above)), None)
    dice, settled = settle(spans, hinted)
    if not named and (min(settled)[0], max(settled)[1]) != (dice.minimum, dice.maximum):
        # Dice in a title or in prose may be another table's.
        hinted, (dice, settled) = None, settle(spans, None)
    if not hinted and any(first is None and (last or 0) > 1 for first, last in spans):
        records.faults.append(Fault(None, None, text("importing.which_dice")))
    if starts_at_zero(spans) and dice.minimum == 1:
        records.notes.append(text("importing.note.from_zero"))
    if not named and (len(dice.sides) > 1 or any(last is None for _first, last in spans)):
        records.notes.append(text("importing.note.dice", dice=str(dice)))
    table: list[tuple[Json, Row]] = []
    for (first, last), (entry, row) in sorted(zip(settled, read, strict=True), key=lambda pair: pair[0]):
        line = {key: value for key, value in entry.items() if key != "weight"} | {"from": first, "to": last}
        expected = table[-1][0]["to"] + 1 if table else dice.minimum
        if first > dice.maximum:
            records.complain(row, ("from",), text("importing.beyond_dice", dice=str(dice), face=first))
        elif first != expected:
            cause = "gap" if first > expected else "overlap"
            records.complain(row, ("from",), text(f"importing.{cause}", face=min(expected, first)))
        if table and table[-1][0] | {"from": 0, "to": 0} == line | {"from": 0, "to": 0}:
            table[-1][0]["to"] = last
        else:
            table.append((line, row))
    if not records.faults and table[-1][0]["to"] != dice.maximum:
        as_headed = str(dice).removeprefix("1") if len(dice.sides) == 1 else str(dice)
        why = text("importing.wrong_die", dice=as_headed, face=table[-1][0]["to"])
        records.complain(table[-1][1], ("from",), why)
    return dice, table


def table_rows(weather: Json) -> list[Json]:
    return [_table_row(row, has_dice="die" in weather) for row in weather["rows"]]


def _table_row(row: Json, *, has_dice: bool) -> Json:
    """Ranges are written with a word, which no spreadsheet takes for a date."""
    written = {key: value for key, value in row.items() if key not in ("from", "to", "drift")}
    if has_dice:
        first, last = row["from"], row["to"]
        written["from"] = first if first == last else text("importing.range", first=first, last=last)
    if row.get("drift"):
        written["failure"] = text("importing.drifting", distance=row["failure"])
    return written
