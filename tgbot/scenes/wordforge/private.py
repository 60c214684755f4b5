"""What a Wordforge player sees in private: the group's own tasks, the rack and the tip cards."""

import math

from engine import lists, typed
from engine.game import Stage
from engine.wordforge import tasks
from engine.wordforge.actions import (
    ApproveTasks,
    CutTask,
    DropTask,
    Erase,
    HandIn,
    Inspect,
    LayTiles,
    LayTip,
    Shuffle,
    Space,
    Tile,
    TipsIn,
)
from engine.wordforge.state import Guesses, Hand, Phase
from engine.wordforge.view import PlayerView
from locales.text import NOTHING, Text, join
from tgbot.scenes import board
from tgbot.scenes.formatter import Formatter
from tgbot.scenes.parts import Button, Card, Matching, Rack, Role, Row, Task, Word, of_part, rows_of
from tgbot.scenes.scene import Content, Hints, Own, Scene, Urgency
from tgbot.scenes.wordforge import daily, parts

# With more, the tip cards push the tasks off a phone's screen.
WORDS_A_PAGE = 3


def screen(fmt: Formatter, view: PlayerView) -> Scene:
    """Each deal is a new message, so that the chat shows as unread."""
    shown = _of_phase(fmt, view)
    shown.hints.edition = 0 if view.watching else view.deal
    return shown


def _of_phase(fmt: Formatter, view: PlayerView) -> Scene:
    hand, guesses = view.hand, view.guesses
    if view.watching and not (guesses and view.phase is Phase.TIPPING):
        return _in_the_audience(fmt, view)
    if view.stage is Stage.LOBBY:
        if view.to_screen:
            return _screening(fmt, view)
        if view.settings.own_tasks:
            return _own_tasks(fmt, view)
        return Scene([fmt("private-seated")], hints=Hints(gist="seat", urgency=Urgency.REPLY))
    if view.day and hand:
        return _visit(fmt, view, hand)
    if guesses is None:
        return _waiting(fmt("wordforge-latecomer"), "latecomer")
    if view.phase not in (Phase.FORGING, Phase.TIPPING):
        last_call = view.settings.slow and view.awaited
        where = "wordforge-private-last-call" if last_call else "private-watch-group"
        text = join([parts.round_title(fmt, view), fmt(where)])
        return Scene([text], hints=Hints(gist="watching", urgency=Urgency.REPLY))
    screen = _rack(fmt, view, hand) if hand and view.phase is Phase.FORGING else _tips(fmt, view, guesses)
    screen.hints.gist, screen.hints.detail_urgency = f"{view.phase} {view.deal}", Urgency.STEP
    screen.own.content = Content.SECRET
    if view.short_handed:
        screen.add([fmt("wordforge-on-hold")])
    elif view.awaited and (clock := parts.deadline(fmt, view)):
        screen.paragraphs[0] = (clock, *screen.paragraphs[0])
    return screen


def _visit(fmt: Formatter, view: PlayerView, hand: Hand) -> Scene:
    """The latest reveal, then yesterday's words, then today's task. All day it has the same cue."""
    guesses = view.guesses if view.has_to_guess else None
    screen = _tips(fmt, view, guesses) if guesses else _rack(fmt, view, hand)
    if guesses or not (view.guesses and view.guesses.done):
        screen.add(daily.recap(fmt, view), first=True)
    screen.hints.cue = None if fmt.shared.rest else board.cue_of_wait(fmt)
    screen.hints.gist, screen.hints.detail_urgency = f"{view.has_to_guess} {view.deal}", Urgency.STEP
    screen.own.content = Content.SECRET
    return screen


def _waiting(text: Text, gist: str) -> Scene:
    return Scene([text], hints=Hints(gist=gist, urgency=Urgency.REPLY), own=Own(summary=text))


