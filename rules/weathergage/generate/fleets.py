"""Fleets of ships and packs of monsters: whole hulls and beasts, chosen from a profile's ladder."""

import math
from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from ..core import limits
from ..core.data import Json
from ..core.dice import Dice, parse
from ..core.errors import BadInput
from ..core.ships import figures, hold_of
from ..core.wording import LANGUAGES, number, percent, say
from .battles import room_against
from .cargo import lots
from .draws import Draws
from .factions import filled_in
from .maker import Maker, Plan
from .names import Namer
from .request import require_profile

#: How many rungs of the profile a follower may stand below the leader.
_LAG = 2.5


class _SeaMaker(Maker):
    """A profile lists its members from the weakest to the strongest."""

    #: The field by which a member and an entry both name their class.
    field: str

    @abstractmethod
    def price(self, member: Json) -> float: ...

    def like(self, entry: Json) -> Plan:
        return Plan([self.member_for(entry)])

    def member_for(self, entry: Json) -> Json:
        found = (member for member in self.profile["members"] if member[self.field] == entry[self.field])
        return next(found, {self.field: entry[self.field]})

    def worth(self, entry: Json) -> float:
        return self.price(self.member_for(entry))

    def within(self, budget: float) -> Plan:
        members = sorted(self.profile["members"], key=self.price)
        least = self.price(members[0]) * (int(not self.kept) if self.wanted is None else self.wanted)
        if budget < least:
            raise self.too_poor(least)
        chosen = self._as_many_as(budget, members) if self.wanted is None else [members[0]] * self.wanted
        self._promote(chosen, budget - sum(map(self.price, chosen)), members)
        return Plan(sorted(chosen, key=self.price, reverse=True))

    def _as_many_as(self, budget: float, members: list[Json]) -> list[Json]:
        room, chosen = limits.FLEET_SHIPS - len(self.kept), []
        if budget > room * self.price(members[-1]):
            raise BadInput("generate.budget_too_large", most=limits.FLEET_SHIPS)
        for member in self.draws("plan").mix(members, room):
            if self.price(member) <= budget:
                budget -= self.price(member)
                chosen.append(member)
        return chosen or ([] if self.kept else [members[0]])

    def _promote(self, chosen: list[Json], spare: float, members: list[Json]) -> None:
        """Spend what is left on the next class up, for one entry after another."""
        draws, rising = self.draws("promotions"), list(range(len(chosen)))
        while rising:
            index = draws.pick(rising)
            rank = members.index(chosen[index]) + 1
            cost = self.price(members[rank]) - self.price(chosen[index]) if rank < len(members) else math.inf
            if cost > spare:
                rising.remove(index)
            else:
                chosen[index], spare = members[rank], spare - cost

    def ladder(self, players: Sequence[Json]) -> tuple[list[Plan], int]:
        """As a level rises, each entry climbs the profile behind the leader, and with no count set, more join."""
        draws, members = self.draws("ladder"), self.profile["members"]
        fewest = max(1, len(self.kept) + (self.wanted or 0))
        room = room_against(players, self.request.game, fewest) - len(self.kept)
        count = room if self.wanted is None else self.wanted
        pace = draws.uniform(1.5, 4) / len(players) if self.wanted is None else 0
        entrants = [(index * pace, draws.uniform(0.3, _LAG) if index else 0) for index in range(count)]
        plans: list[Plan] = []
        for tenths in range(int(10 * (len(members) + _LAG + count * pace)) + 1):
            ranks = [int(tenths / 10 - lag) for joins, lag in entrants if joins <= tenths / 10]
            chosen = [members[min(max(rank, 0), len(members) - 1)] for rank in sorted(ranks, reverse=True)]
            # A force that only runs away is no danger at any size, so its leader stands.
            plan = Plan([leader | {"barred": ["runner"]} for leader in chosen[:1]] + chosen[1:])
            if plan not in plans[-1:]:
                plans.append(plan)
        theirs = sum(self.definitions.get("hull", ship["hull"])["price"] for ship in players)
        wanted = theirs - self.kept_worth()
        return plans, min(range(len(plans)), key=lambda n: abs(sum(map(self.price, plans[n].members)) - wanted))

    def vigour(self, plan: Plan) -> float:
        """What multiplies an entry's toughness and its blows."""
        return math.pow(self.settings["tuning"]["most_percent"] / 100, plan.edge)


class PackMaker(_SeaMaker):
    field = "monster"

    def price(self, member: Json) -> float:
        return float(member.get("price", 0))

    def entry(self, member: Json, plan: Plan, draws: Draws, namer: Namer) -> Json:
        lists = self.profile["lists"]
        monster = self.definitions.get("monster", member["monster"])
        return {
            "name": namer.name(lists["name"])[0],
            "monster": monster["id"],
            "vigour": min(max(round(self.quality["vigour"] * self.vigour(plan)), 25), 400),
            "notes": namer.line(lists["manner"]),
        }


