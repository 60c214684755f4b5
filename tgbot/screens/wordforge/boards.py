"""Wordforge's board in the group."""

from engine.game import Stage
from engine.wordforge.actions import Next, Show
from engine.wordforge.state import Phase
from engine.wordforge.view import GroupView
from locales.translator import Html, join
from tgbot.screens import board as common
from tgbot.screens.pen import Pen, paragraphs
from tgbot.screens.screen import LEISURE_CALLS, Screen
from tgbot.screens.wordforge import parts


def board(pen: Pen, view: GroupView) -> Screen:
    match view.phase:
        case Phase.FORGING:
            screen = _forging(pen, view)
        case Phase.TIPPING:
            screen = _tipping(pen, view)
        case Phase.REVEALING:
            screen = _revealing(pen, view)
        case Phase.SCORES:
            screen = _last_call(pen, view) if view.table.settings.slow else _scores(pen, view)
    screen.gist = f"{view.short_handed} {len(view.open_words)}"
    return screen


def leisure_calls(view: GroupView) -> int:
    """A reveal costs two calls a word, and comes right after the tips."""
    return 6 if view.table.stage is Stage.PLAYING and view.phase is Phase.TIPPING else LEISURE_CALLS


def _status(pen: Pen, view: GroupView, next_step: Html) -> Html:
    step = pen("wordforge-short-handed") if view.short_handed else next_step
    return join([step, parts.deadline(pen, view), common.small_print(pen)])


def _forging(pen: Pen, view: GroupView) -> Screen:
    title = parts.round_title(pen, view)
    return Screen(
        key=f"forging:{view.deal}",
        text=paragraphs(join([title, pen("wordforge-forging")]), _status(pen, view, common.waiting_for(pen))),
        keyboard=common.footer(pen, "button-my-tiles"),
        afterwards=title,
    )


def _tipping(pen: Pen, view: GroupView) -> Screen:
    words = join(
        pen("wordforge-word", player=parts.player(pen, view, seat), word=word)
        for seat, word in view.words.items()
    )
    table = paragraphs(words, parts.number_cards(pen, view))
    return Screen(
        key=f"tipping:{view.deal}",
        text=paragraphs(pen("wordforge-tipping"), table, _status(pen, view, common.waiting_for(pen))),
        keyboard=common.footer(pen, "button-my-tips"),
        afterwards=table,
    )


def _revealing(pen: Pen, view: GroupView) -> Screen:
    """Under the key of the word's reveal, which takes its place."""
    seat = view.up_next
    assert seat is not None
    word = pen("wordforge-word", player=parts.player(pen, view, seat), word=view.words[seat])
    return Screen(
        key=f"word:{view.round}:{seat}",
        text=paragraphs(word, _status(pen, view, pen("wordforge-read-aloud", name=pen.mention(seat)))),
        keyboard=[
            [pen.button("▶️", "button-reveal", Show(view.deal, seat), "primary")],
            *parts.flags(pen, view.open_words),
            *common.footer(pen, "button-private"),
        ],
        afterwards=word,
    )


def _scores(pen: Pen, view: GroupView) -> Screen:
    scores = join(
        [
            pen("wordforge-scores", round=view.round, rounds=view.table.settings.rounds),
            parts.standings(pen, view, view.scores, view.round_scores[-1]),
        ]
    )
    step = "wordforge-to-result" if view.last_round else "wordforge-to-next-round"
    label = "button-result" if view.last_round else "button-next-round"
    return Screen(
        key=f"scores:{view.deal}",
        text=paragraphs(
            scores,
            pen("wordforge-flag-hint"),
            _status(pen, view, pen(step, name=pen.mentions(view.table.awaited))),
        ),
        keyboard=[
            [pen.button("▶️", label, Next(view.deal), "primary")],
            *parts.flags(pen, view.open_words),
            *common.footer(pen, "button-private"),
        ],
        afterwards=scores,
    )


def _last_call(pen: Pen, view: GroupView) -> Screen:
    return Screen(
        key=f"scores:{view.deal}",
        text=paragraphs(pen("wordforge-last-call"), _status(pen, view, common.waiting_for(pen))),
        keyboard=[
            [pen.button("▶️", "button-result", Next(view.deal), "primary")],
            *common.footer(pen, "button-private"),
        ],
        afterwards=pen("wordforge-last-call-over"),
    )
