"""Ours: the captain's call, one a round, and the lookout's, one a step."""

from ..core.table import Table
from ..core.wording import Text, text
from .announcing import announce_attempt, report
from .crew import acts_as_pc, attempt, chance, rolls_made
from .geometry import distance
from .lookouts import raise_the_alarm
from .nerve import has_nerve_to_lose, try_nerve
from .sight import has_a_line
from .state import Fight, Ship
from .story import teller
from .terms import Boon
from .trouble import befall


def may_call(fight: Fight, ship: Ship) -> bool:
    """Whether this ship's captain makes calls at all."""
    return fight.rules.switches.captains_call and not ship.fort and acts_as_pc(fight, ship, "captain")


def lookout_may_call(fight: Fight, ship: Ship) -> bool:
    return fight.rules.switches.lookouts_call and not ship.fort and acts_as_pc(fight, ship, "lookout")


def is_within_hail(ship: Ship, foe: Ship) -> bool:
    return not foe.monster and distance(ship, foe) <= max(ship.range, 1)


def describe(fight: Fight, call: str) -> Text:
    """What a call does, with its figure."""
    rules = fight.rules.calls
    figures = {
        "sail": rules.sail_points,
        "brace": rules.brace_percent,
        "double": rules.double_percent,
        "weak_point": rules.weak_point,
        "course": rules.course,
        "snipe": fight.rules.trouble.officer_modifier,
    }
    return text(f"naval_grid.call.effect.{call}", amount=figures.get(call))


def call_chance(fight: Fight, ship: Ship, table: Table) -> float:
    return chance(fight, ship, "captain", "command", table)


def _command(fight: Fight, ship: Ship, call: str, table: Table, foe: Ship | None = None) -> bool:
    """A Command roll. The call is spent either way."""
    ship.has_call = False
    heard = attempt(fight, ship, "captain", "command", table) >= 0
    if table.recording:
        who, order = teller(ship, "captain", table), text(f"naval_grid.order.call.{call}")
        if heard:
            minor = call in ("sail", "brace") and not ship.open_dice
            announce_attempt(table, ship, f"call.{call}", 1, minor=minor, who=who, target=foe and foe.name)
        else:
            report(
                table,
                ship,
                "call.failure",
                rolls_made(ship, "captain"),
                minor="call" not in ship.standing_orders and not ship.officers["captain"].pc,
                who=who,
                order=order,
            )
    return heard


def crowd_on_sail(fight: Fight, ship: Ship, table: Table) -> None:
    if _command(fight, ship, "sail", table):
        ship.points += fight.rules.calls.sail_points


def prepare(fight: Fight, ship: Ship, call: Boon, table: Table) -> None:
    """Brace, or double-shot the guns."""
    if _command(fight, ship, call, table):
        ship.boons.append(call)


def demand_surrender(fight: Fight, ship: Ship, foe: Ship, table: Table) -> None:
    """Players who are summoned answer for themselves."""
    if _command(fight, ship, "demand", table, foe):
        fight.incidents += 1
        if has_nerve_to_lose(fight, foe, table):
            try_nerve(fight, foe, "demand", table)
        elif "captain" not in foe.fresh:
            foe.fresh.append("captain")


def hail_the_deck(fight: Fight, ship: Ship, call: Boon, table: Table) -> None:
    """The lookout finds a weak point for this turn's broadside, or reads the enemy's helm until the next turn."""
    seen = attempt(fight, ship, "lookout", "lookout", table) >= 0
    if seen:
        ship.boons.append(call)
    if table.recording:
        key, who = f"call.{call}" if seen else "call.sees_nothing", teller(ship, "lookout", table)
        report(
            table,
            ship,
            key,
            rolls_made(ship, "lookout"),
            minor=not seen or call == "course",
            who=who,
            effect=describe(fight, call),
        )


def has_an_officer_to_lose(fight: Fight, foe: Ship) -> bool:
    return fight.rules.switches.trouble and not foe.monster and "officer" not in foe.troubles


def can_snipe(fight: Fight, foe: Ship, cells: int) -> bool:
    """From alongside."""
    return cells <= 1 and has_an_officer_to_lose(fight, foe)


def snipe(fight: Fight, ship: Ship, foe: Ship, table: Table) -> None:
    """The lookout takes a musket to her quarterdeck, from wherever the turn has ended."""
    if fight.bounded and not has_a_line(fight, ship.x, ship.y, foe):
        return
    if ship.hidden:
        raise_the_alarm(fight, table)
    hit = attempt(fight, ship, "lookout", "lookout", table) >= 0
    if table.recording:
        key, who = "snipe.hit" if hit else "snipe.miss", teller(ship, "lookout", table)
        announce_attempt(table, ship, key, rolls_made(ship, "lookout"), minor=not hit, who=who, target=foe.name)
    if hit:
        fight.incidents += 1
        befall(fight, foe, "officer", table, minor=True)
