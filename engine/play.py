"""The way into the engine.

A game is a pydantic model. `apply` changes it and returns the events, or raises `Refused` and leaves it as it
was. The actor and the time come in with the context, and chance follows from the game's seed, so a game
replays. Time passing is the action `Tick`, due at `next_deadline`. Once a game is over, `wind_up` writes the
room's memory.
"""

import contextlib
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import cast

from engine import actions
from engine.actions import Action, Report
from engine.context import Actor, Context
from engine.game import AnyGame, Closing, Stage
from engine.memory import Memory
from engine.notices import Reason, Refused, require
from engine.rules import ActionT, AnyRules, GameT, Rules, Strategy
from engine.table import (
    evening,
    guests,
    hosting,
    languages,
    names,
    occasions,
    packs,
    resting,
    results,
    returning,
    seats,
    waiting,
)
from engine.table.events import EVENTS_KEPT, Event, Happened, Reach
from engine.table.waiting import next_deadline

__all__ = ["SHARED_MOVES", "apply", "next_deadline", "open_game", "open_rematch", "run_computers", "wind_up"]

_SharedMove = Callable[[AnyRules, AnyGame, ActionT, Context], None]


def _on(kind: type[ActionT], move: _SharedMove[ActionT]) -> tuple[type[Action], _SharedMove[Action]]:
    return kind, cast(_SharedMove[Action], move)


SHARED_MOVES: Mapping[type[Action], _SharedMove[Action]] = dict(
    [
        _on(actions.Join, seats.join),
        _on(actions.Watch, seats.watch),
        _on(actions.SitOut, seats.sit_out),
        _on(actions.Reclaim, returning.reclaim),
        _on(actions.HostsPage, returning.note_hosts_page),
        _on(actions.AddComputer, seats.add_computer),
        _on(actions.AddGuests, guests.add),
        _on(actions.AddChildren, guests.add_children),
        _on(actions.MarkChild, guests.mark_child),
        _on(actions.Rename, names.rename),
        _on(actions.DismissGuest, guests.dismiss),
        _on(actions.OfferGuest, guests.offer),
        _on(actions.TakeGuest, guests.take_over),
        _on(actions.Reached, seats.reached),
        _on(actions.Leave, seats.leave),
        _on(actions.Remove, seats.remove),
        _on(actions.Readmit, seats.readmit),
        _on(actions.Policy, hosting.set_policy),
        _on(actions.Lost, seats.lost),
        _on(actions.Forget, seats.forget),
        _on(actions.Configure, hosting.configure),
        _on(actions.Flip, hosting.configure),
        _on(actions.Adjust, hosting.adjust),
        _on(actions.ChoosePack, packs.choose),
        _on(actions.UsePack, packs.use),
        _on(actions.LetWrite, packs.let_write),
        _on(actions.SetOccasion, occasions.choose),
        _on(actions.PackChanged, packs.update),
        _on(actions.PackGone, packs.drop),
        _on(actions.Start, hosting.start),
        _on(actions.Finish, hosting.finish),
        _on(actions.FinishNow, hosting.finish_now),
        _on(actions.GivePoint, results.give_point),
        _on(actions.PlayOff, results.play_off),
        _on(actions.SetZone, resting.set_zone),
        _on(actions.Holiday, resting.holiday),
        _on(actions.Wake, resting.wake),
        _on(actions.End, hosting.end),
        _on(actions.HandOver, hosting.hand_over),
        _on(actions.GiveWay, hosting.give_way),
        _on(actions.Rematch, hosting.rematch),
        _on(actions.Attend, lambda _, game, *__: game.emit(Happened.ATTENDED, reach=Reach.OWN)),
        _on(actions.Heard, waiting.drop_announcements),
        _on(actions.Tick, waiting.tick),
        _on(actions.Postpone, waiting.postpone),
        _on(actions.GoOn, waiting.go_on),
        _on(actions.SetLanguage, languages.set_language),
        _on(actions.SetRoomLanguage, languages.set_room_language),
    ]
)
_ALLOWED_AFTERWARDS = (
    actions.Tick,
    actions.Rematch,
    actions.Forget,
    actions.Heard,
    actions.Policy,
    actions.PackChanged,
    actions.PackGone,
    actions.Afterthought,
)


def open_game(
    rules: Rules[GameT], game_id: str, seed: int, language: str, preset: Mapping[str, int], context: Context
) -> GameT:
    """With the room's last settings. Whoever opens it is seated and is its host."""
    memory = context.room_memory
    game = rules.state(
        id=game_id,
        seed=seed,
        settings=rules.settings(),
        language=language,
        active_at=context.now,
        zone=memory.zone,
    )
    occasions.recall(rules.as_any(), game, memory, preset)
    if not rules.gathering.lobby:
        hosting.start_at_once(rules.as_any(), game, context)
        return game
    if context.actor.account is not None:
        seats.join(rules.as_any(), game, actions.Join(), context)
    _settle_lobby(rules.as_any(), game, context)
    resting.keep_calendar(rules.as_any(), game, context)
    return game


