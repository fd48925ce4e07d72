"""One running coding agent: its handshake, its turns, and each way to fail, in words."""

import asyncio
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime
from functools import partial
from importlib import metadata
from pathlib import Path
from typing import Any, cast

import acp
import msgspec
from acp import schema
from pydantic import ValidationError

from ...model.masking import Mask
from ...model.members import AgentSpec
from ...model.presets import PRESETS
from .. import output
from ..failure import UNKNOWN_RESET, Failure
from ..journal import Log
from ..processes import Process, ending
from .listener import Listener
from .wire import Wire

type McpServers = list[Any]

HANDSHAKE_SECONDS = 120
EXIT_SECONDS = 2.0
_SIGNED_OUT, _QUOTA_EXCEEDED = -32000, -32003
_UNFINISHED = {
    "max_tokens": "Its model ran out of tokens. Split the task.",
    "max_turn_requests": "It reached its own limit of steps. Split the task.",
    "refusal": "Its model refused to go on.",
    "cancelled": "It broke off its own turn.",
}


class Session:
    id: str
    can: schema.AgentCapabilities

    def __init__(self, wire: Wire, listener: Listener) -> None:
        self.connection = acp.connect_to_agent(cast(acp.Client, listener), wire)
        self.usage: Any = None
        """What the last turn says that it used, in a field that the protocol has dropped."""
        self._wire = wire
        self._listener = listener

    async def greet(self) -> None:
        us = schema.Implementation(name="junshi", version=metadata.version("junshi"))
        answer = await _promptly(self.connection.initialize(acp.PROTOCOL_VERSION, client_info=us))
        if answer.protocol_version != acp.PROTOCOL_VERSION:
            raise Failure(
                f"It speaks version {answer.protocol_version} of ACP, and Junshi speaks "
                f"{acp.PROTOCOL_VERSION}. Upgrade the older of the two."
            )
        self.can = answer.agent_capabilities or schema.AgentCapabilities()

    async def begin(self, cwd: Path, servers: McpServers) -> None:
        made = await _promptly(self.connection.new_session(str(cwd), mcp_servers=servers))
        self.id = made.session_id

    async def resume(self, id: str, cwd: Path, servers: McpServers) -> bool:
        """Whether the agent can take up an earlier conversation, and still has this one."""
        if self.can.session_capabilities and self.can.session_capabilities.resume is not None:
            take_up: Any = self.connection.resume_session
        elif self.can.load_session:
            take_up = self.connection.load_session
        else:
            return False
        try:
            await _promptly(take_up(session_id=id, cwd=str(cwd), mcp_servers=servers))
        except acp.RequestError:
            return False
        self.id = id
        return True

    async def turn(self, prompt: str) -> str:
        """Returns its last words."""
        self._listener.in_turn = True
        answer = await self.connection.prompt(
            self.id, [schema.TextContentBlock(type="text", text=prompt)]
        )
        self.usage = self._wire.result.get("usage")
        said = self._listener.last_words()
        if why := _UNFINISHED.get(answer.stop_reason):
            raise Failure(f"{why}\n{said[-output.CAUSE_CHARACTERS :]}".strip())
        return said


@asynccontextmanager
async def connected(
    process: Process, spec: AgentSpec, listener: Listener, mask: Mask, log: Log
) -> AsyncIterator[Session]:
    """Greets the program. Whatever goes wrong with it during the block becomes a `Failure`."""
    noise = output.for_cause()

    def on_noise(text: str) -> None:
        noise.add(text := mask(text))
        log("stdout", text[: output.CHUNK_BYTES])

    async def watch() -> None:
        # What the program started would otherwise keep its stdout open.
        await process.wait()
        await process.stop()

    pump = asyncio.create_task(output.pump(process.stderr, mask, noise.add, partial(log, "stderr")))
    watcher = asyncio.create_task(watch())
    wire = Wire(process.stdout, process.stdin, on_noise)
    session = Session(wire, listener)
    try:
        await session.greet()
        yield session
    except acp.RequestError as error:
        raise _refusal(error, spec, listener, mask) from None
    except ValidationError as error:
        raise Failure(f"Its answer does not follow ACP: {error.errors()[0]['msg']}.") from None
    except TimeoutError:
        raise Failure(
            f"It did not answer within {HANDSHAKE_SECONDS} s. Check that {spec.argv[0]} speaks "
            f"ACP when it is started this way.\n{noise}".strip()
        ) from None
    except ConnectionError:
        if wire.failure:
            raise wire.failure from None
        await asyncio.wait([watcher, pump], timeout=EXIT_SECONDS)
        how = ending(await process.wait()) if watcher.done() else "closed its connection"
        raise Failure(f"The program {how} before it had finished.\n{noise}".strip()) from None
    finally:
        await session.connection.close()
        for task in (pump, watcher):
            task.cancel()


def _promptly[T](request: Awaitable[T]) -> Awaitable[T]:
    return asyncio.wait_for(request, HANDSHAKE_SECONDS)


def _refusal(error: acp.RequestError, spec: AgentSpec, listener: Listener, mask: Mask) -> Failure:
    """Agents differ: Gemini CLI gives an HTTP status as the code, and Claude Code a kind."""
    data = error.data if isinstance(error.data, dict) else {}
    detail = data.get("details") or data.get("message") or ""
    said = mask(f"{error} {detail}".strip())[: output.CAUSE_CHARACTERS]
    kind = data.get("errorKind")
    preset = PRESETS.get(spec.preset or "")
    title = preset.title if preset else "The agent"
    if error.code in (_SIGNED_OUT, 401) or kind == "authentication_failed":
        step = preset.sign_in if preset else "Sign in with its own command."
        return Failure(f"{title} is not signed in. {step} It said: {said}")
    if error.code in (_QUOTA_EXCEEDED, 429) or kind == "rate_limit" or listener.limit_resets_at:
        resets_at = listener.limit_resets_at or datetime.now(UTC) + UNKNOWN_RESET
        with suppress(msgspec.ValidationError):
            resets_at = msgspec.convert(data.get("resetsAt"), datetime)
        return Failure(f"{title} has reached its usage limit. It said: {said}", resets_at)
    return Failure(f"{title} failed: {said}")
