"""The GM's hand on the players' table: opening it, and saying who gets in."""

from functools import lru_cache
from typing import Literal, TypedDict

from ..api import FLAG, ID, LINE, Call, Routes, fields
from ..store import claims, devices, games
from ..table import addresses, admitting, roles
from ..table.hosting import Hosting

routes = Routes(__name__)

_OPENING = fields(
    "address",
    address=LINE | {"x-label": {"en": "Address", "fr": "Adresse"}},
    port={"type": "integer", "minimum": 0, "maximum": 65535, "x-label": {"en": "Port", "fr": "Port"}},
    campaign=ID,
)
#: Nothing here does harm twice, and a receipt would keep the code or a token in the database's backups.
_PAGE = {"access": "page", "harmless_twice": True}


class TableDevice(TypedDict):
    id: str
    kind: Literal["phone", "tv", "window"]
    name: str
    address: str
    admitted: bool
    connected: bool
    knows_side: bool
    #: Those that it has, or the one that it asks for.
    roles: list[str]


class Invitation(TypedDict):
    #: What to type, and then the `code`.
    url: str
    code: str
    #: Both in one, as a link and as a picture of its QR code.
    link: str
    qr: str


class TableStatus(TypedDict):
    #: Null while the table is closed.
    invitation: Invitation | None
    #: Where it is open, or would be. The address is empty on a computer with no private network.
    address: str
    port: int
    networks: list[addresses.Network]
    devices: list[TableDevice]


class WindowLink(TypedDict):
    link: str


@routes.get("/table", access="page")
def show_table(call: Call) -> TableStatus:
    """Whether the table is open, how to join it, and who has."""
    host = Hosting.of(call.bridge)
    table = host.table
    address, port = (table.address, table.port) if table else host.usual_place()
    with call.db.reading() as connection:
        code = devices.setting(connection, "code")
    return {
        "invitation": _invitation(table.url, code) if table else None,
        "address": address,
        "port": port,
        "networks": addresses.networks(),
        "devices": _devices(call, host.connected()),
    }


@lru_cache(maxsize=1)
def _invitation(url: str, code: str) -> Invitation:
    import segno

    link = f"{url}/#{code}"
    return {
        "url": url,
        "code": code,
        "link": link,
        "qr": segno.make_qr(link, error="m").svg_data_uri(light="#fff", scale=8),
    }


def _devices(call: Call, connected: set[str]) -> list[TableDevice]:
    with call.db.reading() as connection:
        found = devices.listed(connection)
        if not found:
            return []
        labels = {role["id"]: role["label"] for role in roles.offered(connection, call.lang)}
        playing = claims.players(connection, roles.campaign_of(connection, games.last_shown(connection)))

    def roles_of(device: devices.Device) -> list[str]:
        held = [role for role, players in playing.items() if any(one["user"] == device.id for one in players)]
        return [labels[role] for role in (held if device.admitted else [device.wants]) if role in labels]

    return [
        {
            "id": device.id,
            "kind": device.kind,
            "name": device.name,
            "address": device.address,
            "admitted": device.admitted,
            "connected": device.id in connected,
            "knows_side": device.knows_side,
            "roles": roles_of(device),
        }
        for device in found
    ]


@routes.post("/table", body=_OPENING, **_PAGE)
def open_table(call: Call) -> TableStatus:
    """Listen for phones and a TV on one address of this computer."""
    host = Hosting.of(call.bridge)
    host.open(call.body["address"], call.body.get("port", host.usual_place()[1]))
    if "campaign" in call.body:
        with call.db.writing() as connection:
            devices.remember(connection, "campaign", call.body["campaign"])
    return show_table(call)


@routes.delete("/table", **_PAGE)
def close_table(call: Call) -> TableStatus:
    """Stop listening. The devices keep their seats for next time."""
    Hosting.of(call.bridge).close_table()
    return show_table(call)


@routes.post("/table/code", body=fields(), **_PAGE)
def change_code(call: Call) -> TableStatus:
    """Draw a new code. Those who are in stay in."""
    with call.db.writing() as connection:
        devices.change_code(connection)
    return show_table(call)


@routes.post("/table/window", body=fields(), **_PAGE)
def open_window(call: Call) -> WindowLink:
    """A link for a window on this computer that shows what a TV would, and has none of the GM's access."""
    return {"link": Hosting.of(call.bridge).window_link()}


@routes.post("/table/devices/<device_id>/admit", body=fields(), **_PAGE)
def admit(call: Call, device_id: str) -> TableStatus:
    """Let a device in, as the character that it asked for."""
    admitting.admit(call.bridge, device_id)
    return show_table(call)


@routes.patch("/table/devices/<device_id>", body=fields("knows_side", knows_side=FLAG), **_PAGE)
def show_side(call: Call, device_id: str) -> TableStatus:
    """Have a TV show what the players' side knows, or only what is public."""
    with call.db.writing() as connection:
        devices.show_side(connection, devices.find(connection, device_id), call.body["knows_side"])
    return show_table(call)


@routes.delete("/table/devices/<device_id>", **_PAGE)
def remove(call: Call, device_id: str) -> TableStatus:
    """Refuse a device that waits, or shut one out and free its seats."""
    admitting.shut_out(call.bridge, device_id)
    return show_table(call)
