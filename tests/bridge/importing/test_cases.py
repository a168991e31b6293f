"""Tables as GMs really keep them: each is read rightly, or asked about."""

import json
import random
from fractions import Fraction

import pytest
from click.testing import CliRunner
from openpyxl.styles import Font

from support.api import ok
from support.tables import SAMPLES, old_workbook, open_document, sample, separated, workbook
from weathergage import Match, Refusal, check
from weathergage.core.definitions import bundled
from weathergage.core.reading import read_json_file
from weathergage.core.wording import say
from weathergage.voyage.regions import weather_table
from weathergage_bridge.commands.import_ import command
from weathergage_bridge.importing import import_file
from weathergage_bridge.importing.corrections import Corrections, WordChoice
from weathergage_bridge.importing.export import to_csv

FIELDS = {"army": "units", "weather": "rows", "ships": "ships", "party": "people"}
HEAD = ["Name", "Type", "Men", "Points per man", "Morale"]
FORD, RIDERS = ["Ford Watch", "Infantry", 400, 2, "C"], ["Marsh Riders", "Cavalry", 120, 4, "B"]


def imported(what, source, **corrections):
    raw = (
        source if isinstance(source, bytes) else source.encode() if "\n" in source else sample(f"cases/{what}-{source}")
    )
    return import_file(what, raw, corrections=Corrections(**corrections))


def column(what, source, name, **corrections):
    return [row.get(name) for row in imported(what, source, **corrections).document[FIELDS[what]]]


def notes(what, source, **corrections):
    return " ".join(say(note, "en") for note in imported(what, source, **corrections).notes)


def stop(what, source):
    with pytest.raises(Refusal) as caught:
        imported(what, source)
    return caught.value.message()


@pytest.mark.parametrize(
    ("what", "source", "name", "expected"),
    [
        ("army", "current-over-max.csv", "men", [400, 120]),
        ("army", "Nom;Type;Effectif;Pt/Man;Moral\nGuet;Infanterie;300 / 1 400;2;C", "men", [300]),
        ("army", "points-and-total.csv", "points", [2]),
        ("army", "Unité;Type;Effectif;Total des points;Moral\nGuet;Infanterie;400;1 000;C", "points", [2.5]),
        ("army", "hidden-row.xlsx", "men", [400, 120]),
        ("army", "commented-row.md", "name", ["Ford Watch"]),
        (
            "army",
            "markdown-marks.md",
            "name",
            ["Ford Watch", "Marsh Riders", "Reed Bows (second line)", "The Guard", "Smith & Sons"],
        ),
        ("army", "| Name | Men |\n|--|--|\n| Guard | ~~400~~ 350 |\n\nProse | with a bar.", "men", [350]),
        ("army", "a-captain-each.csv", "notes", ["Commander: Captain Ash", "Commander: Dame Birch"]),
        ("army", "Name,Type\nA,Heavy infantry\nB,Cavalerie légère", "type", ["infantry", "cavalry"]),
        ("army", separated([HEAD, FORD, RIDERS, ["The whole host", "", 520]]), "men", [400, 120]),
        ("army", separated([HEAD, ["Van"], FORD, ["Sous-total avant-garde", "", 400], RIDERS]), "men", [400, 120]),
        ("army", "Name,Men,Morale\nPikes,100,B\nBows,100,C\nLevy,200,", "men", [100, 100, 200]),
        ("army", "Type,Men\nInfantry,100", "name", ["Infantry"]),
        ("army", "Unit\n120 Light Infantry\n", "men", [120]),
        ("ships", "Ship,Crew,Speed\nRowboat,-,3\nSailboat,3,-\nCanoe,-,3", "name", ["Rowboat", "Sailboat", "Canoe"]),
        ("weather", "d6,Wind\n1-3,None\n4-6,Gale", "wind", ["calm", "high"]),
        ("ships", "named-by-class.csv", "hull", ["galleon", "sloop"]),
        ("ships", "Navire;PN\nGoélette;600", "hull", ["schooner"]),
        ("ships", "hull-is-a-number.csv", "naval_grid", [{"hull_points": 150}]),
        ("ships", "own-types.csv", "hull", ["sloop", "fluyt"]),
        ("ships", "Name,HP\nGull,120/150", "damage", [0.2]),
        ("ships", "Name,Hull,Damage\nGull,Sloop,2d6+3", "naval_grid", [{"firepower": "2d6+3"}]),
        ("weather", "remark-en.csv", "failure", [0.5, 0.5]),
        ("weather", "remark-en.csv", "drift", [None, None]),
        ("weather", "remark-en.csv", "notes", ["sails taken aback", "roll a random mishap"]),
        (
            "weather",
            "d2;Vent;Réussite;Échec\n1;Tempête;1;0,5 et le mât arrière casse\n2;Tempête;0;1 en arrière, voie d’eau",
            "failure",
            [0.5, -1],
        ),
        ("weather", "no-difficulty.csv", "difficulty", [12, 20]),
        ("weather", "die-roll-header.csv", "to", [3, 6]),
        ("weather", "sky-and-wind.csv", "notes", ["Weather: Sunny", "Weather: Rain"]),
        ("weather", "percent.csv", "success", [1, 1.5]),
        ("weather", "percent.csv", "difficulty", [7, 21]),
        ("weather", "d4,Wind,Difficulty,Success,Failure\n1,Dead calm,—,—,—\n2-4,Storm,20,1,0", "success", [0, 1]),
        (
            "party",
            "Personnage;Joueur;Poste;Navigation;TOC\nMaëlle;Léa;Capitaine et barreur;65;40 (20/8)",
            "skills",
            [{"navigation": 65, "lookout": 40}],
        ),
        ("party", "Personnage;Poste\nMaëlle;Capitaine et barreur\nPip;", "posts", [["captain", "helmsman"], None]),
    ],
)
def test_what_is_sure_is_read(what, source, name, expected):
    assert column(what, source, name) == expected


