"""What the sheets of a battle share."""

from collections.abc import Iterator
from typing import Any, TypeAlias, cast

from weathergage.core.wording import Text, text
from weathergage.mass_battle.game import MassBattle
from weathergage.mass_battle.shapes import Side, Unit, View
from weathergage.mass_battle.tables import Tables

from ..jobs import Job

BattleJob: TypeAlias = Job[View]

UNITS_A_PAGE = 20


def words(key: str, /, **parameters: Any) -> Text:
    return text(f"mass_battle.print.{key}", **parameters)


def term(key: str) -> Text:
    """A word that the game itself uses."""
    return text(f"mass_battle.{key}")


def rules_of(job: BattleJob) -> Tables:
    return cast(MassBattle, job.match.game).tables(job.match.state)


def known_sides(job: BattleJob) -> list[Side]:
    return [side for side in job.view["sides"] if side["known"] and job.wanted(side["id"])]


def pages_of(job: BattleJob, kind: str) -> Iterator[tuple[Side, list[Unit], Text]]:
    """Each known side with its units, a page at a time, and the page's subtitle."""
    for side in known_sides(job)[: 1 if job.blank else None]:
        units = side["units"][: UNITS_A_PAGE if job.blank else None]
        for first in range(0, len(units), UNITS_A_PAGE):
            page = units[first : first + UNITS_A_PAGE]
            title = words(f"title.{kind}")
            if side["commander"]:
                title = words("led_by", title=title, commander=side["commander"])
            span = words("span", title=title, first=page[0]["id"], last=page[-1]["id"])
            yield side, page, span if len(units) > UNITS_A_PAGE else title


def spare_rows(job: BattleJob, units: list[Unit]) -> int:
    """A blank sheet has a whole page of rows, however small the army that it was made from."""
    return UNITS_A_PAGE - len(units) if job.blank else 0


def place_of(job: BattleJob, unit: Unit) -> str:
    """During deployment, where it has been told to stand."""
    order = unit.get("order")
    return order["to"] if order and job.view["phase"] == "deployment" else unit["place"]
