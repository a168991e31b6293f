"""The GM's record: the values of a game in their numbered boxes, in the order of the form that takes them back."""

from collections.abc import Collection, Iterator
from itertools import groupby
from typing import Any

from weathergage.core.game import Value
from weathergage.core.wording import text

from .drawing import Block, Field, Fields, Heading, Lines, Name, Para, Slip, Table
from .jobs import AnyJob

_COLUMNS = 7
#: From this many groups with the same labels, as an army's units have, a table is shorter than a grid for each.
_ROWS_OF_A_TABLE = 3


def record_sheet(job: AnyJob, elsewhere: Collection[str] = ()) -> Iterator[Slip]:
    """`elsewhere` are the keys that already have a box on another page, so that nothing is marked in two places."""
    values = [value for value in job.match.game.values(job.match.state) if value.key not in elsewhere]
    groups = [list(members) for _group, members in groupby(values, key=lambda value: job.say(value.group))]
    how = "print.record.rest" if elsewhere else "print.record.how" if job.code else "print.record.unsaved"
    blocks: list[Block] = [Para(text(how))]
    for labels, run in groupby(groups, key=lambda group: [job.say(value.label) for value in group]):
        alike = list(run)
        if len(alike) >= _ROWS_OF_A_TABLE and len(labels) <= _COLUMNS + 1:
            rows = [[Name(group[0].group), *map(_field, group)] for group in alike]
            blocks.append(Table([None, *labels], rows, "l" * (len(labels) + 1)))
        else:
            for group in alike:
                blocks += [Heading(group[0].group), Fields([_field(value) for value in group], _COLUMNS)]
    if values:
        yield Slip(text("print.kind.record"), [*blocks, Lines(0, fill=True)], job.title, size=7.5)


def _field(value: Value) -> Field:
    names: dict[Any, Any] = dict(value.options)
    return Field(value.label, names.get(value.get(), value.get()), value.key)
