"""Where the fight stands: the turn, the order of play, and each pair's distance and edge."""

from collections.abc import Iterator

from weathergage.core.wording import text
from weathergage.naval_abstract.state import words

from ..drawing import Block, Bold, Columns, Field, Fields, Name, Slip, Table
from .rule_text import AbstractJob, is_on, ships_of


def roster(job: AbstractJob) -> Iterator[Slip]:
    view = job.view
    codes = {ship["id"]: ship["code"] for ship in view["ships"]} | {"": ""}
    clock = [
        Field(words("value.turn"), view["turn"], "turn"),
        Field(words("value.stage"), words(f"stage.{view['stage']}"), "stage"),
        Field(words("value.active"), codes[view["active"]], "active"),
        *_boarding(job, codes),
    ]
    fleet = [
        [
            Bold(ship["code"]),
            Name(ship["name"]),
            " / ".join(map(str, (ship["speed"], ship["manoeuvre"], ship["damage"]))),
            Field(value=ship["rank"] or "", key=f"{ship['id']}.rank"),
            Field(value="" if ship["fate"] == "fighting" else ship["state"], key=f"{ship['id']}.fate"),
        ]
        for ship in ships_of(job)
    ]
    pairs = [
        [
            Bold(" – ".join(codes[ship] for ship in pair["ships"])),
            Field(value=words(f"distance.{pair['distance']}"), key=f"{pair['key']}.distance"),
            Field(value=codes[pair["edge"]], key=f"{pair['key']}.edge"),
        ]
        for pair in view["pairs"]
        if not job.only
    ]
    headers = [words(f"print.{column}") for column in ("code", "ship", "three_figures", "rank", "out")]
    between = [words("print.ships"), words("value.distance"), words("print.marker.edge")]
    contest = [words(key) for key in ("print.phase", "print.totals.speed", "value.distance", "print.totals.manoeuvre")]
    blocks: list[Block] = [
        Fields(clock, len(clock)),
        Columns(
            [Table(headers, fleet, "llcll", (10, 36, 24, 16, 24), own=True)],
            [Table(between, pairs, "l", (17, 31, 20), own=True)],
            weights=(11, 7),
        ),
        Table([*contest, words("value.edge")], [], weights=(1, 3, 3, 3, 3), blank_rows=1, fill=True),
    ]
    count = words("print.turn_count", turns=job.rules["turns_per_phase"])
    yield Slip(words("print.kind.roster"), blocks, count, size=8)


def _boarding(job: AbstractJob, codes: dict[str, str]) -> Iterator[Field]:
    fight = job.match.state
    ships = [codes[ship] for ship in fight.grapple]
    who = text("core.boarding.value.who", ship=ships[0], prey=ships[1]) if ships else ""
    yield Field(text("core.boarding.value.under_way"), who, "boarding")
    for key, wins in zip(("won", "lost"), fight.melee.wins, strict=True) if is_on(job, "boarding_bouts") else ():
        yield Field(text(f"core.boarding.value.{key}"), wins if fight.grapple else "", f"bouts_{key}")
