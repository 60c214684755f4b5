"""From a stored document to what each of its chats should show."""

import math
import zlib
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, partial

from engine.game import Stage
from engine.table.events import Reach
from engine.table.players import OUT_OF_REACH, Account, Player, Status
from locales.translator import Translator
from tgbot.chat import renderer
from tgbot.chat.outbound.display import Display
from tgbot.chat.outbound.up_to_date import Quiet, UpToDate
from tgbot.chat.renderer import Rendered
from tgbot.presentation.state import Panel
from tgbot.presentation.versions import Changes, Version
from tgbot.runtime.clock import Clock
from tgbot.scenes.compose import Composer
from tgbot.scenes.formatter import Place
from tgbot.scenes.parts import Card, QrCode
from tgbot.scenes.phone import for_phone
from tgbot.scenes.pictures import QrPicture
from tgbot.scenes.presenters import PRESENTERS
from tgbot.scenes.scene import LIVE, Scene, Urgency
from tgbot.store.documents import AnyStoredGame, Outbox
from tgbot.store.schedule import Job

# The channel whose chat may change. A private chat's channel is its id.
MAIN = "main"
_PICTURE = "picture"


@dataclass(slots=True)
class Recipient:
    chat: int
    topic: int | None
    display: Display | None  # None if it is up to date
    on_the_clock: bool = False  # it is the private chat of a player whose time is running
    version: Version | None = None  # of the game that the display shows
    look_at: float = math.inf  # when a chat that is up to date will not be any more


def of_game(
    stored: AnyStoredGame, job: Job, bot: str, table_url: str | None, clock: Clock, known: UpToDate
) -> dict[str, Recipient]:
    """The room's group, if it has one, and the private chat of each controller."""
    room, game, shown, over = stored.room, stored.game, stored.presentation, stored.over
    place = Place(bot, stored.title, shown.hears_group, room.group is not None, shown.invitation, table_url)
    displays, changes, noted = _Displays(stored, place, clock), Changes(game, shown, room), known.of(job.name)
    chats = {}

    def quiet_until(channel: str, seats: list[int], board: bool) -> float:
        record, quiet = noted.get(channel, (None, None))
        # News is reported as arrived only after a full look.
        if not quiet or over or (board and displays.settled) or record != hash(job.deliveries.get(channel)):
            return 0
        reach = changes.reach(quiet.version, seats)
        if reach <= (Reach.OWN if board else Reach.BOARD):
            noted[channel] = record, Quiet(changes.version, quiet.until, quiet.details_at)
            return quiet.until
        return min(quiet.until, quiet.details_at) if reach is Reach.DETAIL and channel == MAIN else 0

    if room.group and (until := quiet_until(MAIN, [], board=True)) > displays.now:
        chats[MAIN] = Recipient(room.group, room.topic, None, look_at=until)
    elif room.group:
        chats[MAIN] = Recipient(room.group, room.topic, _attempt(displays.of_group), version=changes.version)
    giver = None if over else stored.rules.timing.on_the_clock(game)
    hurried = None if giver is None else game.players[giver].account
    for player in game.players if stored.rules.gathering.private_screens else ():
        if not isinstance(player.controller, Account) or player.status in OUT_OF_REACH:
            continue
        channel = str(account := player.controller.account)
        until = 0 if account in shown.panels else quiet_until(channel, *displays.shown_on(player))
        if account == hurried and displays.is_left_to_a_page(player):
            chats[channel] = Recipient(account, None, None)
        elif until > displays.now:
            chats[channel] = Recipient(account, None, None, look_at=until)
        else:
            display = _attempt(partial(displays.of_phone, player))
            chats[channel] = Recipient(account, None, display, account == hurried, changes.version)
    for account, panel in shown.panels.items():
        if panel.edition and not any(game.players[seat].in_browser for seat in game.seats_of(account)):
            covered = chats.setdefault(str(account), Recipient(account, None, None))
            covered.display = _attempt(partial(displays.of_panel, account, panel, covered.display))
    return chats


