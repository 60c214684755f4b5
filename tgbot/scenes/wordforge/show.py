"""Wordforge on the big screen."""

from collections import Counter
from collections.abc import Mapping, Sequence

from engine.game import Stage
from engine.table.players import Seat
from engine.wordforge import state
from engine.wordforge.state import Phase
from engine.wordforge.view import GroupView
from locales.text import Text
from tgbot.scenes.formatter import Formatter
from tgbot.scenes.parts import Prompt
from tgbot.scenes.result import places
from tgbot.scenes.show import common
from tgbot.scenes.show.parts import (
    Cue,
    Flag,
    Flags,
    Guess,
    Moment,
    Picture,
    Remark,
    Reveal,
    Scores,
    Show,
    ShowPart,
    Side,
    Spread,
    Word,
)
from tgbot.scenes.wordforge import news, parts

_MOST_SCORES = 8


def how_to_play(fmt: Formatter, view: GroupView) -> list[Picture]:
    return [
        Picture("forge", [fmt("show-wordforge-how-1"), fmt("show-wordforge-how-1-more")]),
        Picture("match", [fmt("show-wordforge-how-2"), fmt("show-wordforge-how-2-more")]),
        Picture("understood", [fmt("show-wordforge-how-3"), fmt("show-wordforge-how-3-more")]),
    ]


def show(fmt: Formatter, view: GroupView) -> Show:
    if view.shared.stage is Stage.OVER:
        return Show([])
    title = _title(fmt, view, view.day or view.round)
    present = (
        common.short_handed(fmt, title) if view.short_handed else _present(fmt, view)._replace(heading=title)
    )
    return Show([present], _interludes(fmt, view))


def _title(fmt: Formatter, view: GroupView, number: int) -> Text:
    return fmt("show-daily-title", day=number) if view.day else common.round_number(fmt, number, view.rounds)


def _present(fmt: Formatter, view: GroupView) -> Moment:
    key, deadline, awaited = f"{view.phase}:{view.deal}", [parts.deadline(fmt, view)], view.shared.awaited
    match view.phase:
        case _ if view.day and not awaited:
            return Moment(
                f"done:{view.deal}",
                [[Prompt(fmt("daily-all-done"))], [_scores(fmt, view.scores, {})], deadline],
            )
        case Phase.FORGING:
            note = fmt("show-wordforge-misdeal") if view.misdealt else fmt("show-wordforge-hush")
            call = common.call_awaited(fmt, fmt("show-wordforge-invent"))
            return Moment(
                key,
                [[_flags(fmt, view)], [common.who_is_busy(fmt)], [Prompt(note)], deadline],
                call=call,
                cue=Cue.GO,
            )
        case Phase.TIPPING:
            words = [Word(common.person(fmt, s, s not in awaited), word) for s, word in view.words.items()]
            tasks = [parts.task_text(fmt, task, view.own_wordings) for task in view.number_cards]
            call = common.call_awaited(fmt, fmt("show-wordforge-match"))
            return Moment(key, [[Spread(words, tasks)], deadline], call=call, cue=Cue.UP_NEXT)
        case Phase.REVEALING:
            assert view.up_next is not None
            word = Word(common.person(fmt, view.up_next), view.words[view.up_next])
            call = common.call_awaited(fmt, fmt("show-wordforge-read"))
            return Moment(f"{key}:{view.up_next}", [[_flags(fmt, view)], [word]], call=call, cue=Cue.UP_NEXT)
    onwards = fmt("show-wordforge-to-result") if view.last_round else fmt("show-wordforge-to-next-round")
    gains = _gains(fmt, _just_revealed(view, view.reveal) if view.reveal else [])
    hint = Prompt(fmt("show-wordforge-flag")) if view.open_words and not view.shared.alone else None
    return Moment(
        key,
        [[_flags(fmt, view) or hint], [_scores(fmt, view.scores, gains)], deadline],
        call=common.call_awaited(fmt, onwards) if awaited else None,
    )


def _interludes(fmt: Formatter, view: GroupView) -> list[Moment]:
    """A slow game deals again as it reveals, so its reveal may be of the round before."""
    live = [
        each.news for each in view.shared.announcements if each.live and isinstance(each.news, state.Reveal)
    ]
    reveal = live[-1] if live and view.settings.slow else view.reveal
    if reveal is None:
        return []
    title, words, moments = _title(fmt, view, reveal.round), _just_revealed(view, reveal), []
    for word in words:
        remark = news.remark_on(fmt, reveal, word)
        rows: list[list[ShowPart | None]] = [
            [_flags(fmt, view)],
            [_reveal(fmt, view, reveal, word), Remark(remark) if remark else None],
        ]
        moments.append(
            Moment(f"reveal:{reveal.round}:{word.inventor}", rows, title, seconds=3, on_phones=True)
        )
    if view.phase is not Phase.SCORES:
        rows = [[_flags(fmt, view)], [_scores(fmt, reveal.scores, _gains(fmt, words))]]
        moments.append(Moment(f"points:{reveal.round}:{len(reveal.words)}", rows, title, seconds=2.5))
    return moments


def _just_revealed(view: GroupView, reveal: state.Reveal) -> list[state.Shown]:
    return reveal.words if view.shared.alone or view.settings.slow else reveal.words[-1:]


def _reveal(fmt: Formatter, view: GroupView, reveal: state.Reveal, word: state.Shown) -> Reveal:
    """The guesses come by number, which says nothing about which is right."""

    def guess(number: int) -> Guess:
        task = parts.task_text(fmt, reveal.number_cards[number - 1], view.own_wordings)
        return Guess(number, task, common.people(fmt, (s for s, tip in word.tips.items() if tip == number)))

    return Reveal(
        Word(common.person(fmt, word.inventor), word.text),
        [*map(guess, sorted({*word.tips.values()}))],
        fmt("show-wordforge-means"),
        guess(word.number),
        word.points,
    )


def _gains(fmt: Formatter, words: list[state.Shown]) -> Counter[Seat]:
    right = (seat for word in words for seat, tip in word.tips.items() if tip == word.number)
    gains = Counter(seat for seat in right if not fmt.shared.tied or seat in fmt.shared.tied)
    return gains + Counter({word.inventor: word.points for word in words})


def _scores(fmt: Formatter, scores: Sequence[state.Score], gains: Mapping[Seat, int]) -> Scores:
    """In a crowd, whoever has just scored, and then the best of the others."""
    shown = sorted(scores, key=lambda score: not gains.get(score.seat))[:_MOST_SCORES]
    return Scores(
        [
            Side(fmt.name(s.seat), common.people(fmt, [s.seat]), None, s.total, gains.get(s.seat, 0), place)
            for s, place in zip(scores, places([score.total for score in scores]), strict=True)
            if s in shown
        ]
    )


def _flags(fmt: Formatter, view: GroupView) -> Flags | None:
    raised = [Flag(w.text, w.raised, w.needed, w.struck) for w in view.open_words if w.raised or w.struck]
    is_settled = all(flag.struck for flag in raised)
    text = fmt("show-wordforge-struck") if is_settled else fmt("show-wordforge-flagged")
    return Flags(raised, text) if raised else None
