"""Before and after either game: joining, making it a short one, and starting it."""

from collections.abc import Iterator

from tgbot.playground.botapi import Message, Person, Tap
from tgbot.playground.reading import has, is_lobby, line, live, names, number
from tgbot.playground.standins.circle import FISHBOWL, TRY_AGAIN_SECONDS, WORDFORGE, Circle, Move, tap

# Settings for a game of a few minutes, by the symbols of the game and of the panel's rows.
SHORT = {FISHBOWL: {"⏱": 30, "📝": 2}, WORDFORGE: {"🔢": 3}}
SHORT_BY_TEXT = {**SHORT, FISHBOWL: {"⏱": 30, "📝": 1}}
WAIT_FOR_SETTINGS = 12
WAIT_FOR_STRAGGLERS = 30


def notice(circle: Circle, event: Message | Tap) -> None:
    """The answer to a first 🙋 is a link to the private chat."""
    if not isinstance(event, Tap) or circle.private:
        return
    if circle.labels.get(event.data, "").startswith("🙋") and event.url and event.person in circle.stand_ins:
        circle.person(event.person.id).follow(event.url)


def moves(circle: Circle, me: Person, board: Message) -> Iterator[Move]:
    if is_lobby(board):
        yield from _in_the_lobby(circle, me, board)
    elif has(board, "🙋"):
        yield tap(me, board, "🙋", 2, once=True)
    elif has(board, "🔁") and me is circle.stand_ins[-1]:
        yield circle.remark(me, circle.game, 2, "good-game")


def _in_the_lobby(circle: Circle, me: Person, lobby: Message) -> Iterator[Move]:
    game, organiser = circle.game.symbol, circle.organiser
    waited = circle.now - circle.game.opened_at
    if game in SHORT and game not in circle.shortened and organiser and circle.table.mode != "daily":
        if me is organiser:
            yield tap(me, lobby, "🙋", 0, once=True)
            yield from _shorten(circle, me, lobby, game)
            return
        if waited < WAIT_FOR_SETTINGS:
            return
    yield tap(me, lobby, "🙋", circle.people.index(me) % 6 / 2, once=True)

    people, next_step = circle.people, line(lobby, "👉")
    all_in = circle.game.listed.issuperset(people)
    host = next((p for p in people if names(next_step, p)), people[0])
    if me is host and (all_in or waited > WAIT_FOR_STRAGGLERS):
        yield tap(me, lobby, "▶️", 2)
    elif all_in and host not in circle.stand_ins and me is circle.stand_ins[-1]:
        yield circle.remark(me, circle.game, 1, "all-in", name=host.first_name)


def _shorten(circle: Circle, me: Person, lobby: Message, game: str) -> Iterator[Move]:
    """Once per group, so that whatever the host sets afterwards stays."""
    yield circle.remark(me, circle.game, 1, "short-game")
    panel = live(me, "➖")
    if panel is None:
        if menu := live(me, "🎛"):
            yield tap(me, menu, "🎛", 0)
        elif me.chat.messages:
            yield tap(me, lobby, "⚙️", 0.5)
        return
    wanted = (SHORT_BY_TEXT if circle.table.mode == "text" else SHORT)[game]
    too_long = [
        row
        for row in panel.keyboard
        for symbol, most in wanted.items()
        if len(row) == 3 and row[1].text.startswith(symbol) and number(row[1].text) > most
    ]

    def close() -> None:
        circle.shortened.add(game)
        me.tap(panel, "✖️")

    if too_long:
        # Every ➖ takes a step, so they tap once for each value that they see.
        less, value, _ = too_long[0]
        yield Move((less.data, value.text), 0, lambda: me.tap(panel, less), TRY_AGAIN_SECONDS)
    else:
        yield Move(("shortened", game), 0, close)
