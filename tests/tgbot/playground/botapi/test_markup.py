import pytest

from tgbot.playground.botapi.calls import ApiError
from tgbot.playground.botapi.markup import command_entities, parse_html, trim

USERS = {7: {"id": 7}}


def parse(source):
    return parse_html(source, USERS.get)


@pytest.mark.parametrize(
    ("source", "entity"),
    [
        ("<b>x</b>", {"type": "bold"}),
        ("<i>x</i>", {"type": "italic"}),
        ("<s>x</s>", {"type": "strikethrough"}),
        ("<code>x</code>", {"type": "code"}),
        ("<blockquote>x</blockquote>", {"type": "blockquote"}),
        ("<blockquote expandable>x</blockquote>", {"type": "expandable_blockquote"}),
        ('<a href="tg://user?id=7">x</a>', {"type": "text_mention", "user": {"id": 7}}),
        (
            '<tg-time unix="99" format="r">x</tg-time>',
            {"type": "date_time", "unix_time": 99, "date_time_format": "r"},
        ),
    ],
)
def test_each_tag_becomes_its_entity(source, entity):
    assert parse(source) == ("x", [{**entity, "offset": 0, "length": 1}])


def test_offsets_count_utf16_units_and_outer_entities_come_first():
    text, entities = parse("🎲 <b><i>a🎲</i></b>")
    assert text == "🎲 a🎲"
    assert [(e["type"], e["offset"], e["length"]) for e in entities] == [("bold", 3, 3), ("italic", 3, 3)]


def test_only_four_named_escapes_and_numeric_ones_are_understood():
    assert parse("&lt;&gt;&amp;lt;&quot;&#39;&#x41; &nbsp;&apos;")[0] == "<>&lt;\"'A &nbsp;&apos;"


def test_a_mention_of_nobody_leaves_its_text():
    assert parse('<a href="tg://user?id=8">x</a>') == ("x", [])


@pytest.mark.parametrize(
    "source",
    [
        ">_<",
        "a<br>b",
        "<b>a",
        "a</b>",
        "<b><i>a</b></i>",
        "1 < 2 > 0",
        "<span>a</span>",
        '<a href="https://t.me/x">a</a>',
        "<tg-time>a</tg-time>",
    ],
)
def test_broken_html_is_refused(source):
    with pytest.raises(ApiError, match="Bad Request: can't parse entities: "):
        parse(source)


def test_trimming_keeps_entities_on_their_words():
    assert trim(*parse("\n a <b>b </b>\n")) == ("a b", [{"type": "bold", "offset": 2, "length": 1}])


def test_commands_are_found_but_paths_are_not():
    found = command_entities("🎲 /NewGame@ParlourBot and/or /a/b")
    assert found == [{"type": "bot_command", "offset": 3, "length": 19}]
