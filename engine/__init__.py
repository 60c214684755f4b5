"""The rules of the games. No I/O, clock, Telegram or wording."""
