"""One tap that sets a game up for the party, and what a room remembers of its settings."""

from collections.abc import Mapping

from engine.actions import SetOccasion
from engine.context import Context
from engine.game import AnyGame, ChosenPack, Occasion
from engine.memory import Memory
from engine.notices import Reason, require
from engine.rules import AnyRules
from engine.table.events import Happened

CROWD_ABOVE = 12
CROWD_MINUTES = (15, 30, 45, 60)
# These say who has come, so they hold for every game of the evening. The others are one game's way to play.
_COMPANIES = (Occasion.FRIENDS, Occasion.CHILDREN, Occasion.CROWD)


def choose(rules: AnyRules, game: AnyGame, action: SetOccasion, context: Context) -> None:
    game.require_host_in_lobby(context.actor)
    require(action.occasion in rules.setup.occasions)
    occasion = Occasion(action.occasion)
    require(action.minutes in (CROWD_MINUTES if occasion is Occasion.CROWD else (0,)))
    if occasion is Occasion.CHAT:
        require_chat(game, context)
    _dress(rules, game, occasion, action.minutes)
    game.emit(Happened.OCCASION_SET, detail=occasion)


def require_chat(game: AnyGame, context: Context) -> None:
    require(context.venue.has_chat, Reason.NEEDS_GROUP)
    require(not any(player.in_browser for player in game.present()), Reason.BROWSERS_SEATED)


def current(rules: AnyRules, game: AnyGame) -> Occasion:
    if rules.is_played_in_chat(game):
        return Occasion.CHAT
    return Occasion.DAYS if rules.timing.pace(game) else game.settings.occasion


def _dress(rules: AnyRules, game: AnyGame, occasion: Occasion, minutes: int) -> None:
    setup, outfit = rules.setup, rules.setup.occasions[occasion]
    keeps_cards = outfit.packs is None and game.settings.occasion is not Occasion.CHILDREN
    kept = game.settings.model_dump(include={*setup.habits, *(setup.unwritten if keeps_cards else ())})
    company = occasion if occasion in _COMPANIES else Occasion.FRIENDS
    forced = setup.unwritten if game.policy.packs_only else {}
    game.settings = rules.settings.model_validate(
        {**kept, **outfit.settings, **forced, "occasion": company, "minutes": minutes}
    )
    if not keeps_cards:
        game.packs = [ChosenPack(id=name) for name in outfit.packs or ()]


def recall(rules: AnyRules, game: AnyGame, memory: Memory, preset: Mapping[str, int]) -> None:
    """A new lobby has the room's last settings for this game, and the occasion of its last game."""
    game.settings = rules.settings.model_validate(memory.settings.get(rules.kind, {}))
    game.packs = [ChosenPack(id=name) for name in memory.packs.get(rules.kind, ())]
    last = memory.settings.get(memory.last_kind, {})
    occasion = Occasion(str(last.get("occasion", game.settings.occasion)))
    if occasion is not game.settings.occasion and occasion in rules.setup.occasions:
        _dress(rules, game, occasion, int(str(last.get("minutes", 0))))
    game.settings = rules.settings.model_validate({**game.settings.model_dump(), **preset})


def remember(rules: AnyRules, game: AnyGame, memory: Memory) -> None:
    """A room does not keep a person's own pack, so after one it keeps its earlier choice of cards."""
    settings = game.settings.model_dump(mode="json", exclude=game.settings.WRITTEN)
    if built_in := [pack.id for pack in game.packs if pack.built_in]:
        memory.packs[rules.kind] = built_in
    elif game.packs:
        earlier = rules.settings.model_validate(memory.settings.get(rules.kind, {}))
        settings |= earlier.model_dump(include={*rules.setup.unwritten})
    else:
        memory.packs.pop(rules.kind, None)
    memory.settings[rules.kind] = settings
    if rules.setup.occasions:
        memory.last_kind = rules.kind
