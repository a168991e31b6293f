"""What a cell means: numbers, ranges, dice and choices as people write them in English and French."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import Any

from weathergage.core.data import Json
from weathergage.core.definitions import Definitions
from weathergage.core.dice import parse
from weathergage.core.errors import Refusal
from weathergage.core.wording import LANGUAGES, Text, Words, catalogue, say, text

from .sheets import Exact, Spoilt

#: The start of a formula, with all the blanks and quotes before it.
_FORMULA = re.compile(r"""(?<!['"\s])['"\s]*+[=+\-@＝＋－＠]""")
_MONTHS = "jan|fe[bv]|mar|a[pv]r|ma[iy]|jui|ju[nl]|aug|aou|sep|oct|nov|dec"
_DATE = re.compile(
    rf"\d{{1,4}}[-/.]\d\d?[-/.]\d{{1,4}}([ t][\d:]+)?"
    rf"|\d\d?[-/ ]({_MONTHS})[a-z]*\.?([-/ ]\d+)?|({_MONTHS})[a-z]*\.?[-/ ]\d+"
)
_COUNTED = re.compile(
    r"[~≈]? ?([\d\s.,']+)(?:(?:/|of|sur) ?\d[\d\s.,']*)?(?:hp|pn|pv|pts?|points?|men|hommes|marins|crew)?"
)
_LONGEST_NUMBER = 40


class Misread(Exception):
    """A cell cannot be read for certain."""

    def __init__(self, why: Text) -> None:
        super().__init__(why["$"])
        self.why = why


def misread(cause: str, cell: str, **parameters: Any) -> Misread:
    return Misread(text(f"importing.{cause}", found=shown(cell), **parameters))


def shown(cell: str) -> str:
    return str(cell) if len(cell) <= 40 else cell[:39] + "…"


def plain(words: str) -> str:
    """In lower case, without accents, and with one kind of dash and of space."""
    if words.isascii():
        return " ".join(words[:400].lower().split())
    letters = unicodedata.normalize("NFKD", words[:400].casefold().replace("œ", "oe").replace("æ", "ae"))
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.sub("[‐‑‒–—−]", "-", bare).split())


def fold(words: str) -> str:
    """What is left of a header or a choice once spelling is set aside: no punctuation, spaces or plurals."""
    return words_of(words).replace(" ", "")


def words_of(words: str) -> str:
    """As `fold`, with a space between words."""
    return _words_of(words[:400])


