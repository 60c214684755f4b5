"""Text that someone types at a game: cards or words, a whole list to play with, or small talk."""

import contextlib

from engine import lists
from engine.actions import UsePack, Write
from engine.context import Actor
from engine.game import Stage
from engine.notices import Notice, Reason, Refused, require
from locales.materials import materials
from locales.translator import Translator
from tgbot.lists.limits import LONGEST_ITEM, by_length
from tgbot.presentation.actions import ClosePanel, PlayPasted
from tgbot.presentation.state import Phone
from tgbot.service import moves, packs, presenting
from tgbot.service.unit_of_work import UnitOfWork
from tgbot.store.documents import AnyStoredGame

_SHORTEST_LIST = 8
_SPARE_CARDS = 3  # a text with one or two cards too many was miscounted, and is no list


async def write(uow: UnitOfWork, stored: AnyStoredGame, action: Write, actor: Actor) -> list[Notice]:
    require(action.earlier or not _is_small_talk(stored, action.text, actor), Reason.SMALL_TALK)
    if not (items := _long_list(stored, action, actor)):
        return await moves.apply(uow, stored, action, actor)
    items = presenting.list_to_offer(stored, actor, items)
    with contextlib.suppress(Refused):  # the first few are their own cards, in case they decline the offer
        await moves.apply(uow, stored, action, actor)
    presenting.offer_list(stored, actor, items)
    return []


def _is_small_talk(stored: AnyStoredGame, text: str, actor: Actor) -> bool:
    kinds = ["questions"] if _is_asked(stored, actor) else ["questions", "greetings"]
    return any(box.matches(kind, text) for box in materials().values() for kind in kinds)


def _is_asked(stored: AnyStoredGame, actor: Actor) -> bool:
    """A phone that shows a lobby has not asked for cards, although it takes them."""
    game = stored.game
    if actor.seat is None or not stored.rules.input.wants_text(game, actor.seat):
        return False
    phone = stored.presentation.phones.get(game.seats_of(actor.account)[0], Phone())
    shows_board = not stored.room.group or phone.on_page or game.players[actor.seat].in_browser
    return game.stage is Stage.PLAYING or phone.holder is not None or not shows_board


def _long_list(stored: AnyStoredGame, action: Write, actor: Actor) -> list[str]:
    game, rules = stored.game, stored.rules
    sets_up = game.stage is Stage.LOBBY and rules.setup.packs and game.may_host(actor)
    if not sets_up or action.earlier or actor.seat is None:
        return []
    if not (game.policy.packs_only or presenting.may_bring_list(stored, actor)):
        return []  # someone who stands in for a screening host writes cards like any player
    items = lists.Reader(LONGEST_ITEM, materials().values()).items(action.text)
    fewest = max(_SHORTEST_LIST, rules.input.texts_wanted(game, actor.seat) + _SPARE_CARDS)
    return items if len(items) >= fewest else []


async def play_pasted(
    uow: UnitOfWork, stored: AnyStoredGame, action: PlayPasted, actor: Actor
) -> list[Notice]:
    """The list becomes one of their packs, so that they have it next time."""
    stored.game.require_host_in_lobby(actor)
    panel = stored.presentation.panels.get(actor.account or 0)
    items, _ = by_length(panel.pasted if panel else [])
    require(len(items) == action.count > 0)
    require(presenting.may_bring_list(stored, actor), Reason.ADMINS_PACKS_ONLY)  # before it is kept as a pack
    name = Translator(actor.language).plain("pack-default-name")
    pack_id = await packs.create(uow, actor.account or 0, name, stored.kind, items)
    await moves.apply(uow, stored, UsePack(pack_id), actor)
    return await moves.apply(uow, stored, ClosePanel(), actor)
