"""Fishbowl on the big screen."""

from engine.fishbowl.actions import Did
from engine.fishbowl.state import Authors, ClockState, Ending, Recap, Ruling
from engine.fishbowl.view import GroupView, TurnView
from engine.game import Stage
from locales.text import NOTHING, Text, join
from tgbot.scenes import voice
from tgbot.scenes.fishbowl import news as recaps
from tgbot.scenes.fishbowl import parts
from tgbot.scenes.formatter import Formatter
from tgbot.scenes.parts import Bowl, Clock, Prompt
from tgbot.scenes.show import common
from tgbot.scenes.show.parts import (
    Call,
    Cue,
    Flight,
    Moment,
    People,
    Picture,
    Posed,
    Remark,
    Scores,
    Show,
    ShowPart,
    Side,
    Slips,
    Spotlight,
    Stamp,
    Teams,
)

_MOST_BESIDE_THE_BOWL = 16  # people
_LONGEST_IN_A_THIRD = 24  # letters of one word, across a third of the screen


def how_to_play(fmt: Formatter, view: GroupView) -> list[Picture]:
    return [
        Picture("bowl", [fmt("show-fishbowl-how-1"), fmt("show-fishbowl-how-1-more")]),
        Picture("clues", [fmt("show-fishbowl-how-2"), fmt("show-fishbowl-how-2-more")]),
        Picture("again", [fmt("show-fishbowl-how-3"), fmt("show-fishbowl-how-3-more")]),
    ]


def show(fmt: Formatter, view: GroupView) -> Show:
    turn = view.turn
    if view.shared.stage is Stage.OVER:
        return Show(_authors(fmt, view))
    if turn is None:
        return Show([_writing(fmt, view)])
    if turn.clock is ClockState.RUNNING:
        return Show([_turn(fmt, view, turn)])
    if turn.clock is ClockState.GRACE:
        last_moment = common.call(fmt, fmt("show-fishbowl-last-moment"), [turn.giver])
        return Show([_time_is_up(fmt, turn)._replace(call=last_moment)])
    if view.recap:
        return Show([_between_turns(fmt, view, turn)], _turn_is_over(fmt, view, turn, view.recap))
    seconds = 4 + sum(map(len, view.teams)) / 4  # for everyone to find their name
    line_up = Moment(f"teams:{view.shuffle}", [[Teams(_sides(fmt, view))]], fmt("show-teams"), cue=Cue.CHEER)
    return Show([_between_turns(fmt, view, turn)], [] if view.sealed else [line_up._replace(seconds=seconds)])


def _writing(fmt: Formatter, view: GroupView) -> Moment:
    share, everyone = view.shared.settings.cards, common.who_is_busy(fmt).people
    task = fmt("show-fishbowl-write", cards=share)
    call = (
        common.call_host(fmt, fmt("show-fishbowl-screen"))
        if view.screening
        else common.call_awaited(fmt, task)
    )
    busy = [who for who in everyone if not who.done]
    bowl = Bowl(share * (len(everyone) - len(busy)), NOTHING, share * len(everyone))
    # In a crowd, the last few writers would be lost among the ticks.
    few = next((some for some in (everyone, busy) if 0 < len(some) <= _MOST_BESIDE_THE_BOWL), None)
    row: list[ShowPart] = [bowl, People(few)] if few else [People(everyone)]
    return Moment("writing", [row], fmt("show-fishbowl-fill"), call, Cue.TURN_PAGE)


def _turn(fmt: Formatter, view: GroupView, turn: TurnView) -> Moment:
    assert turn.giver is not None
    settings, others = view.shared.settings, [team for team in range(len(view.teams)) if team != turn.team]
    rule = parts.rule_of(fmt, settings, parts.round_in_play(fmt, settings, view.round), brief=True)
    giver = Spotlight(common.person(fmt, turn.giver), join([fmt("show-fishbowl-gives"), rule]), turn.team)
    size = view.in_bowl + view.guessed
    bowl = Bowl(view.in_bowl, fmt("fishbowl-in-bowl", count=view.in_bowl), size)
    full_dial = parts.seconds(turn) if fmt.shared.play_offs else settings.turn_seconds
    who = parts.bare_team_name(fmt, view, others[0]) if len(others) == 1 else fmt("show-other-teams")
    return Moment(
        f"turn:{turn.run}",
        [
            [giver, bowl, Clock(turn.ends_at, seconds=full_dial)],
            [Scores(_sides(fmt, view, turn.team)), _flight(fmt, turn)],
        ],
        _round_title(fmt, view),
        Call(fmt("show-call", who=who, task=fmt("show-fishbowl-foul"))),
        Cue.GO,
    )


def _flight(fmt: Formatter, turn: TurnView) -> Flight:
    if turn.last_guessed is not None:
        return Flight(common.latest(fmt, Did.SCORED), turn.last_guessed, turn.team)
    passed = common.latest(fmt, Did.PASSED) if turn.last_ruling is Ruling.PASS else 0
    return Flight(passed, fmt.plain("fishbowl-just-passed") if passed else "", None)


def _time_is_up(fmt: Formatter, turn: TurnView) -> Moment:
    return Moment(f"time:{turn.run}", [[Stamp("time", fmt("fishbowl-ending-time"))]], cue=Cue.TIME, seconds=2)


