"""What each post can do, with its roll and this ship's own numbers worked out."""

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import Any

from msgspec import Struct

from weathergage.core.wording import Text
from weathergage.naval_grid.damage import share_of_hull
from weathergage.naval_grid.geometry import range_band
from weathergage.naval_grid.shapes import Armament, Figures, Sighted, Station
from weathergage.naval_grid.state import Ship
from weathergage.naval_grid.terms import Post

from ..drawing import Move, SignName
from ..wording import span
from .rule_text import CALL_SIGNS, GridJob, captains_calls, lookout_calls, roll_of, rules_of, sentence, words

POST_SIGNS: dict[Post, SignName] = {
    "captain": "flag",
    "quartermaster": "horn",
    "helmsman": "wheel",
    "gunner": "cannon",
    "carpenter": "hammer",
    "lookout": "spyglass",
}


class Aboard(Struct):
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
        shown = {key: value if key == "arc" else self.figure(value) for key, value in figures.items()}
        return Move(sign, words(f"print.move.{name}"), sentence(self.job, f"print.effect.{name}", **shown), roll)

    def roll(self, post: Post, skill: str, modifier: int = 0) -> Any:
        holder = self.post(post)
        if holder["vacant"] and not self.job.blank:
            return words("print.vacant")
        return roll_of(self.job, holder, skill, modifier)

    @property
    def state(self) -> Ship:
        """For the rules to work a figure out. This seat knows all of her."""
        ship: Ship = self.job.match.state.find(self.ship["id"])
        return ship

    def share(self, percent: int) -> int:
        return share_of_hull(self.state, percent)

    def call(self, post: Post, skill: str, call: str) -> Move:
        name = words(f"order.{'call' if post == 'captain' else 'watch'}.{call}")
        return Move(CALL_SIGNS[call], name, sentence(self.job, f"print.effect.call.{call}"), self.roll(post, skill))

    def chance(self) -> Any:
        return words("print.percent", share=rules_of(self.job).aid_chance)

    @property
    def speed(self) -> str:
        # Chain shot has its own box, which the roll is then less.
        shift = sum(term["amount"] for term in self.own["speed_terms"]) + self.ship["chained"]
        return str(self.figure(f"{self.own['speed']} {self.job.signed(shift)}" if shift else self.own["speed"]))


def speed(aboard: Aboard) -> Move:
    minds_the_wind = aboard.job.view["wind"] and aboard.ship["masts"]
    return aboard.move("sail", "speed_in_wind" if minds_the_wind else "speed", aboard.speed)


def turn(aboard: Aboard) -> Move:
    cost = aboard.own["turn_cost"]
    failed = cost + rules_of(aboard.job).failed_turn_cost
    return aboard.move("turn", "turn", aboard.roll("helmsman", "manoeuvre"), cost=cost, failed=failed)


def ram(aboard: Aboard) -> Move:
    own = aboard.own
    return aboard.move("ram", "ram", aboard.roll("helmsman", "ram"), dealt=own["ram_dealt"], taken=own["ram_taken"])


def broadside(aboard: Aboard) -> Move:
    roll = aboard.roll("gunner", "cannon")
    job, reach, rules = aboard.job, aboard.ship["range"], rules_of(aboard.job)
    arc = words(f"print.bearing.{aboard.ship['arc']}")
    move = aboard.move("cannon", "fire", roll, firepower=aboard.own["firepower"], range=reach, arc=job.say(arc))
    if rules.switches.range_bands and not job.blank:
        move.effect = f"{job.say(move.effect)} {job.say(words('print.effect.by_range', bands=_bands(job, reach)))}"
    return move


def _bands(job: GridJob, reach: int) -> list[Text]:
    """The modifier to Cannon at each distance of this ship's own range."""
    bands = rules_of(job).gunnery.range_bands
    runs = [
        (band, list(run)) for band, run in groupby(range(1, reach + 1), lambda at: range_band(at, reach, len(bands)))
    ]
    return [words("print.band", cells=span(cells[0], cells[-1]), amount=bands[band]) for band, cells in runs]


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
    if rules_of(aboard.job).switches.scaled_patching:
        plain, helped = (
            aboard.share(rules_of(aboard.job).patch_percent * times) + own["patched_alone"] for times in (1, 2)
        )
        figures = {"plain": plain, "helped": helped, "gunners": own["gunners"], "actions": own["actions_per_patch"]}
        return aboard.move("hammer", "patch_scaled", roll, **figures)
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


