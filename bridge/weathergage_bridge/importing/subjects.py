"""The kinds of table. A new one is a module that declares its columns and builds its document from their records."""

from collections.abc import Callable
from dataclasses import dataclass

from weathergage.core.data import Json

from . import army, party, ships, weather
from .columns import Layout
from .meanings import Reconsider
from .records import Records
from .sheets import Row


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
    is_a_document_a_row: bool = False


SUBJECTS = {
    "ships": Subject(
        "fleet", "ships", ships.layout, ships.reconsider, ships.build, ships.table_rows, ("name", "hull", "monster")
    ),
    "army": Subject("army", "units", army.layout, army.reconsider, army.build, army.table_rows, ("name", "type")),
    "weather": Subject(
        "weather", "rows", weather.layout, weather.reconsider, weather.build, weather.table_rows, ("wind",)
    ),
    "party": Subject(
        "person", "people", party.layout, party.reconsider, party.build, party.table_rows, is_a_document_a_row=True
    ),
}
