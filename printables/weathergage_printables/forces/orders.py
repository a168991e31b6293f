"""An orders card for each captain: what the bots would do, for a GM to follow without a computer."""

from collections.abc import Iterator

from weathergage.core.data import Json
from weathergage.core.definitions import Definitions
from weathergage.core.wording import text

from ..drawing import Block, Columns, Para, Slip, Steps
from ..jobs import prints_for


def orders_cards(force: Json, definitions: Definitions) -> Iterator[Slip]:
    for ship in (entry for entry in force["entries"] if entry["field"] == "ships"):
        columns = [blocks for game in force["games"] if (blocks := _orders(ship, game, definitions))]
        who = text(f"core.temperament.{ship['temperament']}")
        subtitle = [text("generate.print.orders"), *([ship["captain"]] if ship["captain"] else []), who]
        if columns:
            blocks = [Columns(*columns, weights=[2, *[1] * (len(columns) - 1)], gap=1)]
            yield Slip(ship["name"], blocks, subtitle, ship["art"], tag=ship["code"], size=8)


def _orders(ship: Json, game: str, definitions: Definitions) -> list[Block]:
    orders_of = prints_for(game).orders
    if orders_of is None:
        return []
    percent, orders = orders_of(ship, definitions)
    nerve = text("generate.print.breaks" if percent else "generate.print.never_breaks", percent=percent)
    return [Para(nerve, text(f"generate.print.{game}")), Steps(orders)]
