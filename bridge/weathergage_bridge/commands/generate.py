"""``weathergage generate``."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from weathergage.core.data import Json
from weathergage.core.definitions import Definitions, bundled
from weathergage.core.errors import BadInput
from weathergage.core.schemas import schema
from weathergage.core.ships import STATUSES
from weathergage.core.wording import LANGUAGES
from weathergage.generate import ForceOrder
from weathergage.generate.describing import odds_in_words
from weathergage.generate.request import GAMES_OF, KINDS, require_profile

from ._shared import (
    FILE,
    in_file,
    load_definitions,
    pack_option,
    read_document,
    tell,
    user_language,
    write_json,
    write_whole,
)
from ._simulating import cores_option, seed_option, working

_REQUEST = schema("force.shared.json#/$defs/request")["properties"]
_GOALS = schema("encounter.shared.json#/$defs/goal")["enum"]


def _makes(kind: str) -> list[str]:
    return [makes for makes in KINDS if KINDS[makes] == kind]


def _options(kind: str, usual: str, counted: str, players: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    profiles = ", ".join(key for key, one in bundled().all("profile").items() if one["makes"] in _makes(kind))
    options = [
        click.option("--profile", default=usual, show_default=True, help=f"One of {profiles}; or one from a pack."),
        click.option(f"--{counted}", "count", type=int, help=f"How many {counted}."),
        click.option("--budget", type=int, help="The most to spend: hulls' prices, or men times points per man."),
        click.option(
            "--difficulty",
            type=click.Choice(_REQUEST["difficulty"]["enum"]),
            help="Search for a force against which the players win about 90, 70, 50 or 25% of the time.",
        ),
        click.option("--against", multiple=True, metavar="FILE|ID", help=f"For a difficulty: the players' {players}."),
        click.option(
            "--quality", type=click.Choice(_REQUEST["quality"]["enum"]), help="The profile's usual one unless given."
        ),
        click.option("--edition", type=click.Choice(_REQUEST["edition"]["enum"]), help="For a difficulty: the rules."),
        seed_option,
        click.option("--lang", type=click.Choice(LANGUAGES), help="The language of the names."),
        click.option(
            "-o", "--output", type=FILE, help="A .json or .csv file. Without it, JSON goes to standard output."
        ),
        cores_option,
        pack_option,
    ]

    def decorate(function: Callable[..., None]) -> Callable[..., None]:
        for option in reversed(options):
            function = option(function)
        return function

    return decorate


@click.group("generate")
def command() -> None:
    """Make a fleet, an army or a whole encounter: by number, by budget, or to a difficulty for the players."""


@command.command()
@_options("fleet", "pirates", "ships", "ship, fleet or kind of hull; repeat it for several")
@click.option("--game", type=click.Choice(GAMES_OF["ships"]), help="For a difficulty: the game in which they fight.")
@click.option("--status", type=click.Choice(STATUSES), help="For a difficulty: the status of the players' ships.")
def fleet(**options: Any) -> None:
    """Make a fleet, or a pack of sea monsters."""
    _generate("fleet", **options)


@command.command()
@_options("army", "feudal", "units", "army")
@click.option("--battle", metavar="FILE|ID", help="For a difficulty: a scenario, with its goal, ground and walls.")
def army(battle: str | None, **options: Any) -> None:
    """Make an army."""
    is_file = battle is not None and bool(Path(battle).suffix)
    scenario = read_document(Path(battle), load_definitions(options["packs"])) if battle and is_file else battle
    _generate("army", battle=scenario, **options)


@command.command()
@click.option("--goal", type=click.Choice(_GOALS), default=_GOALS[0], show_default=True, help="The players' goal.")
@click.option(
    "--difficulty",
    type=click.Choice(_REQUEST["difficulty"]["enum"]),
    default="fair",
    show_default=True,
    help="The players meet their goal about 90, 70, 50 or 25% of the time.",
)
@click.option("--against", multiple=True, metavar="FILE|ID", help="The players' ship, fleet or kind of hull.")
@click.option("--profile", help="The enemy's faction. One that suits the goal unless given.")
@click.option("--edition", type=click.Choice(_REQUEST["edition"]["enum"]), help="The adventure edition unless given.")
@seed_option
@click.option("-o", "--output", type=FILE, help="A .json file. Without it, JSON goes to standard output.")
@cores_option
@pack_option
def encounter(
    against: tuple[str, ...], output: Path | None, processes: int | None, packs: tuple[Path, ...], **options: Any
) -> None:
    """Make a whole fight on the grid: a chart, a wind, forces, positions, lines to read aloud and a secret."""
    # Imported late: it brings in the whole of the grid's rules.
    from weathergage.generate.encounters import EncounterOrder, describing

    definitions = load_definitions(packs)
    asked = {key: value for key, value in options.items() if value is not None}
    if against and all(name in definitions.all("ship") for name in against):
        order = EncounterOrder(asked | {"against": list(against)}, definitions)
    else:
        order = EncounterOrder(
            asked, definitions, [one for name in against for one in _players(name, "ship", definitions)]
        )
    with working(processes) as workers:
        made = order.fill(workers)
    write_json(made["scenario"], output)
    for line in describing.odds_in_words(made):
        tell(line, err=True)


def _generate(
    kind: str,
    against: tuple[str, ...],
    output: Path | None,
    processes: int | None,
    packs: tuple[Path, ...],
    **options: Any,
) -> None:
    definitions = load_definitions(packs)
    asked = {"lang": user_language()} | {key: value for key, value in options.items() if value is not None}
    require_profile(definitions.get("profile", asked["profile"]), _makes(kind), definitions)
    if against and "difficulty" not in asked:
        raise BadInput("generate.against_alone")
    wanted = "army" if kind == "army" else "ship"
    if against and all(name in definitions.all(wanted) for name in against):
        asked["against"] = list(against)
    order = ForceOrder(
        asked, definitions, players=[one for name in against for one in _players(name, wanted, definitions)]
    )
    with working(processes) as workers:
        force = order.fill(workers)
    if output and output.suffix.lower() == ".csv":
        from ..importing.export import to_csv

        write_whole(output, to_csv(force, asked["lang"], definitions))
    else:
        write_json(force, output)
    for line in (odds_in_words(force, definitions) or {}).get("lines", ()):
        tell(line, err=True)


def _players(name: str, wanted: str, definitions: Definitions) -> list[Json]:
    """The ship or army with that id, a plain ship of that hull, or those in that file."""
    if wanted == "ship" and name in definitions.all("hull") and name not in definitions.all("ship"):
        return [{"name": definitions.get("hull", name)["name"], "hull": name}]
    if name in definitions.all(wanted) or not Path(name).suffix:
        return [definitions.get(wanted, name)]
    document = read_document(Path(name), definitions)
    if (wanted, document["kind"]) == ("ship", "fleet"):
        return list(document["ships"])
    if document["kind"] != wanted:
        with in_file(Path(name)):
            raise BadInput("wrong_kind", found=document["kind"], wanted=wanted)
    return [document]
