"""What is exported comes back the same, and never runs as a formula."""

import csv
import io

import pytest
from openpyxl import load_workbook

from support.tables import sample
from weathergage import check
from weathergage.core.definitions import bundled
from weathergage.core.wording import LANGUAGES, render
from weathergage.generate import generate
from weathergage_bridge.importing import import_file
from weathergage_bridge.importing.export import blank_workbook, to_csv

DANGEROUS = ["=1+1", "+SUM(A1)", "-2+3", "@cmd", "'=kept", "a;=1+1", 'b,"=1', "＝1"]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_fleet_comes_back_with_its_crews_and_monsters(lang):
    petrel = {key: value for key, value in bundled().get("ship", "petrel").items() if key in ("name", "hull", "crew")}
    ships = [petrel | {"damage": 0.25, "upgrades": {"speed": -1, "yard": True}}, {"name": "Gull", "hull": "sloop"}]
    fleet = {
        "kind": "fleet",
        "name": "Ours",
        "ships": ships,
        "monsters": [{"name": "Old One", "monster": "kraken"}, {"monster": "kraken"}],
    }
    back = import_file("ships", to_csv(fleet, lang)).document
    assert {key: back[key] for key in fleet} == render(fleet, lang)


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("profile", bundled().all("profile"))
def test_a_generated_force_comes_back(profile, lang):
    force = render(generate({"profile": profile, "count": 3, "seed": 1}), lang)
    back = import_file("army" if "units" in force else "ships", to_csv(force, lang)).document
    for shelf in ("ships", "monsters", "units"):
        assert back.get(shelf, []) == force.get(shelf, [])


@pytest.mark.parametrize("lang", LANGUAGES)
def test_an_army_and_a_region_come_back(lang):
    army = import_file("army", sample("army-excel-fr.csv")).document | {"commander": {"name": "Le duc", "value": 7}}
    assert import_file("army", to_csv(army, lang)).document == army
    weather = import_file("weather", sample("weather-fr.md")).document
    assert import_file("weather", to_csv(weather, lang)).document == weather


def test_a_table_of_weights_is_exported_without_the_rolls_that_it_once_had():
    rows = [{"weight": weight, "wind": "calm", "success": 1, "failure": 0} for weight in (1, 3)]
    region = {"kind": "weather", "name": "Doldrums", "rows": [row | {"from": 1, "to": 10} for row in rows]}
    assert import_file("weather", to_csv(check(region))).document["rows"] == rows


@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_cell_runs_as_a_formula_whichever_separator_opens_it(lang):
    units = [{"name": name, "type": "infantry", "men": 10, "points": 1, "morale": "C"} for name in DANGEROUS]
    written = to_csv({"kind": "army", "name": "=title", "units": units}, lang)
    for separator in ",;\t":
        rows = csv.reader(io.StringIO(written.decode("utf-8-sig")), delimiter=separator)
        assert not [cell for row in rows for cell in row if cell.lstrip().startswith(tuple("=+-@＝"))]
    back = import_file("army", written).document
    assert (back["name"], back["units"]) == ("=title", units)


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize(
    ("what", "field", "row"),
    [
        ("ships", "ships", ["Gull", "Sloop"]),
        ("army", "units", ["Guard", "Archers", "10", "1,5", "B"]),
        ("weather", "rows", ["1-6", "Breeze", "Astern", "5", "1", "0.5"]),
    ],
)
def test_a_blank_spreadsheet_imports_once_filled_in(what, field, row, lang):
    book = load_workbook(io.BytesIO(blank_workbook(what, lang, bundled())))
    book.active.append(row)
    filled = io.BytesIO()
    book.save(filled)
    imported = import_file(what, filled.getvalue())
    assert (len(imported.document[field]), imported.notes) == (1, [])
