"""Only the screens that an event names are drawn again, so that must come to the same as drawing them all."""

from random import Random

import pytest

from engine.actions import Watch
from engine.fishbowl.actions import Correct, Pass
from engine.table.events import Reach
from engine.wordforge.actions import Tile
from tests.engine.driver import FishbowlTable, WordforgeTable
from tests.engine.fishbowl.test_any_play import FishbowlPlay
from tests.engine.wordforge.test_any_play import WordforgePlay
from tgbot.presentation.state import Presentation
from tgbot.presentation.versions import Changes
from tgbot.scenes.compose import Composer
from tgbot.scenes.formatter import Medium, Place
from tgbot.scenes.presenters import PRESENTERS
from tgbot.scenes.scene import LIVE
from tgbot.store.documents import PrivateRoom, stored_game_of
from tgbot.web.access import Access, Kind
from tgbot.web.content import Contents
from tgbot.web.renderer import to_json

SHOWN = Presentation(language="en")
BOARD = None
PAGE = Place("", "Room", group=False, medium=Medium.PAGE, beside_group=True)


def draw_all(table):
    composer = Composer(PRESENTERS[table.rules.kind], table.game, SHOWN, Place("Bot", "Room"), 0)
    places = composer, composer.at(PAGE)
    scenes = {player.seat: [each.for_seat(player.seat) for each in places] for player in table.game.players}
    return {
        seat: [{name: getattr(scene, name) for name in scene.__slots__} for scene in each]
        for seat, each in (scenes | {BOARD: composer.for_room()}).items()
    }


def reach_of(table, move):
    before = Changes(table.game, SHOWN, None).version
    move()
    changes = Changes(table.game, SHOWN, None)
    seats = range(len(table.game.players))
    return changes.reach(before), {seat for seat in seats if changes.reach(before, [seat]) is Reach.ALL}


def named_by(table, move):
    reach, seats = reach_of(table, move)
    return seats | ({BOARD} if reach > Reach.OWN else set())


def apart_from_details(room):
    return [(scene["id"], scene["hints"]) if scene["id"] == LIVE else scene for scene in room]


def pages(table, drawn):
    stored = stored_game_of(table.rules.kind).model_construct(
        kind=table.rules.kind, room=PrivateRoom(id=1), changed_at=0, presentation=SHOWN, game=table.game
    )
    contents, accounts = Contents(stored, "", 0, drawn=drawn), {each.account for each in table.game.players}
    return [to_json(contents.of(Access(Kind.SEAT, account), "en")) for account in sorted(accounts - {None})]


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("machine", [FishbowlPlay, WordforgePlay])
@pytest.mark.sampled(4)
def test_redrawing_what_events_name_equals_redrawing_everything(machine, seed):
    play, chance, spared, kept_pages = machine(), Random(seed), [], {}
    settings = {name: chance.choice(values) for name, values in machine.kind.rules.settings.CHOICES.items()}
    table = play.table = machine.kind(chance.choice([4, 6]), seed=seed, **settings)
    if table.rules.most_watching:
        table.do(8, Watch())
    play.chance, play.check, apply, drawn = chance, lambda: None, table.apply, draw_all(table)

    def apply_and_compare(who, action):
        notices = []
        if isinstance(action, Correct | Pass):
            pages(table, kept_pages)
        reach, named = reach_of(table, lambda: notices.extend(apply(who, action)))
        named |= {BOARD} if reach > Reach.OWN else set()
        if unnamed := drawn.keys() - named:
            afresh = draw_all(table)
            assert {seat: drawn[seat] for seat in unnamed} == {seat: afresh[seat] for seat in unnamed}, action
            spared.extend(unnamed if named else ())
            if reach is Reach.DETAIL:
                assert apart_from_details(drawn[BOARD]) == apart_from_details(afresh[BOARD]), action
                assert pages(table, kept_pages) == pages(table, {}), action
        drawn.update(afresh if unnamed else draw_all(table))
        return notices

    table.apply = apply_and_compare
    while not (table.over or spared):
        play.cooperate(5)
    for _ in range(15):
        play.play_roughly(12)
        table.wait(chance.choice([0, 1, 50]))
        table.over or table.hear_all()

    assert spared


def test_a_correct_card_concerns_only_the_giver_and_the_board():
    table = FishbowlTable().ready().go()

    assert named_by(table, table.correct) == {table.giver, BOARD}


def test_a_tile_concerns_only_its_player():
    table = WordforgeTable().start()

    assert named_by(table, lambda: table.do(2, Tile(table.game.deal, 0))) == {2}


def test_a_screen_that_has_missed_more_events_than_the_game_keeps_is_drawn_again():
    table = WordforgeTable().start()

    def lay_all_tiles():
        for index in range(9):
            table.do(2, Tile(table.game.deal, index))

    assert named_by(table, lay_all_tiles) == {*table.game.seated(), BOARD}
