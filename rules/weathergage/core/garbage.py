"""One setting of the interpreter, for the processes that are wholly ours."""

import gc


def collect_seldom() -> None:
    """Imports, replies, sheets and bots make thousands of objects and few cycles: looking every 700 only slows them."""
    gc.set_threshold(20_000)
