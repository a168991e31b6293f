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
class Call:
    """One ship in port, and the order given for her. The GM may overrule its ``cost`` and its ``days``."""

    key: str
    ledger: Ledger
    order: Json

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
        self.ledger.gain(self.order.get("cost", cost) * (1 if earns else -1))
        self.ledger.days += self.order.get("days", days) if self.ledger.sailing else 0

    def becomes(self, changes: Json) -> None:
        if "hands" in changes:
            validate({"name": self.ship["name"], "hull": self.ship["hull"], "hands": changes["hands"]}, "ship.json")
        before = self.ship | condition(self.ship, self.ledger.now)
        self.ledger.change_ship(self.key, before, before | changes)
        for words in ship_lines(before["name"], before, condition(self.ship, self.ledger.now)):
            self.ledger.tell(words)


def offers(key: str, ledger: Ledger, foreman: int | None) -> PortOffers:
    """Each quote, in the group of those who would do the work, and the PCs who could lead it."""
    call, scale = Call(key, ledger, {}), scale_of(ledger.now)
    return {
        "quotes": [*_yard_quotes(call, foreman), *_market_quotes(call), *_quay_quotes(call)],
        "foremen": [
            {"index": at, "name": name, "skill": skill, "written": scale.written(skill)}
            for at, name, skill in shipyard.foremen(call.ship, ledger.now)
        ],
    }


def work(key: str, order: Json, ledger: Ledger, seed: str) -> None:
    call = Call(key, ledger, order)
    if order["work"] in shipyard.WORKS:
        _use_the_yard(call, seed)
    else:
        _TRADES[order["work"]](call)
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


def _yard_quotes(call: Call, foreman: int | None) -> Iterator[PortQuote]:
    for one in shipyard.quotes(call.ship, call.ledger.now, foreman):
        # One stage from intact, a full repair is the same work.
        if one.work != "full_repair" or call.ship.get("status") == "badly_damaged":
            group = "repair" if "repair" in one.work else one.work.partition("_")[0]
            quote = _quote(one.work, group, one.label, one.cost, _days_in_the_yard(call, one.work))
            yield quote | {"chance": one.chance, "risk": one.risk, "barred": one.barred, "warning": one.warning}


def _days_in_the_yard(call: Call, work: str) -> int:
    stages = STATUSES.index(call.ship.get("status", "intact")) if work == "full_repair" else 1
    return int(call.tariff["days"]["repair" if "repair" in work else "upgrade"] * stages)


def _use_the_yard(call: Call, seed: str) -> None:
    """The order may give the foreman a ``modifier``, or a real ``roll``."""
    ship, order, ledger = call.ship, call.order, call.ledger
    # On a d100, 00 is 100.
    roll = (order["roll"] or 100) if "roll" in order else None
    options = {"foreman": order.get("foreman"), "modifier": order.get("modifier", 0)}
    done = shipyard.carry_out(ship, order["work"], ledger.now, roll=roll, seed=seed, **options)
    label = next(quote.label for quote in shipyard.quotes(ship, ledger.now) if quote.work == order["work"])
    ledger.tell(text("campaign.line.work_done" if done.success else "campaign.line.work_botched", work=label))
    details = {lang: [line for event in told(done.events, GM, lang) for line in event["details"]] for lang in LANGUAGES}
    for both in zip(*details.values(), strict=True):
        ledger.tell(dict(zip(details, both, strict=True)))
    call.charge(done.cost, _days_in_the_yard(call, order["work"]))
    # A repair makes good all her hull points, whatever count the library or a voyage has of them.
    ledger.change_ship(call.key, ship | ({"damage": 1} if "repair" in order["work"] else {}), done.ship)


def _market_quotes(call: Call) -> Iterator[PortQuote]:
    goods, days = with_ids(call.ship.get("goods", ())), call.tariff["days"]["sell"]
    if len(goods) > 1:
        yield _quote("sell", "market", text("campaign.port.sell_all"), _worth(goods), days) | {"earns": True}
    for lot in goods:
        label = text("campaign.port.sell", name=lot["name"], size=lot["size"])
        yield _quote("sell", "market", label, lot["worth"], days) | {"earns": True, "lot": lot["id"]}
    price = plunder.sale_price(call.ship, call.ledger.now) + _worth(goods)
    label = text("campaign.port.sell_ship_and_goods" if goods else "campaign.port.sell_ship", ship=call.ship["name"])
    warning = text("campaign.port.own_ship") if carries_pcs(call.ship, call.ledger.now) else None
    yield _quote("sell_ship", "market", label, price, days) | {"earns": True, "warning": warning}


def _worth(goods: list[Json]) -> float:
    return float(round(sum(lot["worth"] for lot in goods), 2))


def _sell(call: Call) -> None:
    """One ``lot``, or all that is in the hold."""
    goods = with_ids(call.ship.get("goods", ()))
    sold = [lot for lot in goods if call.order.get("lot") in (None, lot["id"])]
    if not sold:
        raise NotOpen("campaign.no_such_goods")
    _tell_of_sale(sold, call)
    call.charge(_worth(sold), call.tariff["days"]["sell"], earns=True)
    call.becomes({"goods": [lot for lot in goods if lot not in sold] or None})


