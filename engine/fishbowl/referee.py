"""Playing by text: the bot scores the guesses and calls the fouls."""

from engine import typed
from engine.actions import Say
from engine.context import Context
from engine.fishbowl import calls, clock, turns
from engine.fishbowl.actions import Did, Peek, Why
from engine.fishbowl.state import ClockState, Clue, Fishbowl
from engine.game import Stage
from engine.notices import Refused, require
from engine.table.events import Reach
from engine.words import Breach, is_right_guess, judge_clue

_CLUES_KEPT = 40
_DATE_SLACK = 1  # a message is dated in whole seconds
_CLUE_LENGTH_KEPT = 64


def listens(game: Fishbowl) -> bool:
    running = game.turn is not None and game.turn.clock is not ClockState.STOPPED
    return game.settings.text and game.stage is Stage.PLAYING and running


def peek(game: Fishbowl, action: Peek, context: Context) -> None:
    turn = game.current_turn()
    require(action.run == game.runs and (turn.clock is not ClockState.STOPPED or turn.pause))
    turns.require_giver(game, context)
    turns.require_running(turn)
    clock.read(turn, context.now)
    if not turn.seen:
        turn.seen, turn.seen_at = True, context.now
    game.emit(Did.LOOKED, game.require_seat(context.actor), reach=Reach.BOARD)
    turns.show_card(game, context)


def say(game: Fishbowl, action: Say, context: Context) -> None:
    """Nothing is judged until the giver has looked at the card, however late it arrives."""
    turn, seat = game.turn, game.seat_of(context.actor)
    if not listens(game) or turn is None or turn.card is None or not turn.seen:
        raise Refused(Why.CHATTER)
    require(action.sent_at >= turn.seen_at - _DATE_SLACK, Why.CHATTER)
    if seat == turn.giver:
        require(turn.clock is ClockState.RUNNING, Why.CHATTER)
        _judge(game, action, turn.card, context)
        return
    lexicon = context.materials[game.language].lexicon
    require(seat in game.playing(turn.team), Why.CHATTER)
    aliases = game.packed[turn.card].aliases if turn.card in game.packed else ()
    card = game.text_of(turn.card)
    require(action.text and is_right_guess(action.text, card, lexicon, aliases, _names(game)), Why.CHATTER)
    calls.score(game, None, context.now)


def _names(game: Fishbowl) -> list[str]:
    return [player.name for player in game.players]


def _judge(game: Fishbowl, action: Say, card: int, context: Context) -> None:
    turn = game.current_turn()
    if action.edited:
        original = next((clue for clue in turn.clues if clue.id == action.id), None)
        if original is None:
            raise Refused(Why.CHATTER)
        card = original.card
    game.clued_run = game.runs
    if action.text is None:
        calls.call_foul(game, None, context.now, Breach.MEDIA)
        return
    # An edited clue replaces its original, so mending a typo is no second word.
    others = [clue for clue in turn.clues if clue.id != action.id]
    earlier = [clue.text for clue in others if clue.card == card]
    # A foul is kept too: once it is overruled, it is a clue like any other.
    turn.clues = [*others, Clue(action.id, card, action.text[:_CLUE_LENGTH_KEPT])][-_CLUES_KEPT:]
    clock.read(turn, context.now)
    game.emit(Did.CLUED, game.require_seat(context.actor), reach=Reach.BOARD)
    lexicon, rule = context.materials[game.language].lexicon, game.current_round.by_text
    assert rule is not None
    for text in dict.fromkeys([game.text_of(card), game.text_of(card, turn.giver)]):
        if breach := judge_clue(action.text, text, rule, earlier, lexicon, _names(game)):
            calls.call_foul(
                game, None, context.now, breach, typed.shorten(typed.tidy(action.text), _CLUE_LENGTH_KEPT)
            )
            return
