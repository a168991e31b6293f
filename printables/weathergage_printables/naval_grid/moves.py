"""What each post can do, with its roll and this ship's own numbers worked out."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from weathergage.naval_grid.shapes import Armament, Figures, Sighted, Station
from weathergage.naval_grid.terms import Post

from ..drawing import Move, SignName
from .rule_text import GridJob, numbers, roll_of, rules_of, words

POST_SIGNS: dict[Post, SignName] = {
    "captain": "flag",
    "quartermaster": "horn",
    "helmsman": "wheel",
    "gunner": "cannon",
    "carpenter": "hammer",
    "lookout": "spyglass",
}


@dataclass
class Aboard:
    """A ship whose figures the seat knows."""

    job: GridJob
    ship: Sighted
    own: Figures

    def key(self, name: str) -> str:
        return f"{self.ship['id']}.{name}"

    def post(self, name: Post) -> Station:
        return next(post for post in self.own["posts"] if post["id"] == name)

    def figure(self, value: Any) -> Any:
        """One of this ship's own, which a blank sheet leaves to be written in."""
        return "___" if self.job.blank else value

    def move(self, sign: SignName, name: str, roll: Any = None, **figures: Any) -> Move:
        shown = numbers(self.job) | {key: self.figure(value) for key, value in figures.items()}
        return Move(sign, words(f"print.move.{name}"), words(f"print.effect.{name}", **shown), roll)

    def roll(self, post: Post, skill: str, modifier: int = 0) -> Any:
        holder = self.post(post)
        if holder["vacant"] and not self.job.blank:
            return words("print.vacant")
        return roll_of(self.job, holder, skill, modifier)

    def chance(self) -> Any:
        return words("print.percent", share=rules_of(self.job).aid_chance)

    @property
    def speed(self) -> str:
        shift = sum(term["amount"] for term in self.own["speed_terms"])
        return str(self.figure(f"{self.own['speed']} {self.job.signed(shift)}" if shift else self.own["speed"]))


def speed(aboard: Aboard) -> Move:
    return aboard.move("sail", "speed", aboard.speed)


def turn(aboard: Aboard) -> Move:
    cost = aboard.own["turn_cost"]
    failed = cost + rules_of(aboard.job).failed_turn_cost
    return aboard.move("turn", "turn", aboard.roll("helmsman", "manoeuvre"), cost=cost, failed=failed)


def ram(aboard: Aboard) -> Move:
    own = aboard.own
    return aboard.move("ram", "ram", aboard.roll("helmsman", "ram"), dealt=own["ram_dealt"], taken=own["ram_taken"])


def broadside(aboard: Aboard) -> Move:
    roll = aboard.roll("gunner", "cannon")
    return aboard.move("cannon", "fire", roll, firepower=aboard.own["firepower"], range=aboard.ship["range"])


def reload(aboard: Aboard) -> Move:
    steps = aboard.own["steps_to_load"]
    if steps is None:
        return aboard.move("hourglass", "no_reload")
    return aboard.move("hourglass", "reload", steps=steps, gunners=aboard.own["gunners"])


def patch(aboard: Aboard) -> Move:
    own = aboard.own
    if not own["can_patch"]:
        return aboard.move("hammer", "no_patch")
    name, roll = "patch_alone" if own["patched_alone"] else "patch", aboard.roll("carpenter", "repair")
    return aboard.move("hammer", name, roll, actions=own["actions_per_patch"], alone=own["patched_alone"])


def weapon_notes(aboard: Aboard, weapon: Armament) -> list[Any]:
    vigour, factor = aboard.own["vigour"], rules_of(aboard.job).hit_points_per_hull_point
    notes = [
        words("print.in_hit_points", factor=factor) if weapon["in_hit_points"] else None,
        words("print.kills", dice=str(weapon["kills"])) if weapon["kills"] else None,
        words("working.vigour", percent=vigour) if vigour != 100 else None,
        words("print.from_below") if weapon["from_below"] else None,
    ]
    return [note for note in notes if note]


def weapon_roll(aboard: Aboard, weapon: Armament) -> Any:
    if aboard.ship["monster"]:
        return roll_of(aboard.job, aboard.own["posts"][0], "attack", weapon["modifier"])
    if weapon["post"] == "lookout":
        return aboard.roll("lookout", "lookout", weapon["modifier"])
    return aboard.roll("gunner", "cannon", weapon["modifier"])


def weapons(aboard: Aboard, post: Post) -> Iterator[Move]:
    for weapon in () if aboard.job.blank else aboard.own["weapons"]:
        if weapon["post"] == post:
            effect = [
                words("print.deals", damage=str(weapon["damage"])),
                words(f"print.arc.{weapon['arc']}", range=weapon["range"]),
                *weapon_notes(aboard, weapon),
            ]
            yield Move("target", weapon["name"], effect, weapon_roll(aboard, weapon))


def _captain(aboard: Aboard, _powers: bool) -> Iterator[Move]:
    own = aboard.own
    yield aboard.move("horn", "command", aboard.roll("captain", "command"))
    yield aboard.move("hands", "hands", sailors=own["sailors"], gunners=own["gunners"])
    yield aboard.move("compass", "course")
    yield aboard.move("flag", "give_up")


def _quartermaster(aboard: Aboard, powers: bool) -> Iterator[Move]:
    yield aboard.move("horn", "second" if powers else "npc_second", aboard.roll("quartermaster", "command"))
    if powers:
        yield aboard.move("sail", "aid_sails", aboard.chance())
        yield aboard.move("cannon", "aid_guns", aboard.chance())
        yield aboard.move("drop", "aid_repairs", aboard.chance())


def _helmsman(aboard: Aboard, _powers: bool) -> Iterator[Move]:
    yield speed(aboard)
    yield aboard.move("compass", "lead", aboard.roll("helmsman", "navigation"))
    yield turn(aboard)
    yield ram(aboard)


def _gunner(aboard: Aboard, powers: bool) -> Iterator[Move]:
    yield broadside(aboard)
    if powers:
        yield aboard.move("chain", "chain", aboard.roll("gunner", "cannon"))
        yield aboard.move("grape", "grape", aboard.roll("gunner", "cannon"))
    yield reload(aboard)
    yield from weapons(aboard, "gunner")


def _carpenter(aboard: Aboard, _powers: bool) -> Iterator[Move]:
    own = aboard.own
    yield patch(aboard)
    yield aboard.move("hands", "free_hands", free=max(0, own["actions"] - own["sailing"]), gunners=own["gunners"])
    yield aboard.move("drop", "sinking", threshold=own["threshold"], delay=own["delay"])


def _lookout(aboard: Aboard, powers: bool) -> Iterator[Move]:
    job, roll = aboard.job, aboard.roll("lookout", "lookout")
    yield aboard.move("eye", "spot", roll)
    if powers:
        facts = [
            f"{job.say(words(f'fact.{fact}')).lower()}{f' {job.signed(penalty)}' if penalty else ''}"
            for fact, penalty in rules_of(job).facts.items()
        ]
        yield Move("spyglass", words("print.move.look"), words("print.effect.look", facts=facts), roll)
        yield from weapons(aboard, "lookout")
    else:
        yield aboard.move("spyglass", "npc_look", roll)


#: By post, given whether its holder has a PC's powers.
MOVES: dict[Post, Callable[[Aboard, bool], Iterator[Move]]] = {
    "captain": _captain,
    "quartermaster": _quartermaster,
    "helmsman": _helmsman,
    "gunner": _gunner,
    "carpenter": _carpenter,
    "lookout": _lookout,
}
