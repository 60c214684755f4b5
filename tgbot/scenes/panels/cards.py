"""🗂: where the cards or tasks come from."""

from engine.actions import ChoosePack, LetWrite, UsePack
from tgbot.lists.limits import LONGEST_ITEM, by_length
from tgbot.presentation.actions import PlayPasted
from tgbot.scenes.formatter import Formatter
from tgbot.scenes.parts import Role, rows_of
from tgbot.scenes.presenter import AnyGroupView, Reader
from tgbot.scenes.scene import Scene

_PACKS_A_PAGE = 10
_EXAMPLES = 3


def choice(fmt: Formatter, _: AnyGroupView, reader: Reader) -> Scene:
    shared, built_in = fmt.shared, reader.presenter.rules.setup.packs
    chosen = [] if shared.written else [pack.id for pack in shared.packs]
    ready = [name for name in chosen if name in built_in]
    write = fmt.button("📝", "button-we-write", LetWrite()).chosen(shared.written)
    sources = [fmt.button("📦", "button-ready-made", UsePack([*ready, *built_in][0])).chosen(bool(ready))]
    if reader.panel.admin or not shared.policy.packs_only:
        sources.append(fmt.to_panel("📃", "button-my-list", "lists").chosen(ready != chosen))
    packs = [
        fmt.key(fmt.plain(f"button-pack-{name}"), UsePack(name)).chosen(name in chosen) for name in built_in
    ]
    return Scene(
        [fmt(f"panel-packs-{shared.kind}")],
        [
            [] if shared.policy.packs_only else [write],
            sources,
            *rows_of(packs if ready else [], 2),
            [fmt.to_panel("➕", "button-more-packs", "more")] if chosen else [],
        ],
    )


def own_lists(fmt: Formatter, _: AnyGroupView, reader: Reader) -> Scene:
    chosen = [] if fmt.shared.written else [pack.id for pack in fmt.shared.packs]
    shown, turns = fmt.paged(reader.panel.packs, _PACKS_A_PAGE)
    picks = [fmt.key(f"📃 {entry.name}", UsePack(entry.id)).chosen(entry.id in chosen) for entry in shown]
    return Scene([fmt("panel-lists", count=len(shown))], [*rows_of(picks, 2), turns])


def more(fmt: Formatter, _: AnyGroupView, reader: Reader) -> Scene:
    chosen = [pack.id for pack in fmt.shared.packs]
    names = {name: fmt.plain(f"button-pack-{name}") for name in reader.presenter.rules.setup.packs}
    names |= {each.id: f"📃 {each.name}" for each in fmt.shared.packs if not each.built_in}
    names |= {each.id: f"📃 {each.name}" for each in reader.panel.packs}
    shown, turns = fmt.paged([*names], _PACKS_A_PAGE)
    picks = [
        fmt.key(names[pack], ChoosePack(pack, pack not in chosen)).chosen(pack in chosen) for pack in shown
    ]
    return Scene([fmt("panel-more-packs")], [*rows_of(picks, 2), turns])


def pasted(fmt: Formatter, _: AnyGroupView, reader: Reader) -> Scene:
    items, too_long = by_length(reader.panel.pasted)
    play = fmt.button("📃", "button-play-with", PlayPasted(len(items)), Role.PRIMARY, count=len(items))
    return Scene(
        [
            [fmt("panel-pasted", count=len(items)), *(f"• {item}" for item in items[:_EXAMPLES])],
            fmt("panel-pasted-too-long", count=len(too_long), longest=LONGEST_ITEM) if too_long else "",
        ],
        [[play] if items else []],
    )
