"""Files as GMs save them give the same result as the clean file, or a message that names the place and the cause."""

import datetime
import json
import unicodedata

import pytest

from support.tables import old_workbook, open_document, sample, sample_rows, separated, workbook
from weathergage.core.definitions import bundled
from weathergage.core.errors import Refusal
from weathergage.core.wording import say
from weathergage_bridge.importing import import_file
from weathergage_bridge.importing.corrections import Corrections, WordChoice
from weathergage_bridge.importing.reading import read_file

FIELDS = {"army": "units", "weather": "rows", "ships": "ships"}
ARMY = "name,type,men,points,morale\n"
WEATHER = ["roll", "wind", "success", "failure"]


def read(what, raw):
    return import_file(what, raw.encode() if isinstance(raw, str) else raw).document[FIELDS[what]]


def refusal(what, raw, lang="en"):
    with pytest.raises(Refusal) as caught:
        read(what, raw)
    return caught.value.message(lang)


def notes(what, raw):
    return " ".join(say(note, "en") for note in import_file(what, raw).notes)


def test_both_armies_import_alike():
    assert read("army", sample("army.csv")) == read("army", sample("army-excel-fr.csv")) == [
        {"name": "Garde d'Aubéron", "type": "infantry", "men": 1200, "points": 2.5, "morale": "B"},
        {"name": "Éclaireurs du Nord", "type": "cavalry", "men": 150, "points": 4, "morale": "C"},
        {"name": "Archers de Valcœur", "type": "archers", "men": 300, "points": 1.5, "morale": "Elite"},
    ]  # fmt: skip
    assert import_file("army", sample("army-excel-fr.csv")).document["name"] == "Armée du duc"


def test_both_weather_tables_import_alike():
    french = import_file("weather", sample("weather-fr.md")).document
    assert (french["name"], french["die"]) == ("Mer des Brumes", 8)
    assert french["rows"] == read("weather", sample("weather.csv"))
    assert [(row["from"], row["to"], row["failure"], row.get("drift")) for row in french["rows"]] == [
        (1, 1, 0, None), (2, 4, 0.5, None), (5, 6, 0.5, None), (7, 7, 1, True), (8, 8, -1, None),
    ]  # fmt: skip


def test_the_source_table_pasted_as_it_stands_is_the_generic_table():
    pasted = "Some prose, with commas; and more.\n" + sample("weather-generic-fr.md").decode() + "3 - Next section\n"
    document, generic = import_file("weather", pasted.encode()).document, bundled().get("weather", "generic")
    assert (document["die"], document["rows"]) == (
        generic["die"],
        [{key: row[key] for key in row if key != "id"} for row in generic["rows"]],
    )


def markdown(rows):
    return "\n".join("| " + " | ".join(row) + " |" for row in [rows[0], [":--"] * len(rows[0]), *rows[1:]])


def without_accents(cell):
    return unicodedata.normalize("NFD", cell).encode("ascii", "ignore").decode()


