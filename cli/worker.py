"""Run an EXTERNAL agent's tasks on this machine.

A program, a coding agent or a model is run just as the server would run it. JUNSHI_TOKEN is the
agent's token, or an admin's. One Ctrl-C lets running tasks finish; a second gives them back.

  junshi agent add builder --project shop --external
  junshi worker --agent builder -- python3 build.py
"""

import asyncio
import signal
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path

from msgspec import structs

from ..client import Client
from ..model.definitions import defined
from ..model.errors import JunshiError, forbidden, invalid
from ..model.members import AgentKind, AgentSpec
from .core import definition
from .core.arguments import Parser, positive
from .core.call import Call
from .core.terminal import one_line, say
lazy from ..agents import confinement
lazy from ..agents.runner import Runner
lazy from ..agents.worker import Shift, Worker

GROUP = "Do the work"


def arguments(parser: Parser) -> None:
    parser.add_argument("--agent", required=True, metavar="NAME", help="the EXTERNAL agent")
    definition.fields(parser)
    definition.kinds(parser)
    help = "the most tasks at once (default: as many as the agent's profiles allow)"
    parser.add_argument("--slots", type=positive, metavar="N", help=help)
    help = "how long it may be out of touch before its tasks are retried (default: %(default)s)"
    parser.add_argument("--lease", type=positive, default=60, metavar="SECONDS", help=help)
    help = "a folder to hide from the program, such as another user's data; may be repeated"
    parser.add_argument("--hide", type=Path, action="append", default=[], metavar="DIR", help=help)


async def run(call: Call) -> None:
    args, url = call.args, call.credentials.url
    kind, given = definition.chosen(call)
    for folder in args.hide:
        if not folder.is_dir():
            raise invalid(f"There is no folder {folder} to hide. Check the path.")
    agent = (await call.client.members.get(args.agent)).agent
    if agent is None or agent.kind != AgentKind.EXTERNAL:
        raise invalid(
            f"{args.agent} is not an EXTERNAL agent. Add one: `junshi agent add NAME --external`."
        )
    if kind != AgentKind.CHAT:
        given["pass_env"] = [*given.get("pass_env", ()), *(agent.pass_env or ())]
    spec = defined(AgentSpec(AgentKind(kind)), given, needs_model=args.no_check)
    async with AsyncExitStack() as stack:
        token = await stack.enter_async_context(_token_of(call, args.agent))
        client = await stack.enter_async_context(Client(url, token))
        runner = Runner(url, args.hide)
        stack.push_async_callback(runner.close)
        if warning := confinement.warning():
            say(warning)
        if not args.no_check:
            checked = await runner.check(spec)
            spec = structs.replace(spec, model=checked.model)
            say(one_line(checked.message))
        shift = Shift(url, args.agent, spec, args.slots, args.lease)
        worker = Worker(client, runner, shift, lambda line: say(one_line(line)))
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, worker.stop)
        await worker.run()


@asynccontextmanager
async def _token_of(call: Call, agent: str) -> AsyncIterator[str]:
    """An admin's worker gets a token of the agent, for as long as it runs."""
    members = call.client.members
    viewer = await members.viewer()
    if viewer.name == agent:
        yield call.credentials.token
        return
    if not viewer.admin:
        raise forbidden(f"This is {viewer.name}'s token. Set JUNSHI_TOKEN to one of {agent}.")
    token = await members.create_token(agent, "junshi worker")
    try:
        yield token.secret
    finally:
        with suppress(JunshiError):
            await members.revoke_token(token.id)
