"""Lines and buttons that Fishbowl's screens share."""

from engine.fishbowl.actions import Foul, Go, Hold, Pass, Undo
from engine.fishbowl.state import TEAMS, Team
from engine.fishbowl.view import GroupView, TurnView
from locales.translator import Html, join
from tgbot.screens.pen import Pen, countdown
from tgbot.screens.screen import Button

TEAM_SYMBOLS = ("🔴", "🔵")


def team_name(pen: Pen, team: Team) -> str:
    return f"{TEAM_SYMBOLS[team]} {pen.plain('fishbowl-team', team=team)}"


def round_name(pen: Pen, number: int) -> str:
    return pen.plain("fishbowl-round-by-text" if pen.table.settings.text else "fishbowl-round", round=number)


def round_rule(pen: Pen, view: GroupView) -> Html:
    settings = view.table.settings
    return join(
        [
            pen(
                "fishbowl-round-title",
                round=view.round,
                rounds=settings.rounds,
                name=round_name(pen, view.round),
            ),
            pen("fishbowl-rule-by-text" if settings.text else "fishbowl-rule", round=view.round),
        ]
    )


def score_line(pen: Pen, scores: tuple[int, int]) -> str:
    return " · ".join(f"{team_name(pen, team)} {scores[team]}" for team in TEAMS)


def time_left(pen: Pen, turn: TurnView) -> Html:
    fallback = pen("fishbowl-time-fallback", seconds=pen.table.settings.turn_seconds)
    return pen("fishbowl-time-left", countdown=countdown(turn.ends_at, fallback))


def seconds(turn: TurnView) -> int:
    return max(1, round(turn.left))


def go_button(pen: Pen, turn: TurnView) -> Button:
    return pen.button("▶️", "button-resume" if turn.pause else "button-go", Go(turn.run), "primary")


def pass_buttons(pen: Pen, turn: TurnView) -> list[Button]:
    return [pen.button("⏭", "button-pass", Pass(turn.draw))] if pen.table.settings.passes else []


def foul_button(pen: Pen, turn: TurnView) -> Button:
    return pen.button("🚫", "button-foul", Foul(turn.run), "danger")


def undo_button(pen: Pen, turn: TurnView) -> Button:
    return pen.button("↩️", "button-undo", Undo(turn.run))


def pause_button(pen: Pen, turn: TurnView) -> Button:
    return pen.button("⏸", "button-pause", Hold(turn.run))
