"""Spending the purse: in port between games, at a voyage's port of call, and on an army's ranks."""

from weathergage.campaign import armies, port
from weathergage.campaign.shapes import RefillOffer
from weathergage.core.errors import NotOpen
from weathergage.core.wording import text

from ..api import COUNT, ID, LINE, Call, Routes, fields
from ..campaigning import voyages
from ..campaigning.shapes import HomePort, LogbookEntry
from ..campaigning.snapshot import Snapshot
from ..store import games, logbook
from ._shared import MONEY, labelled, worded

routes = Routes(__name__)

_PERCENT = {"type": "integer", "minimum": -100, "maximum": 100}
_PRICE = labelled(MONEY | {"minimum": 0}, "ui.port.price")
_TERMS = {
    "work": {"enum": list(port.WORKS)},
    "cost": _PRICE,
    "foreman": COUNT,
    "roll": labelled(_PERCENT | {"minimum": 0}, "ui.port.roll"),
    "modifier": labelled(_PERCENT, "ui.port.modifier"),
    "hands": labelled(COUNT, "ui.port.hands_after"),
    "morale": labelled(_PERCENT, "ui.port.morale_change"),
    "count": labelled({"type": "integer", "minimum": 1, "maximum": 2000}, "ui.port.count"),
    "days": labelled({"type": "integer", "minimum": 0, "maximum": 365}, "ui.port.days"),
    "lot": ID,
}
_RECRUITS = {"supply": {"enum": list(armies.SUPPLIES[1:])}, "spend": COUNT}
_UNITS = {"type": "array", "items": fields("id", id=ID, **_RECRUITS), "maxItems": 2000}


@routes.get("/campaigns/<campaign>/port/<ship_id>", query=fields(foreman=COUNT))
def show_quotes(call: Call, campaign: str, ship_id: str) -> HomePort:
    """What work in port would cost a ship, what she and her goods would fetch, and who could lead the work."""
    with call.db.reading() as connection:
        snapshot = Snapshot(connection, campaign)
        offers = port.offers(ship_id, snapshot.ledger(), call.query.get("foreman"))
        at_sea = next((voyage["title"] for voyage in voyages.carrying(snapshot, {ship_id})), None)
    shown: HomePort = {**offers, "at_sea": at_sea}
    return worded(call, shown)


@routes.post("/campaigns/<campaign>/port/<ship_id>", body=fields("work", request_id=LINE, **_TERMS), status=201)
def order_work(call: Call, campaign: str, ship_id: str) -> LogbookEntry:
    """Have work done in port, and pay for it from the purse."""
    line_id = logbook.id_for(call.body.get("request_id"))
    with call.db.writing() as connection:
        snapshot = Snapshot(connection, campaign)
        line = next((line for line in snapshot.lines if line.id == line_id), None)
        if line is None:
            ledger, name = snapshot.ledger(), snapshot.now.get("ship", ship_id)["name"]
            if call.body["work"] == "sell_ship" and (at_sea := voyages.carrying(snapshot, {ship_id})):
                raise NotOpen("campaign.sell_at_sea", ship=name, title=at_sea[0]["title"])
            port.work(ship_id, call.body, ledger, snapshot.dice_seed())
            line = logbook.record(
                connection, campaign, ledger.entry("port", text("campaign.title.port", ship=name)), line_id
            )
        return worded(call, snapshot.shown(line))


@routes.post("/games/<game_id>/port/<ship_id>", body=fields("revision", "work", revision=COUNT, **_TERMS), status=201)
def order_work_at_call(call: Call, game_id: str, ship_id: str) -> LogbookEntry:
    """Have work done at the port of call in which a voyage lies. Its hand-over lists the ships and the quotes."""
    with call.db.writing() as connection:
        record = games.find(connection, game_id)
        snapshot = Snapshot(connection, record.campaign)
        return worded(call, snapshot.shown(voyages.work_at_call(snapshot, record, ship_id, call.body)))


@routes.get("/campaigns/<campaign>/ranks/<army_id>")
def show_ranks(call: Call, campaign: str, army_id: str) -> RefillOffer:
    """The units of an army that are short of men, and what it would cost to refill each."""
    with call.db.reading() as connection:
        now = Snapshot(connection, campaign).now
    return worded(call, armies.refill_offer(now.get("army", army_id), now))


@routes.post("/campaigns/<campaign>/ranks/<army_id>", body=fields(units=_UNITS, cost=_PRICE, **_RECRUITS), status=201)
def refill_ranks(call: Call, campaign: str, army_id: str) -> LogbookEntry:
    """Bring some `units` of an army up to strength, or all of them, and pay for it from the purse."""
    with call.db.writing() as connection:
        snapshot = Snapshot(connection, campaign)
        ledger = snapshot.ledger()
        armies.refill(army_id, call.body, ledger)
        title = text("campaign.title.ranks", name=snapshot.now.get("army", army_id).get("name", army_id))
        return worded(call, snapshot.shown(logbook.record(connection, campaign, ledger.entry("ranks", title))))
