"""The print shop: any kind of sheet, for a game, a scenario or a document."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain
from typing import Any

from weathergage import Match, games
from weathergage.core.data import Json
from weathergage.core.definitions import Definitions, bundled
from weathergage.core.errors import BadInput, NotFound
from weathergage.core.game import box_numbers
from weathergage.core.seats import GM, PUBLIC
from weathergage.core.wording import text

from .documents import documents_of, jobs_for
from .drawing import Part
from .drawing.images import read_picture
from .drawing.pages import Press
from .jobs import AnyJob, Job, is_first_choice, players_seat, prints_for, seat_in
from .kinds import ABOUT, extras_of, kinds_of, label, parts_of
from .kit import print_kit
from .options import Options
from .press import Printout, print_parts, printing

_DOCUMENTS = ("scenario", *ABOUT)


def print_match(
    match: Match,
    kind: str,
    options: Options | None = None,
    seat: str = GM,
    code: str = "",
    *,
    since: Match | None = None,
    traced: bool = False,
) -> Printout:
    """A game as it stands and as a seat knows it. `code` is the short code of a saved game.

    `since` is the same game as it was last printed: a kit then holds only what has changed.
    """
    options, seat = _for_kind(options, kind), seat_in(match, seat)
    return _print([Job(match, seat, options, code)], kind, traced, Job(since, seat, options, code) if since else None)


def _for_kind(options: Options | None, kind: str) -> Options:
    options = options or Options()
    return replace(options, board="table") if kind == "kit" and not options.board else options


def print_document(
    document: Json | None,
    kind: str,
    options: Options | None = None,
    seat: str = GM,
    game: str = "",
    definitions: Definitions | None = None,
    *,
    traced: bool = False,
) -> Printout:
    """A checked scenario, ship, fleet, army or weather table. With None, the game's example."""
    definitions = definitions or bundled()
    game = _game_for(document, kind, game)
    if kind == "force" and document and document["kind"] in ("fleet", "army"):
        from .forces import force_pdf

        return force_pdf(document, options or Options(), definitions, gm=seat == GM, traced=traced)
    return _print(jobs_for(document, game, seat, _for_kind(options, kind), definitions), kind, traced)


def offer(game: str) -> Iterator[Json]:
    """A game's kinds of sheet, each with what it can be printed from."""
    for kind in ("force", *kinds_of(game)):
        documents = [each for each in documents_of(game) if kind in ABOUT[each]]
        documents += [] if kind == "force" else ["scenario", "game"]
        if documents:
            words = {"name": label(game, "kind", kind), "about": label(game, "who", kind)}
            kit = {"in_kit": kind in prints_for(game).kit, "for_kit": kind in extras_of(game)}
            yield {"id": kind, "documents": documents} | words | kit


def _can_print(game: str, document: Json | None) -> bool:
    if document is None:
        return True
    return document["game"] == game if document["kind"] == "scenario" else document["kind"] in documents_of(game)


def _game_for(document: Json | None, kind: str, game: str) -> str:
    """The likely game is asked first, since loading the others would take a good share of a short command."""
    if document and document["kind"] not in _DOCUMENTS:
        raise BadInput("print.not_printable", kind=document["kind"])
    if game in games.GAMES and _can_print(game, document):
        return game
    for each in () if game else filter(is_first_choice, games.GAMES):
        if _can_print(each, document) and kind in kinds_of(each):
            return each
    able = [each for each in games.GAMES if _can_print(each, document)]
    if game:
        raise BadInput("print.wrong_game", game=game, known=able)
    return next((each for each in able if kind in kinds_of(each)), able[0])


def _print(jobs: Iterable[AnyJob], kind: str, traced: bool, earlier: AnyJob | None = None) -> Printout:
    rest = iter(jobs)
    first = next(rest, None)
    if first is None:
        raise NotFound("print.nothing")
    known = kinds_of(first.game)
    if kind not in known:
        raise NotFound("print.unknown_kind", kind=kind[:40], game=text(f"{first.game}.name"), known=known)
    title = text("print.title", kind=label(first.game, "kind", kind), name=first.title)
    with printing(title, first.options, first.definitions, traced=traced) as (press, printout):
        _set_up(press, first)
        if kind == "kit":
            print_kit(press, chain([first], rest), earlier)
        else:
            print_parts(press, _parts(chain([first], rest), kind))
    return printout


def _parts(jobs: Iterator[AnyJob], kind: str) -> Iterator[Part]:
    for index, job in enumerate(jobs):
        yield from parts_of(job, kind, again=index > 0)


def _set_up(press: Press, job: AnyJob) -> None:
    match = job.match
    if job.options.picture:
        # A bad picture is refused even when no page of this kind would show it.
        read_picture(job.options.picture)
    press.credit = text(f"{job.game}.credit")
    carriers = (each for kind in ("ship", "army", "fleet", "scenario") for each in job.definitions.all(kind).values())
    press.pictures = {job.say(name): picture for name, picture in _pictures(list(carriers))}
    press.copy = None if job.blank else _copy(job)
    if job.code and not job.blank:
        press.code, press.clock = job.code, match.game.clock(match.state)
        press.pen.numbers = box_numbers(match.game.values(match.state))


def _pictures(data: Any) -> Iterator[tuple[Any, str]]:
    """The name and the picture of every ship or army in some documents, however deep. No game's state keeps them."""
    if isinstance(data, dict):
        if "picture" in data and "name" in data:
            yield data["name"], data["picture"]
        data = [data[key] for key in ("sides", "ships", "ship", "army") if key in data]
    for item in data if isinstance(data, list) else ():
        yield from _pictures(item)


def _copy(job: AnyJob) -> Any:
    if job.gm:
        return text("print.copy.gm")
    if job.seat in (PUBLIC, players_seat(job.match)):
        return text("print.copy.players")
    return text("print.copy.of", seat=next(seat.label for seat in job.match.seats() if seat.id == job.seat))
