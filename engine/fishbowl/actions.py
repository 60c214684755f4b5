"""What players do in Fishbowl, and what the rules say back."""

from enum import auto

from engine.actions import (
    Afterthought,
    Arrangement,
    Correction,
    HostTap,
    Need,
    Preparation,
    Report,
    Submission,
    Tap,
)
from engine.notices import Refusal, Remark
from engine.table.events import Happening


class Suggest(Tap):
    NEEDS = Need.LOBBY_MEMORY | Need.PACKS

    after: int  # the player's newest card, so that a double tap adds one


class Discard(Tap):
    card: int


class CutCard(Tap):
    card: int


class Reject(Tap):
    """The host, screening the cards, keeps one out of the bowl."""

    card: int


class Approve(Submission):
    """The host lets through the cards that their screen showed."""

    last: int  # the last card on it: a ❌ brings up another, which the host may not have seen


class Redraw(Arrangement):
    NOISE = 1

    shuffle: int


class Switch(Arrangement):
    NOISE = 1

    seat: int
    team: int


class PickTeam(Tap, Preparation):
    seat: int
    team: int  # -1 leaves it to the draw


class NameTeam(Preparation):
    team: int
    name: str  # as typed


class ChooseRound(Arrangement):
    """Adds a round at the end, or takes it out."""

    name: str
    chosen: bool


class MoveRound(Arrangement):
    name: str
    place: int  # counted from 0


class WriteRound(Preparation):
    """The table's own round."""

    NEEDS = Need.MEMORY

    text: str  # as typed: its name, then its rule


class EraseRound(Report):
    """The room's own round is gone from its memory."""


class Strike(Correction):
    point: int  # its place among the game's points
    card: int  # since ↩️ can give that place to another
    struck: bool


class Go(Tap):
    run: int  # the last run of the clock
    giver: int  # whom the button asked, since a foul or a skip can pass the same run on


class Peek(Tap):
    run: int


class Correct(Tap):
    draw: int


class Pass(Tap):
    draw: int


class Foul(Tap):
    run: int


class Hold(HostTap):
    NOISE = 3

    run: int


class Undo(HostTap):
    NOISE = 3

    run: int
    call: int  # the number of the ✅, ⏭ or 🚫 that the screen shows


class Drop(HostTap):
    round: int


class ShowAuthors(Afterthought):
    pass


class Why(Refusal):
    BOWL_SEALED = auto()
    CARD_DOUBLED = auto()
    CARD_GONE = auto()
    CARD_TOO_LONG = auto()
    CARDS_COMPLETE = auto()
    CHATTER = auto()
    CLOCK_RUNNING = auto()
    LAST_CARD = auto()
    LOOK_FIRST = auto()
    NO_CARDS_WANTED = auto()
    NO_PASS_LEFT = auto()
    NOT_GIVER = auto()
    NOT_YOUR_CALL = auto()
    NOT_YOUR_PAUSE = auto()
    NOT_YOUR_TEAM = auto()
    NOT_YOUR_UNDO = auto()
    NOTHING_TO_UNDO = auto()
    ONE_ROUND = auto()
    OVERRULE_TIME = auto()
    PAUSED = auto()
    PICKS_TOO_UNEVEN = auto()
    ROUND_BEGUN = auto()
    ROUND_UNCLEAR = auto()
    ROUNDS_FULL = auto()
    TEAM_NAME_LENGTH = auto()
    TEAM_NAME_TAKEN = auto()
    TEAM_TOO_SMALL = auto()
    TIME_IS_UP = auto()
    TOO_MANY_TEAMS = auto()
    TURN_UNDER_WAY = auto()


class Said(Remark):
    CARD = auto()
    CARD_ADDED = auto()
    CARD_DOUBLED = auto()
    CARD_TOO_LONG = auto()
    CARDS_PASSED_ON = auto()
    CARDS_SPARE = auto()
    LOOK = auto()
    MEANT_FOR_SIX = auto()
    SCORED = auto()


class Did(Happening):
    CLUED = auto()
    FOULED = auto()
    LOOKED = auto()
    PASSED = auto()
    SCORED = auto()
    TIME_RAN_OUT = auto()
    TURN_BEGAN = auto()
    TURN_ENDED = auto()
