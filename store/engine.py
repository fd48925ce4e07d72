"""The seam between the shared SQL and a database. A `project_id` of None means the registry."""

from collections.abc import AsyncIterator, Callable, Collection, Iterable, Sequence
from pathlib import Path
from typing import Any, Protocol

from ..model.errors import Code, JunshiError
from ..model.search import Search
lazy from .db import Db

BLOB_CHUNK = 256 * 1024


def unusable_folder(error: OSError) -> JunshiError:
    return JunshiError(
        Code.UNAVAILABLE, f"The data folder cannot be used ({error}). Give another --data."
    )


class Cursor(Protocol):
    def fetchall(self) -> list[Any]: ...


class Connection(Protocol):
    """Takes `?` placeholders. A statement may run, and fail, as late as the next `fetchall`."""

    def execute(self, sql: str, parameters: Sequence[Any] = ..., /) -> Cursor: ...
    def executemany(self, sql: str, parameters: Iterable[Sequence[Any]], /) -> object: ...


class Snapshot(Protocol):
    """One unchanging view of each store that a read touches. Used by one thread."""

    def connection(self, project_id: str | None) -> Connection: ...
    def close(self) -> None: ...


class Listener(Protocol):
    """Told on the event loop of what other servers do."""

    def heard(self, project_id: str | None, kinds: frozenset[str]) -> None:
        """Another server has committed to this store."""

    def missed(self) -> None:
        """Anything may have changed."""


class Engine(Protocol):
    shared: bool
    """Whether other servers may use the same stores."""

    scratch: Path
    """A private folder for bytes on their way in."""

    sockets: Sequence[Path]
    """Once open: folders through which any process of this user could reach the stores."""

    async def open(self, listener: Listener) -> None: ...
    async def close(self) -> None: ...

    async def catch_up(self) -> None:
        """Returns once the listener has heard of every commit that any server has acknowledged."""

    async def elect(self, project_ids: Collection[str]) -> list[str]:
        """Those of these that this server leads from now on. Refuses once it has lost them all."""

    async def rejoin(self) -> None:
        """Connects again after `elect` has refused. Until then, every write is refused too."""

    async def create(self, project_id: str) -> None:
        """Makes a project's empty store. Safe to repeat."""

    async def destroy(self, project_id: str) -> None:
        """Removes a project's store and its blobs, and nothing else. Safe to repeat."""

    async def transact[T](self, project_id: str | None, work: Callable[[Connection], T]) -> T:
        """Runs `work` whole on one thread, under the store's write lock, and commits durably."""

    def tell(self, connection: Connection, project_id: str | None, kinds: Iterable[str]) -> None:
        """Within `transact`: has the other servers hear of this commit."""

    def snapshot(self) -> Snapshot: ...

    def matches(self, db: Db, search: Search, most: int) -> list[tuple[int, int]]:
        """The tier and seq of the best rows that may match: by tier, then the newest first."""

    def explain(self, error: Exception) -> Exception:
        """Turns a fault of the database or the disk into a refusal. Other errors pass."""

    def is_damage(self, error: Exception) -> bool:
        """Whether a read failed for what the store holds, and not for what the machine lacks."""

    async def release(self, project_id: str) -> None:
        """Gives back whatever an idle project's store holds open."""

    def fingerprint(self, project_id: str) -> str | None:
        """Changes whenever a released store does. None if that cannot be told."""

    async def keep_blob(self, project_id: str, digest: str, source: Path) -> None:
        """Durably takes over a file from `scratch`."""

    def has_blob(self, connection: Connection, project_id: str, digest: str) -> bool:
        """Within `transact`, as is `drop_blob`."""

    def drop_blob(self, connection: Connection, project_id: str, digest: str) -> None: ...
    def read_blob(self, project_id: str, digest: str) -> AsyncIterator[bytes]: ...
