"""Fishbowl's board in the group."""

from engine.actions import Join
from engine.fishbowl.actions import Correct, Drop, Peek, Redraw
from engine.fishbowl.state import TEAMS, Clock, Step, other
from engine.fishbowl.view import GroupView, TurnView
from engine.game import Stage
from locales.translator import Html, join
from tgbot.screens import board as common
from tgbot.screens.fishbowl import parts
from tgbot.screens.pen import Pen, paragraphs
from tgbot.screens.screen import LEISURE_CALLS, Row, Screen


def board(pen: Pen, view: GroupView) -> Screen:
    turn = view.turn
    if turn is None:
        return _writing(pen, view)
    if turn.clock is Clock.STOPPED:
        return _between_turns(pen, view, turn)
    return _text_turn(pen, view, turn) if view.table.settings.text else _table_turn(pen, view, turn)


def leisure_calls(view: GroupView) -> int:
    """By text every card costs the group a call, so little else may."""
    if not view.table.settings.text or view.table.stage is Stage.OVER:
        return LEISURE_CALLS
    if view.table.stage is Stage.LOBBY:
        return 6
    return 0 if view.turn and view.turn.clock is not Clock.STOPPED else 4


def _key(view: GroupView, turn: TurnView) -> str:
    """The board moves below each recap, once that is counted. By text, each card has its own."""
    announced = view.table.announced - (turn.clock is Clock.GRACE)
    next_draw = turn.draw + (turn.clock is Clock.STOPPED)
    return f"board:{announced}:{next_draw if view.table.settings.text else 0}"


def _writing(pen: Pen, view: GroupView) -> Screen:
    return Screen(
        key="writing",
        text=paragraphs(
            pen("fishbowl-writing", cards=view.table.settings.cards),
            _teams(pen, view),
            join([common.waiting_for(pen), common.small_print(pen)]),
        ),
        keyboard=[*_redraw(pen, view), *common.footer(pen, "button-my-cards")],
        gist=str(view.shuffle),
        afterwards=pen("fishbowl-writing-over"),
    )


def _between_turns(pen: Pen, view: GroupView, turn: TurnView) -> Screen:
    deaf = view.table.settings.text and not view.table.hears_group
    calls = [parts.undo_button(pen, turn)] if turn.last_step else []
    if turn.pause and not view.table.settings.text:
        calls.append(parts.foul_button(pen, turn))
    drop = [pen.button("🗑", "button-drop", Drop(view.round))] if view.may_drop else []
    rows = [
        [parts.go_button(pen, turn)],
        calls,
        drop,
        *_redraw(pen, view),
        *common.footer(pen, "button-private"),
    ]
    return Screen(
        key=_key(view, turn),
        text=paragraphs(
            parts.round_rule(pen, view),
            join([_teams(pen, view), pen("fishbowl-in-bowl", count=view.in_bowl) if view.sealed else ""]),
            pen("fishbowl-may-drop") if view.may_drop else "",
            pen("fishbowl-cannot-hear") if deaf else "",
            join([pen(f"fishbowl-paused-{turn.pause}") if turn.pause else "", _who_is_up(pen, view, turn)]),
            common.small_print(pen),
        ),
        keyboard=[row for row in rows if row],
        gist=str(
            (turn.number, turn.run, turn.giver, view.round, view.shuffle, view.scores, view.short_handed)
        ),
        afterwards=_turn_label(pen, view, turn),
    )


def _who_is_up(pen: Pen, view: GroupView, turn: TurnView) -> Html:
    if view.short_handed or turn.giver is None:
        return pen("fishbowl-short-handed")
    message = (
        "fishbowl-goes-on" if turn.pause or turn.left < view.table.settings.turn_seconds else "fishbowl-up"
    )
    team = parts.team_name(pen, turn.team)
    return pen(message, giver=pen.mention(turn.giver), team=team, seconds=parts.seconds(turn))


def _table_turn(pen: Pen, view: GroupView, turn: TurnView) -> Screen:
    """It shows no score, so that a ✅ costs the group nothing."""
    roles = pen(
        "fishbowl-turn",
        giver=pen.name(turn.giver),
        team=parts.team_name(pen, turn.team),
        opponents=parts.team_name(pen, other(turn.team)),
    )
    return Screen(
        key=_key(view, turn),
        text=paragraphs(parts.round_rule(pen, view), roles, parts.time_left(pen, turn)),
        keyboard=[
            [parts.foul_button(pen, turn)],
            [parts.undo_button(pen, turn), parts.pause_button(pen, turn)],
            [pen.private_link("button-private"), pen.button("🙋", "button-join", Join())],
        ],
        afterwards=_turn_label(pen, view, turn),
    )


def _text_turn(pen: Pen, view: GroupView, turn: TurnView) -> Screen:
    if turn.last_guessed is not None:
        just_now = pen("fishbowl-just-guessed", card=turn.last_guessed)
    else:
        just_now = pen("fishbowl-just-passed") if turn.last_step is Step.PASS else Html()
    giver, team = pen.name(turn.giver), parts.team_name(pen, turn.team)
    look = pen.button("👁", "button-peek", Peek(turn.run), "primary")
    return Screen(
        key=_key(view, turn),
        text=paragraphs(
            join([just_now or parts.round_rule(pen, view), parts.score_line(pen, view.scores)]),
            join(
                [
                    pen("fishbowl-text-next" if just_now else "fishbowl-text-turn", giver=giver, team=team),
                    parts.time_left(pen, turn),
                ]
            ),
        ),
        keyboard=[
            [look, *parts.pass_buttons(pen, turn), parts.foul_button(pen, turn)],
            [parts.undo_button(pen, turn), parts.pause_button(pen, turn)],
            [pen.button("✅", "button-accept", Correct(turn.draw), "success")],
        ],
        gist=f"draw {turn.draw}",
        afterwards=just_now or _turn_label(pen, view, turn),
        needed_by=None if turn.giver is None else view.table.players[turn.giver].account,
    )


def _turn_label(pen: Pen, view: GroupView, turn: TurnView) -> Html:
    return pen(
        "fishbowl-turn-label", round=parts.round_name(pen, view.round), team=parts.team_name(pen, turn.team)
    )


def _teams(pen: Pen, view: GroupView) -> Html:
    return join(
        pen(
            "fishbowl-team-score" if view.sealed else "fishbowl-team-line",
            team=parts.team_name(pen, team),
            score=view.scores[team],
            names=pen.names(view.teams[team]) or "–",
        )
        for team in TEAMS
    )


def _redraw(pen: Pen, view: GroupView) -> list[Row]:
    return [] if view.sealed else [[pen.button("🔀", "button-redraw", Redraw(view.shuffle))]]
