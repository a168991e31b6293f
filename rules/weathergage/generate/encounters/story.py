"""An encounter's name, the lines to read aloud, and the GM's secret."""

from ...core.data import Json, Name
from ...core.definitions import Definitions
from ...core.wording import LANGUAGES, Words, say, text
from ...naval_grid.geometry import cell_name
from ..draws import Draws
from ..names import Namer, name_lists
from .coasts import HIDDEN_REEF

_VARIANTS = 2


def tell(scenario: Json, forces: Json, coast: str, situation: str, seed: object, definitions: Definitions) -> Json:
    """What is read aloud names only what is in sight at the start. All that is hidden goes in the secret."""
    lists, draws = name_lists(definitions), Draws(seed, "story")

    def drawn(list_id: str) -> Name:
        return {lang: Namer(lists, Draws(seed, list_id), lang).line(list_id) for lang in LANGUAGES}

    ours, theirs = scenario["sides"]
    place, merchant = drawn("town"), forces.get("merchant")
    bound = ours.get("destination") or theirs.get("destination") or {"edge": "east"}
    told = {
        "place": place,
        "ship": merchant and merchant["name"],
        "edge": text(f"generate.encounter.edge.{bound['edge']}"),
        "round": ours["goal"].get("deadline"),
    }
    aloud = [
        drawn("hour"),
        text(f"generate.encounter.coast.{coast}.{draws.between(1, _VARIANTS)}", **told),
        text(f"generate.encounter.wind.{scenario['wind']}"),
        text(f"generate.encounter.situation.{situation}", **told),
        *(text(f"generate.encounter.{fort['fort']}") for fort in theirs.get("forts", ())),
        text(f"generate.encounter.aim.{ours['goal']['kind']}", **told),
    ]
    return {
        "name": _prose([text(f"generate.encounter.title.{coast}", place=place)]),
        "summary": _prose(aloud[-1:]),
        "read_aloud": _prose(aloud),
        "secret": _prose([*_hidden(scenario), *_motive(forces), drawn("twist")]),
    }


def _hidden(scenario: Json) -> list[Words]:
    rows = scenario["chart"]["terrain"]
    rocks = [cell_name(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == HIDDEN_REEF]
    found: list[Words] = [text("generate.encounter.rocks", count=len(rocks), cells=rocks)] if rocks else []
    return found + [
        text(
            "generate.encounter.late",
            ship=entry["ship"]["name"],
            round=entry["arrives"],
            cell=cell_name(entry["x"], entry["y"]),
        )
        for entry in scenario["sides"][1]["ships"]
        if "arrives" in entry
    ]


def _motive(forces: Json) -> list[Words]:
    leader = (forces["ships"] or [forces["merchant"]])[0]
    captains = [person["name"] for person in leader["crew"][:1]]
    return [
        text("generate.encounter.captain", name=name, ship=leader["name"], motive=leader["motive"]) for name in captains
    ]


def _prose(sentences: list[Words]) -> Name:
    return {lang: " ".join(say(sentence, lang) for sentence in sentences) for lang in LANGUAGES}
