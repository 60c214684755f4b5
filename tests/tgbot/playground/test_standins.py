import re
from itertools import cycle
from random import Random

import pytest

from engine.words import ClueRule, judge_clue
from locales import LANGUAGES
from locales.lexicon import lexicon
from locales.materials import materials
from tests.e2e.party import everything_shown
from tests.tgbot.playground.evening import hand_over, under_way
from tgbot.playground.reading import (
    asks,
    card_shown,
    card_told,
    has,
    line,
    live,
    newest,
    players_listed,
    team_lines,
)
from tgbot.playground.standins.clues import rule_of
from tgbot.playground.standins.wordforge import SAYABLE, invent
from tgbot.playground.table import OFFERS, labels

# Each game in each language, and in turn its modes that have an end.
MODES = {game: [mode for mode in offer.modes if mode != "daily"] for game, offer in OFFERS.items()}
GAMES = [(game, *way) for game, modes in MODES.items() for way in zip(cycle(modes), LANGUAGES)]


def said(evening):
    return [message.text for message in evening.table.group.messages if message.sender]


def everything_said(group):
    return [version for message in group.history for version in (*message.versions, message)]


async def text_fishbowl(evening, card):
    """The visitor writes that card and starts the game."""
    evening.table.open("fishbowl", "text")
    await evening.until(lambda: any("all in" in text for text in said(evening)))
    await evening.party.say(evening.visitor, card)
    await evening.party.tap(evening.visitor, "▶️", evening.board)


@pytest.mark.parametrize(("game", "mode", "language"), GAMES)
@pytest.mark.sampled(2)
async def test_stand_ins_alone_finish_a_game_within_minutes(evening, game, mode, language):
    group = evening.table.open(game, mode, language)
    hand_over(evening)
    await evening.until(lambda: evening.shows("🔁"), within=420 if game == "quickfire" else 360)
    assert all(seat.person.first_name in evening.board.text for seat in evening.table.seats)
    assert not any(line(message, "🚫") for message in everything_said(group))
    if game == "wordforge":
        assert any(line(message, "✅") for message in everything_said(group))
        assert any("</i>?" in message.html for message in everything_said(group))  # a wrong tip


async def test_they_pay_a_daily_game_its_first_visit_and_promise_no_short_game(evening):
    evening.table.open("wordforge", "daily")
    hand_over(evening)
    await evening.until(lambda: evening.board and "Everyone has played" in evening.board.text, within=30)
    assert not any("short game" in text for text in said(evening))


@pytest.mark.parametrize(("game", "mode", "players"), [("wordforge", "slow", 7), ("fishbowl", "text", 14)])
@pytest.mark.thorough
async def test_a_big_table_finishes_too(evening, game, mode, players):
    evening.table.open(game, mode)
    while len(evening.table.seats) < players:
        evening.table.add_player()
    hand_over(evening)
    await evening.until(lambda: evening.shows("🔁"), within=900)
    assert "That was" in evening.board.text
    assert all(seat.person.first_name in evening.board.text for seat in evening.table.seats)


async def test_they_finish_tips_that_a_person_began_on_the_second_page(evening):
    evening.table.open("wordforge")
    for _ in range(3):
        evening.table.add_player()
    hand_over(evening)
    grid = await evening.until(lambda: live(evening.visitor, "➡️"))
    await evening.party.tap(evening.visitor, "➡️", grid)
    assert "2/" in grid.button("➡️").text
    assert "📍" not in grid.text
    await evening.until(lambda: evening.shows("▶️"), within=60)


async def test_they_leave_the_start_to_a_host_who_is_there(evening):
    evening.table.open("wordforge")
    await evening.wait(90)
    assert "(4)" in players_listed(evening.board)
    assert "3 rounds" in evening.board.text
    assert sum("Robin. Tap ▶️" in text for text in said(evening)) == 1


async def test_what_the_host_sets_afterwards_stays(evening):
    evening.table.open("wordforge")
    await evening.wait(15)
    await evening.party.panel(evening.visitor, "🎛", "➕", where=evening.board)
    await evening.wait(30)
    assert "4 rounds" in evening.board.text


async def test_they_write_different_cards(evening):
    evening.table.open("fishbowl")
    await evening.wait(30)
    cards = [m.text for seat in evening.table.seats[1:] for m in seat.person.chat.messages if m.sender]
    cards = [card for card in cards if not card.startswith("/")]
    assert len(cards) == len(set(cards)) == 10


@pytest.mark.thorough
async def test_a_crowd_gets_by_on_suggestions_once_their_own_cards_run_out(evening):
    evening.table.open("fishbowl")
    for _ in range(6):
        evening.table.add_player()
    hand_over(evening)
    await evening.until(lambda: evening.shows("🔁"), within=900)
    assert sum(map(int, re.findall(r"(?:Red|Blue) (\d+)", evening.board.text))) == 12 * 2 * 3


