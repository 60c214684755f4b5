import io
import random

import pytest
from PIL import Image
from telegram import BotCommandScopeAllGroupChats, InlineKeyboardButton, InlineKeyboardMarkup, ReplyParameters
from telegram.error import BadRequest, Forbidden

from tgbot.playground.botapi import Button

GO = InlineKeyboardMarkup([[InlineKeyboardButton("✅ Go", callback_data="go", style="success")]])


def png(width=40, height=30):
    file = io.BytesIO()
    Image.frombytes("RGB", (width, height), random.Random(1).randbytes(width * height * 3)).save(file, "PNG")
    return file.getvalue()


def keys(*rows):
    return {"reply_markup": {"inline_keyboard": list(rows)}}


async def test_a_message_arrives_as_people_see_it(bot, group):
    sent = await bot.send_message(
        group.id,
        "<b>Hi</b> &lt;3",
        "HTML",
        reply_markup=GO,
        disable_notification=True,
    )
    [message] = group.messages
    assert (message.id, message.sender, message.text) == (sent.id, None, "Hi <3")
    assert message.html == sent.text_html == "<b>Hi</b> &lt;3"
    assert message.buttons == [Button("✅ Go", "go", None, "success")]
    assert message.silent


async def test_an_edit_happens_in_place_and_drops_a_keyboard_that_it_does_not_name(bot, telegram, group):
    seen = []
    telegram.watchers.append(lambda message: seen.append(message.text))
    sent = await bot.send_message(group.id, "1", reply_markup=GO)
    await sent.edit_text("2")
    [message] = group.messages
    assert (message.text, message.keyboard, seen) == ("2", [], ["1", "2"])
    assert [(old.text, len(old.buttons)) for old in message.versions] == [("1", 1)]
    await sent.edit_reply_markup(GO)
    assert (message.text, len(message.buttons)) == ("2", 1)


async def test_edits_that_telegram_refuses(bot, group, anna):
    sent = await bot.send_message(group.id, "same")
    with pytest.raises(BadRequest, match="is not modified"):
        await sent.edit_text("same ")
    with pytest.raises(BadRequest, match="can't be edited"):
        await bot.edit_message_text("x", group.id, anna.say("mine", group).id)
    with pytest.raises(BadRequest, match="no text in the message"):
        await (await bot.send_photo(group.id, png())).edit_text("x")
    group.delete(group.messages[0])
    with pytest.raises(BadRequest, match="to edit not found"):
        await sent.edit_text("x")


KEY = {"text": "a", "callback_data": "a"}


@pytest.mark.parametrize(
    ("fine", "too_much", "error"),
    [
        ({"text": "🎲" * 4096}, {"text": "a" * 4097}, "message is too long"),
        ({"text": "&amp;" * 4096}, {"text": "<b> </b>"}, "message text is empty"),
        ({"text": "<b>a</b>" * 100}, {"text": "<b>a</b>" * 101}, "ENTITIES_TOO_LONG"),
        ({"text": "&#65;"}, {"text": "&#xD800;"}, "text must be encoded in UTF-8"),
        (keys([KEY] * 8), keys([KEY] * 9), "reply markup is too long"),
        (keys(*[[KEY]] * 100), keys(*[[KEY]] * 101), "reply markup is too long"),
        (
            keys([KEY | {"callback_data": "é" * 32}]),
            keys([KEY | {"callback_data": "é" * 33}]),
            "DATA_INVALID",
        ),
        (keys([KEY | {"style": "danger"}]), keys([KEY | {"style": "red"}]), "style"),
        (keys([{"text": "a", "url": "https://t.me/x"}]), keys([{"text": "a"}]), "Text buttons"),
    ],
)
async def test_limits_hold_exactly(call, telegram, group, fine, too_much, error):
    base = {"chat_id": group.id, "text": "a", "parse_mode": "HTML"}
    assert (await call("sendMessage", **base | fine))["ok"]
    assert error in (await call("sendMessage", **base | too_much))["description"]
    assert [refusal.code for refusal in telegram.refused] == [400]
    assert len(group.messages) == 1


async def test_photos_are_uploaded_whole_with_a_short_caption(bot, group):
    picture = png(800, 600)  # more than aiohttp takes by default
    sent = await bot.send_photo(group.id, picture, "<i>Look</i>", parse_mode="HTML", reply_markup=GO)
    assert (group.messages[0].photo, group.messages[0].text) == (picture, "Look")
    assert (sent.caption, sent.photo[0].width) == ("Look", 800)
    with pytest.raises(BadRequest, match="caption is too long"):
        await bot.send_photo(group.id, png(), "a" * 1025)
    with pytest.raises(BadRequest, match=r"(?i)image_process_failed"):
        await bot.send_photo(group.id, b"no picture")
    group.forbid_photos()
    with pytest.raises(BadRequest, match="rights to send photos"):
        await bot.send_photo(group.id, png())


