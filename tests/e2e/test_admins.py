"""One troll in a public group, and what its host and admins can do."""

import pytest

from tests.e2e.fishbowl import Fishbowl
from tests.e2e.party import everything_shown, last_word
from tests.e2e.phases import panel
from tests.e2e.wordforge import Wordforge
from tests.faults.rig import contents, game_id
from tgbot.playground.reading import from_bot, has, line, newest

DAY = 24 * 3600


async def group_with_admin(party, kind=Fishbowl, count=5):
    """The host is an admin, and the troll comes last."""
    game = kind(party, *await party.friends(count))
    game.group.admins.append(game.host)
    game.troll = game.people[-1]
    return game


async def settings(game, *labels):
    """The admin opens /settings, and taps these in turn."""
    await game.party.wait(10)
    await game.party.command(game.host, "/settings", game.group)
    game.host.follow((await game.party.read(game.group, "settings in private")).button("⚙️").url)
    menu = await game.party.until(lambda: has(last_word(game.host.chat), "🎩") and last_word(game.host.chat))
    for label in labels:
        await game.party.until(lambda label=label: has(menu, label))
        await game.party.tap(game.host, label, menu)
    return menu


async def remove(game, person):
    await panel(game, game.host, "👥", person.first_name, "❌ Take out", "❌ Yes")
    await game.party.tap(game.host, "✖️")


async def test_a_removal_takes_cards_and_guests_along_and_lasts_until_the_host_undoes_it(party):
    game = await group_with_admin(party)
    await game.open(cards=1)
    await game.write(1)
    await party.command(game.troll, "/guest Sock", game.group)
    await party.say(game.troll, "secret Sock")
    await remove(game, game.troll)

    assert "taken you out" in (await party.tap(game.troll, "🙋", game.lobby)).text
    await party.command(game.people[1], "/guest Sock", game.group)
    game.people.remove(game.troll)
    await game.start()
    result = await game.play_out()
    assert "secret Eva" not in everything_shown(game.group)
    assert "secret Sock" not in everything_shown(game.group)

    await party.tap(game.host, "🔁", result)
    assert "taken you out" in (await party.tap(game.troll, "🙋", game.group)).text
    await party.wait(400)
    await party.command(game.troll, "/endgame", game.group)
    await panel(game, game.host, "👥", "❌ Eva", "↩️")
    assert "You're in" in (await party.tap(game.troll, "🙋", game.lobby)).text


async def test_in_play_a_removed_players_unguessed_cards_make_way_for_others(party):
    game = await group_with_admin(party, count=6)
    await game.open(cards=2)
    await game.write(2)
    await game.start()
    giver = await game.begin_turn()
    await party.tap(giver, "🚫")

    await remove(game, game.troll)

    cards = await game.score(await game.begin_turn(), 12)
    assert sum(card.startswith("secret") for card in cards) == 10
    assert not any("Finn" in card for card in cards)


async def test_people_delete_only_their_own_tasks_and_a_removal_or_an_admin_any(party):
    game = await group_with_admin(party, Wordforge, 3)
    await game.open()
    await panel(game, game.host, "🗂", "📝")
    await party.tap(game.host, "✖️")
    await party.say(game.people[1], "a kind task\na dull task")
    await party.say(game.troll, "a rude task")
    button = (await party.until(lambda: newest(game.people[1].chat, "❌ a kind"))).button("❌ a kind")

    forged = game.troll.forge(last_word(game.troll.chat), button.data)
    await party.wait(1)
    await remove(game, game.troll)
    menu = await settings(game, "📖", "❌ 📝 a dull")

    assert "only your own" in forged.text
    assert [button.text for button in menu.buttons][:-1] == ["❌ 📝 a kind task"]
    await party.read(game.people[1].chat, "1 of 200")


async def test_only_admins_reach_the_settings(party):
    game = await group_with_admin(party, count=2)
    menu = await settings(game)
    link = newest(game.group, "⚙️").button("⚙️").url

    await party.command(game.troll, "/settings", game.group)
    game.troll.follow(link)
    await party.read(game.troll.chat, "only admins")

    await party.read(game.group, "only admins")
    game.group.admins.clear()
    await party.wait(61)
    assert "only admins" in (await party.tap(game.host, "🎩", menu)).text


