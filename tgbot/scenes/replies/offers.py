"""Replies that ask for a choice: a game to play, a language, which game is meant."""

from collections.abc import Callable, Mapping

from engine import typed
from engine.actions import Leave, Tap
from locales.materials import materials
from locales.text import Text, join, paragraphs
from locales.translator import Translator
from tgbot.scenes.formatter import private_url
from tgbot.scenes.parts import Button, Role, rows_of
from tgbot.scenes.presenter import AnyPresenter
from tgbot.scenes.replies import Reply, labelled, menus


def playable(games: Mapping[str, AnyPresenter], *, in_group: bool) -> Mapping[str, AnyPresenter]:
    return {kind: game for kind, game in games.items() if in_group or game.rules.gathering.lobby}


def with_invitation(t: Translator, message: str, bot: str) -> Reply:
    return Reply(t(message), [[_add_to_group(t, bot)]])


def private_offer(t: Translator, opening: Text, games: Mapping[str, AnyPresenter], bot: str) -> Reply:
    """One tap opens a game in a private room."""
    picker = offer(t, opening, playable(games, in_group=False), menus.NewGame)
    solo = [kind for kind, game in games.items() if game.rules.computer_names][:1]
    alone = [labelled(t, "🤖", "button-alone", menus.PlayAlone(kind)) for kind in solo]
    return picker._replace(keyboard=[*picker.keyboard, alone, [_add_to_group(t, bot)]])


def _add_to_group(t: Translator, bot: str) -> Button:
    return Button(f"➕ {t.plain('button-add-to-group')}", url=f"https://t.me/{bot}?startgroup=play")


def with_private_link(t: Translator, message: str, bot: str) -> Reply:
    return Reply(t(message), [[Button(f"👁 {t.plain('button-private')}", url=private_url(bot))]])


def game_picker(t: Translator, games: Mapping[str, AnyPresenter]) -> Reply:
    return offer(t, t("pick-game"), games, menus.PickGame)


def make_way_question(
    t: Translator,
    games: Mapping[str, AnyPresenter],
    lying: str,
    minutes: int,
    asked: menus.PickGame | menus.NewGame | None,
) -> Reply:
    """It is the picker too, unless they have named a game."""
    presets = asked.presets if isinstance(asked, menus.PickGame) else ""
    picks = [
        labelled(t, game.symbol, f"game-{kind}", menus.PickGame(kind, presets, lying))
        for kind, game in games.items()
        if asked is None or kind == asked.kind
    ]
    return Reply(t("make-way", minutes=minutes), rows_of(picks, 2))


def group_welcome(t: Translator, games: Mapping[str, AnyPresenter]) -> Reply:
    return offer(t, t("welcome-group"), games, menus.NewGame)


def offer(
    t: Translator, opening: Text, games: Mapping[str, AnyPresenter], pick: Callable[[str], Tap]
) -> Reply:
    pitches = [join([title(t, game), t(f"pitch-{kind}")]) for kind, game in games.items()]
    picks = [labelled(t, game.symbol, f"game-{kind}", pick(kind)) for kind, game in games.items()]
    return Reply(paragraphs(opening, *pitches), rows_of(picks, 2))


def title(t: Translator, game: AnyPresenter) -> Text:
    return t("lobby-title", symbol=game.symbol, game=t.plain(f"game-{game.rules.kind}"))


def language_picker(t: Translator, private: bool) -> Reply:
    picks = [Button(box.name, menus.PickLanguage(code)) for code, box in materials().items()]
    return Reply(t("pick-own-language" if private else "pick-group-language"), rows_of(picks, 3))


def game_label(t: Translator, kind: str, group: str) -> str:
    return f"{group} · {t.plain(f'game-{kind}')}"


def addressee_picker(t: Translator, labels: Mapping[str, str], message: int, text: str) -> Reply:
    picks = [Button(label, menus.PickAddressee(game, message)) for game, label in labels.items()]
    return Reply(t("pick-addressee", text=typed.shorten(typed.tidy(text), 60)), rows_of(picks, 1))


def leave_picker(t: Translator, labels: Mapping[str, str]) -> Reply:
    picks = [Button(f"🚪 {label}", Leave(), game=game) for game, label in labels.items()]
    return Reply(t("pick-leave"), rows_of(picks, 1))


def forget_question(t: Translator) -> Reply:
    return Reply(t("forget-question"), [[labelled(t, "🗑", "button-forget", menus.ForgetMe(), Role.DANGER)]])
