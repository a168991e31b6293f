"""What a seat can do now."""

from ..core.data import Json
from ..core.game import Choice
from ..core.seats import GM
from ..core.table import Table
from ..core.wording import Text, Words, percent, text
from . import hero_choices
from .commands import command_of, ground_of, grounds_of, units_of
from .deployment import forms_no_line, leaves_the_way_open
from .ending import holders
from .flow import Flow
from .forecast import chance_after
from .movement import order_limit
from .orders import AIMS, Giver, can_exchange_reports, can_reconsider, orders_given
from .replacements import SUPPLIES
from .reports import aim_name, is_with, named, place_name
from .state import GROUNDS, POSTS, ZONE_OF, ZONES, Battle, Post, Side, Unit, Zone, units_at, worth

#: A player can pick among so many units, and is offered the best few moves of the likeliest.
_UNITS_LISTED = 60
_UNITS_WEIGHED = 6
_MOVES_SHOWN = 3
#: A unit that leaves the line fights nowhere for some rounds, which a lesser gain in the odds does not repay.
_WORTH_A_MARCH = 0.05


def choices(flow: Flow, battle: Battle, seat: str, table: Table) -> list[Choice]:
    if battle.phase == "done":
        return []
    found = _for_gm(battle) if seat == GM else []
    if flow.tables.switches.heroes:
        found += hero_choices.choices(battle, seat, flow.tables, table)
    for side in battle.sides:
        if not is_with(seat, side) or (seat not in (GM, side.id) and (battle.is_over or not command_of(side, seat))):
            continue
        own = _for_side(Giver(flow, battle, side, seat, grounds_of(side, seat, table)), table)
        for choice in own + ([_command(side)] if seat == GM and not battle.is_over else []):
            choice.action["side"] = side.id
            choice.data = {"side": side.id, "short": choice.label} | (choice.data or {})
            if seat == GM:
                choice.label = text("mass_battle.choice.for", side=side.name, choice=choice.label)
                choice.primary = False
            found.append(choice)
    return found


def _choice(action: Json, key: str, *, primary: bool = False, cost: Words | None = None, **words: object) -> Choice:
    return Choice(action, text(f"mass_battle.choice.{key}", **words), cost, primary=primary, group=action["type"])


def _folded(choice: Choice) -> Choice:
    choice.data = {"more": True}
    return choice


def _for_gm(battle: Battle) -> list[Choice]:
    skip = [] if battle.is_over else [_choice({"type": "skip"}, "skip")]
    if battle.phase != "combat":
        by_hand = [side for side in battle.sides if battle.phase == "deployment" and side.directed and side.orders]
        notes = [text("mass_battle.choice.for", side=side.name, choice=_deployment_note(side)) for side in by_hand]
        warning = text("core.note", note=notes) if notes else None
        return [_choice({"type": "proceed"}, f"proceed_{battle.phase}", primary=True, cost=warning), *skip]
    zone = place_name(battle, battle.sequence[0]) if battle.sequence else text("mass_battle.first_zone")
    return [
        _choice({"type": "fight", "round": True}, "fight_round", primary=True, round=battle.round),
        _choice({"type": "fight"}, "fight_zone", zone=zone),
        *skip,
    ]


def _command(side: Side) -> Choice:
    return _choice({"type": "take_command", "by_hand": not side.by_hand}, "to_general" if side.by_hand else "by_hand")


def _for_side(giver: Giver, table: Table) -> list[Choice]:
    battle, side = giver.battle, giver.side
    aims = _aims(giver) if battle.phase in ("combat", "movement") else []
    if battle.phase == "combat":
        return aims
    if giver.is_ready:
        can_go_back = can_reconsider(battle, side, giver.seat)
        return [_choice({"type": "reconsider"}, "reconsider"), *aims] if can_go_back else aims
    if battle.phase == "aftermath":
        return [_choice({"type": "ready"}, "promote", primary=True), *_supplies(side)]
    units = units_of(battle, side, giver.grounds)
    drafted = sum(unit.id in side.orders for unit in units)
    own = _deploying(giver) if battle.phase == "deployment" else _moving(giver, drafted)
    own += [_choice({"type": "clear"}, "clear")] if drafted else []
    return [*own, *_moves(giver, units, table), _choice({"type": "ready", "general": True}, "general"), *aims]


def _supplies(side: Side) -> list[Choice]:
    """A ship's company gets no replacements, so a side that is nothing else has none to choose."""
    armies = [army for army in side.armies if army.hands is None]
    found = [_choice({"type": "refit", "supply": supply}, f"supply.{supply}") for supply in SUPPLIES if armies]
    for choice in found:
        choice.data = {"chosen": all(army.supply == choice.action["supply"] for army in armies)}
    return found


def _deployment_note(side: Side) -> Text:
    if leaves_the_way_open(side):
        return text("mass_battle.way_open")
    if forms_no_line(side):
        return text("mass_battle.no_line")
    return text("mass_battle.kept_back", count=len(units_at(side, "reserve")) - len(side.orders))


