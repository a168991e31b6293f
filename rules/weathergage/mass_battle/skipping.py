"""Playing on until something happens."""

from ..core.table import Table
from ..core.wording import text
from .commands import command_seat, is_commanded, is_taken
from .ending import holders
from .flow import Flow
from .movement import is_free
from .state import Battle, Side, units_at

#: All are told to everyone, so where a skip stops gives nothing away.
_NEWS = frozenset(
    f"mass_battle.{key}" for key in ("routed", "arrives", "breached", "walls_taken", "mishap.unhorsed", "mishap.taken")
)


def skip(flow: Flow, battle: Battle, table: Table) -> None:
    """Orders already given stand, and the generals give the rest."""
    first = battle.round + (battle.phase != "combat")
    with table.one_card(f"skip-{first}", text("mass_battle.from_round", round=first)):
        while not battle.is_over:
            told, held = len(table.events), holders(battle)
            if battle.phase == "combat":
                flow.fight_round(battle, table)
                has_changed = any(holder is not held[zone] for zone, holder in holders(battle).items())
                if has_changed or any(_has_fresh_choice(battle, side, table) for side in battle.sides):
                    return
            else:
                for side in battle.sides:
                    if not side.ready and is_commanded(side, table):
                        _stand_in(flow, battle, side)
                flow.close_phase(battle, table)
            if any(event["text"]["$"] in _NEWS for event in table.events[told:]):
                return


def _stand_in(flow: Flow, battle: Battle, side: Side) -> None:
    """For a side that a person commands. Its general gives the orders that they have not, but never concedes."""
    if battle.phase == "deployment":
        side.ready = side.deployed = side.directed and bool(side.orders)
    elif side.directed:
        side.ready = True
    else:
        flow.let_general_decide(battle, side)
        side.conceding = False


def _has_fresh_choice(battle: Battle, side: Side, table: Table) -> bool:
    """Whether a player has units that came back to the reserve in the last round, and orders to give them."""
    if not (is_commanded(side, table) or is_taken(side, command_seat(side, "reserve"), table)):
        return False
    return is_free(battle, side) and any(unit.due == battle.round - 1 > 0 for unit in units_at(side, "reserve"))
