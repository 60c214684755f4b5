"""The files that people and the bot have sent, and the paths at which the bot downloads them."""

from typing import NamedTuple

from tgbot.playground.botapi.calls import ApiError, Json

MAX_DOWNLOAD = 20 * 2**20
PLACEHOLDER = {"file_id": "file", "file_unique_id": "file"}  # for a photo or a sticker, which no bot fetches


class Document(NamedTuple):
    name: str
    content: bytes


class Files:
    def __init__(self) -> None:
        self._by_id: dict[str, Document] = {}
        self._by_path: dict[str, Document] = {}

    def add(self, document: Document) -> Json:
        """Keep it, and return what a message says of it."""
        file_id = f"file_{len(self._by_id)}"
        self._by_id[file_id] = document
        return {**self._describe(file_id), "file_name": document.name}

    def prepare(self, file_id: str) -> Json:
        if file_id not in self._by_id:
            raise ApiError(400, "invalid file_id")
        if len(self._by_id[file_id].content) > MAX_DOWNLOAD:
            raise ApiError(400, "file is too big")
        path = f"documents/{file_id}"
        self._by_path[path] = self._by_id[file_id]
        return {**self._describe(file_id), "file_path": path}

    def download(self, path: str) -> bytes:
        if path not in self._by_path:
            raise ApiError(404)
        return self._by_path[path].content

    def _describe(self, file_id: str) -> Json:
        size = len(self._by_id[file_id].content)
        return {"file_id": file_id, "file_unique_id": f"unique_{file_id}", "file_size": size}
