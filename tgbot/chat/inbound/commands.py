"""The chat commands."""

from collections.abc import Mapping
from itertools import product

from engine.actions import Action, AddGuests, End, Join, Leave
from engine.game import Stage
from engine.memory import Memory
from engine.notices import Notice, Reason, Refused, refusal
from locales import LANGUAGES
from locales.translator import Translator
from tgbot.chat.inbound import acting, group_settings, packs
from tgbot.chat.inbound.request import Handler, Request
from tgbot.dialogues.records import dictionary, own_record
from tgbot.presentation.actions import OpenPanel, ShowBoard, ShowOwn
from tgbot.presentation.households import seats_on
from tgbot.presentation.state import GUESTS
from tgbot.scenes.formatter import ANY_GAME, GROUP_SETTINGS, JOIN, SHARED_PACK
from tgbot.scenes.presenters import PRESENTERS
from tgbot.scenes.replies import offers, records, rulebook
from tgbot.scenes.replies.menus import PickGame
from tgbot.service import invitations, moderation, opening, people
from tgbot.store.documents import AnyStoredGame


async def start(request: Request) -> None:
    """In private it confirms every reserved seat. A link that names a game carries no rights of its own."""
    if not request.origin.private:
        # Whoever adds the bot through its link sends this too, and the bot has greeted the group already.
        if not request.arguments:
            await request.reply(lambda t: offers.group_welcome(t, PRESENTERS))
        return None
    await people.reach(request.uow, request.account)
    links = {JOIN: _follow_link, GROUP_SETTINGS: group_settings.follow_link, SHARED_PACK: packs.follow_link}
    for prefix, follow in links.items():
        if request.arguments and request.arguments[0].startswith(prefix):
            return await follow(request, request.arguments[0].removeprefix(prefix))
    running = await people.playing(request.uow, request.account)
    if request.arguments == [ANY_GAME]:
        # The tap that led here has sent a screen already, which must stay at the bottom.
        if running or any(
            request.account in stored.presentation.panels
            for stored in await request.uow.games_knowing(request.account)
        ):
            return None
    elif request.arguments:
        running = [stored for stored in running if stored.game.id.casefold() in request.arguments]
    if running:
        return await _show_own_screens(request, running)
    return await request.reply(lambda t: offers.private_offer(t, t("welcome"), PRESENTERS, request.bot))


async def _follow_link(request: Request, token: str) -> None:
    """It gives a seat in a private room, or at a full table a place in the audience."""
    try:
        stored = await invitations.game_behind(request.uow, token)
    except Refused as refused:
        return await request.tell([refused.notice])
    if stored.over:
        return await request.tell([Notice(Reason.NO_GAME_BEHIND_LINK)])
    notices = await acting.act(request, stored, Join())
    if refusal(notices) is Reason.TABLE_FULL and seats_on(stored.game, request.account):
        notices = []  # they are in the audience already
    if refusal(notices) not in (None, Reason.ALREADY_IN):
        return await request.tell(notices)
    return await _show_own_screens(request, [stored])


async def newgame(request: Request) -> None:
    if request.origin.comment:
        return await request.say("not-in-comments")
    if (kind := _named_game(request)) is None:
        if await opening.is_free(request.uow, await acting.room_of(request)):
            games = offers.playable(PRESENTERS, in_group=not request.origin.private)
            await request.reply_now(offers.game_picker(await request.chat_words(), games))
        elif not await acting.offer_to_make_way(request, None):
            await request.tell([Notice(Reason.GAME_RUNNING)])
        return None
    presets = PRESENTERS[kind].rules.setup.presets
    numbers = [name for name in presets if name.isdigit()]
    for word in request.arguments:
        if numbers and word.isdigit() and word not in numbers:
            return await request.say("teams-out-of-range", fewest=numbers[0], most=numbers[-1])
    # Only the last word on each setting counts, which keeps them short enough for a button.
    named = {(*presets[word],): word for word in request.arguments if word in presets}
    notices = await acting.open_game(request, PickGame(kind, " ".join(named.values())))
    if refusal(notices) is Reason.NEEDS_GROUP:
        return await request.reply(lambda t: offers.with_invitation(t, "refused-needs_group", request.bot))
    return await request.tell(notices) if refusal(notices) else None


