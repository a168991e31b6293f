"""Logbook entries. Each records exactly what it changed, so that it can be taken back whole."""

from dataclasses import dataclass, field

from ..core.data import Json
from ..core.definitions import Definitions
from ..core.errors import NotOpen
from ..core.ids import identified
from ..core.wording import text
from .changes import without_nulls
from .party import PARTY, party_of


@dataclass(slots=True)
class Edit:
    """The top-level fields of one document, before and after. None stands for a field that is not there."""

    kind: str
    id: str
    before: Json
    after: Json

    @property
    def creates(self) -> bool:
        return bool(self.after.get("kind"))

    @property
    def removes(self) -> bool:
        return bool(self.before.get("kind"))


@dataclass(slots=True)
class Remark:
    #: A text, a name, or the GM's own words.
    words: Json | str
    #: Kept out of the players' recap.
    secret: bool = False


@dataclass(slots=True)
class Entry:
    #: "game", "note", "purse", "port", "ranks", "encounter" or "handover".
    type: str
    title: Json | str
    lines: list[Remark] = field(default_factory=list)
    secret: bool = False
    #: What came into the purse, or went out of it.
    money: float = 0
    edits: list[Edit] = field(default_factory=list)
    #: For an encounter: which one of its voyage, and the saved fleet that was met.
    encounter: str | None = None
    force: str | None = None


def edit_of(old: Json | None, new: Json) -> list[Edit]:
    """The edit that turns one document into another, if they differ."""
    old = old or {}
    changed = [name for name in old | new if old.get(name) != new.get(name)]
    before, after = ({name: document.get(name) for name in changed} for document in (old, new))
    return [Edit(new["kind"], new["id"], before, after)] if changed else []


def removal_of(document: Json) -> Edit:
    return Edit(document["kind"], document["id"], document, dict.fromkeys(document))


def applied(edit: Edit, definitions: Definitions) -> Json:
    return _with(_found(edit, definitions) or {}, edit.after)


def reverted(edit: Edit, definitions: Definitions) -> Json | None:
    """The document without an edit, or None if the edit made it. What the GM has changed in other fields stays."""
    document = _found(edit, definitions)
    if document is None and edit.removes:
        return edit.before
    if document is None:
        raise NotOpen("campaign.gone_since")
    # Saving a document writes down the ids of its rows, which is no change to them.
    if identified(document) != identified(_with(document, edit.after)):
        raise NotOpen("campaign.changed_since", name=document.get("name") or text("campaign.party"))
    return None if edit.creates else _with(document, edit.before)


def _found(edit: Edit, definitions: Definitions) -> Json | None:
    return party_of(definitions) if edit.kind == PARTY else definitions.all(edit.kind).get(edit.id)


def _with(document: Json, fields: Json) -> Json:
    return without_nulls(document | fields)


def touch_the_same(one: Entry, other: Entry) -> bool:
    return bool({(edit.kind, edit.id) for edit in one.edits} & {(edit.kind, edit.id) for edit in other.edits})


def pay(purse: float, money: float) -> float:
    """The purse after money has come in or gone out. It gives no credit."""
    left = round(purse + money, 2)
    if left < 0:
        raise NotOpen("campaign.purse_short", needed=-money, purse=purse)
    return left
