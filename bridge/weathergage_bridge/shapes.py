"""The types of the bridge's replies."""

from typing import Any

from weathergage.core.game import Board

#: Those that the panels use: ``python -m tools.generate_types replies`` writes them out as TypeScript.
SHARED: list[Any] = [Board]
