"""The parts that every game's board has."""

from engine.actions import GoOn, Join, OpenPanel
from engine.game import Status
from locales.translator import Html, join
from tgbot.screens.pen import Pen
from tgbot.screens.screen import Row


def waiting_for(pen: Pen) -> Html:
    return pen("board-waiting-for", names=pen.mentions(pen.table.awaited))


def small_print(pen: Pen) -> Html:
    table = pen.table
    return join(
        [
            pen("board-anyone-may-go-on") if table.awaited and table.anyone_may_go_on else "",
            pen("board-anyone-may-host") if table.anyone_may_host else "",
            unconfirmed(pen),
        ]
    )


def unconfirmed(pen: Pen) -> str:
    reserved = pen.table.having(Status.RESERVED)
    return pen("board-unconfirmed", names=pen.mentions(reserved), count=len(reserved)) if reserved else ""


def footer(pen: Pen, private_label: str) -> list[Row]:
    return [
        [pen.private_link(private_label), pen.button("⏩", "button-go-on", GoOn(pen.table.wait))],
        [pen.button("🙋", "button-join", Join()), pen.button("⚙️", "button-players", OpenPanel())],
    ]
