"""One server's board: its stores, bus and ticker, and the two ways in."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from ..model.directory import Directory
from ..model.errors import not_found
from ..model.members import Viewer
from ..store.engines import engine_for
from ..store.stores import READER_THREADS, Stores
from ..store.transaction import Tx
from . import (
    access,
    catalog,
    discovery,
    landing,
    mail_delivery,
    mentions,
    plugin_events,
    projects,
    schedules,
)
from .bus import Bus
from .command_runs import CommandRuns
from .dispatch import Dispatch
from .hooks import Hooks
from .idling import Idling
from .import_turns import ImportTurns
from .leadership import Leadership
from .mail_budgets import MailBudgets
from .merging import Merging
from .reads import Reads
from .shares import Shares
from .ticker import Ticker
from .timers import Timers
from .upkeep import Upkeep
lazy from ..client import Client


@dataclass(frozen=True)
class Config:
    data: Path
    url: str
    public_url: str | None = None
    admin_token: str | None = None
    database: str | None = None
    discover: Sequence[Path] = ()

    @property
    def base_url(self) -> str:
        """The address for links that people follow."""
        return self.public_url or self.url


class App:
    connect: Callable[[str], Client]
    """Gives an in-process client for a token. The server sets it before the start."""

    def __init__(self, config: Config) -> None:
        self.config = config
        self.bus = Bus()
        self.stores = Stores(engine_for(config.data, config.database), self.bus.announce)
        self._reading = Shares(READER_THREADS - 1)
        self.keys = access.Keys(config.admin_token)
        self.ticker = Ticker(self)
        self.hooks = Hooks(self)
        self.dispatch = Dispatch(self)
        self.commands = CommandRuns(self, own=[landing.command(self)])
        self.upkeep = Upkeep(self)
        self.import_turns = ImportTurns()
        merging = Merging(self)
        self.ticker.duties = [
            Timers(self),
            self.dispatch,
            self.hooks.give_stages,
            partial(plugin_events.deliver, self),
            partial(schedules.keep, self),
            self.commands,
            partial(catalog.publish, self),
            merging,
            partial(mentions.deliver, self),
            partial(mail_delivery.deliver, self),
            MailBudgets(self),
            self.upkeep,
        ]
        self.ticker.on_resign = [self.dispatch.stop_runs, self.commands.stop, merging.stop]
        self._leadership = Leadership(self)
        self.idling = Idling(self)
        self._ticking = False

    @property
    def directory(self) -> Directory:
        return self.stores.directory

    async def start(self) -> None:
        discovery.require_apart(self.config.discover, self.config.data)
        try:
            await self.stores.open()
            await access.furnish(self)
            await projects.furnish(self)
            await discovery.scan(self)
        except BaseException:
            await self.stores.close()
            raise
        self._ticking = True
        self.ticker.start()
        await self._leadership.start()
        self.idling.start()
        await self.upkeep.finish()

    async def quiesce(self) -> None:
        """Stops the ticker, hooks and agents. Requests are still answered."""
        if self._ticking:
            self._ticking = False
            await self._leadership.stop()
            await self.ticker.stop()
            await self.upkeep.close()
            await self.dispatch.close()
            await self.hooks.close()

    async def stop(self) -> None:
        try:
            await self.quiesce()
            await self.idling.stop()
        finally:
            await self.stores.close()

    async def read[T](self, viewer: Viewer, read: Callable[[Reads], T]) -> T:
        """Runs `read` whole on a reader thread, with one snapshot of each store."""
        async with self._reading[viewer.name]:
            return await self.stores.read(lambda view: read(Reads(view, viewer, self.config)))

    async def write[T](self, viewer: Viewer, project_id: str, change: Callable[[Tx], T]) -> T:
        """Runs `change` whole in a transaction. It must check the viewer's permission there."""

        def signed(tx: Tx) -> T:
            tx.actor = viewer.name
            return change(tx)

        return await self.stores.write(project_id, signed)

    def home_of(self, id: str, noun: str) -> str:
        project_id = self.directory.home_of(id)
        if project_id is None:
            raise not_found(noun, id)
        return project_id

    def is_current(self, stamp: Any) -> bool:
        return self.stores.is_current(stamp)
