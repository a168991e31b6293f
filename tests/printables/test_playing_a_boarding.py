"""A boarding's bouts, played from the kit alone, end where the engine's do, in both sea fights."""

import re
from dataclasses import dataclass
from fractions import Fraction

import pytest

from support.paper_table import Dice, Pages
from weathergage import Match
from weathergage.core.definitions import bundled
from weathergage.core.dice import Streams
from weathergage_printables.options import Options
from weathergage_printables.shop import print_match

TALENTS = {"charge": 0, "sweep": 1, "rally": 2}
NAMES = {"charge": "Lead the charge", "sweep": "Sweep their deck", "rally": "Hold the line"}
POSTS = ("captain", "quartermaster", "helmsman", "gunner", "carpenter", "lookout")


@dataclass
class Crew:
    hands: int
    #: Each fighter's three skills.
    fighters: list
    #: The share of the hands who count.
    fit: Fraction = Fraction(1)
    wins: int = 0

    def share(self, percent):
        return int(int(self.hands * self.fit) * percent / 100 + 0.5)


def on_the_grid(pages):
    ours = re.findall(r"Deeds: Fighting (\d+), Cannon (\d+), Command (\d+)", pages.text)
    groups = re.findall(r"([a-z, ]+) (\d+)/(\d+)/(\d+)", pages.read(r"Deeds \(Fighting/Cannon/Command\):([^.]+)"))
    theirs = [skills for post in POSTS for posts, *skills in groups if post in posts]
    hands = map(int, re.findall(r"(\d+); the sails need", pages.text))
    return list(map(Crew, hands, (ours, theirs)))


def in_the_abstract(pages):
    pages.says("its hands × the share of hit points left, rounded down")
    crews = []
    for sheet in map(Pages, re.split(r"\d+ hands ·", pages.text)[1:]):
        rows = re.findall(r"[a-z] \d+ \d+ \d+ (\d+) (\d+) \d+ (\d+)", sheet.after("Played Aboard").text)
        fighters = [(board, cannon, command) for command, cannon, board in rows]
        crews.append(
            Crew(sheet.read(r"Hands aboard (\d+)"), fighters, Fraction(*sheet.read(r"Hit points (\d+) of (\d+)")))
        )
    return crews


def fight_a_bout(pages, dice, crews, deeds):
    """The first crew boards the second. `deeds` are the fighters' choices."""
    worth = pages.read(r"\+(\d+) for each of those")
    strengths = [crew.share(100) + worth * len(crew.fighters) for crew in crews]
    chance, fallen, rallied = 100 * strengths[0] // sum(strengths), [0, 0], set()
    for side, skills in ((side, skills) for side, crew in enumerate(crews) for skills in crew.fighters):
        deed = next(deeds)
        gain, cost, swept = pages.read(rf"{NAMES[deed]} (\S+) to the bout(?:; or (-\d+)|, and (\d+)%)?")
        passed = dice.passes("deed", int(skills[TALENTS[deed]]))
        chance += (gain if passed else cost or 0) * (-1 if side else 1)
        fallen[1 - side] += crews[1 - side].share(swept) if passed and swept else 0
        rallied |= {side} if passed and deed == "rally" else set()
    least, most = pages.read(r"always (\d+) to (\d+)")
    winner = 0 if dice.passes("bout", min(max(chance, least), most)) else 1
    crews[winner].wins += 1
    losers, winners = pages.read(r"losers lose (\d+)% of their hands and the winners (\d+)%")
    for side, crew in enumerate(crews):
        crew.hands -= fallen[side] + crew.share((winners if side == winner else losers) / (2 if side in rallied else 1))


GRID = {"round": 2, "step": 1, "ship1.boards": "ship2", "ship2.x": 9, "ship2.y": 7}
ABSTRACT = {"boarding": "ship1 ship2", "ship1.hit_points": 70}


@pytest.mark.parametrize(
    ("name", "values", "read"), [("broadsides", GRID, on_the_grid), ("chase", ABSTRACT, in_the_abstract)]
)
def test_bouts_on_paper_end_as_the_engines_do(name, values, read):
    grappled = Match.start(bundled().get("scenario", name) | {"edition": "adventure"}, 1)
    grappled.apply("gm", {"type": "set", "values": values})
    pages, reached = Pages(print_match(grappled, "kit", Options(drop=("board", "cards")))), set()
    for seed in range(12):
        match = Match(grappled.save())
        match.table.streams = Streams(seed)
        dice = Dice(match.act("gm", {"type": "auto"}))
        told = (event["text"]["$"].split(".") for event in match.events if event.get("rolls"))
        deeds = [key[3] for key in told if key[:3] == ["core", "boarding", "event"] and len(key) == 5]
        if "cut" in deeds:
            continue
        crews, choices = read(pages), iter(deeds)
        while "bout" in dice.unused():
            fight_a_bout(pages, dice, crews, choices)
        boxes = {value.key: value.get() for value in match.game.values(match.state)}
        assert [crew.hands for crew in crews] == [boxes["ship1.hands"], boxes["ship2.hands"]], seed
        taken = [boxes[f"{ship}.fate"] == "taken" for ship in ("ship2", "ship1")]
        assert [crew.wins == pages.read(r"first to win (\d+) bouts") for crew in crews] == taken
        reached.add(tuple(crew.hands for crew in crews))
    assert len(reached) >= 3
