"""Sharing runs among processes, in the same way on every system."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from multiprocessing import connection
from typing import Any, Self, TypeAlias

from ..core.errors import NotOpen
from ..core.garbage import collect_seldom
from .fights import MOST_SECONDS_A_RUN, Count, Fight, RunTooLong, play

#: Told how many runs have just finished, which may be none. It cancels the work by raising.
Progress: TypeAlias = Callable[[int], None]

#: Short enough for a lively progress bar and a prompt cancel, long enough for messages to cost nothing.
_BATCH_SECONDS = 0.15
#: The most that Windows can wait on.
_MOST_PROCESSES = 61
_BELOW_NORMAL_PRIORITY = 0x4000


def cores() -> int:
    """How many cores this process may use."""
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, _MOST_PROCESSES)


class Workers:
    """Processes that play runs, until the ``with`` block ends. With none, the runs are played in this process.

    They are started afresh (``spawn``), so a script that uses them needs ``if __name__ == "__main__":``.
    """

    def __init__(self, processes: int = 0, progress: Progress = lambda _runs: None, *, polite: bool = False) -> None:
        """`polite` processes give way to everything else that the computer is doing."""
        self.processes = min(processes, _MOST_PROCESSES)
        self.progress = progress
        self._pool = None
        if processes:
            context = multiprocessing.get_context("spawn")
            self._lifeline = context.Pipe(duplex=False)
            arguments = polite, self._lifeline[0]
            self._pool = ProcessPoolExecutor(self.processes, context, initializer=start_worker, initargs=arguments)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        """The processes end at once, even in the middle of a run."""
        if self._pool:
            self._lifeline[1].close()
            self._pool.shutdown(cancel_futures=True)
            self._lifeline[0].close()

    def play(self, fight: Fight, seed: int | str, runs: range) -> Count:
        """The same count as `fights.play` gives, however the runs are shared out."""
        try:
            return self._share(fight, seed, runs)
        except BrokenProcessPool:
            raise NotOpen("odds.worker_lost") from None
        except RunTooLong:
            raise NotOpen("odds.run_too_long", seconds=MOST_SECONDS_A_RUN) from None

    def _share(self, fight: Fight, seed: int | str, runs: range) -> Count:
        total, size = Count(), 1
        busy: set[Future[tuple[Count, float]]] = set()
        # Two batches a process, so that none stands idle while its next one is sent.
        slots = 2 * self.processes or 1
        while runs or busy:
            while runs and len(busy) < slots:
                taken = min(size, -(-len(runs) // slots))
                busy.add(self._submit(fight, seed, runs[:taken]))
                runs = runs[taken:]
            done, busy = wait(busy, timeout=_BATCH_SECONDS, return_when=FIRST_COMPLETED)
            finished = 0
            for future in done:
                count, seconds = future.result()
                total.add(count)
                finished += count.runs
                size = max(1, min(8 * count.runs, int(_BATCH_SECONDS * count.runs / max(seconds, 1e-6))))
            self.progress(finished)
        return total

    def _submit(self, fight: Fight, seed: int | str, runs: range) -> Future[tuple[Count, float]]:
        if self._pool:
            return self._pool.submit(_timed, fight, seed, runs)
        future: Future[tuple[Count, float]] = Future()
        future.set_result(_timed(fight, seed, runs))
        return future


def _timed(fight: Fight, seed: int | str, runs: range) -> tuple[Count, float]:
    began = time.perf_counter()
    return play(fight, seed, runs), time.perf_counter() - began


def start_worker(polite: bool, lifeline: Any = None) -> None:
    # Ctrl+C reaches every process of the terminal: the parent alone answers it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with, args=(lifeline,), daemon=True).start()
    collect_seldom()
    if polite:
        _lower_priority()


def _end_with(lifeline: Any) -> None:
    """A parent that is killed says no goodbye. One that wants the work stopped closes the lifeline, a silent pipe."""
    if parent := multiprocessing.parent_process():
        connection.wait([parent.sentinel, lifeline] if lifeline else [parent.sentinel])
        os._exit(1)


def _lower_priority() -> None:
    if sys.platform == "win32":
        import ctypes

        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY)
    else:
        os.nice(5)
