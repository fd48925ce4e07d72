"""The files that a task works on.

A worktree is a small repository of its own that borrows the objects of the real one. Unlike one
made by `git worktree`, it shares no config, hooks, stash or branches with the person's checkout.
"""

import asyncio
import os
import re
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from pathlib import Path
from tempfile import mkdtemp

import msgspec

from ...model import machine
from ...model.workspaces import PREFIX, Checkout
from .. import sweep
from ..failure import Failure
from . import withholding
from .repository import FETCH, Repository, unlock
from .running import Place, ProgramFailed

MOST_EXCLUDED_FILES = 200

# A file that Git LFS took would stay behind in the worktree, so none is handed to it.
_WITHOUT_LFS = ("process=", "clean=", "smudge=", "required=false")
_NESTED = (
    "cannot be committed, being a git repository of its own. "
    "Remove its .git folder, ignore it, or make it a submodule."
)


class _State(msgspec.Struct):
    prepared: bool = False  # Its setup has run, so what is in it from now on is work.
    published: str = ""  # The commit that it last had in common with the task's branch.
    secret_names: frozenset[str] = frozenset()  # Of every agent that has worked in it.


def place_in(repository: Repository, folder: Path) -> Place:
    return Place(repository.launcher, folder, locked=repository.guarded)


def conflict_mark(card_branch: str) -> str:
    """The line with which git ends each conflict that `catch_up` leaves."""
    return f">>>>>>> origin/{card_branch}"


async def copy(repository: Repository, folder: Path, commit: str, branch: str = "") -> Place:
    """Checks a commit out in an empty folder."""
    workspace, place = repository.workspace, place_in(repository, folder)
    settings = (
        *(f"user.name={workspace.author_name}", f"user.email={workspace.author_email}"),
        *("commit.gpgSign=false", *(f"filter.lfs.{each}" for each in _WITHOUT_LFS)),
    )
    options = "--quiet", "--shared", "--no-checkout", "--template=", "--origin=origin"
    configured = (f"--config={each}" for each in settings)
    await place.git("clone", *options, *configured, "--", str(repository.git_dir), ".")
    if not (folder / ".git/objects/info/alternates").exists():
        # A shallow repository lends nothing, and its clone has only what the branches hold.
        await place.git(*FETCH, "--update-shallow", "origin", commit)
    await place.git("checkout", "--quiet", *(("-B", branch) if branch else ("--detach",)), commit)
    return place


async def set_up(repository: Repository, place: Place) -> None:
    await place.program("setup", repository.workspace.setup, repository.workspace.timeout_seconds)


@asynccontextmanager
async def checked(repository: Repository, commit: str) -> AsyncIterator[ProgramFailed | None]:
    """Runs the check in a fresh copy, so that nothing uncommitted can make it pass.

    The copy is removed after the block, so that what is done there need not wait for that.
    """
    workspace, failure = repository.workspace, None
    async with repository.launcher.scratch() as folder:
        if workspace.check:
            place = await copy(repository, folder, commit)
            try:
                await set_up(repository, place)
                await place.program("check", workspace.check, workspace.timeout_seconds)
            except ProgramFailed as error:
                failure = error
        yield failure


