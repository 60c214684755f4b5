"""What an error from Redis means."""

from redis import exceptions

# redis-py gives a reply its own class only when Redis does not wrap it in a script's error, hence the words.
_DEMOTED = ("READONLY", "MASTERDOWN")
_REFUSED = ("NOPERM", "no permissions", "ACL failure", "user executing the script", "unknown command")
_PASSING = ("MISCONF", "BUSY", "NOREPLICAS", "LOADING")
_LIMITS = ("max ", "quota", "limit")


def is_demoted(error: Exception) -> bool:
    """The server is a replica, as the old primary is after a failover."""
    return isinstance(error, exceptions.ReadOnlyError | exceptions.MasterDownError) or _says(error, _DEMOTED)


def is_full(error: Exception) -> bool:
    return isinstance(error, exceptions.OutOfMemoryError) or _says(error, ("OOM",))


def is_outage(error: Exception) -> bool:
    """Whether every command would fail alike. For any other error, only a trial commit can tell."""
    return _is_away(error) or _is_forbidden(error)


def is_passing(error: Exception) -> bool:
    """Waiting may help, so a bot that meets it while starting need not give up."""
    return _is_away(error) or _says(error, _LIMITS)


def is_misplaced(error: Exception) -> bool:
    """The open connections may lead to a primary that has been replaced."""
    return is_demoted(error) or isinstance(error, exceptions.TimeoutError)


def reason(error: Exception) -> str:
    """For the log, so without the error's text, which may quote a command."""
    if is_demoted(error):
        return "it is read-only"
    if is_full(error):
        return "it is full"
    if _says(error, ("MISCONF",)):
        return "it cannot write to its disk"
    if _is_away(error):
        return type(error).__name__
    return "it is at its plan's limit" if is_passing(error) else "it refuses a command that the bot needs"


def _is_away(error: Exception) -> bool:
    answered = isinstance(error, exceptions.ResponseError)
    return not answered or is_demoted(error) or is_full(error) or _says(error, _PASSING)


def _is_forbidden(error: Exception) -> bool:
    return isinstance(error, exceptions.NoPermissionError) or _says(error, _REFUSED)


def _says(error: Exception, words: tuple[str, ...]) -> bool:
    return any(word in str(error) for word in words)
