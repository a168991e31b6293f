"""What a GM asks for."""

import secrets
from collections.abc import Collection
from dataclasses import dataclass, field

from ..core import limits
from ..core.data import Json
from ..core.definitions import Definitions
from ..core.errors import BadInput
from ..core.schemas import validate
from ..odds.question import SEEDS
from .factions import filled_in

#: For each thing that a profile makes: the kind of document, the most it holds, and the games in which it fights.
KINDS = {"ships": "fleet", "monsters": "fleet", "units": "army"}
MOST = {"ships": limits.FLEET_SHIPS, "monsters": limits.FLEET_SHIPS, "units": limits.ARMY_UNITS}
GAMES_OF = {"ships": ("naval_grid", "naval_abstract"), "monsters": ("naval_grid",), "units": ("mass_battle",)}
#: The one game in which a ship's status bears on the fight.
GAME_WITH_STATUSES = "naval_grid"


@dataclass(slots=True)
class Request:
    """A checked request. `count` and `budget` are None when they are left to the generator."""

    profile: Json
    seed: int
    lang: str
    quality: str
    count: int | None = None
    budget: int | None = None
    difficulty: str | None = None
    game: str | None = None
    #: The ids of the players' ships or army, where they have ids.
    against: list[str] = field(default_factory=list)
    #: The status to suppose for the players' ships, instead of their own.
    status: str | None = None
    edition: str | None = None
    #: For an army: the scenario, by id or whole, in which it is to face the players.
    battle: str | Json | None = None

    @property
    def makes(self) -> str:
        return str(self.profile["makes"])

    def saved(self) -> Json:
        """The form in which `read_request` takes it. A whole battle is too much to keep with an army."""
        fields = {name: getattr(self, name) for name in self.__slots__} | {"profile": self.profile["id"]}
        return {
            name: value for name, value in fields.items() if value not in (None, []) and not isinstance(value, dict)
        }


def read_request(asked: Json, definitions: Definitions) -> Request:
    """Check a request and fill in its defaults, or refuse it."""
    profile = filled_in(definitions.get("profile", str(asked.get("profile", ""))))
    makes, count = profile["makes"], asked.get("count")
    if type(count) is int and not 1 <= count <= MOST[makes]:
        raise BadInput(f"generate.count.{makes}", count=count, most=MOST[makes])
    validate(asked, "force.shared.json#/$defs/request")
    if "difficulty" in asked and "budget" in asked:
        raise BadInput("generate.budget_and_difficulty")
    defaults: Json = {"seed": secrets.randbelow(SEEDS), "lang": "en", "quality": profile["quality"]}
    settled: Json = {"profile": profile, "game": game_for(makes, asked.get("game"))}
    if "status" in asked and ("difficulty" not in asked or settled["game"] != GAME_WITH_STATUSES):
        raise BadInput("generate.status_unused")
    if "battle" in asked and ("difficulty" not in asked or makes != "units"):
        raise BadInput("generate.battle_unused")
    return Request(**defaults | asked | settled)


def game_for(makes: str, game: str | None) -> str:
    """The game asked for if such a force can fight in it, or the usual one if none was."""
    if game is not None and game not in GAMES_OF[makes]:
        raise BadInput("generate.wrong_game", game=game, known=list(GAMES_OF[makes]))
    return game or GAMES_OF[makes][0]


def require_profile(profile: Json, makes: Collection[str], definitions: Definitions) -> None:
    """Refuse a profile that makes something else."""
    if profile["makes"] not in makes:
        known = [other["id"] for other in definitions.all("profile").values() if other["makes"] in makes]
        raise BadInput("generate.wrong_profile", profile=profile["id"], known=known)
