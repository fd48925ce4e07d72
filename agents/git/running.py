"""Runs git, and a workspace's own programs, as confined as an agent is.

An agent can write git's config and hooks, so git is never run bare.
"""

import asyncio
import os
import shlex
from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from ...model.limits import MB
from ...model.texts import storable
from .. import environment, output
from ..failure import Failure
from ..launcher import Launcher
from ..output import DRAIN_SECONDS
from ..processes import ending

GIT_SECONDS = 900
MOST_BYTES = 64 * MB

# Those that Junshi's own commands can set off.
_HOOKS = (
    *("pre-commit", "pre-merge-commit", "prepare-commit-msg", "commit-msg", "post-commit"),
    *("post-checkout", "post-merge", "post-index-change", "pre-push", "reference-transaction"),
)
_SETTINGS = (
    f"core.hooksPath={os.devnull}",
    *(f"hook.{event}.enabled=false" for event in _HOOKS),  # Newer gits have hooks in config too.
    "core.fsmonitor=false",
    "core.quotePath=false",
    "commit.gpgSign=false",
    "commit.cleanup=whitespace",  # A title may start with #.
    "submodule.recurse=false",
    "push.followTags=false",  # Or the person's own tags would be published with a branch.
    "rerere.enabled=false",
    "checkout.workers=0",
    # Worktrees borrow objects, and nothing may go on in the background.
    "gc.auto=0",
    "maintenance.auto=false",
)
_GIT = ("git", *(*("-c", setting) for setting in _SETTINGS))
_QUIET = {"GIT_TERMINAL_PROMPT": "0", "GIT_OPTIONAL_LOCKS": "0", "LC_ALL": "C"}


class ProgramFailed(Failure):
    """It ran, and did not succeed."""


class Answer(NamedTuple):
    status: int
    out: bytes
    cut: bool

    @property
    def text(self) -> str:
        return storable(self.out.decode(errors="replace"))

    @property
    def items(self) -> list[str]:
        """Of a command run with `-z`."""
        return [os.fsdecode(item) for item in self.out.split(b"\0")[:-1]]


@dataclass(frozen=True, slots=True)
class Place:
    """Where programs run. Confined, they may change `cwd` and `shown`, and only read `locked`."""

    launcher: Launcher
    cwd: Path
    shown: Sequence[Path] = ()
    locked: Sequence[Path] = ()
    env: Mapping[str, str] = field(default_factory=dict)
    outliving: bool = False
    with_keys: bool = False

    async def git(self, *args: str, ok: Container[int] = (0,), most: int = MOST_BYTES) -> Answer:
        return await self.ask([*_GIT, *args], f"git {args[0]}", ok=ok, most=most)

    async def stream(self, *args: str, sink: Callable[[bytes], None]) -> None:
        """Runs git for all that it prints, however much."""
        err = bytearray()
        if (
            status := await self._run([*_GIT, *args], _QUIET, GIT_SECONDS, sink, _end_of(err))
        ) != 0:
            raise _failed(f"git {args[0]}", status, GIT_SECONDS, err)

    async def value(self, *args: str) -> str:
        return (await self.git(*args)).text.removesuffix("\n")

    async def ask(
        self, argv: Sequence[str], name: str, *, ok: Container[int] = (0,), most: int = MOST_BYTES
    ) -> Answer:
        """Runs a program for the first `most` bytes that it prints."""
        out, err = bytearray(), bytearray()

        def keep(chunk: bytes) -> None:
            out.extend(chunk[: most + 1 - len(out)])

        status = await self._run(argv, _QUIET, GIT_SECONDS, keep, _end_of(err))
        if status is None or status not in ok:
            raise _failed(name, status, GIT_SECONDS, err or out)
        return Answer(status, bytes(out[:most]), len(out) > most)

    async def program(self, role: str, argv: Sequence[str], seconds: int) -> None:
        """Runs a workspace's `setup` or `check`, if it has one."""
        said = bytearray()
        if (
            argv
            and (status := await self._run(argv, {}, seconds, _end_of(said), _end_of(said))) != 0
        ):
            raise _failed(f"The {role} `{shlex.join(argv)}`", status, seconds, said)

    async def _run(
        self,
        argv: Sequence[str],
        env: Mapping[str, str],
        seconds: int,
        *sinks: Callable[[bytes], None],
    ) -> int | None:
        """The exit status, or None if its time ran out."""
        status = None
        started = self.launcher.start(
            argv,
            cwd=self.cwd,
            env={**environment.harmless(), **self.env, **env},
            shown=self.shown,
            locked=self.locked,
            stdin=Path(os.devnull),
            outliving=self.outliving,
            with_keys=self.with_keys,
        )
        async with started as process, asyncio.TaskGroup() as group:
            streams = zip((process.stdout, process.stderr), sinks, strict=True)
            pumps = [group.create_task(_pump(stream, sink)) for stream, sink in streams]
            exited = group.create_task(process.wait())
            if (await asyncio.wait([exited], timeout=seconds))[0]:
                status = exited.result()
            await process.stop()
            for pump in (await asyncio.wait(pumps, timeout=DRAIN_SECONDS))[1]:
                pump.cancel()
        return status


async def _pump(stream: asyncio.StreamReader, sink: Callable[[bytes], None]) -> None:
    while chunk := await stream.read(output.CHUNK_BYTES):
        sink(chunk)


def _end_of(kept: bytearray) -> Callable[[bytes], None]:
    def keep(chunk: bytes) -> None:
        kept.extend(chunk)
        del kept[: -output.CAUSE_CHARACTERS]

    return keep


def _failed(name: str, status: int | None, seconds: int, said: bytearray) -> ProgramFailed:
    how = f"did not finish in {seconds} s" if status is None else ending(status)
    text = storable(said[-output.CAUSE_CHARACTERS :].decode(errors="replace"))
    return ProgramFailed(f"{name} {how}.\n{text}".strip())
