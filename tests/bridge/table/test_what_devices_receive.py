"""Twin games look the same to a phone and to the TV, and nothing that a device sends is a fault of ours."""

import random
import re
from urllib.parse import quote, urlencode

import pytest

from support import secrecy
from support.api import ok, order
from support.table import Device, code_of, join
from weathergage import Match
from weathergage.core.definitions import bundled
from weathergage.core.schemas import action_types
from weathergage_bridge.store import claims
from weathergage_bridge.table.routes import routes

SECRETS = secrecy.every_secret()
A_FEW = [secret for at, secret in enumerate(SECRETS) if at % 10 == 0 or secret.name == "grid: who lurks unseen"]


def everything_received(api, watchers, game, lang):
    """With the game's own id and its time taken out. It is hidden afterwards, so that the table follows its twin."""
    ok(api.put(f"/games/{game['id']}", {"shown": True}))
    path = f"/relay/games/{game['id']}"
    replies = [Device(watchers[0].send).post(f"/welcome?lang={lang}", {"code": code_of(api)})]
    replies += [
        one.get(f"{part}?lang={lang}") for one in watchers for part in ("/me", "/relay/games", path, f"{path}/cards")
    ]
    ok(api.put(f"/games/{game['id']}", {"shown": False}))
    assert {reply.status_code for reply in replies} == {200}
    return [re.sub(rf'{game["id"]}|"(updated|version)":"[^"]*"', "", reply.text) for reply in replies]


def assert_kept_at_the_table(api, send, secret, seed, moves):
    twins = [api.start(scenario, seed, shown=False) for scenario in secret.scenarios]
    matches = [Match.start(scenario, seed) for scenario in secret.scenarios]
    phone, tv, sided = join(api, send, "Ann"), join(api, send, "TV", kind="tv"), join(api, send, "Side", kind="tv")
    ok(api.patch(f"/table/devices/{sided.id}", {"knows_side": True}))
    chooser = random.Random(seed)
    seat = chooser.choice(secrecy.watchers(matches[0], secret)[1:])
    # The revision may differ between twins, so the one with fewer acts makes up the difference unseen.
    most = max(map(len, secret.acts))
    for at, acts in enumerate(secret.acts):
        with api.bridge.db.writing() as connection:
            claims.give(connection, twins[at]["id"], seat, phone.id, "Ann")
        matches[at] = Match(matches[at].save(), held=[seat])
        for actor, action in [*acts, *[("gm", {"type": "note", "text": "-", "secret": True})] * (most - len(acts))]:
            twins[at] = api.act(twins[at], action, actor)
            matches[at].apply(actor, action)
    for move in range(moves):
        if any(secret.is_out(match) or match.ending() for match in matches):
            break
        one, other = (everything_received(api, [phone, tv, sided], game, ("en", "fr")[move % 2]) for game in twins)
        for mine, its_twins in zip(one, other, strict=True):
            alike = next((at for at, pair in enumerate(zip(mine, its_twins, strict=False)) if len(set(pair)) > 1), 0)
            assert mine == its_twins, f"{seat}, move {move}: {mine[:80]} … {mine[max(0, alike - 150) : alike + 80]}"
        open_now = [(seat, choice["action"]) for choice in matches[0].choices(seat)]
        actor, action = chooser.choice(open_now) if open_now and move % 2 else ("gm", secrecy.AUTO)
        for at, match in enumerate(matches):
            twins[at] = api.act(twins[at], action, actor)
            match.apply(actor, action)


@pytest.mark.parametrize("secret", A_FEW, ids=lambda secret: secret.name)
def test_a_secret_is_kept_from_a_phone_and_the_tv(api, send, secret):
    assert_kept_at_the_table(api, send, secret, seed=1, moves=2)


