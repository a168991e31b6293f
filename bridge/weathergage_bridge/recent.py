"""A small cache for all threads to share."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

Kept = TypeVar("Kept")


class Recent(Generic[Kept]):
    """The `most` things last used. A key must say all that its thing depends on, as a digest or a stamp does."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._lock = threading.Lock()
        self._kept: OrderedDict[Hashable, Kept] = OrderedDict()

    def find(self, key: Hashable) -> Kept | None:
        with self._lock:
            if key in self._kept:
                self._kept.move_to_end(key)
            return self._kept.get(key)

    def take(self, key: Hashable) -> Kept | None:
        with self._lock:
            return self._kept.pop(key, None)

    def keep(self, key: Hashable, thing: Kept) -> Kept:
        """Returns what is then kept under that key: another thread may have come first."""
        with self._lock:
            kept = self._kept.setdefault(key, thing)
            if len(self._kept) > self._most:
                self._kept.popitem(last=False)
            return kept

    def get(self, key: Hashable, make: Callable[[], Kept]) -> Kept:
        return self.find(key) or self.keep(key, make())
