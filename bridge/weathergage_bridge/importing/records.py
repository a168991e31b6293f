"""From a table to one record a row, keeping track of where each value stood and of all that was assumed."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from weathergage.core.data import Json
from weathergage.core.definitions import Definitions
from weathergage.core.wording import Text, Words, text

from .cells import (
    Misread,
    decimal_mark,
    fold,
    holds_spelling,
    is_blank,
    options_of,
    read_choice,
    read_count,
    read_number,
    read_value,
    restore,
    shown,
)
from .columns import NOTES, Layout, Path, key_of, nest
from .corrections import Corrections
from .meanings import Reconsider, read_meanings
from .sheets import Row, Spoilt
from .tables import FoundTable
from .words import Guess, Vocabulary, WordMatch, best_guess, hinted_by, named_in

#: Read what the schema cannot, by a field's key.
Readers: TypeAlias = Mapping[str, Callable[[Row, str], Any]]


@dataclass(slots=True)
class Fault:
    """What keeps a table from being saved. `column` counts from 0."""

    row: int | None
    column: int | None
    why: Text


@dataclass(slots=True)
class Proposal:
    """The figures that a row lacked, and where ours come from."""

    source: Words
    values: list[tuple[Path, Words | float]] = field(default_factory=list)


class Records:
    def __init__(
        self,
        table: FoundTable,
        layout: Layout,
        reconsider: Reconsider,
        definitions: Definitions,
        corrections: Corrections,
    ) -> None:
        self.table, self.layout, self.definitions, self.corrections = table, layout, definitions, corrections
        self.notes: list[Text] = []
        self.faults: list[Fault] = []
        self.proposals: dict[int, Proposal] = {}
        self.vocabulary = Vocabulary(definitions, corrections)
        #: New hulls and troop types, by id, to be saved with the table.
        self.entries: dict[str, Json] = {}
        self._options: dict[Path, Mapping[str, Words]] = {}
        self._choices: dict[tuple[Path, str], str | None] = {}
        self.mark = decimal_mark((cell for row in table.rows for cell in row.cells), table.sheet.separator)
        self.meanings = read_meanings(table, layout, corrections, reconsider)
        self._doubt_unreadable()
        paths = {one.path: index for index, one in enumerate(self.meanings) if one.path and one.path != NOTES}
        self.columns = {path: paths[path] for path in sorted(paths, key=layout.rank)}
        self._note_columns = [index for index, one in enumerate(self.meanings) if one.path == NOTES]
        #: Why, by the row's number.
        self.left_out: dict[int, Text] = {}
        self.rows = list(self._kept_rows())

    def cell(self, row: Row, *path: str | int) -> str:
        """What a row holds for a field: nothing if there is no such column, or only a dash in it."""
        cell = row.cell(self.columns[path]) if path in self.columns else ""
        if not is_blank(cell):
            return cell
        # "None" is a ship's name, or a wind.
        return cell if fold(cell) and (path == ("name",) or (self.options(path) and self.known(path, cell))) else ""

    def read(self, row: Row, readers: Readers | None = None) -> Json:
        """A row as a document, without the cells that are empty or cannot be read."""
        values: dict[Path, object] = {}
        for path in self.columns:
            if cell := self.cell(row, *path):
                with self.noting_misreads(row, path):
                    own = (readers or {}).get(key_of(path))
                    if (value := own(row, cell) if own else self.value(row, path, cell)) != "":
                        values[path] = value
        record = nest(values)
        for column in self._note_columns:
            header, cell = self.meanings[column].header, restore(row.cell(column))
            if not is_blank(cell):
                is_plain = not header or self.layout.path_of(header) == NOTES
                self.add_note(record, cell if is_plain else f"{header}: {cell}")
        return record

    def value(self, row: Row, path: Path, cell: str) -> Any:
        shape = self.layout.shape_of(path)
        if self.options(path) and not isinstance(cell, Spoilt):
            chosen = self.choice(row, path, cell)
            return chosen == "true" if chosen and shape.get("type") == "boolean" else chosen
        return read_value(cell, shape, self.mark)

    def options(self, path: Path) -> Mapping[str, Words]:
        if path not in self._options:
            self._options[path] = options_of(self.layout.shape_of(path), self.definitions)
        return self._options[path]

    def known(self, path: Path, cell: str) -> str | None:
        """The option that a cell names in our own words, if it does."""
        if (path, cell) not in self._choices:
            try:
                found = read_choice(cell, self.options(path), spelt="x-kind" not in self.layout.shape_of(path))
            except Misread:
                found = None
            self._choices[path, cell] = found
        return self._choices[path, cell]

    def choice(
        self,
        row: Row,
        path: Path,
        cell: str,
        guess: Callable[[], Guess] | None = None,
        more: Mapping[str, Words] | None = None,
    ) -> str:
        """One of a field's options, or of `more`. A word that is not ours is matched once, for all its rows."""
        if known := self.known(path, cell):
            return known
        own, name = self.options(path), str(next(step for step in reversed(path) if isinstance(step, str)))
        word = WordMatch(
            f"{self.layout.name}.{name}",
            restore(cell),
            {**own, **(more or {})},
            "",
            "guess",
            row.number,
            self.columns[path],
        )
        return self.vocabulary.match(word, guess or (lambda: best_guess(cell, name, own)))

    def add_note(self, record: Json, note: str) -> None:
        shape = self.layout.shape_of(NOTES) if self.layout.has(NOTES) else None
        if shape and note:
            whole = " · ".join(filter(None, [record.get("notes"), " ".join(note.split())]))
            longest = shape.get("anyOf", [shape])[0]["maxLength"]
            record["notes"] = whole if len(whole) <= longest else whole[: longest - 1] + "…"

    def propose(self, row: Row, source: Words, path: Path, value: Words | float) -> None:
        """Note that a figure is ours and not the table's. `value` is as the GM should read it."""
        self.proposals.setdefault(row.number, Proposal(source)).values.append((path, value))

    def lacks(self, row: Row, record: Json, name: str) -> bool:
        """Whether a field is missing, as opposed to unreadable."""
        is_faulty = bool(self.faults) and self.faults[-1].row == row.number
        return name not in record and not is_faulty

    def require(self, row: Row, name: str) -> None:
        if (name,) in self.columns and not self.cell(row, name):
            self.complain(row, (name,), text("importing.empty_cell"))

    @contextmanager
    def noting_misreads(self, row: Row, path: Path) -> Iterator[None]:
        try:
            yield
        except Misread as misread:
            self.complain(row, path, misread.why)

    def complain(self, row: Row, path: Path, why: Text) -> None:
        if path and path not in self.columns:
            why = text("core.problem_at", place=self.layout.label(path), what=why)
        self.faults.append(Fault(row.number, self.columns.get(path), why))

    def _doubt_unreadable(self) -> None:
        """A column that mostly cannot be what its header says, such as "Size: Large" for men, is safer as a note."""
        for column, meaning in enumerate(self.meanings):
            path = meaning.path
            if not path or meaning.certainty == "chosen" or path[0] in self.layout.own_readers or not meaning.sample:
                continue
            causes = {cell: cause for cell in meaning.sample if (cause := self._why_unreadable(path, cell))}
            if meaning.share(causes.get) > 0.5 and self.layout.has(NOTES):
                cell, cause = next(iter(causes.items()))
                row = next(row for row in self.table.rows if row.cell(column) == cell)
                meaning.guess(NOTES, cause)
                meaning.row = row.number

    def _why_unreadable(self, path: Path, cell: str) -> Text | None:
        if options := self.options(path):
            name = str(path[-1])
            fits = self.known(path, cell) or named_in(cell, options) or hinted_by(cell, name, options)
            is_given = any(fold(choice.word) == fold(cell) for choice in self.corrections.words)
            unknown = text("importing.not_a_choice", found=shown(cell), options=list(options.values())[:30])
            return None if fits or is_given else unknown
        try:
            read_value(cell, self.layout.shape_of(path), self.mark)
        except Misread as misread:
            # A figure with a slip in it is to be corrected, and says nothing of its column.
            return misread.why if misread.why["$"] == "importing.not_a_number" or not cell[:1].isdigit() else None
        return None

    def _kept_rows(self) -> Iterator[Row]:
        kept, left_out = set(self.corrections.kept), set(self.corrections.left_out)
        figures = [index for path, index in self.columns.items() if self.layout.is_figure(path)]
        #: The figures of each column so far.
        above: dict[int, list[float]] = {column: [] for column in figures}
        for row in self.table.rows:
            numbers = dict(self._numbers(row, figures))
            adds_up = row is self.table.rows[-1] and _add_up(numbers, above)
            found = None if row.number in kept else self._why_left_out(row, adds_up)
            if why := "unticked" if row.number in left_out else found:
                self.left_out[row.number] = text(f"importing.left_out.{why}")
                continue
            for column, value in numbers.items():
                above[column].append(value)
            self._check_width(row)
            yield row

    def _numbers(self, row: Row, columns: list[int]) -> Iterator[tuple[int, float]]:
        for column in columns:
            with suppress(Misread):
                path = self.meanings[column].path or ()
                is_whole = self.layout.shape_of(path).get("type") == "integer"
                yield column, (read_count if is_whole else read_number)(row.cell(column), self.mark)

    def _why_left_out(self, row: Row, adds_up: bool) -> str | None:
        """It ends the wording key ``importing.left_out.<why>``."""
        if row.removed or not row.filled:
            return row.removed or "remark"
        if not self.columns:
            return None
        read = [path for path in self.columns if self.cell(row, *path)]
        if self._is_total(row, read, adds_up):
            return "total"
        return "remark" if not read or self._is_remark(row.filled) else None

    def _is_total(self, row: Row, read: list[Path], adds_up: bool) -> bool:
        """`read` are the fields that the row fills. A row of totals makes no choice, such as a type or a grade."""
        label, choices = row.filled[0], [path for path in self.columns if self.options(path)]
        if any(path in read and self.cell(row, *path) != label for path in choices):
            return False
        is_sparse = len(read) < len(self.columns)
        says_so = holds_spelling(label, "importing.total") and (is_sparse or len(label.split()) == 1)
        return says_so or (adds_up and (bool(choices) or is_sparse))

    def _is_remark(self, filled: list[str]) -> bool:
        is_lone = len(set(filled)) == 1 and len(self.columns) > 2
        return (is_lone and not self._stands_alone(filled[0])) or filled[0].startswith(("# ", "// "))

    def _stands_alone(self, cell: str) -> bool:
        """A character, a monster, or a ship called by her class needs nothing but a name."""
        kinds = [path for path in (("hull",), ("monster",)) if self.layout.has(path)]
        return self.layout.name == "party" or any(self.known(path, cell) for path in kinds)

    def _check_width(self, row: Row) -> None:
        """In text, an unquoted decimal comma shifts every cell after it."""
        header = self.table.header
        beyond = range(len(header.cells), len(row.cells)) if header.cells else ()
        is_settled = any(self.meanings[column].certainty == "chosen" for column in beyond)
        if beyond and self.table.sheet.separator == "," and not is_settled:
            self.complain(row, (), text("importing.too_many_cells"))


def _add_up(numbers: dict[int, float], above: dict[int, list[float]]) -> bool:
    """Whether a last row's figures are sums. One that is merely twice two equal ones is likelier a unit."""
    sums = [
        above[column] for column, value in numbers.items() if len(above[column]) > 1 and value == sum(above[column])
    ]
    return len(sums) > 1 or any(len(set(parts) - {0}) > 1 or len(parts) > 3 for parts in sums)
