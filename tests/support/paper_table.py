"""Playing from printed pages alone: every figure is read off the PDF, and the dice are those that the engine threw."""

import re

from support.pdf import pdf_text


class Pages:
    """A printout's words. Whatever a player needs and cannot find on them fails the test."""

    def __init__(self, printout):
        self.text = printout if isinstance(printout, str) else pdf_text(printout).replace("−", "-")

    def read(self, pattern):
        """The groups of the first match, with numbers as numbers."""
        found = re.search(pattern, self.text)
        assert found, f"not on the pages: {pattern}"
        values = [_number(group) for group in found.groups()]
        return values[0] if len(values) == 1 else values

    def says(self, *sentences):
        for sentence in sentences:
            self.read(re.escape(sentence))

    def after(self, words):
        """The pages from some words on."""
        self.says(words)
        return Pages(self.text[self.text.index(words) :])


def _number(word):
    if word is None or not re.fullmatch(r"[+-]?\d+(\.\d+)?", word):
        return word
    return float(word) if "." in word else int(word)


class Dice:
    """The engine's throws, handed out by purpose. Asking for other dice than it threw fails the test."""

    def __init__(self, events):
        self.left = [roll for event in events for roll in event.get("rolls", ())]

    def throw(self, purpose, dice):
        roll = next((roll for roll in self.left if roll["purpose"] == purpose), None)
        assert roll, f"the pages call for a roll of {purpose} that the engine did not make"
        self.left.remove(roll)
        terms = re.findall(r"([+-]?)(\d*)(?:d(\d+))?", str(dice).replace(" ", ""))
        sides = [int(sides) for _sign, count, sides in terms if sides for _ in range(int(count or 1))]
        assert sorted(sides) == sorted(roll["sides"]), (purpose, dice)
        return sum(roll["faces"]) + sum(int(sign + count) for sign, count, sides in terms if count and not sides)

    def passes(self, purpose, target):
        return self.throw(purpose, "d100") <= target

    def unused(self, *ignoring):
        return [roll["purpose"] for roll in self.left if roll["purpose"] not in ignoring]
