"""What the GM has said about how to read a file, on screen or by a command's options."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

#: Ours and safe; ours, to be confirmed; or the GM's, now or in an earlier import.
Certainty: TypeAlias = Literal["sure", "guess", "chosen"]


@dataclass(slots=True)
class WordChoice:
    word: str
    #: One of the field's options, by its key or its label. Empty leaves the field out.
    match: str
    #: Empty for whichever field the word stands in.
    field: str = ""


@dataclass(slots=True)
class CellChange:
    row: int
    column: int
    text: str


@dataclass(slots=True)
class Corrections:
    """Rows are numbered as in the file. Tables and columns count from 1."""

    table: int | None = None
    #: 0 for a table that has no header.
    header: int | None = None
    #: The field that a column holds, by the column's number or its header. Empty leaves the column out.
    columns: dict[str, str] = field(default_factory=dict)
    kept: list[int] = field(default_factory=list)
    left_out: list[int] = field(default_factory=list)
    cells: list[CellChange] = field(default_factory=list)
    words: list[WordChoice] = field(default_factory=list)
    #: Whether the columns that hold no field are kept as notes.
    notes: bool = False
    encoding: str | None = None
    dice: str | None = None
    #: How a table of characters writes its skills: a kind of scale, or ``campaign`` for the campaign's own.
    scale: str | None = None
