"""A campaign's logbook as the players may read it."""

from collections.abc import Iterator

from weathergage.core.data import Json, Name
from weathergage.core.definitions import Definitions
from weathergage.core.wording import text

from .drawing import Block, Heading, Lines, Para, Sheet, Steps, Table
from .options import Options
from .press import Printout, make_pdf


def recap_pdf(
    name: Name, story: list[Json], party: Json, options: Options, definitions: Definitions, *, traced: bool = False
) -> Printout:
    """`story` holds public entries alone, and `party` the ships, armies and purse as the players know them."""
    blocks = [*_story(story), *_party(party), Lines(0, fill=True)]
    sheet = Sheet(name, blocks, subtitle=text("campaign.recap.title"), size=10)
    return make_pdf(name, [sheet], options, definitions, copy=text("print.copy.players"), traced=traced)


def _story(story: list[Json]) -> Iterator[Block]:
    if not story:
        yield Para(text("campaign.recap.nothing"), style="flavour")
    under = None
    for entry in story:
        title = entry["title"]
        # An imported entry may have any title, so only one of our own making is taken apart.
        is_ours = isinstance(title, dict) and title.get("$") == f"campaign.title.{entry['type']}"
        if entry["type"] == "game":
            under = title
        elif is_ours and entry["type"] in ("handover", "encounter"):
            if under != title["title"]:
                under = title["title"]
                yield Heading(under, note=text("campaign.recap.continued"))
            entry = entry | {"title": title | {"$": f"campaign.recap.{entry['type']}"}}
        elif is_ours and entry["type"] == "port":
            if under != text("campaign.recap.port"):
                under = text("campaign.recap.port")
                yield Heading(under)
            entry = entry | {"title": title["ship"]}
        if entry["type"] == "note":
            paragraphs = entry["title"].splitlines() if isinstance(entry["title"], str) else [entry["title"]]
            yield from (Para(paragraph, style="flavour") for paragraph in paragraphs if paragraph)
        elif entry["type"] == "game":
            kind, *rest = entry["lines"]
            yield Heading(entry["title"], note=kind)
            yield from map(Para, rest)
        elif len(entry["lines"]) == 1:
            yield Para(entry["lines"][0], lead=text("campaign.recap.lead", title=entry["title"]))
        else:
            yield Para("", lead=entry["title"])
            yield Steps(entry["lines"], numbered=False)


def _party(party: Json) -> Iterator[Block]:
    purse = text("campaign.recap.purse", amount=party["purse"], coin=party["coin"])
    yield Heading(text("campaign.recap.today"))
    yield Para(purse)
    if party["ships"]:
        headers = [
            text(f"campaign.recap.{column}") for column in ("ship", "hull", "status", "hands", "morale", "upgrades")
        ]
        yield Table(headers, list(map(_ship_row, party["ships"])), align="lllccl", weights=(3, 2.2, 2.8, 1.4, 1.2, 3))
    if party["armies"]:
        columns = ("name", "units", "men", "citations")
        rows = [[army[column] for column in columns] for army in party["armies"]]
        yield Table(
            [text(f"campaign.recap.army.{column}") for column in columns], rows, align="lccc", weights=(3, 1, 1, 1)
        )


def _ship_row(ship: Json) -> list[object]:
    levels = [
        text(f"campaign.recap.upgrade.{track}", level=ship["upgrades"][track])
        for track in ("speed", "hull")
        if ship["upgrades"].get(track)
    ]
    hands = f"{ship['hands']} / {ship['hull']['hands']}"
    return [
        ship["name"],
        ship["hull"]["name"],
        text(f"core.status.{ship['status']}"),
        hands,
        ship["morale"],
        levels or "—",
    ]
