"""An OpenAI-compatible endpoint: streamed replies, bounded retries, and its failures in words."""

import asyncio
import os
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime, timedelta
from typing import Any
from urllib.parse import urlsplit

import httpx2
import msgspec
import openai

from ..model.masking import Mask, MaskedStream
from ..model.members import AgentSpec
from ..model.presets import PRESETS
from ..model.texts import storable
from . import environment
from .failure import UNKNOWN_RESET, Failure
from .journal import Log, LogKind
from .replies import Piece, Reply
from .retry_after import retry_after

type Message = dict[str, Any]

# Of one request, by the SDK. It backs off, and obeys a Retry-After of up to two minutes.
RETRIES = 3
# Of a reply whose stream was cut.
STREAMS = 3
# How OpenRouter, vLLM, DeepSeek and Zhipu end a reply that they could not finish.
BROKEN_OFF = (None, "error", "abort", "insufficient_system_resource", "network_error")
# A longer wait than this is the agent's rest, and not a failure of its task.
SHORTEST_REST = timedelta(seconds=5)
LONGEST_REST = timedelta(days=365)
QUOTED_CHARACTERS = 1_000


class Endpoint:
    def __init__(self, sdk: openai.AsyncOpenAI, model: str, mask: Mask) -> None:
        self.model = model
        self.sdk = sdk
        self._mask = mask

    async def models(self) -> list[str]:
        return [model.id for model in (await self.sdk.models.list()).data or ()]

    async def reply(
        self, messages: Sequence[Message], tools: Sequence[Message] = (), log: Log | None = None
    ) -> Reply:
        """One whole reply. A stream that is cut is asked for again, and none of it is used."""
        log = log or (lambda kind, text: None)
        for _ in range(STREAMS):
            reply = Reply(len(messages))
            with suppress(httpx2.TransportError):
                await self._stream(reply, messages, tools, log)
            if reply.finish_reason not in BROKEN_OFF:
                return reply
            log("note", "The model's reply was cut off.")
        raise Failure(
            f"The model's reply was cut off {STREAMS} times. Check that {self.sdk.base_url} "
            "is an OpenAI-compatible address, and that nothing on the way ends its streams."
        )

    async def _stream(
        self, reply: Reply, messages: Sequence[Any], tools: Sequence[Any], log: Log
    ) -> None:
        stream = await self.sdk.chat.completions.create(
            model=self.model,
            messages=messages,
            tools=tools or openai.omit,
            stream=True,
            stream_options={"include_usage": True},
        )
        sinks: dict[LogKind, MaskedStream] = {
            "text": MaskedStream(self._mask),
            "thought": MaskedStream(self._mask),
        }

        def tell(texts: tuple[str, str], last: bool = False) -> None:
            for (kind, sink), text in zip(sinks.items(), texts, strict=True):
                if ready := sink.feed(text, last=last):
                    log(kind, storable(ready))

        with suppress(openai.APIConnectionError):
            async with stream:
                async for chunk in stream:
                    sent = chunk.to_dict(warnings=False) if hasattr(chunk, "to_dict") else chunk
                    tell(reply.add(msgspec.convert(sent, Piece)))
        tell(("", ""), last=True)


@asynccontextmanager
async def opened(spec: AgentSpec, mask: Mask) -> AsyncIterator[Endpoint]:
    """Whatever goes wrong with the endpoint during the block becomes a `Failure`."""
    sdk = await asyncio.to_thread(_sdk, spec)  # It loads certificates and its own modules.
    try:
        async with sdk:
            yield Endpoint(sdk, spec.model or "", mask)
    except openai.APIStatusError as error:
        raise await _refusal(error, spec, mask) from None
    except openai.APIConnectionError as error:
        preset = PRESETS.get(spec.preset or "")
        step = preset.install if preset else "Check baseUrl, and that its server is running."
        why = mask(str(error.__cause__ or "") or error.message)
        raise Failure(f"There was no answer from {spec.base_url} ({why}). {step}") from None
    except openai.APIError as error:
        raise Failure(f"The model failed in mid-reply: {_quoted(error, mask)}") from None
    except (msgspec.ValidationError, ValueError) as error:
        raise Failure(
            f"The answer from {spec.base_url} is not in OpenAI's format ({mask(str(error))[:200]})."
        ) from None


def _sdk(spec: AgentSpec) -> openai.AsyncOpenAI:
    host = urlsplit(spec.base_url or "").hostname or ""
    # The SDK reads these from the environment, where they were put for OpenAI alone.
    custom = os.environ.get("OPENAI_CUSTOM_HEADERS", "").splitlines()
    theirs = ["OpenAI-Organization", "OpenAI-Project", *(h.partition(":")[0] for h in custom)]
    headers: dict[str, Any] = {name.strip(): openai.omit for name in theirs if name.strip()}
    key = _key(spec)
    headers = {} if host == "api.openai.com" else headers | {"Authorization": f"Bearer {key}"}
    sdk = openai.AsyncOpenAI(
        base_url=spec.base_url,
        api_key=key,
        default_headers=headers,
        max_retries=RETRIES,
        http_client=openai.DefaultAsyncHttpxClient(trust_env=environment.takes_proxy(host)),
    )
    _ = sdk.chat.completions
    return sdk


def _key(spec: AgentSpec) -> str:
    if spec.api_key_env is None:
        return "none"  # Given nothing, the SDK would send OPENAI_API_KEY to any address.
    key = os.environ.get(spec.api_key_env, "").strip()
    if not (key and key.isascii() and key.isprintable()):
        raise Failure(
            f"{spec.api_key_env} does not hold a key in Junshi's environment. "
            "Set it, and start Junshi again."
        )
    return key


async def _refusal(error: openai.APIStatusError, spec: AgentSpec, mask: Mask) -> Failure:
    status = error.status_code
    said = f"It said: {_quoted(error, mask)} (HTTP {status})"
    if status in (401, 403):
        step = f"Check {spec.api_key_env}." if spec.api_key_env else "Name its key in apiKeyEnv."
        return Failure(f"{spec.base_url} refused the key. {step} {said}")
    if status == 404:
        return Failure(f"{spec.base_url} has no model {spec.model!r}, or is not the API. {said}")
    wait = retry_after(error.response.headers.get("retry-after", ""), LONGEST_REST)
    if status == 402 or error.code == "insufficient_quota":
        wait = max(wait, UNKNOWN_RESET)
    if wait > SHORTEST_REST:
        rest = datetime.now(UTC) + wait
        return Failure(f"{spec.base_url} takes no more requests for now. {said}", rest)
    await asyncio.sleep(wait.total_seconds())
    if status == 429 or status >= 500:
        return Failure(f"{spec.base_url} failed, also when asked again. {said}")
    return Failure(f"{spec.base_url} refused the request. {said}")


def _quoted(error: openai.APIError, mask: Mask) -> str:
    message = error.body.get("message") if isinstance(error.body, dict) else error.body
    return mask(str(message or error.message))[:QUOTED_CHARACTERS]