async def test_where_only_admins_host_nobody_else_opens_ends_or_changes_the_language(party):
    game = await group_with_admin(party, Wordforge, 3)
    await settings(game, "🎩")
    await party.command(game.troll, "/newgame wordforge", game.group)
    await party.read(game.group, "only admins")
    await game.open()
    await game.start()
    await party.command(game.host, "/leave", game.group)
    await party.wait(400)

    await party.command(game.troll, "/endgame", game.group)
    await party.wait(10)
    await party.command(game.troll, "/language", game.group)

    assert "only admins" in (await party.tap(game.troll, "Deutsch", game.group)).text
    assert not newest(game.group, "🔁")
    await party.command(game.host, "/endgame", game.group)
    assert "only admins" in (await party.tap(game.troll, "🔁", game.group)).text


async def test_while_a_game_is_open_an_onlooker_cannot_change_the_language(party):
    game = await group_with_admin(party, count=2)
    await party.lobby("fishbowl", game.group, [game.host])
    await party.command(game.troll, "/language", game.group)

    assert "only its players" in (await party.tap(game.troll, "Deutsch", game.group)).text


async def test_someone_who_is_kept_out_loses_their_seat_and_gets_none_until_let_in(party):
    game = await group_with_admin(party, count=3)
    await game.open()

    await settings(game, "⛔", "➕", "⛔ Cleo")

    await party.until(lambda: line(game.lobby, "Players").endswith("Anna, Bram"))
    await party.command(game.host, "/endgame", game.group)
    await party.command(game.troll, "/newgame wordforge", game.group)
    await party.read(game.group, "kept you out")
    await party.lobby("wordforge", game.group, [game.host])
    assert "kept you out" in (await party.tap(game.troll, "🙋", game.lobby)).text
    await settings(game, "⛔", "↩️ Cleo")
    assert "You're in" in (await party.tap(game.troll, "🙋", game.lobby)).text


async def test_someone_can_be_kept_out_after_the_game_has_been_ended(party):
    game = await group_with_admin(party, count=3)
    await game.open()
    await party.command(game.host, "/endgame", game.group)

    await settings(game, "⛔", "➕", "⛔ Cleo")

    await party.command(game.troll, "/newgame wordforge", game.group)
    await party.read(game.group, "kept you out")


async def test_someone_who_is_kept_out_is_off_the_leaderboard_until_let_in(party):
    game = await group_with_admin(party, count=4)
    await game.open(cards=1)
    await game.write(1)
    await game.start()
    await game.play_out()

    await settings(game, "⛔", "➕", "⛔ Dirk")

    await party.command(game.people[2], "/stats", game.group)
    assert "Dirk" not in (await party.read(game.group, "Leaderboard")).text
    await settings(game, "⛔", "↩️ Dirk")
    await party.command(game.people[1], "/stats", game.group)
    await party.until(lambda: "Leaderboard" in (text := last_word(game.group).text) and "Dirk" in text)


async def test_with_packs_only_nobody_writes_a_card(party):
    game = await group_with_admin(party, count=4)
    await game.open()
    await party.say(game.troll, "something rude")

    await settings(game, "🗂")

    await party.read(game.group, "🗂 Everyday")
    assert not has(await party.panel(game.host, "🗂", where=game.lobby), "📝")
    await party.tap(game.host, "✖️")
    await game.start()
    assert "something rude" not in await game.score(await game.begin_turn(), 12)


async def test_with_packs_only_a_member_cannot_host_with_a_pack_that_they_typed(party):
    game = await group_with_admin(party, count=2)
    await settings(game, "🗂")
    for person in reversed(game.people):
        await party.say(person, "/pack Everyday\nrude one\nrude two")
        await party.lobby("fishbowl", game.group, [person])
        choice = await panel(game, person, "🗂")
        if person is game.troll:
            assert has(choice, "📦")
            assert not has(choice, "📃")
            await party.command(person, "/endgame", game.group)
        else:
            for label in ("📃", "📃 Everyday"):
                await party.tap(person, label, choice)

    await party.read(game.group, "📃\xa0Everyday (2, Anna)")


async def test_a_host_who_screens_reads_wordforges_own_tasks_before_anyone_else(party):
    game = await group_with_admin(party, Wordforge, 3)
    await settings(game, "🧐")
    await game.open()
    await panel(game, game.host, "🗂", "📝")
    await party.tap(game.host, "✖️")
    await party.say(game.troll, "a rude task\na kind task")
    await party.read(game.group, "Still to read: 2")

    await party.tap(game.host, "❌ a rude")
    await party.tap(game.host, "🆗")

    await party.read(game.people[1].chat, "a kind task")
    assert "rude" not in everything_shown(game.people[1].chat)


