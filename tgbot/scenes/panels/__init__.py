"""Panels: ⚙️ and its pages, which take the place of someone's private screen while they are open.

A panel's bottom row leads away, and nothing that does harm is done without a question (`questions.py`).
"""

from collections.abc import Callable, Mapping
from functools import partial

from engine.actions import Action, AddChildren, AddGuests, Rename
from engine.game import Occasion, Stage
from tgbot.presentation.actions import ClosePanel, PasteList
from tgbot.presentation.state import GUESTS, MENU, PASTED, QUESTION, SEATS, Panel
from tgbot.scenes.board import INVITATION
from tgbot.scenes.formatter import Formatter
from tgbot.scenes.panels import cards, menu, occasions, own, people, questions, score
from tgbot.scenes.presenter import AnyGroupView, AnyPresenter, Page, Reader
from tgbot.scenes.result import PLAY_OFF
from tgbot.scenes.scene import Scene, Urgency

_TO_CARDS, _TO_PEOPLE = ("🗂", "button-packs", "packs"), ("👥", "button-people", "people")
_setting_up = partial(Page, for_hosts=True, in_lobby=True)
_PAGES: Mapping[str, Page] = {
    MENU: Page(menu.menu, up=("👤", "button-guest", GUESTS)),
    GUESTS: Page(own.guests, prompt=lambda text, _: AddGuests(text)),
    "name": Page(own.name, prompt=lambda text, seat: Rename(seat, text)),
    "how-to-play": Page(own.how_to_play, up=None),
    SEATS: Page(own.seats, up=None),
    INVITATION: Page(own.invitation),
    "occasion": _setting_up(occasions.choice),
    Occasion.CHILDREN: _setting_up(occasions.children, prompt=lambda text, _: AddChildren(text)),
    Occasion.CROWD: _setting_up(occasions.crowd),
    "packs": _setting_up(cards.choice),
    "lists": _setting_up(cards.own_lists, prompt=lambda text, _: PasteList(text), up=_TO_CARDS),
    "more": _setting_up(cards.more, up=_TO_CARDS),
    PASTED: _setting_up(cards.pasted, prompt=lambda text, _: PasteList(text), up=None),
    "rules": Page(menu.house_rules, for_hosts=True),
    "games": _setting_up(menu.other_games),
    "finish": Page(menu.finish, for_hosts=True),
    score.PANEL: Page(score.score, for_hosts=True, after_the_result=True),
    PLAY_OFF: Page(score.play_off, after_the_result=True),
    "people": Page(people.everyone, for_hosts=True),
    "person": Page(people.person, for_hosts=True, up=_TO_PEOPLE),
    **questions.SHARED,
}


def panel(fmt: Formatter, view: AnyGroupView, reader: Reader) -> Scene:
    name, stage = reader.panel.name, fmt.shared.stage
    page = _page(reader.presenter, name)
    in_time = {Stage.LOBBY: True, Stage.PLAYING: not page.in_lobby, Stage.OVER: page.after_the_result}[stage]
    screen = page.draw(fmt, view, reader) if in_time and (reader.hosts or not page.for_hosts) else None
    if screen is None:
        page = Page(menu.afterwards, up=None) if stage is Stage.OVER else _PAGES[MENU]
        screen = (menu.afterwards if stage is Stage.OVER else menu.menu)(fmt, view, reader)
    if not (page.up is None and name.startswith(QUESTION)):
        up = [fmt.to_panel(*page.up)] if page.up else []
        screen.buttons = [*screen.buttons, [*up, fmt.button("✖️", "button-close", ClosePanel())]]
    screen.hints.gist, screen.hints.detail_urgency = f"panel {name}", Urgency.STEP
    return screen


def prompt_of(presenter: AnyPresenter, opened: Panel | None) -> Callable[[str], Action] | None:
    """If this panel asks for text: what turns that text into an action."""
    prompt = _page(presenter, opened.name).prompt if opened else None
    return (lambda text: prompt(text, opened.subject)) if prompt and opened else None


def _page(presenter: AnyPresenter, name: str) -> Page:
    return presenter.panels.get(name) or _PAGES.get(name, _PAGES[MENU])
