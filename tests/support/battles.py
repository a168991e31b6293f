"""Mass battles for tests: small staged ones, and whole ones played by generals or by simpler commanders."""

import random
from dataclasses import dataclass
from statistics import mean, median

from weathergage.core.definitions import bundled
from weathergage.core.dice import Streams
from weathergage.core.table import Table
from weathergage.games import rules_for
from weathergage.mass_battle.aftermath import army_breakdown
from weathergage.mass_battle.deployment import posts_for
from weathergage.mass_battle.movement import order_limit
from weathergage.mass_battle.state import POSTS, SUPPORT, ZONES
from weathergage.mass_battle.tables import tables_of
from weathergage.match import Match

GAME = rules_for("mass_battle", bundled())
TABLES = tables_of(bundled())


def unit(place="reserve", men=100, points=1, type="infantry", morale="C", **more):
    return {"place": place, "name": "Unit", "type": type, "men": men, "points": points, "morale": morale} | more


def scenario(blue, red, blue_side=None, red_side=None, **more):
    sides = [
        {"id": name, "players": True, "army": {"units": [{k: v for k, v in u.items() if k != "place"} for u in units]}}
        | (extra or {})
        for name, units, extra in (("blue", blue, blue_side), ("red", red, red_side))
    ]
    return {"game": "mass_battle", "terrain": "hills", "sides": sides} | more


def quiet_table(seed=0):
    return Table("mass_battle", Streams(seed), recording=False)


def staged(blue, red, *, phase="combat", round=1, sequence=ZONES, **more):
    """A battle under way, with each unit at its `place`. Hills give plain troops no modifier."""
    battle = GAME.start(scenario(blue, red, **more), quiet_table())
    for side, units in zip(battle.sides, (blue, red), strict=True):
        for placed, wanted in zip(side.units[: len(units)], units, strict=True):
            placed.place = wanted["place"]
        side.orders = {}
    battle.is_deploying = False
    battle.phase, battle.round, battle.sequence = phase, round, list(sequence) if phase == "combat" else []
    return battle


def line(**more):
    return [unit(zone, **more) for zone in ZONES]


def mirror(stronger=1.0, secret=True):
    """The same army on both sides, with blue's value multiplied."""
    document = bundled().get("army", "royal_host")
    blue = document | {"units": [each | {"points": each["points"] * stronger} for each in document["units"]]}
    return {
        "game": "mass_battle",
        "secret": secret,
        "sides": [{"id": "blue", "army": blue}, {"id": "red", "army": "royal_host"}],
    }


def with_side(document, index, **changes):
    """A scenario with some fields of one side replaced, or taken out by None."""
    sides = list(document["sides"])
    sides[index] = {name: value for name, value in (sides[index] | changes).items() if value is not None}
    return document | {"sides": sides}


def split(count, men, value=8000, **more):
    """An army of that value, in equal units."""
    return [unit(men=men, points=value / count / men, **more)] * count


def hero(zone="centre", skill=60, **more):
    return {"name": f"Hero of {skill}", "zone": zone, "skill": skill} | more


def four_heroes_against_none(stronger=1.0):
    party = bundled().get("scenario", "heroes")["sides"][0]["heroes"]
    return with_side(mirror(stronger, secret=False) | {"edition": "adventure"}, 0, heroes=party)


def seated(document, *held):
    return Match(Match.start(document, 1).save(), held=held)


def at_random(battle, side, dice):
    """Deploys anywhere, gives random orders, always rallies and never concedes."""
    if battle.phase == "deployment":
        side.orders = {u.id: place for u in side.units if (place := dice.choice(posts_for(u))) != "reserve"}
        side.deployed = True
    else:
        free = [u for u in side.units if u.place in POSTS]
        count = dice.randint(0, min(len(free), order_limit(battle, side, TABLES)))
        side.orders = {u.id: place for u in dice.sample(free, count) if (place := dice.choice(posts_for(u))) != u.place}
    side.ready = True


