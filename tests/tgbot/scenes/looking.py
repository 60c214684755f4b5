"""What one person has before them, and what a tap there does."""

from copy import copy
from functools import cache

from engine import play
from engine.table.players import Status
from tests.tgbot.scenes.stories import GAMES, composer_of
from tgbot.chat.renderer import render
from tgbot.playground.botapi.markup import parse_html
from tgbot.scenes.phone import for_phone


def twin(scene):
    table = copy(scene.table)
    table.game, table.memory = table.game.model_copy(deep=True), table.memory.model_copy(deep=True)
    return scene._replace(table=table)


@cache
def all_scenes():
    """Each as it stood when its story told of it. Take a `twin` before playing on."""
    return [twin(scene) for stories in GAMES.values() for story in stories for scene in story()]


def in_either_room(scene):
    """A game by text needs a group."""
    by_text = not scene.table.rules.gathering.lobby or scene.table.rules.is_played_in_chat(scene.table.game)
    return [scene._replace(group=group) for group in ((True,) if by_text else (True, False))]


def owners(scene):
    """Everyone with a phone in the game. In a crowd, the first and the last few stand for the rest."""
    game = scene.table.game
    here = [player for player in game.players if player.can_host and player.status is not Status.RESERVED]
    return [player for player in here if player in (*here[:6], *here[-2:]) or player.seat in scene.seats]


def chat_of(scene, seat, language="en"):
    """The screens in this seat's chat, or in the group for None."""
    composer = composer_of(scene, language)
    if seat is None:
        return composer.for_room()
    return for_phone(composer, composer.formatter(language).shared.players[seat])


def text_of(screen, language="en", now=0):
    return "\n".join(parse_html(each.text, lambda _: None)[0] for each in render(screen, language, "", now))


def buttons_of(screen):
    return [button for row in screen.buttons for button in row]


def symbol_of(button):
    return button.label.split()[0]


def is_move(table, tap):
    """Whether the rules take this tap. The others only change what is shown."""
    return type(tap) in table.rules.moves or type(tap) in play.SHARED_MOVES


def seats_for(table, owner, button):
    """For whom a tap on this phone may count."""
    game = table.game
    household = [
        s for s in game.seats_of(game.players[owner].account) if game.players[s].status is not Status.LEFT
    ]
    return household or [owner] if button.seat is None else [button.seat]
