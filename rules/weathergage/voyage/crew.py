"""What the crew and the ship add to the helmsman's roll."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

from ..core.dice import Dice, chance_at_least
from ..core.events import Modifier
from ..core.table import Table
from ..core.wording import Text, text
from .state import PASSENGER, Person, Ship, Weather
from .tables import Rules

#: The officers whose bonus goes to the helm.
HELPERS = ("navigator", "fiddler", "cook", "boatswain")


def sailors_at_work(ship: Ship) -> int:
    return ship.sailors + [person.post for person in ship.crew].count("sailor")


def fewest_sailors(ship: Ship, rules: Rules) -> int:
    return -(-ship.sailors_needed * rules.fewest_sailors_percent // 100)


def can_make_way(ship: Ship, rules: Rules) -> bool:
    return ship.officer("helmsman") is not None and sailors_at_work(ship) >= fewest_sailors(ship, rules)


def required_posts(ship: Ship, rules: Rules) -> list[str]:
    sailors = sailors_at_work(ship)
    by_size = [("cook", rules.cook_from), ("boatswain", rules.boatswain_from)]
    return ship.required_posts + [post for post, threshold in by_size if sailors >= threshold]


def vacant_posts(ship: Ship, rules: Rules) -> list[str]:
    return [post for post in required_posts(ship, rules) if ship.officer(post) is None]


def lacks_the_skill(person: Person) -> bool:
    """Presence is an attribute, not a learned skill, so a boatswain cannot lack it."""
    return not person.trained and person.post != "boatswain"


def own_bonus(person: Person) -> list[Modifier]:
    """A person's skill bonus, with its reason. Lacking the skill, they have none."""
    return [] if lacks_the_skill(person) else [(person.bonus, text(f"voyage.skill.{person.post}", name=person.name))]


def passes(
    ship: Ship,
    person: Person,
    purpose: str,
    difficulty: int,
    rules: Rules,
    table: Table,
    modifiers: list[Modifier] | None = None,
) -> bool:
    """An officer's roll, with their own bonus unless `modifiers` are given."""
    added, seat = own_bonus(person) if modifiers is None else modifiers, ship.seat_of(person.post)
    return table.roll_over(
        purpose, rules.skill_dice, difficulty, added, seat=seat, pc=person.pc, who=person.name, skill=person.skill
    )


def helpers(ship: Ship) -> list[Person]:
    """A navigator who has spent the day on the sky gives no help."""
    posts = HELPERS[1:] if ship.read_sky else HELPERS
    return [person for post in posts if (person := ship.officer(post)) and not lacks_the_skill(person)]


def failure_cost(person: Person, rules: Rules) -> int:
    """A navigator's failure is harmless, any other's costs the penalty."""
    return 0 if person.post == "navigator" else rules.penalty


def sailors_bonus(ship: Ship, rules: Rules) -> list[Modifier]:
    named = [person for person in ship.crew if person.post == "sailor" and person.trained]
    trained = ship.sailors - ship.untrained_sailors
    total = trained * ship.sailor_bonus + sum(person.bonus for person in named)
    if rules.sailor_cap and total > rules.sailor_cap:
        return [(rules.sailor_cap, text("voyage.mod.sailors_capped", count=trained + len(named), total=total))]
    return [(total, text("voyage.mod.sailors", count=trained + len(named)))]


def _is_at_work(person: Person, ship: Ship) -> bool:
    """Of two whom the GM has put at one officer's post, only the first holds it."""
    return person.post == "sailor" or (person.post != PASSENGER and person is ship.officer(person.post))


def penalties(ship: Ship, rules: Rules) -> list[Modifier]:
    """One for each person without their post's skill, each required post left empty, and each missing sailor."""
    found: list[Modifier] = [
        (rules.penalty, text("voyage.mod.untrained", name=person.name))
        for person in ship.crew
        if lacks_the_skill(person) and _is_at_work(person, ship)
    ]
    found += [(rules.penalty, text(f"voyage.mod.no_{post}")) for post in vacant_posts(ship, rules)]
    missing = max(ship.sailors_needed - sailors_at_work(ship), 0)
    counted = [(ship.untrained_sailors, "voyage.mod.untrained_sailors"), (missing, "voyage.mod.missing_sailors")]
    return found + [(count * rules.penalty, text(key, count=count)) for count, key in counted if count]