def fixed(left, centre, right, reserve, support=0):
    """Deploys by those shares of value, with so many missile units in support. A general then takes over."""
    shares = {"centre": centre, "left": left, "right": right, "reserve": reserve}
    shares = {place: share for place, share in shares.items() if share}

    def command(battle, side, _dice):
        if battle.phase != "deployment":
            return
        zones = [zone for zone in ZONES if zone in shares]
        units = sorted(side.units, key=lambda u: -u.men * u.weight)
        archers = [u for u in reversed(units) if u.missile][: support * len(zones)]
        side.orders = {u.id: SUPPORT[zones[n % len(zones)]] for n, u in enumerate(archers)}
        values = dict.fromkeys(shares, 0)
        for u in units:
            if u.id not in side.orders:
                place = min(shares, key=lambda place: (values[place] + u.men * u.weight / 2) / shares[place])
                values[place] += u.men * u.weight
                if place != "reserve":
                    side.orders[u.id] = place
        side.ready = side.deployed = True

    return command


def play(document, seed, blue=None):
    """A whole battle. `blue` commands the first side in place of its general."""
    table, dice = quiet_table(seed), random.Random(seed)
    battle = GAME.start(document, table)
    while not battle.is_over:
        GAME.flow(battle).fight_round(battle, table)
        if not battle.is_over:
            if blue:
                blue(battle, battle.sides[0], dice)
            GAME.flow(battle).close_phase(battle, table)
    return battle


@dataclass
class Series:
    #: Blue's share of the decided battles.
    blue_wins: float
    undecided: float
    median_rounds: float
    winner_losses: float
    loser_losses: float
    mean_rounds: float
    #: Shares of the first side's men and of the second's, in all battles.
    losses: tuple


def assert_men_conserved(battle):
    """Every man is in the ranks or on one line of the casualty breakdown."""
    for side in battle.sides:
        lines = army_breakdown(battle, side, TABLES)
        assert min(lines) >= 0
        assert all((each.men > 0) == (each.place != "destroyed") for each in side.units)
        assert sum(each.men for each in side.units) + sum(lines) == sum(each.start for each in side.units)


def series(document, runs=1000, blue=None, each=None):
    """`each` is called with every finished battle."""
    battles = [play(document, seed, blue) for seed in range(runs)]
    for battle in battles if each else ():
        each(battle)
    decided = [battle for battle in battles if battle.winner]
    losses = [(battle.winner, GAME.tally(battle).losses) for battle in decided]
    return Series(
        blue_wins=mean(battle.winner == "blue" for battle in decided),
        undecided=1 - len(decided) / runs,
        median_rounds=median(battle.round for battle in battles),
        winner_losses=mean(lost[winner] for winner, lost in losses),
        loser_losses=mean(sum(lost.values()) - lost[winner] for winner, lost in losses),
        mean_rounds=mean(battle.round for battle in battles),
        losses=tuple(mean(GAME.tally(battle).losses[side] for battle in battles) for side in ("blue", "red")),
    )


def secrets_of(side):
    """The names of a side's units in `field`."""
    (entry,) = (entry for entry in bundled().get("scenario", "field")["sides"] if entry["id"] == side)
    return [each["name"]["en"] for each in bundled().get("army", entry["army"])["units"]]


def in_phase(within, phase):
    within.locator(f".wg-battle[data-phase={phase}]").wait_for()


def counter(within, code):
    return within.locator(f"[data-unit={code}]")


def box(within, side, place):
    return within.locator(f"[data-side={side}][data-place={place}]")


def drag(page, source, target):
    """With the mouse, in steps, as a hand does."""
    source.hover()
    page.mouse.down()
    area = target.bounding_box()
    page.mouse.move(area["x"] + area["width"] / 2, area["y"] + area["height"] / 2, steps=4)
    page.mouse.up()
