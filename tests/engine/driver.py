"""Plays a game as the bot would. People are numbers: the nth to join is person n, in seat n.

Guests and computers take the seats after those. `Table.seated` acts for any seat.
"""

from copy import copy
from dataclasses import replace
from itertools import permutations

import pytest

from engine import actions, play
from engine.actions import Need
from engine.catalog import COMPUTERS
from engine.context import Actor, Context
from engine.fishbowl import actions as bowl
from engine.fishbowl import view as bowl_view
from engine.fishbowl.rules import RULES as FISHBOWL
from engine.fishbowl.state import ClockState
from engine.game import Stage
from engine.memory import Memory
from engine.notices import Refused
from engine.quickfire import view as quick_view
from engine.quickfire.rules import RULES as QUICKFIRE
from engine.wordforge import actions as forge
from engine.wordforge import view as forge_view
from engine.wordforge.memory import OwnTask, WordforgeMemory, part_of
from engine.wordforge.rules import RULES as WORDFORGE
from engine.wordforge.state import Phase
from locales.materials import materials

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
WITH_STATUE = ("taboo", "password", "charades", "statue")

CLOCK = Actor()
ANONYMOUS_ADMIN = Actor(admin=True)


def account(number):
    return 1000 + number


def person(number, **changes):
    return replace(Actor(account(number), f"Player{number}", language="en", reachable=True), **changes)


def actor(who):
    return who if isinstance(who, Actor) else person(who)


def own(text, author=0):
    return OwnTask.new(text, author)


def memory_of(settings=None, **wordforge):
    return Memory(settings=settings or {}, games={"wordforge": WordforgeMemory(**wordforge)})


class Table:
    calendar = None

    def __init__(self, players, *, memory=None, language="en", seed=1, game_id="game", **settings):
        self.now = 1_000_000.0
        self.memory = Memory() if memory is None else memory
        self.past = {}  # the announcements that were pruned, by number
        self.game = play.open_game(self.rules, game_id, seed, language, settings, self.context(0, lobby=True))
        for number in range(1, players):
            self.do(number, actions.Join())

    def context(self, who, *, lobby):
        return Context(
            self.now, materials(), actor(who), self.memory if lobby else None, calendar=self.calendar
        )

    def apply(self, who, action):
        """Without a tick first, as while catching up after an outage."""
        stage = self.game.stage
        needs = action.NEEDS
        context = self.context(
            who, lobby=Need.MEMORY in needs or (stage is Stage.LOBBY and Need.LOBBY_MEMORY in needs)
        )
        play.apply(self.rules, self.game, action, context)
        if any(player.computer for player in self.game.players):
            play.run_computers(self.rules, COMPUTERS[self.rules.kind], self.game, context)
        if self.over and (stage is not Stage.OVER or isinstance(action, actions.PlayOff)):
            play.wind_up(self.rules, self.game, self.memory, context)
        return context.notices

    def do(self, who, action):
        self.tick()
        return self.apply(who, action)

    def refusal(self, who, action):
        """The notice of an action that must be refused and change nothing."""
        self.tick()
        before = self.snapshot()
        with pytest.raises(Refused) as refused:
            self.apply(who, action)
        assert self.snapshot() == before
        return refused.value.notice

    def why_not(self, who, action):
        return self.refusal(who, action).what

    def snapshot(self):
        return self.game.model_dump_json(warnings="error"), self.memory.model_dump_json(warnings="error")

    def tick(self):
        self.apply(CLOCK, actions.Tick())

    def wait(self, seconds):
        """Every deadline on the way is met on time."""
        until = self.now + seconds
        while (due := play.next_deadline(self.rules, self.game)) is not None and due <= until:
            self.now = max(self.now, due)
            self.tick()
        self.now = until

    def start(self):
        self.do(0, actions.Start(anyway=True))
        return self

    def go_on(self, who=ANONYMOUS_ADMIN):
        """They insist, if the rules ask whether they are sure."""
        tap = actions.GoOn(self.game.wait.number, anyway=True)
        if any(notice.popup for notice in self.do(who, tap)):
            self.do(who, tap)

    def hear_all(self):
        self.past |= {announcement.number: announcement for announcement in self.game.announcements}
        self.apply(CLOCK, actions.Heard(frozenset(self.past)))

    def news(self, kind):
        announced = self.past | {a.number: a for a in self.view.shared.announcements}
        return [a.news for a in announced.values() if a.news.kind == kind]

    def seated(self, seat):
        """Whoever has this seat."""
        return Actor(self.game.players[seat].account, language="en", reachable=True, seat=seat)

    def bring(self, who, names):
        self.do(who, actions.AddGuests(names))
        return self

    def add_computers(self, count, who=ANONYMOUS_ADMIN):
        for _ in range(count):
            self.do(who, actions.AddComputer(len(self.computers)))
        return self

    def rematch(self, who=0, same_teams=False, kind=None):
        """The table of the next game, which is of the same kind unless another is given."""
        self.do(who, actions.Rematch(same_teams, kind.rules.kind if kind else ""))
        table, context = copy(self), self.context(who, lobby=True)
        table.__class__ = kind or type(self)
        table.game = play.open_rematch(table.rules, self.game, "next", 2, "en", context, same_teams)
        table.past = {}
        return table

    @property
    def computers(self):
        return [player.seat for player in self.game.present() if player.computer]

    @property
    def names(self):
        return [self.game.name(seat) for seat in self.game.seated()]

    @property
    def view(self):
        return self.views.group_view(self.game)

    def view_of(self, seat):
        return self.views.player_view(self.game, self.view, seat)

    @property
    def awaited(self):
        return list(self.view.shared.awaited)

    @property
    def over(self):
        return self.game.stage is Stage.OVER


