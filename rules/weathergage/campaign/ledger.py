"""The changes that one logbook entry will make, gathered step by step, each step seeing those before it."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from ..core.data import Json
from ..core.definitions import Definitions
from ..core.wording import Words
from .entries import Edit, Entry, Remark, edit_of, removal_of
from .party import PARTY, SHELVES, free_id, left_without, party_of, with_same_change


@dataclass(slots=True)
class Sailing:
    """A ship as a voyage under way has her, which may not be as the library does."""

    #: None for a prize that is about to join.
    seat: str | None
    document: Json
    most_provisions: int = 0
    is_prize: bool = False
    #: Whether the voyage is to take her hull points from the document, instead of keeping its own count.
    hull_is_set: bool = False
    gone: Literal["lost", "sold"] | None = None


class Ledger:
    def __init__(self, now: Definitions, purse: float = 0, binned: Collection[str] = ()) -> None:
        """No new ship or army takes one of the `binned` ids."""
        self.now = self._before = now
        self.lines: list[Remark] = []
        #: What comes into the purse, or goes out of it.
        self.money: float = 0
        #: The ships of the voyage that the entry bears on, by id.
        self.sailing: dict[str, Sailing] = {}
        #: How long that voyage is held up.
        self.days = 0
        #: The ships that have just joined the party.
        self.enlisted: list[str] = []
        self._purse, self._binned = purse, binned
        self._changed: dict[tuple[str, str], Json] = {}
        self._removed: list[Json] = []

    @property
    def purse(self) -> float:
        return round(self._purse + self.money, 2)

    def tell(self, words: Words, *, secret: bool = False) -> None:
        self.lines.append(Remark(words, secret))

    def gain(self, money: float) -> None:
        self.money = round(self.money + money, 2)

    def put(self, document: Json) -> None:
        self._changed[document["kind"], document["id"]] = document
        self.now = self.now.overlay([document])

    def remove(self, kind: str, key: str) -> None:
        self._changed.pop((kind, key), None)
        self._removed.append(self._before.get(kind, key))

    def ship(self, key: str) -> Json:
        return self.sailing[key].document if key in self.sailing else self.now.get("ship", key)

    def change_ship(self, key: str, before: Json, after: Json) -> None:
        """Do to a ship what turned `before` into `after`: in the library, and in the voyage that she is on."""
        if key in self.now.all("ship"):
            self.put(with_same_change(self.now.get("ship", key), before, after, self.now))
        if sailing := self.sailing.get(key):
            sailing.document = with_same_change(sailing.document, before, after, self.now)
            sailing.hull_is_set |= before.get("damage", 0) != after.get("damage", 0)

    def new_id(self, kind: str, document: Json) -> str:
        return free_id(kind, document["name"], {*self.now.all(kind), *self._binned})

    def enlist(self, ship: Json) -> None:
        """A ship joins the party, and the voyage if there is one."""
        self.put(ship)
        self.enlisted.append(ship["id"])
        party = party_of(self.now)
        self.put(party | {"ships": list(dict.fromkeys([*party["ships"], ship["id"]]))})
        if self.sailing:
            self.sailing[ship["id"]] = Sailing(None, ship, hull_is_set=True)

    def discharge(self, kind: str, key: str) -> None:
        """A ship or an army leaves the party. People go on without their ship."""
        party, shelf = party_of(self.now), SHELVES[kind]
        self.put(party | {shelf: [other for other in party[shelf] if other != key]})
        for person in left_without(kind, key, self.now):
            self.put(person)

    def entry(self, kind: str, title: Words) -> Entry:
        return Entry(kind, title, self.lines, money=self.money, edits=self.edits())

    def edits(self) -> list[Edit]:
        """The party's come last, since it names the others."""
        changed = [document for (kind, _key), document in self._changed.items() if kind != PARTY]
        edits = [edit for new in changed for edit in edit_of(self._before.all(new["kind"]).get(new["id"]), new)]
        return edits + list(map(removal_of, self._removed)) + edit_of(party_of(self._before), party_of(self.now))