async def test_a_reply_needs_its_message_unless_told_otherwise(bot, group, anna):
    asked = anna.say("?", group)
    assert (await bot.send_message(group.id, "!", reply_to_message_id=asked.id)).reply_to_message.text == "?"
    group.delete(asked)
    with pytest.raises(BadRequest, match="to be replied not found"):
        await bot.send_message(group.id, "!", reply_parameters=ReplyParameters(asked.id))
    lenient = ReplyParameters(asked.id, allow_sending_without_reply=True)
    assert (await bot.send_message(group.id, "!", reply_parameters=lenient)).reply_to_message is None


async def test_a_person_is_reachable_only_after_start_and_while_not_blocking(bot, group, anna):
    with pytest.raises(BadRequest, match="Chat not found"):
        await bot.send_message(anna.id, "a")
    await bot.send_message(group.id, "a", reply_markup=GO)
    anna.tap(group.messages[0], "✅")
    with pytest.raises(Forbidden, match="can't initiate"):
        await bot.send_message(anna.id, "a")
    anna.start()
    anna.block()
    with pytest.raises(Forbidden, match="blocked by the user"):
        await bot.send_message(anna.id, "a")
    anna.unblock()
    await bot.send_message(anna.id, "a")
    anna.deactivate()
    with pytest.raises(Forbidden, match="deactivated"):
        await bot.send_message(anna.id, "a")


async def test_a_tap_is_answered_once_briefly_and_within_ten_seconds(bot, telegram, clock, group, anna):
    await bot.send_message(group.id, "a", reply_markup=GO)
    tap, late = anna.tap(group.messages[0], "✅"), anna.tap(group.messages[0], "✅")
    with pytest.raises(BadRequest, match="too_long"):
        await bot.answer_callback_query(tap.id, "a" * 201)
    with pytest.raises(BadRequest, match="Url_invalid"):
        await bot.answer_callback_query(tap.id, url="https://t.me/OtherBot?start=x")
    await bot.answer_callback_query(tap.id, "Yes", show_alert=True, url=f"t.me/{telegram.username}?start=x")
    await tap.answer()
    assert (tap.answered, tap.text, tap.alert) == (True, "Yes", True)
    assert anna.follow(tap.url).text == "/start x"
    with pytest.raises(BadRequest, match="too old"):
        await bot.answer_callback_query(tap.id)
    clock.time += 11
    with pytest.raises(BadRequest, match="too old"):
        await bot.answer_callback_query(late.id)


async def test_the_profile_is_checked_and_kept_per_scope_and_language(bot, telegram):
    await bot.set_my_commands([("help", "Hulp")], BotCommandScopeAllGroupChats(), "nl")
    await bot.set_my_description("Long")
    await bot.set_my_short_description("Kurz", "de")
    assert telegram.commands == {("all_group_chats", "nl"): [{"command": "help", "description": "Hulp"}]}
    assert (telegram.descriptions, telegram.short_descriptions) == ({"": "Long"}, {"de": "Kurz"})
    with pytest.raises(BadRequest, match="command_invalid"):
        await bot.set_my_commands([("New-Game", "x")])
    with pytest.raises(BadRequest):
        await bot.set_my_short_description("a" * 121)


async def test_a_chat_takes_a_burst_of_five_then_one_a_second(call, clock, anna):
    anna.start()
    replies = [await call("sendMessage", chat_id=anna.id, text="a") for _ in range(6)]
    assert [reply["ok"] for reply in replies] == [True] * 5 + [False]
    assert replies[-1]["parameters"] == {"retry_after": 1}
    clock.time += 1
    assert [(await call("sendMessage", chat_id=anna.id, text="a"))["ok"] for _ in range(2)] == [True, False]


async def test_a_group_takes_twenty_sends_and_edits_in_any_minute(call, clock, group):
    await call("sendMessage", chat_id=group.id, text="a")
    for number in range(19):
        clock.time += 1
        edit = await call("editMessageText", chat_id=group.id, message_id=group.messages[0].id, text=number)
        assert edit["ok"]
    assert (await call("sendMessage", chat_id=group.id, text="a"))["parameters"] == {"retry_after": 41}
    clock.time += 41
    assert (await call("sendMessage", chat_id=group.id, text="a"))["ok"]


async def test_all_chats_together_take_thirty_a_second(call, telegram):
    replies = [await call("sendMessage", chat_id=telegram.group("G", []).id, text="a") for _ in range(31)]
    assert [reply.get("error_code") for reply in replies] == [None] * 30 + [429]


async def test_a_batch_of_own_messages_is_deleted_and_missing_ones_are_skipped(bot, group):
    first, second, kept = [await bot.send_message(group.id, text) for text in ("one", "two", "three")]

    await bot.delete_messages(group.id, [first.id, second.id, 999])

    assert [message.id for message in group.messages] == [kept.id]
    assert [message.deleted for message in group.history] == [True, True, False]


async def test_a_message_of_two_days_old_fails_its_whole_batch(bot, group, clock):
    old = await bot.send_message(group.id, "old")
    clock.time += 48 * 3600
    new = await bot.send_message(group.id, "new")

    with pytest.raises(BadRequest, match="can't be deleted"):
        await bot.delete_messages(group.id, [old.id, new.id])

    assert len(group.messages) == 2
