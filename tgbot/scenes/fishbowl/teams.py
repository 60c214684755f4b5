"""The panel on which players look up, pick and name their teams."""

from engine.fishbowl.actions import NameTeam, PickTeam, Redraw, Switch
from engine.fishbowl.state import FEWEST_TEAMS, Team
from engine.fishbowl.teams import LONGEST_NAME, THE_DRAW
from engine.fishbowl.view import GroupView
from engine.game import Stage
from engine.table.players import Seat, Status
from locales.text import Text, join
from tgbot.presentation.actions import OpenPanel
from tgbot.scenes.fishbowl.parts import TEAM_SYMBOLS, team_name
from tgbot.scenes.formatter import Formatter
from tgbot.scenes.panels.questions import question
from tgbot.scenes.panels.settings import setting_row
from tgbot.scenes.parts import Row
from tgbot.scenes.presenter import Page, Reader
from tgbot.scenes.scene import Scene

PANEL, _NAMING = "teams", "team-name"
_SEATS_A_PAGE = 3
_MOST_NAMES = 8  # in all teams together; beyond that, they are counted


def overview(fmt: Formatter, view: GroupView) -> Text:
    """Teams that nobody has picked share a line."""
    names = {team: team_name(fmt, view, team) for team in range(len(view.teams))}
    if not any(view.teams):
        return join(names.values(), " · ")
    if sum(map(len, view.teams)) > _MOST_NAMES:
        return join((f"{name} ({len(view.teams[team])})" for team, name in names.items()), " · ")
    picked = [
        fmt("fishbowl-team-line", team=names[team], names=fmt.names(seats))
        for team, seats in enumerate(view.teams)
        if seats
    ]
    return join([*picked, join((name for team, name in names.items() if not view.teams[team]), " · ")])


def _panel(fmt: Formatter, view: GroupView, reader: Reader) -> Scene:
    in_lobby = view.shared.stage is Stage.LOBBY
    seats = [seat for seat in reader.seats if in_lobby and view.shared.players[seat].status is Status.SEATED]
    shown, turns = fmt.paged(seats, _SEATS_A_PAGE)
    rows: list[Row] = [setting_row(fmt, "teams", "🎽")] if reader.hosts and in_lobby else []
    for seat in shown:
        if len(seats) > 1:
            rows.append([fmt.key(fmt.name(seat), PickTeam(seat, _team_of(view, seat)))])
        rows.append(person(fmt, view, seat))
    namers = set() if view.shared.policy.vets_text else {*reader.seats}
    own = [team for team, members in enumerate(view.teams) if reader.hosts or namers & {*members}]
    naming = [fmt.key(f"✏️ {_label(fmt, view, team)}", OpenPanel(_NAMING, team)) for team in own]
    if in_lobby:
        return Scene([fmt("panel-teams"), overview(fmt, view)], [*rows, naming, turns])
    redraw = (
        fmt.asking("🔀", "redraw")
        if view.handpicked
        else fmt.button("🔀", "button-redraw", Redraw(view.shuffle))
    )
    lines = [
        fmt("fishbowl-team-line", team=team_name(fmt, view, team), names=fmt.names(members) or "–")
        for team, members in enumerate(view.teams)
    ]
    return Scene(lines, [naming, [redraw] if reader.hosts and not view.sealed else []])


def _label(fmt: Formatter, view: GroupView, team: Team) -> str:
    """With its colour in a word, unless a chat would cut that off."""
    fits = not fmt.in_chat or len(view.teams) == FEWEST_TEAMS
    return f"{TEAM_SYMBOLS[team]} {fmt.plain('fishbowl-team', team=team)}" if fits else TEAM_SYMBOLS[team]


def _team_of(view: GroupView, seat: Seat) -> Team:
    return next((team for team, seats in enumerate(view.teams) if seat in seats), THE_DRAW)


def person(fmt: Formatter, view: GroupView, seat: Seat) -> Row:
    """A button for each team, and in the lobby one for leaving it to the draw."""
    own, teams = _team_of(view, seat), range(len(view.teams))
    if view.shared.players[seat].status is not Status.SEATED:
        return []
    if view.shared.stage is Stage.LOBBY:
        picks = {team: _label(fmt, view, team) for team in teams} | {THE_DRAW: "🔀"}
        return [fmt.key(label, PickTeam(seat, team)).chosen(team == own) for team, label in picks.items()]
    moves = [team for team in teams if team != own]
    return [fmt.key(team_name(fmt, view, team), Switch(seat, team)) for team in moves]


def _ask_name(fmt: Formatter, view: GroupView, reader: Reader) -> Scene | None:
    if not 0 <= (team := reader.panel.subject) < len(view.teams):
        return None
    name = team_name(fmt, view, team)
    return Scene(
        [
            fmt("panel-named", name=name)
            if reader.panel.answered
            else fmt("panel-team-name", team=name, most=LONGEST_NAME)
        ]
    )


PANELS = {
    PANEL: Page(_panel),
    _NAMING: Page(
        _ask_name, prompt=lambda text, team: NameTeam(team, text), up=("🎽", "button-teams", PANEL)
    ),
    **question("🔀", "redraw", lambda view, _: None if view.sealed else Redraw(view.shuffle)),
}
