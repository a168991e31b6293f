"""What is asked of stored things before they are played. They may date from before a limit, or from other rules."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from weakref import WeakKeyDictionary

from weathergage import Match, Refusal, check
from weathergage.core.data import Json, strings_in
from weathergage.core.definitions import Definitions, bundled
from weathergage.core.errors import Invalid, NotOpen, Problem
from weathergage.core.seats import GM
from weathergage.core.wording import Text, Words, text

from .files import StoreTrouble

#: How the rules fail on a state or a document that they did not expect.
RULE_FAULTS = (LookupError, TypeError, ValueError, AttributeError, ArithmeticError, AssertionError, StopIteration)
_LIMITS = frozenset({
    "problem.maximum", "problem.minimum", "problem.maxItems", "problem.maxLength", "error.too_many_dice",
})  # fmt: skip
_rules_checked: WeakKeyDictionary[Definitions, set[str]] = WeakKeyDictionary()


class Unplayable(NotOpen):
    """A game cannot be shown or played as it is stored, though it can be undone, exported or given other rules."""


@contextmanager
def showing(code: str = "cannot_be_shown") -> Iterator[None]:
    """Turn a failure of the rules to draw a game into a refusal."""
    try:
        yield
    except (Unplayable, StoreTrouble):
        raise
    except Refusal as refusal:
        raise Unplayable(code, cause=refusal.text) from refusal
    except RULE_FAULTS as fault:
        logging.getLogger(__package__).warning("The rules could not show a game", exc_info=fault)
        raise Unplayable(code, cause=_cause(fault)) from fault


def _cause(fault: Exception) -> Text:
    if isinstance(fault, KeyError):
        return text("bridge.rules_lack", what=str(fault.args[0])[:60])
    return text("bridge.rules_failed")


def require_showable(match: Match) -> None:
    """The GM is shown all that any seat is, so the GM's screen stands for the others."""
    with showing("would_not_show"):
        table = match.table_for(GM)
        match.game.view(match.state, GM, table)
        if not match.pending:
            match.game.choices(match.state, GM, table)


def problems_of(document: Json, definitions: Definitions) -> list[Problem]:
    """All that `check` finds wrong with a document, however it says so."""
    try:
        check(document, definitions)
    except Invalid as invalid:
        return list(invalid.problems)
    except Refusal as refusal:
        return [([], refusal.text)]
    except RULE_FAULTS as fault:
        return [([], _cause(fault))]
    return []


def is_only_too_large(invalid: Invalid) -> bool:
    """Whether a document has the right shape, and is only beyond a limit that may be newer than it is."""
    return all(what["$"] in _LIMITS for _path, what in invalid.problems)


def name_of(document: Json) -> Words:
    name: Words = document.get("name") or text(f"ui.library.kind.{document['kind']}")
    return name


def require_playable(document: Json, definitions: Definitions) -> None:
    if bundled().all(document["kind"]).get(document["id"]) == document and document["kind"] != "scenario":
        return
    try:
        with showing():
            check(document, definitions)
    except Unplayable as refused:
        why = refused.__cause__
        cause = why.on_screen() if isinstance(why, Invalid) else refused.text["cause"]
        raise Unplayable("unplayable", name=name_of(document), cause=cause) from None


def require_playable_rules(game: str, definitions: Definitions) -> None:
    checked = _rules_checked.setdefault(definitions, set())
    if game not in checked:
        require_playable(definitions.get("rules", game), definitions)
        checked.add(game)


def require_startable(scenario: str | Json, definitions: Definitions) -> None:
    """Check what `Match.start` takes on trust: the rules, and the campaign's own documents that a scenario leads to."""
    if definitions is bundled():
        return
    is_saved, scenario = isinstance(scenario, str), definitions.get("scenario", scenario)
    if isinstance(game := scenario.get("game"), str) and game in definitions.all("rules"):
        require_playable_rules(game, definitions)
    reached, names = [scenario], set[str]()
    while reached:
        fresh = {word for document in reached for word in strings_in(document)} - names
        names |= fresh
        reached = [one for one in definitions if one["id"] in fresh and one["kind"] not in ("rules", "scenario")]
        for document in reached:
            require_playable(document, definitions)
    if is_saved:
        require_playable(scenario, definitions)
