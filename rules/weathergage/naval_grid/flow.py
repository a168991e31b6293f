"""The order of play: lookouts, then rounds of steps, in each of which the ships act one after the other."""

from msgspec.structs import replace

from ..core.table import Table
from ..core.wording import text
from . import bots, nerve, standing_orders
from .announcing import announce, confide, is_in_the_open
from .calls import crowd_on_sail, may_call
from .crew import holder
from .damage import count_down, meet_fate
from .ending import can_escape, end_boarding, is_over
from .goals import fate_on_leaving
from .lookouts import npc_looks_once, raise_the_alarm, roll_for_surprise
from .rounds import (
    give_aid,
    order_of_play,
    roll_command,
    roll_helm_contest,
    roll_speed,
    round_is_over,
    sides_with_points,
)
from .sight import has_a_line, look_about, roll_soundings
from .state import Fight, Orders, Ship
from .tactics import Plan
from .terms import POSTS, Post
from .turn import play_grappled_turn, play_turn

#: The post that makes each choice at the opening of a step.
OPENING_POSTS: dict[str, Post] = {"aid": "quartermaster", "lead": "helmsman"}
#: Rounds end as speed points are spent, so ships with a great many need a limit in steps too: so many for each round.
_STEPS_A_ROUND, _MOST_STEPS = 20, 2000


def move_on(fight: Fight, table: Table, *, unattended: bool = False) -> None:
    """Play what comes next with the orders given so far, then run on to the next point at which someone may choose.

    Only `unattended`, with the bots playing every seat, may a captain of the players' side give up unasked.
    """
    if fight.stage == "lookouts":
        table.card("lookouts", text("naval_grid.card.lookouts"))
        roll_for_surprise(fight, table)
        open_round(fight, table)
        _open_step(fight, table)
    elif fight.stage == "opening":
        start_step(fight, table)
    elif fight.stage == "turn" and fight.queue:
        _take_turn(fight, fight.ships[fight.queue[0]], table, unattended)
        del fight.queue[0]
    run_on(fight, table, unattended)
    if fight.queue and ((ship := fight.ships[fight.queue[0]]).standing_orders or ship.aim):
        # So that her officers are asked before her turn about an order that the enemy's has overtaken.
        standing_orders.review(fight, ship)


def run_on(fight: Fight, table: Table, unattended: bool = False) -> None:
    """Skip the ships that are out of the fight; once all have acted, close the step and open the next."""
    may_be_over = True
    if fight.stage == "turn":
        drop_absent(fight)
        if fight.queue or is_over(fight):
            return
        incidents = fight.incidents
        _close_step(fight, table)
        may_be_over = fight.incidents != incidents or fight.out_of_time
    if fight.stage == "closed" and not (may_be_over and is_over(fight)):
        if round_is_over(fight):
            _close_round(fight, table, unattended)
            if is_over(fight):
                return
            open_round(fight, table)
        _open_step(fight, table)


def drop_absent(fight: Fight) -> None:
    if not fight.round and not fight.surprise:
        fight.queue = []
    while fight.queue and fight.ships[fight.queue[0]].fate != "fighting":
        del fight.queue[0]


def play_step(fight: Fight, table: Table) -> None:
    """Let the bots play out the step, keeping the orders already given."""
    if fight.boarding:
        end_boarding(fight, None, {}, table)
    if fight.stage in ("lookouts", "closed"):
        move_on(fight, table, unattended=True)
    step, incidents = fight.step, -1
    # Within a step, only an incident can end the fight.
    while fight.step == step and not ((fight.incidents != incidents or fight.stage == "closed") and is_over(fight)):
        incidents = fight.incidents
        move_on(fight, table, unattended=True)


def play_npcs(fight: Fight, table: Table) -> None:
    """Play on, within the step, until the turn of a ship that someone commands."""
    step = fight.step
    move_on(fight, table)
    while fight.step == step and not is_over(fight) and (ship := fight.acting) and not is_commanded(fight, ship, table):
        move_on(fight, table)


