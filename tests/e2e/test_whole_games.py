"""From /newgame to the winner, with scores worked out from the rules."""

import pytest

from locales.materials import materials
from tests.e2e.fishbowl import Fishbowl
from tests.e2e.party import everything_shown, from_bot
from tests.e2e.wordforge import Wordforge
from tgbot.playground.reading import has


@pytest.mark.parametrize(("language", "winner"), [("en", "Red"), ("nl", "Rood"), ("de", "Rot")])
async def test_six_players_play_fishbowl_to_the_end(party, language, winner):
    game = await Fishbowl.started(party, 6, language)
    red, blue = game.teams()
    givers, guessed = [], set()

    async def turn(points, then=None):
        givers.append(await game.begin_turn())
        running = game.board
        guessed.update(await game.score(givers[-1], points))
        if then == "foul":
            await party.tap((blue if givers[-1] in red else red)[0], "🚫", running)
        await game.run_out_of_time()
        shown = everything_shown(game.group)
        assert {card for card in game.cards if card in shown} == guessed

    await turn(7)  # red, until time is up
    await turn(5, then="foul")
    await turn(6)  # red empties the bowl: 13 to 5
    await turn(4)  # and goes on in round 2
    await turn(14)  # blue: 4 to 14
    await turn(2, then="foul")
    await turn(16)  # red: 16 to 2

    assert givers == [red[0], blue[0], red[1], red[1], blue[1], blue[1], red[2]]
    assert f"{winner} 33 (13 + 4 + 16)" in game.board.text
    assert " 21 (5 + 14 + 2)" in game.board.text
    assert game.board.text.split("\n\n")[1].startswith(f"🔴 {winner} ")
    assert from_bot(game.group)[-2].photo.startswith(b"\xff\xd8")
    assert not any("secret" in tap.text for tap in party.taps if tap.person not in givers)
    never_gave = blue[2]
    seen = {card for card in game.cards if card in everything_shown(never_gave.chat)}
    assert seen == {f"secret {never_gave.first_name} {number}" for number in (1, 2, 3)}

    await party.wait(180)
    chats = [game.group, *(person.chat for person in game.people)]
    live = [message for chat in chats for message in from_bot(chat) if any(b.data for b in message.buttons)]
    assert live == [game.board, *(from_bot(person.chat)[0] for person in game.people)]  # and each welcome


async def test_three_players_play_wordforge_to_the_end_each_in_their_own_language(party):
    game = await Wordforge.started(party, 3, ["nl", "de", "en"])
    anna, bram, cleo = game.people
    understands = {anna: [bram, cleo], bram: [anna], cleo: []}
    starters = []

    for _ in range(6):
        for person in game.people:
            task = await game.task(person)
            for other in [game.group, *(p.chat for p in game.people if p is not person)]:
                assert not any(
                    box.tasks[task] in everything_shown(other).splitlines() for box in materials().values()
                )
        await game.forge_all()
        for person in game.people:
            await game.tip(person, understands[person])
        starters.append((await game.reveal_all())[0])
        await game.next()

    assert starters == [anna, bram, cleo] * 2
    # A round gives Anna 2 + 1, Bram 1 + 1 and Cleo 0 + 1.
    for line in ("1. Anna 18", "2. Bram 12", "3. Cleo 6", "Anna wint!"):
        assert line in game.board.text
    assert has(game.board, "🔁")
    assert sum(message.photo is not None for message in game.group.history) == 7


async def test_seven_players_play_wordforge_and_an_inventor_gets_at_most_three_a_round(party):
    game = await Wordforge.started(party, 7, "de", rounds=2)
    anna, bram, *_ = game.people

    result = await game.play_out(lambda person: game.people if person is bram else [anna])

    # Bram guesses six a round. Anna is guessed six times, which counts as three. The rest get 1 + 1.
    assert "1. Bram 12" in result.text
    assert "2. Anna 6" in result.text
    assert all(f"3. {person.first_name} 4\n" in result.text for person in game.people[2:])
    assert "0 fürs Raten, 6 fürs Erfinden" in result.text
    assert "3 Punkte für Anna, mehr bringt ein Wort nicht." in from_bot(game.group)[0].text
