"""The table at which a game is played: its dice, its log, who is seated, and what the GM has ruled."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeAlias

import msgspec

from .data import Json
from .dice import Dice, Streams, parse
from .events import Modifier, itemise
from .seats import GM, PUBLIC, within
from .stakes import Stakes, Translated, can_weigh
from .wording import Text, Words, text

D100 = parse("1d100")
#: The margin of a forced result: wide enough to settle any contest.
FORCED_MARGIN = 1_000
#: The one roll that every game has: that of a free action.
ATTEMPT = "attempt"
#: What was entered for real dice: their faces, their sum, a roll in other terms, or None for "roll it for me".
Answer: TypeAlias = list[int] | int | Translated | None


class Ruling(msgspec.Struct):
    """The GM's modifier to, or forced result of, the rolls of one purpose."""

    id: int
    purpose: str
    #: Only rolls by this seat or those under it; everyone's when empty.
    seat: str = ""
    amount: int = 0
    reason: str = ""
    #: What the dice show, or "success" or "failure".
    result: int | str | None = None
    once: bool = True
    #: Whether the players know of it before the roll.
    announced: bool = False

    def covers(self, purpose: str, seat: str) -> bool:
        return self.purpose == purpose and (not self.seat or within(seat, self.seat))


class DieWanted(Exception):
    """The action cannot go on until someone has rolled real dice."""

    def __init__(self, dice: Dice, label: Text, purpose: str, seat: str) -> None:
        super().__init__(purpose)
        self.dice, self.label, self.purpose, self.seat = dice, label, purpose, seat
        self.stakes: Stakes | None = None


