"""Work in port: the yard's, by its own rules, and the market's and the quay's, by the ``port`` document."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from ..core.data import Json
from ..core.definitions import bundled
from ..core.errors import NotOpen
from ..core.events import told
from ..core.ids import with_ids
from ..core.scales import scale_of
from ..core.schemas import validate
from ..core.seats import GM
from ..core.ships import STATUSES, carries_pcs
from ..core.wording import LANGUAGES, Words, text
from . import plunder, shipyard
from .ledger import Ledger
from .narration import ship_lines
from .party import coin_of, condition, party_of, tariff
from .shapes import PortOffers, PortQuote


@dataclass(slots=True)
class PortOrder:
    """One ship in port, and the order given for her. The GM may overrule its ``cost`` and its ``days``."""

    key: str
    ledger: Ledger
    terms: Json

    @property
    def ship(self) -> Json:
        return self.ledger.ship(self.key)

    @property
    def hands(self) -> int:
        return int(condition(self.ship, self.ledger.now)["hands"])

    @property
    def tariff(self) -> Json:
        return tariff(self.ledger.now)

    def charge(self, cost: float, days: int, *, earns: bool = False) -> None:
        self.ledger.gain(self.terms.get("cost", cost) * (1 if earns else -1))
        self.ledger.days += self.terms.get("days", days) if self.ledger.sailing else 0

    def change_ship(self, changes: Json) -> None:
        if "hands" in changes:
            validate({"name": self.ship["name"], "hull": self.ship["hull"], "hands": changes["hands"]}, "ship.json")
        before = self.ship | condition(self.ship, self.ledger.now)
        self.ledger.change_ship(self.key, before, before | changes)
        for words in ship_lines(before["name"], before, condition(self.ship, self.ledger.now)):
            self.ledger.tell(words)


def offers(key: str, ledger: Ledger, foreman: int | None) -> PortOffers:
    """Each quote, in the group of those who would do the work, and the PCs who could lead it."""
    order, scale = PortOrder(key, ledger, {}), scale_of(ledger.now)
    return {
        "quotes": [*_yard_quotes(order, foreman), *_market_quotes(order), *_quay_quotes(order)],
        "foremen": [
            {"index": at, "name": name, "skill": skill, "written": scale.written(skill)}
            for at, name, skill in shipyard.foremen(order.ship, ledger.now)
        ],
    }


def work(key: str, terms: Json, ledger: Ledger, seed: str) -> None:
    order = PortOrder(key, ledger, terms)
    if terms["work"] in shipyard.WORKS:
        _use_the_yard(order, seed)
    else:
        _TRADES[terms["work"]](order)
    if ledger.days:
        ledger.tell(text("campaign.line.days", count=ledger.days))


def _quote(work: str, group: str, label: Words, cost: float, days: int) -> PortQuote:
    return {
        "work": work,
        "group": group,
        "label": label,
        "cost": cost,
        "days": days,
        "chance": None,
        "risk": None,
        "barred": None,
    }


def _yard_quotes(order: PortOrder, foreman: int | None) -> Iterator[PortQuote]:
    for one in shipyard.quotes(order.ship, order.ledger.now, foreman):
        # One stage from intact, a full repair is the same work.
        if one.work != "full_repair" or order.ship.get("status") == "badly_damaged":
            group = "repair" if "repair" in one.work else one.work.partition("_")[0]
            quote = _quote(one.work, group, one.label, one.cost, _days_in_the_yard(order, one.work))
            yield quote | {"chance": one.chance, "risk": one.risk, "barred": one.barred, "warning": one.warning}


def _days_in_the_yard(order: PortOrder, work: str) -> int:
    stages = STATUSES.index(order.ship.get("status", "intact")) if work == "full_repair" else 1
    return int(order.tariff["days"]["repair" if "repair" in work else "upgrade"] * stages)


def _use_the_yard(order: PortOrder, seed: str) -> None:
    """The order may give the foreman a ``modifier``, or a real ``roll``."""
    ship, terms, ledger = order.ship, order.terms, order.ledger
    # On a d100, 00 is 100.
    roll = (terms["roll"] or 100) if "roll" in terms else None
    foreman, modifier = terms.get("foreman"), terms.get("modifier", 0)
    done = shipyard.carry_out(ship, terms["work"], ledger.now, foreman=foreman, roll=roll, seed=seed, modifier=modifier)
    ledger.tell(text("campaign.line.work_done" if done.success else "campaign.line.work_botched", work=done.label))
    details = {lang: [line for event in told(done.events, GM, lang) for line in event["details"]] for lang in LANGUAGES}
    for both in zip(*details.values(), strict=True):
        ledger.tell(dict(zip(details, both, strict=True)))
    order.charge(done.cost, _days_in_the_yard(order, terms["work"]))
    # A repair makes good all her hull points, whatever count the library or a voyage has of them.
    ledger.change_ship(order.key, ship | ({"damage": 1} if "repair" in terms["work"] else {}), done.ship)


def _market_quotes(order: PortOrder) -> Iterator[PortQuote]:
    goods, days = with_ids(order.ship.get("goods", ())), order.tariff["days"]["sell"]
    if len(goods) > 1:
        yield _quote("sell", "market", text("campaign.port.sell_all"), _worth(goods), days) | {"earns": True}
    for lot in goods:
        label = text("campaign.port.sell", name=lot["name"], size=lot["size"])
        yield _quote("sell", "market", label, lot["worth"], days) | {"earns": True, "lot": lot["id"]}
    price = plunder.sale_price(order.ship, order.ledger.now) + _worth(goods)
    label = text("campaign.port.sell_ship_and_goods" if goods else "campaign.port.sell_ship", ship=order.ship["name"])
    warning = text("campaign.port.own_ship") if carries_pcs(order.ship, order.ledger.now) else None
    yield _quote("sell_ship", "market", label, price, days) | {"earns": True, "warning": warning}


def _worth(goods: list[Json]) -> float:
    return float(round(sum(lot["worth"] for lot in goods), 2))


def _sell(order: PortOrder) -> None:
    """One ``lot``, or all that is in the hold."""
    goods = with_ids(order.ship.get("goods", ()))
    sold = [lot for lot in goods if order.terms.get("lot") in (None, lot["id"])]
    if not sold:
        raise NotOpen("campaign.no_such_goods")
    _tell_of_sale(sold, order)
    order.charge(_worth(sold), order.tariff["days"]["sell"], earns=True)
    order.change_ship({"goods": [lot for lot in goods if lot not in sold] or None})


def _tell_of_sale(goods: list[Json], order: PortOrder) -> None:
    for lot in goods:
        order.ledger.tell(text("campaign.line.goods_sold", name=lot["name"], size=lot["size"]))


def _sell_ship(order: PortOrder) -> None:
    """With her goods. Her hands go back to the first of our other ships, or are paid off."""
    ship, ledger, hands = order.ship, order.ledger, order.hands
    company = [key for key, one in ledger.sailing.items() if not one.gone] or party_of(ledger.now)["ships"]
    if order.key not in company:
        raise NotOpen("campaign.not_ours", ship=ship["name"])
    goods = ship.get("goods", [])
    order.charge(plunder.sale_price(ship, ledger.now) + _worth(goods), order.tariff["days"]["sell"], earns=True)
    ledger.tell(text("campaign.line.ship_sold", ship=ship["name"]))
    _tell_of_sale(goods, order)
    if home := next((key for key in company if key != order.key), None):
        ledger.change_ship(home, {"hands": 0}, {"hands": hands})
        ledger.tell(text("campaign.line.hands_return", count=hands, ship=ledger.ship(home)["name"]))
    else:
        ledger.tell(text("campaign.line.paid_off", count=hands))
    ledger.discharge("ship", order.key)
    if order.key in bundled().all("ship"):
        ledger.change_ship(order.key, ship, ship | {"goods": None})
    elif order.key in ledger.now.all("ship"):
        ledger.remove("ship", order.key)
    if order.key in ledger.sailing:
        ledger.sailing[order.key].gone = "sold"


def _quay_quotes(order: PortOrder) -> Iterator[PortQuote]:
    coin, prices, days = coin_of(order.ledger.now), order.tariff["prices"], order.tariff["days"]
    if count := _hands_short(order):
        quote = _quote("hands", "quay", text("campaign.port.hands", count=count), count * prices["hand"], days["hands"])
        yield quote | {"count": count, "rate": text("campaign.port.each_hand", price=prices["hand"], coin=coin)}
    if count := _days_short(order):
        label, each = text("campaign.port.provisions", count=count), provisions_price(1, order.hands, order.tariff)
        quote = _quote(
            "provisions", "quay", label, provisions_price(count, order.hands, order.tariff), days["provisions"]
        )
        yield quote | {"count": count, "rate": text("campaign.port.each_day", price=each, coin=coin)}
    rate = plunder.share_rate(order.hands, order.ledger.now)
    yield _quote("share", "quay", text("campaign.port.share"), 0, 0) | {"rate": rate}


def _hands_short(order: PortOrder) -> int:
    return int(max(order.ledger.now.get("hull", order.ship["hull"])["hands"] - order.hands, 0))


def _days_short(order: PortOrder) -> int:
    sailing = order.ledger.sailing.get(order.key)
    full: int = sailing.most_provisions if sailing else order.tariff["store_days"]
    aboard: int = order.ship.get("provisions", full)
    # Between voyages nothing says how far she is bound, so a ship that keeps count can always take on more.
    return max(full - aboard, 0) or (full if "provisions" in order.ship and not sailing else 0)


def provisions_price(days: int, hands: int, port_tariff: Json) -> float:
    return float(round(days * hands * port_tariff["prices"]["ration"], 2))


def _sign_on(order: PortOrder) -> None:
    count = order.terms.get("count", _hands_short(order))
    order.charge(count * order.tariff["prices"]["hand"], order.tariff["days"]["hands"])
    order.change_ship({"hands": order.hands + count})


def _victual(order: PortOrder) -> None:
    """A ship that is victualled in full between voyages needs no count of her food: the next one finds her ready."""
    count = order.terms.get("count", _days_short(order))
    now = order.ship.get("provisions", order.tariff["store_days"]) + count
    is_ready = not order.ledger.sailing and now == order.tariff["store_days"]
    order.charge(provisions_price(count, order.hands, order.tariff), order.tariff["days"]["provisions"])
    order.ledger.tell(text("campaign.line.victualled", count=count, now=now))
    order.change_ship({"provisions": None if is_ready else now})


def _share(order: PortOrder) -> None:
    plunder.share_out(order.terms.get("cost", 0), [order.key], order.ledger, order.terms.get("morale"))


def _go_ashore(order: PortOrder) -> None:
    """Any change of hands or morale, at whatever price the GM gives."""
    morale = condition(order.ship, order.ledger.now)["morale"] + order.terms.get("morale", 0)
    order.charge(0, 0)
    order.change_ship({"morale": morale, "hands": order.terms.get("hands", order.hands)})


_TRADES: dict[str, Callable[[PortOrder], None]] = {
    "ashore": _go_ashore,
    "hands": _sign_on,
    "provisions": _victual,
    "sell": _sell,
    "sell_ship": _sell_ship,
    "share": _share,
}
WORKS = (*shipyard.WORKS, *_TRADES)
