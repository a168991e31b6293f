"""Land wars on the bridge's page alone, with no JSON and no Overrule. The API is only read, to check the results."""

import pytest
from playwright.sync_api import expect

from support.api import ok
from support.battles import box, counter, in_phase
from support.page import action, enter, field, game_id, go, open_page, open_tab, overflowing, play

SEARCH_MS = 300_000
ALLIES = ("march_wardens", "vale_riders")


def with_known_dice(page, seed):
    """The dice of a game started on the page are secret, and so are a search's, so the test gives them seeds."""

    def seeded(route):
        body = route.request.post_data_json
        if body:
            body = body | {"request": body["request"] | {"seed": seed}} if "request" in body else body | {"seed": seed}
        route.continue_(post_data=body)

    for path in ("games", "forces"):
        page.route(lambda url, path=path: url.partition("?")[0].endswith(f"/v1/{path}"), seeded)


def make_faction(page, name, **lists):
    go(page, "generate")
    action(page, "new_faction").click()
    dialog = page.locator("dialog")
    dialog.locator("[name=name]").fill(name)
    dialog.locator("[name=makes]").select_option("units")
    for troop in ("pikemen", "crossbowmen", "knights"):
        dialog.locator(f"[data-member={troop}]").check()
    for role, names in lists.items():
        dialog.locator(f"[name=own_{role}]").fill(names)
    action(dialog, "confirm").click()
    expect(page.locator("[name=profile] option:checked")).to_have_text(name)


def make_enemy(page, faction):
    action(page, "make-enemy").click()
    expect(page.locator("dialog [name=profile] option:checked")).to_have_text(faction)
    action(page, "confirm").click()
    expect(page.locator("dialog")).to_have_count(0, timeout=SEARCH_MS)


def start(page):
    action(page, "start").click()
    return {"id": game_id(page)}


def fight_out(page, api, game):
    """Returns both sides as the battle leaves them."""
    while not api.game(game)["outcome"]:
        play(page, "skip")
    return api.game(game)["view"]["sides"]


def men_left(side):
    """Of each surviving unit, once the lightly wounded are back."""
    return [unit["start"] - unit["refit"]["lost"] for unit in side["units"] if unit["men"]]


def hand_over(page):
    action(page, "hand-over").click()
    action(page, "to-campaign").wait_for()


def set_up_the_ford(page):
    go(page, "home")
    page.locator("[data-adapt=ford]").click()
    field(page, "sides.0.goal.deadline").wait_for()


@pytest.mark.long
def test_a_faction_fights_the_ford_and_both_allies_march_on_with_the_men_left(browser, bridge):
    api, page = bridge.api, open_page(browser, bridge, width=1366, height=768)
    with_known_dice(page, 2)
    make_faction(page, "The Usurper's men", force="The Black Banner", leader="Duke Orm\nLady Vex\nOld Tancred")

    set_up_the_ford(page)
    make_enemy(page, "The Usurper's men")
    blue, red = fight_out(page, api, start(page))
    assert (red["name"], [army["arrived"] for army in blue["armies"]]) == ("The Black Banner", [True, True])
    assert {unit["kind"] for unit in red["units"]} <= {"Pikemen", "Crossbowmen", "Knights"}
    left = men_left(blue)
    gone = sum(line["men"] for line in blue["aftermath"]["casualties"] if not line["returns"])
    assert 0 < gone == blue["start"] - sum(left)

    open_tab(page, "handover")
    questions = page.locator("[data-field=replacements]:visible")
    expect(questions).to_have_count(len(ALLIES))
    recruited = page.locator("[data-field=recruited]", has_text="taken on")
    expect(recruited.first).to_be_visible()
    for question in questions.all():
        question.select_option("none")
    expect(recruited.locator("visible=true")).to_have_count(0)
    hand_over(page)
    saved = [ok(api.get(f"/campaigns/default/documents/army/{key}")) for key in ALLIES]
    assert [army["replacements"] for army in saved] == ["none", "none"]

    set_up_the_ford(page)
    following = api.game(start(page))["view"]["sides"][0]
    assert [unit["start"] for unit in following["units"]] == left
    assert page.errors == []


