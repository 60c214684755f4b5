"""How far a game depends on Telegram's chats."""

from collections.abc import Iterable

from engine.game import Stage
from engine.table.players import OUT_OF_REACH, Player, Status
from tgbot.store.documents import AnyStoredGame


def are_needed(stored: AnyStoredGame) -> bool:
    """Whether someone could not play without a chat. While a turn's clock runs, only its player counts."""
    game, rules, phones = stored.game, stored.rules, stored.presentation.phones
    players = game.players
    if game.stage is Stage.PLAYING and rules.timing.deadline(game) and not rules.timing.pace(game):
        players = [player for player in players if rules.input.is_busy(game, player.seat)] or players
    on_pages = {game.players[seat].account for seat, phone in phones.items() if phone.on_page}
    in_chats = any(player.account not in on_pages for player in _with_a_chat(players))
    return in_chats or rules.is_played_in_chat(game)


def get_news(stored: AnyStoredGame) -> bool:
    players = _with_a_chat(stored.game.players)
    return bool(stored.room.group) or any(player.status not in OUT_OF_REACH for player in players)


def _with_a_chat(players: Iterable[Player]) -> Iterable[Player]:
    here = (player for player in players if player.status is not Status.LEFT)
    return (player for player in here if player.account is not None and not player.in_browser)
