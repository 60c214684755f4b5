"""Wordforge: invent a word for a secret task, then match the others' words to theirs."""
