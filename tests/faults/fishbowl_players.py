"""The chaos run's Fishbowl players, at the table and by text."""

import re
from collections import Counter, defaultdict
from itertools import zip_longest

from engine.actions import GivePoint, PlayOff
from engine.fishbowl.actions import ChooseRound, MoveRound
from engine.fishbowl.state import Passing
from tests.faults.players import Evening, holds_card
from tgbot.playground.reading import (
    TEAMS,
    card_shown,
    card_told,
    has,
    in_turn,
    line,
    lobby_of,
    newest,
    offered,
    round_shown,
    team_names,
)

# Far enough apart that no guess passes for a slip of another.
WORDS = (
    "apple", "bridge", "candle", "dolphin", "engine", "forest", "guitar",
    "helmet", "island", "jungle", "kitchen", "lantern", "mirror", "napkin",
    "orange", "pirate", "rocket", "spider",
)  # fmt: skip


class FishbowlEvening(Evening):
    COMMAND = "fishbowl"

    def __init__(self, telegram, chance, company):
        teams = chance.randint(3, 4) if company.teams else 2
        settings = {"cards": chance.randint(1, 3), "seconds": chance.choice([30, 60])}
        count = max(6, 2 * teams) + chance.randint(0, 1)
        super().__init__(telegram, chance, company, count, f"{self.COMMAND} {teams}", settings, rounds=3)
        self.teams = ["Red", "Blue", "Green", "Yellow"][:teams]
        self.cards = {}  # each with its author
        self.asked = {}  # by phone and run of the clock: who was asked to start it, by the time of asking
        self.holders = {}  # by run, the phone that showed its cards
        self.draws = {}  # by number: the round, the card, the giver and their taps on ✅

    def prepare(self):
        """On a shared phone they write in the order of their seats."""
        share = range(self.settings["cards"])
        shares = [[(p, number) for p in self.on_phone(person) for number in share] for person in self.people]
        for at_once in zip_longest(*shares):
            for player, number in filter(None, at_once):
                card = self.card_text(player, number)
                self.cards[card] = player
                self.type(player, card)
            yield

    def card_text(self, player, number):
        return f"secret {player.first_name} {number}"

    def tapped_twice(self, tap):
        if ":Correct:" in tap.data or ":Pass:" in tap.data:
            self.draws[_number(tap.data)][-1].append(tap)

    def play(self, board):
        for person in self.people:
            if not (screen := self.screen(person.chat)):
                continue
            if (giver := self._asked(person, screen)) and giver.phone is person:
                run = _number(screen.button("▶️").data) + 1
                self.asked.setdefault((person, run), {})[screen.edited_at or screen.date] = giver
                self.tap(person, screen, "▶️")
            card, luck = card_shown(screen), self.chance.random()
            self.round = max(self.round, (card and round_shown(screen)) or 0)  # or 🏁 would come before it
            if card and luck < 0.02:
                self.tap(person, screen, "🚫")
            elif card and luck < 0.6 and (tap := self.tap(person, screen, label := self.call(screen))):
                entry = (round_shown(screen), card, self._giver(person, screen), [])
                taps = self.draws.setdefault(_number(tap.data), entry)[-1]
                taps += [tap, person.tap(screen, label)] if luck < 0.05 else [tap]

    def call(self, screen):
        return "✅"

    def _asked(self, person, screen):
        """Who is to tap ▶️. Someone's own screen in a group's game does not name them."""
        if not (go := offered(screen, "▶️")) or ":Go:" not in go.data:
            return None
        named = [p for symbol in "👉🤲" for p in self.players if p.first_name in line(screen, symbol)]
        return named[0] if named else self.reader(person, screen)

    def _giver(self, person, screen):
        """A foul during a pause passes the same run on to the next team, so several may have been asked."""
        asked = self.asked[person, _number(offered(screen, "🚫").data)]
        return asked[max(asked)]

    def check_secrets(self, person, screen):
        written = [card for card in self.cards if f"• {card}" in screen.text or has(screen, f"❌ {card}")]
        assert all(self.cards[card] == self.reader(person, screen) for card in written), screen
        if holds_card(screen) and (foul := offered(screen, "🚫")):
            run = _number(foul.data)
            assert (person, run) in self.asked, screen
            assert self.holders.setdefault(run, person) is person, screen
        elif holds_card(screen):  # it could not be deleted, and has lost the buttons that name the run
            assert person in [phone for phone, _ in self.asked], screen

    def _all_cards(self):
        return {(number, card) for number in range(1, self.rounds + 1) for card in self.cards}

    def _accepted(self):
        """By round and card, the giver who won it.

        A toast can get lost. But a card that counted does not come back in that round, and one that did not
        count does, so the accepted ✅ is a card's last. Every toast that did arrive must agree with that.
        """
        tries = defaultdict(list)
        for _, (round_number, card, giver, taps) in sorted(self.draws.items()):
            tries[round_number, card].append((giver, taps))
        assert set(tries) == self._all_cards()
        for key, (*earlier, (_, last)) in tries.items():
            assert not any(_confirmed(tap) for _, taps in earlier for tap in taps), f"{key} was lost"
            assert sum(map(_confirmed, last)) <= 1, f"{key} counted twice"
            assert any(_confirmed(tap) or not tap.answered for tap in last), f"{key} counted though refused"
        return {key: attempts[-1][0] for key, attempts in tries.items()}

    def check_result(self, result):
        accepted, totals, teams = self._accepted(), {}, {}
        for team in self.teams:
            found = re.search(rf"{team} (\d+) \((.*)\)\n(.*)", result)
            teams[team] = [player for player in self.players if player.first_name in found[3].split(", ")]
            rounds = Counter(number for (number, _), giver in accepted.items() if giver in teams[team])
            totals[team] = rounds.total()
            expected = (
                str(totals[team]),
                " + ".join(str(rounds[number]) for number in range(1, self.rounds + 1)),
            )
            assert found.group(1, 2) == expected, (result, expected)
        assert sum(map(len, teams.values())) == len(self.players), result
        winners = [player for team in teams if totals[team] == max(totals.values()) for player in teams[team]]
        return winners, Counter(accepted.values())


