"""A round's deeds, combats, orders and rallying, played from the kit alone, end where the engine's do."""

import re
from dataclasses import dataclass
from functools import cache

import pytest

from support.paper_table import Dice, Pages
from weathergage import Match
from weathergage.core.dice import Streams
from weathergage.core.wording import say
from weathergage_printables.options import Options
from weathergage_printables.shop import print_match

SIDES = ("B", "R")


@dataclass
class Unit:
    code: str
    start: int
    points: float
    morale: int
    place: str
    #: Shown by the symbol beside its code, which is no text.
    mounted: bool
    lost: float = 0
    due: int = 0
    citations: int = 0

    @property
    def men(self):
        return self.start - int(self.start * self.lost / 100 + 0.5 + 1e-9)


@cache
def deployed(name):
    match = Match.start(name, 1)
    match.apply("gm", {"type": "auto"})
    return match.save(), Pages(print_match(match, "kit", Options(drop=("board",))))


class Field:
    def __init__(self, pages, view, dice):
        self.pages, self.dice, self.feats = pages, dice, []
        places = "|".join(map(re.escape, sorted(view["places"].values(), key=len, reverse=True)))
        self.support = {view["places"][zone["id"]]: view["places"][f"{zone['id']}_support"] for zone in view["zones"]}
        self.units, sheets = [], pages.after("Army sheet · led by")
        for unit in (unit for side in view["sides"] for unit in side["units"]):
            row = sheets.read(rf"\b{unit['id']} \D+ (\d+) ([\d.]+) \d+ \w+ (\d+) ({places})")
            self.units.append(Unit(unit["id"], *row, unit["type"] in ("cavalry", "mounted_archers")))
        self.advantage = dict(
            zip(SIDES, map(int, re.findall(r"Strategic advantage ([+-]\d+)", sheets.text)), strict=True)
        )

    def at(self, side, place):
        return [unit for unit in self.units if unit.code[0] == side and unit.place == place]

    def value(self, units):
        return sum(unit.men * unit.points for unit in units)

    def battalion(self, side, zone):
        return self.value(self.at(side, zone)) + self.value(self.at(side, self.support[zone])) / 2

    def feat(self, side, zone, kind):
        return sum(amount for *where, amount in self.feats if where == [side, zone, kind])

    def score(self, side, enemy, zone):
        pages, line = self.pages, self.at(side, zone)
        ratios, amounts = (
            map(float, row.split()) for row in map(str, pages.read(r"To 1 ([\d. ]+) Modifier ([+\d ]+) "))
        )
        ratio = self.battalion(side, zone) / self.battalion(enemy, zone)
        score = max((amount for least, amount in zip(ratios, amounts, strict=True) if ratio >= least), default=0)
        horse, supported = pages.after("Combat worksheet Blue").read(r"Open plain (\+\d+) (\+\d+)")
        pages.says("to the nearest quarter; round the result, halves up")
        quarters = int(4 * self.value([unit for unit in line if unit.mounted]) / self.value(line) + 0.5)
        score += int(horse * quarters / 4 + 0.5) + supported * bool(self.at(side, self.support[zone]))
        return score + self.advantage[side] + self.feat(side, zone, "score")

    def matrix(self, gap):
        rows = re.findall(
            r"(\d+)[–+]\d* (\d+d\d+) (\d+d\d+) (?:1–)?(\d+|—) \d+–(\d+) ", self.pages.after("Victory matrix").text
        )
        _least, won, lost, routed, held = [row for row in rows if int(row[0]) <= gap][-1]
        return won, lost, 0 if routed == "—" else int(routed), int(held)

    def fight(self, zone):
        scores = {side: self.score(side, enemy, zone) for side, enemy in (SIDES, SIDES[::-1])}
        totals = dict.fromkeys(SIDES, 0)
        while totals["B"] == totals["R"]:
            faces = {side: self.dice.throw("combat", "d100") for side in SIDES}
            totals = {side: faces[side] + scores[side] - min(scores.values()) for side in SIDES}
        loser, winner = sorted(SIDES, key=totals.get)
        gap = max(1, totals[winner] - totals[loser] - self.feat(loser, zone, "cover"))
        won, lost, routed, held = self.matrix(gap)
        rates = {winner: self.dice.throw("losses", won), loser: self.dice.throw("losses", lost)}
        for_the_zone = self.dice.throw("zone", "d100")
        beaten = loser if for_the_zone <= routed else winner if for_the_zone > held else None
        self.pages.says("The support loses as much only if the zone is lost", "goes to the flight box with its support")
        upset, against, crushing = self.pages.read(
            r"differential of (\d+) or more .*? of (\d+) or more, .*? than (\d+)"
        )
        is_upset = gap >= upset and scores[loser] - scores[winner] >= against
        for unit in self.at(winner, zone):
            unit.citations += is_upset or (beaten == loser and faces[winner] - faces[loser] > crushing)
        for side, rate in rates.items():
            for unit in self.at(side, zone) + self.at(side, self.support[zone]) * (side == beaten):
                unit.lost += rate
                unit.place = "In flight" if side == beaten else unit.place

    def march(self, code, bound):
        unit = next(unit for unit in self.units if unit.code == code)
        assert unit.place == "Reserve"
        self.pages.says("go into transit, due in this round plus their figure on the movement table")
        unit.due = 1 + self.pages.read(r"From the reserve (\d+) (\d+)")[unit.mounted]
        unit.place = f"In transit to {bound}"

    def rally(self, unit):
        self.pages.says("Those rallied go to the rally box; the others leave the field")
        waits = self.pages.read(r"The rally box takes (\d+) rounds on foot and (\d+) mounted")
        rallied = self.dice.passes("rally", unit.morale)
        unit.place, unit.due = ("Rally box", 1 + waits[unit.mounted]) if rallied else ("Left the field", 0)

    def hero(self, name):
        """Their side, their two skills and their zone."""
        return self.pages.after("Hero Fighting Command").read(
            rf"([BR])H\d {name} (\d+) (\d+) ({'|'.join(self.support)})"
        )

    def deed(self, name, deed, hurts):
        side, fighting, command, zone = self.hero(name)
        skill = (fighting if deed == "charge" else command) - hurts.get(name, 0)
        told = {"charge": r"roll: (\S+) to the battalion's score", "hold": r"the gap counts (\d+) less"}
        if self.dice.passes("deed", skill) and deed in told:
            self.feats.append((side, zone, "score" if deed == "charge" else "cover", self.pages.read(told[deed])))

    def duel(self, challenger, rival, hurts):
        """The PC rolls. It gives the loser."""
        (side, ours, _command, zone), (other, theirs, *_rest) = self.hero(challenger), self.hero(rival)
        lead, amount = self.pages.read(r"Add (\d+), less their Fighting\. The winner has (\S+)\.")
        won = self.dice.passes("deed", ours - hurts.get(challenger, 0) + lead - theirs + hurts.get(rival, 0))
        self.feats.append((side if won else other, zone, "score", amount))
        return rival if won else challenger


