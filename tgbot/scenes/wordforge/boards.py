"""Wordforge's board in the group. Tasks and tips come in private, so only the reveals make it sound."""

from engine.wordforge.actions import Next, Show
from engine.wordforge.state import Phase
from engine.wordforge.view import GroupView
from locales.text import Mark, Text, join, marked
from tgbot.scenes import board as common
from tgbot.scenes.formatter import Formatter
from tgbot.scenes.parts import Button, Entry, Role, Roster
from tgbot.scenes.scene import Hints, Line, Scene, parts_of
from tgbot.scenes.wordforge import daily, flags, news, parts

_MOST_TIPS_WITH_A_REMARK = 3  # different ones, at a table so large that they fill a phone


def board(fmt: Formatter, view: GroupView) -> Scene:
    match view.phase:
        case _ if view.day:
            screen = daily.board(fmt, view)
        case Phase.FORGING:
            screen = _forging(fmt, view)
        case Phase.TIPPING:
            screen = _tipping(fmt, view)
        case Phase.REVEALING:
            screen = _revealing(fmt, view)
        case Phase.SCORES:
            screen = _last_call(fmt, view) if view.shared.settings.slow else _scores(fmt, view)
    screen.paragraphs[-1] += parts_of([parts.deadline(fmt, view), common.small_print(fmt)])
    screen.hints.gist = str((view.deal, view.phase, view.up_next, view.short_handed))
    return screen


def _next_step(fmt: Formatter, view: GroupView, step: Text) -> Text:
    if not view.short_handed:
        return step
    return fmt.here("wordforge-short-handed")


def _forging(fmt: Formatter, view: GroupView) -> Scene:
    return Scene(
        [
            fmt("wordforge-misdeal") if view.misdealt else "",
            join([parts.round_title(fmt, view), fmt.here("wordforge-forging")]),
            _next_step(fmt, view, common.waiting_for(fmt)),
        ],
        common.keyboard(fmt, fmt.to_own_screen("button-my-tiles")),
    )


def _tipping(fmt: Formatter, view: GroupView) -> Scene:
    laid = [parts.laid(fmt, view, seat, word) for seat, word in view.words.items()]
    words = join(join([each.caption, marked(Mark.BOLD, each.word)], " ") for each in laid)
    tasks = parts.number_cards(fmt, view)
    return Scene(
        [
            fmt.here("wordforge-tipping"),
            Roster(tuple(Entry(fmt.name(s), view.colours[s], word=w) for s, w in view.words.items()), words),
            marked(Mark.FOLDED, tasks) if parts.crowded(view) else tasks,
            _next_step(fmt, view, common.waiting_for(fmt)),
        ],
        common.keyboard(fmt, fmt.to_own_screen("button-my-tips")),
    )


def _revealing(fmt: Formatter, view: GroupView) -> Scene:
    seat = view.up_next
    assert seat is not None
    ask = "wordforge-read-aloud" if seat in view.shared.awaited else "wordforge-read-for-another"
    step: list[Line] = [
        parts.laid(fmt, view, seat, view.words[seat]),
        _next_step(fmt, view, fmt(ask, name=fmt.mentions(view.shared.awaited))),
    ]
    return _after_a_reveal(
        fmt, view, step, fmt.button("▶️", "button-reveal", Show(view.deal, seat), Role.PRIMARY)
    )


def _scores(fmt: Formatter, view: GroupView) -> Scene:
    step = "wordforge-to-result" if view.last_round else "wordforge-to-next-round"
    label = "button-result" if view.last_round else "button-next-round"
    onwards = _next_step(fmt, view, fmt(step, name=fmt.mentions(view.shared.awaited)))
    text: list[Line] = [
        parts.roster(fmt, view, view.scores, parts.totals(fmt, view.scores)),
        parts.audience(fmt, view.audience, brief=True),
        onwards,
    ]
    return _after_a_reveal(fmt, view, text, fmt.button("▶️", label, Next(view.deal), Role.PRIMARY))


def _after_a_reveal(fmt: Formatter, view: GroupView, step: list[Line], onwards: Button) -> Scene:
    """The newest reveal, then what comes next. Someone who plays alone gets the whole round at once."""
    words = view.reveal.words if view.reveal else []
    earlier, latest = ([], words) if view.shared.alone else (words[:-1], words[-1:])
    shown = [news.shown(fmt, view, view.reveal, word) for word in latest if view.reveal]
    if view.reveal and len(latest) == 1 and len({*latest[0].tips.values()}) <= _MOST_TIPS_WITH_A_REMARK:
        shown[0].append(news.remark_on(fmt, view.reveal, latest[0]))
    struck = [news.struck(fmt, word.text, word.inventor) for word in earlier if word.struck]
    return Scene(
        [*shown, join([*struck, flags.votes(fmt, view.open_words)]), step],
        common.keyboard(fmt, [] if view.short_handed else [onwards], flags.button(fmt, view.open_words)),
        hints=Hints(cue=None if view.shared.alone else f"reveals:{view.deal}"),
    )


def _last_call(fmt: Formatter, view: GroupView) -> Scene:
    if not view.last_round:
        return Scene([_next_step(fmt, view, fmt("wordforge-between-rounds"))], common.keyboard(fmt, []))
    call, onwards = (
        fmt("wordforge-last-call"),
        fmt.button("▶️", "button-result", Next(view.deal), Role.PRIMARY),
    )
    return Scene(
        [call, _next_step(fmt, view, common.waiting_for(fmt))],
        # The reveal's own 🚩 is right above this in a chat, but out of sight on a page.
        common.keyboard(fmt, [onwards], [] if fmt.in_chat else flags.button(fmt, view.open_words)),
    )
