"""What a Fishbowl player sees in private: their cards, and the card in hand."""

from collections.abc import Sequence

from engine import typed
from engine.fishbowl.actions import Correct, Discard, Suggest
from engine.fishbowl.cards import newest
from engine.fishbowl.state import Card, Clock
from engine.fishbowl.view import PlayerView, TurnView
from engine.game import Stage
from locales.translator import join
from tgbot.screens.fishbowl import parts
from tgbot.screens.pen import Pen
from tgbot.screens.screen import Screen


def screens(pen: Pen, view: PlayerView) -> list[Screen]:
    seat = _seat(pen, view) if view.own_cards is None else _cards(pen, view, view.own_cards)
    turn = view.group.turn
    if turn and turn.giver == view.seat:
        return [seat, _giving(pen, view, turn)]
    if turn and turn.last_giver == view.seat and not view.group.table.settings.text:
        text = pen.private(pen("fishbowl-turn-over"), pen("fishbowl-may-undo"))
        undo = [[parts.undo_button(pen, turn)]]
        return [seat, Screen(f"turn:{turn.last_number}", text, undo, afterwards=_turn_over(pen))]
    return [seat]


def _seat(pen: Pen, view: PlayerView) -> Screen:
    if view.team is None:
        return Screen("seat", pen.private(pen("private-seated")))
    return Screen("seat", pen.private(pen("fishbowl-your-team", team=parts.team_name(pen, view.team))))


def _cards(pen: Pen, view: PlayerView, cards: Sequence[Card]) -> Screen:
    missing = view.group.table.settings.cards - len(cards)
    in_lobby = view.group.table.stage is Stage.LOBBY
    if missing:
        prompt = pen("fishbowl-write-more" if cards else "fishbowl-write", missing=missing)
    else:
        prompt = join([pen("fishbowl-written"), pen("private-seated" if in_lobby else "private-watch-group")])
    discards = [[pen.key(f"❌ {typed.shorten(card.text, 28)}", Discard(card.id))] for card in cards]
    return Screen(
        key="seat",
        text=pen.private(join(f"📝 {card.text}" for card in cards), prompt),
        keyboard=[*discards, [pen.button("🎲", "button-suggest", Suggest(newest([*cards])))]],
    )


def _giving(pen: Pen, view: PlayerView, turn: TurnView) -> Screen:
    screen = Screen(f"turn:{turn.number}", afterwards=_turn_over(pen))
    rule = parts.round_rule(pen, view.group)
    if view.group.table.settings.text:
        screen.text, screen.afterwards = pen.private(pen("fishbowl-your-turn-by-text")), None
    elif turn.clock is Clock.STOPPED:
        why = pen(f"fishbowl-paused-{turn.pause}") if turn.pause else pen("fishbowl-your-turn")
        short = view.group.short_handed
        ready = pen("fishbowl-short-handed") if short else pen("fishbowl-tap-go", seconds=parts.seconds(turn))
        undo = [[parts.undo_button(pen, turn)]] if turn.last_giver == view.seat else []
        screen.text, screen.keyboard = pen.private(why, rule, ready), [[parts.go_button(pen, turn)], *undo]
    else:
        running = turn.clock is Clock.RUNNING
        screen.text = pen.private(
            rule,
            "" if view.card is None else pen("fishbowl-card", card=view.card),
            join(
                [
                    pen("fishbowl-scored", count=turn.scored),
                    parts.time_left(pen, turn) if running else pen("fishbowl-last-moment"),
                ]
            ),
        )
        screen.keyboard = [
            [pen.button("✅", "button-correct", Correct(turn.draw), "success")],
            [parts.undo_button(pen, turn), *parts.pass_buttons(pen, turn), parts.pause_button(pen, turn)],
            [parts.foul_button(pen, turn)],
        ]
        screen.needed_by = view.group.table.players[view.seat].account if running else None
    return screen


def _turn_over(pen: Pen) -> str:
    return pen.private(pen("fishbowl-turn-over"))
