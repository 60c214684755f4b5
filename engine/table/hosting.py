"""Setting a game up, starting it and ending it."""

from dataclasses import replace

from engine import actions
from engine.context import Actor, Context
from engine.game import AnyGame, Closing, Stage
from engine.notices import Reason, require
from engine.rules import AnyRules
from engine.table import occasions, packs, seats, waiting
from engine.table.events import Happened

GIVES_WAY_AFTER = 30 * 60


def turns_on_being_admin(rules: AnyRules, game: AnyGame, action: actions.Action, actor: Actor) -> bool:
    """Whether the actor may do this only if they are an admin. That is slow to look up, so ask this first."""
    if isinstance(action, actions.Rematch) and game.policy.admins_host:
        return not actor.admin  # having hosted the last game is not enough
    if isinstance(action, actions.ChoosePack) and packs.takes_an_admin(rules, game, action, actor):
        return not actor.admin
    if isinstance(action, actions.Write):  # a host's text may be a whole list
        sets_up = game.stage is Stage.LOBBY and game.may_host(actor)
        return sets_up and not actor.admin and packs.vets_lists(rules, game, actor)
    if isinstance(action, actions.Join):
        return game.policy.admins_host and game.host is None  # an admin then takes charge
    if isinstance(action, actions.Wake):
        return game.seat_of(actor) is None and not game.may_host(actor)
    if not isinstance(action, actions.HostTap) or game.may_host(actor):
        return False
    if isinstance(action, actions.Rematch):
        return actor.seat is None or game.stage is Stage.LOBBY
    if game.stage is Stage.OVER:
        return isinstance(action, actions.Correction | actions.PlayOff)
    if isinstance(action, actions.GoOn):
        return game.seat_of(actor) is None or not waiting.anyone_may_go_on(rules, game)
    return game.stage is Stage.LOBBY or actor.seat not in rules.input.entitled(game, action)


def configure(rules: AnyRules, game: AnyGame, action: actions.Configure, context: Context) -> None:
    game.require_host(context.actor)
    choices = rules.settings.CHOICES.get(action.setting, ())
    require(action.value in choices)
    require(not (game.policy.packs_only and action.setting in rules.setup.unwritten), Reason.PACKS_ONLY)
    if action.value and action.setting == rules.input.chat_setting:
        occasions.require_chat(game, context)
    if game.stage is not Stage.LOBBY:
        require(not isinstance(action, actions.Flip), Reason.ALREADY_STARTED)
        rules.setup.reconfigure(game, action)
    setattr(game.settings, action.setting, choices[choices.index(action.value)])  # a switch gets True, not 1
    if not isinstance(action, actions.Flip):
        game.settings.minutes = 0  # or the plan for a crowd would undo it


def adjust(rules: AnyRules, game: AnyGame, action: actions.Adjust, context: Context) -> None:
    game.require_host(context.actor)
    choices = rules.settings.CHOICES.get(action.setting, ())
    require(choices and action.by in (-1, 1))
    place = choices.index(getattr(game.settings, action.setting)) + action.by
    require(0 <= place < len(choices), Reason.NO_FURTHER)
    configure(rules, game, actions.Configure(action.setting, choices[place]), context)


def set_policy(rules: AnyRules, game: AnyGame, policy: actions.Policy, _: Context) -> None:
    """After Start only the rule on who hosts can change: the cards and tasks are settled by then."""
    if game.stage is not Stage.LOBBY:
        policy = replace(game.policy, admins_host=policy.admins_host)
    elif policy.packs_only:
        game.settings = game.settings.model_copy(update=rules.setup.unwritten)
        game.packs = [pack for pack in game.packs if pack.built_in or pack.by_admin]
    game.policy, game.anyone_may_host = policy, game.anyone_may_host and not policy.admins_host
    if game.host is None and not policy.admins_host and game.stage is not Stage.OVER:
        game.host = next((seat for seat in game.people() if not game.players[seat].guest), None)


