"""A running program and all that it started, with and without confinement."""

import asyncio
import io
import os
import signal
import subprocess
import threading
from abc import ABC, abstractmethod
from contextlib import suppress
from typing import IO

import msgspec

from . import sweep
from .waiting import outlasting

GRACE_SECONDS = 2.0


class Process(ABC):
    """Its streams are there once `connect` has returned."""

    stdout: asyncio.StreamReader
    stderr: asyncio.StreamReader
    stdin: asyncio.StreamWriter  # Only if it was started with a pipe there.

    def __init__(self, child: subprocess.Popen[bytes]) -> None:
        self._child = child
        self._exited = asyncio.Event()
        self._transports: list[asyncio.BaseTransport] = []
        loop = asyncio.get_running_loop()

        # asyncio's own wait also waits for the pipes, which a background process may hold open.
        def reap() -> None:
            child.wait()
            loop.call_soon_threadsafe(self._exited.set)

        threading.Thread(target=reap, name="junshi-agent", daemon=True).start()

    async def connect(self) -> None:
        self.stdout = await self._reader(self._child.stdout)
        self.stderr = await self._reader(self._child.stderr)
        if self._child.stdin:
            loop = asyncio.get_running_loop()
            transport, protocol = await loop.connect_write_pipe(
                lambda: asyncio.StreamReaderProtocol(asyncio.StreamReader()),
                await outlasting(_handed, self._child.stdin),
            )
            self._transports.append(transport)
            self.stdin = asyncio.StreamWriter(transport, protocol, None, loop)

    async def wait(self) -> int:
        """The program's own exit status. What it started may still be running."""
        await self._exited.wait()
        return self._child.returncode

    @abstractmethod
    async def stop(self) -> None:
        """Asks the program to end, then ends it and all that it started. Safe to repeat."""

    def disconnect(self) -> None:
        for transport in self._transports:
            if isinstance(transport, asyncio.WriteTransport) and not transport.is_closing():
                transport.abort()
            transport.close()

    async def _ask_to_end(self, group: int) -> None:
        # macOS answers "not permitted" for a group whose last member is a zombie.
        with suppress(ProcessLookupError, PermissionError, TimeoutError):
            os.killpg(group, signal.SIGTERM)
            await asyncio.wait_for(self.wait(), GRACE_SECONDS)

    async def _reader(self, pipe: IO[bytes] | None) -> asyncio.StreamReader:
        assert pipe
        reader = asyncio.StreamReader()
        transport, _ = await asyncio.get_running_loop().connect_read_pipe(
            lambda: asyncio.StreamReaderProtocol(reader), await outlasting(_handed, pipe)
        )
        self._transports.append(transport)
        return reader


async def _handed(pipe: IO[bytes]) -> IO[bytes]:
    """A pipe for the loop to close.

    uvloop closes its descriptor and then its file object. In between, another thread can be given
    that number, as for a database, and would lose it. So uvloop gets an object that owns nothing.
    """
    if isinstance(asyncio.get_running_loop(), asyncio.BaseEventLoop):
        return pipe
    own = os.dup(pipe.fileno())
    with pipe:
        return io.FileIO(own, pipe.mode, closefd=False)


class Confined(Process):
    """In a process namespace, which the kernel empties when its first process ends."""

    def __init__(self, child: subprocess.Popen[bytes], info: IO[bytes]) -> None:
        super().__init__(child)
        self._info = info

    async def stop(self) -> None:
        if not self._exited.is_set() and (info := await asyncio.to_thread(self._info.read)):
            first = msgspec.json.decode(info)["child-pid"]
            await self._ask_to_end(first)
            if self._child.returncode is None:
                with suppress(ProcessLookupError):
                    os.kill(first, signal.SIGKILL)
        await self.wait()


class Unconfined(Process):
    """Known by its session, and by a mark in the environment that its descendants inherit."""

    def __init__(self, child: subprocess.Popen[bytes], mark: str) -> None:
        super().__init__(child)
        self._mark = mark
        self._swept = False

    async def stop(self) -> None:
        if self._swept:
            return
        session, known = self._child.pid, []
        if not self._exited.is_set():
            known = await outlasting(asyncio.to_thread, sweep.find, self._mark, [session])
            await self._ask_to_end(session)
        await outlasting(asyncio.to_thread, sweep.kill, self._mark, [session], known)
        await self.wait()
        self._swept = True


def ending(status: int) -> str:
    """An exit status in words."""
    if status < 0:
        return f"was ended by signal {-status} ({signal.strsignal(-status)})"
    return f"exited with status {status}"
