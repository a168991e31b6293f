"""A day at sea, played from the kit alone, ends where the engine's does."""

import math
import re
from functools import cache

import pytest

from support.paper_table import Dice, Pages
from weathergage import Match
from weathergage.core.definitions import bundled
from weathergage_printables.options import Options
from weathergage_printables.shop import print_document

CANVASES = {"shortened": "Shortened sail", "plain": "Plain sail", "pressed": "Press of sail"}


def scenario(edition):
    return bundled().get("scenario", "crossing") | {"edition": edition, "encounters": []}


@cache
def kit(edition):
    return Pages(print_document(scenario(edition), "kit", Options(drop=("board",))))


def weather(pages, total):
    table = pages.after("Success Failure 1 ").text
    for low, high, name, *figures in re.findall(r"(\d+)(?:–(\d+))? ([A-Z][a-z ]+) (\d+|—) ([\d.]+) (\S+)", table):
        if int(low) <= total <= int(high or low):
            return name, *figures
    raise AssertionError(total)


def helm_total(pages, dice, difficulty):
    total = pages.read(r"Total ([+-]\d+)")
    for post in ("Navigator", "Fiddler", "Cook", "Boatswain"):
        roll, success, failure = pages.after("Then add").read(rf"{post} (\S+) (\S+) (\S+)")
        total += success if dice.throw("officer", roll) >= difficulty else failure
    return total + dice.throw("helm", pages.read(r"Helm\. Roll (\w+)"))


def first_day(pages, dice, canvas):
    """The standard days to go and the hit points. `canvas` is the helmsman's choice, if there is one to make."""
    left, hull = pages.read(r"Standard days to go (\d+)"), pages.read(r"Hit points (\d+)")
    name, difficulty, success, failure = weather(pages, dice.throw("weather", pages.read(r"first day, roll (\w+)")))
    dice.throw("lookout", pages.read(r"The lookout rolls (\w+)"))
    if difficulty == "—":
        pages.says("With no difficulty nobody rolls")
        return left - float(success), hull
    percent, helm = pages.read(rf"{CANVASES[canvas]} (\d+)% of the way, helm (\S+);") if canvas else (100, 0)
    held = helm_total(pages, dice, int(difficulty)) + helm >= int(difficulty)
    if not held and failure.startswith("±"):
        pages.says("odd is forwards, even backwards")
        failure = failure[1:] if dice.throw("drift", "d2") % 2 else f"-{failure[1:]}"
    made = float(success if held else failure)
    if percent < 100 or (held and percent > 100):
        pages.says("rounded up to a quarter")
        made = math.copysign(math.ceil(abs(made) * percent / 25) / 4, made)
    if canvas and not held:
        harm = re.split(r"(?<=\d)\. |harm\. ", pages.after("Adventure edition").after(CANVASES[canvas]).text)[0:2]
        wind = re.sub(" (astern|abeam|ahead)", "", name)
        if strain := re.search(
            rf"{wind} (\d+d\d+)", " ".join(harm[: 1 + ("in %" not in harm[0] and "no " not in harm[0])])
        ):
            hull -= math.ceil(
                dice.throw("strain", strain[1]) * pages.read(r"1% of her hull is ([\d.]+) hit points; round up")
            )
    pages.says("never beyond the start")
    return min(left, left - made), hull


@pytest.mark.parametrize(("edition", "canvas"), [("book", None), *(("adventure", each) for each in CANVASES)])
def test_the_first_day_on_paper_ends_as_the_engines_does(edition, canvas):
    reached = set()
    for seed in range(25):
        match = Match.start(scenario(edition), seed)
        events = match.act("gm", {"type": "cast_off"})
        if canvas:
            events += match.act("gm", {"type": "order", "row": "canvas", "order": canvas})
            events += match.act("gm", {"type": "order", "row": "navigator", "order": "course"})
        events += match.act("gm", {"type": "sail"})
        dice, (ship,) = Dice(events), match.view()["ships"]
        if any(".met." in event["type"] or "sighted" in event["type"] for event in events) or match.view()["day"] < 2:
            continue
        assert first_day(kit(edition), dice, canvas) == (ship["left"], ship["hit_points"]), seed
        if canvas:
            kit(edition).says("Take off a day of food")
            assert ship["stores"]["provisions"] == kit(edition).read(r"Days of food \D+(?:\d+ )+?(\d+) Helm") - 1
        assert dice.unused("change", "weather", "encounter") == []
        reached.add((ship["left"], ship["hit_points"]))
    assert len(reached) >= 3
