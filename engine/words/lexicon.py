"""What the checks need to know of a language."""

from collections.abc import Mapping, Sequence
from typing import Protocol


class Lexicon(Protocol):
    """Words go in and come out in lower case, with composed accents and straight apostrophes."""

    @property
    def articles(self) -> frozenset[str]: ...

    @property
    def small_words(self) -> frozenset[str]:
        """Articles, pronouns, prepositions and the like: words that give nothing away."""

    @property
    def sound_hints(self) -> Sequence[str]:
        """Phrases such as "rhymes with"."""

    @property
    def spellings(self) -> Mapping[str, str]:
        """Letters that may be written out, such as ä as ae."""

    def is_word(self, word: str) -> bool: ...

    def lemmas(self, word: str) -> frozenset[str]:
        """The word itself and whatever it may be an inflection of."""

    def pieces(self, word: str) -> frozenset[str]:
        """The word's lemmas and the words it is built from: swim for swimmer, sun for sunflower."""
