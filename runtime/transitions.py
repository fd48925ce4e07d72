"""How attempts begin and end, and what each ending does to its task. Callers check permission."""

from typing import Any

from msgspec import structs

from ..model import attempts as rules
from ..model.attempts import Attempt, AttemptOutcome, AttemptRole, Claim
from ..model.built_in import MAIL
from ..model.clock import HOUR, SECOND
from ..model.mail import MailStatus
from ..model.members import Member
from ..model.money import is_free
from ..model.tasks import ReviewPolicy, Task, TaskStatus
from ..store import attempts, charges, mail, tasks, workspaces
from ..store.attempts import ATTEMPTS
from ..store.cards import CARDS
from ..store.tasks import TASKS
from ..store.transaction import Tx
from . import access, budgets, pace, resting


def begin(
    tx: Tx,
    task: Task,
    member: Member,
    *,
    routing_reason: str,
    local: bool = False,
    has_process: bool = False,
    lease_seconds: int | None = None,
) -> Claim | None:
    """Starts the task's next attempt, or holds the task if that would pass a limit."""
    most = tx.project.settings.runs_per_task_hour
    since = max(tx.now - HOUR, task.runs_since)
    if member.agent and task.workers and attempts.runs_since(tx, task.id, since) >= most:
        limit = f"It has run {most} times within an hour, the limit. Resume it to go on."
        tasks.change(tx, task, limit_hit=limit)
        return None
    if member.agent and (hold := budgets.hold_of(tx, CARDS.require(tx, task.card_id))):
        tasks.change(tx, task, limit_hit=hold)
        return None
    if member.agent and budgets.rest_if_spent(tx, member.name):
        return None
    if local and not pace.allows(tx, task, member):
        return None
    if tx.project_id == MAIL:
        mail.advance(tx, task.id, MailStatus.READ)
    id, seq = tx.new_id("a")
    secret = access.attempt_secret(id)
    timeout = member.agent.timeout_seconds if member.agent else None
    attempt = Attempt(
        tx.project_id,
        id,
        seq,
        task.id,
        task.card_id,
        member.name,
        AttemptRole.REVIEWER if task.review_due else AttemptRole.WORKER,
        access.digest(secret),
        tx.now,
        routing_reason,
        local=local,
        has_process=local or has_process,
        lease_seconds=lease_seconds,
        lease_expires_at=lease_seconds and tx.now + lease_seconds * SECOND,
        timeout_seconds=timeout,
        deadline=timeout and tx.now + timeout * SECOND,
        cost_known=member.agent is None or is_free(member.agent),
    )
    ATTEMPTS.insert(tx, [attempt])
    if local:
        tx.emit("task_routed", task, subject_id=id)
    workers = task.workers.split() + ([] if task.review_due else [member.name])
    everyone = " ".join(dict.fromkeys(workers))
    task = tasks.change(tx, task, attempt_id=id, retry_at=None, workers=everyone)
    tx.emit("attempt_started", task, subject_id=id)
    return Claim(**structs.asdict(attempt), secret=secret)


def end(
    tx: Tx,
    attempt: Attempt,
    outcome: AttemptOutcome,
    /,
    *,
    error: str | None = None,
    ended_by: str | None = None,
    **facts: Any,
) -> Attempt:
    """Ends a live attempt, and changes its task by `facts`."""
    busy = bool(attempt.has_process)
    attempt = ATTEMPTS.update(
        tx, attempt, ended_at=tx.now, outcome=outcome, error=error, ended_by=ended_by, busy=busy
    )
    if tx.project_id == MAIL:
        charges.note(tx, attempt)
    facts = {"crashes": 0} | facts
    task = TASKS.require(tx, attempt.task_id)
    task = tasks.change(tx, task, attempt_id=None, lingering=busy, **facts)
    tx.emit("attempt_ended", task, subject_id=attempt.id)
    return attempt


def release(tx: Tx, attempt: Attempt) -> Attempt:
    """Frees the task and the slot of an ended attempt, once its processes are gone."""
    if not attempt.busy:
        return attempt
    task = tasks.note(tx, TASKS.require(tx, attempt.task_id), lingering=False)
    tx.emit("attempt_released", task, subject_id=attempt.id)
    if tx.project_id == MAIL:
        charges.note(tx, attempt)
    return ATTEMPTS.update(tx, attempt, busy=False)