@pytest.mark.parametrize(
    ("source", "chances"),
    [
        ("2d6.csv", ["1/36", "14/36", "20/36", "1/36"]),
        ("open-ends.csv", ["1/20", "9/20", "8/20", "2/20"]),
        ("00-to-99.csv", ["5/100", "45/100", "45/100", "5/100"]),
        ("d10,Wind\n1-9,Breeze\n0,Storm", ["9/10", "1/10"]),
        ("Jet;Vent\n01-95;Brise\n96-00;Tempête", ["95/100", "5/100"]),
        ("Jet;Vent\n3 à 10;Brise\n11 à 18;Tempête", ["1/2", "1/2"]),
        ("3d6;Vent\n4 ou moins;Brise\n5 et plus;Tempête", ["4/216", "212/216"]),
        ("Chance,Wind\n70%,Breeze\n30%,Storm", ["7/10", "3/10"]),
        ("## Weather (2d6)\n|Roll|Wind|\n|--|--|\n|4 or less|Calm|\n|5-9|Breeze|\n|10+|Storm|", ["1/6", "4/6", "1/6"]),
        ("Lancez 3d6 chaque jour\nJet;Vent\n10 ou moins;Brise\n11+;Tempête", ["1/2", "1/2"]),
        ("d66,Wind\n11-26,Breeze\n31-66,Storm", ["1/3", "2/3"]),
        ("d66,To,Wind\n11,26,Breeze\n31,66,Storm", ["1/3", "2/3"]),
        ("Vent;Poids\nBrise;3\nTempête;1", ["3/4", "1/4"]),
    ],
)
def test_any_dice_keep_their_true_chances_there_and_back(source, chances):
    region = imported("weather", source).document
    assert list(weather_table(region).chances) == [Fraction(chance) for chance in chances]
    assert weather_table(imported("weather", to_csv(region, "fr")).document) == weather_table(region)


