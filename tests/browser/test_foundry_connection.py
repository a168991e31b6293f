"""Pairing and the connection test, with Chromium's own rules on which pages may call this computer."""

from base64 import b64encode

import pytest
from playwright.sync_api import expect

from support.api import ok
from support.foundry import PATIENCE, World, one_version

SAFARI = "Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.5 Safari/605.1.15"
LIST_GAMES = """import("/modules/weathergage/foundry/relay.js")
  .then((relay) => relay.throughGM({method: "GET", path: "/relay/games"}))"""
#: A stand-in for the extension's side of the talk, already paired.
EXTENSION = """addEventListener("message", async ({data}) => data.weathergage === "ask"
  && postMessage({weathergage: "answer", id: data.id, ...(await extension(data))}))"""


def extension_for(bridge, *, approved):
    def answer(asked):
        if asked["type"] == "hello":
            return {"approved": approved}
        try:
            reply = bridge.api.request(asked["method"], asked["path"], asked.get("body"))
        except OSError:
            return {"unreachable": True}
        if asked.get("binary"):
            return {"status": reply.status_code, "base64": b64encode(reply.data).decode(), "mime": reply.mimetype}
        return {"status": reply.status_code, "body": reply.json}

    return answer


def finds(tab, finding):
    """Wait for a finding, and say whether it comes with the extension and the bridge's page as ways round."""
    tab.window.locator(f"[data-finding={finding}]").wait_for()
    links = tab.window.locator("[data-finding] [data-way]").evaluate_all("all => all.map(a => a.dataset.way)")
    # Foundry takes an anchor with this attribute for a link to one of its documents.
    assert tab.window.locator("a[data-link]").count() == 0
    assert links in ([], ["extension", "page"])
    return bool(links)


def retest(tab, address=None):
    if address:
        tab.window.locator("[name=address]").fill(address)
    tab.window.locator("[data-action=test]").click()


@pytest.fixture
def hosted(playwright, chromium_options, bridge):
    """Opens the GM's window in a Foundry on the `lan`, or on the internet by `http` or `https`."""
    worlds = {
        "lan": World(bridge, 14, host="foundry.lan"),
        "http": World(bridge, 14, host="foundry.example"),
        "https": World(bridge, 14, host="foundry.example", https=True),
    }
    spaces = [f"127.0.0.1:{world.port}={'local' if name == 'lan' else 'public'}" for name, world in worlds.items()]
    flags = [
        "--no-proxy-server",
        "--host-resolver-rules=MAP foundry.* 127.0.0.1",
        f"--ip-address-space-overrides={','.join(spaces)}",
    ]
    browser = playwright.chromium.launch(**chromium_options | {"args": chromium_options["args"] + flags})

    def visit(name, script="", extension=None, **options):
        context = worlds[name].context(browser, **options)
        context.add_init_script(EXTENSION if extension else script)
        if extension:
            context.expose_function("extension", extension)
        tab = worlds[name].enter(context).ready()
        tab.open()
        return tab

    yield visit
    for world in worlds.values():
        world.close()
    browser.close()


def test_a_public_foundry_is_told_why_it_is_blocked(hosted):
    assert finds(hosted("http"), "plain_http")
    # With no window, Chromium refuses its own question.
    assert finds(hosted("https"), "denied")


@pytest.mark.long
def test_each_other_way_of_hosting_foundry_gets_its_own_cause_and_remedy(hosted, bridge):
    lan, granted = hosted("lan"), hosted("https", permissions=["local-network-access"])
    assert not finds(lan, "unpaired")
    assert not finds(granted, "unpaired")
    assert finds(hosted("https", user_agent=SAFARI), "safari")
    unanswered = "navigator.permissions.query = async () => ({state: 'prompt'})"
    assert finds(hosted("https", unanswered), "not_granted")
    assert not finds(hosted("http", extension=extension_for(bridge, approved=False)), "unapproved")

    helped = hosted("http", extension=extension_for(bridge, approved=True))
    helped.window.locator("[data-nav=foundry]").click()
    assert not finds(helped, "connected")
    game = helped.macro("start", "duel")
    helped.macro("createScene", game["id"])
    helped.macro("act", game["id"], {"type": "note", "text": "Through the extension"})
    assert "Through the extension" in helped.chat()[-1]
    assert {picture[:4] for picture in helped.world.server.uploads.values()} == {b"\x89PNG"}

    bridge.stop()
    finds(helped, "not_running")
    for tab in (lan, granted):
        retest(tab)
        assert not finds(tab, "not_running")
        expect(tab.window).to_contain_text(bridge.url)


