"""An attempt in a project with a workspace: its files before, and its commit after."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace

from ..model.errors import JunshiError
from .failure import Failure
from .git import worktree
from .git.opening import machine
from .git.repository import Repository, reachable
from .git.worktree import Worktree
from .job import Job
from .waiting import outlasting, uninterrupted

logger = logging.getLogger(__name__)

# What a stop may take. Whatever is not saved by then stays in the worktree for the next attempt.
PARTING_SECONDS = 20.0


@asynccontextmanager
async def entered(job: Job) -> AsyncIterator[Job]:
    """The job as it runs on its task's files. However a worker's block ends, its work is saved."""
    workspace = job.brief.task.project.workspace
    if workspace is None:
        yield job
        return
    calls, id = job.client.workspaces, job.brief.id
    checkout = await job.client.patiently(calls.check_out, id, machine(), reachable(workspace))
    repository = Repository(job.launcher, workspace)
    await repository.refresh()
    if checkout.change_id is None:
        await worktree.set_up(repository, await worktree.copy(repository, job.cwd, checkout.commit))
        yield replace(job, locked=repository.guarded)
        return
    tree = Worktree(repository, checkout.change_id)
    message = f"{job.brief.task.title}\n\nJunshi-Task: {job.brief.task_id}"

    async def save() -> list[str]:
        left_out = await tree.save(message) if tree.caught_up else []
        await job.client.patiently(calls.record, id)
        return left_out

    try:
        await tree.open(checkout, message)
        yield replace(job, cwd=tree.path, locked=repository.guarded)
        left_out = await outlasting(save)
    except BaseException:
        try:
            await uninterrupted(asyncio.wait_for(save(), PARTING_SECONDS))
        except (Failure, JunshiError, OSError) as error:
            logger.warning("The work of %s stays in %s: %s", id, tree.path, error)
        raise
    if left_out:
        raise Failure(
            f"{', '.join(left_out[:10])} cannot be committed, being a git repository of its own. "
            "Remove its .git folder, ignore it, or make it a submodule."
        )
