import pytest
from telegram.error import BadRequest

from tgbot.playground.botapi import Document, Fault
from tgbot.playground.botapi.files import MAX_DOWNLOAD


async def test_the_bot_downloads_what_a_person_sends(bot, anna):
    anna.send_file("Käse & co.txt", b"Gouda\n\xff", caption="/pack cheese")
    [update] = await bot.get_updates()
    message, document = update.message, update.message.document
    assert (message.text, message.caption) == (None, "/pack cheese")
    assert message.caption_entities[0].type == "bot_command"
    assert (document.file_name, document.file_size) == ("Käse & co.txt", 7)
    assert await (await document.get_file()).download_as_bytearray() == b"Gouda\n\xff"


async def test_a_link_needs_get_file_and_the_token(call, http, url, telegram, anna):
    file_id = anna.send_file("a.csv", b"a").extra["document"]["file_id"]
    path = f"documents/{file_id}"
    link = f"{url}/file/bot{telegram.token}/{path}"
    assert (await http.get(link)).status == 404
    assert (await call("getFile", file_id=file_id))["result"]["file_path"] == path
    assert (await http.get(f"{url}/file/bot1:other/{path}")).status == 401
    assert (await http.get(link)).status == 200
    telegram.fault = lambda method, _: Fault.server_error() if method == "download" else None
    assert (await http.get(link)).status == 502


async def test_get_file_refuses_an_unknown_file_and_one_over_20_mb(bot, anna):
    big = anna.send_file("big.txt", bytes(MAX_DOWNLOAD + 1))
    with pytest.raises(BadRequest, match=r"(?i)file is too big"):
        await bot.get_file(big.extra["document"]["file_id"])
    with pytest.raises(BadRequest, match=r"(?i)invalid file_id"):
        await bot.get_file("nothing")


async def test_the_bot_uploads_a_document(bot, group):
    sent = await bot.send_document(
        group.id, b"Gouda", "<b>Cheese</b>", parse_mode="HTML", filename="Käse.txt"
    )
    assert (sent.caption, sent.document.file_name) == ("Cheese", "Käse.txt")
    assert [message.document for message in group.messages] == [Document("Käse.txt", b"Gouda")]
    for document, caption, error in [
        (b"", None, "must be non-empty"),
        ("nothing", None, "no document"),
        (b"a", "a" * 1025, "caption is too long"),
    ]:
        with pytest.raises(BadRequest, match=error):
            await bot.send_document(group.id, document, caption)
