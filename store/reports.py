"""The rows behind a report. A span includes its start and not its end."""

from typing import NamedTuple

from ..model.money import Usage
from ..model.tasks import Task, TaskStatus
from .db import Db, marks
from .spending import PAID, SUMS, usage_of
from .tasks import OPEN_CARD, TASKS


class Span(NamedTuple):
    since: int
    until: int


_ENDED = "status = ? AND status_at >= ? AND status_at < ?"
_BIN = "SELECT id FROM cards WHERE deleted_at IS NOT NULL"
_NOT_IN_BIN = f"({OPEN_CARD} OR card_id NOT IN ({_BIN}))"
ATTEMPTS = f"""
    SELECT member, period, count(*), count(*) FILTER (WHERE outcome IN ('COMPLETED', 'REVIEWED')),
           count(*) FILTER (WHERE outcome = 'FAILED'), {SUMS}
    FROM (SELECT *, (started_at - ?) / ? AS period FROM {PAID}
          WHERE started_at >= ? AND started_at < ? AND by_agent) AS within
    GROUP BY member, period"""
ANSWERS = """SELECT resolved_at - created_at FROM checkpoints
             WHERE resolved_by IS NOT NULL AND resolved_at >= ? AND resolved_at < ?"""
_BEFORE = "FROM attempts WHERE attempts.task_id = posts.task_id AND attempts.seq < posts.seq"
_VERDICTS = "FROM posts WHERE kind = 'REVIEW' AND created_at >= ? AND created_at < ?"
VERDICTS = f"""
    SELECT created_at - (SELECT max(ended_at) {_BEFORE} AND role = 'WORKER')
    {_VERDICTS} AND author IN ({{}})"""
SENT_BACK = f"""
    SELECT (SELECT member {_BEFORE} AND role = 'WORKER' ORDER BY attempts.seq DESC LIMIT 1)
    {_VERDICTS} AND verdict = 'REQUEST_CHANGES'"""


def endings(db: Db, status: TaskStatus, span: Span) -> list[tuple[int, int]]:
    """When each task that now has this status got it, and how long after its creation."""
    sql = f"SELECT status_at, status_at - created_at FROM tasks WHERE {_ENDED} AND {_NOT_IN_BIN}"
    return db.rows(sql, status, *span)


def latest(db: Db, status: TaskStatus, span: Span, most: int) -> list[Task]:
    clause = f"""WHERE id IN (SELECT id FROM tasks WHERE {_ENDED} AND {OPEN_CARD}
                              ORDER BY status_at DESC LIMIT ?)"""
    return TASKS.select(db, clause, status, *span, most)


def attempts(db: Db, span: Span, step: int) -> list[tuple[str, int, int, int, int, Usage]]:
    """By agent and period: how many began, went well and failed, and what they used."""
    rows = db.rows(ATTEMPTS, span.since, step, *span)
    return [(row[0], row[1], row[2], row[3], row[4], usage_of(row[5:])) for row in rows]


def answer_waits(db: Db, span: Span) -> list[int]:
    return [wait for (wait,) in db.rows(ANSWERS, *span)]


def verdict_waits(db: Db, span: Span, people: list[str]) -> list[int]:
    rows = db.rows(VERDICTS.format(marks(people)), *span, *people)
    return [wait for (wait,) in rows if wait is not None]


def sent_back(db: Db, span: Span) -> list[str]:
    """The worker of each piece of work for which changes were requested."""
    return [member for (member,) in db.rows(SENT_BACK, *span)]
