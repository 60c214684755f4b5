"""The difference between what a chat should show and what it has been sent."""

import zlib
from dataclasses import dataclass

from tgbot.screens.screen import Display, Screen
from tgbot.store.schedule import CHAT_BURST, Budget, Delivery, Sent

GROUP_CALLS = 20
_LEISURE_BURST = 2


@dataclass(slots=True)
class Step:
    """One call. Without a message it is a send, and without a screen it tidies a dead one."""

    key: str
    screen: Screen | None
    message: int | None
    urgent: bool
    afterwards: str | None = None


def steps(display: Display, delivery: Delivery) -> list[Step]:
    """Most pressing first. Also drops from the record what needs no more thought."""
    urgent, leisurely = [], []
    for screen in display.screens:
        sent = delivery.screens.get(screen.key)
        if sent is None:
            urgent.append(Step(screen.key, screen, screen.takes_over, urgent=True))
        elif screen.edition > sent.edition:
            urgent.append(Step(screen.key, screen, None, urgent=True))
        elif screen.picture is None and sent.digest != digest(screen):
            if screen.gist is not None and sent.gist == _checksum(screen.gist):
                leisurely.append(Step(screen.key, screen, sent.message, urgent=False))
            else:
                urgent.append(Step(screen.key, screen, sent.message, urgent=True))
    alive = {screen.key for screen in display.screens}
    for key in [key for key in reversed(delivery.screens) if key not in alive]:
        sent = delivery.screens[key]
        if sent.message is not None and (sent.buttons or sent.afterwards) and not display.replies:
            leisurely.append(Step(key, None, sent.message, urgent=False, afterwards=sent.afterwards))
        else:
            del delivery.screens[key]
    return urgent + leisurely if display.leisure_calls else urgent


def budget(step: Step, display: Display, chat: int) -> Budget:
    burst = CHAT_BURST if step.urgent else _LEISURE_BURST
    if chat > 0:
        return Budget(burst, 0, 0)
    if step.urgent:
        return Budget(burst, display.leisure_calls if display.replies else GROUP_CALLS, 0)
    return Budget(burst, display.leisure_calls, 60 / display.leisure_calls)


def doubt(delivery: Delivery, step: Step) -> None:
    """Until an edit is answered, the message may show either version."""
    if step.message is not None and (sent := delivery.screens.get(step.key)):
        sent.digest = None


def note_silence(delivery: Delivery, step: Step) -> None:
    if step.message is not None and (sent := delivery.screens.get(step.key)):
        sent.unanswered = True


def distrust(delivery: Delivery, now: float) -> None:
    """Someone's screen is behind. An edit that got no answer may have landed late, so draw that again."""
    for sent in delivery.screens.values():
        if sent.unanswered and sent.digest is not None:
            sent.digest, delivery.distrusted_at = None, now


def record(delivery: Delivery, step: Step, message: int | None) -> None:
    """The step is behind us. Without a message, it was skipped."""
    old, screen = delivery.screens.pop(step.key, None), step.screen
    if screen is None:
        return
    if old and old.message not in (None, message) and old.buttons:
        delivery.screens[f"replaced:{old.message}"] = Sent(message=old.message, buttons=True)
    delivery.screens[step.key] = Sent(
        message=message,
        digest=digest(screen),
        gist=None if screen.gist is None else _checksum(screen.gist),
        edition=screen.edition,
        buttons=bool(screen.keyboard),
        afterwards=screen.afterwards,
        unanswered=old is not None and old.unanswered and old.message == message,
    )


def lose(delivery: Delivery, step: Step) -> None:
    """The message is gone: a screen that is still alive is sent afresh."""
    delivery.screens[step.key] = Sent()


def readdress(delivery: Delivery, chat: int) -> Delivery:
    """Message ids do not carry over to a supergroup. What has buttons is sent again; the rest was read."""
    screens = {
        key: Sent() if sent.buttons else sent.model_copy(update={"message": None})
        for key, sent in delivery.screens.items()
    }
    return Delivery(chat=chat, screens=screens)


def digest(screen: Screen) -> int:
    buttons = [f"{button.text}{button.data}" for row in screen.keyboard for button in row]
    return _checksum("\0".join([screen.text, *buttons]))


def _checksum(text: str) -> int:
    return zlib.crc32(text.encode())
