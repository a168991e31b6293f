"""Turning parts into a PDF."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from threading import RLock
from typing import Any, NamedTuple

from msgspec import Struct, field

from weathergage.core.definitions import Definitions, bundled
from weathergage.core.errors import NotFound
from weathergage.core.wording import say, text

from .drawing import Box, Part, Pen, Slip
from .drawing.limits import require_within_limits
from .drawing.pages import Press
from .drawing.slips import SharedPage
from .options import Options

#: Neither a registered ReportLab font nor PDFium can be used by two threads at once.
ONE_AT_A_TIME = RLock()


class Section(NamedTuple):
    kind: str
    #: A bookmark to gather its parts under.
    title: Any
    parts: Iterable[Part]


class Printout(Struct):
    title: str
    pdf: bytes = b""
    pages: int = 0
    #: In a kit, the pages of each kind of sheet.
    contents: dict[str, list[int]] = field(default_factory=dict)
    #: For the user, in their language: characters that could not be printed as typed.
    warnings: list[str] = field(default_factory=list)
    #: For the layout audit: text that did not fit, and, if traced, the boxes in which text was placed on each page.
    clipped: list[str] = field(default_factory=list)
    text_boxes: list[list[Box]] = field(default_factory=list)


@contextmanager
def printing(
    title: Any, options: Options, definitions: Definitions | None = None, *, traced: bool = False
) -> Iterator[tuple[Press, Printout]]:
    """A press to print on, and the printout, which is filled in when the block ends."""
    printout = Printout(say(title, options.lang))
    with ONE_AT_A_TIME:
        pen = Pen(options, title, traced=traced)
        pen.hulls = (definitions or bundled()).all("hull")
        yield Press(pen, contents=printout.contents), printout
        if not pen.pages:
            raise NotFound("print.nothing")
        printout.pdf, printout.pages = pen.finish(), pen.pages
    printout.clipped, printout.text_boxes = pen.clipped, pen.text_boxes
    if pen.missing:
        named = [f"{character} (U+{ord(character):04X})" for character in sorted(pen.missing)]
        printout.warnings.append(pen.say(text("print.warning.missing", characters=named[:30], count=len(named))))
    if pen.unshaped:
        printout.warnings.append(pen.say(text("print.warning.unshaped", names=sorted(pen.unshaped)[:5])))


class Estimate(Struct):
    """The least that some parts will take, by which an order that is too large is refused before any is drawn."""

    press: Press
    pages: int = 0
    fields: int = 0

    def admit(self, parts: Iterable[Part]) -> list[Part]:
        admitted = []
        for part in parts:
            self.pages += part.least_pages(self.press)
            self.fields += part.least_fields(self.press) if self.press.pen.options.fillable else 0
            require_within_limits(pages=self.pages, fields=self.fields)
            admitted.append(part)
        return admitted


def print_parts(press: Press, parts: Iterable[Part]) -> None:
    print_sections(press, [Section("", None, Estimate(press).admit(parts))])


def print_sections(press: Press, sections: Iterable[Section]) -> None:
    """Print and bookmark parts. Slips that follow one another share pages, whatever their sections."""
    shared = SharedPage(press)
    for kind, under, parts in sections:
        for index, part in enumerate(parts):
            titles = [(under, 0)] * (bool(under) and index == 0) + [(part.title, int(bool(under)))]
            press.kind, press.bookmarks = kind, [(press.pen.say(title), level) for title, level in titles]
            if not (isinstance(part, Slip) and shared.add(part)):
                # In a kit, a few small things wait for more to join them.
                if shared.is_well_used or not kind:
                    shared.flush()
                part.print_on(press)
    shared.flush()


def make_pdf(
    title: Any,
    parts: Iterable[Part],
    options: Options,
    definitions: Definitions | None = None,
    *,
    copy: Any = None,
    traced: bool = False,
) -> Printout:
    """Parts that belong to no game in progress, such as a fleet's list. `copy` says in the footer whose it is."""
    with printing(title, options, definitions, traced=traced) as (press, printout):
        press.copy = copy
        print_parts(press, parts)
    return printout
