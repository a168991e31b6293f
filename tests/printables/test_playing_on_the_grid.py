"""A round on the grid, played from the kit alone, ends where the engine's does.

The engine's log says only what each officer chose to do. Every cost, target and result is worked out from the pages.
"""

import math
import re
from functools import cache

import pytest

from support.paper_table import Dice, Pages
from weathergage import Match
from weathergage.core.definitions import bundled
from weathergage_printables.options import Options
from weathergage_printables.shop import print_document

HEADINGS = ["north", "east", "south", "west"]
AHEAD = [(0, -1), (1, 0), (0, 1), (-1, 0)]
TROUBLES = ["fire", "rigging", "rudder", "guns", "holed", "officer"]
#: After any of these the GM plays something else, or the fight is over.
BEYOND_A_ROUND = ("grapple", "fate.", "chart_slides", "sinking")
OPENING = re.compile(r"aid\.|lead\.|command\.|quartermaster\.|speed|contest\.|wins_the_helm")


def scenario(name):
    return bundled().get("scenario", name) | {"switches": {"surprise_steps": 0}}


@cache
def kit(name):
    return Pages(print_document(scenario(name), "kit", Options(drop=("board",))))


class Ship:
    def __init__(self, pages, name, dice):
        self.pages, self.dice, self.sheet = pages, dice, pages.after(f"{name} Brigantine ·")
        self.ours = "Adventure edition" in pages.text
        column, row, heading = pages.read(rf"\d {name} Brigantine \d+ ([A-Z]) (\d+) (\w+)")
        self.x, self.y, self.heading = ord(column) - ord("A"), row - 1, HEADINGS.index(heading)
        self.full = self.hull = self.sheet.read(r"Hull points (\d+)")
        self.hands, self.sailors, self.gunners = self.sheet.read(r"(\d+); the sails need (\d+), the guns (\d+)")
        self.guns, self.troubles, self.boons, self.aid = [0] * (1 + self.ours), set(), set(), ""
        self.bonus = self.chained = 0

    def target(self, skill, modifier=0):
        down = self.pages.read(r"Officer down (\S+) to every skill") if "officer" in self.troubles else 0
        return self.sheet.read(rf"{skill} (\d+)") + self.bonus + down + modifier

    def passes(self, purpose, skill, modifier=0):
        return self.dice.passes(purpose, self.target(skill, modifier))

    def offset(self, other):
        """Cells ahead, and cells to starboard."""
        (east, south), x, y = AHEAD[self.heading], other.x - self.x, other.y - self.y
        return x * east + y * south, y * east - x * south

    @property
    def is_upwind(self):
        return self.ours and HEADINGS[self.heading] == self.pages.read(r"Wind from the (\w+)")

    def open_turn(self, reloads):
        self.boons, self.moves, self.advanced = self.boons & {"sail"}, 0, False
        self.free = max(0, self.hands - self.sailors)
        for side in sorted(range(len(self.guns)), key=self.guns.__getitem__) if reloads else ():
            given = min(self.free, self.gunners, self.guns[side])
            self.free -= given
            self.guns[side] = max(0, self.guns[side] - given * (2 if self.aid == "guns" else 1))

    def move(self, move):
        if move == "advance":
            cost = self.pages.read(r"A cell straight into it costs (\d+)") if self.is_upwind else 1
            self.advance()
        else:
            sure, failed = self.sheet.read(r"A quarter turn costs (\d+), or (\d+) if you fail")
            cost = sure if self.passes("manoeuvre", "Manoeuvre") else failed
            cost += self.pages.read(r"a manoeuvre costs (\d+) more") if "rudder" in self.troubles else 0
            self.heading = (self.heading + (1 if move == "starboard" else -1)) % 4
        self.points = max(0, self.points - cost + (self.aid == "sails" and not self.moves))
        self.moves += 1

    def advance(self):
        self.x, self.y, self.advanced = self.x + AHEAD[self.heading][0], self.y + AHEAD[self.heading][1], True

    def keep_headway(self):
        if self.ours and not (self.advanced or self.is_upwind):
            self.pages.says("made no advance in her turn is carried one cell ahead")
            self.advance()

    def fire(self, enemy, shot):
        pages, (ahead, abeam), (along, across) = self.pages, self.offset(enemy), enemy.offset(self)
        firepower, reach = self.sheet.read(r"Deals (\S+), up to (\d+) cells abeam")
        assert abs(ahead) < abs(abeam) <= reach
        self.guns[self.ours and abeam > 0] = self.sheet.read(r"0 is loaded (?:\d+ )*?(\d+) (?:245|[A-Z])")
        modifier = self.sheet.read(rf"(\S+) at {1 if shot == 'chain' else abs(abeam)}\b") if self.ours else 0
        if self.ours and shot == "chain":
            pages.says("chain has the first at any range")
        modifier += pages.read(r"(\S+) to this turn's broadside") if "weak_point" in self.boons else 0
        modifier += pages.read(r"Her course: (\S+) to broadsides") if "course" in enemy.boons else 0
        if not self.passes("cannon", "Cannon", modifier):
            return
        rake, close = self.ours and abs(across) < abs(along), 2 * abs(abeam) <= reach
        shares = [pages.read(r"Chain and grape deal (\d+)%")] if shot != "round" else []
        shares += [100 + pages.read(r"off her side, a hit deals (\S+)%")] if rake else []
        shares += [100 + pages.read(r"Double shot: (\S+)%")] if "double" in self.boons and close else []
        shares += [pages.read(r"broadsides do (\d+)% damage")] if "guns" in self.troubles else []
        amount = enemy.suffer(self.dice.throw("damage", firepower), shares)
        if shot == "round":
            enemy.risk_trouble(amount, rake)
        else:
            self.special_shot(enemy, shot, rake, close)

    def special_shot(self, enemy, shot, rake, close):
        chance, kills = self.pages.read(r"On a hit, (\d+)% of the time.*? grape kills (\w+) hands")
        if shot == "chain":
            if self.ours:
                enemy.befall("rigging")
            enemy.chained += self.dice.passes("shot_effect", chance)
        elif self.ours and close:
            share = self.pages.read(r"no roll for its effect: it fells (\d+)% of the smaller crew, rounded up")
            enemy.hands -= math.ceil(min(enemy.hands, self.hands_at_first) * share * (1.5 if rake else 1) / 100)
        elif self.dice.passes("shot_effect", chance):
            enemy.hands -= self.dice.throw("killed", kills)

    @property
    def hands_at_first(self):
        return self.sheet.read(r"(\d+); the sails need")

    def suffer(self, amount, shares=()):
        shares = [*shares, *([self.pages.read(r"she takes (\d+)% of the damage")] if "brace" in self.boons else [])]
        amount = amount * math.prod(shares) // 100 ** len(shares)
        self.hull -= amount
        return amount

    def risk_trouble(self, amount, rake):
        if self.ours and (rake or amount >= self.sheet.read(r"or a hit of (\d+) brings")):
            face = self.dice.throw("trouble", self.pages.read(r"roll a (d6), and take the next if she has it")) - 1
            self.befall(next(one for one in (TROUBLES * 2)[face:] if one not in self.troubles))

    def befall(self, trouble):
        if trouble == "rigging" and trouble not in self.troubles:
            self.pages.says("speed points lost")
            self.points = 0
        self.troubles.add(trouble)

    def patch(self):
        if not self.passes("repair", "Ship Repair"):
            return
        if self.ours:
            plain, helped, needed, each = self.sheet.read(
                r"(\d+) points, or (\d+) with (\d+) hands free; .*? (\d+) free"
            )
            closed = (helped if self.free >= needed else plain) + self.free // each
        else:
            each, alone = self.sheet.read(r"for every (\d+) free hands(?:, and (\d+) by yourself)?")
            closed = self.free // each + (alone or 0)
        self.hull = min(self.full, self.hull + closed)

    def close_turn(self):
        self.keep_headway()
        for trouble, name in (("fire", "Fire"), ("holed", "Holed")):
            self.hull += self.sheet.read(rf"{name} (-\d+)") if trouble in self.troubles else 0
        self.boons -= {"double", "weak_point"}

    def do(self, key, told, enemy):
        """One choice of an officer's."""
        if key == "moved":
            self.move(told["deed"]["$"].rpartition(".")[2])
        elif key == "carried.headway":
            self.keep_headway()
        elif key == "story":
            self.fire(enemy, next((shot for shot in ("chain", "grape") if shot in str(told["line"]["shot"])), "round"))
        elif key.startswith("weapon.") and self.passes("lookout", "Lookout"):
            enemy.suffer(self.dice.throw("damage", self.sheet.read(r"Swivel gun.*?(\d+d\d+)")))
        elif key.startswith("snipe.") and self.passes("lookout", "Lookout"):
            self.pages.says("end the turn alongside, and she has an officer down")
            enemy.befall("officer")
        elif key.startswith("look."):
            self.dice.throw("lookout", "d100")
        elif key.startswith("call."):
            self.call(told.get("order", told.get("effect", told))["$"].rpartition(".")[2])
        elif key.startswith("patch."):
            self.patch()
        elif re.match(r"trouble\.(cleared|lasts)", key) and self.passes("repair", "Ship Repair"):
            self.troubles.remove(key.rpartition(".")[2])

    def call(self, call):
        post = ("lookout", "Lookout") if call in ("weak_point", "course") else ("command", "Command")
        if self.passes(*post):
            self.boons.add(call)
            self.points += self.pages.read(r"Crowd on sail: (\S+) SP") if call == "sail" else 0


