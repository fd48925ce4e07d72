"""The duty of time: leases, time limits, retry delays and rests."""

import logging
from typing import NamedTuple

from ..model import clock
from ..model.attempts import Attempt, retry_delay
from ..model.clock import SECOND
from ..model.directory import Directory
from ..model.errors import JunshiError
from ..model.members import SYSTEM
from ..model.tasks import Task
from ..store import attempts, projects, task_lists, tasks
from ..store.attempts import ATTEMPTS
from ..store.db import Db
from ..store.projects import PROFILES
from ..store.transaction import Tx
from . import transitions
from .reads import Reads
from .ticker import Sleep
lazy from .app import App

log = logging.getLogger(__name__)

# For a result that may have been waiting while writes were refused.
HANDING_IN = 60 * SECOND
WAKES_ON = frozenset(
    {
        "attempt_started",
        "attempt_ended",
        "checkpoint_created",
        "checkpoint_resolved",
        "command_prepared",
        "command_completed",
        "profile_updated",
    }
)


class _Seen(NamedTuple):
    """A project at the last look."""

    led_since: int
    drift: int
    timed: frozenset[str] = frozenset()  # The attempts whose clocks ran.


class Timers:
    def __init__(self, app: App) -> None:
        self._app = app
        self._seen: dict[str, _Seen] = {}
        self._stalled: set[str] = set()  # Where writes were refused, and so were heartbeats.

    async def __call__(self, project_id: str) -> Sleep:
        app = self._app

        def look(reads: Reads) -> tuple[int | None, frozenset[str]]:
            db = reads.db(project_id)
            busy = attempts.busy(db)
            timed = frozenset(each.id for each in busy if _deadline(each))
            return _next_due(db, busy, reads.directory), timed

        def expire(tx: Tx) -> None:
            if not clock.jump_since(self._seen[project_id].drift):
                _expire(tx, app.directory)

        while True:
            seen = self._seen[project_id] = await self._make_up_for_absence(project_id)
            due, timed = await app.read(SYSTEM, look)
            if clock.jump_since(seen.drift):
                continue
            self._seen[project_id] = seen._replace(timed=timed)
            if due is None or due > clock.now():
                return Sleep(due, WAKES_ON)
            try:
                await app.write(SYSTEM, project_id, expire)
            except JunshiError:
                self._stalled.add(project_id)
                raise

    async def _make_up_for_absence(self, project_id: str) -> _Seen:
        """Time limits count awake time. A restart, a sleep or a clock that jumps costs nothing."""
        since = self._app.ticker.since[project_id]
        seen = self._seen.get(project_id) or _Seen(0, clock.drift())
        jump = clock.jump_since(seen.drift)
        drift = seen.drift + jump if jump else clock.drift()
        stalled = project_id in self._stalled
        anew = jump or stalled

        def affected(db: Db) -> list[Attempt]:
            busy, now = attempts.busy(db), clock.now()
            return [each for each in busy if anew or not since <= each.started_at <= now]

        def look(reads: Reads) -> bool:
            db = reads.db(project_id)
            return bool(affected(db) or _overlong(db, clock.now()))

        def extend(tx: Tx) -> None:
            for attempt in affected(tx):
                lease = attempt.lease_seconds and tx.now + attempt.lease_seconds * SECOND
                deadline = attempt.deadline
                # Any other began, or stopped waiting, by the clock as it is now.
                if deadline and attempt.id in seen.timed:
                    deadline += jump
                if deadline and not attempt.waiting_since and deadline <= tx.now:
                    deadline = lease or (tx.now + HANDING_IN if stalled else deadline)
                ATTEMPTS.update(tx, attempt, lease_expires_at=lease, deadline=deadline)
            for task, retry_at in _overlong(tx, tx.now):
                tasks.note(tx, task, retry_at=retry_at)

        if (anew or seen.led_since != since) and await self._app.read(SYSTEM, look):
            await self._app.write(SYSTEM, project_id, extend)
            if jump:
                said = "The clock jumped by %+d s, or the machine slept. Work in %s loses no time."
                log.info(said, jump / SECOND, project_id)
        self._stalled.discard(project_id)
        return _Seen(since, drift, seen.timed)


def _overlong(db: Db, now: int) -> list[tuple[Task, int]]:
    """The retry delays that a clock set back has stretched, and when each should end."""
    ends = (
        (task, now + retry_delay(max(task.failures, task.review_failures, 1)))
        for task in task_lists.delayed(db)
    )
    return [(task, end) for task, end in ends if (task.retry_at or 0) > end]


def _lost_access(attempt: Attempt, directory: Directory) -> bool:
    member = directory.actor(attempt.member)
    if member.agent:
        return member.disabled
    return not directory.may_work(member.name, attempt.project_id)


def _deadline(attempt: Attempt) -> int | None:
    return None if attempt.ended_at or attempt.waiting_since else attempt.deadline


def _next_due(db: Db, busy: list[Attempt], directory: Directory) -> int | None:
    instants = [task_lists.first_retry(db)]
    instants += [profile.resting_until for profile in projects.profiles(db)]
    for attempt in busy:
        instants += [attempt.lease_expires_at, _deadline(attempt)]
        if not attempt.ended_at and _lost_access(attempt, directory):
            return 0
    return min((instant for instant in instants if instant is not None), default=None)


def _expire(tx: Tx, directory: Directory) -> None:
    def passed(instant: int | None) -> bool:
        return instant is not None and instant <= tx.now

    for task in task_lists.delayed_until(tx, tx.now):
        tasks.change(tx, task, retry_at=None)
    for profile in projects.profiles(tx):
        if passed(profile.resting_until):
            PROFILES.update(tx, profile, resting_until=None, rest_reason=None)
            tx.emit("profile_updated", subject_id=profile.agent)
    for attempt in attempts.busy(tx):
        if not attempt.ended_at and _lost_access(attempt, directory):
            reason = f"{attempt.member} may no longer work in this project."
            transitions.interrupt(tx, attempt, reason)
        elif passed(attempt.lease_expires_at):
            if not attempt.ended_at:
                cause = f"Its lease ran out: no heartbeat came for {attempt.lease_seconds} s."
                attempt = transitions.fail(tx, attempt, cause)
            transitions.release(tx, attempt)
        elif passed(_deadline(attempt)):
            cause = f"It timed out: its time limit is {attempt.timeout_seconds} s."
            transitions.fail(tx, attempt, cause)
