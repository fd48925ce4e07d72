"""Which rows belong to a card. Every table of a project's store is named here."""

from operator import itemgetter
from typing import Any

from . import blobs
from .db import Db
from .tables import Layout, layouts
from .transaction import Tx

type Rows = dict[str, list[dict[str, Any]]]
"""By table, each row as its columns' values."""

_ITS_TASKS = "IN (SELECT id FROM tasks WHERE card_id = ?)"

# Each condition takes the card's id.
OF_CARD = {
    "cards": "id = ?",
    "tasks": "card_id = ?",
    "dependencies": f"task_id {_ITS_TASKS}",
    "attempts": "card_id = ?",
    "charges": "card_id = ?",
    "uncharged": "attempt_id IN (SELECT id FROM attempts WHERE card_id = ?)",
    "logs": "attempt_id IN (SELECT id FROM attempts WHERE card_id = ?)",
    "posts": f"task_id {_ITS_TASKS}",
    "checkpoints": f"task_id {_ITS_TASKS}",
    "commands": f"task_id {_ITS_TASKS}",
    "command_steps": f"task_id {_ITS_TASKS}",
    "snapshots": f"task_id {_ITS_TASKS}",
    "artifacts": f"task_id {_ITS_TASKS}",
    "wordings": "card_id = ?",
    "branches": "card_id = ?",
    "changes": f"task_id {_ITS_TASKS}",
    "mails": "card_id = ?",
    "mentions": f"comment_id IN (SELECT id FROM posts WHERE task_id {_ITS_TASKS})",
    "events": "card_id = ?",
}
OF_PROJECT = {
    "migrations",
    "project",
    "templates",
    "schedules",
    "prompts",
    "catalog",
    "profiles",
    "plugins",
    "idempotency",
    "dropped_blobs",
}


def _tables() -> list[Layout]:
    return [table for table in layouts() if table.name in OF_CARD]


def read(db: Db, card_id: str) -> Rows:
    """All but its events: in another log, every subscriber and plugin would take them for news."""
    return {
        table.name: [
            dict(zip(table.columns, row, strict=True))
            for row in db.rows(f"{table.select} WHERE {OF_CARD[table.name]}", card_id)
        ]
        for table in _tables()
        if table.name != "events"
    }


def ids(rows: Rows) -> list[str]:
    return [row["id"] for table in rows.values() for row in table if "id" in row]


def insert(tx: Tx, rows: Rows) -> None:
    """They keep their ids and their order, and follow all that the project already holds."""
    ordered = (row for table in rows.values() for row in table if "seq" in row)
    for row in sorted(ordered, key=itemgetter("seq")):
        row["seq"] = tx.new_seq()
    for table in _tables():
        values = map(itemgetter(*table.columns), rows.get(table.name, ()))
        tx.connection.executemany(table.insert, values)


def remove(tx: Tx, card_id: str) -> None:
    """Its artifacts' bytes go later, with `blobs.sweep`."""
    blobs.drop(tx, OF_CARD["artifacts"], card_id)
    for table in reversed(_tables()):
        tx.execute(f"DELETE FROM {table.name} WHERE {OF_CARD[table.name]}", card_id)


def rehome_task(tx: Tx, task_id: str, card_id: str) -> None:
    """Points the rows of a task that also name its card at another card."""
    for table in _tables():
        if {"task_id", "card_id"} <= set(table.columns):
            tx.execute(f"UPDATE {table.name} SET card_id = ? WHERE task_id = ?", card_id, task_id)
