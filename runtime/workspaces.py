"""Setting a project's workspace, and what an attempt asks of it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from msgspec import structs

from ..agents.failure import Failure
from ..agents.git import opening
from ..agents.git.repository import Conflict, Repository, reachable
from ..model import checks, limits
from ..model import workspaces as rules
from ..model.attempts import Attempt, AttemptRole
from ..model.errors import Code, JunshiError, invalid, out_of_turn
from ..model.machine import shortage
from ..model.members import Viewer
from ..model.workspaces import Branch, Change, Checkout, Landing, NewWorkspace, Workspace
from ..store import projects, workspaces
from ..store.cards import CARDS
from ..store.db import Db
from ..store.tasks import TASKS
from ..store.transaction import Tx
from ..store.workspaces import BRANCHES, CHANGES
from . import attempts, permissions, transitions
from .masking import masked
lazy from .app import App


def repository(app: App, workspace: Workspace) -> Repository:
    """Raises `Failure` if this machine cannot reach it."""
    if not reachable(workspace):
        raise Failure(rules.elsewhere(workspace, opening.machine()))
    return Repository(app.dispatch.runner.launcher, workspace)


def required(db: Db) -> Workspace:
    workspace = projects.get(db).workspace
    if workspace is None:
        raise out_of_turn(f"Project {db.project_id} has no workspace. Ask a server admin for one.")
    return workspace


@contextmanager
def refusing(code: Code = Code.INVALID_TRANSITION) -> Iterator[None]:
    """Turns trouble with git or the disk into a refusal."""
    try:
        yield
    except (Failure, OSError) as error:
        if advice := shortage(error):
            raise JunshiError(Code.UNAVAILABLE, f"{advice} Then try again.") from None
        raise JunshiError(code, str(error)) from None


def _program(field: str, argv: Sequence[str] | None) -> list[str]:
    checks.count(field, argv or ())
    if argv:
        checks.filled(f"The program of {field}", argv[0])
    return [checks.text(f"An argument of {field}", word) for word in argv or ()]


async def settle(app: App, viewer: Viewer, new: NewWorkspace | None) -> Workspace | None:
    """Checks what an admin asked for against the repository itself."""
    permissions.require_admin(viewer, "set a workspace, since it says what programs run")
    if new is None:
        return None
    checks.title("path", new.path)
    checks.text("baseBranch", new.base_branch, limits.NAME_CHARACTERS)
    checks.text("remote", new.remote, limits.TITLE_CHARACTERS)
    seconds = rules.DEFAULT_TIMEOUT_SECONDS if new.timeout_seconds is None else new.timeout_seconds
    fields = {
        "setup": _program("setup", new.setup),
        "check": _program("check", new.check),
        "landing": new.landing or Landing.MERGE,
        "timeout_seconds": checks.between("timeoutSeconds", seconds, 1, limits.TIMEOUT_SECONDS),
    }
    with refusing(Code.INVALID_INPUT):
        found = await opening.open_workspace(app.dispatch.runner.launcher, new)
    return structs.replace(found, **fields)


def turn_to(tx: Tx, new: Workspace | None) -> None:
    """Before the workspace is replaced. Branches and worktrees belong to one repository."""
    old = tx.project.workspace
    if old and (new is None or new.key != old.key):
        if busy := workspaces.under_way(tx):
            raise out_of_turn(
                f"{', '.join(busy[:5])} still {'has' if len(busy) == 1 else 'have'} work in "
                f"{old.remote or old.path}. Finish or cancel that before changing the repository."
            )
        workspaces.forget(tx)


def require_no_work(db: Db, card_id: str, task_id: str | None = None) -> None:
    """Refuses to move a card, or one of its tasks, away from commits that have not landed."""
    parent, id = ("task_id", task_id) if task_id else ("card_id", card_id)
    [changes] = CHANGES.lists(db, parent, [id])
    unlanded = BRANCHES.get(db, card_id) and not workspaces.landed(db, [card_id])
    if any(unlanded if each.merged_as else each.holds_work and not each.closed for each in changes):
        raise invalid(f"{id} has work in git that has not landed. Land it first.")


def _busy(tx: Tx, viewer: Viewer, id: str) -> Attempt:
    attempt = attempts.own(tx, viewer, id)
    if not attempt.busy:
        raise permissions.stale(f"Attempt {id} has ended")
    return attempt


async def check_out(app: App, viewer: Viewer, id: str, machine: str, here: bool) -> Checkout:
    """Tells an attempt what to start from. `here` says whether `machine` has the repository."""
    machine, project_id = checks.name("machine", machine), app.home_of(id, "attempt")

    def live(tx: Tx) -> Attempt:
        attempt = _busy(tx, viewer, id)
        if attempt.ended_at:
            raise permissions.stale(f"Attempt {id} has ended")
        return attempt

    def look(tx: Tx) -> tuple[Workspace, Branch, list[Change], Change | None] | None:
        attempt, workspace = live(tx), required(tx)
        if not (here and reachable(workspace)):
            why = rules.elsewhere(workspace, opening.machine() if here else machine)
            transitions.interrupt(tx, attempt, why, limit_hit=f"{why} Then resume the task.")
            return None
        branch = _branch(tx, attempt.card_id)
        return workspace, branch, _kept(tx, branch), workspaces.open_change(tx, attempt.task_id)

    found = await app.write(viewer, project_id, look)
    if found is None:
        raise permissions.stale("The repository is on another machine")
    workspace, branch, kept, earlier = found
    with refusing():
        git = repository(app, workspace)
        await git.refresh()
        tip = await card_tip(git, branch, kept)
        inherits = bool(kept) and tip != (await git.base()).commit
        pushed = await git.tip(earlier.branch) if earlier else None

    def begin(tx: Tx) -> Checkout:
        attempt = live(tx)
        if inherits and (now := BRANCHES.require(tx, attempt.card_id)).head is None:
            BRANCHES.update(tx, now, head=tip)  # So it has something to land.
            tx.emit("branch_updated", card_id=attempt.card_id)
        change = workspaces.open_change(tx, attempt.task_id)
        if attempt.role == AttemptRole.REVIEWER:
            return Checkout(None, change.head if change else tip, branch.name, False)
        if change is None:
            name, seq = rules.unique(attempt.task_id), tx.new_seq()
            change = Change(project_id, name, seq, attempt.task_id, attempt.card_id, tip, tip, "")
            CHANGES.insert(tx, [change])
        _update(tx, change, unsaved=True, machine=machine)
        return Checkout(
            change.id, pushed.commit if pushed else change.head, branch.name, change.behind
        )

    return await app.write(viewer, project_id, begin)


def _branch(tx: Tx, card_id: str) -> Branch:
    if branch := BRANCHES.get(tx, card_id):
        return branch
    name = rules.branch_name(CARDS.require(tx, card_id).name, card_id)
    BRANCHES.insert(tx, [branch := Branch(tx.project_id, card_id, tx.new_seq(), name)])
    tx.emit("branch_updated", card_id=card_id)
    return branch


def _kept(db: Db, branch: Branch) -> list[Change]:
    """The work that a fork has from its source, until its branch holds that."""
    if branch.head or not CARDS.require(db, branch.card_id).forked_from_id:
        return []
    [changes] = CHANGES.lists(db, "card_id", [branch.card_id])
    return [change for change in changes if change.merged_as]


async def _joined(git: Repository, kept: Sequence[Change]) -> str | None:
    """Each with what it was built on, and without what else its card has merged."""
    tip = None
    for change in kept:
        # It is missing if the project has since turned to another repository.
        if await git.has(change.head):
            try:
                tip = await git.merge(tip or change.head, change.head, f"Keep {change.task_id}")
            except Conflict as conflict:
                raise Failure(
                    f"The work of {change.task_id} conflicts with that of the other kept tasks, "
                    f"in {conflict.files[0]}. Fork again, and keep more of them or fewer."
                ) from None
    return tip


async def card_tip(git: Repository, branch: Branch, kept: Sequence[Change] = ()) -> str:
    """Makes the card's branch if it is missing. One with nothing of its own follows the base."""
    base_name = git.workspace.base_branch
    tips = await git.tips(branch.name, base_name)
    base, tip = tips.get(base_name) or await git.base(), tips.get(branch.name)
    start = (
        tip.commit if tip else branch.head if branch.head and await git.has(branch.head) else None
    )
    start = start or await _joined(git, kept)
    if start is None or (not (tip and tip.checkout) and await git.contains(base.commit, start)):
        start = base.commit
    if tip is None or tip.commit != start:
        try:
            await git.move(branch.name, tip.commit if tip else None, start)
        except Failure:
            # Another task of the card may have got there first.
            await git.refresh()
            if moved := await git.tip(branch.name):
                return moved.commit
            raise
    return start


