"""The GM's answer to a device: letting it in, or shutting it out."""

from .. import seating
from ..api import Bridge
from ..store import claims, devices, games, revocations
from ..store.claims import Holder
from . import roles


def admit(bridge: Bridge, device_id: str) -> None:
    """Let a device in, in the role that it asked for. Another phone that had that role loses it."""
    with bridge.db.reading() as connection:
        campaign = roles.campaign_of(connection, games.last_shown(connection))
    under_way = seating.games_under_way(bridge.db, campaign)
    with bridge.db.writing() as connection:
        device = devices.find(connection, device_id)
        devices.admit(connection, device)
        if device.admitted or device.kind != "phone" or not device.wants:
            return
        for other in claims.players(connection, campaign).get(device.wants, ()):
            if other["user"].startswith(claims.DEVICE):
                seating.take_role_back(connection, campaign, device.wants, other["user"], under_way)
        seating.give_role(connection, campaign, device.wants, Holder(user=device.id, name=device.name), under_way)


def shut_out(bridge: Bridge, device_id: str) -> None:
    with bridge.db.writing() as connection:
        device = devices.find(connection, device_id)
        token_hash = devices.remove(connection, device)
        if device.admitted:
            revocations.note(bridge.db.folder, token_hash)
