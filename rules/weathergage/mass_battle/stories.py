"""A combat in one line: who is winning it, and why."""

from operator import itemgetter

from ..core.events import itemise
from ..core.wording import Text, Words, text
from .modifiers import Battalion
from .reports import place_name
from .state import Battle

#: A lead smaller than this is told as none.
_SLIGHT = 5
_AMOUNT = itemgetter(0)


def _kind(attacker: Battalion, defender: Battalion) -> str:
    return "front" if attacker.ground == defender.ground else "reserve" if defender.ground == "reserve" else "flank"


def describe(battle: Battle, attacker: Battalion, defender: Battalion) -> Text:
    """What kind of combat this is, and where."""
    origin, target = place_name(battle, attacker.ground), place_name(battle, defender.ground)
    key = f"mass_battle.combat.{_kind(attacker, defender)}"
    return text(key, side=attacker.side.name, origin=origin, target=target)


def _chief_reason(ahead: Battalion, behind: Battalion) -> Words:
    """The greatest of one battalion's advantages and of the other's handicaps."""
    amount, reason = max(ahead.terms, key=_AMOUNT, default=(0, ""))
    worst = min(behind.terms, key=_AMOUNT, default=(0, ""))
    if -worst[0] > amount:
        return text("mass_battle.story.handicap", what=itemise([worst])[0]["reason"])
    if reason == "mass_battle.term.ratio":
        return text("mass_battle.story.numbers")
    return itemise([(amount, reason)])[0]["reason"]


def prospect(attacker: Battalion, defender: Battalion) -> Text:
    """Before the dice."""
    ahead, behind = (attacker, defender) if attacker.final_modifier else (defender, attacker)
    if ahead.final_modifier < _SLIGHT:
        return text("mass_battle.story.even")
    return text("mass_battle.story.ahead", side=ahead.side.name, why=_chief_reason(ahead, behind))


def result(winner: Battalion, loser: Battalion, rates: tuple[float, float]) -> Text:
    """After them. `rates` are the winner's losses and the loser's, in percent."""
    if winner.final_modifier >= _SLIGHT:
        why = _chief_reason(winner, loser)
    else:
        why = text("mass_battle.story.upset" if loser.final_modifier >= _SLIGHT else "mass_battle.story.luck")
    won, lost = rates
    how = "won" if won < lost else "won_dearly" if won > lost else "won_evenly"
    return text(f"mass_battle.story.{how}", side=winner.side.name, why=why, won=won, lost=lost)


def headline(battle: Battle, attacker: Battalion, defender: Battalion) -> Words:
    """What stands before a result in the log."""
    origin = place_name(battle, attacker.ground)
    if attacker.ground == defender.ground:
        return origin
    return text("mass_battle.story.against", origin=origin, target=place_name(battle, defender.ground))
