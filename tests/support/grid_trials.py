"""Whole fights in which one post of the players' ship is played some other way than by its bot."""

import random
from collections import Counter
from dataclasses import dataclass, field
from statistics import median

from support.grid_fights import GAME
from weathergage.core.definitions import bundled
from weathergage.core.dice import Streams
from weathergage.core.table import Table
from weathergage.naval_grid import flow, standing_orders
from weathergage.naval_grid.ending import is_over
from weathergage.naval_grid.geometry import pose_of
from weathergage.naval_grid.sailing import passages, rig_of
from weathergage.naval_grid.terms import CALLS, LOOKOUT_CALLS, TROUBLES
from weathergage.naval_grid.terrain import known_sea

BROADSIDES = bundled().get("scenario", "broadsides")
#: By row, every order that a post could be left on.
SINGLE_ORDERS = {
    "call": CALLS,
    "helm": ("close", "abeam", "rake"),
    "guns": ("round", "grape", "chain", "close"),
    "watch": LOOKOUT_CALLS,
    "repair": ("patch", "all_hands", *TROUBLES),
}


def at_random(row):
    """Any of the choices shown first, afresh in each turn."""

    def play(fight, ship, chooser):
        if first := standing_orders.shown_first(standing_orders.open_orders(fight, ship, row)):
            ship.standing_orders[row] = chooser.choice(first)

    return play


def left_on(row, order):
    """The same order in each turn. Where it cannot be carried out, the post's plainest order that can."""

    def play(fight, ship, _chooser):
        is_open = standing_orders.open_orders(fight, ship, row)
        if found := [one for one in (order, "patch", "holed", "abeam", "weak_point") if one in is_open]:
            ship.standing_orders[row] = found[0]

    return play


def any_course(fight, ship, chooser):
    ship.orders.moves = chooser.choice(passages(known_sea(fight, ship.side), pose_of(ship), rig_of(fight, ship))).moves


def run_and_come_back(fight, ship, _chooser):
    """Sheer off when hurt, and return once patched."""
    was_running = ship.standing_orders.get("helm") == "open"
    ship.standing_orders.pop("helm", None)
    if ship.hull * 100 < ship.maximum * (90 if was_running else 60):
        ship.standing_orders["helm"] = "open"


TRICKS = {
    "lie still and fire": left_on("helm", "anchor"),
    "always ram": left_on("helm", "ram"),
    "always board": left_on("helm", "board"),
    "run and come back": run_and_come_back,
}


def trial(seed, policy=None, side=0):
    table, chooser = Table("naval_grid", Streams(seed), recording=False), random.Random(seed)
    fight = GAME.start(BROADSIDES, table)
    ship = fight.ships[side]
    while not is_over(fight):
        if policy and fight.acting is ship:
            policy(fight, ship, chooser)
        flow.move_on(fight, table, unattended=True)
    return GAME.outcome(fight)


def results(fights, policy=None, first=0, side=0):
    outcomes = (trial(seed, policy, side) for seed in range(first, first + fights))
    return Counter(outcome.winner or outcome.result for outcome in outcomes)


def points_won(fights, policy):
    """The percentage of all fights that the players' side wins."""
    return 100 * results(fights, policy)["blue"] / fights


@dataclass
class Pace:
    """What bots' fights of one scenario came to, read from their logs."""

    results: Counter = field(default_factory=Counter)
    lengths: list = field(default_factory=list)
    turns: int = 0
    still_turns: int = 0
    steps_with_a_blow: int = 0
    damage: int = 0
    patched: int = 0
    #: The fights in which a bot ran onto a hazard that was on its side's chart.
    known_groundings: int = 0

    @property
    def median_steps(self):
        return median(self.lengths)

    @property
    def still(self):
        return self.still_turns / self.turns

    @property
    def lively(self):
        return self.steps_with_a_blow / sum(self.lengths)


_BLOWS = ("naval_grid.fire.", "naval_grid.ram.", "naval_grid.grapple.", "core.boarding.event.")


def pace_of(name, fights):
    pace = Pace()
    for seed in range(fights):
        table = Table("naval_grid", Streams(seed))
        fight = GAME.start(bundled().get("scenario", name), table)
        lively, grounded = set(), False
        while GAME.outcome(fight) is None:
            ship, step, table.events = fight.acting, fight.step, []
            chart, was_aground = ship and known_sea(fight, ship.side), ship and ship.grounded_from
            hull = fight.ships[0].hull
            flow.move_on(fight, table, unattended=True)
            if any(event.get("type", event["text"]["$"]).startswith(_BLOWS) for event in table.events):
                lively.add(step)
            pace.damage += max(0, hull - fight.ships[0].hull)
            pace.patched += max(0, fight.ships[0].hull - hull)
            if ship and not ship.fort:
                pace.turns += 1
                pace.still_turns += not any(event.get("data", {}).get("kind") == "move" for event in table.events)
                grounded |= bool(ship.grounded_from and not was_aground and chart.at(ship.x, ship.y) in "rs")
        outcome = GAME.outcome(fight)
        pace.results[outcome.winner or outcome.result] += 1
        pace.lengths.append(fight.step)
        pace.steps_with_a_blow += len(lively)
        pace.known_groundings += grounded
    return pace
