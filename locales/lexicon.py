"""The words of a language: which exist, how they inflect and what they are built from.

simplemma's dictionary does most of the work. Each language's folder adds `lexicon.toml`, and `words.txt`
if there is a list of words that simplemma misses. Nothing is read before it is needed.
"""

import threading
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from itertools import islice, product
from pathlib import Path

from locales import FOLDER, read_text, read_toml
from locales.usage import FolderUsage

LONGEST_WORD = 40
MOST_SPELLINGS = 8
MOST_PARTS = 3
# Dictionaries are full of shorter oddities, so a shorter part has to be listed in `short_parts`.
SHORTEST_UNLISTED_PART = 4
SHORTEST_GUESSED_STEM = 5

_loading = threading.Lock()


class FolderLexicon:
    """The engine's `Lexicon`, for the language in one folder."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        settings = read_toml(folder / "lexicon.toml")

        def listed(key: str) -> frozenset[str]:
            return frozenset(settings.get(key, "").split())

        self.articles = listed("articles")
        self.small_words = listed("small_words") | self.articles
        self.sound_hints: Sequence[str] = tuple(settings["sound_hints"])
        self.spellings: Mapping[str, str] = settings.get("spellings", {})
        self._simplemma_code: str = settings["simplemma"]
        self._capitalises_nouns: bool = settings.get("capitalises_nouns", False)
        self._corrections = {word: word for word in listed("uninflected")} | settings.get("corrections", {})
        self._suffixes: Mapping[str, list[str]] = settings.get("suffixes", {})
        self._endings = listed("endings")
        self._verb_like_plural: str = settings.get("verb_like_plural", "")
        self._joints = listed("joints") | {""}
        self._prefixes = listed("prefixes")
        self._short_parts = listed("short_parts")
        self._never_last = listed("never_last")
        self._never_split = listed("never_split")
        self._suffix_proofs: Mapping[str, str] = settings.get("suffix_proofs", {})
        self._verb_endings: Sequence[str] = settings.get("verb_endings", ())
        families = [frozenset(family.split("/")) for family in listed("families")]
        self._family_of = {word: family for family in families for word in family}
        self.usage = FolderUsage(settings, lambda word: self._dictionary.get(word))

    def load(self) -> None:
        _ = self._dictionary, self._extra_words

    @cached_property
    def _dictionary(self) -> Mapping[str, str]:
        """Word to lemma: the dictionary behind simplemma's `low_memory=True`, without its guesswork."""
        with _loading:  # simplemma's cache would let two threads build it twice
            from simplemma.strategies.dictionaries import LOW_MEMORY_DICTIONARY_FACTORY

            return LOW_MEMORY_DICTIONARY_FACTORY.get_dictionary(self._simplemma_code)

    @cached_property
    def _extra_words(self) -> str:
        """Each between two line breaks. As a set, the Dutch list would take 4 MB."""
        path = self._folder / "words.txt"
        return "\n".join(["", *(read_text(path).split() if path.exists() else ()), ""])

    def is_word(self, word: str) -> bool:
        return word in self.small_words or self.simplemma_knows(word) or f"\n{word}\n" in self._extra_words

    def simplemma_knows(self, word: str) -> bool:
        return bool(self._entries(word))

    def lemmas(self, word: str) -> frozenset[str]:
        """The word itself and whatever it may be an inflection of."""
        owner = word.removesuffix("'s")
        found = self._direct_lemmas(owner)
        # One more step down, as the dictionary takes koekjes only as far as koekje.
        further = {
            lemma for form in found - {owner} for lemma in self._direct_lemmas(form) if form.startswith(lemma)
        }
        return frozenset({word, owner} | found | further)

    def pieces(self, word: str) -> frozenset[str]:
        """The word's lemmas and the words it is built from: swim for swimmer, sun for sunflower."""
        found = self._pieces(word, MOST_PARTS)
        return frozenset(found.union(*(self._family_of.get(piece, ()) for piece in found)))

    def _pieces(self, word: str, most_parts: int) -> set[str]:
        lemmas = self.lemmas(word)
        found = set(lemmas)
        if len(word) > LONGEST_WORD or lemmas & self._never_split:
            return found
        found.update(verb for lemma in lemmas for verb in self._verbs_after_a_particle(lemma))
        # An ending must not pass for a part, so an inflected word is split by its lemma.
        bases = {lemma for lemma in lemmas if len(lemma) < len(word)}
        if not self._entries(word) and (parts := self._parts(word, most_parts)):
            # The lemma of an unknown word is a guess, and the s of tafeltennis is no ending.
            found |= {lemma for part in parts for lemma in self.lemmas(part)}
        for base in bases or {word}:
            for root in self._roots(base):
                found |= self.lemmas(root)
            for part in self._parts(base, most_parts):
                found |= self._pieces(part, most_parts - 1) if part in base else {part}
        return found

    def _entries(self, word: str, *, names: bool = True) -> set[str]:
        """The dictionary's lemmas for a word, however it is capitalised or written out."""
        if len(word) > LONGEST_WORD:
            return set()
        keys = set(islice(self._respellings(word), MOST_SPELLINGS))
        if names:
            keys |= {key.capitalize() for key in keys}
        lemmas = [lemma for key in keys if (lemma := self._dictionary.get(key))]
        return {lemma.lower() for lemma in lemmas if names or lemma.islower()}

    def _respellings(self, word: str) -> Iterator[str]:
        """The word as typed, then with ß for ss, ä for ae and so on."""
        swaps = [(plain, letter) for letter, plain in self.spellings.items() if plain in word]
        # All, the first or the last: Großstraße, Fußfessel, Schlossstraße.
        for choices in product(("none", "all", "first", "last"), repeat=len(swaps)):
            spelling = word
            for (plain, letter), choice in zip(swaps, choices, strict=True):
                if choice == "last":
                    spelling = letter.join(spelling.rsplit(plain, 1))
                elif choice != "none":
                    spelling = spelling.replace(plain, letter, 1 if choice == "first" else -1)
            yield spelling

    def _direct_lemmas(self, word: str) -> set[str]:
        if word in self._corrections:
            return {self._corrections[word]}
        if self._capitalises_nouns and self._dictionary.get(word.capitalize()) == word.capitalize():
            return {word}  # Wein is the noun, not a form of weinen
        if lemmas := self._entries(word):
            if word in lemmas:
                lemmas |= self._hidden_singulars(word)
            # The dictionary files some words under a mere relative, such as koe under bul.
            return {lemma for lemma in lemmas if without_accents(lemma[0]) in without_accents(word)}
        return {
            word.removesuffix(ending)
            for ending in self._endings
            if word.endswith(ending) and len(word) - len(ending) >= SHORTEST_GUESSED_STEM
        }

    def _hidden_singulars(self, word: str) -> set[str]:
        """The dictionary has one lemma a word, so the verb katten hides the plural of kat."""
        stem = word.removesuffix(self._verb_like_plural)
        if stem == word or len(stem) < SHORTEST_UNLISTED_PART or word in self._never_split:
            return set()
        singular = stem[:-1] if stem[-1] == stem[-2] else stem
        return {singular} if self._is_part(singular) else set()

    def _roots(self, word: str) -> Iterator[str]:
        """What a suffix was added to, allowing for a doubled consonant (swimmer) or an umlaut (Bäcker)."""
        for suffix, replacements in self._suffixes.items():
            stem = word.removesuffix(suffix)
            if stem == word or len(stem) < 3:
                continue
            if suffix in self._suffix_proofs and word not in self._entries(
                stem + self._suffix_proofs[suffix]
            ):
                continue  # sunny has sunniest, but belly is no kind of bell
            roots = {a + b for a, b in product({stem, without_accents(stem)}, replacements)}
            if stem[-1] == stem[-2] and "" in replacements:
                roots.add(stem[:-1])
            if stem[-2] == stem[-3] and self._verb_endings and self._verb_endings[0] in replacements:
                roots.add(stem[:-2] + stem[-1] + self._verb_endings[0])  # verplegen for verpleegster
            yield from filter(self._is_part, roots)

    def _verbs_after_a_particle(self, word: str) -> Iterator[str]:
        """Wassen for afwassen."""
        verbs = (
            word.removeprefix(particle) for particle in self.usage.particles if word.startswith(particle)
        )
        return filter(self.usage.is_infinitive, verbs)

    def _parts(self, word: str, most_parts: int) -> set[str]:
        """The halves of a compound. The likeliest reading wins: sun-glass, not sung-lass."""
        if most_parts < 2:
            return set()
        readings: list[tuple[tuple[int, bool, bool, int], set[str]]] = []
        for cut in range(2, len(word) - 1):
            head, tail = word[:cut], word[cut:]
            if tail in self._never_last or not self._is_part(tail):
                continue
            if (firsts := self._first_parts(head)) or head in self._prefixes:
                plain_halves = any(map(self._is_lemma, firsts)) + self._is_lemma(tail)
                # Back-seat, not backs-eat.
                plain_head = any(self._is_lemma(head.removesuffix(joint)) for joint in self._joints)
                if head in self.small_words and not self._is_part(head):
                    firsts = set()  # the ein of Einhorn is no Ei with a joint
                rank = (plain_halves, plain_head, tail in self._short_parts, len(tail))
                readings.append((rank, firsts | {tail}))
        return max(readings, key=lambda reading: reading[0])[1] if readings else set()

    def _is_lemma(self, word: str) -> bool:
        return word in self._direct_lemmas(word)

    def _first_parts(self, head: str) -> set[str]:
        """The word that opens a compound, without its joint: zon in zonnebloem."""
        stems = {head.removesuffix(joint) for joint in self._joints}
        undoubled = {stem[:-1] for stem in stems - {head} if stem[-2:] == stem[-1:] * 2}
        firsts = set(filter(self._is_part, stems | undoubled))
        # It may be a verb's stem even where it is a noun too: spielen in Spielplatz.
        verbs = {lemma for first in firsts - self._corrections.keys() for lemma in self._entries(first)}
        return firsts | verbs

    def _is_part(self, word: str) -> bool:
        if word in self._short_parts or word in self._corrections:
            return True
        if len(word) < SHORTEST_UNLISTED_PART or word in self.small_words:
            return False
        lemmas = self._entries(word, names=self._capitalises_nouns)
        return any(len(lemma) >= SHORTEST_UNLISTED_PART or lemma in self._short_parts for lemma in lemmas)


def without_accents(word: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))


@cache
def lexicon(code: str) -> FolderLexicon:
    """The lexicon of a language. Its dictionary is loaded on first use, or by `warm_up`."""
    if not code.isidentifier() or not (FOLDER / code / "lexicon.toml").is_file():
        raise LookupError(f"There is no lexicon for the language {code!r}.")
    return FolderLexicon(FOLDER / code)


@cache
def warm_up_in_background(code: str) -> None:
    """For a language that is about to be played in. One that nobody plays in costs no memory."""
    threading.Thread(target=warm_up, args=([code],), daemon=True).start()


def warm_up(codes: Iterable[str]) -> None:
    """Load the dictionaries now, so that no player waits for them. Safe to call from any thread."""
    for code in codes:
        lexicon(code).load()
