"""What a Wordforge player sees in private: the group's own tasks, the rack and the tip cards."""

from engine import typed
from engine.game import Stage
from engine.wordforge import tasks
from engine.wordforge.actions import (
    DropTask,
    Erase,
    HandIn,
    Inspect,
    Shuffle,
    Space,
    TaskPage,
    Tile,
    Tip,
    TipsIn,
)
from engine.wordforge.state import Hand, Phase
from engine.wordforge.view import PlayerView
from locales.translator import join
from tgbot.screens.pen import Pen
from tgbot.screens.screen import Button, Row, Screen, rows_of
from tgbot.screens.tasks import task_text
from tgbot.screens.wordforge import parts

TASKS_A_PAGE = 8


def screens(pen: Pen, view: PlayerView) -> list[Screen]:
    group = view.group
    if group.table.stage is Stage.LOBBY:
        seated = Screen("seat", pen.private(pen("private-seated")))
        return [_own_tasks(pen, view) if group.table.settings.own_tasks else seated]
    if view.hand is None:
        return [Screen("latecomer", pen.private(pen("wordforge-latecomer")))]
    if group.phase is Phase.FORGING:
        return [_rack(pen, view, view.hand)]
    if group.phase is Phase.TIPPING:
        return [_tips(pen, view, view.hand)]
    return [Screen(f"tips:{group.deal}", _tips_are_in(pen, view))]


def _rack(pen: Pen, view: PlayerView, hand: Hand) -> Screen:
    deal, task, draft = view.group.deal, task_text(hand.task, pen.language), hand.spell()
    tiles = [
        pen.key("·" if index in hand.draft else hand.tiles[index], Tile(deal, index)) for index in hand.rack
    ]
    assignment = join([parts.round_title(pen, view.group), pen("wordforge-your-task", task=task)])
    if hand.word == draft.strip():
        progress = pen("wordforge-handed-in", word=draft.strip())
    else:
        progress = join(
            [
                pen("wordforge-draft", word=draft.replace(" ", "␣")) if draft else "",
                pen("wordforge-replace", word=hand.word) if hand.word else pen("wordforge-how-to-forge"),
            ]
        )
    return Screen(
        key=f"rack:{deal}",
        text=pen.private(
            assignment,
            pen("wordforge-your-tiles", tiles=" ".join(hand.tiles[index] for index in hand.rack)),
            progress,
            parts.deadline(pen, view.group),
        ),
        keyboard=[
            *rows_of(tiles, 3),
            [pen.key("⌫", Erase(deal)), pen.key("␣", Space(deal)), pen.key("🔀", Shuffle(deal))],
            [pen.button("🆗", "button-hand-in", HandIn(deal), "primary")],
        ],
        afterwards=pen.private(assignment),
    )


def _tips(pen: Pen, view: PlayerView, hand: Hand) -> Screen:
    group = view.group
    numbers = [number for number in range(1, len(group.number_cards) + 1) if number != view.own_number]
    grid: list[Row] = []
    for inventor, word in group.words.items():
        if inventor != view.seat:
            label = f"{parts.colour(group, inventor)} {word} · {pen.name(inventor)}"
            laid = hand.tips.get(inventor)
            grid.append([pen.key(label, Inspect(group.deal, inventor))])
            grid.append([_tip_card(pen, Tip(group.deal, inventor, n), n, n == laid) for n in numbers])
    return Screen(
        key=f"tips:{group.deal}",
        text=pen.private(
            pen("wordforge-which-is-which"),
            parts.number_cards(pen, group, view.own_number),
            pen("wordforge-tips-handed-in" if hand.done else "wordforge-how-to-tip"),
            parts.deadline(pen, group),
        ),
        keyboard=[*grid, [pen.button("🆗", "button-hand-in", TipsIn(group.deal), "primary")]],
        afterwards=_tips_are_in(pen, view),
    )


def _tip_card(pen: Pen, tip: Tip, number: int, laid: bool) -> Button:
    return pen.key(f"📍{number}", tip, "primary") if laid else pen.key(str(number), tip)


def _tips_are_in(pen: Pen, view: PlayerView) -> str:
    return pen.private(join([parts.round_title(pen, view.group), pen("private-watch-group")]))


def _own_tasks(pen: Pen, view: PlayerView) -> Screen:
    last_page = max(0, len(view.own_tasks) - 1) // TASKS_A_PAGE
    page = min(view.task_page, last_page)
    shown = view.own_tasks[page * TASKS_A_PAGE :][:TASKS_A_PAGE]
    rows = [[pen.key(f"❌ {typed.shorten(task, 32)}", DropTask(tasks.checksum(task)))] for task in shown]
    if last_page:
        turns = {"⬅️": (page - 1) % (last_page + 1), "➡️": (page + 1) % (last_page + 1)}
        rows.append(
            [pen.key(f"{arrow} {to + 1}/{last_page + 1}", TaskPage(to)) for arrow, to in turns.items()]
        )
    intro = pen("wordforge-own-tasks", count=len(view.own_tasks), most=tasks.MOST_OWN_TASKS)
    text = pen.private(pen("private-seated"), intro, join(f"📝 {task}" for task in shown))
    return Screen("seat", text, rows)
