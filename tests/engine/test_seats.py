"""Who plays, who hosts, and what they are called."""

import pytest

from engine.actions import Attend, Configure, End, Forget, Join, Leave, Lost, Reached, Remove, Start
from engine.game import Closing, Stage
from engine.notices import Note, Reason
from engine.table.players import Status
from tests.engine.driver import ANONYMOUS_ADMIN, MINUTE, FishbowlTable, WordforgeTable, person


@pytest.fixture(params=[FishbowlTable, WordforgeTable])
def lobby(request):
    return request.param(6)


def test_whoever_opens_a_game_is_seated_and_is_its_host():
    table = WordforgeTable(1).view.shared
    assert (table.having(Status.SEATED), table.host) == ([0], 0)


@pytest.mark.parametrize("action", [Start(), End(), Remove(2), Configure("rounds", 1)])
def test_only_the_host_runs_the_game(lobby, action):
    notice = lobby.refusal(1, action)
    assert (notice.what, notice.details) == (Reason.NOT_HOST, {"host": "Player0"})


@pytest.mark.parametrize("admin", [person(9, admin=True), ANONYMOUS_ADMIN])
def test_admins_have_host_rights_without_playing(lobby, admin):
    lobby.do(admin, Start())
    assert lobby.game.stage is Stage.PLAYING


def test_host_rights_pass_to_the_next_player_when_the_host_leaves(lobby):
    lobby.do(1, Leave())
    lobby.do(0, Leave())
    assert lobby.view.shared.host == 2
    assert lobby.why_not(0, End()) is Reason.NOT_HOST


def test_host_rights_go_to_someone_whom_the_bot_can_reach(lobby):
    lobby.do(1, Lost())
    lobby.do(0, Lost())
    assert lobby.view.shared.host == 2


def test_host_rights_open_to_every_player_after_five_idle_minutes(lobby):
    lobby.wait(5 * MINUTE - 1)
    assert lobby.why_not(3, Start()) is Reason.NOT_HOST
    lobby.wait(1)
    assert lobby.why_not(9, Start()) is Reason.NOT_HOST
    lobby.do(3, Start())
    assert lobby.game.stage is Stage.PLAYING


def test_host_rights_close_again_when_the_host_is_back(lobby):
    lobby.wait(5 * MINUTE)
    lobby.do(0, Attend())
    assert lobby.why_not(3, Start()) is Reason.NOT_HOST


def test_a_player_counts_once_the_bot_can_reach_them():
    table = WordforgeTable(2)
    [notice] = table.do(person(2, reachable=False), Join())
    assert notice.what is Note.GO_PRIVATE
    assert table.view.shared.having(Status.RESERVED) == [2]
    assert table.why_not(0, Start()) is Reason.TOO_FEW_WITHOUT_COMPUTERS
    table.do(2, Reached())
    assert list(table.start().game.seated_hands()) == [0, 1, 2]


def test_writing_to_the_bot_seats_nobody_who_did_not_join(lobby):
    lobby.do(5, Leave())
    lobby.do(5, Reached())
    lobby.do(9, Reached())
    assert lobby.game.seated() == [0, 1, 2, 3, 4]


def test_whoever_blocks_the_bot_stops_counting_until_they_are_back(lobby):
    lobby.do(3, Lost())
    assert lobby.view.shared.having(Status.RESERVED) == [3]
    lobby.do(3, Reached())
    assert 3 in lobby.game.seated()


def test_nobody_joins_twice_or_leaves_without_joining(lobby):
    assert lobby.why_not(1, Join()) is Reason.ALREADY_IN
    assert lobby.why_not(9, Leave()) is Reason.NOT_PLAYING
    assert lobby.why_not(ANONYMOUS_ADMIN, Join()) is Reason.NOT_PLAYING


def test_a_full_table_takes_nobody_until_a_seat_is_free():
    table = FishbowlTable(40)
    notice = table.refusal(40, Join())
    assert (notice.what, notice.details) == (Reason.TABLE_FULL, {"most": 40})
    table.do(1, Leave())
    table.do(40, Join())
    assert table.why_not(1, Join()) is Reason.TABLE_FULL


def test_the_host_removes_a_player_at_any_moment(lobby):
    lobby.do(0, Remove(1))
    lobby.do(0, Start(anyway=1))
    lobby.do(0, Remove(2))
    assert lobby.view.shared.having(Status.LEFT) == [1, 2]


@pytest.mark.parametrize("seat", [-1, 6, 10**30])
def test_nobody_is_removed_from_a_seat_that_is_not_there(lobby, seat):
    assert lobby.why_not(0, Remove(seat)) is Reason.STALE


def test_a_lobby_that_everyone_leaves_is_called_off(lobby):
    for seat in range(6):
        lobby.do(seat, Leave())
    assert lobby.game.closing is Closing.CALLED_OFF


def test_anyone_may_end_a_game_that_everyone_has_left(lobby):
    lobby.start()
    for seat in range(6):
        lobby.do(seat, Leave())
    lobby.do(9, End())
    assert lobby.game.closing is Closing.STOPPED


def test_a_game_starts_once_and_its_settings_are_then_fixed():
    table = WordforgeTable().start()
    assert table.why_not(0, Start()) is Reason.ALREADY_STARTED
    assert table.why_not(0, Configure("rounds", 1)) is Reason.ALREADY_STARTED


@pytest.mark.parametrize("ended", [False, True])
def test_a_forgotten_player_leaves_no_name_or_account_in_the_game(lobby, ended):
    lobby.start()
    if ended:
        lobby.do(0, End())
    lobby.do(0, Forget())
    stored = lobby.game.model_dump()
    assert "Player0" not in str(stored)
    assert stored["players"][0]["controller"] == {"kind": "forgotten", "checksum": None}


def names_of(*people):
    table = FishbowlTable(1)
    for number, (first, last) in enumerate(people, 1):
        table.do(person(number, first_name=first, last_name=last), Join())
    return [player.name for player in table.view.shared.players[1:]]


def test_namesakes_are_told_apart_by_last_name_and_then_by_number():
    annas = [("Anna", "Bos"), ("anna", "Smit"), ("Anna", ""), ("Anna", "Smit")]
    assert names_of(*annas) == ["Anna", "anna Smit", "Anna (2)", "Anna (3)"]


@pytest.mark.parametrize("name", [">_<", "<b>", "🦊", "👩‍👩‍👧", "שרה", "1. Zoë"])
def test_a_name_stays_as_typed(name):
    assert names_of((name, "")) == [name]


def test_very_long_names_are_shortened_and_stay_distinct():
    first, second = names_of(("x" * 64, "a" * 64), ("x" * 64, "b" * 64))
    assert (first, second) == ("x" * 31 + "…", "x" * 31 + "… (2)")


@pytest.mark.parametrize("name", ["", " ", "\u200b", "\u3164", "\u2800", "\u200d\ufe0f"])
def test_a_name_that_shows_nothing_becomes_the_seats_number(name):
    assert names_of((name, "")) == ["#2"]
