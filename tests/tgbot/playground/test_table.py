import re

import pytest

from tgbot.playground.table import MAX_SEATS, OFFERS, Declined, Table, labels


@pytest.mark.parametrize(
    ("game", "mode", "command", "stand_ins"),
    [
        ("fishbowl", "table", "/newgame fishbowl", 5),
        ("fishbowl", "text", "/newgame fishbowl text", 5),
        ("wordforge", "table", "/newgame wordforge", 3),
        ("wordforge", "slow", "/newgame wordforge slow", 3),
    ],
)
async def test_the_visitor_asks_for_the_game_among_stand_ins(bot, telegram, game, mode, command, stand_ins):
    table = Table(telegram)
    table.open(game, mode, "nl")
    said = (await bot.get_updates())[-1].message
    assert (said.text, said.from_user.id, said.from_user.language_code) == (
        command,
        table.seats[0].person.id,
        "nl",
    )
    assert [seat.stand_in for seat in table.seats] == [False] + [True] * stand_ins


def test_another_try_shares_no_chat_with_the_last(telegram):
    table = Table(telegram)
    table.open("fishbowl")
    before = table.chats
    table.open("wordforge")
    assert not set(before) & set(table.chats)


@pytest.mark.parametrize("wish", [("chess",), ("fishbowl", "slow"), ("fishbowl", "table", "xx")])
def test_a_game_that_is_not_on_offer_leaves_the_table_as_it_was(telegram, wish):
    table = Table(telegram)
    group = table.open("wordforge")
    with pytest.raises(Declined):
        table.open(*wish)
    assert (table.group, table.game) == (group, "wordforge")


def test_newcomers_join_the_group_under_spare_names_until_the_table_is_full(telegram):
    table = Table(telegram)
    group = table.open("wordforge")
    with pytest.raises(Declined, match="error-name"):
        table.add_player("a" * 65)
    while len(table.seats) < MAX_SEATS:
        table.add_player("  ")
    assert len({person.first_name for person in group.members}) == MAX_SEATS
    with pytest.raises(Declined, match="error-full"):
        table.add_player()


@pytest.mark.parametrize("language", labels())
def test_every_language_has_every_label_with_the_same_blanks(language):
    def blanks(wording):
        phrases = {key: text for key, text in wording["stand-ins"].items() if key != "cards"}
        return {key: re.findall(r"\{\w+\}", str(text)) for key, text in (wording | phrases).items()}

    assert blanks(labels()[language]) == blanks(labels()["en"])
    assert len(labels()[language]["names"]) >= max(offer.players for offer in OFFERS.values())
