"""What mail runs have used: noted in `_mail`, then copied to the project that pays."""

from typing import NamedTuple

from ..model.attempts import Attempt
from ..model.mail import Mail
from ..model.money import MAIL_HOLD, Usage
from ..model.tasks import Task
from . import mail
from .attempts import ATTEMPTS
from .db import Db, marks
from .tasks import TASKS
from .transaction import Tx

_COPIED = (
    *("started_at", "member", "busy", "outcome", "ended_by"),
    *("input_tokens", "output_tokens", "cost_micros", "cost_known"),
)
_COLUMNS = ("attempt_id", "version", "final", "task_id", "card_id", *_COPIED)
_INSERT = f"INSERT INTO charges ({', '.join(_COLUMNS)}) VALUES ({marks(_COLUMNS)})"
_ITS = "FROM charges WHERE attempt_id = ? AND started_at = ?"


class Bill(NamedTuple):
    """An attempt's totals so far. Of two for one attempt, the higher version is the later."""

    mail: Mail
    attempt: Attempt
    version: int
    final: bool  # Its agent has finished its work.


class Charge(NamedTuple):
    version: int
    final: bool
    usage: Usage


def note(tx: Tx, attempt: Attempt, *, final: bool = False) -> None:
    if mail.get(tx, attempt.task_id).project_id is not None:
        sql = """INSERT INTO uncharged (attempt_id, version, final) VALUES (?, ?, ?)
                 ON CONFLICT (attempt_id)
                 DO UPDATE SET version = excluded.version, final = excluded.final"""
        tx.execute(sql, attempt.id, tx.new_seq(), final)


def due(db: Db) -> list[Bill]:
    bills = []
    for id, version, final in db.rows("SELECT attempt_id, version, final FROM uncharged"):
        attempt = ATTEMPTS.require(db, id)
        bills.append(Bill(mail.get(db, attempt.task_id), attempt, version, bool(final)))
    return bills


def forget(tx: Tx, bills: list[Bill]) -> None:
    sql = "DELETE FROM uncharged WHERE attempt_id = ? AND version = ?"
    tx.connection.executemany(sql, [(bill.attempt.id, bill.version) for bill in bills])


def held_or_running(db: Db) -> list[Task]:
    """The mail that a budget holds, and that which one might stop."""
    held = TASKS.select(db, "WHERE status = 'BLOCKED' AND limit_hit LIKE ?", f"{MAIL_HOLD}%")
    live = "SELECT task_id FROM attempts WHERE busy AND ended_at IS NULL"
    return held + TASKS.select(db, f"WHERE id IN ({live})")


def of(db: Db, attempt: Attempt) -> Charge | None:
    sql = f"SELECT version, final, input_tokens, output_tokens, cost_micros, cost_known {_ITS}"
    for version, final, inputs, outputs, micros, known in db.rows(
        sql, attempt.id, attempt.started_at
    ):
        return Charge(version, bool(final), Usage(inputs, outputs, micros or 0, int(not known)))
    return None


def put(tx: Tx, bill: Bill, task: Task | None) -> None:
    attempt = bill.attempt
    place = (task.id, task.card_id) if task else (None, None)
    copied = (getattr(attempt, column) for column in _COPIED)
    tx.execute(f"DELETE {_ITS}", attempt.id, attempt.started_at)
    tx.execute(_INSERT, attempt.id, bill.version, bill.final, *place, *copied)
