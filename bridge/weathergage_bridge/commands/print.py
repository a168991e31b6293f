"""``weathergage print``."""

import math
from pathlib import Path
from typing import Any

import click

from weathergage import Match
from weathergage.core.data import Json
from weathergage.core.definitions import Definitions
from weathergage.core.errors import BadInput
from weathergage.core.seats import GM
from weathergage.core.wording import LANGUAGES
from weathergage.games import GAMES
from weathergage_printables.options import BOARD_MODES, CARD_MODES, CELLS, FLIPS, OFFSET_LIMIT, PAPERS, Options

from ._shared import (
    FILE,
    document_named,
    in_file,
    load_definitions,
    pack_option,
    read_bytes,
    user_language,
    write_whole,
)

_OFFSET = click.FloatRange(-OFFSET_LIMIT, OFFSET_LIMIT)


def _printable(name: str, definitions: Definitions) -> Json:
    """Whatever the print screen offers by name, or else a file."""
    kinds = ("scenario", "weather", "ship", "fleet", "army")
    named = next((definitions.get(kind, name) for kind in kinds if name in definitions.all(kind)), None)
    return named or document_named(name, definitions)


@click.command("print")
@click.argument("kind")
@click.argument("source", metavar="[NAME|FILE]", required=False)
@click.option("-o", "--output", type=FILE, required=True, help="The PDF. A board may also go to .png or .dd2vtt.")
@click.option("--paper", type=click.Choice(list(PAPERS), case_sensitive=False), default="a4", show_default=True)
@click.option("--lang", type=click.Choice(LANGUAGES), default=user_language, help="The language of the sheets.")
@click.option("--game", type=click.Choice(GAMES), help="Which game's sheets, for a ship, a fleet or no source.")
@click.option("--seat", default=GM, help="Whose copy: gm, players, public or a side. Only the GM's holds secrets.")
@click.option("--blank", is_flag=True, help="Leave out names and figures, to fill in by hand.")
@click.option("--colour", "--color", "colour", is_flag=True, help="Print in colour rather than in little ink.")
@click.option("--fillable", is_flag=True, help="Add fields to type in.")
@click.option("--picture", type=FILE, help="An image or a flag, for sheets that have none of their own.")
@click.option("--with", "add", multiple=True, metavar="KIND", help="Add a kind of sheet to the kit.")
@click.option("--without", "drop", multiple=True, metavar="KIND", help="Leave a kind of sheet out of the kit.")
@click.option(
    "--board",
    type=click.Choice(BOARD_MODES),
    help="A page or two with small counters, one page, full-size tiles, A3, or one full-size page.",
)
@click.option("--cell", type=click.Choice(list(CELLS)), default="25mm", show_default=True, help="A full-size cell.")
@click.option("--cards", type=click.Choice(CARD_MODES), default="single", show_default=True)
@click.option("--flip", type=click.Choice(FLIPS), default="short", show_default=True, help="Duplex: the edge turned.")
@click.option("--offset", type=(_OFFSET, _OFFSET), default=(0, 0), metavar="RIGHT DOWN", help="Duplex: shift, in mm.")
@click.option("--font", help="A TrueType font for characters that the built-in ones lack.")
@pack_option
def command(
    kind: str,
    source: str | None,
    output: Path,
    game: str | None,
    seat: str,
    picture: Path | None,
    packs: tuple[Path, ...],
    **chosen: Any,
) -> None:
    """Print a scenario, a ship, a fleet, an army or a weather table, from a file or by its bundled name.

    KIND is kit (all that a game needs), ship, cards, weather, board, roster, counters or reference. Some games have
    more, and an unknown KIND lists them.
    """
    from weathergage_printables import shop
    from weathergage_printables.drawing.images import read_picture

    if any(math.isnan(shift) for shift in chosen["offset"]):
        raise click.BadParameter("it must be two numbers", param_hint="--offset")
    definitions = load_definitions(packs)
    document = _printable(source, definitions) if source else None
    if picture:
        chosen["picture"] = read_bytes(picture)
        with in_file(picture):
            read_picture(chosen["picture"])
    options = Options(**{name: value for name, value in chosen.items() if value is not None})
    if output.suffix.lower() in (".png", ".dd2vtt"):
        if kind != "board" or document is None or document["kind"] != "scenario":
            raise BadInput("print.only_boards")
        from weathergage_printables import pictures

        match = Match.start(document, 0, definitions)
        draw = pictures.board_png if output.suffix.lower() == ".png" else pictures.universal_vtt
        write_whole(output, draw(match, options))
        return
    printout = shop.print_document(document, kind, options, seat, game or "", definitions)
    write_whole(output, printout.pdf)
    for warning in printout.warnings:
        click.echo(warning, err=True)
