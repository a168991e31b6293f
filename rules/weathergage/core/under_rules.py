"""The base of a state that carries the rules in force."""

from typing import Generic, Self, TypeVar

Rules = TypeVar("Rules")


class UnderRules(Generic[Rules]):
    """The rules are no field of the state, so they are never saved: the game attaches those in force."""

    __slots__ = ("rules",)
    rules: Rules

    def under(self, rules: Rules) -> Self:
        self.rules = rules
        return self
