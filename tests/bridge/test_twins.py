"""Twin games give a player the same replies, cards, pictures, sheets and recap."""

import random
import re
from dataclasses import replace

import pytest

from support import secrecy
from support.api import ok
from support.campaigns import SAMPLE, ambushed, open_fight
from support.pdf import pdf_text
from weathergage import Match
from weathergage_bridge.campaigning import snapshot
from weathergage_bridge.store import claims

SECRETS = secrecy.every_secret()
_OWN = r'"(updated|campaign)":"[^"]*"'


def replies(api, game, lang):
    path = f"/relay/games/{game['id']}"
    asked = [f"{part}?user={user}&lang={lang}" for user in ("ann", "nobody") for part in (path, f"{path}/cards")]
    listed = next(one for one in ok(api.get(f"/relay/games?user=ann&lang={lang}"))["games"] if one["id"] == game["id"])
    found = [api.get(one).text for one in asked]
    return [re.sub(f"{game['id']}|{_OWN}", "", one) for one in found], listed["title"], listed["clock"]


def paper(api, game):
    kit = api.get(f"/games/{game['id']}/print/kit.pdf?seat=players")
    recap = api.get(f"/campaigns/{game['campaign']}/recap.pdf")
    assert (kit.status_code, recap.status_code) == (200, 200)
    board = api.get(f"/games/{game['id']}/board.png?cell=20").data if game["board"] else None
    # The code by which a sheet leads back to its game begins with that game's id.
    sheets = pdf_text(kit.data).replace(game["id"][:6].upper(), "")
    return kit.headers["Content-Disposition"], sheets, pdf_text(recap.data), board


def assert_kept(api, secret, seed, moves, *, printed):
    campaigns = [ok(api.post("/campaigns", {"name": "Twin"}))["id"] for _ in range(2)]
    twins = [api.start(scenario, seed, campaign=one) for scenario, one in zip(secret.scenarios, campaigns, strict=True)]
    matches = [Match.start(scenario, seed) for scenario in secret.scenarios]
    chooser = random.Random(seed)
    seat = chooser.choice(secrecy.watchers(matches[0], secret)[1:])

    def play(at, actor, action):
        twins[at] = api.act(twins[at], action, actor)
        matches[at].apply(actor, action)

    for at, acts in enumerate(secret.acts):
        with api.bridge.db.writing() as connection:
            claims.give(connection, twins[at]["id"], seat, "ann", "Ann")
        matches[at] = Match(matches[at].save(), held=[seat])
        # The revision is the one thing that may differ, so the twin with fewer acts makes up the difference.
        unseen = [("gm", {"type": "note", "text": "-", "secret": True})] * (max(map(len, secret.acts)) - len(acts))
        for actor, action in [*acts, *unseen]:
            play(at, actor, action)
    for move in range(moves):
        if any(secret.is_out(match) for match in matches):
            return
        one, other = (replies(api, game, ("en", "fr")[move % 2]) for game in twins)
        assert one == other, f"{seat}, move {move}"
        if printed and move % 4 == 0:
            assert paper(api, twins[0]) == paper(api, twins[1]), f"paper, move {move}"
        if matches[0].ending():
            return
        open_now = [(seat, choice["action"]) for choice in matches[0].choices(seat)]
        actor, action = chooser.choice(open_now) if open_now and move % 2 else ("gm", secrecy.AUTO)
        for at in range(2):
            play(at, actor, action)


every = pytest.mark.parametrize("secret", SECRETS, ids=lambda secret: secret.name)


@every
def test_a_secret_is_kept_from_a_player(api, secret):
    assert_kept(api, secret, 1, 2, printed=False)


@pytest.mark.long
@every
def test_it_is_kept_on_paper_too_and_through_longer_play(api, secret):
    assert_kept(api, secret, 2, 6, printed=True)


def test_a_hidden_fight_is_kept_out_of_the_recap_and_the_test_fails_if_it_is_not(api, monkeypatch):
    def recap():
        return pdf_text(api.get(f"{SAMPLE}/recap.pdf").data)

    voyage = ambushed(api)
    without = recap()
    open_fight(api, voyage, shown=False, title="Ambush")
    assert recap() == without
    monkeypatch.setattr(snapshot, "replace", lambda entry, secret: replace(entry, secret=False))
    assert recap() != without
