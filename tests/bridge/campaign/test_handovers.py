"""Consequences carry from game to game, as the GM reviews them."""

import pytest

from support.api import ok
from support.campaigns import (
    SAMPLE,
    ambushed,
    battle_ended,
    change,
    document,
    everything,
    hand_over,
    logbook,
    mauled,
    open_fight,
    play_out,
    refused,
    review,
    switch,
    take_back,
    try_fight,
    try_hand_over,
    value,
)  # fmt: skip
from weathergage.core.definitions import bundled
from weathergage.core.ids import identified
from weathergage.core.wording import render
from weathergage_bridge.store import games


def petrel(api):
    return ok(api.get(SAMPLE))["ships"][0]


@pytest.mark.parametrize("game", ["naval_grid", "naval_abstract"])
def test_an_encounter_opens_either_game_with_the_days_weather_on_the_guns(api, game):
    voyage = api.act(ambushed(api), {"type": "set_weather", "row": 15, "when": "today"})
    (met,) = review(api, voyage)["encounters"]
    assert met["gunnery"] == {"amount": bundled().get("gunnery", "weather")["winds"]["storm"], "reason": "Storm ahead"}
    fight = open_fight(api, voyage, game)
    assert (fight["game"], fight["campaign"]) == (game, "sample")
    assert str(met["gunnery"]) in str(fight["view"])
    assert review(api, voyage)["encounters"][0]["fight"] == fight["id"]
    assert refused(try_fight(api, voyage)) == "campaign.already_fought"


def test_the_gm_overrules_the_modifier_and_a_secret_encounter_is_not_named(api):
    fight = open_fight(api, ambushed(api), gunnery=7)
    assert value(api, fight, "gunnery") == 7
    assert not [name for name in ("Sails", "Red Gulls") if name in str(api.game(fight, "public"))]


def test_an_encounter_still_to_come_is_not_offered(api):
    assert review(api, api.start("dukes_letters", campaign="sample"))["encounters"] == []


def test_phones_and_the_tv_follow_a_voyage_into_its_fight_and_back(api):
    def followed():
        with api.bridge.db.reading() as connection:
            return games.last_shown(connection).id

    voyage = api.act(ambushed(api), {"type": "set", "values": {"party/ship1.hit_points": 10}})
    fight = open_fight(api, voyage)
    assert followed() == fight["id"]
    hand_over(api, mauled(api, fight, hull=100))
    assert followed() == voyage["id"]


def test_a_fight_that_cannot_start_changes_nothing(api):
    voyage = api.act(ambushed(api), {"type": "set", "values": {"party/ship1.hit_points": 10}})
    before = everything(api)
    kraken = {"kind": "monster", "id": "kraken"}
    assert refused(try_fight(api, voyage, "naval_abstract", enemy=kraken)) == "campaign.monsters_need_a_grid"
    assert everything(api) == before


def test_status_hands_and_morale_stay_with_the_ship_and_the_voyage_resumes(api):
    voyage = ambushed(api)
    fight = mauled(api, open_fight(api, voyage), hull=100, hands=8, morale=35)
    assert petrel(api)["status"] == "intact"
    hand_over(api, fight, money=250)
    ship = petrel(api)
    assert (ship["status"], ship["hands"], ship["morale"], ship["damage"]) == ("badly_damaged", 8, 35, 0)
    assert ok(api.get(SAMPLE))["purse"] == 4250
    sailing = api.game(voyage)["view"]["ships"][0]
    assert (sailing["status"], sailing["sailors"], sailing["hit_points"]) == ("badly_damaged", 8, 250)
    kraken = open_fight(api, voyage, encounter=None, enemy={"kind": "monster", "id": "kraken"})
    assert [value(api, kraken, f"ship1.{name}") for name in ("hull", "hands", "morale")] == [250, 8, 35]
    assert value(api, kraken, "ship1.delay") < value(api, fight, "ship1.delay")


def test_lost_hull_points_carry_only_under_the_house_rule(api):
    switch(api, "naval_grid", carry_damage=True)
    voyage = ambushed(api)
    hand_over(api, mauled(api, open_fight(api, voyage), hull=200))
    assert petrel(api)["damage"] == 0.2
    assert api.game(voyage)["view"]["ships"][0]["hit_points"] == 200
    assert value(api, api.start("kraken", campaign="sample"), "ship1.hull") == 200


def test_what_the_carpenter_mends_after_a_fight_is_mended_in_port(api):
    switch(api, "naval_grid", carry_damage=True)
    voyage = ambushed(api)
    hand_over(api, mauled(api, open_fight(api, voyage), hull=200))
    arrival = {"party/ship1.hit_points": 250, "party/ship1.left": 0}
    voyage = api.act(api.game(voyage), {"type": "set", "values": arrival})
    assert not review(api, voyage)["proposals"][0]["stale"]
    hand_over(api, voyage)
    assert (petrel(api)["status"], petrel(api)["damage"]) == ("damaged", 0)


