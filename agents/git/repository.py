"""The repository that holds a workspace's branches: the person's own, or a remote's mirror.

Only objects and refs are written here. Files and the index of a checkout are left alone.
"""

import asyncio
import fcntl
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ...client import places
from ...model import limits, machine
from ...model.texts import storable
from ...model.workspaces import PREFIX, ChangedFile, Workspace
from .. import environment, sweep
from ..failure import Failure
from ..launcher import Launcher
from .running import Place

# In a repository's git folder. It tells this one from another at the same path elsewhere.
MARKER = "junshi-id"
# Git holds a ref's lock for an instant. One this old was left by a process that was killed.
STALE_LOCK_SECONDS = 2.0

# What reaching a remote may take. Agents, `setup` and `check` never get these.
_CREDENTIALS = (
    *("SSH_AUTH_SOCK", "GIT_SSH", "GIT_SSH_COMMAND", "DBUS_SESSION_BUS_ADDRESS"),
    *("GH_TOKEN", "GITHUB_TOKEN", "GH_ENTERPRISE_TOKEN", "GH_HOST", "GH_CONFIG_DIR"),
    *("http_proxy", "https_proxy", "no_proxy", "HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY"),
)
FETCH = ("fetch", "--quiet", "--no-tags", "--no-write-fetch-head", "--no-recurse-submodules")


class Tip(NamedTuple):
    commit: str
    checkout: str  # The folder in which the branch is checked out, if any.


class Diff(NamedTuple):
    files: list[ChangedFile]
    patch: str
    cut: bool


class Conflict(Exception):
    def __init__(self, files: list[str]) -> None:
        self.files = [storable(name) for name in files]


def reachable(workspace: Workspace) -> bool:
    """Whether this machine can work on it."""
    if workspace.git_dir is None:
        return True
    with machine.ignoring(OSError):
        return Path(workspace.git_dir, MARKER).read_text("ascii", "replace") == workspace.key
    return False


def ref(branch: str) -> str:
    return f"refs/heads/{branch}"