@lru_cache(maxsize=8192)
def _words_of(words: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", words)
    return " ".join(word.removesuffix("s") or word for word in re.findall(r"[^\W_]+", plain(spaced)))


@cache
def spellings(key: str) -> tuple[str, ...]:
    """The ways to write a header or a choice, which the wording lists between slashes."""
    return tuple(name for lang in LANGUAGES for name in catalogue(lang).get(key, "").split(" / ") if name)


def is_spelling(words: str, key: str) -> bool:
    return fold(words) in map(fold, spellings(key))


def holds_spelling(words: str, key: str) -> bool:
    """Whether one of the spellings stands whole among the words, as "Total" does in "Grand total"."""
    spaced = f" {words_of(words)} "
    return any(f" {words_of(name)} " in spaced for name in spellings(key))


def is_blank(cell: str) -> bool:
    return plain(cell) in ("", "-", "--", "/", "n/a", "na", "none", "null", "aucun", "aucune", "neant")


def looks_numeric(cell: str) -> bool:
    return re.match(r"[-+−~≈<>≤≥]? ?\d[\d\s.,'’/%+\-–]*$", cell[:_LONGEST_NUMBER]) is not None


def defuse(cell: str) -> str:
    """Text that no spreadsheet will run as a formula. `restore` takes the apostrophes off again."""
    return _FORMULA.sub(lambda run: "'" * _starts_a_cell(run) + re.sub(r"[\t\r\n]", r"\g<0>'", run[0]), cell)


def restore(cell: str) -> str:
    if "'" not in cell:
        return cell
    return _FORMULA.sub(lambda run: re.sub(r"([\t\r\n])'", r"\1", run[0].removeprefix("'" * _starts_a_cell(run))), cell)


def _starts_a_cell(run: re.Match[str]) -> bool:
    """A cell may be cut at any separator when a spreadsheet opens the file with another than ours."""
    return run.start() == 0 or run.string[run.start() - 1] in ";,"


def decimal_mark(cells: Iterable[str], separator: str) -> str:
    """The decimal mark that a table's own numbers give away, or nothing."""
    found = (re.fullmatch(r"-?\d+([.,])\d\d?", cell) for cell in cells if not isinstance(cell, Exact))
    marks = {match[1] for match in found if match} or ({"."} if separator == "," else set())
    return marks.pop() if len(marks) == 1 else ""


def refuse_spoilt(cell: str) -> None:
    if isinstance(cell, Spoilt):
        raise misread(f"spoilt.{cell.cause}", cell)
    if _DATE.fullmatch(plain(cell)) and not re.fullmatch(r"\d+(\.\d{3})+", cell):
        raise misread("spoilt.date", cell)


def read_number(cell: str, mark: str, *, whole: bool = False) -> int | float:
    """Read ``1 200``, ``2,5``, ``1,200.5``, ``½`` or ``1 1/2``. `mark` is the table's decimal mark, if known."""
    refuse_spoilt(cell)
    written = plain(re.sub(r"(?<=\d)(?=[¼½¾])", " ", cell)).replace("⁄", "/").lstrip("'")
    written = re.sub(r"^([+-]) ", r"\1", written)
    if len(written) > _LONGEST_NUMBER:
        raise misread("not_a_number", cell)
    if fraction := re.fullmatch(r"([+-]?)(?:([0-9]+) )?([0-9]+) ?/ ?([1-9][0-9]*)", written):
        sign, units, above, below = fraction.groups()
        readings = {float(sign + "1") * (int(units or 0) + int(above) / int(below))}
    else:
        readings = _readings(written, "." if isinstance(cell, Exact) else mark, whole)
    if len(readings) > 1:
        raise misread("two_readings", cell, small=f"{min(readings):g}", large=f"{max(readings):.0f}")
    if not readings or (whole and not min(readings).is_integer()):
        raise misread("not_whole" if readings else "not_a_number", cell)
    return int_if_whole(readings.pop())


def int_if_whole(value: float) -> int | float:
    return int(value) if value.is_integer() else value


def _readings(written: str, mark: str, whole: bool) -> set[float]:
    """The values that digits could have, with either decimal mark."""
    readings: dict[str, float] = {}
    for decimal, other in (".,", ",."):
        groups = rf"[1-9][0-9]{{0,2}}(?:[ '’{other}][0-9]{{3}})+"
        if re.fullmatch(rf"[+-]?(?=\D?[0-9])(?:[0-9]*|{groups})(?:[{decimal}][0-9]*)?(?:e[+-]?[0-9]{{1,2}})?", written):
            readings[decimal] = float(re.sub(f"[ '’{other}]", "", written).replace(decimal, "."))
    if mark in readings and (readings[mark].is_integer() or not whole):
        return {readings[mark]}
    # Nobody has 1.2 men: where only one reading is whole, it is the one meant.
    return {value for value in readings.values() if value.is_integer() or not whole} or set(readings.values())


def read_count(cell: str, mark: str) -> int:
    """A whole number. A fraction is never one: ``300/400`` is 300 now, of 400."""
    counted = _COUNTED.fullmatch(plain(cell))
    if counted is None or isinstance(cell, Spoilt | Exact) or _DATE.fullmatch(plain(cell)):
        return int(read_number(cell, mark, whole=True))
    return int(read_number(counted[1].strip(), mark, whole=True))


def read_choice(cell: str, options: Mapping[str, Words], *, spelt: bool = True) -> str:
    """The option that a cell names, by its label in either language or by a spelling that the wording lists."""
    wanted = fold(cell)
    for labels_only in (True, False):
        matches = [
            option
            for option, label in options.items()
            if any(wanted == fold(name) for name in _names(option, label, labels_only, spelt))
        ]
        if len(matches) == 1:
            return matches[0]
        if matches:
            raise misread("two_choices", cell)
    raise misread("not_a_choice", cell, options=list(options.values())[:30])


def _names(option: str, label: Words, labels_only: bool, spelt: bool) -> Iterable[str]:
    if labels_only:
        return (say(label, lang) for lang in LANGUAGES)
    return (option, *(spellings(f"importing.choice.{option}") if spelt else ()))


def options_of(shape: Json, definitions: Definitions) -> dict[str, Words]:
    """The choices of a field with their labels, or nothing for a field that is typed freely."""
    if "x-kind" in shape:
        return {key: document.get("name", key) for key, document in definitions.all(shape["x-kind"]).items()}
    if shape.get("type") == "boolean":
        return {"true": text("core.yes"), "false": text("core.no")}
    return {option: shape.get("x-options", {}).get(option, option) for option in shape.get("enum", ())}


def read_value(cell: str, shape: Json, mark: str) -> Any:
    """A cell as the value of a field that has that schema, and that is no choice."""
    if isinstance(cell, Spoilt):
        refuse_spoilt(cell)
    if shape.get("type") in ("integer", "number"):
        if cell.endswith("%"):
            percent = read_number(cell[:-1], mark)
            return percent / 100 if shape.get("maximum") == 1 else percent
        if shape["type"] == "number":
            return read_number(cell, mark)
        # On a scale of 100, 7/10 is a mark and no count.
        mark_of = re.fullmatch(r"([0-9]{1,3}) ?/ ?([1-9][0-9]{0,2})", cell) if shape.get("maximum") == 100 else None
        return round(100 * int(mark_of[1]) / int(mark_of[2])) if mark_of else read_count(cell, mark)
    if shape.get("format") == "dice":
        try:
            dice = parse(restore(cell))
        except Refusal as refusal:
            raise Misread(refusal.text) from None
        return str(dice) if dice.sides else dice.constant
    # No-break spaces stay only where French typography wants them, beside punctuation.
    return re.sub(r"[ \t\n]+|(?<=\w)[\xa0\u202f](?=\w)", " ", restore(cell))
