"""The shared engine: one PostgreSQL database, with a schema for the registry and each project."""

import asyncio
import shutil
import time
from collections.abc import AsyncIterator, Callable, Collection, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import psycopg
from psycopg import errors

from ..model import machine
from ..model.clock import DAY, SECOND
from ..model.errors import Code, Damaged, JunshiError
from . import migrate, postgres_search, postgres_sockets
from .engine import BLOB_CHUNK, Connection, Cursor, Listener, unusable_folder
from .postgres_peers import CHANNEL, Ear, Lease, away, lock_key
from .postgres_session import Session
from .stores import READER_THREADS

# A session is only ever held by a thread, so these and the readers' threads bound the pool.
WRITER_THREADS = 6
BLOB_THREADS = 2
MOST_CONNECTIONS = READER_THREADS + WRITER_THREADS + BLOB_THREADS + 3  # A backup, lease and ear.

PREFIX = "junshi_"
STORES = r"""SELECT substr(schemaname, 8) FROM pg_tables
             WHERE tablename = 'migrations' AND schemaname LIKE 'junshi\_%'"""
LOCK = "SELECT pg_advisory_xact_lock(?)"
LEASE_HAS_ENDED = "SELECT pg_try_advisory_xact_lock_shared(?)"
TELL = f"SELECT pg_notify('{CHANNEL}', ?) WHERE pg_current_xact_id_if_assigned() IS NOT NULL"
MAKE_BLOBS = """CREATE TABLE IF NOT EXISTS blobs (
                    digest TEXT, part INTEGER, data BYTEA NOT NULL, PRIMARY KEY (digest, part))"""
ADD_PART = "INSERT INTO blobs (digest, part, data) VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
HAS_BLOB = "SELECT 1 FROM blobs WHERE digest = ? AND part = 0"
GET_PART = "SELECT data FROM blobs WHERE digest = ? AND part = ?"

_DAMAGE = (
    *(errors.UndefinedTable, errors.UndefinedColumn, errors.InsufficientPrivilege),
    *(errors.DataCorrupted, errors.IndexCorrupted),
)
_SHORTAGES: dict[type[Exception], str] = {
    errors.DiskFull: "PostgreSQL's disk is full. Free some space on it.",
    errors.ReadOnlySqlTransaction: "PostgreSQL is read-only. Make it writable, or use the primary.",
}


def schema_of(project_id: str | None) -> str:
    """An id has at most 40 plain characters, so the name is neither cut nor needs escaping."""
    return "junshi" if project_id is None else PREFIX + project_id


class _Pool:
    """The sessions of one lease. They go when it does."""

    def __init__(self, url: str, lease: Lease) -> None:
        self.lease = lease
        self.pids: set[int] = set()
        self._url = url
        self._idle: list[Session] = []

    def borrow(self, *, to_write: bool = False) -> Session:
        while not self.lease.ended.is_set():
            try:
                session = self._idle.pop()
            except IndexError:
                session = Session(self._url, self.lease.name, lambda _: self.lease.ended.is_set())
                self.pids.add(session.pid)
                return session
            if session.is_sound() and not (to_write and session.read_only):
                return session
            session.close()
            self.pids.discard(session.pid)
        raise away()

    def give_back(self, session: Session, *, roll_back: bool) -> None:
        try:
            if roll_back:
                session.roll_back()
        except psycopg.Error:
            session.close()
        self._idle.append(session)
        if self.lease.ended.is_set():
            self.close()

    def close(self) -> None:
        with suppress(IndexError):
            while True:
                self._idle.pop().close()


