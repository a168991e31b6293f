"""A GM's own faction, which needs only a name, its members, and any names pasted in."""

import re
from collections.abc import Callable

from ..core.data import Json
from ..core.definitions import Definitions, bundled, laid_over

#: The profile of ours from which each kind of faction takes what it leaves out, and the lists that suit anyone.
_MODELS = {"ships": "corsairs", "monsters": "monsters", "units": "feudal"}
_NEUTRAL_LISTS = {"units": {"name": "troop_of_place", "look": "banner"}}
#: Written after a pasted name, it makes the lines about that person agree with a woman.
_FEMININE = re.compile(r"\s*\(f\)$", re.IGNORECASE)
#: About what a hit point of our own monsters is priced at.
_PRICE_OF_A_HIT_POINT = 40


def filled_in(profile: Json) -> Json:
    """A profile with all that the makers read. Its pasted names take the place of the lists that it names."""
    model = bundled().get("profile", _MODELS[profile["makes"]])
    usual: Json = {key: model[key] for key in ("count", "quality", "lists", "ships") if key in model}
    if "lists" in profile:
        # A profile that chooses its lists may do without a secret.
        usual["lists"] = {key: name for key, name in usual["lists"].items() if key != "secret"}
    whole = laid_over(laid_over(usual, {"lists": _NEUTRAL_LISTS.get(profile["makes"], {})}), profile)
    pasted = profile.get("own_names", {})
    whole["lists"] = whole["lists"] | {role: _list_id(profile, role) for role in pasted}
    if "name" in pasted:
        whole["members"] = [{key: member[key] for key in member if key != "names"} for member in whole["members"]]
    return whole


def leaders_list(profile: Json, named: int) -> str:
    """The list for one more leader. Ours takes over once the pasted names are all used, so that nobody is a "(2)"."""
    pasted = profile.get("own_names", {}).get("leader")
    source = bundled().get("profile", _MODELS[profile["makes"]]) if pasted and named >= len(pasted) else profile
    return str(source["lists"]["leader"])


def pasted_lists(definitions: Definitions) -> dict[str, list[Json]]:
    """Every faction's pasted names, as name lists whose entries are taken as they stand."""
    return {
        _list_id(profile, role): [
            {"en": _FEMININE.sub("", name) or name, "literal": True, "gender": "f" if _FEMININE.search(name) else "m"}
            for name in names
        ]
        for profile in definitions.all("profile").values()
        for role, names in profile.get("own_names", {}).items()
    }


def _list_id(profile: Json, role: str) -> str:
    return f"{profile['id']}/{role}"


def sorts(definitions: Definitions) -> dict[str, list[Json]]:
    """What each kind of faction can be made of, from the weakest to the strongest."""
    priced = {member["monster"]: member["price"] for member in bundled().get("profile", _MODELS["monsters"])["members"]}
    prices: dict[str, tuple[str, Callable[[Json], float]]] = {
        "ships": ("hull", lambda hull: hull["price"]),
        "monsters": ("monster", lambda beast: priced.get(beast["id"], beast["hit_points"] * _PRICE_OF_A_HIT_POINT)),
        "units": ("troop", lambda troop: troop["points"]),
    }
    return {
        makes: sorted(
            ({"id": key, "name": sort["name"], "price": price(sort)} for key, sort in definitions.all(kind).items()),
            key=lambda sort: sort["price"],
        )
        for makes, (kind, price) in prices.items()
    }


def usual_faction(makes: str) -> str:
    return _MODELS[makes]
