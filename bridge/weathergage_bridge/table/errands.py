"""All that the players' listener can ask of the bridge. The bridge looks up the device and its seats again itself."""

from multiprocessing.connection import Connection
from typing import Any, Literal

import msgspec

from weathergage.core.errors import NotAllowed

from .. import playing, seating
from ..access import NoToken
from ..api import Bridge, Call
from ..problems import problem
from ..store import devices


class Errand(msgspec.Struct):
    what: Literal["join", "act", "claim", "report"]
    #: As the listener's route has checked it.
    body: dict[str, Any]
    lang: str = "en"
    device: str = ""
    game: str = ""


class Result(msgspec.Struct):
    status: int
    body: msgspec.Raw


def run_all(bridge: Bridge, pipe: Connection, connected: set[str]) -> None:
    """Run errands, one at a time, until the listener is gone. It reports which devices are `connected`."""
    try:
        while True:
            errand = msgspec.json.decode(pipe.recv_bytes(), type=Errand)
            if errand.what == "report":
                connected.intersection_update(errand.body["connected"])
                connected.update(errand.body["connected"])
                status, reply = 200, None
            else:
                status, reply = _outcome(bridge, errand)
            pipe.send_bytes(msgspec.json.encode({"status": status, "body": reply}))
    except (EOFError, OSError):
        connected.clear()


def _outcome(bridge: Bridge, errand: Errand) -> tuple[int, Any]:
    try:
        return 200, _join(bridge, errand) if errand.what == "join" else _move(bridge, errand)
    except Exception as error:
        refused = problem(error, errand.lang, f"a player's {errand.what}")
        return refused["status"], refused


def _join(bridge: Bridge, errand: Errand) -> dict[str, str]:
    body = errand.body
    with bridge.db.writing() as connection:
        if not devices.is_the_code(connection, body["code"]):
            raise NotAllowed("table.wrong_code")
        return {"token": devices.ask(connection, body["kind"], body["name"], body.get("role", ""), body["address"])}


def _move(bridge: Bridge, errand: Errand) -> Any:
    with bridge.db.reading() as connection:
        phone = devices.by_id(connection, errand.device)
    if phone is None or not phone.admitted or phone.kind != "phone":
        raise NoToken("table.not_admitted")
    call = Call(bridge, bridge.db, None, errand.lang, {}, errand.body | {"name": phone.name})
    return (playing.play if errand.what == "act" else seating.claim)(call, errand.game, phone.id)