class _Snapshot:
    """One transaction, and so one instant, for all the stores of a read."""

    def __init__(self, pool: _Pool) -> None:
        self._pool = pool
        self._session: Session | None = None
        self._schema = ""

    def connection(self, project_id: str | None) -> Connection:
        return _Reader(partial(self._enter, schema_of(project_id)))

    def _enter(self, schema: str) -> Session:
        if self._session is None:
            self._session = self._pool.borrow()
            self._session.control("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
            self._session.control("SAVEPOINT store")
        elif schema == self._schema and not self._session.failed:
            return self._session
        else:
            # Gives up the last store's table locks, which are scarce, and forgets its failure.
            self._session.control("ROLLBACK TO SAVEPOINT store")
        self._schema = schema
        self._session.use(schema)
        return self._session

    def close(self) -> None:
        if self._session is not None:
            self._pool.give_back(self._session, roll_back=True)


class _Reader:
    def __init__(self, enter: Callable[[], Session]) -> None:
        self._enter = enter

    def execute(self, sql: str, parameters: Sequence[Any] = (), /) -> Cursor:
        return self._enter().execute(sql, parameters)

    def executemany(self, sql: str, parameters: Iterable[Sequence[Any]], /) -> None:
        self._enter().executemany(sql, parameters)


class PostgresEngine:
    shared = True
    matches = staticmethod(postgres_search.find)
    sockets: Sequence[Path] = ()
    _pool: _Pool

    def __init__(self, url: str, folder: Path) -> None:
        self.scratch = folder / ".incoming"
        self._url = url
        self._ear: Ear | None = None  # None while the database is away.
        self._why_away = ""  # If it answers, and yet cannot be joined.
        self._writers = ThreadPoolExecutor(WRITER_THREADS, "junshi-write")
        self._blobs = ThreadPoolExecutor(BLOB_THREADS, "junshi-blob")

    async def open(self, listener: Listener) -> None:
        self._listener = listener
        self._loop = asyncio.get_running_loop()
        try:
            self.scratch.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.scratch.mkdir(mode=0o700, exist_ok=True)
            # Only what is old, since servers on one machine may share the folder.
            for left in self.scratch.iterdir():
                with suppress(OSError):
                    if time.time() - left.stat().st_mtime > DAY / SECOND:
                        shutil.rmtree(left) if left.is_dir() else left.unlink()
        except OSError as error:
            raise unusable_folder(error) from error
        self.sockets = await asyncio.to_thread(postgres_sockets.folders, self._url)
        await self._join()

    async def _join(self) -> None:
        def join() -> Ear:
            lease = Lease(self._url, lambda: self._loop.call_soon_threadsafe(self._go_deaf))
            self._pool = _Pool(self._url, lease)
            self._migrate(self._pool)
            return Ear(self._url, lease.name, self._heard, lease.lose)

        try:
            self._ear = await asyncio.to_thread(join)
        except psycopg.Error as error:
            self._why_away = _SHORTAGES.get(type(error), "")
            raise self.explain(error) from None
        self._why_away = ""
        self._ear.start()

    def _migrate(self, pool: _Pool) -> None:
        _transact(pool, None, partial(_make, None))
        for (project_id,) in _transact(pool, None, lambda c: c.execute(STORES).fetchall()):
            _transact(pool, project_id, partial(migrate.upgrade, project_id=project_id))

    def _go_deaf(self) -> None:
        if (ear := self._ear) and self._pool.lease.ended.is_set():
            self._ear = None
            ear.close()
            self._listener.missed()

    def _heard(self, pid: int, payload: str) -> None:
        if pid not in self._pool.pids:
            project_id, *kinds = payload.split(" ")
            self._listener.heard(project_id or None, frozenset(kinds))

    async def rejoin(self) -> None:
        await asyncio.to_thread(_leave, self._pool)
        self._go_deaf()
        try:
            await self._join()
        except JunshiError:
            await asyncio.to_thread(_leave, self._pool)
            raise
        self._listener.missed()

    async def close(self) -> None:
        for threads in (self._writers, self._blobs):
            await asyncio.to_thread(threads.shutdown)
        if ear := self._ear:
            self._ear = None
            ear.close()
        if hasattr(self, "_pool"):
            await asyncio.to_thread(_leave, self._pool)

    async def catch_up(self) -> None:
        if self._ear is None:
            raise JunshiError(Code.UNAVAILABLE, self._why_away) if self._why_away else away()
        await self._ear.catch_up()

    async def elect(self, project_ids: Collection[str]) -> list[str]:
        lease, keys = self._pool.lease, [lock_key("lead", id) for id in project_ids]
        if lease.ended.is_set():
            raise away()
        try:
            won = await asyncio.to_thread(lease.try_locks, keys) if keys else []
        except psycopg.Error:
            raise away() from None
        return [id for id, is_ours in zip(project_ids, won, strict=True) if is_ours]

    async def create(self, project_id: str) -> None:
        try:
            await self.transact(project_id, partial(_make, project_id))
        except psycopg.Error as error:
            raise self.explain(error) from None

    async def destroy(self, project_id: str) -> None:
        drop = f'DROP SCHEMA IF EXISTS "{schema_of(project_id)}" CASCADE'
        try:
            await self.transact(project_id, lambda connection: connection.execute(drop))
        except psycopg.Error as error:
            raise self.explain(error) from None

    async def transact[T](self, project_id: str | None, work: Callable[[Connection], T]) -> T:
        pool = self._pool
        try:
            return await self._loop.run_in_executor(
                self._writers, _transact, pool, project_id, work
            )
        except _InDoubt as doubt:
            # If it did commit, nothing here has been told. Starting over catches up with it.
            pool.lease.lose(doubt)
            raise JunshiError(
                Code.UNAVAILABLE,
                "The database went away during this write, which may or may not have been made. "
                "Look, or repeat it with the same idempotencyKey.",
            ) from doubt.__cause__

    def tell(self, connection: Connection, project_id: str | None, kinds: Iterable[str]) -> None:
        connection.execute(TELL, [" ".join([project_id or "", *kinds])])

    def snapshot(self) -> _Snapshot:
        return _Snapshot(self._pool)

    def explain(self, error: Exception) -> Exception:
        if isinstance(error, (psycopg.OperationalError, OSError, *_DAMAGE, *_SHORTAGES)):
            cause = str(error).partition("\n")[0]
            advice = _SHORTAGES.get(type(error)) or machine.shortage(error) or "Check PostgreSQL."
            message = f"The store failed ({cause}). {advice} Then try again."
            if self.is_damage(error):
                return Damaged(message)
            return JunshiError(Code.UNAVAILABLE, message)
        return error

    def is_damage(self, error: Exception) -> bool:
        return isinstance(error, _DAMAGE)

    async def release(self, project_id: str) -> None:
        """A project holds nothing open."""

    def fingerprint(self, project_id: str) -> None:
        return None

    async def _on_blobs[T](self, project_id: str, work: Callable[[Connection], T]) -> T:
        # Without the write lock: a blob is named by its content, and may take long to store.
        run = partial(_transact, self._pool, project_id, work, lock=False)
        try:
            return await self._loop.run_in_executor(self._blobs, run)
        except psycopg.Error as error:
            raise self.explain(error) from None

    async def keep_blob(self, project_id: str, digest: str, source: Path) -> None:
        def keep(connection: Connection) -> None:
            with source.open("rb") as file:
                # The last part is short, or empty, which tells a reader that it has all.
                for part in range(source.stat().st_size // BLOB_CHUNK + 1):
                    connection.execute(ADD_PART, (digest, part, file.read(BLOB_CHUNK))).fetchall()

        await self._on_blobs(project_id, keep)
        source.unlink()

    def has_blob(self, connection: Connection, project_id: str, digest: str) -> bool:
        return bool(connection.execute(HAS_BLOB, (digest,)).fetchall())

    def drop_blob(self, connection: Connection, project_id: str, digest: str) -> None:
        connection.execute("DELETE FROM blobs WHERE digest = ?", (digest,))

    async def read_blob(self, project_id: str, digest: str) -> AsyncIterator[bytes]:
        def read(part: int, connection: Connection) -> bytes:
            for (data,) in connection.execute(GET_PART, (digest, part)).fetchall():
                return bytes(data)
            raise FileNotFoundError(f"the database has no part {part} of {digest}")

        part = 0
        while chunk := await self._on_blobs(project_id, partial(read, part)):
            yield chunk
            if len(chunk) < BLOB_CHUNK:
                break
            part += 1


class _InDoubt(psycopg.OperationalError):
    """The connection broke after COMMIT was sent."""


def _transact[T](
    pool: _Pool, project_id: str | None, work: Callable[[Connection], T], lock: bool = True
) -> T:
    session, schema, committed = pool.borrow(to_write=True), schema_of(project_id), False
    try:
        session.control("BEGIN ISOLATION LEVEL READ COMMITTED")
        if lock:
            session.execute(LOCK, [lock_key("write", schema)])
        # Asked under the write lock, so that no write of an old leader follows one of the new.
        deposed = session.execute(LEASE_HAS_ENDED, [pool.lease.key])
        session.use(schema)
        result = work(session)
        if deposed.fetchall()[0][0]:
            raise away()
        session.control("COMMIT")
        try:
            session.wait()
        except psycopg.Error as error:
            if session.closed:
                raise _InDoubt(str(error)) from error
            raise
        committed = True
        return result
    finally:
        pool.give_back(session, roll_back=not committed)


def _make(project_id: str | None, connection: Connection) -> None:
    connection.execute(f'CREATE SCHEMA IF NOT EXISTS "{schema_of(project_id)}"')
    if project_id is not None:
        connection.execute(MAKE_BLOBS)
    migrate.upgrade(connection, project_id)
    if project_id is not None:
        postgres_search.install(connection)


def _leave(pool: _Pool) -> None:
    pool.lease.close()
    pool.close()
