"""The numbers and house rules in force."""

from dataclasses import dataclass
from functools import lru_cache

import msgspec

from ..core.boarding import BoardingRules
from ..core.definitions import Definitions
from ..core.nerve import NerveRules
from ..core.rulebook import Edition, in_force

NAME = "naval_abstract"


@dataclass(slots=True, frozen=True)
class SecretMove:
    die: int
    multiplier: int


@dataclass(slots=True, frozen=True)
class Switches:
    advantages_expire: bool
    volley_needs_success: bool
    cripple: bool
    ram_needs_success: bool
    npc_officers: bool
    carry_damage: bool
    limited_repairs: bool
    limited_speed: bool
    nerve: bool
    boarding_bouts: bool
    wily_captains: bool


@dataclass(slots=True, frozen=True)
class Rules:
    turns_per_phase: int
    phase_limit: int
    secret_move: SecretMove
    crew_skill: int
    hands_per_officer: int
    #: The percentage of the damage taken that can be mended at sea, under `limited_repairs`.
    mendable_percent: int
    #: The Speed advantages that a crew can keep, under `limited_speed`.
    most_speed_advantages: int
    #: The advantages that the GM grants in one click for a free action.
    granted_advantages: int
    nerve: NerveRules
    boarding: BoardingRules
    switches: Switches


def rules_of(definitions: Definitions, edition: Edition, switches: dict[str, bool]) -> Rules:
    return _rules_of(definitions, edition, frozenset(switches.items()))


@lru_cache(maxsize=8)
def _rules_of(definitions: Definitions, edition: Edition, switches: frozenset[tuple[str, bool]]) -> Rules:
    return msgspec.convert(in_force(definitions, NAME, edition, dict(switches)), Rules)
