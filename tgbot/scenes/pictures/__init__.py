"""What a picture shows, and `draw` to make it a photo. Pillow loads on first use, to keep start-up light."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO


@dataclass(frozen=True)
class WordRow:
    name: str
    colour: int  # red, blue, green, yellow, purple, orange, brown, and round again
    word: str
    fallback: str  # stands in for a name of which nothing can be drawn


@dataclass(frozen=True)
class WordsPicture:
    """A round's words as letter tiles, each under its inventor's name."""

    title: str
    rows: tuple[WordRow, ...]


@dataclass(frozen=True)
class StandingRow:
    place: int
    name: str
    colour: int
    rounds: tuple[int, ...]
    total: int
    detail: str
    fallback: str


@dataclass(frozen=True)
class ResultPicture:
    """A game's standings, with points per round and its awards. Empty texts take no room."""

    title: str
    headline: str
    round_labels: tuple[str, ...]
    total_label: str
    rows: tuple[StandingRow, ...]
    awards: tuple[tuple[str, str], ...] = ()  # a title and a detail each


@dataclass(frozen=True)
class QrPicture:
    url: str
    title: str


Picture = WordsPicture | ResultPicture | QrPicture

# More threads would only contend with the event loop, and each would keep its own fonts and freed memory.
PAINTER = ThreadPoolExecutor(1, "pictures")


@lru_cache(maxsize=4)  # in a private room every player is sent the same one
def draw(picture: Picture) -> bytes:
    """The picture as a JPEG. Safe to call from several threads at once."""
    from tgbot.scenes.pictures.qr import draw_qr
    from tgbot.scenes.pictures.result import draw_result
    from tgbot.scenes.pictures.words import draw_words

    match picture:
        case WordsPicture():
            image = draw_words(picture)
        case ResultPicture():
            image = draw_result(picture)
        case QrPicture():
            image = draw_qr(picture)
    file = BytesIO()
    # Telegram makes a JPEG of any photo, and a PNG takes several times as long to write.
    image.save(file, "JPEG", quality=85)
    return file.getvalue()


async def draw_aside(picture: Picture) -> bytes:
    return await asyncio.get_running_loop().run_in_executor(PAINTER, draw, picture)


def drawable(text: str) -> str:
    """The text on one line, without what cannot be drawn; empty if that leaves no letter or digit."""
    from tgbot.scenes.pictures.lettering import clean

    return clean(text)
