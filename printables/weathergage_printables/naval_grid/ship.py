"""The sheet of a ship with PCs, and the half page of an NPC ship or a monster."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from weathergage.core import boarding
from weathergage.core.wording import text
from weathergage.naval_grid.boarding import posts_on_deck
from weathergage.naval_grid.bots import breaking_hull
from weathergage.naval_grid.shapes import Station
from weathergage.naval_grid.terms import Post
from weathergage.naval_grid.trouble import least_troubling_hit

from ..crews import nerve_figure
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
    Move,
    Name,
    Para,
    RunIn,
    Sheet,
    Slip,
    Table,
    Ticks,
    Track,
)  # fmt: skip
from ..wording import unmarked
from . import gauges, moves
from .cards import orders_of
from .cutouts import draw_arc_diagram
from .moves import Aboard
from .rule_text import (
    TALENTS,
    GridJob,
    has_pcs,
    is_a_ship,
    roll_of,
    rule,
    rules_of,
    ships_of,
    switched_on,
    unmarked_paragraph,
    words,
)

#: The columns of an NPC ship's moves.
_BRIEF = (moves.speed, moves.turn), (moves.broadside,), (moves.reload, moves.patch), (moves.ram,)


def ship_sheets(job: GridJob) -> Iterator[Sheet]:
    """Full sheets first, so that the others can share pages."""
    known = [Aboard(job, ship, ship["own"]) for ship in ships_of(job) if ship["own"]]
    yield from (_sheet(Sheet, aboard, _in_full(aboard)) for aboard in known if _has_a_page(aboard))
    told: dict[str, str] = {}
    for aboard in known:
        if aboard.ship["monster"]:
            yield _sheet(Slip, aboard, _monster(aboard))
        elif aboard.ship["fort"]:
            yield _sheet(Slip, aboard, _fort(aboard))
        elif not _has_a_page(aboard):
            yield _sheet(Slip, aboard, [*_in_brief(aboard), *_orders(aboard, told)])


def _has_a_page(aboard: Aboard) -> bool:
    return is_a_ship(aboard.ship) and (has_pcs(aboard.own) or aboard.job.blank)


def _sheet(form: type[Sheet], aboard: Aboard, blocks: list[Block | None]) -> Sheet:
    job, ship = aboard.job, aboard.ship
    kind = "monster" if ship["monster"] else "hull"
    origin = job.definitions.all(kind).get(ship["kind"], {}).get("origin", "weathergage" if ship["fort"] else "house")
    credit = words("print.figures", origin=text(f"core.origin.{origin}"))
    about: list[Any] = [ship["kind_name"]] + ([] if ship["fort"] else [words(f"size.{ship['size']}")])
    about += [aboard.own["status"]] if is_a_ship(ship) else []
    about += [] if form is Sheet or ship["monster"] else [words("print.full_hull", points=aboard.own["maximum"])]
    subtitle, size = job.dotted(about), 7.5 if form is Slip else 9
    return form(ship["name"], blocks, subtitle, ship["art"], tag=ship["code"], credit=credit, own=True, size=size)


def _in_full(aboard: Aboard) -> list[Block | None]:
    job, ship = aboard.job, aboard.ship
    *port, starboard = gauges.batteries(aboard)
    troubles = gauges.troubles(aboard)
    arcs = Fixed(
        ("arcs", ship["range"], ship["art"]), Figure(27, partial(draw_arc_diagram, ship["range"], ship["art"]))
    )
    helm: list[Block] = [Heading(words("print.helm")), moves.speed(aboard), moves.turn(aboard), moves.ram(aboard)]
    guns: list[Block | None] = [Heading(words("print.guns")), moves.broadside(aboard), None if job.blank else arcs]
    work: list[Block] = [Heading(words("print.crew")), moves.reload(aboard), moves.patch(aboard)]
    return [
        gauges.speed_points(aboard),
        Close(*port, gauges.hull(aboard), starboard),
        Fields([*gauges.damage(aboard), gauges.morale(aboard)], 4),
        gauges.fixed(aboard, "nerve"),
        gauges.hands(aboard),
        Close(
            Ticks(gauges.flags(aboard)),
            Para(_trouble_note(aboard), words("print.ours.trouble.name")) if troubles else None,
            Ticks(troubles),
        ),
        Columns(helm, guns, work, gap=1.4),
        *gauges.weapons(aboard),
        _officers(aboard),
        Para(unmarked(rule(job, "after", *switched_on(job, "carry_damage"))), style="note"),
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
    if not rules_of(job).switches.boarding:
        return Table(None, rows, "llcl", (30, 52, 11, 92), size=8)
    rows = [[*row, _talents(aboard, post) or ""] for row, post in zip(rows, posts, strict=True)]
    return Table(None, rows, "llcll", (24, 30, 9, 56, 70), size=7)


def _in_brief(aboard: Aboard) -> list[Block | None]:
    roll = aboard.roll
    others = [roll("captain", "command"), roll("helmsman", "navigation"), roll("lookout", "lookout")]
    if aboard.post("quartermaster")["pc_powers"]:
        others.insert(1, words("print.second", roll=roll("quartermaster", "command")))
    tracks = [*gauges.batteries(aboard), gauges.speed_points(aboard), gauges.hands(aboard, 20)]
    arms = gauges.manned_weapons(aboard)
    waits = [
        Field(words("value.wait", weapon=arm["name"]), arm["wait"] or "", key)
        for key, arm in arms.items()
        if arm["reload"]
    ]
    ticks = [*gauges.troubles(aboard), *gauges.nerve(aboard), *gauges.flags(aboard), *gauges.damage(aboard), *waits]
    told = [_also(aboard), *(moves.weapon_in_words(aboard, arm) for arm in arms.values())]
    return [
        Close(
            gauges.hull(aboard, brief=True),
            Columns(tracks[::2], tracks[1::2], gap=0.4),
            Ticks(ticks),
            Columns(*([_alike(move(aboard)) for move in column] for column in _BRIEF), weights=(10, 9, 10, 6), gap=0.4),
            Para(" ".join(told).strip(), aboard.job.dotted(others) + "."),
            gauges.fixed(aboard, "morale"),
        )
    ]


def _alike(move: Move) -> Fixed:
    """Most of a fleet's ships say the same as some other."""
    return Fixed((move.sign, f"{move.name}{move.roll}{move.effect}"), move)


