"""The kinds of table. A new one is a module that declares its columns and builds its document from their records."""

from collections.abc import Callable
from dataclasses import dataclass

from weathergage.core.data import Json

from . import army, party, ships, weather
from .columns import Layout
from .corrections import Corrections
from .meanings import Reconsider, guess_names
from .records import Records
from .sheets import Row
from .tables import find_table


@dataclass(frozen=True, slots=True)
class Subject:
    #: The kind of document that the table becomes, or that each of its rows does.
    kind: str
    #: The document's list that holds the rows.
    field: str
    layout: Callable[[], Layout]
    reconsider: Reconsider
    #: The document, and for each of its lists the rows that filled it.
    build: Callable[[Records], tuple[Json, dict[str, list[Row]]]]
    table_rows: Callable[[Json], list[Json]]
    #: No row can be read without one of these columns.
    needs: tuple[str, ...] = ("name",)
    one_document_a_row: bool = False


SUBJECTS = {
    "ships": Subject(
        "fleet", "ships", ships.layout, ships.reconsider, ships.build, ships.table_rows, ("name", "hull", "monster")
    ),
    "army": Subject("army", "units", army.layout, army.reconsider, army.build, army.table_rows, ("name", "type")),
    "weather": Subject(
        "weather", "rows", weather.layout, weather.reconsider, weather.build, weather.table_rows, ("wind",)
    ),
    "party": Subject(
        "person", "people", party.layout, guess_names, party.build, party.table_rows, one_document_a_row=True
    ),
}


def other_subject(records: Records) -> str | None:
    """The subject whose every required column a table has, if that is not the one asked for."""
    if records.corrections.columns or records.corrections.header is not None:
        return None
    own = len(records.layout.known_in(records.table.header.cells))
    for what in ("army", "weather"):
        layout = SUBJECTS[what].layout()
        if layout is not records.layout:
            known = layout.known_in(find_table([records.table.sheet], layout, Corrections()).header.cells)
            if len(known) > own and layout.has_required(known):
                return what
    return None
