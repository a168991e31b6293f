"""Who gets in at the players' table, as what, and what each may then do."""

import pytest

from support.api import ok, order
from support.campaigns import SAMPLE, refused, upload
from support.table import Device, ask, code_of, in_process, join, roles
from weathergage_bridge.store import devices
from weathergage_bridge.table import addresses, limits

AUTO = {"type": "auto"}


def mine(device, game):
    return [seat["id"] for seat in device.game(game)["seats"] if seat["mine"]]


def test_the_code_lets_one_ask_and_nothing_more(api, send):
    game, stranger = api.start("crossing"), Device(send)
    for route, more in (("/welcome", {}), ("/join", {"kind": "phone", "name": "Eve"})):
        assert refused(stranger.post(route, {"code": "AAAAAA"} | more)) == "table.wrong_code"
    assert ok(stranger.post("/welcome", {"code": " ".join(code_of(api).lower())}))["roles"]
    waiting = ask(api, send, "Ann", role=roles(api, send)[0])
    assert ok(waiting.get("/me")) | {"version": ""} == {
        "name": "Ann", "kind": "phone", "admitted": False, "knows_side": False, "game": None, "version": "",
    }  # fmt: skip
    for device, code in ((waiting, "table.still_waiting"), (Device(send, code_of(api)), "table.not_admitted")):
        path = f"/relay/games/{game['id']}"
        replies = [device.get(part) for part in ("/relay/games", path, f"{path}/cards")]
        replies += [device.try_act(game, AUTO), device.post(f"{path}/claims", {"seat": "party/ship1/lookout"})]
        assert {refused(reply) for reply in replies} == {code}


def test_a_phone_plays_its_own_seat_only_and_keeps_its_character_from_game_to_game(api, send):
    voyage = api.act(api.start("crossing"), {"type": "cast_off"})
    person = next(seat["person"] for seat in voyage["seats"] if seat["id"].endswith("helmsman"))
    ann = join(api, send, "Ann", role=person)
    assert mine(ann, voyage) == ["party/ship1/helmsman"]
    action = ann.game(voyage)["choices"][0]["action"]
    for seat in ("gm", "party", "party/ship1/lookout"):
        assert refused(ann.try_act(voyage, action, seat=seat)) == "not_your_seat"
        assert refused(ann.get(f"/relay/games/{voyage['id']}?seat={seat}")) == "not_your_seat"
    assert refused(ann.try_act(voyage, AUTO)) == "gm_only"
    tap = order(voyage, action=action)
    first, again = (ok(ann.post(f"/relay/games/{voyage['id']}/actions", tap)) for _ in range(2))
    assert first == again
    assert api.game(voyage)["revision"] == voyage["revision"] + 1

    hidden = api.start("chase", shown=False)
    assert (ok(ann.get("/me"))["game"], refused(ann.get(f"/relay/games/{hidden['id']}"))) == (
        voyage["id"],
        "no_such_game",
    )
    for scenario in ("duel", "chase"):
        fight = api.start(scenario)
        assert ok(ann.get("/me"))["game"] == fight["id"]
        assert {seat["person"] for seat in ann.game(fight)["seats"] if seat["mine"]} == {person}


def test_a_seat_with_no_character_is_kept_too_and_a_new_phone_takes_over_from_the_old(api, send):
    api.start("field")
    old = join(api, send, "Ann", role="@blue")
    battle = api.start("field")
    assert mine(old, battle) == ["blue"]
    assert refused(old.post(f"/relay/games/{battle['id']}/claims", {"seat": "red"})) == "other_side"
    new = join(api, send, "Ann's other phone", role="@blue")
    assert (mine(old, battle), mine(new, battle)) == ([], ["blue"])


def test_a_phone_is_seated_even_where_a_vtts_player_was(api, send):
    game = api.start("field")
    ok(api.post(f"/games/{game['id']}/claims", {"seat": "blue", "user": "ann-in-foundry"}))
    assert mine(join(api, send, "Ann", role="@blue"), game) == ["blue"]


def test_a_removed_device_is_shut_out_at_once_and_for_good(api, send):
    game = api.start("field")
    ann = join(api, send, "Ann", role="@blue")
    backup = ok(api.post("/backups", {}))["name"]
    ok(api.delete(f"/table/devices/{ann.id}"))
    for _before_and_after_a_restore in range(2):
        assert {ann.get("/me").status_code, ann.try_act(game, AUTO).status_code} == {401}
        assert not any(seat["holders"] for seat in api.game(game)["seats"])
        ok(api.post(f"/backups/{backup}/restore", {}))


def test_a_campaign_taken_to_another_bridge_does_not_wait_for_this_tables_phones(api, send, bridge):
    api.start("field", campaign="sample")
    join(api, send, "Ann", role="@blue")
    copy = ok(bridge.api.post("/campaigns/import", upload(api.get(f"{SAMPLE}/export").data)))["id"]
    (game,) = ok(bridge.api.get(f"/games?campaign={copy}"))["games"]
    assert not any(seat["holders"] for seat in bridge.api.game(game)["seats"])


