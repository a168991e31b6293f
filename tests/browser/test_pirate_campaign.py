"""The governor's gold: a whole pirate campaign through the screens alone, with no JSON and no Overrule.

The API is only read, to check what the screens have done.
"""

import re

import pytest
from playwright.sync_api import expect

from support.api import ok
from support.campaigns import logbook
from support.dice import with_known_dice
from support.downloads import downloaded
from support.page import action, enter, field, game_id, go, open_page, open_tab, overflowing, play
from support.pdf import pdf_text
from weathergage.core.wording import say, text

HOME = "/campaigns/default"
SEED = 1
SEARCH_MS = 600_000
PARTY = [
    ("Anne Rouge", "captain", {"command": "+6", "navigation": "3", "fighting": "5"}),
    ("Bastien", "helmsman", {"navigation": "6", "manoeuvre": "5"}),
    ("Margot", "gunner", {"cannon": "7", "fighting": "3"}),
    ("Zéphyr", "lookout", {"lookout": "6", "fighting": "2"}),
]
TYPED = {
    "en": {
        "ship": "Black Gull",
        "voyage": "The governor's gold",
        "region": "The Sargasso",
        "weather": "d6\tWeather\n1\tLight headwind\n2-4\tModerate tailwind\n5\tStrong crosswind\n6\tDead calm",
        "sail": "A laggard merchantman",
    },
    "fr": {
        "ship": "La Mouette noire",
        "voyage": "L’or du gouverneur",
        "region": "Mer des Sargasses",
        "weather": "d6\tTemps\n1\tVent léger debout\n2-4\tVent modéré de dos\n5\tVent fort de travers\n6\tCalme plat",
        "sail": "Un marchand attardé",
    },
}


