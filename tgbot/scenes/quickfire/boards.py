"""The board stays where it is, so it is pinned once. A card costs one message and the last one's deletion."""

from engine.game import Announcement, GameSettings
from engine.quickfire.actions import Look, Swap, Take
from engine.quickfire.state import CLAIM, OPENERS_CLAIM, QUIET, Outcome
from engine.quickfire.view import GroupView
from engine.table.results import leaders
from locales.text import NOTHING, Text, join
from locales.translator import Translator
from tgbot.scenes.formatter import Formatter
from tgbot.scenes.parts import Role, Row
from tgbot.scenes.presenter import Finale
from tgbot.scenes.result import places
from tgbot.scenes.scene import Scene

SYMBOL = "⚡"
_MOST_STANDINGS = 10


def board(fmt: Formatter, view: GroupView) -> Scene:
    title = fmt("lobby-title", symbol=SYMBOL, game=fmt.game_name())
    first = NOTHING if fmt.shared.announced else _next_up(fmt, view, OPENERS_CLAIM)
    return Scene([[title, fmt("quickfire-how"), _by_reply(fmt)], first], _buttons(fmt))


def news(fmt: Formatter, view: GroupView, announcement: Announcement[Outcome]) -> list[Scene]:
    outcome = announcement.news
    told = fmt(
        "quickfire-outcome",
        kind=outcome.ending.value,
        card=outcome.card,
        giver=fmt.name(outcome.giver),
        guesser=fmt.name(outcome.guesser),
        givers=view.standings.get(outcome.giver, 0),
        guessers=0 if outcome.guesser is None else view.standings.get(outcome.guesser, 0),
    )
    why = fmt(f"fishbowl-breach-{outcome.breach}") if outcome.breach else NOTHING
    lines = [join([told, why]), join([_next_up(fmt, view, CLAIM), _by_reply(fmt)])]
    return [Scene(lines, _buttons(fmt, view.claimant is None), id=f"news:{announcement.number}")]


def _next_up(fmt: Formatter, view: GroupView, seconds: int) -> Text:
    """It stays true when someone takes the card, so that needs no call."""
    if view.claimant is None:
        return fmt("quickfire-free")
    return fmt("quickfire-claim", name=fmt.mention(view.claimant), seconds=seconds)


def _by_reply(fmt: Formatter) -> Text:
    return NOTHING if fmt.place.hears_group else fmt("quickfire-by-reply")


def _buttons(fmt: Formatter, is_free: bool = False) -> list[Row]:
    """The one that the text asks for stands out."""
    look, take = (None, Role.PRIMARY) if is_free else (Role.PRIMARY, None)
    return [
        [fmt.button("👁", "button-peek", Look(), look)],
        [fmt.button("🙋", "button-take-card", Take(), take), fmt.button("⏭", "button-swap-card", Swap())],
    ]


def finale(fmt: Formatter, view: GroupView) -> Finale:
    if not view.standings:
        return Finale(NOTHING, [fmt("quickfire-no-score")])
    best, winners = [*view.standings.items()][:_MOST_STANDINGS], leaders(view.standings)
    lines = [
        fmt("quickfire-standing", place=place, name=fmt.name(seat), points=points)
        for place, (seat, points) in zip(places([points for _, points in best]), best, strict=True)
    ]
    named = winners[:_MOST_STANDINGS]
    names = join([fmt.names(named[:-1]), fmt.names(named[-1:])], " & ")
    return Finale(
        fmt("quickfire-winner", names=names, count=len(winners)),
        [join([*lines, "…" if len(view.standings) > len(best) else ""])],
    )


def explain(t: Translator, _: GameSettings) -> Text:
    return t("quickfire-rules", seconds=CLAIM, minutes=QUIET // 60)