class Table:
    """Everything that the rules need besides their state.

    Each roll has a `purpose`, worded as ``<game>.roll.<purpose>``. Its `seat` is who would roll a real die for it,
    `pc` says that a player character makes it, and `who` names them. Its `stream` defaults to its purpose.
    """

    __slots__ = (
        "_card", "_card_is_fixed", "_rolls", "answers", "events", "for_gm", "game", "held", "real_dice", "recording",
        "roll_the_rest", "rulings", "streams",
    )  # fmt: skip

    def __init__(self, game: str, streams: Streams, *, recording: bool = True) -> None:
        self.game = game
        self.streams = streams
        #: False in simulation. Rules may test it to skip work that only the log needs.
        self.recording = recording
        #: The seats that players hold. The others play themselves.
        self.held: frozenset[str] = frozenset()
        #: Who rolls real dice: "nobody", "players" or "everyone".
        self.real_dice = "nobody"
        self.answers: list[Answer] = []
        #: Whether seeded dice stand in once the answers run out.
        self.roll_the_rest = False
        self.rulings: list[Ruling] = []
        #: Whether chances count the rulings that have not been announced: only in what the GM is shown.
        self.for_gm = False
        self.events: list[Json] = []
        self._rolls: list[Json] = []
        self._card: Json | None = None
        self._card_is_fixed = False

    def roll(
        self,
        purpose: str,
        dice: Dice,
        modifiers: Sequence[Modifier] = (),
        *,
        seat: str = GM,
        pc: bool = False,
        who: Words | None = None,
        stream: str = "",
        on_table: bool = False,
    ) -> int:
        """The dice plus modifiers, the GM's included. `on_table` keeps it within what the dice could show."""
        total, ruled, _ = self._throw(purpose, dice, seat, pc, who, stream, False)
        if ruled:
            modifiers = (*modifiers, *ruled)
        for amount, _reason in modifiers:
            total += int(amount)
        if on_table and modifiers:
            total = min(max(total, dice.minimum), dice.maximum)
        if self.recording and modifiers:
            self._rolls[-1].update(modifiers=itemise(modifiers), total=total)
        return total

    def roll_over(
        self,
        purpose: str,
        dice: Dice,
        difficulty: int,
        modifiers: Sequence[Modifier] = (),
        *,
        seat: str = GM,
        pc: bool = False,
        who: Words | None = None,
        stream: str = "",
        skill: int = 50,
    ) -> bool:
        """Whether the dice plus modifiers reach a difficulty. `skill` is a PC's own, as a percentage."""
        try:
            rolled, ruled, forced = self._throw(purpose, dice, seat, pc, who, stream, True)
        except DieWanted as wanted:
            known = int(sum(amount for amount, _reason in modifiers)) + self._announced(purpose, seat)
            if can_weigh(dice):
                wanted.stakes = Stakes(difficulty - known - dice.constant, True, skill if pc else None)
            raise
        modifiers = (*modifiers, *ruled)
        bonus = int(sum(amount for amount, _reason in modifiers))
        if forced is not None:
            least = difficulty - bonus
            rolled = self._show_between(dice, rolled, *((least, dice.maximum) if forced else (dice.minimum, least - 1)))
        total = rolled + bonus
        success = total >= difficulty if forced is None else forced
        if self.recording:
            self._rolls[-1].update(
                modifiers=itemise(modifiers), total=total, test="over", target=difficulty, success=success
            )
        return success

    def roll_under(
        self,
        purpose: str,
        skill: int,
        modifiers: Sequence[Modifier] = (),
        *,
        seat: str = GM,
        pc: bool = False,
        who: Words | None = None,
        stream: str = "",
        dice: Dice = D100,
        base: str = "core.base",
    ) -> int:
        """The margin of a roll under a skill plus modifiers: zero or more is a success. `base` names the skill."""
        target = skill
        for amount, _reason in modifiers:
            target += int(amount)
        if not self.recording and not self.rulings and dice is D100:
            # Most of the rolls of a simulation.
            return target - self.streams.draw(stream or purpose, 100)
        try:
            rolled, ruled, forced = self._throw(purpose, dice, seat, pc, who, stream, True)
        except DieWanted as wanted:
            known = target + self._announced(purpose, seat)
            if can_weigh(dice):
                wanted.stakes = Stakes(known - dice.constant, False, skill if pc else None)
            raise
        modifiers = (*modifiers, *ruled)
        target += sum(int(amount) for amount, _reason in ruled)
        if forced is not None:
            self._show_between(dice, rolled, *((dice.minimum, target) if forced else (target + 1, dice.maximum)))
        margin = target - rolled if forced is None else FORCED_MARGIN if forced else -FORCED_MARGIN
        if self.recording:
            terms = itemise([(skill, base), *modifiers] if modifiers else ())
            self._rolls[-1].update(modifiers=terms, test="under", target=target, success=margin >= 0)
        return margin

    def ruled(self, purpose: str, seat: str = GM) -> list[Modifier]:
        """The GM's modifiers that such a roll is known to get, for working out chances. It spends none."""
        if not self.rulings:
            return []
        known = [ruling for ruling in self.rulings if ruling.announced or self.for_gm]
        return _modifiers([ruling for ruling in known if ruling.covers(purpose, seat)])

    def rule(self, purpose: str, seat: str, **terms: Any) -> Ruling:
        """Keep a ruling for the rolls to come."""
        ruling = Ruling(max((ruling.id for ruling in self.rulings), default=0) + 1, purpose, seat, **terms)
        self.rulings.append(ruling)
        return ruling

    def card(self, key: str, heading: Words) -> None:
        """Gather the events that follow on one chat card. Whoever sees one of them sees the heading."""
        if self.recording and not self._card_is_fixed:
            self._card = {"key": key, "heading": heading}

    @contextmanager
    def one_card(self, key: str, heading: Words) -> Iterator[None]:
        """Keep all that happens meanwhile on one card, however many steps it takes."""
        self.card(key, heading)
        was_fixed, self._card_is_fixed = self._card_is_fixed, True
        try:
            yield
        finally:
            self._card_is_fixed = was_fixed

    def log(
        self,
        key: str,
        /,
        *,
        see: str | Sequence[str] = PUBLIC,
        unless: str | Sequence[str] = (),
        rolls: int = 0,
        terms: Sequence[Modifier] = (),
        data: Json | None = None,
        minor: bool = False,
        event_type: str = "",
        **parameters: Any,
    ) -> None:
        """Record an event for the audiences in `see`, showing the last `rolls` rolls and the sum in `terms`.

        `unless` marks a plainer retelling of the last event: the GM and those audiences, who had it whole, skip it.
        `minor` marks bookkeeping, which the log and the chat fold under the story. `event_type` keeps a
        promised type for new words: stored logs still need the old key with its old parameters.
        """
        if not self.recording:
            return
        parameters["$"] = key
        event: Json = {"text": parameters, "see": [see] if isinstance(see, str) else list(see)}
        if unless:
            self.events[-1]["retold"] = True
            event["unless"] = [unless] if isinstance(unless, str) else list(unless)
        if rolls and self._rolls:
            event["rolls"] = self._rolls[-rolls:]
        if terms:
            event["terms"] = itemise(terms)
        if self._card:
            event["card"] = self._card
        if data:
            event["data"] = data
        if minor:
            event["minor"] = minor
        if event_type:
            event["type"] = event_type
        self.events.append(event)

    def _throw(
        self, purpose: str, dice: Dice, seat: str, pc: bool, who: Words | None, stream: str, is_test: bool
    ) -> tuple[int, Sequence[Modifier], bool | None]:
        """What the dice show, the GM's modifiers, and the GM's forced success or failure."""
        stream = stream or purpose
        if not self.recording and not self.rulings:
            return self.streams.total(stream, dice), (), None

        # The seeded faces are spent even when replaced, so that the rolls after them stay as they were.
        faces = [self.streams.draw(stream, abs(sides)) for sides in dice.sides]
        label = text(f"{'core' if purpose == ATTEMPT else self.game}.roll.{purpose}")
        if who is not None:
            label = text("core.roll_by", roll=label, who=who)
        rolled = _total(dice, faces)
        roll: Json = {
            "purpose": purpose, "label": label, "dice": str(dice), "sides": list(dice.sides),
            "constant": dice.constant, "faces": faces, "rolled": rolled, "by": "seed", "modifiers": [],
            "total": rolled, "test": None, "target": None, "success": None,
        }  # fmt: skip
        self._rolls.append(roll)
        if not self.rulings and self.real_dice == "nobody":
            return rolled, (), None

        covering = [ruling for ruling in self.rulings if ruling.covers(purpose, seat)]
        forcing, forced = next((ruling for ruling in covering if ruling.result is not None), None), None
        if forcing:
            forced = _force(roll, dice, forcing, is_test)
        elif faces and self._is_real(seat, pc):
            self._take_answer(roll, dice, seat)
        for ruling in covering:
            if ruling.once and (ruling.result is None or ruling is forcing):
                self.rulings.remove(ruling)
        return roll["rolled"], _modifiers(covering), forced

    def _take_answer(self, roll: Json, dice: Dice, seat: str) -> None:
        """Put what was entered for real dice in the place of the seeded ones."""
        if not self.answers and not self.roll_the_rest:
            raise DieWanted(dice, roll["label"], roll["purpose"], seat)
        answer = self.answers.pop(0) if self.answers else None
        if isinstance(answer, Translated):
            roll["remark"], answer = answer.remark, answer.rolled
        if answer is not None:
            rolled = answer + dice.constant if isinstance(answer, int) else _total(dice, answer)
            faces = _faces_of(dice, rolled) if isinstance(answer, int) else answer
            roll.update(faces=faces, rolled=rolled, total=rolled, by="hand")

    def _show_between(self, dice: Dice, rolled: int, low: int, high: int) -> int:
        """Turn the dice of a forced test until they agree with its result, if they can: or they would give it away."""
        low, high = max(low, dice.minimum), min(high, dice.maximum)
        if low <= high and not low <= rolled <= high:
            rolled = low + rolled % (high - low + 1)
            _turn_to(self._rolls[-1], dice, rolled)
        return rolled

    def _is_real(self, seat: str, pc: bool) -> bool:
        if self.real_dice == "players":
            return pc or any(within(seat, held) for held in self.held)
        return self.real_dice == "everyone"

    def _announced(self, purpose: str, seat: str) -> int:
        return int(sum(amount for amount, _reason in self.ruled(purpose, seat)))


