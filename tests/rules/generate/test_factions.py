"""The GM's own factions, and adding to a force."""

import pytest

from weathergage import Refusal, check
from weathergage.core.definitions import bundled
from weathergage.generate import add, generate
from weathergage.generate.encounters import EncounterOrder

NAMES = ["de Orléans {guard}", "Волки", "<b>Pikes</b>"]


def faction(makes, member, **names):
    document = {"kind": "profile", "id": "mine", "name": "Mine", "makes": makes, "members": [member | {"weight": 1}]}
    return bundled().overlay([check(document | ({"own_names": names} if names else {}))])


@pytest.mark.parametrize(
    ("makes", "member"),
    [("units", {"troop": "orcs"}), ("ships", {"hull": "sloop"}), ("monsters", {"monster": "kraken", "price": 9})],
)
@pytest.mark.parametrize("lang", ["en", "fr"])
def test_a_faction_needs_only_its_members_and_pasted_names_stay_as_typed(makes, member, lang):
    asked = {"profile": "mine", "count": 3, "seed": 1, "lang": lang}
    assert len(check(generate(asked, faction(makes, member)))[makes]) == 3
    force = check(generate(asked, faction(makes, member, name=NAMES, force=["the Duke's men"])))
    assert (force["name"], sorted(entry["name"] for entry in force[makes])) == ("the Duke's men", sorted(NAMES))


def test_too_few_names_are_numbered_and_a_womans_lines_agree_with_her():
    definitions = faction("ships", {"hull": "sloop"}, name=["Lark"], leader=["Anne (f)"])
    ships = generate({"profile": "mine", "count": 30, "seed": 1}, definitions)["ships"]
    assert [(ship["name"], ship["crew"][0]["name"]) for ship in ships[:2]] == [
        ("Lark", "Anne"),
        ("Lark (2)", "Anne (2)"),
    ]
    notes = " ".join(ship["notes"] for ship in ships)
    assert (" her " in notes, " his " in notes) == (True, False)


def test_an_encounter_can_be_ordered_against_a_faction():
    definitions = faction("ships", {"hull": "sloop"}, name=NAMES)
    asked = {"goal": "defeat", "difficulty": "fair", "against": ["petrel"], "profile": "mine", "seed": 1}
    enemies = EncounterOrder(asked, definitions).unmeasured()["scenario"]["sides"][1]["ships"]
    assert all(entry["ship"]["hull"] == "sloop" and entry["ship"]["name"][:5] in str(NAMES) for entry in enemies)


@pytest.mark.parametrize(
    ("profile", "makes", "field", "sort"),
    [
        ("feudal", "units", "troop", "ogres"),
        ("pirates", "ships", "hull", "fluyt"),
        ("monsters", "monsters", "monster", "kraken"),
    ],
)
def test_an_added_entry_is_new_and_locked_and_the_rest_stay(profile, makes, field, sort):
    force = generate({"profile": profile, "count": 2, "seed": 1})
    more = check(add(add(force, sort), sort))
    assert (more[makes][:2], [entry[field] for entry in more[makes][2:]]) == (force[makes], [sort, sort])
    assert more["generated"]["locked"] == [2, 3]
    assert len({entry["id"] for entry in more[makes]}) == len({entry["name"] for entry in more[makes]}) == 4


def test_an_entry_can_be_added_to_a_force_that_was_not_generated_but_only_of_its_kind():
    host = bundled().get("army", "royal_host")
    assert check(add(host, "ogres"))["units"][-1]["troop"] == "ogres"
    with pytest.raises(Refusal, match="sloop"):
        add(host, "sloop")


def test_champions_take_our_names_once_the_pasted_ones_are_all_used():
    definitions = faction("units", {"troop": "orcs"}, leader=["Orsan", "Vex"])
    for seed in range(6):
        army = generate({"profile": "mine", "count": 3, "seed": seed}, definitions)
        first, second, *others = (leader["name"] for leader in (army["commander"], *army["champions"]))
        assert ({first, second}, [name for name in others if "(" in name]) == ({"Orsan", "Vex"}, [])
