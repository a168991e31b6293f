"""What a seat knows of a voyage. The forecast and what nobody has sighted are the GM's alone."""

from ..core.definitions import Definitions
from ..core.events import itemise
from ..core.seats import GM
from ..core.ships import hands_of, tons_aboard
from ..core.table import Table
from ..core.wording import Text, text
from . import ashore, bots, crew, route, shapes, sightings
from .additions import additions
from .canvas import helm_bonus
from .ending import is_over
from .fitting import document_of
from .regions import dice_name
from .state import OFFICERS, Day, Encounter, Passage, Person, Point, Ship, Weather
from .tables import Rules
from .weather import failure_distances, forecast, name_of, notes_of

FORECAST_DAYS = 10
_SEEN = ("sighted", "avoided", "passed")


def view(state: Passage, seat: str, rules: Rules, table: Table) -> shapes.View:
    known: shapes.View = {
        "day": state.day,
        "length": state.length,
        "from": state.origin,
        "to": state.destination,
        "region": region_view(rules),
        "weather": {**weather_view(state.weather, rules), "row": state.row} if state.weather else None,
        "ships": [_ship_view(state, ship, rules, table) for ship in state.ships if not ship.sold or not state.afloat],
        "trail": [_day_view(sailed) for sailed in state.trail],
        "sightings": [_sighting_view(state, met, rules) for met in state.encounters if met.stage in _SEEN],
        "repair": {"difficulty": state.repair_difficulty, "amount": state.repair_dice},
        "rules": _rules_view(state, rules),
        "route": _route_view(state, rules.definitions) if state.places else None,
        "port": ashore.port_of_call(state),
        "off_port": state.destination if route.is_off_port(state) and not is_over(state) else None,
        "foreseen": weather_view(state.foreseen, rules) if state.foreseen else None,
    }
    if seat == GM:
        known["gm"] = _gm_view(state, rules, table)
    return known


def weather_view(weather: Weather, rules: Rules) -> shapes.WeatherView:
    return {
        "name": name_of(weather),
        "wind": weather.wind,
        "direction": weather.direction,
        "difficulty": weather.difficulty,
        "success": weather.success,
        "failure": weather.failure,
        "drift": weather.drift,
        "failures": failure_distances(weather, rules),
        "notes": notes_of(weather),
    }


def region_view(rules: Rules) -> shapes.Region:
    region, rolled = rules.region, rules.weather_table
    return {
        "id": region.get("id"),
        "name": region["name"],
        "origin": region.get("origin", "house"),
        "dice": dice_name(rolled.dice),
        "rows": [
            {**weather_view(weather, rules), "from": low, "to": high, "chance": float(chance)}
            for weather, (low, high), chance in zip(rules.rows, rolled.spans, rolled.chances, strict=True)
        ],
    }


def _route_view(state: Passage, definitions: Definitions) -> shapes.RouteView:
    places = state.places
    return {
        "places": [
            {
                **_pin(place.point),
                "name": place.name,
                "haven": place.haven,
                "leg": place.leg,
                "region": definitions.get("weather", place.region)["name"],
                "days": place.point.off
                if place.haven
                else place.point.along - places[max(place.leg - 1, 0)].point.along,
            }
            for place in places
        ],
        "leg": state.leg,
        "bound": state.bound,
        "start": _pin(state.start or places[0].point),
        "beyond": route.days_beyond(state),
        "picture": state.picture,
    }


def _pin(point: Point) -> shapes.Pin:
    return {"x": round(point.x, 4), "y": round(point.y, 4)}


def _sighting_view(state: Passage, met: Encounter, rules: Rules) -> shapes.Sighting:
    return {
        "day": met.day,
        "name": met.name,
        "stage": met.stage,
        "response": met.response,
        "open": met is sightings.unanswered(state, rules),
        "opening": _opening(met, rules),
    }


def _opening(met: Encounter, rules: Rules) -> Text | None:
    is_settled = met.stage == "missed" or (met.stage == "sighted" and met.response is not None)
    return sightings.opening(met.distance, met.gage) if rules.sightings and is_settled else None


def _day_view(sailed: Day) -> shapes.DayView:
    return {
        "day": sailed.day,
        "ship": sailed.ship,
        "progress": sailed.progress,
        "left": sailed.left,
        "success": sailed.success,
        "wind": sailed.weather.wind,
        "direction": sailed.weather.direction,
    }