@pytest.mark.parametrize(("left", "status"), [(250, "intact"), (125, "damaged"), (124, "badly_damaged")])
def test_damage_at_sea_gives_a_status_by_the_share_of_hull_lost(api, left, status):
    voyage = api.act(ambushed(api), {"type": "set", "values": {"party/ship1.hit_points": left}})
    open_fight(api, voyage)
    assert petrel(api)["status"] == status


def test_the_gm_amends_a_proposal_takes_a_prize_and_strikes_off_a_wreck(api):
    fight = mauled(api, open_fight(api, ambushed(api)), hull=100)
    decisions = [{"key": 0, "changes": {"status": "damaged", "morale": 70}}, {"key": 1, "fate": "prize"}]
    hand_over(api, fight, decisions=[*decisions, {"key": 2, "fate": "lose"}])
    ours, prize = ok(api.get(SAMPLE))["ships"]
    assert (ours["status"], ours["morale"], prize["name"]) == ("damaged", 70, "Spindrift")
    assert "motive" not in document(api, "ship", prize["id"])
    assert document(api, "fleet", "red_gulls")["ships"] == []


def test_a_ship_that_sinks_leaves_the_party_and_ends_its_voyage(api):
    voyage = ambushed(api)
    hand_over(api, mauled(api, open_fight(api, voyage), fate="sunk"))
    assert ok(api.get(SAMPLE))["ships"] == []
    assert api.game(voyage)["outcome"]["result"] == "draw"


def test_an_older_game_adds_its_own_dead_and_never_heals_what_a_later_one_did(api):
    older = api.start("kraken", campaign="sample")
    hand_over(api, mauled(api, api.start("kraken", campaign="sample"), hull=50, hands=5, morale=20))
    older = mauled(api, older, hull=240, hands=19)
    assert review(api, older)["proposals"][0]["stale"]
    hand_over(api, older)
    assert [petrel(api)[name] for name in ("status", "hands", "morale")] == ["badly_damaged", 4, 20]


def test_an_armys_losses_and_honours_reach_its_next_battle(api):
    battle = play_out(api, api.start("field", campaign="sample"))
    ours, theirs = review(api, battle)["proposals"]
    assert (ours["fate"], theirs["fate"]) == ("carry", "skip")
    assert ours["after"] != ours["before"]
    hand_over(api, battle, decisions=[{"key": 0, "changes": {"men": {"0": 7}}}])
    first, *others = ours["after"]["units"]
    assert render(document(api, "army", "royal_host")["units"], "en") == [first | {"men": 7}, *others]
    assert document(api, "army", "iron_horde") == identified(bundled().get("army", "iron_horde"))
    next_battle = api.act(api.start("field", campaign="sample"), {"type": "end"})
    assert review(api, next_battle)["proposals"][0]["after"]["units"][0]["men"] == 7


def test_an_army_adapted_for_one_battle_loses_only_the_men_who_fell(api):
    host = document(api, "army", "royal_host")
    guard, company, wardens, halberds, *_others = host["units"]
    detachment = [guard | {"name": "Hirelings"}, company | {"men": 24}, wardens, halberds | {"men": 46}]
    battle = battle_ended(api, host | {"units": detachment}, "iron_horde", {"blue.B3": 0, "blue.B4": 0})
    done = hand_over(api, battle, decisions=[{"key": 0, "replacements": "none"}])
    kept = [guard, company, halberds | {"men": halberds["men"] - 46}, *host["units"][4:]]
    after = document(api, "army", "royal_host")["units"]
    assert [(unit["name"], unit["men"]) for unit in after] == [(unit["name"], unit["men"]) for unit in kept]
    assert [name in str(done) for name in ("Wardens of the Ford", "Black Company")] == [True, False]


@pytest.mark.parametrize("needed", [False, True])
def test_a_saved_enemy_army_that_is_wiped_out_goes_to_the_bin_unless_a_scenario_needs_it(api, needed):
    mob = {"name": "Mob", "type": "infantry", "men": 9, "points": 1, "morale": "E"}
    rebels = ok(api.post(f"{SAMPLE}/documents/army", {"name": "Rebels", "units": [mob]}))
    if needed:
        change(api, "scenario", "field", sides=[{"id": "blue", "army": "royal_host"}, {"id": "red", "army": "rebels"}])
    done = hand_over(api, battle_ended(api, "royal_host", "rebels", {"red.R1": 0}))
    assert ("rebels" in [force["id"] for force in ok(api.get(SAMPLE))["forces"]]) == needed
    ok(take_back(api, done))
    assert document(api, "army", "rebels") == rebels


