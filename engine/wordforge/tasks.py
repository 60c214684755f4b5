"""The deck of tasks: a room's own, and what the room has seen."""

from collections.abc import Mapping, Sequence

from engine import lists
from engine.actions import Write
from engine.context import Context, Materials
from engine.game import Stage
from engine.notices import Reason, Refused, require
from engine.table import packs
from engine.table.players import Player, Seat
from engine.wordforge.actions import ApproveTasks, CutTask, DropTask, Said, Why, Withdraw
from engine.wordforge.memory import OwnTask, WordforgeMemory, is_built_in, packed_id, part_of
from engine.wordforge.state import MOST_NUMBER_CARDS, ListedTask, Wordforge

BUILT_IN = ALL, CHILDREN = ("all", "children")
MOST_OWN_TASKS = 200
A_PAGE = 6
_STRUCK_OUT = "…"
LONGEST_TASK = 60
# A game that is lost never gives its tasks back, so only the latest draws are held.
_DRAWS_HELD = 8
_MOST_SEEN = 3000
_MOST_WRITTEN_A_PILE = 1000  # of a daily game, which stores their wordings


def wording(task: str, own_wordings: Mapping[str, str], materials: Materials) -> str:
    return materials.tasks[task] if is_built_in(task) else own_wordings[task]


def draw_pile(game: Wordforge, context: Context) -> None:
    """Enough for every round to be dealt twice: unseen tasks first, and of those what people wrote."""
    memory = part_of(context.room_memory)
    deck = _deck(game, memory, context)
    game.chance().shuffle(deck)
    seen = set(memory.seen_tasks)
    elsewhere = {task for pile in memory.drawn_tasks.values() for task in pile}
    deck.sort(key=lambda task: (task in seen, task in elsewhere, is_built_in(task)))
    size = 2 * game.settings.rounds * MOST_NUMBER_CARDS
    game.pile = deck[:size]
    if len(game.pile) < size:  # someone's short pack
        game.pile += spares_for(game, context)[: size - len(game.pile)]
    if game.settings.by_day:  # it has no last round, so it gets through a long list too
        game.pile += [task for task in deck[size:] if not is_built_in(task)][: _MOST_WRITTEN_A_PILE - size]
    written = memory.own_wordings() | _packed(game, context)
    game.own_wordings = {task: written[task] for task in game.pile if task in written}
    memory.drawn_tasks = dict([*memory.drawn_tasks.items(), (game.id, [*game.pile])][-_DRAWS_HELD:])
    game.listed_tasks, game.unread_tasks = [], []


def top_up(game: Wordforge, context: Context) -> None:
    """A play-off can take any number of rounds, and must not bring back a task of the game before it."""
    played = {word.task for word in game.words}
    left = [task for task in game.pile[game.tasks_used :] if task not in played]
    spares = sorted(spares_for(game, context), key=lambda task: task in played)
    game.pile[game.tasks_used :] = left + spares[: max(0, 2 * MOST_NUMBER_CARDS - len(left))]


