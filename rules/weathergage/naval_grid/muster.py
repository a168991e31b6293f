"""From a scenario's entry to a ship, a monster or a fort."""

from typing import NamedTuple

from ..core.boarding import Talent
from ..core.data import Json
from ..core.definitions import Definitions
from ..core.people import skill_of
from ..core.ships import carried_damage, crew, figures, hands_of, ship_of, upgraded_hit_points
from ..core.wording import as_name, text
from .crew import mood_of
from .damage import sinking_threshold
from .ending import lasting
from .geometry import Pose
from .state import Officer, Ship, Weapon
from .tables import NAME, Rules
from .terms import POSTS, Post

_WEAPON_FIELDS = frozenset(Weapon.__struct_fields__) - {"wait"}
#: The skill behind each thing that a person can bring to a boarding.
_TALENTS: dict[Talent, str] = {"fight": "fighting", "guns": "cannon", "command": "command"}
#: The share of a garrison that serves the guns. The rest are spare hands.
_FORT_GUNNERS = 0.5


class Berth(NamedTuple):
    """Who and where an entry is in the fight."""

    id: str
    code: str
    side: str
    pose: Pose


def muster(entry: Json, berth: Berth, rules: Rules, definitions: Definitions) -> Ship:
    ship = (_ship if "ship" in entry else _monster if "monster" in entry else _fort)(entry, berth, rules, definitions)
    ship.exposure += entry.get("exposure", 0)
    if entry.get("arrives"):
        ship.arrives, ship.fate = entry["arrives"], "expected"
    return ship


def _ship(entry: Json, berth: Berth, rules: Rules, definitions: Definitions) -> Ship:
    document = ship_of(entry["ship"], definitions)
    hull, own = definitions.get("hull", document["hull"]), figures(document, NAME, definitions)
    upgrades, status = document.get("upgrades", {}), document.get("status", "intact")
    maximum = upgraded_hit_points(own["hull_points"], document, definitions)
    lost = carried_damage(maximum, document) if rules.switches.carry_damage else 0
    merchant = entry.get("merchant", False)
    temperament = entry.get("temperament") or ("runner" if merchant else document.get("temperament", "gunner"))
    people = list(crew(document, NAME))
    pcs = [part for person, part in people if person.get("pc") or rules.switches.npcs_count_as_pcs]
    delay = rules.statuses[status].delay + sum(part.get("sinking_bonus", 0) for part in pcs)
    morale = document.get("morale", 50)
    ship = Ship(
        berth.id, berth.code, berth.side, entry.get("name") or document["name"], hull["id"], hull["name"], hull["size"],
        *berth.pose,
        maximum=maximum,
        hull=maximum - lost,
        speed=own["speed"],
        turn_cost=rules.sizes[hull["size"]].turn_cost,
        officers=_officers(berth, people, own, entry.get("pcs"), rules, definitions),
        weapons=[_weapon(definitions.get("weapon", weapon)) for weapon in own.get("weapons", ())],
        temperament=temperament,
        breaking_point=document.get("breaking_point", rules.breaking_points[temperament]),
        document=document.get("id"),
        firepower=own["firepower"],
        range=own["range"],
        sailors=own["sailors"],
        gunners=max(1, own["gunners"]),
        masts=hull["masts"],
        can_patch=own.get("can_patch", True),
        ram_ship=own.get("ram_ship", False),
        oars=bool(own.get("oars", own.get("ram_ship", False) or not own.get("can_patch", True))),
        merchant=merchant,
        anchored=entry.get("anchored", False),
        usual_hull=hull[NAME]["hull_points"],
        usual_hands=hull["hands"],
        status=status,
        threshold=sinking_threshold(maximum, status, rules),
        delay=entry.get("sinking_delay", max(0, delay)),
        speed_upgrade=upgrades.get("speed", 0),
        speed_ability=sum(part.get("speed_bonus", 0) for part in pcs),
        pc_sailors=sum(part["post"] == "sailor" and person.get("pc", False) for person, part in people),
        pc_cook=any(part["post"] == "cook" for part in pcs),
        hands=hands_of(document, definitions),
        sailing=own["sailors"],
        morale=morale,
        mood=mood_of(morale, rules),
        loading=[0, 0] if rules.switches.separate_batteries else [0],
    )  # fmt: skip
    ship.began = lasting(ship)
    return ship


