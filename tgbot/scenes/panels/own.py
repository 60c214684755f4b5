"""The panels that any player has: their guests, their name, who holds their phone, and the invitation."""

from engine.actions import DismissGuest, OfferGuest, TakeGuest
from engine.table import guests as guest_rules
from engine.table.players import Change, Player, Status
from locales.text import link
from tgbot.presentation.actions import OpenPanel, Uncover
from tgbot.scenes.formatter import Formatter, share_url
from tgbot.scenes.parts import Button, QrCode, Role, Row, rows_of
from tgbot.scenes.presenter import AnyGroupView, Reader
from tgbot.scenes.scene import Scene

_GUESTS_A_PAGE = 6
_SEATS_A_PAGE = 12


def guests(fmt: Formatter, _: AnyGroupView, reader: Reader) -> Scene:
    everyone = [player for player in fmt.shared.players if player.guest]
    own = [player for player in everyone if player.seat in reader.seats]
    free = [p for p in everyone if guest_rules.is_free(p) and p not in own and p.change is not Change.DISMISS]
    shown, turns = fmt.paged([*free, *own] if reader.seats else [], _GUESTS_A_PAGE)
    seated = fmt.shared.having(Status.SEATED)
    others = any(fmt.shared.players[seat].account and seat not in reader.seats for seat in seated)
    rows: list[Row] = [
        _own_guest(fmt, guest, others)
        if guest in own
        else [fmt.button("🤝", "button-take-guest", TakeGuest(guest.seat), name=guest.name)]
        for guest in shown
    ]
    text = [fmt("panel-guests"), fmt("panel-guests-own", others=int(others)) if own else ""]
    return Scene(text, [*rows, turns])


def _own_guest(fmt: Formatter, guest: Player, others_play: bool) -> Row:
    offered = guest_rules.is_free(guest)
    label = "button-keep-guest" if offered else "button-offer-guest"
    offer = [fmt.button("🤝", label, OfferGuest(guest.seat, not offered))] if others_play else []
    return [fmt.key(f"❌ {guest.name}", DismissGuest(guest.seat)), *offer]


def seats(fmt: Formatter, _: AnyGroupView, reader: Reader) -> Scene:
    shown, turns = fmt.paged(reader.seats, _SEATS_A_PAGE)
    picks = [fmt.key(f"👁 {fmt.name(seat)}", Uncover(seat)) for seat in shown]
    return Scene([fmt("panel-seats")], [*rows_of(picks, 2), turns])


def name(fmt: Formatter, _: AnyGroupView, reader: Reader) -> Scene | None:
    if (seat := reader.panel.subject) not in reader.seats:
        return None
    shown, turns = fmt.paged([each for each in reader.seats if each != seat], _SEATS_A_PAGE)
    others = [fmt.key(f"✏️ {fmt.name(each)}", OpenPanel("name", each)) for each in shown]
    text = fmt("panel-named" if reader.panel.answered else "panel-name", name=fmt.name(seat))
    return Scene([text], [*rows_of(others, 2), turns])


def invitation(fmt: Formatter, _: AnyGroupView, reader: Reader) -> Scene | None:
    if (url := reader.invitation) is None:
        return None
    share = share_url(url, fmt.plain("invitation-text", game=fmt.game_name()))
    seated = fmt.shared.having(Status.SEATED)
    return Scene(
        [
            [fmt("panel-invitation", link=link(url), web=int(bool(fmt.place.table_url))), QrCode(url)],
            fmt("panel-code", address=fmt.place.address, code=reader.code)
            if reader.code and fmt.place.table_url
            else "",
            fmt("lobby-players", count=len(seated), names=fmt.names(seated)),
        ],
        [[Button(f"🔗 {fmt.plain('button-share')}", role=Role.PRIMARY, url=share)]],
    )


def how_to_play(fmt: Formatter, _: AnyGroupView, reader: Reader) -> Scene:
    """For a page, which has no /rules."""
    return Scene([reader.presenter.explain(fmt, fmt.shared.settings)])
