"""Revealing words, challenging them, and what they are worth."""

from collections.abc import Container

from engine.context import Context
from engine.notices import Refused, require
from engine.table.events import Reach
from engine.table.players import Seat
from engine.table.results import leaders
from engine.wordforge.actions import Did, Flag, Said, Why
from engine.wordforge.memory import Entry
from engine.wordforge.state import Reveal, Score, Shown, Struck, Word, Wordforge


def reveal(game: Wordforge, inventor: Seat) -> None:
    """Tips that were laid count, whether or not they were handed in."""
    hand, number = game.hands[inventor], game.number_of(inventor)
    assert hand.word is not None
    tips = {seat: other.tips[inventor] for seat, other in game.hands.items() if inventor in other.tips}
    word = Word(
        round=game.round,
        inventor=inventor,
        text=hand.word,
        task=hand.task,
        others=[seat for seat in game.hands if seat != inventor],
        right=[seat for seat, tip in tips.items() if tip == number],
        along=[seat for seat, along in game.audience_guesses.items() if along.tips.get(inventor) == number],
        tied=[*game.tied],
    )
    game.words.append(word)
    game.emit(Did.REVEALED, inventor)
    if (news := game.reveal_of(game.round)) is None:
        news = Reveal(round=game.round, words=[], number_cards=[*game.number_cards], tied=[*game.tied])
        game.announce(news, live=True)
    news.words.append(
        Shown(
            inventor=inventor,
            text=word.text,
            number=number,
            task=word.task,
            tips=tips,
            points=worth(game, word),
        )
    )
    news.scores = scores(game)
    for seat in game.audience_guesses:
        game.audience_scores[seat] = game.audience_scores.get(seat, 0) + (seat in word.along)
    news.audience = audience(game)


def worth(game: Wordforge, word: Word) -> int:
    """To its inventor: a point per right tip, up to the cap, and nothing once it is struck."""
    if word.struck or not word.counts_for(word.inventor):
        return 0
    return min(len(word.right), game.settings.cap or len(word.right))


def scores(game: Wordforge, rounds: Container[int] | None = None) -> list[Score]:
    """Best first."""
    words = [word for word in game.words if rounds is None or word.round in rounds]
    everyone = [
        Score(
            seat,
            guessed=sum(
                seat in word.right or (game.rotates and seat in word.along)
                for word in words
                if word.counts_for(seat)
            ),
            was_guessed=sum(worth(game, word) for word in words if word.inventor == seat),
            bonus=game.bonus.get(seat, 0),
        )
        for seat in game.contenders()
    ]
    return sorted(everyone, key=lambda score: (-score.total, score.seat))


def standings(game: Wordforge) -> dict[Seat, int]:
    return {score.seat: score.total for score in scores(game)}


def still_tied(game: Wordforge) -> list[Seat]:
    """Who goes on in a play-off after this round."""
    totals = standings(game) if game.tied and not game.finishing else {}
    best = leaders({seat: totals[seat] for seat in game.seated() if seat in game.tied and seat in totals})
    return best if len(best) > 1 else []


def audience(game: Wordforge) -> dict[Seat, int]:
    in_standings = game.colours if game.rotates else ()
    listed = (
        seat for seat in game.audience_scores if not game.players[seat].removed and seat not in in_standings
    )
    return {seat: game.audience_scores[seat] for seat in listed}


def recount(game: Wordforge) -> None:
    """Corrects the standings in every reveal that is still live."""
    for news in game.live_news(Reveal):
        news.scores = scores(game, range(news.round + 1))
        news.audience = {seat: news.audience[seat] for seat in audience(game) if seat in news.audience}


def flag(game: Wordforge, action: Flag, context: Context) -> None:
    """Raised by more than half of the others, it takes the inventor's points. A second tap withdraws it.

    A shared phone speaks for everyone who plays on it.
    """
    seats = game.household(game.require_seat(context.actor))
    word = next(
        (w for w in open_words(game) if (w.round, w.inventor) == (action.round, action.inventor)), None
    )
    if word is None:
        raise Refused(Why.FLAGS_CLOSED)
    voters = [seat for seat in seats if seat in word.others]
    require(voters, Why.OWN_WORD if word.inventor in seats else Why.NEXT_ROUND_IS_YOURS)
    withdrawn = all(seat in word.flags for seat in voters)
    word.flags = [seat for seat in word.flags if seat not in voters] + ([] if withdrawn else voters)
    raised, needed = count_flags(game, word)
    game.emit(Did.FLAGGED, word.inventor, reach=Reach.BOARD)
    context.tell(
        Said.FLAG_WITHDRAWN if withdrawn else Said.FLAGGED, word=word.text, raised=raised, needed=needed
    )
    if withdrawn and word.struck and raised < needed:
        _set_struck(game, word, False)
    strike_flagged(game)


def open_words(game: Wordforge) -> list[Word]:
    return [word for word in game.words if word.round in game.open_rounds]


def strike_flagged(game: Wordforge) -> None:
    for word in open_words(game):
        raised, needed = count_flags(game, word)
        if raised >= needed and not word.struck:
            _set_struck(game, word, True)


def count_flags(game: Wordforge, word: Word) -> tuple[int, int]:
    """How many are raised, and how many it takes. Computers have no say."""
    jury = set(word.others) & set(game.people())
    return len(jury.intersection(word.flags)), len(jury) // 2 + 1


def _set_struck(game: Wordforge, word: Word, struck: bool) -> None:
    """The word's reveal is corrected, and so are the scores in every later one."""
    word.struck, word.verdicts = struck, word.verdicts + 1
    game.emit(Did.STRUCK, word.inventor)
    own = game.reveal_of(word.round)
    if shown := next((each for each in own.words if each.inventor == word.inventor), None) if own else None:
        shown.struck, shown.points = struck, worth(game, word)
    if game.settings.slow or not shown:
        _announce_verdict(game, word)
    recount(game)


def _announce_verdict(game: Wordforge, word: Word) -> None:
    """It replaces an earlier one on the same word. In a slow game it stays live, so that pages show it."""
    game.announcements = [
        each
        for each in game.announcements
        if not isinstance(each.news, Struck)
        or (each.news.inventor, each.news.text) != (word.inventor, word.text)
    ]
    restored, again = not word.struck, word.verdicts > 2
    news = Struck(inventor=word.inventor, text=word.text, round=word.round, restored=restored, again=again)
    game.announce(news, live=game.settings.slow)


def understood(game: Wordforge) -> list[Word]:
    """The words that anyone understood, best first."""
    standing = (word for word in (*game.words, *game.best_words) if not game.players[word.inventor].removed)
    words = [word for word in standing if word.right and not word.struck]
    return sorted(words, key=lambda word: (-len(word.right), len(word.others)))


def dictionary_entries(game: Wordforge) -> list[Entry]:
    return [
        Entry(word=w.text, task=w.task, inventor=record, understood=len(w.right), asked=len(w.others))
        for w in understood(game)
        if (record := game.players[w.inventor].record) is not None
    ]