class FishbowlTable(Table):
    rules, views = FISHBOWL, bowl_view

    def __init__(self, players=6, **options):
        super().__init__(players, **options)

    def write(self, who, *cards):
        return self.do(who, actions.Write("\n".join(cards)))

    def ready(self, card=None):
        """Everyone writes their cards, all alike if `card` is given, and the first giver is up."""
        for seat in self.game.seated():
            self.write(self.seated(seat), *(f"secret{seat}x{n}" for n in range(self.game.settings.cards)))
        if card:
            self.game.cards = [written._replace(text=card) for written in self.game.cards]
        return self.start()

    @property
    def turn(self):
        return self.view.turn

    @property
    def giver(self):
        return self.turn.giver

    @property
    def card(self):
        return self.view_of(self.giver).card

    @property
    def mates(self):
        """The giver's teammates, the host last."""
        return sorted(set(self.view.teams[self.turn.team]) - {self.giver}, reverse=True)

    @property
    def opponents(self):
        """The other teams, the host last."""
        others = [seats for team, seats in enumerate(self.view.teams) if team != self.turn.team]
        return sorted((seat for seats in others for seat in seats), reverse=True)

    @property
    def recap(self):
        return self.news("recap")[-1]

    def go(self):
        self.wait(max(0, self.game.overrule_until - self.now))
        self.do(self.seated(self.giver), bowl.Go(self.turn.run, self.giver))
        return self

    def peek(self):
        return self.do(self.seated(self.giver), bowl.Peek(self.turn.run))

    def correct(self, times=1):
        """The cards that were scored."""
        scored = []
        for _ in range(times):
            if self.game.settings.text and self.turn.clock is ClockState.RUNNING:
                self.peek()
            scored.append(self.card)
            self.do(self.seated(self.giver), bowl.Correct(self.turn.draw))
        return scored

    def pass_card(self):
        self.do(self.giver, bowl.Pass(self.turn.draw))

    def foul(self, who=None):
        self.do(self.giver if who is None else who, bowl.Foul(self.turn.run))

    def undo(self, who=ANONYMOUS_ADMIN):
        self.do(who, bowl.Undo(self.turn.run, self.game.calls))

    def run_out(self):
        self.wait(self.turn.ends_at + 3 - self.now)

    def clear_bowl(self):
        self.go()
        return self.correct(self.view.in_bowl)

    def play_out(self):
        while not self.over:
            self.clear_bowl()
        return self


