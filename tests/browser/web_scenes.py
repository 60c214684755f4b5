"""The web table's fullest screens, and what each kind of page is sent for a scene."""

from dataclasses import replace

import orjson

from engine import actions
from engine.fishbowl import actions as bowl
from engine.wordforge import actions as forge
from engine.wordforge.state import Phase
from tests.engine.driver import account
from tests.tgbot.scenes import stories as scenes
from tgbot.presentation.state import MENU, Presentation
from tgbot.scenes.board import INVITATION
from tgbot.store.documents import Group, PrivateRoom, stored_game_of
from tgbot.web.access import Access, Kind
from tgbot.web.content import Contents

LONG_NAMES = ["Maximiliane-Charlotte", "Willem-Alexander", "Wolfgang Amadeus", "Bartholomew", "Annemarijke"]
LONG_CARD = "Donaudampfschifffahrtsgesellschaft on a wet Monday afternoon"
ADDRESS = "https://parlour.example.org"


class Crowd:
    def context(self, who, *, lobby):
        context = super(scenes.Named, self).context(who, lobby=lobby)
        if number := context.actor.account:
            context.actor = replace(context.actor, first_name=LONG_NAMES[number % len(LONG_NAMES)])
        return context


class Fishbowl(Crowd, scenes.Fishbowl):
    pass


class Wordforge(Crowd, scenes.Wordforge):
    pass


def fishbowl_crowd():
    table = Fishbowl(40, teams=4, cards=1, passes=1)
    yield table.scene("Lobby", 0, panels=(MENU, "teams", "people", INVITATION))
    yield table.start().scene("Writing", 0, panels=(MENU, "how-to-play"))
    for seat in range(40):
        table.write(seat, f"{LONG_CARD[:-2]}{seat:02}")
    yield table.scene("First giver", table.giver, table.mates[0], panel=True)
    yield table.go().scene("Clock", table.giver, table.opponents[0])
    table.correct(9)
    yield table.scene("Points", giver := table.giver)
    table.run_out()
    yield table.scene("Time is up", giver)
    table.clear_bowl()
    yield table.scene("Next round", 0)
    yield table.play_out().scene("Result", 0)
    table.do(0, bowl.ShowAuthors())
    yield table.scene("Authors", 0)


def fishbowl_fewest():
    table = scenes.Fishbowl.filled(4)
    yield table.scene("First giver", table.giver, table.mates[0])
    table.go().correct(2)
    yield table.scene("Clock", giver := table.giver, table.mates[0], table.opponents[0])
    table.run_out()
    yield table.scene("Time is up", giver, table.giver)
    table.clear_bowl()
    yield table.scene("Next round", table.giver, table.opponents[0])
    yield table.play_out().scene("Result", 0)


def wordforge_fewest():
    table = scenes.Wordforge(3, rounds=1)
    yield table.start().scene("Forging", 0)
    yield table.forge().scene("Tipping", 0)
    yield table.tip_all({0: [1], 1: [0, 2]}).reveal_all().scene("Scores", 0)
    yield table.next().scene("Result", 0)


def wordforge_crowd(slow=0):
    table = Wordforge(7, rounds=1 + slow, slow=slow)
    for number in range(7, 17):
        table.do(number, actions.Watch())
    yield table.scene("Lobby", 0, 7, panel=True)
    table.start()
    for index in range(9):
        table.do(0, forge.Tile(table.game.deal, index))
    yield table.scene("Forging", 0, 7, panels=("how-to-play",))
    yield table.forge().scene("Tipping", 0, 7)
    table.lay_tips(0, right=[1, 2])
    yield table.scene("Tips laid", 0)
    table.tip_all({seat: [(seat + 1) % 7, (seat + 3) % 7] for seat in range(7)})
    while table.view.phase is Phase.REVEALING:
        if len(table.view.reveal.words if table.view.reveal else ()) in (0, 1, 6):
            yield table.scene("Revealing", 0)
        table.show()
    yield table.scene("Scores", 0, 7)
    if slow:
        yield table.play_round().scene("Last call", 0)
    yield table.next().scene("Result", 0)


def wordforge_slow_crowd():
    yield from wordforge_crowd(slow=1)


# A game by text has no seats in browsers, but Telegram players can open theirs, and it has a big screen.
STORIES = [
    fishbowl_crowd,
    wordforge_crowd,
    wordforge_slow_crowd,
    fishbowl_fewest,
    wordforge_fewest,
    *(story for stories in scenes.GAMES.values() for story in stories),
]


def stored_game(scene, language):
    kind, game = scene.table.rules.kind, scene.table.game.model_copy(deep=True)
    for player in game.players:
        player.language = language
    shown = Presentation(language=language, phones={0: scene.phone} if scene.phone else {})
    room = Group(id=-1, title="Friends") if scene.group else PrivateRoom(id=1)
    return stored_game_of(kind)(kind=kind, room=room, changed_at=0, presentation=shown, game=game)


def as_sent(stored, now, access, language="en"):
    return orjson.loads(orjson.dumps(Contents(stored, ADDRESS, now).of(access, language)))


def pages_of(scene, language):
    """The big screen, then the scene's seats and panels."""
    stored = stored_game(scene, language)

    def page(*access):
        return as_sent(stored, scene.table.now, Access(*access), language)

    yield page(Kind.BIG_SCREEN)
    if scene.title == "A new lobby":
        yield page(Kind.INVITATION)
    for seat in scene.seats:
        yield page(Kind.SEAT, stored.game.players[seat].account)
    for panel in scene.opened(language) if stored.game.seats_of(account(scene.reader)) else ():
        stored.presentation.panels[account(scene.reader)] = panel
        yield page(Kind.SEAT, account(scene.reader))
