"""Actors dropped on the party, in the stand-ins for Foundry and for its game systems."""

from playwright.sync_api import expect

from support.api import ok
from support.foundry import one_version

HOME = "/campaigns/default"
POSTS = ["captain", "helmsman", "gunner", "lookout"]
MARKUP = "<img src=x onerror=alert(1)> [[1d20]] @UUID[Actor.x]{y}"


def at_the_party(gm):
    gm.open()
    gm.window.locator("[data-nav=campaign]").click()
    return gm.window.locator("[data-drop=party]")


def people(world):
    return {person["name"]: person for person in ok(world.bridge.api.get(f"{HOME}/people"))["people"]}


def figure(world, name, skill):
    return people(world)[name]["skills"][skill]["figure"]


def says(gm, text):
    gm.window.locator(".wg-toast", has_text=text).click()


@one_version
def test_four_actors_are_at_their_posts_in_six_inputs_and_in_a_fight_in_ten(foundry):
    world = foundry(players=1, system="dnd5e")
    gm, anne, inputs = world.gm, world.players[0], []

    def click(selector):
        inputs.append(selector)
        (gm.page if "data-tool" in selector else gm.window).locator(selector).first.click()

    click("[data-tool=weathergage]")
    click("[data-nav=campaign]")
    for number, post in enumerate(POSTS):
        inputs.append(post)
        gm.drop(gm.window.locator(f".wg-drop[data-post={post}]"), f"pc{number}")
        expect(gm.window.locator(f".wg-drop[data-post={post}] b")).not_to_have_text("—")
    assert len(inputs) <= 6
    party = people(world)
    assert [(one["posts"], one["player"], one["level"]) for one in party.values()] == [
        ([post], player, 3) for post, player in zip(POSTS, ["Anne", "Bart", "Chloé", "Dai"], strict=True)
    ]
    assert [figure(world, name, "lookout") for name in party] == [5, 6, 7, 8]
    stored = ok(world.bridge.api.get(f"{HOME}/documents/person/{party['Maëlle']['id']}"))
    assert stored["picture"].startswith("data:image/png")
    assert stored["actor"]["sources"]["navigation"] == "system.tools.navg.total"

    for control in ("add-ship", "confirm", "party-fight", "confirm"):
        click(f"[data-action={control}]")
    game = world.game({"id": gm.window.locator(".wg-game[data-game]").get_attribute("data-game")})
    assert len(inputs) <= 10
    held = {seat["person"]: [holder["name"] for holder in seat["holders"]] for seat in game["seats"] if seat["holders"]}
    assert held == {one["id"]: [one["player"]] for one in party.values()}
    anne.open(game)
    anne.window.locator(".wg-game[data-seat$=captain]").wait_for()

    # The ship takes an actor's token, which is a wildcard.
    gm.macro("createScene", game["id"])
    gm.window.locator("[data-nav=campaign]").click()
    gm.drop(gm.window.locator("[data-ship]").first, "ship")
    says(gm, "now uses the token of “The Gannet”")
    while not any(piece["side"] == "blue" for piece in world.game(game, "public")["pieces"]):
        game = world.bridge.api.act(game, {"type": "auto"})
    world.sync()
    assert ("art/ship1.png", "ship") in [(one["texture"]["src"], one.get("actorId")) for one in anne.documents("Token")]

    # A level is gained, after the GM has corrected one figure.
    ok(world.bridge.api.request("PATCH", f"{HOME}/people/{stored['id']}", {"figures": {"navigation": 9}}))
    gm.page.evaluate("({skills, tools} = standIn.cast[0].system, skills.prc.total = 10, tools.navg.total = 7)")
    gm.window.locator("[data-action=refresh-actor]").first.click()
    says(gm, "Your corrections stay: Navigation.")
    assert [figure(world, "Maëlle", skill) for skill in ("lookout", "navigation")] == [10, 9]


@one_version
def test_every_drop_is_answered_and_odd_actors_do_no_harm(foundry):
    world = foundry(system="pf2e")
    gm = world.gm
    party = at_the_party(gm)
    for actor, kind, answer in [
        ("sword", "Item", "not an actor"),
        ("crew", "Folder", "one at a time"),
        ("deleted", "Actor", "not in this world"),
        ("ship", "Actor", "is not a character"),
    ]:
        gm.drop(party, actor, kind)
        says(gm, answer)
    gm.drop(gm.window.locator(".wg-top"), "pc0")
    says(gm, "Nothing here takes that")
    assert people(world) == {}

    gm.page.evaluate("name => standIn.addActor('odd', name, {img: 'art/none.png', token: 'art/a.webm'})", MARKUP)
    gm.drop(party, "odd")
    expect(gm.window.locator(".wg-toast")).to_contain_text([f"{MARKUP} has no figure"])
    says(gm, "there is no portrait")
    gm.window.locator("[data-action=add-players]").click()
    says(gm, "Inès is in the party")
    assert list(people(world)) == [MARKUP, "Maëlle", "Barnaby", "Yann", "Inès"]
    assert figure(world, "Maëlle", "navigation") == 12
    assert gm.window.locator("img[src=x]").count() == 0


@one_version
def test_in_another_system_the_gm_picks_the_figures_once_for_the_world(foundry):
    world = foundry(system="custom-system-builder", lang="fr")
    gm = world.gm
    party = at_the_party(gm)
    gm.drop(party, "pc0")
    gm.window.locator("dialog").get_by_role("button", name="Annuler").click()
    says(gm, "Faute de chiffres choisis")

    gm.drop(party, "pc0")
    expect(gm.window.locator("dialog [name=navigation]")).to_have_value("system.props.skills[Navigation].rank")
    gm.window.locator("dialog [name=cannon]").select_option("system.props.skills[Perception].rank")
    gm.window.locator("dialog [data-action=confirm]").click()
    says(gm, "Maëlle fait partie du groupe")
    gm.drop(party, "pc1")
    says(gm, "Barnaby fait partie du groupe")
    assert [figure(world, "Barnaby", skill) for skill in ("navigation", "cannon")] == [4, 3]

    gm.window.locator("[data-nav=foundry]").click()
    gm.window.locator("[data-actor=pc1] summary").click()
    expect(gm.window.locator("[data-actor=pc1] tr", has_text="Canon")).to_contain_text(
        "3system.props.skills[Perception]"
    )
