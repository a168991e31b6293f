"""Editors, house rules, import, packs, the bin and backups, on the bridge's page."""

import json

import pytest
from playwright.sync_api import expect

from support.api import ok
from support.downloads import downloaded
from support.foundry import one_version
from support.page import action, enter, field, go, open_game, open_page, open_tab, overflowing
from support.tables import SAMPLES, sample
from weathergage.core.definitions import bundled

HERE = "/campaigns/default"


def stored(bridge, kind, key):
    return ok(bridge.api.get(f"{HERE}/documents/{kind}/{key}"))


def edit(page, kind, key):
    go(page, "library")
    if not page.locator(f"[data-shelf={kind}]").is_visible():
        page.locator(".wg-shelves summary").click()
    page.locator(f"[data-shelf={kind}]").click()
    page.locator(f"[data-action=edit][data-id={key}]").click()


def save(page):
    action(page, "save").click()
    expect(page.locator(".wg-editor")).to_have_count(0)


def library_tab(page, tab):
    go(page, "library")
    page.locator(f"[data-tab={tab}]").click()


def test_a_value_is_refused_beside_its_field_then_saved_as_a_house_rule_and_reset(browser, bridge):
    page = open_page(browser, bridge)
    edit(page, "hull", "sloop")
    enter(page, "naval_grid.speed", "2d")
    action(page, "save").click()
    speed = page.locator(".wg-fields > .wg-field", has=field(page, "naval_grid.speed")).last
    expect(speed.locator(".wg-error")).to_contain_text("2d")
    enter(page, "naval_grid.speed", "3d6")
    save(page)
    assert stored(bridge, "hull", "sloop")["naval_grid"]["speed"] == "3d6"
    edit(page, "hull", "sloop")
    expect(speed.locator(".wg-origin")).to_have_text("house")
    speed.locator(".wg-provenance button").click()
    save(page)
    assert stored(bridge, "hull", "sloop") == bundled().get("hull", "sloop")
    assert page.errors == []


@pytest.mark.parametrize(("lang", "width"), [("fr", 420), pytest.param("en", 1280, marks=pytest.mark.long)])
def test_every_kind_opens_in_an_editor_and_saves_unchanged(browser, bridge, lang, width):
    page = open_page(browser, bridge, lang=lang, width=width)
    go(page, "library")
    for kind in page.locator("[data-shelf]").evaluate_all("all => all.map((shelf) => shelf.dataset.shelf)"):
        if bundled().all(kind):
            edit(page, kind, next(iter(bundled().all(kind))))
            action(page, "save").wait_for()
            assert overflowing(page) == [], kind
            save(page)
    for game in bundled().all("rules"):
        library_tab(page, "rules")
        page.locator(f"[data-action=tables][data-id={game}]").click()
        save(page)
    assert bridge.api.post(f"{HERE}/pack/export", {}).json["entries"] == []
    assert page.errors == []


def test_a_new_row_of_a_table_needs_no_id_and_makes_the_table_the_gms(browser, bridge):
    page = open_page(browser, bridge)
    library_tab(page, "rules")
    page.locator("[data-action=tables][data-id=mass_battle]").click()
    count = len(bundled().get("rules", "mass_battle")["strategic"]["rows"])
    page.locator("[data-action=add-row]").first.click()
    enter(page, f"strategic.rows.{count}.name", "Dragons overhead")
    expect(field(page, f"strategic.rows.{count}.id")).to_have_count(0)
    save(page)
    book = stored(bridge, "rules", "mass_battle")
    assert (book["strategic"]["rows"][-1]["name"], book["strategic"]["origin"]) == ("Dragons overhead", "house")
    assert book["experience"]["origin"] == "source"