class Worktree:
    """Kept from one attempt to the next. Nothing else may be using it during a call."""

    def __init__(self, repository: Repository, change_id: str) -> None:
        self._repository = repository
        self._branch = PREFIX + change_id
        self._home = repository.folder / change_id
        self.path = self._home / "work"
        # Named outright: should its git folder be gone, git must not find another above it.
        env = repository.identity | {"GIT_DIR": ".git", "GIT_WORK_TREE": "."}
        self._place = replace(place_in(repository, self.path), env=env)
        self._git = self._place.git
        self.caught_up = False  # Until then, a save could take commits off the task's branch.
        # When in doubt, what is there counts as work.
        self._state = _State(prepared=self.path.is_dir())
        with machine.ignoring(OSError, msgspec.DecodeError):
            if self.prepared:
                self._state = msgspec.json.decode(self._state_file.read_bytes(), type=_State)

    @property
    def prepared(self) -> bool:
        return self._state.prepared

    @property
    def _state_file(self) -> Path:
        return self._home / "state.json"

    @property
    def _merging(self) -> bool:
        return (self.path / ".git/MERGE_HEAD").exists()

    async def open(self, checkout: Checkout, message: str, secret_names: Iterable[str]) -> None:
        """Makes it, or takes it up as it was left, even by a crash."""
        if self.path.is_dir():
            unlock(self.path / ".git")
        else:
            await asyncio.to_thread(sweep.remove, self._home)
            self._home.mkdir(mode=0o700, parents=True, exist_ok=True)
            draft = Path(mkdtemp(prefix="draft", dir=self._home))
            await copy(self._repository, draft, checkout.commit, self._branch)
            self._ignore_as_the_checkout_does(draft)
            self._remember(published=checkout.commit)
            draft.rename(self.path)
        self._remember(secret_names=self._state.secret_names.union(secret_names))
        if not self.prepared:
            await set_up(self._repository, place_in(self._repository, self.path))
            await self._exclude_what_setup_made()
            self._remember(prepared=True)
        if checkout.commit != self._state.published:
            await self._catch_up(checkout.commit, message)
            self._remember(published=checkout.commit)
        self.caught_up = True
        if checkout.behind:
            await self._catch_up(f"origin/{checkout.card_branch}", message)

    async def save(self, message: str) -> dict[str, str]:
        """Commits what is uncommitted, and publishes it. Returns what it left out, and why."""
        unlock(self.path / ".git")
        left_out = dict.fromkeys(await self._commit(message), _NESTED)
        tip = await self._join_what_others_committed(message)
        keys = withholding.keys(self._state.secret_names)
        unpublished = withholding.Unpublished(self._place, self._state.published, keys)
        left_out |= await unpublished.withhold(message)
        head = await self._place.value("rev-parse", "HEAD")
        await self._repository.take(self.path, self._branch, tip, head)
        self._remember(published=head)
        return left_out

    async def _join_what_others_committed(self, message: str) -> str | None:
        """Returns the tip of the task's branch, which may then be replaced."""
        await self._repository.refresh()
        tip = await self._repository.tip(self._branch)
        if tip and tip.commit != self._state.published:
            await self._catch_up(tip.commit, message)
            if self._merging:
                await self._git("merge", "--abort")
                raise Failure(
                    f"A commit made on {self._branch} meanwhile conflicts with this work. Both "
                    "are kept, and the next attempt starts with the conflicts marked."
                )
        return tip.commit if tip else None

    async def remove(self, merged: str) -> bool:
        """Removes it, unless it holds anything that `merged` does not."""
        if self.path.is_dir():
            with suppress(Failure):
                if not (self.prepared and await self._holds_more_than(merged)):
                    # In one step, so that a crash leaves nothing that looks like changed files.
                    self.path.rename(self._home / "trash")
        if self.path.is_dir():
            return False
        await asyncio.to_thread(sweep.remove, self._home)
        return True

    async def _holds_more_than(self, merged: str) -> bool:
        unpushed = "git rev-list -1 HEAD --branches --not --remotes --tags"
        questions = (
            ("status", "--porcelain", "--untracked-files=normal", "--ignore-submodules=none"),
            (
                "rev-list",
                "-1",
                "HEAD",
                "--branches",
                "--glob=stas[h]",
                "--not",
                merged,
                "--remotes",
            ),
            ("submodule", "--quiet", "foreach", "--recursive", unpushed),
        )
        for question in questions:
            if await self._place.value(*question):
                return True
        return False

    async def _commit(self, message: str) -> list[str]:
        listing = "status", "--porcelain", "-z", "--untracked-files=all", "--no-renames"
        changed = [item[3:] for item in (await self._git(*listing)).items]
        # Of a repository within this one, git would store a pointer and none of the files.
        nested = [path for path in changed if path.endswith("/")]
        merging = self._merging
        if merging or len(changed) > len(nested):
            await self._git("add", "--all", "--", ".", *(f":(exclude,literal){p}" for p in nested))
            # Asked first, since commit exits with 1 both for nothing to do and for a failure.
            staged = "diff", "--cached", "--quiet", "--no-textconv", "--ignore-submodules=none"
            if merging or (await self._git(*staged, ok=(0, 1))).status:
                await self._git("commit", "--quiet", "--message", message)
        return nested

    async def _catch_up(self, revision: str, message: str) -> None:
        """Merges it in, and leaves any conflict in the files for the agent."""
        await self._commit(message)
        await self._git(*FETCH, "origin")
        options = "--quiet", "--ff", "--no-edit", "--no-verify-signatures"
        try:
            await self._git("merge", *options, revision)
        except ProgramFailed:
            # It exits with 1 for a conflict, but also for a missing branch or a file in the way.
            if not self._merging:
                raise

    def _ignore_as_the_checkout_does(self, draft: Path) -> None:
        """A clone lacks the patterns that the person has kept out of .gitignore."""
        workspace = self._repository.workspace
        source = Path(workspace.git_dir or Path(workspace.path, ".git"), "info/exclude")
        with machine.ignoring(OSError):
            patterns = source.read_bytes()
            (draft / ".git/info").mkdir(exist_ok=True)
            (draft / ".git/info/exclude").write_bytes(patterns + b"\n")

    async def _exclude_what_setup_made(self) -> None:
        if not self._repository.workspace.setup:
            return
        listing = "ls-files", "--others", "--exclude-standard", "-z"
        made = (await self._git(*listing)).items
        if len(made) > MOST_EXCLUDED_FILES:
            made = (await self._git(*listing, "--directory", "--no-empty-directory")).items
        literal = (re.sub(r"[\\*?\[ ]", r"\\\g<0>", path).replace("\n", "?") for path in made)
        patterns = self._home / "exclude"
        patterns.write_bytes(os.fsencode("".join(f"/{pattern}\n" for pattern in literal)))
        # By a confined program, since `setup` may have put a link where the file belongs.
        append = 'mkdir -p .git/info && cat "$0" >> .git/info/exclude'
        place = replace(self._place, locked=[*self._place.locked, patterns])
        await place.ask(["/bin/sh", "-c", append, str(patterns)], "Excluding what the setup made")

    def _remember(self, **facts: object) -> None:
        self._state = msgspec.structs.replace(self._state, **facts)
        draft = self._state_file.with_suffix(".new")
        draft.write_bytes(msgspec.json.encode(self._state))
        draft.replace(self._state_file)