def _confirmed(tap):
    return tap.text.startswith(("»", "✅"))


class HouseEvening(FishbowlEvening):
    """Chosen rounds, costly passes and equal turns. Then the host evens the score, and a play-off follows.

    Cards come back here, so a tap counted if its toast says so, or if the same run of the clock showed the
    next card. Where neither is known, the paper allows for both.
    """

    def __init__(self, telegram, chance, company):
        super().__init__(telegram, chance, company)
        self.settings |= {"cards": 1, "passes": Passing.COSTLY, "equal_turns": 1}
        self.passed, self.run_of = {}, {}  # by draw
        self.bonus = Counter()  # by team

    def prepare(self):
        for action in (ChooseRound("sounds", True), ChooseRound("password", False), MoveRound("sounds", 0)):
            yield from self._insist(lobby_of(self.room) or newest(self.room), action)
        yield from super().prepare()

    def call(self, screen):
        if not has(screen, "✅"):
            return "✅"
        draw = _number(screen.button("✅").data)
        self.run_of[draw] = _number(screen.button("🚫").data)
        may_pass = self.chance.random() < 0.2
        # The last card cannot be passed, which they find out by trying.
        refused = any("last card" in tap.text for tap in self.draws.get(draw, [[]])[-1])
        if refused:
            del self.draws[draw]
        self.passed[draw] = self.passed.get(draw, may_pass) and not refused
        return "⏭" if self.passed[draw] else "✅"

    def afterwards(self, lobby):
        totals = self._totals(newest(self.room, "🔁").text)
        level = dict.fromkeys(self.teams, max(totals.values()) + 1)
        for side, team in enumerate(self.teams):
            for _ in range(level[team] - totals[team]):
                yield from self.decree(lobby, GivePoint(side, 1, after=self.bonus.total()))
                self.bonus[team] += 1
        # By its score, since the game may have ended in a tie before the corrections too.
        while not (
            self.result_says("share the win")
            and all(self._totals(newest(chat, "🔁").text) == level for chat in self._rooms())
        ):
            yield
        # A lost answer can leave a spare copy of a result from before the tie, which names a winner too.
        ties = {chat.id: newest(chat, "🔁").id for chat in self._rooms()}
        yield from self.decree(lobby, PlayOff(after=0))
        while not (
            self.result_says(" wins!") and all(newest(c, "🔁").id > ties[c.id] for c in self._rooms())
        ):
            self.play(None)
            yield

    def _totals(self, result):
        return {team: int(re.search(rf"{team} (-?\d+) \(", result)[1]) for team in self.teams}

    def _counted(self, passes):
        """By giver, how many of these taps surely counted, and how many may have."""
        surely, maybe = Counter(), Counter()
        for draw, (_, _, giver, taps) in self.draws.items():
            own = [tap for tap in taps if (":Pass:" in tap.data) == passes]
            assert sum(map(_confirmed, own)) <= 1, f"draw {draw} counted twice"
            sure = any(map(_confirmed, own)) or (
                own == taps and self.run_of.get(draw + 1) == self.run_of[draw]
            )
            surely[giver] += sure
            maybe[giver] += sure or any(not tap.answered for tap in own)
        return surely, maybe

    def check_result(self, result):
        """The score is the guessed cards, less penalties, plus corrections."""
        totals, guessed, paid = self._totals(result), self._counted(False), self._counted(True)
        points, winners = {player: self.listed()[player.first_name][-1] for player in self.players}, []
        assert all(guessed[0][p] <= points[p] <= guessed[1][p] for p in self.players), (points, guessed)
        for team in self.teams:
            names = re.search(rf"{team} -?\d+ \(.*\)\n(.*)", result)[1].split(", ")
            members = [player for player in self.players if player.first_name in names]
            penalties = sum(points[player] for player in members) + self.bonus[team] - totals[team]
            least, most = (sum(each[player] for player in members) for each in paid)
            assert least <= penalties <= most, (result, team, least, most)
            winners += members if totals[team] == max(totals.values()) else []
        return winners, points


