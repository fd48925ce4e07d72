"""An attempt's files: the inputs that it is handed, and the artifacts that it leaves."""

import asyncio
import os
import stat
from collections.abc import AsyncIterator, Iterable
from pathlib import Path

from ..client import Client
from ..client.records import Artifact
from ..model import limits
from ..model.errors import Code, JunshiError
from ..model.masking import Mask, MaskedStream
from ..model.texts import some, storable
from .failure import Failure

CHUNK_BYTES = 1 << 18
MOST_NAMED = 10


async def fetch_inputs(client: Client, inputs: Iterable[Artifact], folder: Path) -> None:
    for artifact in inputs:
        path = Path(os.path.normpath(folder / artifact.task_id / artifact.name))
        if not path.is_relative_to(folder):
            raise Failure(f"The input {artifact.name!r} would lie outside its folder.")
        path.parent.mkdir(parents=True, exist_ok=True)
        await client.patiently(client.download, artifact.id, path)


async def store_artifacts(client: Client, task_id: str, folder: Path, mask: Mask) -> str:
    """Stores the plain files under `folder`. Returns a remark on whatever else was there."""
    files, others = await asyncio.to_thread(_survey, folder)

    async def store(name: str, path: Path) -> None:
        await client.transport.upload(task_id, name, _chunks(path, mask))

    for path in files:
        name = mask(storable(path.relative_to(folder).as_posix()))
        try:
            await client.patiently(store, name, path)
        except JunshiError as error:
            if error.code == Code.STALE_ATTEMPT:
                raise
            raise Failure(f"The artifact {name!r} was not stored: {error.message}") from None
    if not others:
        return ""
    names = some([path.name for path in others], MOST_NAMED)
    return f"[Not stored, since only plain files can be artifacts: {names}]"


def _survey(folder: Path) -> tuple[list[Path], list[Path]]:
    """A link is never followed: Junshi can read much that the agent cannot."""
    files: list[Path] = []
    others: list[Path] = []
    paths = [folder] if os.path.lexists(folder) else []
    while paths:
        path = paths.pop()
        found = path.lstat()
        if stat.S_ISDIR(found.st_mode):
            paths += sorted(path.iterdir(), reverse=True)
        elif not stat.S_ISREG(found.st_mode) or path == folder:
            others.append(path)
        elif found.st_size > limits.ARTIFACT_BYTES:
            raise Failure(
                f"The artifact {path.name!r} has {found.st_size:,} bytes, over the limit of "
                f"{limits.ARTIFACT_BYTES:,}. Split or compress it."
            )
        elif len(files) == limits.ARTIFACTS_PER_TASK:
            raise Failure(
                f"It left more than {limits.ARTIFACTS_PER_TASK:,} artifacts. "
                "Pack them into an archive."
            )
        else:
            files.append(path)
    return files, others


async def _chunks(path: Path, mask: Mask) -> AsyncIterator[bytes]:
    """A text file is masked. Any other is sent as it is, since a change would break it."""
    errors = "surrogateescape"  # Bytes that are not UTF-8 pass through.
    masked = MaskedStream(mask, errors)
    with path.open("rb") as file:
        chunk = await asyncio.to_thread(file.read, CHUNK_BYTES)
        is_text = b"\0" not in chunk
        while chunk:
            # In HTTP an empty chunk is the end.
            if ready := masked.decode(chunk).encode(errors=errors) if is_text else chunk:
                yield ready
            chunk = await asyncio.to_thread(file.read, CHUNK_BYTES)
    if rest := masked.decode(b""):
        yield rest.encode(errors=errors)
