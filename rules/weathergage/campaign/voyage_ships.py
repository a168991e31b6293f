"""Keeping a voyage under way and the campaign in step, whenever a fight or a port comes between them."""

from ..core.data import Json
from ..core.ships import ship_of
from ..core.wording import text
from ..voyage.ashore import as_it_stands
from ..voyage.state import Passage, Ship
from .changes import without_nulls
from .ledger import Ledger, Sailing
from .narration import ship_lines
from .party import carries_damage, coin_of, condition, tariff
from .played import Played
from .port import provisions_price
from .proposals import is_the_same_ship, ship_after

#: What a voyage's own copy of a ship never overrides, since it is bought and sold through the purse.
_ALWAYS_THE_LIBRARYS = ("id", "kind", "format", "origin", "goods", "upgrades", "picture")


def _id_in_fights(ship: Ship, played: Played, ledger: Ledger) -> str:
    """Her id in the library, or one made from her seat if she is only this voyage's."""
    is_kept = ship.source in ledger.now.all("ship")
    if ship.source and is_kept and is_the_same_ship({"id": ship.source, "hull": ship.hull}, played.pinned):
        return ship.source
    return f"voyage-{ship.seat.rpartition('/')[2]}"


def muster(voyage: Passage, played: Played, ledger: Ledger) -> bool:
    """Carry what the voyage has done so far into the ledger, and list its ships there. Returns whether it did any."""
    results, before = {result["seat"]: result for result in played.consequences}, len(ledger.lines)
    for at, ship in enumerate(voyage.ships):
        if not ship.afloat:
            continue
        key, result = _id_in_fights(ship, played, ledger), results[ship.seat]
        # One ship of the library may stand for several in a voyage: only the first is she.
        key = f"voyage-ship{at + 1}" if key in ledger.sailing else key
        own = as_it_stands(ship, played.pinned)
        if "provisions" not in result["changes"]:
            own.pop("provisions", None)
        if key in ledger.now.all("ship"):
            _carry_over(key, result, played, ledger)
            own = _as_adapted(ledger.now.get("ship", key), own, _adapted_fields(at, played))
        else:
            own = ship_of(own, ledger.now) | {"id": key}
        if not carries_damage(ledger.now):
            own.pop("damage", None)
        ledger.sailing[key] = Sailing(ship.seat, own, ship.most_provisions, ship.prize)
    pay_for_provisions(played, ledger)
    is_changed = any(result["changes"] != result["began"] for result in results.values() if not result["lost"])
    return is_changed or len(ledger.lines) > before


def _carry_over(key: str, result: Json, played: Played, ledger: Ledger) -> None:
    ship = ledger.now.get("ship", key)
    before, began = condition(ship, ledger.now), result["began"]
    if "provisions" in began:
        before["provisions"] = ship.get("provisions", began["provisions"])
    after = ship_after(ship, before, began, result["changes"], ledger.now, played.pinned)
    for words in ship_lines(ship["name"], before, after):
        ledger.tell(words)
    ledger.change_ship(key, before, after)


def _adapted_fields(at: int, played: Played) -> list[str]:
    """The fields in which the voyage's set-up departed from the library's ship."""
    entries = (played.scenario or {}).get("ships", [])
    given = entries[at]["ship"] if at < len(entries) else None
    if not isinstance(given, dict):
        return []
    kept = played.pinned.all("ship").get(given.get("id", ""), given)
    return [name for name in given | kept if name not in _ALWAYS_THE_LIBRARYS and given.get(name) != kept.get(name)]


def _as_adapted(kept: Json, own: Json, adapted: list[str]) -> Json:
    return without_nulls(kept | {name: own.get(name) for name in (*adapted, "provisions", "damage")})


def pay_for_provisions(played: Played, ledger: Ledger) -> None:
    """For the food that a crew took on without the GM. The chandler takes what the purse holds, and no more."""
    for key, result in enumerate(played.consequences):
        if days := result.get("bought", {}).get("provisions"):
            ship = ledger.now.all("ship").get(result["id"] or "") or played.fielded(key)
            hands = condition(ship, played.pinned)["hands"] if ship else 0
            paid = min(provisions_price(days, hands, tariff(ledger.now)), ledger.purse)
            ledger.gain(-paid)
            ledger.tell(text("campaign.line.chandler", count=days, amount=paid, coin=coin_of(ledger.now)))


def fighting_ships(ledger: Ledger) -> list[Json]:
    """A prize keeps out of a fight, unless she is all that is left."""
    ships = list(ledger.sailing.values())
    fighting = [one for one in ships if not one.is_prize] or ships
    return [one.document for one in fighting]


def refit(ledger: Ledger) -> Json:
    """The action by which the voyage sails on with its ships as the ledger leaves them."""
    ships, gone = [], []
    for one in ledger.sailing.values():
        if one.gone:
            gone.append({"seat": one.seat, "why": one.gone})
            continue
        document = one.document | {"picture": None} | ({} if one.hull_is_set else {"damage": None})
        ships.append(without_nulls({"seat": one.seat, "ship": without_nulls(document)}))
    return without_nulls({"type": "refit", "ships": ships, "gone": gone or None, "days": ledger.days or None})
