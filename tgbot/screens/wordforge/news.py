"""Wordforge's reveals and result."""

from engine.wordforge.state import Misdeal, News, Reveal, Shown, Struck, WordsDown
from engine.wordforge.view import GroupView
from locales.translator import Html, join
from tgbot.screens import pictures
from tgbot.screens.pen import Pen, pages, paragraphs
from tgbot.screens.presenter import Outcome
from tgbot.screens.result import places
from tgbot.screens.screen import Screen
from tgbot.screens.tasks import task_text
from tgbot.screens.wordforge import parts

_MOST_IN_PICTURE = 12


def news(pen: Pen, view: GroupView, number: int, item: News) -> list[Screen]:
    key = f"news:{number}"
    match item:
        case WordsDown():
            return [Screen(key, picture=_words_picture(pen, view, item))]
        case Reveal(scores=[], words=[word]):
            return [Screen(f"word:{item.round}:{word.inventor}", _shown(pen, view, word))]
        case Reveal():
            return _whole_round(pen, view, key, item)
        case Struck():
            return [Screen(key, pen("wordforge-struck", word=item.text, name=pen.name(item.inventor)))]
        case Misdeal():
            return [Screen(key, pen("wordforge-misdeal-again" if item.last else "wordforge-misdeal"))]


def _shown(pen: Pen, view: GroupView, word: Shown) -> Html:
    right = [seat for seat, tip in word.tips.items() if tip == word.number]
    wrong = [join([pen.name(seat), f"({tip})"], " ") for seat, tip in word.tips.items() if tip != word.number]
    return join(
        [
            pen("wordforge-word", player=parts.player(pen, view, word.inventor), word=word.text),
            pen("wordforge-means", number=word.number, task=task_text(word.task, pen.language)),
            pen("wordforge-right", names=pen.names(right), count=len(right)) if right else "",
            pen("wordforge-wrong", names=join(wrong, ", ")) if wrong else "",
            pen("wordforge-inventor-gets", name=pen.name(word.inventor), points=word.points),
        ]
    )


def _whole_round(pen: Pen, view: GroupView, key: str, reveal: Reveal) -> list[Screen]:
    blocks = [
        pen("wordforge-reveal-title", round=reveal.round, rounds=view.table.settings.rounds),
        *(_shown(pen, view, word) for word in reveal.words),
        parts.standings(pen, view, reveal.scores, {}),
        pen("wordforge-flag-hint"),
    ]
    texts = pages(Html(f"{block}\n") for block in blocks)
    screens = [Screen(f"{key}:{index}", text, gist="") for index, text in enumerate(texts)]
    screens[-1].keyboard = parts.flags(pen, [word for word in view.open_words if word.round == reveal.round])
    return screens


def _words_picture(pen: Pen, view: GroupView, down: WordsDown) -> pictures.WordsPicture:
    rows = tuple(
        pictures.WordRow(pen.name(seat), view.colours[seat], word, pen.stand_in_name(seat))
        for seat, word in down.words.items()
    )
    return pictures.WordsPicture(pen.plain("picture-words", round=down.round), rows)


def outcome(pen: Pen, view: GroupView) -> Outcome:
    winners = [score.seat for score in view.scores if score.total == view.scores[0].total]
    best = ""
    if word := view.best_word:
        task = task_text(word.task, pen.language)
        best = pen("wordforge-best-word", word=word.text, task=task, name=pen.name(word.inventor))
    return Outcome(
        headline=pen(
            "wordforge-winner", names=pen.names(winners[: parts.MOST_STANDINGS]), count=len(winners)
        ),
        standings=paragraphs(parts.standings(pen, view, view.scores, {}), best),
        picture=lambda: _result_picture(pen, view, winners),
    )


def _result_picture(pen: Pen, view: GroupView, winners: list[int]) -> pictures.ResultPicture:
    scores, word = view.scores[:_MOST_IN_PICTURE], view.best_word
    rows = tuple(
        pictures.StandingRow(
            place=place,
            name=pen.name(score.seat),
            colour=view.colours[score.seat],
            rounds=tuple(points[score.seat] for points in view.round_scores),
            total=score.total,
            detail=parts.split(pen, score),
            fallback=pen.stand_in_name(score.seat),
        )
        for place, score in zip(places([score.total for score in scores]), scores, strict=True)
    )
    return pictures.ResultPicture(
        title=pen.game_name(),
        headline=pen.plain("picture-winner", count=len(winners), name=pen.picture_name(winners[0])),
        round_labels=tuple(str(number + 1) for number in range(len(view.round_scores))),
        total_label=pen.plain("picture-total"),
        rows=rows,
        highlight_label=pen.plain("picture-best-word"),
        highlight=word.text if word else "",
        highlight_detail=f"{task_text(word.task, pen.language)} · {pen.picture_name(word.inventor)}"
        if word
        else "",
    )
