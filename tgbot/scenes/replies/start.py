"""The start page's own screens."""

from collections.abc import Mapping
from enum import StrEnum, auto

from locales.text import paragraphs
from locales.translator import Translator
from tgbot.scenes.parts import Button, Role, Row
from tgbot.scenes.presenter import AnyPresenter
from tgbot.scenes.replies import Reply, labelled, offers
from tgbot.scenes.replies.menus import Enter, PickGame, Resume, Visit


class Where(StrEnum):
    """What a `Visit` shows."""

    HOME = ""
    CODE = auto()
    RETURNING = auto()
    RULES = auto()
    PACKS = auto()
    UPLOAD = auto()
    RECORD = auto()
    WORDS = auto()
    LANGUAGE = auto()
    FORGET = auto()


class Way(StrEnum):
    """How someone wants to `Enter`."""

    PLAY = auto()
    WATCH = auto()  # as the big screen
    RETURN = auto()  # to the seat that has their name
    NAMESAKE = auto()  # beside it
    WAIT = auto()
    GIVE_UP = auto()


def home(t: Translator, games: Mapping[str, AnyPresenter]) -> Reply:
    """If no game can be opened here, the page only takes a code."""
    games = offers.playable(games, in_group=False)
    return offers.offer(t, t("start-pick"), games, PickGame) if games else Reply(t("start-only-joins"))


def ways_back(t: Translator, running: Mapping[str, tuple[str, str]]) -> list[Row]:
    """By id, each game's kind and title."""
    return [
        [Button(f"▶️ {offers.game_label(t, *about)}", Resume(game), Role.PRIMARY)]
        for game, about in running.items()
    ]


def more(t: Translator) -> Row:
    return [
        labelled(t, "📖", "button-how-to-play", Visit(Where.RULES)),
        labelled(t, "🗂", "button-pack-list", Visit(Where.PACKS)),
        labelled(t, "🏆", "button-leaderboard", Visit(Where.RECORD)),
        labelled(t, "🌐", "button-language", Visit(Where.LANGUAGE)),
        labelled(t, "🗑", "button-forget-me", Visit(Where.FORGET)),
    ]


def to_home(t: Translator) -> Row:
    return [labelled(t, "🏠", "button-start-page", Visit())]


def with_dictionary(t: Translator, record: Reply) -> Reply:
    return record._replace(keyboard=[[labelled(t, "📚", "button-dictionary", Visit(Where.WORDS))]])


def door(t: Translator, game: AnyPresenter) -> Reply:
    """It names nobody, since the code may have been guessed."""
    play = labelled(t, "🙋", "button-join", Enter(Way.PLAY), Role.PRIMARY)
    watch = labelled(t, "📺", "page-big-screen", Enter(Way.WATCH))
    return Reply(paragraphs(offers.title(t, game), t(f"pitch-{game.rules.kind}")), [[play], [watch]])


def same_person(t: Translator, name: str) -> Reply:
    back = labelled(t, "▶️", "button-thats-me", Enter(Way.RETURN), Role.PRIMARY)
    other = labelled(t, "🙋", "button-namesake", Enter(Way.NAMESAKE))
    return Reply(t("start-same-person", name=name), [[back], [other]])


def waiting(t: Translator) -> Reply:
    return Reply(t("start-waiting"), [[labelled(t, "✖️", "button-close", Enter(Way.GIVE_UP))]])
