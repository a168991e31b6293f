"""From a sighting at sea, or from the party as it stands, into a sea fight."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from ..core.data import Json, Name
from ..core.definitions import Definitions, bundled
from ..core.errors import BadInput
from ..core.ids import identified
from ..core.schemas import schema
from ..core.wording import LANGUAGES, Words, as_name, say, text
from ..games import GAMES
from ..generate import scenario_against
from ..generate.encounters import from_sighting, opening
from ..voyage.state import Encounter, Passage, Weather
from ..voyage.weather import name_of
from .shapes import EnemyChoice, GunneryModifier

#: The enemy that is generated for the occasion, rather than taken from the library.
GENERATED = "generated"
ENEMY_KINDS = (GENERATED, "fleet", "ship", "hull", "monster")


def difficulties() -> list[str]:
    return list(bundled().get("generator", "generator")["difficulties"])


def sea_fights() -> list[str]:
    """The games in which two sides bring ships."""
    return [name for name in GAMES if _has_sides_with_ships(name)]


def _has_sides_with_ships(game: str) -> bool:
    """Read from the schema, since this is asked at start-up, when importing every game would delay the page."""
    sides = _scenario_fields(game).get("sides")
    return sides is not None and "ships" in sides["items"]["properties"]


def _scenario_fields(game: str) -> Json:
    fields: Json = schema(f"{game}.scenario.json")["properties"]
    return fields


def gunnery(weather: Weather | None, definitions: Definitions) -> GunneryModifier:
    """The modifier to Cannon rolls that a day's weather suggests."""
    if weather is None:
        return {"amount": 0, "reason": as_name(text("campaign.no_weather"))}
    amount = definitions.get("gunnery", "weather")["winds"].get(weather.wind, 0)
    return {"amount": amount, "reason": as_name(name_of(weather))}


def met(voyage: Passage) -> dict[str, Encounter]:
    """The encounters whose day has come, latest first. A key names each, since their places in the list shift."""
    return dict(sorted(_met(voyage), key=lambda pair: -pair[1].day))


def _met(voyage: Passage) -> Iterator[tuple[str, Encounter]]:
    seen = Counter[str]()
    for encounter in voyage.encounters:
        if encounter.stage != "planted" or encounter.day <= voyage.day:
            day = voyage.day if encounter.stage == "planted" else encounter.day
            stem = f"{day}/{say(encounter.name, 'en')}"
            seen[stem] += 1
            yield f"{seen[stem]}/{stem}", replace(encounter, day=day, weather=encounter.weather or voyage.weather)


def unplanned(voyage: Passage | None) -> Encounter:
    """A fight that nobody saw coming: today, or with no voyage at all."""
    name = as_name(text("campaign.the_enemy"))
    if voyage is None:
        return Encounter(0, name, 0, stage="missed")
    region = voyage.region if isinstance(voyage.region, str) else None
    return Encounter(voyage.day, name, 0, stage="missed", weather=voyage.weather, region=region)


def usual_enemy(encounter: Encounter, definitions: Definitions) -> EnemyChoice:
    """The fleet that was planted, or else what the encounter's name speaks of, or else ships made to order."""
    if encounter.force and encounter.force in definitions.all("fleet"):
        return {"kind": "fleet", "id": encounter.force}
    for kind in () if encounter.profile else ("fleet", "monster"):
        for key, document in definitions.all(kind).items():
            name = document.get("name", key)
            if any(say(name, lang).lower() in say(encounter.name, lang).lower() for lang in LANGUAGES):
                return {"kind": kind, "id": key}
    return {"kind": GENERATED, "id": encounter.profile} if encounter.profile else {"kind": GENERATED}


def name_of_enemy(enemy: EnemyChoice, definitions: Definitions) -> Words:
    if enemy["kind"] == GENERATED:
        return text("campaign.enemy.generated")
    name: Name = definitions.get(enemy["kind"], enemy["id"]).get("name", enemy["id"])
    return name


def fight(ours: list[Json], encounter: Encounter, order: Json, now: Definitions, seed: int) -> Json:
    """The scenario in which our ships meet the order's ``enemy``, in its ``game`` and ``edition``."""
    enemy, game, title = order["enemy"], order["game"], order.get("title")
    if enemy["kind"] == GENERATED:
        sighting = replace(encounter, profile=enemy.get("id"))
        scenario = from_sighting(sighting, ours, now, game=game, seed=seed, difficulty=order.get("difficulty", "fair"))
    else:
        scenario = scenario_against(_force(enemy, game, now), ours, game) | opening(encounter, game)
    return _titled(scenario, title) | {"edition": order["edition"]} | _gunnery_of(encounter, order, now)


def _titled(scenario: Json, title: Name | None) -> Json:
    """The fight's title names the enemy's side, since the name of a saved fleet may give away too much."""
    ours, theirs = scenario["sides"]
    sides = [ours, theirs | {"name": title or as_name(text("campaign.the_enemy"))}]
    return scenario | {"name": title or as_name(text("ui.handover.untitled")), "sides": sides}


def _gunnery_of(encounter: Encounter, order: Json, now: Definitions) -> Json:
    modifier = {**gunnery(encounter.weather, now)} | ({"amount": order["gunnery"]} if "gunnery" in order else {})
    return {"gunnery": modifier} if modifier["amount"] else {}


def _force(enemy: Json, game: str, now: Definitions) -> Json:
    """A saved fleet, one ship, a plain hull or a monster, as a fleet."""
    kind, key = enemy["kind"], enemy.get("id", "")
    document = now.get(kind, key)
    force: Json = {
        "fleet": identified(document),
        "ship": {"ships": [document]},
        "hull": {"ships": [{"name": document.get("name", key), "hull": key}]},
        "monster": {"ships": [], "monsters": [{"monster": key}]},
    }[kind]
    if force.get("monsters") and "monsters" not in _scenario_fields(game)["sides"]["items"]["properties"]:
        raise BadInput("campaign.monsters_need_a_grid")
    if not force["ships"] and not force.get("monsters"):
        raise BadInput("campaign.nobody_left", name=document.get("name", key))
    return force
