"""An encounter as the GM reads it before starting it."""

from ...core import ships
from ...core.data import Json
from ...core.definitions import Definitions
from ...core.wording import Text, percent, text


def describe(encounter: Json, definitions: Definitions) -> Json:
    scenario = encounter["scenario"]
    return {key: scenario[key] for key in ("name", "summary", "read_aloud", "secret")} | {
        "wind": text(f"generate.encounter.wind.{scenario['wind']}"),
        "pieces": [
            _piece(side["id"], number, entry, definitions)
            for side in scenario["sides"]
            for number, entry in enumerate([*side["ships"], *side.get("forts", ())], start=1)
        ],
        "odds": odds_in_words(encounter) if encounter["odds"] else [],
    }


def _piece(side: str, number: int, entry: Json, definitions: Definitions) -> Json:
    placed = {"side": side, "number": number, **{key: entry[key] for key in ("x", "y", "heading")}}
    if "fort" in entry:
        figures = text("generate.encounter.figures", hull=entry["hull_points"], guns=entry["firepower"])
        return placed | {
            "name": text(f"naval_grid.fort.{entry['fort']}"),
            "figure": None,
            "late": False,
            "notes": [figures],
        }
    ship = definitions.get("ship", entry["ship"])
    hull = definitions.get("hull", ship["hull"])
    grid = ships.figures(ship, "naval_grid", definitions)
    hull_points = ships.upgraded_hit_points(grid["hull_points"], ship, definitions)
    notes = [hull["name"], text("generate.encounter.figures", hull=hull_points, guns=str(grid["firepower"]))]
    notes += [text("generate.encounter.arrives", round=entry["arrives"])] if "arrives" in entry else []
    if entry.get("merchant") and ship.get("goods"):
        tons, worth = (sum(lot[key] for lot in ship["goods"]) for key in ("size", "worth"))
        notes.append(text("generate.encounter.laden", tons=tons, worth=worth))
    figure = {"size": hull["size"], "masts": hull["masts"]}
    return placed | {"name": ship["name"], "figure": figure, "late": "arrives" in entry, "notes": notes}


def odds_in_words(encounter: Json) -> list[Text]:
    """What was measured and, if that misses the target, what to change."""
    odds, recipe = encounter["odds"], encounter["recipe"]
    percents = {key: percent(odds[key]) for key in ("target", "share", "low", "high")}
    lines = [text("generate.encounter.odds", runs=odds["runs"], **percents)]
    if not odds["reached"]:
        way = "easy" if odds["share"] > odds["target"] else "hard"
        lines.append(text(f"generate.encounter.too_{way}", advice=text(f"generate.encounter.advice.{recipe['goal']}")))
    return lines
