"""The order of play: deployment, then rounds of combat and movement, then the aftermath."""

from ..core.definitions import Definitions
from ..core.table import Table
from ..core.wording import text
from . import bots, ending, hero_bots, heroes, walls
from .aftermath import announce_refit
from .arrivals import bring_on, file_off, is_withdrawing
from .combat import fight, targets
from .commands import command_seat, is_commanded, is_taken, units_of
from .deployment import place_next_units, recall_lone_support, report
from .ending import Ending
from .modifiers import Battalion, battalion
from .morale import rally_fugitives
from .movement import arrive, is_free, send_orders, set_out
from .reports import place_name
from .state import GROUNDS, Battle, Side, Zone, occupies
from .tables import Tables


def open_card(battle: Battle, table: Table) -> None:
    if not table.recording:
        return
    if battle.phase in ("combat", "movement"):
        table.card(f"round-{battle.round}", text("mass_battle.round", round=battle.round))
    else:
        phase = "aftermath" if battle.is_over else "deployment"
        table.card(phase, text(f"mass_battle.phase.{phase}"))


def clear_orders(battle: Battle) -> None:
    battle.is_deploying = False
    for side in battle.sides:
        side.orders, side.steering, side.done = {}, [], []
        side.ready = side.directed = side.conceding = side.deployed = False


def awaited_seats(battle: Battle, side: Side, table: Table) -> list[str]:
    """The seats of a side whose orders are still to come. A commander with no order to give is not awaited."""
    if side.ready:
        return []
    seats: list[str] = [side.id] if is_commanded(side, table) else []
    if side.shared and (battle.phase == "deployment" or (battle.phase == "movement" and is_free(battle, side))):
        for ground in GROUNDS:
            seat = command_seat(side, ground)
            if is_taken(side, seat, table) and units_of(battle, side, (ground,)):
                seats.append(seat)
    return [seat for seat in seats if seat not in side.done]