#: The Salt War: a free company holds a causeway against the Salt League, and then storms the League's tower.
SALT_WAR = {
    "en": {
        "company": "The Company of Aubrac",
        "militia": "Militia of Saint Orens",
        "league": "The Salt League",
        "muster": "Unit;Type;Men;Points;Morale\nThe Crows;infantry;180;4;B\nPikes of Brede;infantry;220;2.5;C\n"
        "The Barefoot;infantry;260;1.5;D\nMen of Maur;infantry;150;3;C\nUpland Bows;archers;120;3;C\n"
        "Lances of Aubrac;cavalry;60;8;A",
        "causeway": ("The causeway of the salt pans", "The marshes", "The causeway", "The salt mill"),
        "tower": ("The Salt Tower", "The ditch", "The tower gate", "The granaries"),
    },
    "fr": {
        "company": "La Compagnie d’Aubrac",
        "militia": "Milice de Saint-Orens",
        "league": "La Ligue du Sel",
        "muster": "Unité;Type;Effectif;Pt/Man;Moral\nLes Corbeaux;infanterie;180;4;B\n"
        "Piques de Brède;infanterie;220;2,5;C\nLes Va-nu-pieds;infanterie;260;1,5;D\nGens de Maur;infanterie;150;3;C\n"
        "Arcs du Causse;archers;120;3;C\nLances d’Aubrac;cavalerie;60;8;A",
        "causeway": ("La chaussée des Salines", "Les marais", "La chaussée", "Le moulin à sel"),
        "tower": ("La Tour du Sel", "Le fossé", "La porte de la tour", "Les greniers"),
    },
}
DEPLOYMENT = {"B1": "centre", "B2": "left", "B3": "right", "B4": "centre", "B5": "centre_support"}


def paste_the_company(page, war):
    go(page, "library")
    page.locator("[data-tab=import]").click()
    page.locator("[data-subject=army]").check()
    action(page, "paste").fill(war["muster"])
    action(page, "import-name").fill(war["company"])
    action(page, "keep-import").click()
    page.locator("[data-shelf=army]").wait_for()
    go(page, "campaign")
    action(page, "add-army").click()
    expect(page.locator("dialog option:checked")).to_have_text(war["company"])
    action(page, "confirm").click()
    action(page, "give-battle").wait_for()


def raise_the_militia(page, war):
    go(page, "generate")
    page.locator("[name=profile]").select_option("feudal")
    page.locator("[data-tab=count]").click()
    page.locator("[name=count]").fill("2")
    action(page, "generate").click()
    for count, troop in enumerate(("sappers", "catapults"), start=3):
        action(page, "add_entry").select_option(troop)
        expect(page.locator("[data-entry]")).to_have_count(count)
    action(page, "edit_force").click()
    enter(page, "name", war["militia"])
    action(page, "confirm").click()
    expect(page.locator(".wg-generate-force h2")).to_have_text(war["militia"])
    action(page, "save").click()
    page.locator("[data-force]", has_text=war["militia"]).wait_for()


def unfold(page, path):
    page.locator(f"summary[data-key='fold:{path}']").click()


def give_battle(page, war, names, goal):
    """From the party's army, with the militia for an ally."""
    go(page, "campaign")
    action(page, "give-battle").click()
    enter(page, "name", names[0])
    unfold(page, "zones")
    for zone, name in zip(("left", "centre", "right"), names[1:], strict=True):
        enter(page, f"zones.{zone}.name", name)
    field(page, "sides.0.goal.kind").select_option(goal)
    unfold(page, "sides/0/allies")
    action(page, "add-ally").click()
    field(page, "sides.0.allies.0.army").select_option(label=war["militia"])


def set_up_the_causeway(page, war):
    give_battle(page, war, war["causeway"], "hold")
    enter(page, "sides.0.goal.deadline", 6)
    field(page, "sides.0.allies.0.place").select_option(label=war["causeway"][2])
    field(page, "sides.0.allies.0.secret").check()
    unfold(page, "sides/1/positions")
    page.locator("[data-key='sides/1/positions/centre/river']").check()
    enter(page, "sides.0.allies.0.round", 3)
    make_enemy(page, war["league"])
    expect(page.locator("[data-side=red] .wg-notice")).to_contain_text("%")