def has_people(ship: Ship, table: Table) -> bool:
    """Whether a player or the GM gives this ship its orders."""
    return ship.manual or (bool(table.held) and any(holder(ship, post, table) for post in POSTS))


def is_commanded(fight: Fight, ship: Ship, table: Table) -> bool:
    """Also true of a ship with PCs aboard, whose players may be sitting at the GM's table."""
    return has_people(ship, table) or (fight.sides[ship.side].players and ship.has_pcs)


def may_give_up(fight: Fight, ship: Ship, table: Table, unattended: bool) -> bool:
    return not (has_people(ship, table) if unattended else is_commanded(fight, ship, table))


def open_round(fight: Fight, table: Table) -> None:
    """In a surprise only the unseen ships roll, and their leftover points are lost when it ends."""
    if not fight.surprise:
        fight.round += 1
        if table.recording:
            table.card(f"round{fight.round}", text("naval_grid.card.round", round=fight.round))
            table.log("naval_grid.round_begins", minor=True, round=fight.round)
        _bring_on_reinforcements(fight, table)
    fight.idle = fight.stranded = 0
    entrants = [
        index
        for index, ship in enumerate(fight.ships)
        if ship.fate == "fighting" and (ship.hidden or not fight.surprise)
    ]
    ships = [fight.ships[index] for index in entrants]
    for ship in ships:
        if not ship.has_looked:
            npc_looks_once(fight, ship, table)
    for ship in ships:
        if not ship.monster:
            roll_command(fight, ship, table)
            ship.has_call = may_call(fight, ship)
    for ship in ships:
        if not ship.fort:
            roll_speed(fight, ship, bots.sail_crew(fight, ship) if ship.sail_crew is None else ship.sail_crew, table)
        if fight.bounded and not (ship.fort or ship.monster):
            roll_soundings(fight, ship, table)
    roll_helm_contest(fight, entrants, table)


def _bring_on_reinforcements(fight: Fight, table: Table) -> None:
    for ship in fight.ships:
        if ship.fate == "expected" and ship.arrives <= fight.round:
            ship.fate = "fighting"
            ship.screened = not any(
                has_a_line(fight, one.x, one.y, ship)
                for one in fight.ships
                if one.is_fighting and one.side != ship.side
            )
            fight.incidents += not ship.screened or ship.open_dice
            announce(table, ship, "joins")
            look_about(fight, table)


def _open_step(fight: Fight, table: Table) -> None:
    fight.step += 1
    fight.stage, fight.moved = "opening", False
    if sides_with_points(fight) < 2:
        fight.stranded += 1
    for ship in fight.ships:
        if ship.manual and unanswered(fight):
            return
    start_step(fight, table)


def contenders(fight: Fight) -> list[int]:
    return [index for index in fight.ranking if fight.ships[index].fate == "fighting"]


def opening_choices(fight: Fight, ship: Ship) -> list[str]:
    """Which of "aid" and "lead" a ship chooses as a step opens. The worst helmsman takes the place that is left."""
    ships = [fight.ships[index] for index in contenders(fight)]
    aid = ship.can_aid and any(ship is other for other in ships)
    return ["aid"] * aid + ["lead"] * any(ship is other for other in ships[:-1]) * (not ship.fort)


def unanswered(fight: Fight) -> list[tuple[Ship, str]]:
    """The choices of an opening step that the GM has asked to make. A player's stand, and hold nothing up."""
    return [
        (ship, choice)
        for ship in fight.ships
        if ship.manual
        for choice in opening_choices(fight, ship)
        if choice not in ship.opening
    ]


def start_step(fight: Fight, table: Table) -> None:
    """The quartermasters choose and roll before anyone acts; then the helmsmen settle the order of play."""
    ranking, leads = contenders(fight), []
    if table.recording:
        _open_the_steps_card(fight, table)
    for index in ranking:
        ship = fight.ships[index]
        ship.aided = ""
        if ship.can_aid and not ship.grappled and (station := ship.opening.get("aid") or bots.aid(ship)) != "none":
            give_aid(fight, ship, station, table)
        leads.append("first" if index == ranking[-1] else ship.opening.get("lead") or bots.lead(fight, ship))
        if table.recording and index != ranking[-1] and (index == ranking[0] or "lead" in ship.opening):
            confide(table, ship, f"lead.{leads[-1]}")
        if ship.opening:
            ship.opening = {choice: ship.opening[choice] for choice in ship.standing}
    fight.stage, fight.queue = "turn", order_of_play(ranking, leads)


