"""Takes the jobs that are due, and starts the calls that their chats need."""

import contextlib
import logging

from telegram import Bot

from tgbot.chat.outbound import recipients
from tgbot.chat.outbound.plan import Plan, make_plan
from tgbot.chat.outbound.sender import Sender
from tgbot.chat.outbound.up_to_date import UpToDate
from tgbot.runtime.background import Background, back_off, keep_trying
from tgbot.service import reports
from tgbot.service.service import Service
from tgbot.service.unit_of_work import UnitOfWork
from tgbot.store.database import StoreDown
from tgbot.store.documents import AnyStoredGame, Outbox, TooNew, Unreadable
from tgbot.store.schedule import LEASE_SECONDS, Claim, Claimed, ClaimResult, Job, Postponement, Schedule

log = logging.getLogger(__name__)

_LONGEST_REST = 3600
UNDELIVERED_SECONDS = 3
_NOTICEABLE_SECONDS = 0.1  # a shorter wait in the queue is not worth a commit
_SHORTEST_RETRY, _LONGEST_RETRY = 2, 60
_BROKEN_REST_SECONDS = 600
_MOST_AT_ONCE = 400
_BATCH = 50


class Outbound:
    def __init__(self, bot: Bot, service: Service, schedule: Schedule, table_url: str | None) -> None:
        self._bot, self._service, self._clock, self._alarm = bot, service, service.clock, service.deliveries
        self._schedule, self._up_to_date, self._table_url = schedule, UpToDate(), table_url
        self.sender = Sender(bot, service, schedule, self._alarm, self._up_to_date)
        self.work = Background()
        self.forced_pauses = 0

    async def run(self) -> None:
        def pause(error: Exception, failures: int) -> float:
            if not isinstance(error, StoreDown):
                log.error("Cannot take what is due", exc_info=error)
            return back_off(failures, longest=2)

        while True:
            await keep_trying(self._take, Exception, pause)
            await self._alarm.wait(self._clock.now() + _LONGEST_REST)

    async def _take(self) -> None:
        while len(self.work) >= _MOST_AT_ONCE:
            await self.work.one_finished()
        jobs, earliest = await self._schedule.take(self._clock.now(), _BATCH)
        self._alarm.ring_by(earliest)
        for job in jobs:
            self.work.start(self._look_at(job))

    async def _look_at(self, job: Job) -> None:
        """If Redis fails halfway, the job comes due again by itself."""
        with contextlib.suppress(StoreDown):
            try:
                if not job.document:
                    await self._carry_out(job, Plan())
                elif job.name.startswith(Outbox.NAME):
                    await self._look_at_outbox(job, Outbox.parse(job.document))
                else:
                    await self._look_at_game(job, self._service.latest.read(job.name, job.document))
            except TooNew as error:
                log.warning("Leaving %s to a newer release: %s", job.name, error)
                await self._carry_out(job, Plan(look_again=[self._clock.now() + LEASE_SECONDS]))
            except StoreDown:
                raise
            except Exception as error:
                log.error("Cannot show %s", job.name, exc_info=not isinstance(error, Unreadable))
                await self._carry_out(job, Plan(look_again=[self._clock.now() + _BROKEN_REST_SECONDS]))

    async def _look_at_outbox(self, job: Job, outbox: Outbox) -> None:
        now = self._clock.now()
        await self._carry_out(
            job, make_plan(job, recipients.of_outbox(outbox, now), len(outbox.replies), now)
        )

    async def _look_at_game(self, job: Job, stored: AnyStoredGame) -> None:
        now, game_id, changed_at = self._clock.now(), stored.game.id, stored.changed_at
        if (deadline := stored.deadline) is not None and deadline <= now:
            # These screens are out of date, and the scheduler's commit will make the game due again.
            await self._carry_out(job, Plan())
            return
        plan = self._plan_game(job, stored, now)
        too_late = max([changed_at, *plan.kept_waiting.values()]) + UNDELIVERED_SECONDS
        if plan.kept_waiting:
            plan.late_at = too_late if now < too_late else now + UNDELIVERED_SECONDS
        claimed = await self._carry_out(job, plan, game_id)
        if (account := _card_yet_to_be_tried(plan, claimed)) is not None:
            if claimed.card_wait >= _NOTICEABLE_SECONDS:
                # In advance, or the turn might end while its card is in the queue.
                await self._service.run(
                    lambda uow: reports.card_delayed(uow, game_id, account, claimed.card_wait)
                )
        elif plan.kept_waiting and now >= too_late:
            await self._pause(game_id, min(plan.kept_waiting), changed_at)
        if plan.arrived:
            await self._service.run(lambda uow: reports.announcements_arrived(uow, game_id, plan.arrived))

    async def _pause(self, game_id: str, giver: int, unchanged_since: float) -> None:
        paused = False

        async def report(uow: UnitOfWork) -> None:
            nonlocal paused
            paused = await reports.card_undelivered(uow, game_id, giver, unchanged_since)

        await self._service.run(report)
        self.forced_pauses += paused

    def _plan_game(self, job: Job, stored: AnyStoredGame, now: float) -> Plan:
        """A screen that cannot be composed stays as it is. Retries grow rarer while the game is idle."""
        try:
            chats = recipients.of_game(
                stored, job, self._bot.username, self._table_url, self._clock, self._up_to_date
            )
            plan = make_plan(job, chats, stored.presentation.nudges, now)
            errors = [each.display.error for each in chats.values() if each.display and each.display.error]
        except Exception as error:
            plan, errors = Plan(), [error]
        for channel, quiet in plan.quiet.items():
            self._up_to_date.note(job.name, channel, job.deliveries.get(channel), quiet)
        if errors:
            log.error("Cannot show all of %s", job.name, exc_info=errors[0])
            plan.look_again.append(now + min(max(now - stored.changed_at, _SHORTEST_RETRY), _LONGEST_RETRY))
        return plan

    async def _carry_out(self, job: Job, plan: Plan, game_id: str | None = None) -> Claimed:
        claims = [planned.claim for planned in plan.planned_calls] + [*map(Claim.to_delete, plan.spent)]
        claimed = await self._schedule.claim(job, claims, self._clock.now(), plan.due)
        self._alarm.ring_by(claimed.due)
        self._alarm.ring_by(claimed.queue_due)
        for planned, verdict in zip(plan.planned_calls, claimed.verdicts, strict=False):
            if verdict is ClaimResult.GRANTED:
                if claimed.due and len(plan.planned_calls) == 1:
                    until = min(plan.look_again, default=None) if planned.card_for else plan.due
                    planned.postponement = Postponement(claimed.due, until)
                self.work.start(self.sender.run(job, planned, game_id))
        return claimed


def _card_yet_to_be_tried(plan: Plan, claimed: Claimed) -> int | None:
    """The account whose card waits in the bot's own queue or is just being sent: no reason to pause."""
    for planned, verdict in zip(plan.planned_calls, claimed.verdicts, strict=False):
        if planned.card_for and not planned.delivery.card_failed and verdict is not ClaimResult.DENIED:
            return planned.card_for
    return None