async def record(app: App, viewer: Viewer, id: str) -> Change:
    """Reads what an attempt has published. The diff comes from git, never from the agent."""
    project_id = app.home_of(id, "attempt")

    def own(tx: Tx) -> Change:
        attempt = _busy(tx, viewer, id)
        change = workspaces.open_change(tx, attempt.task_id)
        if change is None or attempt.role != AttemptRole.WORKER:
            raise out_of_turn(f"Attempt {id} has no worktree. Call attemptCheckOut as a worker.")
        return change

    def look(tx: Tx) -> tuple[Workspace, Change, Branch]:
        change = own(tx)
        return required(tx), change, BRANCHES.require(tx, change.card_id)

    workspace, change, branch = await app.write(viewer, project_id, look)
    facts: dict[str, Any] = {"unsaved": False}
    with refusing():
        git = repository(app, workspace)
        await git.refresh()
        tips = await git.tips(change.branch, branch.name)
        head = tips[change.branch].commit if change.branch in tips else change.head
        if head != change.head:
            tip = tips[branch.name].commit if branch.name in tips else change.base
            base = await git.fork_point(tip, head)
            diff = await git.diff(base, head)
            facts |= {
                "base": base,
                "head": head,
                "files_json": checks.to_json(diff.files[: limits.DIFF_FILES]),
                "file_count": len(diff.files),
                "added": sum(file.added or 0 for file in diff.files),
                "removed": sum(file.removed or 0 for file in diff.files),
                "patch": masked(app, viewer, diff.patch),
                "cut": diff.cut,
            }
    return await app.write(viewer, project_id, lambda tx: _update(tx, own(tx), **facts))


def _update(tx: Tx, change: Change, **facts: Any) -> Change:
    tx.emit("change_updated", TASKS.require(tx, change.task_id), subject_id=change.id)
    return CHANGES.update(tx, change, **facts)
