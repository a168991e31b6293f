"""The self-check, and the stand-in's own strictness, on which every other Foundry test leans."""

import pytest

from support.foundry import one_version

KINDS = [
    "Actor",
    "Wall",
    "ChatMessage",
    "Scene",
    "Token",
    "Drawing",
    "RollTable",
    "TableResult",
    "JournalEntry",
    "JournalEntryPage",
]


def results(outcome):
    return {check["name"]: check["result"] for check in outcome["checks"] if check["result"] != "passed"}


def test_it_passes_cleans_up_and_gives_a_report_to_copy(foundry):
    world = foundry(players=1, system="CoC7")
    gm = world.gm
    gm.page.context.grant_permissions(["clipboard-read"])
    gm.open()
    gm.window.locator("[data-nav=foundry]").click()
    gm.window.locator("[data-action=self-check]").click()
    gm.window.locator("[data-action=copy-report]").click()

    heading, _browser, *lines = gm.page.evaluate("navigator.clipboard.readText()").splitlines()
    assert f"Foundry {world.version}." in heading
    assert [line for line in lines if not line.startswith("passed")] == []
    assert "passed actor Skills read: 4." in "".join(lines)
    assert gm.window.locator("[data-result=passed]").count() == len(lines) > 10
    world.sync()
    assert [document for kind in KINDS for document in world.players[0].documents(kind)] == []


@one_version
def test_it_names_what_a_foundry_does_differently_and_still_cleans_up(foundry):
    world = foundry(players=1)
    world.server.honours_recipients = False
    world.server.folders.clear()
    outcome = world.gm.macro("selfCheck")
    assert results(outcome) == {"relay": "failed", "upload": "failed"} | dict.fromkeys(
        ["actor", "scene", "tokens", "drawings", "terrain"], "skipped"
    )
    assert "meant for someone else" in outcome["report"]
    assert [document for kind in KINDS for document in world.gm.documents(kind)] == []


def test_the_stand_in_refuses_what_it_does_not_list_and_keeps_its_versions_traps(foundry):
    world = foundry()
    page = world.gm.page
    for misuse in ["game.combats", "ChatMessage.create({content: '', user: game.user.id})", "Hooks.on('x', () => {})"]:
        with pytest.raises(Exception, match="not a listed"):
            page.evaluate(misuse)
    assert len(world.errors) == 3
    world.errors.clear()

    page.evaluate("""async () => {
      await Scene.create({name: "Old way", background: {src: "worlds/a.png"}});
      const {toRolls} = await import("/modules/weathergage/foundry/rolls.js");
      const rolls = toRolls([{sides: [6], faces: [1], total: 1}]);
      await ChatMessage.create({content: "Old way", rolls}, {rollMode: "publicroll"});
    }""")
    assert world.gm.documents("Scene")[0]["active"]
    is_old = world.version == 13
    assert page.evaluate("standIn.backgroundOf(standIn.documents('Scene')[0])") == ("worlds/a.png" if is_old else None)
    assert world.gm.documents("ChatMessage")[0]["whisper"] == ([] if is_old else [world.gm.id])
