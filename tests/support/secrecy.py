"""The test of a secret: two games that differ in it alone give a seat that may not know it the very same things.

To add a secret, list a `Secret` in ``SECRETS`` in a module of ``tests/support/secrets/``. The tests of the rules and of
the bridge then play each at random and compare all that its watchers receive.
"""

import pkgutil
import random
from collections.abc import Callable
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path

import msgspec

from weathergage import Match, Refusal
from weathergage.core.events import told
from weathergage.core.seats import GM, PUBLIC, side_of
from weathergage.core.wording import render

AUTO = {"type": "auto"}


@dataclass
class Secret:
    name: str
    #: The two scenarios, by id or whole. They are the same one if `acts` plant the secret.
    scenarios: tuple
    #: The (seat, action) pairs played first in each of the two games.
    acts: tuple = ((), ())
    #: Given each match after a move: whether play has made the secret known, by the rules. That ends the comparison.
    is_out: Callable = field(default=lambda match: False)
    #: The side whose seats may not know it. The public never may.
    side: str = "blue"


def every_secret():
    folder = Path(__file__).with_name("secrets")
    modules = (import_module(f"support.secrets.{found.name}") for found in pkgutil.iter_modules([str(folder)]))
    return [secret for module in modules for secret in module.SECRETS]


def watchers(match, secret):
    return [PUBLIC, *(seat.id for seat in match.seats() if side_of(seat.id) == secret.side)]


def received(match, seat, lang):
    """All that the rules give a seat."""
    game, state = match.game, match.state
    known = match.seats_known_to(seat)
    unworded = {
        "title": match.title_for(seat),
        "seats": msgspec.to_builtins([one for one in known if one.claimable or side_of(one.id) == side_of(seat)]),
        "clock": game.clock(state),
        "pieces": msgspec.to_builtins(game.pieces(state, seat)),
        "board": msgspec.to_builtins(game.board(state)),
        "pending": match.awaited_dice(seat),
    }
    return render(unworded, lang) | {
        "view": match.view(seat, lang),
        "choices": match.choices(seat, lang),
        "attempts": match.attempts(seat, lang),
        "outcome": match.outcome(lang),
    }


def start(secret, seed):
    """The two games, with a random share of the watchers' seats held by players."""
    twins = []
    for scenario, acts in zip(secret.scenarios, secret.acts, strict=True):
        match = Match.start(scenario, seed)
        opening = match.events
        claimable = [seat.id for seat in match.seats() if seat.claimable and side_of(seat.id) == secret.side]
        match = Match(match.save(), held=claimable[seed % 2 :: 1 + seed % 2])
        for seat, action in [*acts, (GM, {"type": "dice", "who": ("nobody", "players", "players")[seed % 3]})]:
            match.apply(seat, action)
            opening += match.events
        match.events = opening
        twins.append(match)
    return twins


def next_move(match, secret, chooser, stale):
    """A watcher's choice, one that was open earlier and may now be refused, or the bots' play."""
    if match.pending:
        return GM, {"type": "answer"}
    seat = chooser.choice(watchers(match, secret)[1:])
    open_now = [(seat, choice["action"]) for choice in match.choices(seat)]
    stale += open_now[:3]
    draw = chooser.random()
    if open_now and draw < 0.6:
        return chooser.choice(open_now)
    return chooser.choice(stale) if stale and draw < 0.7 else (GM, AUTO)


def refusal_of(match, seat, action):
    try:
        match.apply(seat, action)
    except Refusal as refusal:
        match.events = []
        return refusal.message()
    return None


def assert_kept(secret, seed, moves=25):
    """Play both games alike at random, and return how many positions were compared before the secret came out."""
    chooser, stale = random.Random(seed), []
    one, other = twins = start(secret, seed)
    assert one.save() != other.save(), "the two games do not differ"
    for move in range(moves):
        if any(secret.is_out(match) for match in twins):
            return move
        seats, lang = watchers(one, secret), chooser.choice(["en", "fr"])
        for seat in {PUBLIC, *(seats if move == 0 else chooser.sample(seats, 2))}:
            assert received(one, seat, lang) == received(other, seat, lang), f"{seat}, move {move}"
            assert told(one.events, seat, lang) == told(other.events, seat, lang), f"{seat}, move {move}"
        if one.ending():
            return move + 1
        seat, action = next_move(one, secret, chooser, stale)
        refusals = [refusal_of(match, seat, action) for match in twins]
        assert refusals[0] == refusals[1], f"{seat}, {action}"
    return moves
