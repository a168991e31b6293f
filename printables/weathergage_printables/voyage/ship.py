"""A ship's sheet for a voyage, and the roster of a convoy."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from weathergage.core.events import Modifier
from weathergage.core.wording import percent, text
from weathergage.voyage import canvas, crew
from weathergage.voyage.shapes import Post, ShipView
from weathergage.voyage.state import Ship, Weather
from weathergage.voyage.tables import Rules

from ..drawing import (
    Block,
    Bold,
    Columns,
    Deck,
    Field,
    Fields,
    Heading,
    Lines,
    Name,
    Para,
    Scale,
    Sheet,
    Slip,
    Steps,
    Table,
    Track,
    Unchanging,
)  # fmt: skip
from .rule_text import VoyageJob, rules_of, words


def crewed_ships(job: VoyageJob) -> list[tuple[ShipView, Ship]]:
    """The ships hide nothing from their crew, so the rules may work out each one's chances. A prize rolls nothing."""
    pairs = zip(job.view["ships"], job.match.state.ships, strict=True)
    return [(ship, replace(state, read_sky=False)) for ship, state in pairs if not ship["prize"]]


def sure_terms(state: Ship, rules: Rules) -> list[Modifier]:
    """What the helm adds whatever the weather and the officers' dice."""
    terms = crew.helm_modifiers(state, None, rules, [] if rules.officers_roll else None)
    return [term for term in terms if term[0]]


def ship_sheets(job: VoyageJob) -> Iterator[Sheet]:
    numbers = {ship["seat"]: str(number) for number, ship in enumerate(job.view["ships"], start=1)}
    for ship, state in crewed_ships(job):
        blocks: list[Block | None] = [
            _hull(job, ship),
            Fields(_figures(ship, state)),
            *_stores(job, ship),
            Columns(
                [*_helm_bonus(job, ship, state), Heading(words("posts")), _posts(job, ship)],
                [*_chances(job, state), Lines(0, fill=True)],
            ),
            Unchanging(_fixed_values(ship, state)),
            Lines(0, fill=True),
        ]
        hull = ship["hull"]
        subtitle = words("ship", hull=hull["name"])
        yield Sheet(
            ship["name"], blocks, subtitle, f"hull-{hull['id']}", tag=numbers[ship["seat"]], own=True, size=10.5
        )


def _fixed_values(ship: ShipView, state: Ship) -> list[str]:
    people = (f"crew{number}" for number in range(1, len(state.crew) + 1))
    names = [f"{person}.{name}" for person in people for name in ("post", "bonus", "strength", "trained")]
    return [f"{ship['seat']}.{name}" for name in ("untrained_sailors", "sailor_bonus", *names)]


def _hull(job: VoyageJob, ship: ShipView) -> Deck:
    most, left, battered = ship["most_hit_points"], ship["hit_points"], rules_of(job).battered
    exact = Field(text("voyage.value.hit_points"), left, f"{ship['seat']}.hit_points", note=text("print.of", most=most))
    marks = {}
    if battered:
        below = battered.below(most)
        marks[most - below + 1] = words("battered", below=below, helm=battered.helm)
    return Deck(exact, most, most - left, marks, rows=3, row_height=6.4)


def _figures(ship: ShipView, state: Ship) -> list[Field | None]:
    seat, stores = ship["seat"], ship["stores"]
    named = ship["sailors"] - state.sailors
    besides = words("named_sailors", count=named) if named > 0 else None
    return [
        Field(text("voyage.value.left"), ship["left"], f"{seat}.left"),
        Field(text("voyage.value.status"), text(f"core.status.{ship['status']}"), f"{seat}.status"),
        Field(text("voyage.value.sailors"), state.sailors, f"{seat}.sailors", note=besides),
        Field(words("sailors_needed"), ship["sailors_needed"]),
        Field(text("voyage.value.morale"), stores["morale"], f"{seat}.morale") if stores else None,
    ]


def _stores(job: VoyageJob, ship: ShipView) -> Iterator[Block]:
    if stores := ship["stores"]:
        days, most = stores["provisions"], max(stores["most_provisions"], int(stores["provisions"]))
        yield Scale(text("voyage.value.provisions"), most, days, f"{ship['seat']}.provisions", words("half_days"))
    if (hold := ship["hold"]) and not job.blank:
        yield Track(words("hold"), hold["most_tons"], round(hold["tons"]), most=40, note=words("tons", **hold))


