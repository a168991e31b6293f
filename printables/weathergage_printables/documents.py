"""Printing a ship, a fleet, an army or a weather table: in a scenario, where the rules give its figures."""

from collections.abc import Iterator

from weathergage import Match
from weathergage.core.data import Json
from weathergage.core.definitions import Definitions
from weathergage.core.limits import FIGHT_SHIPS
from weathergage.core.seats import GM
from weathergage.core.ships import ship_of
from weathergage.games import game_class

from .jobs import AnyJob, Job, prints_for, seat_in
from .options import Options

#: A fleet may be larger than a fight, so it is printed a side's worth at a time.
_BATCH = FIGHT_SHIPS // 2
_STAND_IN = {"ships": [{"ship": {"name": "—", "hull": "sloop"}}]}
_FIELDED = {"ship": ("ship", "fleet"), "army": ("army",)}


def documents_of(game: str) -> tuple[str, ...]:
    """The kinds of document that a game prints outside a scenario."""
    return (*_FIELDED[game_class(game).fields], *prints_for(game).other_documents)


def example_of(game: str, definitions: Definitions) -> Json:
    if name := prints_for(game).example:
        return definitions.get("scenario", name)
    return next(scenario for scenario in definitions.all("scenario").values() if scenario["game"] == game)


def jobs_for(
    document: Json | None, game: str, seat: str, options: Options, definitions: Definitions
) -> Iterator[AnyJob]:
    example = example_of(game, definitions)
    document = document or example
    side, scenarios = "", [document]
    source = "" if document["kind"] == "scenario" else document["kind"]
    if source:
        side = _side(document, seat, definitions) if "sides" in example else ""
        base = {"game": game, "name": document.get("name", example["name"])}
        scenarios = [each | base for each in (prints_for(game).stage or against_a_stand_in)(document, example, side)]
    # Named in the definitions, a scenario that is already checked starts without being checked again.
    named = [scenario | {"kind": "scenario", "id": f"print-{index}"} for index, scenario in enumerate(scenarios)]
    definitions = definitions.overlay(named)
    for scenario in named:
        match = Match.start(scenario["id"], 0, definitions)
        yield Job(match, seat_in(match, seat), options, only=side, source=source)


def _side(document: Json, seat: str, definitions: Definitions) -> str:
    """A force with no player character in it is the players' enemy, so their copy shows what an enemy would see."""
    if seat == GM:
        return "blue"
    ships = [] if document["kind"] == "army" else document.get("ships", [document])
    crew = (person for ship in ships for person in ship_of(ship, definitions).get("crew", ()))
    return "blue" if any(person.get("pc") for person in crew) else "red"


def against_a_stand_in(document: Json, example: Json, side: str) -> Iterator[Json]:
    """How a game of two sides stages a force, unless its `Prints` says otherwise."""
    if document["kind"] == "army":
        yield two_sides(side, {"army": document}, {"army": example["sides"][1]["army"]})
    else:
        yield from (two_sides(side, {"ships": batch}) for batch in ships_in_batches(document))


def ships_in_batches(document: Json) -> Iterator[list[Json]]:
    return batches([{"ship": ship} for ship in document.get("ships", [document])])


def batches(entries: list[Json]) -> Iterator[list[Json]]:
    return (entries[start : start + _BATCH] for start in range(0, len(entries), _BATCH))


def two_sides(side: str, own: Json, stand_in: Json = _STAND_IN) -> Json:
    blue, red = (own, stand_in) if side == "blue" else (stand_in, own)
    return {"sides": [{"id": "blue", "players": True} | blue, {"id": "red"} | red]}
