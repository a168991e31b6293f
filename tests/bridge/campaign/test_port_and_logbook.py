"""The purse pays for work in port, and the players' recap tells only what they know."""

import pytest

from support.api import ok
from support.campaigns import (
    SAMPLE,
    ambushed,
    change,
    document,
    everything,
    hand_over,
    logbook,
    mauled,
    open_fight,
    purse,
    refused,
    take_back,
)  # fmt: skip
from support.pdf import audit, pdf_text
from weathergage.campaign.overview import overview
from weathergage.core.definitions import Definitions, bundled
from weathergage.core.wording import text
from weathergage_printables.options import Options
from weathergage_printables.recap import recap_pdf

PORT = f"{SAMPLE}/port/petrel"


def test_a_quote_is_what_the_purse_pays_once(api):
    change(api, "ship", "petrel", status="badly_damaged")
    quote = next(quote for quote in ok(api.get(PORT))["quotes"] if quote["work"] == "full_repair")
    for _ in range(2):
        ok(api.post(PORT, {"request_id": "once", "work": "full_repair"}))
    assert (quote["cost"], purse(api), document(api, "ship", "petrel")["status"]) == (300, 3700, "intact")


def test_the_yard_gives_no_credit_but_the_gm_may_set_the_price(api):
    ok(api.post(PORT, {"work": "yard_speed"}))
    before = everything(api)
    assert refused(api.post(PORT, {"work": "yard_hull"})) == "campaign.purse_short"
    assert refused(api.post(PORT, {"work": "repair"})) == "naval_grid.nothing_to_repair"
    assert everything(api) == before
    ok(api.post(PORT, {"work": "yard_hull", "cost": 0}))
    assert (purse(api), document(api, "ship", "petrel")["upgrades"]) == (1500, {"speed": 1, "hull": 1, "yard": True})


@pytest.mark.parametrize(("roll", "level"), [(60, 1), (61, -1), (0, -1)])
def test_the_foreman_may_roll_a_real_die(api, roll, level):
    entry = ok(api.post(PORT, {"work": "crew_hull", "roll": roll}))
    assert (document(api, "ship", "petrel")["upgrades"], purse(api)) == ({"hull": level}, 2000)
    assert any("Odile" in line["text"] and str(roll or 100) in line["text"] for line in entry["lines"])


def test_work_taken_back_and_ordered_again_gets_the_same_die(api):
    first = ok(api.post(PORT, {"work": "crew_speed"}))
    ok(take_back(api, first))
    assert document(api, "ship", "petrel") == bundled().get("ship", "petrel")
    assert ok(api.post(PORT, {"work": "crew_speed"}))["lines"] == first["lines"]


def test_hands_sign_on_ashore(api):
    change(api, "ship", "petrel", hands=12)
    ok(api.post(PORT, {"work": "ashore", "hands": 20, "morale": 10, "cost": 80}))
    ship = document(api, "ship", "petrel")
    assert (ship["hands"], ship["morale"], purse(api)) == (20, 60, 3920)


def test_a_ship_still_at_sea_is_pointed_out(api):
    ambushed(api)
    assert ok(api.get(PORT))["at_sea"] == "Out"


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_the_recap_holds_the_story_and_none_of_the_secrets(api, lang):
    fight = open_fight(api, ambushed(api), title="Off the shoals")
    while api.game(fight, "public")["title"] != "Off the shoals":
        fight = api.act(fight, {"type": "auto"})
    hand_over(api, mauled(api, fight, hull=100), decisions=[{"key": 1, "changes": {"morale": 37}}])
    api.start("kraken", campaign="sample", title="PLANNED", shown=False)
    ok(api.post(f"{SAMPLE}/logbook", {"title": "TRAITOR", "secret": True, "money": -777}))
    hidden = ok(api.post(f"{SAMPLE}/logbook", {"title": "AFTERTHOUGHT"}))
    ok(api.put(f"{SAMPLE}/logbook/{hidden['id']}", {"secret": True}))
    last = ok(api.post(f"{SAMPLE}/logbook", {"title": "<b>Shore leave</b>"}))
    secrets = ["PLANNED", "TRAITOR", "777", "AFTERTHOUGHT", "37", "Sails"]
    assert all(secret in str(logbook(api)) for secret in secrets[:-1])
    words = pdf_text(api.get(f"{SAMPLE}/recap.pdf?lang={lang}").data)
    assert [secret for secret in [*secrets, "3223", "Gulls", "Mouettes"] if secret in words] == []
    assert all(told in words for told in ("Off the shoals", "<b>Shore leave</b>", "4000"))
    later = pdf_text(api.get(f"{SAMPLE}/recap.pdf?lang={lang}&since={last['id']}").data)
    assert ("Shore leave" in later, "Off the shoals" in later) == (True, False)


@pytest.mark.parametrize(("paper", "lang"), [("a4", "en"), ("letter", "fr")])
def test_a_long_recap_with_long_names_is_not_clipped(paper, lang):
    name = "Très " * 40
    ship = bundled().get("ship", "petrel") | {"name": name, "upgrades": {"speed": 2, "hull": -1}}
    now = bundled().overlay([ship, {"kind": "party", "id": "party", "ships": ["petrel"], "armies": ["royal_host"]}])
    titles = {"note": name, "game": name, "encounter": text("campaign.title.encounter", title=name.upper(), day=9)}
    story = [{"type": kind, "title": title, "lines": [name, "x" * 200]} for kind, title in titles.items()] * 10
    party = overview(now, Definitions([])) | {"purse": 10**9}
    printout = recap_pdf(name, story, party, Options(paper=paper, lang=lang), now, traced=True)
    assert printout.pages > 1
    assert audit(printout) == []
