"""The replies of /pack: a person's own packs of cards and tasks."""

import re
import zlib
from collections.abc import Mapping, Sequence
from enum import StrEnum, auto

from engine import typed
from engine.actions import UsePack
from locales.text import NOTHING, Text, join, link, paragraphs
from locales.translator import Translator
from tgbot.lists.limits import LONGEST_ITEM
from tgbot.lists.reading import Reading
from tgbot.presentation.state import PackEntry
from tgbot.scenes.formatter import share_url
from tgbot.scenes.parts import Button, Role, Row, rows_of
from tgbot.scenes.presenter import AnyPresenter
from tgbot.scenes.replies import Reply, labelled, paged
from tgbot.scenes.replies.menus import ListPacks, PackTap

_PACKS_A_PAGE = 7
ITEMS_A_PAGE = 8
_PICKS_A_ROW = 5
_EXAMPLES = 3
_QUOTED = 30


class Do(StrEnum):
    """What a `PackTap` asks for. Buttons carry these words."""

    SHOW = auto()
    ADD = auto()
    READ = auto()
    TITLE = auto()
    KIND = auto()
    RENAME = auto()
    BROWSE = auto()
    TAKE_OUT = auto()
    EXPORT = auto()
    SHARE = auto()
    ASK_DELETE = auto()
    DELETE = auto()


def listing(
    t: Translator, packs: Sequence[PackEntry], games: Mapping[str, AnyPresenter], page: int = 0
) -> Reply:
    shown, turns = paged(packs, _PACKS_A_PAGE, page, ListPacks)
    rows = [[Button(f"{games[p.kind].symbol} {p.name} ({p.size})", PackTap(Do.SHOW, p.id))] for p in shown]
    new = labelled(t, "➕", "button-pack-new", PackTap(Do.ADD))
    return Reply(t("packs-title", count=len(packs)), [*rows, [new, *turns]])


def details(
    t: Translator,
    pack: PackEntry,
    items: Sequence[str],
    games: Mapping[str, AnyPresenter],
    just_read: Reading | None = None,
    lobby: str | None = None,  # the id of a game that they are setting up, and that it suits
) -> Reply:
    """A list that has just been read also says what was left out, and asks about a title that it may have."""
    garbled = just_read.garbled if just_read else []
    holds = t(f"pack-holds-{pack.kind}", count=pack.size)
    text = paragraphs(
        join([t("pack-title", name=pack.name), holds, _examples(items)]),
        _left_out(t, just_read) if just_read else "",
        t("pack-garbled", count=len(garbled), texts=_some(garbled)) if garbled else "",
        "" if lobby else t("pack-how-to-use"),
    )
    offers = []
    if lobby:
        label = f"📃 {t.plain('button-play-with', count=pack.size)}"
        offers.append(Button(label, UsePack(pack.id), Role.PRIMARY, lobby))
    if just_read and not just_read.titles and just_read.items == items and pack.size > 1:
        tap = PackTap(Do.TITLE, pack.id, str(pack.size))
        offers.append(labelled(t, "🏷", "button-pack-title", tap, text=_quoted(items[0])))
    for kind, game in games.items():
        if game.rules.setup.packs and kind != pack.kind:
            tap = PackTap(Do.KIND, pack.id, kind)
            offers.append(labelled(t, game.symbol, "button-pack-kind", tap, game=t.plain(f"game-{kind}")))
    actions = [
        labelled(t, "➕", "button-pack-add", PackTap(Do.ADD, pack.id)),
        *([labelled(t, "❌", "button-pack-take-out", PackTap(Do.BROWSE, pack.id))] if pack.size > 1 else []),
        labelled(t, "✏️", "button-pack-rename", PackTap(Do.RENAME, pack.id)),
        labelled(t, "🔗", "button-pack-share", PackTap(Do.SHARE, pack.id)),
        labelled(t, "📤", "button-pack-export", PackTap(Do.EXPORT, pack.id)),
        labelled(t, "🗑", "button-pack-delete", PackTap(Do.ASK_DELETE, pack.id)),
        labelled(t, "🗂", "button-pack-list", ListPacks()),
    ]
    return Reply(text, [*rows_of(offers, 1), *rows_of(actions, 2)])