def _also(aboard: Aboard) -> str:
    """What else an NPC's sheet has to say, where it bears on play."""
    job, rules, own = aboard.job, rules_of(aboard.job), aboard.own
    notes = [
        _nerve_note(aboard),
        _fighters(aboard) if rules.switches.boarding else None,
        _trouble_note(aboard),
        words("print.exposure", amount=own["exposure"]) if own["exposure"] else None,
        words("print.anchored") if aboard.ship["anchored"] else None,
        words("print.merchant") if aboard.state.merchant else None,
    ]
    return " ".join(job.say(note) for note in notes if note)


def _nerve_note(aboard: Aboard) -> Any:
    """Only for a seat that knows her captain's temperament."""
    own, rules = aboard.own, rules_of(aboard.job)
    if rules.switches.nerve and own["temperament"]:
        return nerve_figure(rules.nerve, own["temperament"], own["morale"])
    return None


def _trouble_note(aboard: Aboard) -> Any:
    rules = rules_of(aboard.job)
    least = least_troubling_hit(aboard.job.match.state, aboard.state)
    key = "print.fort_trouble_from" if aboard.ship["fort"] else "print.trouble_from"
    return words(key, points=least) if rules.switches.trouble and not aboard.job.blank else None


def _on_deck(aboard: Aboard) -> dict[Post, Mapping[boarding.Talent, int]]:
    """The posts whose holders try a deed in a boarding, with their skills for it."""
    match, usual = aboard.job.match, dict.fromkeys(TALENTS, rules_of(aboard.job).skills["fighting"])
    posts = posts_on_deck(match.state, aboard.state, match.table)
    return {post: aboard.state.officers[post].talents or usual for post in posts}


def _talents(aboard: Aboard, post: Station) -> Any:
    known = _on_deck(aboard).get(post["id"])
    if known is None:
        return None
    shown = [
        f"{aboard.job.say(name)} {aboard.job.target(known[talent]) if post['pc'] else known[talent]}"
        for talent, name in TALENTS.items()
    ]
    return words("print.deeds", skills=shown)


def _fighters(aboard: Aboard) -> Any:
    """An NPC ship's, gathered by their skills."""
    say = aboard.job.say
    alike: dict[str, list[str]] = {}
    for post, known in _on_deck(aboard).items():
        skills = "/".join(str(known[talent]) for talent in TALENTS)
        alike.setdefault(skills, []).append(say(aboard.post(post)["label"]).lower())
    groups = " · ".join(f"{say(posts)}\u00a0{skills}" for skills, posts in alike.items())
    return words("print.fighters", talents="/".join(map(say, TALENTS.values())), groups=groups) if alike else None


def _fort(aboard: Aboard) -> list[Block | None]:
    own = aboard.own
    left = gauges.value(aboard, "hull", own["hull"], note=text("print.of", most=own["maximum"]))
    lost = min(own["maximum"], own["maximum"] - own["hull"])
    others = aboard.job.dotted([aboard.roll("captain", "command"), aboard.roll("lookout", "lookout")])
    return [
        Close(
            Columns(
                [Fields([left], 1)], [Track(words("print.silenced"), own["maximum"], lost, most=60)], weights=(1, 6)
            ),
            Columns(gauges.batteries(aboard), [gauges.hands(aboard, 20)], gap=0.6),
            gauges.fixed(aboard, "morale", "worst", "countdown", "chained", "points", "has_call"),
            Ticks([*gauges.flags(aboard), *gauges.nerve(aboard), *gauges.troubles(aboard)]),
            Columns([moves.broadside(aboard)], [moves.reload(aboard)], weights=(2, 1)),
            Para(_also(aboard), f"{others}."),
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
        phrases = filter(None, [words("print.same_orders", code=first), _breaking_point(aboard)])
        return [Para(" ".join(map(aboard.job.say, phrases)), title)]
    return [Close(Para(_breaking_point(aboard), title), Fixed(("orders", temperament), RunIn(orders_of(temperament))))]


def _breaking_point(aboard: Aboard) -> Any:
    if not aboard.own["breaking_point"] or aboard.job.blank:
        return None
    return words("print.breaking_point", left=breaking_hull(aboard.state))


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
            [unmarked_paragraph(job, key) for key in ("monster_moves", "monster_attacks")],
            [unmarked_paragraph(job, key) for key in ("monster_harm", "monster_orders")],
            gap=1,
        ),
    ]
