"""What each tap on the start page leads to."""

import contextlib

from engine.actions import Tap, UsePack
from engine.memory import Memory
from engine.notices import Reason, Refused
from locales import LANGUAGES
from tgbot.dialogues import records
from tgbot.scenes import buttons as taps
from tgbot.scenes.formatter import SHARED_PACK
from tgbot.scenes.presenters import PRESENTERS
from tgbot.scenes.replies import Reply, menus, notice_text, offers, rulebook, start
from tgbot.scenes.replies.own_packs import Do
from tgbot.scenes.replies.start import Way, Where
from tgbot.service import browsers, forgetting, people
from tgbot.service.rate_limit import RateLimited
from tgbot.store.documents import AnyStoredGame
from tgbot.web import limits
from tgbot.web.access import Kind
from tgbot.web.renderer import Json
from tgbot.web.start import entering, lists
from tgbot.web.start.visitor import Visitor, buttons, shown, to_seat

LABELS = ("busy", "code", "file", "join", "name", "offline", "send", "too-large", "type-here")
_TAPS = {kind.__name__: kind for kind in (*menus.MenuTap.__subclasses__(), UsePack)}


async def answer(visitor: Visitor) -> Json:
    """A refusal leaves the page as it is. One that is still blank, or waits for the host, goes home."""
    person, form = await visitor.uow.person(visitor.account), visitor.form
    visitor.language = person.language or visitor.language
    await browsers.note_visit(visitor.uow, visitor.account)
    tap = taps.decode(form.data, _TAPS)
    try:
        page = await (_follow(visitor, tap) if form.data else lists.take(visitor))
    except RateLimited:
        page = {"notice": visitor.t.plain("slow-down")}
    except Refused as refused:
        is_blank = isinstance(tap, menus.Visit) and tap.page != Where.CODE
        page = await _home(visitor) if is_blank or tap == menus.Enter(Way.WAIT) else {}
        page["notice"] = str(notice_text(visitor.t, refused.notice))
    t = visitor.t
    if "screen" in page and "more" not in page:
        back = {} if isinstance(tap, menus.Enter) else await _running(visitor)
        page["more"] = buttons(
            [*start.ways_back(t, _titles(back)), *([] if "waits" in page else [start.to_home(t)])]
        )
    labels = {name: t.plain(f"page-{name}") for name in LABELS}
    return {"name": person.name or "", **page, "labels": {"language": visitor.language, **labels}}


async def _follow(visitor: Visitor, tap: Tap | None) -> Json:
    match tap:
        case menus.Visit(page):
            return await _visit(visitor, page)
        case menus.PickGame(kind) if kind in PRESENTERS:
            return await entering.open_game(visitor, tap)
        case menus.Enter(Way.GIVE_UP):
            with contextlib.suppress(Refused):
                await entering.give_up(visitor)
            return await _home(visitor)
        case menus.Enter(way):
            return await entering.enter(visitor, way)
        case menus.Resume(game) if found := (await _running(visitor)).get(game):
            stored, account = found
            stored.presentation.panels.pop(account, None)  # the one that led here
            return to_seat(stored, account)
        case menus.PickRules(page) if page in rulebook.rule_pages(PRESENTERS):
            return await _rules(visitor, page)
        case menus.PickLanguage(code) if code in LANGUAGES:
            visitor.store_within(limits.STORED)
            await people.set_language(visitor.uow, visitor.account, code)
            visitor.language = code
            return await _home(visitor)
        case menus.ListPacks() | menus.PackTap():
            return await lists.tap(visitor, tap)
        case UsePack():
            return await lists.play_with(visitor, tap)
        case menus.ForgetMe():
            return await _forget(visitor)
    raise Refused(Reason.STALE)


async def _visit(visitor: Visitor, page: str) -> Json:
    uow, t = visitor.uow, visitor.t
    match page:
        case Where.CODE:
            return await entering.door(visitor)
        case Where.RETURNING:
            return await entering.enter(visitor, Way.PLAY)
        case Where.RULES:
            return await _rules(visitor)
        case Where.PACKS:
            return await lists.tap(visitor, menus.ListPacks())
        case Where.UPLOAD:
            return await lists.tap(visitor, menus.PackTap(Do.ADD))
        case Where.RECORD:
            return shown(start.with_dictionary(t, await records.own_record(uow, visitor.account, t)))
        case Where.WORDS:
            room = (await uow.person(visitor.account)).private_room
            return shown(records.dictionary(t, await uow.memory(room) if room else Memory()))
        case Where.LANGUAGE:
            return shown(offers.language_picker(t, private=True))
        case Where.FORGET:
            return shown(offers.forget_question(t))
    if page.startswith(SHARED_PACK):
        return await lists.follow_link(visitor, page.removeprefix(SHARED_PACK))
    return await _home(visitor)


async def _home(visitor: Visitor) -> Json:
    t, opens = visitor.t, visitor.settings.allowed_chats is None
    page = shown(start.home(t, PRESENTERS if opens else {}), ["name", "code"] if opens else ["code"])
    back = start.ways_back(t, _titles(await _running(visitor)))
    return page | {"back": buttons(back), "more": buttons([start.more(t)])}


async def _rules(visitor: Visitor, page: str = "") -> Json:
    """Without a page, the rules of the game that they are in, as it is being played."""
    stored = next((stored for stored, _ in (await _running(visitor)).values()), None)
    in_use = stored.game.settings if stored else None
    own = rulebook.page_for(stored.rules, stored.game.settings) if stored else next(iter(PRESENTERS))
    return shown(rulebook.rules(visitor.t, PRESENTERS, page or own, in_use, in_chat=False))


async def _forget(visitor: Visitor) -> Json:
    if (seat := await _last_seat(visitor)) and seat[1] != visitor.account:
        await forgetting.forget_in(visitor.uow, seat[1], seat[0].room.id)
    await forgetting.forget(visitor.uow, visitor.account)
    home = buttons([start.to_home(visitor.t)])
    return shown(Reply(visitor.t("forgotten"))) | {"forgotten": True, "name": "", "more": home}


async def _last_seat(visitor: Visitor) -> tuple[AnyStoredGame, int] | None:
    """The game and the account of the seat link that the page holds, which may be another browser's."""
    if (linked := await visitor.linked(Kind.SEAT)) is None:
        return None
    stored, account = linked
    return linked if any(p.account == account and p.in_browser for p in stored.game.players) else None


async def _running(visitor: Visitor) -> dict[str, tuple[AnyStoredGame, int]]:
    """By id, the games that they can go back to, the latest first, each with who they are there."""
    account, last = visitor.account, await _last_seat(visitor)
    own = [
        (stored, account)
        for stored in reversed(await people.playing(visitor.uow, account))
        if stored.presentation.keys.browser(visitor.form.nonce) == account
    ]
    still_there = [last] if last and (last[0].game.was_played or not last[0].over) else []
    return {stored.game.id: (stored, who) for stored, who in (*still_there, *own)}


def _titles(running: dict[str, tuple[AnyStoredGame, int]]) -> dict[str, tuple[str, str]]:
    return {game: (stored.kind, stored.title) for game, (stored, _) in running.items()}