@pytest.mark.parametrize(
    ("what", "source", "said", "settled", "name", "expected"),
    [
        (
            "army",
            "points-total.csv",
            'Row 1, column “Points”.*--column "Points=total_points"',
            {"columns": {"Points": "total_points"}},
            "points",
            [2, 5],
        ),
        (
            "army",
            "usual-words.csv",
            'Row 3, column “Morale”.*--word "Veteran=B"',
            {"words": [WordChoice("veteran", "A")]},
            "morale",
            ["C", "A"],
        ),
        (
            "army",
            "Name,Morale\nA,9\nB,2",
            '--word "9=A"',
            {"words": [WordChoice("9", "A"), WordChoice("2", "D")]},
            "morale",
            ["A", "D"],
        ),
        (
            "ships",
            "damage-taken.csv",
            "column “Damage”.*damage_taken.*firepower",
            {"columns": {"4": "Damage taken"}},
            "status",
            ["damaged", None],
        ),
        (
            "ships",
            "units-in-header.csv",
            "column “Speed \\(ft\\)”.*--column",
            {"columns": {"3": "notes", "4": ""}},
            "notes",
            ["Speed (ft): 30"],
        ),
        (
            "weather",
            "d2,Weather\n1,Breezy\n2,Light rain",
            '--word "Breezy=breeze"',
            {"words": [WordChoice("Breezy", "breeze"), WordChoice("Light rain", "Brise")]},
            "notes",
            ["Breezy", "Light rain"],
        ),
        (
            "party",
            "Name,Navigation\nAna,+4",
            "Row 2, column “Navigation”.*--scale d20",
            {"scale": "d20"},
            "name",
            ["Ana"],
        ),
    ],
)
def test_two_readings_stop_it_until_they_are_settled(what, source, said, settled, name, expected):
    with pytest.raises(Refusal, match=said):
        imported(what, source)
    assert column(what, source, name, **settled) == expected


def test_open_ends_with_no_dice_named_are_asked_about():
    assert "--dice" in stop("weather", "Roll,Wind\n4 or less,Calm\n5+,Storm")


def test_the_screen_can_leave_a_column_out_and_its_guess_does_not_move_to_the_next(api):
    body = {"text": "Ship,HP,Combat speed,Voyage speed\nGull,90,6,30", "corrections": {"columns": {"3": ""}}}
    shown = ok(api.post("/import/ships/reading", body))
    assert [one["field"] for one in shown["source"]["columns"]] == ["name", "naval_grid.hull_points", "", ""]
    assert shown["notes"] == []


def test_what_is_assumed_is_said():
    assert "each man's points" in notes("army", "Name,Type,Men,Points,Morale\nGuard,Infantry,400,100,C")
    assert "Row 2, proposed: Difficulty 12" in notes("weather", "no-difficulty.csv")
    assert "nearest hull, Sloop" in notes("ships", "own-types.csv")
    assert "Row 2, proposed: Men 60, Points per man 10, Morale A (Knights)" in notes("army", "Name,Type\nVan,Knights")
    assert "“Lost Company”) was left out: in a comment" in notes("army", "commented-row.md")
    assert "percentages" in notes("party", "Name,Navigation\nAna,40")
    assert "name" not in imported("army", "export-stamp.csv").document


def strike_and_hide(book):
    book.active.row_dimensions[3].hidden = True
    book.active["A4"].font = Font(strike=True)


@pytest.mark.parametrize(
    "save",
    [
        lambda rows: workbook(rows, strike_and_hide),
        lambda rows: old_workbook(rows, hidden=[3], struck=[4]),
        lambda rows: open_document(rows, hidden=[3], struck=[4]),
    ],
    ids=["xlsx", "xls", "ods"],
)
def test_rows_that_the_gm_removed_stay_out_and_are_listed(save):
    raw = save([HEAD, FORD, ["Gone", *FORD[1:]], ["Lost", *FORD[1:]], ["Éclaireurs", "Archers", 90, 1.5, "D"]])
    assert column("army", raw, "points") == [2, 1.5]
    assert "Row 3 (“Gone”) was left out: hidden. Row 4 (“Lost”) was left out: struck out." in notes("army", raw)
    assert column("army", raw, "name", kept=[3], left_out=[2]) == ["Gone", "Éclaireurs"]


