"""One request at a time runs a game's rules, and a game that is slow keeps only a few of the server's threads."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from weathergage.core.errors import NotOpen

#: A request that takes longer than this is slow, and only so many others may then wait for it, and only so long.
SLOW_SECONDS = 1.0
_WAITING_FOR_A_SLOW_ONE = 2
_LONGEST_WAIT_SECONDS = 60.0
_LOOK_AGAIN_SECONDS = 0.2


@dataclass(slots=True)
class _Queue:
    turn: threading.Lock = field(default_factory=threading.Lock)
    #: The request that has the turn and those that wait, first come first.
    callers: list[object] = field(default_factory=list)
    taken_at: float = field(default_factory=time.monotonic)

    def turns_away(self, caller: object) -> bool:
        held = time.monotonic() - self.taken_at
        is_far_back = self.callers.index(caller) > _WAITING_FOR_A_SLOW_ONE
        return held > _LONGEST_WAIT_SECONDS or (held > SLOW_SECONDS and is_far_back)


class Turns:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._queues: dict[str, _Queue] = {}

    @contextmanager
    def taken(self, key: str) -> Iterator[None]:
        caller = object()
        with self._lock:
            queue = self._queues.get(key) or self._queues.setdefault(key, _Queue())
            queue.callers.append(caller)
        try:
            self._wait(queue, caller)
            try:
                queue.taken_at = time.monotonic()
                yield
            finally:
                queue.turn.release()
        finally:
            with self._lock:
                queue.callers.remove(caller)
                if not queue.callers:
                    del self._queues[key]

    @staticmethod
    def _wait(queue: _Queue, caller: object) -> None:
        patience = 0.0
        while not queue.turn.acquire(timeout=patience):
            if queue.turns_away(caller):
                raise NotOpen("game_busy")
            patience = _LOOK_AGAIN_SECONDS
