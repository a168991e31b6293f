"""What the makers of fleets, packs and armies share: a plan, the entries that the GM has locked, and the document."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count as attempts

from ..core.data import FORMAT, Json
from ..core.definitions import Definitions, bundled, laid_over
from ..core.errors import BadInput
from ..core.ids import seeded_id
from ..core.wording import say
from .draws import Draws
from .names import Namer, name_lists
from .request import KINDS, Request


@dataclass(slots=True, frozen=True)
class Plan:
    """The entries to make besides the locked ones, as members of the profile."""

    members: Sequence[Json]
    #: Multiplies the usual number of men in a unit.
    scale: float = 1
    #: From -1 to 1: how much weaker or stronger than usual the entries are. The search for a difficulty sets it.
    edge: float = 0


class Maker(ABC):
    """Makes the force of one request. The same plan always gives the same force."""

    def __init__(self, request: Request, definitions: Definitions, previous: Json | None = None) -> None:
        """The locked entries of `previous` are kept."""
        self.request, self.definitions, self.profile = request, definitions, request.profile
        self.settings = settings_of(definitions)
        self.quality = self.settings["qualities"][request.quality]
        self.lists = name_lists(definitions)
        self.previous = previous or {}
        self.kept = locked_entries(self.previous)
        if self.kept and makes_of(self.previous) != request.makes:
            raise BadInput("generate.locked_other_kind")
        if request.count is not None and request.count < len(self.kept):
            raise BadInput("generate.fewer_than_locked", locked=len(self.kept))
        #: How many entries are to be made, when the request says.
        self.wanted = None if request.count is None else request.count - len(self.kept)

    @abstractmethod
    def entry(self, member: Json, plan: Plan, draws: Draws, namer: Namer) -> Json:
        """One ship, monster or unit."""

    @abstractmethod
    def worth(self, entry: Json) -> float:
        """What an entry takes from a budget."""

    @abstractmethod
    def within(self, budget: float) -> Plan:
        """A plan that spends as much of a budget as it can, and no more."""

    @abstractmethod
    def ladder(self, players: Sequence[Json]) -> tuple[list[Plan], int]:
        """Plans from the weakest to the strongest, and the index of one that looks a match for the players."""

    @abstractmethod
    def like(self, entry: Json) -> Plan:
        """A plan for one entry of the same class and strength."""

    def leaders(self, namer: Namer) -> Json:
        """The fields that stand between a force's story and its entries."""
        return {}

    def draws(self, *purpose: object) -> Draws:
        return Draws(self.request.seed, self.profile["id"], *purpose)

    def namer(self, entries: Sequence[Json], *purpose: object) -> Namer:
        """A namer that avoids all that those entries already use."""
        taken = (say(words, self.request.lang) for entry in entries for words in _words_of(entry))
        return Namer(self.lists, self.draws("names", *purpose), self.request.lang, taken)

    def new_id(self, entries: Sequence[Json], *purpose: object) -> str:
        """An id from the seed that none of those entries has."""
        keys = (seeded_id(self.request.seed, self.profile["id"], *purpose, attempt) for attempt in attempts())
        return next(key for key in keys if all(entry.get("id") != key for entry in entries))

    def kept_worth(self) -> float:
        return sum(map(self.worth, self.kept.values()))

    def usual(self, count: int | None) -> Plan:
        """A plan in the profile's own proportions, in the profile's order from last to first."""
        draws, members = self.draws("plan"), self.profile["members"]
        if count is None:
            usual = draws.between(self.profile["count"]["least"], self.profile["count"]["most"])
            count = max(usual - len(self.kept), 1)
        return Plan(sorted(draws.mix(members, count), key=members.index, reverse=True))

    def plan(self) -> Plan:
        """The plan for a request by count or by budget."""
        if self.request.budget is None:
            return self.usual(self.wanted)
        return self.within(self.request.budget - self.kept_worth())

    def build(self, plan: Plan) -> Json:
        request, kept = self.request, list(self.kept.values())
        namer = self.namer(kept)
        force: Json = {"format": FORMAT, "kind": KINDS[request.makes], **self._heading(namer)}
        entries = [
            {"id": self.new_id(kept, "entry", n), **self.entry(member, plan, self.draws("entry", n), namer)}
            for n, member in enumerate(plan.members)
        ]
        locked = []
        for index, entry in self.kept.items():
            locked.append(min(index, len(entries)))
            entries.insert(index, entry)
        if request.makes == "monsters":
            force["ships"] = []
        generated = {"request": request.saved(), "locked": locked, "edge": plan.edge}
        return force | {request.makes: entries, "generated": generated}

    def too_poor(self, least: float) -> BadInput:
        return BadInput("generate.budget_too_small", least=least + self.kept_worth())

    def _heading(self, namer: Namer) -> Json:
        lists = self.profile["lists"]
        story = {part: namer.line(lists[part]) for part in ("look", "secret") if part in lists}
        heading: Json = {"name": namer.name(lists["force"])[0], "story": story}
        led = self.leaders(namer)
        heading |= led | {"story": story | led.get("story", {})}
        # With entries locked it is still the same force, whose name the GM may have chosen.
        if self.kept and self.previous["generated"]["request"].get("profile") == self.profile["id"]:
            heading |= {key: self.previous[key] for key in (*heading, "id", "picture") if key in self.previous}
        return heading


def settings_of(definitions: Definitions) -> Json:
    """The generator's settings. Those that a GM saved before a setting was added take its default."""
    return laid_over(bundled().get("generator", "generator"), definitions.get("generator", "generator"))


def makes_of(force: Json) -> str:
    """The field that holds a force's entries."""
    return "units" if "units" in force else "monsters" if force.get("monsters") and not force["ships"] else "ships"


def locked_entries(force: Json) -> dict[int, Json]:
    entries = force.get(makes_of(force), [])
    locked = sorted(set(force.get("generated", {}).get("locked", ())))
    return {index: entries[index] for index in locked if index < len(entries)}


def _words_of(entry: Json) -> Iterator[object]:
    yield from (entry[field] for field in ("name", "motive", "cargo", "flag") if field in entry)
    yield from (person["name"] for person in entry.get("crew", ()))
