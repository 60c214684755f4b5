import itertools

import pytest
from telegram import InlineKeyboardButton, InlineKeyboardMarkup
from telegram.error import BadRequest, ChatMigrated, Forbidden


@pytest.fixture
def heard(bot):
    async def heard():
        updates = await bot.get_updates()
        if updates:
            await bot.get_updates(updates[-1].update_id + 1)
        return updates

    return heard


async def test_privacy_mode_passes_only_what_is_meant_for_the_bot(bot, heard, group, anna):
    for text in ["hello", "/bare", "/a@OtherBot", "see /b@ParlourBot", "/Mine@parlourbot"]:
        anna.say(text, group)
    await bot.send_message(group.id, "board")
    anna.say("reply", reply_to=group.messages[-1])
    anna.say("/now", group)
    group.another_bot_posts()
    anna.say("/gone", group)
    assert [update.message.text for update in await heard()] == ["/Mine@parlourbot", "reply", "/now"]
    assert not bot.can_read_all_group_messages


async def test_an_admin_bot_hears_everything_edits_included(heard, group, anna):
    group.promote_bot()
    anna.edit(anna.say("hello", group), "hullo")
    promoted, said, edited = await heard()
    assert promoted.my_chat_member.new_chat_member.status == "administrator"
    assert (said.message.text, edited.edited_message.text) == ("hello", "hullo")


@pytest.mark.parametrize("kind", ["sticker", "photo", "voice", "dice"])
async def test_attachments_have_no_text(heard, ben, kind):
    ben.send(kind)
    [update] = await heard()
    assert getattr(update.message, kind)
    assert (update.message.text, update.effective_user.language_code) == (None, "nl")


async def test_anonymous_admins_and_channels_have_a_fake_sender(heard, group, anna):
    anna.say("/a@ParlourBot", group, anonymous=True)
    group.say_as_channel("/a@ParlourBot")
    admin, channel = [update.message for update in await heard()]
    assert (admin.from_user.id, admin.sender_chat.id) == (1087968824, group.id)
    assert (channel.from_user.id, channel.sender_chat.type) == (136817688, "channel")


async def test_people_come_and_go(bot, heard, telegram, group, anna, ben):
    cas = telegram.person("Cas")
    group.add(cas)
    group.remove(ben)
    joined, left = await heard()
    assert (joined.message.new_chat_members[0].id, left.message.left_chat_member.id) == (cas.id, ben.id)
    statuses = [(await bot.get_chat_member(group.id, person.id)).status for person in (anna, ben, cas)]
    assert statuses == ["creator", "left", "member"]
    with pytest.raises(ValueError, match="cannot write"):
        ben.say("hello", group)


async def test_a_muted_or_removed_bot_cannot_write(bot, heard, telegram, anna):
    group = telegram.group("Big", [anna], supergroup=True)
    group.mute_bot(True)
    with pytest.raises(BadRequest, match="rights to send text"):
        await bot.send_message(group.id, "a")
    group.remove_bot()
    with pytest.raises(Forbidden, match="kicked from the supergroup chat"):
        await bot.send_message(group.id, "a")
    group.add_bot()
    await bot.send_message(group.id, "a")
    changes = [update.my_chat_member for update in await heard() if update.my_chat_member]
    assert [change.new_chat_member.status for change in changes] == ["restricted", "kicked", "member"]


async def test_an_upgrade_shows_three_ways_in_any_order(bot, heard, group):
    board = await bot.send_message(group.id, "board")
    new = group.upgrade(signals=["from"])
    with pytest.raises(ChatMigrated) as moved:
        await bot.send_message(group.id, "a")
    group.signal_upgrade("to")
    first, second = [update.message for update in await heard()]
    assert (first.chat.id, first.migrate_from_chat_id) == (new.id, group.id)
    assert (second.chat.id, second.migrate_to_chat_id, moved.value.new_chat_id) == (group.id, new.id, new.id)
    with pytest.raises(BadRequest):
        await bot.edit_message_text("a", new.id, board.id)


