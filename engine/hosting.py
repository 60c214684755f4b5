"""Setting a game up, starting it and ending it."""

from engine.actions import Configure, End, OpenPanel, Rematch, Start
from engine.context import Context
from engine.game import AnyGame, Closing, Panel, Stage
from engine.notices import Note, Reason, Refused, require
from engine.rules import AnyRules


def configure(rules: AnyRules, game: AnyGame, action: Configure, context: Context) -> None:
    require(game.stage is Stage.LOBBY, Reason.ALREADY_STARTED)
    game.require_host(context.actor)
    require(action.value in rules.settings.CHOICES.get(action.setting, ()))
    setattr(game.settings, action.setting, action.value)
    context.group_memory.settings[rules.kind] = game.settings.model_dump()


def open_panel(_: AnyRules, game: AnyGame, __: OpenPanel, context: Context) -> None:
    game.require_host(context.actor)
    if context.actor.account is None:
        raise Refused(Reason.NOT_PLAYING)
    panel = game.panels.setdefault(context.actor.account, Panel(language=context.actor.language))
    panel.recalls += context.actor.reachable
    context.tell(Note.GO_PRIVATE)


def start(rules: AnyRules, game: AnyGame, action: Start, context: Context) -> None:
    require(game.stage is Stage.LOBBY, Reason.ALREADY_STARTED)
    game.require_host(context.actor)
    require(len(game.seated()) >= rules.fewest, Reason.TOO_FEW, missing=rules.fewest - len(game.seated()))
    if rules.start(game, action, context):
        game.stage, game.panels = Stage.PLAYING, {}
        context.group_memory.settings[rules.kind] = game.settings.model_dump()


def end(_: AnyRules, game: AnyGame, __: End, context: Context) -> None:
    if game.present():
        game.require_host(context.actor)
    game.close(Closing.CALLED_OFF if game.stage is Stage.LOBBY else Closing.STOPPED)


def rematch(_: AnyRules, game: AnyGame, __: Rematch, context: Context) -> None:
    """Uses up the result's offer; `play.open_rematch` makes the new game."""
    require(game.stage is Stage.OVER and not game.rematched)
    require(game.find(context.actor) or context.actor.admin, Reason.NOT_HOST, host=game.name(game.host))
    game.rematched = True
