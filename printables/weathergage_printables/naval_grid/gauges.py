"""What changes on a ship, as tracks to tick or to hold a clip."""

from collections.abc import Iterator
from typing import Any

from weathergage.core.wording import text
from weathergage.naval_grid import trouble
from weathergage.naval_grid.shapes import Armament
from weathergage.naval_grid.terms import TROUBLES, Trouble

from ..crews import nerve_ticks
from ..drawing import Block, Bold, Deck, Field, Scale, Table, Track, Unchanging
from ..drawing.deck import GUNS_A_SIDE
from .moves import Aboard, weapon_notes, weapon_roll
from .rule_text import rules_of, words


def value(aboard: Aboard, name: str, shown: Any, label: str = "", note: Any = None) -> Field:
    return Field(words(f"value.{label or name}"), shown, aboard.key(name), note=note)


def hull(aboard: Aboard, *, brief: bool = False) -> Deck:
    own = aboard.own
    marks: dict[int, Any] = {own["sinks_at"]: None}
    if not brief:
        marks = {own["badly_damaged_at"]: words("print.badly_damaged")}
        marks[own["sinks_at"]] = words("print.threshold", hull=own["threshold"], steps=own["delay"])
    exact = value(aboard, "hull", own["hull"], note=None if brief else text("print.of", most=own["maximum"]))
    guns = GUNS_A_SIDE.get(aboard.ship["size"], 0) if aboard.ship["range"] else 0
    return Deck(exact, own["maximum"], own["maximum"] - own["hull"], marks, guns, *((2, 4.6) if brief else (4, 6.4)))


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
    sinks = words("print.sinks_in", hull=aboard.figure(own["threshold"]), steps=aboard.figure(own["delay"]))
    return [
        value(aboard, "worst", own["worst"] or ""),
        Field(sinks, own["countdown"] or "", aboard.key("countdown")),
        Field(words("print.chained", most=cap), aboard.ship["chained"] or "", aboard.key("chained")),
    ]


def morale(aboard: Aboard) -> Field:
    return value(aboard, "morale", f"{aboard.own['morale']} ({aboard.job.say(aboard.own['mood_name'])})")


def flags(aboard: Aboard) -> list[Field | None]:
    """What lasts a round."""
    own = aboard.own
    bonus = words("print.inspired", bonus=rules_of(aboard.job).command_bonus)
    return [
        Field(bonus, own["inspired"], aboard.key("inspired")),
        value(aboard, "can_aid", own["can_aid"]),
        None if own["has_call"] is None else Field(words("print.has_call"), own["has_call"], aboard.key("has_call")),
    ]


def troubles(aboard: Aboard) -> list[Field]:
    """Those that she can have, with what a fire or a hole costs her."""
    rules, ticked = rules_of(aboard.job), [each["id"] for each in aboard.ship["troubles"]]
    tolls = {"fire": rules.trouble.fire_percent, "holed": rules.trouble.holed_percent}

    def label(name: Trouble) -> Any:
        if name not in tolls or aboard.job.blank:
            return trouble.name(name)
        return words("print.toll", trouble=trouble.name(name), points=aboard.share(tolls[name]))

    possible = [name for name in TROUBLES if rules.switches.trouble and trouble.can_have(aboard.state, name)]
    return [Field(label(name), name in ticked, aboard.key(name)) for name in possible]


def nerve(aboard: Aboard) -> list[Field]:
    """Only for a seat that knows her captain's temperament."""
    own, rules = aboard.own, rules_of(aboard.job)
    if not (rules.switches.nerve and own["temperament"]):
        return []
    return nerve_ticks(aboard.state.nerve.resolve, aboard.key("nerve"))


def fixed(aboard: Aboard, *names: str) -> Unchanging:
    """With the weapons that nobody mans, or that never wait."""
    manned = manned_weapons(aboard)
    arms = [aboard.key(f"weapon{number + 1}") for number in range(len(aboard.own["weapons"]))]
    idle = [key for key in arms if key not in manned or not manned[key]["reload"]]
    return Unchanging([*idle, *map(aboard.key, ("delay", "mood", "exposure", "arrives", *names))])


def _is_manned(aboard: Aboard, weapon: Armament) -> bool:
    return aboard.ship["monster"] or weapon["post"] != "lookout" or aboard.post("lookout")["pc_powers"]


def manned_weapons(aboard: Aboard) -> dict[str, Armament]:
    """Those that someone aboard may use, by the key of their box."""
    keyed = {aboard.key(f"weapon{number}"): each for number, each in enumerate(aboard.own["weapons"], start=1)}
    return {key: weapon for key, weapon in keyed.items() if _is_manned(aboard, weapon)}


def weapons(aboard: Aboard) -> Iterator[Block]:
    rows = [
        [
            Bold(weapon_roll(aboard, weapon)),
            weapon["name"],
            [str(weapon["damage"]), *weapon_notes(aboard, weapon)],
            words(f"print.arc.{weapon['arc']}", range=weapon["range"]),
            weapon["reload"],
            Field(value=weapon["wait"] or "", key=key),
        ]
        for key, weapon in manned_weapons(aboard).items()
    ]
    name = "print.attack" if aboard.ship["monster"] else "print.weapon"
    headers = [
        words(key) for key in ("print.roll", name, "roll.damage", "print.reach", "print.reload", "print.ready_in")
    ]
    if rows:
        yield Table(headers, rows, "llllcl", (34, 34, 50, 36, 18, 20), own=True)
