"""What a generated ship has in her hold."""

from ..core.data import Json
from ..core.wording import say
from .draws import Draws

#: How many of the casks, bales or crates that a cargo's description counts go to a ton.
_PIECES_A_TON = 4
_USUALLY_LADEN = {"least": 0, "most": 0}


def lots(described: str, pieces: int, hold: int, habits: Json, settings: Json, draws: Draws, lang: str) -> list[Json]:
    """The cargo that her description names, and under it, in a trader, a lot or two of bulk goods."""
    if not hold:
        return []
    tons = min(max(pieces // _PIECES_A_TON, 1), hold)
    rate = settings["described_worth"]
    found = [_lot(described, tons, draws.between(rate["least"], rate["most"]))]
    laden = habits.get("laden", _USUALLY_LADEN)
    room = hold * draws.between(laden["least"], laden["most"]) // 100 - tons
    first = room * draws.between(50, 100) // 100
    wares = list(settings["goods"])
    for size in (first, room - first):
        if size > 0 and wares:
            ware = wares.pop(draws.between(0, len(wares) - 1))
            found.append(_lot(say(ware["name"], lang), size, ware["worth"] * draws.uniform(0.85, 1.15)))
    return found


def _lot(name: str, tons: int, worth_a_ton: float) -> Json:
    return {"name": name, "size": tons, "worth": 10 * max(round(tons * worth_a_ton / 10), 1)}
