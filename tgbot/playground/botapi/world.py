"""Telegram as a whole: one bot, its people and their chats."""

import asyncio
import itertools
import re
from collections import OrderedDict
from collections.abc import Callable, Iterable, Iterator

from tgbot.playground.botapi import flood
from tgbot.playground.botapi.calls import Call, Fault, Json, Refusal
from tgbot.playground.botapi.chat import Chat
from tgbot.playground.botapi.files import Files
from tgbot.playground.botapi.message import Message, Tap
from tgbot.playground.botapi.person import Person
from tgbot.playground.botapi.updates import Updates
from tgbot.playground.botapi.user import User
from tgbot.playground.botapi.webhook import Webhook
from tgbot.runtime.clock import Clock

ANSWER_WITHIN = 10
START_LINK = re.compile(r"(?:https?://)?t\.me/(\w+)/?(?:\?start(?:=([A-Za-z0-9_-]{0,64}))?)?")


class Telegram:
    """Dates, flood control and expiry follow `clock`; latency and long polls take real time."""

    def __init__(
        self,
        token: str,
        clock: Clock | None = None,
        *,
        privacy: bool = True,
        latency: float = 0.0,
        overall_limit: bool = True,
        keep_history: bool = True,
        username: str = "ParlourBot",
    ) -> None:
        bot_id, colon, _ = token.partition(":")
        if not colon or not bot_id.isdecimal():
            raise ValueError("a token looks like 123456:secret")
        self.token = token
        self.clock = clock or Clock()
        self.revoked = False
        self.privacy = privacy  # what getMe says; a group keeps the mode with which the bot was added
        self.latency = latency
        self.keep_history = keep_history
        self.username = username
        self.bot: Json = {"id": int(bot_id), "is_bot": True, "first_name": "Parlour", "username": username}
        self.limits = flood.overall_limits() if overall_limit else []

        self.calls: list[Call] = []
        self.refused: list[Refusal] = []
        self.watchers: list[Callable[[Message | Tap], object]] = []
        self.fault: Callable[[str, Json], Fault | None] | None = None
        self.balance: list[str] = []  # replicas that share the webhook's deliveries at random

        # Keyed by language code, "" being the default; commands by scope and language code.
        self.commands: dict[tuple[str, str], list[Json]] = {}
        self.descriptions: dict[str, str] = {}
        self.short_descriptions: dict[str, str] = {}

        self.updates = Updates(self.clock)
        self.webhook = Webhook(self)
        self.files = Files()
        self.people: dict[int, Person] = {}
        self.chats: dict[int, Chat] = {}
        self.message_ids: Iterator[int] = itertools.count(1)  # shared by all chats but supergroups
        self.anonymous_admin = User(1087968824, "Group", None, is_bot=True)
        self.channel_voice = User(136817688, "Channel", None, is_bot=True)
        self.service_account = User(777000, "Telegram", None)
        self._serials = itertools.count(1)
        self._open_taps: OrderedDict[str, Tap] = OrderedDict()

    def person(self, first_name: str, language: str | None = "en", last_name: str = "") -> Person:
        person = Person(self, 7_000_000_000 + next(self._serials), first_name, language, last_name)
        self.people[person.id] = person
        return person

    def group(
        self,
        title: str,
        members: Iterable[User],
        *,
        admins: Iterable[User] = (),
        supergroup: bool = False,
        forum: bool = False,
        with_bot: bool = True,
    ) -> Chat:
        """A group that the bot is already in, so no update says so. For those, use `Chat.add_bot`."""
        chat_type, base = (
            ("supergroup", -1_002_000_000_000) if supergroup or forum else ("group", -4_000_000_000)
        )
        chat = Chat(self, base - next(self._serials), chat_type, title, members, admins, forum=forum)
        if not with_bot:
            chat.bot_status = "left"
        return chat

    @property
    def pending(self) -> int:
        """How many updates the bot has yet to confirm."""
        return len(self.updates.queue)

    @property
    def polling(self) -> bool:
        """Whether a live bot is waiting in getUpdates, with nothing to receive."""
        return self.updates.polling

    def revoke_token(self) -> None:
        """Every call gets 401, until `revoked` is set back."""
        self.revoked = True
        self.updates.interrupt_poll("")

    def inject(self, update: Json) -> None:
        """Queue any update at all. It gets the next `update_id` unless it has one."""
        self.updates.inject(update)

    def repeat_last_update(self) -> None:
        self.updates.repeat_last()

    def start_payload(self, url: str) -> str | None:
        """What /start gets from that link, or None if it does not lead to the bot's private chat."""
        link = START_LINK.fullmatch(url)
        return (link[2] or "") if link and link[1].lower() == self.username.lower() else None

    def user_json(self, user_id: int) -> Json | None:
        person = self.people.get(user_id)
        return person.to_json() if person else None

    def open_tap(self, person: User, message: Message, data: str) -> Tap:
        tap = Tap(str(next(self._serials)), person, message, data, self.clock.now())
        self._forget_old_taps()
        self._open_taps[tap.id] = tap
        return tap

    def take_tap(self, tap_id: str) -> Tap | None:
        """A tap can be answered once, and not for long."""
        self._forget_old_taps()
        return self._open_taps.pop(tap_id, None)

    def announce(self, event: Message | Tap) -> None:
        for watcher in tuple(self.watchers):
            watcher(event)

    async def travel(self) -> None:
        """One way between the bot and Telegram: `latency` is there and back."""
        if self.latency:
            await asyncio.sleep(self.latency / 2)

    def _forget_old_taps(self) -> None:
        oldest_allowed = self.clock.now() - ANSWER_WITHIN
        while self._open_taps and next(iter(self._open_taps.values())).time < oldest_allowed:
            self._open_taps.popitem(last=False)
