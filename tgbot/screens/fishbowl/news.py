"""Fishbowl's recaps and result."""

from collections.abc import Iterator

from engine.fishbowl.actions import ShowAuthors
from engine.fishbowl.state import TEAMS, Authors, Dropped, Ending, News, Recap
from engine.fishbowl.view import GroupView, ResultView
from tgbot.screens import pictures
from tgbot.screens.fishbowl import parts
from tgbot.screens.pen import Pen, pages, paragraphs
from tgbot.screens.presenter import Outcome
from tgbot.screens.result import places
from tgbot.screens.screen import Screen


def news(pen: Pen, _: GroupView, number: int, item: News) -> list[Screen]:
    match item:
        case Recap():
            lines = _recap(pen, item)
        case Dropped():
            lines = iter([pen("fishbowl-dropped", round=item.round)])
        case Authors():
            lines = _authors(pen, item)
    return [Screen(f"news:{number}:{index}", page) for index, page in enumerate(pages(lines))]


def _recap(pen: Pen, recap: Recap) -> Iterator[str]:
    giver = pen.name(recap.giver)
    yield pen(f"fishbowl-ending-{recap.ending}", giver=giver)
    if recap.breach:
        yield pen(f"fishbowl-breach-{recap.breach}")
        yield pen("fishbowl-overrule")
    if not recap.counted or recap.ending is Ending.TAKEN_BACK:
        return
    yield pen("fishbowl-recap", giver=giver, team=parts.team_name(pen, recap.team), count=len(recap.cards))
    yield from (f"• {card}" for card in recap.cards)
    yield ""
    if recap.round_over:
        yield pen("fishbowl-round-over", round=recap.round)
    yield parts.score_line(pen, recap.scores)


def _authors(pen: Pen, authors: Authors) -> Iterator[str]:
    yield pen("fishbowl-authors")
    for author in dict.fromkeys(card.author for card in authors.cards):
        cards = [card.text for card in authors.cards if card.author == author]
        yield ""
        yield pen(
            "fishbowl-author", name=pen.plain("fishbowl-author-bot") if author is None else pen.name(author)
        )
        yield from (f"• {card}" for card in cards)


def outcome(pen: Pen, view: GroupView) -> Outcome:
    result = view.result
    assert result is not None
    ranked = sorted(TEAMS, key=lambda team: -view.scores[team])
    tied = view.scores[0] == view.scores[1]
    teams = [
        pen(
            "fishbowl-result-team",
            team=parts.team_name(pen, team),
            score=view.scores[team],
            rounds=" + ".join(str(scores[team]) for scores in result.rounds),
            names=pen.names(view.teams[team]) or "–",
        )
        for team in ranked
    ]
    best = pen("fishbowl-best-giver", names=pen.names(result.best_givers), count=result.best_count)
    return Outcome(
        headline=pen("fishbowl-tie")
        if tied
        else pen("fishbowl-winner", team=parts.team_name(pen, ranked[0])),
        standings=paragraphs(*teams, best if result.best_givers else ""),
        picture=lambda: _picture(pen, view, result, ranked),
        rows=[[pen.button("✍️", "button-authors", ShowAuthors())]] if result.may_show_authors else [],
    )


def _picture(pen: Pen, view: GroupView, result: ResultView, ranked: list[int]) -> pictures.ResultPicture:
    names = [pen.plain("fishbowl-team", team=team) for team in TEAMS]
    rows = tuple(
        pictures.StandingRow(
            place=place,
            name=names[team],
            colour=team,
            rounds=tuple(scores[team] for scores in result.rounds),
            total=view.scores[team],
            detail=", ".join(map(pen.picture_name, view.teams[team])),
            fallback=names[team],
        )
        for place, team in zip(places([view.scores[team] for team in ranked]), ranked, strict=True)
    )
    return pictures.ResultPicture(
        title=pen.game_name(),
        headline=pen.plain(
            "picture-winner", count=sum(row.place == 1 for row in rows), name=names[ranked[0]]
        ),
        round_labels=tuple(parts.round_name(pen, number + 1) for number in range(len(result.rounds))),
        total_label=pen.plain("picture-total"),
        rows=rows,
        highlight_label=pen.plain("picture-best-giver"),
        highlight=", ".join(map(pen.picture_name, result.best_givers)),
        highlight_detail=pen.plain("picture-cards-guessed", count=result.best_count),
    )
