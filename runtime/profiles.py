"""An agent's place in a project: its capabilities, its slots and its rests."""

from collections.abc import Mapping, Sequence
from typing import Any

from ..model import checks, limits, money
from ..model.errors import Code, JunshiError
from ..model.members import ActorKind, Viewer
from ..model.projects import Profile, Project
from ..store import attempts, projects, task_lists, tasks
from ..store.projects import PROFILES
from ..store.transaction import Tx
from . import permissions, transitions
from .permissions import Action
lazy from .app import App


async def put(
    app: App,
    viewer: Viewer,
    project_id: str,
    agent: str,
    capabilities: Sequence[str] | None,
    max_concurrency: int | None,
    budget: Mapping[str, float | None],
) -> Project:
    """What is None stays as it was, or takes its default. So does a budget that is not given."""

    def change(tx: Tx) -> Project:
        permissions.require(tx, viewer, Action.MANAGE)
        app.directory.member(agent, ActorKind.AGENT)
        columns: dict[str, Any] = {}
        if capabilities is not None:
            columns["capabilities_json"] = checks.names("capabilities", capabilities)
        if max_concurrency is not None:
            checks.between("maxConcurrency", max_concurrency, 1, limits.CONCURRENCY)
            columns["max_concurrency"] = max_concurrency
        if "daily_budget_usd" in budget:
            usd = budget["daily_budget_usd"]
            micros = None if usd is None else money.micros("dailyBudgetUsd", usd)
            columns["daily_budget_micros"] = micros
        if profile := PROFILES.get(tx, agent):
            # Its next start looks at the new budget.
            if budget and profile.rest_reason in money.DAILY_HOLDS:
                columns |= {"resting_until": None, "rest_reason": None}
            PROFILES.update(tx, profile, **columns)
        else:
            PROFILES.insert(tx, [Profile(project_id, agent, tx.new_seq(), **columns)])
        tx.emit("profile_updated", subject_id=agent)
        return tx.current_project()

    return await app.write(viewer, project_id, change)


def _require(tx: Tx, agent: str) -> Profile:
    profile = PROFILES.get(tx, agent)
    if profile is None:
        raise JunshiError(
            Code.NOT_FOUND, f"{agent[:100]!r} has no profile in {tx.project_id}. Check the name."
        )
    return profile


async def remove(app: App, viewer: Viewer, project_id: str, agent: str) -> Project:
    def change(tx: Tx) -> Project:
        permissions.require(tx, viewer, Action.MANAGE)
        _require(tx, agent)
        for attempt in attempts.live_of(tx, agent):
            reason = f"{agent} was taken off the project."
            transitions.interrupt(tx, attempt, reason)
        for task in task_lists.returning_to(tx, agent):
            tasks.change(tx, task, returns_to=None)
        projects.remove_profile(tx, agent)
        tx.emit("profile_updated", subject_id=agent)
        return tx.current_project()

    return await app.write(viewer, project_id, change)


def awaken(tx: Tx, agent: str) -> None:
    rested = {"resting_until": None, "rest_reason": None, "rests": 0, "failed_json": "[]"}
    PROFILES.update(tx, _require(tx, agent), runs_since=tx.now, **rested)
    tx.emit("profile_updated", subject_id=agent)


async def wake(app: App, viewer: Viewer, project_id: str, agent: str) -> Project:
    def change(tx: Tx) -> Project:
        permissions.require(tx, viewer, Action.DECIDE)
        awaken(tx, agent)
        return tx.current_project()

    return await app.write(viewer, project_id, change)
