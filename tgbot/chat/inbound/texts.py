"""Messages that are no command: cards and words in private, clues and guesses in the group."""

import zlib
from collections.abc import Callable

from telegram import Message

from engine import typed
from engine.actions import Action, Earlier, Say, Write
from engine.notices import Reason, refusal
from tgbot.chat.inbound import acting, packs
from tgbot.chat.inbound.commands import labels
from tgbot.chat.inbound.request import Handler, Request
from tgbot.presentation.households import is_shared
from tgbot.presentation.state import SCROLLED_AWAY
from tgbot.scenes import buttons, panels, replies
from tgbot.scenes.presenters import PRESENTERS
from tgbot.scenes.replies import offers, rulebook
from tgbot.service import people, phones
from tgbot.service.games import is_on_the_clock
from tgbot.store.documents import AnyStoredGame, Typed, Unreadable, Unsent

_MOST_UNSENT = 10
_MOST_EDITABLE = 12
_MOST_CHECKSUMS = 30


async def in_private(request: Request) -> None:
    """Text goes to the game that it answers, else to the only one that wants any. In doubt, the bot asks."""
    message = request.message
    if message.document:
        return await packs.take_file(request, message.document, message.caption)
    if message.text is None:
        return await request.say("text-only")
    if message.text.startswith("/") and message.entities:
        return await request.say("help")
    running = await people.playing(request.uow, request.account)
    wanting = [stored for stored in running if _wants_text(stored, request.account)]
    prompting = [stored for stored in await request.uow.games_of(request.account) if _prompt(request, stored)]
    if await packs.take_awaited(request, message.text, [*prompting, *wanting]):
        return None
    games = [*running, *(stored for stored in prompting if stored not in running)]
    if not games:
        return await request.reply(
            lambda t: offers.private_offer(t, t("no-game-private"), PRESENTERS, request.bot)
        )
    asking = [stored for stored in games if stored in wanting or stored in prompting]
    answered = _answered(message, games, labels(await request.own_words(), games))
    likely = [stored for stored in answered if stored in asking] or answered or asking or games[-1:]
    if len(likely) == 1:
        return await hand_in(request, likely[0], message.id, message.text, named=len(games) > 1)
    unsent, text = await request.uow.store.open(Unsent, request.account), message.text
    unsent.texts = dict([*unsent.texts.items(), (message.id, text)][-_MOST_UNSENT:])
    return await request.reply(lambda t: offers.addressee_picker(t, labels(t, likely), message.id, text))


def _wants_text(stored: AnyStoredGame, account: int) -> bool:
    return any(stored.rules.input.wants_text(stored.game, seat) for seat in stored.game.seats_of(account))


def _prompt(request: Request, stored: AnyStoredGame) -> Callable[[str], Action] | None:
    return panels.prompt_of(PRESENTERS[stored.kind], stored.presentation.panels.get(request.account))


async def hand_in(request: Request, stored: AnyStoredGame, message: int, text: str, named: bool) -> None:
    if (prompt := _prompt(request, stored)) is None:
        await _write(request, stored, message, Write(text), named)
    elif refusal(notices := await acting.act(request, stored, prompt(text))):
        await request.tell(notices)


async def edited_in_private(request: Request) -> None:
    """The edit goes where its message went. Telegram also reports edits that leave the text as it was."""
    message, text = request.message, request.message.text or ""
    unsent = await request.uow.store.open(Unsent, request.account)
    if message.id in unsent.texts:
        unsent.texts[message.id] = text
        return
    log = await request.uow.store.open(Typed, request.account)
    game_id, earlier = log.messages.get(message.id, ("", None))
    running = await people.playing(request.uow, request.account)
    if (earlier and earlier.text == text) or text.startswith("/") or not running:
        return
    if stored := next((stored for stored in running if stored.game.id == game_id), None):
        await _write(request, stored, message.id, Write(text, earlier), named=len(running) > 1)
    else:
        await request.say("edit-ignored")


async def _write(request: Request, stored: AnyStoredGame, message: int, action: Write, named: bool) -> None:
    wait = action.earlier.wait if action.earlier else stored.game.wait.number
    notices = await acting.act(request, stored, action)
    if is_shared(stored.game, request.account):
        return phones.erase(stored, request.account, [message])
    if refusal(notices) is Reason.SMALL_TALK:
        page = rulebook.page_for(stored.rules, stored.game.settings)
        return await request.reply(lambda t: rulebook.rules(t, PRESENTERS, page, stored.game.settings))
    log = await request.uow.store.open(Typed, request.account)
    if not (action.earlier and refusal(notices)):
        log.messages[message] = stored.game.id, Earlier(action.text, wait)
        log.messages = dict([*log.messages.items()][-_MOST_EDITABLE:])
    if notices:
        t = await request.own_words(stored)
        reply, name = replies.notices(t, notices), offers.game_label(t, stored.kind, stored.title)
        await request.reply_now(replies.headed(name, reply) if named else reply)
    return None


def _answered(message: Message, running: list[AnyStoredGame], names: dict[str, str]) -> list[AnyStoredGame]:
    """The game whose screen it replies to: by its buttons or, once it has lost those, by its heading."""
    screen = message.reply_to_message
    if screen is None:
        return []
    rows = screen.reply_markup.inline_keyboard if screen.reply_markup else ()
    owners = {buttons.owner_of(str(button.callback_data)) for row in rows for button in row}
    heading = typed.tidy((screen.text or "").partition("\n")[0])
    by_buttons = [stored for stored in running if stored.game.id in owners]
    return by_buttons or [stored for stored in running if names[stored.game.id] == heading]


def unless_a_clue(command: Handler) -> Handler:
    """A giver whose clock runs may mean /Help as a clue. With the bot's name, it stays a command."""

    async def handle(request: Request) -> None:
        if not request.origin.private and "@" not in (request.message.text or ""):
            stored, sender = await _running_here(request), request.origin.sender
            if stored and stored.rules.input.listens(stored.game) and is_on_the_clock(sender, stored):
                return await in_group(request)
        return await command(request)

    return handle


async def _running_here(request: Request) -> AnyStoredGame | None:
    try:
        return await request.running_here()
    except Unreadable:
        return None


async def in_group(request: Request) -> None:
    """Unless a game listens for clues, a message is only counted: not even the update's id is kept."""
    message, edited = request.message, request.update.edited_message is not None
    stored = await _running_here(request)
    request.uow.keeps_mark = listening = stored is not None and stored.rules.input.listens(stored.game)
    if stored is None or stored.room.id != message.chat_id:
        return
    shown = stored.presentation
    if not edited:
        if message.id <= shown.last_message:  # it comes again after a fault, maybe from before the turn
            return
        shown.chatter, shown.last_message = shown.chatter + 1, message.id
    if not listening:
        in_dispute = request.uow.now < stored.rules.input.overrule_until(stored.game)
        if in_dispute and not edited and shown.chatter % SCROLLED_AWAY == 0:
            shown.board_edition += 1  # so that its ↩️ stays in view while people argue about a foul
        shown.checksums = {}
        return
    text = message.dice.emoji if message.dice else message.text
    checksum = zlib.crc32((text or "").encode())
    if edited and shown.checksums.get(message.id) in (None, checksum):
        return
    shown.checksums = dict([*shown.checksums.items(), (message.id, checksum)][-_MOST_CHECKSUMS:])
    sent_at = request.lookups.in_our_time(message.edit_date or message.date)
    await acting.act(request, stored, Say(message.id, text, edited, sent_at))
