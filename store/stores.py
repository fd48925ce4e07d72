"""All of a server's stores: opened when needed, and closed behind a summary when idle."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from typing import Any

import msgspec

from ..model.checks import to_json
from ..model.directory import Directory
from ..model.errors import Code, JunshiError, not_found
from ..model.projects import Draft
from . import drafts, inbox, projects, registry
from .changes import Changes
from .damage import Damage
from .engine import Engine
from .transaction import Transaction, Tx
from .views import Summary, View
from .writer import Writer

READER_THREADS = 4


class Stores:
    def __init__(
        self, engine: Engine, announce: Callable[[str | None, frozenset[str]], None]
    ) -> None:
        self.engine = engine
        self.directory = Directory(-1, {}, {}, {}, {})
        self.changes = Changes()
        self.summaries: dict[str, Summary] = {}
        self.recalled: dict[str, dict[Hashable, tuple[int, int, object]]] = {}  # For `View.recall`.
        self.damage: dict[str, Damage] = {}
        self.used: dict[str, float] = {}  # When each open store was last read or written.
        self._announce = announce
        self._readers = ThreadPoolExecutor(READER_THREADS, "junshi-read")
        self._registry = Writer(engine, None, Transaction)
        self._writers: dict[str, Writer[Tx]] = {}
        self._writable: set[str] = set()  # Projects of which the registry holds no summary.
        self._turning: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._behind = False  # Whether another server may have changed the directory.
        self._reloading: asyncio.Task[None] | None = None
        self._closed = False

    async def open(self) -> None:
        try:
            await self.engine.open(self)
            directory, kept = await self._registry.submit(
                lambda tx: (registry.load(tx), registry.summaries(tx))
            )
        except BaseException:
            await self.close()
            raise
        if directory.version > self.directory.version:
            self.directory = directory
        for project_id, text in kept.items():
            # Not strict, since SQLite gives booleans as 0 and 1.
            summary = msgspec.json.decode(text, type=Summary, strict=False)
            if summary.fingerprint == self.engine.fingerprint(project_id):
                self.summaries[project_id] = summary

    async def close(self) -> None:
        writers: list[Writer[Any]] = [*self._writers.values(), self._registry]
        for writer in writers:
            if writer.draining:
                await writer.draining
        self._closed = True
        if self._reloading:
            await self._reloading
        await asyncio.to_thread(self._readers.shutdown)
        await self.engine.close()

    async def catch_up(self) -> None:
        """Makes what is kept in memory as new as every write that any server has acknowledged."""
        await self.engine.catch_up()
        if self._behind or self._reloading:
            await asyncio.shield(self._reload())
            if self._behind and not self._reloading:
                raise JunshiError(Code.UNAVAILABLE, "The registry cannot be read. Try again.")

    def heard(self, project_id: str | None, kinds: frozenset[str]) -> None:
        if project_id is not None:
            self.changes.note(project_id)
            self.summaries.pop(project_id, None)
            if kinds and project_id in self.directory.projects:
                if self._reloading:
                    # It may concern a member who is not known yet, and would be passed over.
                    self._reloading.add_done_callback(lambda _: self._announce(project_id, kinds))
                else:
                    self._announce(project_id, kinds)
        elif kinds:
            self._behind = True
            self._reload()

    def missed(self) -> None:
        self.changes.note_all()
        self.summaries.clear()
        self._behind = True
        self._reload()
        self._announce(None, frozenset())

    def _reload(self) -> asyncio.Task[None]:
        async def reload() -> None:
            try:
                while self._behind and not self._closed:
                    self._behind = False
                    self.learn(await self.read(lambda view: registry.load(view.db(None))))
            except JunshiError:
                self._behind = True
            finally:
                self._reloading = None

        self._reloading = self._reloading or asyncio.create_task(reload())
        return self._reloading

    def is_current(self, stamp: Any) -> bool:
        directory, since, touched = stamp
        unchanged = directory == self.directory.version and self.changes.none_since(since, touched)
        return unchanged and not any(id in self.damage for id in touched)

    def _read[T](self, read: Callable[[View], T]) -> T:
        """A read across projects that meets damage in one is done again, without that one."""
        met: dict[str, Damage] = {}
        while True:
            with closing(View(self, met)) as view:
                try:
                    result = read(view)
                except Exception as error:
                    if not view.misled:
                        raise self.engine.explain(error) from error.__cause__
                if not view.misled:
                    return result

    def read[T](self, read: Callable[[View], T]) -> asyncio.Future[T]:
        return asyncio.get_running_loop().run_in_executor(self._readers, self._read, read)

    async def write[T](self, project_id: str, change: Callable[[Tx], T]) -> T:
        if project_id not in self._writable:
            await self._wake(project_id)
        self.used[project_id] = time.monotonic()
        return await self._writers[project_id].submit(change)

    async def write_registry[T](self, change: Callable[[Transaction], T]) -> T:
        async def write() -> T:
            result, directory = await self._registry.submit(
                lambda tx: (change(tx), registry.advance(tx))
            )
            self.learn(directory)
            return result

        # Shielded, so that the directory never lags behind a commit whose caller has gone.
        return await asyncio.shield(write())

    async def write_aside[T](self, change: Callable[[Transaction], T]) -> T:
        """Changes a table of the registry that the directory does not hold. Nobody is told."""
        return await self._registry.submit(change)

    def learn(self, directory: Directory) -> None:
        if directory.version > self.directory.version:
            known, self.directory = self.directory.projects, directory
            self._writable &= directory.projects.keys()
            self._announce(None, frozenset())
            for project_id in directory.projects.keys() - known.keys():
                self._announce(project_id, frozenset({"project_created"}))

    async def create(self, draft: Draft) -> None:
        """Makes a project's store. Safe to repeat."""
        id = draft.project.id
        async with self._turning[id]:
            if id not in self.directory.projects or id in self.directory.unmade:
                await self.engine.create(id)
                writer = Writer(self.engine, id, Transaction)
                await writer.submit(lambda tx: drafts.seed(tx.connection, draft))
                await self.write_registry(lambda tx: registry.publish(tx, id))

    async def destroy(self, project_id: str) -> None:
        """Removes the store of a project that the registry has withdrawn. Safe to repeat."""
        async with self._turning[project_id]:
            if (writer := self._writers.pop(project_id, None)) and writer.draining:
                await asyncio.shield(writer.draining)
            self.summaries.pop(project_id, None)
            self.damage.pop(project_id, None)
            self.recalled.pop(project_id, None)
            self.used.pop(project_id, None)
            try:
                await self.engine.destroy(project_id)
            except OSError as error:
                raise self.engine.explain(error) from error

    async def _wake(self, project_id: str) -> None:
        """Withdraws the summary before the first write, so that a crash cannot leave it stale."""
        if project_id not in self.directory.projects:
            raise not_found("project", project_id)
        if draft := self.directory.unmade.get(project_id):
            await self.create(draft)
        async with self._turning[project_id]:
            if project_id in self._writable:
                return
            self.summaries.pop(project_id, None)
            await self._registry.submit(lambda tx: registry.set_summary(tx, project_id, None))
            if project_id not in self._writers:
                self._writers[project_id] = Writer(
                    self.engine,
                    project_id,
                    partial(Tx, project_id=project_id),
                    partial(self._announce, project_id),
                    self.changes,
                )
            self._writable.add(project_id)

    async def retire(self, project_id: str, timed: Callable[[], bool]) -> None:
        """Closes a project's store, and leaves its summary in the registry."""

        def planned() -> bool:
            # Only a project's leader knows what is planned, and it may be another server.
            return self.engine.shared or timed()

        def summarize(view: View) -> Summary:
            db = view.db(project_id)
            agents = [profile.agent for profile in projects.profiles(db)]
            project = projects.get(db)
            waiting = not project.put_away and bool(inbox.possible(db))
            return Summary(project, projects.progress(db), agents, waiting, planned())

        async with self._turning[project_id]:
            self._writable.discard(project_id)
            if (writer := self._writers.get(project_id)) and writer.draining:
                await asyncio.shield(writer.draining)
            since, kept = self.changes.now, self.summaries.get(project_id)
            # Duties that a stop cut short may since have ended without a write.
            current = kept is not None and (not kept.timed or planned())
            try:
                summary = None if current else await self.read(summarize)
            finally:
                self.used.pop(project_id, None)
                await self.engine.release(project_id)
            if summary and (fingerprint := self.engine.fingerprint(project_id)):
                summary = msgspec.structs.replace(summary, fingerprint=fingerprint)
                text = to_json(summary)
                await self._registry.submit(lambda tx: registry.set_summary(tx, project_id, text))
            if summary and self.changes.none_since(since, [project_id]):
                self.summaries[project_id] = summary
