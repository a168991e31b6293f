"""How long a large army takes to preview."""

import statistics
import tempfile
import time

from support.api import BridgeProcess, ok
from support.campaigns import upload
from support.tables import workbook

from .figure import Figure

_TYPES = ("Infantry", "Light cavalry", "Pikemen", "Archers")


def _body(units):
    rows = [[f"Company {n}", _TYPES[n % 4], 100 + n, 2.5, "ABCDE"[n % 5]] for n in range(units)]
    return upload(workbook([["Name", "Type", "Men", "Points per man", "Morale"], *rows]))


def run():
    times = {200: [], 2000: []}
    with tempfile.TemporaryDirectory() as folder, BridgeProcess(folder) as bridge:
        bodies = {units: _body(units) for units in times}
        for units in [*times] * 5:
            started = time.perf_counter()
            assert len(ok(bridge.api.post("/import/army/reading", bodies[units]))["document"]["units"]) == units
            times[units].append(time.perf_counter() - started)
    few, many = map(statistics.median, times.values())
    return [
        Figure("previewing an xlsx of 2,000 units", many, " s", 2),
        Figure("2,000 units against 200", many / few, "x", 12, f"{many:.2f} s against {few:.2f} s"),
    ]
