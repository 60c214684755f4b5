"""What one person's chat shows.

For a group's game that is their own screen. A phone with guests has a screen for each of them, and in a
private room the board is there too. Such a phone still has one live message, which shows the first of these
that applies:

1. the screen that someone has uncovered, while there is anything secret on the phone;
2. the screen of whoever has something to do, behind a cover if others share the phone;
3. the board, or in a group's game a line that points to it.

A page of the web table shows the same. Either has only those of the board's buttons that its reader can use.
"""

from engine.game import Closing, Stage
from engine.notices import Note
from engine.table.players import Player, Seat, Status
from locales.text import join
from tgbot.presentation.actions import Cover, OpenPanel, Uncover
from tgbot.presentation.state import SEATS, Phone
from tgbot.scenes import board as common
from tgbot.scenes.compose import Composer, headed
from tgbot.scenes.formatter import Formatter
from tgbot.scenes.parts import Button, Role
from tgbot.scenes.scene import LIVE, Content, Hints, Scene, Urgency

_WIDEST_ROW = 3
_UNTOUCHED = Phone()


def for_phone(composer: Composer, owner: Player) -> list[Scene]:
    """From top to bottom."""
    screens = _screens(composer, owner)
    if screens:
        composer.add_knock(screens[-1], owner.account, owner.language)
    return screens


def _screens(composer: Composer, owner: Player) -> list[Scene]:
    fmt, (seats, up) = composer.formatter(owner.language), composer.seats_on_phone(owner)
    group, over = fmt.place.group, fmt.shared.stage is Stage.OVER
    if fmt.shared.rematched and fmt.shared.closing is Closing.CALLED_OFF:  # another game has the lobby now
        return []
    if owner.status is Status.LEFT or (group and (over or len(seats) == 1)):
        return [composer.for_seat(owner.seat)]
    room = [] if group else composer.for_room(owner.language)
    if over:
        return room
    board = next((screen for screen in room if screen.id == LIVE), None)
    if board and not seats:  # they have blocked the bot, and still have their page
        board.add([fmt("board-unconfirmed", names=fmt.name(owner.seat))])
        board.buttons = []
        return [board]
    phone = composer.presentation.phones.get(owner.seat) or _UNTOUCHED
    own = {seat: composer.for_seat(seat) for seat in seats}
    if board:
        hidden = () if _has_secrets(own) else Uncover
        rows = (
            [b for b in row if composer.can_use(seats, b) and not isinstance(b.tap, hidden)]
            for row in board.buttons
        )
        board.buttons = common.trimmed(fmt, [*rows])
    # The message stays the same one, whichever screen it shows.
    edition = own[owner.seat].hints.edition + (board.hints.edition if board else 0)
    live = _live(fmt, phone, own, up, board)
    live.hints.edition = edition
    if answers := [
        fmt(f"{'refused' if refused else 'said'}-{what}", **details)
        for refused, what, details in phone.answers
    ]:
        all_is_well = [answer.what for answer in phone.answers] == [Note.TAKEN_FOR]
        live.add([join(["" if all_is_well else "⚠️", *answers], " ")])
    if len(seats) > 1 and phone.holder is None and up is not None and composer.takes_text_unseen(up):
        live.add([fmt("phone-typing-for", name=fmt.name(up))])
    return [*(screen for screen in room if screen.hints.lasting), live]


def _live(
    fmt: Formatter, phone: Phone, own: dict[Seat, Scene], up: Seat | None, board: Scene | None
) -> Scene:
    shared = len(own) > 1
    if up is not None and own[up].own.content is Content.ASKED_FOR:
        if shared:
            own[up].heading = fmt("phone-holder", name=fmt.name(up))
        return own[up]
    # An old 👁 can uncover a screen that has nothing on it, which must not hide the board's ▶️.
    if phone.holder in own and _has_secrets(own):
        return _uncovered(fmt, own[phone.holder], phone.holder, shared)
    # In a lobby the board comes first, as it has the way to invite others and to start.
    in_lobby = fmt.shared.stage is Stage.LOBBY
    board_first = board is not None and (phone.board or in_lobby)
    if up is not None and own[up].own.content is Content.SECRET and not board_first:
        return _cover(fmt, own[up], up) if shared else _uncovered(fmt, own[up], up, shared)
    screen = _board(board, own, up, in_lobby) if board else _pointer(fmt, own, up)
    # What is typed on a shared phone vanishes, and a lobby does not list whom it waits for.
    if shared and board and in_lobby and (done := [seat for seat in own if own[seat].own.ready]):
        screen.add([fmt("phone-cards-in", names=fmt.names(done))])
    if shared and up is not None and own[up].own.content is Content.ECHO:
        # A board is for everyone, but their own screen says "you", so it comes after the hand-over.
        screen.add(fmt("phone-hand-over", name=fmt.name(up)), first=board is None)
    return screen


