"""What a link gives access to."""

import hmac
import re
from collections.abc import Mapping
from enum import StrEnum, auto
from typing import NamedTuple

from engine.table.players import Account, Status
from tgbot.store.documents import AnyStoredGame

RESULT_SECONDS = 60 * 60  # for which the links still show the result
_LINK = re.compile(r"Bearer ([\w-]{1,24})\.([0-9a-f]{32})", re.ASCII)


class Kind(StrEnum):
    BIG_SCREEN = auto()
    INVITATION = auto()
    SEAT = auto()


class Link(NamedTuple):
    game: str
    secret: str

    @classmethod
    def from_header(cls, authorization: str) -> "Link | None":
        found = _LINK.fullmatch(authorization)
        return cls(found[1], found[2]) if found else None


class Access(NamedTuple):
    kind: Kind
    account: int = 0  # of a seat's controller


_BIG_SCREEN, _INVITATION = Access(Kind.BIG_SCREEN), Access(Kind.INVITATION)


class Standing(StrEnum):
    """Each has limits of its own, so that no crowd of one standing can shut out another."""

    ON_THE_CLOCK = auto()
    IN_THE_GAME = auto()
    GONE = auto()  # has left or was removed, and still has the seat's link
    VISITOR = auto()  # has the big screen's link or the invitation


def standing_of(stored: AnyStoredGame, access: Access) -> Standing:
    if access.kind is not Kind.SEAT:
        return Standing.VISITOR
    game = stored.game
    seats = game.seats_of(access.account)
    if stored.rules.timing.on_the_clock(game) in seats:
        return Standing.ON_THE_CLOCK
    gone = all(game.players[seat].status is Status.LEFT for seat in seats)
    return Standing.GONE if gone else Standing.IN_THE_GAME


def opener_of(stored: AnyStoredGame, address: str) -> int | str:
    """The first seat's account, not the host's, since that role can pass to any browser.

    Anyone can make up a browser and open a room with it, so there a request counts for its own address.
    """
    first = next((player.controller for player in stored.game.players), None)
    return first.account if isinstance(first, Account) else stored.room.group or address


def links_end(stored: AnyStoredGame) -> float:
    """Unless the game changes before then. For as long as it is stored, it leads on to its successor."""
    is_last = stored.over and not stored.presentation.rematch
    return stored.changed_at + (RESULT_SECONDS if is_last else stored.lifetime())


def secrets_of(stored: AnyStoredGame, now: float, only: Access | None = None) -> dict[Access, str]:
    """Of the links that work."""
    if stored.over and now > links_end(stored):
        return {}
    keys, known = stored.presentation.keys, {}
    for player in stored.game.players:
        if (account := player.controller.account) and (only is None or account == only.account):
            known[Access(Kind.SEAT, account)] = keys.seat(player)
    return known | {_BIG_SCREEN: keys.big_screen, _INVITATION: keys.invitation}


def secret_of(stored: AnyStoredGame, access: Access, now: float) -> str | None:
    return secrets_of(stored, now, access).get(access)


def access_among(known: Mapping[Access, str], secret: str) -> Access | None:
    return next((access for access, each in known.items() if hmac.compare_digest(secret, each)), None)


def access_to(stored: AnyStoredGame, secret: str, now: float) -> Access | None:
    return access_among(secrets_of(stored, now), secret)
