"""Parts that the games' typed views share. ``python -m tools.generate_types`` turns those into the panels' types."""

from typing import TYPE_CHECKING, NewType, TypeAlias, TypedDict

from .wording import Words

if TYPE_CHECKING:
    #: Words in a view or an event: a text or a name in the rules, and a string once worded for a reader.
    Said: TypeAlias = Words
else:
    Said = NewType("Said", str)


class Term(TypedDict):
    """One line of a sum."""

    amount: float
    reason: Said
