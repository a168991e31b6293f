"""The kinds of sheet that a game has: its own, and those that every game gets."""

from collections.abc import Collection, Iterable, Iterator

from weathergage.core.errors import NotFound
from weathergage.core.wording import Text, catalogue, text

from .cutouts import piece_counters
from .drawing import Part, Sheet
from .drawing.cards import DuplexTest
from .jobs import AnyJob, prints_for
from .record import record_sheet

#: The kinds that say something about each kind of document, when it is printed outside a scenario.
ABOUT = {
    "ship": ("ship", "cards", "counters"),
    "fleet": ("force", "ship", "cards", "counters", "roster"),
    "army": ("force", "roster", "counters"),
    "weather": ("weather", "encounters"),
}


def kinds_of(game: str) -> list[str]:
    prints = prints_for(game)
    shared = ["board"] * bool(prints.board) + ["record"] + ["duplex-test"] * ("cards" in prints.sheets)
    return list(dict.fromkeys(["kit", *prints.kit, *prints.sheets, *shared]))


def extras_of(game: str) -> list[str]:
    """The kinds that a kit can hold, its usual ones first."""
    return [kind for kind in kinds_of(game) if kind not in ("kit", "duplex-test")]


def kinds_in_kit(job: AnyJob) -> list[str]:
    """The usual ones with those added, less those dropped. The record is usual only where it leads back to a game."""
    options, known = job.options, extras_of(job.game)
    for kind in (*options.add, *options.drop):
        if kind not in known:
            raise NotFound("print.unknown_kind", kind=kind[:40], game=text(f"{job.game}.name"), known=known)
    prints = prints_for(job.game)
    usual = [kind for kind in prints.kit if kind != "record" or job.code or not prints.sheets]
    return [kind for kind in known if kind in (*usual, *options.add) and kind not in options.drop]


def label(game: str, what: str, kind: str) -> Text:
    """A kind's name (``kind``) or who gets it (``who``), in the game's own words if it has any."""
    own = f"{game}.print.{what}.{kind}"
    return text(own if own in catalogue("en") else f"print.{what}.{kind}")


def parts_of(job: AnyJob, kind: str, *, again: bool = False, boxed: Collection[str] = ()) -> Iterator[Part]:
    """`again` is for the later batches of a large fleet, which repeat nothing that is not about their ships.

    `boxed` are the keys whose boxes are on other pages.
    """
    prints = prints_for(job.game)
    if again and kind not in ABOUT["fleet"]:
        return
    if kind in prints.sheets:
        yield from _one_of_each(prints.sheets[kind](job)) if job.blank else prints.sheets[kind](job)
    elif kind == "board" and prints.board:
        yield prints.board(job)
    elif kind == "counters":
        yield from piece_counters(job)
    elif kind == "record" and job.gm and not job.blank:
        yield from record_sheet(job, boxed)
    elif kind == "duplex-test":
        yield DuplexTest(text("print.kind.duplex-test"))


def _one_of_each(parts: Iterable[Part]) -> Iterator[Part]:
    """One blank ship's sheet serves for every ship."""
    seen = set()
    for part in parts:
        family = part.art.partition("-")[0] if isinstance(part, Sheet) and part.own else None
        if family is None or family not in seen:
            seen.add(family)
            yield part