def open_the_round(pages, dice, ships):
    for ship in ships:
        ship.bonus = pages.read(r"gives the officers (\S+) this round") * ship.passes("command", "Command")
        dice.throw("command", "d100")
    for ship in ships:
        ship.points = dice.throw("speed", ship.sheet.read(r"(\S+) Speed (?:Points|\d moves)"))


def told_by(events):
    """What the GM was told, as a key, a ship's name and the particulars."""
    for event in events:
        told = event["text"]
        if "ship" in told and "unless" not in event:
            yield told["$"].removeprefix("naval_grid."), told["ship"]["en"], told


def play_a_step(pages, dice, ships, lines, order):
    """`order` is the helmsman's choice."""
    for name in order:
        ship, (enemy,) = ships[name], (other for other in ships.values() if other is not ships[name])
        own = [(key, told) for key, who, told in lines if who == name]
        ship.open_turn(any(key.startswith("reload") for key, _told in own))
        for key, told in own:
            ship.do(key, told, enemy)
        ship.close_turn()


def open_a_step(pages, dice, ships, lines):
    """The quartermasters' help. Gives the order of play."""
    order = []
    for ship in ships.values():
        ship.aid = ""
    for key, name, told in lines:
        ship = ships[name]
        if key.startswith("aid.") and dice.passes("aid", pages.read(r"choose a station and roll (\d+)%")):
            ship.aid = told["station"]["$"].rpartition(".")[2]
        elif key.startswith("trouble.cleared"):
            ship.troubles.remove(key.rpartition(".")[2])
        elif key.startswith("lead."):
            order = sorted(ships, key=lambda other, name=name: other != name, reverse=key == "lead.last")
    return order


