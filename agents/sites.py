"""What a worker knows of its projects' workspaces, and its clearing up in them."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from ..client import Client
from ..model.errors import JunshiError
from ..model.workspaces import Workspace, elsewhere, task_of
from .git.opening import machine
from .git.repository import Repository, reachable
from .git.worktree import Worktree
from .launcher import Launcher


class Sites:
    def __init__(self, client: Client, launcher: Launcher, say: Callable[[str], None]) -> None:
        self._client = client
        self._launcher = launcher
        self._say = say
        self._known: dict[str, Workspace | None] = {}
        self._tidying = asyncio.Lock()

    async def learn(self, project_id: str) -> None:
        before = self._known.get(project_id)
        workspace = self._known[project_id] = await self._client.workspaces.get(project_id)
        if workspace and workspace != before and not self.reaches(project_id):
            self._say(f"{project_id}: passed over. {elsewhere(workspace, machine())}")

    def reaches(self, project_id: str) -> bool:
        workspace = self._known.get(project_id)
        with suppress(OSError):
            return workspace is None or reachable(workspace)
        return True  # The machine is short of something, which an attempt will say.

    async def tidy(self, project_id: str) -> None:
        """Removes the worktrees on this machine whose work the server has merged."""
        if not (workspace := self._known.get(project_id)):
            return
        repository = Repository(self._launcher, workspace)
        async with self._tidying:
            for folder in list(repository.folder.glob(f"{project_id}-*")):
                with suppress(JunshiError, OSError):
                    for change in await self._client.workspaces.closings(task_of(folder.name)):
                        if change.id == folder.name and change.closed:
                            await Worktree(repository, change.id).remove(change.head)
