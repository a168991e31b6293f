"""The log: where the voyage stands, and a line for each day."""

from collections.abc import Iterator
from typing import Any

from weathergage.core.wording import text
from weathergage.voyage.shapes import DayView

from ..drawing import Field, Fields, Slip, Table
from .rule_text import VoyageJob, words


def passage(job: VoyageJob) -> Any:
    view = job.view
    if view["from"] and view["to"] and not job.blank:
        return words("passage", origin=view["from"], destination=view["to"])
    return None


def log(job: VoyageJob) -> Iterator[Slip]:
    view = job.view
    today = view["weather"]
    now = [
        Field(text("voyage.value.day"), view["day"] or None, "day"),
        Field(text("voyage.value.weather"), today["name"] if today else None, "weather", span=3),
        Field(text("voyage.value.length"), None if job.source else view["length"], "length", span=2),
        Field(text("voyage.value.region"), view["region"]["name"], "region", span=2),
        *_course(job),
    ]
    names = {ship["seat"]: ship["name"] if len(view["ships"]) > 1 else None for ship in view["ships"]}
    rows = [
        [
            leg["day"],
            None,
            _weather_name(leg),
            None,
            {True: text("core.success"), False: text("core.failure"), None: "—"}[leg["success"]],
            job.signed(leg["progress"]),
            leg["left"],
            names[leg["ship"]],
        ]
        for leg in view["trail"][-4:]
    ]
    headers = [text("voyage.value.day"), f"d{view['rules']['change_die']}"]
    headers += map(words, ("wind", "difficulty", "roll", "made", "left", "remarks"))
    table = Table(headers, [] if job.blank else rows, "cclccccl", (10, 9, 44, 17, 19, 17, 17, 48), 8, fill=True)
    yield Slip(words("log"), [Fields(now, 8), table], passage(job), size=8)


def _course(job: VoyageJob) -> Iterator[Field]:
    if route := job.view["route"]:
        way, port = "back" if route["bound"] == route["leg"] - 1 else "to", route["places"][route["bound"]]["name"]
        yield Field(
            text("voyage.value.course"),
            text(f"voyage.value.course.{way}", leg=route["leg"], port=port),
            "course",
            span=6,
        )
        yield Field(text("voyage.value.ashore"), job.match.state.ashore, "ashore", span=2)


def _weather_name(leg: DayView) -> Any:
    wind = text(f"voyage.wind.{leg['wind']}")
    if not leg["direction"]:
        return wind
    return text("voyage.wind_from", wind=wind, direction=text(f"voyage.from.{leg['direction']}"))
