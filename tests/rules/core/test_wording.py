import json
import re
from collections import Counter
from pathlib import Path

import pytest

from weathergage.core.articles import followed_by
from weathergage.core.data import TEMPLATES
from weathergage.core.wording import LANGUAGES, catalogue, number, percent, render, say, text
from weathergage.games import GAMES, game_class

ROOT = Path(__file__).parents[3]


def test_no_key_is_defined_twice():
    keys = Counter(key for path in (TEMPLATES / "wording").glob("*.json") for key in json.loads(path.read_bytes()))
    assert [key for key, count in keys.items() if count > 1] == []


def test_both_languages_fill_the_same_slots():
    def slots(pattern):
        return set(re.findall(r"\{(\w+)(?::\+|:the|:within)?\}", pattern))

    english, french = catalogue("en"), catalogue("fr")
    assert [key for key in english if slots(english[key]) != slots(french[key]) or not french[key]] == []


def test_every_key_that_the_source_names_exists():
    named = re.compile(r'(?:(?<![\w.])text|\.log)\(\s*"([a-z_]+\.[\w.]+)"')
    refused = re.compile(
        r'\b(?:Refusal|BadInput|TooLarge|NotAllowed|NotOpen|NotFound|NoToken|StoreTrouble)\(\s*"([\w.]+)"'
    )
    keys = set()
    for folder in ("rules", "printables", "bridge"):
        for path in (ROOT / folder).rglob("*.py"):
            source = path.read_text(encoding="utf-8")
            keys |= set(named.findall(source)) | {f"error.{code}" for code in refused.findall(source)}
    assert len(keys) > 200
    assert sorted(keys - set(catalogue("en"))) == []


@pytest.mark.parametrize("game", GAMES)
def test_each_game_is_named_credited_and_words_its_rolls(game):
    keys = ["name", "summary", "credit", "unit", *(f"roll.{purpose}" for purpose in game_class(game).rolls)]
    assert [key for key in keys for lang in LANGUAGES if f"{game}.{key}" not in catalogue(lang)] == []


def test_numbers_follow_the_language():
    assert [number(12500.5, "en"), number(12500.5, "fr")] == ["12,500.5", "12\u00a0500,5"]
    assert [number(value, "en", signed=True) for value in (-2, 0, 100)] == ["−2", "+0", "+100"]


def test_one_and_a_half_is_plural_in_english_only():
    made = text("voyage.made.ahead", ship="X", distance=1.5, left=2)
    assert "1.5 standard days" in say(made, "en")
    assert "1,5 Jour Type" in say(made, "fr")


def test_a_name_that_looks_like_a_pattern_stays_as_typed():
    assert say(text("voyage.arrived", ship="{day} {0} %s", day=3), "en") == "The {day} {0} %s makes port on day 3."


def test_render_words_texts_and_names_at_any_depth():
    data = {"ships": [{"name": {"en": "Tern", "fr": "Sterne"}, "ok": text("core.yes"), "hands": 3}]}
    assert render(data, "fr") == {"ships": [{"name": "Sterne", "ok": "oui", "hands": 3}]}


def test_french_elides_de_before_a_name_that_starts_with_a_vowel():
    said = [say(text("core.attempt.denied", who=name, tried="x"), "fr") for name in ("Anne", "Maëlle", "Éloi")]
    assert [words.split("tentative ")[1].split("\u00a0")[0] for words in said] == ["d’Anne", "de Maëlle", "d’Éloi"]


@pytest.mark.parametrize(
    ("lang", "before", "name", "said"),
    [
        ("fr", "la vigie de ", "Hirondelle", "la vigie de l’Hirondelle"),
        ("fr", "la vigie de ", "Pétrel", "la vigie du Pétrel"),
        ("fr", "tire sur ", "Martre grise", "tire sur la Martre grise"),
        ("fr", "", "Pétrel", "Le Pétrel"),
        ("fr", "De ", "Dogue", "Du Dogue"),
        ("fr", "face à ", "Héron gris", "face au Héron gris"),
        ("fr", "face à ", "Deux Frères", "face aux Deux Frères"),
        ("fr", "à bord de ", "Fleur de Lys", "à bord de la Fleur de Lys"),
        ("fr", "à bord de ", "Le Marie-Jeanne", "à bord du Marie-Jeanne"),
        ("fr", "à bord de ", "L'Espoir", "à bord de l’Espoir"),
        ("fr", "aborde ", "Pétrel", "aborde le Pétrel"),
        ("en", "", "Petrel", "The Petrel"),
        ("en", "rakes ", "The Black Pearl", "rakes the Black Pearl"),
        ("en", "rakes ", "La Licorne", "rakes La Licorne"),
    ],
)
def test_a_ships_name_knows_its_article(lang, before, name, said):
    assert followed_by(before, name, lang) == said


def test_a_half_is_rounded_up_as_in_the_panels():
    assert [number(value, "en") for value in (0.125, 0.375, -2.5, 1.005)] == ["0.13", "0.38", "−2.5", "1.01"]
    assert [percent(share) for share in (0.125, 0.725, 0.724)] == [13, 73, 72]


def test_french_contracts_a_preposition_with_a_plural_name():
    assert "la tentative des Sables" in say(text("core.attempt.denied", who="Les Sables", tried="x"), "fr")


@pytest.mark.parametrize(
    ("name", "lang", "written"),
    [
        ("L’Ost royal", "fr", "pour l’Ost royal"),
        ("Les Loups", "fr", "pour les Loups"),
        ("The Wolves", "fr", "pour The Wolves"),
        ("The Wolves", "en", "to the Wolves"),
        ("A Company", "en", "to A Company"),
        ("Thebes", "en", "to Thebes"),
    ],
)
def test_an_armys_own_article_loses_its_capital_within_a_sentence(name, lang, written):
    assert written in say(text("mass_battle.story.ahead", side=name, why="luck"), lang)
