"""The pages of /rules."""

from collections.abc import Mapping

from engine.game import GameSettings
from engine.rules import IN_PERSON, AnyRules
from locales.translator import Translator
from tgbot.scenes.parts import rows_of
from tgbot.scenes.presenter import AnyPresenter
from tgbot.scenes.replies import Reply, labelled, menus, offers

OPEN_TAB = "📖"
_PARTY = "party"  # the page of the rules about who can play, which is the same for every game


def rule_pages(games: Mapping[str, AnyPresenter]) -> dict[str, str]:
    """Each page of the rules, with its symbol. A game with other ways to play has a second page."""
    pages = {
        page: game.symbol
        for kind, game in games.items()
        for page in ((kind, f"{kind}-more") if game.rules.setup.presets else (kind,))
    }
    return pages | {_PARTY: "👥"}


def page_for(rules: AnyRules, settings: GameSettings) -> str:
    """The page that explains the game as it is being played."""
    at_the_table = rules.setup.presets.get(IN_PERSON, {}).items() <= settings.model_dump().items()
    return rules.kind if at_the_table else f"{rules.kind}-more"


def rules(
    t: Translator,
    games: Mapping[str, AnyPresenter],
    page: str,
    in_use: GameSettings | None,
    in_chat: bool = True,
) -> Reply:
    """The game that is being played is explained with its own settings."""
    needs_chat = [f"{kind}-more" for kind, game in games.items() if game.rules.input.chat_setting]
    tabs = [
        labelled(t, OPEN_TAB if other == page else symbol, f"tab-{other}", menus.PickRules(other))
        for other, symbol in rule_pages(offers.playable(games, in_group=in_chat)).items()
        if in_chat or other not in needs_chat
    ]
    if page == _PARTY:
        return Reply(t("rules-party"), rows_of(tabs, 2))
    game = games[page.removesuffix("-more")]
    settings = in_use if isinstance(in_use, game.rules.settings) else game.rules.settings()
    presets = game.rules.setup.presets
    mode = next((presets[name] for name in presets if (name == IN_PERSON) == (page in games)), {})
    shown = settings if page_for(game.rules, settings) == page else settings.model_copy(update=mode)
    return Reply(game.explain(t, shown), rows_of(tabs, 2))
