"""Orders for PDFs that are over a limit, made of documents that are within theirs."""

from support.oversized import SHIP, UNIT

_PC = {"name": "Anne", "pc": True}
_CREW = [_PC | {"naval_grid": {"post": post}} for post in ("gunner", "cook", "sailor")]


def _fleet(ship, count):
    return {"kind": "fleet", "name": "Armada", "ships": [ship] * count}


#: For each: the body of ``POST /print``, and words that the refusal must hold.
TOO_LARGE = {
    "pages of a fleet's kit": (
        {
            "kind": "kit",
            "cards": "duplex",
            "document": _fleet(SHIP | {"crew": _CREW}, 500),
        },
        "1500 pages",
    ),
    "pages of cards": (
        {
            "kind": "cards",
            "game": "naval_abstract",
            "cards": "fold",
            "document": _fleet(SHIP | {"crew": [_PC] * 19}, 330),
        },
        "1500 pages",
    ),
    "fields of a fleet": ({"kind": "ship", "fillable": True, "document": _fleet(SHIP, 500)}, "20,000 fields"),
    "fields of a battle": (
        {
            "kind": "kit",
            "fillable": True,
            "document": {
                "kind": "scenario",
                "game": "mass_battle",
                "sides": [{"id": side, "army": {"name": "Host", "units": [UNIT] * 2000}} for side in ("blue", "red")],
            },
        },
        "20,000 fields",
    ),
}
