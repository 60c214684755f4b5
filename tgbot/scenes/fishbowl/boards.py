"""Fishbowl's board in the group. It makes a sound when the game starts and when a turn ends."""

from engine.fishbowl.actions import Peek
from engine.fishbowl.state import FEWEST_TEAMS, ClockState, Ending, Ruling
from engine.fishbowl.view import GroupView, TurnView
from locales.text import Mark, Piece, Text, join, marked
from tgbot.scenes import board as common
from tgbot.scenes.fishbowl import news, parts
from tgbot.scenes.formatter import Formatter
from tgbot.scenes.parts import TWICE_A_MINUTE, Bowl, Clock, Entry, Headline, Role, Roster, Row
from tgbot.scenes.scene import Hints, Line, Scene

# With more players, their names and a recap do not fit on a phone together.
_MOST_NAMES_IN_PLAY = 12
_SUSPICIOUS_SILENCE_SECONDS = 15


def board(fmt: Formatter, view: GroupView) -> Scene:
    turn = view.turn
    if turn is None:
        screen = _writing(fmt, view)
    elif turn.clock is ClockState.STOPPED:
        screen = _between_turns(fmt, view, turn)
    elif turn.clock is ClockState.GRACE:
        screen = _time_is_up(fmt, view, turn)
    else:
        screen = _text_turn(fmt, view, turn) if view.shared.settings.text else _table_turn(fmt, view, turn)
    if not view.sealed:
        screen.hints.cue = "start"
    elif view.recap and view.recap.ending not in (Ending.LAST_CARD, Ending.TAKEN_BACK):
        screen.hints.cue = f"recap:{view.shared.announced}"
    return screen


def _writing(fmt: Formatter, view: GroupView) -> Scene:
    ask = fmt.here("fishbowl-writing", cards=view.shared.settings.cards)
    if view.screening:
        ask = fmt("fishbowl-screening-needs-host" if view.shared.host is None else "fishbowl-screening")
    return Scene(
        [
            ask,
            _teams(fmt, view),
            join([common.waiting_for(fmt), common.small_print(fmt)]),
        ],
        common.keyboard(fmt, fmt.to_own_screen("button-written-fishbowl")),
        hints=Hints(gist=f"writing {view.shuffle} {view.screening}"),
    )


def _between_turns(fmt: Formatter, view: GroupView, turn: TurnView) -> Scene:
    recap, settings = view.recap, view.shared.settings
    round_is_new = not turn.pause and (recap is None or recap.round_over)
    rule = parts.round_rule(fmt, settings, view.round, view.rounds, brief=not round_is_new)
    # A page has only what is news: the rule and the bowl are back as soon as the clock runs.
    return Scene(
        [
            news.recap(fmt, view, recap) if recap else "",
            rule if fmt.in_chat or round_is_new else "",
            [_teams(fmt, view), _in_bowl(fmt, view) if fmt.in_chat and view.sealed else ""],
            fmt("fishbowl-may-drop") if view.may_drop else "",
            _hearing(fmt, view, turn),
            [parts.interruption(fmt, turn), *_who_is_up(fmt, view, turn)],
            common.small_print(fmt),
            news.verdict(fmt, recap) if recap else "",  # last, where it stays in view beside ↩️
        ],
        common.keyboard(
            fmt,
            [] if view.short_handed else [parts.go_button(fmt, turn)],
            parts.undo_buttons(fmt, turn),
            [parts.foul_button(fmt, turn)] if turn.pause and not settings.text else [],
        ),
        hints=Hints(
            gist=str(
                (turn.number, turn.run, turn.giver, view.round, view.shuffle, view.scores, view.short_handed)
            )
        ),
    )


def _hearing(fmt: Formatter, view: GroupView, turn: TurnView) -> Piece:
    """Telegram may say that the bot reads along in a group where it does not."""
    if not fmt.in_chat:
        return ""
    if view.shared.settings.text and not fmt.place.hears_group:
        return fmt("fishbowl-cannot-hear")
    if turn.clock is ClockState.RUNNING:
        long_enough = turn.left - (turn.ends_at - fmt.now) >= _SUSPICIOUS_SILENCE_SECONDS
    else:
        long_enough = view.recap is not None and view.recap.ending is Ending.TIME
    return fmt("fishbowl-heard-nothing") if turn.heard_nothing and long_enough else ""


def _who_is_up(fmt: Formatter, view: GroupView, turn: TurnView) -> list[Line]:
    if view.short_handed or turn.giver is None:
        return [fmt.here("fishbowl-short-handed")]
    message = "fishbowl-goes-on" if turn.has_begun else "fishbowl-up"
    team = parts.team_name(fmt, view, turn.team)
    step = fmt(message, giver=fmt.mention(turn.giver), team=team, seconds=parts.seconds(turn))
    return [_giver(fmt, turn), step]


