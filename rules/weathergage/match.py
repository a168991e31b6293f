"""One game in progress: any game's rules, with real dice, the GM's overrules, saving and loading around them."""

import secrets
from collections.abc import Callable, Iterable
from functools import cache
from types import GenericAlias
from typing import Any

import msgspec

from .checking import check
from .core import attempts, overrules
from .core.attempts import Attempt
from .core.data import FORMAT, Json, Name
from .core.definitions import Definitions, bundled
from .core.dice import Streams
from .core.errors import BadInput, Invalid, NotAllowed, NotOpen
from .core.events import told
from .core.game import Choice, Outcome
from .core.pending import Pending, PendingView
from .core.renderers import render_as
from .core.scales import chosen_scale
from .core.schemas import action_types, validate
from .core.seats import GM, PUBLIC, Seat
from .core.table import Answer, DieWanted, Ruling, Table
from .core.wording import Words, as_name, render, say, text
from .games import rules_for


class _Saved(msgspec.Struct):
    """A match as it is stored."""

    format: int
    game: str
    title: Name
    seed: str
    counts: dict[str, int]
    state: msgspec.Raw
    real_dice: str = "nobody"
    rulings: list[Ruling] = msgspec.field(default_factory=list)
    pending: Pending | None = None
    declared: Outcome | None = None
    attempts: list[Attempt] = msgspec.field(default_factory=list)
    summary: Name | None = None


