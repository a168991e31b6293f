"""The positioning phase: a contest of speed for the distance, then one of manoeuvre for the tactical edge."""

from ..core.dice import Dice
from ..core.errors import NotOpen
from ..core.table import Table
from .ending import leave_fight
from .rolls import succeeds
from .state import CLOSE, CONTESTS, DISTANCES, FAR, NAME, Fight, Person, Ship, Total, words

#: How many bands each course adds to the distance.
SHIFTS = {"close": -1, "hold": 0, "open": 1}


def roll_for_position(fight: Fight, ship: Ship, person: Person, result: str | None, table: Table) -> None:
    """Each PC has one Sail roll and one Manoeuvre roll, and each success is worth a point."""
    ship.successes += succeeds(fight, ship, person, fight.stage, fight.stage, result, table, minor=True)
    person.done = True


def running_total(ship: Ship, figure: str) -> Total:
    return Total(ship.speed if figure == "speed" else ship.manoeuvre, ship.successes, ship.bonus(figure))


def _add_up(fight: Fight, table: Table) -> None:
    figure = CONTESTS[fight.stage]
    for ship in fight.fighting():
        total = ship.totals[figure] = running_total(ship, figure)
        if table.recording:
            earned = [(total.successes, words("term.successes")), (total.bonus, advantage_term(ship, figure))]
            terms = [(total.base, words(f"figure.{figure}")), *(term for term in earned if term[0])]
            table.log(f"{NAME}.event.total.{figure}", terms=terms, minor=True, ship=ship.name, total=total.points)
        ship.advantages[figure] = 0


def advantage_term(ship: Ship, kind: str) -> dict[str, object]:
    return words("term.advantages", count=ship.advantages[kind], score=ship.scores[kind])


def winner(one: Ship, other: Ship, figure: str) -> Ship | None:
    """The ship with the higher total in the latest contest. A tie has no winner and is never rolled again."""
    if figure not in one.totals or figure not in other.totals:
        return None
    lead = one.totals[figure].points - other.totals[figure].points
    return one if lead > 0 else other if lead < 0 else None


def contest_speed(fight: Fight, table: Table) -> None:
    """Of each pair, the faster ship will choose the distance. On a tie it holds."""
    _add_up(fight, table)
    for pair, one, other in fight.live_pairs():
        faster = winner(one, other, "speed")
        pair.chooser = faster.id if faster else ""
        if not faster:
            table.log(f"{NAME}.event.speed_tie", one=one.name, other=other.name)
    _take_initiative(fight, table)


def _take_initiative(fight: Fight, table: Table) -> None:
    """The faster ship plays first. Ships that tie keep their order, or draw lots if they have none yet."""
    waiting = sorted(fight.fighting(), key=_precedence)
    order: list[Ship] = []
    while waiting:
        tied = [ship for ship in waiting if _precedence(ship) == _precedence(waiting[0])]
        first = tied[0]
        if len(tied) > 1:
            first = tied[table.roll("lots", Dice((len(tied),), 0), on_table=True) - 1]
            table.log(f"{NAME}.event.lots", rolls=1, minor=True, ships=[ship.name for ship in tied], ship=first.name)
        order.append(first)
        waiting = [ship for ship in waiting if ship is not first]
    for rank, ship in enumerate(order, start=1):
        ship.rank = rank
    table.log(f"{NAME}.event.order", minor=True, ships=[ship.name for ship in order])


def _precedence(ship: Ship) -> tuple[int, int]:
    return -ship.totals["speed"].points, ship.rank


def outrun(fight: Fight, ship: Ship) -> list[Ship]:
    """The enemies whose distance this ship has yet to choose."""
    if fight.stage != "course" or not ship.fighting:
        return []
    return [enemy for enemy in fight.enemies(ship) if fight.pair(ship, enemy).chooser == ship.id]


def can_flee(fight: Fight, ship: Ship) -> bool:
    """Flight needs a ship to be faster than every enemy, and Far from each before it chooses."""
    slower = outrun(fight, ship)
    return bool(slower) and len(slower) == len(fight.enemies(ship)) and not fight.enemies_within(ship, FAR - 1)


def flee(fight: Fight, ship: Ship, table: Table) -> None:
    if not can_flee(fight, ship):
        raise NotOpen(f"{NAME}.cannot_flee")
    leave_fight(fight, ship, "fled", table)


def shifted(distance: int, course: str) -> int:
    """Closing when Close, or opening when Far, is holding."""
    return min(max(distance + SHIFTS[course], CLOSE), FAR)


def set_course(fight: Fight, ship: Ship, enemy: Ship, course: str, table: Table) -> None:
    pair = fight.pair(ship, enemy)
    before, pair.distance, pair.chooser = pair.distance, shifted(pair.distance, course), ""
    told = course if pair.distance != before else "hold"
    distance = words(f"distance.{DISTANCES[pair.distance]}")
    table.log(f"{NAME}.event.course.{told}", minor=told == "hold", ship=ship.name, enemy=enemy.name, distance=distance)


def contest_manoeuvre(fight: Fight, table: Table) -> None:
    """At any distance, the higher total has the edge for one clash phase. On a tie nobody has."""
    _add_up(fight, table)
    for pair, one, other in fight.live_pairs():
        nimbler = winner(one, other, "manoeuvre")
        pair.edge = nimbler.id if nimbler else ""
        if nimbler:
            table.log(f"{NAME}.event.edge", ship=nimbler.name, enemy=(other if nimbler is one else one).name)
        else:
            table.log(f"{NAME}.event.no_edge", minor=True, one=one.name, other=other.name)
