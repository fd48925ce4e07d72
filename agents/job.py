"""One attempt as its driver gets it: what to do, where, and with what."""

import asyncio
import os
from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec

from ..client import Client
from ..client.records import Artifact, Record
from ..model.masking import Mask
from ..model.members import AgentSpec
from ..model.workspaces import Workspace
from . import environment
from .files import fetch_inputs
from .journal import Journal
from .launcher import Launcher
from .processes import Process


class _Log(Record, frozen=True):
    event_cursor: str
    workspace: Workspace | None


class _Task(Record, frozen=True):
    title: str
    capability: str
    context: str
    context_data: Any
    project: _Log


class Brief(Record, frozen=True):
    """All that an attempt starts from, read in one query."""

    id: str
    project_id: str
    task_id: str
    role: str
    task: _Task
    inputs: list[Artifact]


@dataclass(frozen=True, slots=True)
class Job:
    brief: Brief
    spec: AgentSpec
    client: Client
    url: str
    token: str
    journal: Journal
    mask: Mask
    launcher: Launcher
    scratch: Path
    cwd: Path
    over: asyncio.Event  # Set once nothing is left that could disturb another attempt.
    locked: Sequence[Path] = ()

    @property
    def is_review(self) -> bool:
        return self.brief.role == "REVIEWER"

    @property
    def is_plan(self) -> bool:
        return self.brief.task.capability == "plan" and not self.is_review

    @property
    def programs(self) -> Path:
        return self.scratch / "bin"

    @property
    def artifacts(self) -> Path:
        return self.scratch / "artifacts"

    @property
    def inputs(self) -> Path:
        return self.scratch / "inputs"

    @property
    def context_file(self) -> Path:
        return self.scratch / "context.md"

    @property
    def env(self) -> dict[str, str]:
        inherited = environment.inherited(self.spec)
        return inherited | {
            "PATH": f"{self.programs}{os.pathsep}{inherited['PATH']}",
            "JUNSHI_URL": self.url,
            "JUNSHI_TOKEN": self.token,
            "JUNSHI_TASK": self.brief.task_id,
            "JUNSHI_ATTEMPT": self.brief.id,
            "JUNSHI_ROLE": self.brief.role.lower(),
            "JUNSHI_CONTEXT": str(self.scratch / "context.json"),
            "JUNSHI_ARTIFACTS": str(self.artifacts),
            "JUNSHI_INPUTS": str(self.inputs),
            environment.SECRET_NAMES: " ".join(self.spec.secret_names),
        }

    async def lay_out(self) -> None:
        """Fills the scratch folder with what `env` names."""
        await asyncio.to_thread(self._write)
        await fetch_inputs(self.client, self.brief.inputs, self.inputs)

    async def is_live(self) -> bool:
        """An agent ends its attempt by itself when it asks a person or gives a verdict."""
        attempt = await self.client.patiently(self.client.attempts.get, self.brief.id)
        return attempt.ended_at is None

    def start(self, stdin: Path | None = None) -> AbstractAsyncContextManager[Process]:
        """Runs the agent's program during the block."""
        return self.launcher.start(
            self.spec.argv,
            cwd=self.cwd,
            env=self.env,
            shown=[self.scratch],
            locked=self.locked,
            stdin=stdin,
        )

    def _write(self) -> None:
        for folder in (self.cwd, self.artifacts, self.inputs, self.programs):
            folder.mkdir(exist_ok=True)
        environment.offer_junshi(self.programs)
        self.context_file.write_text(self.brief.task.context, encoding="utf-8")
        (self.scratch / "context.json").write_bytes(
            msgspec.json.encode(self.brief.task.context_data)
        )
