"""Fishbowl's recaps and result."""

from collections.abc import Iterator
from itertools import accumulate

from engine.fishbowl.actions import ShowAuthors
from engine.fishbowl.calls import OVERRULE_SECONDS
from engine.fishbowl.state import Authors, Dropped, Ending, News, Recap
from engine.fishbowl.view import GroupView
from engine.game import Announcement
from locales.text import NOTHING, Mark, Text, join, marked, paragraphs
from tgbot.scenes import pictures, voice
from tgbot.scenes.fishbowl import parts
from tgbot.scenes.formatter import Formatter
from tgbot.scenes.presenter import Finale
from tgbot.scenes.result import places
from tgbot.scenes.scene import Hints, Paragraph, Scene
from tgbot.scenes.voice import Feat

_LONGEST_CARD_LIST = 2500  # characters; the rest of the board needs room too
_COMEBACK = 3  # points behind before a turn that takes the lead
_GREAT_TURN = 7
_CLOSE_FINISH = 2


def news(fmt: Formatter, view: GroupView, announcement: Announcement[News]) -> list[Scene]:
    """Remembering the cards is the game, so a recap is on the board only until play moves on."""
    item, lines = announcement.news, list[Paragraph]()
    match item:
        case Recap() if view.result and announcement.number == view.shared.announced:
            lines = [recap(fmt, view, item)]
        case Recap(round_over=True) if not announcement.live:
            lines = [_round_score(fmt, view, item.round)]
        case Dropped():
            lines = [[fmt("fishbowl-dropped"), _round_score(fmt, view, item.round)]]
        case Authors():
            lines = [*_authors(fmt, item)]
    return [Scene(lines, id=f"news:{announcement.number}:0", hints=Hints(lasting=True))] if any(lines) else []


def recap(fmt: Formatter, view: GroupView, news: Recap) -> Text:
    if news.ending is Ending.TAKEN_BACK:
        return NOTHING
    lines = [ending(fmt, news)]
    scorers, team = news.scorers or [news.giver], parts.team_name(fmt, view, news.team)
    lines += [
        fmt("fishbowl-recap", giver=fmt.names(scorers), team=team, count=len(news.cards)),
        join(_as_many_as_fit(news.cards), " · "),
        fmt("fishbowl-paid", count=news.paid) if news.paid else NOTHING,
        fmt("fishbowl-round-over", round=news.round) if news.round_over and fmt.in_chat else NOTHING,
        fmt("fishbowl-refilled") if news.refilled else NOTHING,
    ]
    if (
        fmt.in_chat
        and news.ending in (Ending.TIME, Ending.LAST_CARD, Ending.SHARE)
        and not fmt.shared.closing
    ):
        lines.append(voice.remark(fmt, feat_of(news), fmt.shared.announced))
    return join(lines)


def verdict(fmt: Formatter, news: Recap) -> Text:
    """Why the referee called a foul."""
    if news.breach is None:
        return NOTHING
    clue = fmt("fishbowl-foul-clue", clue=news.clue) if news.clue else "🚫"
    why = join([clue, fmt(f"fishbowl-breach-{news.breach}")], " ")
    return join([why, fmt("fishbowl-overrule", seconds=OVERRULE_SECONDS)])


def feat_of(news: Recap) -> Feat:
    own, points = news.scores[news.team], len(news.cards)
    rival = max(score for team, score in enumerate(news.scores) if team != news.team)
    if own > rival >= own - points + _COMEBACK:
        return Feat.COMEBACK
    if news.round_over:
        return Feat.BOWL_EMPTIED
    return Feat.GREAT_TURN if points >= _GREAT_TURN else Feat.GOOD_TURN if points else Feat.BLANK_TURN


def ending(fmt: Formatter, news: Recap) -> Text:
    if news.caller is not None:
        return fmt("fishbowl-foul-called", name=fmt.name(news.caller))
    return fmt(f"fishbowl-ending-{news.ending}", giver=fmt.name(news.giver))