class Match:
    """A game being played. An action either happens whole or changes nothing."""

    def __init__(self, saved: bytes, definitions: Definitions | None = None, held: Iterable[str] = ()) -> None:
        """Load what `save` returned. `held` are the seats that players hold."""
        self.definitions = definitions or bundled()
        self._held = frozenset(held)
        #: The events of the last action, unworded and for all audiences. `act` returns one seat's.
        self.events: list[Json] = []
        self.table: Table
        self._load(saved)

    @classmethod
    def start(cls, scenario: str | Json, seed: int | None = None, definitions: Definitions | None = None) -> "Match":
        """Start a scenario, given by id or whole. With no seed, the dice get a secret one."""
        definitions = definitions or bundled()
        if isinstance(scenario, str):
            document = definitions.get("scenario", scenario)
        else:
            document = check(scenario | {"kind": "scenario"}, definitions)
        name = document["game"]
        game = rules_for(name, definitions)
        table = Table(name, Streams(secrets.token_hex(16) if seed is None else seed))
        state = msgspec.Raw(msgspec.json.encode(game.start(document, table)))
        title = document.get("name") or as_name(game.title(document))
        saved = _Saved(FORMAT, name, title, table.streams.seed, table.streams.counts, state)
        saved.summary = document.get("summary")
        match = cls(msgspec.json.encode(saved), definitions)
        match.events = table.events
        return match

    def save(self) -> bytes:
        """The whole match as JSON, secrets included."""
        return self._saved

    def under(self, definitions: Definitions) -> "Match":
        """The same game under other definitions. An old state is first upgraded under those that it began with."""
        return Match(self._dump(), definitions, self._held)

    def seats(self) -> list[Seat]:
        return [Seat(GM, text("core.seat.gm")), Seat(PUBLIC, text("core.seat.public")), *self.game.seats(self.state)]

    def seats_known_to(self, seat: str) -> list[Seat]:
        return self.seats() if seat == GM else self.game.known_seats(self.state, seat)

    def title_for(self, seat: str, title: Name | None = None) -> Words:
        """The game's title, or the one given for it, unless that seat may not know all that it could name."""
        veiled = None if seat == GM else self.game.veiled_title(self.state, seat)
        return veiled or title or self.title

    def table_for(self, seat: str) -> Table:
        """The table from which to work out what a seat is shown."""
        table = self._fresh_table(self.table.streams, self.table.rulings)
        table.for_gm = seat == GM
        return table

    def view(self, seat: str = GM, lang: str = "en") -> Json:
        """What a seat knows."""
        self.require_seat(seat)
        view: Json = render(self.game.view(self.state, seat, self.table_for(seat)), lang)
        return view

    def passing_view(self, seat: str, lang: str) -> Json:
        """A quicker `view`, which shares parts of the state: only to be read, and before the next action."""
        view: Json = render_as(self.game.view_type, self.game.view(self.state, seat, self.table_for(seat)), lang)
        return view

    def choices(self, seat: str = GM, lang: str = "en") -> list[Json]:
        """What a seat can do now, each with its ``action``, ``label``, ``cost`` and ``chance``."""
        self.require_seat(seat)
        choices: list[Json] = msgspec.to_builtins(self.passing_choices(seat, lang))
        return choices

    def passing_choices(self, seat: str, lang: str) -> list[Choice]:
        """Quicker `choices`, good for as long as a `passing_view` is."""
        choices = self.unworded_choices(seat)
        details = render_as(GenericAlias(list, self.game.choice_data_type), [one.data or {} for one in choices], lang)
        for choice, data in zip(choices, details, strict=True):
            choice.label = say(choice.label, lang)
            choice.cost = choice.cost and say(choice.cost, lang)
            choice.data = choice.data and data
        return choices

    def unworded_choices(self, seat: str) -> list[Choice]:
        if self.pending or seat == PUBLIC:
            return []
        choices = self.game.choices(self.state, seat, self.table_for(seat))
        if self.declared:
            return [choice for choice in choices if choice.action["type"] in self.game.after_the_end]
        return choices

    def awaited_dice(self, seat: str = GM) -> PendingView | None:
        """The real dice that play is waiting for, as that seat may know them. It has yet to be worded."""
        return self.pending.view(seat, chosen_scale(self.definitions)) if self.pending else None

    def attempts(self, seat: str = GM, lang: str = "en") -> list[Json]:
        """The free actions that wait for the GM: a seat's own, or for the GM all, with the effects to choose from."""
        waiting = [] if self.ending() else self._attempts
        worded: list[Json] = render(attempts.shown_to(seat, waiting, self.game, self.state), lang)
        return worded

    def outcome(self, lang: str = "en") -> Json | None:
        """None until the game is over; then its ``result``, ``winner`` and ``reason``."""
        ending = self.ending()
        if ending is None:
            return None
        return {"result": ending.result, "winner": ending.winner, "reason": render(ending.reason, lang)}

    def ending(self) -> Outcome | None:
        return self.declared or self.game.outcome(self.state)

    def act(self, seat: str, action: Json, lang: str = "en") -> list[Json]:
        """Apply an action and return the events that its seat may see, or raise a `Refusal`."""
        self.apply(seat, action)
        return told(self.events, seat, lang)

    def apply(self, seat: str, action: Json) -> None:
        """Apply an action and leave its events in `events`."""
        self._admit(seat, action)
        try:
            if action["type"] == "answer":
                self._answer(seat, action)
            else:
                self._run(seat, action, [])
            self.events = self.table.events
            self._saved = self._dump()
            self.table = self._fresh_table(self.table.streams, self.table.rulings)
        except BaseException:
            self._load(self._saved)
            raise

    def require_seat(self, seat: str) -> None:
        if seat not in (GM, PUBLIC) and all(known.id != seat for known in self.game.seats(self.state)):
            raise BadInput("unknown_seat", seat=seat[:60])

    def _admit(self, seat: str, action: Json) -> None:
        self.require_seat(seat)
        kind = action.get("type")
        common, own = action_types("core"), action_types(self.game.name)
        if kind not in common and kind not in own:
            raise BadInput("unknown_action", type=str(kind)[:60], known=own + common)
        # An action with no parameters, as the main button's is, has nothing more to check unless it needs some.
        shape = f"{'core' if kind in common else self.game.name}.actions.json#/$defs/{kind}"
        if len(action) > 1 or not _needs_nothing(shape, kind):
            validate(action, shape)
        if seat == PUBLIC or (seat != GM and kind in common and kind not in ("answer", "attempt")):
            raise NotAllowed("gm_only" if seat != PUBLIC else "no_seat")
        if (self.pending is None) == (kind in ("answer", "cancel")):
            raise NotOpen("die_awaited" if self.pending else "no_die_awaited")
        if (
            (kind in ("auto", "attempt", "grant") or kind in own)
            and self.ending()
            and kind not in self.game.after_the_end
        ):
            raise NotOpen("game_over")

    def _answer(self, seat: str, action: Json) -> None:
        pending = self.pending
        assert pending is not None
        if not pending.is_for(seat) or (action.get("rest") and seat != GM):
            raise NotAllowed("not_your_die")
        # A second click, or the GM and the player answering at once, must not land on the roll after.
        if action.get("number", len(pending.answers) + 1) != len(pending.answers) + 1:
            raise NotOpen("die_answered")
        answers = [*pending.answers, pending.answer(action, chosen_scale(self.definitions))]
        self.table.held = frozenset(pending.held)
        self.table.roll_the_rest = bool(action.get("rest"))
        self._run(pending.actor, pending.action, answers)

    def _run(self, seat: str, action: Json, answers: list[Answer]) -> None:
        self.pending = None
        self.table.answers = list(answers)
        held = sorted(self.table.held)
        try:
            if action["type"] in _COMMON:
                _COMMON[action["type"]](self, action)
            elif action["type"] == "attempt":
                attempts.propose(self._attempts, seat, action, self.game, self.state, self.table)
            elif action["type"] in _ANSWERS_TO_ATTEMPTS:
                _ANSWERS_TO_ATTEMPTS[action["type"]](self._attempts, action, self.game, self.state, self.table)
            else:
                self.game.apply(self.state, seat, action, self.table)
        except DieWanted as wanted:
            self._load(self._saved)
            self.pending = Pending(
                seat, action, answers, held, str(wanted.dice), wanted.label, wanted.purpose, wanted.seat, wanted.stakes
            )

    def _load(self, raw: bytes) -> None:
        try:
            saved = msgspec.json.decode(raw, type=_Saved)
            if saved.format > FORMAT:
                raise BadInput("newer_format", found=saved.format, known=FORMAT)
            self.game = rules_for(saved.game, self.definitions)
            self.state: Any = msgspec.json.decode(self._upgraded(saved), type=self.game.state_type)
        except msgspec.DecodeError as error:
            raise BadInput("bad_save", cause=str(error)) from None
        self._saved = raw
        self.title, self.real_dice = saved.title, saved.real_dice
        #: What the scenario is about. It may give away a secret, so it is for the GM alone.
        self.summary = saved.summary
        self.pending, self.declared, self._attempts = saved.pending, saved.declared, saved.attempts
        self.table = self._fresh_table(Streams(saved.seed, saved.counts), saved.rulings)

    def _upgraded(self, saved: _Saved) -> bytes | msgspec.Raw:
        """The saved state in the present format. Older ones stay stored as they are, so undo comes through here too."""
        steps = [step for version in range(saved.format, FORMAT) for step in self.game.upgrades.get(version, ())]
        if not steps:
            return saved.state
        state = msgspec.json.decode(saved.state)
        try:
            for step in steps:
                step(state, self.definitions)
        except (LookupError, TypeError, AttributeError) as error:
            raise BadInput("bad_save", cause=repr(error)) from None
        return msgspec.json.encode(state)

    def _fresh_table(self, streams: Streams, rulings: list[Ruling]) -> Table:
        table = Table(self.game.name, streams)
        table.held, table.real_dice, table.rulings = self._held, self.real_dice, rulings
        return table

    def _dump(self) -> bytes:
        streams, state = self.table.streams, msgspec.Raw(msgspec.json.encode(self.state))
        saved = _Saved(FORMAT, self.game.name, self.title, streams.seed, streams.counts, state, summary=self.summary)
        saved.real_dice, saved.rulings = self.real_dice, self.table.rulings
        saved.pending, saved.declared, saved.attempts = self.pending, self.declared, self._attempts
        return msgspec.json.encode(saved)


