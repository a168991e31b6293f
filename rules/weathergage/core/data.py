"""Where the bundled files are, and the types of plain data."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeAlias

Json: TypeAlias = dict[str, Any]
#: A user's own text, or ``{"en": ..., "fr": ...}`` for the names that we supply.
Name: TypeAlias = str | dict[str, str]

#: The version that the database and every exported file carry.
FORMAT = 2


def data_folder(package_file: str, name: str) -> Path:
    """A bundled folder: inside the installed package if it is there, else at the top of the checkout."""
    package = Path(package_file).resolve().parent
    installed = package / "_data" / name
    return installed if installed.is_dir() else package.parents[1] / name


TEMPLATES = data_folder(str(Path(__file__).parent), "templates")


def strings_in(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for item in data.values() if isinstance(data, dict) else data:
            yield from strings_in(item)
