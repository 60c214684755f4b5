"""The actions that every game knows."""

import math
from dataclasses import dataclass
from enum import Flag, auto
from typing import ClassVar, NamedTuple, dataclass_transform


class Need(Flag):
    """What must be in an action's context. Most actions need none of it, which saves reading it."""

    NOTHING = 0
    PERSON = auto()  # the actor's name and language, and whether the bot can reach them
    VENUE = auto()
    MEMORY = auto()
    LOBBY_MEMORY = auto()  # the memory, but only before the game has started
    PACKS = auto()
    RIGHTS = auto()  # whether an actor who is not the host is an admin


ARRIVAL = Need.PERSON | Need.VENUE


@dataclass_transform(frozen_default=True)
class Action:
    """Something that a person or the clock does to a game. Each kind is a frozen dataclass."""

    NEEDS: ClassVar[Need] = Need.NOTHING
    # For an action that can be repeated at will: about how many of the room's messages it changes.
    NOISE: ClassVar[int] = 0

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)


class Tap(Action):
    """An action that a button may carry. Anyone can forge one, so the rules trust none of its fields."""


class Keystroke(Tap):
    """A tap that people make in quick succession on purpose, so it is never taken for a double tap."""


class Toggle(Tap):
    """A tap whose repeat takes it back or confirms it, so a double tap must count once."""


class HostTap(Tap):
    """A tap that takes a host's rights, unless the rules name others who may make it (`Input.entitled`)."""


class Preparation(Action):
    """It changes the settings or the seating, and is no move in the game."""


class Arrangement(HostTap, Preparation):
    """A preparation that takes a host's rights."""


class Submission(Tap):
    """A tap that hands something in, after which a shared phone can be passed on."""


class Afterthought(Tap):
    """A tap on a game's result, which is allowed although the game is over."""


class Report(Action):
    """Something that the game is told of, and that is no player's move: it does not count as activity."""


class Join(Tap):
    NEEDS = ARRIVAL
    NOISE = 2


class Watch(Tap):
    """Join the audience."""

    NEEDS = ARRIVAL


class SitOut(Arrangement):
    """The host runs the game without playing in it."""


class Reclaim(Action):
    """Moves a browser's seat to the actor's browser. The host has agreed to that."""

    NEEDS = ARRIVAL | Need.MEMORY

    seat: int


class HostsPage(Report):
    """The last page of a host who has no chat has closed, or one has opened."""

    is_open: bool


class Leave(Tap):
    pass


class Remove(Arrangement):
    NEEDS = Need.MEMORY | Need.PACKS | Need.VENUE

    seat: int


class Readmit(Arrangement):
    """Undoes a removal, so that they can join again."""

    NEEDS = Need.VENUE

    seat: int


class AddGuests(Preparation):
    """Seats people who have no account, on the actor's phone."""

    NEEDS = ARRIVAL
    NOISE = 1

    names: str  # as typed


class AddChildren(AddGuests):
    """Marks these players as children. Whoever has no seat yet gets one as the actor's guest."""


class MarkChild(Arrangement):
    seat: int
    child: bool


class Rename(Preparation):
    """Oneself, or one's guest."""

    NOISE = 1

    seat: int
    name: str  # as typed


class HandOver(Arrangement):
    """Makes another player the host."""

    seat: int


class DismissGuest(Tap, Preparation):
    guest: int


class OfferGuest(Tap, Preparation):
    """Lets another player take the guest over, or withdraws that."""

    guest: int
    offered: bool


class TakeGuest(Tap, Preparation):
    NEEDS = Need.PERSON

    guest: int


class AddComputer(Arrangement):
    NOISE = 1

    present: int  # how many there are already, so that a double tap adds one


class Configure(Arrangement):
    NEEDS = Need.LOBBY_MEMORY | Need.VENUE

    setting: str
    value: int


class Flip(Configure):
    """A switch on the lobby itself, which the whole room sees change."""

    NOISE = 1


class SetOccasion(Arrangement):
    NEEDS = Need.LOBBY_MEMORY | Need.VENUE

    occasion: str
    minutes: int = 0  # the time that a crowd has


