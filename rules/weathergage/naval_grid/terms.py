"""The game's vocabulary: the closed sets of words that its state, its view and its actions use."""

from typing import Literal, TypeAlias, get_args

Post: TypeAlias = Literal["captain", "quartermaster", "helmsman", "gunner", "carpenter", "lookout"]
#: "expected" is a reinforcement that has not arrived, and "arrived" a ship that has reached its destination.
Fate: TypeAlias = Literal["fighting", "sunk", "slain", "struck", "taken", "escaped", "silenced", "arrived", "expected"]
Mood: TypeAlias = Literal["low", "neutral", "high"]
Arc: TypeAlias = Literal["broadside", "bow", "all"]
Compass: TypeAlias = Literal["north", "east", "south", "west"]
#: Where the wind blows from.
Weather: TypeAlias = Compass | Literal["calm"]
Boon: TypeAlias = Literal["brace", "double", "weak_point", "course"]
LookoutCall: TypeAlias = Literal["weak_point", "course", "snipe"]
Trouble: TypeAlias = Literal["fire", "rigging", "rudder", "guns", "holed", "officer"]
#: "lookouts" before any roll, then for each step "opening", "turn" (that of ``queue[0]``) and "closed".
Stage: TypeAlias = Literal["lookouts", "opening", "turn", "closed"]
#: The questions that a standing order answers.
Row: TypeAlias = Literal["call", "helm", "guns", "repair", "watch"]

FATES: tuple[Fate, ...] = get_args(Fate)
MOODS: tuple[Mood, ...] = get_args(Mood)
HEADINGS: tuple[Compass, ...] = get_args(Compass)
TROUBLES: tuple[Trouble, ...] = get_args(Trouble)
LOOKOUT_CALLS: tuple[LookoutCall, ...] = get_args(LookoutCall)

#: The posts that have a station, with the skills that each rolls.
POSTS: dict[Post, tuple[str, ...]] = {
    "captain": ("command",),
    "quartermaster": ("command",),
    "helmsman": ("navigation", "manoeuvre", "ram"),
    "gunner": ("cannon",),
    "carpenter": ("repair",),
    "lookout": ("lookout",),
}
ROW_POSTS: dict[Row, Post] = {
    "call": "captain",
    "helm": "helmsman",
    "guns": "gunner",
    "repair": "carpenter",
    "watch": "lookout",
}
#: The fates of a ship that its side no longer has, and those of one that the enemy has.
LOST: tuple[Fate, ...] = ("sunk", "slain", "struck", "taken", "silenced")
CAPTURED: tuple[Fate, ...] = ("struck", "taken")
CALLS = ("double", "brace", "sail", "demand")
SHOTS = ("round", "chain", "grape")
AIDS = ("sails", "guns", "repairs")
#: The points of a ship's turn at which its guns can fire, by the number of moves made before.
MOMENTS = ("before", "between", "after")

#: A chart's cells, by the character that stands for each. A capital is a hazard that no chart shows.
TERRAIN = {
    ".": "sea",
    "#": "land",
    "r": "reef",
    "R": "hidden_reef",
    "s": "shallows",
    "S": "hidden_shallows",
    "f": "fog",
    "^": "current_north",
    ">": "current_east",
    "v": "current_south",
    "<": "current_west",
}
