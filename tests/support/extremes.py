"""``python -m support.extremes SCENARIO SEEDS``: push its definitions to their schemas' bounds, then use them.

It runs in a process of its own, which the system stops at 1 GB, or when one step takes too much processor time.
"""

import json
import random
import resource
import signal
import sys
import time
from contextlib import suppress
from copy import deepcopy

from weathergage import Match, Refusal, check
from weathergage.checking import schema_name
from weathergage.core.definitions import bundled
from weathergage.core.schemas import schema
from weathergage.odds import Fight, Workers
from weathergage_printables import shop
from weathergage_printables.options import Options

SECONDS_A_STEP = 30
CHANGES = 14
DICE = ["1000d1000", "1d1000+1000000", "20d50", "1d2", 0, 1, 1000, 1_000_000]


def extremes_of(shape, value):
    if shape.get("format") == "dice":
        return DICE
    if shape.get("type") in ("integer", "number"):
        least = shape.get("minimum", shape.get("exclusiveMinimum", -(10**9)) + 0.001)
        return [least, shape.get("maximum", 10**9)]
    if shape.get("type") == "boolean":
        return [True, False]
    if isinstance(value, list) and value and "maxItems" in shape:
        # The copies of a row stand nowhere in particular, and are known by no id.
        plain = [
            {k: v for k, v in row.items() if k not in ("id", "x", "y")} if isinstance(row, dict) else row
            for row in value
        ]
        most = min(shape["maxItems"], 500)
        return [value[: max(shape.get("minItems", 0), 1)], (value + deepcopy(plain) * most)[:most]]
    return shape.get("enum", [])


def places(shape, value, path=()):
    """Each field that a document has or could have, with the extreme values that it could take."""
    for branch in shape.get("anyOf", ()):
        yield from places(branch, value, path)
    if path and (values := extremes_of(shape, value)):
        yield path, values
    if isinstance(value, dict):
        for key, inner in shape.get("properties", {}).items():
            if key not in ("format", "origin"):
                yield from places(inner, value.get(key), (*path, key))
    elif isinstance(value, list) and isinstance(shape.get("items"), dict):
        for index, item in enumerate(value[:2]):
            yield from places(shape["items"], item, (*path, index))


def bearing_on(scenario):
    """The scenario, its rules, and the documents that it names, however indirectly."""
    found = [scenario, bundled().get("rules", scenario["game"])]
    for document in found:
        written = json.dumps(document)
        kinds = ("ship", "hull", "army", "weather", "monster", "weapon")
        named = [one for kind in kinds for key, one in bundled().all(kind).items() if f'"{key}"' in written]
        found += [one for one in named if one not in found]
    return found


def pushed(name, chooser):
    """Definitions that `check` accepts, and what was changed in them."""
    documents, changes = bearing_on(bundled().get("scenario", name)), []
    for _ in range(4 * CHANGES):
        at = chooser.choice([0, 1, *range(len(documents))])
        document = deepcopy(documents[at])
        path, values = chooser.choice(
            list(places(schema(schema_name(document["kind"], document.get("game"))), document))
        )
        holder = document
        for step in path[:-1]:
            holder = holder[step]
        holder[path[-1]] = value = json.loads(json.dumps(chooser.choice(values)))
        tried = [*documents[:at], document, *documents[at + 1 :]]
        with suppress(Refusal):
            timed("check", lambda tried=tried, at=at: [check(tried[one], bundled().overlay(tried)) for one in {at, 0}])
            documents = tried
            changes.append([document["id"], *path, f"{len(value)} rows" if isinstance(value, list) else value])
        if len(changes) == CHANGES:
            break
    return bundled().overlay(documents), changes


def timed(step, work):
    def too_long(*_signal):
        raise SystemExit(f"{step} took over {SECONDS_A_STEP} s")

    signal.signal(signal.SIGPROF, too_long)
    signal.setitimer(signal.ITIMER_PROF, SECONDS_A_STEP)
    try:
        return work()
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def play(match, kind):
    with suppress(Refusal):
        match.act("gm", {"type": kind})
    for seat in ("gm", match.seats()[2].id):
        json.dumps([match.view(seat), match.choices(seat)], allow_nan=False)


class Cancelled(Exception):
    pass


def cancel_odds(name, definitions):
    def progress(_runs):
        if time.monotonic() > started + 0.5:
            raise Cancelled

    started = time.monotonic()
    with suppress(Cancelled, Refusal), Workers(1, progress) as workers:
        workers.play(Fight.of_scenario(definitions.get("scenario", name), definitions), 1, range(10**6))


def use(name, definitions):
    match = timed("start", lambda: Match.start(name, 1, definitions))
    for kind in ("auto", "auto", "skip", "auto"):
        timed(kind, lambda kind=kind: play(match, kind))
    with suppress(Refusal):
        timed("exact odds", lambda: match.game.exact_odds(match.state, match.table))
    try:
        timed("print", lambda: shop.print_match(match, "kit", Options(), "gm", ""))
    except Refusal as refusal:
        assert "too_" in refusal.code, refusal.message()
    cancel_odds(name, definitions)


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_DATA, (2**30, 2**30))
    for seed in sys.argv[2].split(","):
        definitions, changes = pushed(sys.argv[1], random.Random(f"{sys.argv[1]}/{seed}"))
        print(json.dumps(changes), flush=True)
        use(sys.argv[1], definitions)
