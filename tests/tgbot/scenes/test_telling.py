"""Whoever an event affects is told, once, where they look."""

from collections.abc import Callable
from typing import NamedTuple

import pytest

from engine import actions
from engine.fishbowl.actions import Did as Bowl
from engine.quickfire.actions import Did as Quick
from engine.table.events import Happened, Happening
from engine.wordforge import actions as forge
from engine.wordforge.actions import Did as Forge
from tests.engine.driver import DAY
from tests.tgbot.scenes.looking import chat_of, text_of
from tests.tgbot.scenes.stories import Fishbowl, Wordforge
from tests.tgbot.scenes.test_redrawing import BOARD, named_by

ANNA, BRAM, CLEO, DIRK, EVA, FINN, GRETA, HUGO = range(8)  # in Fishbowl, Bram gives the first clues
NOBODYS_BUSINESS = (
    Happened.ATTENDED,  # only keeps the game from going idle
    Happened.HEARD,  # announcements have been delivered
    Happened.HOST_RETURNED,  # takes a line off the board
    Happened.LANGUAGE_CHANGED,  # shows in every word
    Happened.ROOM_LANGUAGE_CHANGED,  # shows in every word
    Bowl.LOOKED,  # the giver's toast has the card
    Bowl.CLUED,  # the clue is in the chat
    Quick.LOOKED,  # the giver's pop-up has the card
    Quick.CLUED,  # the clue is in the chat
)


class Case(NamedTuple):
    event: Happening
    table: Callable
    move: Callable
    told: dict  # the words for the board, and for each seat's own chat


def does(who, action):
    return lambda table: table.do(who, action)


def running(**settings):
    return Fishbowl.filled(**settings).go()


def by_text():
    table = running(text=1, passes=1)
    table.peek()
    return table


def forging():
    return Wordforge(4).start()


def revealing():
    return forging().forge().tip_all()


def offered_guest():
    table = Fishbowl(4).bring(ANNA, "Oma")
    table.do(ANNA, actions.OfferGuest(4, offered=True))
    return table


def left_before_the_reveal():
    table = revealing()
    table.do(BRAM, actions.Leave())
    return table


def crowd():
    table = Wordforge(14)
    table.do(ANNA, actions.SetOccasion("crowd", 30))
    return table.start().play_round()


def guessing_along():
    table = Wordforge(3)
    table.do(DIRK, actions.Watch())
    table.start().forge().tip(DIRK, ANNA, table.number(ANNA))
    return table.tip_all()


def challenged():
    table = Wordforge(3, slow=1).start().play_round()
    table.do(BRAM, forge.Flag(1, ANNA))
    return table


def on_holiday():
    table = Wordforge(3, slow=1).start()
    table.do(ANNA, actions.Holiday())
    return table


def daily_challenged():
    table = Wordforge(3, slow=1, daily=1).start().forge()
    table.wait(2 * DAY)
    table.do(BRAM, forge.Flag(1, ANNA))
    return table


def two_tiles(table):
    for index in (0, 1):
        table.do(ANNA, forge.Tile(table.game.deal, index))


def tip(table):
    table.tip(ANNA, BRAM, table.number(BRAM))