async def test_topics_hold_their_own_messages_until_closed(bot, heard, telegram, anna):
    forum = telegram.group("Forum", [anna], forum=True)
    topic = forum.open_topic("Games")
    anna.say("/a@ParlourBot", forum, topic=topic)
    said = (await heard())[-1].message
    assert (said.message_thread_id, said.is_topic_message, said.reply_to_message.id) == (topic, True, topic)
    forum.close_topic(topic)
    with pytest.raises(BadRequest, match="Topic_closed"):
        await bot.send_message(forum.id, "a", message_thread_id=topic)
    forum.reopen_topic(topic)
    await bot.send_message(forum.id, "a", message_thread_id=topic)
    assert forum.messages[-1].topic == topic


async def test_a_reply_chain_carries_a_thread_id_that_is_no_topic(bot, heard, telegram, anna):
    group = telegram.group("Big", [anna], supergroup=True)
    anna.say("/a@ParlourBot", reply_to=anna.say("first", group))
    [update] = await heard()
    assert not update.message.is_topic_message
    with pytest.raises(BadRequest, match="thread not found"):
        await bot.send_message(group.id, "a", message_thread_id=update.message.message_thread_id)


async def test_a_tap_on_a_deleted_message_cannot_show_it(bot, heard, group, anna):
    await bot.send_message(
        group.id, "a", reply_markup=InlineKeyboardMarkup([[InlineKeyboardButton("A", None, "a")]])
    )
    [board] = group.messages
    anna.forge(board, "invented")
    group.delete(board)
    anna.tap(board, "A")
    queries = [update.callback_query for update in await heard()]
    assert [(query.data, query.message.is_accessible) for query in queries] == [
        ("invented", True),
        ("a", False),
    ]


async def test_any_member_may_list_the_admins(bot, group, anna):
    assert [(m.user.id, m.status) for m in await bot.get_chat_administrators(group.id)] == [
        (anna.id, "creator")
    ]
    group.promote_bot()
    assert [m.user.id for m in await bot.get_chat_administrators(group.id)] == [anna.id, bot.id]
    with pytest.raises(BadRequest, match="private chat"):
        await bot.get_chat_administrators(anna.id)


async def test_privacy_mode_holds_in_a_group_until_the_bot_is_added_again(telegram, bot, heard, group, anna):
    telegram.privacy = False
    anna.say("unheard", group)
    assert (await bot.get_me()).can_read_all_group_messages
    assert await heard() == ()

    group.remove_bot()
    group.add_bot()
    anna.say("heard", group)
    assert (await heard())[-1].message.text == "heard"


async def test_an_edit_can_change_nothing(heard, anna):
    anna.say("hello").touch()
    said, edited = await heard()
    assert (edited.edited_message.id, edited.edited_message.text) == (said.message.id, "hello")
    assert edited.edited_message.edit_date


async def test_only_a_reply_reaches_a_channels_comments(telegram, bot, heard, anna, ben):
    discussion = telegram.group("Comments", [anna], supergroup=True)
    discussion.promote_bot()
    post = discussion.channel_post("News")
    comment = ben.say("/help", reply_to=post)
    _, copied, commented = await heard()
    assert (copied.message.is_automatic_forward, copied.message.from_user.id) == (True, 777000)
    assert commented.message.message_thread_id == post.id
    assert not commented.message.is_topic_message

    with pytest.raises(BadRequest, match="thread not found"):
        await bot.send_message(discussion.id, "by thread", message_thread_id=post.id)
    await bot.send_message(discussion.id, "beside it")
    await bot.send_message(discussion.id, "in it", reply_to_message_id=comment.id)
    assert [message.text for message in discussion.comments(post)] == ["/help", "in it"]


@pytest.mark.parametrize("signals", list(itertools.permutations(["to", "from", "member"])))
async def test_a_promotion_can_upgrade_the_group_with_its_signals_in_any_order(bot, heard, group, signals):
    new = group.upgrade_by_promotion(signals)
    told = dict(zip(signals, await heard(), strict=True))
    assert told["to"].message.migrate_to_chat_id == new.id
    assert told["from"].message.migrate_from_chat_id == group.id
    change = told["member"].my_chat_member
    assert (change.chat.id, change.difference()["status"]) == (new.id, ("left", "administrator"))
    assert (await bot.get_chat_member(new.id, bot.id)).status == "administrator"


async def test_a_promotion_that_upgrades_can_be_told_in_two_steps(heard, group):
    group.upgrade_by_promotion(["joined", "promoted"])
    steps = [update.my_chat_member.difference()["status"] for update in await heard()]
    assert steps == [("left", "member"), ("member", "administrator")]
