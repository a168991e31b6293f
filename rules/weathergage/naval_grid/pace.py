"""Ours: playing on until something happens, and who is then waited for."""

from ..core.table import Table
from ..core.wording import text
from . import flow, standing_orders
from .boarding import melee_of, posts_on_deck, ships_of
from .crew import holder
from .damage import can_be_patched
from .ending import is_over
from .state import Fight, Ship
from .story import fold_repeats, tell_the_situation
from .terms import ROW_POSTS, Post

#: However quiet the sea, one click plays no more steps, nor more ships' turns, than this.
_MOST_STEPS, _MOST_TURNS = 15, 120


def skip(fight: Fight, table: Table) -> None:
    """Play on, on one card, to the next turn of a commanded ship for which there is something new to decide on."""
    incidents, first = fight.incidents, max(fight.step, 1)
    heading = text("naval_grid.card.step", step=first)
    fight.skips += 1
    with table.one_card(f"skip{fight.skips}", heading):
        for _turn in range(_MOST_TURNS):
            last = max(fight.step, 1)
            flow.move_on(fight, table)
            if (
                _is_time_to_stop(fight, table, fight.incidents > incidents, fight.step > last)
                or fight.step >= first + _MOST_STEPS
            ):
                break
        fold_repeats(table)
        tell_the_situation(fight, table)
    if last > first:
        heading.update(text("naval_grid.card.steps", first=first, last=last))


def _is_time_to_stop(fight: Fight, table: Table, has_happened: bool, is_a_new_step: bool) -> bool:
    if is_over(fight) or fight.stage == "opening":
        return True
    deciding = [ship for ship in deciding_now(fight) if flow.is_commanded(fight, ship, table)]
    if deciding:
        return has_happened or any(_posts_to_ask(fight, ship, table) for ship in deciding)
    is_watched = any(ship.is_fighting and flow.is_commanded(fight, ship, table) for ship in fight.ships)
    return has_happened and is_a_new_step and not is_watched


def deciding_now(fight: Fight) -> tuple[Ship, ...]:
    """The ships whose orders the next turn carries out: the one to act or, for a bout, both that are in it."""
    ship = fight.acting
    melee = melee_of(fight, ship) if ship and ship.grappled else None
    if ship and melee:
        return ships_of(fight, melee) if melee.attacker == ship.id else ()
    return (ship,) if ship else ()


def has_a_choice(fight: Fight, ship: Ship, post: Post, table: Table) -> bool:
    """Whether a post has more than one sensible thing to do."""
    if ship.grappled:
        return post in posts_on_deck(fight, ship, table)
    if post == "helmsman":
        return ship.points > 0 and not ship.is_held_fast
    if post == "quartermaster":
        return ship.can_aid and "aid" not in ship.opening
    if post == "carpenter":
        return bool(ship.troubles) or (can_be_patched(ship) and any(ship.loading))
    if post == "gunner":
        return 0 in ship.loading and (
            len(standing_orders.open_orders(fight, ship, "guns")) > 2 or len(fight.foes(ship)) > 1
        )
    row = next(row for row, its_post in ROW_POSTS.items() if its_post == post)
    return bool(standing_orders.open_orders(fight, ship, row) and fight.foes(ship)) and (
        post == "lookout" or ship.has_call
    )


def _posts_to_ask(fight: Fight, ship: Ship, table: Table) -> list[Post]:
    """With no player seated, the GM is asked for the PCs."""
    return [
        post
        for post, officer in ship.officers.items()
        if post in ship.fresh and post not in ship.orders.ready and has_a_choice(fight, ship, post, table)
        if holder(ship, post, table) or ship.manual or (officer.pc and not table.held)
    ]


def awaited_posts(fight: Fight, table: Table) -> list[tuple[Ship, Post]]:
    """The posts that players hold and that have a fresh choice. The GM may play on without them."""
    if is_over(fight) or fight.boarding or not table.held:
        return []
    asked = [(ship, post) for ship in deciding_now(fight) for post in _posts_to_ask(fight, ship, table)]
    return [(ship, post) for ship, post in asked if holder(ship, post, table)]
