"""What a seat can do now, as buttons."""

from collections.abc import Iterator

from ..core.boarding import deed_choices
from ..core.data import Json
from ..core.game import Choice
from ..core.seats import GM
from ..core.table import Table
from ..core.wording import Text
from . import boarding, bots, clash, flow, goals, melee, nerve, positioning, standing_orders
from .ending import is_over
from .orders import commands, steers
from .rolls import chance
from .state import CLOSE, CONTESTS, DISTANCES, GUN_RANGE, KINDS, Fight, Intent, Order, Person, Ship, words

#: The standing orders, the likeliest to be wanted first.
_ORDERS: tuple[Order, ...] = (
    "grapple", "ram", "fire", "repair", "morale_speed", "demand", "morale_manoeuvre", "morale_damage", "morale_repair",
    "board",
)  # fmt: skip
_INTENTS: tuple[Intent, ...] = ("close", "gun_range", "far", "flee", "auto")
#: The questions that have a heading of their own among chat buttons.
_ROWS = ("order", "steer", "aim", "deed")
_SHOWN_FIRST = 3


def choices(fight: Fight, seat: str, table: Table) -> list[Choice]:
    found = _open_to(fight, seat, table)
    for choice in found:
        if choice.data and choice.group in _ROWS:
            choice.data["row"] = choice.group
    return found


def _open_to(fight: Fight, seat: str, table: Table) -> list[Choice]:
    if is_over(fight):
        return []
    found = _for_gm(fight, table) if seat == GM else []
    if fight.grapple:
        return [*found, *_deeds(fight, seat, table)]
    for ship in fight.fighting():
        # The GM's own ships follow their captains unless told otherwise, so their orders fold away.
        is_ours = seat != GM or bool(flow.helm(ship, table))
        for person in ship.on_deck():
            if commands(seat, person.seat) and (seat != GM or flow.is_played(person, table)):
                found += _standing_orders(fight, ship, person, table)
        if steers(seat, ship):
            found += _intents(fight, ship, folded=not is_ours)
            found += _gunnery(fight, ship, folded=not is_ours)
    return [*found, *_by_hand(fight, seat, table)]


def _deeds(fight: Fight, seat: str, table: Table) -> Iterator[Choice]:
    if melee.is_in_bouts(fight):
        parties = melee.parties(fight)
        for fighter in (fighter for party in parties for fighter in party.fighters if commands(seat, fighter.seat)):
            action = {"type": "deed", "who": fighter.seat}
            yield from deed_choices(fight.rules.boarding, fight.melee, parties, fighter, action, table)


def _gain(fight: Fight, ship: Ship, action: Json) -> Text:
    """What an action brings on a success."""
    name = action["type"]
    if name == "ram" and "enemy" not in action:
        return words("gain.when_close")
    if name == "ram":
        return words("gain.ram", dealt=ship.damage, taken=fight.ships[action["enemy"]].damage)
    kind = {"fire": "damage", "repair": "repair", "morale": action.get("kind")}.get(name)
    return words(f"gain.advantage.{kind}", score=ship.scores[kind]) if kind else words(f"gain.{name}")


def _standing_orders(fight: Fight, ship: Ship, person: Person, table: Table) -> Iterator[Choice]:
    """Those that can do some good now come first. The others wait for their moment."""
    advised = standing_orders.order_behind(bots.choose_action(fight, ship, person))
    actions = {
        order: standing_orders.action_for(fight, ship, order)
        for order in _ORDERS
        if standing_orders.exists(fight, order)
    }
    ranked = sorted(actions, key=lambda order: (order not in (advised, person.order), actions[order] is None))
    for order, action in actions.items():
        name, _, kind = order.partition("_")
        gain = _gain(fight, ship, action or {"type": name, "kind": kind})
        data = {
            "chosen": order == person.order,
            "advised": order == advised,
            "more": order not in ranked[:_SHOWN_FIRST],
        }
        odds = chance(fight, person, clash.ACTIONS[name].skill, table)
        given = {"type": "order", "who": person.seat, "order": order}
        yield Choice(given, words(f"order.{order}"), gain, odds, group="order", data=data)
    if person.order not in ("", "auto"):
        given = {"type": "order", "who": person.seat, "order": "auto"}
        yield Choice(given, words("order.auto"), group="order", data={"chosen": False, "more": True})


