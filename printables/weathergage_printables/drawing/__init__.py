"""The drawing kit. A sheet describes what it holds, and the kit measures, wraps and paginates it.

Wherever the kit takes words, it takes anything that `weathergage.core.wording.say` does. None prints nothing.
"""

from .art import Art, Frontispiece, draw_art, draw_emblem, draw_rhumb_lines, side_ink
from .cards import Card, Cards
from .charts import Chart
from .choices import Flow, Ladder, Move, Stage
from .counters import Counter, Counters
from .deck import Deck
from .fields import BoxNumbers, Field, Fields, Ticks, Unchanging
from .geometry import Box
from .layout import Balanced, Block, Close, Columns, Figure, Fixed, Heading, Panel, Space
from .pages import Part, Sheet
from .pen import Pen
from .prose import Lines, Para, RunIn, Steps
from .signs import SignName, draw_sign
from .slips import Slip
from .tables import Bold, Name, Table
from .tracks import Scale, Track

__all__ = [
    "Art", "Balanced", "Block", "Bold", "Box", "BoxNumbers", "Card", "Cards", "Chart", "Close", "Columns", "Counter",
    "Counters", "Deck", "Field", "Fields", "Figure", "Fixed", "Flow", "Frontispiece", "Heading", "Ladder", "Lines",
    "Move", "Name", "Panel", "Para", "Part", "Pen", "RunIn", "Scale", "Sheet", "SignName", "Slip", "Space", "Stage",
    "Steps", "Table", "Ticks", "Track", "Unchanging", "draw_art", "draw_emblem", "draw_rhumb_lines", "draw_sign",
    "side_ink",
]  # fmt: skip
