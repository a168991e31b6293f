"""The lookout, and what there is to see."""

from ..core.dice import parse
from ..core.seats import GM
from ..core.table import Table
from .crew import own_bonus
from .sightings import UNSEEN
from .state import Encounter, Passage, Ship, Stage
from .tables import Rules

_ENCOUNTER_DIE = parse("1d20")
_PAST_ENCOUNTERS_KEPT = 20


def can_keep_watch(ship: Ship) -> bool:
    return ship.at_sea and ship.watch is None and ship.officer("lookout") is not None


def keep_watch(state: Passage, ship: Ship, rules: Rules, table: Table, *, routine: bool = False) -> None:
    """One Perception roll a day. It shows no difficulty, which would tell players that something is there."""
    lookout = ship.officer("lookout")
    assert lookout is not None
    seat = ship.seat_of("lookout")
    ship.watch = table.roll("lookout", rules.skill_dice, own_bonus(lookout), seat=seat, pc=lookout.pc, who=lookout.name)
    table.log("voyage.watch_kept", rolls=1, minor=routine, name=lookout.name, total=ship.watch)
    spot(state, rules, table)


def due_today(state: Passage) -> list[Encounter]:
    return [met for met in state.encounters if met.stage == "planted" and met.day <= state.day]


def spot(state: Passage, rules: Rules, table: Table) -> None:
    totals = [ship.watch for ship in state.ships if ship.watch is not None]
    for met in due_today(state):
        if totals and max(totals) >= met.difficulty:
            _meet(state, met, "sighted", rules)
            met.early = rules.sightings is not None and max(totals) >= met.difficulty + rules.sightings.early_margin
            table.log("voyage.sighted", name=met.name, day=state.day)


def _meet(state: Passage, met: Encounter, stage: Stage, rules: Rules) -> None:
    met.stage, met.day, met.weather, met.region = stage, state.day, state.weather, rules.region.get("id")


def close_the_watch(state: Passage, rules: Rules, table: Table) -> None:
    """What nobody has seen by nightfall is still out there, and the GM alone is told."""
    spot(state, rules, table)
    for met in due_today(state):
        _meet(state, met, "missed", rules)
        if rules.sightings:
            met.distance, met.gage = UNSEEN
        table.log("voyage.missed", see=GM, name=met.name, difficulty=met.difficulty)
    past = [met for met in state.encounters if met.stage != "planted"]
    for met in sorted(past, key=lambda met: met.day)[:-_PAST_ENCOUNTERS_KEPT]:
        state.encounters.remove(met)


def roll_encounter(state: Passage, rules: Rules, table: Table) -> None:
    rows = rules.region.get("encounters")
    if not (rules.encounter_table and rows):
        return
    face = table.roll("encounter", _ENCOUNTER_DIE, on_table=True)
    row = next((row for row in rows if row["from"] <= face <= row["to"]), None)
    if row is None:
        table.log("voyage.no_encounter", see=GM, rolls=1, minor=True)
    else:
        who = {"profile": row.get("profile"), "hunts": row.get("hunts", True)}
        state.encounters.append(Encounter(state.day, row["name"], row["difficulty"], **who))
        table.log("voyage.encounter", see=GM, rolls=1, name=row["name"], difficulty=row["difficulty"])
