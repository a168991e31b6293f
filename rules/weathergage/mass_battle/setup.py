"""From a scenario to two sides waiting to deploy."""

from ..core.data import Json, Name
from ..core.definitions import Definitions
from ..core.events import Modifier, itemise
from ..core.goals import goals_of
from ..core.ids import with_ids
from ..core.people import PERSON, is_pc, skill_of
from ..core.ships import hands_of
from ..core.table import Table
from ..core.wording import as_name, text
from . import bots
from .reports import audience
from .state import CENTRE_FIRST, GROUNDS, POINT, ZONE_OF, ZONES, Army, Battle, Hero, Side, Unit, Wall, weight_of
from .tables import Tables

_USUAL_SKILL = 50


def start(scenario: Json, definitions: Definitions, tables: Tables, table: Table) -> Battle:
    terrain = scenario.get("terrain", "flat")
    battle = Battle(
        sides=[_side(entry, terrain, definitions, tables) for entry in scenario["sides"]],
        edition=scenario.get("edition", "book"),
        switches=dict(scenario.get("switches", {})),
        terrain=terrain,
        zone_names={zone: named["name"] for zone, named in scenario.get("zones", {}).items() if "name" in named},
        goals=goals_of(scenario["sides"]),
        daytime=scenario.get("daytime", True),
        secret=scenario.get("secret", False),
        report_every=scenario.get("report_every", 6),
        report_rounding=scenario.get("report_rounding", 10),
    )
    table.card("deployment", text("mass_battle.phase.deployment"))
    _give_strategic_advantage(battle, table)
    for side in battle.sides:
        if side.shared:
            _allot(battle, side, tables)
    return battle


def _strategic_total(side: Side) -> int:
    return sum(term["amount"] for term in side.strategic)


def _give_strategic_advantage(battle: Battle, table: Table) -> None:
    for side in battle.sides:
        total = _strategic_total(side)
        side.advantage = max(0, total - _strategic_total(battle.enemy(side)))
        terms = [(term["amount"], term["reason"]) for term in side.strategic]
        see = audience(battle, side)
        table.log("mass_battle.strategic", see=see, terms=terms, minor=True, side=side.name, total=total)
    favoured = max(battle.sides, key=lambda side: side.advantage)
    key = "mass_battle.advantage" if favoured.advantage else "mass_battle.no_advantage"
    table.log(key, side=favoured.name, amount=favoured.advantage)


def _allot(battle: Battle, side: Side, tables: Tables) -> None:
    """The general's plan shares the units among the commands, and is each commander's first draft."""
    for unit, place in bots.plan_deployment(battle, side, tables):
        unit.allotted, side.orders[unit.id] = ZONE_OF[place], place


def _strategic_modifiers(entry: Json, command: int, tables: Tables) -> list[Modifier]:
    terms: list[Modifier] = [(command * tables.strategic.commander, "mass_battle.term.commander")]
    rows = [tables.strategic.by_id[name] for name in entry.get("strategic", ())]
    terms += [(row.amount, text("core.note", note=row.name)) for row in rows]
    terms.append((entry.get("strategic_bonus", 0), "mass_battle.term.gm"))
    return [term for term in terms if term[0]]


def _side(entry: Json, terrain: str, definitions: Definitions, tables: Tables) -> Side:
    army = definitions.get("army", entry["army"]) if "army" in entry else {}
    commander = army.get("commander", {}) | entry.get("commander", {})
    command = commander.get("value", 5)
    name = entry.get("name") or army.get("name") or as_name(text(f"mass_battle.side.{entry['id']}"))
    walls = entry.get("walls", {})
    side = Side(
        id=entry["id"],
        name=name,
        armies=[],
        players=entry.get("players", False),
        commander=commander.get("name"),
        command=command,
        character=commander.get("character", "steady"),
        breaking_point=commander.get("breaking_point"),
        units=[],
        strategic=itemise(_strategic_modifiers(entry, command, tables)),
        positions={ground: list(entry.get("positions", {}).get(ground, ())) for ground in GROUNDS},
        bonus=dict.fromkeys(GROUNDS, 0),
        aims={zone: "hold" if zone in walls else "best" for zone in ZONES},
        walls={zone: Wall(walls[zone], walls[zone]) for zone in ZONES if zone in walls},
        heroes=_heroes(entry, army, definitions) if tables.switches.heroes else [],
        shared=entry.get("shared", False) or any("leads" in hero for hero in entry.get("heroes", ())),
    )
    allies = sorted(entry.get("allies", ()), key=_marching_order)
    for ally in [{"army": entry["army"]}, *allies] if army else allies:
        _muster(side, ally, is_landing(entry), terrain, definitions, tables)
    return side


