"""Sight, fight, plunder, put in and refit: nothing is made or lost but by an entry of the logbook."""

import pytest

from support.api import ok
from support.campaigns import (
    SAMPLE,
    SILK,
    TAR,
    ambushed,
    change,
    document,
    everything,
    hand_over,
    logbook,
    merchantman_taken,
    on_a_route,
    overrule,
    party_ships,
    purse,
    put_in,
    refused,
    review,
    take_back,
    try_hand_over,
    try_work,
    upload,
    value,
)  # fmt: skip
from support.pdf import pdf_text

MANNED = [{"key": 1, "fate": "prize", "prize_crew": 5}]


@pytest.fixture
def voyage(api):
    return on_a_route(api)


def holdings(api):
    return party_ships(api), purse(api), document(api, "fleet", "traders")


def test_part_of_a_cargo_is_taken_at_its_share_of_the_worth_and_she_is_ransomed(api, voyage):
    goods = [{"id": "silk"}, {"id": "tar", "size": 20}]
    done = hand_over(api, merchantman_taken(api, voyage), decisions=[{"key": 1, "fate": "ransom", "goods": goods}])
    assert party_ships(api)["petrel"]["goods"] == [SILK, TAR | {"size": 20, "worth": 120}]
    assert document(api, "fleet", "traders")["ships"][0]["goods"] == [TAR | {"size": 30, "worth": 180}]
    assert (done["money"], purse(api)) == (900, 4900)


def test_a_ship_that_is_burnt_leaves_her_fleet_and_her_cargo_stays_a_secret(api, voyage):
    done = hand_over(api, merchantman_taken(api, voyage), decisions=[{"key": 1, "fate": "burn"}])
    assert document(api, "fleet", "traders")["ships"] == []
    assert ("put to the torch" in str(done), "Silk" in str(done)) == (True, False)


def test_a_prize_crew_comes_from_our_hands_and_she_sails_with_us(api, voyage):
    hand_over(api, merchantman_taken(api, voyage, hands=18, morale=64), decisions=MANNED)
    ours, prize = party_ships(api).values()
    assert (ours["hands"], prize["hands"], prize["morale"], prize["goods"]) == (13, 5, 64, [SILK, TAR])
    assert [(ship["name"], ship["prize"]) for ship in api.game(voyage)["view"]["ships"]] == [
        ("Petrel", False),
        ("Dove", True),
    ]


@pytest.mark.parametrize(("amount", "morale"), [(99, 50), (450, 54), (4000, 70)])
def test_sharing_out_lifts_morale_by_what_each_hand_gets(api, voyage, amount, morale):
    hand_over(api, merchantman_taken(api, voyage), share=amount)
    assert (party_ships(api)["petrel"]["morale"], purse(api)) == (morale, 4000 - amount)


@pytest.mark.parametrize(
    ("terms", "figures"),
    [
        ({"decisions": [{"key": 1, "goods": [{"id": "silk"}, {"id": "tar"}]}]}, "60 of her 60 tons, and that makes 90"),
        ({"decisions": [{"key": 1, "goods": [{"id": "silk", "size": 41}]}]}, "40 tons, not 41"),
        ({"decisions": [{"key": 1, "fate": "prize", "prize_crew": 16}]}, "20 hands and must keep 5"),
        ({"decisions": [{"key": 1, "fate": "prize", "prize_crew": 3}]}, "at least 4 hands"),
        ({"share": 4500}, "takes 4500, and the purse holds 4000"),
    ],
)
def test_what_cannot_be_done_is_told_with_its_figures_and_changes_nothing(api, voyage, terms, figures):
    fight = merchantman_taken(api, voyage)
    before = everything(api)
    assert figures in try_hand_over(api, fight, **terms).json["detail"]
    assert everything(api) == before


