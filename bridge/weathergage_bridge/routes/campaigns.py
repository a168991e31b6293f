"""Campaigns: the list of them, one at a glance, its logbook and its port."""

from collections.abc import Mapping

from flask import Response

from weathergage.campaign import logbook as story
from weathergage.campaign.entries import Entry
from weathergage.campaign.overview import coin_of, overview
from weathergage.campaign.party import party_of
from weathergage.campaign.port import WORKS, offers, work
from weathergage.core.data import Json
from weathergage.core.wording import render

from ..api import COUNT, FLAG, LINE, NAME, Call, Routes, fields
from ..campaigning.snapshot import Snapshot
from ..campaigning.taking_back import take_back
from ..store import campaigns, logbook
from .printing import PRINT_QUERY, options_from, pdf_reply

routes = Routes(__name__)

MONEY = {"type": "number", "minimum": -(10**12), "maximum": 10**12}
_PERCENT = {"type": "integer", "minimum": -100, "maximum": 100}
_NOTE = fields("title", title=LINE | {"maxLength": 2000}, money=MONEY, secret=FLAG)
_WORK = fields(
    "work",
    request_id=LINE,
    work={"enum": list(WORKS)},
    cost=MONEY | {"minimum": 0},
    foreman=COUNT,
    roll=_PERCENT | {"minimum": 0},
    modifier=_PERCENT,
    hands=COUNT,
    morale=_PERCENT,
)


def worded(call: Call, data: Mapping[str, object] | None) -> Json:
    return dict(render(data, call.lang))


@routes.get("/campaigns")
def list_campaigns(call: Call) -> Json:
    """The campaigns that are not in the bin."""
    with call.db.reading() as connection:
        return worded(call, {"campaigns": campaigns.listed(connection)})


@routes.post("/campaigns", body=fields("name", name=NAME, sample=FLAG), status=201)
def create_campaign(call: Call) -> Json:
    """Start an empty campaign, or a fresh copy of the `sample`."""
    create = campaigns.create_sample if call.body.get("sample") else campaigns.create
    with call.db.writing() as connection:
        return worded(call, {"id": create(connection, call.body["name"]), "name": call.body["name"]})


@routes.get("/campaigns/<campaign>")
def show_campaign(call: Call, campaign: str) -> Json:
    """A campaign's party, purse, saved forces and games."""
    with call.db.reading() as connection:
        snapshot = Snapshot(connection, campaign)
        games = [
            game | {"to_hand_over": game["outcome"] is not None and game["id"] not in snapshot.handed_over}
            for game in snapshot.games.values()
        ]
        name, purse = campaigns.name_of(connection, campaign), logbook.purse(connection, campaign)
    shown = {"id": campaign, "name": name, "purse": purse, "games": games} | overview(snapshot.now, snapshot.own)
    return worded(call, shown) | {"party": party_of(snapshot.now)}


@routes.put("/campaigns/<campaign>", body=fields("name", name=NAME))
def rename_campaign(call: Call, campaign: str) -> Json:
    """Rename a campaign."""
    with call.db.writing() as connection:
        campaigns.rename(connection, campaign, call.body["name"])
    return {}


@routes.delete("/campaigns/<campaign>")
def bin_campaign(call: Call, campaign: str) -> Json:
    """Move a campaign to the bin, with all that it holds."""
    with call.db.writing() as connection:
        campaigns.put_in_bin(connection, campaign)
    return {}


@routes.get("/campaigns/<campaign>/logbook")
def show_logbook(call: Call, campaign: str) -> Json:
    """All that has happened, oldest first, secrets included."""
    with call.db.reading() as connection:
        snapshot = Snapshot(connection, campaign)
        return worded(call, {"entries": list(filter(None, map(snapshot.shown, snapshot.lines)))})


@routes.post("/campaigns/<campaign>/logbook", body=_NOTE, status=201)
def write_entry(call: Call, campaign: str) -> Json:
    """Write a note or, with `money`, put something into the purse or take it out."""
    money, secret = round(call.body.get("money", 0), 2), call.body.get("secret", False)
    entry = Entry("purse" if money else "note", call.body["title"], secret=secret, money=money)
    with call.db.writing() as connection:
        return worded(call, Snapshot(connection, campaign).shown(logbook.record(connection, campaign, entry)))


@routes.put("/campaigns/<campaign>/logbook/<entry_id>", body=fields("secret", secret=FLAG))
def hide_entry(call: Call, campaign: str, entry_id: str) -> Json:
    """Keep an entry out of the players' recap, or let it in."""
    with call.db.writing() as connection:
        line = logbook.find(Snapshot(connection, campaign).lines, entry_id)
        line.secret = call.body["secret"]
        logbook.update(connection, campaign, line)
    return {}


@routes.delete("/campaigns/<campaign>/logbook/<entry_id>")
def take_back_entry(call: Call, campaign: str, entry_id: str) -> Json:
    """Take back an entry and all that it did, unless later play rests on it."""
    with call.db.writing() as connection:
        take_back(Snapshot(connection, campaign), entry_id)
    return {}


@routes.get("/campaigns/<campaign>/recap.pdf", query=fields(since=LINE, **PRINT_QUERY), produces="application/pdf")
def print_recap(call: Call, campaign: str) -> Response:
    """The logbook as the players may read it, whole or `since` an entry."""
    from weathergage_printables.recap import recap_pdf

    with call.db.reading() as connection:
        snapshot = Snapshot(connection, campaign)
        lines = snapshot.lines
        first = lines.index(logbook.find(lines, call.query["since"])) if "since" in call.query else 0
        entries = [(entry, at >= first) for at, line in enumerate(lines) if (entry := snapshot.entry_of(line))]
        name = campaigns.name_of(connection, campaign)
    told = story.recap((entry for entry, wanted in entries if wanted), coin_of(snapshot.now))
    party = overview(snapshot.now, snapshot.own) | {"purse": story.known_purse(entry for entry, _wanted in entries)}
    return pdf_reply(recap_pdf(name, told, party, options_from(call.query, call.lang), snapshot.now))


@routes.get("/campaigns/<campaign>/port/<ship_id>", query=fields(foreman=COUNT))
def show_quotes(call: Call, campaign: str, ship_id: str) -> Json:
    """What repairs and upgrades would cost a ship, and who could lead the work."""
    with call.db.reading() as connection:
        snapshot = Snapshot(connection, campaign)
        ship = snapshot.now.get("ship", ship_id)
        at_sea = next((voyage["title"] for voyage in snapshot.voyages_of({ship_id})), None)
    return worded(call, offers(ship, snapshot.now, call.query.get("foreman")) | {"at_sea": at_sea})


@routes.post("/campaigns/<campaign>/port/<ship_id>", body=_WORK, status=201)
def order_work(call: Call, campaign: str, ship_id: str) -> Json:
    """Have work done in port, and pay for it from the purse."""
    line_id = logbook.id_for(call.body.get("request_id"))
    with call.db.writing() as connection:
        snapshot = Snapshot(connection, campaign)
        line = next((line for line in snapshot.lines if line.id == line_id), None)
        if line is None:
            entry = work(snapshot.now.get("ship", ship_id), call.body, snapshot.now, snapshot.dice_seed())
            line = logbook.record(connection, campaign, entry, line_id)
        return worded(call, snapshot.shown(line))
