"""Does a message name the card?"""

from itertools import product

import regex
from rapidfuzz.distance import OSA

from engine.words.lexicon import Lexicon
from engine.words.text import bare, plain_spellings, words

# Articles and endings can make a right guess longer than its card, but not by more than this.
_SPARE_LETTERS = 20
_NUMBER = regex.compile(r"\d+")


def is_right_guess(guess: str, card: str, lexicon: Lexicon) -> bool:
    """The whole message must be the card, give or take spelling, articles, inflection and a typo."""
    guessed, wanted = words(guess), words(card)
    if not wanted:
        return bool(card.strip()) and _symbols(guess) == _symbols(card)
    if not guessed or len("".join(guessed)) > 2 * len("".join(wanted)) + _SPARE_LETTERS:
        return False
    core = _without_articles(wanted, lexicon)
    typos = _typos_forgiven(len(bare("".join(core))))
    readings = product((guessed, _without_articles(guessed, lexicon)), (wanted, core))
    return any(
        _is_inflection(said, meant, lexicon) or _is_typo(said, meant, typos, lexicon)
        for said, meant in readings
    )


def _symbols(text: str) -> str:
    return "".join(text.replace("\N{VARIATION SELECTOR-16}", "").split())


def _without_articles(phrase: list[str], lexicon: Lexicon) -> list[str]:
    """The last word is never an article: vitamin A keeps its A."""
    return [word for word in phrase[:-1] if word not in lexicon.articles] + phrase[-1:]


def _typos_forgiven(letters: int) -> int:
    return 0 if letters < 5 else 1 if letters < 8 else 2


def _is_inflection(said: list[str], meant: list[str], lexicon: Lexicon) -> bool:
    """The same phrase, either word by word or run together with only its end inflected."""
    if _forms(said, lexicon) & _forms(meant, lexicon):
        return True
    return len(said) == len(meant) and all(
        _forms([one], lexicon) & _forms([other], lexicon) for one, other in zip(said, meant, strict=True)
    )


def _forms(phrase: list[str], lexicon: Lexicon) -> set[str]:
    start = "".join(phrase[:-1])
    forms = {start + lemma for lemma in lexicon.lemmas(phrase[-1])} | lexicon.lemmas("".join(phrase))
    return {plain for form in forms for plain in plain_spellings(form, lexicon)}


def _is_typo(said: list[str], meant: list[str], typos: int, lexicon: Lexicon) -> bool:
    guess, card = "".join(said), "".join(meant)
    spellings = product(plain_spellings(guess, lexicon), plain_spellings(card, lexicon))
    if all(OSA.distance(one, other, score_cutoff=typos) > typos for one, other in spellings):
        return False
    if _NUMBER.findall(guess) != _NUMBER.findall(card):
        return False  # Apollo 11 is no slip for Apollo 13
    on_card = {bare(word) for word in meant}
    return any(bare(word) not in on_card and not lexicon.is_word(word) for word in said)