def _deploying(giver: Giver) -> list[Choice]:
    battle, side = giver.battle, giver.side
    begun = bool(side.orders) or any(unit.place in ZONE_OF for unit in side.units)
    found = [_choice({"type": "ready"}, "deployed", primary=begun, cost=_deployment_note(side))]
    if can_exchange_reports(battle, side):
        found.append(_choice({"type": "ready", "more": True}, "exchange", count=battle.report_every))
    return [*found, _choice({"type": "advise"}, "advise_deployment", primary=not begun)]


def _moving(giver: Giver, drafted: int) -> list[Choice]:
    found = [_choice({"type": "ready"}, "send" if drafted else "hold", primary=True, count=drafted)]
    found.append(_choice({"type": "advise"}, "advise_movement"))
    if giver.is_commander:
        return found
    if fugitives := units_at(giver.side, "fleeing"):
        attempt = all(unit.abandoned for unit in fugitives)
        action = {"type": "rally", "units": [unit.id for unit in fugitives], "attempt": attempt}
        cost = text("mass_battle.rally_cost") if attempt else None
        found.append(_choice(action, "rally" if attempt else "abandon", cost=cost))
    return [*found, _folded(_choice({"type": "concede"}, "concede"))]


def _move(battle: Battle, unit: Unit, place: Post) -> Choice:
    action = {"type": "order", "units": [unit.id], "to": place}
    return _choice(action, "order", unit=named(unit), place=place_name(battle, place))


def _moves(giver: Giver, units: list[Unit], table: Table) -> list[Choice]:
    """A screen puts in its own units and destination. A player who has only buttons gets the likely ones."""
    battle, side = giver.battle, giver.side
    if battle.phase == "movement":
        limit = order_limit(battle, side, giver.flow.tables)
        open_grounds = [ground for ground in giver.grounds if orders_given(battle, side, ground) < limit]
        units = [unit for unit in units if ground_of(battle, unit) in open_grounds]
    if not units:
        return []
    waiting = [unit for unit in units if unit.id not in side.orders]
    first = (waiting or units)[0]
    sample = _move(battle, first, "centre" if first.place == "reserve" else "reserve")
    if giver.seat == GM:
        return [sample]
    sample.data = {"short": text("mass_battle.choice.move"), "asks": _questions(battle, units)}
    if battle.phase == "deployment":
        return [sample]
    likely = sorted(waiting, key=lambda unit: (unit.place != "reserve", -worth(unit)))[:_UNITS_WEIGHED]
    moves = [(unit, zone) for unit in likely for zone in ZONES if zone != unit.place]
    return [*_best_moves(giver, moves, table), sample]


def _questions(battle: Battle, units: list[Unit]) -> list[Json]:
    """For a host with no board to point at: which unit, and where to."""
    units = units[:_UNITS_LISTED]
    places = POSTS if any(unit.missile for unit in units) else GROUNDS
    options = {
        "units": [{"value": unit.id, "label": named(unit)} for unit in units],
        "to": [{"value": place, "label": place_name(battle, place)} for place in places],
    }
    return [
        {"key": key, "word": text(f"mass_battle.word.{key}"), "label": text(f"mass_battle.ask.{key}"), "options": each}
        for key, each in options.items()
    ]


def _best_moves(giver: Giver, moves: list[tuple[Unit, Zone]], table: Table) -> list[Choice]:
    """Those that do most for the odds, each with its effect on the zones that the unit joins and leaves."""
    battle, side = giver.battle, giver.side

    def chance(zone: Zone, orders: dict[str, Post]) -> float | None:
        return chance_after(battle, side, zone, orders, giver.seat, giver.flow.tables, table)

    now = {zone: chance(zone, side.orders) for zone in ZONES}
    weighed = []
    for unit, place in moves:
        choice, gain, changes = _move(battle, unit, place), 0.0, []
        for zone in dict.fromkeys(ZONE_OF[each] for each in (place, unit.place) if each in ZONE_OF):
            before, after = now[zone], chance(zone, side.orders | {unit.id: place})
            if before is not None and after is not None:
                gain += after - before
                where = place_name(battle, zone)
                changes.append(
                    text("mass_battle.odds_change", place=where, before=percent(before), after=percent(after))
                )
        choice.cost = text("core.note", note=changes) if changes else None
        if gain > (0 if unit.place == "reserve" else _WORTH_A_MARCH):
            weighed.append((gain, choice))
    weighed.sort(key=lambda pair: -pair[0])
    return [choice for _gain, choice in weighed[:_MOVES_SHOWN]]


def _aims(giver: Giver) -> list[Choice]:
    battle, side = giver.battle, giver.side
    return [
        _choice({"type": "aim", "zone": zone, "target": target}, "aim", zone=place_name(battle, zone), aim=aim)
        for zone, holder in holders(battle).items()
        if holder is side and zone in giver.grounds
        for target in AIMS[zone]
        if target != side.aims[zone]
        for aim in [aim_name(battle, side, zone, target)]
    ]
