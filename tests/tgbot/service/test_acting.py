"""Who may do what, through the one way to act."""

from dataclasses import replace
from unittest.mock import AsyncMock

import pytest

from engine.actions import Configure, End, Join, Leave, Rematch, Remove, Start, Write
from engine.game import Stage
from engine.notices import Reason
from tests.tgbot.service.callers import ADMIN, ANONYMOUS_ADMIN, GROUP, HOST, OUTSIDER, PLAYER, person
from tgbot.presentation.actions import OpenPanel
from tgbot.service import forgetting, opening, rooms
from tgbot.store.documents import Group, PrivateRoom

HOSTING = [Start(), End(), Remove(2), Configure("rounds", 1)]


@pytest.mark.parametrize(
    ("caller", "action", "reason"),
    [
        *((caller, action, None) for action in HOSTING for caller in (HOST, ADMIN, ANONYMOUS_ADMIN)),
        *((caller, action, Reason.NOT_HOST) for action in HOSTING for caller in (PLAYER, OUTSIDER)),
        (HOST, OpenPanel(), None),
        (ADMIN, OpenPanel(), None),
        (PLAYER, OpenPanel(), None),
        (OUTSIDER, OpenPanel(), None),
        (ANONYMOUS_ADMIN, OpenPanel(), Reason.NOT_PLAYING),
        (OUTSIDER, Join(), None),
        (PLAYER, Leave(), None),
        (OUTSIDER, Leave(), Reason.NOT_PLAYING),
        (ADMIN, Write("a task"), Reason.NOT_PLAYING),
        (HOST, Rematch(), Reason.STALE),
        (HOST, Rematch(kind="fishbowl"), None),
        (HOST, Rematch(kind="chess"), Reason.STALE),
        (PLAYER, Rematch(kind="fishbowl"), Reason.NOT_HOST),
    ],
)
async def test_an_action_changes_the_stored_game_or_is_refused_and_changes_nothing(
    client, caller, action, reason
):
    await client.lobby("wordforge", players=4)
    before = await client.stored()

    assert await client.act(caller, action) is reason
    assert (await client.stored() == before) == (reason is not None)


@pytest.mark.parametrize(
    ("caller", "action", "asked"),
    [
        (HOST, Start(), 0),
        (PLAYER, Leave(), 0),
        (OUTSIDER, Join(), 0),
        (PLAYER, Start(), 1),
        (OUTSIDER, End(), 1),
    ],
)
async def test_the_front_end_is_asked_about_an_admin_only_when_it_matters(client, caller, action, asked):
    await client.lobby()
    is_admin = AsyncMock(return_value=False)

    await client.act(replace(caller, is_admin=is_admin), action)

    assert is_admin.await_count == asked


@pytest.mark.parametrize(
    ("text", "hears", "reason"), [(1, False, Reason.CANNOT_HEAR), (1, True, None), (0, False, None)]
)
async def test_a_text_game_starts_only_if_the_bot_hears_the_group(client, text, hears, reason):
    await client.lobby(text=text)

    async def set_hearing(uow):
        (await uow.game(client.game_id)).presentation.hears_group = hears

    await client.run(set_hearing)

    assert await client.act(HOST, Start()) is reason


@pytest.mark.parametrize(
    ("room", "reason"),
    [
        (GROUP, Reason.GAME_RUNNING),
        (Group(id=GROUP.id, topic=7), None),
        (Group(id=-2), None),
        (PrivateRoom(id=120), None),
    ],
)
async def test_a_room_or_topic_has_one_game_at_a_time(client, room, reason):
    await client.lobby()

    stored, notices = await client.run(opening.open_game, OUTSIDER, room, "wordforge", {})

    assert (stored is None, [notice.what for notice in notices if reason]) == (
        bool(reason),
        [reason] * bool(reason),
    )


@pytest.mark.parametrize("ends_first", [False, True])
async def test_a_game_without_a_lobby_parts_the_last_party_from_the_next_game(client, ends_first):
    await client.lobby("wordforge", players=3)
    for action in (Start(), End()):
        await client.act(HOST, action)
    await client.lobby("quickfire", players=1)
    if ends_first:
        await client.act(HOST, End())

    stored, _ = await client.run(opening.open_game, PLAYER, GROUP, "fishbowl", {})

    assert [player.account for player in stored.game.players] == [PLAYER.account]
    assert (await client.stored()).over


async def test_a_game_needs_no_group(client):
    await client.lobby("wordforge", players=3, room=PrivateRoom(id=HOST.account))

    assert await client.act(HOST, Start()) is None
    assert ((await client.stored()).game.stage, (await client.stored()).room.group) == (Stage.PLAYING, None)


async def test_a_deadline_that_is_overdue_goes_before_the_action(client):
    await client.lobby()
    for _ in range(31):
        client.clock.move_to(client.clock.now() + 60)
        await client.service.uptime.beat()

    assert await client.act(person(7), Join()) is Reason.GAME_OVER


async def test_a_room_that_moves_keeps_its_game(client):
    await client.lobby()

    await client.run(rooms.move, GROUP.id, -1002)

    assert (await client.stored()).room.id == -1002
    assert not await client.run(opening.is_free, Group(id=-1002))


@pytest.mark.parametrize("kind", ["fishbowl", "quickfire"])
@pytest.mark.parametrize("ended", [False, True])
async def test_a_forgotten_host_leaves_no_name_account_or_panel(client, kind, ended):
    await client.lobby(kind)
    await client.act(HOST, OpenPanel())
    if ended:
        await client.act(HOST, End())

    await client.run(forgetting.forget, HOST.account)

    stored = await client.stored()
    assert (stored.game.seats_of(HOST.account), stored.presentation.panels) == ([], {})
    assert b"Player0" not in stored.dump()
