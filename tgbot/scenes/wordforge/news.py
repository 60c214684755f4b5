"""Wordforge's reveals and result."""

from engine.game import Announcement, Corrected
from engine.table.players import Seat
from engine.wordforge.state import Misdeal, News, Reveal, Shown, Struck, WordsDown
from engine.wordforge.view import GroupView
from locales.text import NOTHING, Mark, Text, join, marked
from tgbot.scenes import pictures, voice
from tgbot.scenes.formatter import Formatter
from tgbot.scenes.presenter import Finale
from tgbot.scenes.result import places
from tgbot.scenes.scene import Hints, Line, Scene
from tgbot.scenes.voice import Feat
from tgbot.scenes.wordforge import daily, flags, parts

_MOST_IN_PICTURE = 12
_MOST_STANDINGS_IN_FULL = 4


def news(fmt: Formatter, view: GroupView, announcement: Announcement[News]) -> list[Scene]:
    key, item, live = f"news:{announcement.number}", announcement.news, announcement.live
    match item:
        case WordsDown():
            return [Scene(id=key, picture=_words_picture(fmt, view, item))] if live else []
        case Reveal():
            # At the table the board shows the words one by one, and then becomes this message.
            return [] if live and not view.shared.settings.slow else [_whole_round(fmt, view, key, item)]
        case Corrected():  # every game tells of that in the same way
            return []
        case Struck():
            return [_verdict(fmt, view, key, item)]
        case Misdeal():
            text = fmt("wordforge-misdeal-again" if item.last else "wordforge-misdeal")
    return [Scene([text], id=key, hints=Hints(lasting=True))]


def shown(fmt: Formatter, view: GroupView, reveal: Reveal, word: Shown) -> list[Line]:
    guessers: dict[int, list[Seat]] = {}
    for seat, tip in word.tips.items():
        guessers.setdefault(tip, []).append(seat)
    right = guessers.pop(word.number, [])
    scoring = [seat for seat in right if not reveal.tied or seat in reveal.tied]
    wrong = {tip: parts.task_text(fmt, reveal.number_cards[tip - 1], view.own_wordings) for tip in guessers}
    if word.struck:
        earned = struck(fmt, word.text, word.inventor)
    elif reveal.tied and word.inventor not in reveal.tied:
        earned = NOTHING
    else:
        message = "wordforge-inventor-capped" if word.points < len(right) else "wordforge-inventor-gets"
        earned = fmt(message, name=fmt.name(word.inventor), points=word.points)
    return [
        parts.laid(fmt, view, word.inventor, word.text),
        fmt("wordforge-means", number=word.number, task=parts.task_text(fmt, word.task, view.own_wordings)),
        fmt("wordforge-right", names=fmt.names(scoring), count=len(scoring)) if scoring else "",
        join(["✅", fmt.names(seat for seat in right if seat not in scoring)], " ")
        if right != scoring
        else "",
        *(fmt("wordforge-wrong", names=fmt.names(guessers[tip]), task=task) for tip, task in wrong.items()),
        earned,
    ]


def remark_on(fmt: Formatter, reveal: Reveal, word: Shown) -> Text:
    right = [tip == word.number for tip in word.tips.values()]
    if word.struck or len(right) < 2:
        return NOTHING
    feat = Feat.ALL_UNDERSTOOD if all(right) else Feat.SOME_UNDERSTOOD if any(right) else Feat.NONE_UNDERSTOOD
    return voice.remark(fmt, feat, reveal.round + len(reveal.words))


def struck(fmt: Formatter, word: str, inventor: Seat) -> Text:
    return fmt("wordforge-struck", word=word, name=fmt.name(inventor))


def _verdict(fmt: Formatter, view: GroupView, key: str, item: Struck) -> Scene:
    """In a slow game it calls the room and the inventor. A daily game has made its one sound at dawn."""
    sounds = view.settings.slow and not (view.day or item.again)
    name = fmt.mention(item.inventor) if sounds and fmt.place.group else fmt.name(item.inventor)
    text = fmt("wordforge-restored" if item.restored else "wordforge-struck", word=item.text, name=name)
    return Scene([text], id=key, hints=Hints(lasting=True, cue=key if sounds else None))