class _Displays:
    def __init__(self, stored: AnyStoredGame, place: Place, clock: Clock) -> None:
        self._stored, self._shown, self._place = stored, stored.presentation, place
        self.now, self._lead = clock.now(), clock.lead
        # Pages show the last news under the result, so it is never reported as arrived, which would drop it.
        passing = [] if stored.over and stored.published else stored.game.announcements
        self.settled = [each.number for each in passing if not each.live]
        self._with_guests = {player.account for player in stored.game.players if player.guest}

    @cached_property
    def _composer(self) -> Composer:
        return Composer(PRESENTERS[self._stored.kind], self._stored.game, self._shown, self._place, self.now)

    def shown_on(self, owner: Player) -> tuple[list[int], bool]:
        """The seats whose own screens this phone shows, and whether it also goes by the board."""
        if owner.account in self._with_guests:
            return self._stored.game.seats_of(owner.account), True
        return [owner.seat], not self._place.group

    def is_left_to_a_page(self, giver: Player) -> bool:
        phone = self._shown.phones.get(giver.seat)
        return phone is not None and phone.on_page

    def of_group(self) -> Display:
        screens = self._render(self._composer.for_room(), self._shown.language)
        self._take_over_picker(screens)
        return Display(screens, self.settled, chatter=self._shown.chatter, pins=self._shown.pins)

    def of_phone(self, owner: Player) -> Display:
        gets_news = not self._stored.room.group and owner.status is not Status.LEFT
        scenes = for_phone(self._composer, owner)
        screens = self._render(scenes, owner.language)
        if scenes and (card := scenes[-1].find(Card)) and card.picture:
            # Telegram draws an emoji large only if it is the whole message.
            screens.append(Rendered(card.picture, key=_PICTURE, detail_urgency=Urgency.STEP))
        if gets_news and owner.seat == 0:
            self._take_over_picker(screens)
        return Display(
            screens,
            self.settled if gets_news else None,
            follow_up=self._stored.over or owner.status is Status.LEFT,
            chatter=self._shown.private_chatter.get(owner.seat, 0),
            typed=self._typed(owner) if self._typed(owner) or owner.account in self._with_guests else None,
        )

    def of_panel(self, account: int, panel: Panel, covered: Display | None) -> Display:
        """It is the same message as the live screen that it covers."""
        composed = self._composer.for_panel(account, panel)
        [screen], below = self._render([composed], panel.language), []
        if code := composed.find(QrCode):
            picture = QrPicture(code.url, Translator(panel.language).plain("picture-scan"))
            below = [Rendered(key=f"qr:{zlib.crc32(code.url.encode())}", picture=picture)]
        if covered is None or not covered.screens:
            return Display([screen, *below])
        *news, live = (each for each in covered.screens if each.key != _PICTURE)
        screen.edition = live.edition
        if live.key != LIVE:  # a result, which stays
            news.append(live)
        return replace(covered, screens=[*news, screen, *below], follow_up=False)

    def _typed(self, owner: Player) -> list[int]:
        phone = self._shown.phones.get(owner.seat)
        return phone.typed if phone else []

    def _take_over_picker(self, screens: list[Rendered]) -> None:
        """Only the very first board does: any later one may come after that message was deleted."""
        opens = self._stored.game.stage is Stage.LOBBY or self._place.group  # Start raises a group's edition
        for screen in screens:
            is_first = screen.key == LIVE and opens and not screen.edition
            screen.takes_over = self._shown.picker if is_first else None

    def _render(self, scenes: list[Scene], language: str) -> list[Rendered]:
        bot, messages = self._place.bot if self._place.group else "", []
        for scene in scenes:
            messages += renderer.render(scene, language, bot, self.now, self._lead)
            if (seat := scene.hints.needed_by) is not None:
                messages[-1].needed_by = self._stored.game.players[seat].account
        return messages


def _attempt(display: Callable[[], Display]) -> Display:
    """An error in one chat's screens must not hide the game from the others."""
    try:
        return display()
    except Exception as error:
        return Display([], error=error)


def of_outbox(outbox: Outbox, now: float) -> dict[str, Recipient]:
    screens = [
        Rendered(
            reply.text,
            reply.keyboard,
            reply.key,
            file=reply.file,
            urgency=Urgency.REPLY,
            detail_urgency=Urgency.STATUS if outbox.chat < 0 else Urgency.REPLY,
            cue=reply.key if reply.sound else None,
            edition=reply.edition,
            takes_over=reply.replaces,
            reply_to=reply.reply_to,
        )
        for reply in outbox.fresh(now)
    ]
    return {MAIN: Recipient(outbox.chat, outbox.topic, Display(screens, replies=True))}