def _has_secrets(own: dict[Seat, Scene]) -> bool:
    return any(screen.own.content is Content.SECRET for screen in own.values())


def _uncovered(fmt: Formatter, screen: Scene, seat: Seat, shared: bool) -> Scene:
    rows = [[*row] for row in screen.buttons]
    if shared:
        rows = [[button._replace(seat=seat) for button in row] for row in rows]
        screen.heading = fmt("phone-holder", name=fmt.name(seat))
    back = fmt.button("🙈", "button-cover", Cover()) if shared else _to_board(fmt)
    beside = rows and len(rows[-1]) < _WIDEST_ROW and rows[-1][-1].role is Role.PRIMARY
    screen.buttons = [*rows[:-1], [*rows[-1], back]] if beside else [*rows, [back]]
    screen.hints.gist, screen.hints.urgency = f"{seat} {screen.hints.gist}", Urgency.STEP
    return screen


def _cover(fmt: Formatter, covered: Scene, seat: Seat) -> Scene:
    name = fmt.name(seat)
    screen = Scene(
        [covered.own.note, [fmt("phone-hand-over", name=name), fmt("phone-tap-to-look", name=name)]],
        [
            [fmt.button("👁", "button-uncover", Uncover(seat), Role.PRIMARY, name=name)],
            [
                fmt.to_panel("🤲", "button-someone-else", SEATS),
                *([] if fmt.place.group else [_to_board(fmt)]),
            ],
        ],
        hints=Hints(gist=f"cover {seat}", detail_urgency=Urgency.STEP, cue=covered.hints.cue),
    )
    return headed(fmt, screen)


def _board(board: Scene, own: dict[Seat, Scene], up: Seat | None, in_lobby: bool) -> Scene:
    """With what only this reader needs to know. Whoever is kept busy by their own screen hears its sounds."""
    mine = own[next(iter(own)) if up is None else up]
    if mine.hints.cue or (mine.own.content is Content.SECRET and not in_lobby):
        board.hints.cue = mine.hints.cue
    if mine.own.note.id == "private-new-host":  # the board need not say it as well
        board.drop("board-new-host")
    note = None if mine.own.note.id == "private-resumed" else mine.own.note  # the board says so itself
    board.add([note, mine.own.summary if len(own) == 1 else None])
    board.buttons = [*board.buttons, *filter(None, [mine.own.offer])]
    board.hints.gist += str(mine.own.summary)
    return board


def _pointer(fmt: Formatter, own: dict[Seat, Scene], up: Seat | None) -> Scene:
    """A shared phone in a group's game, while nobody on it has a secret to see to."""
    if up is not None:
        return own[up]
    if offering := next(
        (each for each in own.values() if each.own.content is Content.ECHO and _has_move(each)), None
    ):
        return offering
    screen = Scene(
        [fmt("phone-idle", names=fmt.names(own))],
        [
            [
                common.settings_button(fmt),
                *([fmt.to_panel("👁", "button-look-again", SEATS)] if _has_secrets(own) else []),
            ]
        ],
        hints=Hints(gist="idle", detail_urgency=Urgency.STEP),
    )
    return headed(fmt, screen)


def _has_move(screen: Scene) -> bool:
    return any(not isinstance(button.tap, OpenPanel) for row in screen.buttons for button in row)


def _to_board(fmt: Formatter) -> Button:
    return fmt.button("✖️", "button-board", Cover(board=True))
