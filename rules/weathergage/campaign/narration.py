"""Changes to a ship or an army, put into words for the logbook."""

from collections.abc import Iterator

from ..core.data import Json, Name
from ..core.schemas import schema
from ..core.wording import Text, percent, text

_GRADES = schema("army.json#/$defs/unit")["properties"]["morale"]["x-options"]


def ship_lines(name: Name, before: Json, after: Json) -> Iterator[Text]:
    parts = []
    if after["status"] != before["status"]:
        parts.append(text(f"campaign.change.{after['status']}"))
    if fewer := before["hands"] - after["hands"]:
        key = "campaign.change.hands_lost" if fewer > 0 else "campaign.change.hands_gained"
        parts.append(text(key, count=abs(fewer), left=after["hands"]))
    if after["morale"] != before["morale"]:
        parts.append(text("campaign.change.morale", old=before["morale"], new=after["morale"]))
    if after["damage"] != before["damage"]:
        parts.append(text("campaign.change.damage", percent=percent(after["damage"])))
    if after.get("provisions") is not None and after["provisions"] != before.get("provisions"):
        parts.append(text("campaign.change.provisions", count=after["provisions"]))
    if parts:
        yield text("campaign.line.changed", name=name, changes=parts)


def paired(before: list[Json], after: list[Json]) -> Iterator[tuple[Json, Json | None]]:
    """Each unit with what it became, or None."""
    survivors = {unit["id"]: unit for unit in after}
    return ((unit, survivors.get(unit["id"])) for unit in before)


def army_lines(name: Name, before: Json, after: Json) -> Iterator[Text]:
    old, new = (sum(unit["men"] for unit in side["units"]) for side in (before, after))
    if old != new:
        yield text("campaign.line.strength", name=name, old=old, new=new)
    for unit, became in paired(before["units"], after["units"]):
        if became is None:
            yield text("campaign.line.unit_lost", name=unit["name"])
        elif parts := list(_honours(unit, became)):
            yield text("campaign.line.changed", name=unit["name"], changes=parts)


def _honours(unit: Json, became: Json) -> Iterator[Text]:
    if became["morale"] != unit["morale"]:
        yield text("campaign.change.grade", grade=_GRADES[became["morale"]])
    if became["points"] > unit["points"]:
        yield text("campaign.change.points", points=became["points"])
    if became["citations"] > unit["citations"]:
        yield text("campaign.change.citations", count=became["citations"])