def _force(roll: Json, dice: Dice, ruling: Ruling, is_test: bool) -> bool | None:
    """Make a roll show what the GM has ruled. A test's forced success or failure is returned instead."""
    roll["by"], roll["ruling"] = "gm", {"reason": ruling.reason, "announced": ruling.announced}
    if isinstance(ruling.result, int):
        _turn_to(roll, dice, min(max(ruling.result + dice.constant, dice.minimum), dice.maximum))
    elif is_test:
        return ruling.result == "success"
    else:
        # A roll that cannot succeed or fail takes its highest or its lowest.
        _turn_to(roll, dice, dice.maximum if ruling.result == "success" else dice.minimum)
    return None


def _turn_to(roll: Json, dice: Dice, rolled: int) -> None:
    roll.update(faces=_faces_giving(dice, roll["faces"], rolled), rolled=rolled, total=rolled)


def _modifiers(rulings: list[Ruling]) -> list[Modifier]:
    return [(ruling.amount, text("core.gm_reason", reason=ruling.reason)) for ruling in rulings if ruling.amount]


def _total(dice: Dice, faces: Sequence[int]) -> int:
    total = dice.constant
    for index, sides in enumerate(dice.sides):
        total += faces[index] if sides > 0 else -faces[index]
    return total


def _faces_giving(dice: Dice, faces: list[int], wanted: int) -> list[int]:
    """Those faces, each turned as far as it takes for them to give a total."""
    turned, short = [], wanted - _total(dice, faces)
    for sides, face in zip(dice.sides, faces, strict=True):
        sign = 1 if sides > 0 else -1
        turned.append(min(max(face + sign * short, 1), abs(sides)))
        short -= sign * (turned[-1] - face)
    return turned


def _faces_of(dice: Dice, rolled: int) -> list[int]:
    """The faces behind a total: known only when there is one die."""
    return [abs(rolled - dice.constant)] if len(dice.sides) == 1 else []