class FleetMaker(_SeaMaker):
    field = "hull"

    def price(self, member: Json) -> float:
        return float(self.definitions.get("hull", member["hull"])["price"])

    def worth(self, entry: Json) -> float:
        """A locked ship's optional weapons are paid for too."""
        weapons = figures(entry, "naval_grid", self.definitions).get("weapons", ())
        prices = (self.definitions.get("weapon", weapon).get("price", 0) for weapon in weapons)
        return super().worth(entry) + float(sum(prices))

    def like(self, entry: Json) -> Plan:
        others = [key for key in self.settings["breaking_points"] if key != entry.get("temperament", "gunner")]
        return Plan([self.member_for(entry) | {"barred": others}])

    @cached_property
    def shared_flag(self) -> str:
        kept = next((ship["flag"] for ship in self.kept.values() if "flag" in ship), None)
        return say(kept or self.namer([], "flag").line(self.profile["lists"]["flag"]), self.request.lang)

    def entry(self, member: Json, plan: Plan, draws: Draws, namer: Namer) -> Json:
        hull = self.definitions.get("hull", member["hull"])
        # An escort sails under the convoy's flag, but is otherwise a ship of another profile.
        profile = filled_in(self.definitions.get("profile", member["like"])) if "like" in member else self.profile
        require_profile(profile, ("ships",), self.definitions)
        lists, habits = profile["lists"], profile["ships"]
        name = namer.name(lists["name"])[0]
        captain, gender = namer.name(lists["leader"])
        amount = max(round(hull["voyage"]["hit_points"] * draws.uniform(0.05, 0.25)), 2)
        cargo = namer.line(lists["cargo"], given={"amount": {lang: number(amount, lang) for lang in LANGUAGES}})
        ship = {
            "name": name,
            "hull": hull["id"],
            "status": draws.weighted(habits["statuses"]),
            "morale": draws.between(self.quality["morale"]["least"], self.quality["morale"]["most"]),
            "hands": min(
                round(hull["hands"] * draws.between(habits["hands"]["least"], habits["hands"]["most"]) / 100), 2000
            ),
            "upgrades": {track: self._upgrade(draws) for track in ("speed", "hull")},
            **self._captaincy(habits, member.get("barred", ()), draws),
            "motive": namer.line(lists["motive"], gender),
            "cargo": cargo,
            "flag": self.shared_flag if self.profile["ships"]["one_flag"] else namer.line(lists["flag"]),
            "notes": namer.line(lists["manner"], gender),
            "crew": [
                self._officer(post, namer.name(lists["officer"])[0] if index else captain, habits, plan, draws)
                for index, post in enumerate(self.settings["officers"])
                if hull["hands"] >= post["least_hands"]
            ],
        }
        ship |= self._own_figures(hull, plan, draws)
        pieces = amount if number(amount, self.request.lang) in cargo else 0
        goods = lots(cargo, pieces, hold_of(ship, self.definitions), habits, self.settings, draws, self.request.lang)
        return ship | ({"goods": goods} if goods else {})

    def _upgrade(self, draws: Draws) -> int:
        return sum(draws.chance(self.quality["upgrade_chance"]) for _ in range(2))

    def _captaincy(self, habits: Json, barred: Sequence[str], draws: Draws) -> Json:
        temperament = draws.weighted({key: n for key, n in habits["temperaments"].items() if key not in barred})
        nerve = self.settings["breaking_points"][temperament]
        return {
            "temperament": temperament,
            "breaking_point": 5 * draws.between(nerve["least"] // 5, nerve["most"] // 5),
        }

    def _officer(self, post: Json, name: str, habits: Json, plan: Plan, draws: Draws) -> Json:
        """One talent an officer, so that the three games agree on who is good at their work."""
        spread = self.settings["skill_spread"]
        talent = self.quality["skill"] + draws.between(-spread, spread)
        talent += round(plan.edge * self.settings["tuning"]["skill"])

        def skill(name: str) -> int:
            shift = habits["gunnery"] if name in ("cannon", "ram", "board") else 0
            return int(min(max(talent + shift, 5), 95))

        return {
            "name": name,
            "voyage": {"post": post["voyage"], "bonus": min(max(round((talent - 40) / 8), -10), 30)},
            "naval_grid": {"post": post["naval_grid"], "skills": {name: skill(name) for name in post["grid_skills"]}},
            "naval_abstract": {"skills": {name: skill(name) for name in post["abstract_skills"]}},
        }

    def _own_figures(self, hull: Json, plan: Plan, draws: Draws) -> Json:
        """The ship's own figures, when it is built lighter or stouter than its class."""
        # Sister ships differ a little, or they would all need one more hit to sink at once, and the odds would leap.
        vigour = self.vigour(replace(plan, edge=plan.edge * draws.uniform(0.8, 1)))
        if percent(vigour) == 100:
            return {}
        grid, abstract = hull["naval_grid"], hull["naval_abstract"]
        guns = parse(grid["firepower"])
        guns = Dice(guns.sides, max(guns.constant + round(guns.mean * (vigour - 1)), 0))
        damage = max(round(abstract["damage"] * vigour), 1)
        # Damage moves in coarse steps. Hit points make up the difference, so that strength rises smoothly.
        toughness = vigour * vigour * max(abstract["damage"], 1) / damage
        return {
            "voyage": {"hit_points": _points(hull["voyage"]["hit_points"] * vigour)},
            "naval_grid": {"hull_points": _points(grid["hull_points"] * vigour), "firepower": str(guns)},
            "naval_abstract": {"hit_points": _points(abstract["hit_points"] * toughness), "damage": damage},
        }


def _points(points: float) -> int:
    return min(max(round(points), 1), 100_000)