class Repository:
    def __init__(self, launcher: Launcher, workspace: Workspace) -> None:
        self.launcher = launcher
        self.workspace = workspace
        self.folder = places.workspaces() / workspace.key
        self.git_dir = Path(workspace.git_dir or self.folder / "mirror.git")
        self.identity = {
            f"GIT_{who}_{what}": value
            for who in ("AUTHOR", "COMMITTER")
            for what, value in (("NAME", workspace.author_name), ("EMAIL", workspace.author_email))
        }
        env = environment.passed(_CREDENTIALS) | self.identity | {"GIT_DIR": str(self.git_dir)}
        cwd = self.folder if workspace.remote else Path(workspace.path)
        self.place = Place(launcher, cwd, shown=[self.git_dir], env=env, with_keys=True)
        self._git = self.place.git

    @property
    def guarded(self) -> list[Path]:
        """What an agent may only read. It needs its own home, should that be the checkout."""
        checkout = Path(self.workspace.path)
        own = Path.home().resolve().is_relative_to(checkout) or not checkout.is_dir()
        return [self.git_dir] if own else [checkout, self.git_dir]

    async def refresh(self) -> None:
        """Brings the mirror of a remote up to date."""
        if not (remote := self.workspace.remote):
            return
        async with self._turn():
            if self.git_dir.is_dir():
                await self._git(*FETCH, "--prune", "--", remote, f"+{ref('*')}:{ref('*')}")
                return
            draft = self.git_dir.with_suffix(".new")
            await asyncio.to_thread(sweep.remove, draft)
            outside = replace(self.place, shown=(), env=environment.passed(_CREDENTIALS))
            await outside.git("clone", "--quiet", "--bare", "--no-local", "--", remote, str(draft))
            draft.rename(self.git_dir)

    async def tips(self, *branches: str) -> dict[str, Tip]:
        shape = "--format=%(refname:lstrip=2)%00%(objectname)%00%(worktreepath)%00"
        items = (await self._git("for-each-ref", shape, *map(ref, branches))).items
        found = zip(items[::3], items[1::3], items[2::3], strict=True)
        return {name.lstrip("\n"): Tip(id, await self._checkout(at)) for name, id, at in found}

    async def tip(self, branch: str) -> Tip | None:
        return (await self.tips(branch)).get(branch)

    async def _checkout(self, listed: str) -> str:
        """Git lists the git folder itself for a bare repository, and for a submodule's checkout."""
        if self.workspace.remote or listed != str(self.git_dir):
            return "" if self.workspace.remote else listed
        bare = await self.place.value("config", "--type=bool", "--default=false", "core.bare")
        return "" if bare == "true" else self.workspace.path

    async def base(self) -> Tip:
        name = self.workspace.base_branch
        if tip := await self.tip(name):
            return tip
        raise Failure(
            f"{self.workspace.remote or self.workspace.path} has no branch {name!r}. "
            "Create it, or give the workspace another base branch."
        )

    async def has(self, commit: str) -> bool:
        return not (await self._git("cat-file", "-e", commit, ok=(0, 1))).status

    async def fork_point(self, one: str, other: str) -> str:
        found = await self._git("merge-base", one, other, ok=(0, 1))
        if found.status:
            raise Failure(f"The commits {one[:10]} and {other[:10]} share no history.")
        return found.text.strip()

    async def contains(self, tip: str, commit: str) -> bool:
        return tip == commit or await self.fork_point(tip, commit) == commit

    async def merge(self, tip: str, commit: str, message: str) -> str:
        """A commit that holds both. It touches no file and moves no branch."""
        fork = await self.fork_point(tip, commit)
        if fork in (tip, commit):
            return commit if fork == tip else tip
        options = "--write-tree", "--name-only", "--no-messages", "-z"
        merged = await self._git("merge-tree", *options, tip, commit, ok=(0, 1))
        tree, *conflicts = merged.items
        if merged.status:
            raise Conflict(conflicts)
        return await self.place.value("commit-tree", tree, "-p", tip, "-p", commit, "-m", message)

    async def files_with(self, commit: str, line: str) -> list[str]:
        found = await self._git("grep", "-lzIF", "--no-color", "-e", line, commit, ok=(0, 1))
        return [storable(item.removeprefix(f"{commit}:")) for item in found.items]

    async def diff(self, base: str, head: str) -> Diff:
        between = "-r", "--find-renames", base, head
        items = iter((await self._git("diff-tree", "--numstat", "-z", *between)).items)
        files = []
        for item in items:
            *counts, path = item.split("\t", 2)
            old = None if path else storable(next(items))
            added, removed = (int(count) if count.isdecimal() else None for count in counts)
            files.append(ChangedFile(storable(path or next(items)), added, removed, old))
        patch = await self._git("diff-tree", "--patch", *between, most=limits.DIFF_BYTES)
        return Diff(files, patch.text, patch.cut)

    async def move(self, branch: str, old: str | None, new: str | None) -> None:
        """Creates, moves or deletes a branch, unless it is no longer at `old`."""
        async with self._turn(branch):
            if remote := self.workspace.remote:
                await self._push(remote, branch, old, new)
            words = [ref(branch), new] if new else ["-d", ref(branch)]
            await self._git("update-ref", *words, *([] if remote else [old or ""]))

    async def take(self, worktree: Path, branch: str, old: str | None, head: str) -> None:
        """Makes a task's branch, which was just seen at `old`, what its worktree has committed."""
        async with self._turn(branch):
            reading = replace(self.place, locked=[worktree])
            await reading.git(*FETCH, "--", str(worktree), f"+HEAD:{ref(branch)}")
            # Git exits with 0 when it refuses commits whose history is cut off.
            if not (tip := await self.tip(branch)) or tip.commit != head:
                raise Failure(
                    f"Git did not take the commits in {worktree}. If some came from a fetch with "
                    "--depth, fetch the rest of their history with --unshallow."
                )
            if remote := self.workspace.remote:
                await self._push(remote, branch, old, head)

    async def _push(self, remote: str, branch: str, old: str | None, new: str | None) -> None:
        lease = f"--force-with-lease={ref(branch)}:{old or ''}"
        await self._git("push", "--quiet", lease, "--", remote, f"{new or ''}:{ref(branch)}")

    @asynccontextmanager
    async def _turn(self, branch: str = "") -> AsyncIterator[None]:
        """One writer at a time among Junshi's processes. A dead one's lock frees itself."""
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with (self.folder / "lock").open("w") as lock:
            while True:
                with suppress(BlockingIOError):
                    fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    break
                await asyncio.sleep(0.005)
            if self.workspace.remote:
                unlock(self.git_dir)
            elif branch.startswith(PREFIX):
                left = self.git_dir / f"{ref(branch)}.lock"
                with suppress(FileNotFoundError):
                    if time.time() - left.stat().st_mtime > STALE_LOCK_SECONDS:
                        left.unlink()
            yield


def unlock(git_dir: Path) -> None:
    """Removes the locks that a killed git left, in a git folder that nothing else is using."""
    if git_dir.is_symlink():
        return
    for parent, folders, files in git_dir.walk():
        folders[:] = [name for name in folders if name != "objects"]
        for name in files:
            if name.endswith(".lock"):
                (parent / name).unlink(missing_ok=True)