def _whole_round(fmt: Formatter, view: GroupView, key: str, reveal: Reveal) -> Scene:
    slow = view.settings.slow
    brief = not fmt.in_chat or (slow and len(reveal.scores) > _MOST_STANDINGS_IN_FULL)
    if view.day:
        scores = fmt("daily-week", scores=parts.totals(fmt, reveal.scores))
    else:
        scores = parts.totals(fmt, reveal.scores) if brief else parts.standings(fmt, view, reveal.scores)
    scene = Scene(
        [
            fmt("daily-reveal-title", day=reveal.round)
            if view.day
            else fmt("wordforge-reveal-title", round=reveal.round, rounds=view.rounds),
            *(shown(fmt, view, reveal, word) for word in reveal.words),
            # A slow game has no other reveal than this one.
            remark_on(fmt, reveal, max(reveal.words, key=lambda word: word.points)) if slow else "",
            scores,
            daily.winner(fmt, reveal) if view.day else "",
            parts.audience(fmt, reveal.audience),
        ],
        id=f"{key}:0",
        hints=Hints(lasting=True),
    )
    if slow and reveal.round in view.open_until:
        scene.hints.cue, closes_at = None if view.day else key, view.open_until[reveal.round]
        until = None if closes_at is None else fmt.deadline(closes_at)
        words = [word for word in view.open_words if word.round == reveal.round]
        scene.buttons = [row for row in [flags.button(fmt, words)] if row]
        if scene.buttons:
            scene.add([flags.votes(fmt, words), fmt("wordforge-flag-until-time"), until])
    return scene


def _words_picture(fmt: Formatter, view: GroupView, down: WordsDown) -> pictures.WordsPicture:
    rows = tuple(
        pictures.WordRow(fmt.name(seat), view.colours[seat], word, fmt.stand_in_name(seat))
        for seat, word in down.words.items()
    )
    return pictures.WordsPicture(fmt.plain("picture-words", round=down.round), rows)


def finale(fmt: Formatter, view: GroupView) -> Finale:
    winners = [score.seat for score in view.scores if score.total == view.scores[0].total]
    named = winners[: parts.MOST_STANDINGS]
    names = join([fmt.names(named[:-1]), fmt.names(named[-1:])], " & ")
    standings = parts.standings(fmt, view, view.scores)
    if len(view.scores) > _MOST_STANDINGS_IN_FULL:  # so that the winner stays in view
        standings = join([parts.totals(fmt, view.scores), marked(Mark.FOLDED, standings)])
    return Finale(
        headline=fmt("wordforge-winner", names=names, count=len(winners)),
        standings=[
            parts.roster(fmt, view, view.scores, standings, with_split=True),
            parts.audience(fmt, view.audience),
        ],
        picture=lambda: _result_picture(fmt, view, winners),
        # One of the remarks on a tie asks for a play-off, which a daily game does not have.
        remark=NOTHING
        if view.day and len(winners) > 1
        else voice.on_the_result(
            fmt,
            [[points[score.seat] for score in view.scores] for points in view.round_scores],
            [score.total for score in view.scores],
            close=1,
        ),
    )


def _result_picture(fmt: Formatter, view: GroupView, winners: list[int]) -> pictures.ResultPicture:
    scores = view.scores[:_MOST_IN_PICTURE]
    rows = tuple(
        pictures.StandingRow(
            place=place,
            name=fmt.name(score.seat),
            colour=view.colours[score.seat],
            rounds=tuple(points[score.seat] for points in view.round_scores),
            total=score.total,
            detail=parts.split(fmt, score),
            fallback=fmt.stand_in_name(score.seat),
        )
        for place, score in zip(places([score.total for score in scores]), scores, strict=True)
    )
    return pictures.ResultPicture(
        title=fmt.game_name(),
        headline=fmt.plain("picture-winner", count=len(winners), name=fmt.picture_name(winners[0])),
        round_labels=tuple(str(number + 1) for number in range(len(view.round_scores))),
        total_label=fmt.plain("picture-total"),
        rows=rows,
    )
