"""The GM's say over any game: modifiers, forced results, set values, and a declared end."""

from collections.abc import Sequence
from typing import Any

from .data import Json
from .errors import BadInput, Invalid, NotOpen, Problem
from .game import Game, Outcome, Value, box_numbers
from .limits import NAME_CHARACTERS
from .seats import GM, PUBLIC, side_of
from .table import Ruling, Table
from .wording import Text, Words, text


def add_ruling(game: Game[Any], state: Any, action: Json, table: Table) -> None:
    """Keep a modifier or a forced result for the rolls that it names."""
    if action["purpose"] not in game.rolls:
        raise BadInput("unknown_roll", purpose=action["purpose"], known=list(game.rolls))
    seat = action.get("seat", "")
    if seat and seat not in _rollers(game, state):
        raise BadInput("unknown_seat", seat=seat)
    ruling = table.rule(
        action["purpose"],
        seat,
        amount=action.get("amount", 0),
        reason=action.get("reason", ""),
        result=action.get("result"),
        once=action.get("once", True),
        announced=action.get("announce", False),
    )
    table.log("core.ruled", see=_audience(ruling), ruling=describe_ruling(game, state, ruling))


def lift_ruling(game: Game[Any], state: Any, action: Json, table: Table) -> None:
    ruling = next((ruling for ruling in table.rulings if ruling.id == action["id"]), None)
    if ruling is None:
        raise NotOpen("no_such_ruling")
    table.rulings.remove(ruling)
    table.log("core.lifted", see=_audience(ruling), ruling=describe_ruling(game, state, ruling))


def _audience(ruling: Ruling) -> str:
    """An announced ruling on one side's rolls is told to that side, as it may name a ship still unseen."""
    return (side_of(ruling.seat) or PUBLIC) if ruling.announced else GM


def describe_ruling(game: Game[Any], state: Any, ruling: Ruling) -> Text:
    roll = text(f"{game.name}.roll.{ruling.purpose}")
    if ruling.seat:
        roll = text("core.roll_by", roll=roll, who=_rollers(game, state).get(ruling.seat, ruling.seat))
    span = text("core.next_roll" if ruling.once else "core.until_lifted")
    if ruling.result is None:
        return text("core.ruling.modifier", roll=roll, amount=ruling.amount, reason=ruling.reason, span=span)
    result = text(f"core.{ruling.result}") if isinstance(ruling.result, str) else ruling.result
    forced = text("core.ruling.forced", roll=roll, result=result, span=span)
    return text("core.because", what=forced, reason=ruling.reason) if ruling.reason else forced


def _rollers(game: Game[Any], state: Any) -> dict[str, Words]:
    return game.sides(state) | {seat.id: seat.label for seat in game.seats(state)}


def set_values(game: Game[Any], state: Any, action: Json, table: Table) -> None:
    """Set any number of values as one action, quietly: players see the new state, not the hand that set it."""
    known = {value.key: value for value in game.values(state)}
    problems: list[Problem] = []
    for key, wanted in action["values"].items():
        fault = _fault(known[key], wanted) if key in known else text("problem.unknown_value")
        if fault:
            problems.append((["values", key], fault))
    if problems:
        labels = {key: [value.group, value.label] for key, value in known.items()}
        raise Invalid(problems, lambda path: labels.get(str(path[-1])))
    changed = [key for key, wanted in action["values"].items() if wanted != known[key].get()]
    for key in changed:
        value, wanted = known[key], action["values"][key]
        names: dict[Any, Words] = dict(value.options)
        old, new = names.get(value.get(), value.get()), names.get(wanted, wanted)
        table.log("core.set", see=GM, group=value.group, label=value.label, old=old, new=new)
        if _kind(value) == "number":
            wanted = int(wanted) if value.step == 1 else float(wanted)
        value.set(wanted)
    if action.get("reason"):
        table.log("core.gm_reason", see=GM, reason=action["reason"])
    game.settle(state, changed, table)


def _fault(value: Value, wanted: Any) -> Text | None:
    kind = _kind(value)
    if kind == "option":
        if any(type(wanted) is type(option) and wanted == option for option, _label in value.options):
            return None
        return text("problem.enum", found=str(wanted), options=[str(option) for option, _label in value.options])
    fits = {"boolean": (bool,), "string": (str,), "number": (int, float)}[kind]
    if type(wanted) not in fits:
        return text("problem.type", wanted=text(f"problem.type.{kind}"), found=str(wanted))
    if kind == "string" and len(wanted) > NAME_CHARACTERS:
        return text("problem.maxLength", limit=NAME_CHARACTERS)
    if kind == "number":
        if wanted < value.minimum:
            return text("problem.minimum", limit=value.minimum)
        if wanted > value.maximum:
            return text("problem.maximum", limit=value.maximum)
        if abs(wanted / value.step - round(wanted / value.step)) > 1e-9:
            return text("problem.multipleOf", limit=value.step)
    return None


def _kind(value: Value) -> str:
    if value.options:
        return "option"
    current = value.get()
    return "boolean" if isinstance(current, bool) else "number" if isinstance(current, int | float) else "string"


def describe_values(values: Sequence[Value]) -> list[Json]:
    """The values as a form or a sheet needs them. ``box`` is the number printed beside each on paper."""
    boxes = box_numbers(values)
    return [
        {
            "box": boxes[value.key],
            "key": value.key,
            "label": value.label,
            "group": value.group,
            "kind": _kind(value),
            "value": value.get(),
            "minimum": value.minimum,
            "maximum": value.maximum,
            "step": value.step,
            "options": [{"value": option, "label": label} for option, label in value.options],
        }
        for value in values
    ]


def declared_outcome(game: Game[Any], state: Any, action: Json) -> Outcome:
    sides, winner = game.sides(state), action.get("winner")
    if winner is None:
        outcome = Outcome("draw", None, text("core.declared_draw"))
    elif winner in sides:
        outcome = Outcome("win", winner, text("core.declared_win", side=game.sides_known_to(state, PUBLIC)[winner]))
    else:
        raise BadInput("unknown_side", side=winner, known=list(sides))
    if action.get("reason"):
        outcome.reason = text("core.because", what=outcome.reason, reason=action["reason"])
    return outcome