def _as_many_as_fit(cards: list[str]) -> list[str]:
    ends = accumulate(len(card) + 3 for card in cards)
    fitting = [card for card, end in zip(cards, ends, strict=True) if end <= _LONGEST_CARD_LIST]
    return cards if fitting == cards else [*fitting, "…"]


def _round_score(fmt: Formatter, view: GroupView, number: int) -> Text:
    name = parts.round_name(fmt, view.shared.settings, number)
    return join(
        [
            fmt("fishbowl-round-score", round=number, name=name),
            parts.score_line(fmt, view, view.round_scores[number - 1]),
        ]
    )


def _authors(fmt: Formatter, authors: Authors) -> Iterator[Paragraph]:
    yield fmt("fishbowl-authors")
    for author in dict.fromkeys(card.author for card in authors.cards):
        name = fmt.plain("fishbowl-author-bot") if author is None else fmt.name(author)
        yield [
            fmt("fishbowl-author", name=name),
            *(f"• {c.text}" for c in authors.cards if c.author == author),
        ]


def _sum(rounds: list[int], bonus: int) -> str:
    return " + ".join(map(str, rounds)).replace("+ -", "− ") + (f", ⚖️ {bonus:+}" if bonus else "")


def finale(fmt: Formatter, view: GroupView) -> Finale:
    result = view.result
    assert result is not None
    ranked = sorted(range(len(view.teams)), key=lambda team: -view.scores[team])
    winners = [parts.team_name(fmt, view, team) for team in ranked if view.scores[team] == max(view.scores)]
    teams = [
        fmt(
            "fishbowl-result-team",
            team=parts.team_name(fmt, view, team),
            score=view.scores[team],
            rounds=_sum([scores[team] for scores in view.round_scores], view.shared.bonus.get(team, 0)),
            names=fmt.names(view.teams[team]) or "–",
        )
        for team in ranked
    ]
    standings = paragraphs(*teams)
    if sum(map(len, view.teams)) > parts.MOST_NAMES_UNFOLDED:
        standings = join([parts.score_line(fmt, view, view.scores), marked(Mark.FOLDED, standings)])
    return Finale(
        headline=fmt("fishbowl-tie", teams=join([join(winners[:-1], ", "), winners[-1]], " & "))
        if len(winners) > 1
        else fmt("fishbowl-winner", team=winners[0]),
        standings=[parts.roster(fmt, view, standings, ranked)],
        picture=lambda: _picture(fmt, view, ranked),
        extras=[fmt.button("✍️", "button-authors", ShowAuthors())] if result.may_show_authors else [],
        same_teams=view.handpicked or bool(view.team_names),
        remark=voice.on_the_result(fmt, view.round_scores, view.scores, _CLOSE_FINISH),
    )


def _picture(fmt: Formatter, view: GroupView, ranked: list[int]) -> pictures.ResultPicture:
    names = {
        team: pictures.drawable(view.team_names.get(team, "")) or fmt.plain("fishbowl-team", team=team)
        for team in ranked
    }
    bonus = [view.shared.bonus.get(team, 0) for team in range(len(view.teams))]
    columns = [*view.round_scores, *([bonus] if any(bonus) else [])]
    labels = [parts.round_name(fmt, view.shared.settings, number + 1) for number in range(view.round)]
    labels = [pictures.drawable(label) or str(number + 1) for number, label in enumerate(labels)]
    rows = tuple(
        pictures.StandingRow(
            place=place,
            name=names[team],
            colour=team,
            rounds=tuple(scores[team] for scores in columns),
            total=view.scores[team],
            detail=", ".join(map(fmt.picture_name, view.teams[team])),
            fallback=names[team],
        )
        for place, team in zip(places([view.scores[team] for team in ranked]), ranked, strict=True)
    )
    return pictures.ResultPicture(
        title=fmt.game_name(),
        headline=fmt.plain(
            "picture-winner", count=sum(row.place == 1 for row in rows), name=names[ranked[0]]
        ),
        round_labels=(*labels, "+/−")[: len(columns)],
        total_label=fmt.plain("picture-total"),
        rows=rows,
    )
