"""Play that goes on by itself, under the standing orders and the bots."""

from ..core.data import Json
from ..core.errors import NotOpen
from ..core.seats import GM
from ..core.table import Table
from . import boarding, bots, clash, flow, melee, nerve, positioning, standing_orders
from .ending import is_over, leave_fight
from .state import CONTESTS, NAME, Fight, Person, Ship, words

#: A skip in which nothing happens stops here, so that its card can still be read and its reply stays small.
_MOST_EVENTS = 300


def take_action(fight: Fight, ship: Ship, person: Person, action: Json, enemy: Ship, table: Table) -> None:
    """`enemy` matters to those actions that have one."""
    result = action.get("result")
    match action["type"]:
        case "repair":
            clash.repair(fight, ship, person, result, table)
        case "morale":
            clash.boost_morale(fight, ship, person, action["kind"], result, table)
        case "fire":
            clash.fire(fight, ship, person, result, table)
        case "ram":
            boarding.ram(fight, ship, person, enemy, result, table)
        case "board":
            boarding.board(fight, ship, person, enemy, result, table)
        case "grapple":
            boarding.grapple(fight, ship, person, enemy, result, table)
        case "demand":
            nerve.demand_surrender(fight, ship, person, enemy, result, table)
        case _:
            clash.free_action(fight, ship, person, action.get("text", "").strip(), table)
    person.done = True


def _play_part(fight: Fight, table: Table) -> None:
    """The active ship's people take the actions that they have left, and it repairs and fires."""
    ship = fight.ships[fight.active]
    nerve.take_stock(fight, ship, table)
    if ship.fighting and not flow.helm(ship, table) and bots.would_strike(fight, ship):
        leave_fight(fight, ship, "struck", table)
    for _ship, person in flow.yet_to_act(fight):
        action = standing_orders.next_action(fight, ship, person)
        take_action(fight, ship, person, action, fight.ships[action.get("enemy", ship.id)], table)
        if fight.grapple or is_over(fight):
            return
        if not ship.fighting:
            break
    flow.end_part(fight, table)


def settle_boarding(fight: Fight, table: Table) -> None:
    """The next bout or, without that house rule, the one roll that stands in for the whole close combat."""
    if melee.is_in_bouts(fight):
        melee.fight_bout(fight, table)
    else:
        boarding.roll_for_boarding(fight, table)


def _play_step(fight: Fight, table: Table) -> None:
    if fight.grapple:
        settle_boarding(fight, table)
    elif fight.stage == "clash":
        _play_part(fight, table)
    elif fight.stage in CONTESTS:
        flow.end_contest(fight, table)
    else:
        _play_courses(fight, flow.choosers(fight), table)
        if not is_over(fight):
            flow.begin_stage(fight, "manoeuvre", table)


def _play_courses(fight: Fight, ships: list[Ship], table: Table) -> None:
    for ship in ships:
        while slower := positioning.outrun(fight, ship):
            course = bots.choose_course(fight, ship, slower[0])
            if course == "flee":
                positioning.flee(fight, ship, table)
            else:
                positioning.set_course(fight, ship, slower[0], course, table)


def _players_have_yet_to_act(fight: Fight, table: Table) -> bool:
    """One player rolling by hand must not spend the others' actions, whatever orders they have left standing."""
    return any(flow.is_played(person, table) for _ship, person in flow.yet_to_act(fight))


def carry_on(fight: Fight, table: Table) -> None:
    """After an action taken by hand, go on through whatever needs nobody's choice.

    An NPC ship's part waits for the GM, who may want to step in.
    """
    while not (is_over(fight) or fight.grapple):
        if fight.stage == "clash":
            ship = fight.ships[fight.active]
            has_acted = any(person.done for person in ship.crew) and not _players_have_yet_to_act(fight, table)
            by_hand = not flow.helm(ship, table) and flow.yet_to_act(fight)
            if not ship.fighting or (has_acted and not by_hand and not flow.to_judge(fight)):
                _play_part(fight, table)
            return
        if flow.choosers(fight) or _players_have_yet_to_act(fight, table):
            return
        if fight.stage == "sail" and not any(person.done for ship in fight.fighting() for person in ship.crew):
            return
        _play_step(fight, table)


def play_turn(fight: Fight, table: Table) -> None:
    """Everyone plays to the end of the turn, with any positioning before it."""
    flow.open_card(fight, table)
    turn = fight.turn
    while fight.turn == turn and not is_over(fight):
        _play_step(fight, table)


def proceed(fight: Fight, table: Table) -> None:
    """The NPCs play until the players or the GM have a choice to make, or the turn ends."""
    if GM not in flow.awaited(fight, table) or flow.to_judge(fight):
        raise NotOpen(f"{NAME}.players_first")
    _play_courses(fight, [ship for ship in flow.choosers(fight) if not flow.helm(ship, table)], table)
    turn = fight.turn
    while fight.turn == turn and not (is_over(fight) or fight.grapple or flow.players_awaited(fight, table)):
        _play_step(fight, table)


def skip(fight: Fight, table: Table) -> None:
    """Play on until something happens: a turn with a blow in it, a new distance, a fresh choice, a bout, the end."""
    if flow.to_judge(fight):
        raise NotOpen(f"{NAME}.judge_first", who=[person.name for _ship, person in flow.to_judge(fight)])
    if fight.grapple and not melee.is_in_bouts(fight):
        raise NotOpen(f"{NAME}.grappled")
    _leave_to_their_judgement(fight)
    first_event, first_turn, heading = len(table.events), fight.turn, flow.heading(fight)
    with table.one_card(f"skip{fight.turn}/{fight.stage}/{fight.active}/{fight.melee.bout}", heading):
        if fight.grapple:
            melee.fight_bout(fight, table)
            return
        while len(table.events) - first_event < _MOST_EVENTS and not _play_until_news(fight, table):
            pass
    if fight.turn > first_turn + 1:
        # Only now is it known how much the card holds.
        heading.update(words("clock.turns", first=first_turn, last=fight.turn - 1))


def _leave_to_their_judgement(fight: Fight) -> None:
    """Whoever was asked and has not answered is not asked again."""
    for ship in fight.fighting():
        if not ship.intent and positioning.outrun(fight, ship):
            ship.intent = "auto"
        for person in ship.crew:
            person.order = person.order or "auto"


def _play_until_news(fight: Fight, table: Table) -> bool:
    """Play a positioning phase or a turn, and say whether the table should now look at the fight."""

    def situation() -> object:
        ships = [(ship.fate, ship.nerve.resolve, ship.hit_points - ship.mended) for ship in fight.ships.values()]
        return ships, [pair.distance for pair in fight.pairs.values()]

    before, turn, in_clash = situation(), fight.turn, fight.stage == "clash"
    while fight.turn == turn and (fight.stage == "clash") == in_clash:
        _play_step(fight, table)
        if is_over(fight) or fight.grapple:
            return True
        if fight.stage == "course" and flow.players_awaited(fight, table):
            faster = [ship.name for ship in flow.choosers(fight)]
            table.log(f"{NAME}.prompt.course", ships=faster, count=len(faster))
            return True
    spent = any(not person.order for ship in fight.fighting() for person in ship.crew if flow.is_played(person, table))
    return spent or situation() != before
