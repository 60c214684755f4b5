"""Lines and buttons that Wordforge's screens share."""

from collections.abc import Iterable, Mapping, Sequence

from engine.game import Seat
from engine.wordforge.actions import Flag
from engine.wordforge.state import Score, Word
from engine.wordforge.view import GroupView
from locales.translator import Html, join
from tgbot.screens.pen import Pen, countdown
from tgbot.screens.result import places
from tgbot.screens.screen import Row, rows_of
from tgbot.screens.tasks import task_text

COLOURS = "🔴🔵🟢🟡🟣🟠🟤"
MOST_STANDINGS = 20  # leavers stay in the standings, so they can outgrow a message


def colour(view: GroupView, seat: Seat) -> str:
    return COLOURS[view.colours[seat]]


def player(pen: Pen, view: GroupView, seat: Seat) -> Html:
    return join([colour(view, seat), pen.name(seat)], " ")


def round_title(pen: Pen, view: GroupView) -> Html:
    return pen("wordforge-round-title", round=view.round, rounds=view.table.settings.rounds)


def deadline(pen: Pen, view: GroupView) -> str:
    if view.deadline is None:
        return ""
    fallback = pen("wordforge-deadline-fallback", hours=view.table.settings.hours)
    return pen("wordforge-deadline", countdown=countdown(view.deadline, fallback))


def number_cards(pen: Pen, view: GroupView, own: int | None = None) -> Html:
    return join(
        pen(
            "wordforge-number-own" if number == own else "wordforge-number",
            number=number,
            task=task_text(task, pen.language),
        )
        for number, task in enumerate(view.number_cards, start=1)
    )


def standings(pen: Pen, view: GroupView, scores: Sequence[Score], gained: Mapping[Seat, int]) -> Html:
    scores = scores[:MOST_STANDINGS]
    return join(
        pen(
            "wordforge-standing",
            place=place,
            player=player(pen, view, score.seat),
            total=score.total,
            gained=f" (+{gained[score.seat]})" if gained.get(score.seat) else "",
            split=split(pen, score),
        )
        for place, score in zip(places([score.total for score in scores]), scores, strict=True)
    )


def split(pen: Pen, score: Score) -> str:
    return pen.plain("wordforge-split", guessed=score.guessed, understood=score.was_guessed)


def flags(pen: Pen, words: Iterable[Word]) -> list[Row]:
    return rows_of([pen.key(f"🚩 {word.text}", Flag(word.round, word.inventor)) for word in words], 2)
