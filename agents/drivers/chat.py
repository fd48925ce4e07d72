"""A model on any OpenAI-compatible endpoint, calling Junshi's tools until it has an answer."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import astuple

from ...client import Client, tools
from ...client.commands import CatalogEntry
from ...client.masking import MaskedTransport
from ...client.tools import Audience
from ...model import limits
from ...model.errors import Code, JunshiError, invalid
from ...model.masking import Mask
from ...model.members import AgentSpec
from ...model.texts import storable
from .. import environment, fastgpt, output, prompts
from ..endpoint import Message, opened
from ..failure import Failure
from ..job import Job
from ..journal import Usage
from ..launcher import Launcher
from ..replies import Reply, Spent, ToolCall
from . import Checked

# Of one call with the same arguments, and of failed calls in a row.
MOST_REPEATS = 5
LOGGED_CHARACTERS = 500
_TOO_LONG = "The model ran out of tokens. Give it a larger context, or split the task."
_FILTERED = "The endpoint's content filter stopped the model's reply."
_UNFINISHED = {
    **dict.fromkeys(("length", "model_length", "max_tokens"), _TOO_LONG),
    **dict.fromkeys(("content_filter", "sensitive"), _FILTERED),
}


async def drive(job: Job) -> str:
    if job.spec.preset == "fastgpt":
        return await fastgpt.drive(job)
    chat = _Chat(job)
    async with opened(job.spec, job.mask) as endpoint:
        # The rest of a large catalog is still there for list_catalog and call_tool.
        # OpenAI refuses a request with more.
        offered = _tools(await tools.listed(job.client, Audience.STARTED))[: limits.CHAT_TOOLS]
        for _ in range(job.spec.max_steps):
            reply = await endpoint.reply(chat.messages, offered, job.journal.log)
            if await chat.take(reply):
                said = output.for_output()
                said.add(job.mask(reply.text))
                return str(said).strip()
    raise Failure(
        f"The model had not finished after {job.spec.max_steps} steps. "
        "Split the task, or raise the agent's maxSteps."
    )


async def check(spec: AgentSpec, launcher: Launcher, mask: Mask) -> Checked:
    """With no model named, it tries the first that the endpoint lists."""
    if spec.preset == "fastgpt":
        return await fastgpt.check(spec, mask)
    async with opened(spec, mask) as endpoint:
        if not endpoint.model:
            listed = [model for model in await endpoint.models() if "embed" not in model]
            if not listed:
                raise Failure(f"{spec.base_url} lists no model to chat with. Fetch or name one.")
            endpoint.model = listed[0]
        reply = await endpoint.reply(
            [{"role": "user", "content": prompts.TRIAL}], _tools(tools.offered(Audience.STARTED))
        )
    said = mask(reply.text).strip()[:200] or "with a tool call" * bool(reply.calls) or "nothing"
    return Checked(f"{endpoint.model} answered: {said}", endpoint.model)


def _tools(listed: Sequence[tools.Tool | CatalogEntry]) -> list[Message]:
    return [
        {
            "type": "function",
            "function": {"name": t.name, "description": t.description, "parameters": t.schema},
        }
        for t in listed
    ]


class _Chat:
    def __init__(self, job: Job) -> None:
        self.messages: list[Message] = [
            {"role": "system", "content": prompts.FOR_CHAT},
            {"role": "user", "content": job.brief.task.context},
        ]
        self._job = job
        self._used = Usage(0, 0, 0)
        self._repeats: Counter[str] = Counter()
        self._failed_in_a_row = 0
        self._acted = False
        self._reminded = False

    async def take(self, reply: Reply) -> bool:
        """Acts on a reply. Returns whether it was the last."""
        job = self._job
        self._count(reply.spent)
        if why := _UNFINISHED.get(reply.finish_reason or ""):
            raise Failure(why)
        if reply.refused:
            said = job.mask(reply.text)[-output.CAUSE_CHARACTERS :]
            raise Failure(f"The model refused. It said: {said}")
        self.messages.append(reply.echo())
        for call in reply.calls:
            result = await self._call(call)
            self.messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
        if reply.calls and not await self._may_go_on():
            return True
        prompt = prompts.news((), await job.journal.comments())
        if not (prompt or reply.calls):
            prompt = self._reminder(reply)
        if prompt:
            self.messages.append({"role": "user", "content": prompt})
        return not (reply.calls or (prompt and await self._may_go_on()))

    async def _may_go_on(self) -> bool:
        """Reports first, so that no request is paid for once a budget has been passed."""
        await self._job.journal.report()
        return await self._job.is_live()

    def _reminder(self, reply: Reply) -> str:
        """What to say to a model that would stop here. Empty if it may."""
        unplanned = self._job.is_plan and not self._acted
        if (self._job.is_review or unplanned) and not self._reminded:
            self._reminded = True
            return prompts.NO_VERDICT if self._job.is_review else prompts.NO_PLAN
        if unplanned:
            said = self._job.mask(reply.text)[-output.CAUSE_CHARACTERS :]
            raise Failure(f"The model made no plan: it called no tool to do so. It said: {said}")
        if not (reply.text.strip() or self._acted):
            raise Failure("The model gave an empty reply, and did nothing.")
        return ""

    async def _call(self, call: ToolCall) -> str:
        job, arguments = self._job, call.arguments
        shown = f"{call.name} {json.dumps(arguments, ensure_ascii=False, sort_keys=True)}"
        line = storable(job.mask(shown)[:LOGGED_CHARACTERS])
        job.journal.log("tool", line)
        try:
            if arguments is None:
                raise invalid("Its arguments were not a JSON object.")
            self._repeats[shown] += 1
            if self._repeats[shown] > MOST_REPEATS:
                raise Failure(f"The model is in a loop. It made this call over and over: {line}")
            # Under a worker, the server does not know the key.
            secrets = environment.passed(job.spec.secret_names).values()
            client = Client.over(MaskedTransport(job.client.transport, secrets))
            result = await tools.call(client, Audience.STARTED, call.name, arguments)
        except JunshiError as error:
            if error.code == Code.STALE_ATTEMPT:
                raise
            message = storable(job.mask(error.message))
            job.journal.log("tool", f"Failed: {message}")
            self._failed_in_a_row += 1
            if self._failed_in_a_row >= MOST_REPEATS:
                raise Failure(
                    f"The model's last {MOST_REPEATS} tool calls failed. "
                    f"The latest, {call.name[:100]}: {message}"
                ) from None
            return f"Error: {message}"
        self._failed_in_a_row = 0
        self._acted |= call.name in tools.TOOLS and not tools.TOOLS[call.name].read_only
        return result

    def _count(self, spent: Spent) -> None:
        """One step of unknown cost makes the total unknown."""
        step = (spent.prompt_tokens, spent.output_tokens, spent.cost)
        totals = zip(astuple(self._used), step, strict=True)
        self._used = Usage(*(None if None in (a, b) else a + b for a, b in totals))
        self._job.journal.usage(self._used)