class WordforgeTable(Table):
    rules, views = WORDFORGE, forge_view

    def __init__(self, players=4, **options):
        super().__init__(players, **options)

    @property
    def remembered(self):
        return part_of(self.memory)

    def hand(self, seat):
        return self.view_of(seat).hand

    def rig(self, seat, tiles, task=None):
        """Put known tiles, and perhaps a known task, in a hand."""
        hand = self.game.hands[seat]
        hand.tiles = tiles
        if isinstance(task, OwnTask):
            self.game.own_wordings[task.id], task = task.text, task.id
        if task:
            self.game.number_cards[self.game.number_cards.index(hand.task)] = task
            hand.task = task
        return self

    def forge(self, *seats):
        """Each types the first run of five tiles that is allowed."""
        for seat in seats or self.awaited:
            for tiles in permutations(self.hand(seat).tiles, 5):
                try:
                    self.do(self.seated(seat), actions.Write("".join(tiles)))
                    break
                except Refused as refused:
                    if refused.reason.name not in ("REAL_WORD", "RESPELLED", "SHORTENED", "INITIALS"):
                        raise
        return self

    def number(self, seat):
        return self.view_of(seat).own_number

    def visit(self, seat, right=()):
        """In a daily game."""
        if self.view_of(seat).has_to_guess:
            self.lay_tips(seat, right)
            self.do(self.seated(seat), forge.TipsIn(self.game.deal))
        return self.forge(seat)

    def tip(self, seat, inventor, number):
        return self.do(self.seated(seat), forge.LayTip(self.game.deal, inventor, number))

    def lay_tips(self, seat, right=()):
        """Right on the words of the inventors in `right`, and wrong on all others."""
        others = [inventor for inventor in self.view.words if inventor != seat]
        numbers = {inventor: self.game.number_of(inventor) for inventor in others}
        hand = set(range(1, len(self.view.number_cards) + 1)) - {self.number(seat)}
        wrong = [inventor for inventor in others if inventor not in right]
        spare = sorted(hand - {numbers[inventor] for inventor in others if inventor in right})
        misses = next(
            dict(zip(wrong, cards, strict=True))
            for cards in permutations(spare, len(wrong))
            if all(numbers[inventor] != card for inventor, card in zip(wrong, cards, strict=True))
        )
        for inventor, number in (numbers | misses).items():
            self.tip(seat, inventor, number)

    def tip_all(self, right=None):
        """`right` says whose words each player gets right; the others get none."""
        for seat in self.awaited:
            self.lay_tips(seat, (right or {}).get(seat, ()))
            self.do(self.seated(seat), forge.TipsIn(self.game.deal))
        return self

    def show(self):
        self.do(self.seated(self.awaited[0]), forge.Show(self.game.deal, self.view.up_next))

    def play_round(self, right=None):
        return self.forge().tip_all(right).reveal_all()

    def reveal_all(self):
        while self.view.phase is Phase.REVEALING:
            self.show()
        return self

    def next(self):
        for seat in self.awaited:
            self.do(self.seated(seat), forge.Next(self.game.deal))
        return self

    def play_out(self, right=None):
        while not self.over:
            self.play_round(right)
            if self.view.phase is Phase.SCORES:
                self.next()
        return self

    @property
    def totals(self):
        return {score.seat: score.total for score in self.view.scores}


class QuickfireTable(Table):
    rules, views = QUICKFIRE, quick_view

    def __init__(self, **options):
        super().__init__(1, **options)

    def holding(self, card):
        """The card in hand becomes this one."""
        self.game.turn.card, self.game.turn.aliases = card, []

    def say(self, who, text):
        return self.do(who, actions.Say(1, text))
