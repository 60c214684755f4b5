"""The deck of tasks: a group's own, and what the group has seen."""

import zlib

from engine import typed
from engine.actions import Withdraw, Write
from engine.context import Context
from engine.game import Seat, Stage
from engine.memory import Memory, OwnTask, own_task_id, own_task_text
from engine.notices import Reason, require
from engine.wordforge.actions import DropTask, Said, TaskPage, Why
from engine.wordforge.dealing import MOST_NUMBER_CARDS
from engine.wordforge.state import Wordforge

MOST_OWN_TASKS = 200
LONGEST_TASK = 60
# A game that is lost never gives its tasks back, so only the latest draws are held.
_DRAWS_HELD = 8


def draw_pile(game: Wordforge, context: Context) -> None:
    """Enough for every round to be dealt twice: unseen tasks first, then those another topic drew."""
    memory = context.group_memory
    deck = _deck(game, memory, context)
    game.chance().shuffle(deck)
    seen = set(memory.seen_tasks)
    elsewhere = {task for pile in memory.drawn_tasks.values() for task in pile}
    deck.sort(key=lambda task: (task in seen, task in elsewhere))
    game.pile = deck[: 2 * game.settings.rounds * MOST_NUMBER_CARDS]
    memory.drawn_tasks = dict([*memory.drawn_tasks.items(), (game.id, [*game.pile])][-_DRAWS_HELD:])
    game.own_tasks, game.task_pages = [], {}


def give_back(game: Wordforge, memory: Memory, context: Context) -> None:
    """Tasks and decoys that were dealt count as seen. Once all are seen, the deck starts afresh."""
    memory.drawn_tasks.pop(game.id, None)
    deck, seen = set(_deck(game, memory, context)), set(memory.seen_tasks)
    for task in game.pile[: game.tasks_used]:
        if deck <= seen:
            seen = set()
        seen.add(task)
    memory.seen_tasks = sorted(seen)
    memory.sweep_tasks()
    game.pile, game.own_tasks = [], []


def withdraw(game: Wordforge, action: Withdraw, context: Context) -> None:
    """Those that have not been dealt make way for others from the deck."""
    spares = [task for task in context.materials[game.language].tasks if task not in game.pile]
    game.chance().shuffle(spares)
    for place in range(game.tasks_used, len(game.pile)):
        if own_task_text(game.pile[place]) in action.tasks:
            game.pile[place] = spares.pop()


def takes_own_tasks(game: Wordforge) -> bool:
    return game.stage is Stage.LOBBY and bool(game.settings.own_tasks)


def add(game: Wordforge, action: Write, context: Context) -> None:
    seat, memory = _editor(game, context), context.group_memory
    lines = typed.lines(action.text)
    require(lines, Reason.NO_TEXT_WANTED)
    room = MOST_OWN_TASKS - len(memory.own_tasks)
    require(room > 0, Why.TASKS_FULL, most=MOST_OWN_TASKS)
    fitting = {line.casefold(): line for line in lines if len(line) <= LONGEST_TASK}
    require(fitting, Why.TASK_TOO_LONG, most=LONGEST_TASK)
    known = {task.text.casefold() for task in memory.own_tasks}
    new = [line for folded, line in fitting.items() if folded not in known][:room]
    require(new, Why.TASKS_KNOWN)
    assert context.actor.account is not None
    memory.own_tasks += [OwnTask(text=line, author=context.actor.account) for line in new]
    game.task_pages.pop(seat, None)
    game.players[seat].recalls += 1
    if len(new) < len(lines):
        context.tell(
            Said.TASKS_SKIPPED, count=len(lines) - len(new), longest=LONGEST_TASK, most=MOST_OWN_TASKS
        )


def drop(game: Wordforge, action: DropTask, context: Context) -> None:
    _editor(game, context)
    memory = context.group_memory
    kept = [task for task in memory.own_tasks if checksum(task.text) != action.checksum]
    require(len(kept) < len(memory.own_tasks))
    memory.own_tasks = kept
    memory.sweep_tasks()


def turn_page(game: Wordforge, action: TaskPage, context: Context) -> None:
    seat = _editor(game, context)
    require(0 <= action.page < MOST_OWN_TASKS)
    game.task_pages[seat] = action.page


def checksum(text: str) -> int:
    return zlib.crc32(text.encode())


def _editor(game: Wordforge, context: Context) -> Seat:
    seat = game.require_seat(context.actor)
    require(
        takes_own_tasks(game), Reason.NO_TEXT_WANTED if game.stage is Stage.LOBBY else Reason.ALREADY_STARTED
    )
    return seat


def _deck(game: Wordforge, memory: Memory, context: Context) -> list[str]:
    own = memory.own_tasks if game.settings.own_tasks else []
    return [*context.materials[game.language].tasks, *dict.fromkeys(own_task_id(task.text) for task in own)]