class Flow:
    """Moves a battle on, under one set of tables."""

    def __init__(self, tables: Tables, definitions: Definitions) -> None:
        self.tables, self.definitions = tables, definitions

    def let_general_decide(self, battle: Battle, side: Side) -> None:
        """For the whole side, but for the seats of a shared one that have given their own orders."""
        if battle.phase == "deployment":
            # A shared side starts with its general's plan, which its commanders have had the chance to alter.
            side.deployed = side.shared or bots.deploy(battle, side, self.tables)
        elif battle.phase == "movement" and side.id not in side.done:
            side.conceding = bots.should_concede(battle, side, self.tables)
            grounds, decided = GROUNDS, side.done + side.steering
            if decided:
                grounds = tuple(ground for ground in GROUNDS if command_seat(side, ground) not in decided)
            bots.plan_movement(battle, side, self.tables, grounds)
        side.ready = True

    def resolve_if_ready(self, battle: Battle, table: Table) -> None:
        """Go on as long as nobody is awaited. Sides that no one commands are played by their generals."""
        phase = battle.phase
        while battle.phase == phase and not any(awaited_seats(battle, side, table) for side in battle.sides):
            self._resolve(battle, table)
        if battle.phase == "deployment":
            for side in battle.sides:
                report(battle, side, self.definitions, table)

    def close_phase(self, battle: Battle, table: Table) -> None:
        """Go on without waiting. The generals fill in for whoever is not ready."""
        phase = battle.phase
        while battle.phase == phase:
            self._resolve(battle, table)

    def _resolve(self, battle: Battle, table: Table) -> None:
        for side in battle.sides:
            if not side.ready:
                self.let_general_decide(battle, side)
        if battle.phase == "deployment":
            self._exchange_reports(battle, table)
        elif battle.phase == "movement":
            self._move(battle, table)
        else:
            for side in battle.sides:
                announce_refit(battle, side, self.tables, table)
            battle.phase = "done"

    def _exchange_reports(self, battle: Battle, table: Table) -> None:
        battle.exchanges += 1
        for side in battle.sides:
            place_next_units(battle, side)
            side.ready = side.deployed or len(side.orders) >= battle.report_every
        if all(side.deployed and not side.orders for side in battle.sides):
            self._next_round(battle, table)

    def _move(self, battle: Battle, table: Table) -> None:
        if self._end_if(battle, ending.by_concession(battle), table):
            return
        # Both sides' delays are read before either moves, so that neither gains by going first.
        marches = [send_orders(battle, side, self.tables, table) for side in battle.sides]
        for side, marching in zip(battle.sides, marches, strict=True):
            set_out(battle, marching)
            if battle.goals and is_withdrawing(battle, side):
                file_off(battle, side, self.tables, table)
            rally_fugitives(battle, side, self.tables, table)
            arrive(battle, side, table)
        if not self._end_if(battle, ending.by_withdrawal(battle, self.tables) or ending.by_annihilation(battle), table):
            self._next_round(battle, table)

    def _next_round(self, battle: Battle, table: Table) -> None:
        clear_orders(battle)
        battle.round += 1
        for side in battle.sides:
            if len(side.armies) > 1:
                bring_on(battle, side, table)
            recall_lone_support(side)
            report(battle, side, self.definitions, table)
        battle.phase = "combat"
        for side in battle.sides:
            if side.heroes:
                hero_bots.ready_heroes(battle, side, self.tables)
        self._draw_sequence(battle, table)

    def _draw_sequence(self, battle: Battle, table: Table) -> None:
        row = table.roll("sequence", self.tables.sequence.die, on_table=True)
        battle.sequence = list(self.tables.sequence.rows[row - 1])
        if table.recording:
            zones = [place_name(battle, zone) for zone in battle.sequence]
            table.log("mass_battle.sequence", rolls=1, minor=True, round=battle.round, zones=zones)

    def engagement(self, battle: Battle, zone: Zone) -> tuple[Battalion, Battalion] | None:
        """Who fights when a zone's turn comes: its two battalions, or its sole occupant and a target."""
        first, second = battle.sides
        ours, theirs = battalion(first, zone, self.tables), battalion(second, zone, self.tables)
        if ours.line and theirs.line:
            return ours, theirs
        attacker = ours if ours.line else theirs
        aim = attacker.side.aims[zone]
        if not attacker.line or aim == "hold":
            return None
        enemy = battle.enemy(attacker.side)
        if aim != "best" and aim in targets(enemy, zone):
            return attacker, battalion(enemy, aim, self.tables)
        target = bots.best_target(battle, attacker.side, zone, self.tables)
        return (attacker, battalion(enemy, target, self.tables)) if target else None

    def fight_next_zone(self, battle: Battle, table: Table) -> None:
        if not battle.sequence:
            self._draw_sequence(battle, table)
        if not battle.has_round_begun:
            self._begin_round(battle, table)
        zone = battle.sequence.pop(0)
        first, second = battle.sides
        if first.walls or second.walls:
            walls.batter(battle, zone, self.tables, table)
        forces = self.engagement(battle, zone)
        if forces is None:
            if table.recording:
                table.log("mass_battle.quiet", minor=True, place=place_name(battle, zone))
        elif self._fight_takes_reserve(battle, *forces, table):
            self._end_if(battle, ending.win(battle, forces[0].side, "reserve"), table)
            return
        if not battle.sequence:
            walls.lose_empty_walls(battle, table)
            heroes.end_round(battle)
            if not self._end_if(battle, ending.after_combat(battle, self.tables), table):
                battle.phase = "movement"

    def _begin_round(self, battle: Battle, table: Table) -> None:
        battle.combats = []
        if battle.deeds:
            # A duel that the GM has entered belongs to this round already.
            battle.deeds = [deed for deed in battle.deeds if deed["round"] == battle.round]
        if self.tables.switches.heroes:
            heroes.do_deeds(battle, self.tables, table)

    def fight_round(self, battle: Battle, table: Table) -> None:
        while battle.phase == "combat":
            self.fight_next_zone(battle, table)

    def _fight_takes_reserve(self, battle: Battle, attacker: Battalion, defender: Battalion, table: Table) -> bool:
        """Fight the combat, and say whether it captured a reserve. An empty one falls without a roll."""
        if not defender.line:
            return True
        beaten = fight(battle, attacker, defender, self.tables, table)
        for force in (attacker, defender):
            if force.support:
                recall_lone_support(force.side)
        if defender.ground != "reserve":
            return False
        attacker.side.wary = defender.final_modifier > 0
        emptied = not battalion(defender.side, "reserve", self.tables).line and occupies(attacker.side, attacker.ground)
        return beaten is defender or emptied

    def _end_if(self, battle: Battle, found: Ending | None, table: Table) -> bool:
        """End the battle if an ending was found, and say whether one was."""
        if found is not None:
            table.log("core.note", note=found.outcome.reason)
            self.end(battle, found, table)
        return found is not None

    def end(self, battle: Battle, found: Ending, table: Table) -> None:
        clear_orders(battle)
        ending.end_battle(battle, found, self.tables, table)
        for side in battle.sides:
            for hero in side.heroes:
                if table.recording and (story := heroes.befell(battle, side, hero)):
                    table.log("core.note", note=story)