def test_a_port_of_call_sells_repairs_and_signs_on_and_each_step_is_taken_back_in_order(api, voyage):
    hand_over(api, merchantman_taken(api, voyage, hull=200, hands=17), decisions=MANNED)
    assert refused(try_work(api, voyage, "petrel", "repair")) == "campaign.not_in_port"
    day = put_in(api, voyage)["view"]["day"]
    steps = []
    for ship, work in [("dove", "sell"), ("dove", "sell_ship"), ("petrel", "repair"), ("petrel", "hands")]:
        before = holdings(api), api.game(voyage)["view"]
        steps.append((ok(try_work(api, voyage, ship, work)), before))
    assert [entry["money"] for entry, _before in steps] == [2300, 2700, -100, -30]
    assert [(ship["hands"], ship["status"]) for ship in party_ships(api).values()] == [(20, "intact")]
    view = api.game(voyage)["view"]
    assert (view["day"] - day, view["ships"][0]["status"]) == (5, "intact")
    assert refused(take_back(api, steps[0][0])) == "campaign.later_entry"
    for entry, before in reversed(steps):
        ok(take_back(api, entry))
        assert (holdings(api), api.game(voyage)["view"]) == before


def test_a_repair_at_a_port_of_call_makes_good_what_the_sea_did(api, voyage):
    overrule(api, put_in(api, voyage), {"party/ship1.hit_points": 200})
    ok(try_work(api, voyage, "petrel", "repair", days=0))
    assert value(api, voyage, "party/ship1.hit_points") == 250
    hand_over(api, api.act(api.game(voyage), {"type": "end"}))
    assert party_ships(api)["petrel"]["status"] == "intact"


def test_provisions_are_bought_by_the_day_and_the_hand(api):
    voyage = put_in(api, on_a_route(api, edition="adventure"))
    (offers,) = review(api, voyage)["port"]["ships"]
    quote = next(quote for quote in offers["quotes"] if quote["work"] == "provisions")
    ok(try_work(api, voyage, "petrel", "provisions"))
    assert purse(api) == 4000 - quote["cost"] == 4000 - quote["count"] * 20 * 0.25
    assert value(api, voyage, "party/ship1.provisions") == offers["ship"]["provisions"] + quote["count"]


def test_a_purse_too_light_for_a_port_of_call_changes_nothing(api, voyage):
    put_in(api, voyage)
    before = everything(api)
    assert refused(try_work(api, voyage, "petrel", "yard_hull", cost=4001)) == "campaign.purse_short"
    assert everything(api) == before


def test_goods_sold_at_home_cannot_be_sold_again_at_a_port_of_call(api):
    change(api, "ship", "petrel", goods=[SILK])
    voyage = put_in(api, on_a_route(api))
    ok(api.post(f"{SAMPLE}/port/petrel", {"work": "sell"}))
    assert refused(try_work(api, voyage, "petrel", "sell")) == "campaign.no_such_goods"
    assert refused(api.post(f"{SAMPLE}/port/petrel", {"work": "sell_ship"})) == "campaign.sell_at_sea"


def test_a_sighting_opens_a_fight_made_to_order_whose_ships_can_be_taken(api):
    sighted = {"day": 1, "name": "A sail", "difficulty": 0, "profile": "merchants"}
    voyage = api.act(on_a_route(api, encounters=[sighted]), {"type": "auto"})
    state = review(api, voyage)
    sent = {"revision": state["revision"], "encounter": state["encounters"][0]["key"]}
    fight = api.act(api.game({"id": ok(api.post(f"/games/{voyage['id']}/encounters", sent))["fight"]}), {"type": "end"})
    enemy = review(api, fight)["proposals"][1]
    assert enemy["spoils"]["goods"]
    assert enemy["spoils"]["goods"][0]["name"] not in str(api.game(fight, "public"))
    hand_over(api, fight, decisions=[{"key": 1, "fate": "prize"}])
    assert list(party_ships(api).values())[1]["goods"] == enemy["spoils"]["goods"]


def test_a_kraken_on_the_horizon_is_fought_as_one(api):
    voyage = api.act(ambushed(api), {"type": "plant", "day": 2, "name": "A kraken!", "difficulty": 0})
    enemies = [met["enemy"] for met in review(api, voyage)["encounters"]]
    assert sorted(enemy["id"] for enemy in enemies) == ["kraken", "red_gulls"]