def _officers(
    berth: Berth,
    people: list[tuple[Json, Json]],
    own: Json,
    pcs: list[str] | None,
    rules: Rules,
    definitions: Definitions | None,
) -> dict[Post, Officer]:
    """Each post goes to the first person named for it, or else to an unnamed NPC."""
    named = {part["post"]: (person, part.get("skills", {})) for person, part in reversed(people)}
    usual = dict.fromkeys(rules.skills, int(own["skill"])) if "skill" in own else rules.skills
    vacant = own.get("vacant", ())
    officers = {}
    for post, rolled in POSTS.items():
        person, skills = named.get(post, ({}, {}))
        officers[post] = Officer(
            f"{berth.side}/{berth.id}/{post}",
            {skill: skills.get(skill, usual[skill]) for skill in rolled},
            person.get("name"),
            person.get("pc", False) if pcs is None else post in pcs,
            person.get("level", 1),
            post in vacant and not person,
            person.get("id", ""),
        )
        if rules.switches.boarding:
            # An unnamed officer is good at their own job, and an ordinary hand at the others.
            officers[post].talents = {
                talent: skill_of(person, skill, definitions)
                if person and definitions
                else usual[skill if skill in rolled else "fighting"]
                for talent, skill in _TALENTS.items()
            }
    return officers


def _weapon(document: Json) -> Weapon:
    return Weapon(**{name: document[name] for name in _WEAPON_FIELDS & document.keys()})


def _monster(entry: Json, berth: Berth, rules: Rules, definitions: Definitions) -> Ship:
    document = definitions.get("monster", entry["monster"])
    vigour = entry.get("vigour", 100)
    hit_points = max(1, document["hit_points"] * vigour // 100)
    skills = {"lookout": document["senses"], "navigation": document["agility"], "attack": document["attack"]}
    return Ship(
        berth.id, berth.code, berth.side, entry.get("name") or document["name"], document["id"], document["name"],
        document["size"], *berth.pose,
        maximum=hit_points,
        hull=hit_points,
        vigour=vigour,
        speed=document["speed"],
        turn_cost=document.get("turn_cost", 1),
        officers={post: Officer(f"{berth.side}/{berth.id}", skills) for post in POSTS},
        weapons=[_weapon(attack | {"post": "gunner"}) for attack in document.get("attacks", ())],
        temperament="monster",
        breaking_point=document.get("breaking_point", 0),
        monster=True,
        usual_hull=document["hit_points"],
        exposure=document.get("cannon_modifier", rules.monster_sizes[document["size"]]),
        submerged_exposure=document.get("submerged_modifier", 0),
        submerged=entry.get("submerged", False),
    )  # fmt: skip


def _fort(entry: Json, berth: Berth, rules: Rules, _definitions: Definitions) -> Ship:
    """A fort is a ship that cannot move, with one battery. It is silenced when its walls are at nothing."""
    kind, name = rules.forts[entry["fort"]], as_name(text(f"naval_grid.fort.{entry['fort']}"))
    walls, hands = entry.get("hull_points", kind.hull_points), entry.get("hands", kind.hands)
    return Ship(
        berth.id, berth.code, berth.side, entry.get("name") or name, entry["fort"], name, "large", *berth.pose,
        maximum=walls,
        hull=walls,
        speed=0,
        turn_cost=1,
        officers=_officers(berth, [], entry, None, rules, None),
        weapons=[],
        temperament="gunner",
        breaking_point=0,
        fort=True,
        arc=entry.get("arc", "bow"),
        firepower=entry.get("firepower", kind.firepower),
        range=entry.get("range", kind.range),
        gunners=max(1, int(hands * _FORT_GUNNERS)),
        hands=hands,
        usual_hull=kind.hull_points,
        usual_hands=kind.hands,
        loading=[0],
    )  # fmt: skip
