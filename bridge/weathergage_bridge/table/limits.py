"""How much the players' listener takes, from one device and in all."""

import threading
import time
from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from ..problems import TooMany

BODY_BYTES = 64 * 1024
HEADER_BYTES = 16 * 1024
CONNECTIONS = 300
#: Behind a tunnel every phone has the same address, and a browser opens six.
CONNECTIONS_AN_ADDRESS = 64
#: Requests of one device that are being worked on, besides the one that waits for news.
AT_ONCE = 4
NAME_CHARACTERS = 40
_CALLERS_REMEMBERED = 1_000


@dataclass(slots=True)
class Allowance:
    """So many at once, then so many a second."""

    burst: float
    rate: float
    spent: float = 0
    counted_at: float = field(default_factory=time.monotonic)

    def has(self, cost: float = 1) -> bool:
        moment = time.monotonic()
        self.spent, self.counted_at = max(0, self.spent - (moment - self.counted_at) * self.rate), moment
        return self.spent + cost <= self.burst


class Limit:
    """An allowance for each caller, and one for all. What is refused counts in neither."""

    def __init__(self, *, each: tuple[float, float], in_all: tuple[float, float]) -> None:
        self._each, self._in_all = each, Allowance(*in_all)
        self._callers: OrderedDict[str, Allowance] = OrderedDict()
        self._lock = threading.Lock()

    def spend(self, caller: str, cost: float = 1) -> None:
        with self._lock:
            own = self._callers.setdefault(caller, Allowance(*self._each))
            self._callers.move_to_end(caller)
            if len(self._callers) > _CALLERS_REMEMBERED:
                self._callers.popitem(last=False)
            if not (own.has(max(cost, 1)) and self._in_all.has(max(cost, 1))):
                raise TooMany("table.too_fast")
            own.spent += cost
            self._in_all.spent += cost


class Limits:
    def __init__(self) -> None:
        #: By address: the page's files, and whatever else comes with no device's token.
        self.strangers = Limit(each=(1000, 100), in_all=(3000, 300))
        #: By address: requests to join, and wrong codes.
        self.joining = Limit(each=(12, 0.2), in_all=(48, 0.5))
        #: By device.
        self.reading = Limit(each=(80, 20), in_all=(1200, 400))
        #: By device. These alone take any of the bridge's own time.
        self.moves = Limit(each=(20, 4), in_all=(80, 20))
        self._at_work: Counter[str] = Counter()
        self._lock = threading.Lock()

    @contextmanager
    def at_work(self, device: str) -> Iterator[None]:
        with self._lock:
            if self._at_work[device] >= AT_ONCE:
                raise TooMany("table.too_fast")
            self._at_work[device] += 1
        try:
            yield
        finally:
            with self._lock:
                self._at_work -= Counter([device])


def cost_of_move(size: int) -> float:
    """Checking a long order takes the bridge longer."""
    return 1 + size // 4096


def pace_of_a_connection() -> Allowance:
    """Beyond it a connection is not read, since even a refusal takes time."""
    return Allowance(200, 30)
