"""The order of play: three stages of positioning, then three turns in which each ship has its part."""

from ..core.seats import GM, within
from ..core.table import Table
from ..core.wording import Text
from . import clash, melee, positioning
from .ending import is_over
from .state import CONTESTS, KINDS, NAME, Fight, Person, Ship, Stage, words


def clock(fight: Fight) -> Text:
    if fight.phase > fight.rules.phase_limit:
        return words("clock.over")
    if fight.stage != "clash":
        return words("clock.positioning", phase=fight.phase)
    return words("clock.turn", phase=fight.phase, turn=fight.turn_in_phase, turns=fight.rules.turns_per_phase)


def heading(fight: Fight) -> Text:
    """For a card that begins now."""
    return words("clock.bout", bout=fight.melee.bout) if melee.is_in_bouts(fight) else clock(fight)


def open_card(fight: Fight, table: Table) -> None:
    """One chat card for each positioning phase and each turn."""
    if table.recording:
        table.card(f"{'turn' if fight.stage == 'clash' else 'positioning'}{fight.turn}", clock(fight))


def is_played(person: Person, table: Table) -> bool:
    """Whether play waits for someone to choose for this person."""
    return person.pc or any(within(person.seat, seat) for seat in table.held)


def helm(ship: Ship, table: Table) -> list[str]:
    """The seats that choose for a ship. With none, it is left to the GM and its NPC captain."""
    seats = [person.seat for person in ship.on_deck() if is_played(person, table)]
    return seats or sorted(seat for seat in table.held if within(ship.seat, seat))


def yet_to_act(fight: Fight) -> list[tuple[Ship, Person]]:
    """Who still has this stage's roll or this turn's action."""
    if fight.grapple or fight.stage == "course":
        return []
    ships = fight.fighting() if fight.stage in CONTESTS else [fight.ships[fight.active]]
    return [(ship, person) for ship in ships if ship.fighting for person in ship.on_deck() if not person.done]


def to_judge(fight: Fight) -> list[tuple[Ship, Person]]:
    """The free actions that await the GM's word."""
    return [(ship, person) for ship in fight.fighting() for person in ship.crew if person.free_action is not None]


def choosers(fight: Fight) -> list[Ship]:
    return [ship for ship in fight.fighting() if positioning.outrun(fight, ship)]


def players_awaited(fight: Fight, table: Table) -> list[str]:
    """Those with something to choose, and no standing order for it."""
    if melee.is_in_bouts(fight) and fight.melee.bout == 1:
        fighters = (person for ship_id in fight.grapple for person in fight.ships[ship_id].crew)
        return [one.seat for one in fighters if is_played(one, table) and one.seat not in fight.melee.deeds]
    if fight.stage == "course":
        return [seat for ship in choosers(fight) if not ship.intent for seat in helm(ship, table)]
    return [person.seat for _ship, person in yet_to_act(fight) if not person.order and is_played(person, table)]


def awaited(fight: Fight, table: Table) -> list[str]:
    if is_over(fight):
        return []
    players = players_awaited(fight, table)
    npcs_choose = any(not helm(ship, table) for ship in choosers(fight))
    return [*players, GM] if not players or npcs_choose or to_judge(fight) else players


def begin_stage(fight: Fight, stage: Stage, table: Table) -> None:
    """Start a stage afresh. The edge lasts until positioning comes round again."""
    fight.stage = stage
    for ship in fight.ships.values():
        ship.successes, ship.has_rammed, ship.committed = 0, False, ""
        for person in ship.crew:
            person.done, person.earned = False, ""
    if stage != "course":
        for pair in fight.pairs.values():
            pair.chooser, pair.edge = "", pair.edge if stage == "clash" else ""
    fight.active = next((ship.id for ship in order_of_play(fight) if ship.fighting), "") if stage == "clash" else ""
    open_card(fight, table)


def order_of_play(fight: Fight) -> list[Ship]:
    return sorted(fight.ships.values(), key=lambda ship: ship.rank)


def end_contest(fight: Fight, table: Table) -> None:
    """Whoever has not rolled does so. Distance is settled first, and the edge second."""
    for ship, person in yet_to_act(fight):
        positioning.roll_for_position(fight, ship, person, None, table)
    if fight.stage == "sail":
        positioning.contest_speed(fight, table)
        begin_stage(fight, "course", table)
    else:
        positioning.contest_manoeuvre(fight, table)
        begin_stage(fight, "clash", table)


def end_part(fight: Fight, table: Table) -> None:
    """The active ship repairs, then fires, spending those advantages. The next ship afloat follows.

    A free action that the GM has yet to judge is kept, and its reward counts for the ship's next part.
    """
    ship = fight.ships[fight.active]
    if ship.fighting:
        clash.make_repairs(fight, ship, table)
        clash.fire_volley(fight, ship, table)
    ship.advantages["damage"] = ship.advantages["repair"] = 0
    ship.committed = ""
    if is_over(fight):
        return
    order = [other.id for other in order_of_play(fight)]
    following = [other for other in order[order.index(ship.id) + 1 :] if fight.ships[other].fighting]
    if following:
        fight.active = following[0]
    else:
        _end_turn(fight, table)


def _end_turn(fight: Fight, table: Table) -> None:
    if fight.rules.switches.advantages_expire:
        for ship in fight.ships.values():
            ship.advantages = dict.fromkeys(KINDS, 0)
    fight.turn += 1
    if fight.phase > fight.rules.phase_limit:
        table.log(f"{NAME}.outcome.limit", phases=fight.rules.phase_limit)
    begin_stage(fight, "sail" if fight.turn_in_phase == 1 else "clash", table)
