"""Setting a force against the players."""

import json
from collections import Counter
from collections.abc import Sequence
from hashlib import blake2b

from ..core import limits
from ..core.data import FORMAT, Json
from ..core.definitions import bundled
from ..core.errors import BadInput
from .maker import makes_of
from .request import game_for

PLAYERS, FOES = "blue", "red"
#: The fields of an entry that have no bearing on a fight.
_STORY = ("name", "notes", "motive", "cargo", "flag", "picture", "id", "goods")


def scenario_against(
    force: Json, players: Sequence[Json], game: str | None = None, edition: str | None = None, *, by_id: bool = False
) -> Json:
    """A scenario in which the players' ships, or their army, meet a fleet or an army.

    With `by_id` it names them rather than holding a copy of them.
    """
    makes = makes_of(force)
    game = game_for("monsters" if force.get("monsters") else makes, game)
    require_players(makes, players)
    if not force[makes]:
        raise BadInput("generate.empty")
    references = [player["id"] if by_id else player for player in players]
    ours: Json
    theirs: Json
    if makes == "units":
        ours, theirs = {"army": references[0]}, {"army": {key: force[key] for key in force if key != "generated"}}
    else:
        monsters = [
            {key: beast[key] for key in beast if key not in ("id", "notes")} for beast in force.get("monsters", ())
        ]
        room_against(players, game, len(force["ships"]) + len(monsters))
        ours = {"ships": [{"ship": ship} for ship in references]}
        theirs = {"ships": [{"ship": ship} for ship in force["ships"]]} | ({"monsters": monsters} if monsters else {})
    named = {"name": force["name"]} if "name" in force else {}
    own_name = {"name": players[0]["name"]} if len(players) == 1 and "name" in players[0] else {}
    sides = [{"id": PLAYERS, **own_name, "players": True, **ours}, {"id": FOES, **named, **theirs}]
    return {
        "format": FORMAT,
        "kind": "scenario",
        **named,
        "game": game,
        **({"edition": edition} if edition else {}),
        "sides": sides,
    }


def sample_players() -> dict[str, list[str]]:
    """The ship and the army that the players have in our own scenarios."""
    sides = [side for one in bundled().all("scenario").values() for side in one.get("sides", ()) if side.get("players")]
    ships = [entry["ship"] for side in sides for entry in side.get("ships", ())]
    found = {"ships": ships, "armies": [side.get("army") for side in sides]}
    return {
        shelf: [key for key, _ in Counter(key for key in keys if isinstance(key, str)).most_common(1)]
        for shelf, keys in found.items()
    }


def room_against(players: Sequence[Json], game: str | None, foes: int) -> int:
    """How many ships and monsters can face the players in that game. So many `foes` are refused if they cannot."""
    if game == "naval_grid":
        most = limits.FIGHT_SHIPS // 2
        if max(foes, len(players)) > most:
            raise BadInput("generate.side_too_large", most=most)
        return most
    if foes + len(players) > limits.FIGHT_SHIPS:
        raise BadInput("generate.fight_too_large", most=limits.FIGHT_SHIPS)
    return limits.FIGHT_SHIPS - len(players)


def in_status(players: Sequence[Json], status: str | None) -> list[Json]:
    """The players' ships as they would be with that status, or as they are."""
    return [ship | {"status": status} if status and "hull" in ship else ship for ship in players]


def require_players(makes: str, players: Sequence[Json]) -> None:
    if makes == "units" and (len(players) != 1 or "units" not in players[0]):
        raise BadInput("generate.needs_army")
    if makes != "units" and not (players and all("hull" in ship for ship in players)):
        raise BadInput("generate.needs_ships")


def fingerprint(force: Json) -> str:
    """Changes with anything that could change the odds, and not with a new name."""

    def bare(value: object) -> object:
        if isinstance(value, dict):
            return {key: bare(item) for key, item in value.items() if key not in _STORY}
        if isinstance(value, list):
            return [bare(item) for item in value]
        # A browser hands 2.0 back as 2.
        return float(value) if type(value) is int else value

    fighting = [bare(force.get(field) or None) for field in ("ships", "monsters", "units", "commander")]
    # Only where there are some, so that the odds of an army saved without them still stand.
    fighting += [bare(force["champions"])] if force.get("champions") else []
    return blake2b(json.dumps(fighting, sort_keys=True).encode(), digest_size=8).hexdigest()


def measured_odds(force: Json) -> Json | None:
    """The odds that the search measured, unless the force has been changed since."""
    odds: Json | None = force.get("generated", {}).get("odds")
    return odds if odds and odds["of"] == fingerprint(force) else None
