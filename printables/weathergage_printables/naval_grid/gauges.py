"""What changes on a ship, as tracks to tick or to hold a clip."""

from collections.abc import Iterator
from typing import Any

from weathergage.core.wording import text
from weathergage.naval_grid.shapes import Armament

from ..drawing import Block, Bold, Deck, Field, Scale, Table, Ticks, Track, Unchanging
from .moves import Aboard, weapon_notes, weapon_roll
from .rule_text import rules_of, words

_GUNS = {"small": 3, "medium": 7, "large": 11}


def value(aboard: Aboard, name: str, shown: Any, label: str = "", note: Any = None) -> Field:
    return Field(words(f"value.{label or name}"), shown, aboard.key(name), note=note)


def hull(aboard: Aboard, rows: int, row_height: float = 5.4) -> Deck:
    own = aboard.own
    marks = {own["badly_damaged_at"]: words("print.badly_damaged")}
    marks[own["sinks_at"]] = words("print.threshold", hull=own["threshold"], steps=own["delay"])
    exact = value(aboard, "hull", own["hull"], note=text("print.of", most=own["maximum"]))
    guns = _GUNS.get(aboard.ship["size"], 0) if aboard.ship["range"] else 0
    return Deck(exact, own["maximum"], own["maximum"] - own["hull"], marks, guns, rows, row_height)


def speed_points(aboard: Aboard) -> Scale:
    own = aboard.own
    most = 20 if aboard.job.blank else max(own["top_speed"], own["points"])
    return Scale(words("value.points"), most, own["points"], aboard.key("points"))


def batteries(aboard: Aboard) -> list[Scale]:
    """One, or port then starboard."""
    own = aboard.own
    names = ("loading",) if len(own["batteries"]) == 1 else ("loading_port", "loading_starboard")
    note = words("print.loading_note")
    return [
        Scale(
            words(f"value.{name}"), 20 if aboard.job.blank else battery["full"], battery["left"], aboard.key(name), note
        )
        for name, battery in zip(names, own["batteries"], strict=False)
    ]


def hands(aboard: Aboard, most: int = 40) -> Block:
    """Crossed off as they fall."""
    own, label = aboard.own, words("value.hands")
    if aboard.job.blank:
        return Track(label, most)
    note = words("print.hands_note", hands=own["hands"], sailors=own["sailors"], gunners=own["gunners"])
    extra = own["actions"] - own["hands"]
    notes = [note, words("print.pc_actions", actions=extra)] if extra else note
    return Track(label, own["hands"], key=aboard.key("hands"), most=most, box=3.2, note=notes)


def damage(aboard: Aboard) -> list[Field]:
    own, cap = aboard.own, rules_of(aboard.job).shot.chain_cap
    return [
        value(aboard, "worst", own["worst"] or ""),
        value(aboard, "countdown", own["countdown"] or "", "sinks_in"),
        Field(words("print.chained", most=cap), aboard.ship["chained"] or "", aboard.key("chained")),
    ]


def morale(aboard: Aboard) -> Field:
    return value(aboard, "morale", f"{aboard.own['morale']} ({aboard.job.say(aboard.own['mood_name'])})")


def flags(aboard: Aboard) -> Ticks:
    own = aboard.own
    bonus = words("print.inspired", bonus=rules_of(aboard.job).command_bonus)
    return Ticks([Field(bonus, own["inspired"], aboard.key("inspired")), value(aboard, "can_aid", own["can_aid"])])


def _is_manned(aboard: Aboard, weapon: Armament) -> bool:
    return aboard.ship["monster"] or weapon["post"] != "lookout" or aboard.post("lookout")["pc_powers"]


def weapons(aboard: Aboard) -> Iterator[Block]:
    """Those that someone aboard may use."""
    keyed = {aboard.key(f"weapon{number}"): each for number, each in enumerate(aboard.own["weapons"], start=1)}
    idle = [key for key, weapon in keyed.items() if not _is_manned(aboard, weapon)]
    yield Unchanging(idle)
    rows = [
        [
            Bold(weapon_roll(aboard, weapon)),
            weapon["name"],
            [str(weapon["damage"]), *weapon_notes(aboard, weapon)],
            words(f"print.arc.{weapon['arc']}", range=weapon["range"]),
            weapon["reload"],
            Field(value=weapon["wait"] or "", key=key),
        ]
        for key, weapon in keyed.items()
        if key not in idle
    ]
    name = "print.attack" if aboard.ship["monster"] else "print.weapon"
    headers = [
        words(key) for key in ("print.roll", name, "roll.damage", "print.reach", "print.reload", "print.ready_in")
    ]
    if rows:
        yield Table(headers, rows, "llllcl", (34, 34, 50, 36, 18, 20), own=True)
