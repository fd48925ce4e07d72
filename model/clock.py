"""Instants, as milliseconds since the epoch."""

import time
from datetime import UTC, datetime
from functools import lru_cache

from .errors import invalid

SECOND = 1000
HOUR = 3600 * SECOND
DAY = 24 * HOUR


def now() -> int:
    return time.time_ns() // 1_000_000


def awake() -> int:
    """A clock that nobody sets, and that stands still while the machine sleeps."""
    return time.monotonic_ns() // 1_000_000


def drift() -> int:
    """Changes when the clock is set, and when the machine sleeps."""
    return now() - awake()


def jump_since(earlier_drift: int) -> int:
    """How far the clock has jumped, or 0 for less than a busy machine could explain."""
    jump = drift() - earlier_drift
    return jump if abs(jump) >= 2 * SECOND else 0


class Doubt:
    """For what cannot be undone: a jump forward is believed only once it has lasted a day."""

    def __init__(self) -> None:
        self._believed = drift()
        self._on_trial: tuple[int, int] | None = None  # A drift, and when it was first seen.

    def __call__(self) -> int:
        """How far the clock may be ahead."""
        if self._on_trial and awake() - self._on_trial[1] >= DAY:
            self._believed, self._on_trial = self._on_trial[0], None
        ahead = jump_since(self._believed)
        if ahead <= 0:
            self._believed, self._on_trial = self._believed + ahead, None
            return 0
        self._on_trial = self._on_trial or (drift(), awake())
        return ahead


@lru_cache(maxsize=16_384)
def to_text(instant: int) -> str:
    return datetime.fromtimestamp(instant / SECOND, UTC).isoformat(timespec="milliseconds")


def from_text(text: object) -> int:
    try:
        moment = datetime.fromisoformat(str(text))
        if moment.tzinfo is not None:
            return round(moment.astimezone(UTC).timestamp() * SECOND)
    except ValueError, OverflowError:
        pass
    raise invalid(f"{text!r} is not a time with an offset. Write it as 2030-01-31T09:00:00+08:00.")
