"""The bridge's page in Firefox, which Playwright can drive only in a build of its own."""

import shutil

import pytest

from support.api import ok

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")


@pytest.mark.long
@pytest.mark.skipif(not (FIREFOX and shutil.which("geckodriver")), reason="needs Firefox and geckodriver")
def test_broadsides_is_played_to_its_end(bridge, monkeypatch):
    from selenium import webdriver
    from selenium.common import StaleElementReferenceException
    from selenium.webdriver.support.wait import WebDriverWait

    monkeypatch.setenv("SE_OFFLINE", "true")
    monkeypatch.setenv("SE_AVOID_STATS", "true")
    options = webdriver.FirefoxOptions()
    options.binary_location = FIREFOX
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver"))) as firefox:
        wait = WebDriverWait(firefox, 60, 0.1, [StaleElementReferenceException])

        def find(selector):
            return firefox.find_elements("css selector", selector)

        def click(selector):
            wait.until(lambda _firefox: (found := find(selector)) and not found[0].click())

        def play(selector):
            before = wait.until(lambda _firefox: find(".wg-game[data-revision]"))[0].get_attribute("data-revision")
            click(selector)
            wait.until(lambda _firefox: find(f".wg-game:not([data-revision='{before}'])"))

        firefox.set_window_size(1366, 900)
        firefox.get(bridge.page_url())
        click("[data-action=first-fight]")
        play(".wg-stage .wg-choice")
        while not find(".wg-outcome"):
            play(".wg-dock .wg-primary")
        assert find(".wg-tone-bad[role=alert]") == []
    (game,) = ok(bridge.api.get("/games"))["games"]
    assert "naval_grid.fire.hit" in {event["type"] for event in bridge.api.events(game)}