def test_a_switch_reaches_a_game_under_way_only_when_applied(browser, bridge):
    game = bridge.api.start("crossing")
    page = open_page(browser, bridge)
    library_tab(page, "rules")
    field(page, "switches.officers_roll").uncheck()
    page.locator(".wg-toast").wait_for()
    assert bridge.api.game(game)["view"]["rules"]["officers_roll"]
    open_game(page, game)
    open_tab(page, "handover")
    action(page, "apply-rules").click()
    expect(action(page, "apply-rules")).to_have_count(0)
    assert not bridge.api.game(game)["view"]["rules"]["officers_roll"]


def test_tables_come_in_by_upload_and_by_paste_and_leave_as_a_pack(browser, bridge, tmp_path):
    page = open_page(browser, bridge)
    library_tab(page, "import")
    page.locator("[data-subject=army]").check()
    page.locator("[data-file=choose-table]").set_input_files(SAMPLES / "army-excel-fr.csv")
    expect(page.locator(".wg-import-table tbody tr").last.locator("[data-cell]").first).to_have_value(
        "Archers de Valcœur"
    )
    action(page, "keep-import").click()
    expect(page.locator(".wg-listed").first).to_contain_text("Armée du duc")

    library_tab(page, "import")
    page.locator("[data-subject=weather]").check()
    assert downloaded(page, "blank").startswith(b"PK")
    table = sample("weather-fr.md").decode()
    action(page, "paste").fill(table.replace("2 à 4", "02-avr"))
    expect(page.locator(".wg-error")).to_contain_text("“D8”: “02-avr” is a date")
    action(page, "paste").fill(table)
    action(page, "keep-import").click()
    expect(page.locator(".wg-listed").first).to_contain_text("Mer des Brumes")

    library_tab(page, "packs")
    (pack := tmp_path / "pack.json").write_bytes(downloaded(page, "export-pack"))
    assert [entry["kind"] for entry in json.loads(pack.read_bytes())["entries"]] == ["army", "weather"]
    page.locator(".wg-top select").first.select_option("sample")
    page.locator("[data-tab=packs]").click()
    page.locator("[data-file=choose-pack]").set_input_files(pack)
    action(page, "add-pack").click()
    expect(page.locator(".wg-check", has_text="Mer des Brumes")).to_be_visible()
    assert page.errors == []


def test_the_bin_and_the_backups_bring_things_back(browser, bridge):
    game = bridge.api.start("duel")
    ok(bridge.api.delete(f"/games/{game['id']}"))
    page = open_page(browser, bridge)
    go(page, "campaign")
    page.locator("[data-tab=files]").click()
    action(page, "put-back").click()
    expect(action(page, "put-back")).to_have_count(0)
    action(page, "back-up").click()
    action(page, "restore-backup").wait_for()
    ok(bridge.api.post(f"{HERE}/logbook", {"title": "Treasure", "money": 50}))
    action(page, "restore-backup").click()
    action(page, "confirm").click()
    expect(page.locator(".wg-purse b")).to_have_text("0")
    expect(action(page, "open-game")).to_be_visible()
    assert page.errors == []


@one_version
def test_the_campaign_and_the_library_work_inside_the_foundry_stand_in(foundry):
    world = foundry(players=0)
    world.start("crossing", 1)
    window = world.gm.window
    window.locator("[data-nav=campaign]").click()
    window.locator("[data-tab=files]").click()
    expect(window).to_contain_text("Backups are restored from Weathergage's own page")
    assert downloaded(world.gm.page, "export-campaign").startswith(b"\x1f\x8b")
    window.locator("[data-nav=library]").click()
    window.locator("[data-tab=import]").click()
    window.locator("[data-file=choose-table]").set_input_files(SAMPLES / "ships.csv")
    window.locator("[data-action=keep-ships]").click()
    expect(window.locator(".wg-listed").first).to_contain_text("Cœur de Chêne")


