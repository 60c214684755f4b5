"""Lines and buttons that Wordforge's screens share."""

from collections.abc import Mapping, Sequence

from engine.table.players import Seat
from engine.wordforge.state import Score
from engine.wordforge.tasks import wording
from engine.wordforge.view import DealView
from locales.materials import materials
from locales.text import NOTHING, Mark, Text, join, marked, ours
from locales.translator import Translator
from tgbot.scenes.formatter import Formatter
from tgbot.scenes.parts import Deadline, Entry, Roster, Tiles
from tgbot.scenes.result import places

MOST_STANDINGS = 20  # leavers stay in the standings, so they can outgrow a message
_FEW_OF_AUDIENCE, _MOST_OF_AUDIENCE = 3, 33
_ROOMY_NUMBER_CARDS = 6  # more leave a phone no room for two lines each


def task_text(t: Translator, task: str, own_wordings: Mapping[str, str]) -> str:
    return wording(task, own_wordings, materials()[t.language])


def laid(fmt: Formatter, view: DealView, inventor: Seat, word: str) -> Tiles:
    return Tiles(Text(fmt.name(inventor), ours(":")), word, view.colours[inventor])


def round_title(fmt: Formatter, view: DealView) -> Text:
    if view.day:
        return fmt("daily-title", day=view.day)
    if fmt.shared.tied:
        return fmt("wordforge-play-off-title", names=fmt.names(fmt.shared.tied))
    return fmt("wordforge-round-title", round=view.round, rounds=view.rounds)


def deadline(fmt: Formatter, view: DealView) -> Deadline | None:
    return None if view.deadline is None else fmt.deadline(view.deadline)


def crowded(view: DealView) -> bool:
    return len(view.number_cards) > _ROOMY_NUMBER_CARDS


def number_cards(
    fmt: Formatter, view: DealView, own: int | None = None, tips: Mapping[Seat, int] | None = None
) -> Text:
    """The tasks by number, each with the word on which its tip card lies."""
    words = {number: view.words[inventor] for inventor, number in (tips or {}).items()}
    lines = []
    for number, task in enumerate(view.number_cards, start=1):
        text = task_text(fmt, task, view.own_wordings)
        if word := words.get(number):
            lines.append(fmt("wordforge-number-laid", number=number, task=text, word=word))
        elif number == own:
            lines.append(fmt("wordforge-number-own", number=number, task=text))
        else:
            lines.append(fmt("wordforge-number", number=number, task=text))
    return join(lines)


def standings(fmt: Formatter, view: DealView, scores: Sequence[Score]) -> Text:
    scores = scores[:MOST_STANDINGS]
    return join(
        fmt(
            "wordforge-standing",
            place=place,
            player=fmt.name(score.seat),
            total=score.total,
            split=split(fmt, score),
        )
        for place, score in zip(places([score.total for score in scores]), scores, strict=True)
    )


def totals(fmt: Formatter, scores: Sequence[Score]) -> Text:
    """The standings in brief, so that the last reveal stays in view."""
    each = [
        fmt("wordforge-total", player=fmt.name(score.seat), total=score.total)
        for score in scores[:MOST_STANDINGS]
    ]
    return join(each, " · ")


def roster(
    fmt: Formatter, view: DealView, scores: Sequence[Score], text: Text, with_split: bool = False
) -> Roster:
    entries = [
        Entry(
            fmt.name(score.seat),
            view.colours[score.seat],
            score.total,
            split(fmt, score) if with_split else "",
            seat=score.seat,
        )
        for score in scores[:MOST_STANDINGS]
    ]
    return Roster((*entries,), text)


def audience(fmt: Formatter, scores: Mapping[Seat, int], brief: bool = False) -> Text:
    """Those who guess along, best first. With `brief`, only the best few."""
    best = sorted(scores, key=lambda seat: -scores[seat])[: _FEW_OF_AUDIENCE if brief else _MOST_OF_AUDIENCE]
    each = [fmt("wordforge-total", player=fmt.name(seat), total=scores[seat]) for seat in best]
    line = fmt("wordforge-audience", scores=join(each, " · ")) if each else NOTHING
    return marked(Mark.FOLDED, line) if len(each) > 2 * _FEW_OF_AUDIENCE else line


def split(fmt: Formatter, score: Score) -> str:
    earned = fmt.plain("wordforge-split", guessed=score.guessed, understood=score.was_guessed)
    return f"{earned}, ⚖️ {score.bonus:+}" if score.bonus else earned