def _turn_is_over(fmt: Formatter, view: GroupView, turn: TurnView, recap: Recap) -> list[Moment]:
    if recap.ending is Ending.TAKEN_BACK:
        return []
    scores = [
        side._replace(gained=max(0, len(recap.cards) - recap.paid) if side.team == recap.team else 0)
        for side in _sides(fmt, view, recap.team)
    ]
    giver = common.people(fmt, [recap.giver])
    haul: list[ShowPart] = (
        [Posed(giver), common.slips(recap.cards)[0]] if recap.cards else [Posed(giver, "sulks", "rain")]
    )
    heading = fmt("show-fishbowl-won", giver=fmt.name(recap.giver), count=len(recap.cards))
    remark = Remark(voice.remark(fmt, recaps.feat_of(recap), fmt.shared.announced))
    played_on = recap.ending in (Ending.TIME, Ending.LAST_CARD, Ending.SHARE)
    won = Moment(
        f"won:{turn.run}", [haul, [Scores(scores), remark if played_on else None]], heading, seconds=3
    )
    return [_ending(fmt, turn, recap), won]


def _ending(fmt: Formatter, turn: TurnView, recap: Recap) -> Moment:
    match recap.ending:
        case Ending.TIME:
            return _time_is_up(fmt, turn)
        case Ending.FOUL:
            why = fmt(f"fishbowl-breach-{recap.breach}") if recap.breach else NOTHING
            by = NOTHING if recap.caller is None else fmt("show-called-by", name=fmt.name(recap.caller))
            stamp, cue = Stamp("foul", fmt("show-foul"), why or by), Cue.FOUL
        case Ending.GIVER_GONE:
            stamp, cue = Stamp("empty-chair", fmt("show-gone", name=fmt.name(recap.giver))), Cue.TURN_PAGE
        case Ending.LAST_CARD:
            stamp, cue = Stamp("empty-bowl", fmt("fishbowl-ending-last_card")), Cue.CHEER
        case _:
            stamp, cue = Stamp("star", fmt("show-fishbowl-share"), fmt("show-fishbowl-share-more")), Cue.CHEER
    return Moment(f"ended:{turn.run}:{turn.last_call}", [[stamp]], cue=cue, seconds=2.5)


def _between_turns(fmt: Formatter, view: GroupView, turn: TurnView) -> Moment:
    settings, title = view.shared.settings, _round_title(fmt, view)
    if view.short_handed or turn.giver is None:
        return common.short_handed(fmt, title)
    call = common.call_awaited(fmt, fmt("show-tap-go"))
    if not turn.pause and (view.recap is None or view.recap.round_over):
        each = parts.round_in_play(fmt, settings, view.round)
        kind, name, rule = each.name, parts.title_of(fmt, settings, each), parts.rule_of(fmt, settings, each)
        picture = Picture(
            "emoji" if settings.text and kind in ("charades", "statue") else kind, [Text(name), rule]
        )
        return Moment(
            f"round:{view.round}",
            [[picture]],
            common.round_number(fmt, view.round, view.rounds),
            call,
            Cue.FANFARE,
        )
    team = parts.bare_team_name(fmt, view, turn.team)
    if turn.pause:
        line = fmt("show-fishbowl-paused", seconds=parts.seconds(turn))
    else:
        line = fmt("show-fishbowl-next", team=team)
    bowl = Bowl(view.in_bowl, fmt("fishbowl-in-bowl", count=view.in_bowl), view.in_bowl + view.guessed)
    return Moment(
        f"next:{turn.run}:{turn.giver}",
        [
            [Spotlight(common.person(fmt, turn.giver), line, turn.team), bowl],
            [Prompt(fmt("show-fishbowl-may-drop")) if view.may_drop else None],
            [Scores(_sides(fmt, view, turn.team))],
        ],
        NOTHING if view.may_drop else title,
        call,
        Cue.UP_NEXT,
    )


def _round_title(fmt: Formatter, view: GroupView) -> Text:
    settings = view.shared.settings
    name = parts.title_of(fmt, settings, parts.round_in_play(fmt, settings, view.round))
    return join([common.round_number(fmt, view.round, view.rounds), name], " · ")


def _sides(fmt: Formatter, view: GroupView, active: int | None = None) -> list[Side]:
    sides = common.sides(fmt, parts.roster(fmt, view, NOTHING))
    return [side._replace(active=side.team == active) for side in sides]


def _authors(fmt: Formatter, view: GroupView) -> list[Moment]:
    """They are secret until someone asks for them."""
    if view.result and view.result.may_show_authors:
        task = (
            fmt("show-fishbowl-authors-under") if fmt.shared.may_correct else fmt("show-fishbowl-authors-tap")
        )
        picture = Picture("bowl", [fmt("show-fishbowl-curious")])
        return [Moment("curious", [[picture]], Text(fmt.game_name()), common.call_host(fmt, task), seconds=5)]
    cards = [
        card
        for each in view.shared.announcements
        if isinstance(each.news, Authors)
        for card in each.news.cards
    ]
    at_once = 2 if any(len(word) > _LONGEST_IN_A_THIRD for card in cards for word in card.text.split()) else 3
    lots: list[Slips] = []
    cards.sort(key=lambda card: card.text)  # in the order of the seats, there would be nothing to guess
    for author in dict.fromkeys(card.author for card in cards if card.author is not None):
        own = [card.text for card in cards if card.author == author]
        lots += common.slips(own, common.person(fmt, author), at_once)
    heading = fmt("show-fishbowl-authors")
    return [
        Moment(
            f"authors:{at}",
            [[lot._replace(more=0) for lot in lots[at : at + at_once]]],
            heading,
            seconds=3,
        )
        for at in range(0, len(lots), at_once)
    ]