def _open_the_steps_card(fight: Fight, table: Table) -> None:
    table.card(f"step{fight.step}", text("naval_grid.card.step", step=fight.step))


def _open_her_card(fight: Fight, ship: Ship, table: Table) -> None:
    """Whoever sees one event of a card sees its heading, so an unseen ship's turn goes on the step's."""
    if ship.is_unseen and not is_in_the_open(ship, table):
        _open_the_steps_card(fight, table)
    else:
        table.card(f"step{fight.step}/{ship.id}", text("naval_grid.card.turn", step=fight.step, ship=ship.name))


def _take_turn(fight: Fight, ship: Ship, table: Table, unattended: bool) -> None:
    if table.recording:
        _open_her_card(fight, ship, table)
    if ship.fate != "fighting":
        return
    free = may_give_up(fight, ship, table, unattended) if ship.manual or table.held or not unattended else True
    if ship.fresh or ship.boons:
        ship.fresh, ship.boons = [], []
    if fight.rules.switches.nerve:
        nerve.before_her_turn(fight, ship, table)
    elif free and ship.hull < ship.maximum and bots.strikes(fight, ship):
        meet_fate(fight, ship, "struck", table)
    if ship.fate != "fighting":
        ship.orders = Orders()
    elif ship.grappled:
        play_grappled_turn(fight, ship, table)
    else:
        _sail_and_fight(fight, ship, free, table)


def _sail_and_fight(fight: Fight, ship: Ship, free: bool, table: Table) -> None:
    if ship.orders.moves is not None:
        standing_orders.ask_again(ship, "helmsman")
    if ship.has_call and bots.crowds_on_sail(fight, ship, free):
        crowd_on_sail(fight, ship, table)
    work, _plan = bots.complete(fight, ship, ship.orders, free)
    play_turn(fight, ship, work, table)
    if ship.standing_orders:
        standing_orders.review(fight, ship)


def _close_step(fight: Fight, table: Table) -> None:
    fight.stage = "closed"
    fight.idle = 0 if fight.moved else fight.idle + 1
    for ship in fight.ships:
        if ship.fate == "fighting":
            if ship.countdown or ship.hull <= ship.threshold:
                count_down(fight, ship, table)
            for weapon in ship.weapons:
                if weapon.wait:
                    weapon.wait -= 1
    if fight.surprise == 1:
        raise_the_alarm(fight, table)
    elif fight.surprise:
        fight.surprise -= 1
    if fight.bounded:
        look_about(fight, table)
    if fight.step >= _STEPS_A_ROUND and fight.step >= min(
        _STEPS_A_ROUND * (fight.rules.switches.round_limit + 5), _MOST_STEPS
    ):
        fight.out_of_time = True


def _close_round(fight: Fight, table: Table, unattended: bool) -> None:
    if not fight.round:
        return
    for ship in fight.ships:
        is_away = ship.fate == "fighting" and can_escape(fight, ship) and not is_over(fight)
        if is_away and bots.is_fleeing(fight, ship, may_give_up(fight, ship, table, unattended)):
            meet_fate(fight, ship, fate_on_leaving(fight, ship), table)
    fight.rounds_played = fight.round
    fight.out_of_time = fight.round >= fight.rules.switches.round_limit


def foreseen(fight: Fight, ship: Ship, table: Table) -> tuple[Orders, Plan | None]:
    """The orders as they would be carried out now, with the officers' own choices for those not given."""
    orders = replace(ship.orders, weapons=dict(ship.orders.weapons))
    _work, plan = bots.complete(fight, ship, orders, may_give_up(fight, ship, table, False))
    return orders, plan