NEW_HOST = {BOARD: "Cleo is the host now", CLEO: "You're the host now"}
CASES = {
    "a new name": Case(Happened.CHANGED, forging, does(BRAM, actions.Rename(BRAM, "Bo")), {BOARD: "Bo,"}),
    "the last round": Case(
        Happened.CHANGED, Fishbowl.filled, does(ANNA, actions.Finish(True)), {BOARD: "ends after this round"}
    ),
    "a correction": Case(
        Happened.CORRECTED,
        running,
        does(ANNA, actions.GivePoint(1, 1, 0)),
        {BOARD: "Anna gave 🔵 Blue a point"},
    ),
    "the end": Case(
        Happened.ENDED, running, does(ANNA, actions.End()), dict.fromkeys([BOARD, FINN], "ended early")
    ),
    "a host in the lobby": Case(
        Happened.HOST_CHANGED, Fishbowl, does(ANNA, actions.HandOver(CLEO)), NEW_HOST
    ),
    "a host in play": Case(Happened.HOST_CHANGED, forging, does(ANNA, actions.HandOver(CLEO)), NEW_HOST),
    "a host during a turn": Case(
        Happened.HOST_CHANGED, running, does(ANNA, actions.HandOver(CLEO)), NEW_HOST
    ),
    "the host leaves": Case(
        Happened.HOST_CHANGED,
        forging,
        does(ANNA, actions.Leave()),
        {BOARD: "Bram is the host now", BRAM: "You're the host now", ANNA: "You've left"},
    ),
    "the words are in": Case(
        Happened.MOVED_ON, forging, Wordforge.forge, dict.fromkeys([BOARD, DIRK], "Which word is which?")
    ),
    "an occasion": Case(
        Happened.OCCASION_SET, Fishbowl, does(ANNA, actions.SetOccasion("children")), {BOARD: "With children"}
    ),
    "a reminder": Case(Happened.REMINDED, forging, Wordforge.wait_for_reminder, {CLEO: "waiting for you"}),
    "a latecomer": Case(
        Happened.SEAT_CHANGED,
        forging,
        does(EVA, actions.Join()),
        {BOARD: "Eva has joined", EVA: "You're in!"},
    ),
    "leaving a lobby": Case(
        Happened.SEAT_CHANGED, Fishbowl, does(EVA, actions.Leave()), {BOARD: "Eva has left"}
    ),
    "leaving a turn": Case(
        Happened.SEAT_CHANGED, running, does(EVA, actions.Leave()), {BOARD: "Eva has left"}
    ),
    "a removal": Case(
        Happened.SEAT_CHANGED,
        forging,
        does(ANNA, actions.Remove(DIRK)),
        {BOARD: "Dirk has left", DIRK: "has taken you out"},
    ),
    "the seats go round": Case(
        Happened.SEAT_CHANGED,
        crowd,
        Wordforge.next,
        {
            GRETA: "The seats go round: this round you guess",
            HUGO: "The seats go round: now you get to invent",
        },
    ),
    "a guest changes phones": Case(
        Happened.SEAT_REASSIGNED, offered_guest, does(BRAM, actions.TakeGuest(4)), {BRAM: "Hand the phone to"}
    ),
    "going on": Case(
        Happened.SKIPPED, lambda: forging().forge(0, 1, 2), Wordforge.go_on, {DIRK: "We went on without you"}
    ),
    "the start": Case(
        Happened.STARTED, Wordforge, Wordforge.start, {BOARD: "Round 1 of 6", DIRK: "Your tiles"}
    ),
    "a turn": Case(
        Bowl.TURN_BEGAN, Fishbowl.filled, Fishbowl.go, {BOARD: "Bram gives clues", BRAM: "Mozart"}
    ),
    "the last moment": Case(
        Bowl.TIME_RAN_OUT,
        running,
        lambda table: table.wait(table.turn.ends_at - table.now + 0.5),
        dict.fromkeys([BOARD, BRAM], "Time is up"),
    ),
    "time": Case(
        Bowl.TURN_ENDED, running, Fishbowl.run_out, {BOARD: "Time is up!", EVA: "You give the clues!"}
    ),
    "a point": Case(Bowl.SCORED, running, Fishbowl.correct, {BOARD: "Red 1", BRAM: "1 so far"}),
    "a pass": Case(Bowl.PASSED, by_text, Fishbowl.pass_card, {BOARD: "Passed."}),
    "a foul": Case(
        Bowl.FOULED, running, lambda table: table.foul(FINN), dict.fromkeys([BOARD, BRAM], "Called by Finn")
    ),
    "the referee's foul": Case(
        Bowl.FOULED, by_text, does(BRAM, actions.Say(1, "rhymes with art")), {BOARD: "“rhymes with art”"}
    ),
    "a tile": Case(Forge.DRAFTED, lambda: forging().rig(ANNA, "QQQQQQQQQ"), two_tiles, {ANNA: "QQ"}),
    "a word": Case(Forge.HANDED_IN, forging, lambda t: t.forge(ANNA), {BOARD: "for Bram", ANNA: "is in."}),
    "a tip": Case(Forge.TIPPED, lambda: forging().forge(), tip, {ANNA: "📍"}),
    "a reveal": Case(Forge.REVEALED, revealing, Wordforge.show, {BOARD: "No points for Anna"}),
    "a reveal before a leaver's": Case(
        Forge.REVEALED, left_before_the_reveal, Wordforge.show, {BOARD: "No points for Anna"}
    ),
    "a reveal for the audience": Case(
        Forge.REVEALED, guessing_along, Wordforge.show, {DIRK: "Your guesses: ✅"}
    ),
    "the end of a holiday": Case(
        Happened.MOVED_ON,
        on_holiday,
        does(ANNA, actions.Wake()),
        dict.fromkeys([BOARD, BRAM], "The game goes on"),
    ),
    "a word counts again": Case(
        Forge.STRUCK,
        challenged,
        lambda table: [table.do(CLEO, forge.Flag(1, ANNA)) for _ in range(2)],
        {BOARD: "counts again"},
    ),
    "a word of a daily game is thrown out": Case(
        Forge.STRUCK, daily_challenged, does(CLEO, forge.Flag(1, ANNA)), {ANNA: "is thrown out"}
    ),
    "a challenge": Case(
        Forge.FLAGGED, lambda: revealing().reveal_all(), does(ANNA, forge.Flag(1, BRAM)), {BOARD: ": 1 of 2"}
    ),
}


def read(table, seat, group):
    if seat is not BOARD and seat >= len(table.game.players):
        return ""
    return "\n".join(text_of(screen) for screen in chat_of(table.scene("", group=group), seat))


def test_every_kind_of_event_has_a_case_or_a_reason_to_be_silent():
    kinds = {(type(event), event) for kind in Happening.__subclasses__() for event in kind}

    assert kinds == {(type(e), e) for e in (*NOBODYS_BUSINESS, *(case.event for case in CASES.values()))}


@pytest.mark.parametrize("name", CASES)
def test_whoever_is_affected_is_told_once(name):
    event, set_up, move, told = CASES[name]
    table, happened = set_up(), []
    before = {reader: read(table, reader, group=True) for reader in told}
    last = table.game.events[-1].number
    table.apply = noting(table, happened)

    redrawn = named_by(table, lambda: move(table))

    assert event in {each.what for each in happened if each.number > last}
    assert set(told) <= redrawn
    for reader, words in told.items():
        assert (before[reader].count(words), read(table, reader, group=True).count(words)) == (0, 1), reader


@pytest.mark.parametrize(
    "name", [name for name, case in CASES.items() if case.event is Happened.HOST_CHANGED]
)
def test_in_a_private_room_the_new_host_is_told_once(name):
    _, set_up, move, _ = CASES[name]
    table = set_up()

    move(table)

    assert read(table, table.game.host, group=False).count("the host now") == 1


def noting(table, happened):
    """A game keeps only its last few events."""
    apply = table.apply

    def apply_and_note(who, action):
        notices = apply(who, action)
        happened.extend(table.game.events)
        return notices

    return apply_and_note
