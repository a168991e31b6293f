"""A table as it was typed, before any meaning is given to it."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from weathergage.core.errors import TooLarge

#: Well above the largest army or fleet, with room for titles and notes.
MOST_ROWS = 5_000
MOST_CELLS = 1_000_000
#: How the GM took a row out of their own file. It ends the wording key ``importing.left_out.<how>``.
Removal: TypeAlias = Literal["hidden", "struck", "commented"]


class Spoilt(str):
    """A cell whose value the spreadsheet lost. `cause` ends the wording key ``importing.spoilt.<cause>``."""

    cause: str

    def __new__(cls, shown: str, cause: str) -> "Spoilt":
        cell = super().__new__(cls, shown)
        cell.cause = cause
        return cell


class Exact(str):
    """A cell that was stored as a number, so that its point is a decimal point whatever the file's language."""


@dataclass(slots=True)
class Row:
    #: As the user's editor or spreadsheet counts it.
    number: int
    cells: list[str]
    removed: Removal | None = None

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass(slots=True)
class Sheet:
    """The rows that hold something."""

    rows: list[Row] = field(default_factory=list)
    #: The name of its tab, or the heading above it.
    title: str = ""
    #: What parts its cells, if it was text. A comma between cells is no decimal comma.
    separator: str = ""
    #: The last line of prose before it, in a note.
    preamble: str = ""

    def add(self, number: int, cells: list[str], removed: Removal | None = None) -> None:
        # Stripping would turn a marked cell back into plain text.
        tidy = [cell.strip() if type(cell) is str else cell for cell in cells]
        while tidy and not tidy[-1]:
            tidy.pop()
        if tidy:
            self.rows.append(Row(number, tidy, removed))
        if len(self.rows) > MOST_ROWS:
            raise too_large()

    def spread(self, merges: list[tuple[int, int, int]]) -> None:
        """A cell merged down several rows means its value for all. Each merge is its column, first and last row."""
        rows = {row.number: row.cells for row in self.rows}
        if sum(abs(last - first) * (column + 1) for column, first, last in merges) > MOST_CELLS:
            raise too_large()
        for column, first, last in merges:
            top = rows.get(first, [])
            for number in range(first + 1, last + 1):
                if number in rows and column < len(top):
                    rows[number] += [""] * (column + 1 - len(rows[number]))
                    rows[number][column] = top[column]


def too_large() -> TooLarge:
    return TooLarge("importing.too_many_rows", rows=MOST_ROWS)
