"""The duty of handing tasks to the agents that Junshi starts, and of seeing their runs out."""

import asyncio
import logging
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property, partial
from typing import NamedTuple

from ..agents.runner import Runner
from ..model.attempts import Attempt, Claim
from ..model.built_in import MAIL
from ..model.errors import JunshiError
from ..model.members import SYSTEM, AgentSpec
from ..model.tasks import REVIEW_QUEUE, Task
from ..model.turns import Candidate
from ..store import attempts, projects, task_lists, tasks
from ..store.attempts import ATTEMPTS
from ..store.tasks import TASKS
from ..store.transaction import Tx
from . import mail_budgets, transitions
from .reads import Reads
from .ticker import Sleep
lazy from .app import App

log = logging.getLogger(__name__)

WITHOUT_AGENTS = frozenset({"profile_updated"})
WITH_AGENTS = WITHOUT_AGENTS | {
    "task_created",
    "task_updated",
    "attempt_ended",
    "attempt_released",
    "card_updated",
    "project_updated",
}


class _Outlook(NamedTuple):
    has_agents: bool
    busy: dict[str, Attempt]  # Those that a leader runs.
    task: Task | None
    candidates: list[Candidate]


@dataclass
class _Run:
    driver: asyncio.Task[None]
    grace: float
    cancelled: bool = False

    def end(self, *, by_itself: bool = False) -> None:
        """The earliest of several calls counts."""
        asyncio.get_running_loop().call_later(self.grace if by_itself else 0, self._cancel)

    def _cancel(self) -> None:
        if not self.cancelled:
            self.cancelled = True
            self.driver.cancel()


class Dispatch:
    def __init__(self, app: App) -> None:
        self._app = app
        self._runs: defaultdict[str, dict[str, _Run]] = defaultdict(dict)
        self._chores: defaultdict[str, set[asyncio.Task[None]]] = defaultdict(set)

    async def __call__(self, project_id: str) -> Sleep:
        app, runs = self._app, self._runs[project_id]
        while True:
            outlook = await app.read(SYSTEM, partial(_look, project_id=project_id))
            for id, run in runs.items():
                attempt = outlook.busy.get(id)
                if attempt is None or attempt.ended_at:
                    run.end(by_itself=bool(attempt and attempt.ended_by))
            if orphans := outlook.busy.keys() - runs.keys():
                await app.write(SYSTEM, project_id, partial(_bury, ids=orphans))
            elif outlook.task:
                name, reason = await self._route(outlook.task, outlook.candidates)
                started: asyncio.Future[None] = asyncio.get_running_loop().create_future()
                chore = asyncio.create_task(self._see_through(outlook.task, name, reason, started))
                self._chores[project_id].add(chore)
                chore.add_done_callback(self._chores[project_id].discard)
                await asyncio.shield(started)
            else:
                return Sleep(None, WITH_AGENTS if outlook.has_agents or runs else WITHOUT_AGENTS)

    @cached_property
    def runner(self) -> Runner:
        """Made once the stores are open, and so know their sockets."""
        app = self._app
        return Runner(app.config.url, [app.config.data, *app.stores.engine.sockets])

    @property
    def running(self) -> int:
        return sum(map(len, self._runs.values()))

    async def stop_runs(self, project_id: str) -> None:
        for run in self._runs[project_id].values():
            run.end()
        if chores := self._chores[project_id]:
            await asyncio.wait(chores)

    async def close(self) -> None:
        await self.runner.close()

    async def _route(self, task: Task, candidates: list[Candidate]) -> tuple[str, str]:
        if task.queue != REVIEW_QUEUE and task.assignee:
            return task.assignee, f"It is assigned to {task.assignee}."
        if task.queue != REVIEW_QUEUE and task.returns_to:
            return task.returns_to, f"{task.returns_to} carries on with its own work."
        return await self._app.hooks.route(task, candidates)

    async def _see_through(
        self, task: Task, name: str, reason: str, started: asyncio.Future[None]
    ) -> None:
        """One attempt from its start to its release. Never cancelled; only its driver is."""
        app, project_id = self._app, task.project_id

        def begin(tx: Tx) -> tuple[Claim, AgentSpec] | None:
            # The router ran outside the transaction, so its choice is checked again.
            fresh = TASKS.get(tx, task.id)
            agent = projects.roster(tx, app.directory).agent(name)
            if not (fresh and agent and agent.free and agent.able(fresh)) or fresh.lingering:
                return None
            if hold:
                tasks.change(tx, fresh, limit_hit=hold)
                return None
            member = app.directory.member(name)
            claim = transitions.begin(tx, fresh, member, routing_reason=reason, local=True)
            return (claim, agent.spec) if claim else None

        try:
            hold = await mail_budgets.hold_of(app, task) if project_id == MAIL else None
            begun = await app.write(SYSTEM, project_id, begin)
        except Exception as error:
            return started.set_exception(error)
        started.set_result(None)
        if begun is None:
            return None
        claim, spec = begun
        run = _Run(asyncio.create_task(self._drive(claim, spec)), spec.parting_seconds)
        self._runs[project_id][claim.id] = run
        if project_id not in app.ticker.since:
            run.end()
        await asyncio.wait([run.driver])
        fault = None if run.driver.cancelled() else run.driver.exception()
        if fault and not isinstance(fault, JunshiError):
            log.error("The run of %s failed", claim.id, exc_info=fault)
        try:
            close = partial(_close, id=claim.id, stopped=run.driver.cancelled(), fault=fault)
            await app.write(SYSTEM, project_id, close)
        except JunshiError as error:
            log.warning("The end of %s could not be stored: %s", claim.id, error)
            app.ticker.kick(project_id)
        finally:
            del self._runs[project_id][claim.id]
        return None

    async def _drive(self, claim: Claim, spec: AgentSpec) -> None:
        async with self._app.connect(claim.token) as client:
            await self.runner.run(
                client, attempt_id=claim.id, task_id=claim.task_id, token=claim.token, spec=spec
            )


def _look(reads: Reads, project_id: str) -> _Outlook:
    db = reads.db(project_id)
    started = [agent for agent in projects.roster(db, reads.directory).agents if agent.spec.started]
    free = [agent for agent in started if agent.free]
    heads = filter(None, (task_lists.next_in(db, agent.queues, agent.name) for agent in free))
    task = min(heads, key=task_lists.urgency, default=None)
    busy = {attempt.id: attempt for attempt in attempts.busy(db) if attempt.local}
    return _Outlook(bool(started), busy, task, [a for a in free if task and a.able(task)])


def _close(tx: Tx, id: str, stopped: bool, fault: BaseException | None) -> None:
    """Its processes are gone, so whatever the run left unsaid is settled here."""
    attempt = ATTEMPTS.get(tx, id)
    if attempt and not attempt.ended_at:
        if stopped:
            transitions.interrupt(tx, attempt, "The server stopped.")
        else:
            said = fault.message if isinstance(fault, JunshiError) else "See the server's log."
            cause = f"Junshi could not finish the run. {said}" if fault else "It gave no result."
            transitions.fail(tx, attempt, cause)
        attempt = ATTEMPTS.require(tx, id)
    if attempt:
        transitions.release(tx, attempt)


def _bury(tx: Tx, ids: set[str]) -> None:
    """These were run by a server that is gone, and their processes went with it."""
    for attempt in attempts.busy(tx):
        if attempt.id in ids:
            transitions.release(tx, attempt if attempt.ended_at else transitions.crash(tx, attempt))