FORMS = {
    "semicolons and decimal commas": lambda rows: separated([[c.replace(".", ",") for c in r] for r in rows], ";"),
    "tabs": lambda rows: separated(rows, "\t"),
    "mark": lambda rows: separated(rows).encode("utf-8-sig"),
    "windows": lambda rows: separated(rows).encode("cp1252"),
    "utf-16": lambda rows: separated(rows, "\t").encode("utf-16"),
    "utf-16 with no mark": lambda rows: separated(rows).encode("utf-16-be"),
    "old mac": lambda rows: separated(rows).replace("\r\n", "\r").encode("mac_roman"),
    "decomposed accents": lambda rows: unicodedata.normalize("NFD", separated(rows)),
    "excel hint": lambda rows: "sep=;\n" + separated(rows, ";"),
    "titles and gaps": lambda rows: separated([["My table"], [], rows[0], ["", ""], *rows[1:], []]),
    "extra columns": lambda rows: separated([["", *row, "Remarks"] for row in rows]),
    "reversed columns": lambda rows: separated([row[::-1] for row in rows]),
    "shouted headers": lambda rows: separated([[cell.upper() for cell in rows[0]], *rows[1:]]),
    "repeated header": lambda rows: separated([*rows[:2], rows[0], *rows[2:]]),
    "markdown": markdown,
    "fenced": lambda rows: f"```csv\n{separated(rows)}```\n",
    "xlsx": lambda rows: workbook([["Title"], [], *rows]),
    "xls": old_workbook,
    "ods": open_document,
    "json records": lambda rows: json.dumps([dict(zip(rows[0], row, strict=True)) for row in rows[1:]]),
    "json lists": json.dumps,
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("what", FIELDS)
def test_every_form_gives_the_same_result_as_the_clean_file(what, form):
    assert read(what, FORMS[form](sample_rows(f"{what}.csv"))) == read(what, sample(f"{what}.csv"))


@pytest.mark.parametrize("spell", [str.upper, str.lower, without_accents])
def test_french_values_in_any_case_with_or_without_accents(spell):
    source = sample("weather-fr.md").decode().replace("–", "-").replace("½", "0,5")
    assert read("weather", spell(source)) == read("weather", sample("weather.csv"))


def test_french_ships_with_dice_as_people_write_them():
    table = "Navire;Classe;État;PN;Puissance de feu\nL'Aube;FRÉGATE;tres endommage;1\u202f250;1D100 + 30\n"
    figures = {"hull_points": 1250, "firepower": "1d100+30"}
    assert read("ships", table) == [
        {"name": "L'Aube", "hull": "frigate", "status": "badly_damaged", "naval_grid": figures}
    ]


def test_a_ship_with_no_hull_borrows_the_nearest_and_says_so():
    table = b"name,hull points\nGull,249\n"
    assert read("ships", table)[0]["hull"] == "brigantine"
    assert "Row 2, proposed: the figures that it lacks come from the nearest hull" in notes("ships", table)


@pytest.mark.parametrize("men", ["1 200", "1\xa0200", '"1,200"', "1.200", "1'200", "1200.0", "1.2E3"])
def test_thousands(men):
    assert read("army", f"{ARMY}Guard,infantry,{men},2,B")[0]["men"] == 1200


def test_a_number_with_two_readings_is_settled_by_its_table_or_refused():
    head = "nom;type;effectif;points;moral\nGarde;Infanterie;100;1,250;B\n"
    assert "Row 2, column “points”: “1,250” could be 1.25 or 1250" in refusal("army", head)
    assert read("army", head + "Milice;Infanterie;100;0,5;E")[0]["points"] == 1.25


@pytest.mark.parametrize("date", [datetime.datetime(2025, 4, 2), "02-avr", "4-Feb", "02/04/2025", 45749])
def test_a_range_that_became_a_date_is_named(date):
    message = refusal("weather", workbook([WEATHER, [1, "Calm", 0, 0], [date, "Light", 1, 0.5]]))
    assert "Row 3, column “roll”" in message
    assert "is a date" in message


@pytest.mark.parametrize(
    ("what", "table", "expected"),
    [
        ("army", ARMY + "Guard,dragons,10,2,B", "Row 2, column “type”: “dragons” is not known. Use one of: Infantry"),
        ("army", ARMY + "\n,infantry,10,2,B", "Row 3, column “name”: this cell is empty"),
        ("army", ARMY + "Guard,infantry,10.5,2,B", "must be a whole number"),
        ("army", ARMY + "Guard,infantry,0,2,B", "Row 2, column “men”"),
        ("army", ARMY + "Guard,infantry,10,2,5,B", "Row 2: there are more cells than headers"),
        ("army", ARMY + '"Guard,infantry,10,2,B\nScouts,cavalry,5,2,B', "Row 2: a quotation mark"),
        ("army", "men,points\n10,2", "No column was read as “Name”"),
        ("army", "name,men,men\nGuard,10,20", "this column and “men” mean the same"),
        ("army", ARMY, "no rows"),
        ("army", ARMY.encode() + "É".encode() + b"\xe9,infantry,1,1,B", "Row 2: the file mixes two encodings"),
        ("army", b"\xd0\xcf\x11\xe0 old", "This workbook is damaged"),
        ("army", '{"format": 99, "units": []}', "newer"),
        ("army", '{"kind": "fleet", "ships": []}', "“fleet”, not “army”"),
        ("ships", "name,hull,speed\nGull,sloop,2d", "Row 2, column “speed”"),
        ("weather", separated([WEATHER, ["1-2", "Light", 1, 0], [4, "Storm", 1, 0]]), "no row covers a roll of 3"),
        ("weather", separated([WEATHER, ["1-2", "Light", 1, 0], [2, "Storm", 1, 0]]), "a roll of 2 is not free"),
        ("weather", "d6,wind,success,failure\n1-4,Light,1,0", "names a d6, but the rows end at 4"),
        ("weather", separated([WEATHER, [1, "Storm", 1, "1 sideways"]]), "is not a distance"),
    ],
)
def test_mistakes_are_named(what, table, expected):
    assert expected in refusal(what, table)
    assert refusal(what, table, "fr") != refusal(what, table)


def test_whatever_is_left_out_is_said():
    rows = sample_rows("army.csv")
    raw = workbook(
        [[*rows[0], "Banner"], [*rows[1], "red"], ["Total", "", 1200]],
        lambda book: [book.create_sheet("Orcs").append(rows[0]), book["Orcs"].append(rows[2])],
    )
    assert len(read("army", raw)) == 1
    assert all(part in notes("army", raw) for part in ("Banner", "Row 3 (“Total”)", "The table “Orcs”"))


def test_a_merged_cell_counts_for_each_of_its_rows():
    rows = [[*WEATHER, "direction"], [1, "Light", 1, 0, "Astern"], [2, "Storm", 1, 0]]
    raw = workbook(rows, lambda book: book.active.merge_cells("E2:E3"))
    assert [row["direction"] for row in read("weather", raw)] == ["astern", "astern"]


def test_a_formula_with_no_result_is_not_taken_for_an_empty_cell():
    raw = workbook([["name", "hull", "morale"], ["Gull", "Sloop", "=30+30"]])
    assert "Row 2, column “morale”: this formula" in refusal("ships", raw)


def test_a_type_may_be_one_of_the_librarys_troop_types():
    units = read("army", ARMY + "A,chevaliers,40,9,A\nB,Pikemen,90,2,C\nC,archers,50,2,C")
    assert [(unit["type"], unit.get("troop")) for unit in units] == [
        ("cavalry", "knights"),
        ("infantry", "pikemen"),
        ("archers", None),
    ]
    assert "Infantry, Cavalry" in refusal("army", ARMY + "A,wombats,40,9,A")


@pytest.mark.parametrize(
    ("what", "file", "choice"),
    [("ships", "army.csv", "An army"), ("weather", "army.csv", "An army"), ("army", "weather.csv", "A region's")],
)
def test_a_table_of_another_kind_is_named_as_such(what, file, choice):
    assert f"Choose “{choice}" in refusal(what, sample(file))


@pytest.mark.parametrize(
    ("words", "direction", "difficulty"),
    [
        ("Vent léger contraire", "ahead", 18),
        ("Moderate tailwind", "astern", 8),
        ("Light rain with fog ahead", None, 12),
        ("Tempête de dos", "astern", 20),
    ],
)
def test_a_direction_in_the_weathers_own_name_counts(words, direction, difficulty):
    (row,) = read_file("weather", f"d6;Wind\n1-6;{words}\n".encode(), bundled(), Corrections()).document["rows"]
    assert (row.get("direction"), row["difficulty"]) == (direction, difficulty)


@pytest.mark.parametrize(("match", "remembered"), [("newcastle_collier", 1), ("new", 0), ("nearest", 0)])
def test_a_word_is_remembered_only_for_a_hull_that_the_campaign_has(match, remembered):
    definitions = bundled().overlay([bundled().get("hull", "fluyt") | {"id": "newcastle_collier", "name": "Collier"}])
    corrections = Corrections(words=[WordChoice("Cat", match)])
    reading = read_file("ships", b"Name,Hull\nFreelove,Cat", definitions, corrections)
    assert len(reading.records.vocabulary.documents()) == remembered
