"""The sheet of a ship with PCs, and the slip of an NPC ship."""

from collections.abc import Iterator
from typing import Any

from weathergage.core.wording import text
from weathergage.naval_abstract.shapes import ShipView
from weathergage.naval_abstract.state import SKILLS, words

from ..crews import nerve_figure, nerve_ticks
from ..drawing import (
    Block,
    Columns,
    Deck,
    Field,
    Fields,
    Heading,
    Name,
    Para,
    Scale,
    Sheet,
    Slip,
    Table,
    Ticks,
    Unchanging,
)
from ..drawing.deck import GUNS_A_SIDE
from .rule_text import AbstractJob, has_pcs, is_on, own_ships, rules_of, target_of

_MOST_ADVANTAGES = 8


def ship_sheets(job: AbstractJob) -> Iterator[Sheet]:
    """Full sheets first, so that the others can share pages."""
    ships = own_ships(job)
    for ship in ships:
        if has_pcs(ship) or job.blank:
            blocks = [_hull(ship, 4, 6.4), *_figures(job, ship), *_advantages(job, ship), *_crew(job, ship), *_log()]
            yield _sheet(Sheet, ship, blocks)
    for ship in ships:
        if not (has_pcs(ship) or job.blank):
            yield _sheet(
                Slip, ship, [_hull(ship, 2, 5.2), *_figures(job, ship), *_officers(job, ship), *_captain(job, ship)]
            )


def _sheet(form: type[Sheet], ship: ShipView, blocks: list[Block]) -> Sheet:
    return form(
        ship["name"],
        blocks,
        words("print.subtitle", hull=ship["hull"]["name"], hands=ship["hands"]),
        art=f"hull-{ship['hull']['id']}",
        tag=ship["code"],
        credit=words("print.figures", origin=text(f"core.origin.{ship['origin']}")),
        own=True,
        size=7.5 if form is Slip else 9.5,
    )


def _key(ship: ShipView, name: str) -> str:
    return f"{ship['id']}.{name}"


def _hull(ship: ShipView, rows: int, row_height: float) -> Deck:
    most, left, captain = ship["max_hit_points"], ship["hit_points"], ship.get("captain")
    exact = Field(words("figure.hit_points"), left, _key(ship, "hit_points"), note=text("print.of", most=most))
    breaks_at = captain["breaks_at"] if captain else 0
    marks = {most - breaks_at: words("print.breaks", points=breaks_at)} if breaks_at else {}
    return Deck(exact, most, most - left, marks, GUNS_A_SIDE.get(ship["hull"]["size"], 0), rows, row_height)


def _figures(job: AbstractJob, ship: ShipView) -> list[Block]:
    figures = {"speed": ship["speed"], "manoeuvre": ship["manoeuvre"], "damage": ship["damage"]}
    fields = [Field(words(f"figure.{name}"), value) for name, value in figures.items()]
    if ship["mendable"] is not None:
        fields.append(Field(words("value.mended"), ship["mended"] or "", _key(ship, "mended")))
    if is_on(job, "boarding_bouts"):
        fields.append(Field(words("value.hands"), ship["hands"], _key(ship, "hands")))
    return [Fields(fields, len(fields)), Unchanging([_key(ship, name) for name in (*figures, "max_hit_points")])]


def _advantages(job: AbstractJob, ship: ShipView) -> list[Block]:
    most = {"speed": rules_of(job).most_speed_advantages} if is_on(job, "limited_speed") else {}
    tracks = [
        Scale(
            each["label"],
            max(most.get(each["kind"], _MOST_ADVANTAGES), each["count"]),
            each["count"],
            _key(ship, f"advantages.{each['kind']}"),
            words(f"print.use.{each['kind']}", score=each["score"]),
        )
        for each in ship["advantages"]
    ]
    return [Heading(words("print.advantages"), words("print.advantages.how")), Columns(tracks[::2], tracks[1::2])]


def _crew(job: AbstractJob, ship: ShipView) -> list[Block]:
    codes = {other["id"]: other["code"] for other in job.view["ships"]}
    rows: list[list[Any]] = [
        [
            Name(person["name"]),
            *(target_of(job, person, skill) for skill in SKILLS),
            Field(value=person["done"], key=f"{person['seat']}.done"),
            Field(value=codes.get(person["aboard"]), key=f"{person['seat']}.aboard"),
        ]
        for person in ship["crew"]
    ]
    headers = [
        text("print.name"),
        *(words(f"roll.{skill}") for skill in SKILLS),
        words("print.played"),
        words("print.aboard"),
    ]
    return [
        Table(
            headers,
            rows,
            own=True,
            blank_rows=max(6 - len(rows), 0) if job.blank else 0,
            size=8 if has_pcs(ship) else 7,
        )
    ]


def _officers(job: AbstractJob, ship: ShipView) -> list[Block]:
    """An NPC ship's count only where they act."""
    if ship["crew"] and is_on(job, "npc_officers"):
        held = [
            Field(
                words("print.advantage", kind=each["label"], score=each["score"]),
                each["count"] or "",
                _key(ship, f"advantages.{each['kind']}"),
            )
            for each in ship["advantages"]
        ]
        return [Fields(held, 4), *_crew(job, ship)]
    idle = [_key(ship, f"advantages.{each['kind']}") for each in ship["advantages"]]
    return [
        Unchanging([*idle, *(f"{person['seat']}.{name}" for person in ship["crew"] for name in ("done", "aboard"))])
    ]


def _captain(job: AbstractJob, ship: ShipView) -> list[Block]:
    captain = ship.get("captain")
    if not captain:
        return []
    acts = bool(ship["crew"]) and is_on(job, "npc_officers")
    orders = [captain["manner"], None if acts else words("print.no_officers")]
    orders.append(None if captain["breaks_at"] else words("print.never_breaks"))
    title = words("print.orders", temperament=captain["temperament"])
    secrets = {"motive": captain["motive"], "cargo": captain["cargo"]}
    return [
        Para(" ".join(job.say(each) for each in orders if each), title),
        *_nerve(job, ship),
        *(Para(told, words(f"print.{name}")) for name, told in secrets.items() if told),
    ]


def _nerve(job: AbstractJob, ship: ShipView) -> Iterator[Block]:
    """Only for a seat that knows her captain's mind."""
    if nerve := ship["nerve"]:
        known = job.match.state.ships[ship["id"]]
        rules, temperament = rules_of(job).nerve, known.captain.temperament
        ticks = Ticks(nerve_ticks(nerve["resolve"], _key(ship, "nerve")))
        yield Columns([Para(nerve_figure(rules, temperament, known.morale))], [ticks], weights=(1, 6))


def _log() -> list[Block]:
    columns = [words(f"print.log.{column}") for column in ("turn", "mended", "dealt", "taken", "left")]
    return [Heading(words("print.log")), Table(columns, [], "c", (1, 2, 2, 2, 2), blank_rows=1, fill=True)]