def _marching_order(ally: Json) -> tuple[bool, bool, int]:
    """A side's first army is there from the start. Secret ones come last, so that no gap in the codes shows them."""
    return ally.get("round", 0) > 1, ally.get("secret", False), ally.get("round", 0)


def is_landing(entry: Json) -> bool:
    """Whether a side has no army of its own, so that its ships' companies must hold the whole field."""
    return "army" not in entry


def parties_of(ally: Json, definitions: Definitions, *, landing: bool) -> list[int]:
    """The men of each unit that a ship's company forms: one beside an army, and otherwise one for each ground."""
    men: int = ally.get("men") or hands_of(definitions.get("ship", ally["ship"]), definitions)
    count = min(len(GROUNDS), men) if landing else 1
    return [(men + rank) // count for rank in reversed(range(count))]


def _heroes(entry: Json, army: Json, definitions: Definitions) -> list[Hero]:
    """Those that the scenario names, who are PCs on a players' side unless it says not, then the army's champions."""
    listed = [
        {"pc": entry.get("players", False)} | _person(hero, definitions) | hero for hero in entry.get("heroes", ())
    ]
    return [
        Hero(
            id=f"{entry['id'][0].upper()}H{rank}",
            seat=f"{entry['id']}/hero{rank}",
            name=hero["name"],
            skill=hero.get("skill", _USUAL_SKILL),
            command=hero.get("command", hero.get("skill", _USUAL_SKILL)),
            zone=hero.get("zone") or ZONE_OF.get(hero.get("leads", ""), CENTRE_FIRST[(rank - 1) % len(ZONES)]),
            pc=hero.get("pc", False),
            person=hero.get("id", "") if rank <= len(listed) else "",
            leads=hero.get("leads"),
        )
        for rank, hero in enumerate([*listed, *army.get("champions", ())], start=1)
    ]


def _person(hero: Json, definitions: Definitions) -> Json:
    """What the campaign knows of a hero who is one of its people."""
    person = definitions.all(PERSON).get(hero.get("id", ""))
    if person is None:
        return {}
    skill, command = (skill_of(person, name, definitions) for name in ("fighting", "command"))
    return {"name": person["name"], "pc": is_pc(person), "skill": skill, "command": command}


def _saved_roster(army: str, definitions: Definitions) -> list[Json]:
    return with_ids(definitions.get("army", army)["units"])


def _muster(side: Side, ally: Json, landing: bool, terrain: str, definitions: Definitions, tables: Tables) -> None:
    """Add an army, or a ship's company."""
    kind = "ship" if "ship" in ally else "army"
    document = definitions.get(kind, ally[kind])
    army = Army(document.get("id"), document.get("name", side.name), ally.get("round", 0), ally.get("place", "reserve"))
    army.secret, army.supply = ally.get("secret", False), document.get("replacements", "veterans")
    roster: list[Json]
    if kind == "ship":
        army.hands, army.supply = hands_of(document, definitions), "none"
        roster = _company(army.name, parties_of(ally, definitions, landing=landing), tables)
    else:
        roster = _saved_roster(ally[kind], definitions) if isinstance(ally[kind], str) else with_ids(document["units"])
    initial, troops = side.id[0].upper(), definitions.all("troop")
    for line, entry in enumerate(roster, start=len(side.units) + 1):
        unit = _unit(f"{initial}{line}", entry, troops.get(entry.get("troop", "")), terrain, tables)
        unit.army, unit.place = len(side.armies), "absent" if army.round > 1 else "reserve"
        side.units.append(unit)
    side.armies.append(army)


def _company(ship: Name, parties: list[int], tables: Tables) -> list[Json]:
    figures = {"type": "infantry", "points": tables.company.points, "morale": tables.company.morale}
    if len(parties) == 1:
        return [{"id": "company", "name": as_name(text("mass_battle.company", ship=ship)), "men": parties[0]} | figures]
    return [
        {"id": f"party{rank}", "name": as_name(text("mass_battle.landing_party", ship=ship, rank=rank)), "men": men}
        | figures
        for rank, men in enumerate(parties, start=1)
    ]


def _unit(code: str, unit: Json, troop: Json | None, terrain: str, tables: Tables) -> Unit:
    arm, weight = unit["type"], weight_of(unit["points"])
    return Unit(
        id=code,
        key=unit["id"],
        name=unit["name"],
        type=arm,
        troop=unit.get("troop", ""),
        start=unit["men"],
        men=unit["men"],
        strength=unit.get("strength", 0),
        points=weight / POINT,
        morale=unit["morale"],
        banked=unit.get("citations", 0),
        mounted=arm in ("cavalry", "mounted_archers"),
        missile=arm in ("archers", "mounted_archers", "siege"),
        at_home=troop is not None and terrain in troop.get("home", ()),
        weight=weight,
        usual_weight=weight_of(troop["points"] if troop else tables.generals.usual_points[arm]),
    )
