"""What each released format stored opens whole and plays on. Never make a fixture again: write a migration."""

import pytest

from support import campaigns
from support.api import RunningBridge, ok
from support.evening import AUTO
from support.formats import FIXTURES, contents, data_folder, read
from weathergage import Match
from weathergage.core.wording import LANGUAGES, say

every_format = pytest.mark.parametrize("folder", sorted(FIXTURES.iterdir()), ids=lambda path: path.name)


def holds(found, stored):
    """A later release may add fields, but must keep those that were stored."""
    if isinstance(stored, dict):
        return isinstance(found, dict) and all(
            key in found and holds(found[key], value) for key, value in stored.items()
        )
    return found == stored


def is_whole_and_plays_on(api, campaign, folder):
    found, stored = contents(api, campaign), read(next(folder.glob("contents.json*")))
    assert [key for key in stored if not holds(found.get(key), stored[key])] == []
    assert api.get(f"/campaigns/{campaign}/recap.pdf").status_code == 200
    for listed in ok(api.get(f"/games?campaign={campaign}"))["games"]:
        game = api.game(listed)
        assert ok(api.get(f"/games/{game['id']}/events?lang=fr"))["events"]
        if game["can_undo"]:
            assert api.redo(api.undo(game))["view"] == game["view"]
        if not game["outcome"]:
            game = api.game(game)
            assert api.act(game, {"type": "answer", "rest": True} if game["pending"] else AUTO)["events"]


@every_format
def test_a_saved_database(folder, tmp_path):
    bridge = RunningBridge(data_folder(folder, tmp_path))
    try:
        is_whole_and_plays_on(bridge.api, "sample", folder)
    finally:
        bridge.stop()


@pytest.mark.parametrize("name", ["1", *(pytest.param(name, marks=pytest.mark.long) for name in ("1-rich", "2"))])
def test_an_export(name, api):
    folder = FIXTURES / name
    imported = ok(api.post("/campaigns/import", campaigns.upload((folder / "campaign.weathergage").read_bytes())))
    is_whole_and_plays_on(api, imported["id"], folder)


@pytest.mark.parametrize(
    "path", sorted(FIXTURES.glob("*/match*.json")), ids=lambda path: path.relative_to(FIXTURES).as_posix()
)
def test_a_saved_match(path):
    match = Match(path.read_bytes())
    assert match.act("gm", {"type": "answer", "rest": True} if match.pending else AUTO)
    assert Match(match.save()).view() == match.view()


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("*/texts.json.gz")), ids=lambda path: path.parent.name)
def test_every_text_that_was_stored_can_still_be_worded(path):
    """Logs keep a text's key and parameters for good: a key may not go, nor its pattern ask for more."""
    lost = {}
    for key, text in read(path).items():
        try:
            assert all(say(text, lang) for lang in LANGUAGES)
        except (KeyError, TypeError) as error:
            lost[key] = repr(error)
    assert lost == {}
