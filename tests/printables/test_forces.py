import pytest
from PIL import Image

from support.pdf import NAMES, audit, has_text, page_texts, pdf_text
from weathergage.core.definitions import bundled
from weathergage.core.wording import catalogue
from weathergage.generate import generate
from weathergage_printables.forces import force_pdf
from weathergage_printables.options import Options
from weathergage_printables.page_images import page_image, png


def printed(force, gm, lang="en", paper="a4"):
    printout = force_pdf(force, Options(paper, lang), bundled(), gm, traced=True)
    assert audit(printout) == []
    return printout


@pytest.mark.parametrize(("lang", "paper"), [("en", "a4"), ("fr", "letter")])
def test_the_gms_copy_has_every_secret_and_the_players_copy_none(lang, paper):
    fleet = generate({"profile": "merchants", "count": 3, "seed": 3, "lang": lang})
    gm, players = (printed(fleet, copy, lang, paper) for copy in (True, False))
    secrets = [fleet["story"]["secret"]]
    for ship in fleet["ships"]:
        secrets += [ship["motive"], ship["cargo"], ship["notes"], *(person["name"] for person in ship["crew"])]
        assert has_text(players, ship["name"])
    for secret in secrets:
        assert has_text(gm, secret)
        assert not has_text(players, secret)


@pytest.mark.parametrize("temperament", ["gunner", "rammer", "runner"])
def test_a_captain_has_one_whole_orders_card_for_both_games(temperament):
    ship = {"name": "Lark", "hull": "sloop", "temperament": temperament, "breaking_point": 35}
    printout, words = printed({"kind": "fleet", "ships": [ship]}, True, "fr"), catalogue("fr")
    cards = page_texts(printout)[-1]
    assert (cards.count("Lark"), cards.count("35 % de coque")) == (1, 2)
    for key in (f"naval_grid.temperament.{temperament}.5", f"naval_abstract.manner.{temperament}"):
        assert has_text(printout, words[key])


def test_players_get_rough_numbers_of_an_army_and_no_morale():
    army = generate({"profile": "feudal", "count": 45, "seed": 1})
    army["units"][-1]["men"] = 1873
    assert "1873" in pdf_text(printed(army, True))
    players = pdf_text(printed(army, False))
    assert "about 2000" in players
    assert "1873" not in players
    assert "Morale" not in players


@pytest.mark.parametrize("profile", ["pirates", "monsters", "horde"])
@pytest.mark.parametrize("gm", [True, False])
def test_awkward_names_fit(profile, gm):
    names = [NAMES[0], NAMES[1], NAMES[-1]]
    force = generate({"profile": profile, "count": 3, "seed": 1}) | {"name": names[0]}
    for entry, name in zip(force.get("units") or force.get("monsters") or force["ships"], names, strict=True):
        entry["name"] = name
    assert has_text(printed(force, gm), NAMES[-1])


@pytest.mark.parametrize("gm", [True, False])
def test_the_gms_flag_heads_the_list_of_a_force(gm):
    flag = png(Image.new("RGB", (60, 40), "red"))
    printout = force_pdf(generate({"profile": "pirates", "seed": 3}), Options(picture=flag), bundled(), gm)
    assert page_image(printout.pdf, 0, 210).convert("RGB").getpixel((18, 22)) == (255, 0, 0)