def stop(tx: Tx, task: Task, reason: str, **facts: Any) -> Task:
    """Changes a task by `facts`, and ends its live attempt, if any, using no retry."""
    if task.attempt_id is None:
        return tasks.change(tx, task, **facts)
    attempt = ATTEMPTS.require(tx, task.attempt_id)
    if task.awaits_answer:
        facts = keeping_its_worker(attempt) | facts
    end(tx, attempt, AttemptOutcome.STOPPED, error=reason, **facts)
    return TASKS.require(tx, task.id)


def interrupt(tx: Tx, attempt: Attempt, reason: str, **facts: Any) -> None:
    """As `stop`, for a caller that has the live attempt."""
    stop(tx, TASKS.require(tx, attempt.task_id), reason, **facts)


def crash(tx: Tx, attempt: Attempt) -> Attempt:
    task = TASKS.require(tx, attempt.task_id)
    facts: dict[str, Any] = {"crashes": task.crashes + 1}
    if facts["crashes"] >= rules.MOST_CRASHES:
        facts["limit_hit"] = (
            f"The server crashed during its last {rules.MOST_CRASHES} attempts. "
            "Check that this task is not the cause, then resume it."
        )
    stop(tx, task, "The server crashed.", **facts)
    return ATTEMPTS.require(tx, attempt.id)


def keeping_its_worker(attempt: Attempt) -> dict[str, Any]:
    return {"returns_to": attempt.member} if attempt.role == AttemptRole.WORKER else {}


def hold(
    tx: Tx, attempt: Attempt, *, error: str | None = None, ended_by: str | None = None
) -> Attempt:
    """Ends the attempt at a held task. Its member carries on when the hold is gone."""
    facts = keeping_its_worker(attempt)
    return end(tx, attempt, AttemptOutcome.HELD, error=error, ended_by=ended_by, **facts)


def fail(tx: Tx, attempt: Attempt, cause: str, ended_by: str | None = None) -> Attempt:
    task = TASKS.require(tx, attempt.task_id)
    if task.held:
        return hold(tx, attempt, error=cause, ended_by=ended_by)
    resting.went_badly(tx, attempt, cause)
    facts: dict[str, Any]
    if attempt.role == AttemptRole.REVIEWER:
        count, most = task.review_failures + 1, rules.MOST_REVIEW_FAILURES
        facts, last = {"review_failures": count}, {"review_due": ReviewPolicy.HUMAN}
        facts |= last if count >= most else {}
    else:
        count, most = task.failures + 1, task.max_attempts
        facts = {"failures": count, "cause": cause, "returns_to": None}
        facts |= {"outcome": TaskStatus.FAILED} if count >= most else {}
    if count < most:
        facts["retry_at"] = tx.now + rules.retry_delay(count)
    return end(tx, attempt, AttemptOutcome.FAILED, error=cause, ended_by=ended_by, **facts)


def submit(tx: Tx, attempt: Attempt, task: Task, ended_by: str) -> Attempt:
    """Hands in a worker's result."""
    resting.went_well(tx, attempt)
    if tx.project_id == MAIL:
        mail.advance(tx, task.id, MailStatus.EXECUTED)
    due = rules.review_due(task, tx.project.settings.review)
    facts = {"review_due": due, "review_failures": 0} if due else approved(tx, task)
    facts |= {"returns_to": None, "cause": None}
    return end(tx, attempt, AttemptOutcome.COMPLETED, ended_by=ended_by, **facts)


def approved(tx: Tx, task: Task) -> dict[str, Any]:
    """The facts of a task that needs no further review. With work in git, it awaits its merge."""
    change = tx.project.workspace and workspaces.open_change(tx, task.id)
    if change and change.holds_work:
        return {"review_due": ReviewPolicy.NONE, "retry_at": None, "cause": None}
    return {"outcome": TaskStatus.DONE, "review_due": None, "needs_person": False, "retry_at": None}


def start_waiting(tx: Tx, attempt: Attempt) -> None:
    """Stops the attempt's clock."""
    ATTEMPTS.update(tx, attempt, waiting_since=attempt.waiting_since or tx.now)


def stop_waiting(tx: Tx, task: Task) -> None:
    attempt = ATTEMPTS.require(tx, task.attempt_id) if task.attempt_id else None
    if attempt and attempt.waiting_since:
        deadline = attempt.deadline and attempt.deadline + tx.now - attempt.waiting_since
        ATTEMPTS.update(tx, attempt, waiting_since=None, deadline=deadline)
