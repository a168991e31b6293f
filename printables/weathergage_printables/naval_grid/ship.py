"""The sheet of a ship with PCs, and the half page of an NPC ship or a monster."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from weathergage.core.wording import text
from weathergage.naval_grid.shapes import Station

from ..drawing import (
    Block,
    Bold,
    Close,
    Columns,
    Field,
    Fields,
    Figure,
    Fixed,
    Heading,
    Lines,
    Name,
    Para,
    Sheet,
    Slip,
    Steps,
    Table,
    Ticks,
    Track,
    Unchanging,
)  # fmt: skip
from . import gauges, moves
from .board import draw_arc_diagram
from .cards import orders_of
from .moves import Aboard
from .rule_text import GridJob, has_pcs, plainly, roll_of, ships_of, switched_on, words


def ship_sheets(job: GridJob) -> Iterator[Sheet]:
    """Full sheets first, so that the others can share pages."""
    known = [Aboard(job, ship, ship["own"]) for ship in ships_of(job) if ship["own"]]
    yield from (_sheet(Sheet, aboard, _in_full(aboard)) for aboard in known if _has_a_page(aboard))
    told: dict[str, str] = {}
    for aboard in known:
        if aboard.ship["monster"]:
            yield _sheet(Slip, aboard, _monster(aboard))
        elif not _has_a_page(aboard):
            yield _sheet(Slip, aboard, [*_in_brief(aboard), *_orders(aboard, told)])


def _has_a_page(aboard: Aboard) -> bool:
    return not aboard.ship["monster"] and (has_pcs(aboard.own) or aboard.job.blank)


def _sheet(form: type[Sheet], aboard: Aboard, blocks: list[Block | None]) -> Sheet:
    job, ship = aboard.job, aboard.ship
    kind = "monster" if ship["monster"] else "hull"
    origin = job.definitions.all(kind).get(ship["kind"], {}).get("origin", "house")
    credit = words("print.figures", origin=text(f"core.origin.{origin}"))
    about: list[Any] = [ship["kind_name"], words(f"size.{ship['size']}")]
    about += [] if ship["monster"] else [aboard.own["status"]]
    subtitle, size = " · ".join(map(job.say, about)), 7.5 if form is Slip else 9
    return form(ship["name"], blocks, subtitle, ship["art"], tag=ship["code"], credit=credit, own=True, size=size)


def _in_full(aboard: Aboard) -> list[Block | None]:
    job, ship = aboard.job, aboard.ship
    *port, starboard = gauges.batteries(aboard)
    arcs = Fixed(
        ("arcs", ship["range"], ship["art"]), Figure(27, partial(draw_arc_diagram, ship["range"], ship["art"]))
    )
    helm: list[Block] = [Heading(words("print.helm")), moves.speed(aboard), moves.turn(aboard), moves.ram(aboard)]
    guns: list[Block | None] = [Heading(words("print.guns")), moves.broadside(aboard), None if job.blank else arcs]
    work: list[Block] = [Heading(words("print.crew")), moves.reload(aboard), moves.patch(aboard)]
    return [
        gauges.speed_points(aboard),
        Close(*port, gauges.hull(aboard, 4, 6.4), starboard),
        Fields([*gauges.damage(aboard), gauges.morale(aboard)], 4),
        Unchanging([aboard.key("delay"), aboard.key("mood")]),
        gauges.hands(aboard),
        gauges.flags(aboard),
        Columns(helm, guns, work, gap=1.4),
        *gauges.weapons(aboard),
        _officers(aboard),
        Para(plainly(job, "after", *switched_on(job, "carry_damage")).words, style="note"),
        Lines(0, fill=True),
    ]


def _rolls(job: GridJob, post: Station) -> Any:
    if post["vacant"]:
        return words("print.vacant")
    return " · ".join(roll_of(job, post, each["id"]) for each in post["skills"])


def _officers(aboard: Aboard) -> Table:
    job, posts = aboard.job, aboard.own["posts"]
    if job.blank:
        skills = [
            [
                Bold(post["label"]) if index == 0 else None,
                Field() if index == 0 else None,
                each["label"],
                Field(each["label"]),
            ]
            for post in posts
            for index, each in enumerate(post["skills"])
        ]
        headers = [words("print.post"), text("print.name"), words("print.roll"), words("print.skill")]
        return Table(headers, skills, "llll", (30, 80, 34, 20), size=8)
    rows = [
        [
            Bold(post["label"]),
            Name(post["name"] or None),
            text("print.pc" if post["pc"] else "print.npc"),
            _rolls(job, post),
        ]
        for post in posts
    ]
    return Table(None, rows, "llcl", (30, 52, 11, 92), size=8)


def _in_brief(aboard: Aboard) -> list[Block | None]:
    roll = aboard.roll
    others = [roll("captain", "command"), roll("helmsman", "navigation"), roll("lookout", "lookout")]
    lead = Para(None, " · ".join(map(aboard.job.say, others)))
    return [
        Close(
            gauges.hull(aboard, 2),
            Columns(
                [gauges.speed_points(aboard), gauges.hands(aboard, 20)],
                [*gauges.batteries(aboard), Fields(gauges.damage(aboard), 3)],
                gap=0.6,
            ),
            Unchanging([aboard.key(name) for name in ("delay", "mood", "morale")]),
            Columns([lead], [gauges.flags(aboard)]),
            Columns(
                [moves.speed(aboard), moves.turn(aboard)],
                [moves.broadside(aboard), moves.reload(aboard)],
                [moves.ram(aboard), moves.patch(aboard)],
                gap=0.6,
            ),
            *gauges.weapons(aboard),
        )
    ]


def _orders(aboard: Aboard, told: dict[str, str]) -> list[Block]:
    """What her captain does, so that the GM can play her without thought. `told` has who first had each's orders."""
    temperament = aboard.own["temperament"]
    if not temperament:
        return []
    title = words("print.orders", temperament=text(f"core.temperament.{temperament}"))
    first = told.setdefault(temperament, aboard.ship["code"])
    if first != aboard.ship["code"]:
        return [Para([words("print.same_orders", code=first), *filter(None, [_breaking_point(aboard)])], title)]
    return [Close(Para(_breaking_point(aboard), title), Fixed(("orders", temperament), Steps(orders_of(temperament))))]


