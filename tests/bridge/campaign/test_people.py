"""People belong to the campaign: entered once, in its scale, and read by every game."""

import re

import pytest

from support.api import ok
from support.campaigns import SAMPLE, document, everything, logbook, refused, take_back
from support.pdf import pdf_text
from weathergage import Match
from weathergage.checking import check
from weathergage.core.definitions import bundled
from weathergage.core.ships import named_crew, ship_of
from weathergage_bridge.store import campaigns

HOME = "/campaigns/default"
ACTOR = {"actor": {"uuid": "Actor.1", "system": "dnd5e"}, "name": "Ysolde", "level": 3, "scale": {"kind": "d20"}}


def now(api, campaign="default"):
    with api.bridge.db.reading() as connection:
        return campaigns.definitions(connection, campaign)


def add(api, name, *posts, campaign=HOME, **figures):
    return ok(api.post(f"{campaign}/people", {"name": name, "posts": list(posts), "figures": figures}))


def row(api, at=0):
    return ok(api.get(f"{HOME}/people"))["people"][at]


def posts_in(game, ship):
    return [(member["name"], member[game]["post"]) for member in ship["crew"] if game in member]


@pytest.fixture
def tern(api):
    return ok(api.post(f"{HOME}/documents/ship?join=true", {"name": "Tern", "hull": "sloop"}))["id"]


def test_one_figure_in_the_tables_own_scale_reaches_all_three_sea_games(api, tern):
    ok(api.patch(f"{HOME}/party", {"scale": {"kind": "d20"}}))
    add(api, "Ann", "helmsman", navigation=5)
    (ann,) = check(ship_of(tern, now(api)))["crew"]
    figures = ann["voyage"]["bonus"], ann["naval_grid"]["skills"]["navigation"], ann["naval_abstract"]["skills"]["sail"]
    assert figures == (5, 70, 70)
    cells = row(api)["skills"]
    assert [(cells[skill]["figure"], cells[skill]["own"]) for skill in ("navigation", "manoeuvre", "cannon")] == [
        (5, True),
        (5, False),
        (1, False),
    ]


def test_one_person_holds_two_posts_and_another_takes_the_nearest_that_a_game_has(api, tern):
    add(api, "Ann", "helmsman", "lookout")
    add(api, "Bo", "captain")
    ship = ship_of(tern, now(api))
    assert posts_in("naval_grid", ship) == [("Ann", "helmsman"), ("Ann", "lookout"), ("Bo", "captain")]
    assert posts_in("voyage", ship) == [("Ann", "helmsman"), ("Ann", "lookout"), ("Bo", "navigator")]
    assert [member["name"] for member in named_crew(ship)] == ["Ann", "Bo"]
    assert ship_of(ship, now(api)) == ship


def test_someone_always_takes_the_helm_on_a_voyage_and_nobody_shares_an_officers_post(api, tern):
    add(api, "Ann", "gunner")
    add(api, "Bo", "gunner")
    ship = ship_of(tern, now(api))
    assert posts_in("voyage", ship) == [("Ann", "helmsman"), ("Bo", "boatswain")]
    assert posts_in("naval_grid", ship) == [("Ann", "gunner"), ("Bo", "sailor")]


def test_people_relieve_a_ships_own_crew_move_between_ships_and_outlive_one(api, tern):
    ann = add(api, "Ann", "helmsman")["id"]
    ok(api.patch(f"{HOME}/people/{ann}", {"ship": "petrel"}))
    assert [name for name, post in posts_in("voyage", ship_of("petrel", now(api))) if post == "helmsman"] == ["Ann"]
    assert "crew" not in ship_of(tern, now(api))
    ok(api.patch(f"{HOME}/people/{ann}", {"ship": tern}))
    ok(api.delete(f"{HOME}/documents/ship/{tern}"))
    assert (row(api)["name"], row(api)["ship"]) == ("Ann", None)


def test_a_crew_turned_into_the_party_has_the_same_posts_and_figures_and_can_be_taken_back(api):
    before = ship_of("petrel", bundled())["crew"]
    assert len(ok(api.post(f"{SAMPLE}/ships/petrel/people", {}))["people"]) == 7
    assert "crew" not in document(api, "ship", "petrel")
    for old, new in zip(before, ship_of("petrel", now(api, "sample"))["crew"], strict=True):
        assert (old["id"], old.get("pc", False), old["voyage"]) == (new["id"], new["pc"], new["voyage"])
        assert old["naval_grid"]["post"] == new["naval_grid"]["post"]
        for game in ("naval_grid", "naval_abstract"):
            assert old.get(game, {}).get("skills", {}).items() <= new[game]["skills"].items()
    ok(take_back(api, logbook(api)[-1]))
    assert ship_of("petrel", now(api, "sample"))["crew"] == before
    assert ok(api.get("/bin?campaign=sample"))["items"] == []


