"""The default engine: a SQLite file for the registry and for each project, in one folder."""

import asyncio
import fcntl
import os
import shutil
import sqlite3
import threading
from collections.abc import AsyncIterator, Callable, Collection, Iterable, Sequence
from contextlib import closing, suppress
from pathlib import Path

import aiosqlite
import anyio

from ..model.errors import Code, JunshiError
from . import migrate, sqlite_search
from .engine import BLOB_CHUNK, Connection, Listener, unusable_folder
from .sqlite_faults import Faults, code_of, is_damage

_WRITER_PRAGMAS = (
    *("synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"),
    "fullfsync = ON",  # On macOS, a plain fsync leaves the data in the drive's cache.
    f"journal_size_limit = {2**24}",  # Or the WAL stays as large as the largest write ever was.
)


def path_of(folder: Path, project_id: str | None) -> Path:
    return folder / "registry.db" if project_id is None else folder / project_id / "blackboard.db"


class _File:
    """One database: a writer, and read-only connections that snapshots borrow."""

    def __init__(self, path: Path, project_id: str | None, faults: Faults) -> None:
        self.path = path
        self._faults = faults
        self._project_id = project_id
        self._checking = threading.Lock()
        self._checked = False
        self._writer: aiosqlite.Connection | None = None
        self._readers: list[sqlite3.Connection] = []
        self._released = False
        self._indexed_at = 0  # The writer's count of changes when it last fed the search index.

    def _connect(self, mode: str) -> sqlite3.Connection:
        connection = sqlite3.connect(
            f"{self.path.as_uri()}?mode={mode}",
            uri=True,
            isolation_level=None,
            check_same_thread=False,
            cached_statements=512,
        )
        # SQLite's own lower() knows only ASCII.
        connection.create_function("lower", 1, lambda text: text and text.lower())
        sqlite_search.equip(connection)
        return connection

    def prepare(self, *, create: bool = False) -> None:
        """Migrates. A file that is missing or empty is damage, and is never quietly made anew."""
        with self._checking:
            if self._checked:
                return
            try:
                if create:
                    self.path.parent.mkdir(mode=0o700, exist_ok=True)
                    self.path.touch(mode=0o600)
                    _sync(self.path.parent, self.path.parent.parent)
                with closing(self._connect("rw")) as connection:
                    found = 0 if create else migrate.version(connection, self._project_id)
                    if found < migrate.latest(self._project_id):
                        if found:
                            self._save_copy(connection, found)
                        connection.execute("PRAGMA journal_mode = WAL")
                        _transact(connection, lambda _: self._upgrade(connection))
            except (sqlite3.Error, OSError) as error:
                store = f"Project {self._project_id}" if self._project_id else "The registry"
                mending = f"Check {self.path.name} in the data folder, or put back a copy of it."
                raise self._faults.refusal(error, f"{store} cannot be opened", mending) from error
            self._checked = True

    def _upgrade(self, connection: sqlite3.Connection) -> None:
        migrate.upgrade(connection, self._project_id)
        if self._project_id is not None:
            sqlite_search.install(connection)

    def _save_copy(self, connection: sqlite3.Connection, version: int) -> None:
        """Keeps the file as it was before a migration, for going back to the older Junshi."""
        saved = self.path.with_name(f"{self.path.name}.format-{version}")
        partial = saved.with_name(f"{saved.name}.partial")
        partial.unlink(missing_ok=True)
        partial.touch(mode=0o600)
        connection.execute("VACUUM INTO ?", (str(partial),))
        _sync(partial)
        partial.replace(saved)
        _sync(saved.parent)

    def _connect_writer(self) -> sqlite3.Connection:
        self.prepare()
        connection = self._connect("rw")
        try:
            for pragma in _WRITER_PRAGMAS:
                connection.execute(f"PRAGMA {pragma}")
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    async def transact[T](self, work: Callable[[Connection], T]) -> T:
        if self._writer is None:
            self._writer = await aiosqlite.Connection(self._connect_writer, 64)
        # The public API awaits each statement, so a cancellation could leave half a change.
        result: T = await self._writer._execute(self._write, self._writer._conn, work)  # type: ignore[no-untyped-call]
        return result

    def _write[T](self, connection: sqlite3.Connection, work: Callable[[Connection], T]) -> T:
        def indexed(_: Connection) -> T:
            result = work(connection)
            behind = connection.total_changes - self._indexed_at
            if behind > sqlite_search.BATCH and self._project_id is not None:
                sqlite_search.take_in(connection)
                self._indexed_at = connection.total_changes
            return result

        return _transact(connection, indexed)

    def borrow(self) -> sqlite3.Connection:
        try:
            return self._readers.pop()
        except IndexError:
            self.prepare()
            return self._connect("ro")

    def give_back(self, reader: sqlite3.Connection) -> None:
        reader.rollback()
        with self._checking:
            if self._released:
                reader.close()
            else:
                self._readers.append(reader)

    async def release(self) -> None:
        with self._checking:
            self._released = True
            readers, self._readers = self._readers, []
        for reader in readers:
            reader.close()
        if self._writer is not None:
            # Or a project that is seldom written to would never fill a batch.
            self._indexed_at = -sqlite_search.BATCH
            with suppress(sqlite3.Error):
                await self.transact(lambda _: None)
            await self._writer.close()


