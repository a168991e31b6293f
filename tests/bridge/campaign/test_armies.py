"""An army's losses last, go back to where its men came from, and can be made good from the purse."""

from support.api import ok
from support.campaigns import (
    SAMPLE,
    battle_ended,
    document,
    everything,
    hand_over,
    overrule,
    party_ships,
    play_out,
    purse,
    refused,
    review,
    take_back,
)  # fmt: skip
from support.pdf import pdf_text

RANKS = f"{SAMPLE}/ranks/royal_host"


def men(api, army="royal_host"):
    return sum(unit["men"] for unit in document(api, "army", army)["units"])


def mauled_host(api):
    battle = battle_ended(api, "royal_host", "iron_horde", {"blue.B1": 5, "blue.B2": 10})
    return hand_over(api, battle, decisions=[{"key": 0, "replacements": "none"}])


def battle_with(api, **blue):
    sides = [{"id": "blue", "players": True, "army": "royal_host", **blue}, {"id": "red", "army": "iron_horde"}]
    return api.start({"game": "mass_battle", "sides": sides}, campaign="sample")


def test_with_no_replacements_the_losses_stay_and_the_answer_is_remembered(api):
    full = men(api)
    mauled_host(api)
    left = men(api)
    assert left + ok(api.get(SAMPLE))["armies"][0]["missing"] == full > left
    ours = review(api, battle_ended(api, "royal_host", "iron_horde", {}))["proposals"][0]
    assert (ours["replacements"], sum(unit["men"] for unit in ours["after"]["units"])) == ("none", left)


def test_ranks_are_refilled_at_the_price_quoted_and_that_can_be_taken_back(api):
    full = men(api)
    mauled_host(api)
    short = document(api, "army", "royal_host")
    options = [one for unit in ok(api.get(RANKS))["units"] for one in unit["options"]]
    price = sum(one["cost"] for one in options if (one["supply"], one["spend"]) == ("veterans", 0))
    entry = ok(api.post(RANKS, {"supply": "veterans"}))
    assert (men(api), purse(api)) == (full, 4000 - price)
    assert refused(api.post(RANKS, {})) == "campaign.ranks_full"
    ok(take_back(api, entry))
    assert (document(api, "army", "royal_host"), purse(api)) == (short, 4000)


def test_green_recruits_are_cheaper_and_thin_a_unit_and_the_purse_gives_no_credit(api):
    mauled_host(api)
    unit = ok(api.get(RANKS))["units"][0]
    green, veterans = (next(one for one in unit["options"] if one["supply"] == key) for key in ("green", "veterans"))
    assert (green["cost"] < veterans["cost"], green["points"] < veterans["points"]) == (True, True)
    before = everything(api)
    assert refused(api.post(RANKS, {"cost": 4001})) == "campaign.purse_short"
    assert everything(api) == before
    ok(api.post(RANKS, {"units": [{"id": unit["id"], "supply": "green"}]}))
    assert document(api, "army", "royal_host")["units"][0]["points"] == green["points"]
    assert len(ok(api.get(RANKS))["units"]) == 1


def test_each_allied_army_takes_its_own_losses(api):
    pikes = {"name": "Pikes", "type": "infantry", "men": 100, "points": 2, "morale": "C"}
    ok(api.post(f"{SAMPLE}/documents/army", {"name": "Levy", "units": [pikes]}))
    full, units = men(api), len(document(api, "army", "royal_host")["units"])
    battle = overrule(api, battle_with(api, allies=[{"army": "levy"}]), {f"blue.B{units + 1}.men": 20})
    hand_over(api, api.act(battle, {"type": "end"}), decisions=[{"key": key, "replacements": "none"} for key in (0, 1)])
    assert (men(api), 20 <= men(api, "levy") < 100) == (full, True)


def test_a_ships_company_returns_with_exactly_its_losses(api):
    units = len(document(api, "army", "royal_host")["units"])
    battle = battle_with(api, allies=[{"ship": "petrel", "men": 12}])
    battle = api.act(overrule(api, battle, {f"blue.B{units + 1}.men": 0}), {"type": "end"})
    ok(api.post(f"{SAMPLE}/port/petrel", {"work": "hands", "count": 3}))
    hand_over(api, battle)
    assert party_ships(api)["petrel"]["hands"] == 20 + 3 - 12


def test_what_befalls_a_hero_is_in_the_gms_logbook_and_changes_no_person(api):
    for seed in range(20):
        battle = play_out(api, api.start("heroes", seed, campaign="sample"))
        if befell := review(api, battle)["remarks"]:
            break
    done = hand_over(api, battle)
    assert {"text": befell[0], "secret": True} in done["lines"]
    assert befell[0] not in pdf_text(api.get(f"{SAMPLE}/recap.pdf").data)


def test_an_enemy_made_for_one_battle_is_kept_with_its_losses_only_if_the_gm_asks(api):
    raiders = {"name": "Raiders", "units": document(api, "army", "iron_horde")["units"]}
    sides = [{"id": "blue", "players": True, "army": "royal_host"}, {"id": "red", "army": raiders}]
    battle = play_out(api, api.start({"game": "mass_battle", "sides": sides}, campaign="sample"))
    theirs, before = review(api, battle)["proposals"][1], everything(api)["documents"]
    assert (theirs["name"], theirs["fate"], theirs["fates"]) == ("Raiders", "skip", ["carry", "skip"])
    entry = hand_over(api, battle, decisions=[{"key": theirs["key"], "fate": "carry", "replacements": "none"}])
    red = api.game(battle)["view"]["sides"][1]
    gone = sum(line["men"] for line in red["aftermath"]["casualties"] if not line["returns"])
    assert men(api, "raiders") == red["start"] - gone < red["start"]
    ok(take_back(api, entry))
    assert everything(api)["documents"] == before