@pytest.mark.parametrize(("approves", "written"), [(True, 3), (False, 0)])
async def test_a_host_who_screens_reads_every_card_first_and_skipping_that_plays_none(
    party, approves, written
):
    game = await group_with_admin(party, count=4)
    await settings(game, "🧐")
    await game.open(cards=1)
    await game.write(1)
    await game.start()
    await party.read(game.group, "reading the cards")

    if approves:
        await party.tap(game.host, "❌ secret Dirk")
        await party.tap(game.host, "🆗")
    else:
        await party.wait(125)
        await game.go_on(game.troll)
    await party.say(game.troll, "secret, too late")

    cards = await game.score(await game.begin_turn(), 4)
    assert sum(card.startswith("secret") for card in cards) == written
    assert "secret Dirk 1" not in cards


async def test_the_board_is_pinned_where_the_bot_may_and_nothing_stays_pinned_after(party):
    game = await group_with_admin(party, Wordforge, 3)
    game.group.promote_bot()
    await settings(game, "📌")
    await game.open(rounds=2)
    await game.start()

    for _ in range(2):
        await party.wait(60)
        assert [message for message in from_bot(game.group) if message.pinned] == [game.board]
        await game.play_round()
        await game.next()

    await party.wait(120)
    assert not any(message.pinned for message in from_bot(game.group))


async def test_without_the_right_to_pin_the_game_goes_on(rough_party):
    game = await group_with_admin(rough_party, Wordforge, 3)
    await settings(game, "📌")
    await game.open(rounds=1)
    await game.start()

    assert has(await game.play_out(), "🔁")
    assert "can't post" not in everything_shown(game.host.chat)


async def test_an_admin_erases_the_groups_memory_and_so_do_thirty_days_without_the_bot(party):
    game = await group_with_admin(party, Wordforge, 3)
    await game.open(rounds=1)
    await game.start()
    await game.play_out(lambda _: game.people)
    await party.wait(60)
    keys = [f"parlour:4242:{kind}:{game.group.id}" for kind in ("group", "memory")]

    game.group.set_bot_status("left")
    await party.quiet()
    assert [await party.redis.ttl(key) for key in keys] == pytest.approx([30 * DAY] * 2, abs=60)
    game.group.set_bot_status("member")
    await party.quiet()
    assert [await party.redis.ttl(key) for key in keys] == [-1, -1]

    await settings(game, "🗑", "🗑")
    assert not await party.redis.exists(keys[1])


async def test_no_link_name_or_command_that_someone_typed_is_live_in_a_message(party):
    typed = ["spam.example/x", "@somebody", "/endgame", "tg://resolve", "10.0.0.1"]
    game = Fishbowl(party, *await party.friends(3))
    game.people.append(party.telegram.person("t.me/spam"))
    game.group.add(game.people[-1])
    game.people[-1].start()
    await game.open(cards=5)
    await party.say(game.people[1], "\n".join(["Cards:", *typed, *typed]))
    await game.start()
    await game.go_on(game.host)

    await game.score(await game.begin_turn(), 20)

    recap = await party.read(game.group, "spam․example")
    shown = "\n".join(
        message.text for chat in (game.group, game.people[1].chat) for message in from_bot(chat)
    )
    assert "＠somebody" in recap.text
    assert [text for text in (*typed, "t.me") if text in shown] == []


async def test_where_only_admins_host_the_admin_who_hosted_can_ask_for_a_rematch(party):
    game = await group_with_admin(party, Wordforge, 3)
    await settings(game, "🎩")
    await game.open()
    await game.start()
    await party.command(game.host, "/endgame", game.group)

    await party.tap(game.host, "🔁", game.group)

    await party.until(lambda: has(last_word(game.group), "🙋"))


async def test_keeping_out_someone_who_has_left_takes_their_cards_out(party):
    game = await group_with_admin(party)
    await game.open(cards=1)
    await game.write(1)
    await party.command(game.troll, "/leave", game.group)
    game.people.remove(game.troll)

    await settings(game, "⛔", "➕", "⛔ Eva")

    await game.start()
    assert "secret Eva 1" not in await game.score(await game.begin_turn(), 4)


async def test_the_host_can_remove_someone_who_has_left_first(party):
    game = await group_with_admin(party, count=3)
    await game.open()
    await party.say(game.troll, "/leave")

    await panel(game, game.host, "👥", "🚪 Cleo", "❌ Take out")
    assert "Cleo is out" in (await party.tap(game.host, "❌ Yes")).text

    assert "taken you out" in (await party.tap(game.troll, "🙋", game.lobby)).text
    await panel(game, game.host, "👥", "❌ Cleo", "↩️")
    await party.read(game.troll.chat, "welcome in this game again")


