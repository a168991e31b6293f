"""One side for all that a game adds to its source's rules."""

from collections.abc import Iterator, Sequence

from weathergage.core.wording import text

from .drawing import Balanced, Block, Sheet, Slip

#: More rules than this fill a page of their own.
_FEW = 8


def additions_sheet(edition: str, rules: Sequence[Block | None], *below: Block | None) -> Iterator[Sheet]:
    """`rules` run in two columns. A book edition's few additions share a page with something else."""
    blocks = [Balanced(*rules), *below]
    if any(rules) or any(below):
        form = Sheet if edition == "adventure" and len(rules) > _FEW else Slip
        title = text("print.edition.adventure" if edition == "adventure" else "print.kind.additions")
        yield form(title, blocks, text("print.additions.ours"), size=8 if form is Sheet else 9)