def _rules_view(state: Passage, rules: Rules) -> shapes.RulesView:
    return {
        "edition": state.edition,
        "skill_dice": str(rules.skill_dice),
        "change_die": rules.change_die.maximum,
        "changes_on": rules.changes_on,
        "penalty": rules.penalty,
        "cook_from": rules.cook_from,
        "boatswain_from": rules.boatswain_from,
        "officers_roll": rules.officers_roll,
        "weather_must_differ": rules.weather_must_differ,
        "storm_damage": str(rules.storm_damage) if rules.storm_damage.maximum > 0 else None,
        "storm_drift": rules.storm_drift,
        "encounter_table": rules.encounter_table,
        "sailor_cap": rules.sailor_cap,
        "additions": additions(state, rules),
    }


def _ship_view(state: Passage, ship: Ship, rules: Rules, table: Table) -> shapes.ShipView:
    definitions = rules.definitions
    hull = definitions.get("hull", ship.hull)
    document, canvas = document_of(ship, definitions), bots.canvas_carried(state, ship, rules)
    modifiers = crew.helm_modifiers(bots.as_she_will_sail(state, ship, rules), state.weather, rules)
    modifiers += helm_bonus(canvas, rules) + table.ruled("helm", ship.seat_of("helmsman"))
    tons = tons_aboard(document)
    stores: shapes.StoresView = {
        "provisions": ship.provisions,
        "most_provisions": ship.most_provisions,
        "morale": ship.morale,
    }
    required = ["helmsman", *crew.required_posts(ship, rules)]
    return {
        "seat": ship.seat,
        "name": ship.name,
        "hull": {"id": ship.hull, "name": hull["name"], "size": hull["size"], "masts": hull["masts"]},
        "status": ship.status,
        "left": ship.left,
        "arrived_on": ship.arrived_on,
        "foundered": ship.foundered,
        "hit_points": ship.hit_points,
        "most_hit_points": ship.most_hit_points,
        "sailors": crew.sailors_at_work(ship),
        "sailors_needed": ship.sailors_needed,
        "weather_bonuses": [
            {"wind": entry["wind"], "direction": entry.get("direction"), "bonus": entry["bonus"]}
            for entry in ship.weather_bonuses
        ],
        "posts": [_post_view(ship, post, post in required) for post in OFFICERS],
        "modifiers": itemise(modifiers),
        "bonus": crew.total(modifiers),
        "warnings": [] if state.keeps_station(ship) else [*crew.warnings(ship, rules)],
        "today": {"watch": ship.watch, "repaired": ship.repaired, "sailed": ship.sailed},
        "prize": state.keeps_station(ship),
        "hands": hands_of(document, definitions),
        "days_to_mend": ashore.days_to_mend(ship, rules),
        "canvas": canvas if rules.canvas else None,
        "stores": stores if rules.stores and not ship.prize else None,
        "hold": {"tons": tons, "most_tons": hull.get("hold", tons)} if tons else None,
        "at": _pin(route.position(state, ship)) if state.places else None,
    }


def _post_view(ship: Ship, post: str, required: bool) -> shapes.Post:
    person = ship.officer(post)
    return {
        "post": post,
        "label": text(f"voyage.post.{post}"),
        "seat": ship.seat_of(post),
        "required": required,
        "person": _holder_view(person) if person else None,
    }


def _holder_view(person: Person) -> shapes.Holder:
    trained = not crew.lacks_the_skill(person)
    return {
        "name": person.name,
        "pc": person.pc,
        "bonus": person.bonus,
        "strength": person.strength,
        "trained": trained,
    }


def _gm_view(state: Passage, rules: Rules, table: Table) -> shapes.Secrets:
    coming = [] if is_over(state) else forecast(state, rules, table, FORECAST_DAYS)
    return {
        "forecast": [
            {**weather_view(weather, rules), "day": day} for day, weather in enumerate(coming, start=state.day + 1)
        ],
        # With every die rolled by hand, the seeded dice no longer say what will happen.
        "forecast_holds": table.real_dice != "everyone",
        "tomorrow": weather_view(state.tomorrow, rules) if state.tomorrow else None,
        "regions": [{"id": key, "name": region["name"]} for key, region in rules.definitions.all("weather").items()],
        "encounters": [_encounter_view(index, met, rules) for index, met in enumerate(state.encounters)],
    }


def _encounter_view(index: int, met: Encounter, rules: Rules) -> shapes.EncounterView:
    return {
        "index": index,
        "day": met.day,
        "name": met.name,
        "difficulty": met.difficulty,
        "force": met.force,
        "stage": met.stage,
        "weather": weather_view(met.weather, rules) if met.weather else None,
        "opening": _opening(met, rules),
    }
