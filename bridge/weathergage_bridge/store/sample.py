"""What a new bridge holds: an empty campaign for the GM, and a sample one to try."""

from sqlite3 import Connection

from weathergage.campaign.entries import Entry
from weathergage.core.data import TEMPLATES, Name
from weathergage.core.wording import as_name, text

from . import campaigns, logbook
from .rows import from_json, now


def furnish(connection: Connection) -> None:
    if not campaigns.exists(connection, campaigns.DEFAULT):
        campaigns.create(connection, as_name(text("bridge.default_campaign")), campaigns.DEFAULT)
        create(connection)


def create(connection: Connection, name: Name | None = None) -> str:
    """A fresh copy of the sample campaign."""
    sample = from_json((TEMPLATES / "sample_campaign.json").read_bytes())
    campaign = campaigns.create(connection, name or sample["name"], sample["id"])
    for document in sample["documents"]:
        campaigns.put_document(connection, campaign, document)
    for entry in sample["logbook"]:
        logbook.insert(connection, campaign, logbook.Line(logbook.id_for(None), now(), None, Entry(**entry)))
    return campaign
