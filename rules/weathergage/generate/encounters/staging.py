"""Putting an encounter together from its parts, each of which has its own seed."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ...core.data import FORMAT, Json
from ...core.definitions import Definitions
from ...core.errors import BadInput
from ...core.wording import LANGUAGES
from ...naval_grid.terms import HEADINGS
from ..battles import FOES, PLAYERS
from ..draws import Draws
from ..maker import settings_of
from . import foes, story
from .coasts import Coast, draw_coast
from .foes import Strength
from .situations import Berths, mirrored, to_windward

GAME = "naval_grid"
PARTS = ("chart", "wind", "situation", "enemy", "story")
#: The id of the ship that a goal names.
_MERCHANT = "merchantman"
#: The cells that each step of a lean moves a start.
_CELLS_A_LEAN = 2


@dataclass(frozen=True)
class Approach:
    """What a voyage has already settled: the waters, the wind for a course to the east, and how the ships meet."""

    coast: str
    wind: str
    gap: int
    gage: str | None


@dataclass(frozen=True)
class Stage:
    """All of an encounter but its strength."""

    goal: str
    seeds: dict[str, int]
    #: The players' ships, each by id or whole.
    players: Sequence[str | Json]
    definitions: Definitions
    edition: str = "adventure"
    profile: str | None = None
    approach: Approach | None = None
    #: None leaves the situation to chance.
    situation_id: str | None = None

    def draws(self, part: str, *purpose: object) -> Draws:
        return Draws(self.seeds[part], "encounter", part, *purpose)

    @cached_property
    def settings(self) -> Json:
        found: Json = settings_of(self.definitions)["encounters"]
        return found

    @cached_property
    def coast(self) -> Coast:
        return draw_coast(self.draws("chart"), self.approach.coast if self.approach else None)

    @cached_property
    def situation(self) -> Json:
        known = [one for one in situations_for(self.goal, self.definitions) if self.situation_id in (None, one["id"])]
        if not known:
            raise BadInput("generate.no_such_situation")
        if self.approach:
            # A prize met on a voyage has no escort, and a hunter's ships all start from one spot.
            return known[0] | {"foes": [] if self.goal == "capture" else known[0]["foes"][:1]}
        return self.draws("situation").pick(known)

    @cached_property
    def wind(self) -> str:
        return self.approach.wind if self.approach else self.draws("wind").pick(self.situation["winds"])

    @cached_property
    def power(self) -> float:
        return sum(foes.power_of(self.definitions.get("ship", ship), self.definitions) for ship in self.players)

    @cached_property
    def faction(self) -> str:
        is_the_traders = self.approach and self.goal == "capture"
        return (not is_the_traders and self.profile) or self.draws("enemy").pick(self.settings["factions"][self.goal])

    def fight(self, strength: Strength) -> Json:
        """The scenario with no story, and its names in one language: enough to measure it by."""
        return self._scenario(strength, self._forces(strength, LANGUAGES[0]))

    def whole(self, strength: Strength) -> Json:
        forces = in_both_languages(*(self._forces(strength, lang) for lang in LANGUAGES))
        scenario = self._scenario(strength, forces)
        seed = self.seeds["story"]
        return scenario | story.tell(scenario, forces, self.coast.kind, self.situation["id"], seed, self.definitions)

    def _forces(self, strength: Strength, lang: str) -> Json:
        seed, spots = self.seeds["enemy"], self.situation["foes"]
        fleet = foes.warships(
            foes.maker_of(self.faction, seed, lang, self.definitions), len(spots), self.power, strength
        )
        forces = {"name": fleet["name"], "story": fleet["story"], "ships": fleet["ships"] if spots else []}
        if "merchant" in self.situation:
            profile = (self.approach and self.profile) or self.settings["traders"]
            forces["merchant"] = foes.trader(foes.maker_of(profile, seed + 1, lang, self.definitions), self.power)
        return forces

    def _scenario(self, strength: Strength, forces: Json) -> Json:
        berths, coast = Berths(self.coast, self.draws("situation", "berths")), self.coast
        ours, theirs = self._sides(strength, forces, berths)
        exits = ["east"] if self.goal != "defeat" else list(HEADINGS)
        chart = {"width": coast.width, "height": coast.height, "terrain": ["".join(row) for row in coast.cells]}
        scenario = {
            "format": FORMAT,
            "kind": "scenario",
            "game": GAME,
            "edition": self.edition,
            "wind": self.wind,
            "chart": chart | {"exits": exits, "pilots": [FOES]},
            "sides": [ours, theirs],
        } | ({} if self.approach else {"switches": {"surprise_steps": 0}})
        return mirrored(scenario) if self.draws("chart", "mirror").chance(50) else scenario

    def _sides(self, strength: Strength, forces: Json, berths: Berths) -> tuple[Json, Json]:
        situation = self.situation
        home = _start(situation["players"], strength, berths)
        merchants = self._merchants(strength, forces, berths)
        enemies = [
            *(merchants if self.goal == "capture" else ()),
            *(self._warship(rank, ship, strength, berths) for rank, ship in enumerate(forces["ships"])),
        ]
        if self.approach:
            home = self._approach_from(enemies[0], self.approach)
        ships = [{"ship": ship, **berths.near(*home, situation["players"]["heading"])} for ship in self.players]
        goal = {"kind": self.goal} | ({"target": _MERCHANT} if merchants else {})
        ours = {
            "id": PLAYERS,
            "players": True,
            "goal": goal | ({"deadline": situation["deadline"]} if "deadline" in situation else {}),
            "name": self.definitions.get("ship", self.players[0])["name"],
            "ships": [*ships, *(merchants if self.goal == "escort" else ())],
        }
        theirs = {
            "id": FOES,
            "name": forces["name"] if forces["ships"] else forces["merchant"]["name"],
            "ships": enemies,
        }
        if self.goal == "capture":
            theirs |= {"goal": {"kind": "escort", "target": _MERCHANT}, "destination": {"edge": "east"}}
        elif self.goal != "defeat":
            ours["destination"] = {"edge": "east"}
        if site := "fort" in situation and berths.on_shore(*_start(situation["fort"], strength, berths)):
            theirs["forts"] = [{"fort": situation["fort"]["kind"], **site, **foes.fort(self.power, strength)}]
        return ours, theirs

    def _merchants(self, strength: Strength, forces: Json, berths: Berths) -> list[Json]:
        """The ship that the goal names, if it names one."""
        spot = self.situation.get("merchant")
        if not spot:
            return []
        ship = foes.as_a_prize(forces["merchant"], strength) if self.goal == "capture" else forces["merchant"]
        berth = berths.near(*_start(spot, strength, berths), spot["heading"])
        return [{"id": _MERCHANT, "ship": ship, "merchant": True, **berth}]

    def _warship(self, rank: int, ship: Json, strength: Strength, berths: Berths) -> Json:
        spots = self.situation["foes"]
        spot = spots[min(rank, len(spots) - 1)]
        # A fight can be over before a latecomer matters, so an enemy who needs the help has it from the start.
        extras = {key: spot[key] for key in ("arrives", "anchored") if key in spot and strength.lean <= 0}
        return {"ship": ship, **berths.near(*_start(spot, strength, berths), spot["heading"]), **extras}

    def _approach_from(self, enemy: Json, approach: Approach) -> tuple[int, int]:
        """Upwind of the enemy with the weather gage, downwind without it, and otherwise from astern."""
        cell = enemy["x"], enemy["y"]
        if approach.gage is None or approach.wind == "calm":
            return cell[0] - approach.gap, cell[1]
        return to_windward(
            cell, approach.wind, approach.gap if approach.gage == "players" else -approach.gap, self.coast
        )


def _start(spot: Json, strength: Strength, berths: Berths) -> tuple[int, int]:
    return berths.point(spot, spot.get("leans", 0) * strength.lean * _CELLS_A_LEAN)


def situations_for(goal: str, definitions: Definitions) -> list[Json]:
    return [one for one in settings_of(definitions)["encounters"]["situations"] if one["goal"] == goal]


def in_both_languages(english: Any, french: Any) -> Any:
    """One force from the two that a seed gives, whose words are all that differs."""
    if isinstance(english, dict):
        return {key: in_both_languages(value, french.get(key, value)) for key, value in english.items()}
    if isinstance(english, list):
        return [in_both_languages(*both) for both in zip(english, french, strict=True)]
    return {"en": english, "fr": french} if isinstance(english, str) and english != french else english