@pytest.mark.long
@pytest.mark.parametrize("seed", [2, 3])
@pytest.mark.parametrize("secret", SECRETS, ids=lambda secret: secret.name)
def test_every_secret_is_kept_through_longer_play(api, send, secret, seed):
    assert_kept_at_the_table(api, send, secret, seed, moves=10)


def test_that_fails_if_the_tv_is_shown_the_gms_view(api, send, monkeypatch):
    monkeypatch.setattr("weathergage_bridge.table.roles.players_side", lambda *_game: "gm")
    with pytest.raises(AssertionError, match="move 0"):
        assert_kept_at_the_table(api, send, SECRETS[0], 1, 1)


_WORDS = ["", " ", "gm", "blue", "../..", "\0", "\ud800", "é" * 300, "{name}", "%00", "-1", "9" * 30, "1e999"]
_JUNK = [*_WORDS, None, True, -1, 0, 1.5, 2**53, 10**30, float("nan"), [], [[]], ["gm"], {}, {"$": "x"}, {"type": []}]


def spoiled(chooser, sound):
    """A sound body, or one with junk in the place of any part of it."""
    if isinstance(sound, dict) and sound and chooser.random() < 0.9:
        return sound | {
            key: spoiled(chooser, sound[key]) for key in chooser.sample(sorted(sound), chooser.randrange(2))
        }
    return chooser.choice(_JUNK)


@pytest.mark.parametrize("requests", [150, pytest.param(6000, marks=pytest.mark.long)])
def test_no_request_gets_a_server_error(api, send, requests):
    chooser, statuses = random.Random(1), set()
    pick, ann = chooser.choice, join(api, send, "Ann")
    played = [api.start(scenario) for scenario in ("crossing", "duel", "chase", "field")]
    for game in played:
        seat = next(seat["id"] for seat in game["seats"] if seat["claimable"])
        ok(api.post(f"/games/{game['id']}/claims", {"seat": seat, "user": ann.id}))
    callers = [ann] * 6 + [join(api, send, "TV", kind="tv"), Device(send), Device(send, "é")]
    weighted = routes.declared + [route for route in routes.declared if route.path.endswith("actions")] * 6
    code, seen = code_of(api), {}
    for _ in range(requests):
        route, game = pick(weighted), pick(played)
        game = seen[game["id"]] = seen.get(game["id"]) or ann.game(game)
        bare = [{"type": kind} for kind in action_types(game["game"]) + action_types("core")]
        sound = order(game, action=pick([choice["action"] for choice in game["choices"]] * 3 + bare), seat=game["seat"])
        sound |= {"code": code, "kind": "phone", "name": "Eve", "role": "@blue", "claim": True}
        body = route.body and spoiled(chooser, {key: sound[key] for key in route.body["properties"]})
        key = quote(pick([game["id"]] * 50 + _WORDS), errors="replace")
        path = ("" if route.in_api else "/") + re.sub("<.*?>", key, route.path)
        query = urlencode({pick(["seat", "after", "last", "lang", "other"]): pick(_WORDS)}, errors="replace")
        reply = pick(callers).request(route.method, f"{path}?{pick(['', query])}", pick([body] * 19 + [b"\xff{"]))
        statuses.add(reply.status_code)
        if (route.method, reply.status_code) == ("POST", 200):
            del seen[game["id"]]
        assert reply.status_code < 400 or (reply.status_code < 500 and reply.json["code"]), (path, body, reply.text)
    assert {200, 400, 401, 403, 404} <= statuses


def test_a_phone_and_a_tv_fetch_the_gms_map_apart_from_the_view(api, send):
    picture = "data:image/png;base64," + "A" * 8_000
    game = api.start(bundled().get("scenario", "passage") | {"picture": picture})
    for device in (join(api, send, "Ann"), join(api, send, "Wall", kind="tv")):
        (link,) = device.game(game)["pictures"]
        assert ok(device.get(f"/relay/games/{game['id']}/pictures/{link['id']}")) == {"picture": picture}
