"""The ships and guns of an encounter, at any strength on one smooth scale."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from ...core.data import Json
from ...core.definitions import Definitions
from ...core.dice import Dice, parse
from ...core.ships import figures, upgraded_hit_points
from ..fleets import FleetMaker
from ..maker import Plan
from ..request import read_request, require_profile

_MOST_FOES = 4
_MOST_SPEED_UPGRADE = 3
#: A consort is this much weaker than the leader, as a logarithm.
_CONSORT_LAG = 0.35
#: How a fort's guns and walls stand to the power of the ships that it supports.
_FORT_GUNS, _FORT_WALLS = 0.45, 2.2
#: What one level is worth in a crew's skills and numbers, and in a prize's speed and morale.
_SKILL_A_LEVEL, _HANDS_A_LEVEL, _SPEED_A_LEVEL, _MORALE_A_LEVEL = 16, 0.25, 3, 15


@dataclass(slots=True, frozen=True)
class Strength:
    """`level` is the logarithm of the enemy's power over the players'. The hulls are those that suit `hulls_at`."""

    level: float
    hulls_at: float
    #: From -2 to 2: how far the starting positions favour the enemy.
    lean: int = 0


def power_of(ship: Json, definitions: Definitions) -> float:
    """Hull and guns in one figure, which a ship's vigour multiplies."""
    grid = figures(ship, "naval_grid", definitions)
    hull = upgraded_hit_points(grid["hull_points"], ship, definitions)
    return math.sqrt(hull * max(parse(grid["firepower"]).mean, 1))


def maker_of(profile: str, seed: int, lang: str, definitions: Definitions) -> FleetMaker:
    require_profile(definitions.get("profile", profile), ("ships",), definitions)
    return FleetMaker(read_request({"profile": profile, "seed": seed, "lang": lang}, definitions), definitions)


def warships(maker: FleetMaker, least: int, power: float, strength: Strength) -> Json:
    """A fleet of at least so many ships that will stand and fight. `power` is the players'."""
    members = maker.profile["members"]
    powers = [power_of({"hull": member["hull"]}, maker.definitions) for member in members]
    wanted = power * math.exp(strength.hulls_at)
    count = min(max(least, math.ceil(wanted / (1.2 * max(powers)))), _MOST_FOES)
    shares = [math.exp(-_CONSORT_LAG * bool(rank)) for rank in range(count)]
    ranks = [_nearest(powers, wanted * share / sum(shares)) for share in shares]
    vigour = math.log(power / sum(powers[rank] for rank in ranks)) + strength.level
    edge = min(max(vigour / math.log(maker.settings["tuning"]["most_percent"] / 100), -1), 1)
    fleet = maker.build(Plan([members[rank] | {"barred": ["runner"]} for rank in ranks], edge=round(edge, 3)))
    return fleet | {"ships": [_manned_for(ship, strength.level) for ship in fleet["ships"]]}


def _manned_for(ship: Json, level: float) -> Json:
    """Hands and officers decide a boarding, whatever the hull and the guns, so they follow the level too."""
    shift = round(_SKILL_A_LEVEL * min(level, 0))

    def handicapped(person: Json) -> Json:
        games = (game for game in ("naval_grid", "naval_abstract") if game in person)
        return person | {
            game: person[game]
            | {"skills": {name: max(skill + shift, 5) for name, skill in person[game]["skills"].items()}}
            for game in games
        }

    hands = round(ship["hands"] * math.exp(_HANDS_A_LEVEL * level))
    return ship | {"hands": min(max(hands, 2), 2_000), "crew": [handicapped(person) for person in ship["crew"]]}


def trader(maker: FleetMaker, power: float) -> Json:
    """A merchantman of the usual kind, or a smaller one if that would outgun the players."""
    members = [member for member in maker.profile["members"] if member["weight"] and "like" not in member]
    members = members or maker.profile["members"]
    within_reach = [one for one in members if power_of({"hull": one["hull"]}, maker.definitions) <= power]
    member = max(within_reach, key=lambda member: member["weight"], default=members[0])
    ship: Json = maker.build(Plan([member | {"barred": ["gunner", "rammer"]}]))["ships"][0]
    return ship | {"status": "intact"}


def as_a_prize(ship: Json, strength: Strength) -> Json:
    """The weaker the enemy is to be, the slower she is and the fainter her heart."""
    speed = min(round(_SPEED_A_LEVEL * strength.hulls_at), _MOST_SPEED_UPGRADE)
    morale = min(max(round(ship["morale"] + _MORALE_A_LEVEL * strength.level), 5), 95)
    return _manned_for(ship, min(strength.level, 0)) | {"upgrades": {"speed": speed, "hull": 0}, "morale": morale}


def fort(power: float, strength: Strength) -> Json:
    """A fort's figures, in step with the ships."""
    power *= math.exp(strength.level)
    guns = parse("2d20" if power * _FORT_GUNS > 30 else "1d10")
    guns = Dice(guns.sides, max(round(power * _FORT_GUNS - guns.mean), 0))
    return {"hull_points": min(max(10 * round(power * _FORT_WALLS / 10), 10), 100_000), "firepower": str(guns)}


def _nearest(powers: Sequence[float], wanted: float) -> int:
    return min(range(len(powers)), key=lambda rank: abs(math.log(powers[rank] / wanted)))