def ship_bonus(ship: Ship, weather: Weather | None) -> list[Modifier]:
    return [
        (entry["bonus"], text("voyage.mod.ship", wind=text(f"voyage.wind.{weather.wind}")))
        for entry in ship.weather_bonuses
        if weather and entry["wind"] == weather.wind and entry.get("direction") in (None, weather.direction)
    ]


def state_of_ship(ship: Ship, rules: Rules) -> list[Modifier]:
    """What a battered hull and a sullen crew cost, in the adventure edition."""
    found: list[Modifier] = []
    if rules.battered and ship.hit_points < rules.battered.below(ship.most_hit_points):
        found.append((rules.battered.helm, "voyage.mod.battered"))
    if rules.stores and ship.morale <= rules.stores.sullen_up_to:
        found.append((rules.stores.sullen_helm, "voyage.mod.sullen"))
    return found


def helm_modifiers(
    ship: Ship, weather: Weather | None, rules: Rules, help_given: list[Modifier] | None = None
) -> list[Modifier]:
    """All that is added to the helm roll, but the canvas. `help_given` is the officers', once they have rolled."""
    helmsman = ship.officer("helmsman")
    own: list[Modifier] = []
    if helmsman:
        own = [(helmsman.strength, text("voyage.mod.strength", name=helmsman.name)), *own_bonus(helmsman)]
    if help_given is None:
        help_given = [bonus for person in helpers(ship) for bonus in own_bonus(person)]
    ship_itself = ship_bonus(ship, weather) + state_of_ship(ship, rules)
    return own + sailors_bonus(ship, rules) + help_given + penalties(ship, rules) + ship_itself


def total(modifiers: list[Modifier]) -> int:
    return int(sum(amount for amount, _reason in modifiers))


def helm_chance(ship: Ship, weather: Weather, rules: Rules, extra: int = 0) -> Fraction:
    """The exact chance of the helm roll, over every way that the officers' own rolls can go."""
    return helm_chances(ship, weather, rules, [extra])[0]


def helm_chances(ship: Ship, weather: Weather, rules: Rules, extras: Sequence[int]) -> list[Fraction]:
    """The same for each of several further modifiers."""
    if weather.difficulty is None:
        return [Fraction(1)] * len(extras)
    rolling = helpers(ship) if rules.officers_roll else []
    stakes = tuple((person.bonus, failure_cost(person, rules)) for person in rolling)
    sure = total(helm_modifiers(ship, weather, rules, [] if rolling else None))
    return [_chance(rules.skill_dice, weather.difficulty, sure + extra, stakes) for extra in extras]


@lru_cache(maxsize=4096)
def _chance(dice: Dice, difficulty: int, sure: int, stakes: tuple[tuple[int, int], ...]) -> Fraction:
    """`stakes` are what each officer who rolls adds on a success and on a failure."""
    if not stakes:
        return chance_at_least(dice, difficulty - sure)
    (bonus, cost), others = stakes[0], stakes[1:]
    helps = chance_at_least(dice, difficulty - bonus)
    helped, hindered = (_chance(dice, difficulty, sure + added, others) for added in (bonus, cost))
    return helps * helped + (1 - helps) * hindered


def cannot_fail(ship: Ship, rules: Rules) -> bool:
    rolled = sorted((row for row in rules.rows if row.difficulty is not None), key=lambda row: -(row.difficulty or 0))
    return bool(rolled) and all(helm_chance(ship, weather, rules) == 1 for weather in rolled)


def warnings(ship: Ship, rules: Rules) -> list[Text]:
    found = [
        text(f"voyage.warning.no_{post}", penalty=rules.penalty, count=sailors_at_work(ship))
        for post in vacant_posts(ship, rules)
    ]
    missing = ship.sailors_needed - sailors_at_work(ship)
    if sailors_at_work(ship) < fewest_sailors(ship, rules):
        found.append(text("voyage.warning.too_few", count=sailors_at_work(ship), fewest=fewest_sailors(ship, rules)))
    elif missing > 0:
        found.append(text("voyage.warning.missing_sailors", count=missing, penalty=missing * rules.penalty))
    if ship.officer("helmsman") is None:
        found.append(text("voyage.warning.no_helmsman"))
    elif cannot_fail(ship, rules):
        found.append(text("voyage.warning.cannot_fail"))
    return found
