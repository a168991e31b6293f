"""Weather tables on any dice."""

from collections import Counter
from fractions import Fraction as F

import pytest

from support.dice import load_dice
from support.voyage import scenario
from weathergage import Match, Refusal, check
from weathergage.core.dice import Streams
from weathergage.core.table import Table
from weathergage.voyage.regions import weather_table
from weathergage.voyage.weather import roll_on_table

WINDS = ("calm", "light", "storm")


def region(*rows, **die):
    figures = [{"wind": wind, "success": index + 1, "failure": 0} for index, wind in enumerate(WINDS)]
    spans = [{"from": row[0], "to": row[1]} if isinstance(row, tuple) else {"weight": row} for row in rows]
    return {"kind": "weather", "name": "Sea", "rows": [a | b for a, b in zip(spans, figures, strict=True)], **die}


TABLES = [
    (region((2, 3), (4, 10), (11, 12), die="2d6"), "2d6", "1/12 5/6 1/12"),
    (region((3, 3), (4, 10), (11, 18), die="3d6"), "3d6", "1/216 107/216 1/2"),
    (region((1, 5), (6, 70), (71, 100), die="d100"), "d100", "1/20 13/20 3/10"),
    (region((1, 1), (2, 3), (4, 8), die="8"), "d8", "1/8 1/4 5/8"),
    (region(10, 60, 30), "d100", "1/10 3/5 3/10"),
    (region(0.1, 0.6, 0.3), "d100", "1/10 3/5 3/10"),
    (region(1, 2, 3), "d6", "1/6 1/3 1/2"),
    (region(12.5, 50, 37.5), "d8", "1/8 1/2 3/8"),
    (region(33.3, 33.3, 33.3), "d99", "1/3 1/3 1/3"),
    (region(1, 700_001, 299_998), "d1000", "1/1000 7/10 299/1000"),
]


@pytest.mark.parametrize(("table", "dice", "chances"), TABLES)
def test_a_table_has_its_true_chances_in_the_view_in_play_and_in_exact_odds(table, dice, chances):
    chances = [F(chance) for chance in chances.split()]
    assert list(weather_table(check(table)).chances) == chances
    match = Match.start(scenario(region=table), 1)
    shown = match.view("public")["region"]
    assert (shown["dice"], [row["chance"] for row in shown["rows"]]) == (dice, [float(one) for one in chances])
    mean = sum(chance * (index + 1) for index, chance in enumerate(chances))
    assert match.game.exact_odds(match.state, match.table)["mean_progress"] == pytest.approx(mean)
    rules, thrown = match.game.rules(match.state), Table("voyage", Streams(1), recording=False)
    rolled = Counter(roll_on_table(rules, thrown).wind for _ in range(3_000))
    assert [rolled[wind] / 3_000 for wind in WINDS] == pytest.approx(chances, abs=0.03)


def test_two_dice_are_rolled_and_added():
    match = Match.start(scenario(region=TABLES[0][0]))
    load_dice(match, 5, 6)
    match.act("gm", {"type": "cast_off"})
    assert match.view()["weather"]["wind"] == "storm"


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        (region((1, 3), (4, 10), (11, 12), die="2d6"), "1 to 3 is not a range on a 2d6"),
        (region((3, 3), (4, 10), (11, 17), die="3d6"), "no row covers 18 on the 3d6"),
        (region((1, 3), 5, (11, 12), die=12), "needs the results that give each row"),
        (region(1, 2, (1, 3)), "needs a weight or a percentage"),
        (region((1, 1), (2, 2), (3, 3), die="1000d1000"), "at most 20 dice"),
        (region((1, 1), (2, 2), (3, 3), die="1+2"), "sides of one die"),
        (region((1, 1), (2, 2), (3, 3), die="0"), "sides of one die"),
    ],
)
def test_a_table_that_cannot_be_rolled_says_why(table, expected):
    with pytest.raises(Refusal, match=expected):
        check(table)


def test_a_rows_notes_come_with_its_weather_even_when_another_row_has_the_same_figures():
    same = {"weight": 1, "wind": "light", "success": 1, "failure": 0}
    match = Match.start(scenario(region={"name": "Sea", "rows": [same | {"notes": "Fog"}, same | {"notes": "Rain"}]}))
    load_dice(match, 2)
    assert match.act("gm", {"type": "cast_off"})[-1]["text"] == match.view("public")["weather"]["notes"] == "Rain"