def test_a_hand_over_needs_a_finished_game_as_it_was_reviewed(api):
    fight = api.start("kraken", campaign="sample")
    assert refused(try_hand_over(api, fight)) == "campaign.not_over"
    fight = mauled(api, fight, hull=200)
    before = everything(api)
    assert refused(try_hand_over(api, fight, revision=0)) == "stale"
    assert refused(try_hand_over(api, fight, decisions=[{"key": 9}])) == "campaign.unknown_decision"
    assert refused(try_hand_over(api, fight, decisions=[{"key": 0, "fate": "prize"}])) == "campaign.unknown_decision"
    assert refused(try_hand_over(api, fight, money=-5000)) == "campaign.purse_short"
    assert everything(api) == before


def test_a_game_keeps_its_rules_until_the_gm_applies_a_change(api):
    voyage = ambushed(api)
    change(api, "rules", "voyage", switches=document(api, "rules", "voyage")["switches"] | {"skill_dice": "3d6"})
    assert api.game(voyage)["view"]["rules"]["skill_dice"] == "1d20"
    assert len(review(api, voyage)["rules_changed"]) == 1
    assert ok(api.post(f"/games/{voyage['id']}/rules", {"revision": voyage["revision"]}))["rules_changed"] == []
    assert api.game(voyage)["view"]["rules"]["skill_dice"] == "3d6"
    assert api.undo(api.game(voyage))["view"]["rules"]["skill_dice"] == "1d20"


@pytest.mark.parametrize("scenario", ["duel", "chase", "field"])
def test_applying_rules_at_the_start_is_the_same_as_starting_under_them(api, scenario):
    old, untouched = (api.start(scenario, campaign="sample") for _ in range(2))
    switches = document(api, "rules", old["game"])["switches"]
    switch(api, old["game"], **{name: not on for name, on in switches.items() if isinstance(on, bool)})
    ok(api.post(f"/games/{old['id']}/rules", {"revision": 0}))

    def rules_in(game):
        with api.bridge.db.reading() as connection:
            match = games.load(connection, games.find(connection, game["id"]))
        return (match.game.tables if game["game"] == "mass_battle" else match.game.rules)(match.state).switches

    assert rules_in(old) == rules_in(api.start(scenario, campaign="sample")) != rules_in(untouched)
    assert play_out(api, old)["outcome"]


def test_the_logbook_tells_it_in_order(api):
    hand_over(api, mauled(api, open_fight(api, ambushed(api), title="Ambush"), hull=200))
    told = logbook(api)[3:]
    assert [entry["type"] for entry in told] == ["game", "encounter", "game", "handover"]
    assert {"text": "Petrel: now damaged.", "secret": False} in told[-1]["lines"]


def test_an_untitled_fight_names_its_enemy_plainly_and_can_start_hidden(api):
    fight = open_fight(api, ambushed(api), shown=False)
    assert (fight["title"], fight["sides"]["red"], fight["shown"]) == ("A fight at sea", "The enemy", False)


def test_an_encounter_can_be_fought_in_port_until_the_voyage_is_carried_over(api):
    voyage = play_out(api, ambushed(api))
    hand_over(api, mauled(api, open_fight(api, voyage), hull=10))
    assert value(api, voyage, "party/ship1.status") == "badly_damaged"
    assert "Day 2. The lookout calls out: Sails!" in str(logbook(api))
    hand_over(api, voyage)
    assert petrel(api)["status"] == "badly_damaged"
    order = {"revision": api.game(voyage)["revision"], "game": "naval_grid", "enemy": {"kind": "ship", "id": "petrel"}}
    assert refused(api.post(f"/games/{voyage['id']}/encounters", order)) == "campaign.already_handed_over"


def test_a_fresh_copy_of_the_sample_ignores_what_was_played_in_it(api):
    change(api, "fleet", "red_gulls", name="Sunk long ago")
    fresh = ok(api.post("/campaigns", {"name": "Again", "sample": True}))["id"]
    assert document(api, "fleet", "red_gulls", f"/campaigns/{fresh}")["name"] != "Sunk long ago"
    assert ok(api.get(f"/campaigns/{fresh}"))["purse"] == ok(api.get(SAMPLE))["purse"] > 0


def test_hands_lost_in_a_voyages_own_fight_are_no_cause_for_a_warning_at_its_end(api):
    voyage = ambushed(api)
    hand_over(api, mauled(api, open_fight(api, voyage), hands=15))
    voyage = api.act(api.game(voyage), {"type": "set", "values": {"party/ship1.left": 0}})
    (petrel,) = review(api, voyage)["proposals"]
    assert (petrel["after"]["hands"], petrel["stale"]) == (15, False)


def test_a_sample_game_awaits_a_hand_over_only_where_its_ship_is_the_partys(api):
    for campaign, is_due in [("default", False), ("sample", True)]:
        mauled(api, api.start("duel", campaign=campaign), hull=100)
        (game,) = ok(api.get(f"/campaigns/{campaign}"))["games"]
        assert (bool(game["outcome"]), game["to_hand_over"]) == (True, is_due)
