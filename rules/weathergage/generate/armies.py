"""Armies: a mix of troops in a profile's proportions, with as many men as the request calls for."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle, islice
from statistics import fmean

from ..core import limits
from ..core.data import Json
from ..core.errors import BadInput
from ..core.schemas import schema
from ..core.wording import LANGUAGES, say
from .draws import Draws
from .factions import leaders_list
from .maker import Maker, Plan
from .names import Namer

#: The ladder of strengths: each rung has this many times the men of the one below.
_STEP = 1.2
_RUNGS_EACH_WAY = 9
#: How far from their usual size the units of a given number may be stretched to meet the players.
_MOST_STRETCH = 20
_MOST_MEN = 1_000_000
_CHARACTERS = ("steady", "steady", "cautious", "bold")
_MOST_CHAMPIONS = 3
#: An army that is to face walls has one unit of siege troops in this many.
_UNITS_AN_ENGINE = 6


class ArmyMaker(Maker):
    def entry(self, member: Json, plan: Plan, draws: Draws, namer: Namer) -> Json:
        troop = self.definitions.get("troop", member["troop"])
        men = member.get("men") or _round_down(self._men(troop, draws) * plan.scale * _STEP**plan.edge)
        grades = schema("army.json#/$defs/unit")["properties"]["morale"]["enum"]
        grade = grades.index(troop["morale"]) + self.quality["grades"] + draws.pick((-1, 0, 0, 0, 1))
        called = member.get("called", troop["name"])
        given = {"troop": {lang: say(called, lang) for lang in LANGUAGES}}
        return {
            "name": namer.name(member.get("names", self.profile["lists"]["name"]), given)[0],
            "troop": troop["id"],
            "type": troop["type"],
            "men": men,
            "points": troop["points"],
            "morale": troop["morale"] if member.get("fixed_morale") else grades[min(max(grade, 0), len(grades) - 1)],
        }

    def leaders(self, namer: Namer) -> Json:
        lists, skill = self.profile["lists"], self.quality["commander"]
        name, gender = namer.name(lists["leader"])
        value = self.draws("commander").between(skill["least"], skill["most"])
        drives = f"{namer.line(lists['motive'], gender)} {namer.line(lists['manner'], gender)}"
        commander = {"name": name, "value": value, "character": self.draws("character").pick(_CHARACTERS)}
        return {"commander": commander, "champions": self._champions(commander), "story": {"commander": drives}}

    def _champions(self, commander: Json) -> list[Json]:
        """They fight only in the adventure edition."""
        draws, namer = self.draws("champions"), self.namer([commander], "champions")
        spread = self.settings["skill_spread"]
        return [
            {"name": namer.name(leaders_list(self.profile, rank + 1))[0]}
            | {
                skill: min(max(self.quality["skill"] + draws.between(-spread, spread), 0), 100)
                for skill in ("skill", "command")
            }
            for rank in range(draws.between(1, _MOST_CHAMPIONS))
        ]

    def worth(self, entry: Json) -> float:
        return float(entry["men"] * entry["points"])

    def like(self, entry: Json) -> Plan:
        members = self.profile["members"]
        known = [*members, *self._engines()]
        member = next((member for member in known if member["troop"] == entry.get("troop")), members[0])
        points = self.definitions.get("troop", member["troop"])["points"]
        return Plan([member | {"men": min(max(int(self.worth(entry) / points + 1e-9), 1), _MOST_MEN)}])

    def within(self, budget: float) -> Plan:
        count = self.wanted
        if count is None:
            count = max(round(budget / self._usual_worth()), 0 if self.kept else 1)
            if count + len(self.kept) > limits.ARMY_UNITS:
                raise BadInput("generate.budget_too_large", most=limits.ARMY_UNITS)
        plan = self.usual(count)
        troops = [self.definitions.get("troop", member["troop"]) for member in plan.members]
        sizes = [self._men(troop, self.draws("entry", index)) for index, troop in enumerate(troops)]
        whole = sum(men * troop["points"] for men, troop in zip(sizes, troops, strict=True))
        # Every unit needs a man, the smallest included.
        least = math.ceil(whole / min(sizes, default=1))
        if budget < least:
            raise self.too_poor(least)
        return replace(plan, scale=budget / (whole or 1))

    def ladder(self, players: Sequence[Json]) -> tuple[list[Plan], int]:
        """The same units at growing strengths. With no count set, they are about as many as the players'."""
        units = [unit for army in players for unit in army["units"]]
        count = self.wanted
        if count is None:
            count = round(len(units) * self.draws("ladder").uniform(0.8, 1.25)) - len(self.kept)
            count = min(max(count, 1), limits.ARMY_UNITS - len(self.kept))
        plan, theirs = self.usual(count), sum(map(self.worth, units))
        if any(army.get("walls") for army in players):
            plan = self._for_a_siege(plan)
        wanted = max(theirs - self.kept_worth(), theirs / 10)
        scale = wanted / (max(count, 1) * self._usual_worth())
        if self.wanted is not None:
            scale = min(max(scale, 1 / _MOST_STRETCH), _MOST_STRETCH)
        rungs = range(-_RUNGS_EACH_WAY, _RUNGS_EACH_WAY + 1)
        return [replace(plan, scale=scale * _STEP**rung) for rung in rungs], _RUNGS_EACH_WAY

    def _engines(self) -> list[Json]:
        return [{"troop": key} for key, troop in self.definitions.all("troop").items() if troop["type"] == "siege"]

    def _for_a_siege(self, plan: Plan) -> Plan:
        """Its last units become siege troops, unless the profile has its own."""
        engines, count = self._engines(), len(plan.members) // _UNITS_AN_ENGINE
        if not count or any({"troop": member["troop"]} in engines for member in plan.members):
            return plan
        return replace(plan, members=[*plan.members[:-count], *islice(cycle(engines), count)])

    def _usual_worth(self) -> float:
        """The mean value of one of the profile's units."""
        members = self.profile["members"]
        weights = [member["weight"] for member in members]
        values = [self.worth(self.definitions.get("troop", member["troop"])) for member in members]
        return fmean(values, weights) if any(weights) else values[0]

    def _men(self, troop: Json, draws: Draws) -> float:
        spread = self.settings["men_spread"] / 100
        return float(troop["men"] * draws.uniform(1 - spread, 1 + spread))


def _round_down(men: float) -> int:
    """To figures that a muster roll would show, and never over a budget."""
    step = 10 if men >= 300 else 5 if men >= 100 else 1
    return min(max(int(men / step) * step, 1), _MOST_MEN)
