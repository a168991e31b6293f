"""Refusals: a stable code, and a message in either language under the wording key ``error.<code>``."""

from collections.abc import Callable, Sequence
from functools import reduce
from typing import Any, TypeAlias

from .wording import Text, Words, say, text

#: The labels along a path, as a form shows them, or None if it has none.
Labeller: TypeAlias = Callable[[Sequence[str | int]], Sequence[Words] | None]
#: Where in a document something is wrong, and what.
Problem: TypeAlias = tuple[Sequence[str | int], Text]


class Refusal(Exception):
    """Something asked for cannot be done, and nothing has changed."""

    def __init__(self, code: str, /, **parameters: Any) -> None:
        super().__init__(code)
        self.code = code
        self.text = text(f"error.{code}", **parameters)

    def message(self, lang: str = "en") -> str:
        return say(self.text, lang)

    def __str__(self) -> str:
        return self.message()


class BadInput(Refusal):
    """The request or the file is wrong in itself."""


class TooLarge(BadInput):
    """The request or the file is over a limit."""


class NotAllowed(Refusal):
    """This seat or this client may never do that."""


class NotOpen(Refusal):
    """The rules do not allow that now."""


class NotFound(Refusal):
    """There is no such game, seat or definition."""


class Invalid(BadInput):
    """A document has problems, each with its place, so that a form can show them beside the fields."""

    def __init__(self, problems: Sequence[Problem], labels: Labeller | None = None) -> None:
        self.problems, self.labels = problems, labels
        super().__init__("invalid" if len(problems) == 1 else "invalid_many")
        self.text = self._summary(place)

    def on_screen(self) -> Text:
        """For someone who sees a form and not a file: the field is called by its label."""
        return self._summary(self._labelled)

    def _summary(self, name: Callable[[Sequence[str | int]], Words]) -> Text:
        (path, what), others = self.problems[0], len(self.problems) - 1
        where = name(path)
        first = text("core.problem_at", place=where, what=what) if where else what
        return text("error.invalid_many" if others else "error.invalid", first=first, others=others)

    def _labelled(self, path: Sequence[str | int]) -> Words:
        labels = self.labels and self.labels(path)
        if not labels:
            return place(path)
        return reduce(lambda outer, inner: text("core.place_in", outer=outer, inner=inner), labels)


def place(path: Sequence[str | int]) -> str:
    """A path as a person would count it: ``ships › 2 › name`` is the name of the second ship."""
    return " › ".join(str(part + 1) if isinstance(part, int) else part for part in path)
