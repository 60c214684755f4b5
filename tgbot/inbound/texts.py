"""Messages that are no command: cards and words in private, clues and guesses in the group."""

from telegram import Message

from engine.actions import Say, Write
from engine.context import Actor
from tgbot import buttons
from tgbot.desk import people
from tgbot.inbound.commands import labels
from tgbot.inbound.visit import Visit
from tgbot.screens import replies
from tgbot.store.documents import AnyTable, Unreadable, Unsent

_MOST_UNSENT = 10


async def in_private(visit: Visit) -> None:
    """Text goes to the game that it answers, else to the only one that wants any. In doubt, the bot asks."""
    message = visit.update.message
    assert message is not None
    if message.text is None:
        return await visit.say("text-only")
    if message.text.startswith("/") and message.entities:
        return await visit.say("help")
    tables = await people.playing(visit.desk, visit.account)
    answered = [table for table in tables if table.game.id in _games_answered(message)]
    wanting = [t for t in tables if t.rules.wants_text(t.game, t.game.seat_of(Actor(visit.account)))]
    if not tables:
        return await visit.say("no-game-private")
    if answered or len(wanting) < 2:
        return await write(visit, (answered or wanting or tables)[-1], message.text)
    unsent = await visit.desk.store.open(Unsent, visit.account)
    unsent.texts = [*unsent.texts, message.text][-_MOST_UNSENT:]
    t = await visit.own_words()
    return await visit.reply(replies.addressee_picker(t, labels(t, wanting), message.text, visit.desk.now))


async def write(visit: Visit, table: AnyTable, text: str) -> None:
    if notices := await visit.act(table, Write(text)):
        await visit.reply(replies.notices(await visit.own_words(table), notices))


def _games_answered(message: Message) -> set[str]:
    keyboard = message.reply_to_message and message.reply_to_message.reply_markup
    rows = keyboard.inline_keyboard if keyboard else ()
    return {buttons.owner_of(str(button.callback_data)) for row in rows for button in row}


async def in_group(visit: Visit) -> None:
    """Outside a running text turn, not even the update's id is kept."""
    message = visit.update.effective_message
    assert message is not None
    try:
        table = await visit.desk.running_at(visit.origin.venue)
    except Unreadable:
        table = None
    if table is None or not table.rules.listens(table.game):
        visit.desk.leave_no_trace = True
        return
    text = message.dice.emoji if message.dice else message.text
    await visit.act(table, Say(message.message_id, text, edited=visit.update.edited_message is not None))
