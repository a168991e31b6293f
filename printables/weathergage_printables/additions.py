"""One side for all that a game adds to its source's rules."""

from collections.abc import Iterator, Sequence

from weathergage.core.wording import text

from .drawing import Balanced, Block, Sheet, Slip


def additions_sheet(edition: str, rules: Sequence[Block], *, whole_page: bool = False) -> Iterator[Sheet]:
    """`rules` run in two columns."""
    if rules:
        title = text("print.edition.adventure" if edition == "adventure" else "print.kind.additions")
        form = Sheet if whole_page else Slip
        yield form(title, [Balanced(*rules)], text("print.additions.ours"), size=8 if whole_page else 8.5)
