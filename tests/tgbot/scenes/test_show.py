"""What a big screen is sent: few words, a name for every tap, and no secret."""

import json
import re
from dataclasses import replace

import pytest

from engine import actions
from engine.fishbowl import actions as bowl
from engine.wordforge import actions as forge
from engine.wordforge.state import Phase
from locales import LANGUAGES
from locales.materials import materials
from locales.translator import Translator
from tests.browser.show import MOST_WORDS, big_screen, moments_of
from tests.tgbot.scenes.looking import all_scenes
from tests.tgbot.scenes.stories import CARDS, Fishbowl, Wordforge
from tgbot.scenes.presenters import PRESENTERS
from tgbot.web.files import _FOLDER


def show_of(table):
    return big_screen(table.scene(""))["show"]


def parts(show, kind):
    moments = [*show["interludes"], *show["standing"]]
    return [part for moment in moments for row in moment["rows"] for part in row if part["kind"] == kind]


def our_words(data):
    """A text is a list of runs. Those with a mark are what someone typed."""
    if isinstance(data, list) and len(data) == 2 and data[1] == "" and isinstance(data[0], str):
        return [word for word in data[0].split() if re.search(r"[^\W\d]", word)]
    inner = data.values() if isinstance(data, dict) else data if isinstance(data, list) else ()
    return [word for each in inner for word in our_words(each)]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_moment_has_few_words_a_component_for_each_part_and_says_whose_phone(language):
    notice = Translator(language).plain("page-click-for-sound").split()
    components = (_FOLDER / "show-parts.js").read_text().partition("COMPONENTS = {")[2]
    for scene in all_scenes():
        if not scene.table.rules.gathering.lobby:  # it has no link or code that leads to a big screen
            continue
        for moment in moments_of(big_screen(scene, language, explains=True)):
            assert len(notice + our_words(moment)) <= MOST_WORDS, (scene.title, our_words(moment))
            assert all(f"\n  {part['kind']}: " in components for row in moment["rows"] for part in row)
            call = "".join(text for text, _ in moment["call"]["text"]) if moment["call"] else ""
            assert not re.search("[▶⏩✅🚫🔁⚙]", call.partition(":")[0]), (scene.title, call)


def test_a_card_reaches_the_screen_only_once_it_is_guessed_and_its_author_only_when_asked_for():
    table, guessed = Fishbowl.filled(passes=2), []

    def cards_sent():
        sent = json.dumps(big_screen(table.scene(""), explains=True))
        return {card for card in CARDS if card in sent}

    assert cards_sent() == set()
    table.go().pass_card()
    assert cards_sent() == set()
    for _ in range(2):
        guessed += table.correct()
        assert cards_sent() == {guessed[-1]}
    table.undo()
    assert cards_sent() == set()
    table.foul()
    assert cards_sent() == {guessed[0]}
    table.go()
    assert cards_sent() == set()
    table.run_out()
    assert not any(part["author"] for part in parts(show_of(table.play_out()), "slips"))
    table.do(0, bowl.ShowAuthors())
    written = {part["author"]["name"]: part["cards"] for part in parts(show_of(table), "slips")}
    assert written == {table.game.name(seat): [card] for seat, card in enumerate(CARDS)}


def test_no_word_task_or_guess_reaches_the_screen_before_its_time():
    table = Wordforge(4).start().forge(0, 1)
    sent = json.dumps(big_screen(table.scene("")))
    tasks = [materials()["en"].tasks[task] for task in table.game.number_cards]
    assert not any(secret in sent for secret in [*tasks, *table.game.inventions().values()])

    # Until a word is revealed, the screen is the same whoever has its task, and whatever was guessed.
    table.forge().tip_all({1: [0], 2: [0, 3]}).show()
    before, hands = show_of(table), table.game.hands
    assert [part["word"]["person"]["name"] for part in parts(before, "reveal")] == ["Anna"]
    hands[2].task, hands[3].task = hands[3].task, hands[2].task
    hands[1].tips[2], hands[1].tips[3] = hands[1].tips[3], hands[1].tips[2]
    assert moments_of({"show": show_of(table)}) == moments_of({"show": before})


def test_a_reveal_has_every_guess_and_a_flag_shows_from_its_first_vote():
    table = Wordforge(4).start().forge().tip_all({1: [0], 2: [0]})
    table.show()
    [reveal], [scores] = parts(show_of(table), "reveal"), parts(show_of(table), "scores")
    guessed = {who["name"]: guess["number"] for guess in reveal["guesses"] for who in guess["people"]}
    assert guessed == {table.game.name(seat): table.game.hands[seat].tips[0] for seat in (1, 2, 3)}
    assert reveal["truth"]["number"] == table.number(0)
    assert {side["name"]: side["gained"] for side in scores["sides"]} == {
        "Anna": 2,
        "Bram": 1,
        "Cleo": 1,
        "Dirk": 0,
    }

    table.do(3, forge.Flag(1, 0))
    assert table.view.phase is Phase.REVEALING
    show = show_of(table)
    assert [part["flags"][0]["raised"] for part in parts(show, "flags")] == [1] * len(
        moments_of({"show": show})
    )


def looks(table):
    return {who["name"]: who["look"] for who in parts(show_of(table), "people")[0]["people"]}


def test_people_keep_their_look_all_evening_and_a_newcomer_gets_a_free_one():
    table = Fishbowl(5, quick=1, bowl=10)
    first = looks(table)
    table.do(1, actions.Leave())
    table = table.start().play_out().rematch(kind=Wordforge)
    table.do(6, actions.Join())
    later = looks(table)
    assert len({*later.values()}) == 5
    del first["Bram"], later["Greta"]
    assert later == first


def test_the_lobby_ticks_whoever_has_written_their_cards():
    table = Fishbowl(3, cards=2)
    table.write(0, *CARDS[:2])
    table.write(1, CARDS[2])
    assert [who["done"] for who in parts(show_of(table), "people")[0]["people"]] == [True, False, False]


def test_a_crowd_is_shown_its_last_writers_and_an_award_its_winner():
    table = Fishbowl(20, cards=1).start()
    for seat in range(18):
        table.write(seat, f"Card {seat}")
    assert [*looks(table)] == ["Player18", "Player19"]
    show = show_of(Wordforge(3, rounds=1).start().play_out({0: [1], 2: [1]}))
    assert "Bram" in parts(show, "award")[0]["detail"]
    assert [who["name"] for who in parts(show, "posed")[0]["people"]] == ["Bram"]


def test_a_game_without_moments_of_its_own_gets_the_show_from_its_board(monkeypatch):
    monkeypatch.setitem(PRESENTERS, "fishbowl", replace(PRESENTERS["fishbowl"], show=None))
    table = Fishbowl.filled().go()
    assert all(parts(show_of(table), kind) for kind in ("bowl", "clock", "scores"))
    table.run_out()
    assert parts(show_of(table.play_out()), "podium")
