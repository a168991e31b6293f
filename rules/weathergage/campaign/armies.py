"""An army between battles: what a battle leaves of its roster, and refilling its ranks from the purse."""

from collections.abc import Iterator

from ..core.data import Json
from ..core.definitions import Definitions
from ..core.errors import NotOpen
from ..core.ids import identified
from ..core.wording import say, text
from ..mass_battle import replacements
from ..mass_battle.state import Supply
from .ledger import Ledger
from .shapes import RefillOffer, RefillQuote

SUPPLIES = replacements.SUPPLIES
#: The most citations that a unit is offered to spend on its recruits.
_MOST_SPENT = 3


def roster(army: Json, definitions: Definitions) -> list[Json]:
    """An army's units with their ids and banked citations: a unit raised at some grade has that grade's total."""
    totals = definitions.get("rules", "mass_battle")["experience"]["totals"]
    units = identified(army, kind="army")["units"]
    return [unit | {"citations": max(unit.get("citations", 0), totals[unit["morale"]])} for unit in units]


def men_short(army: Json) -> int:
    return sum(map(replacements.missing, army["units"]))


def usual_supply(army: Json) -> str:
    return str(army.get("replacements", SUPPLIES[-1]))


def with_usual_supply(army: Json, supply: str | None) -> Json:
    return army if supply in (None, usual_supply(army)) else army | {"replacements": supply}


def rosters_after(army: Json, result: Json, began: Json, rules: Definitions) -> dict[str, list[Json]]:
    """Its units after a battle, for each answer on replacements. Those that stayed at home stay as they are."""
    records, units = dict(_by_id(result["fielded"], began)), roster(army, rules)

    def after(unit: Json, supply: Supply) -> Json | None:
        record = records.get(unit["id"])
        return unit if record is None else replacements.carried(unit, record, supply, rules)

    return {supply: [left for unit in units if (left := after(unit, supply))] for supply in SUPPLIES}


def _by_id(fielded: list[Json], began: Json) -> Iterator[tuple[str, Json]]:
    """A battle of format 1 knows its units by name alone: each is then the one that bore it when the battle began."""
    namesakes: dict[str, list[str]] = {}
    for unit in identified(began, kind="army")["units"]:
        namesakes.setdefault(say(unit["name"], "en"), []).append(unit["id"])
    for record in fielded:
        if record.get("id"):
            yield record["id"], record
        elif keys := namesakes.get(say(record["name"], "en")):
            yield keys.pop(0), record


def refill_offer(army: Json, definitions: Definitions) -> RefillOffer:
    return {
        "supply": usual_supply(army),
        "units": [_quote(unit, definitions) for unit in roster(army, definitions) if replacements.missing(unit)],
    }


def _quote(unit: Json, definitions: Definitions) -> RefillQuote:
    spendable = replacements.spendable(unit, definitions)
    return {
        "id": unit["id"],
        "name": unit["name"],
        "men": unit["men"],
        "missing": replacements.missing(unit),
        "points": unit["points"],
        "options": [
            {"supply": supply, "spend": spend, "points": after["points"], "cost": cost}
            for supply in SUPPLIES[1:]
            for spend in range(min(spendable, _MOST_SPENT) + 1)
            for after, cost in [replacements.refilled(unit, supply, definitions, spend)]
        ],
    }


def refill(key: str, order: Json, ledger: Ledger) -> None:
    """Bring the ``units`` ordered up to strength, or all that are short. The GM may overrule the ``cost``."""
    army, cost, units = ledger.now.get("army", key), 0.0, []
    asked = {one["id"]: one for one in order["units"]} if "units" in order else None
    for unit in roster(army, ledger.now):
        terms = order if asked is None else asked.get(unit["id"])
        if terms is not None and (count := replacements.missing(unit)):
            spend = min(terms.get("spend", 0), replacements.spendable(unit, ledger.now))
            unit, price = replacements.refilled(unit, terms.get("supply", SUPPLIES[1]), ledger.now, spend)
            ledger.tell(text("campaign.line.refilled", name=unit["name"], count=count))
            cost += price
        units.append(unit)
    if not ledger.lines:
        raise NotOpen("campaign.ranks_full", name=army.get("name", key))
    ledger.gain(-order.get("cost", cost))
    ledger.put(army | {"units": units})
