"""A force as the GM reads it, and as the players may: one description for the screen, the paper and a VTT's journal."""

from ..core.data import Json
from ..core.definitions import Definitions
from ..core.schemas import schema
from ..core.ships import figures, hands_of, upgraded_hit_points
from ..core.wording import Text, Words, percent, text
from .battles import FOES, measured_odds
from .maker import locked_entries, makes_of
from .request import GAMES_OF

_FIELDS = ("ships", "monsters", "units")


def public_description(force: Json, definitions: Definitions) -> Json:
    """What anyone who sights the force can tell. It is built up from nothing, so a new field never leaks."""
    seen = {"ships": _ship_seen, "monsters": _monster_seen, "units": _unit_seen}
    listed = [(field, index, entry) for field in _FIELDS for index, entry in enumerate(force.get(field, ()))]
    return {
        "name": force.get("name") or text(f"generate.unnamed.{force['kind']}"),
        "kind": force["kind"],
        "count": [text(f"generate.count.{field}", count=len(force[field])) for field in _FIELDS if force.get(field)],
        "look": force.get("story", {}).get("look"),
        "commander": force.get("commander", {}).get("name"),
        "entries": [
            {"field": field, "index": index, "code": f"{FOES[0].upper()}{number}", **seen[field](entry, definitions)}
            for number, (field, index, entry) in enumerate(listed, start=1)
        ],
    }


def gm_description(force: Json, definitions: Definitions) -> Json:
    """The public description, with each entry's `facts`, `notes` and `officers`, the secret and the odds."""
    known = {"ships": _ship_known, "monsters": _monster_known, "units": _unit_known}
    description, makes, locked = public_description(force, definitions), makes_of(force), locked_entries(force)
    for shown in description["entries"]:
        field, index = shown["field"], shown["index"]
        shown |= {"notes": [], "officers": [], **known[field](force[field][index], definitions)}
        shown["locked"] = field == makes and index in locked
    return description | {
        "makes": makes,
        "games": list(GAMES_OF["monsters" if force.get("monsters") else makes]),
        "secret": _secret(force),
        "totals": _totals(force, definitions),
        "odds": odds_in_words(force, definitions),
    }


def _secret(force: Json) -> Words | None:
    """What drives the commander is kept apart from their name, so that it follows a new one."""
    story, name = force.get("story", {}), force.get("commander", {}).get("name")
    secret, drives = story.get("secret"), story.get("commander")
    if force.get("format") == 1 and "generated" in force and name and isinstance(secret, str) and " — " in secret:
        # Format 1 wrote the name into the secret.
        drives, secret = secret.partition(" — ")[2], None
    if drives and name:
        drives = text("generate.driven", name=name, what=drives)
    return text("generate.both", first=secret, second=drives) if secret and drives else secret or drives


def journal(force: Json, definitions: Definitions) -> Json:
    """The tokens and the journal's text for a VTT, where every player can read them."""
    seen = public_description(force, definitions)
    pieces = [
        {"id": entry["code"], "side": FOES, "size": 1, **{key: entry[key] for key in ("name", "art", "code")}}
        for entry in seen["entries"]
    ]
    lines = [
        text("generate.line", **{key: entry[key] for key in ("code", "name", "sighting")}) for entry in seen["entries"]
    ]
    sections = [{"heading": text("generate.commander"), "lines": [seen["commander"]]}] if seen["commander"] else []
    sections.append({"heading": text("core.note", note=seen["count"]), "lines": lines})
    return {"name": seen["name"], "summary": seen["look"], "pieces": pieces, "sections": sections}


def odds_in_words(force: Json, definitions: Definitions) -> Json | None:
    """What the search measured, and whether that met the target."""
    odds = measured_odds(force)
    if odds is None:
        return None
    request = force["generated"]["request"]
    percents = {key: percent(odds[key]) for key in ("target", "share", "low", "high", "defeats")}
    known = definitions.all("army" if "units" in force else "ship")
    players = [known[each].get("name", each) for each in request.get("against", ()) if each in known]
    game = request.get("game")
    lines = [text("generate.odds", runs=odds["runs"], **percents)]
    if players and game in GAMES_OF[makes_of(force)]:
        lines.append(text("generate.odds.against", players=players, game=text(f"{game}.name")))
    if isinstance(key := request.get("battle"), str) and key in definitions.all("scenario"):
        lines.append(text("generate.odds.battle", name=definitions.get("scenario", key).get("name", key)))
    if "status" in request:
        lines.append(text("generate.odds.status", status=text(f"core.status.{request['status']}")))
    if not odds["reached"]:
        lines.append(text(f"generate.odds.too_{'easy' if odds['share'] > odds['target'] else 'hard'}", **percents))
    return {"reached": odds["reached"], "share": odds["share"], "lines": lines}


def _totals(force: Json, definitions: Definitions) -> list[Json]:
    if "units" in force:
        units, commander = force["units"], force.get("commander", {})
        champions = [
            text("generate.champion", name=one["name"], skill=one.get("skill")) for one in force.get("champions", ())
        ]
        return _facts(
            men=sum(unit["men"] for unit in units),
            value=sum(unit["men"] * unit["points"] for unit in units),
            commander_value=commander.get("value"),
            character=text(f"mass_battle.character.{commander['character']}") if "character" in commander else None,
            champions=text("core.note", note=champions) if champions else None,
        )
    hulls = [definitions.get("hull", ship["hull"]) for ship in force["ships"]]
    hands = sum(hands_of(ship, definitions) for ship in force["ships"])
    return _facts(hands=hands, price=sum(hull["price"] for hull in hulls)) if hulls else []


def _facts(**values: object) -> list[Json]:
    return [{"label": text(f"generate.{key}"), "value": value} for key, value in values.items() if value is not None]


