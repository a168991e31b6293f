"""Leaks, patching and sinking."""

from collections.abc import Sequence

from ..core.table import Table
from ..core.wording import Text, text
from .announcing import announce, confide, report
from .crew import acts_as_pc, attempt, rolls_made
from .state import Fight, Ship
from .story import teller
from .tables import Rules
from .terms import Fate

#: A blow or a patch of less than this percentage of a hull is bookkeeping.
_SCRATCH = 3


def sinking_threshold(maximum: int, status: str, rules: Rules) -> int:
    """The hull points left at which a ship starts to sink."""
    return maximum * rules.statuses[status].threshold_percent // 100


def share_of_hull(ship: Ship, percent: int) -> int:
    """At least a point, unless the percentage is none."""
    return max(ship.maximum * percent // 100, min(percent, 1))


def is_a_scratch(amount: float, ship: Ship) -> bool:
    """By the hull of her class, since her own is a secret."""
    return amount * 100 < (ship.usual_hull or ship.maximum) * _SCRATCH


def suffer(
    fight: Fight, ship: Ship, amount: int, cause: Ship, table: Table, working: Sequence[Text] = (), minor: bool = False
) -> None:
    """Take the damage just rolled by `cause`. Both sides know the amount; only one knows the dice behind it."""
    if table.recording:
        loss = text("naval_grid.loss.monster" if ship.monster else "naval_grid.loss", target=ship.name, amount=amount)
        key = "damage_worked" if working else "damage"
        announce(table, cause, key, 1, plainly="damage", minor=minor, loss=loss, working=list(working))
    ship.damage_seen += amount
    lose_hull(fight, ship, amount, table)


def lose_hull(fight: Fight, ship: Ship, amount: int, table: Table) -> None:
    """A monster, a fort and, by a house rule, a boat have no delay."""
    ship.hull -= amount
    ship.worst = max(ship.worst, ship.leaks)
    has_no_delay = ship.monster or ship.fort or (fight.rules.switches.boats_sink_at_once and not ship.can_patch)
    if has_no_delay and ship.is_foundering and ship.is_fighting:
        meet_fate(fight, ship, wreck_of(ship), table)


def wreck_of(ship: Ship) -> Fate:
    return "slain" if ship.monster else "silenced" if ship.fort else "sunk"


def meet_fate(fight: Fight, ship: Ship, fate: Fate, table: Table) -> None:
    ship.fate, ship.points, ship.countdown, ship.hidden, ship.screened = fate, 0, 0, False, False
    fight.incidents += 1
    if ship.grappled:
        cast_off(fight, ship)
    announce(table, ship, f"fate.{fate}")


def cast_off(fight: Fight, ship: Ship) -> None:
    """End the boarding that a ship is in."""
    for one in fight.ships:
        if ship.id in (one.id, one.grappled):
            one.grappled = ""
    fight.melees = [melee for melee in fight.melees if ship.id not in (melee.attacker, melee.defender)]


def can_be_patched(ship: Ship) -> bool:
    """No patch holds while the sea pours in through a hole."""
    return ship.can_patch and ship.hull < ship.maximum and "holed" not in ship.troubles


def patch_yield(fight: Fight, ship: Ship, actions: int) -> int:
    """What a successful Ship Repair roll closes. Actions left over are lost, and a PC carpenter adds some alone."""
    closed = actions // fight.rules.morale.actions_per_patch[ship.mood] + patched_alone(fight, ship)
    if fight.rules.switches.scaled_patching:
        closed += ship.maximum * _scaled_percent(fight, ship, actions) // 100
    return closed if closed < (leaks := ship.maximum - ship.hull) else leaks


def can_close_a_leak(fight: Fight, ship: Ship, actions: int) -> bool:
    rules = fight.rules
    return (
        rules.switches.scaled_patching
        or actions >= rules.morale.actions_per_patch[ship.mood]
        or patched_alone(fight, ship) > 0
    )


def _scaled_percent(fight: Fight, ship: Ship, actions: int) -> int:
    """Twice as much when the gunners are free to help."""
    return fight.rules.patch_percent * (2 if actions >= ship.gunners else 1)


def patched_alone(fight: Fight, ship: Ship) -> int:
    carpenter = ship.officers["carpenter"]
    alone = carpenter.level // fight.rules.carpenter_levels
    return alone if alone and (carpenter.pc or acts_as_pc(fight, ship, "carpenter")) else 0


def _patch_working(fight: Fight, ship: Ship, actions: int) -> list[Text]:
    each, alone = fight.rules.morale.actions_per_patch[ship.mood], patched_alone(fight, ship)
    percent = _scaled_percent(fight, ship, actions) if fight.rules.switches.scaled_patching else 0
    parts = (
        (percent, text("naval_grid.working.scaled", percent=percent)),
        (actions, text("naval_grid.working.hands", actions=actions, each=each)),
        (alone, text("naval_grid.working.alone", alone=alone)),
    )
    return [words for amount, words in parts if amount]


def patch(fight: Fight, ship: Ship, actions: int, table: Table) -> None:
    closed = patch_yield(fight, ship, actions) if "holed" not in ship.troubles else 0
    if not closed:
        confide(
            table,
            ship,
            "lapse.holed" if "holed" in ship.troubles else "lapse.no_hands" if ship.leaks else "lapse.no_leaks",
        )
    elif attempt(fight, ship, "carpenter", "repair", table) >= 0:
        ship.hull += closed
        if table.recording:
            working = _patch_working(fight, ship, actions)
            confide(table, ship, "patch.success", 1, closed=closed, working=working, hull=ship.hull)
            if ship.open_dice and not is_a_scratch(closed, ship):
                report(table, ship, "story.patched", who=teller(ship, "carpenter", table), closed=closed)
    elif table.recording:
        confide(table, ship, "patch.failure", rolls_made(ship, "carpenter"))


def is_a_wreck(fight: Fight, ship: Ship) -> bool:
    """Ours: too far gone for any patching, so that nobody spends three more steps pounding her."""
    rules = fight.rules
    return rules.switches.wrecks and ship.hull <= ship.threshold - share_of_hull(ship, rules.wreck_percent)


def count_down(fight: Fight, ship: Ship, table: Table) -> None:
    """At the end of a step. The step in which the threshold is reached does not count, and patching can save it."""
    if not ship.is_foundering:
        if ship.countdown:
            ship.countdown = 0
            fight.incidents += ship.open_dice
            announce(table, ship, "afloat_again")
        return
    had_begun = ship.countdown > 0
    ship.countdown = ship.countdown - 1 if had_begun else ship.delay
    if is_a_wreck(fight, ship):
        announce(table, ship, "past_saving")
        ship.countdown = 0
    if ship.countdown:
        minor = had_begun and not ship.open_dice
        fight.incidents += ship.open_dice
        announce(table, ship, "sinking", plainly="sinking_plainly", minor=minor, steps=ship.countdown)
    else:
        meet_fate(fight, ship, wreck_of(ship), table)