def test_a_troop_type_fills_its_row_and_the_draft_outlives_a_reload_and_the_back_button(browser, bridge):
    page = open_page(browser, bridge)
    go(page, "library")
    page.locator("[data-shelf=army]").click()
    action(page, "new").click()
    field(page, "units.0.troop").select_option(label="Pikemen")
    expect(field(page, "units.0.name")).to_have_value("Pikemen")
    enter(page, "units.0.men", 33)
    field(page, "units.0.troop").select_option(label="Knights")
    expect(field(page, "units.0.name")).to_have_value("Knights")
    enter(page, "name", "Escort")
    page.reload()
    expect(field(page, "name")).to_have_value("Escort")
    page.go_back()
    expect(page.locator("[data-shelf=army]")).to_have_attribute("aria-current", "true")
    action(page, "new").click()
    save(page)
    (unit,) = stored(bridge, "army", "escort")["units"]
    assert [unit[key] for key in ("troop", "type", "men", "points", "morale")] == ["knights", "cavalry", 33, 10, "A"]
    page.go_back()
    expect(field(page, "name")).to_have_value("")


def test_no_switch_is_called_a_house_rule_until_it_is_changed(browser, bridge):
    page = open_page(browser, bridge)
    library_tab(page, "rules")
    expect(page.locator(".wg-origin", has_text="ours").first).to_be_visible()
    expect(page.locator(".wg-origin", has_text="house")).to_have_count(0)


def test_a_draft_keeps_what_the_campaign_changed_meanwhile_and_warns_of_a_clash(browser, bridge):
    def meanwhile(**fields):
        go(page, "campaign")
        ok(bridge.api.put(f"{HERE}/documents/ship/petrel", stored(bridge, "ship", "petrel") | fields))
        go(page, "library")

    page = open_page(browser, bridge)
    edit(page, "ship", "petrel")
    enter(page, "morale", 77)
    meanwhile(hands=13)
    expect(field(page, "hands")).to_have_value("13")
    expect(page.locator(".wg-editor")).not_to_contain_text("the same fields")
    meanwhile(morale=20)
    expect(page.locator(".wg-editor")).to_contain_text("the same fields")
    save(page)
    assert [stored(bridge, "ship", "petrel")[name] for name in ("hands", "morale")] == [13, 77]


def test_a_form_is_as_it_was_left_after_a_look_at_another_screen(browser, bridge):
    page = open_page(browser, bridge)
    go(page, "library")
    page.locator("[data-shelf=ship]").click()
    action(page, "new").click()
    enter(page, "name", "Wren")
    field(page, "hands").fill("500")
    go(page, "campaign")
    go(page, "library")
    expect(field(page, "name")).to_have_value("Wren")
    expect(page.locator(".wg-editor")).to_contain_text("500 hands aboard")
    action(page, "to-shelves").click()
    action(page, "carry-on").click()
    save(page)
    assert stored(bridge, "ship", "wren")["hands"] == 500
    expect(action(page, "carry-on")).to_have_count(0)


def test_a_second_tab_left_open_undoes_nothing(browser, bridge):
    page = open_page(browser, bridge)
    library_tab(page, "rules")
    field(page, "switches.weather_must_differ").wait_for()
    ok(
        bridge.api.put(
            f"{HERE}/documents/rules/voyage", stored(bridge, "rules", "voyage") | {"sighting_difficulty": 15}
        )
    )
    field(page, "switches.weather_must_differ").check()
    page.locator(".wg-toast").wait_for()
    book = stored(bridge, "rules", "voyage")
    assert (book["sighting_difficulty"], book["switches"]["weather_must_differ"]) == (15, True)


def test_a_crew_brought_aboard_is_in_the_draft_after_a_reload(browser, bridge):
    ok(bridge.api.post(f"{HERE}/documents/crew", {"name": "Old hands", "crew": [{"name": "Bo"}]}))
    page = open_page(browser, bridge)
    edit(page, "ship", "petrel")
    action(page, "bring-crew").click()
    page.locator("dialog select").select_option(label="Old hands")
    action(page, "confirm").click()
    expect(page.locator("dialog")).to_have_count(0)
    page.reload()
    save(page)
    assert [member["name"] for member in stored(bridge, "ship", "petrel")["crew"]] == ["Bo"]
