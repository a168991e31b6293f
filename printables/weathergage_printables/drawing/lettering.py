"""Measuring, wrapping and fitting text, and noting what could not be printed as typed."""

import re
from collections.abc import Sequence
from typing import Any

from weathergage.core.wording import say

from ..options import Options
from .fonts import shape
from .geometry import POINT, SMALLEST_TYPE, leading

#: A face and a string.
Span = tuple[str, str]
Line = list[Span]
#: A word, with its width without and with the spaces after it.
_Measured = tuple[str, float, float]

_WORD = re.compile(r"[^ \n]+ *| +|\n")
_LONGEST_WORD = 20


class Lettering:
    """Text for one document: its language, its fall-back font and its warnings."""

    def __init__(self, options: Options) -> None:
        self.options = options
        #: The smallest type allowed, which is larger on a card.
        self.least = SMALLEST_TYPE
        #: The first parts of ordinary words that were too wide for a line, each with its size.
        self.broken: set[tuple[str, float]] = set()
        self._wrapped: dict[tuple[tuple[Span, ...], float, float], list[Line]] = {}
        self._words: dict[tuple[str, float, float], dict[str, list[_Measured]]] = {}

    def say(self, words: Any) -> str:
        """A text, a name, a number or a list, in the document's language. None is nothing."""
        return words if type(words) is str else "" if words is None else say(words, self.options.lang)

    def measure(self, string: str, face: str, size: float) -> float:
        return shape(string, face, self.options.font).width * size * POINT

    def wrap(self, spans: Sequence[Span], width: float, size: float) -> list[Line]:
        """Break at spaces and line ends, and inside a word only when it is wider than a line."""
        key = (tuple(spans), width, size)
        return self._wrapped.get(key) or self._wrapped.setdefault(
            key, self._one_line(spans, width, size) or self._wrap(spans, width + 1e-6, size)
        )

    def _one_line(self, spans: Sequence[Span], width: float, size: float) -> list[Line] | None:
        """Most text fits a line, and need not be measured word by word."""
        line = [span for span in spans if span[1]]
        if not line:
            return None
        line[-1] = line[-1][0], line[-1][1].rstrip(" ")
        for face, string in line:
            width -= self.measure(string, face, size)
            if width < 0 or "\n" in string:
                return None
        return [line]

    def _wrap(self, spans: Sequence[Span], width: float, size: float) -> list[Line]:
        lines: list[Line] = [[]]
        line, used = lines[0], 0.0
        for face, string in spans:
            known = self._words.setdefault((face, width, size), {})
            for typed in _WORD.findall(string):
                if typed not in known:
                    known[typed] = self._cut(typed, face, size, width)
                for word, bare, whole in known[typed]:
                    if word == "\n" or (line and used + bare > width):
                        lines.append(line := [])
                        used = 0
                    if word != "\n":
                        used += whole
                        line.append((face, line.pop()[1] + word) if line and line[-1][0] == face else (face, word))
        return [[*line[:-1], (line[-1][0], line[-1][1].rstrip(" "))] if line else line for line in lines]

    def _cut(self, word: str, face: str, size: float, width: float) -> list[_Measured]:
        """A word whole, or in parts that each fit a line."""
        parts, is_ordinary = [], len(word) <= _LONGEST_WORD and word[:1] < "\u0250"
        while len(word) > 1 and self.measure(word.rstrip(" "), face, size) > width:
            count = max(1, self._fitting(word, face, size, width))
            if is_ordinary:
                self.broken.add((word[:count], size))
            parts.append(word[:count])
            word = word[count:]
        parts.append(word)
        return [(part, self.measure(part.rstrip(" "), face, size), self.measure(part, face, size)) for part in parts]

    def _fitting(self, string: str, face: str, size: float, width: float) -> int:
        """How many of the first characters fit."""
        for count, character in enumerate(string):
            width -= self.measure(character, face, size)
            if width < 0:
                return count
        return len(string)

    def fit(self, string: str, face: str, size: float, width: float, height: float) -> tuple[list[Line], float, bool]:
        """Shrink until the text fits a box. Gives its lines, their size, and whether its end had to be cut off."""
        size = max(size, self.least)
        while True:
            room = int(height / leading(size) + 0.05)
            if room and "\n" not in string and self.measure(string, face, size) <= width:
                return [[(face, string)]], size, False
            lines = self.wrap([(face, string)], width, size)
            if size <= self.least:
                break
            if len(lines) <= room and self.longest_word(string, face, size) <= width:
                break
            size = max(self.least, size - max(0.5, size // 12))
        if len(lines) <= room:
            return lines, size, False
        kept = lines[: max(room, 1)]
        if len(kept) < len(lines):
            last = "".join(part for _face, part in kept[-1])
            last = last[: self._fitting(last, face, size, width - self.measure("…", face, size))]
            kept[-1] = [(face, last.rstrip() + "…")]
        return kept, size, True

    def longest_word(self, string: str, face: str, size: float) -> float:
        return max(self.measure(word, face, size) for word in string.replace("\n", " ").split(" "))
