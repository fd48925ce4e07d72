"""Faults of the machine, which pass once somebody makes room and are nobody's failure."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager

FULL_DISK = "The disk is full. Free some space on it."
READ_ONLY = "The folder is read-only. Make it and its files writable."
NO_DESCRIPTORS = "Junshi is at its limit of open files. Close some clients, or raise `ulimit -Hn`."

_SHORTAGES = {
    errno.ENOSPC: FULL_DISK,
    errno.EDQUOT: FULL_DISK,
    errno.EROFS: READ_ONLY,
    errno.EMFILE: NO_DESCRIPTORS,
    errno.ENFILE: NO_DESCRIPTORS,
}


def shortage(error: BaseException) -> str | None:
    """What is wrong and what to do, if the error is such a fault."""
    return _SHORTAGES.get(error.errno or 0) if isinstance(error, OSError) else None


@contextmanager
def ignoring(*kinds: type[Exception]) -> Iterator[None]:
    """As `suppress`, but a shortage must not pass for a file or a process that is not there."""
    try:
        yield
    except kinds as error:
        if shortage(error):
            raise
