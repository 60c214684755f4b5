"""One update being handled: who it is from, and the ways to answer them."""

import contextlib
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from telegram import Message, Update

from engine.context import Actor
from engine.notices import Notice
from locales import match_language
from locales.text import Text
from locales.translator import Translator
from tgbot.chat import markup, outbox
from tgbot.chat.inbound.lookups import Lookups
from tgbot.chat.inbound.origin import Origin
from tgbot.chat.outbox import Address
from tgbot.presentation.state import SCROLLED_AWAY
from tgbot.scenes import replies
from tgbot.scenes.replies import Reply
from tgbot.service import games, moves, people, rate_limit
from tgbot.service.caller import Caller
from tgbot.service.unit_of_work import UnitOfWork
from tgbot.store.documents import AnyStoredGame, RateLimit, Room, Unreadable

LONGEST_TOAST = 200


@dataclass(frozen=True, slots=True)
class Toast:
    text: str | None = None
    popup: bool = False
    url: str | None = None


@dataclass(slots=True)
class Request:
    update: Update
    origin: Origin
    uow: UnitOfWork
    lookups: Lookups
    bot: str
    arguments: list[str]
    may_open: bool  # False in the private chat of someone who only plays in others' games
    toast: Toast | None = None

    @property
    def message(self) -> Message:
        """Only for an update that is a message, or an edit of one."""
        assert self.update.effective_message is not None
        return self.update.effective_message

    @property
    def account(self) -> int:
        """Only for private chats and taps, which always come from an account."""
        assert self.origin.user is not None
        return self.origin.user.id

    @property
    def caller(self) -> Caller:
        user = self.origin.user
        if user is None:
            return Caller(is_admin=self._is_admin, sender=self.origin.sender)
        language = match_language(user.language_code) if user.language_code else None
        return Caller(
            user.id, user.first_name, user.last_name or "", language, self._is_admin, sender=user.id
        )

    async def _is_admin(self, room: Room) -> bool:
        if self.origin.user is None:
            return self.origin.anonymous_admin
        return room.group is not None and self.account in await self.lookups.admins(room.group)

    async def person(self) -> Actor:
        return await people.introduce(self.uow, self.caller)

    async def own_words(self, stored: AnyStoredGame | None = None) -> Translator:
        """For toasts and private messages."""
        if stored and (seat := games.seat_for(self.origin.sender, stored)) is not None:
            return Translator(stored.game.players[seat].language)
        return Translator((await self.person()).language)

    async def chat_words(self) -> Translator:
        """For replies. A group without a language of its own yet is answered in the asker's."""
        language = None if self.origin.private else (await self.uow.room(self.origin.chat)).language
        return Translator(language) if language else await self.own_words()

    @property
    def addressee(self) -> str:
        """The name that commands carry in an answer: the bot's in a group, and none in private."""
        return "" if self.origin.private else self.bot

    def toast_with(self, text: Text, *, popup: bool = False) -> None:
        self.toast = Toast(markup.plain(text, self.addressee)[:LONGEST_TOAST], popup)

    async def running_here(self) -> AnyStoredGame | None:
        """In a private chat, that is their latest game in a private room."""
        if not self.origin.private:
            return await moves.running_in(self.uow, self.origin.room)
        running = await people.playing(self.uow, self.account)
        return next((stored for stored in reversed(running) if not stored.room.group), None)

    async def _used(self) -> RateLimit:
        return await rate_limit.used_by(self.uow, self.origin.sender, self.origin.room)

    async def say(self, message: str, **arguments: str | int) -> None:
        await self.reply(lambda t: Reply(t(message, **arguments)))

    async def tell(self, notices: list[Notice]) -> None:
        await self.reply(lambda t: replies.notices(t, notices))

    async def reply(self, write: Callable[[Translator], Reply]) -> None:
        """In a group, a person gets one reply per ten seconds, and the others in private if they can."""
        reply, now = write(await self.chat_words()), self.uow.now
        if not self.origin.private:
            used = await self._used()
            if now < used.answered_at + rate_limit.REPLY_EVERY_SECONDS:
                if (person := await self.person()).reachable:
                    await self._point_to_private_chat(person, used)
                    return await self.reply_in_private(write)
                if not rate_limit.is_first(used, reply.checksum, now):
                    return None  # their answer is right above
            used.answered_at = now
        return await self.reply_now(reply, cost=1)

    async def _point_to_private_chat(self, person: Actor, used: RateLimit) -> None:
        """Once a minute. Unlike a first answer, a hint never goes beyond the person's allowance."""
        hint = Reply((await self.chat_words())("answered-in-private", name=person.first_name))
        if rate_limit.is_first(used, hint.checksum, self.uow.now):
            with contextlib.suppress(rate_limit.RateLimited):
                rate_limit.require_allowance(used, 1, self.uow.now)
                await self.reply_now(hint, cost=1)

    async def reply_now(self, reply: Reply, replaces: int | None = None, cost: int = rate_limit.MENU) -> None:
        """Skips the ten seconds between a person's replies in a group, since a menu cannot wait."""
        if cost and not self.origin.private:
            rate_limit.charge_reply(await self._used(), reply.checksum, cost, self.uow.now)
        await self._post(self.origin.address, reply, replaces)

    async def reply_in_private(self, write: Callable[[Translator], Reply]) -> None:
        """To a message in a group, from someone whom the bot can reach."""
        reply = replies.headed(self.origin.room.title, write(await self.own_words()))
        await self._post(Address(self.account), reply._replace(sound=True))

    async def _post(self, address: Address, reply: Reply, replaces: int | None = None) -> None:
        """A new reply pushes a game's live screen out of view, so that screen counts as scrolled away."""
        await outbox.post(self.uow, address, reply, replaces, self.addressee)
        if replaces:
            return
        if address.chat < 0:
            with contextlib.suppress(Unreadable):
                if running := await self.running_here():
                    running.presentation.chatter += SCROLLED_AWAY
            return
        for stored in await people.playing(self.uow, address.chat):
            chatter = stored.presentation.private_chatter
            for seat in stored.game.seats_of(address.chat):
                chatter[seat] = chatter.get(seat, 0) + SCROLLED_AWAY


Handler = Callable[[Request], Awaitable[None]]
