"""One of each text that games leave in the store, to be worded by later releases: found by playing at random."""

import json
import random
from contextlib import suppress

import msgspec

from weathergage import Match, Refusal
from weathergage.core.definitions import bundled


def texts_in(data):
    if isinstance(data, dict):
        if "$" in data:
            yield data
        data = list(data.values())
    for item in data if isinstance(data, list) else ():
        yield from texts_in(item)


def _with_switches_thrown(scenario, chooser):
    switches = bundled().get("rules", scenario["game"])["switches"]
    return scenario | {"switches": {key: chooser.random() < 0.4 for key, usual in switches.items() if usual is False}}


def _any_move(match, chooser):
    draw, seat = chooser.random(), chooser.choice(match.seats()).id
    purpose, value = chooser.choice(match.game.rolls), chooser.choice(match.game.values(match.state))
    if match.pending:
        return "gm", chooser.choice([{"type": "answer", "rest": True}, {"type": "answer"}, {"type": "cancel"}])
    if draw < 0.65 and (choices := match.choices(seat)):
        return seat, chooser.choice(choices)["action"]
    if draw < 0.88:
        return "gm", {"type": "auto"}
    return "gm", chooser.choice([
        {"type": "modifier", "purpose": purpose, "amount": 20, "reason": "luck"},
        {"type": "force", "purpose": purpose, "result": chooser.choice(["success", "failure"])},
        {"type": "lift", "id": 1},
        {"type": "set", "values": {value.key: chooser.choice(value.options)[0] if value.options else value.get()}},
        {"type": "dice", "who": chooser.choice(["nobody", "nobody", "players", "everyone"])},
        {"type": "reroll", "seed": 1},
    ])  # fmt: skip


def gather(games_each=15, moves=120):
    found = {}
    for scenario in bundled().all("scenario").values():
        for seed in range(games_each):
            chooser = random.Random(seed)
            match = Match.start(_with_switches_thrown(scenario, chooser), seed)
            for move in range(moves):
                stored = [match.events, json.loads(match.save()), match.game.clock(match.state), match.ending()]
                for text in texts_in(msgspec.to_builtins(stored)):
                    found.setdefault(text["$"], text)
                ending = "gm", {"type": "end", "winner": chooser.choice([None, *match.game.sides(match.state)])}
                with suppress(Refusal):
                    match.apply(*ending if move == moves - 10 and seed % 4 == 0 else _any_move(match, chooser))
    return found
