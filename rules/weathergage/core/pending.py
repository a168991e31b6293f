"""An action that waits for real dice."""

import re
from typing import NotRequired, TypedDict

import msgspec

from .data import Json
from .dice import Dice, parse
from .errors import BadInput
from .scales import OwnRoll, Scale
from .seats import GM, within
from .shapes import Said
from .stakes import Stakes, Translated, place_of
from .table import Answer
from .wording import Text, text

_MOST_UNKNOWN_BONUS = 20


class TestView(TypedDict):
    """One way to roll a test, with its true chance."""

    dice: str
    minimum: int
    maximum: int
    aim: Said
    chance: float


class PendingView(TypedDict):
    yours: bool
    label: Said
    number: NotRequired[int]
    purpose: NotRequired[str]
    seat: NotRequired[str]
    dice: NotRequired[str]
    minimum: NotRequired[int]
    maximum: NotRequired[int]
    #: Present for a roll that succeeds or fails, which may be answered with its ``result`` alone.
    test: NotRequired[TestView]
    #: The same test in the table's own system, which is answered with its ``total``.
    own: NotRequired[TestView]


class Pending(msgspec.Struct):
    """The action, the answers so far, and the roll now wanted. The action runs again from the start each time."""

    actor: str
    action: Json
    answers: list[Answer]
    #: The seats held when it began: were they to change midway, the answers would land on other rolls.
    held: list[str]
    dice: str
    label: Text
    purpose: str
    seat: str
    stakes: Stakes | None = None

    def is_for(self, seat: str) -> bool:
        return seat == GM or within(self.seat, seat)

    @property
    def bare(self) -> Dice:
        """The dice as they are thrown, with no constant."""
        return Dice(parse(self.dice).sides, 0)

    def view(self, seat: str, scale: Scale | None = None) -> PendingView:
        """Others learn only that dice are awaited, since what a roll is for can be a secret."""
        if not self.is_for(seat):
            return {"yours": False, "label": text("core.waiting_for_dice")}
        bare, stakes = self.bare, self.stakes
        view: PendingView = {
            "yours": True,
            "number": len(self.answers) + 1,
            "label": self.label,
            "purpose": self.purpose,
            "seat": self.seat,
            "dice": str(bare),
            "minimum": bare.minimum,
            "maximum": bare.maximum,
        }
        if stakes:
            view["test"] = _shown(OwnRoll(bare, 0, stakes.needed, stakes.over), "core.aim")
            if own := scale and stakes.own_roll(bare, scale):
                view["own"] = _shown(own, "core.own_aim")
        return view

    def answer(self, action: Json, scale: Scale | None) -> Answer:
        """What an ``answer`` action stands for."""
        if "value" in action:
            return self.read(action["value"])
        if "total" not in action and "result" not in action:
            return None
        own = self.stakes.own_roll(self.bare, scale) if self.stakes and scale else None
        if self.stakes is None or ("total" in action and own is None):
            raise BadInput("not_a_test", dice=str(self.bare))
        if own and "total" in action:
            total = _read_total(action["total"], own)
            rolled = self.stakes.equivalent_total(self.bare, own.succeeds(total), place_of(total, own))
            shown = _shown(own, "core.own_aim")
            remark = text("core.own_roll", dice=shown["dice"], total=total, aim=shown["aim"])
        else:
            rolled = self.stakes.equivalent_total(self.bare, action["result"] == "success")
            remark = text("core.result_given", result=text(f"core.{action['result']}"))
        if rolled is None:
            raise BadInput("impossible_result")
        return Translated(rolled, remark)

    def read(self, typed: int | str | list[int]) -> list[int] | int:
        """What someone typed: each face, or the sum of the dice without any bonus. "00" on a d100 is 100."""
        bare = self.bare
        words = [str(face) for face in typed] if isinstance(typed, list) else re.split(r"[\s,;+]+", str(typed).strip())
        if all(re.fullmatch(r"-?[0-9]{1,7}", word) for word in words):
            if len(words) == len(bare.sides):
                sides = [abs(sides) for sides in bare.sides]
                faces = [_face(word, most) for word, most in zip(words, sides, strict=True)]
                if all(1 <= face <= most for face, most in zip(faces, sides, strict=True)):
                    return faces
            elif bare.sides == (100,) and len(words) == 2 and re.fullmatch(r"[0-9]0 ([0-9]|10)|0 0", " ".join(words)):
                # Percentile dice: the tens, then the units, whose 0 may be printed as 10.
                return [int(words[0]) + int(words[1]) % 10 or 100]
            elif len(words) == 1 and bare.minimum <= int(words[0]) <= bare.maximum:
                return int(words[0])
        raise BadInput("bad_answer", typed=str(typed)[:40], dice=str(bare), low=bare.minimum, high=bare.maximum)


def _face(word: str, sides: int) -> int:
    return sides if (word, sides) in (("00", 100), ("0", 10)) else int(word)


def _shown(roll: OwnRoll, aim: str) -> TestView:
    dice = Dice(roll.dice.sides, roll.bonus)
    return {
        "dice": str(dice),
        "minimum": dice.minimum,
        "maximum": dice.maximum,
        "aim": text(f"{aim}.{'over' if roll.over else 'under'}", target=roll.target),
        "chance": float(roll.chance),
    }


def _read_total(typed: int | str, roll: OwnRoll) -> int:
    """A player's game may add what ours knows nothing of, so a total a little above the dice counts as their best."""
    written = str(typed).strip().replace("−", "-")
    if not re.fullmatch(r"-?[0-9]{1,3}", written):
        raise BadInput("bad_total", typed=written[:40])
    total = 100 if written == "00" and roll.dice.sides == (100,) else int(written)
    nearest = min(max(total, roll.dice.minimum + roll.bonus), roll.dice.maximum + roll.bonus)
    if not 0 <= total - nearest <= (_MOST_UNKNOWN_BONUS if roll.over else 0):
        raise BadInput("total_out_of_reach", total=total, dice=str(Dice(roll.dice.sides, roll.bonus)))
    return nearest
