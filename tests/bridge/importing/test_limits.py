"""No file, however large or broken, gets anything but a result or a refusal."""

import io
import random
import struct
import zipfile

import pytest

from support.tables import old_workbook, open_document, sample, sample_rows, workbook
from weathergage.checking import check
from weathergage.core import limits
from weathergage.core.definitions import bundled
from weathergage.core.errors import Refusal
from weathergage_bridge.importing import import_file
from weathergage_bridge.importing.corrections import Corrections
from weathergage_bridge.importing.preview import preview
from weathergage_bridge.importing.reading import read_file


def code_of(raw):
    with pytest.raises(Refusal) as caught:
        import_file("army", raw)
    return caught.value.code


def with_sheet(content):
    changed = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(workbook(sample_rows("army.csv")))) as book,
        zipfile.ZipFile(changed, "w", zipfile.ZIP_DEFLATED) as copy,
    ):
        for name in book.namelist():
            copy.writestr(name, content(book.read(name)) if name.endswith("sheet1.xml") else book.read(name))
    return changed.getvalue()


def test_a_zip_bomb_is_refused_whether_or_not_it_owns_up_to_its_size():
    size = limits.UNPACKED_BYTES + 1
    bomb = with_sheet(lambda _sheet: b" " * size)
    assert code_of(bomb) == "importing.unpacks_too_large"
    assert code_of(bomb.replace(struct.pack("<I", size), struct.pack("<I", 900))) == "importing.bad_workbook"


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (lambda sheet: sheet.replace(b"<sheetData>", b"<sheetData>" + b"<row/>" * 700_000), "importing.too_many_rows"),
        (lambda sheet: b'<!DOCTYPE a [<!ENTITY a "a">]>' + sheet, "importing.bad_workbook"),
        (lambda sheet: sheet[:200], "importing.bad_workbook"),
    ],
)
def test_a_workbook_built_to_waste_time_is_refused(content, code):
    assert code_of(with_sheet(content)) == code


def test_sizes():
    head, row = b"name,type,men,points,morale\n", b"Guard,infantry,10,2,B\n"
    assert len(import_file("army", head + row * limits.ARMY_UNITS).document["units"]) == limits.ARMY_UNITS
    assert code_of(head + row * (limits.ARMY_UNITS + 1)) == "invalid"
    assert code_of(head + row * 100_000) == "importing.too_many_rows"
    assert code_of(b" " * (limits.FILE_BYTES + 1)) == "too_large"
    assert code_of(b"[" * 100_000) == "too_deep"


SCRAPS = [b",", b";", b"\t", b"|", b'"', b"\n", b"\r", b"-", b"0", b"9" * 30, b"1e99", b"\xff", b"\x00", b"{", b"=",
          b"1/0", b"%", b"d", "½".encode(), "²".encode(), "٣".encode(), " › 1".encode(), b"|---|\n"]  # fmt: skip
FILES = {
    "army": [sample("army.csv"), sample("army-excel-fr.csv"), b'{"units": [{"nom": "A", "men": 1.5, "type": [1]}]}'],
    "weather": [sample("weather.csv"), sample("weather-fr.md")],
    "ships": [
        sample("ships.csv"),
        *(save(sample_rows("ships.csv")) for save in (workbook, old_workbook, open_document)),
    ],
    "party": [
        b"Name,Post,Level,Navigation\nAna,Captain,3,60\nBo,Cook / Lookout,1,45%",
        sample("cases/army-markdown-marks.md"),
    ],
}


@pytest.mark.parametrize("what", FILES)
@pytest.mark.parametrize("files", [60, pytest.param(1500, marks=pytest.mark.long)])
def test_mangled_files_give_a_valid_document_or_a_worded_refusal(what, files):
    chance, read = random.Random(what), 0
    for _ in range(files):
        raw = bytearray(chance.choice(FILES[what]))
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(raw))
            raw[at : at + chance.choice((0, 0, 1, 5))] = chance.choice(SCRAPS)
        try:
            assert preview(read_file(what, bytes(raw), bundled(), Corrections()), bundled(), "fr")
            document = import_file(what, bytes(raw)).document
        except Refusal as refusal:
            assert refusal.message("en") and refusal.message("fr")
        else:
            assert all(check(one) == one for one in document.get("people", [document]))
            read += 1
    assert files / 50 < read < files
