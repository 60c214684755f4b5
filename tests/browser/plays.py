"""The visitor's part in a whole game. They wait for their cue in the chats, and act in the page."""

import re
from random import Random

from playwright.async_api import expect

from tgbot.playground.botapi import Tap
from tgbot.playground.reading import (
    asks,
    card_shown,
    card_told,
    has,
    in_turn,
    laid_numbers,
    line,
    live,
    newest,
    next_page,
    round_shown,
    scores_shown,
    tip_rows,
)
from tgbot.playground.standins.wordforge import invent
from tgbot.playground.table import labels

CARDS = ("Aunt Mildred", "Bouncy castle")
OWN_CLUES = ("I wrote this one!", "Hmm", "🤔")


async def fishbowl(visitor):
    """Returns the result, and how many cards the visitor gave."""
    evening, me, by_text = visitor.evening, visitor.me, visitor.evening.table.mode == "text"
    lobby = await visitor.all_are_in()
    await visitor.sees("lobby", lobby)
    await visitor.sees("write", live(me, "🎲"))
    await visitor.tap(lobby, "▶️")
    await evening.wait(10)
    await visitor.sees("bowl", evening.board)
    for card in CARDS[: 1 if by_text else 2]:
        await visitor.type(card, me.chat)
        await evening.party.wait(2)
    await visitor.sees("cards", live(me, "❌"))
    await evening.until(lambda: evening.shows("▶️"))
    await visitor.sees("teams", evening.board)
    await _look_at_the_panel(visitor)

    given, fouled = 0, False
    while await evening.until(lambda: evening.shows("🔁") or evening.shows("▶️")) and not evening.shows("🔁"):
        if asks(evening.board, me):
            given += await (_give_by_text if by_text else _give_at_the_table)(visitor)
        elif given and not fouled:
            fouled = await _call_a_foul(visitor)
        else:
            await _watch_a_turn(visitor)
        if evening.shows("▶️"):
            await visitor.sees(f"recap-{round_shown(evening.board)}", evening.board)
    await visitor.sees("result", evening.board)
    return evening.board, given


async def _look_at_the_panel(visitor):
    evening, me = visitor.evening, visitor.me
    await visitor.tap(await evening.until(lambda: evening.shows("⚙️") and evening.board), "⚙️")
    panel = await evening.until(lambda: live(me, "✖️"))
    await visitor.sees("menu-playing", panel)
    await visitor.tap(panel, "✖️")
    await evening.until(lambda: not newest(me.chat, "✖️"), within=10)
    await visitor.sees("panel-closed", me.chat.messages[-1])


async def _watch_a_turn(visitor):
    evening = visitor.evening
    await evening.until(lambda: in_turn(evening.board) or asks(evening.board, visitor.me))
    await evening.until(lambda: not in_turn(evening.board))


async def _call_a_foul(visitor):
    """On the other team, whose turn follows the visitor's."""
    evening = visitor.evening
    await evening.until(lambda: in_turn(evening.board))
    await evening.wait(10)
    if not in_turn(evening.board):
        return False
    await visitor.sees("watching", evening.board)
    await visitor.tap(evening.board, "🚫")
    await evening.until(lambda: evening.board and line(evening.board, "🚫"), within=30)
    await visitor.sees("foul", evening.board)
    return True


async def _give_at_the_table(visitor):
    evening, me, given = visitor.evening, visitor.me, 0
    screen = await evening.until(lambda: live(me, "▶️"))
    await visitor.sees("your-turn", screen)
    await visitor.tap(screen, "▶️")
    await evening.until(lambda: live(me, "✅") and in_turn(evening.board))
    await visitor.sees("turn", evening.board)
    round_number = round_shown(evening.board)
    while (screen := live(me, "✅")) and (card := card_shown(screen)):
        await expect(await visitor.bubble(screen)).to_contain_text(card)
        await visitor.sees("giver-later" if given > 1 else "giver", screen)
        clues = labels()[me.language]["stand-ins"]["cards"].get(card, OWN_CLUES)
        await visitor.type(clues[round_number - 1], visitor.group)
        await evening.until(lambda card=card: _last_said(visitor.group) == card or not live(me, "✅"))
        if screen := live(me, "✅"):
            await visitor.tap(screen, "✅")
            await evening.party.wait(2)
            given += 1
    await evening.until(lambda: evening.shows("▶️") or evening.shows("🔁"))
    await visitor.sees("turn-over", me.chat.messages[-1])
    return given


def _last_said(group):
    return next(message.text for message in reversed(group.messages) if message.sender)


async def _give_by_text(visitor):
    evening, given = visitor.evening, 0
    clue = OWN_CLUES[round_shown(evening.board) - 1]
    await visitor.tap(evening.board, "▶️")
    while visitor.last_act.alert:  # no card comes once the time is up
        card = (await visitor.popup())[1:-1]
        await evening.until(lambda: evening.shows("👁") or line(evening.board, "⏸"))
        if not evening.shows("👁"):
            return given
        await visitor.sees("turn", evening.board)
        draw = evening.board.button("✅")
        await visitor.type(clue, visitor.group)
        await evening.until(
            lambda draw=draw: evening.board and not (evening.shows("👁") and draw in evening.board.buttons)
        )
        given += _last_said(visitor.group) == card
        if not evening.shows("👁"):
            return given
        await visitor.sees("guessed", evening.board)
        await visitor.tap(evening.board, "👁")
    await evening.until(lambda: not evening.shows("👁"))
    return given


