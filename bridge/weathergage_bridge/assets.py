"""The files that browsers load: the same paths on the bridge's page as in the module's and the extension's zips."""

import io
import json
import zipfile
from collections.abc import Iterable, Mapping
from functools import cache
from importlib import metadata
from pathlib import Path, PurePosixPath

from weathergage.core.data import data_folder
from weathergage.core.wording import LANGUAGES, catalogue

MODULE = data_folder(__file__, "vtt_module")
SHARED = ("panels", "relay", "lang", "fonts")
#: Templates of the manifests that are written at the top of a zip. The Forge has refused a package with a second one.
_MANIFESTS = ("foundry/module.json", "roll20/manifest.json")

#: Stated here because Windows takes these from its registry, where .js is often text/plain.
MEDIA_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".css": "text/css",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".ttf": "font/ttf",
    ".txt": "text/plain",
}


@cache
def version() -> str:
    return metadata.version("weathergage")


@cache
def _sources() -> dict[str, Path | bytes]:
    from weathergage_printables.typefaces import font_files

    found: dict[str, Path | bytes] = {
        path.relative_to(MODULE).as_posix(): path for path in sorted(MODULE.rglob("*")) if path.suffix in MEDIA_TYPES
    }
    for name, path in font_files().items():
        found[f"fonts/{name}.ttf"] = path
        # The fonts' licence must travel with every copy of them.
        found[f"fonts/{name.partition('-')[0]}-licence.txt"] = path.parents[1] / "LICENSE"
    for lang in LANGUAGES:
        patterns = {key: pattern for key, pattern in catalogue(lang).items() if key.startswith("ui.")}
        found[f"lang/{lang}.json"] = json.dumps(patterns, ensure_ascii=False).encode()
    return found


def read(path: str) -> bytes | None:
    """One file by its path in the module. Only listed paths are served, so none can lead outside it."""
    source = _sources().get(path)
    return source.read_bytes() if isinstance(source, Path) else source


def media_type(path: str) -> str:
    return MEDIA_TYPES[PurePosixPath(path).suffix]


def bundle(folders: Iterable[str], extras: Mapping[str, bytes] | None = None, *, root: str = "") -> bytes:
    """A zip of the panels, wording and fonts with some hosts' `folders` and `extras`, all under `root`."""
    wanted = (*SHARED, *folders)
    paths = [path for path in _sources() if path.partition("/")[0] in wanted and path not in _MANIFESTS]
    files = {path: read(path) or b"" for path in paths} | dict(extras or {})
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for path, content in files.items():
            entry = zipfile.ZipInfo(f"{root}/{path}" if root else path)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED, 1)
    return packed.getvalue()