def _in_the_audience(fmt: Formatter, view: PlayerView) -> Scene:
    results = join(
        (
            fmt("wordforge-along-right" if right else "wordforge-along-wrong", word=word)
            for word, right in view.guessed_along.items()
        ),
        " · ",
    )
    own = fmt("wordforge-along", results=results) if results else NOTHING
    benched = fmt("wordforge-benched") if view.rotated and view.phase is Phase.FORGING else NOTHING
    screen = _waiting(benched or own or fmt("wordforge-watching"), "audience")
    screen.own.summary = screen.own.summary if view.phase is Phase.FORGING else own
    return screen


def _rack(fmt: Formatter, view: PlayerView, hand: Hand) -> Scene:
    deal, task, draft = view.deal, parts.task_text(fmt, hand.task, view.own_wordings), hand.spell()
    tiles = [
        fmt.key("·" if index in hand.draft else hand.tiles[index], Tile(deal, index)) for index in hand.rack
    ]
    tools = [fmt.key("⌫", Erase(deal)), fmt.key("␣", Space(deal)), fmt.key("🔀", Shuffle(deal))]
    is_in = hand.word == draft.strip()
    rack = Rack(
        fmt("wordforge-your-tiles", tiles=" ".join(hand.tiles[index] for index in hand.rack)),
        hand.tiles,
        (*hand.rack,),
        (*hand.draft,),
        view.colours[view.seat],
        "" if is_in else draft.replace(" ", "␣"),
        LayTiles.__name__,
        deal,
    )
    handed_in = fmt("daily-handed-in" if view.day else "wordforge-handed-in", word=hand.word or "")
    if is_in:
        step = handed_in
    elif hand.word:
        step = fmt("wordforge-replace", word=hand.word)
    else:
        step = fmt("wordforge-how-to-forge", alone=int(fmt.shared.alone or bool(view.day)))
    title = (
        join([parts.round_title(fmt, view), daily.streak(fmt, view)], " · ")
        if view.streak
        else parts.round_title(fmt, view)
    )
    # At the table, whoever has just watched the scores sees the next round begin.
    unexpected = view.first_hand or view.misdealt or view.rotated or view.settings.slow
    return Scene(
        [
            fmt("wordforge-misdeal") if view.misdealt else "",
            fmt("wordforge-redealt") if hand.redealt and not hand.word else "",
            fmt("wordforge-called-up") if view.rotated else "",
            [title, Card(fmt("wordforge-your-task"), task)],
            [rack, step],
        ],
        [
            *of_part([*rows_of(tiles, 3), tools]),
            [fmt.button("🆗", "button-hand-in", HandIn(deal), Role.PRIMARY)],
        ],
        hints=Hints(
            cue=None
            if hand.word
            else f"task:{deal}"
            if hand.redealt
            else f"rack:{deal}"
            if unexpected
            else None
        ),
        own=Own(summary=handed_in if hand.word else NOTHING),
    )


def _tips(fmt: Formatter, view: PlayerView, hand: Guesses) -> Scene:
    numbers = [number for number in range(1, len(view.number_cards) + 1) if number != view.own_number]
    inventors = [inventor for inventor in view.words if inventor != view.seat]
    a_page = WORDS_A_PAGE - 1 if parts.crowded(view) else WORDS_A_PAGE
    evenly = math.ceil(len(inventors) / math.ceil(len(inventors) / a_page))
    shown, turns = fmt.paged(inventors, evenly)
    grid: list[Row] = []
    for inventor in shown:
        label = f"{view.words[inventor]} · {fmt.name(inventor)}"
        laid = hand.tips.get(inventor)
        grid.append([fmt.key(label, Inspect(view.deal, inventor))])
        grid.append([_tip_card(fmt, LayTip(view.deal, inventor, n), n == laid) for n in numbers])
    return Scene(
        # The tasks come last, so that on a short screen they are what stays in view with the cards.
        [[_how_to_tip(fmt, view, hand), _matching(fmt, view, hand)]],
        [
            *of_part(grid),
            [*of_part([turns])[0], fmt.button("🆗", "button-hand-in", TipsIn(view.deal), Role.PRIMARY)],
        ],
        hints=Hints(cue=None if hand.tips else f"tips:{view.deal}"),
        own=Own(summary=fmt("wordforge-tips-handed-in") if hand.done else NOTHING),
    )