@pytest.mark.parametrize("game", ["naval_grid", "naval_abstract"])
def test_a_fight_takes_the_voyages_edition_and_a_prize_keeps_out_of_it(api, game):
    voyage = on_a_route(api, edition="adventure")
    hand_over(api, merchantman_taken(api, voyage), decisions=MANNED)
    sent = {"revision": api.game(voyage)["revision"], "game": game}
    fight = api.game({"id": ok(api.post(f"/games/{voyage['id']}/encounters", sent))["fight"]})
    assert fight["view"]["edition"] == "adventure"
    assert [ship["name"] for ship in fight["view"]["ships"] if ship["side"] == "blue"] == ["Petrel"]
    hand_over(api, api.act(fight, {"type": "end"}))
    assert [ship["name"] for ship in api.game(voyage)["view"]["ships"]] == ["Petrel", "Dove"]


def test_a_saved_fleet_is_met_in_the_days_wind(api):
    voyage, winds = on_a_route(api, edition="adventure"), []
    for row in (0, 15):
        voyage = api.act(api.game(voyage), {"type": "set_weather", "row": row, "when": "today"})
        sent = {"revision": voyage["revision"], "enemy": {"kind": "fleet", "id": "red_gulls"}}
        winds.append(value(api, {"id": ok(api.post(f"/games/{voyage['id']}/encounters", sent))["fight"]}, "wind"))
    assert winds[0] == "calm" != winds[1]


def test_food_taken_on_without_the_gm_is_paid_for_once(api):
    voyage = put_in(api, on_a_route(api, edition="adventure"))
    eaten = -value(api, voyage, "party/ship1.provisions")
    eaten += value(api, api.act(voyage, {"type": "victual"}), "party/ship1.provisions")
    ok(try_work(api, voyage, "petrel", "ashore", morale=1))
    hand_over(api, api.act(api.game(voyage), {"type": "end"}))
    assert purse(api) == 4000 - eaten * 20 * 0.25 < 4000


def test_one_library_ship_twice_in_a_voyage_takes_only_her_own_losses(api):
    voyage = on_a_route(api, ships=[{"ship": "petrel"}] * 2)
    sent = {"revision": voyage["revision"], "enemy": {"kind": "hull", "id": "sloop"}}
    fight = {"id": ok(api.post(f"/games/{voyage['id']}/encounters", sent))["fight"]}
    hand_over(api, api.act(overrule(api, fight, {"ship1.hands": 19, "ship2.fate": "sunk"}), {"type": "end"}))
    assert party_ships(api)["petrel"]["hands"] == 19
    assert [ship["hit_points"] > 0 for ship in api.game(voyage)["view"]["ships"]] == [True, False]


def test_a_prize_sold_at_home_comes_back_whole_and_it_all_travels_in_an_export(api, voyage):
    hand_over(api, merchantman_taken(api, voyage), decisions=MANNED)
    ok(try_work(api, put_in(api, voyage), "dove", "sell", lot="tar"))
    hand_over(api, api.act(api.game(voyage), {"type": "end"}))
    before = holdings(api)
    sale = ok(api.post(f"{SAMPLE}/port/dove", {"work": "sell_ship"}))
    assert (sale["money"], party_ships(api)["petrel"]["hands"]) == (2700 + 2000, 20)
    copy = ok(api.post("/campaigns/import", upload(api.get(f"{SAMPLE}/export").data)))["id"]
    assert [entry["lines"] for entry in logbook(api, f"/campaigns/{copy}")] == [one["lines"] for one in logbook(api)]
    assert "Sold: Tar, 50 tons." in pdf_text(api.get(f"{SAMPLE}/recap.pdf").data)
    ok(take_back(api, sale))
    assert (holdings(api), ok(api.get("/bin?campaign=sample"))["items"]) == (before, [])