@one_version
def test_a_gm_is_led_from_a_wrong_address_to_pairing_and_back_after_revocation(foundry):
    world = foundry(paired=False)
    gm, bridge = world.gm, world.bridge
    assert not [url for url in gm.requests if url.startswith(bridge.url)]
    bridge.stop()
    gm.page.click("[data-menu=open]")
    assert not finds(gm, "not_running")
    retest(gm, "http://192.168.1.20:8717")
    finds(gm, "bad_address")
    retest(gm, f"http://127.0.0.1:{world.port}")
    finds(gm, "other_program")
    bridge.start()
    # The link that the command prints.
    retest(gm, bridge.page_url())
    finds(gm, "unpaired")

    gm.window.locator("[data-action=pair]").click()
    gm.window.locator("output").wait_for()
    (waiting,) = ok(bridge.api.get("/clients"))["waiting"]
    ok(bridge.api.delete(f"/clients/{waiting['id']}"))
    gm.window.get_by_text("The request was refused").wait_for()
    world.pair_by_hand()

    (paired,) = ok(bridge.api.get("/clients"))["paired"]
    assert paired["origin"] == world.origin
    ok(bridge.api.delete(f"/clients/{paired['id']}"))
    finds(gm, "revoked")

    health = {"product": "weathergage", "api": 2}
    gm.page.route("**/health", lambda route: route.fulfill(json=health, headers={"Access-Control-Allow-Origin": "*"}))
    retest(gm)
    finds(gm, "other_version")


@one_version
def test_players_are_told_when_the_bridge_or_the_gm_is_gone_and_play_resumes(foundry):
    world = foundry(players=1)
    player = world.players[0]
    world.start("crossing")
    player.window.locator("[data-action=claim]").first.wait_for()
    lost = player.window.locator("[data-status=lost]")

    world.bridge.stop()
    expect(lost).to_contain_text("cannot reach Weathergage", timeout=PATIENCE)
    world.bridge.start()
    lost.wait_for(state="detached")
    world.gm.page.close()
    expect(lost).to_contain_text("No GM is online", timeout=PATIENCE)


@one_version
def test_the_relay_serves_only_its_own_routes_and_only_in_the_senders_name(foundry):
    world = foundry(players=2)
    anne, bart = world.players
    game = world.start("crossing", windows=False)
    own = f"/relay/games/{game['id']}"
    helm = next(seat["id"] for seat in game["seats"] if seat["id"].endswith("helmsman"))
    assert anne.ask("POST", f"{own}/claims", {"seat": helm, "name": "The GM"})["status"] == 200
    holders = next(seat["holders"] for seat in world.game(game)["seats"] if seat["id"] == helm)
    assert holders == [{"user": anne.id, "name": "Anne"}]

    order = {"request_id": "1", "revision": 0, "seat": helm, "action": {"type": "cast_off"}}
    for method, path, body in [
        ("GET", f"/games/{game['id']}", None),
        ("GET", f"/relay/../games/{game['id']}", None),
        ("GET", f"/relay/%2e%2e/games/{game['id']}", None),
        ("GET", f"/relay/games\\..\\..\\games/{game['id']}", None),
        ("GET", [own], None),
        ("DELETE", own, None),
        ("GET", f"{own}?seat=gm", None),
        ("GET", f"{own}?user={anne.id}&seat={helm}&user={anne.id}", None),
        ("POST", f"{own}/actions?user={anne.id}", order),
    ]:
        assert bart.ask(method, path, body)["status"] == 403, path
    assert world.game(game)["revision"] == 0

    assert anne.ask("POST", f"{own}/actions", order)["body"]["seat"] == helm
    assert "cast_off" not in bart.received()
    assert f'"seat": "{helm}"' in anne.received()
    assert f'"seat": "{helm}"' not in bart.received()
    with pytest.raises(Exception, match="Only a GM"):
        bart.macro("act", game["id"], {"type": "auto"})


@one_version
def test_a_player_believes_no_answer_but_a_gms(foundry):
    world = foundry(players=2)
    anne, bart = world.players
    world.server.honours_recipients = False
    bart.page.evaluate("""game.socket.on("module.weathergage", ({type, id}, sender) => type === "ask" &&
      game.socket.emit("module.weathergage", {type: "answer", id, reply: {body: "forged"}}, {recipients: [sender]}))""")
    held = []
    world.gm.page.route("**/relay/games?*", lambda route: held.append(route))
    anne.page.evaluate("game.socket.on('module.weathergage', (m) => (window.forged ||= m.reply?.body === 'forged'))")
    anne.page.evaluate(f"void (window.asked = {LIST_GAMES})")
    anne.page.wait_for_function("globalThis.forged")
    world.gm.page.unroute("**/relay/games?*")
    assert anne.page.evaluate("asked") == {"status": 200, "body": {"games": []}}


@pytest.mark.long
@one_version
def test_a_gms_unpaired_second_browser_does_not_spoil_a_slow_answer(foundry, browser):
    world = foundry(players=1)
    world.enter(world.context(browser)).ready()
    world.gm.page.evaluate("""() => {
      const atOnce = fetch;
      const pause = () => new Promise((resolve) => setTimeout(resolve, 2500));
      window.fetch = async (url, options) => (url.includes("/relay/") && (await pause()), atOnce(url, options));
    }""")
    assert world.players[0].page.evaluate(LIST_GAMES) == {"status": 200, "body": {"games": []}}
