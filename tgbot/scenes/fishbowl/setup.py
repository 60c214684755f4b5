"""Fishbowl's part of the lobby and of the host's panel."""

from engine.actions import Flip
from engine.fishbowl.actions import Drop
from engine.fishbowl.state import SMALLEST_TEAM, FishbowlSettings, Passing
from engine.fishbowl.view import GroupView
from engine.game import Stage
from locales.text import Text, join, paragraphs
from locales.translator import Translator
from tgbot.scenes.fishbowl import rounds, teams
from tgbot.scenes.fishbowl.parts import round_name, rule_of
from tgbot.scenes.formatter import Formatter
from tgbot.scenes.panels.questions import question
from tgbot.scenes.panels.settings import setting_button, setting_row
from tgbot.scenes.parts import Row
from tgbot.scenes.presenter import LobbyPart, Reader

_MOST_ROUNDS_NAMED = 3


def setup(fmt: Formatter, view: GroupView) -> LobbyPart:
    settings, usual = view.shared.settings, FishbowlSettings()
    choices = {
        "teams": settings.teams != usual.teams,
        settings.turn_setting: settings.turn_seconds != getattr(usual, settings.turn_setting),
        "bowl": settings.bowl,
    }
    cannot_hear = settings.text and not fmt.place.hears_group
    switch = setting_button(fmt, "⏭", Flip("passes", Passing.OFF if settings.passes else Passing.ONCE))
    return LobbyPart(
        [
            *(
                fmt(f"setting-fishbowl-{name}", value=getattr(settings, name))
                for name in choices
                if choices[name]
            ),
            _rounds(fmt, settings) if settings.rounds != usual.rounds else "",
            fmt("fishbowl-equal-turns") if settings.equal_turns else "",
            # In a group everyone sees the switch.
            fmt("fishbowl-with-passing") if settings.passes and not fmt.place.group else "",
        ],
        teams.overview(fmt, view) if any(view.teams) or view.team_names else "",
        fmt.here("fishbowl-summary-cards", cards=settings.cards),
        fmt("fishbowl-cannot-hear")
        if cannot_hear
        else fmt("fishbowl-meant-for-six")
        if view.offer_small_game
        else "",
        start_anyway=view.offer_small_game,
        fewest=settings.teams * SMALLEST_TEAM,
        button=[switch],
    )


def _rounds(fmt: Formatter, settings: FishbowlSettings) -> Text:
    """A lobby has no room to name many."""
    count = len(settings.rounds)
    if count > _MOST_ROUNDS_NAMED:
        return fmt("lobby-rounds", count=count)
    return join((round_name(fmt, settings, number + 1) for number in range(count)), ", ")


def explain(t: Translator, settings: FishbowlSettings) -> Text:
    by_text = settings.text
    bowl = t("fishbowl-rules-quick") if settings.quick else t("fishbowl-rules-cards", cards=settings.cards)
    turn = t(
        "fishbowl-rules-turn-by-text" if by_text else "fishbowl-rules-turn",
        seconds=settings.turn_seconds,
        teams=settings.teams,
    )
    lines = [
        t(
            "fishbowl-rules-round",
            round=number,
            name=round_name(t, settings, number),
            rule=rule_of(t, settings, each),
            kind=each.name,
        )
        for number, each in enumerate(settings.rounds, start=1)
    ]
    return paragraphs(
        t("fishbowl-rules-title-by-text" if by_text else "fishbowl-rules-title"),
        join([bowl, turn], " "),
        join([t("fishbowl-rules-rounds", count=len(lines)), *lines]),
        join(
            [
                t("fishbowl-rules-end", passes=int(settings.passes)),
                t("fishbowl-rules-equal-turns") if settings.equal_turns else "",
            ],
            " ",
        ),
    )


def house_rules(fmt: Formatter, view: GroupView) -> list[Row]:
    settings = view.shared.settings
    in_lobby = {**({} if settings.quick else {"cards": "📝"}), "bowl": "🥣"}
    symbols = {
        settings.turn_setting: "⏱",
        "passes": "⏭",
        **({} if view.overtime else {"equal_turns": "🔄"}),
        **(in_lobby if view.shared.stage is Stage.LOBBY else {}),
    }
    rows = [setting_row(fmt, setting, symbol) for setting, symbol in symbols.items()]
    return rows if view.overtime else [[rounds.button(fmt, view)], *rows]


def menu(fmt: Formatter, view: GroupView, reader: Reader) -> Row:
    drop = [fmt.asking("🗑", "drop")] if view.may_drop and reader.hosts else []
    return [*drop, fmt.to_panel("🎽", "button-teams", teams.PANEL)]


PANELS = question("🗑", "drop", lambda view, _: Drop(view.round) if view.may_drop else None)
