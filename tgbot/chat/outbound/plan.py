"""One look at a job: the next call for each chat, and when to look again."""

import contextlib
import math
from dataclasses import dataclass, field

from tgbot.chat.outbound import budgets, compare, records
from tgbot.chat.outbound.compare import Change
from tgbot.chat.outbound.display import Display
from tgbot.chat.outbound.recipients import Recipient
from tgbot.chat.outbound.up_to_date import Quiet
from tgbot.scenes.scene import LIVE
from tgbot.store.schedule import LEASE_SECONDS, Claim, Delivery, Job, Postponement


@dataclass(slots=True)
class PlannedCall:
    claim: Claim
    topic: int | None
    change: Change
    delivery: Delivery
    more: bool  # the chat needs another look after this call
    card_for: int | None = None  # the account of a player whose card this call is, or makes way for
    quiet: Quiet | None = None  # if this call brings the chat up to date
    postponement: Postponement | None = None


@dataclass(slots=True)
class Plan:
    planned_calls: list[PlannedCall] = field(default_factory=list)  # most urgent first
    look_again: list[float] = field(default_factory=list)  # whatever comes of the calls
    spent: list[str] = field(default_factory=list)  # channels whose record, which names an account, can go
    quiet: dict[str, Quiet] = field(default_factory=dict)  # the channels that need nothing now
    arrived: set[int] = field(default_factory=set)  # announcements that the whole room has had
    # Players who lack a screen that they need, each with the time from which Telegram is to blame for that.
    kept_waiting: dict[int, float] = field(default_factory=dict)
    late_at: float | None = None  # a look for their sake, which is needless once their card has arrived

    @property
    def due(self) -> float | None:
        return min([*self.look_again, *([self.late_at] if self.late_at else [])], default=None)


def make_plan(job: Job, chats: dict[str, Recipient], nudges: int, now: float) -> Plan:
    plan = Plan()
    arrived: list[set[int]] = []
    for channel in {**chats, **job.deliveries}:
        recipient = chats.get(channel) or Recipient(int(channel), None, Display([]))
        if (display := recipient.display) is None:
            if recipient.look_at < math.inf:
                plan.look_again.append(recipient.look_at)
            continue
        delivery = _delivery(job.deliveries.get(channel), recipient.chat)
        if display.error:
            # Someone who plays by this chat's buttons cannot go on without them.
            if recipient.on_the_clock and any(sent.buttons for sent in delivery.screens.values()):
                plan.kept_waiting[recipient.chat] = 0
            continue
        if delivery.nudges != nudges:
            records.distrust(delivery, now)
        # Having a record is what counts: between a game's last news and its result, one may list no screens.
        nothing_to_follow = display.follow_up and channel not in job.deliveries
        changes = [] if nothing_to_follow else compare.changes(display, delivery)
        if display.announcements is not None:
            owed = {change.screen.announcement for change in changes if change.screen}
            arrived.append(set(display.announcements) - owed)
        for change in changes:
            if change.needed_by:
                plan.kept_waiting[change.needed_by] = max(delivery.distrusted_at, delivery.card_tried_at)
        if changes:
            _plan_call(plan, channel, recipient, changes, delivery, nudges, now)
        elif channel not in chats and delivery.leased_until > now:
            plan.look_again.append(delivery.leased_until)
        elif channel not in chats:
            plan.spent.append(channel)
        until = min((0 if change.needed_by else change.not_before for change in changes), default=math.inf)
        if recipient.version and until > now:
            live = delivery.screens.get(LIVE)
            details_at = live.at + compare.STATUS_EVERY_SECONDS if live and live.message else 0
            plan.quiet[channel] = Quiet(recipient.version, until, details_at)
    plan.arrived = set.intersection(*arrived) if arrived else set()
    # Among equals, the chat that has gone longest without a call is first.
    plan.planned_calls.sort(key=lambda planned: (planned.claim.rank, _last_drawn(planned.delivery)))
    return plan


def _plan_call(
    plan: Plan,
    channel: str,
    recipient: Recipient,
    changes: list[Change],
    delivery: Delivery,
    nudges: int,
    now: float,
) -> None:
    resting = delivery.rests_until if delivery.nudges == nudges else 0
    free_at = max(delivery.leased_until, resting)
    plan.look_again += [at for change in changes if (at := max(free_at, change.not_before)) > now]
    ready = [change for change in changes if max(free_at, change.not_before) <= now]
    if not ready:
        return
    change, screen = ready[0], ready[0].screen
    delivery.leased_until, delivery.nudges = now + LEASE_SECONDS, nudges
    records.doubt(delivery, change)
    card_for = next((each.needed_by for each in ready if each.needed_by), None)
    if card_for and not delivery.card_failed:
        delivery.card_tried_at = now
    # What stands above a card is as urgent as the card.
    rank = budgets.rank(min(each.urgency for each in ready), now)
    claim = Claim(
        channel, delivery.dump(), recipient.chat, budgets.of_chat(change.urgency, recipient.chat), rank
    )
    more = len(ready) > 1 or not (screen and change.message) or bool(screen and screen.announcement)
    planned = PlannedCall(claim, recipient.topic, change, delivery, more, card_for)
    plan.planned_calls.append(planned)
    if refresh := screen and compare.next_refresh(screen, now):
        plan.look_again.append(refresh)
    if recipient.version and len(changes) == 1 and not more:
        details_at = now + compare.STATUS_EVERY_SECONDS if change.key == LIVE else 0
        planned.quiet = Quiet(recipient.version, refresh or math.inf, details_at)


def _last_drawn(delivery: Delivery) -> float:
    return max((sent.at for sent in delivery.screens.values()), default=0)


def _delivery(raw: bytes | None, chat: int) -> Delivery:
    """A record that cannot be read costs no more than some messages sent twice."""
    if raw:
        with contextlib.suppress(ValueError):
            delivery = Delivery.parse(raw)
            return delivery if delivery.chat == chat else records.readdress(delivery, chat)
    return Delivery.blank(chat)
