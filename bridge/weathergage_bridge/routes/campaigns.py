"""Campaigns: the list of them, one at a glance, and its logbook."""

from typing import cast

from flask import Response

from weathergage.campaign import logbook as story
from weathergage.campaign.encounters import sea_fights
from weathergage.campaign.entries import Entry
from weathergage.campaign.overview import overview
from weathergage.campaign.party import coin_of, party_of
from weathergage.campaign.shapes import Named

from ..api import FLAG, LINE, NAME, Call, Routes, fields
from ..campaigning.shapes import CampaignGame, CampaignList, CampaignReply, Logbook, LogbookEntry, PartyDocument
from ..campaigning.snapshot import Snapshot
from ..campaigning.taking_back import take_back
from ..shapes import Done
from ..store import campaigns, logbook, sample
from ._pdfs import PRINT_QUERY, options_from, pdf_reply
from ._shared import MONEY, labelled, worded

routes = Routes(__name__)

_NAME = labelled(NAME, "ui.campaign.name")
_NOTE = fields(
    "title",
    title=labelled(LINE | {"maxLength": 2000}, "ui.logbook.note"),
    money=labelled(MONEY, "ui.campaign.amount"),
    secret=FLAG,
)


@routes.get("/campaigns")
def list_campaigns(call: Call) -> CampaignList:
    """The campaigns that are not in the bin."""
    with call.db.reading() as connection:
        return {"campaigns": worded(call, cast(list[Named], campaigns.listed(connection)))}


@routes.post("/campaigns", body=fields("name", name=_NAME, sample=FLAG), status=201)
def create_campaign(call: Call) -> Named:
    """Start an empty campaign, or a fresh copy of the `sample`."""
    create = sample.create if call.body.get("sample") else campaigns.create
    with call.db.writing() as connection:
        return {"id": create(connection, call.body["name"]), "name": worded(call, call.body["name"])}


@routes.get("/campaigns/<campaign>")
def show_campaign(call: Call, campaign: str) -> CampaignReply:
    """A campaign's party, purse, saved forces and games."""
    with call.db.reading() as connection:
        snapshot = Snapshot(connection, campaign)
        games = [game | {"to_hand_over": snapshot.awaits_hand_over(game)} for game in snapshot.games.values()]
        name, purse = campaigns.name_of(connection, campaign), logbook.purse(connection, campaign)
    return {
        "id": campaign,
        "name": worded(call, name),
        "purse": purse,
        "games": worded(call, cast(list[CampaignGame], games)),
        **worded(call, overview(snapshot.now, snapshot.own)),
        "party": cast(PartyDocument, party_of(snapshot.now)),
        "sea_fights": sea_fights(),
    }


@routes.put("/campaigns/<campaign>", body=fields("name", name=_NAME))
def rename_campaign(call: Call, campaign: str) -> Done:
    """Rename a campaign."""
    with call.db.writing() as connection:
        campaigns.rename(connection, campaign, call.body["name"])
    return {}


@routes.delete("/campaigns/<campaign>")
def bin_campaign(call: Call, campaign: str) -> Done:
    """Move a campaign to the bin, with all that it holds."""
    with call.db.writing() as connection:
        campaigns.put_in_bin(connection, campaign)
    return {}


@routes.get("/campaigns/<campaign>/logbook")
def show_logbook(call: Call, campaign: str) -> Logbook:
    """All that has happened, oldest first, secrets included."""
    with call.db.reading() as connection:
        snapshot = Snapshot(connection, campaign)
        return {"entries": worded(call, [snapshot.shown(line) for line in snapshot.lines if snapshot.entry_of(line)])}


@routes.post("/campaigns/<campaign>/logbook", body=_NOTE, status=201)
def write_entry(call: Call, campaign: str) -> LogbookEntry:
    """Write a note or, with `money`, put something into the purse or take it out."""
    money, secret = round(call.body.get("money", 0), 2), call.body.get("secret", False)
    entry = Entry("purse" if money else "note", call.body["title"], secret=secret, money=money)
    with call.db.writing() as connection:
        return worded(call, Snapshot(connection, campaign).shown(logbook.record(connection, campaign, entry)))


@routes.put("/campaigns/<campaign>/logbook/<entry_id>", body=fields("secret", secret=FLAG))
def hide_entry(call: Call, campaign: str, entry_id: str) -> Done:
    """Keep an entry out of the players' recap, or let it in."""
    with call.db.writing() as connection:
        line = logbook.find(Snapshot(connection, campaign).lines, entry_id)
        line.secret = call.body["secret"]
        logbook.update(connection, campaign, line)
    return {}


@routes.delete("/campaigns/<campaign>/logbook/<entry_id>")
def take_back_entry(call: Call, campaign: str, entry_id: str) -> Done:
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
        read = [snapshot.entry_of(line, for_players=True) for line in lines]
        entries = [(entry, at >= first) for at, entry in enumerate(read) if entry]
        name = campaigns.name_of(connection, campaign)
    told = story.recap((entry for entry, wanted in entries if wanted), coin_of(snapshot.now))
    party = {**overview(snapshot.now, snapshot.own), "purse": story.known_purse(entry for entry, _wanted in entries)}
    return pdf_reply(recap_pdf(name, told, party, options_from(call.query, call.lang), snapshot.now))
