"""Ours, for both sea fights: a boarding in bouts of crew against crew, with each PC's deed shifting the odds.

Each game says when two ships are grappled and who fights, and applies the `Bout` that comes back.
"""

from collections.abc import Iterator, Mapping
from typing import Literal, TypeAlias, TypedDict, get_args

import msgspec

from .data import Json
from .dice import chance_under
from .events import Modifier, itemise
from .game import Choice
from .seats import side_of
from .shapes import Said, Term
from .table import Table
from .wording import Text, Words, text

Deed: TypeAlias = Literal["charge", "sweep", "rally", "duel", "cut"]
Talent: TypeAlias = Literal["fight", "guns", "command"]
DEEDS: tuple[Deed, ...] = get_args(Deed)
TALENTS: dict[Deed, Talent] = {"charge": "fight", "sweep": "guns", "rally": "command", "duel": "fight", "cut": "fight"}
#: Below this chance of carrying the enemy's deck, a bot would rather cut free.
_HOPELESS = 0.2
_SHOWN_FIRST = 3


class DeedRules(msgspec.Struct, frozen=True):
    #: To the roll for the deed.
    modifier: int
    #: To the crew's chance in this bout.
    success: int
    failure: int


class BoardingRules(msgspec.Struct, frozen=True):
    """The ``boarding`` of a game's rules."""

    bouts_to_win: int
    #: The hands that each PC or officer is worth.
    fighter_worth: int
    #: Percentages: of the hands that a bout costs, and of the enemy's that a sweep of the deck does.
    loser_falls: int
    winner_falls: int
    swept: int
    #: However uneven the crews, each keeps this chance in a bout.
    least_chance: int
    shaken: int
    deeds: dict[Deed, DeedRules]


class Boarding(msgspec.Struct):
    """What a fight keeps of a boarding under way. The boarders come first."""

    wins: list[int] = msgspec.field(default_factory=lambda: [0, 0])
    #: By seat. A deed stands until it is changed, and whoever has none follows `advised_deed`.
    deeds: dict[str, Deed] = msgspec.field(default_factory=dict)

    @property
    def bout(self) -> int:
        return sum(self.wins) + 1


class Fighter(msgspec.Struct):
    seat: str
    name: Words
    pc: bool
    skills: Mapping[Talent, int]


class Party(msgspec.Struct):
    """One ship's people as a bout begins. On deck, everyone can count them."""

    id: str
    name: Words
    seat: str
    hands: int
    fighters: list[Fighter]
    shaken: bool = False
    #: Whether all may see its fighters' dice, and so their skills.
    open_dice: bool = False


Parties: TypeAlias = tuple[Party, Party]


class Bout(msgspec.Struct):
    """What a bout did, by ship id. The boarding is over once a ship is `taken` or they have `parted`."""

    fallen: dict[str, int]
    taken: str = ""
    parted: bool = False
    #: The ships whose captain lost a duel: their crews' nerve is due a test.
    captains_beaten: list[str] = msgspec.field(default_factory=list)


class PartyView(TypedDict):
    ship: str
    name: Said
    hands: int
    strength: int
    wins: int
    #: In the next bout, before any deed.
    chance: float


class BoardingView(TypedDict):
    bout: int
    bouts_to_win: int
    parties: list[PartyView]
    #: How the boarders' chance adds up.
    terms: list[Term]


def strength(rules: BoardingRules, party: Party) -> int:
    return max(party.hands + rules.fighter_worth * len(party.fighters), 1)


