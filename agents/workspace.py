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
MOST_NAMED = 10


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

    async def save_what_there_is() -> None:
        if tree.caught_up and not job.over.is_set():
            await tree.save(message)
        await job.client.patiently(calls.record, id)

    try:
        await tree.open(checkout, message, job.spec.secret_names)
        yield replace(job, cwd=tree.path, locked=repository.guarded)
        left_out = await outlasting(tree.save, message)
        job.over.set()
        await job.client.patiently(calls.record, id)
    except BaseException:
        try:
            await uninterrupted(asyncio.wait_for(save_what_there_is(), PARTING_SECONDS))
        except (Failure, JunshiError, OSError) as error:
            logger.warning("The work of %s stays in %s: %s", id, tree.path, error)
        raise
    if left_out:
        named = [f"{path} {why}" for path, why in left_out.items()][:MOST_NAMED]
        raise Failure("\n".join([*named, "The rest is committed."]))
