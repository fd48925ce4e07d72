"""A coding agent, driven over the Agent Client Protocol and handed Junshi's tools."""

import asyncio
from contextlib import suppress

import msgspec
from acp import schema

from ...model.errors import JunshiError
from ...model.masking import Mask
from ...model.members import AgentKind, AgentSpec
from ...model.presets import PRESETS
from .. import environment, output, prompts
from ..coding import needs, opencode
from ..coding.listener import Listener
from ..coding.meter import Meter, Totals
from ..coding.permissions import Permissions
from ..coding.session import McpServers, Session, connected
from ..failure import Failure
from ..job import Job
from ..launcher import Launcher
from . import Checked


class Conversation(msgspec.Struct, frozen=True):
    """What a later attempt needs to take it up. An agent finds one only in the same folder."""

    session: str
    cwd: str
    totals: Totals


async def drive(job: Job) -> str:
    return await _Run(job).drive()


async def check(spec: AgentSpec, launcher: Launcher, mask: Mask) -> Checked:
    """Some agents find that they are signed out only when they are asked something."""

    async def refuse(*_: object) -> None:
        return None

    def ignore(*_: object) -> None:
        return None

    listener = Listener(mask, ignore, refuse)
    async with (
        launcher.scratch() as cwd,
        launcher.start(spec.argv, cwd=cwd, env=environment.inherited(spec)) as process,
        connected(process, spec, listener, mask, ignore) as session,
    ):
        await session.begin(cwd, [])
        if not (said := await session.turn(prompts.TRIAL)):
            raise Failure(f"It started, but its model said nothing. {prompts.TRY_BY_HAND}")
    return Checked(f"It started, and answered: {said[:200]}")


class _Run:
    def __init__(self, job: Job) -> None:
        self._job = job
        self._meter = Meter(Totals())
        self._permissions = Permissions(job)
        self._listener = Listener(job.mask, job.journal.log, self._permissions.answer, self._count)
        self._saving = asyncio.Lock()

    async def drive(self) -> str:
        job, said = self._job, output.for_output()
        async with (
            (await opencode.with_denials(job)).start() as process,
            connected(process, job.spec, self._listener, job.mask, job.journal.log) as session,
        ):
            self._session = session
            prompt = prompts.for_coding(job, resumed=await self._open(session))
            reminded = False
            while prompt:
                if words := await session.turn(prompt):
                    said.add(f"{words}\n\n")
                self._meter.add_turn(session.usage)
                job.journal.usage(self._meter.used)
                if not await job.is_live():
                    break
                refusals, self._permissions.refusals = self._permissions.refusals, []
                prompt = prompts.news(refusals, await job.journal.comments())
                if not prompt and job.is_review and not reminded:
                    prompt, reminded = prompts.NO_VERDICT, True
        if not (str(said) or self._listener.acted):
            raise Failure(f"It ended its turn without a word or an action. {prompts.TRY_BY_HAND}")
        return str(said).strip()

    async def _open(self, session: Session) -> bool:
        """Whether it took up the conversation of an earlier attempt."""
        job, servers = self._job, await _servers(self._job, session)
        earlier = None
        with suppress(msgspec.ValidationError):
            kept = await job.client.patiently(job.client.attempts.conversation, job.brief.id)
            earlier = msgspec.convert(kept, Conversation)
        resumed = False
        if earlier and earlier.cwd == str(job.cwd):
            resumed = await session.resume(earlier.session, job.cwd, servers)
            if resumed:
                preset = PRESETS.get(job.spec.preset or "")
                self._meter = Meter(Totals() if preset and preset.counts_anew else earlier.totals)
                job.journal.log("note", "It took up its earlier conversation.")
        if not resumed:
            await session.begin(job.cwd, servers)
        await self._save()
        return resumed

    async def _count(self, update: schema.UsageUpdate) -> None:
        before = self._meter.totals
        self._meter.update(update)
        self._job.journal.usage(self._meter.used)
        if self._meter.totals != before:
            with suppress(JunshiError):
                await self._save()

    async def _save(self) -> None:
        job = self._job
        async with self._saving:
            now = Conversation(self._session.id, str(job.cwd), self._meter.totals)
            keep = job.client.attempts.keep_conversation
            await job.client.patiently(keep, job.brief.id, msgspec.to_builtins(now))


async def _servers(job: Job, session: Session) -> McpServers:
    """Every agent can start an MCP server as a program, but that costs a second."""
    command = job.programs / "junshi"
    if secrets := await _unknown_to_the_server(job):
        # Only the program can mask them. They are not put in `env`, since an agent may write that
        # on a command line, and not every agent hands on its own environment.
        (folder := job.scratch / "mcp").mkdir(exist_ok=True)
        command = environment.offer_junshi(folder, secrets)
    elif session.can.mcp_capabilities and session.can.mcp_capabilities.http:
        token = schema.HttpHeader(name="Authorization", value=f"Bearer {job.token}")
        url = f"{job.url.rstrip('/')}/mcp?tools=attempt"
        return [schema.HttpMcpServer(type="http", name=needs.SERVER, url=url, headers=[token])]
    env = [
        schema.EnvVariable(name=name, value=value)
        for name, value in job.env.items()
        if name.startswith("JUNSHI_")
    ]
    return [schema.McpServerStdio(name=needs.SERVER, command=str(command), args=["mcp"], env=env)]


async def _unknown_to_the_server(job: Job) -> dict[str, str]:
    """The attempt's secrets, if a worker runs it."""
    if secrets := environment.passed(job.spec.secret_names):
        agent = (await job.client.patiently(job.client.members.viewer)).agent
        if agent is None or agent.kind == AgentKind.EXTERNAL:
            return secrets
    return {}