def open_rematch(
    rules: Rules[GameT],
    old: AnyGame,
    game_id: str,
    seed: int,
    language: str,
    context: Context,
    same_teams: bool = False,
    preset: Mapping[str, int] | None = None,
) -> GameT:
    """A lobby of any game with the same people. A private room's owner hosts it, or else whoever asked."""
    earlier = old.settings.model_dump() if isinstance(old, rules.state) else {}
    game = open_game(
        rules, game_id, seed, language, {**earlier, **(preset or {})}, replace(context, actor=Actor())
    )
    moved = evening.carry_over(rules.as_any(), old, game, context)
    if isinstance(old, rules.state):
        game.packs = packs.for_rematch(old, moved)
        if same_teams:
            rules.setup.keep_teams(old, game, moved)
    if rules.is_played_in_chat(game) and any(player.in_browser for player in game.present()):
        setattr(game.settings, rules.input.chat_setting, False)  # they could not read along
    _settle_lobby(rules.as_any(), game, context)
    return game


def apply(rules: Rules[GameT], game: GameT, action: Action, context: Context) -> list[Event]:
    require(game.stage is not Stage.OVER or isinstance(action, _ALLOWED_AFTERWARDS), Reason.GAME_OVER)
    if context.actor.seat is None and (own := game.seats_of(context.actor.account)):
        context = replace(context, actor=replace(context.actor, seat=own[0]))
    host, earlier = game.host, len(game.events)
    if game.rest:  # the nights that are stored may all lie in the past
        resting.keep_calendar(rules.as_any(), game, context)
    amends_result = isinstance(action, actions.Correction) and results.is_open(game)
    counted = rules.tallies(game) if amends_result else {}
    if shared := SHARED_MOVES.get(type(action)):
        require(isinstance(action, rules.gathering.actions), Reason.DROP_IN)
        shared(rules.as_any(), game, action, context)
    elif move := rules.moves.get(type(action)):
        move(game, action, context)
    elif not isinstance(action, Report):
        raise Refused(Reason.NO_TEXT_WANTED if isinstance(action, actions.Write) else Reason.STALE)
    if amends_result:
        results.take_back(rules.as_any(), game, counted, context.room_memory)
        results.credit(rules.as_any(), game, context.room_memory)
    if len(game.events) == earlier and not isinstance(action, actions.Tick):
        game.emit(Happened.CHANGED)
    if game.host != host:
        game.host_gone_at = None
        game.emit(Happened.HOST_CHANGED, *(() if game.host is None else [game.host]))
        if game.stage is Stage.PLAYING:
            rules.moderation.follow_host(game, context.now)
        game.host_since = -1 if game.host in game.seats_of(context.actor.account) else game.wait.number
    _settle(rules.as_any(), game, action, context)
    events = [event._replace(at=context.now) for event in game.events[earlier:]]
    game.events = [*game.events[:earlier], *events][-EVENTS_KEPT:]
    return events


def _settle(rules: AnyRules, game: AnyGame, action: Action, context: Context) -> None:
    """What follows from any action."""
    if game.stage is Stage.LOBBY:
        _settle_lobby(rules, game, context)
    if not isinstance(action, Report) and game.stage is not Stage.OVER:
        game.active_at = context.now
        missed = game.anyone_may_host or game.host_gone_at is not None
        if missed and (player := game.find(context.actor)) and game.in_hosts_household(player):
            game.anyone_may_host, game.host_gone_at = False, None
            game.emit(Happened.HOST_RETURNED)
        if game.rest and game.rest.asleep and isinstance(action, (actions.Join, actions.GoOn, *rules.moves)):
            resting.wake_up(rules, game, context)
    resting.keep_calendar(rules, game, context)
    resting.note_night(game, context.now)
    if game.skipped and (needed := {*waiting.awaited_seats(rules, game)}.intersection(game.skipped)):
        game.skipped = [seat for seat in game.skipped if seat not in needed]
        game.emit(Happened.CHANGED)


def _settle_lobby(rules: AnyRules, game: AnyGame, context: Context) -> None:
    names.drop_numbers(game)
    if game.settings.minutes:
        rules.setup.plan(game)
    if context.memory is not None:
        rules.setup.recollect(game, context.memory)


def run_computers(rules: Rules[GameT], computer: Strategy, game: GameT, context: Context) -> list[Event]:
    """Makes the moves of every computer player that is awaited, so that none keeps anyone waiting."""
    tried, events = set(), []
    while seats_up := [
        seat
        for seat in waiting.awaited_seats(rules.as_any(), game)
        if game.players[seat].computer and (game.wait.number, seat) not in tried
    ]:
        tried.add((game.wait.number, seats_up[0]))
        own = Context(context.now, context.materials, Actor(seat=seats_up[0]))
        with contextlib.suppress(Refused):  # then the others can go on without it, as without anyone
            for action in computer(game, seats_up[0], own):
                events += apply(rules, game, action, own)
    return events


def wind_up(rules: Rules[GameT], game: GameT, memory: Memory, context: Context) -> None:
    """Only a game that was played out counts towards the records."""
    if game.closing is Closing.PLAYED_OUT:
        results.credit(rules.as_any(), game, memory)
    if not game.was_played or game.closing in (Closing.PLAYED_OUT, Closing.STOPPED):
        occasions.remember(rules.as_any(), game, memory)  # the settings may have changed since Start
    memory.zone = game.zone or memory.zone
    rules.wind_up(game, memory, context)