def _matching(fmt: Formatter, view: PlayerView, hand: Guesses) -> Matching:
    words = (
        Word(seat, word, view.colours[seat], fmt.name(seat), hand.tips.get(seat))
        for seat, word in view.words.items()
        if seat != view.seat
    )
    numbered = (
        Task(number, parts.task_text(fmt, task, view.own_wordings), number == view.own_number)
        for number, task in enumerate(view.number_cards, start=1)
    )
    text = parts.number_cards(fmt, view, view.own_number, hand.tips)
    return Matching(text, (*words,), (*numbered,), LayTip.__name__, view.deal)


def _how_to_tip(fmt: Formatter, view: PlayerView, hand: Guesses) -> Text:
    if hand.done:
        return fmt("wordforge-tips-handed-in")
    if hand.reopened:
        return fmt("wordforge-tips-reopened")
    all_laid = not fmt.in_chat and hand.tips.keys() >= view.words.keys() - {view.seat}
    step = fmt("wordforge-all-laid" if all_laid else "wordforge-how-to-tip")
    if view.watching:
        return join([step, fmt("wordforge-audience-be-quick")], " ")
    if hand.tips and fmt.in_chat and parts.crowded(view):  # they have understood, and the tasks need the room
        return NOTHING
    waited_for = view.awaited or view.short_handed
    return join([step, "" if waited_for else fmt("wordforge-not-waited-for")], " ")


def _tip_card(fmt: Formatter, tip: LayTip, laid: bool) -> Button:
    return fmt.key(f"📍{tip.number}", tip, Role.PRIMARY) if laid else fmt.key(str(tip.number), tip)


def _screening(fmt: Formatter, view: PlayerView) -> Scene:
    rows = [[fmt.key(f"❌ {typed.shorten(task.text, 32)}", DropTask(task.number))] for task in view.to_screen]
    approve = fmt.button("🆗", "button-approve-these", ApproveTasks(view.to_screen[-1].number), Role.PRIMARY)
    more = view.unscreened - len(view.to_screen)
    return Scene(
        [
            fmt("wordforge-screen-tasks"),
            [f"• {task.text}" for task in view.to_screen],
            fmt("screening-more", count=more) if more else "",
        ],
        [*rows, [approve]],
        hints=Hints(gist="screening", detail_urgency=Urgency.STEP),
        own=Own(content=Content.SECRET),
    )


def _own_tasks(fmt: Formatter, view: PlayerView) -> Scene:
    shown, turns = fmt.paged(view.listed_tasks, tasks.A_PAGE)
    cuttable = [task for task in shown if task.author == view.seat and lists.can_be_cut(task.text)]
    rows: list[Row] = [
        [
            fmt.key(f"❌ {typed.shorten(task.text, 32)}", DropTask(task.number)),
            *([fmt.button("✂️", "button-cut", CutTask(task.number))] if task in cuttable else []),
        ]
        for task in shown
        if task.author == view.seat or view.screens
    ]
    return Scene(
        [
            fmt("private-seated") if fmt.place.group else "",
            fmt("wordforge-own-tasks", count=len(view.listed_tasks), most=tasks.MOST_OWN_TASKS),
            [f"• {task.text}" for task in shown],
            fmt("wordforge-kept-whole", text=cuttable[0].text) if cuttable else "",
        ],
        [*rows, turns, [board.settings_button(fmt)] if fmt.place.group else []],
        hints=Hints(gist="tasks", detail_urgency=Urgency.STEP),
        own=Own(content=Content.SECRET),
    )