def test_a_new_code_keeps_those_who_are_in_and_nobody_else(api, send):
    ann, bob, old = join(api, send, "Ann"), ask(api, send, "Bob"), code_of(api)
    ok(api.post("/table/code", {}))
    assert (ann.get("/me").status_code, bob.get("/me").status_code) == (200, 401)
    assert refused(Device(send).post("/welcome", {"code": old})) == "table.wrong_code"


def test_a_tv_only_watches_and_knows_a_side_only_when_all_the_players_are_on_it(api, send):
    game, tv = api.start("field"), join(api, send, "TV", kind="tv")
    assert refused(tv.try_act(game, AUTO)) == "table.only_watches"
    assert refused(tv.post(f"/relay/games/{game['id']}/claims", {"seat": "blue"})) == "table.only_watches"
    join(api, send, "Ann", role="@blue")
    assert ok(tv.get(f"/relay/games/{game['id']}?seat=gm"))["seat"] == "public"
    ok(api.patch(f"/table/devices/{tv.id}", {"knows_side": True}))
    assert (tv.game(game)["view"], tv.game(game)["choices"]) == (api.game(game, "blue")["view"], [])
    join(api, send, "Rex", role="@red")
    assert tv.game(game)["seat"] == "public"


@pytest.mark.parametrize(
    ("headers", "code"),
    [
        ({"Host": "rebound.example"}, "table.foreign_host"),
        ({"Origin": "https://vtt.example"}, "table.foreign_origin"),
        ({"Origin": "null"}, "table.foreign_origin"),
        ({"Content-Type": "text/plain"}, "wrong_content_type"),
    ],
)
def test_no_other_site_gets_an_answer(api, send, headers, code):
    reply = Device(send).post("/welcome", {"code": code_of(api)}, **headers)
    assert (refused(reply), "Access-Control-Allow-Origin" in reply.headers) == (code, False)


def test_a_name_is_kept_as_text_with_nothing_unseen_in_it(api, send):
    ask(api, send, " <b>'; DROP--\u202e\n{name} ")
    assert ok(api.get("/table"))["devices"][0]["name"] == "<b>'; DROP-- {name}"
    asked = {"code": code_of(api), "kind": "phone", "name": "\u200b "}
    assert refused(Device(send).post("/join", asked)) == "table.needs_a_name"


def test_only_so_many_may_wait_or_be_in(api, send, monkeypatch):
    monkeypatch.setattr(devices, "MOST_WAITING", 2)
    monkeypatch.setattr(devices, "MOST_ADMITTED", 1)
    join(api, send, "Ann")
    waiting = [ask(api, send, name) for name in ("Bob", "Bob", "Cy")]
    asked = {"code": code_of(api), "kind": "phone", "name": "Di"}
    assert refused(Device(send).post("/join", asked)) == "table.too_many_waiting"
    assert refused(api.post(f"/table/devices/{waiting[-1].id}/admit", {})) == "table.full"


def test_guessing_the_code_and_asking_too_fast_are_refused_without_harm_to_others(api):
    game = api.start("field")
    with in_process(api.bridge, limited=True) as send:
        ann, bob = join(api, send, "Ann", role="@blue"), join(api, send, "Bob")
        guesses = [Device(send).post("/welcome", {"code": "AAAAAA"}) for _ in range(20)]
        assert [guess.status_code for guess in (guesses[0], guesses[-1])] == [403, 429]
        assert any(ann.try_act(game, AUTO).status_code == 429 for _ in range(60))
        refusal = next(reply for _ in range(900) if (reply := ann.get("/me")).status_code != 200)
        assert (refusal.json["code"], refusal.headers["Retry-After"]) == ("table.too_fast", "1")
        assert bob.game(game)["view"]
        assert refused(bob.try_act(game, {"type": "x" * limits.BODY_BYTES})) == "request_too_large"


def test_the_usual_address_is_the_home_networks_and_never_a_public_one(monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "8.8.4.4", "wlan0": "10.0.0.7", "eth1": "169.254.0.9"}

    def adapters():
        return [addresses.ifaddr.Adapter(name, name, [addresses.ifaddr.IP(ip, 24, name)]) for name, ip in found.items()]

    monkeypatch.setattr(addresses.ifaddr, "get_adapters", adapters)
    assert [addresses.usual(last) for last in ("", "192.168.1.9", "172.17.0.1")] == ["10.0.0.7"] * 2 + ["172.17.0.1"]
    del found["wlan0"], found["docker0"]
    assert addresses.usual("") == ""
    for address in ("0.0.0.0", "10.0.0.8", "example.org", "::"):
        with pytest.raises(Exception, match="not an address of this computer"):
            addresses.require_own(address)
