"""An action that waits for real dice."""

import re
from dataclasses import dataclass

from .data import Json
from .dice import Dice, parse
from .errors import BadInput
from .seats import GM, within
from .wording import Text, text


@dataclass(slots=True)
class Pending:
    """The action, the answers so far, and the roll now wanted. The action runs again from the start each time."""

    actor: str
    action: Json
    answers: list[list[int] | int | None]
    #: The seats held when it began: were they to change midway, the answers would land on other rolls.
    held: list[str]
    dice: str
    label: Text
    purpose: str
    seat: str

    def is_for(self, seat: str) -> bool:
        return seat == GM or within(self.seat, seat)

    def view(self, seat: str) -> Json:
        """Others learn only that dice are awaited, since what a roll is for can be a secret."""
        if not self.is_for(seat):
            return {"yours": False, "label": text("core.waiting_for_dice")}
        bare = Dice(parse(self.dice).sides, 0)
        return {
            "yours": True,
            "number": len(self.answers) + 1,
            "label": self.label,
            "purpose": self.purpose,
            "seat": self.seat,
            "dice": str(bare),
            "minimum": bare.minimum,
            "maximum": bare.maximum,
        }

    def read(self, typed: int | str | list[int]) -> list[int] | int:
        """What someone typed: each face, or the sum of the dice without any bonus. "00" on a d100 is 100."""
        bare = Dice(parse(self.dice).sides, 0)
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
