"""The game's ``rules`` document, typed. Every number here is the GM's to change in ``templates/rules``."""

from functools import lru_cache

import msgspec

from ..core.boarding import BoardingRules
from ..core.data import Json
from ..core.definitions import Definitions
from ..core.nerve import NerveRules
from ..core.rulebook import Edition, in_force

NAME = "naval_grid"
#: A dice expression or a plain number.
Expression = str | int


class Switches(msgspec.Struct, frozen=True):
    """The house rules."""

    surprise_steps: Expression
    escape_distance: int
    round_limit: int
    npc_quartermasters_help: bool
    npcs_count_as_pcs: bool
    short_crews_forbidden: bool
    separate_batteries: bool
    boats_sink_at_once: bool
    carry_damage: bool
    wind: bool
    headway: bool
    range_bands: bool
    raking: bool
    trouble: bool
    scaled_patching: bool
    wrecks: bool
    captains_call: bool
    lookouts_call: bool
    nerve: bool
    boarding: bool


class Size(msgspec.Struct, frozen=True):
    turn_cost: int
    #: The speed points that high morale adds and low morale takes.
    morale_speed: int
    ram_dealt: Expression
    ram_taken: Expression


class Status(msgspec.Struct, frozen=True):
    threshold_percent: int
    delay: int
    #: Of the ship's price, to go from this status to the next better.
    repair_percent: int


class Morale(msgspec.Struct, frozen=True):
    low_up_to: int
    high_from: int
    actions_per_patch: dict[str, int]
    reload_saving: int


class Shot(msgspec.Struct, frozen=True):
    special_percent: int
    effect_chance: int
    chain_cap: int
    grape_kills: Expression


class Upgrades(msgspec.Struct, frozen=True):
    hull_percent: int
    yard_percent: int
    yard_cap: int
    crew_percent: int
    crew_cap: int


class Wind(msgspec.Struct, frozen=True):
    #: Of an advance into it.
    upwind_cost: int
    #: To the helm contest, for the ship furthest upwind.
    gage_bonus: int
    #: Takes the place of `Rules.idle_steps` while there is headway.
    idle_steps: int


class Gunnery(msgspec.Struct, frozen=True):
    #: To Cannon, by quarter of the range from the nearest.
    range_bands: tuple[int, ...]
    #: The share of a crew that grapeshot fells within half the range.
    close_grape_percent: int
    rake_percent: int


class Troubles(msgspec.Struct, frozen=True):
    #: Shares of the hull: the least hit that brings trouble, and what a fire and a hole cost in each turn.
    hit_percent: int
    fire_percent: int
    holed_percent: int
    rudder_cost: int
    #: The share of its damage that a broadside keeps with guns dismounted.
    guns_percent: int
    officer_modifier: int


class Calls(msgspec.Struct, frozen=True):
    sail_points: int
    #: The share of a hit that a braced ship takes, and what double shot adds to one.
    brace_percent: int
    double_percent: int
    #: To her next broadside, and to the enemy's at her.
    weak_point: int
    course: int


class Terrain(msgspec.Struct, frozen=True):
    #: The percentage of her hull that a reef costs a ship.
    reef_damage: Expression
    #: In cells: how far one sees in fog, and how far off a lookout finds a hidden hazard.
    fog_sight: int
    sounding_range: int


class FortKind(msgspec.Struct, frozen=True):
    hull_points: int
    firepower: Expression
    range: int
    hands: int


class Rules(msgspec.Struct, frozen=True):
    switches: Switches
    spotting_distance: int
    command_bonus: int
    aid_chance: int
    failed_turn_cost: int
    idle_steps: int
    reload_steps: int
    ram_ship_factor: int
    pc_sailor_actions: int
    carpenter_levels: int
    hit_points_per_hull_point: int
    sizes: dict[str, Size]
    statuses: dict[str, Status]
    morale: Morale
    shot: Shot
    facts: dict[str, int]
    monster_sizes: dict[str, int]
    upgrades: Upgrades
    skills: dict[str, int]
    breaking_points: dict[str, int]
    chart: dict[str, int]
    stranded_steps: int
    wind: Wind
    gunnery: Gunnery
    trouble: Troubles
    patch_percent: int
    #: The share of her hull, under her threshold, from which a ship is past saving.
    wreck_percent: int
    calls: Calls
    nerve: NerveRules
    boarding: BoardingRules
    grapple_modifier: int
    #: The hands that a class of ship needs for each officer who leads in a boarding, her PCs aside.
    hands_per_boarder: int
    terrain: Terrain
    forts: dict[str, FortKind]


def rules_in_force(definitions: Definitions, edition: Edition = "book", switches: Json | None = None) -> Rules:
    """The rules under a set of definitions and an edition, with a scenario's own switches laid over them."""
    return _typed(definitions, edition, tuple(switches.items()) if switches else ())


@lru_cache(maxsize=128)
def _typed(definitions: Definitions, edition: Edition, switches: tuple[tuple[str, Expression], ...]) -> Rules:
    return msgspec.convert(in_force(definitions, NAME, edition, dict(switches)), Rules)
