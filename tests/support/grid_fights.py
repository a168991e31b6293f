"""Fights on the grid, set up and steered in a line or two."""

from weathergage.checking import check
from weathergage.core.definitions import bundled
from weathergage.core.dice import Streams
from weathergage.core.events import told
from weathergage.core.schemas import validate
from weathergage.core.table import Table
from weathergage.core.wording import render
from weathergage.games import rules_for
from weathergage.naval_grid.terms import POSTS

PASS, FAIL = 1, 100
GAME = rules_for("naval_grid", bundled())
#: What is rolled when a test does not say: captains fail, so that no bonus clouds a figure; 2d6+3 gives 9.
_USUAL = {"command": FAIL, "speed": 3, "aid": FAIL}


class Loaded(Streams):
    """Gives the faces loaded for each purpose, then the usual one, which for most rolls is a 1 and so a success."""

    def __init__(self):
        super().__init__("loaded")
        self.faces, self.drawn = {}, {}

    def draw(self, stream, sides):
        self.drawn[stream] = self.drawn.get(stream, 0) + 1
        if self.faces.get(stream):
            return self.faces[stream].pop(0)
        # Contests must not tie for ever: the first to roll wins.
        return self.drawn[stream] if stream in ("navigation", "lookout") else min(_USUAL.get(stream, 1), sides)


def officer(post, level=1, pc=True, **skills):
    return {"name": f"The {post}", "pc": pc, "level": level, "naval_grid": {"post": post, "skills": skills}}


def ship(x, y, heading="north", hull="brigantine", *, grid=None, placed=None, **document):
    document = {"name": f"{hull} {x},{y}", "hull": hull, "naval_grid": grid or {}, **document}
    return {"ship": document, "x": x, "y": y, "heading": heading, **(placed or {})}


def monster(kind, x, y, **more):
    return {"monster": kind, "x": x, "y": y, **more}


def fort(x, y, heading="south", kind="battery", **more):
    return {"fort": kind, "x": x, "y": y, "heading": heading, **more}


def chart(cells, width=24, height=16, **more):
    """A chart from ``{(x, y): sign}``."""
    rows = ["".join(cells.get((x, y), ".") for x in range(width)) for y in range(height)]
    return {"width": width, "height": height, "terrain": rows, **more}


def all_pcs():
    return [officer(post) for post in POSTS]


def scenario(blue=None, red=None, gunnery=None, *, more=None, ours=None, theirs=None, **switches):
    """By default two brigantines abeam of each other, three cells apart, with no surprise.

    `more` is added to the scenario, and `ours` and `theirs` to its sides.
    """
    sides = []
    for name, entries in (("blue", blue or ship(8, 8)), ("red", red or ship(11, 8))):
        entries = entries if isinstance(entries, list) else [entries]
        sides.append({
            "id": name,
            "players": name == "blue",
            "ships": [entry for entry in entries if "ship" in entry],
            "monsters": [entry for entry in entries if "monster" in entry],
            "forts": [entry for entry in entries if "fort" in entry],
            **((ours if name == "blue" else theirs) or {}),
        })  # fmt: skip
    document = {"game": "naval_grid", "sides": sides, "switches": {"surprise_steps": 0} | switches}
    return document | ({"gunnery": gunnery} if gunnery else {}) | (more or {})


class Bench:
    """A fight with loaded dice. `blue` and `red` are the first ship of each side."""

    def __init__(self, blue=None, red=None, *, held=(), **options):
        self.table = Table("naval_grid", Loaded())
        self.table.held = frozenset(held)
        self.fight = GAME.start(check(scenario(blue, red, **options)), self.table)
        self.blue, self.red = (next(s for s in self.fight.ships if s.side == side) for side in ("blue", "red"))

    def load(self, **faces):
        for purpose, some in faces.items():
            self.table.streams.faces[purpose] = list(some) if isinstance(some, list | tuple) else [some]
        return self

    def act(self, kind, ship=None, seat="gm", **parameters):
        action = {"type": kind, **parameters} | ({"ship": ship.id} if ship else {})
        validate(action, f"naval_grid.actions.json#/$defs/{kind}")
        GAME.apply(self.fight, seat, action, self.table)
        return self

    def begin(self, **faces):
        """Roll the opening. Unless the dice say otherwise, the ships act in the order in which they were listed."""
        for each in self.fight.ships:
            each.opening, each.standing, each.flee = {"lead": "first", "aid": "none"}, ["lead", "aid"], False
        return self.load(**faces).act("next")

    def aid(self, station):
        """Have blue's quartermaster try that station from the next step on."""
        self.blue.opening["aid"] = station
        return self

    def turn(self, *moves, ram=False, fire=None, shot="round", patch=False, reload=True, look=(), weapon=None, **faces):
        """Play the acting ship's turn with exactly these orders."""
        acting = self.fight.acting
        self.load(**faces).act("course", acting, moves=list(moves), ram=ram)
        for post in ("gunner", "lookout"):
            mine = weapon is not None and acting.weapons[weapon].post == post
            self.act("weapon", acting, post=post, weapon=weapon if mine else None)
        acting.orders.facts = ()
        if not acting.monster:
            self.act("reload", acting, on=reload).act("patch", acting, on=patch)
            self.act("fire", acting, when=fire or "hold", shot=shot)
        if look:
            self.act("look", acting, target=self.fight.foes(acting)[0].id, facts=list(look))
        return self.act("next")

    def order(self, row, order, seat="gm", **more):
        """Give blue a standing order."""
        return self.act("order", self.blue, seat, row=row, order=order, **more)

    def view(self, seat="gm"):
        return render(GAME.view(self.fight, seat, self.table), "en")

    def rest(self, steps=1):
        """Let every ship still to act hold still and reload, to the end of so many steps."""
        last = self.fight.step + steps
        while self.fight.step < last and not self.outcome:
            self.turn()
        return self

    @property
    def outcome(self):
        return GAME.outcome(self.fight)

    def told(self, seat="gm", lang="en"):
        return told(self.table.events, seat, lang)

    def types(self, seat="gm"):
        return [event["type"].removeprefix("naval_grid.") for event in self.told(seat)]

    def rolls(self, purpose):
        return [roll for event in self.told() for roll in event["rolls"] if roll["purpose"] == purpose]

    def choices(self, seat="gm", row=None):
        offered = GAME.choices(self.fight, seat, self.table)
        return [choice for choice in offered if row in (None, (choice.data or {}).get("row"))]


def play_out(document, seed, each_step=None):
    """A whole fight by the bots, as the simulator plays it."""
    table = Table("naval_grid", Streams(seed), recording=False)
    fight = GAME.start(document, table)
    while GAME.outcome(fight) is None:
        GAME.auto(fight, table)
        if each_step:
            each_step(fight)
    return fight