def _intents(fight: Fight, ship: Ship, *, folded: bool) -> Iterator[Choice]:
    advised = "flee" if bots.wants_to_flee(fight, ship) else DISTANCES[bots.wanted_distance(fight, ship)]
    for intent in _INTENTS:
        chosen = intent == ship.intent != "auto"
        more = folded or (intent in ("far", "auto") and not chosen and intent != advised)
        data = {"chosen": chosen, "advised": intent == advised and not chosen, "more": more}
        yield Choice(
            {"type": "steer", "ship": ship.id, "intent": intent}, words(f"intent.{intent}"), group="steer", data=data
        )


def _gunnery(fight: Fight, ship: Ship, *, folded: bool) -> Iterator[Choice]:
    """Which enemy to fire on, when there are several, and whether to fire at all."""
    in_range = fight.enemies_within(ship, GUN_RANGE)
    target = clash.target_of(fight, ship)
    for enemy in in_range if len(in_range) > 1 else ():
        if enemy is target or clash.can_change_target(fight, ship):
            action = {"type": "aim", "ship": ship.id, "enemy": enemy.id}
            data = {"chosen": enemy is target, "more": folded}
            yield Choice(action, words("choice.aim", enemy=enemy.name), group="aim", data=data)
    held = clash.holds_fire(fight, ship, target)
    more = folded or not (held or goals.prize_of(fight, ship))
    label = words("choice.open_fire" if held else "choice.hold_fire")
    yield Choice({"type": "guns", "ship": ship.id, "hold": not held}, label, group="aim", data={"more": more})


def _by_hand(fight: Fight, seat: str, table: Table) -> list[Choice]:
    """The same rolls and choices one at a time, for a table that likes to see each die fall."""
    ready = [(ship, person) for ship, person in flow.yet_to_act(fight) if commands(seat, person.seat)]
    found: list[Choice] = []
    if fight.stage in CONTESTS:
        found += _rolls(fight, ready, table)
    elif fight.stage == "course":
        for ship in flow.choosers(fight):
            found += _courses(fight, ship) if steers(seat, ship) else ()
    else:
        for ship, person in ready:
            found += _actions(fight, ship, person, table)
        ship = fight.ships[fight.active]
        if ship.fighting and commands(seat, ship.seat):
            found.append(
                Choice({"type": "end_turn", "ship": ship.id}, words("choice.end_turn", ship=ship.name), group="ship")
            )
            found.append(Choice({"type": "strike", "ship": ship.id}, words("choice.strike"), group="ship"))
    for choice in found:
        choice.data = {"more": True}
    return found


def _rolls(fight: Fight, ready: list[tuple[Ship, Person]], table: Table) -> Iterator[Choice]:
    skill, gain = fight.stage, words(f"gain.{fight.stage}")
    if len(ready) > 1:
        yield Choice(
            {"type": "roll", "skill": skill}, words("choice.roll_all", skill=words(f"roll.{skill}")), group="crew"
        )
    for _ship, person in ready:
        action = {"type": "roll", "skill": skill, "who": person.seat}
        yield Choice(action, words(f"roll.{skill}"), gain, chance(fight, person, skill, table), group="crew")


def _courses(fight: Fight, ship: Ship) -> Iterator[Choice]:
    slower = positioning.outrun(fight, ship)
    order = {"type": "course", "ship": ship.id}
    for enemy in slower:
        now = fight.pair(ship, enemy).distance
        for course in positioning.SHIFTS:
            then = positioning.shifted(now, course)
            if course == "hold" or then != now:
                action, band = order | {"course": course, "enemy": enemy.id}, words(f"distance.{DISTANCES[then]}")
                yield Choice(action, words(f"choice.{course}"), band, group="course")
    if len(slower) > 1:
        for course in positioning.SHIFTS:
            yield Choice(order | {"course": course}, words(f"choice.{course}"), group="course")
    if positioning.can_flee(fight, ship):
        yield Choice(order | {"course": "flee"}, words("choice.flee"), words("gain.flee"), group="course")