def split(lines, opening):
    """The lines up to the first that does or does not open a step, and the rest."""
    at = next((at for at, (key, _who, _told) in enumerate(lines) if bool(OPENING.match(key)) != opening), len(lines))
    return lines[:at], lines[at:]


def differences(ships, view):
    for ship, shown in zip(ships.values(), view["ships"], strict=True):
        own = shown["own"]
        on_paper = [ship.hull, ship.hands, ship.guns, ship.x, ship.y, ship.heading * 90, ship.chained]
        engine = [own["hull"], own["hands"], [battery["left"] for battery in own["batteries"]]]
        engine += [shown["x"], shown["y"], shown["heading"], shown["chained"]]
        if view["round"] == 1:
            on_paper += [ship.points, ship.troubles]
            engine += [own["points"], {trouble["id"] for trouble in shown["troubles"]}]
        if on_paper != engine:
            yield on_paper, engine


@pytest.mark.parametrize("name", ["duel", "broadsides"])
def test_the_first_round_on_paper_ends_as_the_engines_does(name):
    pages, shots = kit(name), 0
    for seed in range(12):
        match = Match.start(scenario(name), seed)
        dice = Dice(match.act("gm", {"type": "auto"}))
        lines = list(told_by(match.events))
        while not lines[0][0].startswith("command."):
            dice.throw("lookout", "d100")
            lines.pop(0)
        ships = {each: Ship(pages, each, dice) for each in ("Petrel", "Shrike")}
        open_the_round(pages, dice, ships.values())
        opening, lines = split(lines, opening=True)
        order = open_a_step(pages, dice, ships, opening)
        while not any(key.startswith(BEYOND_A_ROUND) for key, _who, _told in lines):
            turns, opening = split(lines, opening=False)
            play_a_step(pages, dice, ships, turns, order)
            shots += sum(key == "story" for key, _who, _told in turns)
            view = match.view()
            order = open_a_step(pages, dice, ships, opening) if view["round"] == 1 else []
            assert list(differences(ships, view)) == [], seed
            if not order:
                break
            assert dice.unused("navigation", "nerve") == []
            dice.left, lines = Dice(match.act("gm", {"type": "auto"})).left, list(told_by(match.events))
    assert shots >= 12
