"""Sums of what attempts and mail runs have used, and the tasks that a budget holds."""

from collections.abc import Sequence
from typing import Any

from ..model.cards import Card
from ..model.money import BUDGET_HOLDS, Usage
from ..model.pages import Page
from ..model.tasks import Task
from .cards import CARDS
from .db import Db
from .tasks import OPEN_CARD, TASKS

_USED = """task_id, card_id, member, started_at, busy, outcome, ended_by,
           input_tokens, output_tokens, cost_micros, cost_known"""
# All that a project pays for.
PAID = f"""(SELECT {_USED}, timeout_seconds IS NOT NULL AS by_agent FROM attempts
            UNION ALL SELECT {_USED}, TRUE FROM charges) AS paid"""
SUMS = """sum(input_tokens), sum(output_tokens), coalesce(sum(cost_micros), 0),
           count(*) FILTER (WHERE NOT cost_known)"""
# An agent that ends its own attempt, by asking or by a verdict, reports its cost just afterwards.
_UNPRICED = "NOT cost_known AND (NOT busy OR ended_by IN ('complete', 'fail'))"
ENDED_UNPRICED = f"SELECT 1 FROM {PAID} WHERE card_id = ? AND {_UNPRICED} LIMIT 1"
_HELD = f"status = 'BLOCKED' AND {OPEN_CARD} AND limit_hit IN (?, ?)"


def usage_of(row: Sequence[Any]) -> Usage:
    # PostgreSQL sums into decimals.
    inputs, outputs, micros, unknown = row
    return Usage(inputs and int(inputs), outputs and int(outputs), int(micros), unknown)


def of_project(db: Db) -> Usage:
    return usage_of(db.rows(f"SELECT {SUMS} FROM {PAID}")[0])


def by(db: Db, column: str, keys: Sequence[str]) -> list[Usage]:
    sql = f"SELECT {column}, {SUMS} FROM {PAID} WHERE {column} IN ({{}}) GROUP BY {column}"
    found = {key: usage_of(sums) for key, *sums in db.rows_in(sql, keys)}
    return [found.get(key, Usage()) for key in keys]


def spent(db: Db, card_id: str) -> int:
    return by(db, "card_id", [card_id])[0].known_micros


def has_unknown_cost(db: Db, card_id: str) -> bool:
    return bool(db.rows(ENDED_UNPRICED, card_id))


def costs_since(db: Db, member: str, since: int) -> list[tuple[int, int]]:
    """When each of its attempts began, and its known cost. Newest first."""
    sql = f"""SELECT started_at, cost_micros FROM {PAID}
             WHERE member = ? AND started_at > ? AND cost_micros > 0 ORDER BY started_at DESC"""
    return db.rows(sql, member, since)


def last_unpriced(db: Db, member: str, since: int) -> int | None:
    """When its latest attempt that ended with unknown cost began."""
    sql = f"""SELECT max(started_at) FROM {PAID}
              WHERE member = ? AND started_at > ? AND {_UNPRICED}"""
    instant: int | None = db.value(sql, member, since)
    return instant


def held_tasks(db: Db, card_id: str) -> list[Task]:
    return TASKS.select(db, "WHERE card_id = ? AND limit_hit IN (?, ?)", card_id, *BUDGET_HOLDS)


def holding_cards(db: Db, first: int, after: int) -> Page[Card]:
    where = f"id IN (SELECT card_id FROM tasks WHERE {_HELD})"
    return CARDS.page(db, first, after, where, *BUDGET_HOLDS)
