"""What a game must provide to be shown."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, Protocol, TypeVar, cast

from engine.actions import Action
from engine.game import Announcement, AnyGame, GameSettings
from engine.memory import Memory
from engine.rules import GameT, Rules
from engine.table.players import Seat
from engine.table.view import AnySharedView
from locales.text import NOTHING, Piece, Text
from locales.translator import Translator
from tgbot.presentation.state import MENU, Panel
from tgbot.scenes.formatter import Formatter
from tgbot.scenes.parts import Row
from tgbot.scenes.pictures import ResultPicture
from tgbot.scenes.scene import Line, Scene
from tgbot.scenes.show import parts as show_parts


class AnyGroupView(Protocol):
    @property
    def shared(self) -> AnySharedView: ...


SettingsT = TypeVar("SettingsT", bound=GameSettings)
NewsT = TypeVar("NewsT")
GroupT = TypeVar("GroupT", bound=AnyGroupView)
PlayerT = TypeVar("PlayerT")


@dataclass(frozen=True, slots=True)
class LobbyPart:
    """A game's part of the lobby."""

    choices: Sequence[Piece] = ()  # a few words for each setting that is not the usual one
    teams: Piece = ""
    writing: Piece = ""  # what the players should send, if they write the cards or tasks
    warning: Piece = ""
    start_anyway: bool = False
    fewest: int = 0  # the players that its settings need, if that is more than its rules do
    button: Row = ()  # at most one


@dataclass(frozen=True, slots=True)
class Reader:
    """Whoever has a panel open."""

    presenter: "AnyPresenter"
    panel: Panel
    seats: Sequence[Seat]  # those on their phone
    hosts: bool
    invitation: str | None = None  # the link for newcomers
    own_page: str | None = None  # the link to their seat at the web table
    explaining: bool = False  # a big screen would be showing how to play
    code: str | None = None  # the room's
    standings: Mapping[int, int] = field(default_factory=dict)  # by side


class Page(NamedTuple):
    """One panel. A reader for whom it is not meant, or no longer, sees the menu in its place."""

    draw: Callable[[Formatter, Any, Reader], Scene | None]  # from the game's group view
    for_hosts: bool = False
    in_lobby: bool = False  # only there
    prompt: Callable[[str, int], Action] | None = None  # from typed text and the panel's subject
    up: tuple[str, str, str] | None = ("⚙️", "button-settings", MENU)  # the way back: symbol, label and panel
    after_the_result: bool = False  # too, while the result can change


@dataclass(frozen=True, slots=True)
class Finale:
    """A game's part of the result."""

    headline: Text
    standings: Sequence[Line]  # a paragraph each
    picture: Callable[[], ResultPicture] | None = None  # without the awards
    extras: Row = ()  # at most one button, which is under ⚙️ while the result can change
    remark: Text = NOTHING
    same_teams: bool = False  # people chose them, so a rematch keeps them


@dataclass(frozen=True)
class Presenter(Generic[GameT, SettingsT, NewsT, GroupT, PlayerT]):
    rules: Rules[GameT]
    symbol: str
    group_view: Callable[[GameT], GroupT]

    board: Callable[[Formatter, GroupT], Scene]
    news: Callable[[Formatter, GroupT, Announcement[NewsT]], list[Scene]]
    finale: Callable[[Formatter, GroupT], Finale]
    explain: Callable[[Translator, SettingsT], Text]  # the whole game, with these settings

    # For a game with a lobby and private screens.
    setup: Callable[[Formatter, GroupT], LobbyPart] = lambda fmt, view: LobbyPart()
    player_view: Callable[[GameT, GroupT, Seat], PlayerT] = lambda game, view, seat: cast(PlayerT, None)
    private: Callable[[Formatter, PlayerT], Scene] = lambda fmt, view: Scene()

    # For the big screen. Without moments of its own, a game's board is shown there.
    show: Callable[[Formatter, GroupT], show_parts.Show] | None = None
    how_to_play: Callable[[Formatter, GroupT], Sequence[show_parts.Picture]] = lambda fmt, view: ()
    owes_writing: bool = False  # what is written in the lobby is a share that each player must hand in

    # The rows of 🎛, its buttons under ⚙️ and for one player under 👥, and its own panels.
    house_rules: Callable[[Formatter, GroupT], Sequence[Row]] = lambda fmt, view: ()
    menu: Callable[[Formatter, GroupT, Reader], Row] = lambda fmt, view, reader: ()
    person: Callable[[Formatter, GroupT, Seat], Row] = lambda fmt, view, seat: ()
    # For ⚖️ and the awards: what a side is called, the buttons to its own pages there, and a task's words.
    side: Callable[[Formatter, GroupT, int], str] = lambda fmt, view, seat: fmt.name(seat)
    corrections: Callable[[Formatter, GroupT], Row] = lambda fmt, view: ()
    task: Callable[[Formatter, GroupT, str], str] = lambda fmt, view, task: task
    panels: Mapping[str, Page] = field(default_factory=dict)
    dictionary: Callable[[Translator, Memory], Text] | None = None  # for /words
    # For /settings: what people have written in the room's memory, by `GameMemory.items`.
    remembered: Callable[[Translator, Memory], Mapping[str, str]] = lambda t, memory: {}

    def as_any(self) -> "AnyPresenter":
        """For code that serves every game, and only ever hands a presenter its own game and views."""
        return cast(AnyPresenter, self)


AnyPresenter = Presenter[AnyGame, GameSettings, object, AnyGroupView, object]
