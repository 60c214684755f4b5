"""The replies of /settings: a group's standing choices, which its admins make in private."""

from collections.abc import Mapping
from enum import StrEnum

from engine import typed
from locales.text import Piece, Text, join, paragraphs
from locales.translator import Translator
from tgbot.scenes.formatter import GROUP_SETTINGS, private_url
from tgbot.scenes.parts import Button, Role, Row, rows_of
from tgbot.scenes.replies import Reply, labelled, paged
from tgbot.scenes.replies.menus import SettingsTap

SYMBOLS = {"admins_host": "🎩", "packs_only": "🗂", "screening": "🧐", "pins": "📌"}
_A_PAGE = 6
_LONGEST_LABEL = 28


class Do(StrEnum):
    """What a `SettingsTap` asks for. Buttons carry these words, so they are short."""

    SHOW = "show"
    ON = "on"
    OFF = "off"
    KEPT_OUT = "kept"
    LET_IN = "in"
    PEOPLE = "who"
    KEEP_OUT = "out"
    WRITTEN = "texts"
    DISCARD = "del"
    ASK_ERASE = "ask"
    ERASE = "erase"


class SettingsMenu:
    def __init__(self, t: Translator, room: int, title: str) -> None:
        self._t, self._room, self._title = t, room, title

    def main(self, switches: Mapping[str, bool], note: Piece = "") -> Reply:
        t, toggles = self._t, []
        for name, on in switches.items():
            label = f"{SYMBOLS[name]} {t.plain(f'setting-group-{name}', value=int(on))}"
            toggles.append(Button(label, self._tap(Do.OFF if on else Do.ON, name)))
        pages = [
            labelled(t, "⛔", "button-kept-out", self._tap(Do.KEPT_OUT)),
            labelled(t, "📖", "button-written", self._tap(Do.WRITTEN)),
            labelled(t, "🗑", "button-erase", self._tap(Do.ASK_ERASE)),
        ]
        return self._reply(paragraphs(note, t("settings-about")), rows_of([*toggles, *pages], 1))

    def kept_out(self, names: Mapping[int, str], page: int) -> Reply:
        labels = {str(account): f"↩️ {name}" for account, name in reversed([*names.items()])}
        add = labelled(self._t, "➕", "button-keep-out", self._tap(Do.PEOPLE))
        text = self._t("settings-kept-out", count=len(names))
        return self._list(text, labels, Do.LET_IN, Do.KEPT_OUT, page, add)

    def people(self, names: Mapping[int, str], page: int) -> Reply:
        labels = {str(account): f"⛔ {name}" for account, name in names.items()}
        text = self._t("settings-people", count=len(names))
        return self._list(text, labels, Do.KEEP_OUT, Do.PEOPLE, page)

    def written(self, texts: Mapping[str, str], page: int) -> Reply:
        # In a button's data, a colon separates the fields.
        labels = {item.replace(":", "."): f"❌ {text}" for item, text in texts.items()}
        return self._list(self._t("settings-written", count=len(texts)), labels, Do.DISCARD, Do.WRITTEN, page)

    def erase_question(self) -> Reply:
        erase = labelled(self._t, "🗑", "button-erase", self._tap(Do.ERASE), Role.DANGER)
        return self._reply(self._t("settings-erase-question"), [[erase], [self._back()]])

    def _list(
        self, text: Text, labels: Mapping[str, str], do: Do, turn: Do, page: int, *more: Button
    ) -> Reply:
        every = [(label, self._tap(do, key, at // _A_PAGE)) for at, (key, label) in enumerate(labels.items())]
        shown, turns = paged(every, _A_PAGE, page, lambda to: self._tap(turn, page=to))
        keys = [Button(typed.shorten(label, _LONGEST_LABEL), tap) for label, tap in shown]
        in_full = join(label.partition(" ")[2] for label, _ in shown if len(label) > _LONGEST_LABEL)
        return self._reply(paragraphs(text, in_full), [*rows_of([*keys, *more], 1), [*turns, self._back()]])

    def _back(self) -> Button:
        return labelled(self._t, "⚙️", "button-pack-back", self._tap(Do.SHOW))

    def _tap(self, do: Do, value: str = "", page: int = 0) -> SettingsTap:
        return SettingsTap(self._room, do, value, page)

    def _reply(self, text: Text, rows: list[Row]) -> Reply:
        return Reply(join([self._t("settings-title", group=self._title), text]), rows)


def way_there(t: Translator, room: int, bot: str) -> Reply:
    link = Button(f"⚙️ {t.plain('button-settings')}", url=private_url(bot, f"{GROUP_SETTINGS}{room}"))
    return Reply(t("settings-in-private"), [[link]])