def _skill_bonus(job: VoyageJob, post: Post) -> Any:
    person = post["person"]
    if not person or job.blank:
        return None
    return job.signed(person["bonus"]) if person["trained"] else words("untrained")


def _posts(job: VoyageJob, ship: ShipView) -> Table:
    rows = []
    for post in ship["posts"]:
        person = None if job.blank else post["person"]
        vacant = words("required") if post["required"] and not job.blank else None
        bonus = _skill_bonus(job, post)
        rows.append([Bold(post["label"]), Name(person["name"]) if person else Field(value=vacant), bonus or Field()])
    return Table([words("post"), text("print.name"), words("bonus")], rows, "llc", (30, 44, 17))


def _helm_bonus(job: VoyageJob, ship: ShipView, state: Ship) -> list[Block]:
    """Without the ship's own bonus, which depends on the weather and is in the table beside it."""
    rules = rules_of(job)
    terms = sure_terms(state, rules)
    rows: list[list[Any]] = [[text(why) if isinstance(why, str) else why, job.signed(amount)] for amount, why in terms]
    rows.append([Bold(words("total")), Bold(job.signed(crew.total(terms)))])
    blocks: list[Block] = [Heading(words("helm_bonus")), Table(None, rows, "lr", (5, 1), own=True)]
    if rules.officers_roll and not job.blank:
        helpers = [
            [
                text(f"voyage.post.{person.post}"),
                Bold(f"{rules.skill_dice}{job.signed(person.bonus)}"),
                *(job.signed(gives) for gives in (person.bonus, crew.failure_cost(person, rules))),
            ]
            for person in crew.helpers(state)
        ]
        headers = [words(column) for column in ("then_add", "officers_roll", "success", "failure")]
        blocks += [Table(headers, helpers)] if helpers else []
    return blocks if job.blank else [*blocks, Steps(ship["warnings"], numbered=False)]


def _chances(job: VoyageJob, ship: Ship) -> list[Block]:
    rules = rules_of(job)
    rolled = [
        pair for pair in zip(job.view["region"]["rows"], rules.rows, strict=True) if pair[1].difficulty is not None
    ]
    rows = [[row["name"], Bold(row["difficulty"]), *_prospects(job, ship, weather)] for row, weather in rolled]
    canvases = [words(f"canvas.{name}") for name in canvas.CANVASES] if rules.canvas else [words("chance")]
    headers = [words("wind"), words("difficulty_short"), words("ship_column"), *canvases]
    weights = [34, 9, 12, *[13] * len(canvases)]
    if not (ship.weather_bonuses or job.blank):
        del headers[2], weights[2]
        rows = [row[:2] + row[3:] for row in rows]
    table = Table(headers, rows, weights=weights, size=9)
    blocks: list[Block] = [Heading(words("by_weather"), job.view["region"]["name"]), table]
    if rules.canvas and not job.blank:
        blocks.append(Para(words("chances_by_canvas", share=ship.most_hit_points / 100), style="note"))
    return blocks


def _prospects(job: VoyageJob, ship: Ship, weather: Weather) -> list[Any]:
    rules = rules_of(job)
    chances = [each.chance for each in canvas.prospects(ship, weather, rules).values()][: None if rules.canvas else 1]
    if job.blank:
        return [Field()] * (1 + len(chances))
    own = crew.total(crew.ship_bonus(ship, weather))
    return [job.signed(own) if own else None, *(text("print.percent", share=percent(each)) for each in chances)]


def roster_sheet(job: VoyageJob) -> Iterator[Slip]:
    rows = [
        [
            Bold(number),
            Name(ship["name"]),
            [ship["hull"]["name"], *[words("prize")] * ship["prize"]],
            Field(value=ship["hit_points"], key=f"{ship['seat']}.hit_points"),
            Field(value=ship["left"], key=f"{ship['seat']}.left"),
        ]
        for number, ship in enumerate(job.view["ships"], start=1)
    ]
    headers = [words(column) for column in ("counter", "ship_column", "hull")]
    headers += [text("voyage.value.hit_points"), text("voyage.value.left")]
    table = Table(headers, rows, "cllll", (15, 60, 40, 28, 28), fill=True, own=True)
    yield Slip(words("roster"), [table], None if job.blank else job.title)
