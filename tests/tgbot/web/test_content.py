"""What a seat's page is told about whose move it is, and about what it must not give away yet."""

from engine import actions
from engine.table.players import Browser
from tests.browser.web_scenes import as_sent, stored_game
from tests.tgbot.scenes.stories import Fishbowl, Wordforge
from tgbot.web.access import Access, Kind


def page_of(table, seat, has_big_screen=False):
    stored = stored_game(table.scene(""), "en")
    stored.presentation.has_big_screen = has_big_screen
    return as_sent(stored, table.now, Access(Kind.SEAT, table.game.players[seat].account))


def test_a_giver_has_the_move_until_their_team_is_short_handed():
    table = Fishbowl.filled(4)
    giver, mate = table.giver, table.mates[0]
    assert page_of(table, giver)["move"]
    assert page_of(table.go(), giver)["move"]
    table.do(mate, actions.Leave())
    assert not page_of(table, giver)["move"]


def test_a_giver_keeps_the_move_in_the_last_moment():
    table = Fishbowl.filled(4).go()
    table.wait(table.turn.ends_at - table.now + 0.5)
    assert table.turn.clock == "grace"
    assert page_of(table, table.giver)["move"]


def test_a_phone_leaves_the_winner_to_the_big_screen():
    table = Fishbowl.filled(4)
    assert page_of(table, 0, has_big_screen=True)["telling"] is None
    assert page_of(table.play_out(), 0, has_big_screen=True)["telling"] == "podium"


def test_someone_who_has_left_gets_the_result_without_a_show_that_asks_for_a_tap():
    table = Fishbowl.filled(6)
    table.do(5, actions.Leave())
    table.play_out()
    assert ("show" in page_of(table, 0), "show" in page_of(table, 5)) == (True, False)


def test_a_shared_phone_has_the_name_and_the_figure_of_whoever_needs_it():
    table = Wordforge(2).bring(0, "Oma").start().forge(0)
    assert (page_of(table, 0)["name"], page_of(table, 0)["look"]) == ("Oma", 2)


def test_a_browser_whose_game_is_called_off_is_led_to_the_start_page():
    table = Fishbowl(2)
    table.do(0, actions.End())
    stored = stored_game(table.scene(""), "en")
    stored.game.players[1].controller = Browser(account=-7)
    assert as_sent(stored, table.now, Access(Kind.SEAT, -7))["ways"] == {"🏠 New game": "start.html#"}
