"""A reading in words: what stops it, what is only guessed, and what is worth knowing."""

from collections.abc import Iterator

from weathergage.core.wording import Text, Words, say, text

from .cells import shown
from .columns import key_of
from .meanings import Meaning
from .records import Fault, Proposal, Records
from .words import WordMatch

#: Of each kind of note.
_MOST = 20


def fault_text(fault: Fault, records: Records) -> Text:
    if fault.row is None:
        return fault.why
    if fault.column is None:
        return text("importing.at_row", row=fault.row, why=fault.why)
    return text("importing.at_cell", row=fault.row, column=_column_name(records, fault.column), why=fault.why)


def questions(records: Records) -> Iterator[Text]:
    """The guesses that a command does not take unasked, each with the option that settles it."""
    for column, meaning in enumerate(records.meanings):
        if meaning.certainty == "guess" and not meaning.is_likely and meaning.remark:
            is_unique = sum(other.header == meaning.header for other in records.meanings) == 1
            named = shown(meaning.header) if meaning.header and is_unique and len(meaning.header) <= 40 else column + 1
            fields = dict.fromkeys([meaning.path, records.layout.path_of(meaning.header), *meaning.others])
            options = [f'--column "{named}={key_of(path) if path else ""}"' for path in fields]
            place = Fault(meaning.row or records.table.header.number or 1, column, meaning.remark)
            yield text("importing.settle", what=fault_text(place, records), options=options)
    for word in records.vocabulary.matches.values():
        if word.certainty == "guess":
            own = [label for option, label in word.options.items() if ":" not in option]
            why = text("importing.not_a_choice", found=shown(word.word), options=own[:30])
            option = f'--word "{word.word[:200]}={word.match}"'
            yield text("importing.settle", what=fault_text(Fault(word.row, word.column, why), records), options=option)


def all_notes(records: Records) -> list[Text]:
    other_tables = [
        text("importing.note.other_table", name=shown(sheet.title) or "…", row=sheet.rows[0].number, number=index + 1)
        for index, sheet in enumerate(records.table.all)
        if index != records.table.index and len(sheet.rows) > 1
    ]
    notes = [*other_tables[:_MOST], *records.notes]
    unused = [_column_name(records, index) for index, one in enumerate(records.meanings) if not one.path and one.sample]
    if unused:
        notes.append(text("importing.note.ignored", count=len(unused), columns=unused[:_MOST]))
    notes += [_column_note(one) for one in records.meanings if one.remark and one.certainty != "chosen"]
    rows = {row.number: row for row in records.table.rows}
    left_out = [
        text("importing.note.left_out", row=number, found=shown("".join(rows[number].filled[:1])), why=why)
        for number, why in records.left_out.items()
    ]
    words = [_word_note(word) for word in records.vocabulary.matches.values() if word.match != "nearest"]
    proposed = [
        text("importing.note.proposed", row=number, figures=proposal_text(proposal, records))
        for number, proposal in records.proposals.items()
    ]
    for kind in (left_out, words, proposed):
        notes += kind[:_MOST]
        if len(kind) > _MOST:
            notes.append(text("importing.note.more", count=len(kind) - _MOST))
    return notes


def proposal_text(proposal: Proposal, records: Records) -> Text:
    if [path for path, _value in proposal.values] == [("hull",)]:
        return text("importing.proposed_hull", hull=proposal.source)
    figures = [
        text("importing.figure", field=records.layout.label(path), value=value) for path, value in proposal.values
    ]
    return text("core.because", what=figures, reason=proposal.source)


def _column_name(records: Records, column: int) -> Words:
    return shown(records.meanings[column].header) or say(column + 1, "en")


def _column_note(meaning: Meaning) -> Text:
    return text("importing.note.column", column=shown(meaning.header), why=meaning.remark)


def _word_note(word: WordMatch) -> Text:
    return text("importing.note.word", word=shown(word.word), match=word.options.get(word.match))
