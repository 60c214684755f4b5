"""Makes one planned call, and deals with what Telegram says about the chat."""

import contextlib
from collections import Counter

from telegram import Bot

from locales.translator import Translator
from tgbot.chat import outbox
from tgbot.chat.outbound import calls, records
from tgbot.chat.outbound.calls import Response, Result
from tgbot.chat.outbound.compare import MOST_REFUSALS, SECOND_TRY
from tgbot.chat.outbound.plan import PlannedCall
from tgbot.chat.outbound.up_to_date import UpToDate
from tgbot.runtime.background import back_off
from tgbot.scenes.replies import Reply
from tgbot.scenes.scene import Urgency
from tgbot.service import people, reports
from tgbot.service.alarm import Alarm
from tgbot.service.service import Service
from tgbot.service.unit_of_work import UnitOfWork
from tgbot.store.database import insist
from tgbot.store.documents import Unreadable
from tgbot.store.schedule import Job, Schedule

_LONGEST_RETRY = 15
# Nothing tells the bot that a whole group may speak again, so it keeps trying: often at first.
_SHUT_RESTS = (5, 10, 15, *[30] * 20, 300)


class Sender:
    def __init__(
        self, bot: Bot, service: Service, schedule: Schedule, alarm: Alarm, up_to_date: UpToDate
    ) -> None:
        self._alarm, self._up_to_date = alarm, up_to_date
        self._bot, self._service, self._schedule = bot, service, schedule
        self.results: Counter[str] = Counter()

    async def run(self, job: Job, planned: PlannedCall, game_id: str | None) -> None:
        clock, chat = self._service.clock, planned.claim.chat
        response = await calls.call(self._bot, chat, planned.topic, planned.change)
        self.results[response.result] += 1
        _note(planned, response, clock.now())
        # What is not recorded would be sent again.
        await insist(lambda: self._settle(job, planned, response, game_id))

    async def _settle(self, job: Job, planned: PlannedCall, response: Response, game_id: str | None) -> None:
        with contextlib.suppress(Unreadable):
            await self._heed(planned, response, game_id)
        now, again = self._service.clock.now(), planned.more or response.result is not Result.DELIVERED
        record = planned.delivery.dump()
        if planned.quiet and not again:
            self._up_to_date.note(job.name, planned.claim.channel, record, planned.quiet)
        if await self._schedule.release(job, planned.claim, record, now, again, planned.postponement):
            self._alarm.ring_by(now)

    async def _heed(self, planned: PlannedCall, response: Response, game_id: str | None) -> None:
        chat = planned.claim.chat
        if response.result is Result.FLOODED:
            await self._schedule.silence(chat, self._service.clock.now(), max(1, response.wait))
        elif response.result is Result.MOVED:
            await self._service.run(lambda uow: reports.room_moved(uow, chat, response.new_chat, game_id))
        elif response.result is Result.SHUT and chat > 0:
            await self._service.run(lambda uow: people.lose(uow, chat))
        elif response.result is Result.SHUT and game_id and planned.delivery.failures == 1:
            await self._service.run(lambda uow: _tell_host(uow, game_id))


def _note(planned: PlannedCall, response: Response, now: float) -> None:
    delivery, change = planned.delivery, planned.change
    failures, rest = delivery.failures + 1, 0.0
    match response.result:
        case Result.REFUSED if change.deletes and change.urgency is Urgency.STEP and failures < MOST_REFUSALS:
            rest = back_off(failures, _LONGEST_RETRY)  # a shared phone is cleared before it is passed on
        case Result.REFUSED if change.deletes:
            records.keep_undeletable(delivery, change)
            if change.urgency is Urgency.STEP or change.key == SECOND_TRY:
                records.note_undeleted(delivery, change, now)
        case Result.REFUSED if change.screen:
            records.note_refusal(delivery, change)
            rest = 0 if change.message else back_off(failures, _LONGEST_RETRY)
        case Result.DELIVERED | Result.SKIPPED | Result.REFUSED:
            records.record(delivery, change, response.message, now)
        case Result.GONE:
            records.lose(delivery, change)
        case Result.SHUT if change.urgency > Urgency.STEP and planned.claim.chat > 0:
            records.record(delivery, change, None, now)
        case Result.SHUT | Result.MOVED:
            rest = _SHUT_RESTS[min(failures, len(_SHUT_RESTS)) - 1]
        case Result.FAILED:
            records.note_silence(delivery, change, now)
            rest = 0 if change.urgency is Urgency.CLOCK else back_off(failures, _LONGEST_RETRY)
    if response.result is Result.DELIVERED:
        delivery.card_failed = False
    elif planned.card_for and response.result is not Result.GONE:
        delivery.card_failed = True
    delivery.leased_until = 0
    delivery.failures, delivery.rests_until = (failures, now + rest) if rest else (0, 0)


async def _tell_host(uow: UnitOfWork, game_id: str) -> None:
    stored = await uow.game(game_id)
    if stored is None or stored.over or stored.game.host is None:
        return
    host = stored.game.players[stored.game.host]
    if host.account is not None and host.seat in stored.game.seated() and not host.in_browser:
        warning = Translator(host.language)("cannot-post", group=stored.room.title)
        await outbox.post(uow, outbox.Address(host.account), Reply(warning, sound=True))
