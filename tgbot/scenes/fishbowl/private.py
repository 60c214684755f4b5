"""What a Fishbowl player sees in private: their cards, and the card in hand."""

from collections.abc import Mapping, Sequence

from engine import lists, typed
from engine.fishbowl import state
from engine.fishbowl.actions import Approve, Correct, CutCard, Discard, Reject, Suggest
from engine.fishbowl.cards import newest
from engine.fishbowl.state import ClockState
from engine.fishbowl.view import OwnTurn, PlayerView, TurnView
from engine.game import Stage
from locales.text import NOTHING, Text, join
from tgbot.scenes import board as common
from tgbot.scenes.fishbowl import news, parts
from tgbot.scenes.formatter import Formatter
from tgbot.scenes.parts import EVERY_TEN_SECONDS, Bowl, Button, Card, Clock, Role, Row, Swipe
from tgbot.scenes.scene import Content, Hints, Own, Scene, Urgency

_LONGEST_LABEL = 28


def screen(fmt: Formatter, view: PlayerView) -> Scene:
    own, by_text = view.own_turn, view.settings.text
    if own and own.turn.giver == view.seat:
        if by_text:
            return _giving_by_text(fmt, view, own.turn)
        mid_turn = own.turn.pause and own.turn.started_by == view.seat and not own.short_handed
        return (
            _giving(fmt, view, own)
            if mid_turn or own.turn.clock is not ClockState.STOPPED
            else _ready(fmt, view, own)
        )
    if own and not by_text:
        return _turn_over(fmt, view, own)
    if view.to_screen:
        return _screening(fmt, view.to_screen, view.unscreened)
    if view.own_cards is not None:
        return _cards(fmt, view, view.own_cards)
    set_aside = fmt("fishbowl-cards-set-aside") if view.cards_set_aside else ""
    return Scene(
        [_seat(fmt, view), set_aside],
        hints=Hints(gist=f"seat {view.team}", urgency=Urgency.REPLY),
        own=Own(summary=_team(fmt, view)),
    )


def _seat(fmt: Formatter, view: PlayerView) -> Text:
    if not fmt.place.group:
        return _team(fmt, view)
    return (
        fmt("private-seated") if view.team is None else join([_team(fmt, view), fmt("fishbowl-follow")], " ")
    )


def _team(fmt: Formatter, view: PlayerView) -> Text:
    return (
        NOTHING
        if view.team is None
        else fmt("fishbowl-your-team", team=parts.team_name(fmt, view, view.team))
    )


def _cards(fmt: Formatter, view: PlayerView, cards: Sequence[state.Card]) -> Scene:
    share, spare = cards[: view.settings.cards], cards[view.settings.cards :]
    missing = view.settings.cards - len(share)
    cuttable = [card for card in cards if missing and lists.can_be_cut(card.text)]
    if missing:
        prompt = fmt("fishbowl-write-more" if cards else "fishbowl-write", missing=missing)
    else:
        prompt = join([fmt("fishbowl-written"), _seat(fmt, view)])
    rows: list[Row] = [
        [
            fmt.key(f"❌ {typed.shorten(card.text, _LONGEST_LABEL)}", Discard(card.id)),
            *([fmt.button("✂️", "button-cut", CutCard(card.id))] if card in cuttable else []),
        ]
        for card in cards
    ]
    suggest = [fmt.button("🎲", "button-suggest", Suggest(newest(cards)))] if missing else []
    rows.append([*([common.settings_button(fmt)] if fmt.place.group else []), *suggest])
    return Scene(
        [
            join(f"• {card.text}" for card in share),
            fmt("fishbowl-spare-cards", cards=len(share), spare=join((card.text for card in spare), " · "))
            if spare
            else "",
            fmt("fishbowl-kept-whole", text=cuttable[-1].text) if cuttable else "",
            prompt,
        ],
        rows,
        hints=Hints(
            gist=f"cards {view.stage}",
            detail_urgency=Urgency.STEP,
            cue="write" if missing and view.stage is Stage.PLAYING and not view.turns_have_begun else None,
        ),
        own=Own(content=Content.SECRET, ready=not missing, summary=_progress(fmt, view, missing)),
    )


def _progress(fmt: Formatter, view: PlayerView, missing: int) -> Text:
    if fmt.in_chat and view.stage is Stage.LOBBY and not view.own_cards:  # the lobby says it all
        return NOTHING
    if not missing and view.team is not None and not fmt.in_chat:
        return _team(fmt, view)
    return fmt("fishbowl-cards-to-write", missing=missing)


def _screening(fmt: Formatter, cards: Mapping[int, str], unscreened: int) -> Scene:
    rows = [
        [fmt.key(f"❌ {typed.shorten(text, _LONGEST_LABEL)}", Reject(card))] for card, text in cards.items()
    ]
    label = "button-approve" if unscreened == len(cards) else "button-approve-these"
    return Scene(
        [
            fmt("fishbowl-screen-cards"),
            [f"• {text}" for text in cards.values() if len(text) > _LONGEST_LABEL],
            fmt("screening-more", count=unscreened - len(cards)) if unscreened > len(cards) else "",
        ],
        [*rows, [fmt.button("🆗", label, Approve([*cards][-1]), Role.PRIMARY)]],
        hints=Hints(gist="screening", detail_urgency=Urgency.STEP, cue="screening"),
        own=Own(content=Content.SECRET),
    )