def _ship_seen(ship: Json, definitions: Definitions) -> Json:
    hull = definitions.get("hull", ship["hull"])
    sighting = text("generate.flying", hull=hull["name"], flag=ship["flag"]) if "flag" in ship else hull["name"]
    figure = {"size": hull["size"], "masts": hull["masts"]}
    return {
        "name": ship["name"],
        "art": f"hull-{hull['id']}",
        "figure": figure,
        "sort": hull["name"],
        "sighting": sighting,
    }


def _ship_known(ship: Json, definitions: Definitions) -> Json:
    # Imported late: a bridge loads a game only when it is first needed.
    from ..naval_abstract.setup import upgraded_figures

    grid, abstract = figures(ship, "naval_grid", definitions), upgraded_figures(ship, definitions)
    upgrades, temperament = ship.get("upgrades", {}), ship.get("temperament", "gunner")
    levels = [
        text(f"generate.upgrade.{track}", level=upgrades[track]) for track in ("speed", "hull") if upgrades.get(track)
    ]
    officers = [_officer(person) for person in ship.get("crew", ())]
    captain = next(
        (one["name"] for one in ship.get("crew", ()) if one.get("naval_grid", {}).get("post") == "captain"), None
    )
    return {
        "captain": captain,
        "temperament": temperament,
        "breaking_point": ship.get("breaking_point"),
        "facts": _facts(
            status=text(f"core.status.{ship.get('status', 'intact')}"),
            morale=ship.get("morale", 50),
            hands=hands_of(ship, definitions),
            hull_points=upgraded_hit_points(grid["hull_points"], ship, definitions),
            firepower=str(grid["firepower"]),
            abstract=text("generate.abstract.figures", hit_points=abstract["hit_points"], damage=abstract["damage"]),
        ),
        "notes": _facts(
            captain=_captain(captain, temperament, ship.get("breaking_point")),
            motive=ship.get("motive"),
            notes=ship.get("notes"),
            build=_build(ship, definitions),
            cargo=ship.get("cargo") if all(lot["name"] != ship.get("cargo") for lot in ship.get("goods", ())) else None,
            goods=text("core.note", note=[_lot(lot) for lot in ship["goods"]]) if ship.get("goods") else None,
            flag=ship.get("flag"),
            upgrades=text("core.note", note=levels) if levels else None,
        ),
        "officers": officers,
    }


def _build(ship: Json, definitions: Definitions) -> Text | None:
    usual = definitions.get("hull", ship["hull"])["naval_grid"]["hull_points"]
    build = percent(figures(ship, "naval_grid", definitions)["hull_points"] / usual)
    return None if build == 100 else text("generate.stout" if build > 100 else "generate.light", percent=build)


def _lot(lot: Json) -> Text:
    return text("generate.lot", name=lot["name"], tons=lot["size"], worth=lot["worth"])


def _captain(name: Words | None, temperament: str, breaking_point: int | None) -> Text:
    nerve = "usual" if breaking_point is None else "breaks" if breaking_point else "never"
    manner = text(
        f"generate.nerve.{nerve}", temperament=text(f"core.temperament.{temperament}"), percent=breaking_point
    )
    return text("generate.named", name=name, what=manner) if name else manner


def _officer(person: Json) -> Json:
    """The skills of both combat games, once each where they agree, under the labels that the forms use."""
    skills: dict[tuple[str, int], Json] = {}
    post = None
    for game in ("naval_grid", "naval_abstract"):
        part, shape = person.get(game, {}), schema(f"{game}.ship.json#/$defs/person")["properties"]
        post = shape["post"]["x-options"][part["post"]] if "post" in part else post
        for key, value in part.get("skills", {}).items():
            skills.setdefault((key, value), shape["skills"]["properties"][key]["x-label"])
    worded = [text("generate.skill", skill=label, value=value) for (_key, value), label in skills.items()]
    if "voyage" in person:
        duty = schema("voyage.ship.json#/$defs/person")["properties"]["post"]["x-options"][person["voyage"]["post"]]
        worded.append(text("generate.voyage_skill", post=duty, bonus=person["voyage"].get("bonus", 0)))
    return {"post": post, "name": person["name"], "skills": text("core.note", note=worded)}


def _monster_seen(beast: Json, definitions: Definitions) -> Json:
    kind = definitions.get("monster", beast["monster"])
    return {
        "name": beast.get("name", kind["name"]),
        "art": f"monster-{kind['id']}",
        "sort": kind["name"],
        "sighting": kind["name"],
    }


def _monster_known(beast: Json, definitions: Definitions) -> Json:
    kind, vigour = definitions.get("monster", beast["monster"]), beast.get("vigour", 100)
    return {
        "facts": _facts(hit_points=max(kind["hit_points"] * vigour // 100, 1), vigour=vigour, speed=str(kind["speed"])),
        "notes": _facts(notes=beast.get("notes")),
    }


def _unit_seen(unit: Json, definitions: Definitions) -> Json:
    sort = (
        definitions.get("troop", unit["troop"])["name"] if "troop" in unit else text(f"mass_battle.arm.{unit['type']}")
    )
    # As a scout would count them: to one significant figure.
    about = round(unit["men"], 1 - len(str(unit["men"])))
    sighting = text("generate.about", troop=sort, men=about)
    return {"name": unit["name"], "art": f"unit-{unit['type']}", "sort": sort, "sighting": sighting}


def _unit_known(unit: Json, _definitions: Definitions) -> Json:
    grade = text(f"mass_battle.grade.{unit['morale']}")
    return {"facts": _facts(men=unit["men"], points=unit["points"], value=unit["men"] * unit["points"], morale=grade)}
