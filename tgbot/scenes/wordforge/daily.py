"""What only a daily game shows: its board, and the lines around a player's visit."""

from engine.table.results import leaders
from engine.wordforge.state import WEEK, Reveal, Shown
from engine.wordforge.view import GroupView, PlayerView
from locales.text import NOTHING, Text, join
from tgbot.scenes import board as common
from tgbot.scenes.formatter import Formatter
from tgbot.scenes.scene import Scene
from tgbot.scenes.wordforge import parts

_SHORTEST_STREAK = 2


def board(fmt: Formatter, view: GroupView) -> Scene:
    """It names people without mentioning them, since a mention would be a second call in a day."""
    streaks = [
        fmt("wordforge-total", player=fmt.name(seat), total=days)
        for seat, days in view.streaks.items()
        if days >= _SHORTEST_STREAK
    ]
    week = fmt("daily-week", scores=parts.totals(fmt, view.scores))
    how = fmt("daily-visit", guess=int(bool(view.words)))
    if view.short_handed:
        step = fmt("daily-deserted")
    elif view.shared.rest:
        step = NOTHING
    elif view.shared.awaited:
        step = fmt("daily-to-come", names=fmt.names(view.shared.awaited))
    else:
        step = fmt("daily-all-done")
    return Scene(
        [
            [parts.round_title(fmt, view), how if fmt.in_chat else ""],  # a page opens on the visit itself
            [
                parts.roster(fmt, view, view.scores, week) if any(s.total for s in view.scores) else None,
                fmt("daily-streaks", streaks=join(streaks, " · ")) if streaks else "",
            ],
            step,
        ],
        common.keyboard(fmt, fmt.to_own_screen("button-my-visit")),
    )


def streak(fmt: Formatter, view: PlayerView) -> Text:
    return fmt("daily-streak", days=view.streak) if view.streak >= _SHORTEST_STREAK else NOTHING


def winner(fmt: Formatter, reveal: Reveal) -> Text:
    """With the week's last reveal."""
    totals = {score.seat: score.total for score in reveal.scores if score.total > 0}
    best = leaders(totals) if reveal.round % WEEK == 0 else []
    return fmt("daily-winner", names=fmt.names(best), count=len(best)) if best else NOTHING


def recap(fmt: Formatter, view: PlayerView) -> Text:
    """The latest reveal in brief, since the whole of it is in the group. Elsewhere it is right above."""
    if (reveal := view.latest_reveal) is None or not (fmt.in_chat and fmt.place.group):
        return NOTHING
    week = fmt("daily-week", scores=parts.totals(fmt, reveal.scores))
    words = (_recap_line(fmt, view, word) for word in reveal.words)
    return join([fmt("daily-reveal-title", day=reveal.round), *words, week, winner(fmt, reveal)])


def _recap_line(fmt: Formatter, view: PlayerView, word: Shown) -> Text:
    if word.struck:
        return fmt("wordforge-struck", word=word.text, name=fmt.name(word.inventor))
    own, right = word.inventor == view.seat, word.tips.get(view.seat) == word.number
    return fmt(
        "daily-recap",
        kind="own" if own else "right" if right else "missed",
        word=word.text,
        task=parts.task_text(fmt, word.task, view.own_wordings),
        points=word.points,
    )
