"""The people aboard: officers' rolls, contests, the pool of sailor actions, and morale."""

from collections.abc import Sequence

from ..core.dice import chance_under, parse
from ..core.errors import NotOpen
from ..core.events import Modifier
from ..core.table import FORCED_MARGIN, Table
from ..core.wording import Words, text
from .announcing import confide
from .state import Fight, Ship
from .tables import Expression, Rules
from .terms import Mood, Post

#: A tie that the GM's rulings or two vacant posts would repeat for ever falls to the order of the ships.
_MOST_REROLLS = 20
_MOOD_SIGN = {"low": -1, "high": 1}


def holder(ship: Ship, post: Post, table: Table) -> str | None:
    """The seat from which a player runs a post: the post's own, its ship's or its side's."""
    if table.held:
        for seat in (ship.officers[post].seat, ship.seat, ship.side):
            if seat in table.held:
                return seat
    return None


def acts_as_pc(fight: Fight, ship: Ship, post: Post) -> bool:
    officer = ship.officers[post]
    return not officer.vacant and not ship.monster and (officer.pc or fight.rules.switches.npcs_count_as_pcs)


def title(ship: Ship, post: Post) -> Words:
    """Who holds a post, for the log and the dice prompt."""
    name = ship.officers[post].name
    return ship.name if ship.monster else name or text(f"naval_grid.officer_of.{post}", ship=ship.name)


def post_name(post: Post) -> Words:
    return text(f"naval_grid.post.{post}")


def with_the_ships_own(fight: Fight, ship: Ship, modifiers: Sequence[Modifier]) -> Sequence[Modifier]:
    """What bears on every skill aboard: the captain's bonus, and an officer down."""
    if ship.inspired:
        modifiers = (*modifiers, (fight.rules.command_bonus, "naval_grid.why.command"))
    if "officer" in ship.troubles:
        modifiers = (*modifiers, (fight.rules.trouble.officer_modifier, "naval_grid.trouble.officer"))
    return modifiers


def attempt(fight: Fight, ship: Ship, post: Post, skill: str, table: Table, modifiers: Sequence[Modifier] = ()) -> int:
    """The margin of an officer's d100 under a skill: zero or more succeeds. A vacant post fails without a roll."""
    officer = ship.officers[post]
    if officer.vacant:
        return -FORCED_MARGIN
    if table.recording or table.rulings:
        return _roll_under(ship, post, skill, officer.skills[skill], table, with_the_ships_own(fight, ship, modifiers))
    # Most of the rolls of a simulation, where a modifier needs no reason.
    target = officer.skills[skill]
    for amount, _why in modifiers:
        target += int(amount)
    if ship.inspired:
        target += fight.rules.command_bonus
    if "officer" in ship.troubles:
        target += fight.rules.trouble.officer_modifier
    return target - table.streams.draw(skill, 100)


def rolls_made(ship: Ship, post: Post) -> int:
    """How many rolls an `attempt` left for the log."""
    return 0 if ship.officers[post].vacant else 1


def chance(fight: Fight, ship: Ship, post: Post, skill: str, table: Table, modifiers: Sequence[Modifier] = ()) -> float:
    """The chance that an `attempt` succeeds."""
    officer = ship.officers[post]
    terms = [*with_the_ships_own(fight, ship, modifiers), *table.ruled(skill, officer.seat)]
    return 0 if officer.vacant else chance_under(officer.skills[skill] + int(sum([term[0] for term in terms])))


def lucky(ship: Ship, post: Post, purpose: str, percent: int, table: Table) -> bool:
    """A flat chance, which no bonus to skills improves."""
    if table.recording or table.rulings:
        return _roll_under(ship, post, purpose, percent, table, ()) >= 0
    return table.streams.draw(purpose, 100) <= percent


def _roll_under(ship: Ship, post: Post, purpose: str, skill: int, table: Table, modifiers: Sequence[Modifier]) -> int:
    officer = ship.officers[post]
    seat = _roller(ship, post, table)
    return table.roll_under(purpose, skill, modifiers, seat=seat, pc=officer.pc, who=title(ship, post))


