"""The rules of the games: no I/O, clock, Telegram or wording. `engine.play` is the way in."""
