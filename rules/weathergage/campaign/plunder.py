"""What can be done with a beaten ship and with what she was worth. It is all ours: see the ``port`` document."""

import math
from collections.abc import Sequence

from ..core.data import FORMAT, Json
from ..core.definitions import Definitions
from ..core.errors import BadInput, NotOpen
from ..core.ids import with_ids
from ..core.ships import hold_of, tons_aboard
from ..core.wording import Text, text
from .changes import without_nulls
from .ledger import Ledger
from .party import coin_of, condition, tariff
from .proposals import Proposal

#: A prize comes without her officers, or what the GM knew of them.
_LEFT_BEHIND = ("crew", "temperament", "breaking_point", "motive", "notes", "flag", "party")


def least_crew(ship: Json, definitions: Definitions) -> int:
    """The fewest hands that can sail her."""
    full: int = definitions.get("hull", ship["hull"])["hands"]
    percent: int = tariff(definitions)["least_crew_percent"]
    return math.ceil(full * percent / 100)


def ransom_for(ship: Json, definitions: Definitions) -> float:
    return _share_of_price(ship, tariff(definitions)["ransom_percent"], definitions)


def sale_price(ship: Json, definitions: Definitions) -> float:
    """For the hull alone."""
    return _share_of_price(ship, tariff(definitions)["sale_percent"][ship.get("status", "intact")], definitions)


def _share_of_price(ship: Json, percent: int, definitions: Definitions) -> int:
    return int(definitions.get("hull", ship["hull"])["price"] * percent // 100)


def take(ship: Json, proposal: Proposal, ours: dict[int, str], ledger: Ledger) -> Json:
    """Carry out the GM's terms for an enemy, and return her as they leave her. `ours` are our ships, by proposal."""
    terms = proposal.terms
    if terms.get("goods"):
        ship = _take_goods(ship, terms["goods"], _captor(terms, ours), ledger)
    if proposal.fate == "ransom":
        amount = terms.get("ransom", ransom_for(ship, ledger.now))
        ledger.gain(amount)
        ledger.tell(text("campaign.line.ransomed", ship=ship["name"], amount=amount, coin=coin_of(ledger.now)))
    elif proposal.fate == "burn":
        ledger.tell(text("campaign.line.burnt", ship=ship["name"]))
    elif proposal.fate == "prize":
        ledger.tell(text("campaign.line.prize", name=proposal.name))
        key = proposal.id or ledger.new_id("ship", ship)
        prize = {name: value for name, value in ship.items() if name not in _LEFT_BEHIND}
        prize |= {"format": FORMAT, "kind": "ship", "id": key, "origin": "house"}
        if "prize_crew" in terms:
            prize = _manned(prize, terms["prize_crew"], _captor(terms, ours), ledger)
        for lot in prize.get("goods", ()):
            ledger.tell(text("campaign.line.in_her_hold", **_figures(lot), coin=coin_of(ledger.now)))
        ledger.enlist(prize)
    return ship


def _captor(terms: Json, ours: dict[int, str]) -> str:
    captors = [key for by, key in ours.items() if "by" not in terms or terms["by"] == by]
    if not captors:
        raise NotOpen("campaign.no_captor")
    return captors[0]


def _take_goods(ship: Json, wanted: list[Json], captor: str, ledger: Ledger) -> Json:
    left = {lot["id"]: lot for lot in with_ids(ship.get("goods", ()))}
    taken: list[Json] = []
    for order in wanted:
        part, rest = _split(left.pop(order["id"], None), order.get("size"))
        left |= {order["id"]: rest} if rest else {}
        taken.append(part | {"worth": order.get("worth", part["worth"])})
    ours = ledger.ship(captor)
    tons, hold, aboard = tons_aboard({"goods": taken}), hold_of(ours, ledger.now), tons_aboard(ours)
    if tons and aboard + tons > hold:
        room = max(hold - aboard, 0)
        raise NotOpen("campaign.hold_full", ship=ours["name"], tons=tons, room=room, hold=hold)
    ledger.change_ship(captor, {}, {"goods": with_ids([*ours.get("goods", ()), *taken])})
    for lot in taken:
        ledger.tell(text("campaign.line.goods_taken", **_figures(lot), ship=ship["name"], coin=coin_of(ledger.now)))
    return without_nulls(ship | {"goods": list(left.values()) or None})


def _split(lot: Json | None, tons: int | None) -> tuple[Json, Json | None]:
    """So many tons of a lot, with their share of its worth, and what is left of it."""
    if lot is None:
        raise BadInput("campaign.no_such_goods")
    if tons is None or tons == lot["size"]:
        return lot, None
    if tons > lot["size"]:
        raise BadInput("campaign.too_few_tons", name=lot["name"], size=lot["size"], tons=tons)
    worth = round(lot["worth"] * tons / lot["size"], 2)
    rest = lot | {"size": lot["size"] - tons, "worth": round(lot["worth"] - worth, 2)}
    return lot | {"size": tons, "worth": worth}, rest


def _figures(lot: Json) -> Json:
    return {name: lot[name] for name in ("name", "size", "worth")}


def _manned(prize: Json, hands: int, captor: str, ledger: Ledger) -> Json:
    """Her own crew take to the boats, and ours bring their spirits with them."""
    ours = ledger.ship(captor)
    aboard = condition(ours, ledger.now)
    needed, kept = least_crew(prize, ledger.now), least_crew(ours, ledger.now)
    if hands < needed:
        raise NotOpen("campaign.prize_crew_short", ship=prize["name"], hands=hands, least=needed)
    if aboard["hands"] - hands < kept:
        raise NotOpen("campaign.too_few_left", ship=ours["name"], aboard=aboard["hands"], hands=hands, least=kept)
    left = aboard["hands"] - hands
    ledger.change_ship(captor, {"hands": aboard["hands"]}, {"hands": left})
    ledger.tell(text("campaign.line.prize_crew", count=hands, ship=ours["name"], left=left))
    return prize | {"prize": True, "hands": hands, "morale": aboard["morale"]}


def share_rate(hands: int, definitions: Definitions) -> Text:
    price, most = _price_of_a_point(hands, definitions), tariff(definitions)["share"]["most"]
    return text("campaign.port.share_rate", price=price, coin=coin_of(definitions), most=most)


def _price_of_a_point(hands: int, definitions: Definitions) -> float:
    """What must be shared out among so many hands to lift their morale by one."""
    return float(max(hands, 1) * tariff(definitions)["share"]["each_hand"])


def share_out(amount: float, ships: Sequence[str], ledger: Ledger, morale: int | None = None) -> None:
    """Divide a sum among the hands of those ships, and of any prize that they have just manned."""
    if not ships:
        raise NotOpen("campaign.no_captor")
    crews = {key: condition(ledger.ship(key), ledger.now) for key in (*ships, *ledger.enlisted)}
    hands = sum(crew["hands"] for crew in crews.values())
    if morale is None:
        morale = min(int(amount // _price_of_a_point(hands, ledger.now)), tariff(ledger.now)["share"]["most"])
    ledger.gain(-amount)
    ledger.tell(text("campaign.line.shared", amount=amount, coin=coin_of(ledger.now), hands=hands, morale=morale))
    for key in crews:
        ledger.change_ship(key, {"morale": 0}, {"morale": morale})
