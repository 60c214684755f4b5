"""Messages that are no command: cards and words in private, clues and guesses in the group."""

from telegram import Message

from engine import typed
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
    if not tables:
        return await visit.say("no-game-private")
    names = labels(await visit.own_words(), tables)
    wanting = [t for t in tables if t.rules.wants_text(t.game, t.game.seat_of(Actor(visit.account)))]
    answered = _answered(message, tables, names)
    likely = [table for table in answered if table in wanting] or answered or wanting or tables[-1:]
    if len(likely) == 1:
        return await write(visit, likely[0], message.text, named=len(tables) > 1)
    unsent, text = await visit.desk.store.open(Unsent, visit.account), message.text
    unsent.texts = dict([*unsent.texts.items(), (message.id, text)][-_MOST_UNSENT:])
    return await visit.reply(
        lambda t: replies.addressee_picker(t, labels(t, likely), message.id, text, visit.desk.now)
    )


async def edited_in_private(visit: Visit) -> None:
    """Whoever mends a typo this way must not believe that their card has changed."""
    if await people.playing(visit.desk, visit.account):
        await visit.say("edit-ignored")


async def write(visit: Visit, table: AnyTable, text: str, named: bool) -> None:
    if notices := await visit.act(table, Write(text)):
        t = await visit.own_words(table)
        reply, name = replies.notices(t, notices), replies.game_label(t, table.kind, table.title)
        await visit.ask(replies.headed(name, reply) if named else reply)


def _answered(message: Message, tables: list[AnyTable], names: dict[str, str]) -> list[AnyTable]:
    """The game whose screen it replies to: by its buttons or, once it has lost those, by its heading."""
    screen = message.reply_to_message
    if screen is None:
        return []
    rows = screen.reply_markup.inline_keyboard if screen.reply_markup else ()
    owners = {buttons.owner_of(str(button.callback_data)) for row in rows for button in row}
    heading = typed.tidy((screen.text or "").partition("\n")[0])
    by_buttons = [table for table in tables if table.game.id in owners]
    return by_buttons or [table for table in tables if names[table.game.id] == heading]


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
