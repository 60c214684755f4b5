"""One look at a job: the next call for each chat, and when to look again."""

import contextlib
from dataclasses import dataclass, field

from tgbot.outbound import compare
from tgbot.outbound.audience import MAIN, Audience
from tgbot.outbound.compare import Step
from tgbot.screens.screen import Display
from tgbot.store.schedule import LEASE_SECONDS, Claim, Delivery, Job, Postponement


@dataclass(slots=True)
class Errand:
    claim: Claim
    topic: int | None
    step: Step
    delivery: Delivery
    more: bool  # the chat needs another look after this call
    postponement: Postponement | None = None


@dataclass(slots=True)
class Plan:
    errands: list[Errand] = field(default_factory=list)
    look_again: list[float] = field(default_factory=list)
    deadline: float | None = None  # the game's own
    loose_ends: int = 0  # chats that are owed a call, and records that have to go
    spent: list[str] = field(default_factory=list)  # channels whose record, which names an account, can go
    heard: set[int] = field(default_factory=set)  # announcements that the group has had in full
    # Players who lack a screen that they need, each with the time before which they may have had it.
    kept_waiting: dict[int, float] = field(default_factory=dict)

    @property
    def due(self) -> float | None:
        return min(filter(None, [*self.look_again, self.deadline]), default=None)


def make_plan(job: Job, audiences: dict[str, Audience], nudges: int, now: float) -> Plan:
    plan = Plan()
    for channel in {**audiences, **job.deliveries}:
        audience = audiences.get(channel) or Audience(int(channel), None, Display([]))
        delivery = _delivery(job.deliveries.get(channel), audience.chat)
        if delivery.nudges != nudges:
            compare.distrust(delivery, now)
        steps = compare.steps(audience.display, delivery)
        owed = [step.screen for step in steps if step.screen]
        if channel == MAIN:
            announced = {screen.announcement for screen in audience.display.screens}
            plan.heard = set(filter(None, announced - {screen.announcement for screen in owed}))
        for step in steps:
            if step.urgent and step.screen and step.screen.needed_by:
                plan.kept_waiting[step.screen.needed_by] = delivery.distrusted_at
        plan.loose_ends += bool(steps) + (channel not in audiences)
        busy_until = max(delivery.leased_until, delivery.rests_until if delivery.nudges == nudges else 0)
        if steps and busy_until > now:
            plan.look_again.append(busy_until)
        elif steps:
            delivery.leased_until, delivery.nudges = now + LEASE_SECONDS, nudges
            plan.errands.append(_errand(channel, audience, steps, delivery))
            plan.look_again.append(delivery.leased_until)
        elif channel not in audiences and delivery.leased_until > now:
            plan.look_again.append(delivery.leased_until)
        elif channel not in audiences:
            plan.spent.append(channel)
    return plan


def _errand(channel: str, audience: Audience, steps: list[Step], delivery: Delivery) -> Errand:
    step = steps[0]
    compare.doubt(delivery, step)
    claim = Claim(
        channel, delivery.dump(), audience.chat, compare.budget(step, audience.display, audience.chat)
    )
    more = len(steps) > 1 or bool(step.screen and (step.screen.announcement or step.message is None))
    return Errand(claim, audience.topic, step, delivery, more)


def _delivery(raw: bytes | None, chat: int) -> Delivery:
    """A record that cannot be read costs no more than some messages sent twice."""
    if raw:
        with contextlib.suppress(ValueError):
            delivery = Delivery.model_validate_json(raw)
            return delivery if delivery.chat == chat else compare.readdress(delivery, chat)
    return Delivery(chat=chat)