def _weapon_effect(aboard: Aboard, weapon: Armament) -> list[Any]:
    reach = words(f"print.arc.{weapon['arc']}", range=weapon["range"])
    return [words("print.deals", damage=str(weapon["damage"])), reach, *weapon_notes(aboard, weapon)]


def weapons(aboard: Aboard, post: Post) -> Iterator[Move]:
    for weapon in () if aboard.job.blank else aboard.own["weapons"]:
        if weapon["post"] == post:
            effect = aboard.job.say(_weapon_effect(aboard, weapon))
            yield Move("target", weapon["name"], f"{effect[0].upper()}{effect[1:]}.", weapon_roll(aboard, weapon))


def weapon_in_words(aboard: Aboard, weapon: Armament) -> str:
    effect = [*_weapon_effect(aboard, weapon), *[words("print.waits", steps=weapon["reload"])] * bool(weapon["reload"])]
    return aboard.job.say(
        words("print.weapon_line", weapon=weapon["name"], roll=weapon_roll(aboard, weapon), effect=effect)
    )


def _captain(aboard: Aboard, powers: bool) -> Iterator[Move]:
    own, switches = aboard.own, rules_of(aboard.job).switches
    has_calls = switches.captains_call and powers
    yield aboard.move("horn", "command_and_call" if has_calls else "command", aboard.roll("captain", "command"))
    if has_calls:
        yield from (aboard.call("captain", "command", call) for call in captains_calls(aboard.job))
        return
    yield aboard.move("hands", "hands", sailors=own["sailors"], gunners=own["gunners"])
    yield aboard.move("compass", "course")
    yield aboard.move("flag", "give_up")


def _quartermaster(aboard: Aboard, powers: bool) -> Iterator[Move]:
    yield aboard.move("horn", "second" if powers else "npc_second", aboard.roll("quartermaster", "command"))
    if powers:
        yield aboard.move("sail", "aid_sails", aboard.chance())
        yield aboard.move("cannon", "aid_guns", aboard.chance())
        yield aboard.move("drop", "aid_repairs", aboard.chance())
    if powers and rules_of(aboard.job).switches.trouble:
        yield aboard.move("flame", "aid_trouble", aboard.chance())


def _helmsman(aboard: Aboard, _powers: bool) -> Iterator[Move]:
    yield speed(aboard)
    yield aboard.move("compass", "lead", aboard.roll("helmsman", "navigation"))
    yield turn(aboard)
    yield ram(aboard)
    if (rules := rules_of(aboard.job)).switches.boarding:
        yield aboard.move("chain", "grapple", aboard.roll("helmsman", "manoeuvre", rules.grapple_modifier))


def _gunner(aboard: Aboard, powers: bool) -> Iterator[Move]:
    yield broadside(aboard)
    if powers:
        switches, roll = rules_of(aboard.job).switches, aboard.roll("gunner", "cannon")
        chain = aboard.move("chain", "chain_fouling" if switches.trouble else "chain", roll)
        if switches.range_bands:
            nearest = rules_of(aboard.job).gunnery.range_bands[0]
            chain.effect = f"{chain.effect} {sentence(aboard.job, 'print.effect.any_range', amount=nearest)}"
        yield chain
        yield aboard.move(
            "grape", "grape_close" if switches.range_bands else "grape", roll, half=max(1, aboard.ship["range"] // 2)
        )
    yield reload(aboard)
    yield from weapons(aboard, "gunner")


def _carpenter(aboard: Aboard, _powers: bool) -> Iterator[Move]:
    own = aboard.own
    yield patch(aboard)
    if rules_of(aboard.job).switches.trouble:
        yield aboard.move("flame", "clear", aboard.roll("carpenter", "repair"))
    yield aboard.move("hands", "free_hands", free=max(0, own["actions"] - own["sailing"]), gunners=own["gunners"])
    yield aboard.move("drop", "sinking", threshold=own["threshold"], delay=own["delay"])


def _lookout(aboard: Aboard, powers: bool) -> Iterator[Move]:
    job, roll = aboard.job, aboard.roll("lookout", "lookout")
    has_calls = powers and rules_of(job).switches.lookouts_call
    if has_calls:
        yield from (aboard.call("lookout", "lookout", call) for call in lookout_calls(job))
    else:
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
