"""What the commands share: the user's language, reading their files, and writing ours whole."""

import json
import locale
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import click

from weathergage import Refusal, check
from weathergage.core import limits
from weathergage.core.data import Json
from weathergage.core.definitions import Definitions, bundled, entries
from weathergage.core.errors import BadInput, Invalid, NotFound, Problem, TooLarge, place
from weathergage.core.reading import read_json_file
from weathergage.core.wording import Text, say, text

FILE = click.Path(path_type=Path)

pack_option = click.option(
    "--pack", "packs", type=FILE, multiple=True, help="A file of your own definitions and house rules to use."
)


def user_language() -> str:
    """The language of messages: WEATHERGAGE_LANG, or else the system's."""
    with suppress(ValueError):
        named = os.environ.get("WEATHERGAGE_LANG") or locale.getlocale()[0] or ""
        if named.lower().startswith("fr"):
            return "fr"
    return "en"


def tell(words: Text, *, err: bool = False) -> None:
    click.echo(say(words, user_language()), err=err)


@contextmanager
def in_file(path: Path) -> Iterator[None]:
    """Put a file's name in front of any refusal."""
    try:
        yield
    except Refusal as refusal:
        raise BadInput("in_file", file=str(path), what=refusal.text) from None


def located(path: Path, problem: Problem) -> Text:
    """A problem, after the file's name and its place in the file."""
    at, what = problem
    placed = text("core.problem_at", place=place(at), what=what) if at else what
    return text("error.in_file", file=str(path), what=placed)


@contextmanager
def listing_problems(path: Path) -> Iterator[None]:
    """As `in_file`, but every problem of an invalid file gets a line of its own."""
    with in_file(path):
        try:
            yield
        except Invalid as invalid:
            for problem in invalid.problems:
                tell(located(path, problem), err=True)
            raise click.exceptions.Exit(1) from None


def read_bytes(path: Path, limit: int = limits.FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            raw = file.read(limit + 1)
    except OSError as error:
        raise BadInput("cannot_read", file=str(path), cause=error.strerror) from None
    if len(raw) > limit:
        with in_file(path):
            raise TooLarge("too_large", megabytes=limit // 2**20)
    return raw


def read_document(path: Path, definitions: Definitions) -> Json:
    """A checked document of any kind."""
    raw = read_bytes(path)
    with in_file(path):
        return check(read_json_file(raw), definitions)


def load_definitions(packs: Iterable[Path]) -> Definitions:
    """The bundled definitions, with each pack or single definition laid over them in turn."""
    definitions = bundled()
    for path in packs:
        document = read_document(path, definitions)
        if any("id" not in entry for entry in entries(document)):
            with in_file(path):
                raise Invalid([(["id"], text("problem.required"))])
        definitions = definitions.overlay([document])
    return definitions


def document_named(name: str, definitions: Definitions, kind: str | None = None) -> Json:
    """A bundled scenario, or else the document in that file, which must be of `kind` if one is given."""
    scenarios = definitions.all("scenario")
    if name in scenarios:
        return scenarios[name]
    if not os.path.exists(name):  # noqa: PTH110 - unlike Path.exists, it never raises on a name that is too long
        raise NotFound("no_such_scenario", name=name, known=sorted(scenarios))
    document = read_document(Path(name), definitions)
    if kind not in (None, document["kind"]):
        with in_file(Path(name)):
            raise BadInput("wrong_kind", found=document["kind"], wanted=kind)
    return document


def write_whole(path: Path, content: bytes) -> None:
    """Write a file in full or not at all."""
    partial = path.parent / f".weathergage-{os.getpid()}.part"
    try:
        if path.exists() and not path.is_file():
            # A device or a pipe must be written to, not replaced; a folder gets its plain refusal.
            path.write_bytes(content)
            return
        partial.write_bytes(content)
        partial.replace(path)
    except OSError as error:
        raise BadInput("cannot_write", file=str(path), cause=error.strerror) from None
    finally:
        with suppress(OSError):
            partial.unlink()


def write_json(data: Any, path: Path | None) -> None:
    """JSON in UTF-8, whatever the console's encoding, to a file or else to standard output."""
    content = (json.dumps(data, ensure_ascii=False, indent=2) + "\n").encode()
    if path is None:
        sys.stdout.buffer.write(content)
        sys.stdout.buffer.flush()
    else:
        write_whole(path, content)
