"""``weathergage import``."""

from pathlib import Path
from typing import Any

import click

from ..importing import SUBJECTS, import_file
from ..importing.corrections import Corrections, WordChoice
from ._shared import FILE, listing_problems, load_definitions, pack_option, read_bytes, tell, write_json


def _pairs(_context: click.Context, _option: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    if not all("=" in pair for pair in given):
        raise click.BadParameter("write it as NAME=VALUE")
    return {name.strip(): value.strip() for name, _, value in (pair.rpartition("=") for pair in given)}


@click.command("import")
@click.argument("what", type=click.Choice(list(SUBJECTS)))
@click.argument("file", type=FILE)
@click.option("-o", "--output", type=FILE, help="The JSON file to write. Default: standard output.")
@click.option(
    "--column",
    "columns",
    multiple=True,
    callback=_pairs,
    metavar="HEADER=FIELD",
    help="What a column holds, by its header or its number. No FIELD leaves it out.",
)
@click.option(
    "--word",
    "words",
    multiple=True,
    callback=_pairs,
    metavar="WORD=MATCH",
    help="What one of your words stands for, as in Veteran=B.",
)
@click.option("--notes", is_flag=True, help="Keep the columns that hold no field as notes.")
@click.option("--table", type=click.IntRange(1), help="Which of the file's tables or sheets to read, from 1.")
@click.option("--header", type=click.IntRange(0), help="The number of the row of headers, or 0 for none.")
@click.option("--skip-row", "left_out", type=int, multiple=True, help="A row to leave out, by its number.")
@click.option(
    "--keep-row", "kept", type=int, multiple=True, help="A row to read though it looks hidden, or like a total."
)
@click.option("--encoding", help="The file's encoding, such as utf-8, cp1252 or mac-roman.")
@click.option("--dice", help="The dice of a weather table whose header does not name them, such as 2d6.")
@click.option(
    "--scale",
    type=click.Choice(["percent", "d20", "small", "campaign"]),
    help="How a party's skills are written. Default: percent. `campaign` takes the scale of a --pack.",
)
@pack_option
def command(
    what: str, file: Path, output: Path | None, packs: tuple[Path, ...], words: dict[str, str], **said: Any
) -> None:
    """Turn a CSV, xlsx, xls, ods, Markdown or JSON table into a fleet, an army, a region's weather or a party."""
    definitions, raw = load_definitions(packs), read_bytes(file)
    corrections = Corrections(words=[WordChoice(word, match) for word, match in words.items()], **said)
    with listing_problems(file):
        imported = import_file(what, raw, definitions, corrections)
    for note in imported.notes:
        tell(note, err=True)
    write_json(imported.document, output)
