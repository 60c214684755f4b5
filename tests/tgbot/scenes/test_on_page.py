"""A page has one reader and no commands, so it offers only what that reader can do there."""

import json
import re

import pytest

from engine import actions
from engine.notices import Reason
from locales import LANGUAGES
from locales.translator import Translator
from tests.browser.web_scenes import as_sent, pages_of, stored_game
from tests.engine.driver import account
from tests.tgbot.scenes.stories import GAMES, Fishbowl, Wordforge
from tgbot.presentation.state import Phone
from tgbot.scenes.formatter import Medium
from tgbot.web.access import Access, Kind

# "🙋 in the group" is right on a page: that is where a member who has left must go.
ONLY_IN_A_CHAT = re.compile(r"(?<![\w/<])/[a-z]+|(?<!🙋 in )\b(the|this) (chat|group)\b|in private")


def page_of(table, seat):
    return as_sent(stored_game(table.scene(""), "en"), table.now, Access(Kind.SEAT, account(seat)))


def symbols(table, seat):
    rows = page_of(table, seat)["screens"][-1]["buttons"]
    return [button["label"].split()[0] for row in rows for button in row]


def lines_of(table, seat):
    return [
        " ".join(entry["name"] for entry in part.get("roster", ()))
        or "".join(words for words, _ in part["text"])
        for parts in page_of(table, seat)["screens"][-1]["paragraphs"]
        for part in parts
    ]


def seats_with(table, symbol):
    return {seat for seat in table.game.seated() if symbol in symbols(table, seat)}


@pytest.mark.parametrize("kind", GAMES)
def test_no_page_names_a_command_or_takes_its_reader_to_be_in_a_chat(kind):
    found = [
        (scene.title, match[0])
        for story in GAMES[kind]
        for scene in story()
        for page in pages_of(scene, "en")
        for match in ONLY_IN_A_CHAT.finditer(json.dumps(page["screens"], ensure_ascii=False))
    ]

    assert found == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_refusal_that_names_a_command_has_other_words_for_a_page(language):
    t = Translator(language, Medium.PAGE.value)
    details = dict.fromkeys(["name", "host", "most", "free", "missing", "seconds", "id"], 2)
    for reason in Reason:
        assert not ONLY_IN_A_CHAT.search(t.plain(f"refused-{reason}", **details)), reason


def test_fishbowls_buttons_are_on_the_pages_of_those_who_may_use_them():
    table = Fishbowl.filled()
    assert seats_with(table, "▶️") == {table.giver}
    assert seats_with(table, "⏩") == set()
    table.wait_for_reminder()
    assert seats_with(table, "⏩") == seats_with(table, "⚙️") == {*range(6)}

    table.go().correct()

    assert seats_with(table, "🚫") == {table.giver, *table.opponents}
    assert seats_with(table, "⏸") == seats_with(table, "↩️") == {table.giver, 0}


def test_between_turns_a_page_has_the_last_turn_the_score_who_is_up_and_one_line_for_its_reader():
    table = Fishbowl.filled().go()
    table.correct()
    table.run_out()
    shared = ["Time is up!", "Bram won 1 point for 🔴 Red:", "Mozart", "Red Blue", "Eva"]
    shared.append("is up next, for 🔵 Blue.")

    assert lines_of(table, table.giver) == [*shared, "👉 Tap ▶️ to see the card. You have 60 s."]
    assert lines_of(table, table.opponents[0]) == [*shared, "You play for 🔴 Red."]


def test_a_lobby_ends_with_what_its_reader_has_to_write():
    assert lines_of(Fishbowl(4), 1)[-1] == "👉 You have 3 cards to write."


def test_once_every_word_is_laid_a_page_asks_to_hand_them_in():
    table = Wordforge(3).start().forge()
    assert lines_of(table, 0)[0] == "👉 Lay each word on its task."

    table.lay_tips(0)

    assert lines_of(table, 0)[0] == "👉 Happy with that? Tap 🆗."


def test_a_slow_games_last_call_has_the_flag_that_it_speaks_of():
    table = Wordforge(3, slow=1, rounds=1).start().play_round()

    assert seats_with(table, "🚩") == {0, 1, 2}


def test_wordforge_is_started_by_the_host_and_a_word_revealed_by_its_inventor_or_the_host():
    table = Wordforge(4)
    assert seats_with(table, "▶️") == {0}
    table.start().forge().tip_all()

    while (inventor := table.view.up_next) is not None:
        assert seats_with(table, "▶️") == {inventor, 0}
        table.show()


def test_a_page_has_the_button_for_a_guest_on_it():
    table = Fishbowl(2, quick=1)
    table.do(1, actions.AddGuests("Oma, Tim"))
    table.start()

    for _ in range(4):
        owner = min(table.giver, 1)
        assert ["▶️" in symbols(table, seat) for seat in (0, 1)] == [owner == 0, owner == 1]
        table.go().run_out()


def test_the_page_of_someone_who_has_blocked_the_bot_says_how_to_come_back():
    table = Wordforge(4).start()
    table.do(1, actions.Lost())

    assert "Bram: open a chat with me" in json.dumps(page_of(table, 1))
    assert symbols(table, 1) == []


def test_someone_without_tiles_is_offered_no_look_at_them():
    table = Wordforge(3).start()

    table.do(3, actions.Join())

    assert "👁" not in symbols(table, 3)


def test_the_audience_is_not_offered_a_challenge():
    table = Wordforge(3)
    table.do(3, actions.Watch())

    table.start().forge().tip_all()
    table.show()

    assert "🚩" in symbols(table, 2)
    assert "🚩" not in symbols(table, 3)


def test_where_only_admins_host_no_page_offers_a_rematch():
    table = Wordforge(3).start()
    table.do(0, actions.Policy(admins_host=True))

    table.do(0, actions.End())

    assert seats_with(table, "🔁") == set()


def test_only_the_host_who_screens_has_a_way_from_the_board_to_the_cards():
    table = Fishbowl(4, cards=1)
    table.do(0, actions.Policy(screening=True))
    for seat in range(4):
        table.write(seat, f"card {seat}")
    stored = stored_game(table.start().scene(""), "en")
    stored.presentation.phones[0] = Phone(board=True)

    pages = [as_sent(stored, table.now, Access(Kind.SEAT, account(s))) for s in (0, 1)]

    assert ["👁" in json.dumps(page, ensure_ascii=False) for page in pages] == [True, False]


def test_a_page_shows_a_card_as_it_was_typed():
    table = Fishbowl(4, cards=1)
    for seat in range(4):
        table.write(seat, "Dr.Who & <b>co</b>")

    paragraphs = page_of(table.start().go(), table.giver)["screens"][-1]["paragraphs"]

    cards = [(part["id"], part["value"]) for parts in paragraphs for part in parts if part["kind"] == "card"]
    assert cards == [("card:1", "Dr.Who & <b>co</b>")]