def _ready(fmt: Formatter, view: PlayerView, own: OwnTurn) -> Scene:
    turn, recap = own.turn, own.recap
    carried_over = recap and recap.round_over and recap.giver == view.seat
    why = news.ending(fmt, recap) if recap and carried_over else fmt("fishbowl-your-turn")
    short = own.short_handed
    tap_go = fmt("fishbowl-tap-go", seconds=parts.seconds(turn))
    return Scene(
        [
            parts.interruption(fmt, turn) if turn.pause and turn.started_by == view.seat else why,
            parts.round_rule(fmt, view.settings, own.round, own.rounds),
            fmt.here("fishbowl-short-handed") if short else tap_go,
        ],
        [
            _own_undo(fmt, own),
            [common.settings_button(fmt), *([] if short else [parts.go_button(fmt, turn)])],
        ],
        hints=Hints(
            gist=f"ready {turn.number} {turn.run}", detail_urgency=Urgency.STEP, cue=_call_to_give(view, turn)
        ),
        own=Own(summary=NOTHING if fmt.in_chat or short else tap_go),  # a chat's board says it itself
    )


def _giving(fmt: Formatter, view: PlayerView, own: OwnTurn) -> Scene:
    turn, paused = own.turn, own.turn.clock is ClockState.STOPPED
    clock = Clock(turn.ends_at, EVERY_TEN_SECONDS) if turn.clock is ClockState.RUNNING else None
    over = fmt("fishbowl-ending-time" if view.card is None else "fishbowl-last-moment")
    pile = Bowl(own.in_bowl, fmt("fishbowl-in-bowl", count=own.in_bowl))
    step = fmt("fishbowl-tap-go", seconds=parts.seconds(turn)) if paused else clock or over
    return Scene(
        [
            parts.round_rule(fmt, view.settings, own.round, own.rounds),
            "" if view.card is None else Card(NOTHING, view.card, view.picture, pile),
            [parts.interruption(fmt, turn), fmt("fishbowl-scored", count=turn.scored), step],
        ],
        _givers_keyboard(fmt, turn, fmt.button("✅", "button-correct", Correct(turn.draw), Role.SUCCESS)),
        hints=Hints(
            gist=f"ready {turn.number} {turn.run}" if paused else f"run {turn.run}",
            # "Time is up" is as urgent as a card: a last-moment ✅ has only three seconds.
            detail_urgency=Urgency.STEP if paused else Urgency.CARD,
            needed_by=view.seat if clock else None,
        ),
        own=Own(content=Content.ASKED_FOR),
    )


def _givers_keyboard(fmt: Formatter, turn: TurnView, correct: Button) -> list[Row]:
    """Each button keeps its place for the whole turn, and ⏸ has the place of the ▶️ that began it."""
    paused = turn.clock is ClockState.STOPPED
    passes = [button._replace(swipe=Swipe.LEFT) for button in parts.pass_buttons(fmt, turn)]
    return [
        [common.settings_button(fmt) if paused else correct._replace(swipe=Swipe.RIGHT)],
        [parts.undo_button(fmt, turn), *passes],
        [
            parts.foul_button(fmt, turn),
            parts.go_button(fmt, turn) if paused else parts.pause_button(fmt, turn),
        ],
    ]


def _giving_by_text(fmt: Formatter, view: PlayerView, turn: TurnView) -> Scene:
    under_way = turn.clock is not ClockState.STOPPED or turn.pause
    return Scene(
        [fmt("fishbowl-your-turn-by-text")],
        _givers_keyboard(fmt, turn, parts.accept_button(fmt, turn)) if under_way else (),
        hints=Hints(gist=f"turn {turn.number}", detail_urgency=Urgency.STEP, cue=_call_to_give(view, turn)),
    )


def _turn_over(fmt: Formatter, view: PlayerView, own: OwnTurn) -> Scene:
    turn, recap, undo = own.turn, own.recap, _own_undo(fmt, own)
    return Scene(
        [
            news.ending(fmt, recap) if recap and recap.caller is not None else "",
            _seat(fmt, view),
            fmt("fishbowl-may-undo") if undo else "",
        ],
        [undo, [common.settings_button(fmt)]],
        hints=Hints(
            gist=f"seat {view.team} {turn.number}",
            # Only a foul is news to the giver. Otherwise this can merge with the screen after it.
            urgency=Urgency.STEP if recap and recap.caller is not None else Urgency.TIDYING,
            detail_urgency=Urgency.TIDYING,
        ),
        own=Own(summary=_team(fmt, view)),
    )


def _call_to_give(view: PlayerView, turn: TurnView) -> str | None:
    """A giver hears a sound once, and not again for each stop of the clock in their own turn."""
    fresh = turn.clock is ClockState.STOPPED and turn.started_by != view.seat
    return f"giver:{turn.appointment}" if fresh else None


def _own_undo(fmt: Formatter, own: OwnTurn) -> list[Button]:
    return parts.undo_buttons(fmt, own.turn) if own.may_undo else []
