"""Ships, armies, weather and characters from the files that GMs keep. Nothing here stores anything.

`opening` opens a file, `tables` finds the table in it, `meanings` its columns and `words` its words; `records` reads
the rows, and a subject builds the document. `preview` shows all that to the GM, who answers with `Corrections`.
"""

from dataclasses import dataclass
from itertools import islice

from weathergage.core.data import FORMAT, Json
from weathergage.core.definitions import Definitions, bundled
from weathergage.core.errors import BadInput, Invalid
from weathergage.core.wording import Text, text

from . import report
from .corrections import Corrections
from .reading import read_file
from .records import Records
from .subjects import SUBJECTS, other_subject
from .tables import find_table

__all__ = ["SUBJECTS", "Imported", "find_table", "import_file"]

_MOST_PROBLEMS = 20


@dataclass(slots=True)
class Imported:
    document: Json
    #: All that was left out or assumed, for the GM to read.
    notes: list[Text]


def import_file(
    what: str, raw: bytes, definitions: Definitions | None = None, corrections: Corrections | None = None
) -> Imported:
    """Take a sure reading, or raise a `Refusal` that names the row, the column, the cause and what settles it."""
    reading = read_file(what, raw, definitions or bundled(), corrections or Corrections())
    records = reading.records
    if records:
        _refuse_unless_sure(records)
    assert reading.document is not None
    notes = [*reading.notes, *(report.all_notes(records) if records else ())]
    if records and records.entries:
        # The table needs its new hulls or troop types with it.
        entries = [*records.entries.values(), reading.document | {"id": "imported"}]
        return Imported({"format": FORMAT, "kind": "pack", "entries": entries}, notes)
    return Imported(reading.document, notes)


def _refuse_unless_sure(records: Records) -> None:
    if other := other_subject(records):
        raise BadInput("importing.other_subject", subject=text(f"ui.import.subject.{other}"), word=other)
    if not records.table.is_sure and not records.corrections.columns:
        raise BadInput("importing.no_header", columns=records.layout.usual_headers())
    faults = records.faults[:_MOST_PROBLEMS]
    # A row out of joint raises questions, and a wrong guess spoils cells: each cause comes before its effects.
    stops = [
        *(report.fault_text(fault, records) for fault in faults if fault.row and fault.column is None),
        *islice(report.questions(records), _MOST_PROBLEMS),
        *(report.fault_text(fault, records) for fault in faults if not fault.row or fault.column is not None),
    ]
    if stops:
        raise Invalid([((), why) for why in stops[:_MOST_PROBLEMS]])
