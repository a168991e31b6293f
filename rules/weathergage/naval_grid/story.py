"""The lines of the log that tell the fight as a story, and the data by which a chart plays it back."""

import msgspec

from ..core.data import Json
from ..core.game import column_name
from ..core.table import Table
from ..core.wording import Text, Words, text
from .announcing import announce_attempt, is_in_the_open
from .crew import rolls_made
from .geometry import Pose, distance, nearest, offset, pose_of
from .shapes import Placed
from .state import Fight, Ship
from .terms import Post, Trouble

_MAKING_READY = ("naval_grid.call.weak_point", "naval_grid.call.brace")
_ROUTINE = (*_MAKING_READY, "naval_grid.story.patched", "naval_grid.trouble.lasts", "naval_grid.call.sail")


def placed(pose: Pose) -> Placed:
    x, y, heading = pose
    return {"x": x, "y": y, "heading": heading * 90, "cell": f"{column_name(x)}{y + 1}"}


def move_data(ship: Ship, before: Pose) -> Json:
    return {"kind": "move", "ship": ship.id, "from": placed(before), "to": placed(pose_of(ship))}


def blow_data(kind: str, ship: Ship, target: Ship, hit: bool, rake: bool = False) -> Json:
    """Its ``amount`` is filled in once the damage is rolled."""
    ends = {"from": {"x": ship.x, "y": ship.y}, "to": {"x": target.x, "y": target.y}}
    return {"kind": kind, "ship": ship.id, "target": target.id, **ends, "hit": hit, "rake": rake, "amount": 0}


def named(ship: Ship, post: Post, table: Table) -> Words | None:
    """The players' officers are named in the story. The enemy's names are not the table's to know."""
    return ship.officers[post].name if is_in_the_open(ship, table) else None


def teller(ship: Ship, post: Post, table: Table) -> Words:
    """Who holds a post, at the head of a sentence that everyone reads."""
    return named(ship, post, table) or text(f"naval_grid.officer_of.{post}", ship=ship.name)


class Broadside(msgspec.Struct):
    """A shot's line. It is logged beside the roll to hit, and finished when the damage and the trouble are known."""

    line: Text
    data: Json

    def finish(self, target: Ship, amount: int, trouble: Trouble | None) -> None:
        self.data["amount"] = amount
        self.line["amount"] = text(f"naval_grid.story.{'hit' if target.monster else 'hull'}_points", amount=amount)
        self.line["sequel"] = text(f"naval_grid.story.trouble.{trouble}") if trouble else ""


def tell_broadside(
    ship: Ship, target: Ship, shot: str, hit: bool, rake: bool, steered: bool, table: Table
) -> Broadside:
    gunner, helmsman = named(ship, "gunner", table), named(ship, "helmsman", table) if steered else None
    voice = "ship" if gunner is None else "pair" if helmsman and rake else "gunner"
    result = ("rake" if rake else "hit") if hit else "rake_missed" if rake else "miss"
    lookout = named(target, "lookout", table) if not hit and "course" in target.boons else None
    end = "bow" if offset(pose_of(target), ship.x, ship.y)[0] > 0 else "stern"
    line = text(
        "naval_grid.story.forewarned" if lookout else f"naval_grid.story.{voice}.{result}",
        lookout=lookout,
        ship=ship.name,
        target=target.name,
        gunner=gunner,
        helmsman=helmsman,
        end=text(f"naval_grid.story.{end}"),
        shot="" if shot == "round" else text(f"naval_grid.story.with.{shot}"),
    )
    told, kind = (
        Broadside(line, blow_data("shot", ship, target, hit, rake)),
        f"naval_grid.fire.{'hit' if hit else 'miss'}",
    )
    announce_attempt(table, ship, "story", rolls_made(ship, "gunner"), event_type=kind, line=line, data=told.data)
    return told


def fold_repeats(table: Table) -> None:
    """On one card, the same routine news is told once, and making ready for a broadside only if one follows.

    The one line on patching gives all that was closed.
    """
    told: dict[tuple[str, ...], Text] = {}
    is_before_a_shot = False
    for event in reversed(table.events):
        line = event["text"]
        is_before_a_shot = is_before_a_shot or event.get("type", "").startswith("naval_grid.fire.")
        if line["$"] in _MAKING_READY and not is_before_a_shot:
            event["minor"] = True
        elif line["$"].startswith(_ROUTINE):
            news = line["$"], str(line["ship"]), *event["see"]
            if (last := told.setdefault(news, line)) is not line:
                event["minor"] = True
                if "closed" in line:
                    last["closed"] += line["closed"]


def tell_the_situation(fight: Fight, table: Table) -> None:
    """Where the enemy lies, for a card that would otherwise hold nothing but bookkeeping."""
    if any("public" in event["see"] and not event.get("minor") for event in table.events):
        return
    known = [ship for ship in fight.ships if ship.is_fighting and (not ship.is_unseen or is_in_the_open(ship, table))]
    ship = min(known, key=lambda ship: (not fight.sides[ship.side].players, not ship.has_pcs), default=None)
    if ship is None:
        return
    foes = fight.foes(ship)
    if not foes:
        table.log("naval_grid.story.empty_sea", ship=ship.name)
        return
    goal = fight.goal_of(ship.side)
    sought = [foe for foe in foes if goal and not goal.secret and foe.id == goal.target]
    foe = nearest(ship, sought or foes)
    ahead, abeam = offset(pose_of(ship), foe.x, foe.y)
    quarter = ("ahead" if ahead > 0 else "astern") if abs(ahead) > abs(abeam) else "starboard" if abeam > 0 else "port"
    key, where = "situation" if ahead or abeam else "foul", text(f"naval_grid.story.{quarter}")
    table.log(f"naval_grid.story.{key}", ship=ship.name, target=foe.name, cells=distance(ship, foe), where=where)