def _giver(fmt: Formatter, turn: TurnView) -> Roster | None:
    """On a page their figure and their name begin the sentence under them."""
    if fmt.in_chat or turn.giver is None:
        return None
    name = fmt.name(turn.giver)
    return Roster((Entry(name, look=fmt.shared.players[turn.giver].figure),), Text(name))


def _time_is_up(fmt: Formatter, view: GroupView, turn: TurnView) -> Scene:
    """The recap and the next ▶️ wait out the last-moment seconds."""
    rows = (
        _text_keyboard(fmt, turn) if view.shared.settings.text and fmt.place.group else common.keyboard(fmt)
    )
    return Scene([Headline(fmt("fishbowl-ending-time"))], rows, hints=Hints(gist=f"time {turn.run}"))


def _table_turn(fmt: Formatter, view: GroupView, turn: TurnView) -> Scene:
    others = [team for team, seats in enumerate(view.teams) if seats and team != turn.team]
    roles = fmt(
        "fishbowl-turn",
        giver=fmt.name(turn.giver),
        team=parts.team_name(fmt, view, turn.team),
        opponents=parts.team_name(fmt, view, others[0]) if len(others) == 1 else fmt("fishbowl-other-teams"),
    )
    clock = Clock(turn.ends_at, TWICE_A_MINUTE)
    return Scene(
        [
            parts.round_rule(fmt, view.shared.settings, view.round, view.rounds, brief=True),
            [_giver(fmt, turn), roles],
            [parts.interruption(fmt, turn), *_standing(fmt, view), clock],
        ],
        common.keyboard(
            fmt,
            [parts.pause_button(fmt, turn)],
            parts.undo_buttons(fmt, turn),
            [parts.foul_button(fmt, turn)],
        ),
        hints=Hints(gist=f"run {turn.run}"),
    )


def _text_turn(fmt: Formatter, view: GroupView, turn: TurnView) -> Scene:
    if turn.last_guessed is not None:
        just_now = fmt("fishbowl-just-guessed", card=turn.last_guessed)
    elif turn.last_ruling is Ruling.PASS:
        just_now = fmt("fishbowl-just-passed")
    else:
        just_now = parts.interruption(fmt, turn)
    giver, team = fmt.name(turn.giver), parts.team_name(fmt, view, turn.team)
    roles = fmt("fishbowl-text-next" if just_now else "fishbowl-text-turn", giver=giver, team=team)
    clock = Clock(turn.ends_at, TWICE_A_MINUTE)
    return Scene(
        [
            just_now or parts.round_rule(fmt, view.shared.settings, view.round, view.rounds, brief=True),
            [roles, *_standing(fmt, view), clock],
            _hearing(fmt, view, turn),
        ],
        _text_keyboard(fmt, turn),
        hints=Hints(gist=f"draw {turn.draw}", needed_by=turn.giver),
    )


def _text_keyboard(fmt: Formatter, turn: TurnView) -> list[Row]:
    """The giver plays on the board. Their private screen has the buttons that do not fit here."""
    look = fmt.button("👁", "button-peek", Peek(turn.run), Role.PRIMARY)
    passes = parts.pass_buttons(fmt, turn) if turn.clock is ClockState.RUNNING else []
    return [
        [parts.undo_button(fmt, turn), parts.foul_button(fmt, turn)],
        [*(passes or [parts.accept_button(fmt, turn)]), look],
    ]


def _standing(fmt: Formatter, view: GroupView) -> list[Line]:
    return [_scores(fmt, view), _in_bowl(fmt, view)]


def _scores(fmt: Formatter, view: GroupView) -> Roster:
    return parts.roster(fmt, view, parts.score_line(fmt, view, view.scores), with_names=False)


def _in_bowl(fmt: Formatter, view: GroupView) -> Bowl:
    return Bowl(view.in_bowl, fmt("fishbowl-in-bowl", count=view.in_bowl))


def _teams(fmt: Formatter, view: GroupView) -> Roster | None:
    """A page tells its reader their own team, so it lists only a small party, until play begins."""
    players = sum(map(len, view.teams))
    many = players > _MOST_NAMES_IN_PLAY
    if view.sealed and (many or len(view.teams) > FEWEST_TEAMS or not fmt.in_chat):
        return _scores(fmt, view)
    if many and not fmt.in_chat:
        return None
    lines = join(
        fmt(
            "fishbowl-team-score" if view.sealed else "fishbowl-team-line",
            team=parts.team_name(fmt, view, team),
            score=view.scores[team],
            names=fmt.names(view.teams[team]) or "–",
        )
        for team in range(len(view.teams))
    )
    return parts.roster(
        fmt, view, marked(Mark.FOLDED, lines) if players > parts.MOST_NAMES_UNFOLDED else lines
    )
