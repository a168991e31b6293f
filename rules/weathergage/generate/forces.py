"""Generating a force, and making one of its entries again."""

from collections.abc import Sequence
from dataclasses import replace

from ..core.data import Json
from ..core.definitions import Definitions, bundled
from ..core.errors import BadInput
from ..odds import Workers
from .armies import ArmyMaker
from .battlefields import battlefield
from .battles import in_status, require_players
from .factions import usual_faction
from .fleets import FleetMaker, PackMaker
from .maker import Maker, Plan, locked_entries, makes_of
from .request import MOST, Request, read_request
from .search import find

_MAKERS: dict[str, type[Maker]] = {"ships": FleetMaker, "monsters": PackMaker, "units": ArmyMaker}
_SORTS = {"ships": "hull", "monsters": "monster", "units": "troop"}
_FOR_ONE_ENTRY = ("profile", "seed", "lang", "quality")


class ForceOrder:
    """A request that has been checked. `fill` makes the force, which for a difficulty takes some seconds."""

    def __init__(
        self,
        asked: Json,
        definitions: Definitions | None = None,
        *,
        previous: Json | None = None,
        players: Sequence[Json] = (),
    ) -> None:
        """`previous` is a force whose locked entries are to be kept. `players` stand in for the ids in ``against``."""
        definitions = definitions or bundled()
        self.request = read_request(asked, definitions)
        self._maker = maker_for(self.request, definitions, previous)
        players = players or players_for(self.request.makes, self.request.against, definitions)
        self._players = in_status(players, self.request.status)
        self._battle = None
        if self.request.battle is not None:
            self._battle = battlefield(self.request.battle, definitions, players, self.request.edition)
            self._players = [self._battle.players | {"units": self._battle.players_units(definitions)}]
        if self.request.difficulty:
            require_players(self.request.makes, self._players)

    def fill(self, workers: Workers | None = None) -> Json:
        if self.request.difficulty:
            return find(self._maker, self._players, workers or Workers(), self._battle)
        return self._maker.build(self._maker.plan())


def generate(asked: Json, definitions: Definitions | None = None, workers: Workers | None = None) -> Json:
    """A fleet or an army, as ``force.shared.json`` defines a request: ``{"profile": "pirates", "count": 4}``."""
    return ForceOrder(asked, definitions).fill(workers)


def players_for(makes: str, ids: Sequence[str], definitions: Definitions) -> list[Json]:
    """The ships or the army that those ids name."""
    return [definitions.get("army" if makes == "units" else "ship", each) for each in ids]


def reroll(force: Json, index: int, definitions: Definitions | None = None) -> Json:
    """The force with one entry made again. One made to a budget or a difficulty keeps its class and its strength."""
    definitions = definitions or bundled()
    makes = makes_of(force)
    entries, generated = force[makes], force.get("generated")
    if generated is None:
        raise BadInput("generate.not_generated")
    if not 0 <= index < len(entries):
        raise BadInput("generate.no_such_entry", number=index + 1, count=len(entries))
    if index in locked_entries(force):
        raise BadInput("generate.entry_locked", number=index + 1)
    request = replace(read_request(generated["request"], definitions), count=None)
    others = [number for number in range(len(entries)) if number != index]
    maker = maker_for(request, definitions, force | {"generated": generated | {"locked": others}})
    if request.makes != makes:
        raise BadInput("generate.not_generated")
    rerolls = generated.get("rerolls", 0) + 1
    draws = maker.draws("reroll", rerolls)
    plan = replace(maker.like(entries[index]), edge=generated.get("edge", 0))
    if not request.budget and not request.difficulty:
        plan = replace(plan, members=draws.mix(request.profile["members"], 1))
    entry = maker.entry(plan.members[0], plan, draws, maker.namer(entries, "reroll", rerolls))
    entry = {"id": maker.new_id(entries, "reroll", rerolls), **entry}
    changed = [*entries[:index], entry, *entries[index + 1 :]]
    return force | {makes: changed, "generated": generated | {"rerolls": rerolls}}


def add(force: Json, sort: str, definitions: Definitions | None = None, lang: str = "en") -> Json:
    """The force with one more entry of that hull, monster or troop, which is locked since the GM has chosen it.

    It is named in the language that the force was generated in, or else in `lang`.
    """
    definitions = definitions or bundled()
    makes, generated = makes_of(force), force.get("generated")
    entries = force[makes]
    if len(entries) >= MOST[makes]:
        raise BadInput(f"generate.count.{makes}", count=len(entries) + 1, most=MOST[makes])
    asked = {"lang": lang} | (generated["request"] if generated else {})
    if definitions.all("profile").get(asked.get("profile", ""), {}).get("makes") != makes:
        asked = {"profile": usual_faction(makes), "lang": asked["lang"]}
    request = read_request({key: asked[key] for key in asked if key in _FOR_ONE_ENTRY}, definitions)
    maker, field = maker_for(request, definitions, None), _SORTS[makes]
    member = next((one for one in request.profile["members"] if one[field] == sort), {field: sort})
    purpose = "added", len(entries), sort
    entry = maker.entry(member, Plan([member]), maker.draws(*purpose), maker.namer(entries, *purpose))
    added = force | {makes: [*entries, {"id": maker.new_id(entries, *purpose), **entry}]}
    return added | ({"generated": generated | {"locked": [*locked_entries(force), len(entries)]}} if generated else {})


def maker_for(request: Request, definitions: Definitions, previous: Json | None) -> Maker:
    return _MAKERS[request.makes](request, definitions, previous)
