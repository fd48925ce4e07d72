"""A FastGPT app, which runs its own loop and calls Junshi's tools as an MCP tool set.

Its endpoint looks like OpenAI's, but it takes no tools, reports no real usage, and tells of a
failure in a stream whose status is 200.
"""

import secrets
from collections.abc import Mapping
from contextlib import suppress

import httpx2
import msgspec

from ..model import limits
from ..model.masking import Mask, MaskedStream
from ..model.members import AgentSpec
from ..model.texts import storable
from . import output, prompts
from .drivers import Checked
from .endpoint import QUOTED_CHARACTERS, Endpoint, opened
from .failure import Failure
from .job import Job
from .journal import Log
from .replies import Piece, Reply

HOW = (
    "Your task_id is {}. Give it to every Junshi tool that takes one. When the task is done, reply "
    "with its result: that reply is handed in."
)


async def drive(job: Job) -> str:
    task = job.brief.task_id
    question = f"{job.brief.task.context}\n{HOW.format(task)}"
    async with opened(job.spec, job.mask) as endpoint:
        text = await _ask(endpoint, question, {"junshi_task": task}, job.mask, job.journal.log)
    if not text.strip() and await job.is_live():
        raise Failure("The FastGPT app gave no answer. End its workflow with a node that replies.")
    said = output.for_output()
    said.add(job.mask(text))
    return str(said).strip()


async def check(spec: AgentSpec, mask: Mask) -> Checked:
    async with opened(spec, mask) as endpoint:
        text = await _ask(endpoint, prompts.TRIAL, {"junshi_task": ""}, mask, lambda *_: None)
    return Checked(f"The app answered: {mask(text).strip()[:200] or 'nothing'}")


async def _ask(
    endpoint: Endpoint, question: str, variables: Mapping[str, str], mask: Mask, log: Log
) -> str:
    """Each attempt is a conversation of its own, since its context holds all that came before."""
    chat_id = f"junshi-{secrets.token_hex(12)}"
    log("note", f"FastGPT's chatId is {chat_id}.")
    reply, shown = Reply(), MaskedStream(mask)
    request = endpoint.sdk.chat.completions.with_streaming_response.create(
        model=endpoint.model,
        messages=[{"role": "user", "content": question}],
        stream=True,
        extra_body={"chatId": chat_id, "detail": True, "variables": variables},
    )
    with suppress(httpx2.TransportError):
        async with request as response:
            # A refusal that comes before the workflow starts is an event with no such header.
            response.http_response.headers["content-type"] = "text/event-stream"
            async for event in httpx2.EventSource(
                response.http_response, max_event_size=limits.BODY_BYTES
            ):
                if event.data == "[DONE]":
                    log("text", storable(shown.feed("", last=True)))
                    return reply.text
                if event.event in ("answer", "fastAnswer"):
                    words, _ = reply.add(msgspec.json.decode(event.data, type=Piece))
                    log("text", storable(shown.feed(words)))
                else:
                    _heed(event.event, event.data, mask, log)
    raise Failure("FastGPT's answer was cut off. Check that baseUrl is its address, with /api/v1.")


def _heed(kind: str, data: str, mask: Mask, log: Log) -> None:
    def quoted(value: object) -> str:
        return storable(mask(str(value))[:QUOTED_CHARACTERS])

    match kind, msgspec.json.decode(data):
        case ("error", {"message": why}) | ("error", why):
            raise Failure(f"FastGPT failed. It said: {quoted(why)}")
        case "flowResponses", [*_, dict(last)]:
            if why := last.get("error") or last.get("errorText"):
                raise Failure(f"The last node of the FastGPT app failed: {quoted(why)}")
        case "interactive", _:
            raise Failure(
                "The FastGPT app stopped at a node that asks a person. "
                "Have it call Junshi's ask_person or ask_to_choose instead."
            )
        case "toolCall", {"tool": {"toolName": name}}:
            log("tool", quoted(name))
