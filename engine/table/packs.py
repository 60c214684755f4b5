"""Which packs a game draws its cards or tasks from."""

from collections.abc import Mapping, Sequence

from engine.actions import ChoosePack, LetWrite, PackChanged, PackGone, UsePack
from engine.context import Actor, Context
from engine.game import AnyGame, ChosenPack
from engine.notices import Reason, Refused, require
from engine.rules import AnyRules
from engine.table.players import Seat


def in_use(built_in: Sequence[str], game: AnyGame) -> list[ChosenPack]:
    return game.packs or [ChosenPack(id=name) for name in built_in[:1]]


def own_items(game: AnyGame, context: Context) -> Mapping[str, Sequence[str]]:
    """By pack. One that has been deleted since it was chosen is left out."""
    return {pack.id: context.packs[pack.id].items for pack in game.packs if pack.id in context.packs}


def just_dropped(game: AnyGame, context: Context) -> dict[str, Sequence[str]]:
    """The items of the packs that this action has taken out of the game, by pack."""
    kept = own_items(game, context)
    return {pack_id: pack.items for pack_id, pack in context.packs.items() if pack_id not in kept}


def takes_an_admin(rules: AnyRules, game: AnyGame, action: ChoosePack, actor: Actor) -> bool:
    """A person's own pack is typed text like any other, so it is no way around what the admins have set."""
    screens_it = game.host in game.seats_of(actor.account)
    vetted = game.policy.packs_only or (game.policy.screening and not screens_it)
    return vetted and action.chosen and action.pack not in rules.setup.packs


def vets_lists(rules: AnyRules, game: AnyGame, actor: Actor) -> bool:
    """Whether the actor may bring a list of their own only if they are an admin."""
    return takes_an_admin(rules, game, UsePack(""), actor)


def choose(rules: AnyRules, game: AnyGame, action: ChoosePack, context: Context) -> None:
    game.require_host_in_lobby(context.actor)
    others = [pack for pack in in_use(rules.setup.packs, game) if pack.id != action.pack]
    require(action.chosen or others, Reason.LAST_PACK)
    game.packs = [*others, _brought(rules, game, action, context)] if action.chosen else others


def use(rules: AnyRules, game: AnyGame, action: UsePack, context: Context) -> None:
    require(action.chosen)
    choose(rules, game, action, context)
    game.packs = game.packs[-1:]
    game.settings = game.settings.model_copy(update=rules.setup.unwritten)


def let_write(rules: AnyRules, game: AnyGame, _: LetWrite, context: Context) -> None:
    """Built-in packs stay, for 🎲 and for whatever is not written."""
    game.require_host_in_lobby(context.actor)
    require(not game.policy.packs_only, Reason.PACKS_ONLY)
    game.packs = [pack for pack in game.packs if pack.built_in]
    game.settings = game.settings.model_copy(update={s: not on for s, on in rules.setup.unwritten.items()})


def are_written(rules: AnyRules, game: AnyGame) -> bool:
    return any(getattr(game.settings, setting) != on for setting, on in rules.setup.unwritten.items())


def _brought(rules: AnyRules, game: AnyGame, action: ChoosePack, context: Context) -> ChosenPack:
    if action.pack in rules.setup.packs:
        return ChosenPack(id=action.pack)
    own, actor = context.packs.get(action.pack), context.actor
    if own is None or own.kind != rules.kind:
        raise Refused(Reason.STALE)
    require(actor.admin or not takes_an_admin(rules, game, action, actor), Reason.ADMINS_PACKS_ONLY)
    return ChosenPack(
        id=action.pack, name=own.name, size=len(own.items), brought_by=actor.seat, by_admin=actor.admin
    )


def update(_: AnyRules, game: AnyGame, action: PackChanged, __: Context) -> None:
    """Also in a game that is over, whose packs a rematch takes."""
    for pack in game.packs:
        if pack.id == action.pack:
            pack.name, pack.size = action.name, action.size


def drop(_: AnyRules, game: AnyGame, action: PackGone, __: Context) -> None:
    game.packs = [pack for pack in game.packs if pack.id != action.pack]


def for_rematch(old: AnyGame, seats: Mapping[Seat, Seat]) -> list[ChosenPack]:
    """Whoever has left takes their packs along. `seats` leads from the old game's seats to the new one's."""
    return [pack for pack in old.packs if pack.built_in] + [
        pack.model_copy(update={"brought_by": seats[pack.brought_by]})
        for pack in old.packs
        if pack.brought_by is not None and pack.brought_by in seats
    ]
