"""Forking a card."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import json, structs

from ..model import checks, limits
from ..model.cards import Card, Stage
from ..model.errors import closed, invalid, too_much
from ..model.members import Viewer
from ..model.posts import PostKind
from ..model.tasks import Task, TaskStatus, merge_patch
from ..model.templates import Wording, refilled
from ..model.workspaces import unique
from ..store import cards, posts, task_lists, tasks, templates
from ..store.cards import CARDS
from ..store.db import Db
from ..store.idempotency import once
from ..store.posts import ARTIFACTS, POSTS
from ..store.transaction import Tx
from ..store.workspaces import CHANGES
from . import permissions
from .cards import require_takes_cards
from .permissions import Action
lazy from .app import App

# What a task is, as against what has become of it.
_DEFINITION = (
    "description",
    "priority",
    "assignee",
    "capability",
    "review",
    "max_attempts",
    "labels_json",
)
_COPIED = ("description", "type", "labels_json", "budget_micros")


async def fork(
    app: App,
    viewer: Viewer,
    id: str,
    name: str,
    params: object,
    keep: Sequence[str],
    key: str | None,
) -> Card:
    name = checks.title("name", name)
    checks.json_object("params", params)

    def change(tx: Tx) -> Card:
        source = CARDS.require(tx, id)
        permissions.require(tx, viewer, Action.CONTRIBUTE)

        def make() -> list[str]:
            return [_add(tx, source, name, params, set(keep))]

        [made] = once(tx, viewer, "cardFork", key, [id, name, params, keep], make)
        return CARDS.require(tx, made)

    return await app.write(viewer, app.home_of(id, "card"), change)


def _add(tx: Tx, source: Card, name: str, params: object, keep: set[str]) -> str:
    require_takes_cards(tx.project)
    permissions.require_settled(source)
    if source.deleted_at:
        raise closed(f"{source.id} is in the bin. Restore it first.")
    if len(source.fork_ids) >= limits.FORKS:
        raise too_much(f"{source.id} has {limits.FORKS:,} forks, the limit. Fork one of those.")
    old = task_lists.on_card(tx, source.id)
    if odd := keep - {task.id for task in old if task.outcome == TaskStatus.DONE}:
        raise invalid(f"{min(odd)[:100]!r} is not a done task of {source.id}. Keep only those.")
    params_json = checks.json_object("params", merge_patch(source.params, params or {}))
    wordings = _wordings(tx, source, old, keep, json.decode(params_json))
    texts: defaultdict[str, dict[str, Any]] = defaultdict(dict)
    for each in wordings:
        texts[each.task_id][each.field] = each.filled
    old = [structs.replace(task, **texts[task.id]) for task in old]
    card = cards.add(
        tx,
        name,
        params_json=params_json,
        paused=True,
        forked_from_id=source.id,
        wants_stages=source.wants_stages,
        **{field: getattr(source, field) for field in _COPIED} | texts[""],
    )
    cards.note(tx, source, forks_json=checks.to_json([*source.fork_ids, card.id]))
    tx.emit("card_forked", card_id=source.id, subject_id=card.id)
    stages = {s.id: Stage(tx.project_id, card.id, tx.new_id("s")[0], s.name) for s in source.stages}
    card = cards.note(tx, card, stages_json=checks.to_json(list(stages.values())))
    new = {task.id: _copy(tx, card, task, stages, task.id in keep) for task in old}
    needs = {
        new[task.id].id: [new[id].id for id, _ in edges]
        for task, edges in zip(old, tasks.dependency_statuses(tx, list(new)), strict=True)
    }
    tasks.add(tx, card, list(new.values()), needs)
    _copy_results(tx, card.id, {id: task.id for id, task in new.items() if id in keep})
    moved = (each._replace(task_id=each.task_id and new[each.task_id].id) for each in wordings)
    templates.add_wordings(tx, card.id, moved)
    return card.id


def _wordings(
    db: Db, source: Card, old: Sequence[Task], keep: set[str], values: Mapping[str, Any]
) -> list[Wording]:
    """What was edited since stays as it is, and a kept task goes on saying what it was done for."""
    owners: dict[str, Card | Task] = {"": source, **{task.id: task for task in old}}
    unedited = [
        each
        for each in templates.wordings(db, source.id)
        if getattr(owners[each.task_id], each.field) == each.filled
    ]
    kept = [each for each in unedited if each.task_id in keep]
    return kept + refilled((each for each in unedited if each.task_id not in keep), values)


def _copy(tx: Tx, card: Card, task: Task, stages: dict[str, Stage], kept: bool) -> Task:
    fields = {field: getattr(task, field) for field in _DEFINITION}
    if kept:
        fields |= {"outcome": TaskStatus.DONE, "state_json": task.state_json}
    stage_id = task.stage_id and stages[task.stage_id].id
    return tasks.draft(tx, card, task.title, stage_id=stage_id, **fields)


def _copy_results(tx: Tx, card_id: str, copies: dict[str, str]) -> None:
    """The copies keep their authors and times. Artifacts' bytes and commits are shared."""

    def new(letter: str, task_id: str) -> dict[str, object]:
        id, seq = tx.new_id(letter)
        return {"id": id, "seq": seq, "task_id": copies[task_id]}

    outputs = [*found for found in posts.of_tasks(tx, [*copies], PostKind.OUTPUT)]
    POSTS.insert(tx, [structs.replace(each, **new("p", each.task_id)) for each in outputs])
    files = [*found for found in ARTIFACTS.lists(tx, "task_id", [*copies])]
    ARTIFACTS.insert(tx, [structs.replace(each, **new("f", each.task_id)) for each in files])
    changes = [*found for found in CHANGES.lists(tx, "task_id", [*copies])]
    CHANGES.insert(
        tx,
        [
            structs.replace(
                each,
                id=unique(copies[each.task_id]),
                seq=tx.new_seq(),
                task_id=copies[each.task_id],
                card_id=card_id,
                tidied=True,
            )
            for each in changes
            if each.merged_as
        ],
    )