class Campaign:
    def __init__(self, page, api, lang):
        self.page, self.api, self.lang, self.typed = page, api, lang, TYPED[lang]

    def holdings(self):
        return ok(self.api.get(HOME))

    def click(self, *actions):
        for one in actions:
            action(self.page, one).click()

    def confirm(self):
        self.click("confirm")
        expect(self.page.locator("dialog")).to_have_count(0, timeout=SEARCH_MS)

    def game_other_than(self, game):
        self.page.locator(f".wg-game[data-game]:not([data-game='{game['id']}'])").wait_for()
        return {"id": game_id(self.page)}

    def play_until(self, game, is_there):
        while not is_there(now := self.api.game(game)):
            play(self.page, "skip")
        assert overflowing(self.page) == []
        return now

    def play_out(self, game):
        over = self.play_until(game, lambda now: now["outcome"])
        self.click("what-next")
        return over

    def hand_over(self):
        self.click("hand-over")
        action(self.page, "to-campaign").wait_for()

    def enter_the_party(self):
        page = self.page
        self.click("first-party")
        action(page, "scale").select_option("d20")
        expect(page.locator(".wg-campaign")).to_contain_text("70")
        for at, (name, post, skills) in enumerate(PARTY):
            row = page.locator(".wg-people tbody tr").nth(at)
            row.locator("[data-cell=name]").fill(name)
            row.locator("[data-cell=name]").blur()
            row.locator("[data-cell=post]").select_option(post)
            for skill, figure in skills.items():
                row.locator(f"[data-cell={skill}]").fill(figure)
        self.click("add-ship")
        page.locator("dialog [name=name]").fill(self.typed["ship"])
        self.confirm()
        action(page, "set-sail").wait_for()
        (ship,) = self.holdings()["ships"]
        assert [one["name"] for one in ship["crew"]] == [name for name, _post, _skills in PARTY]

    def paste_a_weather_table(self):
        page = self.page
        go(page, "library")
        page.locator("[data-shelf=weather]").click()
        self.click("import")
        action(page, "paste").fill(self.typed["weather"])
        action(page, "import-name").fill(self.typed["region"])
        self.click("keep-import")
        expect(page.locator(".wg-listing")).to_contain_text(self.typed["region"])

    def set_sail(self):
        page = self.page
        go(page, "campaign")
        self.click("set-sail")
        for path, value in [("name", self.typed["voyage"]), ("from", "Tortuga"), ("to", "Port-Sable"), ("days", 4)]:
            enter(page, path, value)
        field(page, "region").select_option(label=self.typed["region"])
        self.click("add-leg")
        enter(page, "legs.1.to", "Fort-Royal")
        enter(page, "legs.1.days", 2)
        page.locator("[data-key='fold:encounters']").click()
        self.click("add-row")
        enter(page, "encounters.0.day", 2)
        enter(page, "encounters.0.difficulty", 1)
        enter(page, "encounters.0.name", self.typed["sail"])
        expect(field(page, "encounters.0.profile").locator("[value=horde]")).to_have_count(0)
        field(page, "encounters.0.profile").select_option("merchants")
        field(page, "encounters.0.hunts").uncheck()
        self.click("start")
        voyage = {"id": game_id(page)}
        play(page, "cast_off")
        rows = self.api.game(voyage)["view"]["region"]["rows"]
        assert [row["direction"] for row in rows] == ["ahead", "astern", "abeam", None]
        return voyage

    def chase_a_sail(self, voyage):
        self.play_until(voyage, lambda now: now["view"]["sightings"])
        play(self.page, "respond")
        self.click("to-handover", "to-quarters")
        fight = self.game_other_than(voyage)
        play(self.page, "skip")
        assert self.api.game(fight)["view"]["goals"][0]["kind"] == "capture"
        return fight

    def finish_it_on_paper(self, fight):
        """The kit is printed, the merchantman strikes at the table, and the sheets' code brings that back."""
        page = self.page
        open_tab(page, "print")
        kit = pdf_text(downloaded(page, "download"))
        assert [name for name, _post, _skills in PARTY if name not in kit] == []
        open_tab(page, "paper")
        page.locator("[name=code]").fill(re.search(r"\b[0-9A-F]{6}-\d+", kit)[0])
        self.click("read-code")
        expect(page.locator(".wg-paper")).to_contain_text(re.compile("as printed|à l’impression"))
        for box, mark in [("ship1.hull", "190"), ("ship1.hands", "18"), ("ship2.hull", "90")]:
            page.locator(f"[data-value='{box}']").fill(mark)
        page.locator("[data-value='ship2.fate']").select_option("struck")
        self.click("resume")
        action(page, "what-next").wait_for()
        assert self.api.game(fight)["outcome"]["winner"] == "blue"

    def man_the_prize(self, fight):
        self.click("what-next")
        before = self.holdings()["ships"]
        self.page.locator("[data-offer=burn]").click()
        self.hand_over()
        # The players change their minds.
        self.click("take-back")
        self.confirm()
        action(self.page, "hand-over").wait_for()
        assert self.holdings()["ships"] == before
        self.page.locator("[data-offer=prize]").click()
        self.page.locator("[data-field=prize_crew]").fill("5")
        self.hand_over()
        self.click("resume-voyage")
        self.game_other_than(fight)
        ours, prize = self.holdings()["ships"]
        assert (ours["status"], ours["hands"], prize["hands"], bool(prize["goods"])) == ("damaged", 13, 5, True)
        expect(self.page.locator(".wg-voyage > .wg-notice [data-action=to-handover]")).to_have_count(0)

    def sell_her_and_refit(self, voyage):
        page, prize = self.page, self.holdings()["ships"][1]
        self.play_until(voyage, lambda now: now["view"]["off_port"])
        play(page, "put_in")
        self.click("go-ashore")
        for work in ("sell", "sell_ship", "repair", "hands", "provisions"):
            purse = page.locator(".wg-purse b").inner_text()
            self.click(work)
            self.confirm()
            expect(page.locator(".wg-purse b")).not_to_have_text(purse)
        now = self.holdings()
        assert [(ship["status"], ship["hands"]) for ship in now["ships"]] == [("intact", 20)]
        assert now["purse"] > sum(lot["worth"] for lot in prize["goods"])
        self.click("back-aboard")
        play(page, "cast_off")
        assert self.play_out(voyage)["outcome"]["result"] == "win"
        expect(page.locator(".wg-proposal")).to_have_count(1)
        expect(page.locator(".wg-proposal .wg-notice")).to_have_count(0)
        self.hand_over()

    def run_past_the_fort(self):
        page = self.page
        self.click("to-campaign", "first-encounter")
        page.locator("[data-goal=run]").click()
        page.locator("[name=situation]").select_option("gauntlet")
        page.locator("[data-difficulty=easy]").click()
        page.locator("[data-fold=more] summary").click()
        page.locator("[name=seed]").fill(str(SEED))
        self.click("generate")
        page.locator("[data-reached=true]").wait_for(timeout=SEARCH_MS)
        self.click("fight")
        over = self.play_out({"id": game_id(page)})
        assert (over["view"]["goals"][0]["kind"], any(one["fort"] for one in over["view"]["ships"])) == ("run", True)
        # Whatever the fort did to her, she is beached under the town.
        action(page, "fate").select_option("carry")
        self.hand_over()

    def land_and_take_the_gold(self):
        page, before = self.page, self.holdings()
        self.click("to-campaign", "land", "start")
        battle = {"id": game_id(page)}
        ours = self.api.game(battle)["view"]["sides"][0]
        assert [hero["name"] for hero in ours["heroes"]] == [name for name, _post, _skills in PARTY]
        assert ours["start"] == before["ships"][0]["hands"]
        losses = self.play_out(battle)["view"]["sides"][0]["aftermath"]["casualties"]
        assert any(one["type"].startswith("mass_battle.deed") for one in self.api.events(battle))
        action(page, "spoils").fill("5000")
        action(page, "share").fill("1000")
        self.hand_over()
        after = self.holdings()
        assert after["purse"] == before["purse"] + 4000
        assert after["ships"][0]["hands"] == ours["start"] - sum(line["men"] for line in losses if not line["returns"])
        assert after["ships"][0]["morale"] > before["ships"][0]["morale"]

    def read_the_recap(self):
        self.click("to-campaign")
        expect(action(self.page, "set-sail")).to_be_visible()
        expect(action(self.page, "review")).to_have_count(0)
        self.page.locator("[data-tab=logbook]").click()
        self.click("print-recap")
        recap = pdf_text(downloaded(self.page, "confirm"))
        story = [self.typed["voyage"], self.typed["sail"], "Port-Sable", say(text("ui.campaign.landing"), self.lang)]
        places = [recap.index(words) for words in story]
        assert places == sorted(places)
        assert sum(entry["money"] for entry in logbook(self.api, HOME)) == pytest.approx(self.holdings()["purse"])


@pytest.mark.long
@pytest.mark.parametrize("lang", ["fr", "en"])
def test_the_governors_gold(browser, bridge, monkeypatch, lang):
    with_known_dice(monkeypatch, SEED)
    page = open_page(browser, bridge, lang=lang, width=1366, height=768)
    campaign = Campaign(page, bridge.api, lang)
    campaign.enter_the_party()
    campaign.paste_a_weather_table()
    voyage = campaign.set_sail()
    fight = campaign.chase_a_sail(voyage)
    campaign.finish_it_on_paper(fight)
    campaign.man_the_prize(fight)
    campaign.sell_her_and_refit(voyage)
    campaign.run_past_the_fort()
    campaign.land_and_take_the_gold()
    campaign.read_the_recap()
    assert page.errors == []