class TextEvening(FishbowlEvening):
    COMMAND = "fishbowl text"

    def __init__(self, telegram, chance, company):
        super().__init__(telegram, chance, company)
        self.settings = {"cards": chance.randint(1, 2), "text_seconds": self.settings["seconds"]}
        self.group.promote_bot()
        self.runs = {}  # by run of the clock: the round, the giver and a guesser
        self.looks = []  # the run and the tap, until its toast has been read
        self.seen = {}  # by round and card, the last run in which a giver saw it

    def card_text(self, player, number):
        return WORDS[len(self.cards)]

    def play(self, board):
        if self._guess() or board is None:
            return
        if in_turn(board):
            run = _number(board.button("👁").data)
            self._look(run, board, "👁")
        elif giver := self._asked(None, board):
            run = _number(board.button("▶️").data) + 1
            if guesser := self._teammate(giver, board):
                self.runs[run] = round_shown(board), giver, guesser
                self._look(run, board, "▶️")

    def _teammate(self, giver, board):
        """A board with many teams shows only their scores, but each player's own screen names theirs."""
        team = next((team for team in team_names(board) if giver.first_name in team), [])
        told = f"You play for {next(dot for dot in TEAMS if dot in line(board, '👉'))}"
        others = [player for player in self.players if player is not giver]
        named = [player for player in others if player.first_name in team]
        knowing = [p for p in others if any(told in message.text for message in p.phone.chat.messages)]
        return next(iter(named or knowing), None)

    def _look(self, run, board, label):
        giver = self.runs[run][1]
        if self.dares((run, label), every=3):
            self.looks.append((run, self.press(giver.phone, board, board.button(label))))

    def _guess(self):
        """Whether the giver has just seen a card. They give a clue, and their team gets it at once."""
        shown = [(run, card) for run, tap in self.looks if (card := card_told(tap))]
        self.looks = [(run, tap) for run, tap in self.looks if not tap.answered]
        for run, card in shown[-1:]:
            round_number, giver, guesser = self.runs[run]
            self.seen[round_number, card], self.round = run, max(self.round, round_number)
            giver.phone.say("🤔", self.group)
            guesser.phone.say(card, self.group)
        return bool(shown)

    def _accepted(self):
        """A card that counted does not come back in that round, so it is won by the last who saw it."""
        assert set(self.seen) == self._all_cards()
        return {key: self.runs[run][1] for key, run in self.seen.items()}


def _number(data):
    """Of the draw or the run that a button names."""
    return int(data.split(":")[2])
