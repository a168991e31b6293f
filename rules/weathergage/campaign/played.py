"""A game as its campaign sees it: its consequences, matched to the ships and armies that its scenario gave."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..core.data import FORMAT, Json
from ..core.definitions import Definitions
from ..core.wording import Words


@dataclass(slots=True)
class Played:
    """A `key` is a place among the consequences."""

    consequences: Sequence[Json]
    #: The definitions that it began with.
    pinned: Definitions
    #: Format 1 did not keep it.
    scenario: Json | None = None
    #: The saved fleet that a voyage met in it.
    force: str | None = None

    def side_of(self, key: int) -> Json:
        """The scenario's side for one of the consequences. A scenario with no sides is itself the players' side."""
        scenario, wanted = self.scenario or {}, self.consequences[key]["side"]
        sides = scenario.get("sides", [scenario | {"id": wanted}])
        return next((side for side in sides if side["id"] == wanted), {})

    def is_ours(self, key: int) -> bool:
        """Where players hold both sides, the campaign is the first one's."""
        if self.scenario and "sides" not in self.scenario:
            return True
        sides = [side["id"] for side in (self.scenario or {}).get("sides", ()) if side.get("players")]
        sides += [result["side"] for result in self.consequences if result.get("players")]
        return sides[:1] == [self.consequences[key]["side"]]

    def fielded(self, key: int) -> Json | None:
        """The document that the scenario gave for a ship."""
        result = self.consequences[key]
        ships = [self.pinned.get("ship", entry["ship"]) for entry in self.side_of(key).get("ships", ())]
        alike = [ship for ship in ships if ship.get("id") == result.get("id")]
        places = [at for at, one in enumerate(self.consequences) if _is_alike(one, result)]
        if len(places) == len(alike):
            return alike[places.index(key)]
        # Some never arrived, so their order tells nothing.
        return next((ship for ship in alike if result.get("id") or ship["name"] == result["name"]), None)

    def unsaved_army(self, key: int) -> Json | None:
        """The army that the scenario spelt out for one of the consequences, such as an enemy made to order."""
        result, side = self.consequences[key], self.side_of(key)
        spelt_out = [entry.get("army") for entry in (side, *side.get("allies", ()))]
        alike = [army for army in spelt_out if isinstance(army, dict) and army.get("name") == result["name"]]
        return alike[0] | {"format": FORMAT, "kind": "army", "origin": "house"} if len(alike) == 1 else None

    def remarks(self) -> list[Words]:
        """What befell people, which changes nothing in the campaign."""
        return [note for result in self.consequences for note in result.get("notes", ())]


def _is_alike(one: Json, other: Json) -> bool:
    return all(one.get(name) == other.get(name) for name in ("kind", "side", "id"))