def test_an_ods_cannot_repeat_its_way_past_the_limit():
    assert "too large" in stop("army", open_document([HEAD, FORD], repeated=10**9))


def test_the_second_table_of_a_sheet_is_not_more_of_the_first():
    source = separated([HEAD, FORD, [], ["The fleet"], ["Ship", "HP"], ["Gull", 150]])
    assert column("army", source, "name") == ["Ford Watch"]
    assert column("ships", source, "name", table=2) == ["Gull"]


def test_json_as_people_edit_it():
    assert check(read_json_file(sample("cases/fleet-hand-edited.json")))["ships"][0]["hands"] == 12
    spoilt = '{"ships": [{"name": "La frégate", "hull": "sloop", "notes": "x"}]}'.encode().replace(b"x", b"\xe9")
    assert "mixes two encodings" in stop("ships", spoilt)


@pytest.mark.parametrize("name", ["{Ours}", '{"a": 1}', "[[Host]]", " " * 21 + "=1+1"])
def test_any_name_comes_back_from_our_own_csv(name):
    army = {
        "kind": "army",
        "name": name,
        "units": [
            dict(zip(("name", "type", "men", "points", "morale"), ("x;" + name, "archers", 9, 1, "C"), strict=True))
        ],
    }
    written = to_csv(army)
    assert imported("army", written).document["name"] == name
    assert written.count(b"'") == 2 * ("=" in name)


def test_the_command_takes_the_options_that_it_names(tmp_path):
    words = ["army", str(SAMPLES / "cases/army-usual-words.csv"), "-o", str(tmp_path / "army.json")]
    assert CliRunner().invoke(command, words).exit_code != 0
    assert not (tmp_path / "army.json").exists()
    assert (
        CliRunner()
        .invoke(command, [*words, "--word", "Veteran=B", "--encoding", "cp1252", "--column", "3=men"])
        .exit_code
        == 0
    )
    assert [unit["morale"] for unit in json.loads((tmp_path / "army.json").read_bytes())["units"]] == ["C", "B"]


def test_a_word_is_matched_once_for_the_campaign_and_a_new_entry_comes_with_it(api):
    def reading(text, **corrections):
        return ok(api.post("/import/army/reading", {"text": text, "corrections": corrections}))

    table = "Name,Type,Men,Points per man,Morale\nA,Wombats,40,3,Plucky\nB,Wombats,50,3,plucky"
    assert [word["certainty"] for word in reading(table)["source"]["words"]] == ["guess", "guess"]
    shown = reading(table, words=[{"word": "Wombats", "match": "new:cavalry"}, {"word": "Plucky", "match": "A"}])
    assert "wombats" not in str(ok(api.get("/catalogue")))
    kept = ok(
        api.post(
            "/campaigns/default/imported",
            {"documents": [shown["document"] | {"name": "Ours"}], "extras": shown["extras"]},
        )
    )
    again = reading(table)
    assert [(word["word"], word["certainty"]) for word in again["source"]["words"]] == [("Plucky", "chosen")]
    assert again["document"]["units"] == shown["document"]["units"]
    assert (again["document"]["units"][1]["troop"], again["document"]["units"][1]["type"]) == ("wombats", "cavalry")
    sides = [{"id": "blue", "army": kept["documents"][0]["id"]}, {"id": "red", "army": "iron_horde"}]
    assert api.act(api.start({"game": "mass_battle", "sides": sides}), {"type": "auto"})["events"]


