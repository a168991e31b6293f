"""Those who lead: a card for each hero and each command, and the orders of a general whom the GM plays."""

from collections.abc import Iterator

from weathergage.core.seats import side_of
from weathergage.core.wording import text
from weathergage.mass_battle.shapes import Command, Hero, Side
from weathergage.mass_battle.state import Deed, weight_of

from ..drawing import Balanced, Card, Cards, Lines, Move, Para, SignName, Slip, Table
from .common import BattleJob, known_sides, rules_of, term, words

DEED_SIGNS: dict[Deed, SignName] = {"charge": "flag", "hold": "shield", "rally": "horn", "challenge": "swords"}
#: A duel between equals, before the challenger's initiative.
_EVEN = 50


def cards(job: BattleJob) -> Iterator[Cards]:
    """The GM's own champions are on their army's slip."""
    sides = known_sides(job)
    deck = [_hero_card(job, hero) for side in sides for hero in side["heroes"] if hero["pc"] and job.view["deeds"]]
    deck += [_command_card(job, side, command) for side in sides for command in side.get("commands", ())]
    if deck:
        yield Cards(text("print.kind.cards"), deck)


def _hero_card(job: BattleJob, hero: Hero) -> Card:
    rules = rules_of(job).heroes
    moves = []
    for deed in job.view["deeds"]:
        row, leading = rules.deeds[deed["id"]], deed["id"] in ("hold", "rally")
        skill, percent = (
            (term("value.leadership"), hero["command"]) if leading else (term("value.skill"), hero["skill"])
        )
        effect = words(f"deed.{deed['id']}", amount=row.amount, lead=_EVEN + rules.initiative)
        perils = {"taken": row.taken, "unhorsed": row.taken + row.unhorsed, "hurt": row.risk}
        risks = [words(f"peril.{name}", most=most) for name, most in perils.items() if most]
        peril = words("peril", risks=risks) if row.risk else ""
        moves.append(
            Move(
                DEED_SIGNS[deed["id"]],
                deed["name"],
                f"{job.say(effect)} {job.say(peril)}".strip(),
                job.roll(skill, percent),
            )
        )
    subtitle = words("hero_card", code=hero["code"])
    return Card(
        words("a_hero") if job.blank else hero["name"],
        moves,
        subtitle,
        "unit-hero",
        job.portraits.get(hero["seat"]),
        "star",
    )


def _command_card(job: BattleJob, side: Side, command: Command) -> Card:
    rules, ground = rules_of(job), command["ground"]
    delays = rules.movement.rows
    ways = ("reserve",) if ground == "reserve" else ("unengaged", "engaged")
    transit = [words(f"delay.{way}", foot=delays[way].foot, mounted=delays[way].mounted) for way in ways]
    orders = words(
        "command.orders", sure=rules.orders.sure, most=rules.orders.base + side["command"], value=side["command"]
    )
    aims = "centre" if ground == "centre" else "wing"
    blocks = [
        Move("hands", words("command.units"), None if job.blank else command["units"]),
        Move("horn", words("command.title"), orders, f"{rules.movement.command_die}\u00a0≤\u00a0{side['command']}"),
        Move("hourglass", words("column.delay"), " ".join(map(job.say, transit))),
        None
        if ground == "reserve"
        else Move("target", words("command.unopposed"), words(f"command.{aims}", flank=rules.tactical.flank)),
        Lines(0, fill=True),
    ]
    who = None if job.blank else command["name"]
    return Card(job.view["places"][ground], blocks, who, art="unit-infantry", sign="flag")


def generals_orders(job: BattleJob) -> Iterator[Slip]:
    """For the sides that no player can take, or for all if players can take any."""
    played = {side_of(seat.id) for seat in job.match.seats() if seat.claimable}
    sides = [side for side in known_sides(job) if job.gm and not job.blank]
    for side in [side for side in sides if side["id"] not in played] or sides:
        if card := side.get("card"):
            lines = [Para(line, f"{number}.") for number, line in enumerate(card["lines"], start=1)]
            pad = Table(
                [term("value.round"), words("column.units"), words("column.bound")], [], "cll", (1, 5, 4), fill=True
            )
            subtitle = words("general", army=side["name"], character=card["character"])
            yield Slip(
                side["commander"] or side["name"],
                [Balanced(*lines), _usual_points(job, side), pad],
                subtitle,
                "unit-cavalry",
                size=8,
            )


def _usual_points(job: BattleJob, side: Side) -> Para | None:
    """In secret play a general weighs the enemy's reports by these."""
    if not job.view["secret"] or job.source:
        return None
    guessed = {unit.id: unit.usual_weight / weight_of(1) for army in job.match.state.sides for unit in army.units}
    enemy = next(other for other in job.view["sides"] if other is not side)
    kinds = {unit["kind"]: guessed[unit["id"]] for unit in enemy["units"]}
    return Para([f"{kind}\u00a0{job.say(points)}" for kind, points in kinds.items()], words("usual_points"))
