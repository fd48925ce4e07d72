"""Runs each project's duties when an event or a timer calls for it, and never otherwise."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from ..model import clock, machine
from ..model.errors import JunshiError
lazy from .app import App

log = logging.getLogger(__name__)

# The loop's clock stands still while a laptop sleeps, so a long wait is checked on the way.
LONGEST_WAIT_SECONDS = 60.0
LONGEST_BACKOFF = 30 * clock.SECOND
_NOTHING: frozenset[str] = frozenset()


class Sleep(NamedTuple):
    """When a duty wants to run again: at `until`, or on an event of `kinds` (None: any)."""

    until: int | None = None
    kinds: frozenset[str] | None = None


type Duty = Callable[[str], Awaitable[Sleep]]
"""Gets a project's id. It is never run twice at once for one project."""


class _Job:
    """One duty in one project."""

    def __init__(self, duty: Duty, project_id: str, failing: set[_Job]) -> None:
        self._failing = failing  # Shared by a project's jobs, so that one fault is logged once.
        self._duty = duty
        self._project_id = project_id
        self._sleep = Sleep()
        self._heard = _NOTHING  # Since its present run began.
        self._due = False
        self._halted = False
        self._faults = 0
        self._drift = clock.drift()  # When its last run began.
        self._running: asyncio.Task[None] | None = None
        self._timer: asyncio.TimerHandle | None = None

    @property
    def pending(self) -> bool:
        return self._due or self._running is not None or self._sleep.until is not None

    def hear(self, kinds: frozenset[str]) -> None:
        if self._running:
            self._heard |= kinds
        elif self._sleep.kinds is None or not self._sleep.kinds.isdisjoint(kinds):
            self.kick()

    def kick(self) -> None:
        self._due = True
        if self._running is None and not self._halted:
            self._running = asyncio.create_task(self._run())

    def halt(self) -> asyncio.Task[None] | None:
        """Takes effect at once, so that no run begins in a project that is no longer led."""
        self._halted = True
        if self._timer:
            self._timer.cancel()
        if self._running:
            self._running.cancel()
        return self._running

    async def _run(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._due = False
        self._drift = clock.drift()
        try:
            self._sleep = await self._duty(self._project_id)
            self._faults = 0
            self._failing.discard(self)
        except Exception as error:
            trace = None if isinstance(error, JunshiError) or machine.shortage(error) else error
            if not self._faults and (trace or not self._failing):
                log.error("Work in %s is held up: %s", self._project_id, error, exc_info=trace)
            self._failing.add(self)
            self._faults += 1
            backoff = min(125 << min(self._faults, 10), LONGEST_BACKOFF)
            self._sleep = Sleep(clock.now() + backoff)
        self._running = None
        heard, self._heard = self._heard, _NOTHING
        if self._due:
            self.kick()
        elif heard and not self._faults:
            self.hear(heard)
        self._wait()

    def _wait(self) -> None:
        if self._running or self._halted or self._sleep.until is None:
            return
        seconds = (self._sleep.until - clock.now()) / clock.SECOND
        loop = asyncio.get_running_loop()
        if clock.jump_since(self._drift):
            self.kick()
        elif seconds > LONGEST_WAIT_SECONDS:
            self._timer = loop.call_later(LONGEST_WAIT_SECONDS, self._wait)
        else:
            self._timer = loop.call_later(max(seconds, 0.001), self.kick)


class Ticker:
    def __init__(self, app: App) -> None:
        self.duties: list[Duty] = []
        self.on_resign: list[Callable[[str], Awaitable[None]]] = []
        self.since: dict[str, int] = {}  # When it began to lead each project that it leads.
        self._app = app
        self._jobs: dict[str, list[_Job]] = {}

    def start(self) -> None:
        self._directory = self._app.directory
        self._app.bus.listen(self._notice)

    def lead(self, project_id: str) -> None:
        if project_id not in self._jobs:
            self.since[project_id] = clock.now()
            failing: set[_Job] = set()
            self._jobs[project_id] = [_Job(duty, project_id, failing) for duty in self.duties]
            self.kick(project_id)

    async def resign(self, project_id: str) -> None:
        """Returns when the project's duties and agents have stopped."""
        await self._halt(project_id)
        self._jobs.pop(project_id, None)

    async def stop(self) -> None:
        """The jobs go on hearing events, so that `timed` stays true to the end."""
        await asyncio.gather(*map(self._halt, list(self._jobs)))

    def kick(self, project_id: str) -> None:
        """Runs every duty, unless the project's store was closed with nothing for them to do."""
        summary = self._app.stores.summaries.get(project_id)
        if summary is None or summary.timed or (summary.waiting and summary.agents):
            for job in self._jobs.get(project_id, ()):
                job.kick()

    def timed(self, project_id: str) -> bool:
        """Whether a duty may have something left to do."""
        jobs = self._jobs.get(project_id)
        return jobs is None or any(job.pending for job in jobs)

    async def _halt(self, project_id: str) -> None:
        if self.since.pop(project_id, None) is not None:
            if runs := [run for job in self._jobs[project_id] if (run := job.halt())]:
                await asyncio.wait(runs)
            for stop in self.on_resign:
                await stop(project_id)

    def _notice(self, project_id: str | None, kinds: frozenset[str]) -> None:
        if project_id is not None:
            for job in self._jobs.get(project_id, ()):
                # A card that arrives may bring something for any duty.
                job.kick() if "card_moved" in kinds else job.hear(kinds)
            return
        old, new = self._directory, self._app.directory
        self._directory = new
        changed = any(new.members.get(name) != member for name, member in old.members.items())
        demoted = any(
            new.roles.get(person, {}).get(project_id) != role
            for person, roles in old.roles.items()
            for project_id, role in roles.items()
        )
        for each in self._jobs if changed or demoted else ():
            self.kick(each)
