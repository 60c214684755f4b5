"""How a game ends in the group."""

from collections.abc import Sequence
from typing import Any, TypeVar

from engine.actions import Rematch
from engine.game import Closing
from tgbot.screens.pen import Pen, paragraphs
from tgbot.screens.presenter import AnyPresenter
from tgbot.screens.screen import Screen

ScoreT = TypeVar("ScoreT", int, tuple[int, int])


def result(pen: Pen, presenter: AnyPresenter, view: Any) -> list[Screen]:
    table = pen.table
    closing = pen(f"closed-{table.closing}", game=pen.game_name())
    if table.closing in (Closing.CALLED_OFF, Closing.NEVER_STARTED):
        return [Screen("result", closing)]
    outcome = presenter.outcome(pen, view)
    played_out = table.closing is Closing.PLAYED_OUT
    rematch = [] if table.rematched else [[pen.button("🔁", "button-rematch", Rematch(), "primary")]]
    text = paragraphs(closing, outcome.headline if played_out else "", outcome.standings, pen("result-again"))
    final = Screen("result", text, [*outcome.rows, *rematch], gist="")
    return [Screen("card", picture=outcome.picture()), final] if played_out else [final]


def places(totals: Sequence[ScoreT]) -> list[int]:
    """Equal scores share a place."""
    return [1 + sum(other > total for other in totals) for total in totals]
