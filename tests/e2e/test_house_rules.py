"""Settings that are off unless a group asks for them."""

import pytest

from locales.materials import materials
from tests.e2e.fishbowl import Fishbowl
from tests.e2e.party import board, everything_shown, transcript
from tests.e2e.wordforge import Wordforge
from tgbot.playground.reading import from_bot, has, live


async def choose(game, *path):
    await game.party.panel(game.host, *path, where=game.lobby)
    await game.party.tap(game.host, "✖️")


@pytest.mark.parametrize("language", ["en", "nl", "de"])
@pytest.mark.sampled(3)
async def test_ready_made_cards_with_a_fourth_round(party, language):
    game = Fishbowl(party, *await party.friends(6, language))
    await game.open(cards=1)
    await choose(game, "🗂", "📦")
    await choose(game, "🎛", "🔢", "➕ " + {"en": "Statue", "nl": "Standbeeld", "de": "Statue"}[language])
    await game.start()

    first = await game.score(await game.begin_turn(), 6)
    await party.until(lambda: has(game.board, "▶️"))
    result = await game.play_out()

    assert len(set(first)) == 6
    assert set(first) <= {card.text for card in materials()[language].pack("everyday")}
    assert " 24 (6 + 6 + 6 + 6)" in result.text


async def test_players_add_and_remove_own_tasks_in_private(party):
    game = Wordforge(party, *await party.friends(3))
    anna, bram, _ = game.people
    await game.open()
    await choose(game, "🗂", "📝")

    await party.say(bram, f"1. the noise of <our> fridge\n\n- Bram's bike\n{'x' * 61}")
    await party.read(bram.chat, "I left out one line.")
    await party.read(anna.chat, "• Bram's bike")
    assert not has(board(anna.chat), "❌ Bram's bike")
    await party.tap(bram, "❌ Bram's bike")

    await party.read(bram.chat, "1 of 200")
    assert "• the noise of <our> fridge" in board(bram.chat).text
    assert "fridge" not in everything_shown(game.group)


@pytest.mark.parametrize("language", ["en", "nl", "de"])
async def test_two_hundred_own_tasks_are_kept_for_later_games_and_dealt_first(party, language):
    game = Wordforge(party, *await party.friends(3, language))
    await game.open()
    await choose(game, "🗂", "📝")
    await party.say(game.people[1], "\n".join(f"own task {number}" for number in range(205)))
    await party.tap(game.people[1], "➡️")
    await party.read(game.people[1].chat, "own task 193")
    await party.command(game.host, "/endgame", game.group)
    await party.wait(60)

    await game.open()
    await party.read(game.people[2].chat, "own task 199")
    await game.start()

    for person in game.people:
        await game.type_a_word(person)

    assert (await party.until(lambda: "own task" in game.board.text and game.board)).text.count(
        "own task"
    ) == 6


async def test_five_chosen_rounds_with_costly_passes_and_equal_turns_are_corrected_tied_and_settled(party):
    game = Fishbowl(party, *await party.friends(6))
    host, group = game.host, game.group

    async def turn(cards, passes=0):
        """It may go on into the next round."""
        giver, guessed = await game.begin_turn(), []
        for _ in range(passes):
            await party.tap(giver, "⏭ Pass (−1)")
        for _ in range(cards):
            guessed += await game.score(giver)
            if not await party.until(lambda: game.card(giver), within=2, required=False):
                await game.begin_turn()
        await game.run_out_of_time()
        return guessed

    await game.open(cards=1)
    await party.panel(
        host, "🎛", "⏭", "⏭", "⏭", "🔄", "🔢", "❌ Password", "➕ Sounds", "➕ Puppet", "✏️", where=game.lobby
    )
    await party.say(host, "<b>Hum</b>: only hum & point")
    for label in ("🔢", "✖️"):
        await party.tap(host, label)
    await party.command(game.people[1], "/rules", group)
    rules = (await party.read(group, "5. <b>Hum</b>: only hum & point")).text
    assert all(each in rules for each in ("2. Charades", "4. Puppet", "costs a point", "as many turns"))
    await game.write(1)
    await game.start()

    disputed, *_ = await turn(10, passes=1)
    await turn(10)
    await party.panel(host, "⚖️", "🔎", where=game.board)
    await party.tap(host, live(host, "🔴").keyboard[4][0], live(host, "🔴"))  # the first of five stretches
    await party.tap(host, f"❌ {disputed}")
    await party.tap(host, "✖️")
    await party.read(group, f"⚖️ Anna struck “{disputed}”: a point less for 🔴 Red.")
    await turn(10)  # the last bowl is empty, and Blue has had a turn less
    await party.read(group, "Round 5 of 5: <b>Hum</b>")
    await turn(8)
    tie = await party.read(group, "share the win!")
    assert "Red 18 (4 + 4 + 0 + 4 + 6)" in tie.text
    assert [button.text.split()[0] for button in tie.buttons] == ["🥊", "🔁", "🎮"]

    await party.say(game.people[2], "/language")
    await party.tap(game.people[2], "Nederlands")
    await party.tap(host, "🥊", tie)
    host.say("/start play")  # as the app does on its way to the private chat
    await party.tap(host, "🥊 Settle it")
    await party.read(group, "Play-off, with fresh cards")
    await party.until(lambda: live(game.people[2], "⚙️ Opties"))
    fresh = await turn(1) + await turn(2)
    await party.read(group, "Blue wins!")
    assert not {*fresh} & {*game.cards}
    await party.command(host, "/stats", group)
    records = (await party.read(group, "Leaderboard")).text
    assert (records.count("won 1 of 1"), records.count("won 0 of 1")) == (3, 3)

    await party.panel(host, "⚖️", "➕", "➕", "✖️", where=game.board)
    result = await party.read(group, "Red wins!")
    await party.wait(30)
    assert "⚖️ +2" in result.text
    assert [each.kind for each in from_bot(group)[-2:]] == ["photo", "text"]
    assert "Blue wins" not in transcript(group)
    assert "Blue wins" not in transcript(game.people[1].chat)