def _actions(fight: Fight, ship: Ship, person: Person, table: Table) -> Iterator[Choice]:
    def choice(name: str, label: Text, **parameters: str) -> Choice:
        action, skill = {"type": name, "who": person.seat, **parameters}, clash.ACTIONS[name].skill
        odds = chance(fight, person, skill, table) if skill else None
        return Choice(action, label, _gain(fight, ship, action), odds, group="crew")

    if fight.enemies_within(ship, GUN_RANGE):
        yield choice("fire", words("action.fire"))
    yield choice("repair", words("action.repair"))
    for enemy in fight.enemies(ship):
        is_close = fight.pair(ship, enemy).distance == CLOSE
        is_open = {
            "ram": is_close and not ship.has_rammed,
            "board": is_close,
            "grapple": is_close and standing_orders.exists(fight, "grapple"),
            "demand": nerve.can_demand_surrender(fight, ship, enemy),
        }
        for name in filter(is_open.get, is_open):
            yield choice(name, words(f"choice.{name}", enemy=enemy.name), enemy=enemy.id)
    for kind in KINDS:
        yield choice("morale", words("choice.morale", kind=words(f"figure.{kind}")), kind=kind)
    yield choice("free", words("action.free"))


def _for_gm(fight: Fight, table: Table) -> list[Choice]:
    return [*_playing_on(fight, table), *_verdicts(fight), *_boarding_results(fight), *_recalls_and_awards(fight)]


def _playing_on(fight: Fight, table: Table) -> Iterator[Choice]:
    if flow.to_judge(fight):
        return
    in_bouts = melee.is_in_bouts(fight)
    if in_bouts or not fight.grapple:
        label = words("choice.bout", bout=fight.melee.bout) if in_bouts else words("choice.skip")
        yield Choice({"type": "skip"}, label, primary=True, group="next")
    if GM in flow.awaited(fight, table) and not fight.grapple:
        yield Choice({"type": "proceed"}, words("choice.proceed"), group="ship", data={"more": True})


def _verdicts(fight: Fight) -> Iterator[Choice]:
    """What each free action may earn."""
    for _ship, person in flow.to_judge(fight):
        verdict = {"type": "judge", "who": person.seat}
        yield Choice(verdict, words("choice.no_award"), primary=not fight.grapple, group="judge")
        for kind in KINDS:
            yield Choice(verdict | {"kind": kind, "count": 1}, words(f"figure.{kind}"), group="judge")


def _boarding_results(fight: Fight) -> Iterator[Choice]:
    in_bouts = melee.is_in_bouts(fight)
    for ship in boarding.at_stake(fight):
        taken = words("choice.capture", ship=ship.name)
        likely = ship.id in fight.grapple[1:] and not in_bouts
        yield Choice(
            {"type": "capture", "ship": ship.id}, taken, primary=likely, group="boarding", data={"more": in_bouts}
        )
    if fight.grapple:
        yield Choice({"type": "release"}, words("choice.release"), group="boarding", data={"more": in_bouts})
    if fight.grapple and not in_bouts:
        ship, enemy = (fight.ships[ship_id] for ship_id in fight.grapple)
        odds = boarding.boarding_odds(fight, ship, enemy) / 100
        yield Choice(
            {"type": "melee"}, words("choice.melee"), words("gain.melee", ship=ship.name), odds, group="boarding"
        )


def _recalls_and_awards(fight: Fight) -> Iterator[Choice]:
    for ship in fight.fighting():
        for person in ship.crew:
            if person.aboard:
                back = words("choice.recall", who=person.name)
                yield Choice({"type": "recall", "who": person.seat}, back, group="boarding")
        for kind in KINDS:
            label = words("choice.award", ship=ship.name, kind=words(f"figure.{kind}"))
            yield Choice({"type": "award", "ship": ship.id, "kind": kind, "count": 1}, label, group="award")
