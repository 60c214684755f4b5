"""The games that this process has lately read or committed, so that it need not parse them again."""

from cachetools import LRUCache

from tgbot.store.documents import AnyStoredGame, DocumentT

_MOST = 256  # at 35 KB each. One core serves about as many in active play


class Latest:
    """A game counts only if Redis still holds the same bytes, so other replicas cannot make it wrong."""

    def __init__(self) -> None:
        self._games: LRUCache[str, tuple[bytes, AnyStoredGame]] = LRUCache(_MOST)

    def note(self, name: str, raw: bytes, stored: AnyStoredGame) -> None:
        self._games[name] = raw, stored

    def read(self, name: str, raw: bytes) -> AnyStoredGame:
        """Not to be changed. After the reader's next `await`, a transaction may have taken and changed it."""
        known_raw, known = self._games.get(name) or (b"", None)
        if known is None or known_raw != raw:
            self.note(name, raw, known := AnyStoredGame.parse(raw))
        return known

    def take(self, model: type[DocumentT], name: str, raw: bytes) -> DocumentT:
        """To be changed. Only a commit brings it back, so work that fails leaves no trace here."""
        known_raw, known = self._games.pop(name, None) or (b"", None)
        return known if known_raw == raw and isinstance(known, model) else model.parse(raw)
