"""A local Bot API server, and a page to play on it."""
