"""A hand-over finds each ship and unit by its id, and carries only what the game did to it."""

import pytest

from support.api import ok
from support.campaigns import (
    SAMPLE,
    ambushed,
    battle_ended,
    change,
    document,
    hand_over,
    logbook,
    mauled,
    open_fight,
    overrule,
    party_ships,
    play_out,
    purse,
    refused,
    review,
    take_back,
    value,
)  # fmt: skip
from support.formats import RICH, opened
from support.pdf import pdf_text

PIKES = {"name": "Pikes", "type": "infantry", "men": 100, "points": 2, "morale": "C"}
NO_REPLACEMENTS = [{"key": 0, "replacements": "none"}]


def levy(api, *units):
    return ok(api.post(f"{SAMPLE}/documents/army?join=true", {"name": "Levy", "units": list(units)}))


def units_of(api, army):
    return document(api, "army", army["id"])["units"]


def sailing(api, ship):
    scenario = {"game": "voyage", "days": 30, "ships": [{"ship": ship}]}
    return api.act(api.start(scenario, campaign="sample"), {"type": "cast_off"})


def fight_from(api, voyage, **order):
    order |= {"revision": api.game(voyage)["revision"], "enemy": {"kind": "hull", "id": "sloop"}}
    return api.game({"id": ok(api.post(f"/games/{voyage['id']}/encounters", order))["fight"]})


def test_of_two_namesakes_the_one_left_at_home_is_spared(api):
    army = levy(api, PIKES, PIKES | {"men": 70}, PIKES | {"name": "Bows"})
    at_home, *fielded = army["units"]
    hand_over(api, battle_ended(api, army | {"units": fielded}, "iron_horde", {"blue.B1": 0}))
    assert [(unit["id"], unit["men"]) for unit in units_of(api, army)] == [
        (at_home["id"], 100),
        (fielded[1]["id"], 100),
    ]


@pytest.mark.parametrize("sends_ids", [True, False])
def test_a_unit_renamed_before_the_hand_over_still_takes_its_losses(api, sends_ids):
    army = levy(api, PIKES)
    battle = battle_ended(api, army["id"], "iron_horde", {"blue.B1": 40})
    change(api, "army", army["id"], units=[(army["units"][0] if sends_ids else PIKES) | {"name": "Old Guard"}])
    hand_over(api, battle, decisions=NO_REPLACEMENTS)
    (unit,) = units_of(api, army)
    assert (unit["name"], unit["strength"]) == ("Old Guard", 100)
    assert 40 <= unit["men"] < 100


def test_morale_and_points_adapted_for_one_battle_do_not_last(api):
    army = levy(api, PIKES)
    adapted = army | {"units": [army["units"][0] | {"morale": "A", "points": 9}]}
    done = hand_over(api, battle_ended(api, adapted, "iron_horde", {}))
    assert units_of(api, army) == army["units"]
    assert "morale grade" not in str(done)


def test_a_ship_renamed_in_her_fleet_is_the_one_that_sank_and_her_namesake_is_not(api):
    twins = [{"name": "Tern", "hull": "sloop"}, {"name": "Tern", "hull": "cutter"}]
    first, second = change(api, "fleet", "red_gulls", ships=twins)["ships"]
    fight = api.act(overrule(api, open_fight(api, ambushed(api)), {"ship3.fate": "sunk"}), {"type": "end"})
    change(api, "fleet", "red_gulls", ships=[second | {"name": "Skua"}, first])
    hand_over(api, fight)
    assert document(api, "fleet", "red_gulls")["ships"] == [first]


def test_the_voyages_own_frigate_fights_and_the_librarys_brigantine_is_untouched(api):
    before = party_ships(api)
    voyage = sailing(api, document(api, "ship", "petrel") | {"name": "Albatross", "hull": "frigate"})
    fight = fight_from(api, voyage)
    assert (fight["pieces"][0]["name"], fight["pieces"][0]["art"]) == ("Albatross", "hull-frigate")
    hand_over(api, mauled(api, fight, hull=100, hands=30))
    assert api.game(voyage)["view"]["ships"][0]["status"] == "badly_damaged"
    assert value(api, fight_from(api, voyage), "ship1.hands") == 30
    hand_over(api, overrule(api, voyage, {"party/ship1.left": 0}))
    assert party_ships(api) == before


def test_a_ship_only_renamed_for_a_voyage_fights_under_that_name_and_is_still_herself(api):
    fight = fight_from(api, sailing(api, document(api, "ship", "petrel") | {"name": "False Colours"}))
    assert fight["pieces"][0]["name"] == "False Colours"
    hand_over(api, mauled(api, fight, hands=17))
    assert [party_ships(api)["petrel"][name] for name in ("name", "hands")] == ["Petrel", 17]


def test_a_ship_made_up_for_a_voyage_founders_when_she_sinks_in_a_fight(api):
    crew = [{"name": "Ann", "pc": True, "voyage": {"post": "helmsman"}}]
    voyage = sailing(api, {"name": "Wren", "hull": "sloop", "crew": crew})
    hand_over(api, mauled(api, fight_from(api, voyage), fate="sunk"))
    assert api.game(voyage)["outcome"]["result"] == "draw"


