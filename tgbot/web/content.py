"""What each kind of page shows of a game now."""

from functools import cache, cached_property
from typing import NamedTuple

from engine.game import Stage
from engine.table import waiting
from engine.table.events import Reach
from engine.table.players import Player, Seat, Status
from locales.translator import Translator
from tgbot.presentation.households import seats_on
from tgbot.presentation.state import MENU, Phone
from tgbot.presentation.versions import Changes, Version
from tgbot.scenes import panels
from tgbot.scenes.board import INVITATION
from tgbot.scenes.compose import Composer
from tgbot.scenes.formatter import JOIN, Medium, Place, private_url
from tgbot.scenes.parts import QrCode
from tgbot.scenes.phone import for_phone
from tgbot.scenes.pictures import Picture
from tgbot.scenes.presenters import PRESENTERS
from tgbot.scenes.replies.start import Where
from tgbot.scenes.scene import LIVE, Content, Scene
from tgbot.scenes.show.parts import Show
from tgbot.store.documents import AnyStoredGame
from tgbot.web.access import Access, Kind
from tgbot.web.labels import labels
from tgbot.web.renderer import Json, Update, render
from tgbot.web.show import for_phones, render_show

_BLANK = render(Scene())
_DEAD_END = "dead end"  # in place of a panel: the game is over, and this reader has nothing to tap


@cache
def _title(kind: str, language: str) -> str:
    return f"{PRESENTERS[kind].symbol} {Translator(language).plain(f'game-{kind}')}"


class _Drawn(NamedTuple):
    version: Version
    board: Scene
    page: Json


Drawn = dict[int, _Drawn]
"""By account: each seat's page as it was last composed."""


