"""Hands an update to its handler, through python-telegram-bot's Application, as one commit."""

import contextlib
import logging
from collections import Counter
from collections.abc import Callable, Coroutine
from typing import Any

from telegram import Bot, CallbackQuery, Chat, InaccessibleMessage, MaybeInaccessibleMessage, Update, User
from telegram.error import TelegramError
from telegram.ext import (
    Application,
    BaseHandler,
    CallbackContext,
    CallbackQueryHandler,
    ChatMemberHandler,
    CommandHandler,
    MessageHandler,
    filters,
)

from locales import match_language
from locales.translator import Translator
from tgbot.chat.inbound import chat_events, double_taps, taps, texts
from tgbot.chat.inbound.commands import COMMANDS
from tgbot.chat.inbound.gate import Gate
from tgbot.chat.inbound.lookups import Lookups
from tgbot.chat.inbound.origin import Origin, origin_of
from tgbot.chat.inbound.request import Handler, Request, Toast
from tgbot.chat.transport import post
from tgbot.runtime.background import Background
from tgbot.scenes import buttons
from tgbot.scenes.replies import Reply
from tgbot.service import people
from tgbot.service.rate_limit import RateLimited
from tgbot.service.service import Service
from tgbot.service.unit_of_work import UnitOfWork
from tgbot.store.database import StoreDown
from tgbot.store.documents import DAY, MINUTE, TooNew, Unreadable
from tgbot.store.transaction import Mark

log = logging.getLogger(__name__)

ALLOWED_UPDATES = ("message", "edited_message", "callback_query", "my_chat_member")
# Telegram gives up on a tap after 150 seconds, and on anything else after a day.
_TAP_MARK_SECONDS = 5 * MINUTE
_MESSAGE_MARK_SECONDS = DAY + 60 * MINUTE

_Context = CallbackContext[Any, Any, Any, Any]