def mend_an_ally_who_would_come_too_late(page):
    enter(page, "sides.0.allies.0.round", 9)
    action(page, "start").click()
    expect(page.locator("[data-side=blue] [role=alert]")).to_contain_text("round 6")
    expect(field(page, "sides.0.allies.0.secret")).to_be_checked()
    enter(page, "sides.0.allies.0.round", 3)


def deploy_by_hand(page):
    for code, place in DEPLOYMENT.items():
        counter(page, code).click()
        play(page, action(box(page, "blue", place), "order"))
    play(page, "proceed")
    in_phase(page, "combat")


def carry_all_three_armies_over(page, war):
    open_tab(page, "handover")
    page.locator(".wg-proposal", has_text=war["league"]).locator("[data-action=fate]").select_option("carry")
    for question in page.locator("[data-field=replacements]").all():
        question.select_option("none")
    action(page, "spoils").fill("2000")
    hand_over(page)


def refill_the_company(page):
    """Returns the price."""
    action(page, "to-campaign").click()
    action(page, "refill").click()
    price = float(page.locator("dialog [name=cost]").input_value())
    action(page, "confirm").click()
    expect(action(page, "refill")).to_have_count(0)
    return price


def set_up_the_tower(page, war):
    give_battle(page, war, war["tower"], "take")
    field(page, "sides.0.goal.target").select_option("")
    action(page, "start").click()
    expect(page.locator("[data-side=blue] [role=alert]")).to_contain_text("zone")
    field(page, "sides.0.goal.target").select_option(label=war["tower"][2])
    enter(page, "sides.0.goal.deadline", 12)
    expect(field(page, "sides.1.army").locator("option:checked")).to_have_text(war["league"])
    unfold(page, "sides/1/walls")
    page.locator("[data-side=red] [data-wall=centre]").check()
    enter(page, "sides.1.walls.centre", 30)


@pytest.mark.long
@pytest.mark.parametrize("lang", ["en", "fr"])
def test_a_war_of_two_battles_is_fought_against_a_faction_of_the_gms_own(browser, bridge, lang):
    api, war, page = bridge.api, SALT_WAR[lang], open_page(browser, bridge, lang=lang, width=1366, height=768)
    with_known_dice(page, 3)
    make_faction(page, war["league"], leader="Doge Orsan\nDame Vex (f)")
    paste_the_company(page, war)
    raise_the_militia(page, war)

    set_up_the_causeway(page, war)
    mend_an_ally_who_would_come_too_late(page)
    causeway = start(page)
    deploy_by_hand(page)
    expect(page.locator("[data-zone=centre] [data-works=river]")).to_be_visible()
    assert war["militia"] not in str(api.game(causeway, "red")["view"])
    assert overflowing(page) == []
    ours, league = fight_out(page, api, causeway)
    assert [(army["name"], army["arrived"]) for army in ours["armies"]] == [
        (war["company"], True),
        (war["militia"], True),
    ]
    carry_all_three_armies_over(page, war)
    price = refill_the_company(page)
    assert 0 < price == 2000 - ok(api.get("/campaigns/default"))["purse"]

    set_up_the_tower(page, war)
    tower = start(page)
    besiegers, garrison = api.game(tower)["view"]["sides"]
    company = [180, 220, 260, 150, 120, 60]
    assert [unit["start"] for unit in besiegers["units"]] == company + men_left(ours)[len(company) :]
    assert [unit["start"] for unit in garrison["units"]] == men_left(league)
    assert (garrison["commander"], garrison["start"] < league["start"]) == (league["commander"], True)
    expect(page.locator("[data-zone=centre] [data-works=rampart]")).to_contain_text("30")
    _besiegers, garrison = fight_out(page, api, tower)
    assert garrison["walls"]["centre"]["left"] == 0
    open_tab(page, "handover")
    hand_over(page)

    action(page, "to-campaign").click()
    page.locator("[data-tab=logbook]").click()
    for name, *_zones in (war["causeway"], war["tower"]):
        expect(page.locator("[data-screen=campaign]")).to_contain_text(name)
    assert page.errors == []
