"""How a game ends, in the group and in each player's own chat."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from engine.actions import Rematch
from engine.catalog import PARTY_GAMES
from engine.game import Closing, Corrected, Moment
from locales.text import Piece, Text, join
from tgbot.scenes import pictures
from tgbot.scenes.formatter import Formatter, Medium
from tgbot.scenes.parts import Award, Button, Headline, Keepsake, Role, Row
from tgbot.scenes.presenter import AnyGroupView, AnyPresenter, Finale
from tgbot.scenes.replies.menus import NewGame
from tgbot.scenes.scene import Hints, Line, Paragraph, Scene, Urgency

ScoreT = TypeVar("ScoreT", int, tuple[int, int])
RESULT, PLAY_OFF = "result", "play-off"
_MOST_LEADERS = 6


def result(fmt: Formatter, presenter: AnyPresenter, view: AnyGroupView) -> list[Scene]:
    shared, finale, in_chat = fmt.shared, _finale(fmt, presenter, view), fmt.in_chat
    if finale is None:
        closing = join([_closing(fmt), fmt("result-newgame") if in_chat else ""], " ")
        return [] if shared.rematched else [Scene([closing], id=RESULT, hints=Hints(lasting=True))]
    rows = [row for row in [_one_more(fmt, finale)] if row]
    other = next(kind for kind in PARTY_GAMES if kind != shared.kind)
    if shared.kind not in PARTY_GAMES and not shared.rematched:  # nobody is taken along
        again = Button(f"🔁 {fmt.plain('button-rematch')}", NewGame(shared.kind), Role.PRIMARY)
        rows.append([again, Button(f"🎮 {fmt.plain(f'game-{other}')}", NewGame(other))])
    elif not shared.rematched and (in_chat or not shared.policy.admins_host):  # a page knows no admins
        again = fmt.button("🔁", "button-rematch", Rematch(finale.same_teams), Role.PRIMARY)
        rows.append([again, fmt.button("🎮", f"game-{other}", Rematch(kind=other))])
    # A result that has changed is sent afresh, and its picture with it.
    edition = shared.corrections + shared.play_offs
    hints = Hints(gist=str(len(rows)), cue=RESULT, edition=edition, lasting=True)
    final = Scene(_summary(fmt, presenter, view, finale), rows, id=RESULT, hints=hints)
    if shared.closing is not Closing.PLAYED_OUT or finale.picture is None:
        return [final]
    if fmt.place.medium is Medium.PAGE:
        final.add(Keepsake(fmt.plain("button-keepsake"), edition))
    awards = tuple(_award(fmt, presenter, view, moment, drawn=True) for moment in shared.moments)
    picture = replace(finale.picture(), awards=awards)
    return [Scene(id="card", picture=picture, hints=Hints(edition=edition, lasting=True)), final]


def _one_more(fmt: Formatter, finale: Finale) -> Row:
    """The play-off's page leads on to ⚙️."""
    if fmt.shared.tied:
        return [fmt.to_panel("🥊", "button-play-off", PLAY_OFF)]
    return [fmt.to_panel("⚙️", "button-result-more")] if fmt.shared.may_correct else finale.extras


def _award(
    fmt: Formatter, presenter: AnyPresenter, view: AnyGroupView, moment: Moment, drawn: bool = False
) -> Award:
    names = [*map(fmt.picture_name if drawn else fmt.name, moment.seats)]
    if moment.side is not None:
        side = presenter.side(fmt, view, moment.side)
        names.append((pictures.drawable(side) or "…") if drawn else side)
    detail = fmt.plain(
        "award-detail",
        kind=moment.kind,
        name=" & ".join(names),
        number=moment.number,
        text=(pictures.drawable(moment.text) or "…") if drawn else moment.text,
        task=moment.task and presenter.task(fmt, view, moment.task),
    )
    return Award(fmt.plain("award", kind=moment.kind), detail)


def correction(fmt: Formatter, presenter: AnyPresenter, view: AnyGroupView, news: Corrected) -> Text:
    return fmt(
        "corrected-card" if news.card else "corrected-point",
        name=fmt.plain("an-admin") if news.by is None else fmt.name(news.by),
        side=presenter.side(fmt, view, news.side),
        card=news.card,
        more=int(news.points > 0),
    )


def private_result(fmt: Formatter, presenter: AnyPresenter, view: AnyGroupView) -> Scene:
    return Scene(
        _summary(fmt, presenter, view, _finale(fmt, presenter, view)),
        hints=Hints(gist=RESULT, urgency=Urgency.REPLY),
    )


def _evening(fmt: Formatter) -> Piece:
    """From the second game on."""
    winners = sorted((p for p in fmt.shared.players if p.wins and not p.removed), key=lambda p: -p.wins)
    if fmt.shared.evening < 2 or not winners:
        return ""
    best = [player.seat for player in winners if player.wins == winners[0].wins]
    names = join([fmt.names(best[:_MOST_LEADERS]), "…" if len(best) > _MOST_LEADERS else ""], ", ")
    return fmt("result-evening", games=fmt.shared.evening, names=names, count=len(best), wins=winners[0].wins)


def _finale(fmt: Formatter, presenter: AnyPresenter, view: AnyGroupView) -> Finale | None:
    never_played = fmt.shared.closing in (Closing.CALLED_OFF, Closing.NEVER_STARTED)
    return None if never_played else presenter.finale(fmt, view)


def _closing(fmt: Formatter) -> Text:
    return fmt(f"closed-{fmt.shared.closing}", game=fmt.game_name())


def _summary(
    fmt: Formatter, presenter: AnyPresenter, view: AnyGroupView, finale: Finale | None
) -> list[Paragraph]:
    if finale is None:
        return [_closing(fmt)]
    played_out = fmt.shared.closing is Closing.PLAYED_OUT
    winner: list[Line] = [Headline(finale.headline), finale.remark] if played_out and finale.headline else []
    awards: list[Line] = [_award(fmt, presenter, view, moment) for moment in fmt.shared.moments]
    return [_closing(fmt), winner, *finale.standings, awards, _evening(fmt)]


def places(totals: Sequence[ScoreT]) -> list[int]:
    """Equal scores share a place."""
    return [1 + sum(other > total for other in totals) for total in totals]
