"""The Foundry module, and a weather table worded for any VTT's own rollable tables."""

import json
from typing import TypedDict

from flask import Response, request

from weathergage.checking import check
from weathergage.core.data import Json
from weathergage.core.wording import LANGUAGES, Text, catalogue, say, text
from weathergage.voyage.regions import weather_table
from weathergage.voyage.state import Weather
from weathergage.voyage.tables import weather_of
from weathergage.voyage.weather import name_of

from .. import assets
from ..api import ID, OBJECT, Call, Routes, as_download, fields
from ._shared import definitions_for

routes = Routes(__name__)

_OWN_WORDING = "foundry."


@routes.get("/foundry/module.json", access="open", in_api=False)
def manifest(_call: Call) -> Json:
    template: Json = json.loads((assets.MODULE / "foundry" / "module.json").read_bytes())
    return template | {
        "version": assets.version(),
        "manifest": f"{request.host_url}foundry/module.json",
        "download": f"{request.host_url}foundry/weathergage.zip",
    }


def _wording(lang: str) -> Json:
    """The host's own words, under the prefix that keeps them apart from other modules'."""
    return {
        f"WEATHERGAGE.{key.removeprefix(_OWN_WORDING)}": pattern
        for key, pattern in catalogue(lang).items()
        if key.startswith(_OWN_WORDING)
    }


@routes.get("/foundry/weathergage.zip", access="open", in_api=False)
def module_zip(call: Call) -> Response:
    written = {"module.json": manifest(call)} | {f"foundry/lang/{lang}.json": _wording(lang) for lang in LANGUAGES}
    extras = {path: json.dumps(content, ensure_ascii=False, indent=2).encode() for path, content in written.items()}
    return as_download(assets.bundle(["foundry"], extras), "application/zip", "weathergage", "zip")


def _figures(weather: Weather) -> Text:
    if weather.difficulty is None:
        return text("tabletop.no_roll", success=weather.success)
    failure = text("tabletop.either_way", days=abs(weather.failure)) if weather.drift else weather.failure
    return text("tabletop.roll", difficulty=weather.difficulty, success=weather.success, failure=failure)


RollableRow = TypedDict("RollableRow", {"from": int, "to": int, "name": str, "description": str})


class RollableTable(TypedDict):
    name: str
    formula: str
    rows: list[RollableRow]


class ActorToken(TypedDict):
    uuid: str
    token: str


class ShipTokens(TypedDict):
    tokens: dict[str, ActorToken]


@routes.post("/tabletop/table", body=fields("document", document=OBJECT), harmless_twice=True)
def word_table(call: Call) -> RollableTable:
    """A weather table as a formula and worded rows."""
    region = check(call.body["document"] | {"kind": "weather"})
    table = weather_table(region)
    rows: list[RollableRow] = [
        {
            "from": low,
            "to": high,
            "name": say(name_of(weather), call.lang),
            "description": say(_figures(weather), call.lang),
        }
        for weather, (low, high) in zip(map(weather_of, region["rows"]), table.spans, strict=True)
    ]
    return {"name": say(region["name"], call.lang), "formula": str(table.dice), "rows": rows}


@routes.get("/tabletop/tokens", query=fields(campaign=ID))
def list_tokens(call: Call) -> ShipTokens:
    """The actor whose token each ship uses, by the ship's id."""
    ships = definitions_for(call).all("ship")
    return {"tokens": {key: ship["actor"] for key, ship in ships.items() if "token" in ship.get("actor", ())}}