class LetWrite(Arrangement):
    """The players write the cards or tasks."""

    NEEDS = Need.LOBBY_MEMORY


class ChoosePack(Arrangement):
    """Adds a pack to the game's, or takes one out."""

    NEEDS = Need.PACKS

    pack: str
    chosen: bool


class UsePack(ChoosePack):
    """Plays with this pack alone, so that nobody writes."""

    chosen: bool = True


class Adjust(Keystroke, Arrangement):
    """One choice up or down from whatever the setting is by now, since taps outrun redraws."""

    NEEDS = Need.VENUE

    setting: str
    by: int


class Start(HostTap):
    NEEDS = Need.LOBBY_MEMORY | Need.PACKS | Need.VENUE

    anyway: bool = False


class GoOn(HostTap, Toggle):
    NOISE = 1

    wait: int
    anyway: bool = False


class End(HostTap):
    pass


class Finish(Arrangement):
    """Makes this round the last, or takes that back. Between rounds the game finishes at once."""

    NOISE = 1

    early: bool


class FinishNow(HostTap):
    """With a winner, as the game stands."""


class Correction(Arrangement, Afterthought):
    """The host's last word on the score, also once there is a result."""

    NEEDS = Need.MEMORY
    NOISE = 1


class GivePoint(Correction):
    side: int
    points: int  # 1 or -1
    after: int  # how many corrections there are already, so that a double tap counts once


class PlayOff(HostTap, Afterthought):
    """Reopens a game that ended in a tie."""

    NEEDS = Need.MEMORY | Need.PACKS
    after: int  # how many there have been


class Holiday(HostTap):
    """Pauses a slow game."""

    NOISE = 2


class Wake(Tap):
    """Ends a slow game's pause or sleep."""


class SetZone(Arrangement):
    zone: str  # a zone's name or a city, as tapped or typed


class Rematch(HostTap):
    """The same people play the next game: after a result, or in place of a lobby."""

    NEEDS = ARRIVAL
    NOISE = 3

    same_teams: bool = False
    kind: str = ""  # of the next game, if it is another


class Attend(Action):
    """The actor is busy with the game without making a move, so it is not idle."""


class Earlier(NamedTuple):
    """What an edited message said before, and during which wait it was first sent."""

    text: str
    wait: int


class Write(Action):
    """Text typed in private."""

    NEEDS = Need.LOBBY_MEMORY

    text: str
    earlier: Earlier | None = None


class Say(Action):
    """Something said to the whole room; `text` is None for a sticker, a picture and the like."""

    NEEDS = Need.VENUE

    id: int  # an edit has the id of what it replaces
    text: str | None
    edited: bool = False
    sent_at: float = math.inf


class Tick(Report):
    """A deadline has passed."""


class GiveWay(Report):
    """Another game wants the room, and this one has been left lying or has no lobby."""


class Postpone(Report):
    """The bot was down for this long, and waits do not run meanwhile."""

    seconds: float


class Reached(Report):
    """The actor has written to the bot in private."""


class Lost(Report):
    """The bot can no longer reach the actor in private."""


class Undelivered(Report):
    """What the actor must see to play has not reached them."""


class Delayed(Report):
    """What the actor must see to play will be held up for this long by the bot itself."""

    seconds: float


class Heard(Report):
    """The room has had these announcements."""

    numbers: frozenset[int]


class Forget(Report):
    """The actor has asked to be forgotten."""


class PackChanged(Report):
    """A pack's owner has renamed it, or changed what it holds."""

    pack: str
    name: str
    size: int


class PackGone(Report):
    """A pack's owner has deleted it, or made it a pack for another game."""

    pack: str


class SetLanguage(Report):
    """The actor reads another language now."""

    language: str


class SetRoomLanguage(Report):
    language: str


class Policy(Report):
    """What a group's admins have chosen for its games. As an action, it replaces their earlier choice."""

    NEEDS = Need.LOBBY_MEMORY

    admins_host: bool = False  # and nobody else
    packs_only: bool = False  # players write no cards or tasks
    screening: bool = False  # the host sees what they wrote before it is played

    @property
    def vets_text(self) -> bool:
        """Whether what players write is kept from the group, or read first."""
        return self.packs_only or self.screening
