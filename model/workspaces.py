"""A project's git repository, its cards' branches, and what each task changed."""

import re
import secrets
from collections.abc import Sequence
from enum import StrEnum

import msgspec
from msgspec import Struct

PREFIX = "junshi/"
DEFAULT_TIMEOUT_SECONDS = 1800


class Landing(StrEnum):
    MERGE = "MERGE"
    PUSH = "PUSH"
    PULL_REQUEST = "PULL_REQUEST"


class NewWorkspace(Struct, frozen=True):
    path: str
    base_branch: str | None = None
    remote: str | None = None
    setup: Sequence[str] | None = None
    check: Sequence[str] | None = None
    landing: Landing | None = None
    timeout_seconds: int | None = None


class Workspace(Struct, frozen=True, rename="camel"):
    """With a `remote`, its branches live there. Otherwise they live in `git_dir` on `machine`."""

    key: str  # Names the repository, and its folder of worktrees on every machine.
    path: str
    git_dir: str | None
    machine: str
    remote: str | None
    base_branch: str = ""
    author_name: str = "Junshi"
    author_email: str = "junshi@localhost"
    setup: Sequence[str] = ()
    check: Sequence[str] = ()
    landing: Landing = Landing.MERGE
    timeout_seconds: int = DEFAULT_TIMEOUT_SECONDS


class Branch(Struct, frozen=True):
    project_id: str
    card_id: str
    seq: int
    name: str
    head: str | None = None  # Set once it holds a task's work.
    tested: str | None = None  # The latest commit that passed the check.
    command_id: str | None = None  # The latest offer to land it.
    offered: str | None = None  # The commit of that offer.


class ChangedFile(Struct, frozen=True, array_like=True):
    path: str
    added: int | None  # None for a binary file.
    removed: int | None
    renamed_from: str | None = None


class Change(Struct, frozen=True):
    """One task's work. A task that is retried after its merge starts another."""

    project_id: str
    id: str  # Also names its worktree.
    seq: int
    task_id: str
    card_id: str
    base: str
    head: str
    machine: str
    unsaved: bool = False  # Its worktree may hold more than `head`.
    behind: bool = False  # A merge sent it back, so its worker starts from the card's tip.
    files_json: str = "[]"
    file_count: int = 0
    added: int = 0
    removed: int = 0
    patch: str = ""
    cut: bool = False
    merge_failures: int = 0
    merged_as: str | None = None
    closed: bool = False  # It is merged, or empty and its task has finished.
    tidied: bool = False

    @property
    def branch(self) -> str:
        return PREFIX + self.id

    @property
    def files(self) -> list[ChangedFile]:
        return msgspec.json.decode(self.files_json, type=list[ChangedFile])

    @property
    def holds_work(self) -> bool:
        return self.unsaved or self.head != self.base


class Checkout(Struct, frozen=True, rename="camel"):
    """What an attempt needs to lay out its task's files."""

    change_id: str | None  # None for a reviewer, whose copy is thrown away.
    commit: str
    card_branch: str
    behind: bool


def unique(stem: str) -> str:
    """Ids repeat from one board to the next, so a name made of one alone might be taken."""
    return f"{stem}-{secrets.token_hex(3)}"


def task_of(change_id: str) -> str:
    return change_id.rpartition("-")[0]


def branch_name(card_name: str, card_id: str) -> str:
    words = "-".join(re.findall("[a-z0-9]+", card_name.lower()))[:40].strip("-")
    return PREFIX + unique(words or card_id)


def elsewhere(workspace: Workspace, machine: str) -> str:
    return (
        f"Its repository is {workspace.path} on the machine {workspace.machine}, and Junshi on "
        f"{machine} does not find it there. Run Junshi where it is, or set the workspace again, "
        "with a remote if several machines share it."
    )
