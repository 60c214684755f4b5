"""Lines and buttons that Fishbowl's screens share."""

from collections.abc import Iterable, Sequence

from engine.fishbowl.actions import Correct, Foul, Go, Hold, Pass, Undo
from engine.fishbowl.state import PLAY_OFF_ROUND, FishbowlSettings, Pause, Round, Team
from engine.fishbowl.view import GroupView, PlayerView, TurnView
from locales.text import NOTHING, Text, join
from locales.translator import Translator
from tgbot.scenes.formatter import Formatter
from tgbot.scenes.parts import Button, Entry, Role, Roster

TEAM_SYMBOLS = ("🔴", "🔵", "🟢", "🟡")
MOST_NAMES_UNFOLDED = 24


def team_name(fmt: Formatter, view: GroupView | PlayerView, team: Team) -> str:
    return f"{TEAM_SYMBOLS[team]} {bare_team_name(fmt, view, team)}"


def bare_team_name(fmt: Formatter, view: GroupView | PlayerView, team: Team) -> str:
    return view.team_names.get(team) or fmt.plain("fishbowl-team", team=team)


def title_of(t: Translator, settings: FishbowlSettings, each: Round) -> str:
    return each.title or t.plain(
        "fishbowl-round-by-text" if settings.text else "fishbowl-round", kind=each.name
    )


def round_name(t: Translator, settings: FishbowlSettings, number: int) -> str:
    return title_of(t, settings, settings.rounds[number - 1])


def rule_of(t: Translator, settings: FishbowlSettings, each: Round, brief: bool = False) -> Text:
    if each.rule:
        return Text(each.rule)
    if brief:
        return t("fishbowl-brief-by-text" if settings.text else "fishbowl-brief", kind=each.name)
    return t("fishbowl-rule-by-text" if settings.text else "fishbowl-rule", kind=each.name)


def round_in_play(fmt: Formatter, settings: FishbowlSettings, number: int) -> Round:
    return PLAY_OFF_ROUND if fmt.shared.play_offs else settings.rounds[number - 1]


def round_rule(
    fmt: Formatter, settings: FishbowlSettings, number: int, rounds: int, brief: bool = False
) -> Text:
    each = round_in_play(fmt, settings, number)
    message = "fishbowl-play-off-title" if fmt.shared.play_offs else "fishbowl-round-title"
    title = fmt(message, round=number, rounds=rounds, name=title_of(fmt, settings, each))
    return join([title, rule_of(fmt, settings, each, brief)])


def score_line(fmt: Formatter, view: GroupView, scores: Sequence[int]) -> Text:
    names = (team_name(fmt, view, team) for team in range(len(scores)))
    pairs = zip(names, scores, strict=True)
    return join((f"{name}{':' if name[-1].isdigit() else ''} {score}" for name, score in pairs), " · ")


def roster(
    fmt: Formatter, view: GroupView, text: Text, order: Iterable[Team] = (), with_names: bool = True
) -> Roster:
    entries = [
        Entry(
            bare_team_name(fmt, view, team),
            colour=team,
            score=view.scores[team] if view.sealed else None,
            detail=", ".join(map(fmt.name, view.teams[team])) if with_names else "",
            members=(*view.teams[team],),
        )
        for team in order or range(len(view.teams))
    ]
    return Roster((*entries,), text)


def interruption(fmt: Formatter, turn: TurnView) -> Text:
    """Who took what back, and why the clock has stopped."""
    taken_back = NOTHING
    if undone := turn.undone:
        name = fmt.plain("an-admin") if undone.by is None else fmt.name(undone.by)
        taken_back = fmt(f"fishbowl-undone-{undone.step}", name=name)
    explained = turn.pause is None or (turn.pause is Pause.UNDONE and taken_back)
    return join([taken_back, "" if explained else fmt(f"fishbowl-paused-{turn.pause}")])


def seconds(turn: TurnView) -> int:
    return max(1, round(turn.left))


def go_button(fmt: Formatter, turn: TurnView) -> Button:
    go = Go(turn.run, -1 if turn.giver is None else turn.giver)
    return fmt.button("▶️", "button-resume" if turn.has_begun else "button-go", go, Role.PRIMARY)


def pass_buttons(fmt: Formatter, turn: TurnView) -> list[Button]:
    label = "button-pass-costly" if turn.pass_costs else "button-pass"
    return [fmt.button("⏭", label, Pass(turn.draw))] if turn.may_pass else []


def foul_button(fmt: Formatter, turn: TurnView) -> Button:
    return fmt.button("🚫", "button-foul", Foul(turn.run), Role.DANGER)


def undo_button(fmt: Formatter, turn: TurnView) -> Button:
    return fmt.button("↩️", "button-undo", Undo(turn.run, turn.last_call))


def undo_buttons(fmt: Formatter, turn: TurnView) -> list[Button]:
    return [undo_button(fmt, turn)] if turn.last_ruling else []


def accept_button(fmt: Formatter, turn: TurnView) -> Button:
    return fmt.button("✅", "button-accept", Correct(turn.draw), Role.SUCCESS)


def pause_button(fmt: Formatter, turn: TurnView) -> Button:
    return fmt.button("⏸", "button-pause", Hold(turn.run))