def _breaking_point(aboard: Aboard) -> Any:
    own = aboard.own
    if not own["breaking_point"] or aboard.job.blank:
        return None
    return words("print.breaking_point", left=-(-own["maximum"] * own["breaking_point"] // 100))


def _monster(aboard: Aboard) -> list[Block | None]:
    job, ship, own = aboard.job, aboard.ship, aboard.own
    depth = words("print.submerged", amount=own["exposure"] + own["submerged_exposure"])
    figures = [
        Field(words("roll.speed"), own["speed"], note=words("print.turn_cost", cost=own["turn_cost"])),
        *(Field(words(f"print.monster.{each['id']}"), each["value"]) for each in own["posts"][0]["skills"]),
        gauges.value(aboard, "exposure", job.signed(own["exposure"]), note=depth),
        gauges.value(aboard, "hull", own["hull"], "hit_points", text("print.of", most=own["maximum"])),
    ]
    summary = job.definitions.all("monster").get(ship["kind"], {}).get("summary")
    lost = min(own["maximum"], own["maximum"] - own["hull"])
    return [
        Para(summary, style="flavour") if summary and not job.blank else None,
        Fields(figures, 6),
        None
        if job.blank
        else Track(words("print.hit_points"), own["maximum"], lost, most=80, note=_breaking_point(aboard)),
        gauges.speed_points(aboard),
        Ticks([gauges.value(aboard, "submerged", ship["submerged"])]),
        *(gauges.weapons(aboard) if own["weapons"] else [Para(words("print.harmless"))]),
        Columns(
            [plainly(job, key) for key in ("monster_moves", "monster_attacks")],
            [plainly(job, key) for key in ("monster_harm", "monster_orders")],
            gap=1,
        ),
    ]