def _transact[T](connection: sqlite3.Connection, work: Callable[[Connection], T]) -> T:
    connection.execute("BEGIN IMMEDIATE")
    try:
        result = work(connection)
        connection.commit()
    except BaseException:
        connection.rollback()
        raise
    return result


def _sync(*paths: Path) -> None:
    for path in paths:
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


class _Snapshot:
    def __init__(self, file_of: Callable[[str | None], _File]) -> None:
        self._file_of = file_of
        self._borrowed: list[tuple[_File, sqlite3.Connection]] = []

    def connection(self, project_id: str | None) -> Connection:
        file = self._file_of(project_id)
        reader = file.borrow()
        self._borrowed.append((file, reader))
        reader.execute("BEGIN")
        return reader

    def close(self) -> None:
        for file, reader in self._borrowed:
            file.give_back(reader)


class SqliteEngine:
    shared = False
    sockets: Sequence[Path] = ()
    matches = staticmethod(sqlite_search.find)
    is_damage = staticmethod(is_damage)

    def __init__(self, folder: Path) -> None:
        self._folder = folder.resolve()
        self.scratch = self._folder / ".incoming"
        self._files: dict[str | None, _File] = {}
        self._faults = Faults(self._folder)
        self._lock: int | None = None

    def _file(self, project_id: str | None) -> _File:
        return self._files.get(project_id) or self._files.setdefault(
            project_id, _File(path_of(self._folder, project_id), project_id, self._faults)
        )

    async def open(self, listener: Listener) -> None:
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._lock = os.open(self._folder / "server.lock", os.O_CREAT | os.O_RDWR, 0o600)
            # The system drops this lock with the process, so a crash leaves nothing in the way.
            fcntl.flock(self._lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            shutil.rmtree(self.scratch, ignore_errors=True)
            self.scratch.mkdir(mode=0o700)
        except BlockingIOError:
            raise JunshiError(
                Code.UNAVAILABLE,
                f"Another Junshi server is using {self._folder}. Stop it, or give another --data.",
            ) from None
        except OSError as error:
            raise unusable_folder(error) from error
        self._file(None).prepare(create=not any(self._folder.glob("*/blackboard.db")))

    async def close(self) -> None:
        while self._files:
            await self._files.popitem()[1].release()
        if self._lock is not None:
            os.close(self._lock)
            self._lock = None

    async def catch_up(self) -> None:
        """There is no other server."""

    async def elect(self, project_ids: Collection[str]) -> list[str]:
        return list(project_ids)

    async def rejoin(self) -> None:
        """The folder's lock is never lost."""

    def tell(self, connection: Connection, project_id: str | None, kinds: Iterable[str]) -> None:
        """There is nobody to tell."""

    async def create(self, project_id: str) -> None:
        await asyncio.to_thread(self._file(project_id).prepare, create=True)

    async def destroy(self, project_id: str) -> None:
        def remove(database: Path) -> None:
            # Only what Junshi put there, and never through a link.
            for path in (*database.parent.glob(f"{database.name}*"), database.parent / "artifacts"):
                if path.is_dir() and not path.is_symlink():
                    shutil.rmtree(path)
                else:
                    path.unlink(missing_ok=True)
            with suppress(OSError):
                database.parent.rmdir()
            _sync(self._folder)

        await self.release(project_id)
        await asyncio.to_thread(remove, path_of(self._folder, project_id))

    async def transact[T](self, project_id: str | None, work: Callable[[Connection], T]) -> T:
        try:
            return await self._file(project_id).transact(work)
        except sqlite3.OperationalError as error:
            if code_of(error) == sqlite3.SQLITE_READONLY:
                # A file that was read-only when it was opened stays so until it is opened again.
                await self.release(project_id)
            raise

    def snapshot(self) -> _Snapshot:
        return _Snapshot(self._file)

    def explain(self, error: Exception) -> Exception:
        # Of sqlite3's errors, only these two are the disk's or the file's fault.
        kinds = (sqlite3.OperationalError, sqlite3.DatabaseError)
        if type(error) in kinds or isinstance(error, OSError):
            mending = "Check the data folder and its disk. Then try again."
            return self._faults.refusal(error, "The store failed", mending)
        return error

    async def release(self, project_id: str | None) -> None:
        if file := self._files.pop(project_id, None):
            await file.release()

    def fingerprint(self, project_id: str) -> str | None:
        try:
            stat = path_of(self._folder, project_id).stat()
        except OSError:
            return None
        return f"{stat.st_size}:{stat.st_mtime_ns}"

    def _blob(self, project_id: str, digest: str) -> Path:
        return self._folder / project_id / "artifacts" / digest

    async def keep_blob(self, project_id: str, digest: str, source: Path) -> None:
        def keep(target: Path) -> None:
            target.parent.mkdir(mode=0o700, exist_ok=True)
            _sync(source)
            source.replace(target)
            _sync(target.parent, target.parent.parent)

        await asyncio.to_thread(keep, self._blob(project_id, digest))

    def has_blob(self, connection: Connection, project_id: str, digest: str) -> bool:
        return self._blob(project_id, digest).exists()

    def drop_blob(self, connection: Connection, project_id: str, digest: str) -> None:
        self._blob(project_id, digest).unlink(missing_ok=True)

    async def read_blob(self, project_id: str, digest: str) -> AsyncIterator[bytes]:
        async with await anyio.open_file(self._blob(project_id, digest), "rb") as file:
            while chunk := await file.read(BLOB_CHUNK):
                yield chunk
