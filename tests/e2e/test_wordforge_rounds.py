"""A round at the table: the rack, the tip cards and the reveal."""

from tests.e2e.party import everything_shown, has
from tests.e2e.wordforge import Wordforge


async def test_tiles_keep_their_places_and_the_toast_shows_the_word_so_far(party):
    game = await Wordforge.started(party)
    anna, rack = game.host, await game.rack(game.host)
    tiles = rack.buttons[:9]
    assert [tile.text for tile in tiles] == await game.tiles(anna)

    toasts = [
        (await party.tap(anna, key, rack)).text for key in (tiles[4], "␣", tiles[0], "⌫", "⌫", tiles[8])
    ]

    first, second, last = tiles[4].text, tiles[0].text, tiles[8].text
    assert toasts == [first, f"{first}␣", f"{first}␣{second}", f"{first}␣", first, first + last]
    assert [button.data for button in rack.buttons[:9]] == [tile.data for tile in tiles]
    assert [index for index, button in enumerate(rack.buttons) if button.text == "·"] == [4, 8]


async def test_a_word_can_be_changed_until_all_are_in_and_stays_secret_until_then(party):
    game = await Wordforge.started(party)
    anna, bram, cleo = game.people
    first = await game.forge(anna)
    second = await game.forge(anna)
    await game.forge(bram)
    assert second not in everything_shown(game.group)

    await game.forge(cleo)

    assert f"🔴 Anna: {second}" in (await party.read(game.group, "Which word is which?")).text
    assert first not in everything_shown(game.group)


async def test_a_tip_card_moves_and_handing_in_names_the_word_without_one(party):
    game = await Wordforge.started(party)
    await game.forge_all()
    anna, bram, _ = game.people
    grid = await game.grid(anna)
    number = grid.keyboard[1][0].text

    await party.tap(anna, grid.keyboard[1][0], grid)
    await party.tap(anna, grid.keyboard[3][0], grid)
    refused = await party.tap(anna, "🆗", grid)

    assert [row[0].text for row in grid.keyboard[1:4:2]] == [number, f"📍{number}"]
    assert refused.text == f"Still without a number: {game.words[bram]}"


async def test_the_others_challenge_a_word_and_its_guessers_keep_their_points(party):
    game = await Wordforge.started(party, rounds=1)
    anna, bram, cleo = game.people
    await game.play_round(lambda person: [anna])
    scores, flag = game.board, f"🚩 {game.words[anna]}"
    assert "1. 🔴 Anna 2" in scores.text

    assert (await party.tap(anna, flag, scores)).text == "That's your own word."
    assert "1 of the 2" in (await party.tap(bram, flag, scores)).text
    await party.tap(cleo, flag, scores)

    await party.until(lambda: "3. 🔴 Anna 0" in scores.text)
    await game.next()
    assert "Bram, Cleo share the win!" in game.board.text


async def test_play_goes_on_where_photos_are_forbidden(rough_party):
    game = await Wordforge.started(rough_party, rounds=1)
    game.group.forbid_photos()

    result = await game.play_out()

    assert has(result, "🔁")
    assert all(word in everything_shown(game.group) for word in game.words.values())
    assert [refusal.method for refusal in rough_party.telegram.refused] == ["sendPhoto"] * 2