@cache
def _needs_nothing(shape: str, kind: str) -> bool:
    try:
        validate({"type": kind}, shape)
    except Invalid:
        return False
    return True


def _choose_dice(match: Match, action: Json) -> None:
    match.real_dice = action["who"]
    match.table.log(f"core.real_dice.{match.real_dice}")


def _reroll(match: Match, action: Json) -> None:
    match.table.streams = Streams(action.get("seed", secrets.token_hex(16)))
    match.table.log("core.rerolled", see=GM)


def _end(match: Match, action: Json) -> None:
    match.declared = overrules.declared_outcome(match.game, match.state, action)
    match.table.log("core.note", note=match.declared.reason)
    match.game.declare(match.state, match.declared, match.table)


def _move_piece(match: Match, action: Json) -> None:
    match.game.move_piece(match.state, action["piece"], action["x"], action["y"], action.get("heading"), match.table)


def _note(match: Match, action: Json) -> None:
    match.table.log("core.note", see=GM if action.get("secret") else PUBLIC, note=action["text"])


_ANSWERS_TO_ATTEMPTS = {"grant": attempts.grant, "deny": attempts.deny}
#: The actions that the GM has in every game. ``core.actions.json`` gives their shapes.
_COMMON: dict[str, Callable[[Match, Json], None]] = {
    "auto": lambda match, _action: match.game.auto(match.state, match.table),
    "cancel": lambda match, _action: match.table.log("core.cancelled", see=GM),
    "modifier": lambda match, action: overrules.add_ruling(match.game, match.state, action, match.table),
    "force": lambda match, action: overrules.add_ruling(match.game, match.state, action, match.table),
    "lift": lambda match, action: overrules.lift_ruling(match.game, match.state, action, match.table),
    "set": lambda match, action: overrules.set_values(match.game, match.state, action, match.table),
    "dice": _choose_dice,
    "reroll": _reroll,
    "end": _end,
    "move_piece": _move_piece,
    "note": _note,
}
