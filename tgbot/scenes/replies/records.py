"""The replies of /stats."""

from collections.abc import Mapping

from engine import catalog
from engine.memory import Memory, Record, Tally
from locales.text import Text, join, paragraphs
from locales.translator import Translator
from tgbot.scenes.replies import Reply
from tgbot.scenes.result import places

LEADERBOARD_LENGTH = 15


def leaderboard(t: Translator, memory: Memory) -> Reply:
    lines = _ranking(t, memory.records)
    shared = paragraphs(t("stats-title"), lines, t("stats-legend")) if lines else ""
    apart = [
        paragraphs(t("stats-title-apart", game=t.plain(f"game-{kind}")), _ranking(t, records))
        for kind, records in catalog.records_apart(memory).items()
    ]
    return Reply(paragraphs(shared, *apart) if shared or apart else t("stats-empty"))


def _ranking(t: Translator, kept: Mapping[int, Record]) -> Text:
    played = [record for record in kept.values() if record.total.played]
    records = sorted(played, key=lambda record: record.total.merit, reverse=True)[:LEADERBOARD_LENGTH]
    lines = [
        t("stats-line", place=place, name=record.name, **record.total.model_dump())
        for place, record in zip(places([record.total.merit for record in records]), records, strict=True)
    ]
    return join(lines)


def own_record(t: Translator, tallies: Mapping[str, Tally], private_room: Memory | None) -> Reply:
    """With the leaderboard of the private room that they played in last, which has no chat of its own."""
    lines = [t(f"stats-own-{kind}", **tally.model_dump()) for kind, tally in tallies.items()]
    own = paragraphs(t("stats-own-title"), *lines) if lines else t("stats-own-empty")
    if private_room is None or sum(each.total.played > 0 for each in private_room.records.values()) < 2:
        return Reply(own)
    return Reply(paragraphs(own, t("stats-private-room"), _ranking(t, private_room.records)))