class Contents:
    """For one version of a game, and all the pages that have it open. `drawn` outlives the version."""

    def __init__(
        self, stored: AnyStoredGame, table_url: str, now: float, bot: str = "", drawn: Drawn | None = None
    ) -> None:
        self._stored, self._table_url, self._now, self._bot = stored, table_url, now, bot
        self._drawn = {} if drawn is None else drawn
        self._presenter = PRESENTERS[stored.kind]
        self._phones_shows: dict[str, Json] = {}
        self._boards: dict[str, Scene] = {}
        self._updates: dict[Scene, Update] = {}  # from each earlier board
        explains = now < stored.presentation.explains_until  # which ends with no event
        self.changes = Changes(stored.game, stored.presentation, (stored.room, explains))

    def is_same_as(self, other: "Contents") -> bool:
        return self._stored is other._stored and self.changes.version == other.changes.version

    def of(self, access: Access, browser_language: str) -> Json:
        if rematch := self._stored.presentation.rematch:
            return {"moved": rematch}
        match access.kind:
            case Kind.BIG_SCREEN:
                return self._big_screen
            case Kind.INVITATION:
                return self._invitation(browser_language)
        return self._seat(access.account)

    def picture(self, account: int) -> Picture | None:
        """Of the result, in this player's language."""
        game = self._stored.game
        scenes = (
            self._seats.for_room(game.players[game.seats_of(account)[0]].language)
            if self._stored.over
            else []
        )
        return next((scene.picture for scene in scenes if scene.picture), None)

    def differs(self, access: Access, drawn: Version | None) -> bool:
        """Whether a page that was drawn at that version may show something else now."""
        return self.changes.reach(drawn, self._stored.game.seats_of(access.account)) > Reach.OWN

    @cached_property
    def _big_screen(self) -> Json:
        page = self._page(Kind.BIG_SCREEN, self._stored.presentation.language, [_BLANK])
        return page | {"show": render_show(self._show)}

    @cached_property
    def _stage(self) -> Composer:
        return self._seats.at(self._place(Medium.BIG_SCREEN))

    @cached_property
    def _show(self) -> Show:
        shown, url = self._stored.presentation, self._stage.invitation()
        way_in = (
            QrCode(url, shown.code or "", self._stage.place.address) if url and not self._by_chat else None
        )
        return self._stage.for_big_screen(shown.language, way_in)

    def _show_on_phones(self, language: str) -> Json:
        """The reveal and the podium. In a room with a big screen, only which of them that is `telling`."""
        stored = self._stored
        if stored.game.stage is Stage.LOBBY or stored.rules.timing.on_the_clock(stored.game) is not None:
            return {}
        if language not in self._phones_shows:
            whole = self._show if stored.presentation.has_big_screen else self._stage.for_big_screen(language)
            show = for_phones(whole)
            told = [*show.interludes, *show.standing]
            self._phones_shows[language] = (
                {"telling": told[-1].id if told else None}
                if stored.presentation.has_big_screen
                else {"show": render_show(show)}
            )
        return self._phones_shows[language]

    def _invitation(self, language: str) -> Json:
        t, over = Translator(language), self._stored.over
        refusal = t("page-over" if over else "refused-browser_cannot_hear")
        text = refusal if over or self._by_chat else t(f"pitch-{self._stored.kind}")
        page = self._page(Kind.INVITATION, language, [render(Scene([text]))])
        shown, ways = self._stored.presentation, {}
        if self._bot and shown.invitation and not over:
            ways[t.plain("page-in-telegram")] = private_url(self._bot, JOIN + shown.invitation)
        ways |= self._way_to_big_screen(t)
        return page | {"joins": not (over or self._by_chat), "ways": ways}

    def _way_to_big_screen(self, t: Translator) -> dict[str, str]:
        link = f"#{self._stored.game.id}.{self._stored.presentation.keys.big_screen}"
        return {f"📺 {t.plain('page-big-screen')}": link}

    def _seat(self, account: int) -> Json:
        seats = self._stored.game.seats_of(account)
        owner, drawn = self._stored.game.players[seats[0]], self._drawn.get(account)
        board, page = self._board(owner.language), None
        if drawn and self.changes.reach(drawn.version, seats) <= Reach.DETAIL:
            page = self._with_new_details(drawn, board)
        page = page or self._compose(account, owner)
        self._drawn[account] = _Drawn(self.changes.version, board, page)
        serial = [*self._stored.presentation.serials.get(owner.seat, ())]
        # The show asks for taps, and whoever has left has none of those buttons.
        show = {} if owner.status is Status.LEFT else self._show_on_phones(owner.language)
        return page | {"serial": serial} | show

    def _board(self, language: str) -> Scene:
        if language not in self._boards:
            room = self._seats.for_room(language)
            self._boards[language] = next((each for each in room if each.id == LIVE), Scene())
        return self._boards[language]

    def _with_new_details(self, drawn: _Drawn, board: Scene) -> Json | None:
        if drawn.board is board:
            return drawn.page
        if drawn.board not in self._updates:
            self._updates[drawn.board] = Update(drawn.board, board)
        *news, live = drawn.page["screens"]
        updated = self._updates[drawn.board].of(live)
        return updated and drawn.page | {"screens": [*news, updated]}

    def _compose(self, account: int, owner: Player) -> Json:
        game, shown = self._stored.game, self._stored.presentation
        screens = self._current(for_phone(self._seats, owner))
        if panel := shown.panels.get(account):
            screens = [self._seats.for_panel(account, panel)]
            types = panels.prompt_of(self._presenter, panel) is not None
        else:
            types = owner.status is not Status.LEFT and self._wants_text(account, screens[-1])
        page = self._page(Kind.SEAT, owner.language, [*map(render, screens)])
        is_dead_end = self._stored.over and not any(screen.buttons for screen in screens)
        ways = self._ways(owner, panel.name if panel else _DEAD_END) if panel or is_dead_end else {}
        holder = game.players[self._in_hands_of(owner)]
        own = {
            "name": holder.name,
            "look": holder.figure,
            "move": self._has_move(account),
        }
        return page | own | {"types": types, "ways": ways}

    def _in_hands_of(self, owner: Player) -> Seat:
        """Who has a shared phone, or should have it next."""
        holder = self._stored.presentation.phones.get(owner.seat, Phone()).holder
        return next(s for s in (holder, self._seats.seats_on_phone(owner)[1], owner.seat) if s is not None)

    def _has_move(self, account: int) -> bool:
        game, rules = self._stored.game, self._stored.rules
        awaited = waiting.awaited_seats(rules, game) if game.stage is Stage.PLAYING else ()
        return not self._stored.over and any(
            seat in awaited or rules.input.is_busy(game, seat) for seat in seats_on(game, account)
        )

    def _ways(self, owner: Player, panel: str) -> dict[str, str]:
        """A panel's links to other pages. What a chat has commands for is on the start page."""
        t = Translator(owner.language)
        if panel == INVITATION:
            return self._way_to_big_screen(t)
        ways = {
            MENU: {f"🏠 {t.plain('button-more')}": Where.HOME},
            _DEAD_END: {f"🏠 {t.plain('page-new-game')}": Where.HOME},
            "lists": {
                f"📎 {t.plain('page-file')}": Where.UPLOAD,
                f"🗂 {t.plain('button-pack-list')}": Where.PACKS,
            },
        }
        return {label: f"start.html#{to}" for label, to in ways.get(panel, {}).items() if owner.in_browser}

    def _wants_text(self, account: int, live: Scene) -> bool:
        game, rules = self._stored.game, self._stored.rules
        if live.own.content is not Content.SECRET and game.stage is not Stage.LOBBY:
            return False
        holder = self._stored.presentation.phones.get(game.seats_of(account)[0], Phone()).holder
        return any(
            rules.input.wants_text(game, seat)
            for seat in (seats_on(game, account) if holder is None else [holder])
        )

    def _current(self, screens: list[Scene]) -> list[Scene]:
        """A page has no history to scroll through, so it leaves out news that is settled, and pictures."""
        live = {each.number for each in self._stored.game.announcements if each.live or self._stored.over}
        return [
            screen for screen in screens if not screen.picture and screen.hints.announcement in (None, *live)
        ]

    def _page(self, kind: Kind, language: str, screens: list[Json]) -> Json:
        return {
            "kind": kind,
            "stage": self._stored.game.stage,
            "title": _title(self._stored.kind, language),
            "room": self._stored.title,
            "labels": labels(language),
            "screens": screens,
        }

    @property
    def _by_chat(self) -> bool:
        return self._stored.rules.is_played_in_chat(self._stored.game)

    @cached_property
    def _seats(self) -> Composer:
        stored = self._stored
        return Composer(
            self._presenter, stored.game, stored.presentation, self._place(Medium.PAGE), self._now
        )

    def _place(self, medium: Medium) -> Place:
        title, in_group = self._stored.title, self._stored.room.group is not None
        token = self._stored.presentation.invitation
        return Place(self._bot, title, True, False, token, self._table_url, medium, beside_group=in_group)