async def test_by_text_they_wait_for_a_clue_and_then_guess(evening):
    await text_fishbowl(evening, "Aunt Mildred's <hat>")
    hand_over(evening)
    giver = await evening.until(
        lambda: next((s for s in evening.table.seats if asks(evening.board, s.person)), None)
    )
    evening.table.set_stand_in(giver, False)
    card = card_told(await evening.party.tap(giver.person, "▶️", evening.board))
    await evening.wait(12)
    assert card not in said(evening)
    await evening.party.say(giver.person, "you know the one", evening.table.group)
    await evening.until(lambda: line(evening.board, "✅") == card, within=10)


@pytest.mark.thorough
async def test_a_card_that_they_do_not_know_gets_clues_that_are_no_fouls(evening):
    await text_fishbowl(evening, "Aunt Mildred's <hat>")
    hand_over(evening)
    await evening.until(lambda: evening.shows("🔁"))
    jumble = next(text for text in said(evening) if text.startswith("Unscramble")).split()[-1]
    assert sorted(jumble) == sorted("AUNTMILDREDSHAT")
    assert "Foul!" not in everything_shown(evening.table.group)


async def test_at_the_table_a_person_gets_the_first_guess_and_the_giver_scores_it(evening):
    group = evening.table.open("fishbowl")
    hand_over(evening)
    listing = await evening.until(lambda: under_way(evening) and team_lines(evening.board))
    await evening.until(lambda: evening.shows("⏸"))
    seats = {seat.person.first_name: seat for seat in evening.table.seats}
    giver = next(seat for seat in seats.values() if newest(seat.person.chat, "✅"))
    screen = newest(giver.person.chat, "✅")
    teams = [team.partition(": ")[2].split(", ") for team in listing]
    [team] = [team for team in teams if giver.person.first_name in team]
    guesser = next(seats[name] for name in team if seats[name] is not giver)
    evening.table.set_stand_in(guesser, False)
    card = card_shown(screen)
    await evening.wait(6)
    assert card_shown(screen) == card
    await evening.party.say(guesser.person, card.lower(), group)
    await evening.until(lambda: line(screen, "✅").startswith("1"), within=2)
    assert card not in said(evening)


@pytest.mark.thorough
async def test_a_newcomer_joins_a_running_game(evening):
    evening.table.open("wordforge")
    hand_over(evening)
    await evening.until(lambda: under_way(evening))
    evening.table.add_player("Zoë")
    await evening.until(lambda: evening.shows("🔁"))
    assert "Zoë" in evening.board.text


@pytest.mark.thorough
async def test_they_play_a_rematch_and_the_other_game_in_the_same_group(evening):
    group = evening.table.open("wordforge", "slow")
    hand_over(evening)
    first = await evening.until(lambda: evening.shows("🔁") and evening.board)
    await evening.party.tap(evening.visitor, "🔁", first)
    second = await evening.until(lambda: evening.shows("🔁") and evening.board is not first and evening.board)
    await evening.party.say(evening.visitor, "/newgame fishbowl", group)
    await evening.until(lambda: has(evening.board, "🔁") and evening.board.id > second.id)
    assert "That was Fishbowl" in evening.board.text


async def test_the_stand_ins_of_an_earlier_try_fall_silent(evening):
    old = evening.table.open("fishbowl")
    hand_over(evening)
    await evening.until(lambda: evening.shows("⏸"))
    people = [seat.person for seat in evening.table.seats]
    acts = []
    evening.table.telegram.watchers.append(
        lambda event: acts.append(getattr(event, "person", None) or event.sender)
    )
    evening.table.open("wordforge")
    await evening.wait(60)
    assert evening.table.group is not old
    assert evening.table.seats[1].person in acts
    assert not set(people) & set(acts)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_clue_on_their_own_cards_keeps_to_its_round(language):
    rules = (ClueRule.TABOO, ClueRule.ONE_WORD, ClueRule.EMOJI)
    fouls = [
        clue
        for card, clues in labels()[language]["stand-ins"]["cards"].items()
        for clue, rule in zip(clues, rules, strict=True)
        if judge_clue(clue, card, rule, [], lexicon(language))
    ]
    assert fouls == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_their_words_come_from_the_rack_and_can_be_said(language):
    chance, bag = Random(1), materials()[language].bag
    for _ in range(200):
        tiles = chance.sample(bag.consonants, 6) + chance.sample(bag.vowels, 3)
        word = invent(tiles, chance)
        assert all(word.count(letter) <= tiles.count(letter) for letter in word)
        assert SAYABLE.fullmatch(word)


def test_they_know_a_round_by_its_name_wherever_it_comes():
    names = ["Passwort", "Uitbeelden", "Emoji", "One emoji", "Our own round"]
    rules = [ClueRule.ONE_WORD, ClueRule.EMOJI, ClueRule.EMOJI, ClueRule.ONE_EMOJI, ClueRule.TABOO]

    assert [*map(rule_of, names)] == rules