def test_a_skill_typed_anew_replaces_what_a_game_had_set_apart(api):
    ok(api.post(f"{SAMPLE}/ships/petrel/people", {}))
    ok(api.patch(f"{SAMPLE}/people/maelle_kervran", {"figures": {"navigation": 80}}))
    helm = ship_of("petrel", now(api, "sample"))["crew"][0]
    assert (helm["naval_abstract"]["skills"]["sail"], helm["voyage"]["bonus"]) == (80, 7)
    assert helm["naval_abstract"]["skills"]["manoeuvre"] == 65


@pytest.mark.parametrize(("keep", "figure", "percent"), [(True, 2, 65), (False, 1, 55)])
def test_a_new_scale_keeps_either_the_figures_or_the_chances(api, keep, figure, percent):
    ok(api.patch(f"{HOME}/party", {"scale": {"kind": "d20"}}))
    add(api, "Ann", cannon=2)
    ok(api.patch(f"{HOME}/party", {"scale": {"kind": "small"}, "keep_figures": keep}))
    assert row(api)["skills"]["cannon"] == {"figure": figure, "percent": percent, "own": True}


def test_a_figure_off_the_scale_or_a_flat_scale_is_refused_by_name(api):
    ok(api.patch(f"{HOME}/party", {"scale": {"kind": "d20"}}))
    before = everything(api)
    reply = api.post(f"{HOME}/people", {"name": "Ann", "figures": {"cannon": 60}})
    assert "Cannon: 60 is off this campaign's scale" in reply.json["detail"]
    flat = {"kind": "custom", "examples": [{"figure": 1, "percent": 20}, {"figure": 1, "percent": 70}]}
    assert refused(api.patch(f"{HOME}/party", {"scale": flat})) == "campaign.flat_scale"
    assert everything(api) == before


def test_refreshing_from_an_actor_keeps_the_gms_corrections(api):
    first = ok(api.post(f"{HOME}/people/actors", ACTOR | {"skills": {"lookout": 4, "cannon": 1}, "post": "lookout"}))
    ok(api.patch(f"{HOME}/people/{first['person']['id']}", {"name": "Ys", "figures": {"cannon": 6}}))
    for _ in range(2):
        again = ok(api.post(f"{HOME}/people/actors", ACTOR | {"level": 4, "skills": {"lookout": 5, "cannon": 2}}))
        assert again["kept"] == ["name", "cannon"]
    (ys,) = ok(api.get(f"{HOME}/people"))["people"]
    assert (ys["name"], ys["level"], ys["posts"]) == ("Ys", 4, ["lookout"])
    assert [ys["skills"][skill]["figure"] for skill in ("lookout", "cannon")] == [5, 6]


def test_two_tabs_changing_different_things_lose_neither(api):
    rules = f"{HOME}/documents/rules/voyage"
    ok(api.patch(rules, {"changes": [{"path": ["sighting_difficulty"], "was": 12, "value": 15}]}))
    for _ in range(2):
        ok(api.patch(rules, {"changes": [{"path": ["switches", "sailor_cap"], "was": 0, "value": 4}]}))
    stale = {"changes": [{"path": ["sighting_difficulty"], "was": 12, "value": 9}]}
    assert refused(api.patch(rules, stale)) == "campaign.edited_elsewhere"
    saved = ok(api.get(rules))
    assert (saved["sighting_difficulty"], saved["switches"]["sailor_cap"]) == (15, 4)
    ok(api.patch(f"{HOME}/party", {"join": {"kind": "ship", "id": "petrel"}}))
    party = ok(api.patch(f"{HOME}/party", {"coin": "ducats", "edition": "adventure"}))
    assert (party["ships"], party["coin"], party["edition"]) == (["petrel"], "ducats", "adventure")


def test_people_whose_ship_leaves_the_party_go_aboard_the_next(api, tern):
    ann = add(api, "Ann", "helmsman")["id"]
    ok(api.patch(f"{HOME}/people/{ann}", {"ship": tern}))
    ok(api.patch(f"{HOME}/party", {"join": {"kind": "ship", "id": "petrel"}, "leave": {"kind": "ship", "id": tern}}))
    assert row(api)["ship"] == "petrel"


def test_a_skill_raised_between_games_reaches_the_next_game_its_odds_and_its_cards(api, tern):
    add(api, "Ann", "helmsman", navigation=45)
    voyage = {"game": "voyage", "days": 10, "ships": [{"ship": tern}]}
    duel = [{"id": "blue", "players": True, "ships": [{"ship": tern}]}, {"id": "red", "ships": [{"ship": "petrel"}]}]

    def seen():
        fight = api.start({"game": "naval_grid", "sides": duel})
        cards = pdf_text(api.get(f"/games/{fight['id']}/print/cards.pdf").data)
        match = Match.start(voyage, 1, now(api))
        return bool(re.search(r"\b87\b", cards)), match.game.exact_odds(match.state, match.table)

    (was_printed, slow), first = seen(), api.start(voyage)
    ok(api.patch(f"{HOME}/people/ann", {"figures": {"navigation": 87}}))
    is_printed, quick = seen()
    assert (was_printed, is_printed) == (False, True)
    assert quick["mean_days"] < slow["mean_days"]
    assert api.game(first)["view"] == first["view"] != api.start(voyage)["view"]
