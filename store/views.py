"""One read of the stores, and the summary that stands in for a closed one."""

import time
from collections.abc import Callable, Hashable
from contextlib import ExitStack, closing
from typing import Any, cast

from msgspec import Struct

from ..model.cards import Progress
from ..model.errors import Damaged
from ..model.projects import Project
from ..model.search import Search
from . import drafts
from .damage import Damage
from .db import Db
from .engine import Connection
lazy from .stores import Stores


class Summary(Struct, frozen=True):
    """What a list across projects needs of one whose store is closed."""

    project: Project
    progress: Progress
    agents: list[str]
    waiting: bool  # Whether it may have anything for the inbox or for an agent.
    timed: bool  # Whether the ticker has anything planned for it.
    fingerprint: str | None = None


class _ReadDb(Db):
    """Explains a fault where it happens, since a query turns it into one field's error."""

    def __init__(
        self, connection: Connection, project_id: str, stores: Stores, met: dict[str, Damage]
    ) -> None:
        super().__init__(connection, project_id)
        self._stores = stores
        self._met = met

    def rows(self, sql: str, *values: object) -> list[Any]:
        try:
            return self.connection.execute(sql, values).fetchall()
        except Exception as error:
            id, engine = self.project_id, self._stores.engine
            if id and engine.is_damage(error):
                damage = self._met[id] = self._stores.damage[id] = Damage(str(error), sql, values)
                raise damage.refusal(id) from None
            raise engine.explain(error) from error.__cause__


class View:
    """One read: the directory, and a snapshot of each store that it touches."""

    def __init__(self, stores: Stores, met: dict[str, Damage] | None = None) -> None:
        self.directory = stores.directory
        self._met = {} if met is None else met
        self._thought_sound: set[str] = set()
        self._stores = stores
        self._snapshot = stores.engine.snapshot()
        self._dbs: dict[str | None, Db] = {}
        self._since = stores.changes.now
        self._touched: set[str] = set()
        self._stand_ins = ExitStack()

    def db(self, project_id: str | None) -> Db:
        db = self._dbs.get(project_id)
        if db is None:
            connection = self._connection(project_id)
            db = self._dbs[project_id] = _ReadDb(
                connection, project_id or "", self._stores, self._met
            )
        return db

    def _connection(self, project_id: str | None) -> Connection:
        if project_id is not None:
            self._touched.add(project_id)
            if draft := self.directory.unmade.get(project_id):
                return self._stand_ins.enter_context(closing(drafts.stand_in(draft)))
            self._stores.used[project_id] = time.monotonic()
        try:
            return self._snapshot.connection(project_id)
        except Damaged as error:
            # Its summary, or what is recalled of it, may have passed it off as sound.
            if project_id is not None:
                damage = Damage(str(error.__cause__), "SELECT 1", ())
                self._met[project_id] = self._stores.damage[project_id] = damage
            raise
        except Exception as error:
            raise self.explain(error) from error.__cause__

    def summary(self, project_id: str) -> Summary | None:
        self._touched.add(project_id)
        if draft := self.directory.unmade.get(project_id):
            return Summary(drafts.project_of(draft), Progress(), [], waiting=False, timed=False)
        return None if project_id in self._dbs else self._stores.summaries.get(project_id)

    def recall[T](self, project_id: str, read: Callable[[Db], T], key: Hashable = None) -> T:
        """Reads again only after a change, so a list across projects opens few of their stores.

        The answer must follow from the store, the directory and `key`, which is `read` by default.
        """
        stores, key = self._stores, key or read
        self._touched.add(project_id)
        known = stores.recalled.setdefault(project_id, {})
        if key in known and project_id not in stores.damage:
            version, since, kept = known[key]
            unchanged = stores.changes.none_since(min(since, self._since), [project_id])
            if unchanged and version == self.directory.version:
                return cast("T", kept)
        answer = read(self.db(project_id))
        known[key] = self.directory.version, self._since, answer
        return answer

    def require_sound(self, project_id: str) -> None:
        """Refuses while the damage that any read has met in this store is still there."""
        if damage := self._met.get(project_id):
            raise damage.refusal(project_id)
        if damage := self._stores.damage.get(project_id):
            self.db(project_id).rows(damage.sql, *damage.values)
            self._stores.damage.pop(project_id, None)
        self._thought_sound.add(project_id)

    def damage(self, project_id: str) -> str | None:
        """What this read has found wrong with a part of the store."""
        return self._met[project_id].cause if project_id in self._met else None

    @property
    def misled(self) -> bool:
        """Whether it met damage in a store after it had taken that for sound."""
        return not self._thought_sound.isdisjoint(self._met)

    def matches(self, project_id: str, search: Search, most: int) -> list[tuple[int, int]]:
        if project_id in self.directory.unmade:
            return []
        return self._stores.engine.matches(self.db(project_id), search, most)

    def explain(self, error: Exception) -> Exception:
        return self._stores.engine.explain(error)

    def stamp(self) -> Hashable | None:
        if not self._stores.changes.none_since(self._since, self._touched):
            return None
        return self.directory.version, self._since, tuple(self._touched)

    def close(self) -> None:
        self._stand_ins.close()
        self._snapshot.close()
