"""``python -m benchmarks [TOPIC...]``: every speed target, each beside its baseline from the same run."""

import compileall
import pkgutil
import sys
from importlib import import_module
from pathlib import Path

from weathergage.core.garbage import collect_seldom


def main() -> int:
    # As an install does, or PYTHONDONTWRITEBYTECODE would have every command and worker compile the source afresh.
    for folder in ("rules", "printables", "bridge"):
        compileall.compile_dir(Path(__file__).parents[1] / folder, quiet=1)
    # As every command does.
    collect_seldom()
    found = [module.name for module in pkgutil.iter_modules([str(Path(__file__).parent)])]
    missed = 0
    for topic in sys.argv[1:] or [name for name in found if name != "__main__"]:
        run = getattr(import_module(f"benchmarks.{topic}"), "run", None)
        for figure in run() if run else ():
            print(figure, flush=True)
            missed += not figure.holds
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