def test_a_party_imported_again_is_brought_up_to_date_and_not_doubled(api):
    for table in ("Name,Player,Cannon,Lookout\nAna,Léa,40,30\nBo,Max,50,", "Name,Cannon\nana,70"):
        people = ok(api.post("/import/party", {"text": table}))["document"]["people"]
        ok(api.post("/campaigns/default/imported", {"documents": people}))
    ana = ok(api.get("/campaigns/default/documents/person/ana"))
    assert (ana["player"], ana["skills"]) == ("Léa", {"cannon": 70, "lookout": 30})
    assert len(ok(api.get("/campaigns/default/people"))["people"]) == 2


def test_an_imported_region_is_sailed_on_its_own_dice():
    region = imported("weather", "2d6.csv").document | {"id": "mine"}
    scenario = bundled().get("scenario", "crossing") | {"region": "mine"}
    events = Match.start(scenario, 1, bundled().overlay([region])).act("gm", {"type": "cast_off"})
    assert "2d6" in [roll["dice"] for event in events for roll in event["rolls"]]


HEADERS = {
    "name": ["Name", "NOM", "Unit", "Unité", "Company"],
    "type": ["Type", "arme", "Unit type", "Category"],
    "men": ["Men", "Effectifs", "Strength", "Qty", "Men (now)"],
    "points": ["Points per man", "Pt/Man", "Points", "Total points", "Cost"],
    "morale": ["Morale", "MORAL", "Quality"],
}
ARMS = {"infantry": ["Infantry", "infanterie", "Heavy foot"], "cavalry": ["Cavalry", "CAVALERIE", "Light cavalry"]}


def written_somehow(units, chance):
    french = chance.random() < 0.5
    headers = {name: chance.choice(names) for name, names in HEADERS.items()}
    is_total = headers["points"] == "Total points" or (headers["points"] == "Points" and chance.random() < 0.5)

    def cell(unit, name):
        men, points = unit["men"], unit["points"] * (unit["men"] if is_total else 1)
        return {
            "name": unit["name"],
            "type": chance.choice(ARMS[unit["type"]]),
            "men": chance.choice([str(men), f"{men}/{men + 50}", f"{men:,}".replace(",", " " if french else ",")]),
            "points": f"{points:g}".replace(".", "," if french else "."),
            "morale": chance.choice([str.upper, str.lower])(unit["morale"]),
        }.get(name, "x")

    order = chance.sample([*HEADERS, "banner"], 6)
    rows = [[headers.get(name, "Banner") for name in order], *([cell(unit, name) for name in order] for unit in units)]
    total = {"name": chance.choice(["Total", "En tout", "The host"]), "men": str(sum(unit["men"] for unit in units))}
    rows += [[total.get(name, "") for name in order]] * chance.randint(0, 1)
    rows = chance.choice([[], [["The host"], []], [["Exporté le 01/03/2025"]]]) + rows
    text = separated(rows, ";" if french else chance.choice(",\t"))
    return chance.choice(
        [
            text.encode,
            lambda: text.encode("utf-16"),
            lambda: text.encode("cp1252"),
            *(lambda save=save: save(rows) for save in (workbook, old_workbook, open_document)),
        ]
    )()


@pytest.mark.parametrize(
    "seeds", [range(150), pytest.param(range(150, 3000), marks=pytest.mark.long)], ids=["few", "many"]
)
def test_a_table_in_any_layout_is_read_rightly_or_asked_about(seeds):
    read = 0
    for seed in seeds:
        chance = random.Random(seed)
        units = [
            {
                "name": name,
                "type": chance.choice([*ARMS]),
                "men": chance.randrange(120, 3000, 2),
                "points": chance.choice([1, 1.5, 4]),
                "morale": chance.choice("ABCDE"),
            }
            for name in chance.sample(
                ["Garde d’Aubéron", "Éclaireurs", "Ford Watch", "Reed, Bows", "Les Cœurs légers"], chance.randint(2, 5)
            )
        ]
        try:
            found = import_file("army", written_somehow(units, chance)).document["units"]
        except Refusal as refusal:
            assert "--column" in refusal.message(), seed
        else:
            assert found == units, seed
            read += 1
    assert read > len(seeds) / 8
