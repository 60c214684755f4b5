import pytest

from engine.words import is_right_guess
from locales.lexicon import lexicon


@pytest.mark.parametrize(
    ("code", "card", "guess"),
    [
        ("en", "Spider-Man", " SPIDERMAN!? "),
        ("en", "hot dog", "hotdogs"),
        ("en", "The Lord of the Rings", "lord of rings"),
        ("en", "The Who", "thewho"),
        ("en", "mouse", "the mice"),
        ("en", "McDonald's", "mcdonalds"),
        ("en", "McDonald's", "McDonald’s"),
        ("en", "Beyoncé", "beyonce"),
        ("en", "café", "cafe\u0301"),
        ("en", "piano", "paino"),
        ("en", "elephant", "elefant"),
        ("en", "Harry Potter", "hary poter"),
        ("en", "❤️", "❤"),
        ("nl", "ijsbeer", "de ĳsberen"),
        ("nl", "kat", "katten"),
        ("nl", "koek", "koekjes"),
        ("nl", "het Rode Kruis", "rood kruis"),
        ("de", "Bär", "baer"),
        ("de", "Baer", "Bär"),
        ("de", "Bär", "bar"),
        ("de", "Fuß", "FUSS"),
        ("de", "Haus", "die Haeuser"),
        ("de", "Rotes Kreuz", "das rote Kreuz"),
    ],
)
def test_a_guess_is_forgiven_its_spelling(code, card, guess):
    assert is_right_guess(guess, card, lexicon(code))


@pytest.mark.parametrize(
    ("code", "card", "guess"),
    [
        pytest.param("en", "bear", "baer", id="no typo under five letters"),
        pytest.param("en", "the bear", "the baer", id="articles add no letters"),
        pytest.param("en", "giraffe", "jirafe", id="one typo under eight"),
        pytest.param("en", "elephant", "elifent", id="two typos at most"),
        pytest.param("en", "horse", "house", id="another real word"),
        pytest.param("en", "ice cream", "ice dream", id="another real word in a phrase"),
        pytest.param("en", "Apollo 13", "apollo 11", id="another number"),
        pytest.param("en", "cat", "is it a cat", id="not the whole message"),
        pytest.param("en", "Harry Potter", "harry", id="half the card"),
        pytest.param("en", "vitamin A", "vitamin", id="a last word is no article"),
        pytest.param("en", "dog", "hond", id="a translation"),
        pytest.param("en", "saw", "see", id="a look-alike's lemma"),
        pytest.param("nl", "koe", "bul", id="a relative in the dictionary"),
        pytest.param("de", "Wein", "weinen", id="a verb that looks like the noun"),
        pytest.param("en", "cat", "", id="nothing"),
        pytest.param("en", "🐱", "🐶", id="another emoji"),
        pytest.param("en", "cat", "cat " * 1024, id="a flood"),
    ],
)
def test_a_wrong_guess_does_not_score(code, card, guess):
    assert not is_right_guess(guess, card, lexicon(code))
