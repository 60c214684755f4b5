import pytest

from tests.e2e.party import everything_shown, last_word, saying, sounds
from tests.e2e.quickfire import Quickfire
from tests.e2e.test_admins import settings
from tests.e2e.wordforge import Wordforge
from tgbot.playground.reading import card_told, from_bot, has, is_lobby, newest


def calls_in(game):
    own = (
        call for call in game.party.telegram.calls if str(call.params.get("chat_id")) == str(game.group.id)
    )
    return [call.method for call in own if not call.method.startswith("get")]


async def with_settings(party, *labels):
    game = Quickfire(party)
    game.group.promote_bot()
    await settings(game, *labels)
    return game


async def test_bystanders_score_and_it_ends_by_itself_with_records_of_its_own(party):
    game = Quickfire(party)
    anna, bram, cleo = game.people
    game.group.promote_bot()
    await party.command(anna, "/newgame", game.group)
    picker = game.board
    await party.tap(anna, "⚡", picker)
    assert game.board is picker
    card = await game.look(anna)
    assert f"{card}!" not in everything_shown(game.group)
    await party.say(bram, card.lower(), game.group)
    assert f"{card}! Bram got it from Anna.\nPoints: Bram 1 · Anna 1" in game.board.text
    assert "Bram has first claim" in (await party.tap(cleo, "🙋", game.group)).text
    await party.wait(8)
    await party.say(bram, await game.look(cleo, "🙋"), game.group)
    await party.wait(290)
    assert has(game.board, "👁")
    await party.wait(25)
    assert "Bram wins!" in game.board.text
    assert "1. Bram: 2 points\n2. Anna: 1 point\n2. Cleo: 1 point" in game.board.text
    assert newest(game.group, "👁") is None
    assert not any(from_bot(person.chat) for person in game.people)
    result = game.board
    await party.command(anna, "/stats", game.group)
    assert last_word(game.group).text.startswith("🏆 Quickfire\n\n1. Bram: won 1 of 1, 2 points")
    await party.say(bram, "/stats")
    assert "Quickfire: won 1 of 1" in last_word(bram.chat).text
    await party.tap(cleo, "🔁", result)
    assert await game.look(cleo) not in (None, card)
    assert party.telegram.refused == []


async def test_in_privacy_mode_replies_count(party):
    game = await Quickfire.started(party, hears=False)
    anna, bram, _ = game.people
    assert "as replies to me" in game.board.text
    card = await game.look(anna)
    await party.wait(60)  # her clues may be going unheard
    await party.say(bram, card, game.group)
    assert not saying(game.group, "got it")
    await party.say(bram, card, reply_to=game.board)
    assert "Points: Bram 1" in game.board.text
    assert "as replies to me" in game.board.text


@pytest.mark.parametrize("switches", [(), ("📌", "🗂", "🧐")])
async def test_a_card_costs_at_most_two_calls(party, switches):
    game = await with_settings(party, *switches)
    await game.open()
    await party.wait(5)
    board, before, heard = game.board, len(calls_in(game)), len(sounds(game.group))
    for number in range(6):
        giver, guesser = game.people[number % 3], game.people[(number + 1) % 3]
        await game.look(giver)
        card = await game.look(giver, "⏭")
        for _ in range(5):
            await party.say(guesser, "hmm", game.group)
        await party.say(guesser, card, game.group)
        await party.wait(5)
        assert card in last_word(game.group).text
    await party.wait(30)
    assert len(calls_in(game)[before:]) <= 12, calls_in(game)[before:]
    assert len(sounds(game.group)) == heard
    assert [message for message in from_bot(game.group) if message.pinned] == [board] * bool(switches)


async def test_a_double_tap_takes_or_swaps_one_card(party):
    game = await Quickfire.started(party)
    party.pace = 0.2
    first = await game.look(game.host, "🙋")
    assert await game.look(game.host, "🙋") == first
    await party.wait(1)
    swapped = await game.look(game.host, "⏭")
    await game.look(game.host, "⏭")
    await party.wait(1)
    assert await game.look(game.host) == swapped != first


async def test_it_gives_way_to_any_other_game_and_takes_nobody_along(party):
    game = await Quickfire.started(party)
    anna, bram, cleo = game.people
    await game.score(anna, bram)
    await game.open(cleo)
    assert await game.look(bram)  # it is still the same game
    await party.command(cleo, "/newgame", game.group)
    await party.tap(cleo, "🐠", game.group)
    lobby = await party.until(lambda: next(filter(is_lobby, from_bot(game.group)), None))
    assert "Bram" not in lobby.text
    assert "1. Bram: 1 point" in (await party.read(game.group, "made way")).text
    await game.open()
    await party.wait(15)
    assert newest(game.group, "👁") is None


async def test_it_gives_way_to_a_rematch(party):
    game = await Wordforge.started(party, rounds=1)
    await party.command(game.host, "/endgame", game.group)
    result = await party.until(lambda: newest(game.group, "🔁"))
    await party.command(game.people[1], "/newgame quickfire", game.group)
    assert card_told(await party.tap(game.people[1], "👁", await party.read(game.group, "⚡")))
    await party.tap(game.host, "🔁", result)
    await party.read(game.group, "made way")
    await party.until(lambda: any(map(is_lobby, from_bot(game.group))))


async def test_it_needs_a_group_and_has_no_guests(party):
    game = await Quickfire.started(party)
    await party.command(game.host, "/guest Oma", game.group)
    assert "no seats or settings" in last_word(game.group).text
    for text in ("/start", "/newgame"):
        await party.say(game.host, text)
        assert has(last_word(game.host.chat), "🐠")
        assert not has(last_word(game.host.chat), "⚡")
    await party.say(game.host, "/newgame quickfire")
    assert "needs a group" in last_word(game.host.chat).text


async def test_where_only_admins_host_only_they_open_and_end_it(party):
    game = await with_settings(party, "🎩")
    anna, bram, cleo = game.people
    await game.open(bram)
    assert newest(game.group, "👁") is None
    await game.open()
    await game.score(anna, bram)
    await party.command(bram, "/endgame", game.group)
    await game.score(bram, cleo)
    await party.command(anna, "/endgame", game.group)
    assert "1. Bram: 2 points" in (await party.read(game.group, "ended early")).text


async def test_someone_who_is_kept_out_loses_the_card_and_cannot_score(party):
    game = await Quickfire.started(party)
    anna, bram, cleo = game.people
    await game.score(anna, bram)
    await game.look(bram)
    await settings(game, "⛔", "➕", "⛔ Bram")
    assert await game.look(bram, "🙋") is None
    card = await game.look(cleo, "🙋")
    await party.say(bram, card, game.group)
    await party.say(anna, card, game.group)
    await party.command(anna, "/endgame", game.group)
    standings = (await party.read(game.group, "ended early")).text
    assert "1. Anna: 2 points" in standings
    assert "Bram" not in standings


async def test_forgetme_reaches_the_records_and_the_running_game(party):
    game = await Quickfire.started(party)
    anna, bram, _ = game.people
    await game.score(anna, bram)
    await party.command(anna, "/endgame", game.group)
    await game.open()
    await game.score(anna, bram)
    await party.say(bram, "/forgetme")
    await party.tap(bram, "🗑")
    await party.command(anna, "/endgame", game.group)
    await party.command(anna, "/stats", game.group)
    assert "Anna: won 2 of 2" in (await party.read(game.group, "🏆 Quickfire")).text
    documents = [await party.redis.get(key) async for key in party.redis.scan_iter(_type="string")]
    assert any(b"Anna" in each for each in documents)
    assert not any(b"Bram" in each for each in documents)