class Inbound:
    def __init__(self, bot: Bot, service: Service, lookups: Lookups, gate: Gate) -> None:
        self._bot, self._service, self._lookups, self._gate = bot, service, lookups, gate
        self.toasts = Background()
        self.results: Counter[str] = Counter()
        # The updates that Redis could not take, by `id`. PTB would not pass that exception on to `handle`.
        self._unstored: set[int] = set()
        self.application = Application.builder().bot(bot).updater(None).job_queue(None).build()
        self.application.add_handlers(self._handlers())

    async def handle(self, raw: dict[str, Any]) -> None:
        """Returns once the update may be confirmed. Raises StoreDown when it must come again."""
        try:
            update = _parse(raw, self._bot)
            await self.application.process_update(update)
        except Exception as error:
            self.results["malformed"] += 1
            log.warning("Dropping a malformed update (%s)", type(error).__name__)
            return
        if id(update) in self._unstored:
            self._unstored.discard(id(update))
            raise StoreDown

    def _handlers(self) -> list[BaseHandler[Any, Any, Any]]:
        new, private = filters.UpdateType.MESSAGE & ~filters.IS_AUTOMATIC_FORWARD, filters.ChatType.PRIVATE
        ordinary, edited = ~filters.StatusUpdate.ALL, filters.UpdateType.EDITED_MESSAGE
        return [
            CallbackQueryHandler(self._callback(taps.tap)),
            *(
                CommandHandler(name, self._callback(texts.unless_a_clue(handler)), new)
                for name, handler in COMMANDS.items()
            ),
            MessageHandler(new & private & ordinary, self._callback(texts.in_private)),
            MessageHandler(edited & private & filters.TEXT, self._callback(texts.edited_in_private)),
            MessageHandler(new & ~private & ~ordinary, self._callback(chat_events.service_message)),
            MessageHandler(filters.ChatType.GROUPS & ordinary, self._callback(texts.in_group)),
            ChatMemberHandler(self._callback(chat_events.own_membership)),
        ]

    def _callback(self, handler: Handler) -> Callable[[Update, _Context], Coroutine[Any, Any, None]]:
        async def callback(update: Update, context: _Context) -> None:
            origin = origin_of(update)
            try:
                toast = origin and await self._attempt(handler, update, origin, context.args or [])
            except StoreDown:
                self.results["postponed"] += 1
                self._unstored.add(id(update))
                return
            if update.callback_query and toast:
                self.toasts.start(self._answer(update.callback_query.id, toast))

        return callback

    async def _attempt(
        self, handler: Handler, update: Update, origin: Origin, words: list[str]
    ) -> Toast | None:
        """Whatever goes wrong with one update is explained and confirmed, so that it blocks no other."""
        try:
            return await self._commit(handler, update, origin, words)
        except StoreDown:
            raise
        except RateLimited:
            excuse = "slow-down"
        except Unreadable as error:
            log.error("Cannot read %s", error)
            excuse = "game-too-new" if isinstance(error, TooNew) else "game-unreadable"
        except Exception:
            log.exception("Update %s failed", update.update_id)
            self.results["failed"] += 1
            excuse = "went-wrong"
        try:
            return await self._commit(_excusing(excuse), update, origin, [])
        except StoreDown:
            raise
        except Exception:  # most likely for the same reason, which is in the log
            return Toast(_in_their_app_language(origin).plain(excuse))

    async def _commit(
        self, handler: Handler, update: Update, origin: Origin, words: list[str]
    ) -> Toast | None:
        arguments = [word.casefold() for word in words]
        toast = None

        async def work(uow: UnitOfWork) -> None:
            nonlocal toast
            if not await self._gate.admits(uow, update, origin, self._lookups):
                uow.keeps_mark, toast = False, self._turn_away(update, origin, uow.now)
                return
            may_open = not origin.private or self._gate.lists(origin.chat)
            request = Request(update, origin, uow, self._lookups, self._bot.username, arguments, may_open)
            if origin.private and update.message and not (await uow.person(request.account)).reachable:
                await people.reach(uow, request.account)
            await handler(request)
            toast = request.toast

        mark = Mark(update.update_id, _TAP_MARK_SECONDS if update.callback_query else _MESSAGE_MARK_SECONDS)
        fresh = await self._service.run(work, mark)
        self.results["handled" if fresh else "repeated"] += 1
        return toast if fresh else None

    def _turn_away(self, update: Update, origin: Origin, now: float) -> Toast:
        """The refusal bypasses the outbox, since nothing may be stored of a chat that is not admitted."""
        t = _in_their_app_language(origin)
        line = t.plain("refused-not_allowed", id=str(origin.chat))
        if self._gate.should_tell(update, origin, now):
            # Until they tap 🙋, the bot cannot tell a listed group's member from a stranger.
            hint = f" {t.plain('not-allowed-yet')}" if origin.private else ""
            self.toasts.start(self._send(origin, line + hint))
        return Toast(line, popup=True)

    async def _send(self, origin: Origin, text: str) -> None:
        message = {"chat_id": origin.chat, "message_thread_id": origin.address.topic, "text": text}
        with contextlib.suppress(TelegramError):
            await post(self._bot, "sendMessage", message)

    async def _answer(self, query: str, toast: Toast) -> None:
        answer = {"callback_query_id": query, "text": toast.text, "show_alert": toast.popup, "url": toast.url}
        try:
            await post(self._bot, "answerCallbackQuery", answer)
        except TelegramError as error:
            log.info("A tap went unanswered: %s", error.message)


def _in_their_app_language(origin: Origin) -> Translator:
    """For when the store cannot be asked which language they chose."""
    return Translator(match_language(origin.user.language_code if origin.user else None))


def _excusing(excuse: str) -> Handler:
    async def explain(request: Request) -> None:
        message = request.update.message
        if request.update.callback_query:
            request.toast_with((await request.own_words())(excuse), popup=True)
        elif excuse == "slow-down" and (await request.person()).reachable:
            await request.reply_in_private(lambda t: Reply(t(excuse)))
        elif message and (request.origin.private or filters.COMMAND.filter(message)):
            await request.say(excuse)

    return explain


def _parse(raw: dict[str, Any], bot: Bot) -> Update:
    """A tap carries its whole message, and parsing that would cost more than playing the move.

    So a game's message goes on as one that the bot cannot access, which has only a chat and an id.
    """
    tap = raw.get("callback_query")
    if not (tap and (tapped := tap.get("message"))):
        return Update.de_json(raw, bot)
    is_menu = buttons.is_menu(str(data := tap.get("data")))
    message = (
        MaybeInaccessibleMessage.de_json(tapped, bot)
        if is_menu
        else InaccessibleMessage(Chat.de_json(tapped["chat"], bot), tapped["message_id"])
    )
    user, seen = User.de_json(tap["from"], bot), {double_taps.SEEN: double_taps.seen(tapped)}
    query = CallbackQuery(tap["id"], user, tap["chat_instance"], message, data, api_kwargs=seen)
    return Update(raw["update_id"], callback_query=query)
