"""Keeping campaigns safe: their files, the bin and the backups."""

from typing import TypedDict

from flask import Response

from weathergage.core import limits
from weathergage.core.wording import render, say

from ..api import ID, Call, Routes, as_download, fields
from ..shapes import Done
from ..store import archive, backups, bin, campaigns
from ._shared import UPLOAD, upload_limit, uploaded_file

routes = Routes(__name__)


class ImportedCampaign(TypedDict):
    id: str
    name: str


class Binned(TypedDict):
    key: str
    name: str
    what: str
    binned: str


class Bin(TypedDict):
    items: list[Binned]


class Backups(TypedDict):
    backups: list[backups.Backup]


class BackupTaken(TypedDict):
    name: str


@routes.get("/campaigns/<campaign>/export", produces="application/octet-stream")
def export_campaign(call: Call, campaign: str) -> Response:
    """A whole campaign as one file, with every game's history and secrets."""
    with call.db.reading() as connection:
        name, content = campaigns.name_of(connection, campaign), archive.export(connection, campaign)
    return as_download(content, "application/octet-stream", say(name, call.lang), "weathergage")


@routes.post(
    "/campaigns/import", body=fields("data", data=UPLOAD), limit=upload_limit(limits.CAMPAIGN_BYTES), status=201
)
def import_campaign(call: Call) -> ImportedCampaign:
    """Add an exported campaign beside those that are here: all of it, or nothing."""
    packed = uploaded_file(call.body)
    with call.db.writing() as connection:
        campaign = archive.import_whole(connection, packed)
        return {"id": campaign, "name": say(campaigns.name_of(connection, campaign), call.lang)}


@routes.get("/bin", query=fields(campaign=ID))
def show_bin(call: Call) -> Bin:
    """Deleted campaigns, and the deleted games and definitions of one campaign."""
    with call.db.reading() as connection:
        return {"items": render(bin.listed(connection, call.query.get("campaign", campaigns.DEFAULT)), call.lang)}


@routes.post("/bin/<key>/restore", body=fields())
def put_back(call: Call, key: str) -> Done:
    """Take something out of the bin."""
    with call.db.writing() as connection:
        bin.restore(connection, key)
    return {}


@routes.delete("/bin/<key>")
def destroy(call: Call, key: str) -> Done:
    """Delete something in the bin for good."""
    with call.db.writing() as connection:
        bin.destroy(connection, key)
    return {}


@routes.get("/backups", access="page")
def list_backups(call: Call) -> Backups:
    """The copies of the whole database, newest first."""
    return {"backups": backups.listed(call.db)}


@routes.post("/backups", body=fields(), access="page", status=201)
def take_backup(call: Call) -> BackupTaken:
    """Take a copy now."""
    return {"name": backups.take(call.db)}


@routes.post("/backups/<name>/restore", body=fields(), access="page")
def restore_backup(call: Call, name: str) -> Done:
    """Put every campaign back as it was in a copy. A copy of what that replaces is taken first."""
    backups.restore(call.db, name)
    # An empty transaction, for the receipt to join: sent again, this must not undo what has been done since.
    with call.db.writing():
        return {}
