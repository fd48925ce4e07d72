"""A module for each kind of agent that Junshi starts, named after the kind."""

import asyncio
from importlib import import_module
from typing import NamedTuple, Protocol, cast

from ...model.masking import Mask
from ...model.members import AgentKind, AgentSpec
from ..job import Job
from ..launcher import Launcher


class Checked(NamedTuple):
    message: str
    model: str | None = None


class Driver(Protocol):
    """Both functions raise `Failure`, and leave no process behind."""

    async def drive(self, job: Job) -> str:
        """Does an attempt, and returns its output."""

    async def check(self, spec: AgentSpec, launcher: Launcher, mask: Mask) -> Checked:
        """Tries the agent with no task."""


_loaded: dict[AgentKind, Driver] = {}


async def load(kind: AgentKind) -> Driver:
    """On first use, and off the loop: a driver's library can take a second to import."""
    if kind not in _loaded:
        module = await asyncio.to_thread(import_module, f"{__name__}.{kind.lower()}")
        _loaded[kind] = cast(Driver, module)
    return _loaded[kind]