async def wordforge(visitor):
    """Returns the result, and the visitor's words."""
    evening, me, words = visitor.evening, visitor.me, []
    lobby = await visitor.all_are_in()
    await visitor.sees("lobby", lobby)
    await visitor.tap(lobby, "▶️")

    def to_fill_in():
        screen = live(me, "🆗")
        return screen if screen and not line(screen, "🆗") else None

    def cue():
        board = evening.board
        return board and (has(board, "🔁") or to_fill_in() or asks(board, me) or scores_shown(board))

    while await evening.until(cue) and not evening.shows("🔁"):
        if (screen := to_fill_in()) and has(screen, "⌫"):
            await evening.wait(2)
            if words and evening.table.mode == "slow":
                await visitor.sees("round", newest(visitor.group, "🚩"))
                await _challenge_and_withdraw(visitor, newest(visitor.group, "🚩"))
            await visitor.sees("forging", evening.board)
            words.append(await _forge(visitor, by_tiles=not words))
        elif screen:
            await evening.wait(2)
            await visitor.sees("tipping", evening.board)
            await _tip(visitor)
        else:
            board = evening.board
            kind = "scores" if scores_shown(board) else "last-call" if _is_last_call(visitor) else "reveal"
            await visitor.sees(f"{kind}-later" if len(words) > 1 and kind == "reveal" else kind, board)
            if kind == "scores":
                await _challenge_and_withdraw(visitor, board)
            go = evening.board.button("▶️")
            await visitor.tap(evening.board, go)
            await evening.until(lambda go=go: _is_past(visitor, go))
    await visitor.sees("result", evening.board)
    return evening.board, words


def _is_last_call(visitor):
    """A slow game has no other ▶️."""
    return visitor.evening.table.mode == "slow"


def _is_past(visitor, go):
    """A slow game's last ▶️ stays until everyone has tapped it."""
    board = visitor.evening.board
    return board and (go not in board.buttons or (_is_last_call(visitor) and not asks(board, visitor.me)))


async def _challenge_and_withdraw(visitor, message):
    evening, me = visitor.evening, visitor.me
    for raised in (True, False):
        if not live(me, "🚩"):
            await visitor.tap(message, "🚩")
        panel = await evening.party.until(lambda: live(me, "🚩"), within=10)
        await visitor.sees("which-word", panel)
        await visitor.tap(panel, panel.keyboard[-2][-1])  # the words of earlier rounds come first
        await evening.party.until(lambda raised=raised: bool(line(message, "🚩")) == raised, within=30)
        await visitor.sees("challenged", message)
    if panel := live(me, "✖️"):
        await visitor.tap(panel, "✖️")


async def _forge(visitor, by_tiles):
    """Last of all, so that a word that is taken brings the tip cards."""
    evening, me, chance = visitor.evening, visitor.me, Random(1)
    tiles = (await (await visitor.bubble(live(me, "⌫"))).locator("code").inner_text()).split()
    await evening.until(lambda: len(_handed_in(evening)) == len(evening.table.seats) - 1)
    while rack := live(me, "⌫"):
        word = invent(tiles, chance)
        if by_tiles:
            for letter in word:
                await visitor.tap(rack, letter)
            await visitor.sees("rack", rack)
            await visitor.tap(rack, "🆗")
            by_tiles = False
        else:
            await visitor.type(word.lower(), me.chat)
        await evening.wait(3)
        if live(me, "⌫"):  # a real word, by chance: the page may have said so in a pop-up
            await visitor.page.keyboard.press("Escape")
    return word


def _handed_in(evening):
    racks = [live(seat.person, "⌫") for seat in evening.table.seats]
    return [rack for rack in racks if rack and line(rack, "🆗")]


async def _tip(visitor):
    """The lowest cards, in order."""
    grid = live(visitor.me, "🆗")
    await visitor.sees("tips-begun", grid)
    while True:
        for row in range(len(tip_rows(grid))):
            await visitor.tap(grid, tip_rows(grid)[row].numbers[len(laid_numbers(grid))])
        if not next_page(grid):
            break
        await visitor.tap(grid, "➡️")
    await visitor.sees("tips", grid)
    await visitor.tap(grid, "🆗")
    await visitor.evening.wait(2)


async def quickfire(visitor):
    """They describe a card, guess one, break the rule, and let the game fall quiet."""
    evening, group, events = visitor.evening, visitor.group, []
    evening.table.telegram.watchers.append(events.append)

    def card():
        return next(
            told for e in reversed(events) if isinstance(e, Tap) and e.alert and (told := card_told(e))
        )

    async def say(text, name):
        before = evening.board.id
        await visitor.type(text, group)
        await evening.until(lambda: evening.board and evening.board.id > before)
        await visitor.sees(name, evening.board)

    async def look():
        await visitor.tap(evening.board, "👁")
        await visitor.popup()
        return card()

    await visitor.sees("opened", await evening.until(lambda: evening.board))
    await look()
    await say(OWN_CLUES[1], "described")
    await evening.wait(5)
    await say(card(), "guessed")
    await say(await look(), "foul")
    await evening.until(lambda: evening.shows("🔁"), within=900)
    await visitor.sees("result", evening.board)


def points(result):
    return sum(map(int, re.findall(r"(\d+) \(\d+ \+", result.text)))
