"""Wordforge's part of the lobby and of the host's panel."""

from engine.wordforge.state import WordforgeSettings
from engine.wordforge.view import GroupView
from locales.translator import join
from tgbot.screens.pen import Pen
from tgbot.screens.presenter import Setup


def setup(pen: Pen, view: GroupView) -> Setup:
    settings = view.table.settings
    summary = [
        pen("wordforge-mode-slow", hours=settings.hours) if settings.slow else pen("wordforge-mode-table"),
        pen("wordforge-summary", rounds=settings.rounds, cap=settings.cap),
        pen("wordforge-summary-own-tasks") if settings.own_tasks else "",
    ]
    return Setup(join(summary))


def panel_settings(settings: WordforgeSettings) -> dict[str, str]:
    return {"rounds": "🔢", **({"hours": "⏱"} if settings.slow else {}), "cap": "🧢", "own_tasks": "📝"}