def recycle(game: Wordforge, context: Context) -> None:
    """For a game without a last round: written tasks go under the pile, and built-in ones among the spares.

    Neither happens until half as many tasks as the built-in packs hold have been dealt since.
    """
    recent = max(len(_built_in(game, context)) // 2, 2 * MOST_NUMBER_CARDS)
    old = game.pile[: max(0, game.tasks_used - recent)]
    game.own_wordings |= {task: _STRUCK_OUT for task in old if task in game.withdrawn}
    written = [task for task in old if not is_built_in(task) and task not in game.withdrawn]
    game.pile, game.tasks_used = game.pile[len(old) :] + written, game.tasks_used - len(old)
    if (short := game.tasks_used + 2 * MOST_NUMBER_CARDS - len(game.pile)) > 0:
        game.pile += spares_for(game, context)[:short]


def give_back(game: Wordforge, memory: WordforgeMemory, context: Context) -> None:
    """Tasks and decoys that were dealt count as seen. Once all are seen, the deck starts afresh."""
    memory.drawn_tasks.pop(game.id, None)
    deck, seen = set(_deck(game, memory, context)), dict.fromkeys(memory.seen_tasks)
    for task in game.pile[: game.tasks_used]:
        if task in deck and deck <= seen.keys():
            seen = dict.fromkeys(other for other in seen if other not in deck)
        seen[task] = None
    memory.seen_tasks = [*seen][-_MOST_SEEN:]
    memory.drop_removed_tasks()
    for task in game.pile[game.tasks_used :]:
        game.own_wordings.pop(task, None)
    game.pile, game.listed_tasks = [], []


def withdraw(game: Wordforge, action: Withdraw, context: Context) -> None:
    """Erased tasks that have not been dealt make way for others from the deck."""
    spares = spares_for(game, context)
    game.withdrawn += [
        t for t in game.pile[: game.tasks_used] if t in action.tasks and t not in game.withdrawn
    ]
    for place in reversed(range(game.tasks_used, len(game.pile))):
        if game.pile[place] in action.tasks:
            del game.own_wordings[game.pile[place]]
            game.pile[place : place + 1] = [] if game.today else [spares.pop(0)]  # dawn refills a daily pile


def list_in_lobby(game: Wordforge, memory: WordforgeMemory) -> None:
    game.listed_tasks = [
        ListedTask(task.number, task.text, next(iter(game.seats_of(task.author)), None))
        for task in (reversed(memory.own_tasks) if game.settings.own_tasks else ())
    ]
    screening = game.policy.screening and game.settings.own_tasks
    game.unread_tasks = [task.number for task in memory.own_tasks if screening and not task.screened]


def listed_for(game: Wordforge, seat: Seat) -> list[ListedTask]:
    """A task that the host has yet to read is shown only to its author."""
    return [task for task in game.listed_tasks if task.author == seat or task.number not in game.unread_tasks]


def on_the_page(game: Wordforge) -> list[ListedTask]:
    """The oldest unread ones, so that a new task cannot slip in among those that the host is reading."""
    return [task for task in reversed(game.listed_tasks) if task.number in game.unread_tasks][:A_PAGE]


def approve(game: Wordforge, action: ApproveTasks, context: Context) -> None:
    require(screens(game, _editor(game, context).seat))
    page = [task.number for task in on_the_page(game)]
    require(action.last in page)
    for task in part_of(context.room_memory).own_tasks:
        task.screened |= task.number in page[: page.index(action.last) + 1]


def takes_own_tasks(game: Wordforge) -> bool:
    return game.stage is Stage.LOBBY and game.settings.own_tasks


def add(game: Wordforge, action: Write, context: Context) -> None:
    author, memory = _editor(game, context), part_of(context.room_memory)
    own = {task.text: task for task in memory.own_tasks if task.author == author.account}
    gone, texts = lists.read(action, LONGEST_TASK, own, context)
    _take(author, texts, [own[text] for text in gone], context)


def cut(game: Wordforge, action: CutTask, context: Context) -> None:
    author, task = _editor(game, context), _find(action.task, context)
    require(task.author == author.account and lists.can_be_cut(task.text))
    _take(author, lists.cut(task.text), [task], context)


def _take(author: Player, texts: list[str], replaced: list[OwnTask], context: Context) -> None:
    assert author.account is not None
    memory = part_of(context.room_memory)
    kept = [task for task in memory.own_tasks if task not in replaced]
    room = MOST_OWN_TASKS - len(kept)
    require(room > 0 or not texts, Why.TASKS_FULL, most=MOST_OWN_TASKS)
    fitting = [text for text in texts if len(text) <= LONGEST_TASK]
    require(fitting or not texts, Why.TASK_TOO_LONG, most=LONGEST_TASK)
    new, doubles = lists.distinct(fitting, known=[task.text for task in kept])
    require(new or not texts, Why.TASKS_KNOWN)
    memory.own_tasks = kept + [OwnTask.new(text, author.account) for text in new[:room]]
    memory.drop_removed_tasks()
    if doubles:
        context.tell(Said.TASK_DOUBLED, text=doubles[0])
    if skipped := len(texts) - len(doubles) - len(new[:room]):
        context.tell(Said.TASKS_SKIPPED, count=skipped, longest=LONGEST_TASK, most=MOST_OWN_TASKS)


def drop(game: Wordforge, action: DropTask, context: Context) -> None:
    editor, task = _editor(game, context), _find(action.task, context)
    require(task.author == editor.account or screens(game, editor.seat), Why.NOT_YOUR_TASK)
    part_of(context.room_memory).discard(task.id)


def screens(game: Wordforge, seat: Seat) -> bool:
    return game.policy.screening and seat == game.host


def expel(game: Wordforge, seats: Sequence[Seat], context: Context) -> None:
    """Their tasks, and those of their packs, go from the room's memory and from this game."""
    memory = part_of(context.room_memory)
    authors = {game.players[seat].account for seat in seats if not game.players[seat].guest}
    theirs = [task.id for task in memory.own_tasks if task.author in authors]
    for task in theirs:
        memory.discard(task)
    dropped = {packed_id(text) for texts in packs.just_dropped(game, context).values() for text in texts}
    if gone := (*theirs, *dropped - _packed(game, context).keys()):
        withdraw(game, Withdraw(gone), context)
        _recall(game, [task for task in game.pile[: game.tasks_used] if task in gone], context)


def _recall(game: Wordforge, dealt: Sequence[str], context: Context) -> None:
    """A task that is still secret makes way for another. One that all have seen only loses its wording."""
    spares = spares_for(game, context)
    for task in dealt:
        if task not in game.secret_cards:
            game.own_wordings[task] = _STRUCK_OUT
            continue
        del game.own_wordings[task]
        spare = game.pile[game.pile.index(task)] = spares.pop(0)
        game.secret_cards[game.secret_cards.index(task)] = spare
        for hand in game.forging_hands.values():
            if hand.task == task:
                hand.task, hand.word, hand.draft, hand.redealt = spare, None, [], True
                if not game.today:  # which ends at dawn all the same
                    game.begin_wait(context.now)


def _find(number: int, context: Context) -> OwnTask:
    task = next((task for task in part_of(context.room_memory).own_tasks if task.number == number), None)
    if task is None:
        raise Refused(Reason.STALE)
    return task


def _editor(game: Wordforge, context: Context) -> Player:
    seat = game.require_seat(context.actor)
    require(
        takes_own_tasks(game), Reason.NO_TEXT_WANTED if game.stage is Stage.LOBBY else Reason.ALREADY_STARTED
    )
    return game.players[seat]


def _deck(game: Wordforge, memory: WordforgeMemory, context: Context) -> list[str]:
    listed = memory.own_tasks if game.settings.own_tasks else ()
    own = [task.id for task in listed if task.screened or not game.policy.screening]
    return [*_built_in(game, context), *own, *_packed(game, context)]


def _built_in(game: Wordforge, context: Context) -> list[str]:
    box, chosen = context.materials[game.language], [pack.id for pack in packs.in_use(BUILT_IN, game)]
    return [
        task
        for task in box.tasks
        if task not in box.retired_tasks
        and (ALL in chosen or (CHILDREN in chosen and task in box.childrens_tasks))
    ]


def _packed(game: Wordforge, context: Context) -> dict[str, str]:
    return {packed_id(text): text for texts in packs.own_items(game, context).values() for text in texts}


def spares_for(game: Wordforge, context: Context) -> list[str]:
    """Built-in tasks that are not in the pile, those of the chosen packs first."""
    box, chosen = context.materials[game.language], set(_built_in(game, context))
    spares = [task for task in box.tasks if task not in box.retired_tasks and task not in game.pile]
    game.chance().shuffle(spares)
    return sorted(spares, key=lambda task: task not in chosen)
