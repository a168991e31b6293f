"""The real extension's popup, and the stand-in for Foundry reaching the bridge through it from a public http site."""

import io
import json
import zipfile

from playwright.sync_api import expect

from support.api import ok
from support.foundry import World
from support.page import new_tab, overflowing

#: What the extension answers a page, or null if it is silent.
ASK = """(message) => new Promise((resolve) => {
  addEventListener("message", ({data}) => data.weathergage === "answer" && data.id === "asked" && resolve(data));
  postMessage({weathergage: "ask", id: "asked", ...message}, location.origin);
  setTimeout(resolve, message.patience ?? 30000, null);
})"""
#: What a GM does under "Site access" in the browser's list of extensions. A test cannot answer the browser's question.
ALLOW = "([id, site]) => chrome.developerPrivate.addHostPermission(id, site)"


def ask(tab, path, **more):
    return tab.page.evaluate(ASK, {"type": "request", "method": "GET", "path": path, **more})


def finds(tab, finding):
    tab.open()
    tab.window.locator(f"[data-finding={finding}]").wait_for()


def test_the_zip_holds_all_that_its_manifest_names_in_both_languages(api):
    archive = zipfile.ZipFile(io.BytesIO(api.get("//extension.zip", headers={"Authorization": None}).data))
    manifest = json.loads(archive.read("manifest.json"))
    named = [manifest["background"]["service_worker"], *manifest["content_scripts"][0]["js"], "icon.png"]
    assert set(named) <= set(archive.namelist())
    assert manifest["host_permissions"] == ["http://127.0.0.1/*"]
    for lang in ("en", "fr"):
        # The browser's limit.
        assert 0 < len(json.loads(archive.read(f"_locales/{lang}/messages.json"))["description"]["message"]) <= 132


def test_the_popup_finds_the_bridge_pairs_though_closed_meanwhile_and_notices_revocation(extension, bridge):
    browser = extension(lang="fr")
    popup = browser.popup()
    port = popup.locator("[name=port]")
    port.fill("70000")
    port.blur()
    expect(popup.locator("[data-finding]")).to_contain_text("Un port est un nombre entier")
    bridge.stop()
    expect(popup.locator("[data-finding=not_running]")).to_contain_text(bridge.url)
    bridge.start()
    popup.locator("[name=site]").fill("https://app.roll20.net/editor/")
    popup.locator("[data-action=approve-site]").click()
    popup.get_by_text("Roll20 n’a pas besoin").wait_for()
    assert overflowing(popup) == []

    popup.locator("[data-action=pair]").click()
    code = popup.locator("output").inner_text()
    browser.stop_worker(popup)
    popup.close()
    bridge.api.approve(code)
    popup = browser.popup()
    popup.locator("[data-finding=connected]").wait_for()
    assert popup.evaluate("chrome.storage.local.get(null)") == {"lang": "fr"}

    popup.locator("[name=lang]").select_option("en")
    (paired,) = ok(bridge.api.get("/clients"))["paired"]
    ok(bridge.api.delete(f"/clients/{paired['id']}"))
    expect(popup.locator("[data-action=pair]")).to_have_text("Ask to pair")
    assert popup.errors == []


def test_a_public_http_foundry_works_once_approved_and_no_other_page_gets_anything(extension, bridge):
    world = World(bridge, 14, host="foundry.example")
    neighbour = World(bridge, 14, host="foundry.example")
    spaces = ",".join(f"127.0.0.1:{each.port}=public" for each in (world, neighbour))
    browser = extension(flags=[f"--ip-address-space-overrides={spaces}"])
    try:
        gm = world.enter(browser.context).ready()
        finds(gm, "plain_http")
        expect(gm.window.locator("[data-way=extension]")).to_have_attribute("href", f"{bridge.url}/extension.zip")

        settings = new_tab(browser.context)
        settings.goto("chrome://extensions")
        settings.evaluate(ALLOW, [browser.id, "http://foundry.example/*"])
        settings.close()
        popup = browser.popup()
        popup.locator("[name=site]").fill(f"{world.origin}/game")
        popup.locator("[data-action=approve-site]").click()
        popup.get_by_text("Now reload").wait_for()

        gm.reload()
        gm.page.evaluate("addEventListener('message', ({data}) => (window.heard += JSON.stringify(data)))")
        finds(gm, "unpaired")
        world.pair_by_hand()
        heard = gm.page.evaluate("heard + JSON.stringify(localStorage)")
        assert '"status":"paired"' in heard
        (pairing,) = bridge.bridge.pairings._open
        assert pairing.token not in heard
        assert pairing.secret not in heard

        game = gm.macro("start", "duel")
        browser.stop_worker(popup)
        gm.macro("createScene", game["id"])
        gm.macro("act", game["id"], {"type": "note", "text": "Through the extension"})
        assert "Through the extension" in gm.chat()[-1]
        assert {picture[:4] for picture in world.server.uploads.values()} == {b"\x89PNG"}
        assert ask(gm, "/../../extension.zip", binary=True).keys() == {"weathergage", "id", "unreachable"}
        assert gm.page.evaluate(ASK, {"type": "settings"})["unreachable"]

        # The same host on another port has the content script, since the browser's permissions know no ports.
        other = neighbour.enter(browser.context).ready()
        finds(other, "unapproved")
        assert ask(other, "/games")["unreachable"]

        assert ask(gm, "/games")["status"] == 200
        popup.locator("[data-action=withdraw]").click()
        expect(popup.locator("[data-site]")).to_have_count(0)
        assert ask(gm, "/games")["unreachable"]
        gm.reload()
        assert ask(gm, "/health", patience=1000) is None
    finally:
        world.close()
        neighbour.close()
