"""From format 1 to format 2."""

import zlib
from collections.abc import Callable
from typing import Any

Json = dict[str, Any]
# What comes of JSON that has another shape than expected.
MISFITS = (ValueError, LookupError, TypeError, AttributeError)

_LIVE_IN_A_GROUP = ("lobby", "writing", "board:", "forging:", "tipping:", "word:", "scores:")
_LIVE_IN_PRIVATE = ("seat", "turn:", "rack:", "tips:", "latecomer", "settings", "players")


def _game(stored: Json) -> None:
    """Format 2 has a room and controllers, and keeps what only a chat needs out of the game."""
    game = stored["game"]
    stored["room"] = {"id": stored.pop("chat"), "topic": stored.pop("topic"), "title": stored.pop("title")}
    stored["presentation"] = {
        "language": game.pop("group_language"),
        "board_edition": game.pop("recalls"),
        "editions": {player["seat"]: player.pop("recalls") for player in game["players"]},
        "pages": game.pop("task_pages", {}),
        "panels": {
            account: {"language": panel["language"], "edition": panel["recalls"]}
            for account, panel in game.pop("panels").items()
        },
        "nudges": stored.pop("nudges"),
        "hears_group": game.pop("hears_group"),
        "picker": stored.pop("picker"),
    }
    for player in game["players"]:
        account = player.pop("account")
        player["controller"] = None if account is None else {"account": account}
    if game["wait"]["reminded"]:
        game["wait"]["reminded_seats"] = [player["seat"] for player in game["players"]]
    (_wordforge if stored["kind"] == "wordforge" else _fishbowl)(game)


def _fishbowl(game: Json) -> None:
    game["clued_run"] = game["runs"]
    turn = game["turn"]
    if turn and (turn["clock"] != "stopped" or turn["pause"]):
        turn["started_by"] = turn["giver"]
    settings = game["settings"]
    for each in filter(None, (turn, game["undoable"] and game["undoable"]["turn"])):
        each["length"] = settings["text_seconds" if settings["text"] else "seconds"]
    if game["undoable"]:
        game["undoable"]["turn"]["started_by"] = game["undoable"]["turn"]["giver"]


def _wordforge(game: Json) -> None:
    wordings: dict[str, str] = {}

    def with_id(task: str) -> str:
        if task.startswith("+"):
            wordings[_task_id(task)] = task[1:]
        return _task_id(task)

    shown = [
        word
        for each in game["announcements"]
        if each["news"]["kind"] == "reveal"
        for word in each["news"]["words"]
    ]
    for holder in (*game["hands"].values(), *game["words"], *shown):
        holder["task"] = with_id(holder["task"])
    for tasks in ("pile", "number_cards"):
        game[tasks] = [*map(with_id, game[tasks])]
    game["own_wordings"] = wordings
    game["settings"]["quiet"] = not game["settings"]["slow"]  # a slow game keeps the deadlines that it has
    game["listed_tasks"] = [[_task_number(text), text, None] for text in game.pop("own_tasks")]


def _memory(stored: Json) -> None:
    """Wordforge's part moves to a place of its own."""
    memory = stored["memory"]
    conversions: dict[str, Callable[[Any], Any]] = {
        "own_tasks": lambda tasks: _each(tasks, lambda task: task | {"number": _task_number(task["text"])}),
        "dictionary": lambda words: _each(words, lambda word: word | {"task": _task_id(word["task"])}),
        "seen_tasks": lambda tasks: _each(tasks, _task_id),
        "drawn_tasks": lambda piles: {game: _each(pile, _task_id) for game, pile in piles.items()},
    }
    own = {
        name: _if_sound(convert, memory.pop(name)) for name, convert in conversions.items() if name in memory
    }
    memory["games"] = {"wordforge": own} if any(value not in ([], {}) for value in own.values()) else {}


def _each(values: Any, convert: Callable[[Any], Any]) -> list[Any] | None:
    return [_if_sound(convert, value) for value in values] if isinstance(values, list) else None


def _if_sound(convert: Callable[[Any], Any], value: Any) -> Any:
    """A damaged value becomes None, which validation refuses, so that it costs none of the others."""
    try:
        return convert(value)
    except MISFITS:
        return None


def _task_id(task: str) -> str:
    """In format 1, a group's own task went by its text, after a plus."""
    return f"own:{_task_number(task[1:])}" if task.startswith("+") else task


def _task_number(text: str) -> int:
    return zlib.crc32(text.encode())  # as `OwnTask.new` numbers one


def _person(person: Json) -> None:
    person["rooms"] = person.pop("groups")


def _outbox(outbox: Json) -> None:
    outbox["replies"] = outbox.pop("letters")


CONVERSIONS: dict[str, Callable[[Json], None]] = {
    "game": _game,
    "memory": _memory,
    "person": _person,
    "mail": _outbox,
}


def room_id(stored: Json) -> int:
    """Of a game in any format, without converting it."""
    return int(stored["chat"] if stored["format"] == 1 else stored["room"]["id"])


def delivery_record(delivery: Json) -> Json:
    """Each phase had a message of its own. The newest becomes the live screen, so that none is sent again."""
    screens, group = delivery.get("screens", {}), delivery["chat"] < 0
    phases = [key for key in screens if key.startswith(_LIVE_IN_A_GROUP if group else _LIVE_IN_PRIVATE)]
    sent = [
        key for key in phases if screens[key].get("message") and (screens[key].get("buttons") or not group)
    ]
    for key, screen in screens.items():
        # A recap is on the board now. Reveals and scores stay.
        recap = key.startswith("news:") and any(phase.startswith("board:") for phase in phases)
        stays = key.startswith(("word:", "scores:")) or (group and key not in phases)
        screen["passing"] = recap or (bool(phases) and not stays)
        screen.pop("afterwards", None)
    if live := max(sent, key=lambda key: screens[key]["message"], default=None):
        screens["live"] = screens.pop(live) | {"passing": True, "edition": None, "digest": None}
    return delivery | {"format": 2}
