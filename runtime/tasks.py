"""Editing tasks, and pausing, resuming, cancelling and retrying them."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from ..model import checks, limits, money
from ..model.built_in import MAIL
from ..model.errors import forbidden, invalid, not_found, out_of_turn
from ..model.members import Viewer
from ..model.posts import PostKind
from ..model.tasks import ReviewPolicy, Task, TaskStatus, find_cycle, merge_patch
from ..store import cards, posts, tasks
from ..store.cards import CARDS
from ..store.tasks import TASKS
from ..store.transaction import Tx
from . import (
    budgets,
    checkpoints,
    command_steps,
    mail_budgets,
    pace,
    permissions,
    task_fields,
    transitions,
)
from .masking import masked
from .new_tasks import TOO_MANY_TASKS
from .permissions import Action
lazy from .app import App


async def _change(
    app: App, viewer: Viewer, id: str, action: Action, change: Callable[[Tx, Task], Task]
) -> Task:
    return await app.write(
        viewer,
        app.home_of(id, "task"),
        lambda tx: change(tx, permissions.task(tx, viewer, action, id)),
    )


def _require_editable(tx: Tx, viewer: Viewer, task: Task, *, as_its_worker: bool) -> None:
    """An agent changes only tasks that it created and that have not started, and its own words."""
    if not permissions.is_agent(viewer):
        return
    if task.created_by == viewer.name and not task.workers and not task.outcome:
        # A cancel would wipe out the pause or the question, which are a person's to end.
        if task.pause_reason or task.awaits_answer:
            raise forbidden(f"{task.id} is {task.status} until a person acts. Ask one.")
        return
    if as_its_worker and not task.review_due and permissions.attempt_on(tx, viewer, task):
        return
    raise forbidden(
        "An agent may change only tasks that it created and that have not started, and the title, "
        "description and state of the task that it works on. Ask a person."
    )


def _rewire(tx: Tx, viewer: Viewer, task: Task, ids: Sequence[str]) -> dict[str, Any]:
    checks.count("dependsOn", ids, limits.DEPENDENCIES)
    old = {id for id, _ in tasks.dependency_statuses(tx, [task.id])[0]}
    if old == set(ids):
        return {}
    if permissions.is_agent(viewer) and old - set(ids):
        raise forbidden("An agent never removes a dependency. Ask a person.")
    needs = TASKS.by_key(tx, ids)
    for id in ids:
        if id not in needs:
            raise not_found("task on this card called", id)
        task_fields.require_same_card(task.card_id, needs[id])
    added = [id for id in needs if id not in old]
    below = {id: edges for id, edges in tasks.edges_below(tx, added).items() if id != task.id}
    if cycle := find_cycle({task.id: added} | below):
        raise task_fields.refuse_cycle(cycle)
    return tasks.set_needs(tx, task, list(needs.values())) | {"version": task.version + 1}


async def update(
    app: App, viewer: Viewer, id: str, fields: Mapping[str, Any], expected_version: int | None
) -> Task:
    fields = task_fields.masked_words(app, viewer, fields)

    def change(tx: Tx, task: Task) -> Task:
        permissions.require_board(tx)
        _require_editable(tx, viewer, task, as_its_worker=fields.keys() <= {"title", "description"})
        review = fields.get("review", task.review)
        if permissions.is_agent(viewer) and review not in (task.review, ReviewPolicy.BOTH):
            raise forbidden("An agent may change a task's review only to BOTH. Ask a person.")
        checks.version(id, task.version, expected_version)
        plain = {key: value for key, value in fields.items() if key != "depends_on"}
        facts = task_fields.columns(app.directory, CARDS.require(tx, task.card_id), plain)
        if "depends_on" in fields:
            facts |= _rewire(tx, viewer, task, fields["depends_on"] or ())
        if any(facts.get(key, old) != old for key, old in _routing(task).items()):
            facts["returns_to"] = None
        if task.review_due and review != task.review:
            if review == ReviewPolicy.NONE:
                raise out_of_turn(f"{id} is already in review. Approve it instead.")
            facts["review_due"] = _stricter(task.review_due, review)
        return tasks.change(tx, task, edited=True, **facts)

    return await _change(app, viewer, id, Action.CONTRIBUTE, change)


def _routing(task: Task) -> dict[str, str | None]:
    return {"assignee": task.assignee, "capability": task.capability}


def _stricter(due: ReviewPolicy, wanted: ReviewPolicy | None) -> ReviewPolicy:
    """A review that is under way can gain a person, and never loses one."""
    needs_person = wanted in (ReviewPolicy.HUMAN, ReviewPolicy.BOTH)
    return ReviewPolicy.BOTH if needs_person and due == ReviewPolicy.AGENT else due


async def update_state(
    app: App, viewer: Viewer, id: str, patch: object, expected_version: int | None
) -> Task:
    if not isinstance(patch, dict):
        raise invalid('patch must be a JSON object, such as {"key": "value"}.')

    def change(tx: Tx, task: Task) -> Task:
        _require_editable(tx, viewer, task, as_its_worker=True)
        checks.version(id, task.version, expected_version)
        state = checks.json_object("The state", merge_patch(task.state, masked(app, viewer, patch)))
        return tasks.change(tx, task, edited=True, state_json=state)

    return await _change(app, viewer, id, Action.CONTRIBUTE, change)


def _require_unfinished(task: Task, verb: str) -> None:
    if task.outcome:
        raise out_of_turn(f"{task.id} is {task.outcome}, so it cannot be {verb}. Retry it instead.")


async def pause(app: App, viewer: Viewer, id: str) -> Task:
    def change(tx: Tx, task: Task) -> Task:
        _require_unfinished(task, "paused")
        reason = task.pause_reason or f"{viewer.name} paused it."
        return transitions.stop(tx, task, reason, pause_reason=reason)

    return await _change(app, viewer, id, Action.DECIDE, change)


async def resume(app: App, viewer: Viewer, id: str) -> Task:
    def change(tx: Tx, task: Task) -> Task:
        _require_unfinished(task, "resumed")
        if task.limit_hit in money.BUDGET_HOLDS:
            return _resume_under_budget(tx, task)
        lifted: dict[str, Any] = {"pause_reason": None}
        if task.limit_hit:
            lifted |= {"limit_hit": None, "crashes": 0, "runs_since": tx.now}
        if task.limit_hit == TOO_MANY_TASKS:
            cards.note(tx, CARDS.require(tx, task.card_id), agent_tasks=0, refused_under=None)
        if tx.project_id == MAIL:
            lifted |= pace.resumed(tx, task)
        return tasks.change(tx, task, **lifted)

    if app.home_of(id, "task") == MAIL:
        await mail_budgets.accept(app, viewer, id)
    return await _change(app, viewer, id, Action.DECIDE, change)


def _resume_under_budget(tx: Tx, task: Task) -> Task:
    """A resume accepts unknown cost. It never stands for more money."""
    if task.pause_reason:
        return tasks.change(tx, task, pause_reason=None)
    if task.limit_hit == money.OVER_BUDGET:
        raise out_of_turn(f"{task.card_id} has spent its budget. Raise or remove that instead.")
    budgets.change(tx, CARDS.require(tx, task.card_id), unknown_cost_allowed=True)
    return TASKS.require(tx, task.id)


_CLEAN_SLATE: dict[str, Any] = dict.fromkeys(
    ("pause_reason", "review_due", "returns_to", "retry_at", "limit_hit")
)


def call_off(tx: Tx, task: Task, reason: str) -> Task:
    facts = _CLEAN_SLATE | {"outcome": TaskStatus.CANCELLED, "open_checkpoints": 0}
    task = transitions.stop(tx, task, reason, **facts)
    checkpoints.cancel_open(tx, task)
    command_steps.withdraw(tx, task, reason)
    return TASKS.require(tx, task.id)


async def cancel(app: App, viewer: Viewer, id: str) -> Task:
    def change(tx: Tx, task: Task) -> Task:
        _require_editable(tx, viewer, task, as_its_worker=False)
        if task.outcome == TaskStatus.DONE:
            raise out_of_turn(f"{id} is DONE, so it cannot be cancelled. Retry it to reopen it.")
        return call_off(tx, task, f"{viewer.name} cancelled the task.")

    return await _change(app, viewer, id, Action.CONTRIBUTE, change)


async def retry(app: App, viewer: Viewer, id: str, reason: str | None) -> Task:
    text = checks.text("reason", reason).strip()

    def change(tx: Tx, task: Task) -> Task:
        if not task.outcome:
            raise out_of_turn(f"{id} is {task.status}. Only a finished task can be retried.")
        if task.command_hold:
            raise out_of_turn(f"{id} cannot be retried yet. {task.command_hold}")
        if text:
            posts.add(tx, task, PostKind.COMMENT, text)
        facts: dict[str, Any] = _CLEAN_SLATE | dict.fromkeys(
            ("failures", "review_failures", "rounds", "crashes"), 0
        )
        if tx.project_id == MAIL:
            facts |= pace.resumed(tx, task)
        return tasks.change(tx, task, outcome=None, cause=None, runs_since=tx.now, **facts)

    return await _change(app, viewer, id, Action.DECIDE, change)
