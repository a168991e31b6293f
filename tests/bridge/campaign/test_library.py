"""The GM's own definitions: edited, imported, and shared as packs."""

import json
import re

import pytest
from click.testing import CliRunner

from support.api import ok
from support.campaigns import SAMPLE, change, document, everything, refused, switch, upload
from support.pdf import pdf_text
from support.tables import SAMPLES, sample
from weathergage.checking import kinds
from weathergage.core.definitions import bundled
from weathergage.core.ids import identified
from weathergage.core.wording import catalogue
from weathergage_bridge.cli import cli


def run(*arguments):
    return CliRunner().invoke(cli, list(map(str, arguments)))


def own(api, kind):
    return [entry["id"] for entry in ok(api.get("/catalogue?campaign=sample"))["kinds"][kind] if entry["own"]]


def test_every_kind_has_a_shelf():
    assert [kind for kind in kinds() if f"ui.library.kind.{kind}" not in catalogue("en")] == ["pack"]


def test_a_change_reaches_new_games_and_their_sheets_and_a_game_under_way_keeps_its_own(api):
    under_way = api.start("duel", campaign="sample")
    figures = document(api, "hull", "brigantine")["naval_grid"] | {"hull_points": 337}
    change(api, "hull", "brigantine", naval_grid=figures)
    for game, changed in [(under_way, False), (api.start("duel", campaign="sample"), True)]:
        assert ("337" in json.dumps(api.game(game)["view"])) == changed
        assert bool(re.search(r"\b337\b", pdf_text(api.get(f"/games/{game['id']}/print/ship.pdf").data))) == changed


def test_a_value_put_back_leaves_no_house_copy(api):
    switch(api, "naval_grid", carry_damage=True)
    assert own(api, "rules") == ["naval_grid"]
    assert ok(api.get("/bundled/rules/naval_grid"))["document"] == bundled().get("rules", "naval_grid")
    switch(api, "naval_grid", carry_damage=False)
    assert own(api, "rules") == []


def test_a_new_document_never_takes_the_id_of_another_even_in_the_bin(api):
    def add():
        return ok(api.post(f"{SAMPLE}/documents/ship?join=true", {"name": "Pétrel", "hull": "sloop"}))["id"]

    first = add()
    ok(api.delete(f"{SAMPLE}/documents/ship/{first}"))
    assert (first, add()) == ("petrel_2", "petrel_3")
    assert [ship["id"] for ship in ok(api.get(SAMPLE))["ships"]] == ["petrel", "petrel_3"]


def test_a_mistake_comes_back_with_its_field(api):
    reply = api.post(f"{SAMPLE}/documents/ship", {"name": "Gull", "hull": "sloop", "morale": 400})
    assert [problem["path"] for problem in reply.json["problems"]] == [["morale"]]


def test_a_preview_saves_nothing_and_a_save_is_all_or_nothing(api):
    before = everything(api)
    preview = ok(api.post("/import/army?lang=fr", upload(sample("army-excel-fr.csv"))))
    assert preview["table"][1] == ["Garde d'Aubéron", "Infanterie", 1200, 2.5, "B"]
    pasted = ok(api.post("/import/weather", {"text": sample("weather-fr.md").decode()}))["document"]
    wrong = api.post("/import/army", {"text": "name,type,men,points,morale\nA,foot,x,1,B\nB,foot,1,y,B"})
    assert [problem["message"][:5] for problem in wrong.json["problems"]] == ["Row 2", "Row 3"]
    assert refused(api.post(f"{SAMPLE}/documents", {"documents": [preview["document"], pasted | {"die": 9}]}))
    assert everything(api) == before
    ok(api.post(f"{SAMPLE}/documents", {"documents": [preview["document"], pasted]}))
    table = api.get(f"{SAMPLE}/documents/weather/mer_des_brumes/table.csv").data
    assert ok(api.post("/import/weather", upload(table)))["document"] == identified(pasted)
    assert api.get("/import/ships/blank.xlsx").data.startswith(b"PK")


def test_a_pack_takes_what_it_needs_to_another_campaign_and_to_the_command_line(api, tmp_path):
    hull = ok(api.post(f"{SAMPLE}/documents/hull", document(api, "hull", "sloop") | {"name": "Xebec"}))
    ship = ok(api.post(f"{SAMPLE}/documents/ship", {"name": "Zahra", "hull": hull["id"]}))
    raw = api.post(f"{SAMPLE}/pack/export", {"only": [{"kind": "ship", "id": ship["id"]}]}).data
    before = everything(api)
    listed = ok(api.post("/campaigns/default/pack/import", upload(raw) | {"preview": True}))["entries"]
    assert [(entry["name"], entry["replaces"]) for entry in listed] == [("Zahra", False), ("Xebec", False)]
    for spoilt, code in [({"format": 99}, "newer_format"), ({"entries": [ship]}, "invalid")]:
        content = json.dumps(json.loads(raw) | spoilt).encode()
        assert refused(api.post("/campaigns/default/pack/import", upload(content))) == code
    assert everything(api) == before
    ok(api.post("/campaigns/default/pack/import", upload(raw)))
    assert document(api, "ship", ship["id"], "/campaigns/default") == ship
    (tmp_path / "pack.json").write_bytes(raw)
    (tmp_path / "ships.csv").write_bytes(b"name,hull\nNour,xebec\n")
    assert run("import", "ships", tmp_path / "ships.csv").exit_code == 1
    result = run("import", "ships", tmp_path / "ships.csv", "--pack", tmp_path / "pack.json")
    assert json.loads(result.stdout)["ships"] == [{"name": "Nour", "hull": "xebec"}]


@pytest.mark.parametrize(("what", "name"), [("army", "army-excel-fr.csv"), ("weather", "weather-fr.md")])
def test_the_command_writes_a_document_that_checks(tmp_path, what, name):
    assert run("import", what, SAMPLES / name, "-o", tmp_path / "out.json").exit_code == 0
    assert run("check", tmp_path / "out.json").exit_code == 0


def test_the_command_names_each_mistake_and_writes_nothing(tmp_path):
    table, output = tmp_path / "army.csv", tmp_path / "out.json"
    table.write_bytes(b"name,type,men,points,morale\nA,foot,x,1,B\nB,foot,1,1,Z\n")
    output.write_bytes(b"kept")
    result = run("import", "army", table, "-o", output)
    assert (result.exit_code, result.stdout, output.read_bytes()) == (1, "", b"kept")
    assert all(part in result.stderr for part in ("army.csv", "Row 2, column “men”", "Row 3, column “morale”"))
