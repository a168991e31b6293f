"""The table kit: all that a game needs in one short PDF, behind a cover that says what to do with it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from hashlib import sha256
from itertools import chain
from typing import Any

from msgspec import structs

from weathergage.core.errors import NotFound
from weathergage.core.game import box_numbers
from weathergage.core.wording import text

from .drawing import Block, Bold, Columns, Frontispiece, Para, Part, Sheet, Slip, Steps, Table
from .drawing.layout import stack
from .drawing.pages import Press
from .jobs import AnyJob, prints_for
from .kinds import kinds_in_kit, label, parts_of
from .press import Estimate, Section, print_parts, print_sections, printing

Contents = Mapping[str, Sequence[Part]]

#: On the proof's cover: they take as much room as the true page numbers will.
_ANY_PAGES = (88, 88)


def print_kit(press: Press, jobs: Iterable[AnyJob], earlier: AnyJob | None = None) -> None:
    """With `earlier`, the same game as it was last printed, only the parts that have changed since."""
    rest, estimate = iter(jobs), Estimate(press)
    job = next(rest)
    if earlier:
        changed = _changed(press, job, earlier)
        contents: Contents = {kind: estimate.admit(parts) for kind, parts in changed.items()}
    else:
        contents = _contents(job, rest, estimate.admit)
    if not contents:
        raise NotFound("print.nothing_changed" if earlier else "print.nothing")
    # The cover lists the other pages by number, so they are counted on a proof that is thrown away.
    with printing(None, replace(job.options, fillable=False), job.definitions) as (proof, counted):
        proof.pen.numbers = press.pen.numbers
        uncounted = dict.fromkeys(contents, _ANY_PAGES)
        _print(structs.replace(press, pen=proof.pen, contents=proof.contents), job, contents, uncounted, bool(earlier))
    _print(press, job, contents, counted.contents, bool(earlier))


def _contents(
    job: AnyJob, further: Iterable[AnyJob] = (), gather: Callable[[Iterable[Part]], list[Part]] = list
) -> Contents:
    """`further` are the later batches of a large fleet."""
    kinds = kinds_in_kit(job)
    found: dict[str, list[Part]] = {kind: [] for kind in kinds if kind != "record"}
    for batch in chain([job], further):
        for kind, parts in found.items():
            parts += gather(parts_of(batch, kind, again=batch is not job))
    if "record" in kinds:
        # Asked for by name, it is whole. Otherwise it has only the boxes that no other sheet has.
        whole = "record" in job.options.add
        boxed = set() if whole else _boxed(job, [part for parts in found.values() for part in parts])
        found["record"] = gather(parts_of(job, "record", boxed=boxed))
    return {kind: found[kind] for kind in kinds if found[kind]}


def _numbers(job: AnyJob) -> dict[str, int]:
    return box_numbers(job.match.game.values(job.match.state))


def _boxed(job: AnyJob, parts: Sequence[Part]) -> set[str]:
    """The keys of the values that have a box on some sheets."""
    with printing(None, job.options, job.definitions) as (press, _printout):
        press.pen.numbers = _numbers(job)
        area = press.open_page(press.paper())
        stack(press.pen, (block for part in parts if isinstance(part, Sheet) for block in part.blocks), area.width)
    return press.pen.boxed


def _changed(press: Press, job: AnyJob, earlier: AnyJob) -> Contents:
    def looks(owner: AnyJob, parts: Sequence[Part]) -> list[bytes]:
        numbers, digests = _numbers(owner), []
        for part in parts:
            with printing(None, replace(owner.options, fillable=False), owner.definitions) as (bare, printout):
                bare.pen.numbers, bare.pictures = numbers, press.pictures
                print_parts(bare, [part])
            digests.append(sha256(printout.pdf).digest())
        return digests

    before = {digest for parts in _contents(earlier).values() for digest in looks(earlier, parts)}
    changed = {
        kind: [part for part, digest in zip(parts, looks(job, parts), strict=True) if digest not in before]
        for kind, parts in _contents(job).items()
    }
    return {kind: parts for kind, parts in changed.items() if parts}


def _print(press: Press, job: AnyJob, contents: Contents, pages: Mapping[str, Sequence[int]], changes: bool) -> None:
    sections = [
        Section(kind, label(job.game, "kind", kind) if len(parts) > 1 else None, parts)
        for kind, parts in contents.items()
    ]
    cover = _changes_cover(job, pages) if changes else _cover(job, pages)
    print_sections(press, [Section("kit", None, [cover]), *sections])


def _table_of_contents(job: AnyJob, pages: Mapping[str, Sequence[int]]) -> Table:
    rows = [
        [
            Bold(f"{on[0]}–{on[-1]}" if len(on) > 1 else str(on[0])),
            Bold(label(job.game, "kind", kind)),
            label(job.game, "who", kind),
        ]
        for kind, on in sorted(pages.items(), key=lambda entry: entry[1][0])
        if kind != "kit"
    ]
    return Table([text(f"print.kit.{column}") for column in ("pages", "what", "who")], rows, "cll", (1.2, 3.6, 10))


def _way_back(job: AnyJob) -> Any:
    return text("print.kit.way_back", code=job.code) if job.code else text("print.record.unsaved")


def _changes_cover(job: AnyJob, pages: Mapping[str, Sequence[int]]) -> Slip:
    blocks = [Para(text("print.kit.changes", code=job.code)), _table_of_contents(job, pages)]
    return Slip(job.title, blocks, text("print.kit.only_changes"), size=8)


def _what_it_is_about(job: AnyJob) -> Any:
    """A scenario's own summary may give away its secrets, so other copies say only what the game is."""
    own = job.match.summary if job.gm and not (job.blank or job.source) else None
    return own or text(f"{job.game}.summary")


def _cover(job: AnyJob, pages: Mapping[str, Sequence[int]]) -> Slip:
    prints, options = prints_for(job.game), job.options
    steps: list[Any] = [text("print.kit.scale")]
    if "cards" in pages:
        steps.append(text(f"print.kit.cards.{options.cards}", edge=text(f"print.flip.{options.flip}")))
    steps.append(text("print.kit.bring", things=prints.bring(job) or text("print.kit.dice")))
    if not job.blank:
        steps.append(text("print.kit.secret" if job.gm else "print.kit.no_secret"))
    blocks: list[Block] = [
        Frontispiece(prints.art, _what_it_is_about(job)),
        _table_of_contents(job, pages),
        Columns([Steps(steps)], [Para(_way_back(job), style="note")], weights=(5, 2)),
    ]
    title = text("print.kind.kit") if job.blank else job.title
    return Slip(title, blocks, text("print.kit.subtitle", game=text(f"{job.game}.name")))
