"""Small abstract fights with round figures and scripted dice."""

from support.dice import Script
from weathergage.core.events import told
from weathergage.match import Match
from weathergage.naval_abstract.orders import STANDING

ANA, BEN = "blue/ship1/crew1", "blue/ship1/crew2"
HIT, MISS = 50, 51
SCORES = {"damage": 3, "speed": 1, "manoeuvre": 1, "repair": 4}


def ship(name, pcs=0, scores=None, document=None, **figures):
    """Speed 5, Manoeuvre 4, Damage 10 and 100 hit points unless told. Skills are 50, and the captain never breaks."""
    own = {"speed": 5, "manoeuvre": 4, "damage": 10, "hit_points": 100, "advantages": SCORES | (scores or {})}
    crew = [{"name": f"{name} {number}", "pc": True} for number in range(1, pcs + 1)]
    plain = {"name": name, "hull": "brigantine", "breaking_point": 0, "crew": crew, "naval_abstract": own | figures}
    return plain | (document or {})


def scenario(blue, red, **more):
    fleets = [[{"ship": one} for one in (side if isinstance(side, list) else [side])] for side in (blue, red)]
    sides = [{"id": "blue", "players": True, "ships": fleets[0]}, {"id": "red", "ships": fleets[1]}]
    return {"kind": "scenario", "game": "naval_abstract", "sides": sides, **more}


class Fight:
    """A match in which every die must be given, and every die given must be rolled."""

    def __init__(self, blue, red, **more):
        self.match = Match.start(scenario(blue, red, **more), seed=1)

    def do(self, seat, kind, /, *faces, **parameters):
        dice = self.match.table.streams = Script(faces)
        events = self.match.act(seat, {"type": kind, **parameters})
        assert not dice.faces, f"{dice.faces} were never rolled"
        return events

    def set(self, **values):
        """The GM's overrule, with ``__`` for the dots of a key."""
        return self.do("gm", "set", values={key.replace("__", "."): value for key, value in values.items()})

    def open_to(self, seat):
        """What can be played now, as against the standing orders, which are always open."""
        return {choice["action"]["type"] for choice in self.match.choices(seat)} - STANDING

    def told(self, seat, lang="en"):
        return told(self.match.events, seat, lang)

    def __getattr__(self, name):
        return getattr(self.match.state, name)

    @property
    def blue(self):
        return self.ships["ship1"]

    @property
    def red(self):
        return next(one for one in self.ships.values() if one.side == "red")

    @property
    def distance(self):
        return self.match.view()["pairs"][0]["distance"]

    @property
    def edge(self):
        return self.match.view()["pairs"][0]["edge"]

    @property
    def awaited(self):
        return self.match.game.awaited(self.match.state, self.match.table)


def clash(distance="gun_range", pcs=2, edge=False, blue=None, red=None, **more):
    """Turn 1, with the PCs' ship to play first."""
    ours = ship("Blue", pcs, speed=6, manoeuvre=5 if edge else 4, **(blue or {}))
    fight = Fight(ours, ship("Red", **(red or {})), distance=distance, **more)
    fight.do("gm", "roll", *[MISS] * pcs, skill="sail")
    fight.do(ANA, "course", ship="ship1", course="hold")
    fight.do("gm", "roll", *[MISS] * pcs, skill="manoeuvre")
    return fight
