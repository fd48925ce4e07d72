"""The duty of seeing moves through, and of purging what is due."""

import asyncio
import logging
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from ..model import clock
from ..model.cards import Card
from ..model.errors import JunshiError
from ..model.lifecycle import DOOMED, purge_at
from ..model.members import SYSTEM
from ..model.projects import Project
from ..store import blobs, cards, commands, projects, registry
from ..store.db import Db
from ..store.transaction import Tx
from . import archive, moves
from . import projects as project_changes
from .reads import Reads
from .ticker import Sleep
lazy from .app import App

log = logging.getLogger(__name__)

WAKES_ON = frozenset(
    {
        *("card_archived", "card_deleted", "card_restored", "card_purged", "card_moving"),
        "project_updated",
    }
)
START_WAIT_SECONDS = 5.0
_LOOK_AGAIN = 5 * clock.SECOND


class _Purge(NamedTuple):
    card_id: str | None  # None for the whole project.
    at: int


class _Outlook(NamedTuple):
    leaving: list[Card]
    unused: set[str]
    next_purge: int | None


def _purges(db: Db, doubt: int) -> list[_Purge]:
    """A command in mid-run puts off that of its card, and that of the project."""
    project = projects.get(db)
    settings = project.settings
    flagged: list[Card | Project] = [*cards.flagged(db), project]
    planned = [(each, at + doubt) for each in flagged if (at := purge_at(each, settings))]
    running = commands.executing(db) if planned else {}
    later = clock.now() + _LOOK_AGAIN
    return [
        _Purge(None, max(at, later) if running else at)
        if each is project
        else _Purge(each.id, max(at, later) if each.id in running else at)
        for each, at in planned
    ]


def _look(reads: Reads, project_id: str, doubt: int) -> _Outlook:
    db = reads.db(project_id)
    next_purge = min((purge.at for purge in _purges(db, doubt)), default=None)
    return _Outlook(moves.leaving(db), blobs.unused(db), next_purge)


def _purge_next(tx: Tx, drift: int, doubt: int) -> bool:
    """Whether it is the whole project that must go."""
    if clock.jump_since(drift):
        return False
    due = [purge.card_id for purge in _purges(tx, doubt) if purge.at <= tx.now]
    if None in due and not cards.moving(tx):
        project_changes.save(tx, deleted_at=DOOMED)
        return True
    if card_id := next(filter(None, due), None):
        archive.remove_card(tx, card_id)
    return False


class Upkeep:
    def __init__(self, app: App) -> None:
        self._app = app
        self._destroying: dict[str, asyncio.Task[None]] = {}
        self._doubt = clock.Doubt()

    async def __call__(self, project_id: str) -> Sleep:
        app, drift, doubt = self._app, clock.drift(), self._doubt()
        outlook = await app.read(SYSTEM, partial(_look, project_id=project_id, doubt=doubt))
        for card in outlook.leaving:
            await moves.carry_out(app, card)
        if outlook.unused:
            sweep = partial(blobs.sweep, engine=app.stores.engine, seen_unused=outlook.unused)
            await app.write(SYSTEM, project_id, sweep)
        until = outlook.next_purge
        if until is not None and until <= clock.now():
            if await app.write(SYSTEM, project_id, partial(_purge_next, drift=drift, doubt=doubt)):
                await asyncio.shield(self.destroying(project_id))
            until = clock.now() + _LOOK_AGAIN  # A purge's own event brings it back sooner.
        if until is not None and doubt:
            until = min(until, clock.now() + clock.HOUR)
        return Sleep(until, WAKES_ON)

    def destroying(self, project_id: str) -> asyncio.Task[None]:
        """Runs apart from the project's duties, since it stops them."""
        if project_id not in self._destroying:
            task = asyncio.create_task(archive.destroy(self._app, project_id))
            task.add_done_callback(lambda _: self._destroying.pop(project_id))
            self._destroying[project_id] = task
        return self._destroying[project_id]

    async def finish(self) -> None:
        """At the start, so that no request meets a move or a purge that a crash cut short."""

        def look(reads: Reads) -> tuple[list[Card], list[str]]:
            def leaving_from(id: str) -> list[Card]:
                return reads.unless_unavailable(lambda: moves.leaving(reads.db(id))) or []

            stored = reads.directory.stored
            timed = [id for id in stored if (it := reads.summary(id)) is None or it.timed]
            doomed = [id for id in timed if reads.project_or_stand_in(id).deleted_at == DOOMED]
            begun = registry.undestroyed(reads.db(None))
            return [*leaving_from(id) for id in timed], begun + doomed

        leaving, doomed = await self._app.read(SYSTEM, look)
        for id in doomed:
            try:
                await self.destroying(id)
            except JunshiError as error:
                log.error("The purge of %s is not finished: %s", id, error)
        with suppress(TimeoutError, JunshiError):
            async with asyncio.timeout(START_WAIT_SECONDS):
                for card in leaving:
                    await moves.settled(self._app, card)

    async def close(self) -> None:
        await asyncio.gather(*self._destroying.values(), return_exceptions=True)
