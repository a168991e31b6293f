"""The shipyard: repairs and upgrades, as pure functions on a ship's document. Whoever calls them keeps the purse."""

import secrets
from dataclasses import dataclass
from typing import NamedTuple

from ..core.data import Json, Name
from ..core.definitions import Definitions
from ..core.dice import Streams, chance_under
from ..core.errors import BadInput, NotOpen
from ..core.people import skill_of
from ..core.seats import GM
from ..core.ships import STATUSES, named_crew, ship_of, yard_rules
from ..core.table import Table
from ..core.wording import Text, text

WORKS = ("repair", "full_repair", "yard_speed", "yard_hull", "crew_speed", "crew_hull")
#: The lowest level that a ship's document can hold.
_LOWEST_LEVEL = -100
#: Scripts know the yard's refusals by the codes that they were released under.
_CODES = "naval_grid."


@dataclass(slots=True)
class Quote:
    work: str
    label: Text
    cost: float
    #: For work by the PCs: the chance of success, and what a failure does.
    chance: float | None = None
    risk: Text | None = None
    #: The rule that forbids this work, if one does.
    barred: Text | None = None
    #: What the GM should know before ordering it.
    warning: Text | None = None


class Foreman(NamedTuple):
    """A PC who could lead the work."""

    #: Among the ship's named crew.
    place: int
    name: Name
    #: At Ship Upgrade.
    skill: int


@dataclass(slots=True)
class Done:
    label: Text
    ship: Json
    cost: float
    success: bool
    events: list[Json]


def foremen(ship: Json, definitions: Definitions) -> list[Foreman]:
    """The most skilled first."""
    rules = yard_rules(definitions)
    able = [
        Foreman(index, person["name"], _upgrade_skill(person, rules, definitions))
        for index, person in enumerate(named_crew(ship_of(ship, definitions)))
        if person.get("pc") or rules["switches"].get("npcs_count_as_pcs")
    ]
    return sorted(able, key=lambda foreman: -foreman.skill)


def _upgrade_skill(person: Json, rules: Json, definitions: Definitions) -> int:
    """The figure that they have in the yard's own game, else among the campaign's people, else the yard's usual."""
    usual = skill_of(person, "upgrade", definitions) if "skills" in person else rules["skills"]["upgrade"]
    return int(person.get(rules["id"], {}).get("skills", {}).get("upgrade", usual))


def quotes(ship: Json, definitions: Definitions, foreman: int | None = None) -> list[Quote]:
    """Every kind of work, with its price. Prices are shares of the hull's base price and cannot be haggled."""
    return [_quote(ship, work, definitions, foreman)[0] for work in WORKS]


def carry_out(
    ship: Json,
    work: str,
    definitions: Definitions,
    *,
    foreman: int | None = None,
    roll: int | None = None,
    seed: int | str | None = None,
    modifier: int = 0,
) -> Done:
    """Do the work and return the ship as it then is. `roll` is a real d100 for the foreman."""
    if work not in WORKS:
        raise BadInput(_CODES + "unknown_work", work=work[:60], known=list(WORKS))
    if roll is not None and not 1 <= roll <= 100:
        raise BadInput("bad_answer", typed=str(roll), dice="1d100", low=1, high=100)
    quote, refusal = _quote(ship, work, definitions, foreman)
    if refusal:
        raise refusal
    table = Table("campaign", Streams(secrets.token_hex(16) if seed is None else seed))
    by, _, track = work.partition("_")
    success, rolls = True, 0
    if work in ("repair", "full_repair"):
        status = STATUSES[STATUSES.index(ship["status"]) - 1] if work == "repair" else "intact"
        after = ship | {"status": status, "damage": 0}
    else:
        if by == "crew":
            success, rolls = _foreman_rolls(_foreman(ship, definitions, foreman), roll, modifier, table), 1
        upgrades = ship.get("upgrades", {})
        level = max(upgrades.get(track, 0) + (1 if success else -1), _LOWEST_LEVEL)
        after = ship | {"upgrades": upgrades | {track: level} | ({"yard": True} if by == "yard" else {})}
    key = "campaign.yard.done" if success else "campaign.yard.botched"
    table.log(key, rolls=rolls, ship=ship["name"], work=quote.label, cost=quote.cost, risk=quote.risk)
    return Done(quote.label, after, quote.cost, success, table.events)


def _foreman(ship: Json, definitions: Definitions, wanted: int | None) -> Foreman | None:
    return next((able for able in foremen(ship, definitions) if wanted in (None, able.place)), None)


def _foreman_rolls(foreman: Foreman | None, roll: int | None, modifier: int, table: Table) -> bool:
    assert foreman is not None
    if roll is not None:
        table.real_dice, table.answers = "everyone", [roll]
    modifiers = [(modifier, "core.seat.gm")] if modifier else []
    return table.roll_under("upgrade", foreman.skill, modifiers, seat=GM, who=foreman.name) >= 0


def _quote(ship: Json, work: str, definitions: Definitions, foreman: int | None) -> tuple[Quote, NotOpen | None]:
    rules, price = yard_rules(definitions), definitions.get("hull", ship["hull"])["price"]
    if work in ("repair", "full_repair"):
        quote, refusal = _repair_quote(ship, work, price, rules)
    else:
        quote, refusal = _upgrade_quote(ship, work, price, rules, _foreman(ship, definitions, foreman))
    quote.barred = refusal.text if refusal else None
    return quote, refusal


def _share(price: int, percent: int) -> float:
    return price * percent // 100 if price * percent % 100 == 0 else price * percent / 100


def _repair_quote(ship: Json, work: str, price: int, rules: Json) -> tuple[Quote, NotOpen | None]:
    """One status better, or all the way, which pays for each stage."""
    rank = STATUSES.index(ship.get("status", "intact"))
    goal = max(0, rank - 1) if work == "repair" else 0
    percent = sum(rules["statuses"][status]["repair_percent"] for status in STATUSES[goal + 1 : rank + 1])
    label = text(f"campaign.yard.{work}", status=text(f"core.status.{STATUSES[goal]}"))
    return Quote(work, label, _share(price, percent)), None if rank else NotOpen(_CODES + "nothing_to_repair")


def _upgrade_quote(
    ship: Json, work: str, price: int, rules: Json, foreman: Foreman | None
) -> tuple[Quote, NotOpen | None]:
    """Once a yard has touched the ship, the yard's lower cap holds for everyone. A level already earned is kept."""
    by, _, track = work.partition("_")
    upgrades, terms = ship.get("upgrades", {}), rules["upgrades"]
    label = text(f"campaign.yard.{work}", percent=terms["hull_percent"])
    quote = Quote(work, label, _share(price, terms["yard_percent"] if by == "yard" else terms["crew_percent"]))
    yard_cap = by == "yard" or upgrades.get("yard", False)
    cap = terms["yard_cap"] if yard_cap else terms["crew_cap"]
    refusal = None
    if by == "crew":
        quote.chance = chance_under(foreman.skill) if foreman else None
        quote.risk = text(f"campaign.yard.risk.{track}", percent=terms["hull_percent"])
        refusal = None if foreman else NotOpen(_CODES + "no_foreman")
    elif not upgrades.get("yard") and terms["crew_cap"] > terms["yard_cap"]:
        quote.warning = text("campaign.yard.caps_the_ship", yard=terms["yard_cap"], crew=terms["crew_cap"])
    if upgrades.get(track, 0) >= cap:
        refusal = NotOpen(_CODES + ("yard_cap" if yard_cap else "crew_cap"), cap=cap)
    return quote, refusal