def start(rules: AnyRules, game: AnyGame, action: actions.Start, context: Context) -> None:
    game.require_host_in_lobby(context.actor)
    require(context.venue.hears_chat or not rules.is_played_in_chat(game), Reason.CANNOT_HEAR)
    too_few = Reason.TOO_FEW_WITHOUT_COMPUTERS if rules.computer_names else Reason.TOO_FEW
    missing = rules.fewest_to_start(game) - len(game.seated())
    require(missing <= 0, too_few, missing=missing)
    if rules.setup.fills_up(game):
        seats.fill_up(rules, game, context)
    _begin(rules, game, action, context)


def start_at_once(rules: AnyRules, game: AnyGame, context: Context) -> None:
    if context.actor.account is not None:
        seats.walk_in(rules, game, context)
    _begin(rules, game, actions.Start(), context)


def _begin(rules: AnyRules, game: AnyGame, action: actions.Start, context: Context) -> None:
    if rules.start(game, action, context):
        game.stage = Stage.PLAYING
        game.emit(Happened.STARTED)
        seats.take_charge(game, context.actor)
        occasions.remember(rules, game, context.room_memory)


def finish(rules: AnyRules, game: AnyGame, action: actions.Finish, context: Context) -> None:
    """Unlike `end`, this lets the game be played out, with a winner and records."""
    require(game.stage is Stage.PLAYING)
    game.require_host(context.actor)
    require(rules.rounds.to_come(game), Reason.LAST_ROUND)
    if action.early and rules.rounds.are_between(game):
        finish_now(rules, game, actions.FinishNow(), context)
    elif game.finishing != bool(action.early):
        game.finishing = not game.finishing
        rules.rounds.follow_finish(game, context)


def finish_now(rules: AnyRules, game: AnyGame, _: actions.FinishNow, context: Context) -> None:
    require(game.stage is Stage.PLAYING and rules.rounds.can_stop(game))
    game.require_host(context.actor)
    game.finishing = True
    rules.rounds.stop(game)
    game.close(Closing.PLAYED_OUT)


def end(_: AnyRules, game: AnyGame, __: actions.End, context: Context) -> None:
    asker = game.find(context.actor)
    if game.host is not None or game.policy.admins_host or (asker and asker.removed):
        game.require_host(context.actor)
    game.close(Closing.CALLED_OFF if game.stage is Stage.LOBBY else Closing.STOPPED)


def hand_over(_: AnyRules, game: AnyGame, action: actions.HandOver, context: Context) -> None:
    game.require_host(context.actor)
    require(game.require_player(action.seat).can_host)
    is_own = action.seat in game.seats_of(context.actor.account)
    require(not game.policy.admins_host or (context.actor.admin and is_own), Reason.ADMINS_ONLY)
    game.host, game.anyone_may_host = action.seat, False


def is_left_lying(rules: AnyRules, game: AnyGame, now: float) -> bool:
    return rules.timing.pace(game) is None and now - game.active_at >= GIVES_WAY_AFTER


def give_way(rules: AnyRules, game: AnyGame, _: actions.GiveWay, context: Context) -> None:
    require(not rules.gathering.lobby or is_left_lying(rules, game, context.now), Reason.GAME_RUNNING)
    game.close(Closing.GAVE_WAY)
    game.rematched = True  # its place is taken


def rematch(rules: AnyRules, game: AnyGame, action: actions.Rematch, context: Context) -> None:
    """Only notes that this game has a successor, which `play.open_rematch` makes."""
    changes_game = game.stage is Stage.LOBBY and action.kind not in ("", rules.kind)
    require((game.stage is Stage.OVER or changes_game) and not game.rematched)
    seats.require_admission(context)
    player = game.find(context.actor)
    require(context.actor.admin or not game.policy.admins_host, Reason.ADMINS_ONLY)
    if changes_game or player is None or player.removed:
        game.require_host(context.actor)
    if changes_game:
        game.close(Closing.CALLED_OFF)
    game.rematched = True
