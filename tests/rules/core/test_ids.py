"""Rows keep their ids, and those that have none get the same ones for every reader."""

from weathergage.core.ids import identified, name_id, seeded_id, with_ids


def fleet(*ships, key="gulls"):
    return {"kind": "fleet", "id": key, "ships": [{"name": name, "hull": hull} for name, hull in ships]}


def ids(document):
    return [ship["id"] for ship in document["ships"]]


TWINS = fleet(("Tern", "sloop"), ("Tern", "cutter"), ("Skua", "sloop"))


def test_every_reader_finds_the_same_distinct_ids_and_every_field_stays():
    stamped = identified(TWINS)
    assert stamped == identified(TWINS) == identified(stamped)
    assert len(set(ids(stamped))) == 3
    assert [{key: ship[key] for key in ("name", "hull")} for ship in stamped["ships"]] == TWINS["ships"]


def test_namesakes_in_two_fleets_are_two_ships():
    assert not set(ids(identified(TWINS))) & set(ids(identified(TWINS | {"id": "terns"})))


def test_rows_sent_without_ids_are_recognised_when_removed_changed_or_renamed():
    first, second, third = ids(identified(TWINS))
    assert ids(identified(fleet(("Tern", "cutter"), ("Skua", "fluyt")), TWINS)) == [second, third]
    renamed = fleet(("Tern", "sloop"), ("Tern", "cutter"), ("Gannet", "sloop"))
    assert ids(identified(renamed, TWINS)) == [first, second, third]


def test_a_copied_row_gets_its_own_id_and_a_new_namesake_is_not_the_one_removed():
    first, second, third = with_ids(TWINS["ships"])
    assert len({row["id"] for row in with_ids([first, first, second])}) == 3
    assert with_ids([first, {"name": "Skua"}])[1]["id"] != third["id"]


def test_generated_ids_come_from_the_seed_and_readable_ones_from_the_name():
    assert seeded_id(7, "unit", 1) == seeded_id(7, "unit", 1) != seeded_id(8, "unit", 1)
    assert name_id("Maëlle Cœur", {"maelle_coeur"}) == "maelle_coeur_2"
    assert name_id("Иван") != name_id("Ольга")
