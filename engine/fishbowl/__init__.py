"""Fishbowl: two teams guess the same cards three times, from ever poorer clues."""
