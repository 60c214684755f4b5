"""The websocket through which an open page watches the table and acts at it."""

import asyncio
import contextlib

from aiohttp import WSMsgType, web
from pydantic import ValidationError

from tgbot.playground import requests
from tgbot.playground.botapi import Chat, Message, Person, Tap
from tgbot.playground.botapi.calls import Json
from tgbot.playground.botapi.markup import command_entities
from tgbot.playground.links import link_entities, shared_text
from tgbot.playground.table import Declined, Table

MAX_FILE = 2 * 2**20


class OpenPage:
    """One open page. A single socket keeps quick taps in the order in which they were made."""

    def __init__(self, table: Table, socket: web.WebSocketResponse) -> None:
        self._table = table
        self._socket = socket
        self._outbox: asyncio.Queue[Json] = asyncio.Queue()
        self._taps: dict[Tap, int] = {}

    async def run(self) -> None:
        table = self._table
        table.watchers.append(self._show_table)
        table.telegram.watchers.append(self._show)
        writer = asyncio.create_task(self._write())
        try:
            self._show_table()
            async for frame in self._socket:
                if frame.type is WSMsgType.TEXT:
                    self._receive(frame.data)
        finally:
            table.watchers.remove(self._show_table)
            table.telegram.watchers.remove(self._show)
            writer.cancel()

    async def _write(self) -> None:
        with contextlib.suppress(ConnectionError):
            while True:
                event = await self._outbox.get()
                await self._socket.send_json({**event, "now": self._table.telegram.clock.now()})

    def _tell(self, event: str, **fields: object) -> None:
        self._outbox.put_nowait({"event": event, **fields})

    def _receive(self, frame: str) -> None:
        try:
            self._carry_out(requests.REQUEST.validate_json(frame))
        except ValidationError:
            self._tell("declined", label="error-request")
        except ValueError:  # from `Person`, for a text that an app would not send
            self._tell("declined", label="error-text")
        except Declined as declined:
            self._tell("declined", label=str(declined))

    def _carry_out(self, request: requests.Request) -> None:
        table = self._table
        match request:
            case requests.Open():
                table.open(request.game, request.mode, request.language)
            case requests.OpenPrivate():
                table.open_private(request.language)
            case requests.AddPlayer():
                seat = table.add_player(request.name, stand_in=request.stand_in)
                self._tell("added", player=seat.person.id)
            case requests.SetLanguage():
                table.set_language(table.seat(request.player), request.language)
            case requests.SetStandIn():
                table.set_stand_in(table.seat(request.player), request.stand_in)
            case requests.Follow():
                self._follow(table.seat(request.player).person, request.url)
            case requests.InChat():
                person = table.seat(request.player).person
                chat = table.telegram.chats.get(request.chat)
                if chat is None or chat not in (table.group, person.chat) or person not in chat.members:
                    raise Declined("error-gone")
                self._act_in(chat, person, request)

    def _act_in(self, chat: Chat, person: Person, request: requests.InChat) -> None:
        match request:
            case requests.Say():
                person.say(request.text, chat, reply_to=chat.find(request.reply_to or 0))
            case requests.SendSticker():
                person.send("sticker", chat)
            case requests.SendFile():
                if not 0 < len(request.content) <= MAX_FILE:
                    raise Declined("error-file")
                person.send_file(request.name, request.content, chat, request.caption)
            case requests.Edit():
                message = chat.find(request.message)
                if message is None or message.sender is not person or message.kind != "text":
                    raise Declined("error-gone")
                person.edit(message, request.text)
            case requests.Press():
                if (message := chat.find(request.message)) is None:
                    raise Declined("error-gone")
                self._taps[person.forge(message, request.data)] = request.ref

    def _follow(self, person: Person, url: str) -> None:
        """Telegram would ask with which chat to share, and here there is only the group."""
        if text := shared_text(url):
            person.say(text, self._table.group)
        elif self._table.telegram.start_payload(url) is not None:
            person.follow(url)
        else:
            raise Declined("error-link")
        self._tell("followed", player=person.id, to="group" if text else "private")

    def _show(self, event: Message | Tap) -> None:
        if isinstance(event, Message):
            if event.chat in self._table.chats:
                self._tell("message", message=_message_json(event))
        elif event in self._taps:
            self._tell("answer", ref=self._taps.pop(event), text=event.text, alert=event.alert, url=event.url)

    def _show_table(self) -> None:
        table, telegram = self._table, self._table.telegram
        seats = [
            {
                "id": s.person.id,
                "name": s.person.first_name,
                "language": s.person.language,
                "stand_in": s.stand_in,
            }
            for s in table.seats
        ]
        self._tell(
            "table",
            bot=telegram.bot["first_name"],
            group={"id": table.group.id, "title": table.group.title} if table.group else None,
            game=table.game,
            mode=table.mode,
            seats=seats,
            menus={f"{scope}/{language}": menu for (scope, language), menu in telegram.commands.items()},
            messages=[_message_json(message) for chat in table.chats for message in chat.messages],
        )


def _message_json(message: Message) -> Json:
    # Telegram's apps also make the commands in a bot's message tappable.
    commands = [] if message.sender else command_entities(message.text)
    # They show no link's payload.
    from_link = message.sender and message.chat.private and message.text.startswith("/start ")
    size = message.extra["photo"][0] if message.photo else None
    file = message.document
    return {
        "id": message.id,
        "chat": message.chat.id,
        "sender": message.sender.id if message.sender else None,
        "date": message.date,
        "text": "/start" if from_link else message.text,
        "entities": message.entities + commands + ([] if from_link else link_entities(message.text)),
        "keyboard": [[button._asdict() for button in row] for row in message.keyboard],
        "photo": {"width": size["width"], "height": size["height"]} if size else None,
        "document": {"name": file.name, "size": len(file.content)} if file else None,
        "reply_to": message.reply_to.id if message.reply_to else None,
        "sticker": message.extra["sticker"]["emoji"] if message.kind == "sticker" else None,
        "silent": message.silent,
        "edited": message.edited_at is not None,
        "deleted": message.deleted,
    }
