"""Files kept with a task. The bytes are stored first, so a record never points at nothing."""

import asyncio
import hashlib
import secrets
from collections.abc import AsyncIterator, Callable
from pathlib import Path

from ..model import checks, limits
from ..model.errors import invalid, not_found, too_much
from ..model.members import Viewer
from ..model.posts import Artifact, media_type_of
from ..model.tasks import Task
from ..store import blobs, posts
from ..store.db import Db
from ..store.posts import ARTIFACTS
from ..store.tasks import card_of
from ..store.transaction import Tx
from . import access, permissions
from .permissions import Action
from .reads import Reads
lazy from .app import App


def check_name(name: str) -> None:
    """A name becomes a path in the inputs folder of each dependent, so it must stay inside."""
    checks.filled("The artifact's name", name, limits.TITLE_CHARACTERS)
    odd = "\\" in name or any(each < " " or "\ud800" <= each <= "\udfff" for each in name)
    parts = name.split("/")
    if odd or any(part in ("", ".", "..") for part in parts):
        raise invalid(
            f"{name[:100]!r} cannot name an artifact. Use a relative path such as out/report.csv."
        )
    if any(len(part.encode()) > limits.FILE_NAME_BYTES for part in parts):
        raise invalid(
            f"{name[:100]!r} has a part of over {limits.FILE_NAME_BYTES} bytes. Shorten it."
        )


def _permitted(db: Db, viewer: Viewer, task_id: str, name: str) -> tuple[Task, str | None]:
    """The task, and the id of the artifact that this name would replace."""
    task = permissions.task(db, viewer, Action.CONTRIBUTE, task_id)
    permissions.require_turn(db, viewer, task)
    names = posts.artifact_names(db, task_id)
    if name not in names and len(names) >= limits.ARTIFACTS_PER_TASK:
        raise too_much(f"{task_id} has {len(names):,} artifacts, the limit. Pack them into one.")
    for other in names:
        if other.startswith(f"{name}/") or name.startswith(f"{other}/"):
            raise invalid(
                f"{name!r} and {other!r} would be a file and a folder at once. Rename it."
            )
    return task, names.get(name)


async def _receive(chunks: AsyncIterator[bytes], path: Path) -> tuple[str, int]:
    digest, size = hashlib.sha256(), 0
    with path.open("xb") as file:
        path.chmod(0o600)
        async for chunk in chunks:
            if (size := size + len(chunk)) > limits.ARTIFACT_BYTES:
                raise too_much(f"An artifact takes at most {limits.ARTIFACT_BYTES:,} bytes.")
            digest.update(chunk)
            await asyncio.to_thread(file.write, chunk)
    return digest.hexdigest(), size


async def save(
    app: App, viewer: Viewer, task_id: str, name: str, chunks: AsyncIterator[bytes]
) -> Artifact:
    """A second artifact of the same name replaces the first."""
    check_name(name)
    project_id = app.home_of(checks.name("task", task_id), "task")
    await app.read(viewer, lambda reads: _permitted(reads.db(project_id), viewer, task_id, name))
    engine = app.stores.engine
    incoming = engine.scratch / secrets.token_hex(12)
    try:
        digest, size = await _receive(chunks, incoming)
        viewer = await access.renewed(app, viewer)
        await engine.keep_blob(project_id, digest, incoming)
    except OSError as error:
        raise engine.explain(error) from error
    finally:
        incoming.unlink(missing_ok=True)
    media_type = media_type_of(name)

    def change(tx: Tx) -> Artifact:
        task, replaced = _permitted(tx, viewer, task_id, name)
        blobs.require(tx, engine, [digest])
        if replaced:
            posts.remove_artifact(tx, replaced)
        id, seq = tx.new_id("f")
        artifact = Artifact(
            project_id, id, seq, task_id, name, digest, size, media_type, tx.actor, tx.now
        )
        ARTIFACTS.insert(tx, [artifact])
        tx.emit("artifact_added", task, subject_id=id)
        return artifact

    return await app.write(viewer, project_id, change)


async def fetch(
    app: App, viewer: Viewer, id: str
) -> tuple[Artifact, Callable[[Reads], object], AsyncIterator[bytes]]:
    """With the check of the right to it, which still works once it has been replaced."""
    checks.name("The artifact's id", id)

    def find(reads: Reads) -> tuple[Artifact, str]:
        found = reads.find(ARTIFACTS, id, card_of)
        if found is None:
            raise not_found("artifact", id)
        return found, card_of(reads.db(found.project_id), found)

    artifact, card_id = await app.read(viewer, find)
    chunks = app.stores.engine.read_blob(artifact.project_id, artifact.digest)
    return artifact, lambda reads: reads.open(artifact.project_id, card_id), chunks
