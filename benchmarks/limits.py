"""How long the bridge takes to refuse what is over a limit, under a 1 GB memory cap."""

import tempfile
import time

from support import oversized

from .figure import Figure


def run():
    times = {}
    with tempfile.TemporaryDirectory() as folder, oversized.capped_bridge(folder) as bridge:
        for name, (path, body, words) in oversized.requests().items():
            started = time.perf_counter()
            reply = oversized.send(bridge, path, body)
            times[name] = time.perf_counter() - started
            assert reply.status_code in (400, 413) and words in reply.json["detail"], name
    slowest = max(times, key=times.get)
    return [Figure(f"the slowest of {len(times)} refusals", times[slowest], " s", 1, slowest)]