async def forget(party, person):
    await party.say(person, "/forgetme")
    await party.tap(person, last_word(person.chat).buttons[0], last_word(person.chat))
    await party.read(person.chat, "forgotten you")


async def test_being_forgotten_is_no_way_back_in_but_leaves_no_name(party):
    game = await group_with_admin(party, Wordforge, 4)
    await game.open()
    await remove(game, game.troll)

    await forget(party, game.troll)

    assert "Dirk" not in str(await party.redis.get(f"parlour:4242:game:{game_id(game.lobby)}"))
    assert "taken you out" in (await party.tap(game.troll, "🙋", game.lobby)).text
    await game.start()
    await party.command(game.host, "/endgame", game.group)
    await party.tap(game.host, "🔁", game.group)
    assert "taken you out" in (await party.tap(game.troll, "🙋", game.group)).text


async def test_only_the_admins_let_in_whom_they_keep_out_and_that_holds_for_the_running_game(party):
    game = await group_with_admin(party, count=3)
    await game.open()
    await settings(game, "⛔", "➕", "⛔ Cleo")

    await panel(game, game.host, "👥", "❌ Cleo")
    assert "admins keep this person out" in (await party.tap(game.host, "↩️")).text
    await party.tap(game.host, "✖️")
    await forget(party, game.troll)
    await settings(game, "⛔", f"↩️ #{game.troll.id}")

    game.troll.start()
    await party.wait(1)
    assert "You're in" in (await party.tap(game.troll, "🙋", game.lobby)).text


async def test_where_only_admins_host_another_admin_takes_over_the_screening(party):
    game = await group_with_admin(party)
    second = game.people[1]
    game.group.admins.append(second)
    await settings(game, "🎩", "🧐")
    await game.open(cards=1)
    await game.write(1)
    await game.start()
    await party.command(game.host, "/leave", game.group)
    await party.read(game.group, "no host to read the cards")
    await party.wait(125)

    assert "the host now" not in (await party.tap(game.troll, "🙋", game.group)).text
    assert "the host now" in (await party.tap(second, "🙋", game.group)).text

    await party.wait(10)
    assert not has(game.board, "⏩")  # the new host has had no time to read
    await party.tap(second, "🆗", last_word(second.chat))
    assert await game.giver()


async def test_an_admin_without_a_seat_can_end_the_holiday_that_they_began(party):
    game = await group_with_admin(party, Wordforge, 4)
    admin = game.people.pop(0)
    await game.open("slow")
    await game.start()
    await party.tap(admin, "⚙️", game.group)
    await party.tap(admin, "⏸")
    await party.read(game.troll.chat, "paused, so there's no hurry")

    await party.tap(admin, "▶️", game.group)

    await party.read(game.group, "Waiting for Bram")


async def test_the_host_can_take_out_the_cards_of_someone_who_was_forgotten(party):
    game = await group_with_admin(party, count=6)
    await game.open(cards=1)
    await game.write(1)
    await game.start()
    await party.tap(await game.begin_turn(), "🚫")
    await forget(party, game.people.pop(4))

    await panel(game, game.host, "👥", "🚪 #5")
    await party.read(game.host.chat, "❌ takes out what they wrote")
    await party.tap(game.host, "❌ Take out")
    await party.tap(game.host, "❌ Yes")
    await party.tap(game.host, "✖️")

    assert "secret Eva 1" not in await game.score(await game.begin_turn(), 5)


async def test_where_the_host_screens_no_other_player_is_asked_for_a_teams_name(party):
    game = await group_with_admin(party)
    await settings(game, "🧐")
    await game.open()

    await panel(game, game.troll, "🎽", "🔴")

    assert has(last_word(game.troll.chat), "🔴 Red 📍")
    assert not has(last_word(game.troll.chat), "✏️")


async def test_a_list_is_offered_only_to_whoever_may_play_with_it_and_a_refused_one_leaves_no_card(party):
    game = await group_with_admin(party, count=2)
    await game.open()
    await party.say(game.host, "\n".join(f"{number:03x}" for number in range(0xA00, 0xA00 + 1001)))
    await party.read(game.host.chat, "Send a longer list as a file")
    assert '"a01"' not in (await contents(party.redis))[f"game:{game_id(game.lobby)}"]
    await party.command(game.host, "/endgame", game.group)
    await settings(game, "🗂")
    await party.lobby("fishbowl", game.group, [game.troll, game.host])
    things = "\n".join(f"thing {number}" for number in range(30))

    await party.say(game.troll, things)

    await party.read(game.troll.chat, "only an admin can bring a pack")
    assert not has(newest(game.troll.chat), "📃")