def _terms(rules: BoardingRules, parties: Parties) -> list[Modifier]:
    """The boarders' chance in a bout before any deed, beginning with their percentage of the strength on deck."""
    ours, theirs = (strength(rules, party) for party in parties)
    share = text("core.boarding.term.strength", ours=ours, theirs=theirs)
    terms: list[Modifier] = [(100 * ours // (ours + theirs), share)]
    for sign, party in zip((1, -1), parties, strict=True):
        if party.shaken:
            terms.append((sign * rules.shaken, text("core.boarding.term.shaken", ship=party.name)))
    return terms


def _bounded(rules: BoardingRules, terms: list[Modifier]) -> list[Modifier]:
    total = sum(amount for amount, _why in terms)
    excess = min(max(total, rules.least_chance), 100 - rules.least_chance) - total
    return [*terms, (excess, "core.boarding.term.luck")] if excess else terms


def bout_chance(rules: BoardingRules, parties: Parties) -> float:
    """The boarders' chance in the next bout, before any deed."""
    return sum(amount for amount, _why in _bounded(rules, _terms(rules, parties))) / 100


def chance_to_carry(chance: float, needed: int, spare: int) -> float:
    """Of winning `needed` bouts before losing `spare`, were each as likely."""
    if needed <= 0 or spare <= 0:
        return float(needed <= 0)
    return chance * chance_to_carry(chance, needed - 1, spare) + (1 - chance) * chance_to_carry(
        chance, needed, spare - 1
    )


def prospects(rules: BoardingRules, boarding: Boarding, parties: Parties, party: Party) -> float:
    """A party's rough chance of taking the other ship. It counts its own likeliest deeds, and knows none of theirs."""
    index = 0 if party is parties[0] else 1
    chance = 1 - bout_chance(rules, parties) if index else bout_chance(rules, parties)
    chance += sum(_worth(rules, fighter, _ranked(rules, fighter)[0]) for fighter in party.fighters) / 100
    chance = min(max(chance, rules.least_chance / 100), 1 - rules.least_chance / 100)
    wins = boarding.wins
    return chance_to_carry(chance, rules.bouts_to_win - wins[index], rules.bouts_to_win - wins[1 - index])


def _skill(rules: BoardingRules, fighter: Fighter, deed: Deed) -> int:
    return fighter.skills[TALENTS[deed]] + rules.deeds[deed].modifier


def _worth(rules: BoardingRules, fighter: Fighter, deed: Deed) -> float:
    """The points that a deed adds to its crew's chance, on average. Hands swept away count for the bouts to come."""
    chance, figures = chance_under(_skill(rules, fighter, deed)), rules.deeds[deed]
    gain = figures.success + (rules.swept / 4 if deed == "sweep" else 0)
    return chance * gain + (1 - chance) * figures.failure


def _ranked(rules: BoardingRules, fighter: Fighter) -> list[Deed]:
    return sorted((deed for deed in DEEDS if deed != "cut"), key=lambda deed: -_worth(rules, fighter, deed))


def advised_deed(rules: BoardingRules, boarding: Boarding, parties: Parties, party: Party, fighter: Fighter) -> Deed:
    """The bots' choice. Once a bout has gone badly and little hope is left, the best blade cuts the ship free."""
    is_best_blade = fighter is max(party.fighters, key=lambda one: one.skills["fight"])
    if boarding.bout > 1 and is_best_blade and prospects(rules, boarding, parties, party) < _HOPELESS:
        return "cut"
    return _ranked(rules, fighter)[0]


def describe(rules: BoardingRules, deed: Deed) -> Text:
    """What a deed does, with its figures."""
    figures = rules.deeds[deed]
    return text(f"core.boarding.gain.{deed}", success=figures.success, failure=figures.failure, swept=rules.swept)


def deed_choices(
    rules: BoardingRules, boarding: Boarding, parties: Parties, fighter: Fighter, action: Json, table: Table
) -> Iterator[Choice]:
    """A fighter's deeds, the advised one first. Each is `action` with its ``deed``."""
    party = next(party for party in parties if fighter in party.fighters)
    advised = advised_deed(rules, boarding, parties, party, fighter)
    deeds: list[Deed] = [*_ranked(rules, fighter), "cut"]
    ruled = int(sum(amount for amount, _why in table.ruled("deed", fighter.seat)))
    for place, deed in enumerate(sorted(deeds, key=lambda deed: deed != advised)):
        chosen = boarding.deeds.get(fighter.seat) == deed
        data = {"chosen": chosen, "advised": deed == advised, "more": place >= _SHOWN_FIRST and not chosen}
        label, chance = text(f"core.boarding.deed.{deed}"), chance_under(_skill(rules, fighter, deed) + ruled)
        yield Choice(action | {"deed": deed}, label, describe(rules, deed), chance, group="deed", data=data)


def fight_bout(rules: BoardingRules, boarding: Boarding, parties: Parties, table: Table) -> Bout:
    """The deeds, then one roll for the crews. It counts the bout in `boarding`, and changes no ship."""
    bout = Bout({party.id: 0 for party in parties})
    terms, rallied = _terms(rules, parties), set()
    deeds = [
        (index, fighter, boarding.deeds.get(fighter.seat) or advised_deed(rules, boarding, parties, party, fighter))
        for index, party in enumerate(parties)
        for fighter in party.fighters
    ]
    # Once the ships are cut apart there is no bout, so nobody should have been hurt in it.
    for index, fighter, deed in sorted(deeds, key=lambda each: each[2] != "cut"):
        party, enemy = parties[index], parties[1 - index]
        success = _attempt(rules, party, enemy, fighter, deed, table)
        if shift := rules.deeds[deed].success if success else rules.deeds[deed].failure:
            terms.append((-shift if index else shift, text("core.note", note=fighter.name)))
        if success and deed == "cut":
            bout.parted = True
            return bout
        if success and deed == "sweep":
            bout.fallen[enemy.id] += _share(enemy.hands, rules.swept)
        elif success and deed == "rally":
            rallied.add(party.id)
        elif success and deed == "duel" and enemy.id not in bout.captains_beaten:
            bout.captains_beaten.append(enemy.id)
    _clash(rules, boarding, parties, _bounded(rules, terms), rallied, bout, table)
    return bout


def _share(hands: int, percent: float) -> int:
    return int(hands * percent / 100 + 0.5)


def _attempt(rules: BoardingRules, party: Party, enemy: Party, fighter: Fighter, deed: Deed, table: Table) -> bool:
    """A failed charge or duel leaves the fighter hurt, which the GM applies in their own game."""
    modifier = rules.deeds[deed].modifier
    terms = [(modifier, f"core.boarding.deed.{deed}")] if modifier else []
    skill = fighter.skills[TALENTS[deed]]
    success = table.roll_under("deed", skill, terms, seat=fighter.seat, pc=fighter.pc, who=fighter.name) >= 0
    key, side = f"core.boarding.event.{deed}.{'success' if success else 'failure'}", side_of(party.seat)
    minor = not (fighter.pc or (success and deed in ("duel", "cut")))
    table.log(key, see="public" if party.open_dice else side, rolls=1, minor=minor, who=fighter.name, enemy=enemy.name)
    if not party.open_dice:
        table.log(key, unless=side, minor=minor, who=fighter.name, enemy=enemy.name)
    return success


def _clash(
    rules: BoardingRules,
    boarding: Boarding,
    parties: Parties,
    terms: list[Modifier],
    rallied: set[str],
    bout: Bout,
    table: Table,
) -> None:
    """The boarders roll under their chance. Both crews lose hands, a rallied one half as many."""
    (share, _why), boarders = terms[0], parties[0]
    margin = table.roll_under(
        "bout", int(share), terms[1:], seat=boarders.seat, who=boarders.name, base="core.boarding.term.share"
    )
    index, number = int(margin < 0), boarding.bout
    winner, loser = parties[index], parties[1 - index]
    boarding.wins[index] += 1
    for party, percent in ((winner, rules.winner_falls), (loser, rules.loser_falls)):
        fallen = _share(party.hands, percent / 2 if party.id in rallied else percent)
        bout.fallen[party.id] = min(bout.fallen[party.id] + fallen, party.hands)
    if boarding.wins[index] >= rules.bouts_to_win:
        bout.taken = loser.id
    table.log(
        "core.boarding.event.carried" if bout.taken else "core.boarding.event.bout",
        rolls=1,
        bout=number,
        ship=winner.name,
        enemy=loser.name,
        ours=bout.fallen[winner.id],
        theirs=bout.fallen[loser.id],
    )


def view(rules: BoardingRules, boarding: Boarding, parties: Parties) -> BoardingView:
    """The same for every seat."""
    chance = bout_chance(rules, parties)
    return {
        "bout": boarding.bout,
        "bouts_to_win": rules.bouts_to_win,
        "parties": [
            {
                "ship": party.id,
                "name": party.name,
                "hands": party.hands,
                "strength": strength(rules, party),
                "wins": wins,
                "chance": round(own, 2),
            }
            for party, wins, own in zip(parties, boarding.wins, (chance, 1 - chance), strict=True)
        ],
        "terms": itemise(_bounded(rules, _terms(rules, parties))),
    }
