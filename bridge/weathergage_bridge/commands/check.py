"""``weathergage check``."""

from pathlib import Path

import click

from weathergage import check
from weathergage.checking import warnings
from weathergage.core.reading import read_json_file
from weathergage.core.wording import text

from ._shared import FILE, listing_problems, load_definitions, located, pack_option, read_bytes, tell


@click.command("check")
@click.argument("file", type=FILE)
@pack_option
def command(file: Path, packs: tuple[Path, ...]) -> None:
    """Check a ship, army, scenario, table or pack, and list what is wrong or odd in it."""
    definitions, raw = load_definitions(packs), read_bytes(file)
    with listing_problems(file):
        document = check(read_json_file(raw), definitions)
    tell(text("bridge.checked", file=str(file), kind=document["kind"]))
    for warning in warnings(document, definitions):
        tell(text("bridge.warning", what=located(file, warning)), err=True)
