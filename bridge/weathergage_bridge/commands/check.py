"""``weathergage check``."""

from pathlib import Path

import click

from weathergage import check
from weathergage.checking import warnings
from weathergage.core.errors import Invalid, Problem, place
from weathergage.core.reading import read_json_file
from weathergage.core.wording import Text, text

from ._shared import FILE, in_file, load_definitions, pack_option, read_bytes, tell


@click.command("check")
@click.argument("file", type=FILE)
@pack_option
def command(file: Path, packs: tuple[Path, ...]) -> None:
    """Check a ship, army, scenario, table or pack, and list what is wrong or odd in it."""
    definitions, raw = load_definitions(packs), read_bytes(file)
    with in_file(file):
        try:
            document = check(read_json_file(raw), definitions)
        except Invalid as invalid:
            for problem in invalid.problems:
                tell(_located(file, problem), err=True)
            raise click.exceptions.Exit(1) from None
    tell(text("bridge.checked", file=str(file), kind=document["kind"]))
    for warning in warnings(document, definitions):
        tell(text("bridge.warning", what=_located(file, warning)), err=True)


def _located(file: Path, problem: Problem) -> Text:
    path, what = problem
    return text(
        "error.in_file", file=str(file), what=text("core.problem_at", place=place(path), what=what) if path else what
    )