def _tell_of_sale(goods: list[Json], call: Call) -> None:
    for lot in goods:
        call.ledger.tell(text("campaign.line.goods_sold", name=lot["name"], size=lot["size"]))


def _sell_ship(call: Call) -> None:
    """With her goods. Her hands go back to the first of our other ships, or are paid off."""
    ship, ledger, hands = call.ship, call.ledger, call.hands
    company = [key for key, one in ledger.sailing.items() if not one.gone] or party_of(ledger.now)["ships"]
    if call.key not in company:
        raise NotOpen("campaign.not_ours", ship=ship["name"])
    goods = ship.get("goods", [])
    call.charge(plunder.sale_price(ship, ledger.now) + _worth(goods), call.tariff["days"]["sell"], earns=True)
    ledger.tell(text("campaign.line.ship_sold", ship=ship["name"]))
    _tell_of_sale(goods, call)
    if home := next((key for key in company if key != call.key), None):
        ledger.change_ship(home, {"hands": 0}, {"hands": hands})
        ledger.tell(text("campaign.line.hands_return", count=hands, ship=ledger.ship(home)["name"]))
    else:
        ledger.tell(text("campaign.line.paid_off", count=hands))
    ledger.discharge("ship", call.key)
    if call.key in bundled().all("ship"):
        ledger.change_ship(call.key, ship, ship | {"goods": None})
    elif call.key in ledger.now.all("ship"):
        ledger.remove("ship", call.key)
    if call.key in ledger.sailing:
        ledger.sailing[call.key].gone = "sold"


def _quay_quotes(call: Call) -> Iterator[PortQuote]:
    coin, prices, days = coin_of(call.ledger.now), call.tariff["prices"], call.tariff["days"]
    if count := _hands_short(call):
        quote = _quote("hands", "quay", text("campaign.port.hands", count=count), count * prices["hand"], days["hands"])
        yield quote | {"count": count, "rate": text("campaign.port.each_hand", price=prices["hand"], coin=coin)}
    if count := _days_short(call):
        label, each = text("campaign.port.provisions", count=count), provisions_price(1, call.hands, call.tariff)
        quote = _quote(
            "provisions", "quay", label, provisions_price(count, call.hands, call.tariff), days["provisions"]
        )
        yield quote | {"count": count, "rate": text("campaign.port.each_day", price=each, coin=coin)}
    rate = plunder.share_rate(call.hands, call.ledger.now)
    yield _quote("share", "quay", text("campaign.port.share"), 0, 0) | {"rate": rate}


def _hands_short(call: Call) -> int:
    return int(max(call.ledger.now.get("hull", call.ship["hull"])["hands"] - call.hands, 0))


def _days_short(call: Call) -> int:
    sailing = call.ledger.sailing.get(call.key)
    full: int = sailing.most_provisions if sailing else call.tariff["store_days"]
    aboard: int = call.ship.get("provisions", full)
    # Between voyages nothing says how far she is bound, so a ship that keeps count can always take on more.
    return max(full - aboard, 0) or (full if "provisions" in call.ship and not sailing else 0)


def provisions_price(days: int, hands: int, terms: Json) -> float:
    return float(round(days * hands * terms["prices"]["ration"], 2))


def _sign_on(call: Call) -> None:
    count = call.order.get("count", _hands_short(call))
    call.charge(count * call.tariff["prices"]["hand"], call.tariff["days"]["hands"])
    call.becomes({"hands": call.hands + count})


def _victual(call: Call) -> None:
    """A ship that is victualled in full between voyages needs no count of her food: the next one finds her ready."""
    count = call.order.get("count", _days_short(call))
    now = call.ship.get("provisions", call.tariff["store_days"]) + count
    is_ready = not call.ledger.sailing and now == call.tariff["store_days"]
    call.charge(provisions_price(count, call.hands, call.tariff), call.tariff["days"]["provisions"])
    call.ledger.tell(text("campaign.line.victualled", count=count, now=now))
    call.becomes({"provisions": None if is_ready else now})


def _share(call: Call) -> None:
    plunder.share_out(call.order.get("cost", 0), [call.key], call.ledger, call.order.get("morale"))


def _go_ashore(call: Call) -> None:
    """Any change of hands or morale, at whatever price the GM gives."""
    morale = condition(call.ship, call.ledger.now)["morale"] + call.order.get("morale", 0)
    call.charge(0, 0)
    call.becomes({"morale": morale, "hands": call.order.get("hands", call.hands)})


_TRADES: dict[str, Callable[[Call], None]] = {
    "ashore": _go_ashore,
    "hands": _sign_on,
    "provisions": _victual,
    "sell": _sell,
    "sell_ship": _sell_ship,
    "share": _share,
}
WORKS = (*shipyard.WORKS, *_TRADES)
