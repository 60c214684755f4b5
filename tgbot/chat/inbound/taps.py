"""Button taps. Each one is answered, and a stale one puts nothing in the group."""

from telegram import Message

from engine.actions import Join, Rematch, Tap, Watch
from engine.notices import Note, Notice, Reason, Refused, refusal, require
from engine.table.players import Seat
from locales import LANGUAGES
from locales.translator import Translator
from tgbot.chat.inbound import acting, commands, double_taps, group_settings, packs, texts
from tgbot.chat.inbound.request import Request, Toast
from tgbot.presentation.actions import OpenPanel, ShowOwn
from tgbot.scenes import buttons, replies
from tgbot.scenes.formatter import private_url
from tgbot.scenes.presenters import PRESENTERS
from tgbot.scenes.replies import Reply, menus, offers, rulebook
from tgbot.service import forgetting, games, people, rooms
from tgbot.service.unit_of_work import takes_part
from tgbot.store.documents import AnyStoredGame, LastTap, StoredGame, Unsent

# A toast fades in a moment, so a longer refusal is a pop-up.
_LONGEST_GLANCE = 70


async def tap(request: Request) -> None:
    query = request.update.callback_query
    assert query is not None
    data, stored = query.data or "", None
    await request.uow.store.prefetch((StoredGame, buttons.owner_of(data)), (LastTap, request.account))
    try:
        if buttons.is_menu(data):
            action = buttons.decode_menu(data, request.uow.now)
        elif stored := await request.uow.game(buttons.owner_of(data)):
            action = await _understand(request, stored, data)
        else:
            raise Refused(Reason.GAME_OVER)
        if await double_taps.is_slip(request, query, action):
            return request.toast_with((await request.own_words(stored))("one-tap"))
        if stored:
            notices = await _game_tap(request, stored, action, buttons.seat_in(data))
        else:
            notices = await _menu_tap(request, action, query.message)
    except Refused as refused:
        notices = [refused.notice]
    return None if request.toast else _toast(request, await request.own_words(stored), notices)


def _toast(request: Request, t: Translator, notices: list[Notice]) -> None:
    if not request.origin.private and any(notice.what is Note.GO_PRIVATE for notice in notices):
        request.toast = Toast(url=private_url(request.bot))
        return
    notice = next((each for each in notices if each.what is not Note.GO_PRIVATE), Notice(Note.DONE))
    text = replies.notice_text(t, notice)
    request.toast_with(
        text, popup=notice.popup or (bool(refusal(notices)) and len(str(text)) > _LONGEST_GLANCE)
    )


async def _understand(request: Request, stored: AnyStoredGame, data: str) -> Tap:
    """A button that is not understood is refused, and its screen is drawn afresh."""
    chat, uow = request.origin.chat, request.uow
    if not request.origin.private and chat != stored.room.id:
        require(await uow.current_id(chat) == await uow.current_id(stored.room.id))
    if action := buttons.decode(data, games.TAPS[stored.kind]):
        return action
    if request.origin.private:
        await acting.act(request, stored, ShowOwn())
    stored.presentation.nudges += 1  # a board is redrawn in place, so that forged data cannot flood its group
    raise Refused(Reason.STALE)


async def _game_tap(request: Request, stored: AnyStoredGame, action: Tap, seat: Seat | None) -> list[Notice]:
    if request.origin.private:
        require(not isinstance(action, Join | Watch | Rematch) or games.is_welcome(request.account, stored))
        require(not isinstance(action, OpenPanel) or takes_part(request.account, stored), Reason.NOT_PLAYING)
    notices = await acting.act(request, stored, action, seat)
    if refusal(notices) and request.origin.private and not stored.over:
        # Their screen may be behind: draw it now, even if outbound is backing off from their chat.
        stored.presentation.nudges += 1
    return notices


async def _menu_tap(request: Request, action: Tap, message: object) -> list[Notice]:
    # Of a message that the bot can no longer access, Telegram sends neither the topic nor the buttons.
    if not isinstance(message, Message):
        raise Refused(Reason.STALE)
    menu, label, private = message.message_id, _label_on(message, action), request.origin.private
    match action:
        case menus.PickGame(kind) | menus.NewGame(kind) if kind in PRESENTERS:
            return await acting.open_game(
                request, action, menu if isinstance(action, menus.PickGame) else None
            )
        case menus.PickRules(page) if page in rulebook.rule_pages(PRESENTERS):
            if not label.startswith(rulebook.OPEN_TAB):
                stored = await commands.current_game(request)
                t, in_use = await request.chat_words(), stored.game.settings if stored else None
                await request.reply_now(rulebook.rules(t, PRESENTERS, page, in_use), menu, cost=0)
        case menus.PickLanguage(code) if code in LANGUAGES and private:
            await people.set_language(request.uow, request.account, code)
            await request.reply_now(Reply(Translator(code)("own-language-set")), menu)
        case menus.PickLanguage(code) if code in LANGUAGES:
            await rooms.require_a_say_in_language(request.uow, request.caller, request.origin.room)
            await request.reply_now(Reply(Translator(code)("group-language-set")), menu)
            await rooms.set_language(request.uow, request.origin.chat, code)
        case menus.PickAddressee() if private:
            await _send_on(request, action, menu)
        case menus.ListPacks() | menus.PackTap() if private:
            await packs.tap(request, action, menu)
        case menus.SettingsTap() if private:
            await group_settings.tap(request, action, menu)
        case menus.ForgetMe() if private:
            t = await request.own_words()
            await forgetting.forget(request.uow, request.account)
            await request.reply_now(Reply(t("forgotten")), menu)
            # Looking up their language for the usual toast would start a new record of them.
            request.toast_with(t("forgotten"))
        case _:
            raise Refused(Reason.STALE)
    return []


def _label_on(menu: Message, action: Tap) -> str:
    """A menu answers by changing, so only a button that it still shows counts."""
    for row in menu.reply_markup.inline_keyboard if menu.reply_markup else ():
        for button in row:
            data = str(button.callback_data)
            if buttons.is_menu(data) and data == buttons.encode(buttons.owner_of(data), action):
                return button.text
    raise Refused(Reason.STALE)


async def _send_on(request: Request, pick: menus.PickAddressee, menu: int) -> None:
    unsent, stored = await request.uow.store.open(Unsent, request.account), await request.uow.game(pick.game)
    require(pick.message in unsent.texts)
    playing = await people.playing(request.uow, request.account)
    if stored is None or not (stored in playing or request.account in stored.presentation.panels):
        raise Refused(Reason.GAME_OVER if stored is None or stored.over else Reason.NOT_PLAYING)
    t = await request.own_words()
    await request.reply_now(
        Reply(t("addressee-picked", game=offers.game_label(t, stored.kind, stored.title))), menu
    )
    await texts.hand_in(request, stored, pick.message, unsent.texts.pop(pick.message), named=True)