def do_the_deeds(field, events):
    """The log says who chose which. In this battle only PCs throw down a gauntlet in the first round."""
    hurts = {}
    for told in (event["text"] for event in events):
        key = told["$"].removeprefix("mass_battle.")
        name, loser = (each["en"] if isinstance(each, dict) else each for each in (told.get("name"), told.get("loser")))
        if key == "deed.challenge.done":
            pc, champion = sorted((name, loser), key=lambda each: field.hero(each)[0])
            beaten = field.duel(pc, champion, hurts)
            down = field.pages.read(
                r"loser faces the peril\. On a failure, d100: taken up to \d+, unhorsed up to (\d+)"
            )
            if field.dice.throw("peril", "d100") > down:
                hurts[beaten] = field.pages.read(r"Each hurt takes (\d+) off both skills")
        elif key.startswith("deed."):
            field.deed(name, key.split(".")[1], hurts)


def move(field, events):
    """The log says which orders each general wrote."""
    for told in (event["text"] for event in events if event["text"]["$"] == "mass_battle.marches"):
        assert len(told["units"]) <= field.pages.read(r"The first (\d+) arrive")
        for order in told["units"]:
            field.march(order["unit"]["code"], say(order["place"], "en"))
    for unit in field.units:
        if unit.place == "In flight":
            field.rally(unit)


def as_on_paper(view):
    places = view["places"]
    for unit in (unit for side in view["sides"] for unit in side["units"]):
        place = f"In transit to {places[unit['bound']]}" if unit["place"] == "transit" else places[unit["place"]]
        yield unit["men"], place, unit["due"] or 0, unit["citations"]


@pytest.mark.parametrize("name", ["field", "heroes"])
def test_the_first_round_on_paper_ends_as_the_engines_does(name):
    saved, pages = deployed(name)
    strengths, places = set(), set()
    for seed in range(10):
        match = Match(saved)
        match.table.streams = Streams(seed)
        before = match.view()
        field = Field(pages, before, Dice(match.act("gm", {"type": "auto"})))
        do_the_deeds(field, match.events)
        for zone in pages.read(r"Still to come, in order: ([^,]+), ([^,]+), (.+?) 1 Blue"):
            field.fight(zone)
        move(field, match.events)
        on_paper = [(unit.men, unit.place, unit.due, unit.citations) for unit in field.units]
        assert on_paper == list(as_on_paper(match.view())), seed
        assert field.dice.unused("sequence", "peril") == []
        strengths.add(sum(unit.men for unit in field.units))
        places |= {unit.place.partition(" to ")[0] for unit in field.units}
    assert len(strengths) >= 8
    assert {"In transit", "Rally box", "Left the field"} <= places
