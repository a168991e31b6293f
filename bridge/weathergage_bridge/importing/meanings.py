"""What each column of a table holds: by the GM's word, by its header, or as a guess."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from weathergage.core.errors import BadInput
from weathergage.core.wording import Text, text

from .cells import fold, is_blank, looks_numeric, plain, shown
from .columns import NOTES, Layout, Path
from .corrections import Certainty, Corrections
from .tables import FoundTable

#: Measures that no figure of ours is in.
_FOREIGN_UNIT = re.compile(
    r"(?<![a-z])(ft|feet|foot|yds?|yards?|m|metres?|meters?|km|kph|mph|miles?|knots?|kts?|kn|noeuds?|pieds?|milles?)\b"
)
_SAMPLE = 50


@dataclass(slots=True)
class Meaning:
    """One column."""

    header: str
    #: The first of its cells that hold something.
    sample: list[str]
    path: Path | None = None
    certainty: Certainty = "sure"
    #: Why it is a guess, or what is worth knowing of a sure reading.
    remark: Text | None = None
    #: Whether a command may take the guess, with a note.
    is_likely: bool = False
    #: The other fields that it could well hold.
    others: tuple[Path, ...] = ()
    #: The row that raised the doubt, if the header did not.
    row: int = 0

    def guess(self, path: Path | None, why: Text) -> None:
        self.path, self.certainty, self.remark = path, "guess", why

    def share(self, fits: Callable[[str], object]) -> float:
        return sum(bool(fits(cell)) for cell in self.sample) / max(len(self.sample), 1)

    @property
    def is_free(self) -> bool:
        return self.path is None and self.certainty == "sure" and bool(self.sample)


#: A subject's own second look at the columns that the GM has not settled.
Reconsider: TypeAlias = Callable[[list[Meaning]], None]


def read_meanings(table: FoundTable, layout: Layout, corrections: Corrections, reconsider: Reconsider) -> list[Meaning]:
    present = [row for row in table.rows[: 20 * _SAMPLE] if not row.removed and len(row.filled) > (table.width > 1)]
    meanings = []
    for column in range(table.width):
        header = table.header.cell(column)
        sample = [row.cell(column) for row in present if not is_blank(row.cell(column))][:_SAMPLE]
        meanings.append(Meaning(header, sample, layout.path_of(header) if header else None))
    _apply(corrections, meanings, layout)
    _settle_twins(meanings, layout)
    _guess_loose(meanings, layout)
    reconsider(meanings)
    _doubt_foreign_units(meanings, layout)
    if corrections.notes:
        for meaning in meanings:
            meaning.path = NOTES if meaning.is_free and layout.has(NOTES) else meaning.path
    return meanings


def column_for(meanings: list[Meaning], *path: str) -> Meaning | None:
    return next((meaning for meaning in meanings if meaning.path == path), None)


def guess_by_content(meanings: list[Meaning], path: Path, fits: Callable[[str], object]) -> None:
    """For a field that no header names, the free column whose cells fit it best."""
    free = [meaning for meaning in meanings if meaning.is_free and meaning.share(fits) > 0.5]
    if free and not any(meaning.path == path for meaning in meanings):
        max(free, key=lambda meaning: round(meaning.share(fits), 1)).guess(path, text("importing.guess.by_content"))


def guess_names(meanings: list[Meaning]) -> None:
    guess_by_content(meanings, ("name",), lambda cell: not looks_numeric(cell))


def _apply(corrections: Corrections, meanings: list[Meaning], layout: Layout) -> None:
    for named, field in corrections.columns.items():
        by_number = meanings[int(named) - 1 : int(named)] if re.fullmatch("[1-9][0-9]{0,3}", named) else []
        found = by_number or [meaning for meaning in meanings if fold(meaning.header) == fold(named)][:1]
        if not found:
            raise BadInput("importing.no_such_column", column=shown(named), columns=[m.header for m in meanings[:30]])
        found[0].path, found[0].certainty = layout.path_named(field), "chosen"


def _settle_twins(meanings: list[Meaning], layout: Layout) -> None:
    """Of two columns for one field, the GM's choice wins, then the header that says it best, then the first."""
    winners: dict[Path, Meaning] = {}
    for meaning in sorted(meanings, key=lambda one: (one.certainty != "chosen", not layout.is_exact(one.header))):
        if meaning.path is None or meaning.path == NOTES:
            continue
        winner = winners.setdefault(meaning.path, meaning)
        if winner is meaning:
            continue
        if winner.certainty == "chosen" or layout.is_exact(winner.header) != layout.is_exact(meaning.header):
            meaning.path = None
        else:
            meaning.guess(None, text("importing.guess.twin", other=shown(winner.header)))


def _guess_loose(meanings: list[Meaning], layout: Layout) -> None:
    """A header that only suggests a field, such as "Max crew", gets it if no other column has."""
    # A guess that the GM has turned down is not made again of the next column.
    refused = {path for one in meanings if one.certainty == "chosen" for path in layout.suggested_by(one.header)}
    for meaning in meanings[:200]:
        if meaning.is_free and meaning.header:
            for path in layout.suggested_by(meaning.header):
                is_figure = layout.is_figure(path)
                fits = is_figure is None or is_figure == (meaning.share(re.compile(r"\W*d?\d").match) >= 0.5)
                if fits and path not in refused and not any(other.path == path for other in meanings):
                    meaning.guess(path, text("importing.guess.loose", field=layout.label(path)))
                    break


def _doubt_foreign_units(meanings: list[Meaning], layout: Layout) -> None:
    """Thirty feet are not thirty speed points: such a column is safer as a note."""
    for meaning in meanings:
        if meaning.path and meaning.certainty != "chosen" and layout.is_figure(meaning.path):
            in_cells = meaning.share(lambda cell: _FOREIGN_UNIT.search(plain(cell))) >= 0.5
            if in_cells or _FOREIGN_UNIT.search(plain(meaning.header)):
                meaning.guess(NOTES, text("importing.guess.units", field=layout.label(meaning.path)))
