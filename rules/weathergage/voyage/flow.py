"""The order of a voyage: casting off, dawn, each ship's day, nightfall, and the ports on the way."""

from typing import cast

from ..core.seats import GM
from ..core.table import Table
from ..core.wording import text
from . import ashore, bots, hull, route, sightings, sky, stores, watch
from .ending import is_over, runs_out_of_time
from .helm import make_the_days_run
from .state import Passage, Response, Ship
from .tables import Rules, in_force
from .weather import enter_region, name_of, notes_of, turn_the_day


def yet_to_sail(state: Passage) -> list[Ship]:
    return [ship for ship in state.ships if ship.at_sea and not ship.sailed and not state.keeps_station(ship)]


def open_the_days_card(state: Passage, table: Table) -> None:
    if route.is_at_a_call(state):
        table.card(f"port-{state.bound}-{state.flagship.arrived_on}", state.places[state.bound].name)
    elif state.weather is None:
        table.card("day-0", text("voyage.card.cast_off"))
    else:
        table.card(f"day-{state.day}", text("voyage.card.day", day=state.day, weather=name_of(state.weather)))


def cast_off(state: Passage, rules: Rules, table: Table) -> None:
    """Leave the port of departure or a port of call, or stand on past one."""
    open_the_days_card(state, table)
    names, was_ashore, port = [ship.name for ship in state.afloat], state.ashore, state.destination
    if not route.is_at_a_call(state):
        table.log("voyage.cast_off", ships=names, length=state.length)
        dawn(state, rules, table)
        return
    leg_before, state.leg, state.ashore = state.leg, route.next_leg(state), False
    route.set_course(state, state.leg)
    told = "voyage.sails_on" if was_ashore else "voyage.passes_by"
    table.log(told, ships=names, port=port, to=state.destination, length=state.length)
    if state.leg != leg_before and state.region != state.places[state.leg].region:
        state.region = state.places[state.leg].region
        rules = in_force(state, rules.definitions)
        enter_region(state, rules, table)
    if not runs_out_of_time(state, rules.day_limit, table):
        dawn(state, rules, table)


def dawn(state: Passage, rules: Rules, table: Table) -> None:
    yesterday = state.weather
    weather = turn_the_day(state, rules, table)
    news = "first" if yesterday is None else "same" if weather == yesterday else "changed"
    table.log(f"voyage.dawn.{news}", minor=news == "same", day=state.day, weather=name_of(weather))
    if weather.notes and news != "same":
        table.log("core.note", note=notes_of(weather))
    watch.roll_encounter(state, rules, table)


def sail(state: Passage, ship: Ship, rules: Rules, table: Table, *, asking: bool = True) -> None:
    """One ship's day. Her posts first do what they have not yet done.

    While `asking`, the day stops at something newly sighted, so that the crew can choose and the GM open a fight.
    """
    _answer_sightings(state, rules, table)
    if watch.can_keep_watch(ship):
        watch.keep_watch(state, ship, rules, table, routine=True)
    if asking and sightings.unanswered(state, rules):
        follow_the_standing_response(state, rules, table)
        return
    _answer_sightings(state, rules, table)
    if hull.can_repair(ship):
        hull.repair(state, ship, rules, table)
    short = (ship.orders.get("rations") or bots.advised_rations(ship)) == "short"
    if bots.seeks_fair_weather(state, ship, rules):
        sky.seek_fair_weather(state, ship, rules, table)
    make_the_days_run(state, ship, rules, table)
    if rules.stores and ship.afloat and not ship.prize:
        stores.feed(ship, short, rules, table)
    ship.sailed = True
    note_arrival(state, ship, table)
    if not yet_to_sail(state):
        nightfall(state, rules, table)


def follow_the_standing_response(state: Passage, rules: Rules, table: Table) -> None:
    if "sighting" in state.flagship.orders:
        _answer_sightings(state, rules, table)


def _answer_sightings(state: Passage, rules: Rules, table: Table) -> None:
    while met := sightings.unanswered(state, rules):
        response = state.flagship.orders.get("sighting") or bots.advised_response(state.flagship)
        sightings.respond(state, met, cast(Response, response), rules, table)


def note_arrival(state: Passage, ship: Ship, table: Table) -> None:
    """The prizes keep station on the flagship, and arrive with her."""
    if ship.left == 0 and ship.at_sea:
        ship.arrived_on = state.day
        told = "voyage.arrived" if route.ends_where_bound(state) else "voyage.landfall"
        table.log(told, ship=ship.name, day=state.day, port=state.destination)
    bring_up_the_prizes(state)


def bring_up_the_prizes(state: Passage) -> None:
    for prize in filter(state.keeps_station, state.afloat):
        flagship = state.flagship
        prize.left, prize.arrived_on, prize.sailed = flagship.left, flagship.arrived_on, flagship.sailed


def nightfall(state: Passage, rules: Rules, table: Table) -> None:
    watch.close_the_watch(state, rules, table)
    if is_over(state):
        for met in state.encounters:
            if met.stage == "planted":
                table.log("voyage.never_met", see=GM, name=met.name, day=met.day)
    elif route.is_at_a_call(state):
        # A ship that has left her route for a port has already chosen to put in.
        if state.bound != state.leg:
            ashore.put_in(state, rules, table)
    elif not runs_out_of_time(state, rules.day_limit, table):
        dawn(state, rules, table)


def end_the_day_if_sailed(state: Passage, rules: Rules, table: Table) -> None:
    """After a change by the GM, which may have left no ship with the day still to sail."""
    if not (is_over(state) or is_in_or_off_port(state) or yet_to_sail(state)):
        nightfall(state, rules, table)


def sail_the_day(state: Passage, rules: Rules, table: Table, *, asking: bool) -> None:
    ships = yet_to_sail(state)
    for ship in ships:
        day = state.day
        sail(state, ship, rules, table, asking=asking)
        if state.day != day or not ship.sailed:
            return
    if not ships:
        nightfall(state, rules, table)


def play_the_day(state: Passage, rules: Rules, table: Table) -> None:
    """The bots' day. In port it is all the work that there is to do, and the first day out."""
    if route.is_off_port(state) and bots.should_put_in(state, rules):
        open_the_days_card(state, table)
        ashore.put_in(state, rules, table)
        return
    if state.ashore:
        open_the_days_card(state, table)
        ashore.victual(state, rules, table)
        ashore.mend(state, ashore.days_to_mend_all(state, rules), rules, table)
    if is_in_or_off_port(state) and not is_over(state):
        cast_off(state, rules, table)
    if not is_over(state):
        open_the_days_card(state, table)
        sail_the_day(state, in_force(state, rules.definitions), table, asking=False)


def is_in_or_off_port(state: Passage) -> bool:
    return state.weather is None or route.is_at_a_call(state)
