"""Work in port as logbook entries. The yard's rules are the grid game's; this adds the purse and shore leave."""

from ..core.data import Json
from ..core.definitions import Definitions
from ..core.events import told
from ..core.seats import GM
from ..core.wording import LANGUAGES, text
from . import shipyard as yard
from .entries import Entry, Remark, edit_of
from .narration import ship_lines
from .party import condition

#: Signing on hands and lifting morale have no rule and no price: the GM gives both.
ASHORE = "ashore"
WORKS = (*yard.WORKS, ASHORE)


def offers(ship: Json, definitions: Definitions, foreman: int | None) -> Json:
    """Each quote, in the group of those who would do the work, and the PCs who could lead it."""
    quotes = [
        {"work": quote.work, "label": quote.label, "cost": quote.cost, "chance": quote.chance, "risk": quote.risk}
        | {"barred": quote.barred, "group": "repair" if "repair" in quote.work else quote.work.partition("_")[0]}
        for quote in yard.quotes(ship, definitions, foreman)
        # One stage from intact, a full repair is the same work.
        if quote.work != "full_repair" or ship.get("status") == "badly_damaged"
    ]
    foremen = [{"index": at, "name": name, "skill": skill} for at, name, skill in yard.foremen(ship, definitions)]
    return {"quotes": quotes, "foremen": foremen}


def work(ship: Json, order: Json, definitions: Definitions, seed: str) -> Entry:
    """Carry out an order. The GM may overrule its ``cost``, and give a ``modifier`` or a real ``roll``."""
    title = text("campaign.title.port", ship=ship["name"])
    if order["work"] == ASHORE:
        after = ship | {"morale": min(max(ship.get("morale", 50) + order.get("morale", 0), 1), 100)}
        after |= {"hands": order["hands"]} if "hands" in order else {}
        told_of = ship_lines(ship["name"], condition(ship, definitions), condition(after, definitions))
        return Entry("port", title, list(map(Remark, told_of)), money=-order.get("cost", 0), edits=edit_of(ship, after))
    # On a d100, 00 is 100.
    roll = (order["roll"] or 100) if "roll" in order else None
    options = {"foreman": order.get("foreman"), "modifier": order.get("modifier", 0)}
    done = yard.carry_out(ship, order["work"], definitions, roll=roll, seed=seed, **options)
    label = next(quote.label for quote in yard.quotes(ship, definitions) if quote.work == order["work"])
    lines = [Remark(text("campaign.line.work_done" if done.success else "campaign.line.work_botched", work=label))]
    details = {lang: [line for event in told(done.events, GM, lang) for line in event["details"]] for lang in LANGUAGES}
    lines += [Remark(dict(zip(details, both, strict=True))) for both in zip(*details.values(), strict=True)]
    return Entry("port", title, lines, money=-order.get("cost", done.cost), edits=edit_of(ship, done.ship))