def _left_out(t: Translator, read: Reading) -> Text:
    lines = [
        t("pack-left-titles", count=len(read.titles), texts=_some(read.titles)) if read.titles else "",
        t("pack-left-doubles", count=len(read.doubles), texts=_some(read.doubles)) if read.doubles else "",
        t("pack-left-long", count=len(read.too_long), texts=_some(read.too_long), longest=LONGEST_ITEM)
        if read.too_long
        else "",
    ]
    return join([t("pack-left-out"), *lines]) if any(lines) else NOTHING


def question(t: Translator, readings: Sequence[Reading], draft: str) -> Reply:
    """`draft` names the list that this is about, in case another is sent before it is answered."""
    options = []
    for number, read in enumerate(readings, start=1):
        way = t(f"pack-way-{read.way}", number=number, count=len(read.items))
        options.append(join([join([way, _quoted(read.label)], " · "), _examples(read.items)]))
    picks = [Button(str(place + 1), PackTap(Do.READ, draft, str(place))) for place in range(len(readings))]
    return Reply(paragraphs(t("pack-question"), *options), rows_of(picks, _PICKS_A_ROW))


def browsing(t: Translator, pack: PackEntry, items: Sequence[str], page: int, taken: str = "") -> Reply:
    """One page of a pack's items, to take out. `taken` is the one that has just gone."""
    shown, turns = paged(items, ITEMS_A_PAGE, page, lambda to: PackTap(Do.BROWSE, pack.id, str(to)))
    text = paragraphs(t("pack-taken-out", text=taken) if taken else "", t("pack-take-out", name=pack.name))
    return _take_out(t, pack, text, shown, turns)


def search(t: Translator, pack: PackEntry, items: Sequence[str], wanted: str) -> Reply:
    """The shortest come first, so an item that was typed in full is always among them."""
    part = typed.tidy(wanted).casefold()
    found = sorted((item for item in items if part in item.casefold()), key=len)
    return _take_out(t, pack, t("pack-found", count=len(found), text=_quoted(typed.tidy(wanted))), found, [])


def mark_of(item: str) -> str:
    """What a button names an item by. An item's place would pass to the next one at a double tap."""
    return str(zlib.crc32(item.encode()))


def _take_out(t: Translator, pack: PackEntry, text: Text, items: Sequence[str], turns: Row) -> Reply:
    rows = [
        [Button(f"❌ {item}", PackTap(Do.TAKE_OUT, pack.id, mark_of(item)))] for item in items[:ITEMS_A_PAGE]
    ]
    close = labelled(t, "✖️", "button-close", PackTap(Do.SHOW, pack.id))
    return Reply(text, [*rows, [*turns, close]])


def prompt(t: Translator, text: Text) -> Reply:
    return Reply(text, [[labelled(t, "✖️", "button-close", ListPacks())]])


def sharing(t: Translator, pack: PackEntry, url: str) -> Reply:
    share = Button(f"🔗 {t.plain('button-share')}", url=share_url(url, pack.name))
    return Reply(t("pack-share", name=pack.name, link=link(url)), [[share], [_back(t, pack)]])


def delete_question(t: Translator, pack: PackEntry) -> Reply:
    delete = labelled(t, "🗑", "button-pack-delete", PackTap(Do.DELETE, pack.id), Role.DANGER)
    return Reply(t("pack-delete-question", name=pack.name), [[_back(t, pack), delete]])


def export(t: Translator, pack: PackEntry, items: Sequence[str]) -> Reply:
    name = re.sub(r"[^\w ()-]+", "", pack.name).strip() or "pack"
    content = "\n".join([t.plain(f"pack-column-{pack.kind}"), *items])
    return Reply(t("pack-title", name=pack.name), file=(f"{name}.xlsx", content))


def _examples(items: Sequence[str]) -> Text:
    return join(f"• {item}" for item in items[:_EXAMPLES])


def _some(texts: Sequence[str]) -> Text:
    return join([*map(_quoted, texts[:_EXAMPLES]), "…" if len(texts) > _EXAMPLES else ""], " · ")


def _quoted(text: str) -> str:
    return typed.shorten(text, _QUOTED)


def _back(t: Translator, pack: PackEntry) -> Button:
    return labelled(t, "✖️", "button-pack-back", PackTap(Do.SHOW, pack.id))
