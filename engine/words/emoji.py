"""Tells emoji from writing, including writing that is dressed up as emoji."""

import unicodedata

import regex

_GRAPHEME = regex.compile(r"\X")
_FLAG_LETTER = regex.compile(r"\p{Regional_Indicator}")
_EMOJI = regex.compile(r"[\p{Extended_Pictographic}\p{Regional_Indicator}\N{COMBINING ENCLOSING KEYCAP}]")
_VARIATION = regex.compile(r"[\p{Variation_Selector}\p{Emoji_Modifier}]")
_WRITING = regex.compile(
    r"[\p{L}\p{N}"
    r"\u249c-\u24e9\U0001f100-\U0001f1ad\U0001f200-\U0001f2ff"  # boxed and circled: 🅰 🆗 Ⓜ 🈵
    r"©®™㊗㊙🔟🔠🔡🔢🔤🔙🔚🔛🔜🔝🏧🚾]"
)
# Any other pair of regional indicators shows as two letters.
_FLAGS = regex.compile(
    "A[CDEFGILMOQRSTUWXZ]|B[ABDEFGHIJLMNOQRSTVWYZ]|C[ACDFGHIKLMNOPQRUVWXYZ]|D[EGJKMOZ]|E[ACEGHRSTU]"
    "|F[IJKMOR]|G[ABDEFGHILMNPQRSTUWY]|H[KMNRTU]|I[CDELMNOQRST]|J[EMOP]|K[EGHIMNPRWYZ]|L[ABCIKRSTUVY]"
    "|M[ACDEFGHKLMNOPQRSTUVWXYZ]|N[ACEFGILOPRUZ]|OM|P[AEFGHKLMNRSTWY]|QA|R[EOSUW]"
    "|S[ABCDEGHIJKLMNORSTVXYZ]|T[ACDFGHJKLMNORTVWZ]|U[AGMNSYZ]|V[ACEGINU]|W[FS]|XK|Y[ET]|Z[AMW]"
)


def has_writing(text: str) -> bool:
    """Letters, digits or emoji that spell. Flags and punctuation are no writing."""
    if _WRITING.search(text):
        return True
    for grapheme in set(_GRAPHEME.findall(text)):
        letters = "".join(unicodedata.name(letter)[-1] for letter in _FLAG_LETTER.findall(grapheme))
        if letters and not _FLAGS.fullmatch(letters):
            return True
    return False


def distinct_emoji(text: str) -> set[str]:
    """A family or a flag is one emoji, and skin tone makes no difference."""
    return {_VARIATION.sub("", grapheme) for grapheme in _GRAPHEME.findall(text) if _EMOJI.search(grapheme)}
