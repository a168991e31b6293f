"""Write the panels' types from the Python ones: ``python -m tools.generate_types [--check] [GAME | replies]...``."""

import argparse
import json
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import msgspec

from weathergage.core.data import Json
from weathergage.core.schemas import action_types, schema
from weathergage.games import GAMES, game_class

ROOT = Path(__file__).resolve().parents[1]
PANELS = ROOT / "vtt_module" / "panels"


def definitions_of(types: Iterable[Any]) -> Json:
    """The JSON Schema of those types and of all that they hold, by name."""
    return msgspec.json.schema_components(list(types), ref_template="#/$defs/{name}")[1]


def actions_of(game: str) -> Json:
    return {"anyOf": [schema(f"{game}.actions.json#/$defs/{kind}") for kind in action_types(game)]}


def schemas_of(name: str) -> tuple[Path, Json]:
    """Where the types of a game, or of the bridge's replies, are written, and their schemas."""
    if name == "replies":
        from weathergage_bridge.app import topics
        from weathergage_bridge.openapi import reply_types

        return PANELS / "replies.d.ts", definitions_of(reply_types(topics())) | {"CoreAction": actions_of("core")}
    shapes = definitions_of([game_class(name).view_type]) | {"Action": actions_of(name)}
    return PANELS / "games" / name / "shapes.d.ts", shapes


def typescript(schemas: list[Json]) -> list[str]:
    command = ["node", str(ROOT / "tools" / "typescript_of.js")]
    written: list[str] = json.loads(subprocess.check_output(command, input=json.dumps(schemas).encode(), cwd=ROOT))
    return written


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=[*GAMES, "replies"])
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a file is stale")
    options = parser.parse_args()
    wanted = dict(map(schemas_of, options.names))
    stale = 0
    for path, source in zip(wanted, typescript(list(wanted.values())), strict=True):
        if not options.check:
            path.write_text(source, encoding="utf-8", newline="\n")
        elif not path.exists() or path.read_text(encoding="utf-8") != source:
            print(f"{path.relative_to(ROOT)} is stale: run python -m tools.generate_types")
            stale += 1
    return 1 if stale else 0


if __name__ == "__main__":
    sys.exit(main())
