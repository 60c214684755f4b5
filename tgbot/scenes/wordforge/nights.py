"""A slow game's quiet hours, in the lobby and on their own panel."""

from engine.actions import SetZone
from engine.wordforge.view import GroupView
from locales.text import Text
from locales.zones import city_of, likely_zones
from tgbot.scenes.formatter import Formatter
from tgbot.scenes.panels.settings import setting_row
from tgbot.scenes.parts import rows_of
from tgbot.scenes.presenter import Page, Reader
from tgbot.scenes.scene import Scene

PANEL = "nights"


def summary(fmt: Formatter, view: GroupView) -> Text:
    return fmt("wordforge-zone", city=city_of(fmt.zone, fmt.language))


def _hours(fmt: Formatter, view: GroupView) -> Text:
    settings, city = view.settings, city_of(fmt.zone, fmt.language)
    return fmt(
        "wordforge-quiet", dusk=settings.dusk, dawn=settings.dawn, city=city, quiet=int(settings.quiet)
    )


def _panel(fmt: Formatter, view: GroupView, reader: Reader) -> Scene:
    settings = {"quiet": "🌙", **({"dusk": "🌇", "dawn": "🌅"} if view.settings.quiet else {})}
    zones = [
        fmt.key(city, SetZone(zone)).chosen(zone == fmt.zone)
        for city, zone in likely_zones(fmt.shared.language).items()
    ]
    return Scene(
        [
            _hours(fmt, view),
            fmt("panel-named", name=city_of(fmt.zone, fmt.language))
            if reader.panel.answered
            else fmt("panel-nights"),
        ],
        [*(setting_row(fmt, setting, symbol) for setting, symbol in settings.items()), *rows_of(zones, 3)],
    )


PAGE = Page(_panel, True, True, lambda text, _: SetZone(text), ("🎛", "button-rules", "rules"))