def test_hands_adapted_for_one_fight_lose_only_the_dead(api):
    sides = [
        {"id": "blue", "players": True, "ships": [{"ship": document(api, "ship", "petrel") | {"hands": 50}}]},
        {"id": "red", "ships": [{"ship": {"name": "Foe", "hull": "sloop"}}]},
    ]
    hand_over(api, mauled(api, api.start({"game": "naval_grid", "sides": sides}, campaign="sample"), hands=47))
    assert party_ships(api)["petrel"]["hands"] == 17


def test_the_next_voyage_has_no_more_sailors_than_hands(api):
    change(api, "ship", "petrel", voyage={"sailors": 11})
    hand_over(api, mauled(api, api.start("kraken", campaign="sample"), hands=4))
    assert sailing(api, "petrel")["view"]["ships"][0]["sailors"] == 4


def test_a_repair_in_port_is_not_undone_by_carrying_the_voyage_over(api):
    voyage = ambushed(api)
    hand_over(api, mauled(api, open_fight(api, voyage), hull=100))
    voyage = overrule(api, voyage, {"party/ship1.left": 0})
    ok(api.post(f"{SAMPLE}/port/petrel", {"work": "full_repair"}))
    hand_over(api, voyage)
    assert (party_ships(api)["petrel"]["status"], purse(api)) == ("intact", 3700)


def test_setting_sail_in_a_ship_that_sank_or_is_overcrowded_brings_a_warning(api):
    def warnings():
        scenario = {"game": "voyage", "days": 10, "ships": [{"ship": "petrel"}]}
        return str(ok(api.post("/warnings", {"document": scenario, "campaign": "sample"})))

    done = hand_over(api, mauled(api, api.start("kraken", campaign="sample"), fate="sunk"))
    assert "was sunk or taken" in warnings()
    ok(take_back(api, done))
    assert "was sunk or taken" not in warnings()
    change(api, "ship", "petrel", hands=500)
    assert "500 hands aboard, where her full crew is 20" in warnings()


def test_a_prize_taken_back_leaves_no_twin_in_the_bin(api):
    fight = mauled(api, open_fight(api, ambushed(api)), hull=200)
    for _ in range(2):
        done = hand_over(api, fight, decisions=[{"key": 1, "fate": "prize"}])
        assert list(party_ships(api)) == ["petrel", "spindrift"]
        ok(take_back(api, done))
        assert ok(api.get("/bin?campaign=sample"))["items"] == []


def test_the_players_army_carries_over_though_it_is_one_of_ours_and_in_no_party(api):
    before = document(api, "army", "royal_host", "/campaigns/default")
    hand_over(api, play_out(api, api.start("field")))
    assert document(api, "army", "royal_host", "/campaigns/default")["units"] != before["units"]


def test_a_hand_over_that_changes_nothing_says_so(api):
    done = hand_over(api, api.act(api.start("kraken", campaign="sample"), {"type": "end"}))
    assert done["lines"][-1]["text"] == "Nothing changed in the campaign."


def test_a_bad_figure_is_called_by_its_label(api):
    fight = mauled(api, api.start("kraken", campaign="sample"), hull=200)
    order = {"revision": fight["revision"], "decisions": [{"key": 0, "changes": {"hands": -1}}]}
    reply = api.post(f"/games/{fight['id']}/handover", order)
    assert refused(reply) == "invalid"
    assert "Hands aboard" in reply.json["detail"]
    assert "decisions" not in reply.json["detail"]


def test_a_hidden_fight_leaves_the_recap_as_it_was_until_it_is_shown(api):
    def recap():
        return pdf_text(api.get(f"{SAMPLE}/recap.pdf").data)

    voyage = ambushed(api)
    before, seen = recap(), api.events(voyage, "public")
    fight = open_fight(api, voyage, shown=False, title="Ambush")
    assert (recap(), api.events(voyage, "public")) == (before, seen)
    assert [entry["secret"] for entry in logbook(api)[-2:]] == [True, True]
    ok(api.put(f"/games/{fight['id']}", {"shown": True}))
    assert "All hands to quarters" in recap()


def test_a_review_reads_without_changing_anything(api):
    voyage = overrule(api, ambushed(api), {"party/ship1.hit_points": 100})
    assert review(api, voyage)["carried"] == ["Petrel: now badly damaged."]
    assert party_ships(api)["petrel"]["status"] == "intact"


def test_a_battle_of_format_1_finds_a_unit_that_has_since_been_renamed(tmp_path):
    with opened(RICH, tmp_path / "old") as old:
        battle = next(game for game in ok(old.get(SAMPLE))["games"] if game["title"] == "field finished")
        proposal = review(old, battle)["proposals"][0]
        assert proposal["after"] != proposal["before"]
        units = document(old, "army", proposal["id"])["units"]
        change(old, "army", proposal["id"], units=[unit | {"name": "Renamed"} for unit in reversed(units)])
        renamed = review(old, battle)["proposals"][0]["after"]["units"]
    assert renamed == [unit | {"name": "Renamed"} for unit in reversed(proposal["after"]["units"])]
