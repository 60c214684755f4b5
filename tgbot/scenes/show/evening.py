"""A whole show: the lobby and the ending that all games share, around a game's own moments."""

from collections.abc import Container, Sequence

from engine.game import Closing, Corrected
from engine.table.players import Seat, Status
from locales.text import NOTHING, Text, join
from tgbot.scenes import board
from tgbot.scenes.formatter import Formatter
from tgbot.scenes.parts import Award, Entry, Part, Prompt, QrCode, Roster
from tgbot.scenes.presenter import AnyGroupView, AnyPresenter
from tgbot.scenes.result import correction, private_result
from tgbot.scenes.scene import Scene
from tgbot.scenes.show import common
from tgbot.scenes.show.parts import (
    Call,
    Cue,
    Moment,
    People,
    Picture,
    Podium,
    Posed,
    Scores,
    Show,
    ShowPart,
    Steps,
)

_SECONDS_A_PICTURE = 7
_MOST_IN_THE_EVENING = 8


def lobby(
    fmt: Formatter,
    presenter: AnyPresenter,
    view: AnyGroupView,
    busy: Container[Seat],
    invitation: QrCode | None,
    knocking: bool,
) -> Show:
    shared, setup = fmt.shared, presenter.setup(fmt, view)
    seated = shared.having(Status.SEATED)
    ticks = shared.written and presenter.owes_writing
    here = [
        *(common.person(fmt, seat, seat not in busy if ticks else None) for seat in seated),
        *common.people(fmt, shared.having(Status.WATCHING)),
    ]
    missing = shared.missing(setup.fewest)
    if knocking:
        call = common.call_host(fmt, fmt("show-knock"))
    elif missing > 0:
        call = Call(fmt("lobby-needs-more", missing=missing))
    else:
        call = common.call_host(fmt, fmt("show-start-anyway") if setup.start_anyway else fmt("show-start"))
    note = setup.warning if setup.warning and not setup.start_anyway else None
    line = note or ("" if setup.warning or not shared.written else setup.writing)
    rows: list[list[ShowPart | None]] = [
        [invitation, People(here, max(0, missing))],
        [Prompt(Text(line)) if line else None],
    ]
    heading = join(
        [fmt.game_name(), fmt("show-scan-to-play") if invitation else fmt("show-join-in-chat")], " · "
    )
    return Show([Moment("lobby", rows, heading, None if note else call)])


def playing(
    fmt: Formatter, presenter: AnyPresenter, view: AnyGroupView, explains: bool, invitation: QrCode | None
) -> Show:
    if fmt.shared.rest:
        return Show([Moment("rest", [[Picture("moon", [NOTHING, board.rest(fmt)])]], Text(fmt.game_name()))])
    own = presenter.show(fmt, view) if presenter.show else _from_the_board(fmt, presenter, view)
    first = _how_to_play(fmt, presenter.how_to_play(fmt, view)) if explains else []
    return Show(own.standing, [*first, *own.interludes, *_correction(fmt, presenter, view)], invitation)


def _correction(fmt: Formatter, presenter: AnyPresenter, view: AnyGroupView) -> list[Moment]:
    return [
        Moment(
            f"corrected:{each.number}",
            [[Picture("scales", [NOTHING, correction(fmt, presenter, view, each.news)])]],
            seconds=4,
        )
        for each in fmt.shared.announcements[-1:]
        if isinstance(each.news, Corrected)
    ]


def _how_to_play(fmt: Formatter, pictures: Sequence[Picture]) -> list[Moment]:
    heading, skip = fmt("show-how-to-play"), common.call_host(fmt, fmt("show-skip"))
    return [
        Moment(
            f"how:{at}",
            [[each], [Steps(at, len(pictures))]],
            heading,
            skip,
            Cue.TURN_PAGE,
            _SECONDS_A_PICTURE,
            True,
        )
        for at, each in enumerate(pictures)
    ]


def _from_the_board(fmt: Formatter, presenter: AnyPresenter, view: AnyGroupView) -> Show:
    """For a game that has no moments of its own."""

    def staged(part: Part) -> ShowPart:
        return Scores(common.sides(fmt, part)) if isinstance(part, Roster) else part

    scene = presenter.board(fmt, view)
    rows = [[*map(staged, parts)] for parts in scene.paragraphs]
    return Show([Moment(f"board:{scene.hints.gist}", rows, Text(fmt.game_name()), cue=Cue.TURN_PAGE)])


def ending(fmt: Formatter, presenter: AnyPresenter, view: AnyGroupView) -> Show:
    shared, result, title = fmt.shared, private_result(fmt, presenter, view), Text(fmt.game_name())
    roster = result.find(Roster)
    if roster is None:
        closed = fmt(f"closed-{shared.closing}", game=fmt.game_name())
        return Show([Moment("closed", [[Picture("moon", [NOTHING, closed])]], title)])
    sides = common.sides(fmt, roster)
    winners, pause = [side.name for side in sides if side.place == 1], fmt("show-winner-is")
    words = fmt("show-wins", name=winners[0]) if len(winners) == 1 else fmt("show-shared-win")
    if shared.closing is not Closing.PLAYED_OUT:
        pause, words = NOTHING, fmt("show-ended-early")
    again = None if shared.rematched else common.call_host(fmt, fmt("show-again"))
    own = presenter.show(fmt, view) if presenter.show else Show([])
    podium = Moment("podium", [[Podium(sides, pause, words)]], title, again, seconds=12, on_phones=True)
    afterwards = [*_awards(fmt, result), *own.standing, *_evening(fmt)]
    return Show(
        [podium, *(each._replace(call=each.call or again) for each in afterwards)],
        [*own.interludes, *_correction(fmt, presenter, view)],
    )


def _awards(fmt: Formatter, result: Scene) -> list[Moment]:
    awards = [part for parts in result.paragraphs for part in parts if isinstance(part, Award)]
    return [
        Moment(
            f"award:{feat.kind}",
            [[Posed(common.people(fmt, feat.seats), prop="trophy"), _with_whole_names(fmt, award)]],
            fmt("show-best-moments"),
            cue=Cue.TURN_PAGE,
            seconds=5,
        )
        for award, feat in zip(awards, fmt.shared.moments, strict=True)
    ]


def _with_whole_names(fmt: Formatter, award: Award) -> Award:
    """The page breaks an award's lines only at plain spaces."""
    detail = award.detail
    for name in sorted((player.name for player in fmt.shared.players), key=len, reverse=True):
        detail = detail.replace(name, name.replace(" ", "\xa0"))
    return award._replace(detail=detail)


def _evening(fmt: Formatter) -> list[Moment]:
    """From the second game on."""
    winners = sorted((p for p in fmt.shared.players if p.wins and not p.removed), key=lambda p: -p.wins)
    if fmt.shared.evening < 2 or not winners:
        return []
    entries = (Entry(fmt.name(p.seat), score=p.wins, seat=p.seat) for p in winners[:_MOST_IN_THE_EVENING])
    table = Scores(common.sides(fmt, Roster((*entries,), NOTHING)))
    return [Moment("evening", [[table]], fmt("show-evening", games=fmt.shared.evening))]