def throw(
    ship: Ship, post: Post, purpose: str, dice: Expression, table: Table, modifiers: Sequence[Modifier] = ()
) -> int:
    """Dice that an officer rolls for an amount, which is never below zero."""
    officer = ship.officers[post]
    if table.recording:
        seat = _roller(ship, post, table)
        amount = table.roll(purpose, parse(dice), modifiers, seat=seat, pc=officer.pc, who=title(ship, post))
    elif modifiers or table.rulings:
        amount = table.roll(purpose, parse(dice), modifiers, seat=officer.seat)
    else:
        amount = table.streams.total(purpose, parse(dice))
    return amount if amount > 0 else 0


def _roller(ship: Ship, post: Post, table: Table) -> str:
    return holder(ship, post, table) or ship.officers[post].seat


def contest(
    fight: Fight, entrants: list[int], post: Post, skill: str, table: Table, gage: Ship | None = None, rerolls: int = 0
) -> list[int]:
    """Rank ships, given by index, by skill minus roll. Those who tie roll again between themselves.

    `gage` is the ship that has the weather gage, in a contest where it counts.
    """
    by_margin: dict[int, list[int]] = {}
    for index in entrants:
        ship = fight.ships[index]
        bonus = [(fight.rules.wind.gage_bonus, "naval_grid.why.gage")] if ship is gage else ()
        margin = attempt(fight, ship, post, skill, table, bonus)
        by_margin.setdefault(margin, []).append(index)
        if table.recording:
            plain = "vacant" if ship.officers[post].vacant else "forced" if abs(margin) == FORCED_MARGIN else "margin"
            skill_name = text(f"naval_grid.roll.{skill}")
            confide(table, ship, f"contest.{plain}", rolls_made(ship, post), skill=skill_name, margin=margin)
    ranking: list[int] = []
    for margin in sorted(by_margin, reverse=True):
        tied = by_margin[margin]
        again = len(tied) > 1 and rerolls < _MOST_REROLLS
        ranking += contest(fight, tied, post, skill, table, gage, rerolls + 1) if again else tied
    return ranking


def speed_modifiers(fight: Fight, ship: Ship) -> list[Modifier]:
    has_morale = ship.mood != "neutral" and not ship.monster
    if not (has_morale or ship.speed_upgrade or ship.speed_ability or ship.chained):
        return []
    morale = _MOOD_SIGN[ship.mood] * fight.rules.sizes[ship.size].morale_speed if has_morale else 0
    terms = (
        (ship.speed_upgrade, "naval_grid.why.upgrades"),
        (ship.speed_ability, "naval_grid.why.abilities"),
        (morale, "naval_grid.why.morale"),
        (-ship.chained, "naval_grid.why.chained"),
    )
    return [term for term in terms if term[0]]


def top_speed(fight: Fight, ship: Ship) -> int:
    """The most that her next Speed roll could give, with the sails fully manned."""
    if ship.fort:
        return 0
    return max(0, parse(ship.speed).maximum + int(sum(amount for amount, _why in speed_modifiers(fight, ship))))


def sailor_actions(fight: Fight, ship: Ship) -> int:
    return ship.hands + ship.pc_sailors * fight.rules.pc_sailor_actions


def spare_actions(fight: Fight, ship: Ship) -> int:
    """What the sails leave for the guns and the leaks. Losses therefore fall on the sails last."""
    spare = (sailor_actions(fight, ship) if ship.pc_sailors else ship.hands) - ship.sailing
    return spare if spare > 0 else 0


def mood_of(morale: int, rules: Rules) -> Mood:
    return "low" if morale <= rules.morale.low_up_to else "high" if morale >= rules.morale.high_from else "neutral"


def changed_morale(morale: int, amount: int, cook: int, has_pc_cook: bool) -> int:
    """The GM's award at the end of play, and what a PC cook adds to it."""
    if cook and not has_pc_cook:
        raise NotOpen("naval_grid.no_pc_cook")
    return min(max(morale + amount + cook, 1), 100)
