"""Making an army for a battle of the GM's own, with its goal, its ground, its walls and its allies."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..checking import check
from ..core.data import Json
from ..core.definitions import Definitions
from ..core.errors import BadInput
from ..mass_battle.setup import is_landing, parties_of
from ..mass_battle.tables import tables_of


@dataclass(slots=True, frozen=True)
class Battlefield:
    """A checked scenario, in which a generated army is to take the place of the players' enemy's."""

    scenario: Json
    #: The place of the players' side among its two.
    ours: int

    @property
    def players(self) -> Json:
        side: Json = self.scenario["sides"][self.ours]
        return side

    def players_units(self, definitions: Definitions) -> list[Json]:
        """Those of their allies too, for a first guess at a match for them."""
        entries = [self.players, *self.players.get("allies", ())]
        units = [unit for one in entries if "army" in one for unit in definitions.get("army", one["army"])["units"]]
        points, landing = tables_of(definitions).company.points, is_landing(self.players)
        parties = [men for one in entries if "ship" in one for men in parties_of(one, definitions, landing=landing)]
        return units + [{"men": men, "points": points} for men in parties]

    def facing(self, force: Json) -> Json:
        """The scenario with that army in it. The enemy keeps its allies, its walls and any commander set for it."""
        army = {key: value for key, value in force.items() if key != "generated"}
        sides = [side if at == self.ours else side | {"army": army} for at, side in enumerate(self.scenario["sides"])]
        # A summary would describe the enemy that is gone.
        return {key: value for key, value in self.scenario.items() if key not in ("id", "summary")} | {"sides": sides}


def battlefield(
    battle: str | Json, definitions: Definitions, armies: Sequence[str | Json] = (), edition: str | None = None
) -> Battlefield:
    """A battle by its id or whole. The players keep the army and the edition that it gives them, unless told others."""
    scenario = definitions.get("scenario", battle)
    if scenario.get("game") != "mass_battle":
        raise BadInput("generate.not_a_battle")
    if len(armies) > 1:
        raise BadInput("generate.needs_army")
    scenario = check(scenario | {"kind": "scenario"}, definitions)
    sides = list(scenario["sides"])
    ours = next((at for at, side in enumerate(sides) if side.get("players")), 0)
    for army in armies:
        sides[ours] = sides[ours] | {"army": army}
    return Battlefield(scenario | {"sides": sides} | ({"edition": edition} if edition else {}), ours)