async def guest(request: Request) -> None:
    """With names it seats them, and without any it opens the panel that asks for some."""
    stored = await current_game(request)
    if stored is None:
        return await request.say("no-game-private" if request.origin.private else "no-game")
    _, *names = (request.message.text or "").split(maxsplit=1)
    notices = await acting.act(request, stored, AddGuests(names[0]) if names else OpenPanel(GUESTS))
    if refusal(notices):
        await request.tell(notices)
    elif request.origin.private and names:
        await _show_own_screens(request, [stored])
    elif request.origin.private:
        stored.presentation.show_again(stored.game.seats_of(request.account)[0])
    elif not names:
        await request.reply(lambda t: offers.with_private_link(t, "guests-in-private", request.bot))
    elif stored.game.stage is Stage.PLAYING:  # a lobby lists them
        await request.tell(notices)
    return None


async def game(request: Request) -> None:
    if request.origin.private:
        if running := await people.playing(request.uow, request.account):
            await _show_own_screens(request, running)
        else:
            await request.say("no-game-private")
    elif stored := await _act_here(request, ShowBoard()):
        stored.presentation.nudges += 1


async def _show_own_screens(request: Request, running: list[AnyStoredGame]) -> None:
    for stored in running:
        await acting.act(request, stored, ShowOwn())
        stored.presentation.nudges += 1


async def leave(request: Request) -> None:
    if not request.origin.private:
        if (stored := await _act_here(request, Leave())) and not stored.over:
            stored.presentation.board_edition += 1  # it says who has left, below their command
        return
    match await people.playing(request.uow, request.account):
        case []:
            await request.say("no-game-private")
        case [stored]:
            await acting.act(request, stored, Leave())
        case running:
            await request.reply(lambda t: offers.leave_picker(t, labels(t, running)))


def labels(t: Translator, running: list[AnyStoredGame]) -> dict[str, str]:
    return {stored.game.id: offers.game_label(t, stored.kind, stored.title) for stored in running}


async def endgame(request: Request) -> None:
    await _act_here(request, End())


async def _act_here(request: Request, action: Action) -> AnyStoredGame | None:
    """The game in this group or topic, if it took the action."""
    stored = await request.running_here()
    if stored is None:
        await request.say("no-own-game" if request.origin.private else "no-game")
        return None
    notices = await acting.act(request, stored, action)
    if refusal(notices):
        await request.tell(notices)
        return None
    return stored


async def rules(request: Request) -> None:
    """The game that was named, else the one being played, in the way that it is being played."""
    kind, stored = _named_game(request), await current_game(request)
    if stored and kind in (None, stored.kind):
        page, in_use = rulebook.page_for(stored.rules, stored.game.settings), stored.game.settings
    else:
        page, in_use = kind or next(iter(PRESENTERS)), None
    await request.reply(lambda t: rulebook.rules(t, PRESENTERS, page, in_use))


async def current_game(request: Request) -> AnyStoredGame | None:
    if request.origin.private:
        return next(reversed(await people.playing(request.uow, request.account)), None)
    return await request.running_here()


async def language(request: Request) -> None:
    await request.reply_now(offers.language_picker(await request.chat_words(), request.origin.private))


async def stats(request: Request) -> None:
    if request.origin.private:
        await request.reply_now(await own_record(request.uow, request.account, await request.own_words()))
    else:
        memory = await moderation.memory_on_show(request.uow, request.origin.chat)
        await request.reply(lambda t: records.leaderboard(t, memory))


async def words(request: Request) -> None:
    private = request.origin.private
    room = (await request.uow.person(request.account)).private_room if private else request.origin.chat
    memory = await moderation.memory_on_show(request.uow, room) if room else Memory()
    await request.reply(lambda t: dictionary(t, memory))


async def forgetme(request: Request) -> None:
    if request.origin.private:
        await request.reply(offers.forget_question)
    else:
        await request.reply(lambda t: offers.with_private_link(t, "only-in-private", request.bot))


async def help_(request: Request) -> None:
    await request.say("help")


def _named_game(request: Request) -> str | None:
    """By its name in any language."""
    for word, kind, code in product(request.arguments, PRESENTERS, LANGUAGES):
        if word in (kind, Translator(code).plain(f"game-{kind}").casefold()):
            return kind
    return None


COMMANDS: Mapping[str, Handler] = {
    "start": start,
    "newgame": newgame,
    "guest": guest,
    "game": game,
    "leave": leave,
    "endgame": endgame,
    "rules": rules,
    "language": language,
    "stats": stats,
    "words": words,
    "settings": group_settings.command,
    "pack": packs.command,
    "forgetme": forgetme,
    "help": help_,
}
